"""`gallai check` accepts what `solve` certifies, and nothing that was changed."""

import json
import subprocess

import pytest
from support import CASES, GALLAI, gallai, record, records, refusal, release_only

COMMANDS = [
    ["geography"],
    ["geography", "--start", "3", "--visited", "7"],
    ["matching"],
]


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    """A graph with blossoms, a barrier and starts of both kinds."""
    path = tmp_path_factory.mktemp("check") / "graph.col"
    gallai("generate", "gallai-edmonds", "--to", "dimacs", "-o", path)
    return path


def check(graph, solved, code):
    return gallai("check", graph, "-", stdin=json.dumps(solved), code=code).stdout


def changes(value):
    """Copies of a JSON value with one part broken."""
    if isinstance(value, dict):
        for key in value:
            yield {name: item for name, item in value.items() if name != key}
            yield from ({**value, key: changed} for changed in changes(value[key]))
    elif isinstance(value, list) and value:
        yield value[1:]
        yield from ([changed] + value[1:] for changed in changes(value[0]))
    else:
        yield from (wrong for wrong in (None, -1, 2**32, 0.5, "x") if wrong != value)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_record_is_accepted_and_each_broken_part_is_rejected(graph, command):
    solved = record("solve", *command, graph, "--certificate")
    assert check(graph, solved, code=0).startswith("Accepted")
    for changed in changes(solved["result"]):
        assert check(graph, {**solved, "result": changed}, code=1).startswith("Rejected: ")


def test_a_changed_outcome_is_named(graph):
    solved = record("solve", "geography", graph, "--certificate")
    solved["result"]["outcomes"] = "N" + solved["result"]["outcomes"][1:]
    assert 'the outcome of "1" is N, and the certificate proves P' in check(graph, solved, code=1)


def test_a_claim_that_the_certificate_does_not_cover_is_rejected(graph):
    solved = record("solve", "geography", graph, "--certificate")
    solved["result"]["prize"] = 1
    assert 'does not prove "prize"' in check(graph, solved, code=1)


def test_another_graph_is_rejected_even_where_the_proof_would_fit(tmp_path):
    solved = record("solve", "geography", "--certificate", stdin="2 2 3\n1 1\n2 2\n1 2\n")
    other = tmp_path / "other.in"
    other.write_text("2 2 3\n1 1\n2 2\n2 1\n")
    assert "another graph" in check(other, solved, code=1)


@pytest.mark.parametrize("method", ["kuhn", "brute", "both"])
def test_every_method_can_be_certified(method):
    sample = CASES / "contest-sample.in"
    solved = record("solve", "geography", sample, "--certificate", "--method", method)
    assert check(sample, solved, code=0).startswith("Accepted")


@pytest.mark.parametrize(
    "command", [["matching"], ["matching", "--roles"], ["geography", "--explain"]]
)
def test_a_record_may_be_saved_in_other_ways(graph, command):
    solved = record("solve", *command, graph, "--certificate")
    pretty = json.dumps(solved, indent=2, sort_keys=True).replace("\n", "\r\n")
    assert gallai("check", graph, stdin=pretty.encode("utf-8-sig")).stdout.startswith("Accepted")


def test_what_is_no_record_is_bad_input(graph):
    newer = record("solve", "matching", graph, "--certificate")
    newer["schema"] = 99
    assert "use a newer gallai" in refusal("check", graph, stdin=json.dumps(newer))
    assert "not a JSON record" in refusal("check", graph, stdin='{"schema": 1, "kind"')
    assert "nested" in refusal("check", graph, stdin="[" * 100_000)


def test_the_names_are_checked(tmp_path):
    (tmp_path / "one").write_text("a b\nb c\n")
    (tmp_path / "other").write_text("b a\na c\n")
    (tmp_path / "same").write_text("a b\nc b\nb a\n")
    proof = gallai("solve", "geography", tmp_path / "one", "--certificate").stdout
    assert "another graph" in gallai("check", tmp_path / "other", stdin=proof, code=1).stdout
    assert gallai("check", tmp_path / "same", stdin=proof).stdout.startswith("Accepted")


@pytest.mark.parametrize(
    "edit",
    [
        lambda graph: graph["edges"].pop(),
        lambda graph: graph["edges"][0].update(target="c"),
        lambda graph: graph["nodes"][0].update(id="z"),
        lambda graph: graph["nodes"][0].update(bipartite=1),
        lambda graph: graph["nodes"][0].clear(),
        lambda graph: graph["nodes"].reverse(),
        lambda graph: graph.update(directed=True),
        lambda graph: graph.clear(),
    ],
)
@pytest.mark.parametrize("problem", ["geography", "matching", "cover"])
def test_the_embedded_graph_is_checked(tmp_path, problem, edit):
    (tmp_path / "path").write_text("a b\nb c\n")
    proof = json.loads(gallai("solve", problem, tmp_path / "path", "--certificate").stdout)
    edit(proof["input"]["graph"])
    done = gallai("check", tmp_path / "path", stdin=json.dumps(proof), code=1)
    assert done.stdout.startswith("Rejected")


def test_a_check_that_runs_out_of_time_is_unknown():
    game = CASES / "matrix-degenerate.csv"
    proof = gallai("solve", "matrix", game, "--all", "--certificate").stdout
    done = gallai("check", game, "--time-limit", 0, "--json", stdin=proof, code=3)
    assert json.loads(done.stdout)["result"] == {"status": "unknown"}


def test_a_limit_ends_the_wait_for_a_record(graph):
    command = [GALLAI, "check", graph, "--time-limit", "0.05"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        assert run.stdout.read().startswith(b"Unknown") and run.wait() == 3


@release_only
def test_a_check_that_runs_out_of_memory_is_unknown(tmp_path):
    graph, proof = tmp_path / "wheel.col", tmp_path / "proof.json"
    gallai("generate", "wheel", "--vertices", 50_000, "-o", graph)
    gallai("solve", "matching", graph, "--roles", "--certificate", "-o", proof)
    assert gallai("check", graph, proof, "--memory-limit", 8, code=3).stdout.startswith("Unknown")


@release_only
def test_records_are_held_one_at_a_time(tmp_path):
    graphs = tmp_path / "graphs.g6"
    graph = gallai("generate", "complete", "--vertices", 30, "--to", "graph6").stdout
    proof = gallai("solve", "matching", "--certificate", stdin=graph).stdout
    graphs.write_text(graph * 400)
    done = gallai("check", graphs, "--memory-limit", 16, stdin=proof * 400)
    assert done.stdout.count("Accepted") == 400


def test_several_records_may_be_saved_in_other_ways(tmp_path):
    graphs = tmp_path / "graphs.g6"
    graphs.write_text("A_\nBw\nCr\n")
    solved = records("solve", "matching", graphs, "--certificate")
    solved[0]["run"]["command"] = 'braces }} { and quotes \\" }'
    for text in (
        json.dumps(solved),
        json.dumps(solved, indent=1),
        "".join(map(json.dumps, solved)),
    ):
        assert gallai("check", graphs, stdin=text).stdout.count("Accepted") == 3
    assert "more graphs" in gallai("check", graphs, stdin=json.dumps(solved[:2]), code=1).stdout
    assert "not closed" in refusal("check", graphs, stdin=json.dumps(solved)[:-1])
    assert "line 3" in refusal("check", graphs, stdin=json.dumps(solved[0]) + "\n\n{,}")
    assert "no record" in refusal("check", graphs, stdin=" \n")


def as_of_release_0_1(solved, field):
    """That release kept none of its guesses."""
    solved["params"].pop(field, None)
    return json.dumps({**solved, "version": "0.1.0"})


def test_a_file_is_read_as_its_record_says(tmp_path):
    table = tmp_path / "ratings.csv"
    table.write_text("userId,movieId\n1,1\n1,2\n2,3\n")
    solved = record("solve", "matching", table, "--no-bipartite", "--certificate")
    assert check(table, solved, code=0).startswith("Accepted")

    older = as_of_release_0_1(solved, "reading")
    assert gallai("check", table, "--no-bipartite", stdin=older).stdout.startswith("Accepted")
    assert "whole reading" in gallai("check", table, "--bipartite", stdin=older, code=1).stdout
    assert "--labels does not go" in refusal("check", table, "--labels", "both", stdin=older)


@pytest.mark.parametrize(
    "text, flags",
    [
        ("worker,job\nAnn,cook\nBob,cook\nBob,drive\n", "--no-bipartite"),
        ("% asym positive\n1 2\n1 2\n2 3\n", "--undirected --no-multigraph"),
        (
            "<graphml><key id='k' attr.name='label'/><graph><node id='n0'><data key='k'>a</data>"
            "</node></graph></graphml>",
            "--names ids",
        ),
    ],
)
def test_an_older_record_needs_no_flag_for_what_its_release_passed_over(tmp_path, text, flags):
    path = tmp_path / "graph.txt"
    path.write_text(text)
    solved = record("solve", "matching", path, *flags.split(), "--certificate")
    older = as_of_release_0_1(solved, "reading")
    assert gallai("check", path, stdin=older).stdout.startswith("Accepted")
    path.write_text("digraph { 1 -> 2 -> 3 }")
    assert "another graph" in gallai("check", path, stdin=older, code=1).stdout


def test_a_graph_may_be_checked_in_another_format(graph, tmp_path):
    solved = json.dumps(record("solve", "matching", graph, "--format", "dimacs", "--certificate"))
    other = tmp_path / "graph.gr"
    gallai("convert", graph, "--to", "pace", "-o", other)
    assert gallai("check", other, "--format", "pace", stdin=solved).stdout.startswith("Accepted")


def test_payoffs_take_their_reading_flags(tmp_path):
    game = tmp_path / "game.csv"
    game.write_text("0,1,2\n3,0,1\n1,2,0\n")
    solved = record("solve", "matrix", game, "--labels", "columns", "--certificate")
    assert check(game, solved, code=0).startswith("Accepted")
    older = as_of_release_0_1(solved, "matrix_reading")
    assert gallai("check", game, "--labels", "columns", stdin=older).stdout.startswith("Accepted")
    assert "whole reading" in gallai("check", game, "--labels", "none", stdin=older, code=1).stdout
