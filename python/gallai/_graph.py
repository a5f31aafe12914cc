"""The graph that every solver takes, and that keeps the caller's objects."""

import json
import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import compress
from typing import Any, Self, TypeAlias

import numpy as np

from . import _core, _frames, _sources, _weights
from ._costs import find_costs, take_costs
from ._errors import AnyPath, InputError, existing, path_bytes
from ._numbers import fractions, plainest
from ._sources import Indices, Parts

#: A `Graph`, or anything that its constructor takes.
GraphLike: TypeAlias = Any


class Graph:
    """A graph as it was given, with its loops, repeated edges and direction. It never changes.

    Every function that takes a graph makes one of these first, so make it yourself to convert once
    for several calls, or to say more than `source` does.

    `source` is one of these, with its vertices in this order:

    - a networkx graph: its nodes;
    - an igraph graph: its vertices, by their attribute `name` or else their numbers;
    - a SciPy sparse matrix, with an edge for each stored entry: `("row", i)` for each row, then
      `("column", j)` for each column. The zeros of BSR and DIA are no entries, and with
      `zeros="none"` no zero is;
    - a NumPy array with a row for each edge: the numbers that occur, ascending;
    - a dict of each vertex's neighbours: its keys, then the others. With `bipartite` the keys are
      one side and the neighbours the other;
    - any iterable of pairs: their members, as they first appear;
    - a DataFrame, which is read as a table in a file is, with the keywords of `gallai.read`. Where
      two sides share a value, each vertex is a pair of its column's name and its value;
    - the path of a file: see `gallai.read`.

    `nodes` lists the vertices of an array or of pairs, so that some may be isolated. `left` lists
    one of two sides, which then comes first. With `adjacency`, a square matrix, sparse or dense, is
    the graph on its rows. With `directed` the edges are arcs, and with `multigraph` each repeat of
    an edge counts. A graph of networkx or igraph knows both already.

    Weights count only with `weight=NAME`, an attribute or a column, or with `weighted=True`. That
    takes the attribute "weight", a matrix's entries, the third of each triple, or the values of a
    dict of dicts. An edge that lacks the attribute weighs 1. A dense matrix, which is an array or a
    list of lists, is then its rows against its columns, with inf or a mask for a forbidden pair.
    If three columns could be edges too, say `format="table"` or `format="edges"`. Repeated entries
    of a sparse matrix add up. A `Graph` keeps its weights, unless with `weighted=False`.

    `costs` has a number for each vertex: it is a mapping, a Series, a sequence in the order above,
    or the path of a table. `cost=NAME` takes them from an attribute. Every number is exact, and a
    float counts as the shortest decimal that prints it.
    """

    _instance: _core.Instance
    _is_matrix: bool
    _provenance: _core.Provenance | None

    def __init__(
        self,
        source: GraphLike = (),
        *,
        nodes: Iterable[Hashable] | None = None,
        left: Iterable[Hashable] | None = None,
        **reading: Any,
    ) -> None:
        is_read = isinstance(source, (str, os.PathLike)) or _frames.is_frame(source)
        costs = take_costs(reading, is_read)
        if not is_read and not costs:
            return self._convert(source, nodes, left, reading)
        if not is_read:
            self._convert(source, nodes, None, reading)
        elif nodes is not None:
            raise InputError("`nodes` goes only with an array of edges or with pairs")
        else:
            self._load(source, reading)
        self._add_costs(source, costs)
        if left is not None:
            _require_no_matrix(self._is_matrix)
            parts, provenance = self._parts().with_sides(left), self._provenance
            del self._labels
            self._hold(parts.instance(), list(parts.labels), provenance=provenance)

    def _convert(
        self,
        source: GraphLike,
        nodes: Iterable[Hashable] | None,
        left: Iterable[Hashable] | None,
        reading: dict[str, Any],
    ) -> None:
        said = _core.said_reading(reading)
        weighted = _weights.are_wanted(reading)
        matrix = source if _sources.is_sparse(source) else None
        if weighted:
            matrix = _weights.as_matrix(source, reading, nodes is not None)
        if matrix is not None and "adjacency" not in said:
            fitting = {"zeros", "bipartite"} | (
                {"weighted", "weight", "format"} if weighted else set()
            )
            misfits = said - fitting or reading.get("bipartite") is False
            _require_no_matrix(nodes is not None or left is not None or bool(misfits))
            zeros = reading.get("zeros")
            if weighted:
                return self._hold(_weights.from_matrix(matrix, zeros), is_matrix=True)
            return self._hold(_sources.from_sparse(matrix, zeros), is_matrix=True)
        parts = _parts_of(source if matrix is None else matrix, nodes, said, reading)
        if "directed" in said or "undirected" in said:
            parts = replace(parts, directed="directed" in said)
        parts = replace(parts, multigraph=parts.multigraph or "multigraph" in said)
        parts = parts if left is None else parts.with_sides(left)
        labels = None if isinstance(parts.labels, np.ndarray) else parts.labels
        self._hold(parts.instance(), labels)

    def _add_costs(self, source: GraphLike, keywords: dict[str, Any]) -> Self:
        """`keywords` are from `take_costs`."""
        if keywords:
            costs = find_costs(source, self._instance, self._labels, keywords)
            self._instance = _sources.with_costs(self._instance, costs, self._labels)
        return self

    @classmethod
    def _of(cls, instance: _core.Instance, labels: Sequence[Hashable] | None = None) -> Self:
        graph = cls.__new__(cls)
        graph._hold(instance, labels)
        return graph

    @classmethod
    def _read(cls, instance: _core.Instance, provenance: _core.Provenance) -> Self:
        graph = cls.__new__(cls)
        graph._hold(instance, provenance=provenance)
        return graph

    def _load(self, source: GraphLike, reading: dict[str, Any]) -> None:
        if _frames.is_frame(source):
            instance, provenance, labels = _frames.read_frame(source, reading)
            self._hold(instance, labels, provenance=provenance)
        else:
            instance, provenance = _core.read(existing(source), True, reading)
            self._hold(instance, provenance=provenance)

    def _hold(
        self,
        instance: _core.Instance,
        labels: Sequence[Hashable] | None = None,
        is_matrix: bool = False,
        provenance: _core.Provenance | None = None,
    ) -> None:
        self._instance = instance
        self._given_labels = labels
        self._is_matrix = is_matrix
        self._provenance = provenance
        shape = instance.shape()
        self._n, self._m, self._left, self._directed, self._multigraph, self._is_weighted = shape

    @property
    def n(self) -> int:
        """The number of vertices."""
        return self._n

    @property
    def m(self) -> int:
        """The number of edges, with the loops and the repeats."""
        return self._m

    @property
    def directed(self) -> bool:
        """Whether each edge leads from its first end to its second."""
        return self._directed

    @property
    def multigraph(self) -> bool:
        """Whether a repeated edge counts as often as it is listed."""
        return self._multigraph

    @property
    def reading(self) -> dict[str, Any]:
        """Of a file or a DataFrame: the keywords of `read`, as they were given or settled."""
        return {} if self._provenance is None else dict(json.loads(self._provenance.saved()[0]))

    @property
    def notes(self) -> list[str]:
        """What the graph leaves out of its file or DataFrame, such as weights."""
        return [] if self._provenance is None else self._provenance.saved()[1]

    @cached_property
    def nodes(self) -> list[Any]:
        """The vertices. The arrays of a result follow this order."""
        return list(self._labels)

    @cached_property
    def left(self) -> list[Any] | None:
        """The left side, if the graph declares two sides."""
        return None if self._left is None else list(self._labels[: self._left])

    @cached_property
    def edges(self) -> list[tuple[Any, Any]]:
        """The edges as pairs of vertices, in the order given."""
        return self._pairs(self._instance.edges())

    @property
    def edge_array(self) -> Indices:
        """The edges as a new array of shape (m, 2), of places in `nodes`."""
        return self._instance.edges()

    @property
    def weights(self) -> list[Fraction] | None:
        """If they were asked for, a new list of the weights of `edges`."""
        packed = self._instance.weights()
        return None if packed is None else fractions(packed)

    @property
    def costs(self) -> list[Fraction] | None:
        """If they were asked for, a new list of the costs of `nodes`."""
        packed = self._instance.costs()
        return None if packed is None else fractions(packed)

    def to_networkx(self) -> Any:
        """The same graph in networkx, with any sides as `bipartite` and coordinates as `pos`.

        A `weight` or a `cost` is an int or a float if that is exact, and otherwise a Fraction.
        Repeated edges with different weights make it a multigraph.
        """
        import networkx

        weights = list(map(plainest, self.weights or ()))
        ends = [it if self.directed else frozenset(it) for it in self.edges] if weights else []
        repeats = self.multigraph or len(set(zip(ends, weights))) > len(set(ends))
        kind = ("Multi" if repeats else "") + ("DiGraph" if self.directed else "Graph")
        graph = getattr(networkx, kind)()
        graph.add_nodes_from(self._labels)
        if weights:
            graph.add_weighted_edges_from((*edge, w) for edge, w in zip(self.edges, weights))
        else:
            graph.add_edges_from(self.edges)
        for node, cost in zip(self._labels, self.costs or ()):
            graph.nodes[node]["cost"] = plainest(cost)
        if self._left is not None:
            for place, node in enumerate(self._labels):
                graph.nodes[node]["bipartite"] = int(place >= self._left)
        for node, point in zip(self._labels, self._instance.positions()):
            graph.nodes[node]["pos"] = point
        return graph

    def to_text(self, format: str) -> str:
        """The graph in a format such as "graph6" or "dot". A `Note` says what that leaves out."""
        return self._instance.text(format)

    def write(self, path: AnyPath, format: str | None = None) -> None:
        """Writes a file, whole or not at all. By default its name chooses the format."""
        self._instance.write(path_bytes(path), format)

    def __repr__(self) -> str:
        if self.n + self.m > 60:
            return f"<gallai.Graph with {self.n:,} vertices and {self.m:,} edges>"
        keywords = {
            name: getattr(self, name) for name in ("nodes", "left", "directed", "multigraph")
        }
        keywords |= {"weighted": self._is_weighted, "costs": list(map(plainest, self.costs or ()))}
        listed = "".join(f", {name}={value!r}" for name, value in keywords.items() if value)
        triples = [(*edge, plainest(w)) for edge, w in zip(self.edges, self.weights or ())]
        return f"gallai.Graph({triples or self.edges!r}{listed})"

    def _repr_svg_(self) -> str | None:
        return self._instance.picture()

    def __getstate__(self) -> tuple[Any, ...]:
        if self._provenance is None:
            return self._parts(), self._is_matrix
        named = replace(self._parts(), labels=self._instance.labels())  # As the reader named them.
        return named, False, self._provenance, self._labels

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        parts, is_matrix, *read = state
        provenance, labels = read or (None, None if is_matrix else list(parts.labels))
        self._hold(parts.instance(), labels, is_matrix, provenance)

    def _parts(self) -> Parts:
        return Parts(
            self._instance.labels() if self._is_matrix else self._labels,
            self._instance.edges(),
            self.directed,
            self.multigraph,
            self._left,
            self._instance.positions(),
            self._instance.weights(),
            self.costs,
        )

    @cached_property
    def _labels(self) -> Sequence[Hashable]:
        if self._is_matrix:
            rows = self._left or 0
            return [("row", i) for i in range(rows)] + [("column", j) for j in range(self.n - rows)]
        return self._instance.labels() if self._given_labels is None else self._given_labels

    @cached_property
    def _places(self) -> dict[Hashable, int]:
        return _sources.numbering(self._labels)

    def _place(self, node: Hashable, keyword: str) -> int:
        if node in self._places:
            return self._places[node]
        if self._given_labels is None and isinstance(node, str):
            return self._instance.vertex(node)  # As a file spells it, or an error with a hint.
        raise InputError(f"{node!r}, in `{keyword}`, is not a vertex of the graph")

    def _all_places(self, nodes: Iterable[Hashable], keyword: str) -> list[int]:
        if isinstance(nodes, str):
            raise TypeError(f"`{keyword}` needs a list of vertices, such as [{nodes!r}]")
        return [self._place(node, keyword) for node in nodes]

    def _pick(self, places: Indices) -> list[Any]:
        return list(map(self._labels.__getitem__, places.tolist()))

    def _pairs(self, edges: Indices) -> list[tuple[Any, Any]]:
        return list(zip(self._pick(edges[:, 0]), self._pick(edges[:, 1])))

    def _entries(self, edges: Indices) -> list[tuple[Any, Any]]:
        """The pairs of a result: of a matrix, the (row, column) of each entry."""
        if not self._is_matrix:
            return self._pairs(edges)
        return list(zip(edges[:, 0].tolist(), (edges[:, 1] - (self._left or 0)).tolist()))


def _require_no_matrix(is_matrix: bool) -> None:
    if is_matrix:
        raise InputError(
            "a matrix is its rows against its columns, and takes no such keyword; for the graph on "
            "its rows, use `gallai.Graph` with `adjacency=True`"
        )


def _parts_of(
    source: GraphLike, nodes: Iterable[Hashable] | None, said: set[str], reading: dict[str, Any]
) -> Parts:
    """`said` names the keywords of `reading` that are set, to anything but False."""
    is_graph = (
        isinstance(source, Graph) or _sources.is_networkx(source) or _sources.is_igraph(source)
    )
    is_dict = isinstance(source, Mapping)
    weighted, directed = _weights.are_wanted(reading), "directed" in said
    name = _weights.name_in(reading)
    allowed = {"directed", "undirected", "multigraph", "weighted", "weight"}
    allowed |= {"bipartite"} if is_dict else set() if is_graph else {"adjacency"}
    allowed |= (
        {"zeros"} if _sources.is_sparse(source) or (weighted and "adjacency" in said) else set()
    )
    allowed |= {"format"} if weighted and not is_graph and not is_dict else set()
    for keyword in sorted(said - allowed):
        raise InputError(f"`{keyword}` does not go with a {type(source).__name__}")
    if nodes is not None and (is_graph or is_dict or "adjacency" in said):
        raise InputError("`nodes` goes only with an array of edges or with pairs")
    if "adjacency" in said:
        convert = _weights.from_adjacency if weighted else _sources.from_adjacency
        return convert(source, directed, reading.get("zeros"))
    if isinstance(source, Graph):
        if weighted and (not source._is_weighted or name != "weight"):
            raise InputError(f"a Graph has no attribute {name!r}; ask for weights when you make it")
        parts = replace(source._parts(), labels=source._labels)
        return replace(parts, weights=None) if _drops_weights(source, reading) else parts
    if is_graph:
        if directed and not source.is_directed():
            raise InputError("an undirected graph has no arcs; use `to_directed()`")
        is_igraph = _sources.is_igraph(source)
        parts = _sources.from_igraph(source) if is_igraph else _sources.from_networkx(source)
        return replace(parts, weights=_weights.of_edges(source, name)) if weighted else parts
    if is_dict and weighted:
        return _weights.from_dicts(source, directed, "bipartite" in said, name)
    if is_dict:
        return _sources.from_neighbours(source, directed, "bipartite" in said)
    if hasattr(source, "__array__"):
        source = np.asanyarray(source)
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise TypeError(
            "a graph is one of networkx or igraph, a SciPy sparse matrix, a NumPy array of edges, "
            "a DataFrame, a list of pairs, a dict of neighbours, a gallai.Graph or a path, and not "
            + type(source).__name__
        )
    if weighted:
        return _weights.from_triples(source, nodes, name)
    if isinstance(source, np.ndarray):
        return _sources.from_array(source, nodes)
    return _sources.from_pairs(source, nodes)


def _drops_weights(graph: Graph, reading: dict[str, Any]) -> bool:
    return graph._is_weighted and reading.get("weighted") is False


def as_graph(source: GraphLike, **reading: Any) -> Graph:
    """It takes the keywords of `read`, and copies no `Graph` that they leave as it is."""
    if isinstance(source, Graph) and reading.get("costs") is None:
        changes = _core.said_reading(reading) - ({"directed"} if source.directed else set())
        if source._is_weighted and _weights.name_in(reading) == "weight":
            changes -= {"weighted", "weight"}
        if not changes and not _drops_weights(source, reading):
            return source
    return Graph(source, **reading)


def with_declared_sides(source: GraphLike, **reading: Any) -> Graph:
    """The same, with the sides that a graph of networkx or igraph declares, the left one first."""
    graph = as_graph(source, **reading)
    on_left = _sources.declared_sides(source)
    return graph if on_left is None else Graph(graph, left=compress(graph.nodes, on_left))
