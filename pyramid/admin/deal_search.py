"""Narrowing the list of deals."""

import re
from contextlib import suppress
from datetime import date
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db import connection
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from cardsite.cards.spelling import read_cards
from pyramid.models import Day, Deal
from pyramid.pools.slots import current_rota
from pyramid.reading.deals import read_deals
from pyramid.rules.codes import write_code
from pyramid.rules.levels import Level

LONGEST_SEARCH = 1_000
LEVEL = rf"\b({'|'.join(Level)})\b"
DAY_LINK = rf"/{LEVEL}/([0-9-]{{10}})"
NUMBER = r"(?:deal\s*)?#?([0-9]{1,15})(?:\s+pinned)?"


def search_condition(term: str) -> Q:
    """Deals by name or number, by a day, by code or link, or by their first cards or all."""
    term = term.strip()[:LONGEST_SEARCH]
    if link := re.search(DAY_LINK, term):
        term = " ".join(link.groups())
    of_level = Q()
    if level := re.search(LEVEL, term, re.IGNORECASE):
        of_level, term = Q(level=level[1].lower()), term.replace(level[0], "", 1).strip(" ,:")
    if number := re.fullmatch(NUMBER, term, re.IGNORECASE):
        return of_level & Q(pk=int(number[1]))
    with suppress(ValidationError):
        return of_level & _of_day(forms.DateField().clean(term))
    return of_level & _of_cards(term) if term else of_level


def _of_day(day: date) -> Q:
    """As the calendar has them: where the day is not written yet, the deal in its slot."""
    written, rota = Day.objects.filter(date=day), current_rota()
    if day < rota.first_day:
        return Q(pk=None)
    due = Q(slot=rota.slot_of(day)) & ~Q(level__in=written.values("level"))
    return Q(pk__in=written.values("deal")) | due


def _of_cards(term: str) -> Q:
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
    title = "status"
    parameter_name = "status"
    conditions = {
        "active": ("Active", Q(slot__isnull=False)),
        "reserve": ("Reserve", Q(slot=None, retired=False)),
        "retired": ("Retired", Q(retired=True)),
    }


class ParFilter(ConditionFilter):
    title = "par"
    parameter_name = "par"
    conditions = {
        "found": ("Found", ~Q(par_line="")),
        "missing": ("Not found yet", Q(par_line="")),
    }
