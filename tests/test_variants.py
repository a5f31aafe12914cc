"""Geography's variants: known values, the choice of method, limits and certificates."""

import json
import re
import shutil
import subprocess
from collections import Counter

import pytest
from support import CASES, gallai, record, records, refusal, release_only, result

KNOWN = json.loads((CASES / "known-answers.json").read_text())
SAMPLE = CASES / "contest-sample.in"
SOLVE = ("solve", "geography")
EDGE = ("--rule", "edge")


def generated(family, to="json", **sizes):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in sizes.items()]
    return gallai("generate", family, *flags, "--to", to).stdout


def graph(edges, directed=False):
    """DOT for edges written as in `ab bc`."""
    kind, link = ("digraph", "->") if directed else ("graph", "--")
    return f"{kind} {{ {'; '.join(link.join(edge) for edge in edges.split())} }}"


@pytest.mark.parametrize(
    "table, graphs, flags",
    [
        ("vertex_geography_connected", "-c", ["--method", "brute"]),
        ("vertex_geography_connected_bipartite", "-cb", ["--method", "brute"]),
        ("misere_vertex_geography_connected", "-c", ["--misere"]),
        ("edge_geography_connected", "-c", EDGE),
        ("edge_geography_connected_bipartite", "-cb", [*EDGE, "--method", "both"]),
    ],
)
def test_the_known_censuses(table, graphs, flags):
    for row in (row for row in KNOWN[table] if row["graphs"] < 1000):
        solved = records(*SOLVE, *flags, stdin=all_graphs(graphs, row["n"]))
        outcomes = [each["result"]["outcomes"] for each in solved]
        assert row == {
            "n": row["n"],
            "graphs": len(outcomes),
            "win_from_every_start": sum("P" not in each for each in outcomes),
            "lose_from_every_start": sum("N" not in each for each in outcomes),
            "losing_starts": sum(each.count("P") for each in outcomes),
        }


def all_graphs(kind, vertices):
    geng = shutil.which("nauty-geng") or "geng"
    return subprocess.run([geng, "-q", kind, str(vertices)], capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    "row", KNOWN["grundy_vertex_geography_connected"], ids=lambda row: row["n"]
)
def test_the_known_grundy_values(row):
    solved = records(*SOLVE, "--grundy", "--method=both", stdin=all_graphs("-c", row["n"]))
    values = Counter(value for each in solved for value in each["result"]["grundy"])
    assert [values[value] for value in range(max(values) + 1)] == row["starts_by_grundy"]


@pytest.mark.parametrize("method", ["auto", "brute"])
@pytest.mark.parametrize("witness", KNOWN["grundy_witnesses"], ids=lambda witness: witness["n"])
def test_the_largest_known_grundy_values(witness, method):
    flags = ["--grundy", "--start", witness["start"], "--method", method]
    solved = result(*SOLVE, *flags, stdin=witness["graph6"] + "\n")
    assert (solved["grundy"], solved["proof"]) == ([witness["grundy"]], "search")


@pytest.mark.parametrize("size, outcomes", KNOWN["edge_geography_grids_row_major"].items())
def test_the_known_grids(size, outcomes):
    rows, columns = size.split("x")
    grid = generated("grid", rows=rows, columns=columns)
    assert result(*SOLVE, *EDGE, "--method=both", stdin=grid)["outcomes"] == outcomes


def losing_sizes(title, make):
    """The n of a title such as "steps 1,2, n=1..70" at which the first vertex loses."""
    first, last = map(int, re.search(r"n=(\d+)\.\.(\d+)", title).groups())
    sizes = range(first, last + 1)
    solved = records(*SOLVE, "--start", 0, stdin="".join(map(make, sizes)))
    return [n for n, each in zip(sizes, solved) if each["result"]["outcomes"] == "P"]


@release_only
@pytest.mark.parametrize("title, losing", KNOWN["directed_torus_losing_n"].items())
def test_the_known_tori(title, losing):
    def torus(n):
        return generated("directed-torus", "digraph6", rows=title[1], columns=n)

    assert losing_sizes(title, torus) == losing


@release_only
@pytest.mark.parametrize("title, losing", KNOWN["directed_circulant_losing_n"].items())
def test_the_known_circulants(title, losing):
    def ring(n):
        steps = {"step": title[6], "second_step": title[8]}
        return generated("directed-circulant", "digraph6", vertices=n, **steps)

    assert losing_sizes(title, ring) == losing


@pytest.mark.parametrize(
    "text, flags, outcomes, algorithm",
    [
        (graph("ab bc"), ["--misere"], "NPN", "backward-induction"),
        (graph("ab bc", directed=True), [], "PNP", "backward-induction"),
        (graph("ab bc ca", directed=True), [], "PPP", "search"),
        (graph("ab bc ca", directed=True), EDGE, "NNN", "search"),
        (graph("ab bc cd da"), EDGE, "PPPP", "even-kernel"),
        (graph("ab bc cd da"), ["--grundy"], "NNNN", "pruned-search"),
        (graph("aa"), [], "P", "matching"),
        (graph("aa"), EDGE, "N", "search"),
        (graph("aa aa"), [*EDGE, "--multigraph"], "P", "search"),
        (graph("ab ab"), [*EDGE, "--no-multigraph"], "NN", "backward-induction"),
        (graph("ab ab"), [*EDGE, "--multigraph"], "PP", "search"),
    ],
)
def test_auto_says_which_method_it_took(text, flags, outcomes, algorithm):
    solved = record(*SOLVE, *flags, stdin=text)
    assert (solved["result"]["outcomes"], solved["params"]["algorithm"]) == (outcomes, algorithm)
    assert ("proof" in solved["result"]) == (algorithm not in ("matching", "even-kernel"))


def test_a_contest_file_gets_two_lines_and_a_note_of_the_method():
    done = gallai(*SOLVE, SAMPLE, *EDGE)
    assert done.stdout == "NPP\nNPP\n" and "edge geography, by backward induction" in done.stderr
    assert "Grundy value 0 at 4 starts: L2, L3, R2, R3" in gallai(*SOLVE, SAMPLE, "--grundy").stdout


@pytest.mark.parametrize("vertices", [100, 200, 300])
@pytest.mark.parametrize(
    "family, flags", [("general", []), ("tree", ["--misere"]), ("tree", ["--grundy"])]
)
def test_the_search_agrees_with_theory_beyond_64_vertices(family, flags, vertices):
    text = generated(family, vertices=vertices, **({"degree": 2.2} if family == "general" else {}))
    for start in ([], ["--start", 7]):
        assert "agree" in gallai(*SOLVE, "--method=both", *flags, *start, stdin=text).stderr


def test_a_game_in_progress_under_misere_play():
    position = ["--start", "b", "--visited", "a"]
    solved = result(*SOLVE, "--misere", *position, stdin=graph("ab bc cd db be ef"))
    assert (solved["outcomes"], solved["winning_moves"]) == ("N", ["c", "d", "e"])


@release_only
def test_long_games_need_no_deep_stack():
    cycle = generated("cycle", "dimacs", vertices=20_001)
    assert result(*SOLVE, "--misere", "--start", 1, stdin=cycle)["outcomes"] == "N"


@pytest.mark.parametrize("flags", [["--misere"], EDGE, ["--grundy"]])
@pytest.mark.parametrize("limit", [["--time-limit", "0.05"], ["--memory-limit", "0"]])
def test_a_spent_limit_leaves_starts_open(flags, limit):
    hard = generated("general", vertices=200, degree=9)
    solved = result(*SOLVE, *flags, *limit, stdin=hard, code=3)
    assert solved["status"] == "unknown"
    if "--grundy" in flags:  # The matching has settled the outcomes.
        assert None in solved["grundy"] and "?" not in solved["outcomes"]
    else:
        assert "?" in solved["outcomes"]


def test_a_graph_too_large_to_lay_out_is_not_searched():
    # Any search would solve these triangles at once.
    triangles = "".join(f"{v} {v + 1}\n{v + 1} {v + 2}\n{v} {v + 2}\n" for v in range(0, 30000, 3))
    for command in ([*SOLVE, "--misere"], ["solve", "node-kayles"]):
        assert result(*command, "--memory-limit", 1, stdin=triangles, code=3)["status"] == "unknown"
        assert "status" not in result(*command, stdin=triangles)


@release_only
def test_a_full_table_forgets_and_the_search_goes_on():
    torus = generated("directed-torus", rows=4, columns=23)
    assert result(*SOLVE, "--start", 1, "--memory-limit", 2, stdin=torus)["outcomes"] == "P"


@pytest.mark.parametrize(
    "flags, cause",
    [
        (["--grundy", "--misere"], "normal play"),
        (["--misere", "--method", "fast"], "knows none"),
        (["--misere", "--method", "kuhn"], "--method kuhn"),
        ([*EDGE, "--start", "a", "--visited", "b"], "deletes none"),
    ],
)
def test_what_does_not_go_together(flags, cause):
    assert cause in refusal(*SOLVE, *flags, stdin=graph("ab bc ca"))


@pytest.fixture
def grid(tmp_path):
    path = tmp_path / "grid.json"
    path.write_text(generated("grid", rows=3, columns=5))
    return path


def checked(path, solved, *flags, code):
    return gallai("check", path, "-", *flags, stdin=json.dumps(solved), code=code).stdout


@pytest.mark.parametrize("flags", [[], ["--start", "1,2"], ["--start", "1,1"], ["--method=brute"]])
def test_the_edge_rule_has_a_certificate(grid, flags):
    solved = record(*SOLVE, grid, *EDGE, "--certificate", *flags)
    assert "Accepted" in checked(grid, solved, code=0)
    solved["result"]["outcomes"] = solved["result"]["outcomes"].translate(str.maketrans("NP", "PN"))
    checked(grid, solved, code=1)


@pytest.mark.parametrize(
    "part, forge, reason",
    [
        ("kernels", lambda sets: [], "in no kernel"),
        ("witnesses", lambda sets: sets[1:], "has no witness"),
        ("kernels", lambda sets: [sets[0][1:], *sets], "odd number"),
        ("kernels", lambda sets: [[1, 1], *sets], "twice"),
        ("witnesses", lambda sets: [[], *sets], "not one"),
        ("witnesses", lambda sets: [[15], *sets], "no vertex 15"),
    ],
)
def test_a_forged_certificate_is_rejected(grid, part, forge, reason):
    solved = record(*SOLVE, grid, *EDGE, "--certificate")
    certificate = solved["result"]["certificate"]
    certificate[part] = forge(certificate[part])
    assert reason in checked(grid, solved, code=1)


@pytest.mark.parametrize("rule, other", [("vertex", "edge"), ("edge", "vertex")])
def test_a_certificate_proves_only_its_own_game(grid, rule, other):
    solved = record(*SOLVE, grid, "--rule", rule, "--certificate")
    for name, value in [("rule", other), ("misere", True), ("directed", True), ("grundy", True)]:
        checked(grid, solved | {"params": solved["params"] | {name: value}}, code=1)
    checked(grid, solved | {"result": solved["result"] | {"grundy": [0] * 15}}, code=1)
    checked(grid, solved, "--directed", code=1)


def test_a_kernel_proves_nothing_once_repeated_edges_count(tmp_path):
    path = tmp_path / "double.dot"
    path.write_text(graph("ab ab"))
    solved = record(*SOLVE, path, *EDGE, "--certificate", "--no-multigraph")
    assert "repeated" in checked(path, solved, "--multigraph", code=1)


@pytest.mark.parametrize("flags", [["--misere"], ["--grundy"]])
def test_a_searched_answer_is_not_called_certified(grid, flags):
    solved = record(*SOLVE, grid, *flags, "--certificate")
    assert solved["result"]["proof"] == "search" and "certificate" not in solved["result"]
    assert "no certificate" in checked(grid, solved, code=1)
