"""Every shipped catalogue is whole, sound, and compiled from what it says now."""

import gettext
import os
import re
import shutil
import subprocess
import sys

import pytest
from django.conf import settings

ROOT = settings.PACKAGE.parent
SOURCES = ["cardsite", "levelx", "pyramid", "solver", "static", "templates"]
GAP = re.compile(r"%(?:\(\w+\))?[sd]|\{\w*\}|</?\w[^>]*>")

pytestmark = pytest.mark.skipif(not shutil.which("xgettext"), reason="gettext is not installed")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, **options)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    return done.stdout


def gaps(message):
    return set(GAP.findall(message))


def wrong_gaps(compiled):
    """A form of a plural may leave out what the English singular does, such as the number."""
    with compiled.open("rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    source = run("msgunfmt", "--no-wrap", compiled).decode()
    plurals = dict(re.findall(r'^msgid "(.*)"\nmsgid_plural "(.*)"', source, re.MULTILINE))
    for key, translation in catalogue.items():
        message = (key if isinstance(key, str) else key[0]).rpartition("\x04")[2]
        one, many = gaps(message), gaps(plurals.get(message, message))
        if message and not one & many <= gaps(translation) <= one | many:
            yield translation


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """The catalogues of a new language, made as a translator makes them."""
    copy = tmp_path_factory.mktemp("sources")
    for name in SOURCES:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("locale"))
    environment = os.environ | {"PYTHONPATH": str(copy)}
    environment["DJANGO_SETTINGS_MODULE"] = "cardsite.settings"
    said = run(
        sys.executable, "-m", "django", "makemessages", "-l", "it", cwd=copy, env=environment
    )
    assert b"warning" not in said
    return copy / "cardsite/locale/it/LC_MESSAGES"


def test_each_catalogue_has_every_message_and_nothing_fuzzy(extracted):
    folders = {path.parent.name: path for path in settings.PACKAGE.glob("locale/*/LC_MESSAGES")}
    assert folders.keys() >= {"de", "es", "fr"}
    for folder in folders.values():
        for name in ("django.po", "djangojs.po"):
            run("msgcmp", "--no-fuzzy-matching", folder / name, extracted / name)


@pytest.mark.parametrize(
    "source", sorted(settings.PACKAGE.glob("locale/*/*/*.po")), ids=lambda path: path.parts[-3]
)
def test_a_catalogue_is_compiled_and_keeps_every_placeholder(source):
    compiled = source.with_suffix(".mo")
    assert run("msgfmt", "--check-format", "-o", "-", source) == compiled.read_bytes()
    assert list(wrong_gaps(compiled)) == []


def test_a_wrong_placeholder_is_noticed(tmp_path):
    (tmp_path / "x.po").write_text('msgid "Hello %(name)s"\nmsgstr "Hallo %(Name)s"\n')
    run("msgfmt", "-o", tmp_path / "x.mo", tmp_path / "x.po")
    assert list(wrong_gaps(tmp_path / "x.mo")) == ["Hallo %(Name)s"]
