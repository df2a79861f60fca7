"""Many players who report on today's Easy deal, each from an address of their own."""

import time
from collections import Counter
from http.client import HTTPConnection
from ipaddress import IPv4Address
from urllib.parse import urlencode

from tests.site.running import Reply

# The site must then be told that it is behind a proxy, which names each sender.
BEHIND_PROXY = {"CARDSITE_PROXIES": 1}
ONE_DEAL = """
from django.utils import timezone
from tests.pyramid.factories import put_on_day
deal = put_on_day(timezone.localdate())
print(timezone.localdate(), deal.line)
"""
MOST_TRIES = 20


class Crowd:
    def __init__(self, site):
        self.site = site
        self.day, self.line = site.shell(ONE_DEAL).strip().split(" ", 1)
        self.put_off, self.idle = [], []

    def send(self, path, headers, body):
        """Connections are kept open, as a proxy keeps them."""
        try:
            connection = self.idle.pop()
        except IndexError:
            connection = HTTPConnection("127.0.0.1", self.site.port, timeout=60)
        connection.request("POST", path, body, headers)
        reply = connection.getresponse()
        whole = Reply(reply.status, reply.headers, reply.read())
        self.idle.append(connection)
        return whole

    def post(self, player, path, fields=()):
        """As a browser does, it tries again when the site is busy."""
        headers = {
            "X-Forwarded-For": str(IPv4Address("10.0.0.0") + player),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        for _ in range(MOST_TRIES):
            reply = self.send(f"/results/{path}/", headers, urlencode(fields))
            if reply.status != 503:
                break
            self.put_off.append(player)
            time.sleep(int(reply.headers["Retry-After"]))
        assert reply.status in (200, 204), reply.text
        return reply

    def ticket(self, player):
        return self.post(player, "ticket").json()["ticket"]

    def report(self, player, ticket):
        outcome, moves = self.outcome(player)
        won = {
            "event": "won",
            "moves": "draw " * (moves - len(self.line.split())) + self.line,
            "clean": str(outcome == "clean").lower(),
        }
        fields = {"event": "begun"} if outcome == "begun" else won
        self.post(player, f"pyramid/easy/{self.day}/report", fields | {"ticket": ticket})

    def outcome(self, player):
        """Half are beginnings, all on one counter. The wins are of many lengths."""
        if player % 2:
            return "begun", 0
        return "helped" if player % 3 else "clean", len(self.line.split()) + player // 2 % 20

    def expected(self, players):
        return Counter(map(self.outcome, players))

    def counted(self):
        rows = self.site.query("SELECT outcome, moves, count FROM results_counter")
        return Counter({(outcome, moves): count for outcome, moves, count in rows})
