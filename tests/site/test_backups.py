"""`manage backup` and `manage restore`, on real sites and both databases."""

import gzip
import json
import sqlite3
from contextlib import closing

from tests.site.operators import Operator
from tests.site.running import ROOT, Site, today_is_playable, wait_until

SAMPLE = ROOT / "tests/formats/site-1.backup"
ENTRIES = "SELECT COUNT(*) FROM content_entry"


def lines(path):
    with gzip.open(path) as file:
        return list(map(json.loads, file))


def rows(site):
    site.manage("backup", "again.backup")
    return lines(site.folder / "again.backup")[1:]


def assert_a_restore_that_fails_halfway_changes_nothing(site):
    before = site.query(ENTRIES), (site.data / "secret-key").read_text()
    whole = lines(SAMPLE)
    # Their progress then belongs to nobody.
    whole.remove(next(line for line in whole if isinstance(line, list) and "player" in line))
    (site.folder / "odd").write_bytes(gzip.compress("\n".join(map(json.dumps, whole)).encode()))
    done = site.run("manage", "restore", "odd", "--replace")
    assert done.stderr.startswith("CommandError: odd does not fit, and nothing was changed")
    assert (site.query(ENTRIES), (site.data / "secret-key").read_text()) == before


def test_a_running_site_is_restored_whole_in_a_new_folder(new_site, stocked_data, tmp_path):
    site = new_site(stocked_data)
    site.start("web")
    operator = Operator(site)
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as writer:
        writer.execute("DELETE FROM pyramid_day")  # Holds the write lock, and never commits.
        site.manage("backup", "site.backup")
    backup = site.folder / "site.backup"
    assert backup.stat().st_mode & 0o077 == 0
    assert "Stop all of its processes" in site.refusal("manage", "restore", backup, "--replace")
    site.stop()

    with Site(tmp_path, CARDSITE_DATA=tmp_path / "new") as restored:
        assert restored.run("manage", "restore", backup).stderr == ""
        assert rows(restored) == lines(backup)[1:]
        (restored.data / "static").rmdir()
        (site.data / "static").rename(restored.data / "static")
        restored.start("web")
        assert today_is_playable(restored)
        operator.site = restored
        assert operator.get("/admin/").status == 200  # The session, and so the key, still hold.


def test_a_site_is_replaced_only_when_asked_even_if_it_is_damaged(site):
    key = (site.data / "secret-key").read_text()
    assert "add --replace" in site.refusal("manage", "restore", SAMPLE)
    assert_a_restore_that_fails_halfway_changes_nothing(site)
    (site.data / "db.sqlite3").write_text("damaged " * 100)
    assert "add --replace" in site.refusal("manage", "restore", SAMPLE)
    assert (site.data / "secret-key").read_text() == key

    site.manage("restore", SAMPLE, "--replace")
    assert site.query("SELECT username FROM accounts_user ORDER BY 1") == [("ada",), ("player",)]
    assert (site.data / "secret-key").read_text().strip() == lines(SAMPLE)[0]["key"]
    assert site.query("SELECT 1 FROM django_migrations WHERE name = '0002_sign_of_life'")


def test_postgresql_takes_sqlites_backup_and_its_own(new_site, stocked_data, postgresql):
    site = new_site(stocked_data)
    site.manage("backup", "sqlite.backup")
    saved = lines(site.folder / "sqlite.backup")[1:]
    site.env["DATABASE_URL"] = postgresql.url
    site.query("CREATE TABLE not_ours AS SELECT 1")
    site.manage("restore", "sqlite.backup")
    assert sorted(map(str, rows(site))) == sorted(map(str, saved))

    site.query("DELETE FROM pyramid_day")
    assert "add --replace" in site.refusal("manage", "restore", "again.backup")
    assert_a_restore_that_fails_halfway_changes_nothing(site)
    site.manage("restore", "again.backup", "--replace")
    site.start("web")
    assert today_is_playable(site)
    assert site.query("SELECT * FROM not_ours") == [(1,)]
    assert site.query("INSERT INTO auth_group (name) VALUES ('New') RETURNING id") > [(2,)]


def test_a_key_that_the_operator_set_stays_out_and_is_asked_for(site, tmp_path):
    done = site.run("manage", "backup", "site.backup", SECRET_KEY="the operator's own")
    assert "does not hold SECRET_KEY" in done.stdout
    assert "operator's own" not in str(lines(tmp_path / "site.backup"))
    assert "another secret key" in site.run("manage", "restore", "site.backup", "--replace").stderr


def test_the_scheduled_job_keeps_the_last_few(new_site, stocked_data):
    site = new_site(stocked_data, CARDSITE_BACKUPS_KEPT=2)
    folder = site.data / "backups"
    folder.mkdir()
    old = [folder / f"cardsite-2020-01-0{day}-034000.backup" for day in (1, 2, 3)]
    for path in (*old, folder / "mine.backup"):
        path.touch()
    site.query(
        "UPDATE django_celery_beat_periodictask SET enabled = 1, last_run_at = '2020-01-01' "
        "WHERE task = 'cardsite.tasks.back_up'"
    )
    site.spawn("worker --beat")
    wait_until(lambda: not old[0].exists(), "the backup")
    kept, newest, mine = sorted(folder.iterdir())
    assert (kept, mine.name) == (old[2], "mine.backup")
    assert lines(newest)[-1] == {"end": True}
