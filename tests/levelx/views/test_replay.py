import re

import pytest

from cardsite.cards.names import card_name
from levelx.one_screen.saving import seal_match
from levelx.rules.moves import Add, Take
from tests.levelx.sittings import about_to, first_where
from tests.levelx.views.asking import attribute

FINISHED = first_where(lambda match: match.position.ending)


def replay(client, match, step):
    return client.post("/levelx/replay/", {"seal": seal_match(match), "step": step})


def test_every_step_shows_every_hand(client):
    for step, position in enumerate(FINISHED.positions):
        fans = re.findall(r'class="fan open">(.*?)</p>', replay(client, FINISHED, step).text)
        hands = [sorted(re.findall(r'data-face="(\w+)"', fan)) for fan in fans]
        assert hands == [sorted(map(str, hand)) for hand in position.hands]


def test_it_names_the_card_that_a_bot_took_from_the_pack(client):
    step = 1 + [event[:2] for event in FINISHED.position.history].index((1, Take()))
    card = card_name(FINISHED.positions[step - 1].pack[-1])
    words = attribute(replay(client, FINISHED, step).text, "words")
    assert words == f"Ibis took the {card} from the pack."


def test_a_round_in_play_stays_closed(client):
    reply = replay(client, about_to(Add), 0)
    assert (reply.status_code, reply.text) == (400, "Only a finished round can be replayed.")


@pytest.mark.parametrize("step", ["-1", "", "1.5", "²", "9" * 30, len(FINISHED.positions)])
def test_a_step_outside_the_round_is_refused(client, step):
    assert replay(client, FINISHED, step).status_code == 400
