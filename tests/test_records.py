"""Records obey their schema, and those that earlier releases wrote stay readable.

tests/fixtures holds saved records. Add to them, and never make one of them again.
"""

import json
import shutil
import subprocess

import jsonschema
import pytest
from support import BUILD, CASES, ROOT, gallai, record, records, refusal, without_figures

FIXTURES = ROOT / "tests" / "fixtures" / "schema-1"
LATER = ROOT / "tests" / "fixtures" / "schema-1-2b3fa2b"
ALL_LATER = sorted(FIXTURES.parent.glob("schema-1-*/*.json"))
SCHEMA = json.loads((ROOT / "schema" / "record.schema.json").read_text())
KINDS = {branch["if"]["properties"]["kind"]["const"] for branch in SCHEMA["allOf"]}
KANTO = CASES / "kanto.csv"
CONTEST = CASES / "contest-sample.in"
AUCTION = CASES / "matrix-allpay.csv"

COMMANDS = [
    ["solve", "geography", KANTO, "--certificate", "--header", "yes"],
    ["solve", "geography", CONTEST, "--certificate", "--start", "L1", "--visited", "R2"],
    ["solve", "geography", CONTEST, "--certificate", "--rule", "edge"],
    ["solve", "geography", KANTO, "--grundy", "--directed"],
    ["solve", "geography", KANTO, "--explain"],
    ["solve", "matching", KANTO, "--certificate"],
    ["solve", "matching", CONTEST, "--certificate", "--structure", "--roles"],
    ["solve", "nim", 2, 1, "--merge", "--explain"],
    ["solve", "mnk", 2, 2, 2, "--explain"],
    ["solve", "cover", KANTO, "--all", "--require", "Pallet Town"],
    ["solve", "cover", CONTEST, "--certificate", "--at-most", 3],
    ["generate", "level", "--places", 12, "--gyms", 5],
    ["solve", "nim", 3, 2, 1, "--merge"],
    ["solve", "nim", "--merge", "--table", 6, "--piles", 3],
    ["solve", "mnk", 3, 3, 3],
    ["solve", "node-kayles", KANTO],
    ["solve", "arc-kayles", KANTO],
    ["solve", "torus", 3],
    ["solve", "matrix", AUCTION, "--all", "--explain", "--certificate"],
    ["check", KANTO, FIXTURES / "geography.json"],
    ["verify", "geography-equivalence", "nim-sum", "--random", 5],
    ["verify", "--conjecture", "n < 9", "--graphs", CASES / "sparse6-padding.s6"],
    ["verify", "--mutants", "no-blossoms"],
    ["verify", "--list"],
    ["verify", "--mutants", "--list"],
    ["census", "wins", "--exhaustive", 4, "--shard", "0/2"],
    ["census", "m", "--random", 2, "--family", "tree", "--sweep", "vertices=3,4"],
    ["find", "girth == 4", "--exhaustive", 5],
    ["hunt", "--maximize", "m", "--max-degree", 3, "--max-vertices", 8, "--steps", 500],
    ["table", "n", "degree", "--exhaustive", 2],
    ["bench", "--max-vertices", 16, "--family", "path", "--min-time", 0.001],
    ["merge", FIXTURES / "census-shard-0.json", FIXTURES / "census-shard-1.json"],
]
FAILING = [
    (1, ["verify", "--conjecture", "matching < 3", "--random", 100]),
    (1, ["stress", "--", "echo", "N"]),
    (1, ["stress", "--to", "edges", "--loops", "--batch", 2, "--reference", "cat", "--", "true"]),
    (1, ["bench", "--feed-base", 0, "--", "true"]),
    (1, ["check", CONTEST, FIXTURES / "geography.json"]),
    (3, ["solve", "mnk", 15, 15, 5, "--time-limit", 0.01]),
]


def saved(name):
    return [json.loads(line) for line in (FIXTURES / name).read_text().splitlines()]


def resolved(rules):
    if "$ref" not in rules:
        return rules
    target = SCHEMA["$defs"][rules["$ref"].split("/")[-1]]
    return {"properties": target.get("properties", {}) | rules.get("properties", {})}


def validate(found):
    """Beyond the schema, which allows new fields, each field must have its entry there."""
    jsonschema.Draft202012Validator(SCHEMA).validate(found)
    for part, rules in resolved(SCHEMA["$defs"][found["kind"]])["properties"].items():
        rules = resolved(rules)
        if part != "run" and "properties" in rules:
            assert set(found[part]) <= set(rules["properties"]), (found["kind"], part)
    return found["kind"]


def test_every_kind_that_is_written_obeys_the_schema_and_can_be_reported(tmp_path):
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    made = []
    for code, command in [(0, command) for command in COMMANDS] + FAILING:
        made += records(*command, code=code)
    gallai("verify", "relabelling", "--random", 5, "--checkpoint", tmp_path / "checkpoint.json")
    made.append(json.loads((tmp_path / "checkpoint.json").read_text()))
    made += records("stress", "--export", tmp_path / "cases", "--random", 2)
    if (BUILD / "gallai-bench").exists():
        table = [BUILD / "gallai-bench", "games", "--smoke", "--json"]
        made.append(json.loads(subprocess.run(table, check=True, capture_output=True).stdout))
    assert {validate(found) for found in made} == KINDS - {"bench.ratios"}

    gallai(
        "report", "-o", tmp_path / "all.md", stdin=json.dumps(made), env=without_figures(tmp_path)
    )
    assert "does not know" not in (tmp_path / "all.md").read_text()


def test_there_is_a_valid_fixture_of_every_kind():
    names = [path.name for path in FIXTURES.glob("*.json") if path.name != "google-benchmark.json"]
    kinds = {validate(found) for name in names for found in saved(name)}
    assert kinds | {found["kind"] for path in ALL_LATER for found in saved(path)} == KINDS


@pytest.mark.parametrize("path", ALL_LATER, ids=lambda path: path.name)
def test_later_fixtures_are_valid_and_can_be_reported(path, tmp_path):
    for found in saved(path):
        jsonschema.validate(found, SCHEMA)
    gallai("report", path, "-o", tmp_path / "report.md", env=without_figures(tmp_path))
    assert "does not know" not in (tmp_path / "report.md").read_text()


@pytest.mark.parametrize(
    "name, part, field, value",
    [
        ("geography.json", "result", "outcomes", "NXP"),
        ("matrix.json", "result", "value", 0),
        ("cover.json", "result", "count", 4),
        ("verify.json", "result", "status", "fine"),
        ("census.json", "result", "rows", [{"vertices": 1}]),
    ],
)
def test_the_schema_can_refuse(name, part, field, value):
    found = saved(name)[0]
    found[part][field] = value
    with pytest.raises(jsonschema.ValidationError):
        validate(found)


@pytest.mark.parametrize(
    "instance, name",
    [
        (KANTO, "geography.json"),
        (CONTEST, "geography-start.json"),
        (CONTEST, "geography-edge.json"),
        (KANTO, "matching.json"),
        (CONTEST, "cover-certified.json"),
        (AUCTION, "matrix.json"),
        (LATER / "blossoms.txt", LATER / "geography-explained.json"),
        (LATER / "blossoms.txt", LATER / "matching-roles.json"),
        (LATER / "staff.csv", LATER / "matching-structure.json"),
        (LATER / "triangles.txt", LATER / "cover-cliques.json"),
        (AUCTION, LATER / "matrix-explained.json"),
    ],
)
def test_saved_certificates_still_check(instance, name):
    assert gallai("check", instance, FIXTURES / name).stdout.startswith("Accepted")


@pytest.mark.parametrize("run, code", [("census", 0), ("verify", 0), ("conjecture", 1)])
def test_saved_shards_still_merge(run, code):
    merged = record("merge", *FIXTURES.glob(f"{run}-shard-*.json"), code=code)
    assert merged["result"] == saved(f"{run}.json")[0]["result"]


def test_a_saved_checkpoint_still_resumes(tmp_path):
    checkpoint = shutil.copy(FIXTURES / "checkpoint.json", tmp_path)
    census = ["census", "wins", "--class", "connected", "--exhaustive", 6]
    resumed = record(*census, "--checkpoint", checkpoint)
    assert 0 < resumed["run"]["resumed_after"] < resumed["result"]["checked"]
    assert resumed["result"] == saved("census.json")[0]["result"]


@pytest.mark.parametrize("command", [["check", KANTO], ["merge"], ["report", "-o", "new.html"]])
def test_a_newer_schema_is_refused(command, tmp_path):
    (tmp_path / "new.json").write_text(json.dumps({**saved("geography.json")[0], "schema": 2}))
    message = refusal(*command, "new.json", cwd=tmp_path)
    assert "new.json" in message and "schema 2" in message and "newer gallai" in message
    assert not (tmp_path / "new.html").exists()
