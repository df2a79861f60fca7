"""`rediss://`, with a real Redis whose certificate is self-signed and for `localhost`."""

import re

import pytest

from tests.site.conftest import serve
from tests.site.running import wait_until
from tests.site.servers import RedisOverTLS

CONNECT = """
from cardsite.celery import app
try:
    app.connection_for_write().ensure_connection(max_retries=0)
except Exception as error:
    print(error)
"""


@pytest.fixture(scope="module")
def redis():
    with serve(RedisOverTLS) as server:
        yield server


@pytest.mark.parametrize(
    ("url", "fault"),
    [
        ("rediss://localhost:{port}/0", "self.signed certificate"),
        ("rediss://localhost:{port}/0?ssl_check_hostname=true", "self.signed certificate"),
        ("rediss://127.0.0.1:{port}/0?ssl_ca_certs={trusted}", "IP address mismatch"),
    ],
)
def test_a_certificate_that_is_unknown_or_for_another_host_is_refused(new_site, redis, url, fault):
    site = new_site(CELERY_BROKER_URL=url.format(port=redis.port, trusted=redis.certificate))
    assert re.search(f"CERTIFICATE_VERIFY_FAILED.*{fault}", site.shell(CONNECT))


def test_a_worker_takes_jobs_from_a_redis_that_it_trusts(new_site, redis):
    url = f"rediss://localhost:{redis.port}/0?ssl_ca_certs={redis.certificate}"
    site = new_site(CELERY_BROKER_URL=url)
    site.spawn("worker")
    wait_until(lambda: site.query("SELECT 1 FROM pyramid_deal"), "a batch of the first fill")
    assert "insecure" not in site.output()


def test_a_typo_does_not_turn_the_check_off(new_site):
    site = new_site(CELERY_BROKER_URL="rediss://localhost:1/0?ssl_cert_reqs=requried")
    assert "ssl_cert_reqs must be required or none" in site.refusal("worker")
