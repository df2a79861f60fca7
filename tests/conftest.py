from pathlib import Path

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

HERE = Path(__file__).parent
SHARED_DATA = HERE.parents[1] / "shared" / "data"
NOT_QUICK = [HERE / "browser", HERE / "site", HERE / "formats/test_database.py"]
# These go through hundreds of games or requests each, and so take most of the time that is left.
SWEEPS = (
    "tests/cardsite/test_public_routes.py::test_bad_values",
    "tests/cardsite/test_public_routes.py::test_robots",
    "tests/levelx/bots/test_matches.py",
    "tests/levelx/commands/test_levelx_arena.py",
    "tests/levelx/rules/test_finder.py::test_missing_agrees_with_brute_force",
    "tests/pyramid/admin/test_access.py",
    "tests/pyramid/coach/",
    "tests/pyramid/pools/test_years.py",
    "tests/pyramid/test_browser_rules.py",
    "tests/pyramid/test_reading_lists.py",
    "tests/solver/",
)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no browsers, servers or long sweeps")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path in NOT_QUICK) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(is_sweep, items)))
        items[:] = [item for item in items if not is_sweep(item)]


def is_sweep(item):
    return item.nodeid.startswith(SWEEPS) or is_hypothesis_test(getattr(item, "obj", None))


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the public deals are not at ../shared/data")
    return SHARED_DATA
