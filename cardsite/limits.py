"""A limit on each client's rate of requests, kept in the process so that it needs no database."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import ngettext

from cardsite.clients import client_address

MOST_CLIENTS = 20_000

Arguments = ParamSpec("Arguments")
View = Callable[Concatenate[HttpRequest, Arguments], HttpResponseBase]


class RateLimit:
    """A token bucket for each client. Views that one instance decorates share its buckets."""

    def __init__(
        self, per_second: float, burst: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.per_second = per_second
        self.burst = burst
        self._clock = clock
        self._lock = threading.Lock()
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, client: str) -> float:
        """Spend one of a client's tokens and return 0, or return the seconds until it has one."""
        with self._lock:
            now = self._clock()
            tokens, then = self._buckets.pop(client, (self.burst, now))
            tokens = min(self.burst, tokens + (now - then) * self.per_second)
            self._buckets[client] = (tokens - 1 if tokens >= 1 else tokens, now)
            if len(self._buckets) > MOST_CLIENTS:
                self._buckets.popitem(last=False)
        return max(0, 1 - tokens) / self.per_second

    def reset(self) -> None:
        with self._lock:
            self._buckets.clear()

    def __call__(self, view: View[Arguments]) -> View[Arguments]:
        @wraps(view)
        def limited(
            request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
        ) -> HttpResponseBase:
            if wait := self.take(client_key(request)):
                return _too_many_requests(math.ceil(wait))
            return view(request, *args, **kwargs)

        return limited


def client_key(request: HttpRequest) -> str:
    """An IPv6 household has a whole /64 to choose its addresses from."""
    address = client_address(request)
    try:
        version_6 = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(version_6.ipv4_mapped or version_6.packed[:8].hex())


def _too_many_requests(seconds: int) -> HttpResponse:
    words = ngettext(
        "Too many requests from your address. Try again in %(seconds)d second.",
        "Too many requests from your address. Try again in %(seconds)d seconds.",
        seconds,
    )
    return HttpResponse(
        words % {"seconds": seconds},
        status=429,
        content_type="text/plain; charset=utf-8",
        headers={"Retry-After": str(seconds), "Cache-Control": "no-store"},
    )
