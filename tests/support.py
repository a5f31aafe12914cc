"""What the end-to-end tests share: where things are, and how to run the program."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("GALLAI_BUILD", ROOT / "build"))
GALLAI = BUILD / "gallai"
CASES = ROOT / "tests" / "cases"

# Other people's graph files. They are not part of the project, so their tests are optional.
PUBLIC = Path(os.environ.get("GALLAI_PUBLIC", ROOT.parent / "shared" / "public"))

release_only = pytest.mark.skipif(
    "GALLAI_SANITIZED" in os.environ, reason="too slow or too large for a sanitizer build"
)


def without_figures(folder):
    """An environment that has pandoc, but neither Graphviz nor gnuplot."""
    tools = folder / "only-pandoc"
    if not tools.exists():
        tools.mkdir()
        (tools / "pandoc").symlink_to(shutil.which("pandoc"))
    return {"PATH": str(tools)}


def gallai(*args, stdin="", code=0, **options):
    """Runs the program, asserts its exit code, and returns the process with its output as text."""
    done = subprocess.run(
        [GALLAI, *map(str, args)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=600,
        **options,
    )
    done.stdout = done.stdout.decode()
    done.stderr = done.stderr.decode(errors="replace")
    assert done.returncode == code, done.stderr or done.stdout
    assert "Sanitizer" not in done.stderr and "runtime error" not in done.stderr, done.stderr
    assert "internal error" not in done.stderr, done.stderr
    return done


def records(*args, **options):
    """The records that the command prints with --json."""
    cut = args.index("--") if "--" in args else len(args)
    done = gallai(*args[:cut], "--json", *args[cut:], **options)
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def record(*args, **options):
    (only,) = records(*args, **options)
    return only


def result(*args, **options):
    return record(*args, **options)["result"]


def refusal(*args, **options):
    """The message of a command that must exit with 2."""
    return gallai(*args, code=2, **options).stderr
