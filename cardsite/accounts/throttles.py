"""Limits that hold across web processes, since they are counted in the database."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from cardsite.accounts.models import Tries

HOUR = timedelta(hours=1)


class ThrottledError(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.wait = wait


class Throttle(NamedTuple):
    name: str
    most: int
    period: timedelta

    def spend(self, who: str) -> None:
        """Count a try, or raise `ThrottledError` if this period's are used up."""
        now = timezone.now()
        key = self._key(who)
        Tries.objects.filter(expires__lte=now).delete()
        tries, _ = Tries.objects.get_or_create(key=key, defaults={"expires": now + self.period})
        if not Tries.objects.filter(key=key, count__lt=self.most).update(count=F("count") + 1):
            raise ThrottledError(tries.expires - now)

    def give_back(self, who: str) -> None:
        """For a try that came to nothing through the site's own fault."""
        Tries.objects.filter(key=self._key(who), count__gt=0).update(count=F("count") - 1)

    def forget(self, who: str) -> None:
        Tries.objects.filter(key=self._key(who)).delete()

    def _key(self, who: str) -> str:
        return salted_hmac(self.name, who, algorithm="sha256").hexdigest()


SIGN_UPS = Throttle("sign-up", 30, HOUR)
RESETS = Throttle("reset", 10, HOUR)
RESET_MAILS = Throttle("reset mail", 3, HOUR)
PASSWORD_CHECKS = Throttle("password check", 10, timedelta(minutes=15))
DOWNLOADS = Throttle("download", 10, HOUR)
