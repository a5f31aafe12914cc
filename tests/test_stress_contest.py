"""`gallai stress` judges as a contest does: legal inputs, weights, output forms and limits."""

import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import BUILD, GALLAI, ROOT, gallai, record, refusal, release_only, result
from test_stress import has_ended, wait_until

PYTHON = [sys.executable, "-ISB"]
ENTRY = BUILD / "tests" / "entries"
SPANNING = ["stress", "--to", "edges", "--reference", f"{ENTRY} spanning-tree"]
OVERFLOWING = ["--", ENTRY, "spanning-tree", "overflows"]
ONE_EDGE = "stress --problem matching --random 2 --max-vertices 2 --min-edges 1".split()

CONNECTED = """import random, sys
random.seed(sys.argv[-1])
n = random.randint(30, 60)
edges = {(random.randint(1, v - 1), v) for v in range(2, n + 1)}
edges |= {tuple(sorted(random.sample(range(1, n + 1), 2))) for _ in range(n)}
print(n, len(edges))
for edge in edges:
    print(*edge, *[random.randint(1, 10**9)] * (sys.argv[1] == "weighted"))
"""


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def script(name, text, *arguments):
    Path(name).write_text(text)
    return shlex.join([*PYTHON, name, *arguments])


def shell(text):
    return shlex.join(["sh", "-c", text, "-"])


def rows(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


@pytest.mark.parametrize(
    "flags",
    [
        ["--generator", "weighted"],
        ["--generator", "weighted", "--validator", f"{ENTRY} is-connected"],
        ["--weights", "1:1000000000", "--class", "connected"],
        ["--weights", "1:1000000000", "--validator", f"{ENTRY} is-connected"],
        ["--weights", "1:1000000000", "--family", "tree", "--set", "vertices=40"],
    ],
)
def test_an_overflow_shrinks_to_a_small_legal_tree(flags):
    flags = [script("make.py", CONNECTED, word) if word == "weighted" else word for word in flags]
    run = [*SPANNING, *flags, "--save", "case"]
    found = result(*run, *OVERFLOWING, code=1)["counterexample"]
    (n, m), *edges = rows(found["input"])
    assert (found["vertices"], found["edges"]) == (n, m) and m == n - 1 < 6
    assert all(1 <= weight <= 10**9 for *_, weight in edges)
    assert int(found["expected"]) == sum(weight for *_, weight in edges) == 2**31
    assert Path("case-original.in").read_text() == found["original_input"] != found["input"]
    assert result(*run, "--random", 6, *OVERFLOWING[:-1])["status"] == "holds"


BATCH_SUMS = """NF == 2 && NR > 2 { printf "%.0f\\n", sum; sum = stale ? sum : 0 }
NF == 3 { sum += $3; if (wraps) sum %= 2^31 }
END { printf "%.0f\\n", sum }"""


@pytest.mark.parametrize("bug, cases, total", [("wraps", 1, 2**31), ("stale", 2, 1)])
def test_weights_shrink_in_a_batch_too(bug, cases, total):
    Path("sums.awk").write_text(BATCH_SUMS)
    run = "stress --to edges --batch 6 --weights 1:1000000000 --random 30 --max-vertices 8".split()
    run += ["--reference", "awk -f sums.awk", "--", "awk"]
    assert result(*run, "-f", "sums.awk")["checked"] == 30
    found = result(*run, "-v", f"{bug}=1", "-f", "sums.awk", code=1)["counterexample"]
    (count,), *lines = rows(found["input"])
    weights = [line[2] for line in lines if len(line) == 3]
    assert (count, sum(weights)) == (cases, total) and len(weights) <= 3


def test_the_seed_makes_the_original_failure_again():
    generator = script("make.py", CONNECTED, "weighted")
    run = [*SPANNING, "--generator", generator, "--seed", 3, "--random", 2, "--", "echo", 0]
    found = result(*run, code=1)["counterexample"]
    made = subprocess.check_output([*shlex.split(generator), found["seed"]], text=True)
    assert (
        made == found["original_input"] and f"seed {found['seed']}" in gallai(*run, code=1).stdout
    )


def test_graphs_without_weights_stay_connected_too():
    flags = ["--generator", script("make.py", CONNECTED), "--random", 2, "--to", "edges"]
    program = shell("read n m; echo $((n < 5 ? n : 0))")
    run = ["stress", *flags, "--reference", f"{ENTRY} reached", "--", *shlex.split(program)]
    found = result(*run, code=1)["counterexample"]
    assert (found["vertices"], found["edges"], found["expected"]) == (5, 4, "5")


def test_what_the_validator_refuses_is_never_fed():
    flags = ["--validator", shell('read n m; [ "$m" -ge 2 ]'), "--random", 30, "--to", "edges"]
    watcher = shell('read n m; echo "$m" >> fed')
    found = result("stress", *flags, "--reference", watcher, "--", *shlex.split(watcher))
    fed = list(map(int, Path("fed").read_text().split()))
    assert min(fed) >= 2 and len(fed) == 2 * found["checked"] > 0
    assert found["skipped_as"] == {"refused by the validator": 30 - found["checked"]}


def test_any_generated_case_shrinks_under_a_validator():
    generator = shell("echo 12; seq -s ' ' 50 61; echo 3; echo a; echo b; echo c")
    valid = shell('read n; read l; read q; [ $(echo $l | wc -w) = "$n" -a $(wc -l) = "$q" ]')
    largest = (
        "NR == 2 { for (i = 1; i <= NF; ++i) if ($i > most && $i < %d) most = $i; print most }"
    )
    flags = ["--generator", generator, "--validator", valid, "--random", 1]
    flags += ["--reference", shlex.join(["awk", largest % 99])]
    found = result("stress", *flags, "--", "awk", largest % 57, code=1)["counterexample"]
    assert found["input"] == "1\n57\n0\n"


def test_weights_keep_their_range_and_the_slowest_case_has_its_size():
    gallai("stress", "--weights", "-3:4", "--random", 40, "--export", "cases")
    edges = [row for file in Path("cases").glob("*.in") for row in rows(file.read_text())[1:]]
    assert {weight for _, _, weight in edges} == set(range(-3, 5))
    flags = ["--generator", script("make.py", CONNECTED, "weighted"), "--random", 2]
    assert record(*SPANNING, *flags, *OVERFLOWING[:-1])["run"]["slowest"]["vertices"] >= 30


@pytest.mark.parametrize(
    "shape, flags, form",
    [
        ("edges", "--problem matching --prints mates", "mates"),
        ("contest", "--problem matching --prints mates", "mates"),
        ("edges", "--prints winning", "winning"),
        ("contest", "--prints losing", "losing"),
        ("grid", "--prints losing --words WIN,LOSE", "WIN"),
        ("edges", "--problem cover --prints vertices", "cover"),
        ("grid", "--problem independent-set --prints vertices", "independent"),
    ],
)
def test_each_form_passes_a_right_program_and_catches_a_wrong_one(shape, flags, form):
    run = ["stress", "--to", shape, *flags.split(), "--random", 32, "--max-vertices", 6]
    program = ["--", *PYTHON, ROOT / "tests" / "programs" / "forms.py", shape, form]
    assert result(*run, *program)["checked"] == 32
    assert result(*run, *program, "wrong", code=1)["counterexample"]["fault"] == "wrong answer"
    # Gallai's own answer has the form too.
    gallai(*run, "--export", "cases")
    lookup = "cat > in$$; for f in cases/*.in; do cmp -s $f in$$ && exec cat ${f%in}ans; done"
    assert result(*run, "--", "sh", "-c", lookup)["checked"] == 32


@pytest.mark.parametrize(
    "flags, output, cause",
    [
        ("--problem matching --prints mates", "1 2 1 0", None),
        ("--problem matching --prints mates", "1 -1 3 2", None),
        ("--problem matching --prints mates", "1 2 0 0", "do not form 1 pair"),
        ("--problem matching --prints mates", "1 2 3 2", "shares a vertex"),
        ("--problem matching --prints mates", "1 3 0 1", "not an edge"),
        ("--problem matching --prints mates", "1 2 1", "a mate for each vertex"),
        ("--prints losing", "2 3 1", None),
        ("--prints losing", "2 1 1", "listed twice"),
        ("--prints losing", "1 1", "leaves out 3"),
        ("--prints winning --words WIN,LOSE --ignore-case", "Win 2", None),
        ("--prints winning --words WIN,LOSE", "LOSE", "leaves out 2"),
        ("--problem cover --prints vertices", "1 4", "does not exist"),
        ("--problem independent-set --prints vertices", "2 1 2", "both ends"),
    ],
)
def test_each_slip_in_a_form_is_named(flags, output, cause):
    Path("path.txt").write_text("3 2\n1 2\n2 3\n")
    # On any other input it crashes, so that no fault is shrunk.
    program = ["sh", "-c", f'[ "$(xargs)" = "3 2 1 2 2 3" ] && echo {output}']
    run = ["stress", "--to", "edges", "--graphs", "path.txt", *flags.split(), "--", *program]
    found = result(*run, code=int(cause is not None))
    assert cause is None or cause in found["counterexample"]["reason"]


def test_another_form_of_output_is_pointed_to_a_checker():
    assert "--checker" in gallai(*ONE_EDGE, "--", "echo", "Mirko", code=1).stdout


@pytest.mark.parametrize(
    "right, said, flag, still_wrong",
    [
        ("0.000000", "0.000000000", "--tolerance 1e-6", "0.00001"),
        ("1e9", "1000000500", "--tolerance 1e-6", "nan"),
        ("NO", "No", "--ignore-case", "Yes"),
    ],
)
def test_words_that_are_nearly_equal_get_a_hint_and_a_flag(right, said, flag, still_wrong):
    run = ["stress", "--random", 1, "--reference", f"echo {right}"]
    assert flag in gallai(*run, "--", "echo", said, code=1).stdout
    gallai(*run, *flag.split(), "--", "echo", said)
    gallai(*run, *flag.split(), "--", "echo", still_wrong, code=1)


def test_integers_have_no_tolerance():
    flags = ["--random", 1, "--tolerance", 1e-6, "--reference", "echo 1000000000"]
    gallai("stress", *flags, "--", "echo", 1000000001, code=1)


@pytest.mark.parametrize(
    "checker",
    [
        '[ "$(cat)" = "$(cat "$2")" ] && exit 42; echo differs > "$3/judgemessage.txt"; exit 43',
        'touch "$3/judgemessage.txt" || exit 1; [ "$(cat)" = "$(cat "$2")" ] && exit 42; exit 43',
        'cmp -s "$2" "$3" && exit 42; exit 43',
        '[ "$(cat "$2")" = 1 ] && exit 42; exit 43',
    ],
)
def test_kattis_exit_codes_serve_in_either_order_of_arguments(checker):
    run = [*ONE_EDGE, "--checker", shell(checker), "--", "echo"]
    gallai(*run, 1)
    assert result(*run, 2, code=1)["counterexample"]["fault"] == "wrong answer"


@release_only
def test_a_deep_recursion_has_a_judges_stack():
    gallai("generate", "path", "--vertices", 500_000, "--to", "edges", "-o", "path.txt")
    flags = ["--to", "edges", "--graphs", "path.txt", "--reference", "echo 500000"]
    gallai("stress", *flags, "--", ENTRY, "reached")


@pytest.mark.parametrize(
    "flags, mebibytes", [("", 256), ("--stack 3", 3), ("--case-memory 70", 70)]
)
def test_the_stack_follows_the_flags(flags, mebibytes):
    run = ["stress", "--random", 1, "--reference", f"echo {mebibytes << 10}", *flags.split()]
    gallai(*run, "--", "sh", "-c", "ulimit -s")


def test_a_recursion_without_end_still_crashes():
    program = ["--stack", 1, "--", "bash", "-c", "ulimit -c 0; f() { f; }; f"]
    assert result(*ONE_EDGE, *program, code=1)["counterexample"]["fault"] == "crash"


def test_the_time_limit_is_of_processor_time():
    gallai(*ONE_EDGE, "--case-timeout", 0.5, "--", "sh", "-c", "sleep 0.6; echo 1")
    spin = ["--case-timeout", 0.02, "--", "sh", "-c", "while :; do :; done"]
    assert (
        "0.02 s of processor time" in result(*ONE_EDGE, *spin, code=1)["counterexample"]["reason"]
    )


def test_the_program_and_its_children_end_when_gallai_is_killed():
    pid = Path("pid")
    program = ["sh", "-c", "sleep 600 & echo $! > pid; wait"]
    with subprocess.Popen(
        [GALLAI, "stress", "--jobs=1", "--case-timeout=600", "--", *program]
    ) as run:
        wait_until(lambda: pid.exists() and pid.read_text())
        run.send_signal(signal.SIGKILL)
    wait_until(lambda: has_ended(int(pid.read_text())))


def test_a_sanitizers_report_is_shown():
    report = "==1==ERROR: AddressSanitizer: heap-buffer-overflow\n    #0 in main a.cpp:7\n\n"
    report += "SUMMARY: AddressSanitizer: heap-buffer-overflow a.cpp:7\n" + "  00 fa\n" * 2000
    Path("report").write_text(report + "==1==ABORTING\n")
    text = gallai(*ONE_EDGE, "--", "sh", "-c", "cat report >&2; exit 1", code=1).stdout
    assert "SUMMARY: AddressSanitizer: heap-buffer-overflow a.cpp:7" in text
    assert "#0 in main a.cpp:7" in text


def test_a_failure_that_does_not_recur_is_said_to():
    run = [*ONE_EDGE, "--jobs", 1, "--", "sh", "-c"]
    assert "recur" not in gallai(*run, "echo 2", code=1).stdout
    once = "[ -e ran ] && echo 1 || echo 2; touch ran"
    assert "does not always recur: it did on 0 of" in gallai(*run, once, code=1).stdout


@pytest.mark.parametrize("family", ["triangle-chain", "grid", "bipartite", "gadget-chain"])
def test_a_family_grows_to_the_largest_size(family):
    flags = ["--family", family, "--max-vertices", 500, "--to", "edges", "--reference", "true"]
    sizes = result("stress", *flags, "--random", 20, "--", "true")["coverage"]["sizes"]
    assert sizes[0]["vertices"] < 50 and 440 < sizes[-1]["vertices"] <= 500


@release_only
def test_the_ladder_defeats_a_randomised_search_without_blossoms():
    flags = ["--problem", "matching", "--to", "edges", "--max-edges", 1600, "--export", "package"]
    assert result("stress", *flags, "--kill", f"{ENTRY} matching")["survivors"] == []
    cases = json.loads(Path("package/manifest.json").read_text())["cases"]
    assert any(case["kills"] and case["name"].endswith("gadget-chain") for case in cases)


def test_a_package_kills_the_wrong_programs_and_names_the_survivors():
    habits = BUILD / "tests" / "habits"
    Path("slow.sh").write_text("cat > in$$; [ $(wc -l < in$$) -lt 50 ] || while :; do :; done\n")
    Path("slow.sh").write_text(Path("slow.sh").read_text() + f"{habits} < in$$\n")
    doomed = {f"{habits} greedy": "wrong answer", f"{habits} 12-edges": "crash"}
    doomed["sh slow.sh"] = "time-out"
    flags = ["--problem", "matching", "--max-vertices", 60, "--case-timeout", 0.3]
    flags += [word for program in [*doomed, habits] for word in ("--kill", program)]
    text = gallai("stress", *flags, "--export", "package", code=1).stdout
    assert f"SURVIVES: {habits}\n" in text and text.count("killed: ") == 3

    manifest = json.loads(Path("package/manifest.json").read_text())
    names = [case["name"] for case in manifest["cases"]]
    assert 12 < len(names) < 48 and any(name.endswith("-against-slow") for name in names)
    assert sorted(file.stem for file in Path("package").glob("*.ans")) == names
    assert manifest["survivors"] == [str(habits)]
    for program, fault in doomed.items():
        kill = {"program": program, "fault": fault}
        assert any(kill in case["kills"] for case in manifest["cases"])
    greedy = next(case["name"] for case in manifest["cases"] if "greedy" in str(case["kills"]))
    said = subprocess.check_output(
        [habits, "greedy"], stdin=open(f"package/{greedy}.in"), text=True
    )
    assert said != Path(f"package/{greedy}.ans").read_text()
    assert "already" in refusal("stress", *flags, "--export", "package")


@pytest.mark.parametrize(
    "flags, message",
    [
        ("--weights 5:1", "LOW:HIGH"),
        ("--weights 1:5 --to grid", "--to edges"),
        ("--kill true", "--export"),
        ("--prints mates", "--problem matching"),
        ("--words WIN,LOSE", "--prints"),
        ("--tolerance 0.1", "--reference"),
    ],
)
def test_flags_that_do_not_fit_are_refused(flags, message):
    assert message in refusal("stress", *flags.split(), "--", "true")
