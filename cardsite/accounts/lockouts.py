"""Ending the lock-outs that a forgotten password has caused."""

from axes.models import AccessAttempt
from django.db.models import Q

from cardsite.accounts.models import User, fold, named_like
from cardsite.accounts.throttles import PASSWORD_CHECKS


def lift_lockouts(user: User, address: str) -> None:
    """Guesses at other people's passwords still count, or one's own reset would buy more."""
    PASSWORD_CHECKS.forget(str(user.pk))
    for attempt in AccessAttempt.objects.filter(Q(ip_address=address) | Q(username=user.username)):
        name = attempt.username or ""
        if fold(name) == user.folded_name or not named_like(name).exists():
            attempt.delete()
