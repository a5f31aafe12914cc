"""`verify`, `census` and `report`, against networkx's atlas and against the program."""

import functools
import json
import math
import os
import pickle
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import jsonschema
import networkx as nx
import numpy as np
import pytest

import gallai

ATLAS = [graph for graph in nx.graph_atlas_g() if 1 <= len(graph) <= 6]


def konig(graph):
    """A minimum cover is as small as a maximum matching."""
    return gallai.cover(graph).size == gallai.matching(graph).size


def test_a_predicate_meets_every_graph_once():
    met = []
    found = gallai.verify(lambda g: met.append(g) or True, exhaustive=6)
    assert found and (found.status, found.checked, found.counterexample) == ("holds", 208, None)

    def shape(graph):
        return nx.weisfeiler_lehman_graph_hash(graph)

    assert Counter(shape(g.to_networkx()) for g in met) == Counter(map(shape, ATLAS))
    assert all(g.nodes == list(range(g.n)) for g in met)


@pytest.mark.parametrize("claim", [konig, "cover == matching"])
def test_the_counterexample_is_least_or_shrunk(claim):
    for cases in ({"exhaustive": 6}, {"random": 200}, {"random": 200, "jobs": 2, "seed": 7}):
        found = pickle.loads(pickle.dumps(gallai.verify(claim, **cases)))
        assert not found and found.status == "fails" and found.reason
        assert nx.is_isomorphic(found.counterexample.to_networkx(), nx.complete_graph(3))
    assert gallai.verify(claim, exhaustive=7, graph_class="bipartite").checked == 149


def test_shrinking_keeps_to_the_class_and_the_hypothesis():
    found = gallai.verify(lambda g: g.n < 6, random=100, graph_class="tree", max_vertices=40)
    assert found.counterexample.n == 6 and nx.is_tree(found.counterexample.to_networkx())
    for where in ("m >= 4", lambda g: g.m >= 4):
        assert gallai.verify(lambda g: False, random=100, where=where).counterexample.m == 4
        count = gallai.verify("m > 3", exhaustive=6, where=where).checked
        assert count == sum(graph.size() >= 4 for graph in ATLAS)


def test_a_start_a_reason_and_our_own_claims():
    found = gallai.verify("wins", exhaustive=3, where="m == 2")
    assert found.counterexample.to_networkx().degree(found.start) == 1
    assert gallai.verify(lambda g: gallai.Verdict(False, "no good"), random=1).reason == "no good"
    assert gallai.verify("geography-equivalence", exhaustive=5).checked == 52
    assert "matching" in gallai.variables()


def test_graphs_of_ones_own(tmp_path):
    graphs = [nx.path_graph("abcd"), [(0, 1)], nx.cycle_graph(5)]
    for claim in (konig, "cover == matching"):
        assert gallai.verify(claim, graphs=iter(graphs[:2])).checked == 2
        assert gallai.verify(claim, graphs=graphs).counterexample.n == 5
    (tmp_path / "two.g6").write_text("A_\nBw\n")
    assert gallai.census("m", graphs=tmp_path / "two.g6").counts == {1: 1, 3: 1}
    assert gallai.verify(konig, graphs=[]).status == "fails"


def test_a_census_is_the_programs(program):
    expected = Counter(len(nx.max_weight_matching(graph)) for graph in ATLAS)
    by_name = gallai.census("matching", exhaustive=6)
    by_function = gallai.census(lambda g: gallai.matching(g).size, exhaustive=6)
    assert by_name.counts == expected and by_name.rows == by_function.rows
    assert by_name.rows[2] == (3, 4, {0: 1, 1: 3}, None)
    printed = json.loads(program("census", "matching", "--exhaustive", 6, "--json"))
    assert {**by_name.record(), "run": 0} == {**printed, "run": 0}

    values = [True, Fraction(1, 3), 2.5, "many"]
    assert list(gallai.census(lambda g: values[g.n - 1], exhaustive=4).counts) == [
        Fraction(1, 3),
        1,
        2.5,
        "many",
    ]
    swept = gallai.census("m", random=1, family="cycle", sweep=("vertices", range(3, 5)))
    assert [(row.at, row.counts) for row in swept.rows] == [(3, {3: 1}), (4, {4: 1})]


def test_shards_merge_and_checkpoints_know_their_function(tmp_path, program):
    cases = {"exhaustive": 7, "graph_class": "bipartite"}
    for i in range(2):
        gallai.verify(konig, shard=(i, 2), **cases).save(tmp_path / f"{i}.json")
    merged = json.loads(program("merge", tmp_path / "0.json", tmp_path / "1.json", "--json"))
    assert merged["result"] == gallai.verify(konig, **cases).record()["result"]

    met = []
    for runs in (1, 2):
        found = gallai.verify(
            lambda g: met.append(g) or g.n < 8, checkpoint=tmp_path / "c", **cases
        )
        assert (found.checked, len(met)) == (149, runs * 149)
    with pytest.raises(gallai.InputError, match="checkpoint"):
        gallai.verify(lambda g: met.append(g) or g.n < 5, checkpoint=tmp_path / "c", **cases)


@pytest.mark.parametrize(
    "predicate",
    [
        lambda g: (False, "why"),
        lambda g: [False] * g.n,
        lambda g: (v < 0 for v in g.nodes),
        lambda g: -1,
        lambda g: 1,
        lambda g: math.nan,
        lambda g: "no",
        lambda g: np.zeros(1, bool),
        lambda g: gallai.cover(g, at_most=0),
    ],
)
def test_a_predicate_must_give_a_bool(predicate):
    with pytest.raises(TypeError, match="True or False"):
        gallai.verify(predicate, exhaustive=2)
    with pytest.raises(TypeError, match="True or False"):
        gallai.census("n", exhaustive=2, where=predicate)


def test_numpys_bool_is_a_bool():
    assert gallai.verify(lambda g: np.all([g.n < 3]), exhaustive=2, where=lambda g: np.True_)
    assert not gallai.verify(lambda g: np.all([g.n < 2]), exhaustive=2)


@pytest.mark.parametrize(
    "value",
    [10**23, -(10**5000), Fraction(1, 10**23), 0.1, 1e23, math.inf, "12", "nan", "'", ""],
    ids=lambda value: type(value).__name__,
)
def test_a_functions_value_comes_back_as_it_was(value):
    (key,) = gallai.census(lambda g: value, exhaustive=2).counts
    assert key == value and type(key) is type(value)


def test_undefined_values_share_one_key():
    assert gallai.census("sqrt(m - 3)", exhaustive=3).counts == {0: 1, None: 6}
    assert gallai.census(lambda g: float("nan"), exhaustive=4).counts == {None: 18}


def by_closure(bound):
    return lambda g: g.n < bound


def by_default(bound):
    return lambda g, bound=bound: g.n < bound


def by_wrapped_body(bound):
    return functools.cache(eval(f"lambda g: g.n < {bound}"))


def by_partial(bound):
    return functools.partial(lambda bound, g: g.n < bound, bound)


def by_global(bound):
    helper = eval("lambda n: n < BOUND", {"BOUND": bound})
    return eval("lambda g: helper(g.n)", {"helper": helper})


def by_attribute(bound):
    class Below:
        def test(self, graph):
            return graph.n < self.bounds[0]

    below = Below()
    below.bounds = np.array([bound])
    return below.test


@pytest.mark.parametrize(
    "below", [by_closure, by_default, by_wrapped_body, by_partial, by_global, by_attribute]
)
def test_checkpoints_and_shards_do_not_outlive_what_a_function_uses(below, tmp_path, program):
    assert gallai.verify(below(9), exhaustive=4, checkpoint=tmp_path / "c")
    assert gallai.verify(below(3), exhaustive=4, checkpoint=tmp_path / "c").status == "fails"
    for name, index, bound in ("a", 0, 9), ("b", 1, 9), ("changed", 1, 8):
        gallai.verify(below(bound), exhaustive=4, shard=(index, 2)).save(tmp_path / name)
    program("merge", tmp_path / "a", tmp_path / "b")
    program("merge", tmp_path / "a", tmp_path / "changed", code=2)


def test_shards_know_a_module_that_the_function_imports(tmp_path, program):
    script = tmp_path / "claim.py"
    script.write_text(
        "import gallai, random, sys\n"
        "def small(g):\n"
        "    import helper\n"
        "    return g.n < helper.BOUND + random.random() and g.n not in {'a', 'b', 'c'}\n"
        "gallai.verify(small, exhaustive=3, shard=(int(sys.argv[1]), 2)).save(sys.argv[2])\n"
    )
    for name, index, bound in ("a", 0, 9), ("b", 1, 9), ("changed", 1, 10):
        (tmp_path / "helper.py").write_text(f"BOUND = {bound}\n")
        subprocess.run([sys.executable, "-B", script, str(index), tmp_path / name], check=True)
    program("merge", tmp_path / "a", tmp_path / "b")
    program("merge", tmp_path / "a", tmp_path / "changed", code=2)


def moody(graph):
    """No digest sees the environment."""
    if graph.n == int(os.environ["STOP_AT"]):
        raise KeyboardInterrupt
    return graph.n < int(os.environ["BOUND"])


@pytest.mark.parametrize("ask", [gallai.verify, gallai.census])
@pytest.mark.parametrize("bound", ["9", "1"])
def test_a_sample_is_tried_again_on_resuming(ask, bound, tmp_path, monkeypatch):
    cases = {"exhaustive": 6, "checkpoint": tmp_path / "c"}
    monkeypatch.setenv("BOUND", "9")
    monkeypatch.setenv("STOP_AT", "6")
    with pytest.raises(KeyboardInterrupt):
        ask(moody, **cases)
    monkeypatch.setenv("BOUND", bound)
    monkeypatch.setenv("STOP_AT", "0")
    resumed = ask(moody, **cases).record()
    assert resumed["result"] == ask(moody, exhaustive=6).record()["result"]
    assert resumed["run"].get("resumed_after") == (52 if bound == "9" else None)


def test_the_reading_flags_are_keywords(tmp_path):
    (tmp_path / "twice.csv").write_text("from,to\na,b\na,b\n")
    for multigraph, wins in (False, 1), (True, 0):
        found = gallai.census("edge_wins", graphs=tmp_path / "twice.csv", multigraph=multigraph)
        assert found.counts == {wins: 2}


@pytest.mark.parametrize(
    "claim, cases, error, message",
    [
        ("matchng > 0", {}, gallai.InputError, 'did you mean "matching"'),
        (konig, {"random": 1, "exhaustive": 1}, gallai.InputError, "only one of `random`"),
        (konig, {"random": -1}, gallai.InputError, "`random`"),
        (konig, {"graph_class": "tre"}, gallai.InputError, "tree"),
        (konig, {"shard": (2, 2)}, gallai.InputError, "`shard`"),
        (konig, {"jobs": 0}, gallai.InputError, "`jobs`"),
        (konig, {"exhaustive": 2.5}, TypeError, "whole number"),
        (konig, {"exhaustiv": 2}, TypeError, "exhaustiv"),
        (lambda g: None, {}, TypeError, "gave None"),
        (True, {}, TypeError, "a function of a graph"),
    ],
)
def test_what_cannot_be_meant_is_refused(claim, cases, error, message):
    with pytest.raises(error, match=message):
        gallai.verify(claim, **cases)


def test_reports_take_every_kind_of_result(tmp_path, program, root):
    graph = nx.petersen_graph()
    refuted = gallai.verify(konig, exhaustive=5)
    assert "<svg" in refuted._repr_svg_()
    results = [
        refuted,
        gallai.verify("cover >= matching", exhaustive=5),
        gallai.census(konig, exhaustive=5),
        gallai.geography(graph),
        gallai.matching(graph, structure=True).record(),
        gallai.cover(graph, all=True),
        gallai.node_kayles(graph),
        gallai.matrix_game([[1, 0], [0, 1]]),
        gallai.nim([1, 2]),
        gallai.nim_table(3, 3),
        gallai.mnk(2, 2, 2),
        gallai.level(),
    ]
    refuted.save(tmp_path / "refuted.json")
    gallai.report([*results, tmp_path / "refuted.json"], tmp_path / "all.html", title="My <title>")
    page = (tmp_path / "all.html").read_text()
    assert "My &lt;title&gt;" in page and konig.__doc__[:-1] in page and "Nim" in page
    program("report", tmp_path / "refuted.json", "-o", tmp_path / "one.md", "--strict", code=1)
    with pytest.raises(gallai.InputError, match="at least one"):
        gallai.report([], tmp_path / "none.html")

    rules = json.loads((root / "schema" / "record.schema.json").read_text())
    for result in results:
        jsonschema.validate(result if isinstance(result, dict) else result.record(), rules)
