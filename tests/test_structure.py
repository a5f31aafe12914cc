"""solve matching --structure and --roles, and what `check` makes of them."""

import itertools
import json
import random

import pytest
from support import ROOT, gallai, record, release_only, result
from test_check import changes

STAFF = ROOT / "examples" / "staff.csv"
BLOSSOMS = ROOT / "examples" / "blossoms.txt"
EVERYTHING = ["--structure", "--roles", "--certificate"]


def pairs(edges):
    return {frozenset(edge) for edge in edges}


def check(graph, solved, code):
    return gallai("check", graph, "-", stdin=json.dumps(solved), code=code).stdout


@pytest.fixture
def odd_cycles(tmp_path):
    """Two squares with a diagonal, and two triangles joined by one edge."""
    path = tmp_path / "odd.txt"
    edges = "ab bc cd da ac ef fg gh he eg ae pq qr rp st tu us ps"
    path.write_text("".join(f"{u} {v}\n" for u, v in edges.split()))
    return path


def test_the_parts_of_a_graph_with_blossoms():
    found = result("solve", "matching", BLOSSOMS, "--structure")
    assert found["barrier"] == ["f", "g"] and found["saturated"] == list("ijkl")
    assert ["".join(sorted(each)) for each in found["components"]] == ["abcde", "h", "mno"]
    assert sorted(found["missable"]) == list("abcdehmno")
    assert len(found["exposed"]) == 1 and found["exposed"][0] not in sum(found["matching"], [])
    assert "blocks" not in found and "hall_violator" not in found


def test_a_table_of_workers_and_jobs_has_two_sides():
    found = result("solve", "matching", STAFF, "--structure")
    assert found["hall_violator"] == ["Ann", "Bob", "Cy"]
    assert found["hall_neighbours"] == ["cook", "wash"]
    assert [set(each) for each in found["blocks"]] == [
        {"Fay", "Gus", "sew", "knit"},
        {"Dee", "drive"},
    ]
    assert found["coarse"]["horizontal"] == {"rows": 1, "columns": 2}
    text = gallai("solve", "matching", STAFF, "--structure").stdout
    assert (
        "These 3 workers (Ann, Bob, Cy) can be matched only to these 2 jobs (cook, wash)." in text
    )
    assert "These 2 jobs (paint, plumb) can be matched only to this 1 worker (Eve)." in text


def test_a_bipartite_graph_without_sides_is_told_how_to_get_them():
    assert "left end first" in gallai("solve", "matching", "--structure", stdin="a b\nb c\n").stdout
    assert "blocks" in result("solve", "matching", "--structure", stdin="a b\nc b\n")


@pytest.mark.parametrize(
    "contest, violator, blocks",
    [("2 2 0\n", ["L1", "L2"], []), ("1 2 1\n1 1\n", None, [["L1", "R1"]])],
)
def test_isolated_vertices(contest, violator, blocks):
    found = result("solve", "matching", "--structure", "--format", "contest", stdin=contest)
    assert (found["hall_violator"], found["blocks"]) == (violator, blocks)


def test_a_shuffled_triangular_matrix_is_put_back():
    rng = random.Random(1)
    n = 3000
    rows, columns = rng.sample(range(1, n + 1), n), rng.sample(range(1, n + 1), n)
    entries = [(rows[i], columns[j]) for i in range(n) for j in (i, i + 1) if j < n]
    contest = f"{n} {n} {len(entries)}\n" + "".join(f"{i} {j}\n" for i, j in entries)
    found = result("solve", "matching", "--structure", "--roles", stdin=contest)
    assert found["row_order"] == [f"L{i}" for i in rows]
    assert found["blocks"] == [[f"L{i}", f"R{j}"] for i, j in zip(rows, columns)]
    assert [len(found["roles"][role]) for role in ("always", "sometimes", "never")] == [n, 0, n - 1]


def test_roles_among_odd_cycles(odd_cycles):
    roles = result("solve", "matching", odd_cycles, "--roles")["roles"]
    assert pairs(roles["always"]) == pairs(["ps", "qr", "tu"])
    assert pairs(roles["sometimes"]) == pairs("ab bc cd da ef fg gh he".split())
    assert pairs(roles["never"]) == pairs("ac eg ae pq rp st us".split())


def test_each_broken_part_of_a_record_is_rejected(odd_cycles):
    for graph in STAFF, odd_cycles:
        solved = record("solve", "matching", graph, *EVERYTHING)
        assert check(graph, solved, code=0).startswith("Accepted")
        for name in sorted(set(solved["result"]) - {"certificate"}):
            changed = next(changes(solved["result"][name]))
            check(graph, {**solved, "result": {**solved["result"], name: changed}}, code=1)


@pytest.mark.parametrize(
    "field, forged, reason",
    [
        ("exchanges", [], "nothing settles"),
        ("obstacles", [], "nothing settles"),
        ("exchanges", [[[0, 1]]], "cannot take the place"),
        ("obstacles", [[99]], "not inside"),
        ("ranks", [0] * 10, "can be split"),
        ("ranks", list(range(10)), "earlier block"),
    ],
)
def test_forged_evidence_for_the_roles_is_rejected(tmp_path, field, forged, reason):
    """Two triangles need u and v for mates, which only a search finds out."""
    graph = tmp_path / "triangles.txt"
    edges = "uv ab bc ca de ef fd ua vb ud ve xy"
    graph.write_text("".join(f"{u} {v}\n" for u, v in edges.split()))
    solved = record("solve", "matching", graph, *EVERYTHING)
    solved["result"]["certificate"][field] = forged
    assert reason in check(graph, solved, code=1)


def test_blocks_in_the_wrong_order_are_rejected():
    solved = record("solve", "matching", STAFF, *EVERYTHING)
    proof = solved["result"]["certificate"]
    for side, first in ("rows", 1), ("columns", 2):
        proof[side].insert(first, proof[side].pop(first + 2))
    proof["block_sizes"].reverse()
    assert "earlier block" in check(STAFF, solved, code=1)


def test_the_search_for_roles_keeps_its_limits():
    clique = "".join(f"v{u} v{v}\n" for u, v in itertools.combinations(range(120), 2))
    found = result("solve", "matching", "--roles", "--time-limit", 1e-9, stdin=clique, code=3)
    assert found["status"] == "unknown" and "roles" not in found


@release_only
@pytest.mark.parametrize("family", ["cubic --vertices 4000", "mesh --rows 60 --columns 60"])
def test_the_roles_of_a_large_graph_are_proved(tmp_path, family):
    graph = tmp_path / "graph.col"
    gallai("generate", *family.split(), "--to", "dimacs", "-o", graph)
    solved = record("solve", "matching", graph, *EVERYTHING)
    assert sum(map(len, solved["result"]["roles"].values())) == solved["input"]["edges"]
    assert check(graph, solved, code=0).startswith("Accepted")


def wheel(rim, hubs=1, spoke=1):
    """Each hub reaches each vertex of a cycle by a path of `spoke` edges."""
    edges = [(f"r{i}", f"r{(i + 1) % rim}") for i in range(rim)]
    for hub, i in itertools.product(range(hubs), range(rim)):
        path = [f"h{hub}", *(f"s{hub}_{i}_{k}" for k in range(1, spoke)), f"r{i}"]
        edges += zip(path, path[1:])
    return edges


def squared_cycle(length):
    return [(f"v{i}", f"v{(i + step) % length}") for i in range(length) for step in (1, 2)]


def prism(rim):
    rims = [(f"{side}{i}", f"{side}{(i + 1) % rim}") for side in "ab" for i in range(rim)]
    return rims + [(f"a{i}", f"b{i}") for i in range(rim)]


@pytest.mark.parametrize("shuffled", [False, True])
@pytest.mark.parametrize(
    "edges",
    [wheel(4999), wheel(2000, hubs=2), wheel(1999, spoke=3), prism(1999), squared_cycle(2000)],
    ids=["wheel", "two hubs", "long spokes", "prism", "squared cycle"],
)
def test_the_evidence_for_the_roles_is_as_short_as_the_graph(tmp_path, edges, shuffled):
    graph = tmp_path / "graph.csv"
    edges = random.Random(1).sample(edges, len(edges)) if shuffled else edges
    graph.write_text("source,target\n" + "".join(f"{u},{v}\n" for u, v in edges))
    solved = record("solve", "matching", graph, "--roles", "--certificate", "--memory-limit", 100)
    assert sum(map(len, solved["result"]["certificate"]["exchanges"])) < 5 * len(edges)
    assert check(graph, solved, code=0).startswith("Accepted")


def test_the_evidence_for_the_roles_counts_towards_the_memory_limit():
    clique = "".join(f"v{u} v{v}\n" for u, v in itertools.combinations(range(200), 2))
    flags = "solve", "matching", "--roles", "--memory-limit", 1
    assert "roles" in result(*flags, stdin=clique)
    assert "roles" not in result(*flags, "--certificate", stdin=clique, code=3)


def test_exchanges_are_successive_only_if_the_certificate_says_so(tmp_path):
    graph = tmp_path / "k4.col"
    graph.write_text("p edge 4 6\ne 1 2\ne 3 4\ne 1 3\ne 2 4\ne 1 4\ne 2 3\n")
    solved = record("solve", "matching", graph, "--roles", "--certificate")
    proof = solved["result"]["certificate"]
    first, second = proof["exchanges"]
    proof["exchanges"] = [first, second, proof["matching"][:1]]
    assert "exchange 2 cannot" in check(graph, solved, code=1)
    del proof["successive"]
    assert check(graph, solved, code=0).startswith("Accepted")
