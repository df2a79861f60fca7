"""Cards as people type and save them: any letter case, 10 or T, suit letters or symbols."""

import codecs
import re
import unicodedata

from cardsite.cards import JOKER, RANKS, Card, UnknownCardError

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_LINE_END = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"[\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad]"  # byte order, zero-width and direction marks
    r"|[\ufe0e\ufe0f]"  # what phones put after a suit symbol
    r"|\x1a|\x1b\[[0-9;]*m"  # DOS's end of file, and a terminal's colours
)

_SYMBOLS = "♣♧♦♢♥♡❤♠♤"
_SUIT_OF = dict(zip("cdhs" + _SYMBOLS, "cdhs" + "ccddhhhss", strict=True))
_RANK_OF = {letter: rank for rank, letter in enumerate(RANKS.lower(), 1)} | {"10": 10}
_RANK, _SUIT = "(?:10|[2-9atjqk])", f"[cdhs{_SYMBOLS}]"

_SPELLINGS = {
    spelling: Card(_RANK_OF[rank], _SUIT_OF[suit])
    for rank in _RANK_OF
    for suit in _SUIT_OF
    for spelling in ([rank + suit, suit + rank] if suit in _SYMBOLS else [rank + suit])
} | dict.fromkeys(("x", "joker", "🃏"), JOKER)

_WORD = re.compile(r"""[^\s,;|/()\[\]"'`‘’“”„]+""")
_SPACED_SUIT = re.compile(rf"\b({_RANK}) ([{_SYMBOLS}])(?!\w)", re.IGNORECASE)
_ONE_CARD = re.compile(_RANK + _SUIT, re.IGNORECASE)
_RUN_OF_CARDS = re.compile(rf"(?:{_RANK}{_SUIT}[-.]?)++", re.IGNORECASE)


def decode(data: str | bytes) -> str:
    """The text of a file in any usual encoding, with plain newlines and nothing invisible."""
    text = data if isinstance(data, str) else _text_of(data)
    return _LINE_END.sub("\n", _INVISIBLE.sub("", text))


def _text_of(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    # UTF-16 without a mark shows itself by the zero byte beside each ASCII letter.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) * 8 > len(data[:4096]):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def split_words(text: str) -> list[str]:
    """What stands between separators. Cards typed without any come apart too."""
    text = _SPACED_SUIT.sub(r"\1\2", unicodedata.normalize("NFKC", text))
    words = []
    for word in _WORD.findall(text):
        if _RUN_OF_CARDS.fullmatch(word):
            words += _ONE_CARD.findall(word)
        elif word.strip("-–—_=*.•"):
            words.append(word)
    return words


def card_of(word: str) -> Card | None:
    """The card that one word spells, the joker included, if it spells one."""
    return _SPELLINGS.get(word.lower())


def read_cards(text: str) -> tuple[Card, ...]:
    """Every word must be a card, or `UnknownCardError` names the first that is not."""
    cards = []
    for number, word in enumerate(split_words(text), 1):
        if (card := card_of(word)) is None:
            raise UnknownCardError(f"card {number}, {word[:20]!r}, is not a card")
        cards.append(card)
    return tuple(cards)
