import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from levelx.management.typed_hands import BadHandsError, TypedHand, read_hands
from levelx.rules.finder import progress

MAX_FILE_BYTES = 64 * 1024 * 1024


class Command(BaseCommand):
    help = "Say whether each hand makes its Level X level, and with which groups."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="lines of level<TAB>cards, or - for standard input")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            hands = read_hands(_contents(options["file"]))
        except BadHandsError as error:
            raise CommandError(error) from None
        for hand in hands:
            self.stdout.write(_answer(hand))


def _contents(name: str) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise CommandError(f"The file is larger than {MAX_FILE_BYTES >> 20} MB.")
    return data


def _answer(hand: TypedHand) -> str:
    groups, missing = progress(hand.level, hand.cards)
    if missing:
        return "no"
    return "yes\t" + " / ".join(" ".join(str(slot.card) for slot in group) for group in groups)
