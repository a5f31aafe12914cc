"""The results of geography, matchings, vertex covers and the Kayles games."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import LimitError
from ._graph import Graph
from ._results import Result
from ._sources import Indices

Item = TypeVar("Item")


class Roles(NamedTuple, Generic[Item]):
    """What lies in every optimum, in some but not all, and in none."""

    always: list[Item]
    sometimes: list[Item]
    never: list[Item]


class GraphResult(Result):
    """A result about `graph`. Jupyter shows it as a picture, if the graph is small."""

    _start: int | None = None

    #: The call's keywords about weights and costs, for `check`. Here `costs` is only a bool.
    _reading: Mapping[str, Any] = {}

    def __init__(self, answer: _core.Answer, graph: Graph) -> None:
        super().__init__(answer)
        self.graph = graph

    def _vertices(self, name: str) -> list[Any] | None:
        places = self._fields.get(name)
        return None if places is None else self.graph._pick(places)

    def _repr_svg_(self) -> str | None:
        return self._picture() if self.graph.n <= _core.most_drawn else None


class Geography(GraphResult):
    """Who wins geography from each start."""

    _shown = ("outcomes",)

    @cached_property
    def nodes(self) -> list[Any]:
        """The starts: every vertex, or the one that was asked for."""
        labels = self.graph._labels
        return list(labels) if self._start is None else [labels[self._start]]

    @property
    def outcomes(self) -> str:
        """For each start, "N" if the first player wins, "P" if the second does, "?" if unknown.

        With weights, "N" says that the value is above 0.
        """
        if (values := self.values) is not None:
            return "".join("N" if value > 0 else "P" for value in values)
        return str(self._fields["outcomes"])

    @cached_property
    def wins(self) -> NDArray[np.bool_]:
        """For each start, whether the first player wins. Raises LimitError if one is unknown."""
        if "?" in self.outcomes:
            raise LimitError("a limit ran out, so some starts are open; `outcomes` has the others")
        wins: NDArray[np.bool_] = np.frombuffer(self.outcomes.encode(), np.uint8) == ord("N")
        return wins

    @cached_property
    def grundy(self) -> Indices | None:
        """With `grundy`, each start's Grundy value. Raises LimitError if one is unknown."""
        if "grundy" not in self._fields:
            return None
        if None in self._fields["grundy"]:
            raise LimitError("a limit ran out, so some values are open; `record()` has the others")
        return np.array(self._fields["grundy"], np.int64)

    @property
    def values(self) -> list[Fraction] | None:
        """With weights, for each start the first player's score less the second's."""
        return None if "outcomes" in self._fields else list(self._known("values"))

    @property
    def matching_weight(self) -> Fraction | None:
        """With weights, that of a heaviest matching."""
        return self._fields.get("matching_weight")

    @cached_property
    def best_moves(self) -> list[Any] | None:
        """With weights and `start`, the vertices to which a move reaches the value."""
        return self._vertices("best_moves")

    @cached_property
    def winning_moves(self) -> list[Any] | None:
        """With `start`, the vertices to which a move wins."""
        return self._vertices("winning_moves")

    @property
    def matching_size(self) -> int | None:
        """Under the vertex rule on an undirected graph, the size of a maximum matching."""
        size: int | None = self._fields.get("matching_size")
        return size


class BlockForm(NamedTuple):
    """The Dulmage-Mendelsohn decomposition: `a[rows][:, columns]` is block upper triangular.

    Down its diagonal come a block of the shape `horizontal`, square blocks of `block_sizes`, and a
    block of the shape `vertical`. `rows` and `columns` count from 0 within their own side.
    """

    rows: Indices
    columns: Indices
    horizontal: tuple[int, int]
    block_sizes: Indices
    vertical: tuple[int, int]


class Matching(GraphResult):
    """A maximum matching. What `structure` and `roles` add is None without them."""

    _shown = ("size",)

    @property
    def size(self) -> int:
        """The number of matched pairs."""
        return int(self._known("size"))

    @property
    def weight(self) -> Fraction | None:
        """With weights, their sum over the matched pairs."""
        weight: Fraction | None = self._asked("weight")
        return weight

    @cached_property
    def pairs(self) -> list[tuple[Any, Any]]:
        """The matched pairs of vertices. For a matrix they are entries, (row, column)."""
        return self.graph._entries(self._known("matching"))

    @cached_property
    def mate(self) -> Indices:
        """For each place in `graph.nodes`, the place of its mate, or -1."""
        mate = np.full(self.graph.n, -1, np.int64)
        pairs = self._known("matching")
        mate[pairs] = pairs[:, ::-1]
        return mate

    @cached_property
    def exposed(self) -> list[Any]:
        """The vertices that this matching leaves unmatched."""
        return self.graph._pick(np.flatnonzero(self.mate < 0))

    @cached_property
    def missable(self) -> list[Any] | None:
        """The vertices that some maximum matching leaves unmatched: Gallai and Edmonds's D."""
        return self._vertices("missable")

    @cached_property
    def barrier(self) -> list[Any] | None:
        """Their other neighbours, which are always matched to missable vertices: the set A."""
        return self._vertices("barrier")

    @cached_property
    def saturated(self) -> list[Any] | None:
        """The rest, which are always matched among themselves: the set C."""
        return self._vertices("saturated")

    @cached_property
    def components(self) -> list[list[Any]] | None:
        """The components of the missable part."""
        return self._sets("components")

    @cached_property
    def blocks(self) -> list[list[Any]] | None:
        """With two sides, the vertices of each square block, in triangular order."""
        return self._sets("blocks")

    @cached_property
    def hall_violator(self) -> list[Any] | None:
        """With two sides, left vertices that outnumber their neighbours, if there are such."""
        return self._vertices("hall_violator")

    @cached_property
    def block_form(self) -> BlockForm | None:
        """With two sides, the permutations that make the matrix block triangular."""
        if "blocks" not in self._fields:
            return None
        sides = self._fields["row_order"], self._fields["column_order"]
        rows, columns = (np.searchsorted(np.sort(side), side) for side in sides)
        sizes = np.array([len(block) // 2 for block in self._fields["blocks"]], np.int64)
        horizontal, _, vertical = (
            (part["rows"], part["columns"]) for part in self._fields["coarse"].values()
        )
        return BlockForm(rows, columns, horizontal, sizes, vertical)

    @cached_property
    def roles(self) -> Roles[tuple[Any, Any]] | None:
        """The edges in every maximum matching, in some, and in none, written as `pairs` are."""
        if "roles" not in self._fields:
            return None
        return Roles(*map(self.graph._entries, self._fields["roles"].values()))

    def _sets(self, name: str) -> list[list[Any]] | None:
        return list(map(self.graph._pick, self._fields[name])) if name in self._fields else None


class Cover(GraphResult):
    """A vertex cover. It is minimum if `size` equals `lower_bound`."""

    _shown = ("size",)

    @property
    def size(self) -> int:
        """The number of vertices in `cover`."""
        return int(self._fields["size"])

    @property
    def lower_bound(self) -> int:
        """No cover is smaller. With costs, sizes are not bounded, and this is 0."""
        return int(self._fields.get("lower_bound", 0))

    @property
    def cost(self) -> Fraction | None:
        """With costs, that of `cover`. It is the least unless `status` is "unknown"."""
        return self._fields.get("cost")

    @cached_property
    def cover(self) -> list[Any]:
        """Vertices that include an end of every edge, even if a limit ran out."""
        return self.graph._pick(self._fields["cover"])

    @cached_property
    def independent_set(self) -> list[Any]:
        """The other vertices."""
        return self.graph._pick(self._fields["independent_set"])

    @property
    def exists(self) -> bool | None:
        """With `at_most`, whether so small a cover exists. Raises LimitError if that is open."""
        exists: bool | None = self._asked("exists")
        if exists is None and "exists" in self._fields:
            raise LimitError("`exists` is unknown, since the time or memory limit ran out")
        return exists

    @property
    def count(self) -> int | None:
        """With `count` or `all`, the number of minimum covers."""
        count: int | None = self._asked("count")
        return count

    @cached_property
    def covers(self) -> list[list[Any]] | None:
        """With `all`, every minimum cover. Raises LimitError if they did not fit the limits."""
        covers = self._asked("covers")
        return None if covers is None else list(map(self.graph._pick, covers))

    @cached_property
    def roles(self) -> Roles[Any] | None:
        """With `roles`, `count` or `all`, the vertices in every, some and no minimum cover."""
        roles = self._asked("roles")
        return None if roles is None else Roles(*map(self.graph._pick, roles.values()))


class Kayles(GraphResult):
    """Who wins a Kayles game. The outcome is found first, then the value, then the moves."""

    _shown = ("outcome", "grundy")

    @property
    def outcome(self) -> str:
        """It is "N" if the first player wins, "P" if the second does, or "unknown"."""
        return str(self._so_far["outcome"])

    @property
    def grundy(self) -> int | None:
        """The Grundy value, unless a limit ran out."""
        return self._so_far.get("grundy")

    @cached_property
    def winning_moves(self) -> list[Any] | None:
        """The vertices, or the edges, that win as a first move, if they were found."""
        if (moves := self._so_far.get("winning_moves")) is None:
            return None
        return self.graph._entries(moves) if moves.ndim == 2 else self.graph._pick(moves)

    @property
    def _so_far(self) -> dict[str, Any]:
        found: dict[str, Any] = self._fields.get("so_far", self._fields)
        return found
