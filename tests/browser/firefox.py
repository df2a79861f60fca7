"""Real Firefox, through selenium and geckodriver."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        """Tries again while the page is still changing under the condition."""
        wait = WebDriverWait(self.driver, 30, 0.05, ignored_exceptions=[WebDriverException])
        return wait.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: next((e for e in self.all(selector) if e.is_displayed()), None))

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True)


@contextmanager
def open_firefox():
    browser = shutil.which("firefox") or shutil.which("firefox-esr")
    geckodriver = shutil.which("geckodriver")
    if not (browser and geckodriver):
        pytest.skip("put firefox and geckodriver on PATH to run this")
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(browser)
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        driver.set_window_size(1000, 800)
        yield Firefox(driver)
