"""Two functions of `scipy.sparse.csgraph`, under the same names."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _core, _sources
from ._errors import choice
from ._limits import NO_LIMITS
from ._sources import Indices


def _matched_pairs(graph: Any) -> Indices:
    if not _sources.is_sparse(graph):
        raise TypeError(f"`graph` must be a SciPy sparse matrix, not {type(graph).__name__}")
    return _core.matched_pairs(_sources.from_sparse(graph), NO_LIMITS)


def maximum_bipartite_matching(
    graph: Any, perm_type: Literal["row", "column"] = "row"
) -> NDArray[np.int32]:
    """A maximum matching of a sparse matrix's rows to its columns, in the form that SciPy gives.

    Every stored entry is an edge, even a zero, but for the zeros that pad BSR and DIA.
    With `perm_type="row"`, item j is the row that is
    matched to column j; with "column", item i is the column that is matched to row i. It is -1
    where there is none. Of several maximum matchings, SciPy may choose another.
    """
    by_row = choice("perm_type", perm_type, ("row", "column")) == 1
    pairs = _matched_pairs(graph)
    rows, columns = pairs[:, 0], pairs[:, 1] - graph.shape[0]
    mates = np.full(graph.shape[0 if by_row else 1], -1, np.int32)
    mates[rows if by_row else columns] = columns if by_row else rows
    return mates


def structural_rank(graph: Any) -> int:
    """The most stored entries of a sparse matrix of which no two share a row or a column."""
    return len(_matched_pairs(graph))
