"""Beat's periodic tasks, limited to our jobs. Its own form would take any task's name."""

import json
from importlib import import_module
from typing import Any

from celery.schedules import ParseException, crontab
from django import forms
from django.apps import apps
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import localize
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_celery_beat.models import ClockedSchedule, PeriodicTasks

from pyramid.admin.jobs import ANY_LEVEL_CHOICES, KIND_CHOICES
from pyramid.jobs.control import start_job
from pyramid.jobs.schedules import CRON_FIELDS, TASK, crontab_row
from pyramid.models import Job, Schedule

import_module("django_celery_beat.admin")
for model in apps.get_app_config("django_celery_beat").get_models():
    if admin.site.is_registered(model):
        admin.site.unregister(model)


class ScheduleForm(forms.ModelForm):  # type: ignore[type-arg]
    kind = forms.ChoiceField(label=_("Job"), choices=KIND_CHOICES)
    level = forms.ChoiceField(label=_("Level"), choices=ANY_LEVEL_CHOICES, required=False)
    cron = forms.CharField(
        label=_("Repeat"),
        required=False,
        max_length=60,
        help_text=_(
            "As in cron, in UTC: minute, hour, day of the month, month, weekday. "
            "“30 2 * * *” is every night at 02:30, and “0 3 * * mon” is Mondays at 03:00."
        ),
    )
    once_at = forms.DateTimeField(
        label=_("Or run once at"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        help_text=_("In UTC."),
    )

    class Meta:
        model = Schedule
        fields = ["name", "enabled"]
        help_texts = {"name": "", "enabled": ""}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        schedule = self.instance
        if schedule.pk:
            self.initial["kind"], self.initial["level"] = json.loads(schedule.args)
        if schedule.crontab:
            self.initial["cron"] = " ".join(getattr(schedule.crontab, f) for f in CRON_FIELDS)
        if schedule.clocked:
            self.initial["once_at"] = schedule.clocked.clocked_time

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if Schedule.objects.exclude(pk=self.instance.pk).filter(name=name).exists():
            raise forms.ValidationError(_("Another schedule has that name."))
        return name

    def clean_cron(self) -> str:
        parts = self.cleaned_data["cron"].split()
        if parts and len(parts) != len(CRON_FIELDS):
            raise forms.ValidationError(_("Give five parts with spaces between: 30 2 * * *"))
        try:
            # This also finds a date that never comes, on which beat would stop.
            crontab(**dict(zip(CRON_FIELDS, parts, strict=False))).remaining_estimate(
                timezone.now()
            )
        except (ValueError, ParseException, RuntimeError) as error:
            raise forms.ValidationError(_("That is no time that comes round: %s") % error) from None
        return " ".join(parts)

    def clean(self) -> dict[str, Any]:
        # Not `super().clean()`: the model's check needs the time rows, which saving makes.
        data = self.cleaned_data
        if self.errors:
            return data
        if bool(data["cron"]) == bool(data["once_at"]):
            raise forms.ValidationError(_("Say either when it repeats or when it runs once."))
        if data["once_at"] and data["enabled"] and data["once_at"] < timezone.now():
            raise forms.ValidationError({"once_at": _("That time has passed.")})
        return data

    def save(self, commit: bool = True) -> Any:
        schedule, data = self.instance, self.cleaned_data
        schedule.task, schedule.args = TASK, json.dumps([data["kind"], data["level"]])
        schedule.crontab = crontab_row(data["cron"]) if data["cron"] else None
        schedule.one_off, schedule.clocked = bool(data["once_at"]), None
        if schedule.one_off:
            schedule.clocked = ClockedSchedule.objects.create(clocked_time=data["once_at"])
            schedule.total_run_count = 0  # beat takes any earlier run for the one
        return super().save(commit)


@admin.register(Schedule)
class ScheduleAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = ScheduleForm
    fields = ["name", "kind", "level", "cron", "once_at", "enabled"]
    list_display = ["name", "job", "when", "enabled", "last_run"]
    ordering = ["pk"]
    actions = ["start_now"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Schedule]:
        schedules: QuerySet[Schedule] = Schedule.objects.filter(task=TASK)
        return schedules.select_related("crontab", "clocked")

    def get_fields(self, request: HttpRequest, obj: Schedule | None = None) -> Any:
        may_edit = obj is None or self.has_change_permission(request, obj)
        return self.fields if may_edit else self.list_display

    def get_readonly_fields(self, request: HttpRequest, obj: Schedule | None = None) -> list[str]:
        return ["job", "when", "last_run"]

    @admin.display(description=_("job"))
    def job(self, schedule: Schedule) -> str:
        kind, level = json.loads(schedule.args)
        return str(Job(kind=kind, level=level))

    @admin.display(description=_("when"))
    def when(self, schedule: Schedule) -> str:
        if schedule.clocked:
            return gettext("Once, on %s UTC") % str(localize(schedule.clocked.clocked_time))
        return str(schedule.crontab.human_readable)

    @admin.display(description=_("last run"), ordering="last_run_at")
    def last_run(self, schedule: Schedule) -> Any:
        return schedule.last_run_at

    def has_start_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("pyramid.add_job")

    @admin.action(description=_("Start selected schedules' jobs now"), permissions=["start"])
    def start_now(self, request: HttpRequest, schedules: QuerySet[Schedule]) -> None:
        for schedule in schedules:
            job = start_job(*json.loads(schedule.args))
            messages.success(request, gettext("“%s” is under way.") % job)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Schedule]) -> None:
        queryset.delete()
        PeriodicTasks.update_changed()  # tells beat
