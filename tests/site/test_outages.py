"""The whole site on PostgreSQL and Redis, while one of the two is really down."""

from urllib.parse import urlencode

import pytest

from tests.site.operators import MAKE_OPERATOR, Operator
from tests.site.running import STOCK, today_is_playable, wait_until


@pytest.fixture
def site(site_on_servers):
    site = site_on_servers
    site.shell(STOCK + MAKE_OPERATOR)
    site.start()
    wait_until(lambda: site.get("/healthz").json()["status"] == "ok", "worker and beat")
    return site


def start_job(operator):
    started = operator.post("/admin/pyramid/job/start/", kind="days")
    return operator.get(started.headers["Location"]).text


def wait_for_job(site):
    done = "SELECT 1 FROM pyramid_job WHERE kind = 'days' AND state = 'done'"
    wait_until(lambda: site.query(done), "the job to be done", seconds=90)


def test_with_the_broker_down_players_notice_nothing_and_a_job_is_kept(site, redis):
    operator = Operator(site)
    redis.stop()

    assert today_is_playable(site)
    assert "The broker is down" in start_job(operator)
    assert site.query("SELECT state FROM pyramid_job WHERE kind = 'days'") == [("queued",)]

    redis.start()
    wait_for_job(site)
    assert "The broker is down" not in operator.get("/admin/pyramid/job/").text


def test_with_the_database_down_a_game_plays_on_and_all_recovers(site, prepared_postgresql):
    assert today_is_playable(site)
    [[code, line]] = site.query("SELECT code, line FROM pyramid_deal LIMIT 1")
    prepared_postgresql.stop()

    moves = line.split()
    for played in range(1, len(moves) + 1):
        game = f"any/{code}/?{urlencode({'moves': ' '.join(moves[:played])})}"
        board = site.get(f"/pyramid/board/{game}")
        assert board.status == 200
    assert 'data-status="won"' in board.text
    assert site.get(f"/pyramid/hint/any/{code}/").status == 200
    health = site.get("/healthz")
    assert (health.status, health.json()["database"]) == (503, "down")
    site.wait_for_output("The worker cannot use the database")

    prepared_postgresql.start()
    assert all(today_is_playable(site) for _ in range(8))
    start_job(Operator(site))
    wait_for_job(site)
    assert "Restarting" not in site.output()
