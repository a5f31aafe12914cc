"""`gallai generate` for the basic families."""

import pytest
from support import gallai, record, refusal


def generated(line):
    return gallai("generate", *line.split()).stdout


@pytest.mark.parametrize(
    "line, vertices, edges, losing",
    [
        ("path --vertices 7 --shuffle", 7, 6, 4),
        ("cycle --vertices 7", 7, 7, 7),
        ("star --vertices 7", 7, 6, 6),
        ("complete --vertices 6", 6, 15, 0),
        ("complete-bipartite --left 2 --right 5", 7, 10, 5),
        ("grid --rows 3 --columns 3", 9, 12, 5),
        ("bipartite --left 500 --right 500 --edges 50000", 1000, 50000, 0),
        ("general --vertices 5 --probability 1", 5, 10, 5),
        ("general --vertices 5 --probability 0", 5, 0, 5),
        ("general --vertices 100 --degree 50", 100, 2500, 0),
        ("dulmage-mendelsohn --pairs 4 --spare 2 --balanced 3 --extra 0", 26, 19, 12),
        ("gallai-edmonds --components 3 --size 3 --barrier 1 --saturated 2 --extra 0", 12, 12, 9),
    ],
)
def test_a_family_has_its_shape(line, vertices, edges, losing):
    solved = record("solve", "geography", stdin=generated(line))
    assert (solved["input"]["vertices"], solved["input"]["edges"]) == (vertices, edges)
    assert solved["result"]["outcomes"].count("P") == losing


def test_a_probability_gives_about_its_share_of_the_edges():
    edges = int(generated("bipartite --left 1000 --right 1000 --probability 0.01").split()[2])
    assert 9600 < edges < 10400


def test_a_seed_means_one_graph():
    assert generated("tree --seed 2") == generated("tree --seed 2") != generated("tree")


def test_the_list_names_the_families():
    names = {line.split()[0] for line in generated("--list").splitlines()}
    assert {"bipartite", "general", "tree", "grid", "gallai-edmonds"} <= names


@pytest.mark.parametrize(
    "line, message",
    [
        ("", "name a family"),
        ("bipartit", '"bipartite"'),
        ("bipartite --left 2 --right 2 --edges 5", "room for 4 edges"),
        ("general --edges 3 --degree 2", "only one of"),
        ("general --probability 1.5", "from 0 to 1"),
        ("cycle --vertices 2", "from 3"),
        ("complete --vertices 1000000", "too large"),
        ("gallai-edmonds --size 4", "odd number"),
        ("cycle --vertices 3 --to contest", "cycle"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(line, message, tmp_path):
    output = ["-o", tmp_path / "graph"] if line else []
    assert message in refusal("generate", *line.split(), *output)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("family", ["phased-kuhn-trap", "hopcroft-karp-trap"])
@pytest.mark.parametrize("side", [4, 300])
def test_a_trap_has_winning_and_losing_starts_on_each_side(family, side):
    lines = gallai("solve", "geography", stdin=generated(f"{family} --side {side}")).stdout.split()
    assert [set(line) for line in lines] == [{"N", "P"}] * 2


@pytest.mark.parametrize("limit", ["--time-limit 0.05", "--memory-limit 20"])
@pytest.mark.parametrize(
    "line", ["general --vertices 50000000 --shuffle", "random-matrix --rows 2000 --columns 2000"]
)
def test_a_limit_ends_the_making_and_leaves_no_file(line, limit, tmp_path):
    done = gallai("generate", *line.split(), *limit.split(), "-o", tmp_path / "out", code=3)
    assert "limit ran out" in done.stderr and not list(tmp_path.iterdir())


def test_limits_that_suffice_change_nothing():
    assert generated("tree --time-limit 600 --memory-limit 500") == generated("tree")
    gallai("generate", "level", "--time-limit", 0, code=3)
