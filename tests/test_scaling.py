"""`gallai bench`: its graphs, its checks and its report. Nothing here depends on a time."""

import json
import math
import re
import statistics

import pytest
from support import BUILD, ROOT, gallai, record, refusal, release_only, result, without_figures

QUICK = ["bench", "--min-time", 0.001]
SMALL = [*QUICK, "--max-vertices", 40, "--max-edges", 100]
HABITS = [BUILD / "tests" / "habits"]
FIXTURES = ROOT / "tests" / "fixtures"


def sizes(series):
    return [(point["vertices"], point["edges"]) for point in series["points"]]


def slope(points):
    """Of the least-squares line through the points, on logarithmic axes."""
    return statistics.linear_regression(*zip(*(map(math.log, each) for each in points))).slope


@release_only
def test_it_sweeps_size_and_density_up_to_the_contests():
    found = record(*QUICK, "--family", "perfect-matching", "--family", "no-perfect-matching")
    assert (found["kind"], found["result"]["status"]) == ("bench.scaling", "done")
    series = {(s["family"], s["sweep"], s["name"]): s for s in found["result"]["series"]}
    for family in "perfect-matching", "no-perfect-matching":
        assert sizes(series[family, "vertices", "minimax"])[1] == (12, 18)
        assert sizes(series[family, "vertices", "fast"])[-1] == (1000, 50_000)
        assert sizes(series[family, "edges", "fast"])[::5] == [(1000, 1000), (1000, 50_000)]
        assert series[family, "vertices", "kuhn"]["points"]


def test_the_exponent_is_fitted_to_the_largest_graphs():
    for series in result(*SMALL, "--family", "perfect-matching")["series"]:
        assert ("start_seconds" in series) == (series["name"] == "gallai")
        if series["name"] in ("fast", "kuhn"):
            grown = [(point[series["sweep"]], point["seconds"]) for point in series["points"]]
            largest = [each for each in grown if 5 * each[0] >= grown[-1][0]]
            assert series["exponent"] == pytest.approx(slope(largest), abs=1e-6)


@pytest.mark.parametrize("flags, limit", [([], 2), (["--case-timeout", 30], 30)])
def test_the_margin_is_that_of_a_whole_process(flags, limit):
    found = {s["name"]: s for s in result(*SMALL, "--family", "path", *flags)["series"]}
    margin = limit / max(point["seconds"] for point in found["gallai"]["points"])
    assert found["gallai"]["margin"] == found["fast"]["margin"] == pytest.approx(margin)
    assert found["kuhn"]["margin"] <= found["fast"]["margin"]


@pytest.mark.parametrize(
    "setting",
    "FILTER=x LIST_TESTS=true REPETITIONS=3 MIN_WARMUP_TIME=1000 OUT=out.json FORMAT=x "
    "OUT_FORMAT=x TIME_UNIT=x COLOR= DRY_RUN=true PERF_COUNTERS=x".split(),
)
def test_google_benchmarks_environment_changes_nothing(tmp_path, setting):
    env = dict([("BENCHMARK_" + setting).split("=")])
    flags = ["--problem", "matching", "--family", "path", "--max-vertices", 8, "--json"]
    done = gallai(*QUICK, *flags, env=env, cwd=tmp_path)
    series = json.loads(done.stdout)["result"]["series"]
    assert [len(each["points"]) for each in series] == [5, 5]
    assert all(point["seconds"] > 0 for each in series for point in each["points"])
    assert done.stderr == "" and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "family, flags, shuffled",
    [
        ("phased-kuhn-trap", [], True),
        ("phased-kuhn-trap", ["--no-shuffle"], False),
        ("kuhn-worst", [], False),
        ("kuhn-worst", ["--shuffle"], True),
    ],
)
def test_graphs_are_shuffled_unless_their_order_is_the_trap(tmp_path, family, flags, shuffled):
    def last_input(*more):
        keep = ["--reference", "true", "--", "sh", "-c", f"cat > '{tmp_path}/input'"]
        gallai(*SMALL, "--family", family, *more, *keep)
        return (tmp_path / "input").read_text()

    assert (last_input(*flags) != last_input("--no-shuffle")) == shuffled


def baseline(tmp_path, factor, *flags):
    """A record of this machine, with its times multiplied."""
    found = record(*SMALL, "--family", "path", "--problem", "matching", *flags)
    for series in found["result"]["series"]:
        for point in series["points"]:
            point.update(seconds=factor * point["seconds"], spread=0)
    (tmp_path / "before.json").write_text(json.dumps(found))
    return ["bench", "--problem", "matching", "--baseline", tmp_path / "before.json"]


def test_a_baseline_gives_the_graphs_and_judges_the_times(tmp_path):
    found = record(*baseline(tmp_path, 1000))
    assert (found["params"]["families"], found["params"]["max_vertices"]) == (["path"], 40)
    assert all(series["slowdown"] < 1 for series in found["result"]["series"])
    again = baseline(tmp_path, 0.001)
    assert result(*again, code=1)["counterexample"]["fault"] == "slowdown"
    assert "SLOWER" in gallai(*again, code=1).stdout
    gallai(*again, "--allow", 1e9)


def test_a_baseline_judges_only_the_program(tmp_path):
    program = ["--feed-base", 0, "--", *HABITS, "from-0"]
    found = result(*baseline(tmp_path, 0.001, *program), *program, code=1)
    assert [series["name"] for series in found["series"] if "slowdown" in series] == ["program"]


def test_a_build_that_is_17_times_slower_fails_the_baseline(tmp_path):
    """It sleeps for 17 times the made-up times, and so is too slow on any machine."""
    flags = [*QUICK, "--family", "path", "--max-vertices", 8, "--reference", "true"]
    before = record(*flags, "--", "true")
    again = ["bench", "--reference", "true", "--baseline", tmp_path / "before.json", "--"]
    for seconds, program, code in (0.003, ["sleep", 0.051], 1), (600, ["true"], 0):
        for point in before["result"]["series"][0]["points"]:
            point.update(seconds=seconds, spread=0)
        (tmp_path / "before.json").write_text(json.dumps(before))
        (series,) = result(*again, *program, code=code)["series"]
        assert (series["slowdown"] >= 17) == ("too_slow" in series) == bool(code)


def test_a_programs_table_has_its_rows_and_the_users_limit():
    flags = ["--family", "path", "--problem", "matching", "--case-timeout", 30]
    table, findings = gallai(*SMALL, *flags, "--", *HABITS).stdout.split("\n\n")
    assert [row.split()[2] for row in table.splitlines()] == ["Timed", "program"]
    assert findings.startswith("The program took") and "the limit of 30 s" in findings
    assert "contest" not in findings


def test_a_programs_exponent_leaves_out_its_start():
    """It sleeps for 0.1 s, and for longer on larger graphs. The record gives the fit."""
    program = ["sh", "-c", "read a b m; sleep 0.1 $((m * m * 2))e-3"]
    flags = ["--family", "path", "--max-vertices", 12, "--reference", "true", "--case-timeout", 60]
    (series,) = result(*QUICK, *flags, "--", *program)["series"]
    start, points = series["start_seconds"], series["points"][::-1]
    assert start >= 0.1
    fits = [
        slope([(point["vertices"], point["seconds"] - start) for point in points[:count]])
        for count in range(2, len(points) + 1)
        if all(point["seconds"] > start for point in points[:count])
    ]
    # On a busy machine the noise may hide the growth, and then there is no exponent.
    assert series["exponent"] in [None, *map(pytest.approx, fits)]


def test_a_baseline_with_nothing_to_compare_is_refused(tmp_path):
    again = baseline(tmp_path, 1)
    assert "none of these graphs" in refusal(*again, "--family", "star")
    assert "no times of a program" in refusal(*again, "--", "true")
    assert "another problem" in refusal("bench", *again[3:])
    assert "no record of" in refusal("bench", "--baseline", FIXTURES / "schema-1" / "mnk.json")


@pytest.mark.parametrize(
    "name, fact",
    [
        ("schema-1/scaling.json", "| path | vertices | fast | 16 | 15 | 1.52 µs |"),
        ("schema-1/ratios.json", "| rope, shuffled | 1,993 | 12.5 µs | btf_maxtrans | 50.4 µs |"),
        ("schema-1/google-benchmark.json", "| 500 | 17.9 µs |"),
        ("schema-1-2b3fa2b/scaling.json", "| path | vertices | kuhn | 16 | 15 |"),
        ("schema-1-2b3fa2b/scaling-program.json", "the program says 1"),
    ],
)
def test_stored_timings_open_in_reports(tmp_path, name, fact):
    gallai("report", FIXTURES / name, "-o", tmp_path / "r.md", env=without_figures(tmp_path))
    assert fact in (tmp_path / "r.md").read_text()


@pytest.mark.parametrize(
    "family", ["path", "cubic", "grid", "general", "rope", "hopcroft-karp-trap"]
)
def test_any_family_grows_to_the_bounds(family):
    flags = ["--problem", "matching", "--max-vertices", 400, "--max-edges", 900]
    grown = sizes(result(*QUICK, *flags, "--family", family)["series"][0])
    assert grown == sorted(set(grown)) and len(grown) > 3
    assert 0.85 < max(grown[-1][0] / 400, grown[-1][1] / 900) <= 1


def test_a_directed_family_is_timed_as_a_whole_process_too():
    found = result(*QUICK, "--max-vertices", 16, "--family", "directed-torus")["series"]
    assert [(series["name"], "margin" in series) for series in found] == [
        ("fast", True),
        ("gallai", True),
    ]


def test_a_program_is_timed_beside_gallai_and_charted(tmp_path):
    flags = ["--family", "kuhn-worst", "--problem", "matching", "--feed-base", 0]
    gallai(*SMALL, *flags, "--json", "-o", tmp_path / "times.json", "--", *HABITS, "from-0")
    gallai("report", tmp_path / "times.json", "-o", tmp_path / "times.md", "--strict")
    text = (tmp_path / "times.md").read_text()
    rows = re.findall(r"^\| kuhn-worst \| vertices \| (\w+) \|.* (\S+) \| \S+ .?s \|$", text, re.M)
    assert [name for name, _ in rows] == ["program"] and float(rows[0][1]) > 0
    assert "fast, k = " in (tmp_path / "times-figure-1.svg").read_text()


def test_a_wrong_answer_is_not_timed():
    found = result(*SMALL, "--problem", "matching", "--", "echo", 1000, code=1)
    assert (found["status"], found["counterexample"]["fault"]) == ("fails", "wrong answer")
    assert not any(series["points"] for series in found["series"])
    text = gallai(*SMALL, "--problem", "matching", "--", *HABITS, "from-0", code=1).stdout
    assert "FAILS" in text and "--feed-base 0" in text


def test_the_limits_end_a_series_or_the_run():
    found = result(*SMALL, "--family", "path", "--case-timeout", 0.05, "--", "sleep", 60, code=1)
    assert found["counterexample"]["fault"] == "time-out" and found["series"][0]["stopped"]
    assert result("bench", "--time-limit", 0.1, code=3)["status"] == "unknown"
    assert result(*QUICK, "--memory-limit", 1, code=3)["status"] == "unknown"


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--family perfect-maching", "perfect-matching"),
        ("--max-vertices 1", "takes 8 to"),
        ("--allow 10", "needs --baseline"),
        ("--feed-base 0", "name it after --"),
        ("--family cubic -- true", "not bipartite"),
    ],
)
def test_bad_usage_is_refused(flags, cause):
    assert cause in refusal("bench", *flags.split())
