"""The back end of networkx 3: its functions, under their names, with their types and exceptions.

What gallai cannot hold exactly raises NotImplementedError, on which networkx tries another back
end, unless the call named this one.
"""

import math
from collections.abc import Hashable, Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeAlias

import networkx as nx
import numpy as np

from ._errors import InputError
from ._graph import Graph
from ._solvers import matching as solve

Pair: TypeAlias = tuple[Hashable, Hashable]
Triple: TypeAlias = tuple[Hashable, Hashable, Any]
Nodes: TypeAlias = Iterable[Hashable] | None


def convert_from_nx(graph: Any, *args: Any, **kwargs: Any) -> Any:
    """Each call reads the caller's own graph, so what networkx caches is never out of date."""
    return graph


def convert_to_nx(result: Any, *, name: str | None = None) -> Any:
    return result


def can_run(name: str, args: Any, kwargs: Any) -> bool:
    return True


def _best(G: Any, edges: list[Triple], cheapest: bool) -> list[Pair]:
    try:
        found = solve(Graph(edges, nodes=G, weighted=True), cheapest=cheapest, progress=False)
    except InputError as error:
        raise NotImplementedError(str(error)) from error
    return found.pairs


def _weighted_edges(G: Any, weight: Hashable) -> list[Triple]:
    return [(u, v, data.get(weight, 1)) for u, v, data in G.edges(data=True) if u != v]


def _negated(number: Any) -> Any:
    """Exactly: NumPy's integers would wrap around, and a Decimal would be rounded."""
    if isinstance(number, Decimal):
        return number.copy_negate()
    return -int(number) if isinstance(number, (np.integer, np.bool_)) else -number


def max_weight_matching(
    G: Any, maxcardinality: bool = False, weight: Hashable = "weight"
) -> set[Pair]:
    edges = _weighted_edges(G, weight)
    if all(each == 1 for *_, each in edges):
        return set(solve(G, progress=False).pairs)
    if maxcardinality:
        edges = [(u, v, _negated(each)) for u, v, each in edges]
    return set(_best(G, edges, cheapest=maxcardinality))


def min_weight_matching(G: Any, weight: Hashable = "weight") -> set[Pair]:
    return set(_best(G, _weighted_edges(G, weight), cheapest=True))


def _both_ways(pairs: list[Pair]) -> dict[Hashable, Hashable]:
    return dict(pairs) | {v: u for u, v in pairs}


def _two_sides(G: Any, top_nodes: Nodes) -> Graph:
    """With the edges that leave the top nodes, which are the left side."""
    top, _ = nx.bipartite.sets(G, top_nodes)
    left = [node for node in G if node in top]
    try:
        return Graph(G.edges(left), nodes=G, left=left)
    except InputError as error:
        raise nx.NetworkXError(f"Graph is not bipartite: {error}") from None


def hopcroft_karp_matching(G: Any, top_nodes: Nodes = None) -> dict[Hashable, Hashable]:
    return _both_ways(solve(_two_sides(G, top_nodes), progress=False).pairs)


eppstein_matching = hopcroft_karp_matching


def to_vertex_cover(
    G: Any, matching: Mapping[Hashable, Hashable], top_nodes: Nodes = None
) -> set[Hashable]:
    """Konig's cover is the same for every maximum matching, so the structure gives it."""
    graph = _two_sides(G, top_nodes)
    found = solve(graph, structure=True, progress=False)
    is_matching = all(matching.get(v) == u and G.has_edge(u, v) for u, v in matching.items())
    if not is_matching or len(matching) != 2 * found.size:
        raise NotImplementedError("`matching` is not a maximum matching, listed from both sides")
    top = set(graph.left or ())
    return (top - set(found.missable or ())) | (set(found.barrier or ()) - top)


def minimum_weight_full_matching(
    G: Any, top_nodes: Nodes = None, weight: Hashable = "weight"
) -> dict[Hashable, Hashable]:
    top, bottom = nx.bipartite.sets(G, top_nodes)
    leaving = G.edges([node for node in G if node in top], data=True)
    edges = [(u, v, data.get(weight, 1)) for u, v, data in leaving if v in bottom]
    pairs = _best(G, [edge for edge in edges if edge[2] != math.inf], cheapest=True)
    if len(pairs) < min(len(top), len(bottom)):
        raise ValueError("cost matrix is infeasible")
    return _both_ways(pairs)
