"""What only real processes show: beat after a long stop, and the thread behind the footer."""

from tests.site.running import wait_until

STAGE = """
from datetime import timedelta
from django.utils import timezone
from cardsite.content.models import Page
from cardsite.models import Schedule
Schedule.objects.exclude(args__regex="verify|regrade").update(enabled=False)
for kind, days in ("verify", -20), ("regrade", 400):
    moment = timezone.now() + timedelta(days=days)
    Schedule.objects.filter(args__contains=kind).update(last_run_at=moment, date_changed=moment)
Page.objects.create(section="page", slug="about", title="Who we are", body="Us", published=True)
"""


def test_beat_catches_up_and_web_processes_follow_an_edit(site):
    site.shell(STAGE)
    site.spawn("beat")
    site.start("web")
    assert "Who we are" in site.get("/").text
    site.query("UPDATE content_entry SET title = 'The club' WHERE section = 'page'")
    wait_until(lambda: "The club" in site.get("/").text, "the footer to follow")

    jobs = "SELECT kind FROM pyramid_job WHERE kind IN ('verify', 'regrade')"
    wait_until(lambda: len(site.query(jobs)) == 2, "both schedules to run")

    site.query("ALTER TABLE content_entry RENAME TO lost")
    signs = "SELECT seen_at FROM pyramid_signoflife"
    before = site.query(signs)
    wait_until(lambda: site.query(signs) != before, "beat's next tick")
    runs = "SELECT sum(total_run_count) FROM django_celery_beat_periodictask"
    assert site.query(runs) == [(2,)]
    assert "The club" in site.get("/").text
