from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST
from django_htmx.http import HTMX_STOP_POLLING

from cardsite.web.fragments import HtmxRequest
from pyramid.admin.base import ReadOnlyAdmin, live
from pyramid.jobs.control import retry_job, start_job, stop_job
from pyramid.models import Finding, Job
from pyramid.models.deals import LEVEL_CHOICES

FINDINGS_A_PAGE = 100
# An import needs its deals, so it starts from their own page.
KIND_CHOICES = [(kind.value, kind.label) for kind in Job.Kind if kind != Job.Kind.IMPORT]
ANY_LEVEL_CHOICES = [("", "All levels"), *LEVEL_CHOICES]


class StartForm(forms.Form):
    kind = forms.ChoiceField(label="Job", choices=KIND_CHOICES)
    level = forms.ChoiceField(label="Level", choices=ANY_LEVEL_CHOICES, required=False)


@admin.register(Job)
class JobAdmin(ReadOnlyAdmin):
    list_display = ["name", "state", "progress", "queued_at", "took", "outcome"]
    list_filter = ["kind", "state"]
    list_per_page = 25
    ordering = ["-queued_at", "-pk"]
    actions = None

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.changelist_view, "changelist", needs="view"),
            self.route("start/", self.start, "start", needs="add"),
            self.route("<int:pk>/", self.report, "change", needs="view"),
            self.route("<int:pk>/cancel/", self.cancel, "cancel", needs="change"),
            self.route("<int:pk>/retry/", self.retry, "retry", needs="change"),
        ]

    def changelist_view(self, request: Any, extra_context: Any = None) -> HttpResponse:
        page = super().changelist_view(request, {"title": "Jobs", "start_form": StartForm()})
        is_list = isinstance(page, TemplateResponse) and "cl" in (page.context_data or {})
        return live(request, page, "job/change_list") if is_list else page  # type: ignore[arg-type]

    @admin.display(description="job")
    def name(self, job: Job) -> str:
        return str(job)

    @admin.display(description="progress")
    def progress(self, job: Job) -> str:
        return render_to_string("admin/pyramid/job/progress.html", {"job": job})

    @admin.display(description="duration")
    def took(self, job: Job) -> str:
        if job.duration is None:
            return self.get_empty_value_display()
        minutes, seconds = divmod(job.duration.total_seconds(), 60)
        return f"{minutes:.0f} min {int(seconds)} s" if minutes else f"{seconds:.1f} s"

    @admin.display(description="result")
    def outcome(self, job: Job) -> str:
        return job.error or job.result

    def report(self, request: HtmxRequest, pk: int) -> HttpResponse:
        job = get_object_or_404(Job, pk=pk)
        findings = job.findings.select_related("deal").order_by("pk")
        counts = dict(job.findings.values_list("verdict").annotate(Count("pk")))
        if (verdict := request.GET.get("verdict", "")) in counts:
            findings = findings.filter(verdict=verdict)
        page = self.page(
            request,
            "job/report",
            title=str(job),
            job=job,
            took=self.took(job),
            verdict=verdict if verdict in counts else "",
            verdicts=[(each, counts[each]) for each in Finding.Verdict if each in counts],
            findings=Paginator(findings, FINDINGS_A_PAGE).get_page(request.GET.get("page")),
        )
        reply = live(request, page, "job/report")
        if request.htmx and job.finished_at:
            reply.status_code = HTMX_STOP_POLLING
        return reply

    @method_decorator(require_POST)
    def start(self, request: HttpRequest) -> HttpResponse:
        form = StartForm(request.POST)
        if not form.is_valid():
            messages.error(request, "Choose a job and a level from the lists.")
            return redirect("admin:pyramid_job_changelist")
        job = start_job(**form.cleaned_data)
        self.log_addition(request, job, "Started.")
        return redirect("admin:pyramid_job_change", job.pk)

    @method_decorator(require_POST)
    def cancel(self, request: HttpRequest, pk: int) -> HttpResponse:
        job = get_object_or_404(Job, pk=pk)
        if stop_job(job, Job.State.CANCELLED):
            self.log_change(request, job, "Cancelled.")
        job.refresh_from_db()
        if job.state == Job.State.CANCELLED:
            messages.success(request, "The job is cancelled. What it had done is kept.")
        else:
            messages.info(request, "The job had already ended.")
        return redirect("admin:pyramid_job_change", pk)

    @method_decorator(require_POST)
    def retry(self, request: HttpRequest, pk: int) -> HttpResponse:
        job = retry_job(get_object_or_404(Job, pk=pk))
        self.log_change(request, job, "Retried.")
        return redirect("admin:pyramid_job_change", job.pk)
