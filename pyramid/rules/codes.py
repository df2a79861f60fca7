"""A deal's code spells its 52 cards, so saves and links outlive any database.

Version 1 is the digit 1 and a letter for each card: a to z, then A to Z, in `PACK`'s order.
"""

from collections.abc import Iterable
from string import ascii_letters

from cardsite.cards import PACK, Card
from pyramid.rules.refusals import RefusalError, gettext_noop

VERSION = "1"
_CARD_OF = dict(zip(ascii_letters, PACK, strict=True))
_LETTER_OF = dict(zip(PACK, ascii_letters, strict=True))


class BadCodeError(RefusalError):
    """The text does not spell a deal."""


def write_code(deal: Iterable[Card]) -> str:
    return VERSION + "".join(_LETTER_OF[card] for card in deal)


def parse_code(code: str) -> tuple[Card, ...]:
    version, letters = code[:1], code[1:]
    if version != VERSION:
        raise BadCodeError(gettext_noop("a deal's code starts with %(digit)s"), digit=VERSION)
    if len(letters) != len(PACK):
        message = gettext_noop("a deal's code has %(wanted)d characters, not %(found)d")
        raise BadCodeError(message, wanted=len(PACK) + 1, found=len(code))
    if set(letters) != _CARD_OF.keys():
        message = gettext_noop("a deal's code has each letter from a to z and A to Z once")
        raise BadCodeError(message)
    return tuple(_CARD_OF[letter] for letter in letters)
