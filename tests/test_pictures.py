"""Where --draw puts things, and that its TikZ compiles."""

import json
import re
import shutil
import subprocess

import pytest
from support import CASES, ROOT, gallai, release_only
from test_report import AWKWARD, AWKWARD_GRAPH, NO_TOOLS, svg_texts

STAFF = ROOT / "examples" / "staff.csv"
BLOSSOMS = ROOT / "examples" / "blossoms.txt"
AWKWARD_SIDES = json.dumps(
    {
        "nodes": [{"id": name} for name in AWKWARD],
        "edges": [{"source": u, "target": v} for u in AWKWARD[:3] for v in AWKWARD[3:]],
    }
)


def dot(folder, *command, **options):
    gallai(*command, "--draw", folder / "g.dot", env=NO_TOOLS, **options)
    return (folder / "g.dot").read_text()


def places(text):
    found = re.findall(r'^  "(.*?)" \[.*pos="(.*?),(.*?)"', text, re.M)
    return {name: (float(x), float(y)) for name, x, y in found}


def bold(text):
    return re.findall(r'^  "(.*?)" -- "(.*?)" \[.*penwidth=4', text, re.M)


@pytest.mark.parametrize("rows, columns", [(6, 6), (3, 7), (20, 20)])
def test_a_whole_grid_is_a_board_under_any_names(tmp_path, rows, columns):
    graph = gallai(
        "generate", "grid", "--rows", rows, "--columns", columns, "--to", "dimacs"
    ).stdout
    at = places(dot(tmp_path, "solve", "geography", stdin=graph))
    step = at["2"][0]
    for v in range(rows * columns):
        assert at[str(v + 1)] == pytest.approx((v % columns * step, v // columns * -step), abs=2)
    assert step > 0


def test_a_board_has_its_walls(tmp_path):
    text = dot(tmp_path, "solve", "cover", "--format", "grid", stdin="..#\n.#.\n...\n")
    at = places(text)
    assert at["1,2"][0] == at["3,2"][0] and at["2,1"][1] == at["2,3"][1] < at["1,1"][1]
    assert text.count("C 7 -#5b636b") == 2


def test_two_sides_stand_in_two_columns(tmp_path):
    at = places(dot(tmp_path, "solve", "geography", CASES / "contest-sample.in"))
    left, right = ({x for name, (x, _) in at.items() if name[0] == side} for side in "LR")
    assert len(left) == len(right) == 1 and min(left) < min(right)
    assert len(set(at.values())) == len(at)


def test_a_level_keeps_its_proportions(tmp_path):
    nodes = json.loads(gallai("generate", "level").stdout)["nodes"]
    at = places(dot(tmp_path, "generate", "level"))
    xs, ys = [node["x"] for node in nodes], [node["y"] for node in nodes]
    scale = max(x for x, _ in at.values()) / (max(xs) - min(xs))
    for node in nodes:
        wanted = (node["x"] - min(xs)) * scale, (node["y"] - min(ys)) * scale
        assert at[node["id"]][0] == pytest.approx(wanted[0], abs=0.5)
        assert at[node["id"]][1] == pytest.approx(wanted[1], abs=20)  # Two names may have parted.


@pytest.mark.parametrize("method", ["fast", "brute"])
def test_a_losing_start_shows_the_matching_that_beats_it(tmp_path, method):
    for start in "abcdehmno":
        text = dot(tmp_path, "solve", "geography", BLOSSOMS, "--start", start, "--method", method)
        assert len(bold(text)) == 7 and start not in sum(bold(text), ())


@pytest.mark.parametrize("problem", ["matching", "geography"])
@pytest.mark.parametrize("flag", ["--json", "--certificate"])
def test_drawing_adds_nothing_to_the_record(tmp_path, problem, flag):
    command = ["solve", problem, STAFF, flag]
    plain = json.loads(gallai(*command).stdout)
    drawn = json.loads(gallai(*command, "--draw", tmp_path / "g.dot").stdout)
    assert {**plain, "run": {}} == {**drawn, "run": {}}


def test_a_matching_shows_its_parts_its_roles_and_its_matrix(tmp_path):
    text = dot(tmp_path, "solve", "matching", STAFF, "--roles")
    assert set(re.findall(r'^  "(\w+)" \[.*hexagon', text, re.M)) == {"Eve", "cook", "wash"}
    assert text.count("[style=dashed]") == 2 and text.count("peripheries=2") == 2
    assert text.count("C 7 -#1b1f24") == 14 and "Square blocks (blue): 2," in text


def test_a_large_matrix_is_still_plotted(tmp_path):
    n = 5000
    contest = f"{n} {n} {n}\n" + "".join(f"{i} {n + 1 - i}\n" for i in range(1, n + 1))
    text = dot(tmp_path, "solve", "matching", stdin=contest)
    assert "5,000 by 5,000" in text and " -- " not in text
    assert 100 < text.count("C 7 -#1b1f24") < 200


def test_names_stay_text_in_the_plot(tmp_path):
    gallai("solve", "matching", "--draw", tmp_path / "m.svg", stdin=AWKWARD_SIDES)
    shown = [text.replace("\xa0", " ") for text in svg_texts(tmp_path / "m.svg")]
    assert all(shown.count(name) == 2 for name in AWKWARD)


@release_only
def test_tikz_compiles_alone_and_in_a_paper(tmp_path):
    loops = "digraph { a -> b; b -> a; a -> a; b -> c; c -> a }"
    large = gallai("generate", "path", "--vertices", 2000, "--to", "dimacs").stdout
    cases = [("matching", AWKWARD_SIDES), ("cover", AWKWARD_GRAPH), ("geography", loops)]
    for i, (problem, graph) in enumerate([*cases, ("geography", large)]):
        gallai("solve", problem, "--draw", tmp_path / f"p{i}.tex", stdin=graph)
        source = (tmp_path / f"p{i}.tex").read_text()
        assert "\\begin{tikzpicture}" in source and "\\input{x}" not in source
    if not shutil.which("kpsewhich") or subprocess.run(["kpsewhich", "tikz.sty"]).returncode != 0:
        pytest.skip("TikZ is not installed")
    figures = "".join(f"\\begin{{figure}}\\input{{p{i}}}\\end{{figure}}" for i in range(4))
    preamble = "\\documentclass{article}\\usepackage{tikz}"
    paper = f"{preamble}\\begin{{document}}{figures}\\end{{document}}"
    (tmp_path / "paper.tex").write_text(paper)
    for name in "p0", "paper":
        latex = ["pdflatex", "-no-shell-escape", "-halt-on-error", "-interaction=nonstopmode", name]
        done = subprocess.run(latex, cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, done.stdout[-2000:]
        assert (tmp_path / f"{name}.pdf").read_bytes().startswith(b"%PDF")
