"""Finds the costs of vertices in what callers hold."""

import json
import os
import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core, _sources, _weights
from ._errors import InputError, existing, note
from ._numbers import Values


def take_costs(reading: dict[str, Any], is_read: bool) -> dict[str, Any]:
    """Takes the keywords about costs out of `reading`, unless a file's reader can follow them."""
    costs = reading.get("costs")
    is_path = isinstance(costs, (str, os.PathLike))
    if (is_read and is_path) or (costs is None and (is_read or reading.get("cost") is None)):
        return {}
    names = ("costs", "cost", "decimal") if is_path else ("costs", "cost")
    return {name: value for name in names if (value := reading.pop(name, None)) is not None}


def find_costs(
    source: Any, graph: _core.Instance, nodes: Sequence[Hashable], keywords: dict[str, Any]
) -> Values:
    """One for each vertex of the graph that was made of `source`, by what `take_costs` took."""
    if "costs" not in keywords:
        if not _sources.is_networkx(source) and not _sources.is_igraph(source):
            raise InputError(f"a {type(source).__name__} has no attribute for `cost`; give `costs`")
        return _weights.of_nodes(source, keywords["cost"])
    if isinstance(keywords["costs"], (str, os.PathLike)):
        return _costs_in_file(graph.labels(), keywords)
    if "cost" in keywords:
        raise InputError("`cost` goes with `costs` only if that is a file, to name its column")
    return _costs_in_order(keywords["costs"], nodes)


def _costs_in_file(names: list[int | str], reading: dict[str, Any]) -> Values:
    """The reader of graphs finds them, for a graph that has only these vertices."""
    existing(reading["costs"])
    text = json.dumps({"nodes": [{"id": str(name)} for name in names], "edges": []})
    costs = _core.read(text, False, {**reading, "format": "json"})[0].costs()
    assert costs is not None
    return costs


def _costs_in_order(costs: Any, nodes: Sequence[Hashable]) -> Values:
    """From a mapping, from a Series by its index, or from a sequence in the order of `nodes`."""
    pandas = sys.modules.get("pandas")
    if pandas is not None and isinstance(costs, pandas.Series):
        for twice in costs.index[costs.index.duplicated()]:
            raise InputError(f"`costs` has {twice!r} twice")
        costs = dict(zip(costs.index, costs.array))
    if isinstance(costs, Mapping):
        try:
            values = [costs[node] for node in nodes]
        except KeyError as error:
            raise InputError(f"`costs` has none for the vertex {error.args[0]!r}") from None
        if len(costs) > len(nodes):
            note("left out the costs of names that the graph does not have")
        return values
    is_flat = isinstance(costs, Iterable) and getattr(costs, "ndim", 1) == 1
    if not is_flat or isinstance(costs, (Set, bytes)):
        raise TypeError(
            f"`costs` is a mapping, a Series, a sequence or a path, and not {type(costs).__name__}"
        )
    listed: list[Any] | NDArray[Any] = costs if type(costs) is np.ndarray else list(costs)
    if len(listed) != len(nodes):
        raise InputError(f"`costs` has {len(listed)} numbers, and the graph {len(nodes)} vertices")
    return listed
