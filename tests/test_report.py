"""gallai report and --draw: what they say, and that users' text stays text."""

import html
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from support import CASES, ROOT, gallai, record, refusal, release_only, without_figures

FIXTURES = ROOT / "tests" / "fixtures" / "schema-1"
KANTO = CASES / "kanto.csv"
NO_TOOLS = {"PATH": ""}

AWKWARD = [
    "<script>alert(1)</script>",
    'a"b\\',
    "\\N \\input{x} $y_1^2$ 100% #1 ~",
    "&lt; &nosuch; &#x3c; --> ]]>",
    "`touch made` '; system('touch made') #",
    "[link](x) | *b* ![i](y)",
    "Zürich 東京 🙂",
]
AWKWARD_GRAPH = json.dumps(
    {
        "nodes": [{"id": name} for name in AWKWARD],
        "edges": [{"source": u, "target": v} for u, v in zip(AWKWARD, AWKWARD[1:])],
    }
)


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text())


def report(folder, *found, name="report.md", flags=(), **options):
    gallai("report", "-o", name, *flags, stdin=json.dumps(found), cwd=folder, **options)
    return (folder / name).read_text()


def verdict(markdown):
    return markdown.split("\n## ")[0]


def svg_texts(path):
    texts = ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")
    return ["".join(text.itertext()).strip().replace("\u2060", "") for text in texts]


def timings(*runs):
    rows = [{"name": name, "real_time": time, "time_unit": "ms"} for name, time in runs]
    return {"context": {}, "benchmarks": rows}


def test_it_opens_with_the_claim_and_its_cases_and_ends_with_their_source(tmp_path):
    found = fixture("verify")
    text = report(tmp_path, found, flags=["--strict"], env=without_figures(tmp_path))
    assert "Verdict: 1 check holds." in verdict(text)
    assert found["params"]["statement"] in verdict(text)
    assert "all 52 graphs of 1 to 5 vertices" in verdict(text)
    for fact in found["run"]["command"], "Seed: 1", "gallai 0.1.0", found["run"]["host"]["system"]:
        assert fact in text


@pytest.mark.parametrize(
    "name, changes, word, code",
    [
        ("stress", {"status": "holds"}, "FAILS", 1),
        ("stress", {}, "FAILS", 1),
        ("verify", {"status": "fails"}, "FAILS", 1),
        ("verify", {"checked": 0}, "FAILS", 1),
        ("verify", {"status": "unknown"}, "UNKNOWN", 3),
        ("verify", {"status": "splendid"}, "UNJUDGED", 3),
        ("verify-shard-0", {}, "PARTIAL", 3),
        ("mutants", {"caught": 1}, "FAILS", 1),
        ("check", {"status": "fails"}, "FAILS", 1),
        ("geography", {"outcomes": "N?" * 6}, "UNKNOWN", 3),
        ("geography", {"disagreement": "from A"}, "FAILS", 1),
        ("cover", {"lower_bound": 5}, "UNKNOWN", 3),
        ("census", {"status": "unknown"}, "UNKNOWN", 3),
        ("mnk", {"outcome": "unknown"}, "UNKNOWN", 3),
        ("ratios", {"status": "fails"}, "FAILS", 1),
        ("checkpoint", {}, "UNJUDGED", 3),
    ],
)
def test_a_failure_never_looks_like_a_pass(tmp_path, name, changes, word, code):
    found = fixture(name)
    found["result"].update(changes)
    passes = [fixture("verify")] * 5 + [fixture("mnk")] * 70
    text = report(
        tmp_path, *passes, found, flags=["--strict"], code=code, env=without_figures(tmp_path)
    )
    assert re.findall(r"^\| \*\*(\w+)", verdict(text), re.M)[0] == word


def test_an_unknown_kind_gets_its_fields_listed(tmp_path):
    text = report(tmp_path, {**fixture("mnk"), "kind": "solve.chess"})
    assert "UNJUDGED" in verdict(text) and "| result.outcome | draw |" in text


def test_exponents_are_fitted_to_the_medians(tmp_path):
    runs = [(f"sort/square/{n}/real_time", t * n * n) for n in (1, 10, 100) for t in (1, 2, 90)]
    gallai("report", "-o", "t.md", stdin=json.dumps(timings(*runs)), cwd=tmp_path)
    text = (tmp_path / "t.md").read_text()
    assert "| 10 | 200 ms |" in text and "| exponent | 2.00 |" in text
    assert "square, k = 2.00" in svg_texts(tmp_path / "t-figure-1.svg")


def test_fitted_complexities_are_no_timings(tmp_path):
    gallai("report", FIXTURES / "google-benchmark.json", "-o", tmp_path / "t.md", "--strict")
    assert "Verdict: 1 result was computed." in (tmp_path / "t.md").read_text()


def test_a_benchmarks_error_is_a_failure(tmp_path):
    broken = timings(("a/8", 1), ("a/16", float("nan")))
    broken["benchmarks"][1].update(error_occurred=True, error_message="rejected")
    stdin = json.dumps(broken, indent=2)
    gallai("report", "-o", "t.md", "--strict", stdin=stdin, cwd=tmp_path, code=1)
    assert "rejected" in verdict((tmp_path / "t.md").read_text())


def test_random_graphs_stand_beside_both_branches_of_the_theory(tmp_path):
    text = report(tmp_path, fixture("sweep"), env=without_figures(tmp_path))
    assert "| 1.00 | 0.567 |" in text
    assert re.search(r"\| 4.00 \| 0.028 \|.*\| 0.894 \|", text)


def test_without_the_tools_it_keeps_the_tables_and_says_what_to_install(tmp_path):
    text = report(
        tmp_path,
        fixture("geography"),
        fixture("census"),
        name="r.html",
        env=without_figures(tmp_path),
    )
    assert "<svg" not in text and "Pallet Town" in text and ">602<" in text
    assert "install graphviz" in text and "install gnuplot" in text
    assert "install graphviz" in refusal(
        "solve", "geography", KANTO, "--draw", "k.svg", env=NO_TOOLS
    )


def test_without_pandoc_it_says_what_to_install(tmp_path):
    stdin = json.dumps(fixture("mnk"))
    assert "install pandoc" in refusal("report", "-o", tmp_path / "r.md", stdin=stdin, env=NO_TOOLS)
    assert not list(tmp_path.iterdir())


def test_an_outline_gives_the_chapters(tmp_path):
    shutil.copy(FIXTURES / "mnk.json", tmp_path / "a b.json")
    outline = "\ufeff# Boards\r\n\r\n## Small\r\nOne `line`\r\nand more.\r\n- a b.json\r\n"
    (tmp_path / "plan.md").write_text(outline)
    gallai("report", "--outline", tmp_path / "plan.md", "-o", tmp_path / "r.md")
    text = (tmp_path / "r.md").read_text()
    assert text.startswith("# Boards\n")
    assert "## Small\n\nOne `line` and more.\n\n### 3 in a row on 3 × 3" in text
    assert "own input" in refusal("report", "--outline", "plan.md", "-o", "plan.md", cwd=tmp_path)


@pytest.mark.parametrize(
    "stdin, name, cause",
    [
        ("", "r.html", "no record"),
        ("1 2\n", "r.html", "not a gallai record|not a JSON record"),
        ('{"context": {}, "benchmarks": [', "r.html", "cut short"),
        (json.dumps({**fixture("verify"), "result": {"checked": "x"}}), "r.html", "result.checked"),
        (json.dumps({**fixture("mnk"), "result": {"outcome": "x"}}), "r.html", "result.outcome"),
        (json.dumps(fixture("verify")), "r.docx", ".html, .md or .tex"),
        (json.dumps(fixture("verify")), "absent/r.html", "absent/r.html"),
    ],
)
def test_bad_input_is_named_and_the_old_report_stays(tmp_path, stdin, name, cause):
    (tmp_path / "r.html").write_text("old")
    assert re.search(cause, refusal("report", "-o", name, stdin=stdin, cwd=tmp_path))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_names_stay_text_in_html_markdown_and_svg(tmp_path):
    found = record("solve", "geography", stdin=AWKWARD_GRAPH)
    page = report(tmp_path, found, name="r.html", flags=["--title", AWKWARD[0]])
    assert "<script" not in page and all(name in html.unescape(page) for name in AWKWARD)
    text = report(tmp_path, found, name="r.md")
    assert (
        not re.search(r"(?<!\\)<script", text)
        and r"\[link\](x) \| \*b\* " in text
        and r"[i\](y)" in text
    )
    drawn = svg_texts(tmp_path / "r-figure-1.svg")
    assert set(AWKWARD) <= {name.replace("\xa0", " ") for name in drawn}


def test_names_stay_text_in_gnuplot(tmp_path):
    names = [name.replace("/", "") for name in AWKWARD] + ["%s %n @x"]
    runs = [(f"t/{name}/{size}", 1) for name in names for size in (1, 2)]
    gallai("report", "-o", "t.md", stdin=json.dumps(timings(*runs)), cwd=tmp_path)
    shown = "\n".join(svg_texts(tmp_path / "t-figure-1.svg")).replace("’", "'")
    assert all(name[:30] in shown for name in names)
    assert not (tmp_path / "made").exists()


@release_only
def test_latex_has_booktabs_and_pdf_figures_and_compiles(tmp_path):
    (tmp_path / "names.json").write_text(
        json.dumps(record("solve", "geography", stdin=AWKWARD_GRAPH))
    )
    gallai("report", "names.json", *FIXTURES.glob("*.json"), "-o", "my 1%.tex", cwd=tmp_path)
    source = (tmp_path / "my 1%.tex").rename(tmp_path / "r.tex").read_text()
    assert "\\toprule" in source and "\\input{x}" not in source
    figures = re.findall(r"\\includegraphics\[.*?\]\{(.*?)\}", source)
    assert len(figures) > 10
    assert all((tmp_path / figure).read_bytes().startswith(b"%PDF") for figure in figures)
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not installed")
    latex = ["pdflatex", "-no-shell-escape", "-halt-on-error", "-interaction=nonstopmode", "r.tex"]
    done = subprocess.run(latex, cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout[-2000:]


@pytest.mark.parametrize(
    "suffix, start", [("svg", b"<?xml"), ("PDF", b"%PDF"), ("png", b"\x89PNG")]
)
def test_draw_writes_a_picture_and_changes_no_output(tmp_path, suffix, start):
    picture = tmp_path / f"kanto.{suffix}"
    plain = gallai("solve", "geography", KANTO).stdout
    assert gallai("solve", "geography", KANTO, "--draw", picture).stdout == plain
    assert picture.read_bytes().startswith(start)


def drawn(folder, *command, **options):
    """The DOT text, and the names of the vertices that are boxes."""
    gallai(*command, "--draw", folder / "g.dot", env=NO_TOOLS, **options)
    text = (folder / "g.dot").read_text()
    return text, set(re.findall(r'^  "(.*?)" \[.*shape=box', text, re.M))


def test_a_drawing_tells_outcomes_by_shape_and_shows_the_matching(tmp_path):
    text, boxes = drawn(tmp_path, "solve", "geography", stdin="a b\nb c\n")
    assert boxes == {"a", "c"} and text.count("penwidth=4") == 1
    assert record("solve", "geography", tmp_path / "g.dot")["result"]["outcomes"] == "PNP"


@pytest.mark.parametrize("command", [["solve", "cover", KANTO], ["generate", "level"]])
def test_a_drawing_shows_the_cover(tmp_path, command):
    assert drawn(tmp_path, *command)[1] == set(record(*command)["result"]["cover"])


@pytest.mark.parametrize("family, vertices", [("path", 1001), ("complete", 41)])
def test_a_large_graph_gets_a_summary(tmp_path, family, vertices):
    graph = gallai("generate", family, "--vertices", vertices, "--to", "dimacs").stdout
    text, _ = drawn(tmp_path, "solve", "geography", stdin=graph)
    assert " -- " not in text and f"{vertices:,} vertices" in text and "summary" in text


def test_draw_refuses_before_it_solves(tmp_path):
    cases = ("a b", "g.jpg", ".svg"), ("a b", "x/g.svg", "folder"), ("A_\nBw\n", "g.svg", "several")
    for stdin, name, cause in cases:
        done = gallai("solve", "geography", "--draw", name, stdin=stdin, cwd=tmp_path, code=2)
        assert cause in done.stderr and not done.stdout and not list(tmp_path.iterdir())
    (tmp_path / "g.dot").write_text("graph { a -- b }")
    assert "own input" in refusal("solve", "cover", "g.dot", "--draw", "./g.dot", cwd=tmp_path)
