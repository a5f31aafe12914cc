"""The docs' examples and the notebook do what they show, and the stubs are the extension's."""

import ast
import doctest
import inspect
import json
import re
import subprocess
import sys

import gallai


def test_the_page(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (root / "docs" / "guide" / "python.md").read_text()
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    outcome = doctest.DocTestRunner().run(test)
    assert outcome.attempted > 20 and outcome.failed == 0


def test_what_follows_from_the_descriptions_is_up_to_date(root):
    done = subprocess.run([sys.executable, root / "scripts" / "reference", "--check"], text=True)
    assert done.returncode == 0, "run: scripts/python scripts/reference"


def test_the_notebook(root, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    cells = json.loads((root / "examples" / "conjecture.ipynb").read_text())["cells"]
    names, pictures = {}, 0
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        *statements, last = ast.parse("".join(cell["source"])).body
        exec(compile(ast.Module(statements, []), "cell", "exec"), names)
        shown = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
        pictures += "<svg" in (getattr(shown, "_repr_svg_", str)() or "")
        streams = ["".join(output["text"]) for output in cell["outputs"] if "text" in output]
        assert capsys.readouterr().out == "".join(streams)
    assert pictures >= 2 and names["refuted"].status == "fails"
    assert "<svg" in (tmp_path / "conjecture.html").read_text()


def test_everything_public_has_a_docstring():
    assert doctest.testmod(gallai) == (0, 2)
    for name in gallai.__all__:
        public = getattr(gallai, name)
        members = vars(public).items() if inspect.isclass(public) else ()
        assert public.__doc__ and all(m.__doc__ for key, m in members if not key.startswith("_"))


def test_the_stubs_name_what_the_extension_has(root):
    stubs = ast.parse((root / "python" / "gallai" / "_core.pyi").read_text()).body
    declared = {
        node.target.id if isinstance(node, ast.AnnAssign) else node.name
        for node in stubs
        if isinstance(node, (ast.AnnAssign, ast.FunctionDef, ast.ClassDef))
    }
    assert declared == {name for name in vars(gallai._core) if not name.startswith("_")}


def test_the_benchmark_runs(root):
    script = root / "bench" / "python_ratios.py"
    table = subprocess.check_output(
        [sys.executable, script, "--scale=0.02", "--rounds=1"], text=True
    )
    assert (table.count("| SciPy"), table.count("| networkx"), table.count("| gallai's h")) == (
        5,
        1,
        2,
    )
