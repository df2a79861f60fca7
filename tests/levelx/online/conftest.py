import itertools
import time
from datetime import UTC, datetime

import pytest
from django.test import Client

from levelx.online import views
from tests.site.running import Reply


@pytest.fixture
def get(db, monkeypatch):
    """As `Site.get`, through Django's test client. Every run deals the same cards."""
    seeds = itertools.count(0x5EED << 100)
    monkeypatch.setattr(views, "new_seed", lambda: f"{next(seeds):032x}")
    views.chatter.reset()
    client = Client(enforce_csrf_checks=True)

    def request(path, headers=(), method="GET", body=None):
        headers = dict(headers)
        kind = headers.pop("Content-Type", None)
        reply = client.generic(method, path, body or "", kind, headers=headers)
        assert not reply.cookies
        return Reply(reply.status_code, reply.headers, reply.content)

    return request


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock. Calling it moves the clock on by so many seconds."""
    now = [float(int(time.time()))]
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime.fromtimestamp(now[0], UTC))

    def move_on(seconds):
        now[0] += seconds

    return move_on
