"""Nim, k in a row, the directed tori, and any impartial game that a function describes."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from . import _core
from ._errors import whole
from ._limits import Limits, Listener
from ._results import Result
from ._solving import solve_without_input

Position = TypeVar("Position", bound=Hashable)


class Nim(Result):
    """Who wins a position of Nim."""

    _shown = ("outcome", "grundy")

    @property
    def outcome(self) -> str:
        """It is "N" if the player to move wins, "P" if the other does, or "unknown"."""
        return str(self._fields["outcome"])

    @property
    def grundy(self) -> int | None:
        """The Grundy value. There is none under misère play, or where merging makes it too dear."""
        return self._fields.get("grundy")

    @property
    def winning_moves(self) -> list[tuple[int, ...]]:
        """The positions to which a move wins."""
        return list(dict.fromkeys(map(tuple, self._known("winning_moves"))))


class NimTable(Result):
    """The losing positions of Nim up to some size."""

    _shown = ("losing_positions",)

    @property
    def losing_positions(self) -> list[tuple[int, ...]]:
        """Each in ascending order, as is the list. It is only a part if `status` is "unknown"."""
        return list(map(tuple, self._fields["losing_positions"]))


def nim_table(
    piles: int,
    largest: int,
    *,
    merge: bool = False,
    misere: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
) -> NimTable:
    """The losing positions with so many `piles`, each of 1 to `largest` counters."""
    return solve_without_input(NimTable, "nim", locals() | {"table": whole("largest", largest)})


class Mnk(Result):
    """Who wins k in a row."""

    _shown = ("outcome",)

    @property
    def outcome(self) -> str:
        """It is "first", "second", "draw" or "unknown"."""
        return str(self._fields["outcome"])


class Torus(Result):
    """Who wins geography on the directed tori of one width."""

    _shown = ("outcomes", "period")

    @property
    def outcomes(self) -> str:
        """For n = 1, 2, 3 and so on, "N" if the first player wins and "P" if the second does."""
        return str(self._fields["outcomes"])

    @property
    def period(self) -> int:
        """The last so many of the outcomes repeat for ever."""
        return int(self._known("period"))


@dataclass(frozen=True)
class GameValue(Generic[Position]):
    """The value of a position.

    `outcome` is "N" if the player to move wins, "P" if the other does, or "unknown" if a limit ran
    out. `grundy` is None then, and under misère play. `winning_moves` are the positions to which a
    move wins.
    """

    outcome: str
    grundy: int | None
    winning_moves: list[Position]


def solve_game(
    start: Position,
    moves: Callable[[Position], Iterable[Position]],
    *,
    misere: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
) -> GameValue[Position]:
    """Solves the game in which either player may go from a position to any of `moves(position)`.

    Whoever cannot move loses, or with `misere` wins. Positions are hashable, and `moves` is asked
    at most once about each. A game may be of any length, but must end: InputError is raised if the
    search meets moves that lead back to an earlier position.
    """
    positions = [start]
    numbers = {start: 0}

    def expand(number: int) -> list[int]:
        reached = dict.fromkeys(moves(positions[number]))
        for position in reached:
            if numbers.setdefault(position, len(positions)) == len(positions):
                positions.append(position)
        return list(map(numbers.__getitem__, reached))

    with Limits(time_limit, memory_limit, progress) as limits:
        outcome, grundy, winning = _core.solve_game(expand, misere, limits)
    return GameValue(outcome, grundy, [positions[number] for number in winning])
