"""gallai-bench runs, and its peers agree with gallai. Nothing here depends on a time."""

import json
import subprocess

import pytest
from support import BUILD, CASES, GALLAI, gallai

BENCH = BUILD / "gallai-bench"
pytestmark = pytest.mark.skipif(not BENCH.exists(), reason="this preset builds no benchmarks")


def bench(*args, code=0):
    command = [BENCH, "--smoke", *map(str, args)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == code, done.stderr
    return done


def races(*args, code=0):
    """The series of gallai and of its peers, for each input of one topic."""
    found = {}
    for series in json.loads(bench(*args, "--json", code=code).stdout)["result"]["series"]:
        found.setdefault(series["family"], []).append(series)
    return found


@pytest.mark.parametrize("topic", ["families", "hard", "contest", "reading", "covers", "games"])
def test_the_peers_agree_on_every_input(topic):
    found = races(topic, "--cap", 60).values()
    assert all(own["name"] == "gallai" and own["points"] for own, *_ in found)
    if not all(peers for _, *peers in found):
        pytest.skip("a peer is not installed")
    assert all(any(peer["points"] for peer in peers) for _, *peers in found)


def test_the_blocks_are_those_of_csparse():
    files = [CASES / "layered-exponential.mtx", CASES / "contest-sample.in"]
    found = races("blocks", "--cap", 60, *(f"--graphs={file}" for file in files))
    assert set(found) == {file.name for file in files}
    if any(len(race) == 1 for race in found.values()):
        pytest.skip("SuiteSparse is not installed")
    assert all(race[1]["name"].startswith("cs_dmperm") for race in found.values())


def test_a_folder_gives_its_simple_graphs(tmp_path):
    (tmp_path / "square.csv").write_text("from,to\na,b\nb,c\nc,d\nd,a\nb,a\nc,c\n")
    (tmp_path / "graphs.tsv").write_text("file\tsource\n")
    found = races("real", "--graphs", tmp_path)
    assert [(name, race[0]["points"][0]["edges"]) for name, race in found.items()] == [
        ("square.csv", 4)
    ]


def test_it_prints_tables_draws_a_chart_and_can_be_reported(tmp_path):
    text = bench("reading", "games", "matrix", "--chart", tmp_path / "speed.svg").stdout
    assert "| Reading dimacs | 1,000 |" in text and "| Reading files | 3 |" in text
    assert "Games by search" in (tmp_path / "speed.svg").read_text()
    gallai("report", "-o", tmp_path / "r.md", "--strict", stdin=bench("games", "--json").stdout)
    assert "On 3 inputs, the peer" in (tmp_path / "r.md").read_text()


@pytest.mark.parametrize(
    "script, fields, code",
    [
        (f'exec "{GALLAI}" "$@"', set(), 0),
        ("exec sleep 3", {"stopped", "stopped_seconds"}, 0),
        (f'"{GALLAI}" "$@" | tr N P', {"stopped", "stopped_seconds"}, 1),
    ],
)
def test_another_build_is_a_peer_that_may_hang_or_be_wrong(tmp_path, script, fields, code):
    peer = tmp_path / "peer"
    peer.write_text(f"#!/bin/sh\n{script}\n")
    peer.chmod(0o755)
    cap = 0.05 if "sleep" in script else 60
    flags = ["families", "--input", "rope", "--build", peer, "--cap", cap]
    other = races(*flags, code=code)["rope"][-1]
    assert other["name"] == "other build" and {"stopped", "stopped_seconds"} & set(other) == fields
    assert bool(other["points"]) == (not fields)


def test_an_unknown_name_is_refused():
    assert 'no topic is named "nope"' in bench("nope", code=2).stderr
    assert "no such input" in bench("--input", "nope", code=2).stderr
