"""Errors that the rules raise without Django, and that a view can still translate."""


def gettext_noop(message: str) -> str:
    """Marks a message for `makemessages`, which knows this name."""
    return message


class RefusalError(ValueError):
    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message % values)
        self.message = message
        self.values = values
