"""Hypotheses, and the classes of graphs: listed, filtered, sampled and shrunk."""

import json
import os
import shutil
import subprocess

import pytest
from support import gallai, record, refusal, result

# The numbers of graphs from one vertex on.
COUNTS = {
    "connected,regular": [1, 1, 1, 2, 2, 5, 4, 17, 22, 167],  # OEIS A005177
    "connected,cubic": [0, 0, 0, 1, 0, 2, 0, 5, 0, 19, 0, 85],  # A002851
    "connected,triangle-free": [1, 1, 1, 3, 6, 19, 59, 267, 1380],  # A024607
    "connected,claw-free": [1, 1, 2, 5, 14, 50, 191, 881],  # A022562
    "connected,planar": [1, 1, 2, 6, 20, 99, 646],  # A003094
    "digraph": [1, 3, 16, 218, 9608],  # A000273
    "tournament": [1, 1, 2, 4, 12, 56, 456],  # A000568
}


def nauty(program, *args, stdin=""):
    command = [shutil.which(f"nauty-{program}") or program, "-q", *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def by_vertices(*flags, **options):
    rows = result("census", "m", *flags, **options)["rows"]
    return {row["vertices"]: row for row in rows}


@pytest.mark.parametrize("kind", COUNTS)
def test_a_class_has_the_published_number_of_graphs(kind):
    rows = by_vertices("--class", kind, "--exhaustive", len(COUNTS[kind]))
    expected = {n: count for n, count in enumerate(COUNTS[kind], 1) if count}
    assert {n: row["graphs"] for n, row in rows.items()} == expected


@pytest.mark.parametrize(
    "kind",
    "regular cubic triangle-free claw-free planar bipartite,regular planar,cubic tree,claw-free "
    "tree,regular claw-free,triangle-free connected,planar,triangle-free digraph,connected "
    "digraph,regular digraph,cubic digraph,tree digraph,bipartite,planar tournament "
    "tournament,planar".split(),
)
def test_listing_a_class_and_picking_it_from_a_file_agree(kind):
    directed = "digraph" in kind or "tournament" in kind
    most = 4 if directed else 7
    every = "".join(nauty("geng", n) for n in range(1, most + 1))
    if directed:
        every = nauty("directg", stdin=every)
    picked = by_vertices("--class", kind, "--graphs", "-", stdin=every)
    assert picked == by_vertices("--class", kind, "--exhaustive", most)


def test_regular_tournaments_have_equal_scores():
    rows = by_vertices("--class", "regular,tournament", "--exhaustive", 7)
    assert {n: row["graphs"] for n, row in rows.items()} == {1: 1, 3: 1, 5: 1, 7: 3}


def test_directed_geography_gives_the_known_tables():
    rows = result("census", "grundy", "--directed", "--exhaustive", 4)["rows"]
    assert rows[-1]["counts"] == {"0": 299, "1": 371, "2": 193, "3": 9}
    rows = result("census", "losing_starts", "--class", "tournament", "--exhaustive", 7)["rows"]
    assert rows[-1]["counts"] == {"0": 8, "1": 92, "2": 249, "3": 95, "4": 11, "7": 1}


def test_planarity_is_judged_on_large_graphs_too():
    flags = ["--random", 2, "--class", "planar", "--family"]
    assert result("census", "n", *flags, "delaunay", "--set", "vertices=300")["checked"] == 2
    crossing = ["general", "--set", "vertices=300", "--set", "edges=800"]
    assert result("census", "n", *flags, *crossing, code=1)["skipped"] == 2


@pytest.mark.parametrize(
    "kind",
    "regular cubic connected-bipartite,cubic bipartite,regular triangle-free connected,claw-free "
    "planar tree,claw-free connected,planar,bipartite digraph digraph,cubic tournament".split(),
)
def test_random_graphs_lie_in_their_class_and_reach_its_larger_sizes(kind):
    found = result("census", "m", "--random", 100, "--max-vertices", 14, "--class", kind)
    assert (found["checked"], found["skipped"]) == (100, 0)
    assert found["rows"][-1]["vertices"] >= 12


@pytest.mark.parametrize(
    "kind, conjecture, vertices, edges",
    [
        ("cubic", "n < 8", 8, 12),
        ("tournament", "n < 6", 6, 15),
        ("triangle-free", "bipartite", 5, 5),
    ],
)
def test_a_counterexample_shrinks_within_its_class(kind, conjecture, vertices, edges):
    flags = ["--class", kind, "--random", 200, "--max-vertices", 30]
    found = result("verify", "--conjecture", conjecture, *flags, code=1)["counterexample"]
    assert (found["vertices"], found["edges"]) == (vertices, edges)


@pytest.mark.parametrize(
    "flags, message",
    [
        ("--random 5 --class cubic,planar", "use --exhaustive"),
        ("--random 5 --class cubic --max-vertices 3", "at least 4 vertices"),
        ("--class connected,plainer", '"planar"'),
        ("--class connected,", "no class"),
        ("--where matchng", '"matching"'),
    ],
)
def test_what_cannot_be_done_is_refused(flags, message):
    assert message in refusal("census", "n", *flags.split())


@pytest.mark.parametrize(
    "program, kind", [("planarg", "planar"), ("directg", "digraph"), ("gentourng", "tournament")]
)
def test_a_program_that_loses_graphs_is_no_pass(program, kind, tmp_path):
    stand_in = tmp_path / f"nauty-{program}"
    stand_in.write_text("#!/bin/sh\n")
    stand_in.chmod(0o755)
    env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    assert "did not confirm" in refusal("census", "n", "--class", kind, env=env)


def test_only_the_cases_that_meet_the_hypothesis_are_checked():
    arguments = ["verify", "--conjecture", "cover == matching", "--exhaustive", 7]
    found = record(*arguments, "--where", "bipartite")
    assert found["params"]["domain"]["where"] == "bipartite"
    assert (found["result"]["checked"], found["result"]["excluded"]) == (149, 1252 - 149)
    text = gallai(*arguments, "--where", "bipartite").stdout
    assert "all 149 graphs of 1 to 7 vertices where bipartite" in text and "1,103" in text


def test_a_counterexample_shrinks_within_the_hypothesis():
    flags = ["--random", 300, "--where", "min_degree >= 2"]
    found = result("verify", "--conjecture", "n < 4", *flags, code=1)["counterexample"]
    assert found["edges"] >= found["vertices"] >= 4


@pytest.mark.parametrize(
    "flags",
    [
        "--class cubic --exhaustive 12 --where n<12",
        "--class planar --exhaustive 7 --where m>9",
        "--class digraph,tree --exhaustive 6",
        "--class claw-free --random 60 --where connected",
    ],
)
def test_shards_of_a_class_merge_to_the_whole(flags):
    arguments = ["census", "matching", *flags.split()]
    parts = [record(*arguments, "--shard", f"{index}/3") for index in range(3)]
    assert result("merge", stdin=json.dumps(parts)) == result(*arguments)


@pytest.mark.parametrize(
    "flags, where",
    [
        ("--max-degree 3", "max_degree <= 3"),
        ("--min-degree 2 --max-degree 4", "min_degree >= 2 && max_degree <= 4"),
        ("--class biconnected", "connectivity >= 2"),
        ("--class regular --min-degree 3", "3 <= min_degree == max_degree"),
        ("--class tree --max-degree 2", "tree && max_degree <= 2"),
        ("--max-degree 0", "m == 0"),
        (
            "--class biconnected,planar --min-degree 4",
            "connectivity > 1 && planar && min_degree > 3",
        ),
    ],
)
def test_degree_bounds_and_biconnectivity_are_what_expressions_say(flags, where):
    expected = result("census", "m", "--exhaustive", 7, "--where", where)["rows"]
    assert result("census", "m", "--exhaustive", 7, *flags.split())["rows"] == expected
    every_graph = gallai("find", "true", "--exhaustive", 7).stdout
    assert (
        result("census", "m", "--graphs", "-", *flags.split(), stdin=every_graph)["rows"]
        == expected
    )
    drawn = result(
        "verify", "--conjecture", where, "--random", 60, "--max-vertices", 12, *flags.split()
    )
    assert drawn["checked"] > 0
