"""The schedules of Pyramid's jobs, each of which has a kind and a level."""

import json
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from cardsite.admin import schedule_form, schedules
from pyramid.admin.jobs import ANY_LEVEL_CHOICES, KIND_CHOICES
from pyramid.jobs.control import start_job
from pyramid.jobs.schedules import TASK
from pyramid.models import Job, Schedule


class ScheduleForm(schedule_form.ScheduleForm):
    kind = forms.ChoiceField(label="Job", choices=KIND_CHOICES)
    level = forms.ChoiceField(choices=ANY_LEVEL_CHOICES, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial["kind"], self.initial["level"] = json.loads(self.instance.args)

    def set_task(self) -> None:
        self.instance.task = TASK
        self.instance.args = json.dumps([self.cleaned_data["kind"], self.cleaned_data["level"]])


@admin.register(Schedule)
class ScheduleAdmin(schedules.ScheduleAdmin):
    form = ScheduleForm
    fields = ["name", "kind", "level", "cron", "once_at", "enabled"]
    list_display = ["name", "job", "when", "enabled", "next_runs", "last_run"]

    def task_names(self) -> list[str]:
        return [TASK]

    def job(self, schedule: Any) -> str:
        kind, level = json.loads(schedule.args)
        return str(Job(kind=kind, level=level))

    def has_start_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("pyramid.add_job")

    @admin.action(description="Start selected schedules' jobs now", permissions=["start"])
    def start_now(self, request: HttpRequest, schedules: QuerySet[Any]) -> None:
        for schedule in schedules:
            messages.success(request, f"“{start_job(*json.loads(schedule.args))}” is under way.")
