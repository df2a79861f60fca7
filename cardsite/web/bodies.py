"""A request's body is read whole, within limits of size and time, before Django sees it."""

import time
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import Any

from django.conf import settings

from cardsite.web.waits.shares import UPLOADING, BusyError

Environ = dict[str, Any]

# In the environ: 0 once the body has been read, or else the status that refuses the request.
FAULT = "cardsite.fault"
SLOWEST_BYTES_A_SECOND = 4_000
MOST_IN_MEMORY = 2**16


def most_bytes(environ: Environ) -> int:
    with_files = environ.get("CONTENT_TYPE", "").lower().startswith("multipart/form-data")
    most: int = settings.CARDSITE_MAX_UPLOAD if with_files else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return most


def declared_bytes(environ: Environ) -> int:
    length = environ.get("CONTENT_LENGTH") or ""
    return int(length[:20]) if length.isdecimal() else 0


def has_body(environ: Environ) -> bool:
    return "HTTP_TRANSFER_ENCODING" in environ or declared_bytes(environ) > 0


class Body:
    """Collects a body, chunked or not, and hands it to Django as a file of known length."""

    def __init__(self, environ: Environ) -> None:
        self._environ = environ
        self._file = SpooledTemporaryFile(MOST_IN_MEMORY)  # noqa: SIM115
        self._began = self._heard = time.monotonic()
        self.size = 0

    @property
    def is_too_large(self) -> bool:
        return max(self.size, declared_bytes(self._environ)) > most_bytes(self._environ)

    @property
    def seconds_left(self) -> float:
        """A sender may neither fall silent nor trickle."""
        earned = self._began + self.size / SLOWEST_BYTES_A_SECOND
        patience: int = settings.CARDSITE_BODY_SECONDS
        return min(self._heard, earned) + patience - time.monotonic()

    def add(self, part: bytes) -> None:
        self.size += self._file.write(part)
        self._heard = time.monotonic()

    def hand_over(self, fault: int = 0) -> None:
        if self.is_too_large:
            fault = 413
        elif self.size < declared_bytes(self._environ):
            fault = fault or 400
        if fault:
            self._environ |= {FAULT: fault, "wsgi.input": BytesIO(), "CONTENT_LENGTH": "0"}
        else:
            self._file.seek(0)
            self._environ |= {FAULT: 0, "wsgi.input": self._file, "CONTENT_LENGTH": str(self.size)}


def read_body(environ: Environ) -> None:
    """For a WSGI server, where nothing can interrupt a read. So they get a share of the threads."""
    body, stream, declared = Body(environ), environ["wsgi.input"], declared_bytes(environ)
    if not declared and not environ.get("wsgi.input_terminated"):
        return body.hand_over(411)
    try:
        with UPLOADING:
            while not body.is_too_large:
                wanted = min(declared - body.size, MOST_IN_MEMORY) if declared else MOST_IN_MEMORY
                if not (wanted and (part := stream.read(wanted))):
                    break
                body.add(part)
    except BusyError:
        return body.hand_over(503)
    except OSError:
        return body.hand_over(400)
    return body.hand_over()
