"""The set-up form: who sits in each seat, and the table's options."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from levelx.match import Match, Seat, new_match
from levelx.one_screen.saving import SEED_BYTES
from levelx.rules.levels import Options
from levelx.rules.positions import SEATS

MAX_NAME_LENGTH = 24
SITTERS = {
    "": _("Nobody"),
    "person": _("Person"),
    "greedy": _("Greedy bot"),
    "steady": _("Steady bot"),
    "expert": _("Expert bot"),
}

# Control characters, and those that would turn the text after a name around.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class NameField(forms.CharField):
    default_error_messages = {"max_length": _("A name can have at most %(limit_value)d letters.")}

    def to_python(self, value: Any) -> str:
        words = UNPRINTABLE.sub(" ", super().to_python(value) or "").split()
        return unicodedata.normalize("NFC", " ".join(words)[: 4 * MAX_NAME_LENGTH])


class SetupForm(forms.Form):
    id = forms.CharField(max_length=40, error_messages={"required": _("The match has no id.")})
    short = forms.BooleanField(required=False)
    jokers = forms.BooleanField(required=False)
    add_next_turn = forms.BooleanField(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for number in range(SEATS[-1]):
            self.fields[f"seat{number}"] = forms.ChoiceField(
                choices=list(SITTERS.items()),
                required=False,
                error_messages={"invalid_choice": _("A seat holds a person, a bot or nobody.")},
            )
            self.fields[f"name{number}"] = NameField(max_length=MAX_NAME_LENGTH, required=False)

    def clean(self) -> None:
        seats = list(self._seats())
        names = [seat.name.casefold() for seat in seats if seat.name]
        if len(seats) not in SEATS:
            raise ValidationError(_("A match needs at least two players."))
        if all(seat.bot for seat in seats):
            raise ValidationError(_("At least one seat needs a person."))
        if len(set(names)) < len(names):
            raise ValidationError(_("Two people have the same name."))

    def match(self) -> Match:
        """Shuffled by the match's id and the secret key, so that a repeated request is harmless."""
        chosen = self.cleaned_data
        digest = salted_hmac("levelx seed", chosen["id"], algorithm="sha256").digest()
        options = Options(chosen["jokers"], chosen["short"], chosen["add_next_turn"])
        return new_match(int.from_bytes(digest[:SEED_BYTES]), tuple(self._seats()), options)

    def _seats(self) -> Iterator[Seat]:
        for number in range(SEATS[-1]):
            sitter = self.cleaned_data.get(f"seat{number}")
            if sitter == "person":
                yield Seat(name=self.cleaned_data.get(f"name{number}", ""))
            elif sitter:
                yield Seat(bot=sitter)
