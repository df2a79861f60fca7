import random
from functools import cache
from itertools import islice

from pyramid.coach.review import review_game
from pyramid.rules import positions as rules
from pyramid.rules.levels import Level
from pyramid.solving import REQUEST_BUDGET, find_deals
from pyramid.table.game import Game


def game_of(deal, moves):
    return Game(deal, tuple(moves), rules.replay(deal, moves))


@cache
def reviewed_games():
    """Whole games on pool deals, by players who now and then draw past a pair."""
    rng, games = random.Random(6), []
    for deal in islice(find_deals(Level, rng), 100):
        for haste in (0, 0.1, 0.5):
            position, moves = rules.start(deal.cards), []
            while rules.status(position) == rules.Status.PLAYING:
                legal = rules.legal_moves(position)
                moves.append(legal[-1] if rng.random() < haste else rng.choice(legal[:-1] or legal))
                position = rules.play(position, moves[-1])
            games.append(game_of(deal.cards, moves))
    return [(game, review_game(game, REQUEST_BUDGET)) for game in games]
