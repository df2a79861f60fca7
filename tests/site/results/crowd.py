"""Many players who report on today's Easy deal, each from an address of their own."""

import asyncio
import json
from collections import Counter
from ipaddress import IPv4Address
from urllib.parse import urlencode

from tests.site.connections import Connections, number_in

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
    def __init__(self, site, at_once):
        self.site, self.connections = site, Connections(site.port, at_once)
        self.day, self.line = site.shell(ONE_DEAL).strip().split(" ", 1)
        self.put_off = []

    async def post(self, player, path, fields=()):
        """As a browser does, it tries again when the site is busy."""
        headers = {
            "X-Forwarded-For": IPv4Address("10.0.0.0") + player,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        for _ in range(MOST_TRIES):
            asked = "POST", f"/results/{path}/", headers, urlencode(fields)
            status, head, reply = await self.connections.ask(*asked)
            if status != 503:
                break
            self.put_off.append(player)
            await asyncio.sleep(number_in(head, b"retry-after"))
        assert status in (200, 204), reply
        return reply

    async def ticket(self, player):
        return json.loads(await self.post(player, "ticket"))["ticket"]

    async def report(self, player, ticket):
        outcome, moves = self.outcome(player)
        won = {
            "event": "won",
            "moves": "draw " * (moves - len(self.line.split())) + self.line,
            "clean": str(outcome == "clean").lower(),
        }
        fields = {"event": "begun"} if outcome == "begun" else won
        await self.post(player, f"pyramid/easy/{self.day}/report", fields | {"ticket": ticket})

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
