"""gallai rerun."""

import json

import pytest
from support import ROOT, gallai, record
from test_report import fixture, report

KANTO = ROOT / "examples" / "kanto.csv"
SHIFTS = ROOT / "examples" / "shifts.csv"


def rerun(*found, flags=(), **options):
    return gallai("rerun", *flags, stdin=json.dumps(found), **options).stdout


def test_stored_records_of_each_kind_come_out_the_same():
    names = (
        "arc-kayles census census-shard-1 conjecture cover find geography-edge geography-start "
        "level matching matrix mnk mutants nim nim-table stress sweep table torus verify"
    ).split()
    said = rerun(*map(fixture, names), flags=["--run-programs"])
    assert said.count("the same result") == len(names)


def test_the_example_papers_records_are_current():
    gallai("rerun", *(ROOT / "examples" / "paper").glob("*.json"))


@pytest.mark.parametrize(
    "command",
    [
        ["solve", "cover", KANTO, "--require", "Pallet Town", "--certificate"],
        ["solve", "geography", KANTO, "--misere", "--start", "Pallet Town"],
        ["solve", "matching", SHIFTS, "--weighted", "--cheapest", "--certificate"],
        ["solve", "geography", SHIFTS, "--weighted", "--start", "Ann", "--explain"],
        ["solve", "cover", SHIFTS, "--costs", SHIFTS.with_name("fees.csv"), "--forbid", "Cy"],
        ["solve", "nim", 4, 2, 1, "--misere", "--explain"],
        ["hunt", "--maximize", "m - n", "--max-vertices", 6, "--steps", 300, "--seed", 3],
        ["census", "m", "--random", 20, "--seed", 5, "--where", "n > 3", "--class", "tree"],
    ],
)
def test_the_options_come_back(command):
    assert "the same" in rerun(record(*command))


def test_a_changed_result_is_named():
    found = fixture("census")
    found["result"]["rows"][5]["counts"]["1"] = 601
    assert "result/rows/5/counts/1 was 601, and is now 602" in rerun(fixture("mnk"), found, code=1)


def test_an_older_census_may_have_rounded_its_fractions():
    found = record("census", "sqrt(m) / 3", "--exhaustive", 3)
    assert "1/3" in found["result"]["rows"][1]["counts"]
    text = json.dumps({**found, "version": "0.1.0"}).replace('"1/3"', '"0.3333333333333333"')
    text = text.replace('"0.4714045207910317"', '"0.47140452079103173"')
    assert "the same" in rerun(json.loads(text))
    assert "DIFFERS" in rerun(json.loads(text.replace("0.3333333333333333", "0.3334")), code=1)
    assert "DIFFERS" in rerun(json.loads(text.replace("0.1.0", found["version"])), code=1)


def test_files_are_found_beside_the_record_and_must_be_unchanged(tmp_path):
    graph = tmp_path / "g.dimacs"
    gallai("generate", "path", "--vertices", 300, "-o", graph)
    for name, command in ("a", ["solve", "matching"]), ("b", ["census", "m", "--graphs"]):
        gallai(*command, graph.name, "--json", "-o", f"{name}.json", cwd=tmp_path)
    saved = tmp_path / "a.json", tmp_path / "b.json"
    assert gallai("rerun", *saved).stdout.count("the same") == 2
    gallai("generate", "cycle", "--vertices", 300, "-o", graph)
    assert gallai("rerun", *saved, code=3).stdout.count("not made again") == 2


def test_a_program_runs_only_if_that_is_allowed(tmp_path):
    found = fixture("stress")
    found["params"]["program"] = "touch made"
    assert "--run-programs" in rerun(found, cwd=tmp_path, code=3)
    assert not (tmp_path / "made").exists()


def test_piped_graphs_say_so_here_and_in_a_report(tmp_path):
    found = record("census", "m", "--graphs", "-", stdin="Bw\n")
    assert "through a pipe" in rerun(found, code=3)
    assert "cannot be made again: its graphs came through a pipe" in report(tmp_path, found)
