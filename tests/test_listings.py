"""`gallai find` and `gallai table`, and the tight cases of a bound."""

import csv
import io
import json
import shutil

import pytest
from support import CASES, gallai, record, refusal, release_only, result

KNOWN = json.loads((CASES / "known-invariants.json").read_text())
PATHS = ["--family", "path", "--sweep"]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def found(*args, **options):
    return gallai("find", *args, **options).stdout.splitlines()


def table(*args, **options):
    return list(csv.reader(io.StringIO(gallai("table", *args, **options).stdout)))


@release_only
def test_find_gives_the_counterexamples_to_the_harmonic_conjecture():
    graphs = found("min_maximal_matching > harmonic", "--class", "connected", "--exhaustive", 9)
    assert sorted(graphs) == KNOWN["harmonic_counterexamples"]["values"]


@pytest.mark.parametrize(
    "conjecture, kind, hypothesis",
    [
        ("independence >= (annihilation + residue) / max_degree", "connected", "n > 2"),
        ("zero_forcing <= independence + 1", "connected", "max_degree <= 3 && clique < 4"),
        ("independent_domination <= min_maximal_matching", "regular", "m > 0"),
        ("min_maximal_matching <= harmonic", "connected", "n > 1"),
    ],
)
def test_the_conjectures_of_txgraffiti_hold_on_small_graphs(conjecture, kind, hypothesis):
    run = result("verify", "--conjecture", conjecture, "--class", kind, "--where", hypothesis)
    assert run["status"] == "holds" and run["coverage"]["counts"]["tight"] > 0


def test_a_bound_reports_its_tight_cases():
    """Brooks: they are the complete graphs and the odd cycles."""
    brooks = ["verify", "--conjecture", "chromatic <= max_degree + 1", "--class", "connected"]
    run = result(*brooks)
    assert run["coverage"]["counts"] == {"tight": 9}
    assert [each["edges"] for each in run["examples"]["tight"]] == [0, 1, 3, 6, 5, 10, 15, 7, 21]
    assert "tight, the smallest: @ A_ Bw C~" in gallai(*brooks).stdout


@pytest.mark.parametrize(
    "conjecture, counts",
    [
        ("m < n * n", {}),
        ("n == n", {}),
        ("(m <= 0) + 1 > 0", {}),
        ("n < 3 || m <= n * (n - 1) / 2", {"tight": 2}),
        ("0 <= degree <= n - 1", {"tight": 15}),
    ],
)
def test_only_a_bound_is_tight(conjecture, counts):
    assert (
        result("verify", "--conjecture", conjecture, "--exhaustive", 4)["coverage"]["counts"]
        == counts
    )


def test_a_hypothesis_about_starts_chooses_the_starts():
    gallai("verify", "--conjecture", "wins == (grundy == 1)", "--where", "degree == 1")
    assert result("census", "degree", "--where", "degree > 1", "--exhaustive", 3)["rows"] == [
        {"vertices": 3, "graphs": 2, "counts": {"2": 4}}
    ]


def test_find_prints_a_graph_once_however_many_starts_satisfy_it():
    assert found("degree == 2", "--exhaustive", 3) == ["BW", "Bw"]


def test_find_that_finds_nothing_is_done():
    done = gallai("find", "m > n * n")
    assert done.stdout == "" and "0 of all 1,252 graphs" in done.stderr


@pytest.mark.parametrize(
    "graph, expression",
    [
        ("digraph { a -> b -> c }", "losing_starts == 2"),
        ("graph { a -- a -- b; c -- c }", "edge_losing_starts == 1"),
    ],
)
def test_what_find_prints_keeps_arcs_and_loops(graph, expression):
    (line,) = found(expression, "--graphs", "-", stdin=graph)
    assert found(expression, "--graphs", "-", stdin=line) == [line]


@pytest.mark.parametrize("command", ["find", "table"])
def test_threads_change_nothing_and_shards_share_the_lines(command):
    arguments = [command, "domination == 2", "--exhaustive", 8]
    whole = gallai(*arguments, "--jobs", 1).stdout
    assert gallai(*arguments, "--jobs", 5).stdout == whole
    parts = [gallai(*arguments, "--shard", f"{i}/2").stdout for i in range(2)]
    assert set("".join(parts).splitlines()) == set(whole.splitlines())


def test_a_table_has_a_row_for_each_graph():
    assert table(
        "max(n, m)", "girth", "harmonic / n", "--class", "connected", "--exhaustive", 3
    ) == [
        ["graph6", "max(n, m)", "girth", "harmonic / n"],
        ["@", "1", "inf", "0"],
        ["A_", "2", "inf", "0.5"],
        ["BW", "3", "inf", "0.4444444444444444"],
        ["Bw", "3", "3", "0.5"],
    ]
    assert table("harmonic", "2^70", "--exact", "--graphs", "-", stdin="BW")[1:] == [
        ["BW", "4/3", str(2**70)]
    ]


def test_a_table_of_a_per_start_expression_has_a_row_for_each_start():
    assert table("m", "degree", "--graphs", "-", stdin='graph { "a,b" -- c -- d }') == [
        ["graph6", "start", "m", "degree"],
        ["Bg", "a,b", "2", "1"],
        ["Bg", "c", "2", "2"],
        ["Bg", "d", "2", "1"],
    ]


def test_a_sweep_gives_a_sequence_and_its_period():
    done = gallai("table", "losing_starts > 0", "domination", "2^n", *PATHS, "vertices=1:20")
    assert done.stdout.splitlines()[:4] == [
        "vertices,losing_starts > 0,domination,2^n",
        "1,1,1,2",
        "2,0,1,4",
        "3,1,1,8",
    ]
    assert '"losing_starts > 0" seems to have period 2 from vertices = 1 on' in done.stderr
    assert "period 3, changing by 1 each time," in done.stderr
    assert '"2^n" shows no period in 20 terms' in done.stderr


def test_a_period_is_in_units_of_the_parameter_and_may_begin_late():
    remark = gallai("table", "n < 20 ? 0.5 : n % 3", *PATHS, "vertices=2:80:2").stderr
    assert "period 6 from vertices = 20 on" in remark


def test_a_sweep_minds_the_hypothesis_and_the_class():
    cycles = ["--family", "cycle", "--sweep", "vertices=3:9"]
    assert table("m", *cycles, "--class", "bipartite", "--where", "n > 4")[1:] == [
        ["6", "6"],
        ["8", "8"],
    ]


def test_a_b_file_has_an_index_and_a_term_on_each_line():
    done = gallai("table", "plain(m)", *PATHS, "vertices=62:66", "--b-file", code=3)
    assert done.stdout == "62 61\n63 62\n" and "at most 63 vertices" in done.stderr


def test_a_value_that_is_out_of_reach_is_a_question_mark():
    assert table("m", "plain(domination)", *PATHS, "vertices=65,3", code=3)[1:] == [
        ["65", "64", "?"],
        ["3", "2", "1"],
    ]


def test_a_time_limit_keeps_the_rows_so_far():
    dense = ["--family", "general", "--set", "probability=0.5", "--sweep", "vertices=2,60"]
    rows = table("perfect_matchings", *dense, "--time-limit", 0.5, code=3)
    assert [row[0] for row in rows] == ["vertices", "2"]


@pytest.mark.parametrize(
    "line, message",
    [
        ("table n --b-file", "--sweep"),
        ("table n m --b-file --family path --sweep vertices=1:3", "one expression"),
        ("table n --b-file --family path --sweep vertices=1:9:2", "consecutive"),
        ("table n/2 --b-file --family path --sweep vertices=1:3", "only integers"),
        ("table n --family path --sweep vertices=1:3 --shard 0/2", "part of the range"),
        ("find n --checkpoint saved", "--shard"),
        ("find n m", "one expression"),
    ],
)
def test_bad_usage_is_refused(line, message):
    assert message in refusal(*line.split())


def test_the_record_of_a_table_has_its_rows(tmp_path):
    saved = record("table", "n % 2", *PATHS, "vertices=1:12")
    assert (saved["kind"], saved["result"]["status"]) == ("table", "done")
    assert saved["result"]["columns"] == ["vertices", "n % 2"]
    assert saved["result"]["rows"] == [[str(n), str(n % 2)] for n in range(1, 13)]
    gallai("report", "-", "-o", "table.md", stdin=json.dumps(saved))
    assert "seems to have period 2" in (tmp_path / "table.md").read_text()


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
@pytest.mark.parametrize(
    "line, frames",
    [("find girth==4 --exhaustive 5", 4), ("verify --conjecture m>=0 --exhaustive 3", 3)],
)
def test_a_report_draws_a_sheet_of_the_graphs(line, frames, tmp_path):
    gallai("report", "-", "-o", "sheet.html", stdin=gallai(*line.split(), "--json").stdout)
    assert (tmp_path / "sheet.html").read_text().count('class="cluster"') == frames


def test_a_random_run_shows_isomorphic_graphs_once():
    flags = ["find", "n <= 4 && m >= 3", "--max-vertices", 4]
    drawn = result(*flags, "--random", 2000)["examples"]["found"]
    assert len(drawn) == len(result(*flags)["examples"]["found"]) == 8


def test_the_graphs_of_a_family_are_not_called_random():
    sweep = ["--family", "path", "--sweep", "vertices=1:4", "--random", 1]
    assert "random" not in gallai("verify", "--conjecture", "m < n", *sweep).stdout
