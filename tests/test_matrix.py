"""gallai solve matrix, its certificates and its families."""

import json
from fractions import Fraction

import pytest
from support import CASES, PUBLIC, gallai, record, refusal, release_only, result

SMALL = "-4,4\n6,0\n"
NFG = 'NFG 1 R "A \\"game\\"" { "A" "B" }\n'


def known_values():
    for folder in (CASES, PUBLIC):
        if (folder / "expected.json").exists():
            for name, facts in json.loads((folder / "expected.json").read_text()).items():
                if "value" in facts:
                    yield pytest.param(folder / name, facts, id=name)


def solved(text, *flags, **options):
    return result("solve", "matrix", *flags, stdin=text, **options)


def generated(*args):
    return gallai("generate", *args).stdout


def check(tmp_path, path, saved, code=0):
    (tmp_path / "record.json").write_text(json.dumps(saved, sort_keys=True))
    return gallai("check", path, tmp_path / "record.json", code=code).stdout


def test_the_textbook_game():
    assert gallai("solve", "matrix", stdin=SMALL).stdout == (
        "Value: 12/7 (about 1.71429)\n"
        "Row strategy: (3/7, 4/7)\n"
        "Column strategy: (2/7, 5/7)\n"
        "Pure maximin 0, minimax 4: no saddle point.\n"
    )


@pytest.mark.parametrize("path, facts", known_values())
def test_known_answers_are_found_and_checked(tmp_path, path, facts):
    saved = record("solve", "matrix", path, "--all", "--explain", "--certificate")
    for name in facts.keys() - {"tests"}:
        assert saved["result"][name] == facts[name]
    check(tmp_path, path, saved)


def test_a_determinant_that_the_lifting_prime_divides():
    prime = 2**56 - 5
    assert solved(f"{prime},0\n0,{prime}\n")["value"] == f"{prime}/2"


def test_the_auction():
    found = solved(generated("all-pay-auction", "--prize", 100, "--step", 25), "--all")
    assert (found["value"], found["saddle_points"]) == ("0", [[5, 5]])
    assert found["extreme_row_strategies"] == [list("00001"), ["1/4", "0", "0", "0", "3/4"]]


@pytest.mark.parametrize("to", ["csv", "tsv", "nfg"])
def test_blotto_keeps_its_labels(to):
    game = generated("blotto", "--soldiers", 2, "--enemies", 1, "--fields", 2, "--to", to)
    read = record("solve", "matrix", stdin=game)["input"]
    assert read["row_labels"] == ["send 2-0", "send 1-1", "send 0-2"]
    assert read["payoffs"] == [["1", "0"], ["1", "1"], ["0", "1"]]


@pytest.mark.parametrize(
    "text",
    [
        "-4\t4\r\n6\t0",
        "  \u22124   4\n\n# remark\n 6 0\n",
        "-4,0;4,0\n6;0,0\n",
        "-40e-1,8/2\n+6.,.0\n",
        ",L,R\nU,-4,4\nD,6,0\n",
        "Me,L,R\nU,-4,4\nD,6,0\n",
        "L R\nU -4 4\nD 6 0\n",
        "L,R\n-4,4\n6,0\n",
        "U,-4,4\nD,6,0\n",
        "Row 1,-4,4\nRow 2,6,0\n",
        ",0,1\n0,-4,4\n1,6,0\n",
        "bid,0,25\n0,-4,4\n25,6,0\n",
        "Payoffs\n-4,4\n6,0\n",
        "My game;;\n;;\n;L;R\nU;-4;4\nD;6;0\n",
        ",-4,4\n,6,0\n",
        "| | L | R |\n|---|---|---|\n| U | -4 | 4 |\n| D | 6 | 0 |\n",
        "[[-4, 4], [6, 0]]",
        "```csv\n-4,4\n6,0\n```\n",
        NFG + "{ 2 2 } -4 4 6 -6 4 -4 0 0",
        NFG + '{ { "U" "D" } { "L" "R" } } "" { { "" 4, -4 } { "" 6 -6 } { "" -4, 4 } } 3 2 1 0',
    ],
)
def test_every_spelling_gives_the_same_game(text):
    assert record("solve", "matrix", stdin=text)["input"]["payoffs"] == [["-4", "4"], ["6", "0"]]


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "no payoffs"),
        ("1,2\n3\n", "line 2: the row has 1 cell"),
        ("1,2\n3,4,5\n", "column 3 is extra"),
        ("1,2\n3,x\n", 'line 2: column 2: "x" is not a number'),
        ("1,x\n3,4\n", 'line 1: column 2: "x"'),
        ("x,2,3\n4,5,6\n7,8,9\n", 'line 1: column 1: "x"'),
        ("1,2\nx,4\n", 'line 2: column 1: "x"'),
        ("1,2\n#DIV/0!,4\n", "line 2: column 1"),
        ("nan,inf\n1,2\n", 'line 1: column 1: "nan"'),
        (",L,R\nU,x,y\nD,3,4\n", 'line 2: column 2: "x"'),
        ("na,Null\n1,2\n", 'line 1: column 1: "na"'),
        ("4 3\n1 1 5\n1 2 0\n2 1 7\n2 2 -3\n", "make them a table first"),
        ("1,,2\n3,4,5\n", "column 2: the empty cell"),
        ("1,2\n3,1/0\n", "zero denominator"),
        ("1e999999999999999999999,2\n", "exponent"),
        ("1,250\t2\n3\t4\n", "--decimal"),
        (NFG + "{ 1 2 } 1 1 2 2", "sum to 4 at row 1, column 2"),
        (NFG + "{ 1 2 } 1 1", "ends before"),
        (NFG + "{ 1 1 } 1 1 1", "follows the last"),
        (NFG + "{ 99999999999 99999999999 }", "limit"),
        (NFG + '{ 1 1 } { { "" 1 1 } } 2', "not the number of an outcome"),
    ],
)
def test_a_broken_file_is_refused_at_its_cell(text, message):
    assert message in refusal("solve", "matrix", stdin=text)


def test_flags_settle_a_reading_and_check_repeats_it(tmp_path):
    game = tmp_path / "game.tsv"
    game.write_text("7\t1,250\n")
    flags = ["--labels", "rows", "--decimal", "comma", "--certificate"]
    saved = record("solve", "matrix", game, *flags)
    assert saved["result"]["value"] == "5/4"
    check(tmp_path, game, saved)


def test_the_explanation():
    text = gallai("solve", "matrix", "--explain", stdin="4,0,4\n0,4,5\n1,1,1\n").stdout
    assert "row 3: it is strictly dominated by the mixture 1/2 of row 1 + 1/2 of row 2" in text
    assert "4 p1 = v\n     4 p2 = v\n     p1 + p2 = 1" in text
    assert "can lose" not in text
    text = gallai("solve", "matrix", "--explain", stdin="1,1\n1,0\n").stdout
    assert "row 2: it is weakly dominated by row 1" in text
    assert "keeps the value but can lose equilibria" in text


@pytest.mark.parametrize(
    "forge",
    [
        lambda r: r.update(value="1"),
        lambda r: r.update(value="-1"),
        lambda r: r.update(value="0/0"),
        lambda r: r.update(maximin="-25"),
        lambda r: r.update(saddle_points=[]),
        lambda r: r.update(row_strategy=list("10000")),
        lambda r: r["certificate"].update(row_strategy=list("00002")),
        lambda r: r["certificate"].update(column_strategy=[]),
        lambda r: r["extreme_row_strategies"].pop(),
        lambda r: r["extreme_column_strategies"].insert(1, ["1/8", "0", "0", "0", "7/8"]),
        lambda r: r["explanation"]["eliminations"].append(
            {"player": "row", "removed": 5, "domination": "weak", "by": []}
        ),
        lambda r: r["explanation"]["row_equations"].pop(),
    ],
)
def test_a_forged_record_is_rejected(tmp_path, forge):
    path = CASES / "matrix-allpay.csv"
    saved = record("solve", "matrix", path, "--all", "--explain", "--certificate")
    forge(saved["result"])
    assert "Rejected" in check(tmp_path, path, saved, code=1)


def test_another_games_record_is_rejected(tmp_path):
    saved = record("solve", "matrix", "--certificate", stdin=SMALL)
    assert "another game" in check(tmp_path, CASES / "matrix-saddle.csv", saved, code=1)


@pytest.mark.parametrize("limit", ["--time-limit", "--memory-limit"])
def test_a_spent_limit_gives_unknown(limit):
    found = solved(SMALL, limit, 0, code=3)
    assert found["status"] == "unknown" and "value" not in found


@release_only
def test_a_large_game_by_independent_arithmetic():
    game = generated("random-matrix", "--rows", 80, "--columns", 60)
    rows = [list(map(int, line.split(","))) for line in game.split()]
    found = solved(game)
    x, y = (list(map(Fraction, found[f"{side}_strategy"])) for side in ("row", "column"))
    assert sum(x) == sum(y) == 1 and min(x + y) >= 0
    wins = min(sum(p * a for p, a in zip(x, column)) for column in zip(*rows))
    pays = max(sum(q * a for q, a in zip(y, row)) for row in rows)
    assert wins == pays == Fraction(found["value"])


def test_an_impossible_family_is_refused():
    assert "above 0" in refusal("generate", "all-pay-auction", "--step", 0)
    assert "limit" in refusal("generate", "blotto", "--soldiers", 10**18, "--fields", 50)
    assert "at least one row" in refusal("generate", "random-matrix", "--rows", 0)
