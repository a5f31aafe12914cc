"""The certificate checkers, which share no code with the solvers."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from . import _core
from ._errors import LimitError, existing
from ._frames import is_frame
from ._graph import Graph, GraphLike, as_graph, with_declared_sides
from ._limits import Limits
from ._matrix_games import as_game
from ._results import RecordLike, record_text


@dataclass(frozen=True)
class Verdict:
    """Whether a check passed, which is also its truth value, and if it did not, why."""

    accepted: bool
    reason: str

    def __bool__(self) -> bool:
        return self.accepted


def check(
    instance: Any,
    result: RecordLike,
    *,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    **reading: Any,
) -> Verdict:
    """Whether the certificate of `result` proves the rest of it for this graph or matrix game.

    `result` may also be its record, or the path of a saved one. Solve with `certificate=True`.
    A file is read as the record says. The keywords of `read` and `read_matrix_game` are for a
    record that does not hold its whole reading. If a limit runs out, it raises `LimitError`.
    """
    lines = record_text(result)
    with Limits(time_limit, memory_limit, False) as limits:
        if isinstance(instance, (str, os.PathLike)):
            reason = _core.check_file(existing(instance), lines, reading, limits)
        elif (record := json.loads(lines)).get("kind") == "solve.matrix":
            record.get("params", {}).pop("matrix_reading", None)
            with TemporaryDirectory() as folder:
                path = Path(folder, "game.csv")
                as_game(as_game(instance).payoffs).write(path)
                reading = {"format": "csv", "labels": "none", "decimal": "point"}
                reason = _core.check_file(bytes(path), record_text(record), reading, limits)
        else:
            reason = _core.check_graph(_graph_of(instance, record, reading)._instance, lines)
    if reason is None:
        raise LimitError("the time or memory limit ran out before the check ended")
    return Verdict(not reason, reason)


def _graph_of(source: GraphLike, record: dict[str, Any], reading: dict[str, Any]) -> Graph:
    """The graph as the solver held it."""
    params = record.get("params", {})
    if is_frame(source):
        reading = {**params.get("reading", {}), **reading}
    return (with_declared_sides if params.get("structure") else as_graph)(source, **reading)
