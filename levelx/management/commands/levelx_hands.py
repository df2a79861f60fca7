from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cardsite.management.files import read_input
from levelx.management.typed_hands import BadHandsError, TypedHand, read_hands
from levelx.rules.finder import progress


class Command(BaseCommand):
    help = "Say whether each hand makes its Level X level, and with which groups."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="lines of level<TAB>cards, or - for standard input")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            hands = read_hands(read_input(options["file"]))
        except BadHandsError as error:
            raise CommandError(error) from None
        for hand in hands:
            self.stdout.write(_answer(hand))


def _answer(hand: TypedHand) -> str:
    groups, missing = progress(hand.level, hand.cards)
    if missing:
        return "no"
    return "yes\t" + " / ".join(" ".join(str(slot.card) for slot in group) for group in groups)
