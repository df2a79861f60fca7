"""`live_server` is plain WSGI, so its pages poll. `site` has a front, and so streams."""

import pytest

from tests.levelx.online.conftest import get  # noqa: F401
from tests.site.conftest import new_site, prepared_data  # noqa: F401


@pytest.fixture
def site(new_site):  # noqa: F811
    site = new_site(CARDSITE_WEB_PROCESSES=1)
    site.start("front")
    return site
