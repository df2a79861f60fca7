"""A table, its seats and its rounds. All are immutable, and times are seconds since 1970."""

from functools import lru_cache
from hashlib import sha256
from itertools import accumulate
from typing import Any, NamedTuple

from levelx.match import Match, Seat
from levelx.rules.levels import Options
from levelx.rules.moves import parse_moves
from levelx.rules.positions import Position, Round, deal
from levelx.rules.rounds import play


class RefusedError(Exception):
    """Says why, in words for the player."""


class NotAllowedError(RefusedError):
    """It is another seat's business, or the host's."""


def digest_of(secret: str) -> str:
    """A secret is 128 random bits, so a fast hash is enough."""
    return sha256(secret.encode()).hexdigest()


class TableSeat(NamedTuple):
    name: str = ""
    bot: str = ""  # A bot's strength. Empty for a person.
    digest: str = ""  # Of the holder's secret. Empty for a bot, and for a person who has left.
    claim: str = ""  # The digest of someone who asks to be handed this seat.
    is_here: bool = False
    since: float = 0  # When `is_here` last changed.
    has_stand_in: bool = False
    read: int = 0  # The last round whose summary they have put away, counted as `Table.dealt`.
    request: str = ""  # The id of their last request, by which its repetition is known.
    news: str = ""  # Their last reaction, or "handed".
    news_version: int = 0

    @property
    def badge(self) -> str:
        """What the holder's pages show to be counted as present. It can do nothing else."""
        return digest_of(f"badge {self.digest}")[:16] if self.digest else ""

    @property
    def is_playing(self) -> bool:
        return self.is_here and not self.has_stand_in


class Choices(NamedTuple):
    options: Options = Options(short=True)
    hints: bool = False
    clock: int = 0  # Seconds for a turn, or 0 for no limit.


class PlayedRound(NamedTuple):
    start: Round
    moves: str = ""
    hints: int = 0  # In the match so far.
    undos: int = 0


class Result(NamedTuple):
    winner: int
    rounds: int
    ended: float


class Table(NamedTuple):
    id: str
    seats: tuple[TableSeat, ...]
    version: int = 1  # Grows with every change, presence and reactions included.
    moved: int = 1  # The version of the last change that a move must have seen.
    owner: int = 0  # The seat that is host whenever it is present.
    host: int = 0
    choices: Choices = Choices()
    rounds: tuple[PlayedRound, ...] = ()  # Of this match, after the last of the one before.
    dealt: int = 0  # How many rounds the table has dealt, in all its matches.
    turn_began: float = 0
    hinted: int = 0  # `moved` when a hint was last asked for. It shows until the next move.
    results: tuple[Result, ...] = ()

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.digest]

    @property
    def position(self) -> Position:
        return _positions(self.rounds[-1])[-1]

    @property
    def turn(self) -> int | None:
        """Whose it is, while a round is in play."""
        return self.position.seat if self.rounds and not self.position.ending else None

    @property
    def finished(self) -> int:
        """How many rounds have ended, counted as `dealt`."""
        return self.dealt - (self.turn is not None)

    def match(self, number: int | None = None) -> Match:
        """As it stands, or as it stood at the end of an earlier round, counted as `dealt`."""
        played = self.rounds[-1 if number is None else number - self.dealt - 1]
        seats = tuple(Seat(seat.name, seat.bot) for seat in self.seats)
        return Match(seats, _positions(played), None, self.moved, played.hints, played.undos)

    def seat_of(self, digest: str) -> int | None:
        return next((seat for seat in self.people if self.seats[seat].digest == digest), None)

    def is_reading(self, seat: int) -> bool:
        """Whether a person is still at a summary. The others may be in the next round."""
        return self.seats[seat].read < self.finished

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seats = list(self.seats)
        seats[number] = seats[number]._replace(**changes)
        return self._replace(seats=tuple(seats))

    def moved_on(self) -> "Table":
        """From now on, a move that was meant for the table as it was is refused."""
        return self._replace(moved=self.version + 1)


@lru_cache(maxsize=64)
def _positions(played: PlayedRound) -> tuple[Position, ...]:
    """Cached for the moment in which every seat fetches its board."""
    return tuple(accumulate(parse_moves(played.moves), play, initial=deal(played.start)))
