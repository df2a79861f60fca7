"""The supervisor, with real processes and real signals."""

import signal

import pytest

from tests.site.running import (
    ROOT,
    SPAWNING,
    free_port,
    hint_is_given,
    is_alive,
    parts_of,
    wait_until,
)

PARTS = {"web", "worker"}
BROKEN = """
import sys
if {part!r} in sys.orig_argv:
    sys.modules[{library!r}] = None
"""


@pytest.fixture
def site(new_site, stocked_data):
    return new_site(stocked_data)


def start_all(site):
    launcher = site.start()
    wait_until(lambda: parts_of(launcher).keys() >= PARTS, "web and worker")
    return launcher


def wait_until_gone(processes):
    wait_until(lambda: not any(map(is_alive, processes)), "every process to end", seconds=30)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_stopping_ends_every_process_first(site, stop):
    launcher = start_all(site)
    family = launcher.children(recursive=True)
    parts = parts_of(launcher).values()
    launcher.send_signal(stop)
    assert launcher.wait(30) == 0
    assert not any(map(is_alive, parts))
    wait_until_gone(family)
    assert "Restarting" not in site.output()


def test_a_second_start_is_refused_until_the_first_is_killed_and_leaves_nothing_behind(site):
    launcher = start_all(site)
    said = site.refusal("start", PORT=free_port())
    assert f"already running on {site.data} (process {launcher.pid}, at {site.url}/)" in said
    assert site.answers()

    family = launcher.children(recursive=True)
    launcher.kill()
    wait_until_gone(family)
    assert not site.answers()
    site.start()


def test_the_site_runs_with_spawned_children_a_host_name_and_stray_modules(site):
    site.env |= {
        "PYTHONPATH": f"{SPAWNING}:{ROOT}",
        "CARDSITE_HOST": "localhost",
        "CARDSITE_WEB_PROCESSES": "2",
    }
    for name in ("solver", "numba", "numpy", "levelx", "redis", "granian", "random"):
        (site.folder / f"{name}.py").write_text("raise SystemExit('a stray module was run')")
    launcher = start_all(site)
    wait_until(lambda: site.get("/healthz").json()["status"] == "ok", "worker and beat")
    assert hint_is_given(site)
    family = launcher.children(recursive=True)
    assert sum("spawn_main" in " ".join(process.cmdline()) for process in family) == 2

    launcher.kill()
    wait_until_gone(family)
    assert site.output().splitlines()[-1].startswith("Cardsite is at")


def test_each_part_that_dies_is_restarted(site):
    launcher = start_all(site)
    family = launcher.children(recursive=True)
    for part in parts_of(launcher).values():
        part.kill()
    wait_until_gone(family)
    wait_until(lambda: parts_of(launcher).keys() >= PARTS and site.answers(), "both again")
    for name in PARTS:
        assert f"The {name} process ended (signal 9). Restarting it." in site.output()


@pytest.mark.parametrize(("part", "library"), [("web", "granian"), ("worker", "celery")])
def test_a_part_that_can_never_start_stops_the_launcher_with_its_cause(site, part, library):
    (site.folder / "sitecustomize.py").write_text(BROKEN.format(part=part, library=library))
    done = site.run("start", PYTHONPATH=f"{site.folder}:{ROOT}")
    assert done.returncode == 1
    last = done.stderr.splitlines()[-1]
    assert last.startswith(f"The {part} process cannot start (exit status 1). ModuleNotFound")
    assert library in last
    assert not site.answers()


def test_a_web_process_is_replaced_when_it_dies_and_ends_with_its_server(site):
    site.env["CARDSITE_WEB_PROCESSES"] = "2"
    server = site.start("web")
    first, _ = wait_until(lambda: len(found := server.children()) == 2 and found, "two processes")
    first.kill()
    wait_until(lambda: len(set(server.children()) - {first}) == 2, "a new web process")
    assert site.answers()

    family = server.children()
    server.kill()
    wait_until_gone(family)
