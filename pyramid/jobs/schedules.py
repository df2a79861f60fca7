"""When jobs start by themselves."""

import json

from django.db import transaction
from django.utils.translation import gettext_lazy as _
from django_celery_beat.models import CrontabSchedule

from cardsite.models import Seed
from pyramid.models import Job, Schedule

TASK = "pyramid.tasks.start_job"
CRON_FIELDS = ("minute", "hour", "day_of_month", "month_of_year", "day_of_week")
DEFAULTS = [
    (Job.Kind.FILL, _("Fill pools every night"), "10 2 * * *"),
    (Job.Kind.DAYS, _("Write days ahead every night"), "20 2 * * *"),
    (Job.Kind.PAR, _("Find missing pars every night"), "30 2 * * *"),
    (Job.Kind.VERIFY, _("Verify deals every week"), "0 3 * * 1"),
    (Job.Kind.REGRADE, _("Regrade deals every month"), "30 3 1 * *"),
]


def crontab_row(cron: str) -> CrontabSchedule:
    fields = dict(zip(CRON_FIELDS, cron.split(), strict=True))
    rows = CrontabSchedule.objects
    return rows.filter(**fields).first() or rows.create(**fields)


@transaction.atomic
def seed_schedules() -> None:
    for kind, name, cron in DEFAULTS:
        if Seed.is_new(f"schedule/{kind}"):
            defaults = {"task": TASK, "args": json.dumps([kind, ""]), "crontab": crontab_row(cron)}
            Schedule.objects.get_or_create(name=str(name), defaults=defaults)
