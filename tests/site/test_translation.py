"""A translator's whole path: extract, translate, compile, serve."""

import re
import shutil

import pytest

from tests.site.running import ROOT, Site

SOURCES = ["cardsite", "levelx", "pyramid", "solver", "static", "templates"]


def translate(catalogue, message, translation):
    text = catalogue.read_text(encoding="utf-8")
    assert "#: data/" not in text
    entry = f'msgid "{message}"\nmsgstr '
    assert entry in text
    catalogue.write_text(text.replace(f'{entry}""', f'{entry}"{translation}"'), encoding="utf-8")


def test_a_translation_reaches_pages_and_scripts(tmp_path, prepared_data):
    if not shutil.which("xgettext"):
        pytest.skip("gettext is not installed")
    for name in SOURCES:
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("locale"))
    shutil.copytree(prepared_data, tmp_path / "data")
    catalogues = tmp_path / "cardsite/locale/de/LC_MESSAGES"

    with Site(tmp_path, PYTHONPATH=tmp_path, NUMBA_CACHE_DIR=None, CARDSITE_LANGUAGE="de") as site:
        for domain in ("django", "djangojs"):
            done = site.run("manage", "makemessages", "--locale", "de", "--domain", domain)
            assert (done.returncode, done.stderr) == (0, "")
            assert "warning" not in done.stdout
        translate(catalogues / "django.po", "Skip to content", "Zum Inhalt")
        scripts = (catalogues / "djangojs.po").read_text(encoding="utf-8")
        translate(
            catalogues / "djangojs.po",
            re.search(r'msgid "([\w .]+)"\nmsgstr ', scripts)[1],
            "Hallo",
        )
        site.manage("compilemessages")

        site.start("web")
        home = site.get("/").text
        assert '<html lang="de"' in home
        assert "Zum Inhalt" in home
        assert '"Hallo"' in site.get("/messages.js").text
