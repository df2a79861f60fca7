"""Narrowing the list of deals."""

import re
from contextlib import suppress
from datetime import date
from typing import Any

from django.contrib import admin
from django.db import connection
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from cardsite.cards.spelling import read_cards
from pyramid.models import Deal
from pyramid.reading.deals import read_deals
from pyramid.rules.codes import write_code

LONGEST_SEARCH = 1_000


def search_condition(term: str) -> Q:
    """Deals by number, by a day's date, by code or link, or by their first cards or all."""
    term = term.strip()[:LONGEST_SEARCH]
    if re.fullmatch(r"[0-9]{1,15}", term):
        return Q(pk=int(term))
    with suppress(ValueError):
        return Q(days__date=date.fromisoformat(term))
    if (deal := next(read_deals(term), None)) and deal.cards:
        return Q(code=write_code(deal.cards))
    with suppress(ValueError, KeyError):
        term = write_code(read_cards(term))
    if not term.isalnum():
        return Q(pk=None)
    # A code's case matters, which SQLite's LIKE ignores. PostgreSQL's order depends on its locale.
    if connection.vendor == "sqlite":
        return Q(code__range=(term, f"{term}~"))
    return Q(code__startswith=term)


class ConditionFilter(admin.SimpleListFilter):
    conditions: dict[str, tuple[Any, Q]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _condition) in self.conditions.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Deal]) -> QuerySet[Deal]:
        chosen = self.conditions.get(self.value() or "")
        return queryset.filter(chosen[1]) if chosen else queryset


class StatusFilter(ConditionFilter):
    title = _("status")
    parameter_name = "status"
    conditions = {
        "active": (_("Active"), Q(slot__isnull=False)),
        "reserve": (_("Reserve"), Q(slot=None, retired=False)),
        "retired": (_("Retired"), Q(retired=True)),
    }


class ParFilter(ConditionFilter):
    title = _("par")
    parameter_name = "par"
    conditions = {
        "found": (_("Found"), ~Q(par_line="")),
        "missing": (_("Not found yet"), Q(par_line="")),
    }
