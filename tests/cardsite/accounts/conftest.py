import pytest
from django.core.cache import cache

from cardsite.accounts.views.sync import GROWTH, SYNCS
from tests.cardsite.accounts.players import Player


@pytest.fixture(autouse=True)
def _site_with_mail(db, settings):
    settings.CARDSITE_EMAIL = True
    SYNCS.reset()
    GROWTH.reset()
    cache.clear()


@pytest.fixture
def ada():
    return Player("ada", email="ada@example.org")


@pytest.fixture
def bob():
    return Player("bob")
