"""The program of examples/own_claim, which `verify_main` makes from two claims."""

import json
import shutil
import subprocess

import pytest
from support import BUILD, record, result

CLAIMS = BUILD / "examples" / "gallai_example_claims"
SLOW = BUILD / "tests" / "slow_claims"


def claims(*args, code=0, program=CLAIMS, **options):
    done = subprocess.run([program, *map(str, args)], capture_output=True, text=True, **options)
    assert done.returncode == code, done.stderr or done.stdout
    return done.stdout + done.stderr if "--json" not in args else json.loads(done.stdout)


def test_it_has_the_flags_of_verify():
    assert "--checkpoint" in claims("--help") and "on-bipartite" in claims("--list")
    found = claims("on-bipartite", "--exhaustive", 7, "--class", "connected", "--json")
    assert (found["result"]["status"], found["result"]["checked"]) == ("holds", 72)
    assert "only one of --random" in claims("--random", 1, "--exhaustive", 1, code=2)
    assert 'did you mean "on-all"' in claims("on-al", code=2)
    claims("on-bipartite", "--exhaustive", 20, "--time-limit", 0.1, code=3)


def test_a_counterexample_is_shrunk_and_replays(tmp_path):
    found = claims("on-all", "--json", code=1, cwd=tmp_path)
    assert found["result"]["counterexample"]["vertices"] <= 12
    replay = subprocess.run(found["run"]["replay"], shell=True, cwd=tmp_path, capture_output=True)
    assert replay.returncode == 1 and b"a maximum matching has" in replay.stdout


def test_shards_merge_and_checkpoints_know_their_program(tmp_path):
    run = ("on-bipartite", "--exhaustive", 7, "--json")
    shards = [tmp_path / f"{i}.json" for i in range(2)]
    for i, path in enumerate(shards):
        path.write_text(json.dumps(claims(*run, "--shard", f"{i}/2")))
    assert result("merge", *shards) == claims(*run)["result"]
    assert record("merge", *shards)["params"]["claim"] == "on-bipartite"

    checkpoint = (*run[:-1], "--checkpoint", tmp_path / "progress.json")
    claims(*checkpoint)
    rebuilt = shutil.copy(CLAIMS, tmp_path / "rebuilt")
    claims(*checkpoint, program=rebuilt)
    with open(rebuilt, "ab") as file:
        file.write(b"another build")
    assert "checkpoint" in claims(*checkpoint, program=rebuilt, code=2)


def test_a_finished_checkpoint_is_run_again(tmp_path):
    run = ("on-bipartite", "--exhaustive", 5, "--json", "--checkpoint", tmp_path / "saved")
    first, second = claims(*run), claims(*run)
    assert first["result"] == second["result"] and "resumed_after" not in second["run"]


@pytest.mark.parametrize("flags", ["--time-limit 3", "--case-timeout 1 --exhaustive 6"])
def test_a_hang_is_a_failure_with_a_shrunk_case(flags, tmp_path):
    found = claims("hangs", *flags.split(), "--json", code=1, program=SLOW, cwd=tmp_path)
    case = found["result"]["counterexample"]
    assert (case["fault"], case["edges"]) == ("time-out", 3)
    assert case["reason"] == "the test still ran after 1 s"
    assert "--case-timeout=1 " in found["run"]["replay"]


def test_a_slow_test_is_no_hang():
    assert "UNKNOWN" in claims("is-slow", "--time-limit", 0.3, code=3, program=SLOW)
