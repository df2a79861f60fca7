from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

HERE = Path(__file__).parent
SHARED_DATA = HERE.parents[1] / "shared" / "data"
NOT_QUICK = [HERE / "browser", HERE / "site", HERE / "formats/test_database.py"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers and servers")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path in NOT_QUICK) or None


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the public deals are not at ../shared/data")
    return SHARED_DATA
