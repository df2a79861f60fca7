from argparse import ArgumentTypeError
from datetime import date


def iso_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise ArgumentTypeError(f"{text[:40]!r} is not a date written as YYYY-MM-DD") from None
