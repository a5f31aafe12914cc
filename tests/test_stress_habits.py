"""`gallai stress` takes programs as they are, and any graph problem."""

import json
import shlex
import sys

import pytest
from support import BUILD, ROOT, gallai, record, refusal, result

PYTHON = [sys.executable, "-ISB"]
HABITS = [BUILD / "tests" / "habits"]
DISTANCES = [*PYTHON, ROOT / "examples" / "stress" / "distances.py"]


def line(*words):
    return shlex.join(map(str, words))


def matching(flags, habits, count=24):
    """The arguments for testing programs/habits.cpp."""
    flags = ["--problem", "matching", "--random", count, "--max-vertices", 14, *flags.split()]
    return ["stress", *flags, "--", *HABITS, *habits.split()]


def script(folder, name, text):
    (folder / name).write_text(text)
    return line(*PYTHON, folder / name)


@pytest.mark.parametrize(
    "flags, habits, bug, fault, size",
    [
        ("--feed-base 0", "from-0", "greedy", "wrong answer", (4, 3)),
        ("--to edges --class bipartite", "edges", "greedy", "wrong answer", (4, 3)),
        ("--to grid", "grid", "rows-only", "wrong answer", (2, 1)),
        ("--files match.in,match.out", "files", "greedy", "wrong answer", (4, 3)),
        ("--batch 5", "batch", "stale", "wrong answer", (2, 1)),
        ("--pairs", "pairs", "invents", "wrong answer", (4, 2)),
        ("--pairs --feed-base 0", "pairs from-0", "invents", "wrong answer", (4, 2)),
        ("--pairs --to grid --batch 2", "pairs grid batch", "rows-only", "wrong answer", (2, 1)),
        ("--multigraph", "", "no-repeats", "crash", (2, 2)),
        ("--to edges --class bipartite --loops", "edges", "no-loops", "crash", (1, 1)),
    ],
)
def test_the_right_program_passes_and_the_wrong_one_is_shrunk(flags, habits, bug, fault, size):
    assert result(*matching(flags, habits, 12))["checked"] == 12
    found = result(*matching(flags, f"{habits} {bug}", 200), code=1)["counterexample"]
    assert found["fault"] == fault
    assert found["vertices"] <= size[0] + 2 * ("batch" in habits) and found["edges"] <= size[1] + 1


def test_stale_state_needs_two_cases_and_gets_no_more():
    assert result(*matching("--batch 1", "batch stale", 8))["status"] == "holds"
    found = result(*matching("--batch 30", "batch stale"), code=1)["counterexample"]
    assert found["input"].startswith("2\n") and "in case 2 of 2" in found["reason"]


@pytest.mark.parametrize(
    "pairs, cause",
    [
        ("1 1 2 2", None),
        ("2 2 1 1", None),
        ("1 2 2 1", "not an edge"),
        ("1 1 1 1", "shares a vertex"),
        ("1 1 2 3", "does not exist"),
        ("0 0 1 1", "does not exist"),
        ("1 1", "so many pairs"),
        ("1 1 2 2 7", "goes on"),
    ],
)
def test_pairs_are_judged(tmp_path, pairs, cause):
    (tmp_path / "case.in").write_text("2 2 2\n1 1\n2 2\n")
    # On any other input it crashes, so that no fault is shrunk.
    program = ["sh", "-c", f'[ "$(xargs)" = "2 2 2 1 1 2 2" ] && echo 2 {pairs}']
    flags = ["--problem", "matching", "--pairs", "--graphs", tmp_path / "case.in"]
    found = result("stress", *flags, "--", *program, code=int(cause is not None))
    assert cause is None or cause in found["counterexample"]["reason"]


@pytest.mark.parametrize(
    "flag, habit", [("--max-edges 12", "12-edges"), ("--min-edges 1", "needs-an-edge")]
)
def test_the_bounds_on_edges_are_kept(flag, habit):
    assert result(*matching(flag, habit))["checked"] == 24
    assert result(*matching("", habit, 200), code=1)["counterexample"]["fault"] == "crash"


def test_too_much_memory_is_a_fault():
    arguments = matching("--case-memory 60", "hoards")
    found = result(*arguments, code=1)["counterexample"]
    assert (found["fault"], found["edges"]) == ("memory", 3)
    assert result(*matching("--case-memory 60", "", 8))["status"] == "holds"


def test_a_passing_program_has_its_slowest_case_and_its_peak_memory(tmp_path):
    (tmp_path / "two.g6").write_text("A_\nCr\n")
    program = "case $(cat) in 4*) sleep 1; echo 2;; *) echo 1;; esac"
    flags = ["--problem", "matching", "--to", "edges", "--graphs", tmp_path / "two.g6"]
    run = record("stress", *flags, "--", "sh", "-c", program)["run"]
    assert (run["slowest"]["vertices"], run["slowest"]["edges"]) == (4, 4)
    assert run["slowest"]["seconds"] >= 1 and 0 < run["peak_mib"] < 8


@pytest.mark.parametrize(
    "flags, habits, hint",
    [
        ("", "from-0", "with --feed-base 0"),
        ("", "edges from-0 pairs", "with --pairs --to edges --feed-base 0"),
        ("", "batch", "with --batch"),
        ("--pairs", "", "without --pairs"),
        ("", "files", "--files IN,OUT"),
        ("", "needs-an-edge", "--min-edges 1"),
        ("", "greedy", None),
    ],
)
def test_it_suggests_the_flag(flags, habits, hint):
    text = gallai(*matching(f"{flags} --case-timeout 60", habits, 200), code=1).stdout
    assert hint in text if hint else "hint" not in text


def test_named_files_stay_in_a_folder_of_their_own(tmp_path):
    (tmp_path / "run.sh").write_text(line(*HABITS, "files", "greedy"))
    flags = "--problem matching --random 40 --files match.in,match.out --save case".split()
    text = gallai("stress", *flags, "--", "sh", "run.sh", code=1, cwd=tmp_path)
    assert "wrong answer" in text.stdout and "cp case.in match.in" in text.stdout
    assert {file.stem for file in tmp_path.iterdir()} == {"run", "case", "case-original"}


@pytest.mark.parametrize(
    "flag, habit, note",
    [("--multigraph", "no-repeats", "repeated"), ("--loops", "no-loops", "loops")],
)
def test_a_files_loops_and_repeats_are_fed_or_noted(tmp_path, flag, habit, note):
    (tmp_path / "rough.gr").write_text("p td 3 4\n1 2\n1 2\n2 3\n3 3\n")
    flags = f"stress --problem matching --to edges --graphs {tmp_path / 'rough.gr'}".split()
    said = gallai(*flags, "--", *HABITS, "edges", habit).stderr
    assert note in said and flag in said
    gallai(*flags, flag, "--", *HABITS, "edges", habit, code=1)


def test_a_files_direction_is_kept_or_refused(tmp_path):
    (tmp_path / "arc.dot").write_text("digraph { a; b; b -> a }")
    flags = ["stress", "--graphs", tmp_path / "arc.dot"]
    gallai(*flags, "--to", "edges", "--", "sh", "-c", '[ "$(xargs)" = "2 1 2 1" ] && echo PN')
    assert "cannot hold a directed graph" in refusal(*flags, "--", "true")


def test_drawn_graphs_can_be_directed(tmp_path):
    gallai("stress", "--export", tmp_path, "--to", "dot", "--directed", "--random", 12)
    truth = result("solve", "geography", "--method", "brute", tmp_path / "012.in")["outcomes"]
    assert "->" in (tmp_path / "012.in").read_text()
    assert (tmp_path / "012.ans").read_text() == truth + "\n"


def test_shortest_paths_are_tested_by_a_reference():
    flags = ["stress", "--to", "edges", "--reference", line(*DISTANCES, "queue")]
    flags += ["--class", "connected", "--min-edges", 5, "--max-vertices", 7]
    assert result(*flags, "--random", 5, "--", *DISTANCES, "queue")["status"] == "holds"
    found = result(*flags, "--random", 300, "--", *DISTANCES, "stack", code=1)["counterexample"]
    assert found["fault"] == "wrong answer" and found["vertices"] <= 6 and found["edges"] <= 6


def test_a_reference_that_fails_is_not_the_programs_fault():
    assert "the reference exited with code 1" in refusal(
        "stress", "--reference", "false", "--", "cat"
    )


@pytest.mark.parametrize("code, fault", [(0, None), (1, "wrong answer"), (2, "garbage"), (3, None)])
def test_a_checker_is_called_as_testlibs_are(code, fault):
    check = f'cmp -s "$1" "$2" && [ "$(cat "$3")" = right ] || exit 9; echo no >&2; exit {code}'
    flags = ["--random", 3, "--reference", "echo right", "--checker", line("sh", "-c", check, "-")]
    done = gallai("stress", "--json", *flags, "--", "cat", code=[0, 1, 1, 2][code])
    assert code != 3 or "the checker exited with code 3: no" in done.stderr
    if fault:
        found = json.loads(done.stdout)["result"]["counterexample"]
        assert found["reason"] == f"{fault}: the checker says: no"


CYCLES = """import sys
n = int(sys.argv[-1]) + 6
print(n, n)
for v in range(n):
    print(v + 1, (v + 1) % n + 1, *sys.argv[1:-1])
"""


def test_a_generators_graphs_are_shrunk_as_graphs(tmp_path):
    flags = ["--generator", script(tmp_path, "cycles.py", CYCLES), "--random", 2]
    flags += ["--reference", line(*DISTANCES, "queue"), "--to", "edges"]
    found = result("stress", *flags, "--", *DISTANCES, "stack", code=1)["counterexample"]
    assert found["shrunk_from"]["vertices"] == 7 and found["vertices"] == found["edges"] == 5


def test_a_generators_weights_reach_the_program(tmp_path):
    flags = ["--generator", script(tmp_path, "cycles.py", CYCLES) + " 7", "--random", 2]
    assert "no graph in the format" in refusal("stress", *flags, "--", "true")
    flags += ["--reference", "awk '{ s += $3 } END { print s }'"]
    program = ["awk", "{ s += $3 } END { print s % 14 }"]
    found = result("stress", *flags, "--", *program, code=1)["counterexample"]
    assert found["input"].split()[1::3] == ["2", "7", "7"] and int(found["input"].split()[0]) <= 4


@pytest.mark.parametrize("role", ["program", "reference", "checker", "generator"])
def test_a_checkpoint_does_not_outlive_a_program(tmp_path, role):
    texts = dict(program="print(1)", reference="print(1)", checker="", generator="print(1, 1, 0)")
    commands = {name: script(tmp_path, f"{name}.py", text) for name, text in texts.items()}
    program = ["sh", "-c", commands.pop("program")]
    flags = [word for name, command in commands.items() for word in (f"--{name}", command)]
    arguments = ["stress", "--random", 1, "--checkpoint", tmp_path / "kept", *flags, "--", *program]
    gallai(*arguments)
    (tmp_path / f"{role}.py").write_text(texts[role] + "\n# edited")
    assert role in refusal(*arguments)
    (tmp_path / f"{role}.py").unlink()
    assert role in refusal(*arguments)


def test_the_ladder_is_exported_within_its_bounds(tmp_path):
    flags = ["stress", "--export", tmp_path, "--max-vertices", 60, "--max-edges", 90]
    written = result(*flags, "--min-edges", 1)["cases"]
    inputs = [(tmp_path / f"{number:03}.in").read_text() for number in range(1, written + 1)]
    assert len(set(inputs)) == written == len(list(tmp_path.glob("*.ans"))) > 400
    headers = [list(map(int, text.split()[:3])) for text in inputs]
    assert max(left + right for left, right, _ in headers) == 60
    assert (min(m for *_, m in headers), max(m for *_, m in headers)) == (1, 90)
    for number in 1, 200, written:
        truth = gallai("solve", "geography", "--method", "kuhn", stdin=inputs[number - 1]).stdout
        assert (tmp_path / f"{number:03}.ans").read_text() == truth
    assert "holds numbered cases already" in refusal(*flags)


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--feed-bass 0", '"--feed-bass"; did you mean "--feed-base"'),
        ("--pairs yes", '"yes"'),
        ("--pairs", "needs --problem matching"),
        ("--to dimacs --feed-base 0", "always counts from 1"),
        ("--files in", "two different names"),
        ("--loops", "cannot hold the loop"),
        ("--directed", "cannot hold a directed graph"),
        ("--to grid --exhaustive 3", "feeds only grids"),
        ("--min-edges 5 --max-edges 4", "is above"),
        ("--reference a|b", "sh -c"),
    ],
)
def test_bad_usage_is_named(flags, cause):
    assert cause in refusal("stress", *flags.split(), "--", "true")


def test_an_unknown_problem_lists_the_choices():
    assert "geography" in refusal("solve", "gomoku")
