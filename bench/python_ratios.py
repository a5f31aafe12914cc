"""Times the Python module against SciPy and networkx, with all conversion counted.

Run it as `scripts/python bench/python_ratios.py`. Each time is the median of several rounds, in
which the two take turns. It exits with 1 if they disagree on the size or the weight of a matching.
"""

import argparse
import math
import statistics
import sys
import timeit
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import networkx
import numpy as np
import scipy.sparse
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csgraph

import gallai


class Contest(NamedTuple):
    """Two calls on one input. `size` gives the size or the weight of either's matching."""

    input: str
    peer_name: str
    peer: Callable[[], Any]
    ours: Callable[[], Any]
    size: Callable[[Any], float]
    calls: int = 1


def on_matrix(side: int, entries: int, seed: int, calls: int = 1) -> Contest:
    places = np.random.default_rng(seed).choice(side * side, entries, replace=False)
    matrix = scipy.sparse.csr_matrix((np.ones(entries), np.divmod(places, side)), (side, side))
    return Contest(
        f"Random {side:,} x {side:,} matrix, {entries:,} entries",
        f"SciPy {scipy.__version__}",
        lambda: csgraph.maximum_bipartite_matching(matrix),
        lambda: gallai.maximum_bipartite_matching(matrix),
        lambda mates: int((mates >= 0).sum()),
        calls,
    )


def on_networkx(nodes: int, edges: int, seed: int) -> Contest:
    graph = networkx.gnm_random_graph(nodes, edges, seed)
    return Contest(
        f"Random networkx graph, {nodes:,} nodes, {edges:,} edges",
        f"networkx {networkx.__version__}",
        lambda: networkx.max_weight_matching(graph),
        lambda: gallai.matching(graph).pairs,
        len,
    )


#: Whole weights are drawn from 1 to this.
HEAVIEST = 1_000_000


def on_costs(name: str, costs: Any, peer: Callable[[Any], Any]) -> Contest:
    def ours() -> Any:
        return np.array(gallai.matching(costs, weighted=True, cheapest=True).pairs).T

    return Contest(
        name,
        f"SciPy {scipy.__version__}, `{peer.__name__}`",
        lambda: peer(costs),
        ours,
        lambda places: float(costs[tuple(places)].sum()),
    )


def on_dense_costs(side: int, whole: bool, seed: int) -> Contest:
    draw, shape = np.random.default_rng(seed), (side, side)
    costs = draw.integers(1, HEAVIEST + 1, shape) if whole else draw.random(shape)
    name = f"Dense {side:,} x {side:,} costs, {'integers' if whole else 'doubles'}"
    return on_costs(name, costs, linear_sum_assignment)


def sparse_weights(side: int, entries: int, seed: int) -> Any:
    """Random entries, among which is a perfect matching."""
    draw = np.random.default_rng(seed)
    perfect = np.arange(side) * side + draw.permutation(side)
    others = draw.choice(side * side, entries, replace=False)
    places = np.concatenate([perfect, others[~np.isin(others, perfect)]])[:entries]
    weights = draw.integers(1, HEAVIEST + 1, entries)
    return scipy.sparse.csr_matrix((weights, np.divmod(places, side)), (side, side))


def on_sparse_costs(side: int, entries: int, seed: int) -> Contest:
    name = f"Sparse {side:,} x {side:,} costs, {entries:,} integers"
    costs = sparse_weights(side, entries, seed)
    return on_costs(name, costs, csgraph.min_weight_full_bipartite_matching)


def general_weights(nodes: int, edges: int, seed: int) -> gallai.Graph:
    pairs = networkx.gnm_random_graph(nodes, edges, seed).edges
    weights = np.random.default_rng(seed).integers(1, HEAVIEST + 1, edges).tolist()
    return gallai.Graph([(*pair, weight) for pair, weight in zip(pairs, weights)], weighted=True)


def on_scored_game(name: str, weights: Any, calls: int) -> Contest:
    def every_start() -> Any:
        game = gallai.geography(weights, weighted=True)
        assert game.values is not None
        return game.matching_weight

    return Contest(
        f"Scored game from every start, {name}",
        "gallai's heaviest matching",
        lambda: gallai.matching(weights, weighted=True).weight,
        every_start,
        float,
        calls,
    )


def contests(scale: float, seed: int) -> Iterator[Contest]:
    yield on_matrix(int(333_333 * scale), int(1_000_000 * scale), seed)
    yield on_matrix(20, 60, seed, calls=1000)
    yield on_networkx(int(2000 * scale), int(3000 * scale), seed)
    for whole in True, False:
        yield on_dense_costs(int(1000 * scale), whole, seed)
    yield on_sparse_costs(int(20_000 * scale), int(220_000 * scale), seed)
    side, edges = int(500 * scale), int(50_000 * scale**2)
    size = f"{2 * side:,} vertices, {edges:,} edges"
    yield on_scored_game(f"bipartite, {size}", sparse_weights(side, edges, seed), 20)
    yield on_scored_game(f"general, {size}", general_weights(2 * side, edges, seed), 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="a factor on the large sizes")
    parser.add_argument("--only", default="", help="the rows whose input has these words")
    options = parser.parse_args()

    print("| Input | Peer | Peer's time, ms | gallai's time, ms | Peer's time over gallai's |")
    print("|---|---|---:|---:|---:|")
    for contest in contests(options.scale, options.seed):
        if options.only not in contest.input:
            continue
        calls = contest.peer, contest.ours
        if not math.isclose(*(contest.size(call()) for call in calls), rel_tol=1e-12):
            print(f"{contest.input}: the matchings differ in size or weight", file=sys.stderr)
            return 1
        rounds = [
            [timeit.timeit(call, number=contest.calls) for call in calls]
            for _ in range(options.rounds)
        ]
        peer, ours = (1000 * statistics.median(times) / contest.calls for times in zip(*rounds))
        cells = f"{peer:.4g} | {ours:.4g} | {peer / ours:.3g}"
        print(f"| {contest.input} | {contest.peer_name} | {cells} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
