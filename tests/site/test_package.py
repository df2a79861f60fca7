"""Each way to install Cardsite runs the whole site. These download every library anew."""

import os
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from cardsite.version import version
from tests.site.running import ROOT, SPAWNING, Site, hint_is_given, today_is_playable, wait_until

pytestmark = pytest.mark.package

PAGES = [
    "/",
    "/admin/login/",
    "/levelx/",
    "/levelx/rules/",
    "/progress/",
    "/pyramid/archive/",
    "/pyramid/rules/",
    "/pyramid/solve/",
]


def run(*command):
    subprocess.run(command, check=True)


def pip(*arguments):
    run(sys.executable, "-m", "pip", "-qq", *arguments)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("cardsite-*.whl"))


def assert_the_whole_site_runs(site, home):
    site.start()
    site.wait_for_output("Today's four deals are ready")
    assert today_is_playable(site)
    assert hint_is_given(site)
    for path in PAGES:
        page = site.get(path)
        assert page.status == 200, path
        for asset in re.findall(r'"(/static/[^"#]+)', page.text):
            assert site.get(asset).status == 200, asset
    assert "Can every deal be won?" in site.get("/pyramid/rules/").text
    assert site.get("/admin/login/").text.count("css/admin/admin.") == 1
    wait_until(lambda: site.get("/healthz").json()["status"] == "ok", "worker and beat")
    assert Path(site.shell("import pyramid; print(pyramid.__file__)").strip()).is_relative_to(home)
    assert site.run("--version").stdout == f"cardsite {version()}\n"
    assert not re.search("Traceback|Restarting|ERROR", site.output())


def test_a_new_clone_runs_under_the_newest_python(tmp_path):
    """Nothing is shared with this one: it is a first start as a newcomer has it."""
    python = os.environ.get("NEWEST_PYTHON", sys.executable)
    clone = tmp_path / "clone"
    run("git", "clone", "--quiet", ROOT, clone)
    run(python, clone / "run", "--version")  # Installs the libraries, however slow the network is.
    unset = dict.fromkeys(["NUMBA_CACHE_DIR", "PYTHONPATH"])
    with Site(tmp_path, [python, clone / "run"], **unset) as site:
        assert_the_whole_site_runs(site, clone)
    assert (clone / ".venv/bin/python").samefile(python)


def test_the_wheel_runs_from_an_empty_folder_with_spawn_forced(wheel, tmp_path):
    venv, empty = tmp_path / "venv", tmp_path / "empty"
    empty.mkdir()
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip("--python", venv / "bin/python", "install", "--no-compile", wheel)
    with Site(empty, [venv / "bin/cardsite"], CARDSITE_DATA=None, PYTHONPATH=SPAWNING) as site:
        assert_the_whole_site_runs(site, venv)


def test_a_git_url_installs_what_the_wheel_holds(wheel, tmp_path):
    pip("install", "--no-deps", "--no-compile", "--target", tmp_path, f"git+{ROOT.as_uri()}")
    with ZipFile(wheel) as files:
        assert [name for name in files.namelist() if not (tmp_path / name).is_file()] == []
    assert (tmp_path / "bin/cardsite").is_file()
