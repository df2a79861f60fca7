"""Retiring, restoring and pinning. None changes an opened day or brings a deal back early."""

from datetime import date

from django.db.models import OuterRef, Q, Subquery
from django.utils.translation import gettext as _

from pyramid.models import POOL_SIZE, Day, Deal
from pyramid.pools.days import MOST_DAYS_AHEAD, write_days
from pyramid.pools.slots import CYCLE, Rota, locked_rota


class RefusedError(Exception):
    """The change was not made. The message gives the operator the reason."""


def retire(deal: Deal) -> Deal | None:
    """Take a deal out of use, and return the reserve deal that took its slot if it had one."""
    with locked_rota() as rota:
        deal.refresh_from_db()
        # An opened day that nobody has asked for yet keeps its deal too.
        write_days(rota.last_fixed_day)
        successor = _vacate(deal, rota)
        deal.retired = True
        deal.save(update_fields=["retired"])
        return successor


def restore(deal: Deal) -> None:
    """Return a retired deal to the reserve."""
    deal.retired = False
    deal.save(update_fields=["retired"])


def pin(deal: Deal, day: date) -> list[Deal]:
    """Make a deal its level's deal of a future day. The one that it displaces joins the reserve.

    Returns the deals whose earlier pins this undoes, as they were.
    """
    with locked_rota() as rota:
        deal.refresh_from_db()
        write_days(rota.last_fixed_day)
        _check_pin(deal, day, rota)
        slot = rota.slot_of(day)
        displaced = Deal.objects.filter(level=deal.level, slot=slot)
        if not displaced.exists():
            raise RefusedError(_("The pool is still being filled. Pin the deal once it is full."))
        pinned = Deal.objects.filter(level=deal.level, pinned_to__gt=rota.last_fixed_day)
        undone = list(pinned.filter(Q(pk=deal.pk) ^ Q(slot=slot)))
        if deal.slot not in (None, slot):
            _vacate(deal, rota)
        displaced.update(slot=None, pinned_to=None)
        _seat(deal, slot, rota, pinned_to=day)
        return undone


def _check_pin(deal: Deal, day: date, rota: Rota) -> None:
    # Any further ahead, and the slot would come round once before the chosen day.
    last = rota.last_fixed_day + CYCLE
    words = {"deal": deal, "day": day, "last": last, "rest": POOL_SIZE}
    if deal.retired:
        raise RefusedError(_("%(deal)s is retired. Restore it first.") % words)
    if day <= rota.last_fixed_day:
        reason = _("%(day)s has already opened somewhere in the world, so its deals cannot change.")
        raise RefusedError(reason % words)
    if day > last:
        raise RefusedError(_("%(day)s is too far ahead. The last day to pin is %(last)s.") % words)
    if served := deal.days.filter(date__gt=day - CYCLE, date__lte=rota.last_fixed_day).first():
        reason = _(
            "%(deal)s was served on %(served)s and must rest for %(rest)s days, until %(rested)s."
        )
        raise RefusedError(
            reason % (words | {"served": served.date, "rested": served.date + CYCLE})
        )


def _vacate(deal: Deal, rota: Rota) -> Deal | None:
    """Hand a deal's slot, if it has one, to a deal from the reserve."""
    if (slot := deal.slot) is None:
        return None
    successor = _reserve_deal_for(deal.level, slot, rota)
    deal.slot = deal.pinned_to = None
    deal.save(update_fields=["slot", "pinned_to"])
    _seat(successor, slot, rota)
    return successor


def _reserve_deal_for(level: str, slot: int, rota: Rota) -> Deal:
    """The reserve deal that has waited longest, of those that would not come back early."""
    days = Day.objects.filter(deal=OuterRef("pk"), date__lte=rota.last_fixed_day)
    reserve = Deal.objects.filter(level=level, slot=None, retired=False).alias(
        served=Subquery(days.order_by("-date").values("date")[:1])
    )
    # Asked apart, so that finding a new deal does not sort the whole reserve.
    deal = reserve.filter(served__isnull=True).order_by("pk").first()
    rested = reserve.filter(served__lte=rota.next_day_of(slot) - CYCLE)
    deal = deal or rested.order_by("served", "pk").first()
    if deal is None:
        reason = _("No deal in the reserve can take over %(day)s. Try again after the next fill.")
        raise RefusedError(reason % {"day": rota.next_day_of(slot)})
    return deal


def _seat(deal: Deal, slot: int, rota: Rota, pinned_to: date | None = None) -> None:
    """Put a deal into an empty slot, and on that slot's days that are written but not open."""
    deal.slot, deal.pinned_to = slot, pinned_to
    deal.save(update_fields=["slot", "pinned_to"])
    days = [rota.next_day_of(slot) + turn * CYCLE for turn in range(MOST_DAYS_AHEAD // CYCLE + 1)]
    Day.objects.filter(level=deal.level, date__in=days).update(deal=deal)
