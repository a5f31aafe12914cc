"""Finds the weights of edges in what callers hold."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core, _sources
from ._errors import InputError, choice, note
from ._numbers import exact
from ._sources import Indices, Parts

_ABSENT = object()


def are_wanted(reading: Mapping[str, Any]) -> bool:
    return reading.get("weight") is not None or bool(reading.get("weighted"))


def name_in(reading: Mapping[str, Any]) -> Hashable:
    name: Hashable = reading.get("weight")
    return "weight" if name is None else name


def _or_ones(values: list[Any], name: Hashable, item: str) -> list[Any]:
    """Where an attribute is absent it is 1, as in networkx. One that is nowhere is misspelt."""
    absent = sum(value is _ABSENT for value in values)
    if absent == 0:
        return values
    if absent == len(values):
        raise InputError(f"no {item} has the attribute {name!r}")
    note(f"the attribute {name!r} counts as 1 for each {item} that lacks it: {absent:,} in all")
    return [1 if value is _ABSENT else value for value in values]


def _igraph_attribute(items: Any, name: Hashable) -> list[Any]:
    values = items[name] if name in items.attributes() else [None] * len(items)
    return [_ABSENT if value is None else value for value in values]


def of_edges(graph: Any, name: Hashable) -> list[Any]:
    """The attribute of each edge of a graph of networkx or igraph."""
    if _sources.is_igraph(graph):
        return _or_ones(_igraph_attribute(graph.es, name), name, "edge")
    return _or_ones([data.get(name, _ABSENT) for *_, data in graph.edges(data=True)], name, "edge")


def of_nodes(graph: Any, name: Hashable) -> list[Any]:
    """The same of each vertex."""
    if _sources.is_igraph(graph):
        return _or_ones(_igraph_attribute(graph.vs, name), name, "vertex")
    return _or_ones([data.get(name, _ABSENT) for data in graph.nodes.values()], name, "vertex")


def _among(found: list[Any], name: Hashable) -> list[Any]:
    """Each of `found` is a weight, or a dict of attributes."""
    if name != "weight" and found and not any(isinstance(each, Mapping) for each in found):
        raise InputError(f"no edge has the attribute {name!r}; `weighted=True` takes plain numbers")
    values = [each.get(name, _ABSENT) if isinstance(each, Mapping) else each for each in found]
    return _or_ones(values, name, "edge")


def from_triples(triples: Any, nodes: Iterable[Hashable] | None, name: Hashable) -> Parts:
    if isinstance(triples, np.ndarray) and triples.dtype.kind in "iuf" and name == "weight":
        if triples.ndim != 2 or triples.shape[1] != 3:
            raise InputError(f"weighted edges have the shape (m, 3), and not {triples.shape}")
        parts = _sources.from_array(triples[:, :2], nodes)
        is_masked = isinstance(triples, np.ma.MaskedArray)
        return replace(
            parts, weights=list(triples[:, 2]) if is_masked else np.asarray(triples)[:, 2]
        )
    pairs, found = [], []
    for number, triple in enumerate(triples.tolist() if hasattr(triples, "tolist") else triples):
        try:
            u, v, weight = () if isinstance(triple, (str, bytes)) else triple
        except (TypeError, ValueError):
            raise InputError(
                f"edge {number} is {triple!r}, and not two vertices and a weight"
            ) from None
        pairs.append((u, v))
        found.append(weight)
    return replace(_sources.from_pairs(pairs, nodes), weights=_among(found, name))


def from_dicts(rows: Mapping[Any, Any], directed: bool, bipartite: bool, name: Hashable) -> Parts:
    """An edge that both its ends list with one weight is there once."""
    for vertex, row in rows.items():
        if not isinstance(row, Mapping):
            raise InputError(f"{vertex!r} needs a dict of neighbours and weights, and has {row!r}")
    parts = _sources.from_neighbours(rows, directed=True, bipartite=bipartite)
    weights = _among([weight for row in rows.values() for weight in row.values()], name)
    parts = replace(parts, weights=weights)
    return parts if directed else _folded(parts.edges, np.fromiter(weights, object), parts)


def _folded(arcs: Indices, weights: NDArray[Any], parts: Parts) -> Parts:
    """Without the later of two opposite arcs of one weight. No arc is there twice."""
    keys = arcs.min(axis=1) * len(parts.labels) + arcs.max(axis=1)
    order = np.argsort(keys, kind="stable")
    twins = np.flatnonzero(keys[order[1:]] == keys[order[:-1]])
    first, second = order[twins], order[twins + 1]
    kept = np.ones(len(arcs), bool)
    kept[second[weights[first] == weights[second]]] = False
    return replace(parts, edges=arcs[kept], weights=weights[kept])


def as_matrix(source: Any, reading: Mapping[str, Any], has_nodes: bool) -> Any:
    """The source as a sparse or a dense matrix of weights, or None if it is no matrix."""
    matrix = source if _sources.is_sparse(source) else _as_dense(source, reading, has_nodes)
    if (shape := reading.get("format")) not in (None, "edges" if matrix is None else "table"):
        raise InputError(f'`format="{shape}"` does not go with a {type(source).__name__}')
    if matrix is not None and (name := name_in(reading)) != "weight":
        raise InputError(f"a matrix has no attribute {name!r}; `weighted=True` takes its entries")
    return matrix


def _as_dense(source: Any, reading: Mapping[str, Any], has_nodes: bool) -> NDArray[Any] | None:
    shape = reading.get("format")
    is_array = hasattr(source, "__array__")
    is_said = shape == "table" or reading.get("adjacency")
    # A row of a matrix is a list, where an edge is more often a tuple.
    is_rows = isinstance(source, (list, tuple)) and all(
        isinstance(row, (list, np.ndarray)) or (is_said and isinstance(row, tuple))
        for row in source
    )
    if not (is_array or (is_rows and len(source) > 0)) or shape == "edges":
        return None
    matrix: NDArray[Any] = np.asanyarray(source) if is_array else _table(source)
    if is_said:
        return matrix
    if has_nodes or matrix.dtype.kind in "SUV":
        return None
    if matrix.ndim != 2 or matrix.shape[1] != 3:
        return matrix
    ends = np.asarray(matrix[:, :2])
    if ends.dtype == object:
        if not all(isinstance(end, (Real, Decimal)) for end in ends.flat):
            return None
    elif not (np.isfinite(ends) & (ends >= 0) & (ends == np.rint(ends))).all():
        return matrix
    raise InputError(
        'three columns can be rows against columns, with `format="table"`, or each edge\'s two '
        'ends and its weight, with `format="edges"`'
    )


def _table(rows: Sequence[Any]) -> NDArray[Any]:
    """Each entry keeps its type."""
    for i, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise InputError(f"row {i} has {len(row)} entries, and row 0 has {len(rows[0])}")
    entries = np.fromiter((entry for row in rows for entry in row), object)
    return entries.reshape(len(rows), len(rows[0]))


def _entries(matrix: Any, zeros: str | None) -> tuple[Any, Any, NDArray[Any]]:
    """The entries that are edges, as `indptr`, `indices` and `data` of SciPy's CSR form."""
    if len(matrix.shape) != 2:
        raise InputError(f"a matrix needs two dimensions, and this has the shape {matrix.shape}")
    if zeros is not None:
        choice("zeros", zeros, ("edge", "none"))
    rows, columns = matrix.shape
    if _sources.is_sparse(matrix):
        zeros = "none" if matrix.format in ("bsr", "dia") else zeros
        if not (matrix := matrix.tocsr()).has_canonical_format:
            matrix = matrix.copy()
            matrix.sum_duplicates()
        starts, indices, values = matrix.indptr, matrix.indices, matrix.data
    else:
        starts = np.arange(rows + 1) * columns
        indices = np.tile(np.arange(columns, dtype=np.int32), rows)
        values = np.asarray(matrix).reshape(-1)
    masks = [values == 0] if zeros == "none" else []
    if isinstance(matrix, np.ma.MaskedArray):
        masks.append(np.broadcast_to(matrix.mask, matrix.shape).reshape(-1))
    if values.dtype == object or (values.dtype.kind == "f" and np.isinf(values).any()):
        infinite = [values == np.inf, values == -np.inf]
        if infinite[0].any() and infinite[1].any():
            raise InputError("the matrix has both inf and -inf; mark forbidden pairs with one")
        masks += infinite
    if not masks:
        return starts, indices, values
    kept = np.flatnonzero(~np.logical_or.reduce(masks))
    return np.searchsorted(kept, starts), indices[kept], values[kept]


def from_matrix(matrix: Any, zeros: str | None) -> _core.Instance:
    """The rows against the columns."""
    starts, indices, values = _entries(matrix, zeros)

    def place(i: int) -> str:
        return f"the entry ({np.searchsorted(starts, i, 'right') - 1}, {indices[i]})"

    rows, columns = matrix.shape
    return _core.from_compressed(rows, columns, starts, indices, True, exact(values, place))


def from_adjacency(matrix: Any, directed: bool, zeros: str | None) -> Parts:
    """The graph on the rows. In a dense matrix a zero is no edge, unless `zeros` says so."""
    matrix = matrix if _sources.is_sparse(matrix) else np.asanyarray(matrix)
    count = _sources.side_of_square(matrix)
    if zeros is None and not _sources.is_sparse(matrix):
        zeros, apart = "none", np.asarray(matrix)[~np.eye(count, dtype=bool)]
        is_marked = isinstance(matrix, np.ma.MaskedArray) or np.isin(apart, [np.inf, -np.inf]).any()
        if is_marked and (apart == 0).any():
            raise InputError(
                'a 0 in this matrix could be a weight, with `zeros="edge"`, or mark a pair that is '
                'no edge, with `zeros="none"`'
            )
    starts, indices, values = _entries(matrix, zeros)
    arcs = np.column_stack([np.repeat(np.arange(count), np.diff(starts)), indices])
    parts = Parts(range(count), arcs, directed, weights=values)
    return parts if directed else _folded(arcs, values, parts)
