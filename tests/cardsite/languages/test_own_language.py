"""`CARDSITE_LANGUAGE` is read at start, so each test starts a process."""

import os
import subprocess
import sys

ASK = """
from django.test import Client
for path in ("/language.json", "/en/language.json", "/de/language.json"):
    print(Client().get(path, headers={"Host": "localhost"}).json()["accept"])
"""


def start(language, folder):
    settings = {"DJANGO_SETTINGS_MODULE": "cardsite.settings", "CARDSITE_DATA": str(folder)}
    command = [sys.executable, "-m", "django", "shell", "-v0", "-c", ASK]
    environment = os.environ | settings | {"CARDSITE_LANGUAGE": language}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_a_german_site_needs_a_prefix_for_english(tmp_path):
    done = start("de", tmp_path)
    bare, english, german = done.stdout.splitlines()
    assert (bare, english, "Deutsch" in german) == (german, "Use English", True)


def test_a_language_without_a_catalogue_is_refused(tmp_path):
    done = start("it", tmp_path)
    assert done.returncode != 0
    assert "CARDSITE_LANGUAGE is 'it', for which there is no catalogue" in done.stderr
