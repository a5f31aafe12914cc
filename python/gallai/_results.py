"""What all results share: a status, a text, a record and a picture. Reports are made of them."""

import json
import os
import shlex
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from . import _core
from ._errors import AnyPath, LimitError, existing, path_bytes


class Result:
    """The answer to one question. `print` shows it as the program `gallai` would."""

    _shown: tuple[str, ...] = ()

    def __init__(self, answer: _core.Answer) -> None:
        self._answer = answer
        self._fields = answer.fields

    @property
    def status(self) -> str:
        """It is "solved"; "unknown" if a limit ran out; or "fails" if two methods disagree."""
        return str(self._fields["status"])

    @property
    def notes(self) -> list[str]:
        """What was left out of the input, such as weights or loops."""
        return list(self._fields.get("notes", []))

    @property
    def certificate(self) -> dict[str, Any] | None:
        """The proof, if one was asked for and exists. Its vertices are places in `graph.nodes`."""
        found: dict[str, Any] | None = self.record()["result"].get("certificate")
        return found

    def record(self) -> dict[str, Any]:
        """The JSON record that the program `gallai` would print, in which vertices are names."""
        made: dict[str, Any] = json.loads(self._line())
        return made

    def save(self, path: AnyPath) -> None:
        """Writes the record, for the commands `gallai report`, `check` and `merge`."""
        _core.write_file(path_bytes(path), self._line())

    def draw(self, path: AnyPath) -> None:
        """Writes a picture through Graphviz, as .svg, .pdf, .png, .tex or .dot."""
        self._answer.draw(path_bytes(path))

    def __str__(self) -> str:
        return self._answer.text().rstrip("\n")

    def __repr__(self) -> str:
        shown = self._shown if self.status != "unknown" else ("status",)
        fields = ", ".join(f"{name}={_brief(getattr(self, name))}" for name in shown)
        return f"<gallai.{type(self).__name__} {fields}>"

    def _line(self) -> str:
        command = shlex.join(["python", *sys.argv])
        return self._answer.record(command.encode(errors="backslashreplace"))

    def _known(self, name: str) -> Any:
        """A field that is missing only if a limit ran out."""
        if name not in self._fields:
            raise LimitError(f"`{name}` is unknown, since the time or memory limit ran out")
        return self._fields[name]

    def _asked(self, name: str) -> Any:
        """A field that is there if it was asked for, unless a limit ran out."""
        return self._known(name) if self.status == "unknown" else self._fields.get(name)

    def _picture(self) -> str | None:
        with TemporaryDirectory() as folder:
            path = Path(folder, "picture.svg")
            return path.read_text("utf-8") if self._answer.draw(bytes(path)) else None


def _brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 200 else text[:200] + "..."


RecordLike: TypeAlias = Result | Mapping[str, Any] | AnyPath


def record_text(source: RecordLike) -> bytes:
    if isinstance(source, Result):
        return source._line().encode()
    return json.dumps(source).encode() if isinstance(source, Mapping) else Path(source).read_bytes()


def report(
    results: RecordLike | Iterable[RecordLike],
    path: AnyPath,
    *,
    title: str = "",
    outline: AnyPath | None = None,
    only: str = "",
    questions: bool = False,
) -> None:
    """Writes results up as .html, .pdf, .md or .tex, as the command `gallai report` does.

    Each of `results` is a result, its record, or the path of a file of records. With an
    `outline` there may be none. `only` names one figure or table, such as "table:2".
    """
    if isinstance(results, (Result, Mapping, str, os.PathLike)):
        results = [results]
    with TemporaryDirectory() as folder:
        files = []
        for number, source in enumerate(results, 1):
            if isinstance(source, (Result, Mapping)):
                file = Path(folder, f"result-{number}.json")
                file.write_bytes(record_text(source))
                source = file
            files.append(existing(source))
        paper = b"" if outline is None else existing(outline)
        _core.report(files, path_bytes(path), title, paper, only, questions)
