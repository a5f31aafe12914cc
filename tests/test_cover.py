"""gallai solve cover: sizes, counts, lists, constraints, limits and certificates."""

import csv
import itertools
import json
import random
import shutil
import subprocess

import pytest
from support import CASES, PUBLIC, gallai, record, records, refusal, release_only, result

KANTO = CASES / "kanto.csv"
ROUTES = list(csv.reader(KANTO.read_text().splitlines()))[1:]
KNOWN = json.loads((CASES / "known-answers.json").read_text())


def cover(*args, **options):
    return result("solve", "cover", *args, **options)


def generated(*args):
    return gallai("generate", *args, "--to", "pace").stdout


def pace(vertices, edges):
    return f"p td {vertices} {len(edges)}\n" + "".join(f"{u} {v}\n" for u, v in edges)


def edges_of(text):
    return [line.split() for line in text.splitlines() if line[0] not in "cp"]


def covers(names, edges):
    inside = set(names)
    return all(u in inside or v in inside for u, v in edges)


def expected_sizes():
    for folder in (CASES, PUBLIC):
        if not (folder / "expected.json").exists():
            continue
        for name, facts in json.loads((folder / "expected.json").read_text()).items():
            marks = [release_only] if name.startswith("pace/") else []
            sides = ["--bipartite"] if "as_adjacency" in facts else []
            for flags, reading in (sides, facts), (["--adjacency"], facts.get("as_adjacency", {})):
                if "cover_size" in reading:
                    size = reading["cover_size"]
                    yield pytest.param(folder / name, flags, size, id=name, marks=marks)


@pytest.mark.parametrize("path, flags, size", expected_sizes())
def test_known_sizes(path, flags, size):
    found = [each["result"] for each in records("solve", "cover", path, *flags)]
    assert sum(each["size"] for each in found) == size
    assert all(each["lower_bound"] == each["size"] == len(each["cover"]) for each in found)


def test_known_tables_of_connected_graphs():
    for row in KNOWN["minimum_covers_connected"]:
        graphs = connected_graphs(row["n"])
        found = [each["result"] for each in records("solve", "cover", "--count", stdin=graphs)]
        assert sum(each["size"] for each in found) == row["sum_of_cover_sizes"]
        assert sum(int(each["count"]) for each in found) == row["total_minimum_covers"]
        assert sum(each["proof"] == "certificate" for each in found) == row["konig_egervary"]


def connected_graphs(vertices):
    geng = shutil.which("nauty-geng") or shutil.which("geng")
    return subprocess.run([geng, "-cqh", str(vertices)], capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    "board, count", [*KNOWN["king_graph_minimum_covers"].items(), ("8x8", 281_571)]
)
def test_kings(board, count):
    rows, columns = board.split("x")
    graph = generated("king", "--rows", rows, "--columns", columns)
    assert cover("--count", stdin=graph)["count"] == str(count)


def test_kanto_has_four_solutions():
    found = cover(KANTO, "--all", "--method", "both")
    solutions = [set(each) for each in found["covers"]]
    assert found["count"] == "4" and len(set(map(frozenset, solutions))) == 4
    assert all(len(each) == 6 and covers(each, ROUTES) for each in solutions)
    assert set(found["roles"]["always"]) == set.intersection(*solutions)
    assert set(found["roles"]["always"] + found["roles"]["sometimes"]) == set.union(*solutions)
    assert sorted(found["cover"] + found["independent_set"]) == sorted({*sum(ROUTES, [])})

    text = gallai("solve", "cover", KANTO, "--all").stdout
    assert text.startswith("A minimum cover has 6 of 12 vertices, certified by a matching.\n")
    assert [set(line[3:].split(", ")) for line in text.splitlines()[-4:]] == solutions


def test_constraints_can_cost_centres():
    constraints = ["--forbid", "Viridian City", "--require", "Vermillion City"]
    found = cover(KANTO, "--all", "--method", "both", *constraints)
    assert found["size"] == 7
    for each in found["covers"]:
        assert "Vermillion City" in each and "Viridian City" not in each and covers(each, ROUTES)


def test_random_constraints_and_loops_agree_with_subset_search():
    rng = random.Random(1)
    for _ in range(25):
        edges = [(rng.randint(2, 12), rng.randint(1, 12)) for _ in range(rng.randint(0, 24))]
        question = rng.choice([["--all"], ["--roles"], ["--at-most", rng.randint(0, 12)]])
        flags = ["--forbid", 1, "--require", rng.randint(2, 12), "--method", "both"]
        found = cover(*question, *flags, stdin=pace(12, edges))
        assert "1" not in found["cover"] and covers(map(int, found["cover"]), edges)


@pytest.mark.parametrize(
    "flags, words",
    [
        (["--forbid", "Pallet Town", "--forbid", "Viridian City"], '"Pallet Town" -- "Viridian'),
        (["--forbid", "Pallet Town", "--require", "Pallet Town"], "both required and forbidden"),
        (["--require", "Fuchsia City"], 'did you mean "Fuschia City"'),
        (["--at-most", 7, "--all"], "--at-most"),
        (["--to", "pace", "--count"], "--to pace"),
    ],
)
def test_refusals(flags, words):
    assert words in refusal("solve", "cover", KANTO, *flags)


def test_a_loop_forces_its_vertex():
    graph = pace(2, [(1, 1), (1, 2)])
    assert cover("--all", stdin=graph)["covers"] == [["1"]]
    assert '"1" -- "1"' in refusal("solve", "cover", "--forbid", 1, stdin=graph)


@pytest.mark.parametrize("most, size", [(0, None), (5, None), (6, 6), (8, 8), (99, 12)])
def test_at_most(most, size):
    found = cover(KANTO, "--at-most", most)
    assert found["exists"] == (size is not None)
    assert found["size"] == (size or 6) and covers(found["cover"], ROUTES)


def test_pace_solution():
    graph = generated("delaunay", "--vertices", 1000)
    header, *names = gallai("solve", "cover", "--to", "pace", stdin=graph).stdout.splitlines()
    assert header == f"s vc 1000 {len(names)}" and covers(names, edges_of(graph))


def test_components_multiply():
    triples = [range(3 * i + 1, 3 * i + 4) for i in range(100)]
    edges = [edge for each in triples for edge in itertools.combinations(each, 2)]
    found = cover("--count", stdin=pace(300, edges))
    assert (found["count"], found["proof"]) == (str(3**100), "search")

    cut_short = cover("--all", "--time-limit", 0.02, stdin=pace(300, edges), code=3)
    assert cut_short["status"] == "unknown"


def test_a_limit_leaves_a_cover_and_a_bound():
    graph = generated("general", "--vertices", 2000, "--degree", 10)
    found = cover("--time-limit", 0.2, stdin=graph, code=3)
    assert found["status"] == "unknown" and 0 < found["lower_bound"] < found["size"]
    assert covers(found["cover"], edges_of(graph))


@release_only
def test_long_and_large_graphs():
    assert cover("--count", stdin=generated("path", "--vertices", 20_000))["count"] == "10001"
    assert cover(stdin=generated("cycle", "--vertices", 200_001, "--shuffle"))["size"] == 100_001
    formula = generated("formula", "--variables", 100, "--clauses", 430, "--shuffle")
    assert cover(stdin=formula)["size"] == 960


def check(tmp_path, saved, code):
    (tmp_path / "record.json").write_text(json.dumps(saved))
    return gallai("check", KANTO, tmp_path / "record.json", code=code).stdout


@pytest.mark.parametrize(
    "flags", [[], ["--at-most", 5], ["--at-most", 8], ["--forbid", "Lavender Town"]]
)
def test_certificates_are_accepted(tmp_path, flags):
    assert "Accepted" in check(tmp_path, record("solve", "cover", KANTO, *flags), 0)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda saved: saved["result"].update(size=5),
        lambda saved: saved["result"].update(lower_bound=5),
        lambda saved: saved["result"].update(count="4"),
        lambda saved: saved["result"]["cover"].pop(),
        lambda saved: saved["result"]["independent_set"].pop(),
        lambda saved: saved["result"]["certificate"]["cover"].pop(),
        lambda saved: saved["result"]["certificate"]["matching"].pop(),
        lambda saved: saved["params"].update(forbid=["Viridian City"]),
        lambda saved: saved["params"].update(require=["Atlantis"]),
    ],
)
def test_spoilt_records_are_rejected(tmp_path, spoil):
    saved = record("solve", "cover", KANTO)
    spoil(saved)
    assert "Rejected" in check(tmp_path, saved, 1)
