"""An HTTP client that takes little of the cores which it shares with the server."""

import asyncio


class Connections:
    """Kept open, as a proxy keeps them. At most `most` requests are under way at once."""

    def __init__(self, port, most):
        self.port = port
        self.idle, self.room = [], asyncio.Semaphore(most)

    async def ask(self, method, path, headers, body=""):
        """The reply's status, its head in lower case, and its body."""
        headers = headers | {"Host": "localhost", "Content-Length": len(body)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        async with self.room:
            while self.idle and self.idle[-1][0].at_eof():
                self.idle.pop()[1].close()
            opened = self.idle.pop() if self.idle else None
            reader, writer = opened or await asyncio.open_connection("127.0.0.1", self.port)
            writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode())
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            reply = await reader.readexactly(number_in(head, b"content-length"))
            self.idle.append((reader, writer))
            return int(head[9:12]), head, reply

    def close(self):
        for _reader, writer in self.idle:
            writer.close()


def number_in(head, name):
    return int(head.partition(name + b": ")[2].partition(b"\r")[0] or 0)
