"""The back end, by networkx's own tests and against networkx's own answers."""

import os
import random
import subprocess
import sys
import tomllib
from decimal import Decimal
from importlib.metadata import distribution

import networkx as nx
import numpy as np
import pytest
from _gallai_networkx import info

needs_back_ends = pytest.mark.skipif(
    not hasattr(nx, "config"), reason="this networkx is too old to have back ends"
)

# networkx's tests call many other functions, so falling back must be allowed. This plugin takes
# networkx's own code away from ours, and counts the calls that reach the extension.
PLUGIN = """
import gallai
from _gallai_networkx import info
from gallai import _networkx
from networkx.utils.backends import _registered_algorithms

def fail(*args, **kwargs):
    raise AssertionError("networkx answered")

solves = []
solve = gallai._core.solve
gallai._core.solve = lambda *args: solves.append(1) or solve(*args)
answered = set()

def watched(name, function):
    def call(*args, **kwargs):
        before = len(solves)
        result = function(*args, **kwargs)
        if len(solves) > before:
            answered.add(name)
        return result
    return call

for name in info()["functions"]:
    _registered_algorithms[name].orig_func = fail
    setattr(_networkx, name, watched(name, getattr(_networkx, name)))

def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"gallai answered {sorted(answered)}")
"""


def test_the_build_folder_has_the_entry_points_of_the_wheel(root):
    declared = tomllib.loads((root / "pyproject.toml").read_text())["project"]["entry-points"]
    found = {it.group: {it.name: it.value} for it in distribution("gallai").entry_points}
    assert found == declared


@needs_back_ends
def test_networkx_passes_its_own_tests(tmp_path):
    (tmp_path / "watch.py").write_text(PLUGIN)
    suites = [f"networkx.algorithms{part}.tests.test_matching" for part in ("", ".bipartite")]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "watch", "--pyargs", *suites],
        cwd=tmp_path,
        env={**os.environ, "NETWORKX_TEST_BACKEND": "gallai", "NETWORKX_FALLBACK_TO_NX": "True"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"gallai answered {sorted(info()['functions'])}" in done.stdout
    assert "xfailed" not in done.stdout and "skipped" not in done.stdout


@needs_back_ends
def test_networkx_does_not_load_the_solvers():
    script = (
        "import networkx, sys; print('gallai' in sys.modules, 'gallai' in networkx.config.backends)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False True\n"


@needs_back_ends
@pytest.mark.filterwarnings("ignore:Note. conversions to backend graphs")
def test_the_answers_are_those_of_networkx():
    def summary(graph, pairs):
        return len(pairs), sum(graph[u][v].get("weight", 1) for u, v in pairs)

    for seed in range(60):
        draw = random.Random(seed)
        graph = nx.bipartite.random_graph(draw.randint(1, 7), draw.randint(1, 7), 0.35, seed)
        top = [node for node, side in graph.nodes(data="bipartite") if side == seed % 2]
        for *_, data in graph.edges(data=True):
            data |= {"weight": draw.randint(-9, 9)} if draw.random() < 0.9 else {}
        theirs = nx.bipartite.maximum_matching(graph, top)
        ours = nx.bipartite.maximum_matching(graph, top, backend="gallai")
        assert len(ours) == len(theirs) and all(graph.has_edge(*pair) for pair in ours.items())
        cover = nx.bipartite.to_vertex_cover(graph, theirs, top, backend="gallai")
        assert cover == nx.bipartite.to_vertex_cover(graph, theirs, top)
        full = nx.bipartite.minimum_weight_full_matching
        if len(theirs) < 2 * min(len(top), len(graph) - len(top)):
            with pytest.raises(ValueError, match="infeasible"):
                full(graph, top, backend="gallai")
        else:
            ours = full(graph, top, backend="gallai")
            assert summary(graph, ours.items()) == summary(graph, full(graph, top).items())
        graph.add_edges_from(zip(top, top[1:]), weight=3)
        for function, flags in (nx.max_weight_matching, [True]), (nx.min_weight_matching, []):
            ours = function(graph, *flags, backend="gallai")
            assert summary(graph, ours) == summary(graph, function(graph, *flags))


@needs_back_ends
def test_weights_stay_exact_or_are_declined():
    def heavier_end(first, second):
        graph = nx.Graph([(0, 1, {"weight": first}), (1, 2, {"weight": second})])
        return nx.max_weight_matching(graph, maxcardinality=True, backend="gallai")

    assert heavier_end(np.uint8(0), np.uint8(1)) == {(1, 2)}
    assert heavier_end(Decimal(10**28 + 1), Decimal(10**28 + 2)) == {(1, 2)}
    assert heavier_end(Decimal(10**28 + 2), Decimal(10**28 + 1)) == {(0, 1)}
    with pytest.raises(NotImplementedError):
        heavier_end(1e-300, 1)
    with pytest.raises(NotImplementedError):
        nx.bipartite.to_vertex_cover(nx.path_graph(2), {}, backend="gallai")
