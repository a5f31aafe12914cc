"""`gallai stress` says "right" only of code that it has run, and "FAILS" only of the program."""

import json
import os
import resource
import shlex
import sys
from pathlib import Path

import pytest
from support import gallai, record, refusal, result

# It prints 1, the size of a matching of one edge, and never ends once `calls` has six lines.
PROGRAM = """. ./helper.sh
echo >> calls
[ -e hurry ] || [ "$(wc -l < calls)" -lt 6 ] || sleep 600
echo "${ANSWER:-$size}"
"""
ONE_EDGE = "stress --problem matching --random 12 --max-vertices 2 --min-edges 1 --jobs 1".split()


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("program.sh").write_text(PROGRAM)
    Path("helper.sh").write_text("size=1\n")
    Path("hurry").touch()


def kept(*flags):
    return [*ONE_EDGE, "--checkpoint", "saved", *flags, "--", "sh", "program.sh"]


def calls():
    count = len(Path("calls").read_text())
    Path("calls").unlink()
    return count


def interrupt():
    Path("hurry").unlink()
    assert result(*kept("--time-limit", 2), code=3)["checked"] == 5
    Path("hurry").touch()
    calls()


def test_a_finished_checkpoint_never_stands_in_for_the_program():
    for _ in range(2):
        assert "resumed_after" not in record(*kept())["run"]
        assert calls() == 12
    Path("helper.sh").write_text("size=2\n")
    gallai(*kept(), code=1)


def test_an_unfinished_checkpoint_resumes_after_a_sample():
    interrupt()
    resumed = record(*kept())
    assert (resumed["run"]["resumed_after"], resumed["result"]["checked"]) == (5, 12)
    assert 7 < calls() < 12


def test_the_sample_finds_a_change_that_no_digest_sees():
    interrupt()
    done = gallai(*kept(), code=1, env={**os.environ, "ANSWER": "2"})
    assert "starts afresh" in done.stderr


def test_an_unfinished_checkpoint_does_not_outlive_a_helper_file():
    interrupt()
    Path("helper.sh").write_text("size=1 # edited\n")
    assert "helpers" in refusal(*kept())


def test_a_released_checkpoint_that_is_finished_is_run_again():
    """It has no mark that says so, and no digest of the helpers."""
    gallai(*kept())
    saved = json.loads(Path("saved").read_text())
    del saved["result"]["stress"]["finished"]
    del saved["params"]["stress"]["digests"]["digest of the helpers"]
    Path("saved").write_text(json.dumps({**saved, "input": {}}))
    calls()
    assert "resumed_after" not in record(*kept())["run"] and calls() > 12


@pytest.mark.parametrize("helper", ["near.py", "package/__init__.py", "package/far.py"])
def test_shards_merge_only_if_the_imported_files_are_the_same(helper):
    Path("src/package").mkdir(parents=True)
    Path("src/main.py").write_text("import near\nprint(1)\n")
    Path("src/near.py").write_text("from package import far\n")
    for name in "package/__init__.py", "package/far.py", "unrelated.py":
        Path("src", name).touch()

    def shard(index):
        flags = ["--random", 2, "--shard", f"{index}/2"]
        return record(*ONE_EDGE[:3], *ONE_EDGE[5:], *flags, "--", sys.executable, "src/main.py")

    first = shard(0)
    Path("src/unrelated.py").write_text("edited = True\n")
    assert result("merge", stdin=json.dumps([first, shard(1)]))["checked"] == 2
    Path("src", helper).write_text(Path("src", helper).read_text() + "edited = True\n")
    assert "helpers" in refusal("merge", stdin=json.dumps([first, shard(1)]))


def checked_by(script, answer):
    checker = shlex.join(["sh", "-c", script, "-"])
    return [*ONE_EDGE, "--checker", checker, "--", "echo", answer]


@pytest.mark.parametrize(
    "message, code, fault",
    [
        ("ok 1 number", 0, None),
        ("partially correct (0) not even close", 0, "wrong answer"),
        ("partially correct (3) a start", 3, "wrong answer"),
        ("partially correct (50) half\\nand a second line", 50, "wrong answer"),
        ("wrong answer expected 1", 5, "wrong answer"),
        ("wrong output format no number", 4, "garbage"),
        ("points 0", 0, "wrong answer"),
    ],
)
def test_a_verdict_is_read_as_testlib_writes_it(message, code, fault):
    run = checked_by(f"printf '{message}\\n' >&2; exit {code}", 12345)
    found = result(*run, code=int(fault is not None))
    assert found.get("counterexample", {}).get("fault") == fault


def test_a_checker_that_says_fail_has_failed_whatever_its_code():
    assert "FAIL no jury" in refusal(*checked_by("echo FAIL no jury >&2; exit 1", 1))


def test_full_points_are_those_of_the_right_answer():
    scores = 'cmp -s "$2" "$3" && echo points 25 >&2 || echo points 12.5 >&2; exit 7'
    gallai(*checked_by(scores, 1))
    assert "points 12.5" in gallai(*checked_by(scores, 2), code=1).stdout


@pytest.mark.parametrize("flags", [[], ["--reference", "echo 1", "--to", "edges"]])
def test_a_generators_repeated_cases_count_once(flags):
    run = ["stress", "--problem", "matching", "--random", 20, *flags, "--generator"]
    text = gallai(*run, "sh -c 'echo 1 1 1 1 1'", "--", "echo", 1).stdout
    assert "right on 1 random" in text and "19 (repeated)" in text and "seed" in text
    run += ["sh -c 'echo 1 $(($0 % 3 + 1)) 1 1 1'"]
    whole = result(*run, "--", "echo", 1)
    assert (whole["checked"], whole["skipped_as"]) == (3, {"repeated": 17})
    parts = [record(*run, "--shard", f"{i}/2", "--", "echo", 1) for i in range(2)]
    assert result("merge", stdin=json.dumps(parts)) == whole


@pytest.mark.parametrize("flags", [["--checker", "true"], ["--files", "in,out"]])
def test_an_unusable_temporary_folder_is_not_the_programs_fault(flags):
    run = [*ONE_EDGE, *flags, "--", "sh", "-c", "echo 1 | tee out"]
    gallai(*run)
    assert "TMPDIR" in refusal(*run, env={**os.environ, "TMPDIR": "/nowhere"})


def test_a_disk_that_fills_is_not_the_programs_fault():
    def allow_tiny_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    run = [*ONE_EDGE, "--files", "in,out", "--", "sh", "-c", "printf '%200s' 1 > out"]
    gallai(*run)
    assert "temporary file" in refusal(*run, preexec_fn=allow_tiny_files)
