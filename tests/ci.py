"""CI's pytest plugin: a skip is a failure, and `-m database` picks the tests that use one."""

import pytest

# The public deals are not ours to ship, so a checkout may lack them.
EXCUSED = "../shared/data"


def pytest_configure(config):
    config.addinivalue_line("markers", "database: uses the test database, and no browser")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses_database = item.get_closest_marker("django_db") or (
            "django_db_setup" in item.fixturenames
        )
        if uses_database and not item.nodeid.startswith("tests/browser/"):
            item.add_marker("database")


def refuse_skip(report):
    if report.skipped and EXCUSED not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return refuse_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return refuse_skip((yield))
