"""`gallai verify`, `census` and `merge`, and long runs."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import time

import pytest
from support import CASES, GALLAI, gallai, record, records, refusal, release_only, result

KNOWN = json.loads((CASES / "known-answers.json").read_text())
GENG = shutil.which("nauty-geng") or shutil.which("geng")
EQUIVALENCE = ["verify", "geography-equivalence"]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def geng(*args):
    return subprocess.run([GENG, "-q", *map(str, args)], capture_output=True, text=True).stdout


def without_run(whole):
    return {field: value for field, value in whole.items() if field != "run"}


@release_only
def test_the_default_run_checks_every_claim_and_ten_thousand_bipartite_graphs():
    runs = records("verify")
    listed = [each["result"]["claim"] for each in records("verify", "--list")]
    assert [run["params"]["claim"] for run in runs] == listed == list(dict.fromkeys(listed))
    assert all(run["result"]["status"] == "holds" for run in runs)
    assert runs[0]["result"]["coverage"]["counts"]["bipartite"] >= 10_000


def test_every_claim_holds_on_a_few_cases():
    assert {run["result"]["status"] for run in records("verify", "--random", 30)} == {"holds"}


@pytest.mark.parametrize("kind", ["all", "connected", "bipartite", "connected-bipartite", "tree"])
def test_half_of_the_random_graphs_have_mixed_outcomes(kind):
    found = result(*EQUIVALENCE, "--random", 300, "--class", kind, "--max-vertices", 16)
    assert found["checked"] == 300 and found["coverage"]["sizes"][-1]["vertices"] == 16
    assert found["coverage"]["counts"]["mixed outcomes"] >= 150


def test_every_planted_bug_is_caught():
    found = result("verify", "--mutants")
    assert found["caught"] == found["planted"] >= 15
    assert all(each["cases"] >= 1 and each["counterexample"] for each in found["mutants"])


def test_a_mutant_that_survives_fails_the_run():
    found = result("verify", "--mutants", "no-blossoms", "--exhaustive", 2, code=1)
    assert (found["status"], found["planted"], found["caught"]) == ("fails", 1, 0)


@pytest.mark.parametrize(
    "kind, count",
    [
        ("all", 1252),
        ("connected", 996),
        ("bipartite", 149),
        ("connected-bipartite", 72),
        ("tree", 25),
    ],
)
def test_exhaustive_runs_count_each_graph_once(kind, count):
    found = result(*EQUIVALENCE, "--exhaustive", 7, "--class", kind, "--relabellings", 3)
    assert (found["status"], found["checked"]) == ("holds", count)


def test_graphs_outside_the_class_are_skipped_and_a_run_of_none_fails():
    found = result(*EQUIVALENCE, "--graphs", "-", "--class", "tree", stdin=geng(5))
    assert (found["checked"], found["skipped"]) == (3, 31)
    none = gallai(*EQUIVALENCE, "--graphs", "-", "--class", "tree", stdin="Bw\n", code=1)
    assert "no case was checked" in none.stdout


def test_a_claim_that_was_not_named_may_have_nothing_to_say():
    triangle = gallai("verify", "--graphs", "-", stdin="Bw\n")
    assert "filled-side-wins" in triangle.stderr and "FAILS" not in triangle.stdout
    gallai("verify", "--graphs", "-", "--class", "tree", stdin="Bw\n", code=1)


def test_each_claim_sees_the_whole_of_a_stream():
    runs = records(*EQUIVALENCE, "winning-moves", "--graphs", "-", stdin=geng(5))
    assert [run["result"]["checked"] for run in runs] == [34, 34]


@pytest.mark.parametrize(
    "script, message",
    [
        (None, "apt install nauty"),
        ("echo @; kill -KILL $$", "died of signal 9"),
        ("echo @", "did not confirm"),
        ("echo nonsense", "not a graph6 line"),
    ],
)
def test_a_missing_or_dying_geng_is_no_pass(script, message, tmp_path):
    if script:
        (tmp_path / "geng").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "geng").chmod(0o755)
    assert message in refusal(*EQUIVALENCE, "--exhaustive", 1, env={**os.environ, "PATH": "."})


def test_a_time_limit_gives_unknown():
    found = result(*EQUIVALENCE, "--exhaustive", 11, "--time-limit", 0.2, code=3)
    assert found["status"] == "unknown"


@pytest.mark.parametrize(
    "conjecture, vertices, edges",
    [
        ("wins == edge_wins", 3, 3),
        ("grundy <= 2", 6, 6),
        ("cover == matching", 3, 3),
        ("n % 2 || !losing_starts", 4, 3),
    ],
)
def test_a_conjecture_gets_its_smallest_counterexample(conjecture, vertices, edges):
    found = result("verify", "--conjecture", conjecture, "--class", "connected", code=1)
    assert [found["counterexample"][size] for size in ("vertices", "edges")] == [vertices, edges]


def test_a_conjecture_that_holds_says_how_far():
    text = gallai("verify", "--conjecture", "degree > 0 || !wins", "--exhaustive", 6).stdout
    assert "holds on all 208 graphs of 1 to 6 vertices" in text


def test_a_saved_counterexample_replays():
    arguments = ["--conjecture", "wins || degree < 3", "--random", 500, "--class", "bipartite"]
    first = record("verify", *arguments, "--save", "a case", code=1)
    again = result(*shlex.split(first["run"]["replay"])[1:], code=1)["counterexample"]
    assert again.items() <= first["result"]["counterexample"].items()


@pytest.mark.parametrize(
    "line, message",
    [
        ("census matchng", '"matching"'),
        ("census n=3", "=="),
        ("census n,m", "comma"),
        ("census n+", "in the expression"),
        ("verify geography-equivalance", '"geography-equivalence"'),
        ("verify --random 5 --exhaustive 5", "only one of"),
        ("verify --shard 3/3", "I from 0"),
        ("verify --jobs 0", "--jobs"),
        ("verify --exhaustive 33", "at most 32"),
        ("verify planted-structure --exhaustive 3", "cannot list"),
        ("census n --family path", "--random"),
        ("census n --random 1 --family path --sweep length=1:3", "no parameter"),
        ("census n --random 1 --family path --sweep vertices=3:1", "rising"),
    ],
)
def test_bad_usage_is_refused(line, message):
    assert message in refusal(*line.split())


def census(expression, kind, table):
    most = table[-1]["n"]
    rows = result("census", expression, "--class", kind, "--exhaustive", most)["rows"]
    return [(row, {int(value): count for value, count in row["counts"].items()}) for row in rows]


def total(counts):
    return sum(value * count for value, count in counts.items())


@pytest.mark.parametrize(
    "name, variable, kind",
    [
        ("vertex_geography_connected", "losing_starts", "connected"),
        ("vertex_geography_connected_bipartite", "losing_starts", "connected-bipartite"),
        ("misere_vertex_geography_connected", "misere_losing_starts", "connected"),
        ("edge_geography_connected", "edge_losing_starts", "connected"),
        ("edge_geography_connected_bipartite", "edge_losing_starts", "connected-bipartite"),
    ],
)
def test_censuses_of_losing_starts_give_the_known_tables(name, variable, kind):
    assert KNOWN[name] == [
        {
            "n": row["vertices"],
            "graphs": row["graphs"],
            "win_from_every_start": counts.get(0, 0),
            "lose_from_every_start": counts.get(row["vertices"], 0),
            "losing_starts": total(counts),
        }
        for row, counts in census(variable, kind, KNOWN[name])
    ]


def test_a_census_of_grundy_values_gives_the_known_table():
    table = KNOWN["grundy_vertex_geography_connected"]
    for known, (_, counts) in zip(table, census("grundy", "connected", table), strict=True):
        assert counts == {value: n for value, n in enumerate(known["starts_by_grundy"]) if n}


@pytest.mark.parametrize(
    "expression, column",
    [
        ("cover == matching", "konig_egervary"),
        ("cover", "sum_of_cover_sizes"),
        ("cover_count", "total_minimum_covers"),
    ],
)
def test_censuses_of_covers_give_the_known_table(expression, column):
    table = KNOWN["minimum_covers_connected"]
    sums = [total(counts) for _, counts in census(expression, "connected", table)]
    assert sums == [row[column] for row in table]


def test_a_census_as_csv_counts_the_graphs_with_a_perfect_matching():
    arguments = ["census", "2 * matching == n", "--class", "connected", "--exhaustive", 8, "--csv"]
    lines = gallai(*arguments).stdout.splitlines()
    assert lines[::2] == [
        "vertices,graphs,0,1",
        "2,1,0,1",
        "4,6,1,5",
        "6,112,17,95",
        "8,11117,820,10297",
    ]


@pytest.mark.parametrize(
    "expression, graph, counts",
    [("edge_wins", "1 1\n2 3\n", {"1": 3}), ("wins", "digraph { a -> b }", {"0": 1, "1": 1})],
)
def test_variables_mind_loops_and_arcs(expression, graph, counts):
    assert result("census", expression, "--graphs", "-", stdin=graph)["rows"][0]["counts"] == counts


def test_a_sweep_has_a_row_for_each_value():
    family = ["--family", "general", "--set", "vertices=4", "--sweep", "probability=0:1:0.1"]
    rows = result("census", "wins", "--random", 5, *family)["rows"]
    assert [row["at"] for row in rows] == [step / 10 for step in range(11)]
    assert (rows[0]["counts"], rows[-1]["counts"], rows[-1]["mean"]) == ({"0": 20}, {"1": 20}, 1)


def shards(arguments, count, name="shard"):
    paths = [f"{name}-{index}.json" for index in range(count)]
    for index, path in enumerate(paths):
        words = [*arguments, "--shard", f"{index}/{count}", "--json", "-o", path]
        assert subprocess.run([GALLAI, *map(str, words)]).returncode in (0, 1)
    return paths


@pytest.mark.parametrize(
    "line, code",
    [
        ("verify geography-equivalence relabelling --random 200 --max-vertices 12", 0),
        ("verify geography-equivalence --exhaustive 7", 0),
        ("verify --conjecture matching<3||wins --exhaustive 8", 1),
        ("verify --conjecture losing_starts<9 --random 500", 1),
        ("verify --conjecture m!=7 --graphs graphs.g6", 1),
        ("census m/n --graphs graphs.g6", 0),
        ("census wins --random 30 --family tree --sweep vertices=5,9", 0),
    ],
)
def test_threads_and_shards_change_nothing(line, code, tmp_path):
    (tmp_path / "graphs.g6").write_text(geng(6))
    alone = [without_run(each) for each in records(*line.split(), "--jobs", 1, code=code)]
    assert [without_run(each) for each in records(*line.split(), "--jobs", 7, code=code)] == alone
    merged = records("merge", *reversed(shards(line.split(), 3)), code=code)
    assert [without_run(each) for each in merged] == alone


def test_merge_refuses_what_is_not_one_whole_run(tmp_path):
    first, second = shards(["census", "n", "--random", 50], 2)
    assert "1 is missing: 1" in refusal("merge", first)
    assert "repeated" in refusal("merge", first, second, second)
    other = shards(["census", "n", "--random", 50, "--seed", 2], 2, "other")[1]
    assert '"seed" is 1 in one and 2 in the other' in refusal("merge", first, other)
    assert "not a shard" in refusal("merge", stdin=gallai("census", "n", "--json").stdout)
    late = gallai(
        "census", "n", "--random", 50, "--shard", "1/2", "--time-limit", 0, "--json", code=3
    )
    assert "did not finish" in refusal("merge", first, "-", stdin=late.stdout)
    damaged = (tmp_path / second).read_text().replace('"size"', '"sighs"')
    assert "damaged" in refusal("merge", first, "-", stdin=damaged)


@release_only
@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_goes_on_from_its_checkpoint(how, tmp_path):
    # This geng does its first parts slowly, and then hangs until gallai has been killed.
    (tmp_path / "nauty-geng").write_text(
        f'#!/bin/sh\necho "$*" >> calls\n[ -e killed ] || case $* in "8 0/"*) sleep 0.6;;\n'
        f'"8 2/"*) until [ -e killed ]; do sleep 0.05; done;; esac\nexec {GENG} "$@"\n'
    )
    (tmp_path / "nauty-geng").chmod(0o755)
    slowly = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    arguments = ["census", "losing_starts", "--exhaustive", "8"]
    saved = ["--checkpoint", "progress"]
    calls = tmp_path / "calls"
    with subprocess.Popen([GALLAI, *arguments, *saved, "--jobs", "1"], env=slowly) as run:
        while run.poll() is None and not (calls.exists() and "8 2/" in calls.read_text()):
            time.sleep(0.01)
        run.send_signal(how if signal.getsignal(how) != signal.SIG_IGN else signal.SIGKILL)
    (tmp_path / "killed").touch()
    assert run.returncode < 0
    assert result(*arguments, *saved, env=slowly) == result(*arguments)
    assert calls.read_text().count("8 0/") == 1


def test_a_checkpoint_serves_only_its_own_run(tmp_path):
    graphs, saved = tmp_path / "graphs.g6", tmp_path / "progress"
    graphs.write_text(geng(5))
    arguments = ["--graphs", graphs, "--checkpoint", saved]
    first = result("verify", "--conjecture", "m < 9", *arguments, code=1)
    assert result("verify", "--conjecture", "m < 9", *arguments, code=1) == first
    assert "another run's" in refusal("verify", "--conjecture", "m < 8", *arguments)
    graphs.write_text(geng(4))
    assert "not those" in refusal("verify", "--conjecture", "m < 9", *arguments)
    saved.write_text("my notes")
    assert "cannot go on" in refusal("census", "n", *arguments)
    assert saved.read_text() == "my notes"
