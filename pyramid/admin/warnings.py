"""What needs an operator's attention."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, Max, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from cardsite.jobs.signs import is_silent, last_sign_of_life
from pyramid.jobs import broker
from pyramid.models import Finding, Job
from pyramid.pools.filling import shortage
from pyramid.pools.health import health
from pyramid.table.level_names import LEVEL_NAMES

FEWEST_DAYS_AHEAD = 7


class Notice(NamedTuple):
    text: str
    url: str = ""


def all_warnings() -> list[Notice]:
    state = health()
    warnings = [*job_delays(), *_short_pools(), *_troubled_jobs()]
    if is_silent(state.beat_seen_at):
        text = _("Beat is silent, so no schedule starts its job.")
        warnings.append(Notice(f"{text} {_last_seen(state.beat_seen_at)}"))
    if state.days_ahead < FEWEST_DAYS_AHEAD:
        text = _("Fewer than %d days are written ahead.") % FEWEST_DAYS_AHEAD
        warnings.append(Notice(text, reverse("admin:pyramid_job_changelist")))
    return warnings


def job_delays() -> list[Notice]:
    """Why a job would have to wait."""
    if not broker.is_reachable():
        return [Notice(_("The broker is down. Jobs are kept, and will run once it is back."))]
    if is_silent(seen_at := last_sign_of_life("worker")):
        text = _("The worker is silent. Jobs are kept, and will run once one is started.")
        return [Notice(f"{text} {_last_seen(seen_at)}")]
    return []


def _last_seen(seen_at: datetime | None) -> str:
    if seen_at is None:
        return _("It has never been heard from.")
    return _("It was last heard from %s ago.") % timesince(seen_at, timezone.now())


def _short_pools() -> Iterator[Notice]:
    for level, count in shortage().items():
        text = _("The %(level)s pool is short. Deals still to find: %(count)d.")
        words = {"level": LEVEL_NAMES[level], "count": count}
        yield Notice(text % words, reverse("admin:pyramid_job_changelist"))


def _troubled_jobs() -> Iterator[Notice]:
    """Jobs that failed or found fault, until a later one of their kind has covered their level."""
    superseded = Job.objects.filter(
        Q(level="") | Q(level=OuterRef("level")),
        kind=OuterRef("kind"),
        state=Job.State.DONE,
        finished_at__gt=OuterRef("finished_at"),
    )
    found_fault = Q(
        Exists(Finding.objects.filter(job=OuterRef("pk"))),
        kind__in=[Job.Kind.VERIFY, Job.Kind.REGRADE],
        state=Job.State.DONE,
    )
    troubled = Job.objects.filter(Q(state=Job.State.FAILED) | found_fault, ~Exists(superseded))
    latest = troubled.values("kind", "level").annotate(latest=Max("pk")).values("latest")
    for job in Job.objects.filter(pk__in=latest).order_by("pk"):
        text = _("“%(job)s” failed: %(text)s") if job.error else _("“%(job)s” reports: %(text)s")
        words = {"job": job, "text": job.error or job.result}
        yield Notice(text % words, reverse("admin:pyramid_job_change", args=[job.pk]))
