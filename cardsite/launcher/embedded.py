"""The front in this very process. One web process needs no master, which would take 30 MB."""

import asyncio
import logging
import os
import signal
from typing import Any

from granian.server.embed import Server

STOP_SECONDS = 3


def serve_here(application: object, **options: Any) -> None:
    logging.getLogger("_granian").addFilter(lambda said: "experimental" not in str(said.msg))
    asyncio.run(_serve(Server(application, **options)))


async def _serve(server: Server) -> None:
    loop = asyncio.get_running_loop()

    def stop(*details: object) -> None:
        loop.call_soon_threadsafe(server.stop)
        # It waits for every connection to end, and no master is there to lose patience.
        loop.call_soon_threadsafe(loop.call_later, STOP_SECONDS, os._exit, 0)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    await server.serve()
