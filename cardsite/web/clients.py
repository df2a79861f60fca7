from contextlib import suppress
from ipaddress import IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The visitor's address. Only entries that our own proxies appended are believed."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    proxies: int = settings.CARDSITE_PROXIES
    if 0 < proxies <= len(forwarded):
        with suppress(ValueError):
            return str(ip_address(forwarded[-proxies].strip().partition("%")[0]))
    return str(request.META.get("REMOTE_ADDR", ""))


def client_key(request: HttpRequest) -> str:
    """The address that throttles count. An IPv6 household has a whole /64 to choose from."""
    address = client_address(request)
    if ":" not in address:
        return address
    try:
        version_6 = IPv6Address(address)
    except ValueError:
        return address
    return str(version_6.ipv4_mapped or IPv6Address(version_6.packed[:8] + bytes(8)))
