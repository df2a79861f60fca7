import pytest

from cardsite.results.views import report_rate, ticket_rate


@pytest.fixture(autouse=True)
def _full_buckets():
    yield
    ticket_rate.reset()
    report_rate.reset()
