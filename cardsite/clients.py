from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The visitor's address. Only entries that our own proxies appended are believed."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    proxies: int = settings.CARDSITE_PROXIES
    if 0 < proxies <= len(forwarded):
        with suppress(ValueError):
            return str(ip_address(forwarded[-proxies].strip().partition("%")[0]))
    return str(request.META.get("REMOTE_ADDR", ""))
