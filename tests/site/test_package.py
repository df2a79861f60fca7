"""Each way to install Cardsite runs the whole site. These download every library anew."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.site.running import ROOT, Site, today_is_playable, wait_until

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


def install(folder, source):
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "-qq", source)
    return folder / "venv/bin/cardsite"


def from_wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "-qq", "--no-deps", "--wheel-dir", folder, ROOT)
    return install(folder, next(folder.glob("cardsite-*.whl")))


def from_git_url(folder):
    return install(folder, f"git+{ROOT.as_uri()}")


def from_clone(folder):
    run("git", "clone", "--quiet", ROOT, folder / "clone")
    return folder / "clone/run"


@pytest.mark.parametrize("way", [from_wheel, from_git_url, from_clone])
def test_the_whole_site_runs_from_an_empty_folder(way, tmp_path_factory):
    program = way(tmp_path_factory.mktemp("installed"))
    unset = dict.fromkeys(["CARDSITE_DATA", "NUMBA_CACHE_DIR", "PYTHONPATH"])
    with Site(tmp_path_factory.mktemp("empty"), [program], **unset) as site:
        site.start()
        site.wait_for_output("All 1,600 deals are ready.")
        assert today_is_playable(site)
        for path in PAGES:
            page = site.get(path)
            assert page.status == 200, path
            for asset in re.findall(r'"(/static/[^"#]+)', page.text):
                assert site.get(asset).status == 200, asset
        assert "Can every deal be won?" in site.get("/pyramid/rules/").text
        wait_until(lambda: site.get("/healthz").json()["status"] == "ok", "worker and beat")

        assert len(site.manage("export_deals").splitlines()) >= 1600
        source = Path(site.shell("import pyramid; print(pyramid.__file__)").strip())
        assert source.is_relative_to(program.parents[1])
        assert "Traceback" not in site.output()
