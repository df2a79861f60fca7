"""A page that arrives in pieces."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from pyramid.rules.codes import write_code
from tests.browser.checks import layout_shift
from tests.pyramid.examples import OPEN


@pytest.fixture
def stalling_site(live_server):
    """The site, with a pause before the last part of Pyramid's table."""

    class Stall(BaseHTTPRequestHandler):
        def do_GET(self):
            with urlopen(live_server.url + self.path) as reply:
                start, mark, rest = reply.read().partition(b'<div id="tools"')
            self.send_response(reply.status)
            self.send_header("Content-Type", reply.headers["Content-Type"])
            self.end_headers()
            self.wfile.write(start)
            if mark:
                time.sleep(2)
                self.wfile.write(mark + rest)

    with ThreadingHTTPServer(("127.0.0.1", 0), Stall) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_half_a_table_is_not_painted_and_then_shifted(page, stalling_site):
    page.goto(f"{stalling_site}/pyramid/deal/{write_code(OPEN)}/")
    expect(page.locator("#board")).to_be_visible()
    assert layout_shift(page) == 0
