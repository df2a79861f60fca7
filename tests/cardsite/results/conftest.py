import pytest

from cardsite.results.views import report_rate, ticket_rate


@pytest.fixture(autouse=True)
def full_buckets():
    """Other tests come from the same address."""
    ticket_rate.reset()
    report_rate.reset()
