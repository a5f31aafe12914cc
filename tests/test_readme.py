"""The README's commands do what it shows, the docs' links lead somewhere, and help has examples."""

import os
import re
import subprocess

from support import BUILD, ROOT, gallai, release_only

README = (ROOT / "README.md").read_text()


def test_the_transcript_is_true(tmp_path):
    (tmp_path / "build").symlink_to(BUILD)
    for folder in ("tests", "examples"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    (transcript,) = re.findall(r"```console\n(.*?)```", README, re.DOTALL)
    steps = [step.partition("\n") for step in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]]
    assert len(steps) >= 5
    for command, _, shown in steps:
        done = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert done.stdout.startswith(shown), command
    assert "</html>" in (tmp_path / "proof.html").read_text()


@release_only
def test_the_two_commands():
    """The second is what runs this test."""
    (block,) = re.findall(r"```sh\n(.*?)```", README, re.DOTALL)
    run, test = (ROOT / line.split()[0] for line in block.splitlines())
    assert os.access(test, os.X_OK)
    if BUILD == ROOT / "build":
        done = subprocess.run([run], stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert "holds on 10,000 random bipartite graphs" in done.stdout


def test_links_lead_to_files_and_headings():
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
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
