import pytest

from cardsite.content import site_entries


@pytest.fixture(autouse=True)
def forget_site_entries(monkeypatch):
    monkeypatch.setattr(site_entries, "_entries", [])


@pytest.fixture
def own_language(settings):
    def choose(code):
        names = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
        settings.LANGUAGES, settings.LANGUAGE_CODE = list(names.items()), code

    choose("en")
    return choose
