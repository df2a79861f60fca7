import pytest

from tests.pyramid.operating import Clock


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)
