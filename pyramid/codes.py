"""A deal's code spells its 52 cards, so saves and links outlive any database.

Version 1 is the digit 1 and a letter for each card: a to z, then A to Z, in `PACK`'s order.
"""

from collections.abc import Iterable
from string import ascii_letters

from cardsite.cards import PACK, Card

VERSION = "1"
_CARD_OF = dict(zip(ascii_letters, PACK, strict=True))
_LETTER_OF = dict(zip(PACK, ascii_letters, strict=True))


class BadCodeError(ValueError):
    """The text does not spell a deal."""


def write_code(deal: Iterable[Card]) -> str:
    return VERSION + "".join(_LETTER_OF[card] for card in deal)


def parse_code(code: str) -> tuple[Card, ...]:
    version, letters = code[:1], code[1:]
    if version != VERSION:
        raise BadCodeError(f"a deal's code starts with {VERSION}")
    if len(letters) != len(PACK):
        raise BadCodeError(f"a deal's code has {len(PACK) + 1} characters, not {len(code)}")
    if set(letters) != _CARD_OF.keys():
        raise BadCodeError("a deal's code has each letter from a to z and A to Z once")
    return tuple(_CARD_OF[letter] for letter in letters)
