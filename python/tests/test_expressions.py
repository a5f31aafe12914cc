"""Values, listings and hunts."""

import math
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

import gallai


@pytest.mark.parametrize(
    "expression, expected",
    [
        ("m", 2),
        ("harmonic", Fraction(4, 3)),
        ("eigenvalue(1)", math.sqrt(2)),
        ("girth", math.inf),
        ("sqrt(-m)", None),
        ("10^30", 10**30),
        ("degree", {"a": 1, "b": 2, "c": 1}),
    ],
)
def test_a_value_is_exact(expression, expected):
    found = gallai.value([("a", "b"), ("b", "c")], expression)
    assert found == expected and type(found) is type(expected)


def test_a_value_that_cannot_be_settled_raises():
    with pytest.raises(gallai.LimitError, match="digits"):
        gallai.value([(0, 1)], "9^9^9")
    with pytest.raises(gallai.LimitError, match="limit"):
        gallai.value(nx.gnp_random_graph(60, 0.15, seed=1), "zero_forcing", time_limit=0.05)


@pytest.mark.parametrize("seed, n, p", [(1, 12, 0.4), (2, 30, 0.2), (3, 90, 0.1), (4, 40, 0.7)])
def test_the_variables_are_those_of_networkx(seed, n, p):
    graph = nx.gnp_random_graph(n, p, seed=seed)
    graph.add_edges_from(nx.path_graph(n).edges)
    expected = {
        "wiener": nx.wiener_index(graph),
        "connectivity": nx.node_connectivity(graph),
        "edge_connectivity": nx.edge_connectivity(graph),
        "degeneracy": max(nx.core_number(graph).values()),
        "planar": int(nx.is_planar(graph)),
        "eccentricity": nx.eccentricity(graph),
        "neighbour_degree": nx.average_neighbor_degree(graph),
        "energy": abs(np.linalg.eigvalsh(nx.to_numpy_array(graph))).sum(),
        "distance_eigenvalue(2)": np.linalg.eigvalsh(nx.floyd_warshall_numpy(graph))[-2],
    }
    for expression, value in expected.items():
        assert gallai.value(graph, expression) == pytest.approx(value, rel=1e-5), expression


def test_find_gives_the_graphs():
    found = gallai.find("tree && n == 5", exhaustive=5)
    assert found.status == "done" and [graph.m for graph in found] == [4, 4, 4]
    assert gallai.find("m == 3", graphs=[[(0, 1), (1, 2), (2, 0)], [(0, 1)]])[0].n == 3


def test_a_table_has_a_dict_for_each_row():
    rows = gallai.table("n", "harmonic", graph_class="tree", max_degree=2, exhaustive=3)
    assert list(rows)[-1] == {"graph6": "BW", "n": 3, "harmonic": Fraction(4, 3)}
    assert rows.record()["result"]["columns"] == ["graph6", "n", "harmonic"]
    swept = gallai.table(["domination"], family="path", sweep=("vertices", [3, 100]))
    assert swept.rows == [{"vertices": 3, "domination": 1}, {"vertices": 100, "domination": 34}]


def test_a_hunt_refutes_an_expression():
    found = gallai.hunt("diameter < 9", graph_class="connected", steps=20_000)
    assert found.status == "fails" and not found
    assert nx.diameter(found.counterexample.to_networkx()) == 9 == found.counterexample.n - 1
    assert gallai.hunt("m >= 0", steps=100).status == "unknown"


def test_a_hunt_takes_a_function_that_gives_a_score():
    found = gallai.hunt(lambda g: g.m - 11.5, graph_class="tree", first=True, steps=100_000)
    assert found.counterexample.m >= 12
    best = gallai.hunt(
        lambda g: g.m, maximize=True, where=lambda g: g.n == 5, max_vertices=6, steps=5_000
    )
    assert (best.status, best.value, best.graph.n, best.counterexample) == ("done", 10, 5, None)


def test_a_hunt_refuses_a_truth_value_for_a_score_and_passes_on_an_exception():
    with pytest.raises(TypeError, match="must be a number"):
        gallai.hunt(lambda g: g.m < 5, steps=100)
    with pytest.raises(ZeroDivisionError):
        gallai.hunt(lambda g: 1 / 0, steps=100, jobs=2)
    with pytest.raises(TypeError, match="no keyword `exhaustive`"):
        gallai.hunt("m < 5", exhaustive=4)
