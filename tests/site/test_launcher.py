"""The supervisor, with real processes and real signals."""

import signal
import socket
import subprocess
from contextlib import suppress

import psutil
import pytest

from tests.site.running import free_port, is_alive, wait_until

PARTS = {"front", "worker", "beat"}


def parts_of(launcher):
    parts = {}
    for child in launcher.children():
        with suppress(psutil.NoSuchProcess, IndexError):
            parts[child.cmdline()[-1]] = child
    return parts


def start_all(site):
    launcher = site.start()
    wait_until(lambda: parts_of(launcher).keys() >= PARTS, "web, worker and beat")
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


def test_a_killed_launcher_leaves_nothing_behind_and_can_start_again(site):
    launcher = start_all(site)
    family = launcher.children(recursive=True)
    launcher.kill()
    wait_until_gone(family)
    assert not site.answers()
    site.start()


def test_each_part_that_dies_is_restarted(site):
    launcher = start_all(site)
    family = launcher.children(recursive=True)
    for part in parts_of(launcher).values():
        part.kill()
    wait_until_gone(family)
    wait_until(lambda: parts_of(launcher).keys() >= PARTS and site.answers(), "all three again")
    for name in PARTS:
        assert f"The {name} process ended (signal 9). Restarting it." in site.output()


def test_a_web_process_that_dies_is_replaced(new_site):
    site = new_site(CARDSITE_WEB_PROCESSES=1)
    server = site.start("web")
    family = server.children()
    for process in family:
        process.kill()
    wait_until_gone(family)
    wait_until(site.answers, "a new web process")


def test_a_second_start_on_one_data_folder_is_refused(site):
    launcher = site.start()
    second = site.run("start", PORT=free_port())
    assert second.returncode == 1
    assert f"already running on {site.data} (process {launcher.pid}, at {site.url}/)" in (
        second.stderr
    )
    assert site.answers()


@pytest.mark.parametrize("command", ["start", "web"])
def test_a_taken_port_is_refused_even_if_its_owner_would_share(site, command):
    with socket.create_server(("127.0.0.1", site.port), reuse_port=True):
        done = site.run(command)
    assert done.returncode == 1
    assert done.stderr == (
        f"Port {site.port} is taken by another program. Stop it, or set PORT to a free port.\n"
    )


def test_a_database_that_is_down_at_the_start_is_named_without_its_password(site):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"postgres://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}/cards"
        done = site.run("start", DATABASE_URL=address)
    assert done.returncode == 1
    assert done.stderr.startswith("Cannot use the database: ")
    assert "hunter2" not in done.stderr
    assert "Traceback" not in done.stderr


def test_a_damaged_database_is_named_and_left_as_it_is(site):
    (site.data / "db.sqlite3").write_text("not a database, but somebody's only copy")
    done = site.run("start")
    assert (done.returncode, done.stderr) == (
        1,
        "Cannot use the database: file is not a database\n",
    )
    assert (site.data / "db.sqlite3").read_text() == "not a database, but somebody's only copy"


def test_a_database_from_a_later_release_is_refused(site):
    site.query("INSERT INTO django_migrations VALUES (999, 'pyramid', '0999_later', '2099-01-01')")
    done = site.run("start")
    assert done.returncode == 1
    assert "later release: this one has no migration pyramid.0999_later." in done.stderr


def test_manage_keeps_standard_output_for_results(site):
    code = "import logging; logging.warning('aside'); print('result')"
    done = site.run("manage", "shell", "--no-imports", "--command", code)
    assert done.stdout == "result\n"
    assert "aside" in done.stderr


def test_manage_ends_quietly_when_its_reader_has_gone(site):
    command = [*site.program, "manage", "shell", "--command", "while True: print('more')"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=site.env, **pipes) as manage:
        manage.stdout.close()
        assert (manage.stderr.read(), manage.wait()) == (b"", 141)
