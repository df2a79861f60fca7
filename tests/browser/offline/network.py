"""The network between a browser and the site. A browser's own switches miss its service worker."""

import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import brotli

SIGN_IN_PAGE = b"<!doctype html><title>Wi-Fi</title><h1>Sign in to the train's Wi-Fi</h1>"


class Network(ThreadingHTTPServer):
    """Its `state` is "up", "down", "hanging" or "bad gateway".

    `instead` may answer a path with a type and a body. `folder` renames every static file, as
    the hashes of a new release do.
    """

    def __init__(self, site_url):
        super().__init__(("127.0.0.1", 0), Relay)
        self.site = urlsplit(site_url).netloc
        self.url = f"http://localhost:{self.server_port}"
        self.state, self.folder, self.instead = "up", "", lambda path: None
        self.asked, self.ended = [], threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.05]).start()

    def __exit__(self, *error):
        self.ended.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Browsers hang up."""


class Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        network = self.server
        network.asked.append(self.path)
        if network.state == "hanging":
            network.ended.wait()
        elif network.state == "bad gateway":
            self.answer(502, [("Content-Type", "text/html")], b"Bad gateway")
        elif other := network.instead(self.path):
            self.answer(200, [("Content-Type", other[0])], other[1])
        elif network.state == "up":
            self.pass_on(f"/static/{network.folder}")

    do_HEAD = do_POST = do_GET  # noqa: N815

    def pass_on(self, renamed):
        site = HTTPConnection(self.server.site)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked = {k: v for k, v in self.headers.items() if not k.startswith(("Accept-Enc", "If-"))}
        site.request(self.command, self.path.replace(renamed, "/static/"), sent, asked)
        reply = site.getresponse()
        body, headers = reply.read(), reply.headers.items()
        site.close()
        if self.path.startswith("/static/"):
            # Whatever opens with no connection must then come from the worker.
            headers.append(("Cache-Control", "no-cache"))
        elif self.path != "/worker.js":
            body = body.replace(b'"/static/', f'"{renamed}'.encode())
        # The worker's budget counts on compression, which the site could not do before renaming.
        packed = brotli.compress(body, quality=4)
        self.answer(reply.status, [*headers, ("Content-Encoding", "br")], packed)

    def answer(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() != "content-length":
                self.send_header(name, value)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
