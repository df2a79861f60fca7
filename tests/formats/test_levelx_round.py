import json
from pathlib import Path

from cardsite.cards import write_cards
from levelx.rules.levels import Options
from levelx.rules.moves import parse_moves
from levelx.rules.positions import Round
from levelx.rules.rounds import replay


def test_a_saved_round_with_a_remade_pack_still_replays_to_the_same_cards():
    saved = json.loads(Path(__file__).with_name("levelx-round-v1.json").read_text())
    options, levels = Options(**saved["options"]), tuple(saved["levels"])
    start = Round(int(saved["seed"]), saved["number"], options, levels, saved["dealer"])
    end = replay(start, parse_moves(saved["moves"]))
    assert any(event.reshuffled for event in end.history)
    assert list(end.ending) == saved["ending"]
    assert list(map(write_cards, end.hands)) == saved["hands"]
    assert write_cards(end.pack) == saved["pack"]
