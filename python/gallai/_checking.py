"""The certificate checkers, which share no code with the solvers."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from . import _core
from ._costs import take_costs
from ._errors import LimitError, existing
from ._frames import is_frame
from ._graph import Graph, GraphLike, as_graph, with_declared_sides
from ._graph_problems import GraphResult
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
    record that does not hold its whole reading: for one made from a graph in memory, repeat
    `weight`, `cost` or `costs`. If a limit runs out, it raises `LimitError`.
    """
    lines = record_text(result)
    if isinstance(result, GraphResult):
        reading = {**_numbers_of(result, instance, reading), **reading}
    with Limits(time_limit, memory_limit, False) as limits:
        if isinstance(instance, (str, os.PathLike)) and not take_costs(dict(reading), True):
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


def _numbers_of(result: GraphResult, source: GraphLike, reading: dict[str, Any]) -> dict[str, Any]:
    """The keywords with which the solver found the weights and the costs."""
    graph, said = result.graph, dict(result._reading)
    has_costs = said.pop("costs", False)
    if isinstance(source, (Graph, str, os.PathLike)) or is_frame(source):
        said = {"weighted": True} if graph._is_weighted and graph._provenance is None else {}
    if has_costs or reading.keys() & {"cost", "costs"}:
        said.pop("cost", None)
    if has_costs and not reading.keys() & {"cost", "costs"}:
        said |= {"costs": dict(zip(graph.nodes, graph.costs or ())), "cost": None}
    return said


def _graph_of(source: GraphLike, record: dict[str, Any], reading: dict[str, Any]) -> Graph:
    """The graph as the solver held it."""
    params = record.get("params", {})
    if is_frame(source) or isinstance(source, (str, os.PathLike)):
        reading = {**params.get("reading", {}), **reading}
    if "weight_digest" in record.get("input", {}):
        reading = {"weighted": True, **reading}
    if "cost_digest" in record.get("input", {}) and not isinstance(source, Graph):
        reading = reading if "costs" in reading else {"cost": "cost", **reading}
    return (with_declared_sides if params.get("structure") else as_graph)(source, **reading)
