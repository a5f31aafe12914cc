"""Outlines that are papers, single exhibits, and a teacher's sheets."""

import html
import json
import re
import shutil
import subprocess

import pytest
from support import ROOT, gallai, record, refusal, release_only, without_figures
from test_report import AWKWARD, AWKWARD_GRAPH, fixture, report, svg_texts

PATH = "graph { a -- b -- c }"


@pytest.fixture
def paper(tmp_path):
    return shutil.copytree(ROOT / "examples" / "paper", tmp_path / "a paper")


def written(folder, outline, name="r.md", *flags, **options):
    (folder / "plan.md").write_text(outline)
    gallai("report", "--outline", folder / "plan.md", "-o", folder / name, *flags, **options)
    return (folder / name).read_text()


def test_the_example_is_one_page(paper):
    done = gallai("report", "--outline", paper / "paper.md", "-o", paper / "p.html", "--strict")
    page = (paper / "p.html").read_text()
    assert not done.stderr and "Verdict" not in page and "FAILS" not in page
    assert page.count("<svg") == 2 and page.count("<table") == 2 and "<math" in page
    words = html.unescape(re.sub("<.*?>", "", page)).replace("\xa0", " ")
    for phrase in (
        "Your name",
        "Figure 1 applies (1) to a graph of 15 vertices",
        "the game of Section 1",
        "a census of 143 connected graphs (Table 1)",
        "Figure 2. The smallest such graph has 4 vertices.",
        "Theoretical Computer Science 112",
        "gallai census losing_starts",
    ):
        assert phrase in words
    assert set(re.findall('href="(.*?)"', page)) <= {
        "#" + id for id in re.findall(r"""id=["'](.*?)["']""", page)
    }


@release_only
@pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="needs LaTeX and Poppler"
)
def test_the_example_is_a_pdf(paper):
    before = set(paper.iterdir())
    gallai("report", "--outline", paper / "paper.md", "-o", paper / "p.pdf")
    assert set(paper.iterdir()) - before == {paper / "p.pdf"}
    text = subprocess.check_output(["pdftotext", paper / "p.pdf", "-"], text=True)
    assert "Let ν be" in text and "[U+" not in text and "$" not in text
    assert (
        "Figure 2. The smallest" in text and "Fraenkel" in text and "the first player wins" in text
    )


@release_only
@pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="needs LaTeX and Poppler"
)
def test_no_figure_floats_past_the_references(paper):
    figures = "![Who wins.](example.json)\n\n" * 5
    (paper / "plan.md").write_text(
        f"---\nbibliography: references.bib\n---\n@fsu\n\n{figures}Last."
    )
    gallai("report", "--outline", paper / "plan.md", "-o", paper / "p.pdf")
    text = subprocess.check_output(["pdftotext", paper / "p.pdf", "-"], text=True)
    assert text.index("Figure 5.") < text.index("References")


def test_words_keep_their_place_and_a_bullet_may_be_words(paper):
    outline = "# T\n- census.json\nBetween.\n- refuted.json\n\n- see census.json\n"
    text = written(paper, outline, env=without_figures(paper))
    assert re.search("## Census.*Between.*## Conjecture.*- +see census.json", text, re.S)
    assert "For every start of every connected graph where `n % 2 == 0`" in text
    assert "Verdict: 1 conjecture is refuted; 1 result was computed." in text


def test_only_a_failure_opens_a_paper(paper):
    (paper / "s.json").write_text(json.dumps(fixture("stress")))
    outline = "Words: [result.checked](s.json), [result.rows.-1.graphs](census.json)."
    text = written(paper, outline, "r.md", "--strict", code=1)
    assert re.search("Verdict: 1 check fails.*Stress test.*Words: 4, 112", text, re.S)
    assert "Census of" not in text


def test_images_and_tables_of_ones_own_are_numbered_and_nothing_is_loaded(paper):
    gallai("solve", "geography", "--draw", paper / "my map.png", stdin=PATH)
    outline = (
        "[result.checked](census.json), @one, @two <script>x</script> C:\\dir\n\n"
        "![Mine.](<my map.png>){#one}\n\n![Far.](https://example.org/a.png)\n\n"
        "| a |\n|---|\n| $x$ |\n\n: Also mine. {#two}\n"
    )
    page = written(paper, outline, "r.html")
    assert [src[:15] for src in re.findall('src="(.*?)"', page)] == ["data:image/png,"]
    assert ">Figure\xa01</a>" in page and ">Table\xa01</a>" in page
    assert "<script" not in page and "C:\\dir" in page
    assert "r-figure-1.png" in written(paper, outline, "r.tex")
    assert (paper / "r-figure-1.png").read_bytes() == (paper / "my map.png").read_bytes()


def test_a_quoted_name_stays_text(tmp_path):
    found = record("solve", "cover", stdin=AWKWARD_GRAPH)
    (tmp_path / "c.json").write_text(json.dumps(found))
    page = written(tmp_path, "[result.cover](c.json) [result.independent_set](c.json)", "r.html")
    assert "<script" not in page and all(name in html.unescape(page) for name in AWKWARD)


@pytest.mark.parametrize(
    "outline, cause",
    [
        ("[result.nothing](census.json)", "result.nothing"),
        ("[result.rows.9](census.json)", 'an item "9"'),
        ("![A](census.json){show=table:2}", "figure:1, table:1"),
        ("See ![A](census.json) here.", "blank lines"),
        ("![A](absent.png)", "absent.png"),
        ("- absent.json", "absent.json"),
        ("---\nbibliography: absent.bib\n---\n- census.json", "absent.bib"),
    ],
)
def test_a_fault_in_an_outline_is_named(paper, outline, cause):
    (paper / "plan.md").write_text(outline)
    options = {"cwd": paper, "env": without_figures(paper)}
    assert cause in refusal("report", "--outline", "plan.md", "-o", "r.md", **options)
    assert not (paper / "r.md").exists()


@pytest.mark.parametrize(
    "name, only, output, start",
    [
        ("census", "table", "t.tex", b"\\begin{tabular}"),
        ("census", "table", "t.md", b"| vertices |"),
        ("census", "figure", "f.pdf", b"%PDF"),
        ("census", "figure", "f.png", b"\x89PNG"),
        ("example", "figure", "f.tex", b"% Drawn by gallai"),
    ],
)
def test_one_exhibit_comes_alone(paper, name, only, output, start):
    gallai("report", f"{name}.json", "--only", only, "-o", output, cwd=paper)
    assert (paper / output).read_bytes().startswith(start)


def test_a_teacher_gets_worked_solutions_and_the_questions(tmp_path):
    solved = [
        record("solve", "nim", 3, 2, 5, "--explain"),
        record("solve", "nim", 3, 2, 1, "--merge", "--explain"),
        record("solve", "geography", "--start", "a", "--explain", stdin=PATH),
        record("solve", "mnk", 3, 3, 3, "--explain"),
        fixture("matrix"),
    ]
    answers = ["| nim-sum | 100 |", "| (2, 3) | (2, 2) |", "second player wins from a", "steal"]
    worked = report(tmp_path, *solved)
    assert all(each in worked for each in answers)
    sheet = report(tmp_path, *solved, flags=["--questions"])
    assert not any(each in sheet for each in [*answers, "Verdict", "Result", "Dominated"])
    assert "Who wins from a, and how?" in sheet and "| row 2 | 75 |" in sheet
    assert sorted(svg_texts(tmp_path / "report-figure-1.svg")) == ["a", "b", "c"]
    stdin = json.dumps(fixture("census"))
    assert "solved" in refusal("report", "--questions", "-o", tmp_path / "q.md", stdin=stdin)


def test_a_census_says_what_it_found_in_lines_that_fit(tmp_path):
    command = ["census", "harmonic", "--exhaustive", 6]
    assert max(map(len, gallai(*command).stdout.splitlines())) < 100
    text = report(tmp_path, record(*command), env=without_figures(tmp_path))
    assert "On 6 vertices the values run from 0 to 3" in text


def test_a_column_is_named_vertices_only_if_it_counts_them():
    for family, head in ("petersen", "N,n\n5,10\n"), ("cycle", "vertices,n\n5,5\n"):
        assert gallai("table", "n", "--family", family, "--sweep", "vertices=5:5").stdout == head


def test_a_long_series_of_levels_is_json(tmp_path):
    saved = tmp_path / "levels.json"
    gallai("generate", "level", "--places", 60, "--series", 20, "-o", saved)
    gyms = [level["graph"]["gyms"] for level in json.loads(saved.read_text())]
    assert len(gyms) == 20 and gyms == sorted(set(gyms))
    covers = gallai("solve", "cover", saved, "--json").stdout.splitlines()
    assert [60 - json.loads(line)["result"]["size"] for line in covers] == gyms
    assert "more places" in refusal("generate", "level", "--places", 60, "--series", 40)


def test_a_large_level_fits_a_page_with_its_names_apart(tmp_path):
    gallai("generate", "level", "--places", 60, "--draw", tmp_path / "l.dot")
    found = re.findall(r'pos="(.*?),(.*?)"', (tmp_path / "l.dot").read_text())
    at = [(float(x), float(y)) for x, y in found]
    assert len(at) == 60 and max(x for x, _ in at) <= 1100
    assert all(abs(x - u) > 80 or abs(y - v) > 26 for i, (x, y) in enumerate(at) for u, v in at[:i])
