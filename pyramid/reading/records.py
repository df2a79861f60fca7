"""Deals in JSON. A record is turned into the text that a person would type."""

import json
import re
from typing import Any

from pyramid.reading.labels import heading_label, may_change_order

# What may come before a record: a list's brackets, or the start of an object that holds the list.
RECORD_START = re.compile(r'[\s\[\],}]*+(?:\{[^{}\[\]]{0,500}"(?:deals|games)"\s*:\s*\[\s*)?(?=\{)')

_WHOLE_DEAL = ("cards", "deal", "rows", "code", "link", "url")
_ABOUT_ORDER = ("order", "game", "layout", "direction", "note", "notes", "comment")
_DECODER = json.JSONDecoder()


def read_record(text: str) -> tuple[str, int]:
    """The deal in the record that the text starts with, and the record's length; 0 if damaged."""
    try:
        record, length = _DECODER.raw_decode(text)
        return _deal_in(record), length
    except (ValueError, RecursionError):
        return "", 0


def _deal_in(record: dict[str, Any]) -> str:
    fields = {key.lower(): value for key, value in record.items()}
    notes = [f"{key} {fields[key]}" for key in _ABOUT_ORDER if isinstance(fields.get(key), str)]
    notes += [key.replace("_", " ") for key, value in fields.items() if value and " " not in key]
    texts = {key: text for key, value in fields.items() if (text := _text_of(value))}
    parts = [f"{key}:\n{texts[key]}" for key in texts if heading_label(key) and " " in texts[key]]
    parts += [f"{key}: {texts[key]}" for key in texts if heading_label(key) and len(texts[key]) < 4]
    whole = next((texts[key] for key in _WHOLE_DEAL if key in texts), "")
    if len(whole.split()) >= 52 or len(parts) > 1:
        parts, whole = ([], whole) if len(whole.split()) >= 52 else (parts, "")
    doubts = [f"# {note}" for note in notes if may_change_order(note) and not heading_label(note)]
    return "\n".join([*doubts, whole, *parts]) if whole or parts else ""


def _text_of(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        texts = [_text_of(item) or "?" for item in value]
        is_nested = any(isinstance(item, list) for item in value)
        is_cards = all(len(text) < 4 or " of " in text for text in texts)
        return (" " if is_cards and not is_nested else "\n").join(texts)
    if not isinstance(value, dict):
        return ""
    if "suit" in value:
        return f"{value.get('rank', value.get('value'))} of {value['suit']}"
    return _deal_in(value)
