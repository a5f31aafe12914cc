"""A run means what its flags say, and checkpoints and shards serve only the run that made them."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from support import GALLAI, ROOT, gallai, record, records, refusal, result

FIXTURES = ROOT / "tests" / "fixtures" / "schema-1"
EQUIVALENCE = ["verify", "geography-equivalence"]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("twice.txt").write_text("a b\na b\n")


def shards(*arguments, count=2):
    return [record(*arguments, "--shard", f"{index}/{count}") for index in range(count)]


def test_directed_lists_digraphs():
    arguments = ["--conjecture", "grundy <= n / 2", "--exhaustive", 5, "--directed"]
    found = record("verify", *arguments, code=1)
    case = found["result"]["counterexample"]
    assert found["params"]["domain"]["class"] == "digraph"
    assert (case["vertices"], case["edges"], case["graph"]["directed"]) == (3, 3, True)
    assert result("census", "max(grundy)", "--graphs", "-", stdin=case["digraph6"])["rows"] == [
        {"vertices": 3, "graphs": 1, "counts": {"2": 1}}
    ]


def test_directed_draws_digraphs():
    arguments = ["--conjecture", "grundy <= n / 2", "--random", 300, "--max-vertices", 6]
    assert result("verify", *arguments)["status"] == "holds"
    assert result("verify", *arguments, "--directed", code=1)["counterexample"]["graph"]["directed"]


def test_only_claims_that_follow_arcs_take_digraphs():
    assert result("verify", "search-geography", "--exhaustive", 3, "--directed")["checked"] == 20
    assert "undirected" in refusal(*EQUIVALENCE, "--exhaustive", 3, "--directed")
    assert "arcs as an edge" in gallai(*EQUIVALENCE, "--graphs", "twice.txt", "--directed").stderr


@pytest.mark.parametrize(
    "line, message",
    [
        ("census n --multigraph", "--multigraph needs --graphs"),
        ("census n --exhaustive 4 --bipartite", "--class bipartite"),
        ("census n --random 3 --family path --directed", "--directed"),
        ("verify --random 3 --class cubic,planar", "use --exhaustive"),
        ("verify nim-sum --where n>1", "not a claim about graphs"),
    ],
)
def test_a_flag_that_would_be_ignored_to_the_verdicts_harm_is_refused(line, message):
    assert message in refusal(*line.split())


@pytest.mark.parametrize(
    "line, flag",
    [
        ("census n --exhaustive 3 --format dot", "--format"),
        ("census n --exhaustive 3 --adjacency", "--adjacency"),
        ("census n --random 3 --index-base 0", "--index-base"),
        ("census n --random 3 --header yes", "--header"),
        ("census n --exhaustive 3 --seed 5", "--seed"),
        ("verify nim-sum --random 3 --class tree", "--class"),
        ("verify nim-sum --random 3 --directed", "--directed"),
        ("verify nim-sum --random 3 --max-vertices 4", "--max-vertices"),
        ("verify nim-examples --random 3", "--random"),
        ("verify nim-examples --exhaustive 3", "--exhaustive"),
        ("verify --mutants no-blossoms --save case", "--save"),
    ],
)
def test_a_flag_without_effect_gets_a_note(line, flag):
    assert f"{flag} has no effect" in gallai(*line.split()).stderr


@pytest.mark.parametrize(
    "line, cause, advice",
    [
        ("--graphs long.gr", "minimax", "smaller graphs"),
        ("--graphs twice.txt --max-vertices 1", "above the chosen size", "raise --max-vertices"),
        ("--graphs twice.txt --class cubic", "outside the class", "another --class"),
        ("--exhaustive 3 --class cubic", "no cubic graphs", "raise --exhaustive"),
        ("--exhaustive 4 --where m>6", "no case of 18 meets", "weaken it"),
        ("--random 0", "none was asked for", "--random"),
    ],
)
def test_a_run_that_checked_nothing_says_why_and_what_to_try(line, cause, advice):
    gallai("generate", "path", "--vertices", 100, "--to", "pace", "-o", "long.gr")
    text = gallai(*EQUIVALENCE, *line.split(), code=1).stdout
    assert "no case was checked" in text and cause in text and advice in text
    assert cause in gallai(*EQUIVALENCE, *line.split(), "--json", code=1).stderr


def test_graphs_may_come_from_several_files_and_from_folders():
    Path("cases").mkdir()
    for name, text in ("1.in", "a b\n"), ("1.ans", "NN\n"), ("2.in", "Bw\nBg\n"):
        Path("cases", name).write_text(text)
    found = record("census", "m", "--graphs", "cases", "--graphs", "twice.txt")
    assert found["input"]["files"] == ["cases/1.in", "cases/2.in", "twice.txt"]
    assert [row["counts"] for row in found["result"]["rows"]] == [{"1": 2}, {"2": 1, "3": 1}]
    Path("none").mkdir()
    assert "no file" in refusal("census", "m", "--graphs", "none")


def test_multigraph_is_part_of_checkpoints_shards_and_replays():
    census = ["census", "edge_wins", "--graphs", "twice.txt"]
    assert result(*census, "--checkpoint", "saved")["rows"][0]["counts"] == {"1": 2}
    assert "multigraph" in refusal(*census, "--multigraph", "--checkpoint", "saved")
    mixed = [shards(*census)[0], shards(*census, "--multigraph")[1]]
    assert "multigraph" in refusal("merge", stdin=json.dumps(mixed))
    failure = record(
        "verify", "--conjecture", *census[1:], "--multigraph", "--save", "case", code=1
    )
    gallai(*shlex.split(failure["run"]["replay"])[1:], code=1)


def test_the_class_and_the_hypothesis_are_part_of_a_checkpoint():
    census = ["census", "n", "--exhaustive", 4, "--checkpoint", "saved"]
    first = result(*census, "--where", "m > 2", "--class", "planar")
    assert result(*census, "--where", "m > 2", "--class", "planar") == first
    assert '"where"' in refusal(*census, "--class", "planar")
    assert '"class"' in refusal(*census, "--where", "m > 2")


def test_no_changed_digit_of_a_checkpoint_changes_the_result():
    census = ["census", "wins", "--exhaustive", 3, "--checkpoint", "saved"]
    gallai(*census)
    whole = Path("saved").read_text()
    digits = [i for i in range(whole.index('"input"'), len(whole)) if whole[i].isdigit()]
    assert len(digits) > 30
    for i in digits[::3]:
        changed = whole[:i] + str(int(whole[i]) % 9 + 1) + whole[i + 1 :]
        Path("saved").write_text(changed)
        assert "cannot go on" in refusal(*census)
        assert Path("saved").read_text() == changed


def test_a_checkpoint_without_a_checksum_is_held_to_the_known_totals():
    text = (FIXTURES / "checkpoint.json").read_text()
    Path("saved").write_text(text.replace('"checked":6', '"checked":5'))
    census = ["census", "wins", "--class", "connected", "--exhaustive", 6]
    assert "there are 6" in refusal(*census, "--checkpoint", "saved")


def test_a_checkpoint_that_does_not_hold_the_reading_flags_still_opens():
    census = ["census", "m", "--graphs", "twice.txt", "--format", "edges", "--checkpoint", "saved"]
    first = result(*census)
    older = {**json.loads(Path("saved").read_text()), "input": {}}
    del older["params"]["census"]["domain"]["reading"]
    Path("saved").write_text(json.dumps(older))
    again = record(*census)
    assert (again["result"], again["run"]["resumed_after"]) == (first, 1)


def lose_last_stage(shard):
    shard["result"]["stages"].pop()


def empty_last_stage_throughout(shard):
    found = shard["result"]
    for row in found["stages"][-1]["rows"]:
        found["checked"] -= row["checked"]
        found["coverage"]["sizes"] = [
            {
                **each,
                "checked": each["checked"] - row["checked"] * (each["vertices"] == row["size"]),
            }
            for each in found["coverage"]["sizes"]
        ]
    found["coverage"]["sizes"] = [each for each in found["coverage"]["sizes"] if each["checked"]]
    found["stages"][-1]["rows"] = []


def change_a_count(shard):
    shard["result"]["stages"][-1]["rows"][0]["checked"] += 1


@pytest.mark.parametrize("source", ["--exhaustive 7", "--random 100", "--graphs some.g6"])
@pytest.mark.parametrize("damage", [lose_last_stage, empty_last_stage_throughout, change_a_count])
def test_merge_refuses_shards_that_do_not_add_up(source, damage):
    Path("some.g6").write_text("A_\nBw\nBg\nC~\n")
    both = shards("verify", "--conjecture", "n > 0", *source.split())
    assert result("merge", stdin=json.dumps(both))["status"] == "holds"
    damage(both[1])
    assert "damaged" in refusal("merge", stdin=json.dumps(both))


def test_records_are_split_wherever_they_end():
    first, second = (json.dumps(shard) for shard in shards("census", "n", "--exhaustive", 3))
    for text in first + second, f"\n {first}\r\n\r\n[{second}]\n\n":
        assert records("merge", stdin=text)[0]["result"]["checked"] == 7
    assert "line 3" in refusal("merge", stdin=f"{first}\n\n{second[:-1]}")
    assert "deep" in refusal("merge", stdin='{"a":' * 100_000)


# They do at once, and one after another, what the real ones would spread out.
STAND_INS = {
    "sbatch": """
        while [[ $1 == --* ]]; do [[ $1 == --array=* ]] && last=${1##*-}; shift; done
        [ -z "$last" ] && exec "$@"
        for i in $(seq 0 "$last"); do SLURM_ARRAY_TASK_ID=$i SLURM_CPUS_PER_TASK=1 "$@"; done
        echo 1""",
    "mpirun": """
        export OMPI_COMM_WORLD_SIZE=$2
        for i in $(seq 0 $(($2 - 1))); do OMPI_COMM_WORLD_RANK=$i "${@:5}"; done; true""",
}


@pytest.mark.parametrize("recipe", ["slurm.sh", "mpirun.sh"])
def test_a_cluster_recipe_never_merges_an_earlier_runs_shards(recipe, tmp_path):
    for name, script in STAND_INS.items():
        Path(name).write_text("#!/bin/bash" + script)
        Path(name).chmod(0o755)
    env = {**os.environ, "GALLAI": str(GALLAI), "PATH": f"{tmp_path}:{os.environ['PATH']}"}

    def run(conjecture):
        words = [2, "out", "verify", "--conjecture", conjecture, "--exhaustive", 4]
        command = [ROOT / "examples" / "cluster" / recipe, *map(str, words)]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    for _ in range(2):
        assert "holds on all 18 graphs" in run("n > 0").stdout
    other = run("n > 1")
    assert other.returncode == 2 and "another run's" in other.stderr
    assert "holds" not in other.stdout and not Path("out/merged.json").exists()


def test_no_file_of_a_folder_is_skipped_in_silence():
    Path("cases/deeper").mkdir(parents=True)
    files = {"a.in": "A_\n", "a.ans": "NN\n", "b.g6": "Bg\n", "deeper/c.g6": "Bw\n", ".notes": "?"}
    for name, text in files.items():
        Path("cases", name).write_text(text)
    done = gallai("verify", "--conjecture", "m < 3", "--graphs", "cases", code=1)
    assert "over 3 graphs" in done.stdout
    assert "cases/.notes, cases/a.ans" in done.stderr
    assert "own input" in refusal("census", "m", "--graphs", "cases", "-o", "cases/deeper/c.g6")
    Path("cases/lost.g6").symlink_to("nowhere")
    assert "lost.g6" in refusal("census", "m", "--graphs", "cases")


def test_undefined_cases_are_counted_in_the_verdict():
    run = ["verify", "--exhaustive", 3, "--conjecture"]
    verdict = gallai(*run, "sqrt(m - 2) < 5").stdout.splitlines()[0]
    assert verdict.endswith("holds on 2 graphs of 3 vertices; it is undefined on 5 more")
    run += ["n == 3", "--where", "sqrt(m - 2) < 5"]
    assert "the hypothesis is undefined on 5 more" in gallai(*run).stdout.splitlines()[0]
    found = result(*run)
    assert (found["excluded"], found["skipped_as"]) == (0, {"undefined in the hypothesis": 5})


def test_a_counterexample_with_a_loop_is_not_spelt_as_another_graph():
    Path("loop.txt").write_text("2 2\n1 2\n1 1\n")
    flags = ["--graphs", "loop.txt", "--to", "edges", "--loops", "--reference", "grep -c '^1 1$'"]
    found = result("stress", *flags, "--min-edges", 2, "--", "echo", 0, code=1)["counterexample"]
    assert found["edges"] == 2 and "graph6" not in found


def stand_in(name, script):
    """An environment in which this script is one of nauty's programs."""
    Path(name).write_text(f"#!/bin/sh\n{script}\n")
    Path(name).chmod(0o755)
    return {**os.environ, "PATH": f"{Path.cwd()}:{os.environ['PATH']}"}


def test_a_census_that_is_cut_off_has_no_unmarked_partial_row():
    geng = shutil.which("nauty-geng") or shutil.which("geng")
    env = stand_in("nauty-geng", f'case $* in "8 1/"*) sleep 600;; esac; exec {geng} "$@"')
    census = ["census", "n > 0", "--exhaustive", 8, "--jobs", 1, "--time-limit", 3]
    done = gallai(*census, "--csv", code=3, env=env)
    assert done.stdout.splitlines()[-1] == "7,1044,1044" and "incomplete" in done.stderr
    last_rows = gallai(*census, code=3, env=env).stdout.splitlines()[-2:]
    assert ["(incomplete)" in row for row in last_rows] == [False, True]


@pytest.mark.parametrize("source", ["--graphs grid.g6", "--exhaustive 3"])
def test_planarg_is_held_to_the_time_limit(source):
    gallai("generate", "grid", "--rows", 4, "--columns", 4, "-o", "grid.g6")
    env = stand_in("nauty-planarg", "sleep 6000")
    gallai(
        "census", "n", "--class", "planar", *source.split(), "--time-limit", 0.3, code=3, env=env
    )


def test_degrees_that_no_graph_of_a_class_has_mean_no_graphs():
    """The graphs are those without edges, the matchings, and the even cycles."""
    found = result("census", "m", "--class", "bipartite,regular,claw-free", "--exhaustive", 6)
    assert [row["graphs"] for row in found["rows"]] == [1, 2, 1, 3, 1, 3]


def test_a_census_keeps_its_values_in_order():
    flags = ["--random", 1, "--family", "tree", "--sweep", "vertices=5,300", "--relabellings", 0]
    for row in result("census", "degree", *flags)["rows"]:
        assert list(row["counts"]) == sorted(row["counts"], key=int)
        assert sum(row["counts"].values()) == row["vertices"]


RELEASED = FIXTURES.with_name("schema-1-2b3fa2b")
RELEASED_RUNS = {
    "census": "census wins --class connected --exhaustive 8",
    "conjecture": "verify --conjecture matching<3 --where m>1 --random 300 --seed 4",
    "claim": "verify geography-equivalence --exhaustive 5 --relabellings 2",
    "sweep": "census m --random 4 --family grid --set rows=3 --sweep columns=2:4",
    "stress": "stress --problem matching --random 12 --max-vertices 2 --min-edges 1 -- echo 1",
}


def released(name):
    return json.loads((RELEASED / f"lab-{name}.json").read_text())


@pytest.mark.parametrize("name", RELEASED_RUNS)
def test_released_shards_merge_and_released_runs_come_out_the_same(name):
    whole = released(name)
    code = int(whole["result"]["status"] == "fails")
    merged = record("merge", *RELEASED.glob(f"lab-{name}-shard-*.json"), code=code)
    again = record(*RELEASED_RUNS[name].split(), code=code)
    for made in merged, again:
        assert (made["params"], made["result"]) == (whole["params"], whole["result"])


@pytest.mark.parametrize("state", ["finished", "unfinished"])
def test_a_released_checkpoint_resumes(state):
    shutil.copy(RELEASED / f"lab-checkpoint-{state}.json", "saved")
    resumed = record(*RELEASED_RUNS["census"].split(), "--checkpoint", "saved")
    assert resumed["result"] == released("census")["result"]
    was_finished = resumed["run"]["resumed_after"] == resumed["result"]["checked"]
    assert was_finished == (state == "finished")


def backdate(path):
    """The checksum does not cover the version."""
    Path(path).write_text(json.dumps({**json.loads(Path(path).read_text()), "version": "0.1.0"}))


@pytest.mark.parametrize(
    "command, resumes",
    [
        ("verify --conjecture matching<=n/2", True),
        ("census losing_starts", True),
        ("verify --conjecture girth>=3", False),
        ("verify --conjecture m/max_degree>=0", False),
        ("census m --where sqrt(m)>1", False),
        ("census m/2", False),
    ],
)
def test_an_older_checkpoint_resumes_unless_its_expression_has_changed(command, resumes):
    arguments = [*command.split(), "--exhaustive", 4, "--checkpoint", "saved"]
    first = record(*arguments)
    backdate("saved")
    again = record(*arguments)
    assert again["result"] == first["result"] and ("resumed_after" in again["run"]) == resumes


def test_an_older_checkpoint_takes_the_flags_that_its_file_needs_now():
    Path("path.txt").write_text("1 2\n2 3\n")
    arguments = ["census", "wins", "--graphs", "path.txt", "--checkpoint", "saved"]
    record(*arguments)
    backdate("saved")
    assert "another run's" in refusal(*arguments, "--multigraph")
    assert "not those" in refusal(*arguments, "--bipartite")
    assert record(*arguments, "--no-multigraph")["run"]["resumed_after"] == 1


def test_released_records_of_the_laboratory_open():
    paths = list(RELEASED.glob("lab-*.json"))
    gallai("report", *paths, "-o", "all.md")
    text = Path("all.md").read_text()
    assert len(paths) > 20 and "does not know" not in text and "12,113 connected graphs" in text
