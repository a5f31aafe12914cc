"""The manual's examples do what it shows, its links lead somewhere, and help has examples."""

import os
import re
import subprocess
import sys

import pytest

from support import BUILD, ROOT, gallai, release_only

README = (ROOT / "README.md").read_text()

PAGES_WITH_TRANSCRIPTS = [
    "README.md",
    "docs/guide/covers.md",
    "docs/guide/games.md",
    "docs/guide/laboratory.md",
    "docs/guide/matchings.md",
    "docs/guide/matrix-games.md",
    "docs/guide/weights.md",
    "docs/reference/claims.md",
    "docs/reference/records.md",
]


def blocks(language, page):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.fixture
def shell(tmp_path):
    """Runs a command as in a built checkout, with the program on the PATH too."""
    (tmp_path / "build").symlink_to(BUILD)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    # A stress test starts python3 hundreds of times, and a version manager's wrapper is slow.
    folders = [str(BUILD), os.path.dirname(sys.executable), os.environ["PATH"]]
    env = {**os.environ, "PATH": os.pathsep.join(folders)}
    return lambda command: subprocess.run(
        command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True
    )


@pytest.mark.parametrize("page", PAGES_WITH_TRANSCRIPTS)
def test_the_transcripts_are_true(page, shell):
    """Three dots at the end of a line stand for any text."""
    transcript = "".join(blocks("console", (ROOT / page).read_text()))
    steps = re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]
    assert steps
    for command, _, shown in (step.partition("\n") for step in steps):
        done = shell(command)
        assert done.returncode == (1 if "FAILS" in shown else 0), done.stderr
        pattern = "(?s:.*)".join(map(re.escape, shown.split("...\n")))
        assert re.fullmatch(pattern, done.stdout), f"{command}\n{done.stdout}"


def test_the_long_commands_start(shell):
    """A tiny time limit ends each with "unknown", where bad usage would give 2."""
    commands = re.findall(r"^(build/gallai .*?) +#", README, re.MULTILINE)
    assert [command.split()[1] for command in commands] == ["bench", "study"]
    for command in commands:
        done = shell(f"{command} --time-limit 0.001")
        assert done.returncode == 3, done.stderr


def test_the_python_prints_its_comments():
    if not list((BUILD / "python" / "gallai").glob("_core*.so")):
        pytest.skip("the Python module is not built")
    (code,) = blocks("python", README)
    env = {**os.environ, "PYTHONPATH": str(BUILD / "python")}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed and printed.splitlines() == re.findall(r"  # (.*)", code)


@release_only
def test_the_two_commands():
    """The second is what runs this test."""
    run, test = (ROOT / line.split()[0] for line in blocks("sh", README)[0].splitlines())
    assert os.access(test, os.X_OK)
    if BUILD == ROOT / "build":
        done = subprocess.run([run], stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert "holds on 10,000 random bipartite graphs" in done.stdout


def test_links_lead_to_files_and_headings():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]:
        prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in slugs, f"{page.name}: {path}#{anchor}"


def test_every_help_has_an_example():
    commands = [[]]
    for command in commands:
        text = gallai(*command, "--help").stdout
        assert re.search(r"^Examples:\n  .*gallai ", text, re.MULTILINE), command
        listing = text.partition("\nSubcommands:\n")[2].partition("\n\n")[0]
        commands += [command + [name] for name in re.findall(r"^  (\S+)", listing, re.MULTILINE)]
    assert ["solve", "geography"] in commands
