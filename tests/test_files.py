"""No command loses a file, or leaves one behind."""

import contextlib
import os
import resource
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from support import CASES, GALLAI, gallai, refusal, release_only


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    gallai("convert", CASES / "kanto.csv", "-o", "map.json", "--to", "json")
    gallai("solve", "geography", "map.json", "--certificate", "-o", "proof.json")
    shutil.copy(CASES / "matrix-saddle.csv", "game.csv")
    os.symlink("map.json", "link.json")
    (tmp_path / "solution.sh").write_text("echo N\n")
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def shell(command):
    line = f"{shlex.quote(str(GALLAI))} {command}"
    return subprocess.run(["bash", "-c", line], capture_output=True, text=True)


@pytest.mark.parametrize(
    "command",
    [
        "solve geography map.json --certificate -o map.json",
        "solve matching map.json -o ./link.json",
        "solve cover -o map.json < map.json",
        "solve matrix game.csv -o game.csv",
        "convert link.json --to json -o map.json",
        "check map.json proof.json -o proof.json",
        "merge proof.json -o proof.json",
        "census n --graphs map.json --checkpoint map.json",
        "verify --conjecture 'n < 2' --graphs map.json --save map",
        "stress -o solution.sh -- sh solution.sh",
    ],
)
def test_no_output_replaces_an_input(folder, command):
    before = contents(folder)
    done = shell(command)
    assert done.returncode == 2 and "would replace its own input" in done.stderr
    assert contents(folder) == before


@pytest.mark.parametrize(
    "command",
    [
        "solve geography map.json --draw new.dot -o ./new.dot",
        "census n --exhaustive 3 --checkpoint new.json -o new.json",
        "verify --conjecture 'n < 2' --save new -o new.json",
    ],
)
def test_no_two_outputs_share_a_file(folder, command):
    before = contents(folder)
    assert "two of the command's outputs" in refusal(*shlex.split(command))
    assert contents(folder) == before


@pytest.mark.parametrize(
    "redirection", ["/dev/fd/1 >>", "/dev/stderr 2>>", "/proc/self/fd/7 7>>", "/dev/stdout >>"]
)
def test_a_named_descriptor_keeps_what_its_file_had(folder, redirection):
    (folder / "log").write_text("before\n")
    assert shell(f"solve nim 1 1 -o {redirection} log").returncode == 0
    assert (folder / "log").read_text() == "before\n" + gallai("solve", "nim", 1, 1).stdout


def test_notes_stay_out_of_the_result_when_standard_error_is_closed(folder):
    graph = CASES / "loop-in-matching.gr"
    usual = gallai("solve", "matching", graph)
    assert "note" in usual.stderr
    assert shell(f"solve matching {graph} -o out 2>&-").returncode == 0
    assert (folder / "out").read_text() == usual.stdout


def has_open(process, folder):
    with contextlib.suppress(FileNotFoundError):
        links = map(os.readlink, Path(f"/proc/{process}/fd").iterdir())
        return any(link.startswith(str(folder.resolve())) for link in links)


def has_nameless_files(folder):
    with contextlib.suppress(OSError):
        return os.close(os.open(folder, os.O_WRONLY | os.O_TMPFILE)) is None


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_signal_leaves_no_draft(tmp_path, number):
    command = [GALLAI, "solve", "geography", "-o", tmp_path / "out"]

    if number == signal.SIGKILL and not has_nameless_files(tmp_path):
        pytest.skip("the file system has no files without a name")

    def restore():
        if number != signal.SIGKILL:
            signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(command, stdin=subprocess.PIPE, preexec_fn=restore) as run:
        while run.poll() is None and not has_open(run.pid, tmp_path):
            time.sleep(0.01)
        run.send_signal(number)
        assert run.wait() == -number
    assert os.listdir(tmp_path) == []


@release_only
@pytest.mark.parametrize(
    "command",
    [
        "solve matching ../graph.col --roles --certificate",
        "check ../graph.col ../proof.json",
        "generate random-matrix --rows 500 --columns 500",
    ],
)
def test_running_out_of_memory_anywhere_is_a_clean_exit(tmp_path, command):
    gallai("generate", "wheel", "--vertices", 40_000, "-o", tmp_path / "graph.col")
    flags = "--roles", "--certificate", "-o", tmp_path / "proof.json"
    gallai("solve", "matching", tmp_path / "graph.col", *flags)
    folder = tmp_path / "out"
    folder.mkdir()

    def run(mebibytes, *words):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (mebibytes << 20,) * 2)

        return subprocess.run([GALLAI, *words], cwd=folder, preexec_fn=limit, capture_output=True)

    least = next(size for size in range(8, 1024, 4) if run(size, "--version").returncode == 0)
    for size in range(least, 1024, 6):
        done = run(size, *command.split(), "-o", "result")
        if done.returncode == 0:
            break
        assert done.returncode == 3 or (done.returncode == 2 and b"out of memory" in done.stderr)
        assert os.listdir(folder) == ([] if done.returncode == 2 else ["result"])
        (folder / "result").unlink(missing_ok=True)
    assert size > least and os.listdir(folder) == ["result"]
