import shutil

import pytest

from tests.site.running import Site
from tests.site.servers import PostgreSQL, Redis, find


def serve(server):
    if not find(server.program):
        pytest.skip(f"{server.program} is not installed: on Debian, see .ci/run for its package")
    return server()


@pytest.fixture
def postgresql():
    with serve(PostgreSQL) as server:
        yield server


@pytest.fixture
def redis():
    with serve(Redis) as server:
        yield server


@pytest.fixture(scope="session")
def prepared_data(tmp_path_factory):
    """A data folder that has been set up, to be copied. It has no deals yet."""
    site = Site(tmp_path_factory.mktemp("prepared"))
    site.set_up()
    return site.data


@pytest.fixture
def new_site(tmp_path, prepared_data):
    """Makes the test's site, which is not running yet, and ends its processes afterwards."""
    sites = []

    def make(**settings):
        sites.append(Site(tmp_path, **settings))
        shutil.copytree(prepared_data, sites[-1].data, dirs_exist_ok=True)
        return sites[-1]

    yield make
    for site in sites:
        site.stop()
        if site.log.exists():
            print(site.output())


@pytest.fixture
def site(new_site):
    return new_site()


@pytest.fixture
def site_on_servers(postgresql, redis, new_site):
    site = new_site(DATABASE_URL=postgresql.url, CELERY_BROKER_URL=redis.url)
    site.set_up()
    return site
