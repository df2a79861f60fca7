"""Deals given by a code or a link. Each is an item of its own, whole or damaged."""

import re
from urllib.parse import unquote_plus

from cardsite.cards import write_cards
from cardsite.cards.spelling import split_words
from pyramid.reading.faults import Cause, Fault, quotable
from pyramid.reading.lines import Line, is_prose
from pyramid.rules.codes import BadCodeError, parse_code
from pyramid.rules.levels import Level

_REST = r"""(?:(?!https?://)[^\s,;|"'<>()\[\]])*"""
_LINK_OR_CODE = re.compile(
    rf"(?P<link>(?:https?://|www\.|(?<![\w.:/-])[\w.:/-]*/pyramid/){_REST})"
    r"|(?<!\w)(?:1[A-Za-z]{8}|(?:\d{0,2}[A-Za-z]{6,}+){1,2}(?<=\w{30}))[^\s,;|/\"'<>()\[\]]*"
)
_LINK_TEXT = re.compile(r"\[[^\[\]]*\](?=\(https?://)")
_CODE_IN_LINK = re.compile(r"/deal/([^/?#]+)|\b(1[A-Za-z]{52})\b")
_TYPED_IN_LINK = re.compile(r"[?&]deal=([^&#]+)")
_DAILY = re.compile(rf"/pyramid/(?:{'|'.join(Level)})\b")


def take_links(number: int, text: str) -> tuple[list[Line | Fault | str], str]:
    """A line's links and codes, and the rest of it. A string is the text in a solve page's link."""
    if text.lstrip().startswith("# "):
        return [], text
    text = _LINK_TEXT.sub("", text)
    found = list(_LINK_OR_CODE.finditer(text))
    if not found:
        return [], text
    rest = _LINK_OR_CODE.sub(" ", text)
    items = [
        _from_link(number, match[0]) if match["link"] else from_code(number, match[0])
        for match in found
        # Beside other words, a link that is not to Pyramid only names a source.
        if not (
            match["link"] and split_words(rest) and not re.search(r"/pyr|1[A-Za-z]{8}", match[0])
        )
    ]
    return items, "" if items and is_prose(split_words(rest.replace(":", " "))) else rest


def from_code(number: int, code: str) -> Line | Fault:
    try:
        cards = parse_code(code.rstrip(".:!?*_`"))
    except BadCodeError:
        return Fault(Cause.BAD_CODE, number, quotable(code))
    return Line(number, write_cards(cards).split(), is_record=True)


def _from_link(number: int, link: str) -> Line | Fault | str:
    if typed := _TYPED_IN_LINK.search(link):
        return unquote_plus(typed[1])
    if code := _CODE_IN_LINK.search(link):
        return from_code(number, code[1] or code[2])
    if _DAILY.search(link):
        return Fault(Cause.DAILY_LINK, number)
    return Fault(Cause.BAD_LINK, number, quotable(link))
