"""Weighted matchings, the scored game and cheapest covers, with their records and certificates."""

import json
import random
import re
from fractions import Fraction

import pytest
from support import ROOT, gallai, record, refusal, result

SHIFTS = ROOT / "examples" / "shifts.csv"
PATH = "source,target,weight\na,b,3\nb,c,5\nc,d,3\n"
# A triangle with tails, whose duals need a blossom.
BLOSSOM = "source,target,weight\na,b,8\nb,c,8\nc,a,8\nc,d,1/3\nd,e,0.5\n"


def written(tmp_path, text, name="graph.csv"):
    (tmp_path / name).write_text(text)
    return tmp_path / name


def checked(path, made, code=0):
    return gallai("check", path, stdin=json.dumps(made), code=code).stdout


def test_the_heaviest_matching_need_not_be_the_largest():
    found = result("solve", "matching", "--weighted", stdin=PATH.replace("5", "6.5"))
    assert found == {"weight": "13/2", "size": 1, "matching": [["b", "c"]]}


def test_the_cheapest_matching_is_of_maximum_size():
    found = result("solve", "matching", SHIFTS, "--weight", "cost", "--cheapest")
    assert (found["weight"], found["size"]) == ("85", 3)


@pytest.mark.parametrize(
    "text, cost",
    [(",A,B,C\nx,4,1,3\ny,2,7,5\nz,3,2,2\n", "5"), (",A,B\nx,4,1\ny,2,7\n", "3")],
)
def test_columns_named_by_letters_are_a_matrix(text, cost):
    found = result("solve", "matching", "--weighted", "--cheapest", stdin=text)
    assert found["weight"] == cost and ["x", "B"] in found["matching"]
    assert result("solve", "matching", stdin=text)["size"] == found["size"]


def test_weights_count_only_when_asked_for():
    assert "weight" not in result("solve", "matching", stdin=PATH)
    assert "--weighted" in refusal("solve", "matching", "--cheapest", stdin=PATH)


@pytest.mark.parametrize(
    "command",
    [
        ["matching", "--roles"],
        ["geography", "--misere"],
        ["geography", "--rule", "edge"],
        ["geography", "--directed"],
        ["node-kayles"],
        ["cover"],
    ],
)
def test_no_weight_is_ignored_in_silence(command):
    assert re.search("weights|undirected", refusal("solve", *command, "--weighted", stdin=PATH))


def test_weights_that_doubles_cannot_tell_apart():
    text = f"source,target,weight\na,b,{10**25}\nb,c,{10**25 + 1}\n"
    assert result("solve", "matching", "--weighted", stdin=text)["weight"] == str(10**25 + 1)


def test_too_many_digits_are_refused():
    text = "source,target,weight\na,b,1e-20\nb,c,1e20\n"
    assert "digits" in refusal("solve", "matching", "--weighted", stdin=text)


@pytest.mark.parametrize("text", [PATH, BLOSSOM])
@pytest.mark.parametrize("flags", [[], ["--cheapest"]])
def test_a_certificate_holds_for_its_own_weights_and_result_only(tmp_path, text, flags):
    path = written(tmp_path, text)
    made = record("solve", "matching", path, "--weighted", "--certificate", *flags)
    assert "Accepted" in checked(path, made)
    assert "another graph" in checked(written(tmp_path, text[:-1] + "1\n", "b.csv"), made, code=1)

    found = made["result"]
    assert "weight" in checked(path, made | {"result": found | {"weight": "1"}}, code=1)
    proof = found["certificate"]
    for change in (
        {"potentials": ["0"] * len(proof["potentials"]), "odd_sets": []},
        {"matching": []},
    ):
        checked(path, made | {"result": found | {"certificate": proof | change}}, code=1)


def test_a_blossom_covers_only_the_edges_inside_it(tmp_path):
    path = written(tmp_path, BLOSSOM)
    made = record("solve", "matching", path, "--weighted", "--certificate")
    proof = made["result"]["certificate"]
    assert [each["size"] for each in proof["odd_sets"]] == [3]
    proof["order"] = [0, 1, 3, 2]
    assert "more than the duals allow" in checked(path, made, code=1)


def test_the_scored_game():
    assert result("solve", "geography", "--weighted", stdin=PATH)["values"] == [
        "1",
        "3",
        "3",
        "1",
    ]
    found = result("solve", "geography", "--weighted", "--start", "b", "--explain", stdin=PATH)
    assert (found["values"], found["best_moves"]) == (["3"], ["a"])
    assert found["perfect_play"]["game"] == ["b", "a"]
    later = result("solve", "geography", "--weighted", "--start", "b", "--visited", "a", stdin=PATH)
    assert (later["values"], later["best_moves"]) == (["2"], ["c"])


@pytest.mark.parametrize("text", [PATH, BLOSSOM])
def test_perfect_play_without_a_start_gains_the_best_value(text):
    found = result("solve", "geography", "--weighted", "--explain", stdin=text)
    gains = [Fraction(gain) for gain in found["perfect_play"]["gains"]]
    best = max(map(Fraction, found["values"]))
    assert sum(gains[::2]) - sum(gains[1::2]) == best
    replies = Fraction(found["perfect_play"]["replies_weight"])
    assert Fraction(found["matching_weight"]) - replies == best


@pytest.mark.parametrize(
    "family",
    [["bipartite", "--left", 30, "--right", 33], ["general", "--vertices", 61]],
)
def test_unit_weights_say_who_wins(family):
    edges = gallai("generate", *family, "--edges", 70, "--to", "csv").stdout.splitlines()[1:]
    rows = [row for row in edges if all(row.split(",")) and "," in row]
    text = "source,target,weight\n" + "".join(f"{row},1\n" for row in rows)
    values = result("solve", "geography", "--weighted", stdin=text)["values"]
    outcomes = result("solve", "geography", stdin=text)["outcomes"]
    assert "".join("PN"[int(value)] for value in values) == outcomes and len(set(outcomes)) == 2


def test_playing_the_scored_game(tmp_path):
    play = ["play", "geography", written(tmp_path, PATH), "--weighted", "--start"]
    assert "You win" in gallai(*play, "a", stdin="hint\nb\nd\n").stdout
    lost = gallai(*play, "a", stdin="b\nstop\n").stdout
    assert "I win" in lost and "(stop) threw away a win. Better was: d" in lost


def test_a_cheapest_cover_of_two_sides_has_a_certificate(tmp_path):
    path = written(tmp_path, "source,target\nhub,a\nhub,b\nhub,c\n")
    costs = written(tmp_path, "place,cost\nhub,10\na,2\nb,2.5\nc,1\n", "costs.csv")
    made = record("solve", "cover", path, "--costs", costs, "--certificate")
    assert (made["result"]["cost"], made["result"]["cover"]) == (
        "11/2",
        ["a", "b", "c"],
    )
    assert "Accepted" in checked(path, made)
    made["result"]["certificate"]["payments"][0] = "3"
    assert "more than is due" in checked(path, made, code=1)
    forced = record("solve", "cover", path, "--costs", costs, "--forbid", "a", "--certificate")
    assert forced["result"]["cover"] == ["hub"] and "Accepted" in checked(path, forced)


def test_a_map_of_some_hundred_places(tmp_path):
    path = tmp_path / "level.json"
    gallai("generate", "level", "--places", 300, "--gyms", 120, "-o", path)
    places = [node["id"] for node in json.loads(path.read_text())["nodes"]]

    def cheapest(costs):
        rows = "".join(f"{place},{cost}\n" for place, cost in zip(places, costs))
        table = written(tmp_path, "place,cost\n" + rows, "costs.csv")
        return result("solve", "cover", path, "--costs", table)

    assert cheapest([7] * 300)["cost"] == str(7 * 180)
    costs = random.Random(1).choices(range(1, 1000), k=300)
    found = cheapest(costs)
    assert Fraction(found["cost"]) == sum(costs[places.index(place)] for place in found["cover"])
    assert "status" not in found and found["least_cost"] == found["cost"]


def test_a_bad_cost_is_named_in_the_first_row_too(tmp_path):
    costs = written(tmp_path, "place,rent\na,n/a\nb,1\n", "costs.csv")
    said = refusal("solve", "cover", "--costs", costs, stdin="from,to\na,b\n")
    assert 'line 2: the cost "n/a"' in said


@pytest.mark.parametrize("name", ["picture.dot", "picture.tex"])
def test_a_picture_shows_the_weights(tmp_path, name):
    gallai("solve", "matching", "--weighted", "--draw", tmp_path / name, stdin=BLOSSOM)
    assert "1/3" in (tmp_path / name).read_text()


def test_a_negative_cost_is_refused(tmp_path):
    costs = written(tmp_path, "a,1\nb,-1\n", "costs.csv")
    assert '"b" is negative' in refusal("solve", "cover", "--costs", costs, stdin="from,to\na,b\n")


@pytest.mark.parametrize("problem", ["matching", "geography"])
def test_a_limit_gives_unknown(problem):
    pairs = [(u, (u * k + 1) % 3001) for u in range(3001) for k in (1, 2, 3)]
    text = "source,target,weight\n" + "".join(f"{u},{v},{u % 17 + 1}\n" for u, v in pairs)
    found = result("solve", problem, "--weighted", "--time-limit", 0, stdin=text, code=3)
    assert found == {"status": "unknown"}


def test_reports_and_pictures(tmp_path):
    path, costs = written(tmp_path, PATH), written(tmp_path, "a,1\nb,5\nc,2\nd,9\n", "costs.csv")
    commands = [
        ["matching", "--weighted"],
        ["geography", "--weighted"],
        ["cover", "--costs", costs],
    ]
    made = [record("solve", *each, path, "--draw", tmp_path / "picture.dot") for each in commands]
    gallai("report", "-o", tmp_path / "report.md", stdin=json.dumps(made))
    words = " ".join((tmp_path / "report.md").read_text().split())
    assert all(part in words for part in ("weighs 6", "The scored game", "costs 3"))


def test_a_record_holds_for_its_weights_however_they_are_written(tmp_path):
    made = record("solve", "matching", "--weighted", "--certificate", stdin=BLOSSOM)
    assert "Accepted" in checked(written(tmp_path, BLOSSOM.replace("0.5", "1/2")), made)


@pytest.mark.parametrize(
    "to", "dot json edges edgelist csv table graphml gml pajek dimacs mtx".split()
)
@pytest.mark.parametrize("source", [PATH.replace("5", "6.25"), BLOSSOM.replace("1/3", "-2e-3")])
def test_convert_keeps_the_weights(tmp_path, source, to):
    path = tmp_path / "graph"
    gallai("convert", "--weighted", "--to", to, "-o", path, stdin=source)
    flags = ["--adjacency"] if to == "mtx" and "c,a" in source else []
    before = result("solve", "geography", "--weighted", stdin=source)
    after = result("solve", "geography", path, "--format", to, "--weighted", *flags)
    assert sorted(after["values"]) == sorted(before["values"])
    assert after["matching_weight"] == before["matching_weight"]


@pytest.mark.parametrize("to", ["dot", "json", "graphml", "gml"])
def test_convert_keeps_the_costs(tmp_path, to):
    path = tmp_path / f"graph.{to}"
    gallai("convert", SHIFTS, "--costs", ROOT / "examples" / "fees.csv", "-o", path)
    assert result("solve", "cover", path, "--cost", "cost")["cost"] == "14"


def test_a_fraction_is_not_rounded_for_a_format():
    assert "1/3" in refusal("convert", "--weighted", "--to", "gml", stdin=BLOSSOM)


@pytest.mark.parametrize(
    "name, text",
    [
        ("g.col", "p edge 3 2\nn 3 2\nn 1 4\nn 2 7\ne 1 2\ne 2 3\n"),
        ("g.metis", "3 2 010\n4 2\n7 1 3\n2 2\n"),
        ("g.metis", "3 2 111\n1 4 2 9\n1 7 1 9 3 9\n1 2 2 9\n"),
    ],
)
def test_the_vertex_weights_of_dimacs_and_metis_are_costs(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert result("solve", "cover", tmp_path / name, "--cost", "weight")["cost"] == "6"


def test_metis_keeps_natural_weights_and_costs():
    text = "3 2 011\n4 2 9\n7 1 9 3 5\n2 2 5\n"
    flags = ["--format", "metis", "--weighted", "--cost", "weight", "--to", "metis"]
    assert gallai("convert", *flags, stdin=text).stdout == text
    assert "number 2.5" in refusal("convert", *flags, stdin=text.replace("5", "2.5"))
