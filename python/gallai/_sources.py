"""From what callers hold to numbered vertices and edges.

SciPy, networkx and igraph are not imported: whoever holds one of their objects has done that.
"""

import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import InputError, choice
from ._numbers import Values, exact

Indices: TypeAlias = NDArray[np.int64]


@dataclass(frozen=True)
class Parts:
    """A graph whose edges are pairs of places in `labels`."""

    labels: Sequence[Hashable] | Indices
    edges: Indices
    directed: bool = False
    multigraph: bool = False
    left: int | None = None
    positions: list[tuple[float, float]] = field(default_factory=list)
    weights: Values | None = None
    costs: Sequence[Any] | None = None

    def instance(self) -> _core.Instance:
        instance = _core.from_ends(
            len(self.labels),
            self.edges.reshape(-1),
            self._names(),
            self.left,
            self.directed,
            self.multigraph,
            self.positions,
            None if self.weights is None else exact(self.weights, self._weight_at),
        )
        return instance if self.costs is None else with_costs(instance, self.costs, self.labels)

    def _weight_at(self, edge: int) -> str:
        labels = self.labels.tolist() if isinstance(self.labels, np.ndarray) else self.labels
        u, v = (labels[end] for end in self.edges[edge])
        return f"the weight of the edge between {u!r} and {v!r}"

    def _names(self) -> list[bytes] | Indices | None:
        """What messages, records and files call the vertices. No two are alike."""
        if self.left is None and isinstance(self.labels, np.ndarray):
            return self.labels
        if self.left is None and _counts_from_zero(self.labels):
            return None
        for texts in (map(str, self.labels), map(repr, self.labels)):
            names = [text.encode(errors="backslashreplace") for text in texts]
            if len(set(names)) == len(names):
                return names
        return [b"%s #%d" % (name, i) for i, name in enumerate(names)]

    def with_sides(self, left: Iterable[Hashable]) -> "Parts":
        """The same graph with these vertices first, as its left side."""
        labels = self.labels.tolist() if isinstance(self.labels, np.ndarray) else self.labels
        on_left = np.zeros(len(labels), bool)
        on_left[places_of(left, numbering(labels), "`left`")] = True
        within = np.flatnonzero(on_left[self.edges[:, 0]] == on_left[self.edges[:, 1]])
        if within.size:
            u, v = (labels[end] for end in self.edges[within[0]])
            raise InputError(f"the edge between {u!r} and {v!r} lies within one side")
        order = np.argsort(~on_left, kind="stable")
        return replace(
            self,
            labels=[labels[v] for v in order.tolist()],
            edges=np.argsort(order)[self.edges],
            left=int(on_left.sum()),
            positions=self.positions and [self.positions[v] for v in order.tolist()],
            costs=self.costs and [self.costs[v] for v in order.tolist()],
        )


def with_costs(
    instance: _core.Instance, costs: Values, labels: Sequence[Hashable] | Indices
) -> _core.Instance:
    return instance.with_costs(exact(costs, lambda v: f"the cost of {labels[v]!r}"))


def _counts_from_zero(labels: Sequence[Hashable] | Indices) -> bool:
    if isinstance(labels, range):
        return labels == range(len(labels))
    return set(map(type, labels)) <= {int} and list(labels) == list(range(len(labels)))


def numbering(labels: Sequence[Hashable]) -> dict[Hashable, int]:
    return dict(zip(labels, range(len(labels))))


def places_of(labels: Iterable[Hashable], places: dict[Hashable, int], what: str) -> Indices:
    try:
        return np.fromiter(map(places.__getitem__, labels), np.int64)
    except KeyError as error:
        raise InputError(f"{error.args[0]!r}, in {what}, is not a vertex of the graph") from None


def is_sparse(source: object) -> bool:
    sparse = sys.modules.get("scipy.sparse")
    return sparse is not None and bool(sparse.issparse(source))


def is_networkx(source: object) -> bool:
    networkx = sys.modules.get("networkx")
    return networkx is not None and isinstance(source, networkx.Graph)


def is_igraph(source: object) -> bool:
    igraph = sys.modules.get("igraph")
    return igraph is not None and isinstance(source, igraph.Graph)


def from_sparse(matrix: Any, zeros: str | None = None) -> _core.Instance:
    """The rows against the columns, with an edge for each stored entry.

    Blocks and diagonals are padded with zeros, so there a zero is never an entry.
    """
    if len(matrix.shape) != 2:
        raise InputError(f"a sparse matrix needs two dimensions, and this has {len(matrix.shape)}")
    rows, columns = matrix.shape
    if zeros is not None:
        choice("zeros", zeros, ("edge", "none"))
    if zeros == "none" or matrix.format in ("bsr", "dia"):
        matrix = matrix.tocsr(copy=True)
        matrix.sum_duplicates()
        matrix.eliminate_zeros()
    if matrix.format in ("csr", "csc"):
        by_row = matrix.format == "csr"
        return _core.from_compressed(rows, columns, matrix.indptr, matrix.indices, by_row, None)
    entries = matrix if matrix.format == "coo" else matrix.tocoo()
    return _core.from_coordinates(rows, columns, entries.row, entries.col)


def side_of_square(matrix: Any) -> int:
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"`adjacency` needs a square matrix, not one of shape {matrix.shape}")
    return int(matrix.shape[0])


def from_adjacency(matrix: Any, directed: bool, zeros: str | None) -> Parts:
    """The graph on the rows of a square matrix, which is sparse or dense."""
    matrix = matrix if is_sparse(matrix) else np.asarray(matrix)
    count = side_of_square(matrix)
    if is_sparse(matrix):
        entries = from_sparse(matrix, zeros).edges() - (0, count)
    elif matrix.dtype.kind in "biuf" and not np.isnan(matrix).any():
        entries = np.argwhere(matrix)
    else:
        raise InputError("the entries of an adjacency matrix must be numbers")
    if not directed:
        entries = np.sort(entries, axis=1)
    keys = np.unique(entries[:, 0] * count + entries[:, 1])
    return Parts(range(count), np.column_stack(np.divmod(keys, max(count, 1))), directed)


def from_networkx(graph: Any) -> Parts:
    labels = list(graph)
    ends = places_of(chain.from_iterable(graph.edges()), numbering(labels), "an edge")
    return Parts(
        labels,
        ends.reshape(-1, 2),
        graph.is_directed(),
        graph.is_multigraph(),
        positions=_positions(graph),
    )


def _positions(graph: Any) -> list[tuple[float, float]]:
    """The attribute `pos`, if it is a point of the plane at every node."""
    try:
        points = [(float(x), float(y)) for _, (x, y) in graph.nodes(data="pos")]
    except (TypeError, ValueError):
        return []
    return points if np.isfinite(points).all() else []


def from_igraph(graph: Any) -> Parts:
    """The vertices are their attribute `name` if that tells them apart, and else their numbers."""
    names = graph.vs["name"] if "name" in graph.vs.attributes() else []
    labels = names if len(set(names) - {None}) == graph.vcount() else range(graph.vcount())
    edges = np.array(graph.get_edgelist(), np.int64).reshape(-1, 2)
    return Parts(labels, edges, graph.is_directed(), graph.has_multiple())


def declared_sides(graph: Any) -> list[bool] | None:
    """Whether each vertex is on the left, by networkx's attribute `bipartite` or igraph's `type`.

    It must have two values. The left one is the lesser number, or else the first vertex's.
    """
    if is_networkx(graph):
        sides = [side for _, side in graph.nodes(data="bipartite")]
    elif is_igraph(graph) and "type" in graph.vs.attributes():
        sides = graph.vs["type"]
    else:
        return None
    values = list(dict.fromkeys(sides))
    if len(values) != 2 or any(map(_is_missing, values)):
        return None
    if all(isinstance(value, (Real, np.bool_)) or str(value).isdecimal() for value in values):
        values.sort(key=float)
    return [side == values[0] for side in sides]


def from_neighbours(lists: Mapping[Any, Any], directed: bool, bipartite: bool) -> Parts:
    """The keys come first. An edge may be listed at one of its ends or at both."""
    pairs = []
    for vertex, neighbours in lists.items():
        if isinstance(neighbours, (str, bytes)) or not isinstance(neighbours, Iterable):
            raise InputError(f"{vertex!r} needs a list of neighbours, and has {neighbours!r}")
        pairs += [(vertex, neighbour) for neighbour in neighbours]
    keys = list(lists)
    if bipartite and any(v in lists for _, v in pairs):
        keys = [("left", u) for u in keys]
        pairs = [(("left", u), ("right", v)) for u, v in pairs]
    if not directed:
        unanswered: Counter[tuple[Hashable, Hashable]] = Counter()
        listed, pairs = pairs, []
        for u, v in listed:
            if u != v and unanswered[v, u] > 0:
                unanswered[v, u] -= 1
            else:
                unanswered[u, v] += 1
                pairs.append((u, v))
    parts = from_pairs(pairs, dict.fromkeys(chain(keys, (v for _, v in pairs))))
    return replace(parts, left=len(keys)) if bipartite else parts


def from_pairs(pairs: Iterable[Any], nodes: Iterable[Hashable] | None) -> Parts:
    """Without `nodes`, the vertices are in the order of their first appearance."""
    ends: list[Hashable] = []
    for number, pair in enumerate(pairs):
        try:
            u, v = () if isinstance(pair, (str, bytes)) else pair
        except (TypeError, ValueError):
            hint = "; a weight counts with `weighted=True`" if _is_triple(pair) else ""
            raise InputError(
                f"edge {number} is {pair!r}, and not a pair of vertices{hint}"
            ) from None
        ends += u, v
    labels = list(dict.fromkeys(ends) if nodes is None else nodes)
    places = numbering(labels)
    for label in filter(_is_missing, places):
        raise InputError(f"{label!r} stands for a missing end, and cannot be a vertex")
    if len(places) < len(labels):
        twice = next(label for i, label in enumerate(labels) if places[label] != i)
        raise InputError(f"`nodes` has {twice!r} twice")
    return Parts(labels, places_of(ends, places, "an edge").reshape(-1, 2))


def _is_triple(edge: object) -> bool:
    return isinstance(edge, (tuple, list)) and len(edge) == 3


def _is_missing(label: object) -> bool:
    """None, NaN, and pandas' NA and NaT."""
    if isinstance(label, (float, np.floating)):
        return bool(np.isnan(label))
    return label is None or type(label).__name__ in ("NAType", "NaTType")


def from_array(array: NDArray[Any], nodes: Iterable[Hashable] | None) -> Parts:
    """Without `nodes`, the vertices are the numbers that occur, in ascending order."""
    if np.ma.is_masked(array):  # type: ignore[no-untyped-call]
        raise InputError("the array of edges has masked entries")
    array = np.asarray(array).reshape(0, 2) if array.shape == (0,) else np.asarray(array)
    if array.ndim != 2 or array.shape[1] != 2:
        raise InputError(
            f"an array of edges has the shape (m, 2), and this has {array.shape}; transpose it, or "
            "give a square matrix to `gallai.Graph` with `adjacency=True`, or weights with "
            "`weighted=True`"
        )
    if array.dtype.kind in "OSU":
        return from_pairs(array.tolist(), nodes)
    if array.dtype.kind == "u" and array.max(initial=0) > np.iinfo(np.int64).max:
        if nodes is not None:
            return from_pairs(array.tolist(), nodes)
        numbers, places = np.unique(array, return_inverse=True)
        return Parts(numbers, places.reshape(-1, 2))
    ends = _vertex_numbers(array)
    top = int(ends.max(initial=-1)) + 1
    if isinstance(nodes, range) and nodes == range(len(nodes)) and top <= len(nodes):
        return Parts(nodes, ends)
    if nodes is not None:
        return from_pairs(ends.tolist(), nodes)
    if top > 8 * ends.size:
        numbers, places = np.unique(ends, return_inverse=True)
        return Parts(numbers, places.reshape(-1, 2))
    occurs = np.zeros(top, bool)
    occurs[ends] = True
    if occurs.all():
        return Parts(range(top), ends)
    return Parts(np.flatnonzero(occurs), (np.cumsum(occurs) - 1)[ends])


def _vertex_numbers(array: NDArray[Any]) -> Indices:
    if array.dtype.kind not in "iuf":
        raise InputError(f"an array of edges needs integers, and this has {array.dtype}")
    if array.dtype.kind == "f" and (array >= 2.0 ** (np.finfo(array.dtype).nmant + 1)).any():
        raise InputError(f"{array.dtype} cannot tell such large ends apart; give them as integers")
    with np.errstate(invalid="ignore"):
        ends = array.astype(np.int64, copy=False)
    wrong = ends < 0 if array.dtype.kind != "f" else (ends < 0) | (ends != array)
    if wrong.any():
        row, column = np.argwhere(wrong)[0]
        raise InputError(
            f"edge {row} has the end {array[row, column]}, and a vertex is a whole number from 0"
        )
    return ends
