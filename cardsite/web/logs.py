import logging


class NoNeedlessTraceback(logging.Filter):
    """A wrong Host or an oversized form is the sender's doing, and one line says it all."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith("django.security."):
            record.exc_info = None
        return True
