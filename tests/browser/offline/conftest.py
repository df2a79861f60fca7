import pytest

from tests.browser.offline.device import Device
from tests.browser.offline.network import Network
from tests.pyramid.factories import stock_pools


@pytest.fixture
def network(live_server, transactional_db):
    stock_pools(slots=33, reserve=0)
    with Network(live_server.url) as network:
        yield network


@pytest.fixture
def device(browser, network, tmp_path):
    device = Device(browser, tmp_path, network.url)
    yield device
    device.context.close()
    assert device.faults == []
