"""The search for counterexamples and extremal graphs."""

import csv
import json
import re
import signal
import subprocess
from pathlib import Path

import pytest
from support import GALLAI, ROOT, gallai, record, refusal, release_only, result

with open(ROOT / "bench" / "conjectures.tsv") as file:
    BOUNDS = {bound["name"]: bound for bound in csv.DictReader(file, delimiter="\t")}


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def published(name):
    return [BOUNDS[name]["expression"], "--class", "connected", "--where", BOUNDS[name]["where"]]


def is_refuted_by(counterexample, conjecture, *domain):
    flags = ["--graphs", "-", "--format", "json", *domain]
    graph = json.dumps(counterexample["graph"])
    found = result("verify", "--conjecture", conjecture, *flags, stdin=graph, code=1)
    return "counterexample" in found


def test_the_graphs_on_the_page_of_results_are_counterexamples():
    page = (ROOT / "docs" / "background" / "results.md").read_text()
    shown = re.findall(r"(?m)^\| `([a-z]+-\d+)` \| \d+ \| (\d+) \| (`+)(\S+)\3 \|$", page)
    shown += [("zero-forcing", "24", "", re.search(r"is false:\n``(\S+)``", page)[1])]
    assert len(shown) == 6
    for name, order, _, code in shown:
        found = result(
            "verify", "--conjecture", *published(name), "--graphs", "-", stdin=code, code=1
        )
        assert found["counterexample"]["vertices"] == int(order)


@release_only
@pytest.mark.parametrize("name", ["index-matching", "index-proximity", "laplacian-28"])
def test_a_published_bound_is_refuted(name):
    found = result("hunt", *published(name), "--first", "--steps", 10**6, code=1)
    assert found["status"] == "fails"
    assert is_refuted_by(found["counterexample"], *published(name))


@pytest.mark.parametrize(
    "theorem",
    [
        "laplacian_eigenvalue(1) <= n",
        "eigenvalue(1)^2 >= max_degree",
        "sqrt(n) * sqrt(n) == n",
        "wins == (without_vertex(matching) < matching)",
        BOUNDS["laplacian-37"]["expression"],
    ],
)
def test_a_theorem_is_neither_refuted_nor_said_to_hold(theorem):
    flags = ["--steps", 2000, "--max-vertices", 30]
    found = result("hunt", theorem, *flags, code=3)
    assert (found["status"], found["steps"]) == ("unknown", 2000) and found["checked"] > 0
    assert "holds" not in gallai("hunt", theorem, *flags, code=3).stdout


def test_what_doubles_alone_would_refute_is_not_reported():
    result("hunt", "n < n + 1/10^20", "--steps", 500, code=3)


def test_it_goes_on_for_a_smaller_counterexample():
    found = result("hunt", "diameter < 12", "--class", "connected", "--steps", 30000, code=1)
    assert (found["counterexample"]["vertices"], found["counterexample"]["edges"]) == (13, 12)


@pytest.mark.parametrize("more", [[], ["--first"]])
def test_the_result_depends_on_the_seed_alone(more):
    def hunt(*flags):
        return result(
            "hunt", "wiener < 900", "--class", "tree", "--steps", 9000, *more, *flags, code=1
        )

    assert hunt("--jobs", 1) == hunt("--jobs", 3) == hunt("--jobs", 20) != hunt("--seed", 2)


@pytest.mark.parametrize(
    "domain",
    [
        "--class tree --max-degree 3",
        "--class connected,cubic",
        "--class regular --min-degree 4",
        "--class biconnected,bipartite",
        "--class planar --min-degree 3",
        "--class claw-free,connected",
        "--class triangle-free --where m==n",
        "--where girth==5",
    ],
)
def test_it_keeps_to_the_class_and_the_hypothesis(domain):
    found = result("hunt", "n < 18", *domain.split(), "--first", "--steps", 10**6, code=1)
    assert is_refuted_by(found["counterexample"], "n < 18", *domain.split())


def test_a_conjecture_about_starts_fails_at_one_that_meets_the_hypothesis():
    flags = ["--where", "degree == 3", "--class", "connected", "--steps", 20000]
    found = result("hunt", "eccentricity < 6", *flags, code=1)["counterexample"]
    ends = [end for edge in found["graph"]["edges"] for end in (edge["source"], edge["target"])]
    assert list(map(str, ends)).count(found["start"]) == 3


@pytest.mark.parametrize(
    "flags, value",
    [
        ("--maximize m --class triangle-free --max-vertices 10", 25),
        ("--maximize wiener --class connected --max-vertices 12", 286),
        ("--minimize eigenvalue(1) --class connected --where n==5", 3**0.5),
        ("--maximize diameter --max-vertices 8", 7),
    ],
)
def test_it_finds_an_extremal_graph(flags, value):
    found = result("hunt", *flags.split(), "--steps", 30000)
    assert found["value"] == pytest.approx(value, rel=1e-15)
    census = ["census", flags.split()[1], "--graphs", "-", "--format", "graph6"]
    assert result(*census, stdin=found["graph6"])["rows"][0]["counts"] == {found["value_text"]: 1}


def test_it_starts_from_the_given_graphs():
    graph6 = "WCqi?CBO??_BG???_?X????C??W_????C??BC??????_??B"
    flags = ["--graphs", "-", "--format", "graph6", "--first", "--steps", 100]
    found = result("hunt", *published("zero-forcing"), *flags, stdin=graph6, code=1)
    assert found["counterexample"]["vertices"] == 24


def test_an_empty_domain_is_said_to_be_so():
    done = gallai("hunt", "--maximize", "m", "--where", "n < 0", "--steps", 200, code=3)
    assert "met no such graph" in done.stdout


def test_a_large_counterexample_has_its_graph6():
    found = result("hunt", "n <= 250", "--first", "--steps", 100_000, code=1)["counterexample"]
    again = record("solve", "matching", stdin=found["graph6"])["input"]
    assert (again["vertices"], again["edges"]) == (found["vertices"], found["edges"])


def test_an_interruption_ends_it_with_a_record():
    command = [GALLAI, "hunt", "m >= 0", "--time-limit", "600", "--json"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as hunt:
        while not catches_interruptions(hunt.pid):
            assert hunt.poll() is None
        hunt.send_signal(signal.SIGINT)
        assert json.load(hunt.stdout)["result"]["status"] == "unknown"
    assert hunt.returncode == 3


def catches_interruptions(pid):
    status = dict(
        line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines()
    )
    return int(status["SigCgt"], 16) >> (signal.SIGINT - 1) & 1


def test_a_slow_variable_keeps_the_time_limit():
    flags = ["--where", "n > 80", "--min-degree", 5, "--time-limit", 0.3]
    assert result("hunt", "zero_forcing > 0", *flags, code=3)["status"] == "unknown"


@pytest.mark.parametrize(
    "flags, code", [(["m < 10"], 1), (["m >= 0"], 3), (["--maximize", "m"], 0)]
)
def test_its_record_can_be_reported(flags, code):
    saved = record("hunt", *flags, "--max-vertices", 6, "--steps", 3000, code=code)
    Path("hunt.json").write_text(json.dumps(saved))
    gallai("report", "hunt.json", "-o", "hunt.md")
    assert "in 3,000 steps" in Path("hunt.md").read_text()


def test_a_saved_counterexample_can_be_replayed():
    saved = record("hunt", "m < 10", "--first", "--save", "found", code=1)
    assert "--graphs found.json" in saved["run"]["replay"]
    gallai("verify", "--conjecture", "m < 10", "--graphs", "found.json", code=1)


@pytest.mark.parametrize(
    "flags, message",
    [
        ("--maximize --minimize", "only one of"),
        ("--class digraph", "undirected"),
        ("--max-vertices 100000", "at most 10,000"),
        ("--min-degree 4 --max-degree 3", "must not be above"),
    ],
)
def test_a_bad_hunt_is_refused(flags, message):
    assert message in refusal("hunt", "m < n", *flags.split())


def test_verify_points_to_it_only_where_it_could_look_further():
    assert "hunt" in gallai("verify", "--conjecture", "m >= 0").stdout
    assert (
        "hunt" not in gallai("verify", "--conjecture", "m >= 0", "--graphs", "-", stdin="Bw").stdout
    )
