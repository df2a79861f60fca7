"""What stops a start is said in one line."""

import socket

import pytest

from tests.site.running import wait_until

LATER = "INSERT INTO django_migrations VALUES (999, 'pyramid', '0999_later', '2099-01-01')"


@pytest.mark.parametrize("command", ["start", "web"])
def test_a_taken_port_is_refused_even_if_its_owner_would_share(site, command):
    with socket.create_server(("127.0.0.1", site.port), reuse_port=True):
        assert site.refusal(command) == (
            f"Port {site.port} is taken by another program. Stop it, or set PORT to a free port."
        )


def test_a_host_that_is_no_name_is_refused(site):
    said = site.refusal("start", CARDSITE_HOST="http://localhost:8000")
    assert said.startswith("CARDSITE_HOST must be an address or a name of this machine")


def test_a_database_that_is_down_at_the_start_is_named_without_its_password(site):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"postgres://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}/cards"
        done = site.run("start", DATABASE_URL=address)
    assert done.returncode == 1
    assert done.stderr.startswith("Cannot use the database: ")
    assert "hunter2" not in done.stderr
    assert "Traceback" not in done.stderr


def test_the_parts_outlast_a_database_that_is_down_at_their_start(site):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        site.env["DATABASE_URL"] = f"postgres://me@127.0.0.1:{deaf.getsockname()[1]}/cards"
        site.spawn("worker")
        site.start("web")
        assert site.get("/robots.txt").status == 200
        wait_until(lambda: site.output().count("The worker cannot use") > 1, "a second try")


def test_a_damaged_database_is_named_and_left_as_it_is(site):
    (site.data / "db.sqlite3").write_text("not a database, but somebody's only copy")
    assert site.refusal("start") == "Cannot use the database: file is not a database"
    assert (site.data / "db.sqlite3").read_text() == "not a database, but somebody's only copy"


@pytest.mark.parametrize("command", ["start", "web", "worker", "beat", "manage fill_pools"])
def test_a_database_from_a_later_release_is_refused(site, command):
    site.query(LATER)
    said = site.refusal(*command.split())
    assert "later release: this one has no migration pyramid.0999_later." in said
