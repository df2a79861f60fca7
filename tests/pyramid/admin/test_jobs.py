import pytest

from pyramid.models import Job
from tests.pyramid.admin.pages import ADMIN, words
from tests.pyramid.factories import make_deal
from tests.pyramid.operating import broker_down, work_through

JOBS = f"{ADMIN}/job"


def test_a_job_is_started_cancelled_and_retried(clock, admin_client):
    make_deal()
    page = words(admin_client.post(f"{JOBS}/start/", {"kind": "verify"}, follow=True))
    assert "Queued Progress 0 / 1" in page
    job = Job.objects.get()
    assert "Cancelled" in words(admin_client.post(f"{JOBS}/{job.pk}/cancel/", follow=True))
    admin_client.post(f"{JOBS}/{job.pk}/retry/")
    work_through(job)
    page = words(admin_client.get(f"{JOBS}/{job.pk}/"))
    assert "Duration 0.0 s Result Deals checked: 1. Faulty: 0." in page
    assert "Verify deals Done 1 / 1" in words(admin_client.get(f"{JOBS}/"))


@pytest.mark.parametrize("form", [{}, {"kind": "import"}, {"kind": "fill", "level": "epic"}])
def test_only_the_listed_jobs_start(admin_client, form):
    assert "Choose a job" in words(admin_client.post(f"{JOBS}/start/", form, follow=True))
    assert not Job.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_with_the_broker_down_the_admin_says_so_and_keeps_the_job(admin_client, monkeypatch):
    with broker_down(monkeypatch):
        page = words(admin_client.post(f"{JOBS}/start/", {"kind": "days"}, follow=True))
    assert "The broker is down. Jobs are kept" in page
    assert work_through(Job.objects.get(state="queued")).state == "done"
