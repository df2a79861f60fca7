"""The fields that a version 1 record may have or lack. tests/js/progress opens the sample too."""

import json
from pathlib import Path

from cardsite.cards import write_cards
from levelx.one_screen.saving import open_match
from tests.cardsite.accounts.players import Player, games_of
from tests.formats.test_levelx_match import SAMPLE_KEY

RECORDS = json.loads((Path(__file__).parent / "progress-file-v1-optional.json").read_text())[
    "games"
]


def test_an_account_keeps_them(db):
    assert Player("ada").sync(*RECORDS)["refused"] == {}
    assert games_of("ada") == RECORDS


def test_the_seal_of_a_second_try_opens(settings):
    settings.SECRET_KEY_FALLBACKS = [SAMPLE_KEY]
    match = open_match(RECORDS[1]["seal"])
    assert (match.second_try, match.day, match.changes) == (True, None, 1)
    assert write_cards(match.position.hand) == "8d Qs 3d 9d 5s 6s 7c Ks 7s Ah 9c"
