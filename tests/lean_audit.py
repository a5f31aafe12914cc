"""The audit of the proofs can fail, and Lean is found. scripts/prove runs these tests."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from support import ROOT

LEAN = Path(os.environ["GALLAI_LEAN"])
HONEST = "theorem honest (p : Prop) : p ∨ ¬ p := Classical.em p\n"


def shell(command, *args, **variables):
    """Runs a command with the functions of scripts/prove. Gives its exit code and its output."""
    prelude = "set -euo pipefail; source scripts/lib/build.sh; source scripts/lib/lean.sh; "
    done = subprocess.run(
        ["/bin/bash", "-c", prelude + command, "bash", *args],
        cwd=ROOT,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return done.returncode, done.stdout


def audit(folder, source):
    (folder / "lakefile.toml").write_text('name = "trial"\n[[lean_lib]]\nname = "Trial"\n')
    (folder / "Trial.lean").write_text(source)
    return shell('with_lean lake --dir "$1" build Trial; check_axioms "$1"', folder)


def test_the_audit_passes_an_honest_proof(tmp_path):
    code, said = audit(tmp_path, HONEST)
    assert code == 0 and "audit: 0 of 1 declarations" in said, said


def test_the_audit_names_each_dishonest_proof(tmp_path):
    dishonest = """
theorem unfinished : 1 = 2 := sorry
axiom assumed : False
private theorem indirect : 1 = 2 := assumed.elim
theorem compiled : 2 + 2 = 4 := by decide +native
"""
    code, said = audit(tmp_path, HONEST + dishonest)
    assert code == 1 and "honest rests" not in said, said
    for name in ("unfinished", "indirect", "compiled"):
        assert f"{name} rests on" in said


def test_the_audit_fails_on_a_file_that_is_not_built(tmp_path):
    (tmp_path / "Stray.lean").write_text(HONEST)
    code, said = audit(tmp_path, HONEST)
    assert code != 0 and "Stray" in said, said


@pytest.mark.parametrize(
    "word", ["sorry", "admit", "Axioms", "native_decide", "implemented_by", "unsafeCast", "extern"]
)
def test_forbidden_words_are_found_in_comments_and_names(tmp_path, word):
    file = tmp_path / "Trial.lean"
    file.write_text(HONEST)
    assert shell('check_words "$1"', tmp_path) == (0, "")
    file.write_text(f"-- {word}\n")
    assert shell('check_words "$1"', tmp_path)[0] == 1
    file.write_text(HONEST)
    file.rename(tmp_path / f"{word}.lean")
    assert shell('check_words "$1"', tmp_path)[0] == 1


def test_the_docs_name_only_theorems_that_exist():
    sources = "".join(file.read_text() for file in (ROOT / "proofs" / "lean").rglob("*.lean"))
    page = (ROOT / "docs" / "background" / "trust.md").read_text()
    names = re.findall(r"\[`(\w+)`\]\(\.\./\.\./proofs/lean/", page)
    assert "check_sound" in names
    for name in names:
        assert re.search(rf"\n(theorem|def|inductive|structure) (\w+\.)?{name}\b", sources), name


@pytest.fixture
def bare(tmp_path):
    """A machine with a Lean of another version, and no program to install ours with."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for tool in ("dirname", "sed", "mkdir", "flock", "rm", "ln", "touch", "realpath"):
        (folder / tool).symlink_to(f"/usr/bin/{tool}")
    add_program(folder / "lean", "echo 'Lean (version 4.0.0, x86_64)'")
    return {"PATH": folder, "XDG_CACHE_HOME": tmp_path / "cache", "GALLAI_LEAN": ""}


def add_program(file, script):
    file.write_text(f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)


def test_says_what_to_do_when_lean_cannot_be_had(bare, tmp_path):
    code, said = shell("find_lean", **bare)
    assert code == 2 and "no micromamba, mamba or conda" in said
    code, said = shell("find_lean", **bare | {"GALLAI_LEAN": tmp_path})
    assert code == 2 and "is not Lean" in said
    add_program(bare["PATH"] / "conda", "exit 1")
    code, said = shell("find_lean", **bare)
    assert code == 2 and "could not install" in said


def test_installs_lean_once(bare):
    installer = f'echo "asked: $*"; mkdir "$5"; ln -s "{LEAN}/bin" "$5/bin"'
    add_program(bare["PATH"] / "micromamba", installer)
    code, said = shell("find_lean", **bare)
    assert code == 0 and "--override-channels --channel conda-forge lean4=" in said, said
    assert shell("find_lean", **bare) == (0, said.splitlines(keepends=True)[-1])


def test_lean_is_taken_from_the_path_and_kept_from_the_cpp_build():
    path = f"{LEAN}/bin:/usr/bin"
    code, said = shell("find_lean", PATH=path, GALLAI_LEAN="")
    assert code == 0 and LEAN.samefile(said.strip())
    assert shell("without_lean printenv PATH", PATH=path) == (0, "/usr/bin\n")
