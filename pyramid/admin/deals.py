from datetime import date, timedelta
from itertools import groupby
from secrets import token_hex
from typing import Any

from django.contrib import admin, messages
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern
from django.utils.decorators import method_decorator
from django.utils.formats import date_format
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_POST

from cardsite.calendar.days import last_open_day
from pyramid.admin.base import ReadOnlyAdmin, queue_refill
from pyramid.admin.deal_search import ParFilter, StatusFilter, search_condition
from pyramid.admin.import_form import MOST_DEALS, ImportForm
from pyramid.jobs.control import start_import
from pyramid.models import POOL_SIZE, Day, Deal
from pyramid.pools import swaps
from pyramid.pools.slots import OPENING_MARGIN, current_rota, locked_rota
from pyramid.rules.positions import PYRAMID_SIZE, ROW_OF


@admin.register(Deal)
class DealAdmin(ReadOnlyAdmin):
    list_display = ["name", "status", "positions", "casual_wins", "par", "served", "next_day"]
    list_filter = ["level", StatusFilter, ParFilter]
    list_per_page = 50
    show_full_result_count = False
    ordering = ["pk"]
    search_fields = ["code"]
    search_help_text = "A deal's name (Easy 12), code, link or first cards, or a date."
    actions = ["retire_deals", "restore_deals"]
    fields = ["level", "status", "positions", "casual_wins", "par", "served", "next_day"]
    fields += ["grader_version", "added_at"]

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("import/", self.import_deals, "import", needs="add"),
            self.route("<int:pk>/retire/", self.retire_one, "retire", needs="change"),
            self.route("<int:pk>/restore/", self.restore_one, "restore", needs="change"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        rota = current_rota()
        opened = Day.objects.filter(deal=OuterRef("pk"), date__lte=rota.last_fixed_day)
        return Deal.objects.annotate(
            last_served=Subquery(opened.order_by("-date").values("date")[:1]),
            days_to_wait=(F("slot") + POOL_SIZE - 1 - rota.slot_of(rota.last_fixed_day))
            % POOL_SIZE,
        )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Deal], search_term: str
    ) -> tuple[QuerySet[Deal], bool]:
        return (queryset.filter(search_condition(search_term)) if search_term else queryset), False

    @admin.display(description="deal", ordering="pk")
    def name(self, deal: Deal) -> str:
        return str(deal)

    @admin.display(description="status")
    def status(self, deal: Deal) -> str:
        if deal.retired:
            return "Retired"
        if _coming_pin(deal):
            return "Active, pinned"
        return "Reserve" if deal.slot is None else "Active"

    @admin.display(description="casual wins", ordering="casual_win_rate")
    def casual_wins(self, deal: Deal) -> str:
        return f"{deal.casual_win_rate:.2%}"

    @admin.display(description="par")
    def par(self, deal: Deal) -> int | str:
        return deal.par or self.get_empty_value_display()

    @admin.display(description="last served", ordering="last_served")
    def served(self, deal: Any) -> str:
        return date_format(deal.last_served) if deal.last_served else self.get_empty_value_display()

    @admin.display(description="next day", ordering="days_to_wait")
    def next_day(self, deal: Any) -> str:
        if deal.slot is None:
            return self.get_empty_value_display()
        return date_format(last_open_day(OPENING_MARGIN) + timedelta(days=deal.days_to_wait + 1))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        deal = context["original"]
        cards = deal.cards
        rows = groupby(range(PYRAMID_SIZE), ROW_OF.__getitem__)
        context |= {
            "title": str(deal),
            "subtitle": None,
            "pinned_to": _coming_pin(deal),
            "rows": [[cards[place] for place in places] for _row, places in rows],
            "stock": cards[PYRAMID_SIZE:],
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def has_swap_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("pyramid.change_deal")

    @admin.action(description="Retire selected deals", permissions=["swap"])
    def retire_deals(self, request: HttpRequest, deals: QuerySet[Deal]) -> None:
        retired, levels, refused = 0, set(), {}
        # The reserve's go first, or one of them might take over a slot only to be retired.
        for deal in deals.filter(retired=False).order_by(F("slot").asc(nulls_first=True)):
            if deal.level in refused:
                continue
            levels.add(deal.level)
            pinned_to = _coming_pin(deal)
            try:
                successor = swaps.retire(deal)
            except swaps.RefusedError as reason:
                refused[deal.level] = f"Stopped at {deal}. {reason}"
                continue
            retired += 1
            if pinned_to:
                messages.warning(request, f"{deal} is no longer pinned to {pinned_to}.")
            note = f"Retired. {successor} took its slot." if successor else "Retired."
            self.log_change(request, deal, note)
        for refusal in refused.values():
            messages.error(request, refusal)
        if retired:
            text = f"Retired {retired} deal{pluralize(retired)}. Opened days stay as they were."
            messages.success(request, text)
        elif not refused:
            messages.success(request, "Already retired. Opened days stay as they were.")
        if sum(map(queue_refill, levels)):
            messages.info(request, "A refill of the reserve is queued.")

    @admin.action(description="Restore selected deals", permissions=["swap"])
    def restore_deals(self, request: HttpRequest, deals: QuerySet[Deal]) -> None:
        restored = list(deals.filter(retired=True))
        for deal in restored:
            swaps.restore(deal)
            self.log_change(request, deal, "Restored.")
        if not (count := len(restored)):
            messages.info(request, "Only a retired deal can be restored.")
            return
        messages.success(
            request, f"{count} deal{pluralize(count, ' is,s are')} back in the reserve."
        )

    @method_decorator(require_POST)
    def retire_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        self.retire_deals(request, Deal.objects.filter(pk=get_object_or_404(Deal, pk=pk).pk))
        return redirect("admin:pyramid_deal_change", pk)

    @method_decorator(require_POST)
    def restore_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        if (deal := get_object_or_404(Deal, pk=pk)).retired:
            self.restore_deals(request, Deal.objects.filter(pk=pk))
        else:
            messages.success(request, f"{deal} is in use again.")
        return redirect("admin:pyramid_deal_change", pk)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Only a retired deal that no day has had, and only one at a time."""
        is_unused = obj is not None and obj.retired and not obj.days.exists()
        return is_unused and request.user.has_perm("pyramid.delete_deal")

    def delete_model(self, request: HttpRequest, obj: Deal) -> None:
        with locked_rota():
            Deal.objects.filter(pk=obj.pk, retired=True).delete()

    @method_decorator(csrf_exempt)  # Until the form is read. `answer_import` checks it.
    def import_deals(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return self.answer_import(request, ImportForm(initial={"token": token_hex()}))
        return self.answer_import(request, ImportForm.posted(request))

    @method_decorator(csrf_protect)
    def answer_import(self, request: HttpRequest, form: ImportForm) -> HttpResponse:
        if form.is_valid():
            job = start_import(form.findings, form.submission)
            return redirect("admin:pyramid_job_change", job.pk)
        return self.page(request, "deal/import", title="Import deals", form=form, most=MOST_DEALS)


def _coming_pin(deal: Deal) -> date | None:
    is_ahead = deal.pinned_to and deal.pinned_to > last_open_day(OPENING_MARGIN)
    return deal.pinned_to if is_ahead else None
