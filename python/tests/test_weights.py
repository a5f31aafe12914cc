"""Weights and costs from every source, and the answers against networkx's and SciPy's."""

import json
import pickle
import random
from decimal import Decimal
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
import scipy.sparse
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

import gallai

INF = float("inf")
TRIPLES = [(0, 1, 0.1), (1, 2, 2.5), (2, 3, 0.2), (0, 2, -1)]
WEIGHTS = {(0, 1): Fraction(1, 10), (1, 2): Fraction(5, 2), (2, 3): Fraction(1, 5), (0, 2): -1}
COSTS = {"a": 1, "b": 2.5, "c": Fraction(1, 3)}
PATH = [("a", "b"), ("b", "c")]


def decimal(number):
    return Fraction(str(number))


def weights_of(graph):
    assert len(set(map(frozenset, graph.edges))) == graph.m
    return {tuple(sorted(edge)): weight for edge, weight in zip(graph.edges, graph.weights)}


def as_networkx(name="weight"):
    graph = nx.Graph()
    graph.add_weighted_edges_from(TRIPLES, weight=name)
    return graph


def test_every_source_gives_the_same_weights(tmp_path):
    (path := tmp_path / "roads.csv").write_text(
        "from,to,km\n" + "".join("%s,%s,%s\n" % triple for triple in TRIPLES)
    )
    dense = nx.to_numpy_array(as_networkx())
    weighted = {"weighted": True}
    for source, keywords in [
        (TRIPLES, weighted),
        (iter(TRIPLES), {"weight": "weight"}),
        (np.array(TRIPLES), {**weighted, "format": "edges"}),
        (np.array(TRIPLES, np.float32), {**weighted, "nodes": range(4)}),
        (list(map(list, TRIPLES)), {**weighted, "format": "edges"}),
        (as_networkx(), weighted),
        (as_networkx("km"), {"weight": "km"}),
        (as_networkx("km").edges(data=True), {"weight": "km"}),
        (nx.to_dict_of_dicts(as_networkx("km")), {"weight": "km"}),
        ({0: {1: 0.1, 2: -1}, 2: {1: 2.5, 3: 0.2, 0: -1}}, weighted),
        (dense, {**weighted, "adjacency": True}),
        (dense.tolist(), {**weighted, "adjacency": True}),
        (np.where(dense == 0, INF, dense), {**weighted, "adjacency": True}),
        (scipy.sparse.csc_matrix(dense), {**weighted, "adjacency": True}),
        (scipy.sparse.triu(dense), {**weighted, "adjacency": True}),
    ]:
        assert weights_of(gallai.Graph(source, **keywords)) == WEIGHTS, (source, keywords)
    assert gallai.read(path, weight="km").weights == list(WEIGHTS.values())
    assert gallai.matching(path, weight="km").weight == Fraction(5, 2)


def test_frames_and_series():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame(TRIPLES, columns=["source", "target", "km"])
    for each in frame, frame.astype({"km": "float32"}):
        assert weights_of(gallai.Graph(each, weight="km")) == WEIGHTS
    found = gallai.matching(frame, weight="km", certificate=True)
    assert gallai.check(frame, found.record())
    table = pandas.DataFrame([[4, 1.5], [2, INF]], ["Ann", "Bo"], ["cook", "wash"])
    pairs = gallai.matching(table, weighted=True, cheapest=True).pairs
    assert pairs == [("Ann", "wash"), ("Bo", "cook")]
    series = pandas.Series({"c": 0.1, "b": 3, "a": 0.2}, dtype="float32")
    assert gallai.cover(PATH, costs=series).cost == Fraction(3, 10)
    with pytest.raises(gallai.InputError, match="'a' twice"):
        gallai.cover(PATH, costs=pandas.Series([1, 2, 3, 4], list("abca")))


def test_igraph():
    igraph = pytest.importorskip("igraph")
    graph = igraph.Graph.TupleList(TRIPLES, edge_attrs="km")
    graph.vs["price"] = [4, 3, 2, 1]
    made = gallai.Graph(graph, weight="km", cost="price")
    assert (weights_of(made), made.costs) == (WEIGHTS, [4, 3, 2, 1])
    with pytest.raises(gallai.InputError, match="no edge has the attribute 'weight'"):
        gallai.Graph(graph, weighted=True)


def test_weights_count_only_when_asked_for():
    assert (gallai.matching(as_networkx()).size, gallai.matching(as_networkx()).weight) == (2, None)
    graph = gallai.Graph(as_networkx(), weighted=True)
    assert gallai.matching(graph).pairs == [(1, 2)]
    assert gallai.matching(graph, weight="weight").graph is graph
    assert gallai.matching(graph, weighted=False).size == 2
    assert gallai.geography(graph).values == [0, Fraction(23, 10), Fraction(12, 5), 0]


def test_an_absent_attribute_is_one():
    graph = as_networkx()
    graph.add_edge(3, 4)
    with pytest.warns(gallai.Note, match="counts as 1"):
        assert gallai.matching(graph, weight="weight").weight == Fraction(7, 2)


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64, ">f8"])
def test_a_float_is_the_decimal_that_prints_it(dtype):
    draw = np.random.default_rng(1)
    for values in (
        draw.normal(size=500),
        draw.random(500) * 10.0 ** draw.integers(-4, 4, 500),
        [0, -0.0, 0.5, 100, 1200, -3],
        [*range(20), 0.1],
        [1e22, 2**53, 2**24 + 2, -1e10] if dtype != np.float16 else [],
    ):
        row = np.array(values, dtype)
        graph = gallai.Graph(row.reshape(1, -1), weighted=True)
        assert graph.weights == list(map(decimal, row))


def test_numbers_of_every_type_are_exact():
    for numbers in (
        [10**25 + 1, 0.5, Fraction(1, 3), Decimal("0.10"), np.float32(0.1), np.int8(-7), "2/7"],
        [2**63, 1],
        [2**53 + 1, 0.5],
        [np.uint64(2**64 - 1)],
        [Decimal("1E+3"), 2.5e-7],
    ):
        star = [("hub", i, number) for i, number in enumerate(numbers)]
        assert gallai.Graph(star, weighted=True).weights == list(map(decimal, numbers))
    assert gallai.Graph(np.eye(2, dtype=bool), weighted=True).weights == [1, 0, 0, 1]


@pytest.mark.parametrize(
    "source, keywords, message",
    [
        ([("a", "b", float("nan"))], {}, "between 'a' and 'b'.*nan"),
        ([("a", "b", 1), ("b", "c", None)], {}, "between 'b' and 'c'.*None"),
        ([("a", "b", INF)], {}, "between 'a' and 'b'.*inf"),
        ([("a", "b", 10**40)], {}, "between 'a' and 'b'.*digits"),
        ([("a", "b", 10**5000)], {}, "between 'a' and 'b'"),
        ([("a", "b", Decimal("1e999999999"))], {}, "between 'a' and 'b'"),
        ([("a", "b")], {}, "edge 0 .* two vertices and a weight"),
        (np.array([[INF, 1], [np.nan, 1]]), {}, r"entry \(1, 0\).*nan"),
        (np.array([[0.5, 1e300]]), {}, r"entry \(0, 1\).*digits"),
        (np.array([[0.5, 1e-300]]), {}, r"entry \(0, 1\).*digits"),
        (np.array([[1e-20, 1e20]]), {}, r"entry \(0, 1\).*digits"),
        (np.array([[1j]]), {}, r"entry \(0, 0\)"),
        (np.array([[INF, -INF]]), {}, "both inf and -inf"),
        (np.ones(4), {}, "two dimensions"),
        ([[1, 2], [3]], {}, "row 1 has 1"),
        (np.ones((3, 3)), {}, 'format="table".*format="edges"'),
        ([[0, 1, 5]], {}, 'format="table".*format="edges"'),
        (np.ones((2, 2)), {"weight": "km"}, "no attribute 'km'"),
        (np.ones((2, 2)), {"left": [0]}, "rows against its columns"),
        ([[0, 0, 1], [0, 0, INF], [1, INF, 0]], {"adjacency": True}, 'zeros="edge"'),
        (nx.path_graph(3), {"weight": "km"}, "no edge has the attribute 'km'"),
        (TRIPLES, {"weight": "km"}, "no edge has the attribute 'km'"),
        (gallai.Graph(PATH), {}, "when you make it"),
        ({"a": ["b"]}, {}, "dict of neighbours and weights"),
    ],
)
def test_bad_weights_are_refused_with_the_place(source, keywords, message):
    with pytest.raises(gallai.InputError, match=message):
        gallai.Graph(source, weighted=True, **keywords)


def test_the_entries_of_matrices():
    repeated = scipy.sparse.coo_matrix(([1, 2, 0, 5], ([0, 0, 0, 1], [1, 1, 0, 0])))
    assert gallai.Graph(repeated, weighted=True).weights == [0, 3, 5]
    assert gallai.Graph(repeated, weighted=True, zeros="none").weights == [3, 5]
    assert gallai.Graph(repeated.tobsr((2, 2)), weighted=True).weights == [3, 5]
    assert repeated.nnz == 4
    masked = np.ma.masked_equal([[1, 9], [2, 0]], 9)
    for matrix in masked, [[1, INF], [2, 0]], np.array([[1, 2], [-INF, 0]]).T:
        found = gallai.matching(matrix, weighted=True, cheapest=True)
        assert (found.graph.weights, found.pairs) == ([1, 2, 0], [(0, 0), (1, 1)])
    assert gallai.matching(np.zeros((0, 4)), weighted=True).weight == 0
    lopsided = gallai.Graph([[0, 1], [2, 0]], weighted=True, adjacency=True)
    assert (gallai.matching(lopsided).weight, lopsided.to_networkx().size("weight")) == (2, 3)


def test_costs_from_every_source(tmp_path):
    (table := tmp_path / "costs.csv").write_text("town,price\nc,1/3\na,1\nb,2.5\n")
    (roads := tmp_path / "roads.csv").write_text("from,to\na,b\nb,c\n")
    graph = nx.Graph(PATH)
    nx.set_node_attributes(graph, COSTS, "price")
    givens = [{"costs": costs} for costs in (COSTS, [*COSTS.values()], table, str(table))]
    calls = [(it, given) for it in (PATH, graph, roads, gallai.Graph(PATH)) for given in givens]
    for source, given in [*calls, (graph, {"cost": "price"})]:
        found = gallai.cover(source, certificate=True, **given)
        assert (found.cover, found.cost) == (["a", "c"], Fraction(4, 3))
        assert gallai.check(source, found) and gallai.check(source, found.record(), **given)
        assert not gallai.check(source, found, costs=[1, 1, 1])
        sided = gallai.Graph(source, left=["b"], **given)
        assert (sided.nodes, sided.costs) == (["b", "a", "c"], [2.5, 1, Fraction(1, 3)])
    assert gallai.read(roads, costs=np.array([3, 2, 1])).costs == [3, 2, 1]
    for costs, message in [
        ({"a": 1, "b": 1}, "none for the vertex 'c'"),
        ([1, 2], "2 numbers"),
        ([1, None, 2], "cost of 'b'"),
        ([1, -1, 2], "negative"),
    ]:
        with pytest.raises(gallai.InputError, match=message):
            gallai.cover(PATH, costs=costs)
    with pytest.raises(gallai.InputError, match="no vertex has the attribute 'cost'"):
        gallai.cover(graph, cost="cost")


def test_weights_and_costs_survive(tmp_path):
    triples = [("a", "b", 0.1), ("b", "c", Fraction(10**20, 3))]
    graph = gallai.Graph(triples, weighted=True, costs=COSTS)
    graph.write(path := tmp_path / "graph.json")
    read = gallai.read(path, weighted=True, cost="cost")
    for copy in (
        pickle.loads(pickle.dumps(graph)),
        pickle.loads(pickle.dumps(read)),
        gallai.Graph(graph),
        gallai.Graph(graph, left="b"),
        gallai.Graph(graph.to_networkx(), weighted=True, cost="cost"),
        eval(repr(graph)),
    ):
        assert weights_of(copy) == {(u, v): decimal(weight) for u, v, weight in triples}
        assert dict(zip(copy.nodes, copy.costs)) == COSTS
    assert nx.utils.graphs_equal(gallai.Graph(TRIPLES, weighted=True).to_networkx(), as_networkx())
    found = pickle.loads(pickle.dumps(gallai.matching(np.eye(2), weighted=True)))
    assert (found.weight, found.pairs, found.graph.weights) == (2, [(0, 0), (1, 1)], [1, 0, 0, 1])


def test_check(tmp_path):
    graph = as_networkx("km")
    found = gallai.matching(graph, weight="km", cheapest=True, certificate=True)
    record = json.loads(json.dumps(found.record()))
    found.graph.write(path := tmp_path / "graph.graphml")
    assert gallai.check(graph, found) and gallai.check(graph, record, weight="km")
    assert gallai.check(found.graph, record) and gallai.check(as_networkx(), record)
    assert gallai.check(path, found)
    graph[0][1]["km"] = 0.3
    assert not gallai.check(graph, found)
    matrix = np.arange(9).reshape(3, 3) ** 2
    found = gallai.matching(matrix, weighted=True, format="table", certificate=True)
    assert gallai.check(matrix, found) and not gallai.check(matrix + 1, found)


def random_weight(draw, kind):
    # Eighths add up without rounding, so the peers' answers are exact too.
    return [draw.randint(1, 4), draw.randint(-50, 100), draw.randint(-400, 4000) / 8][kind % 3]


def test_matchings_agree_with_networkx(random_graphs):
    for seed, graph in enumerate(random_graphs(150, 14)):
        draw = random.Random(seed)
        for *_, data in graph.edges(data=True):
            data["gain"] = random_weight(draw, seed)
            data["loss"] = -data["gain"]
        for cheapest, name in (False, "gain"), (True, "loss"):
            theirs = nx.max_weight_matching(graph, maxcardinality=cheapest, weight="gain")
            ours = gallai.matching(graph, weight=name, cheapest=cheapest, certificate=True)
            totals = {sum(graph[u][v][name] for u, v in pairs) for pairs in (theirs, ours.pairs)}
            assert totals == {ours.weight} and gallai.check(graph, ours)
            assert not cheapest or ours.size == len(theirs)


def random_costs(seed):
    draw = np.random.default_rng(seed)
    shape = draw.integers(1, 50 if seed % 5 == 0 else 9, 2)
    costs = [draw.integers(1, 5, shape), draw.integers(1, 999, shape) * draw.choice([-1, 1], shape)]
    costs = [*costs, draw.normal(size=shape)][seed % 3]
    return costs, draw.random(shape) < draw.choice([0, 0.3, 0.7])


def test_assignments_agree_with_scipy():
    infeasible = 0
    for seed in range(200):
        costs, forbidden = random_costs(seed)
        dense = np.where(forbidden, INF, costs) if forbidden.any() else costs
        sparse = scipy.sparse.csr_matrix(np.where(forbidden, 0, costs))
        ours = [
            gallai.matching(matrix, weighted=True, cheapest=True, format="table")
            for matrix in (dense, sparse)
        ]
        try:
            theirs = [linear_sum_assignment(dense), min_weight_full_bipartite_matching(sparse)]
        except ValueError:
            infeasible += 1
            assert ours[0].size == ours[1].size < min(costs.shape)
            continue
        for found, places in zip(ours, theirs):
            assert found.size == min(costs.shape)
            assert found.weight == sum(decimal(dense[pair]) for pair in found.pairs)
            assert found.weight == sum(map(decimal, costs[places]))
    assert 5 < infeasible < 100


def test_a_residue_of_rounding_is_a_weight_like_any_other():
    residue = 0.1 + 0.2 - 0.3
    costs = np.array([[residue, 0.75], [0.5, 0.25]])
    found = gallai.matching(costs, weighted=True, cheapest=True)
    assert 0 < residue < 1e-15 and found.weight == Fraction(repr(residue)) + Fraction(1, 4)


@pytest.mark.parametrize(
    "kind, exponents", [(np.float64, range(-60, 60)), (np.float32, range(-90, 30))]
)
def test_floats_of_every_size_and_length_keep_their_decimals(kind, exponents):
    draw = np.random.default_rng(1)
    for exponent in exponents:
        short = [draw.integers(1, 2**bits, 20) / 2**bits for bits in (4, 12, 20, 24, 40)]
        factors = np.concatenate([[0, 1], 1 + np.concatenate(short), -1 - draw.random(100)])
        row = (factors * 2.0**exponent).astype(kind)
        if abs(exponent) < 55:
            row = np.concatenate([row, np.round(row, 3), np.nextafter(row[1:2], kind(0))])
        for values in row, np.delete(row, 1):
            found = gallai.Graph(values[None], weighted=True, format="table").weights
            assert found == [Fraction(str(each)) for each in values]
