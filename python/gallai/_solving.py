"""Hands a call of a function of `_solvers` to the problem that it was made from."""

import operator
import os
from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar

from . import _core
from ._errors import choice, note, whole
from ._graph import Graph, as_graph, with_declared_sides
from ._graph_problems import GraphResult
from ._limits import Limits, threads
from ._matrix_games import as_game
from ._results import Result

Given: TypeAlias = dict[str, bool | int | float | str | list[str]]
Solved = TypeVar("Solved", bound=Result)
SolvedGraph = TypeVar("SolvedGraph", bound=GraphResult)

PROBLEMS = {problem.name: problem for problem in _core.problems()}
_OPTIONS = {name: problem.options for name, problem in PROBLEMS.items()}


def _given(name: str, call: Mapping[str, Any], graph: Graph | None) -> Given:
    given: Given = {}
    for option in _OPTIONS[name]:
        keyword, kind = option.name, option.type
        if (value := call.get(keyword)) is None:
            continue
        if kind == "flag":
            given[keyword] = bool(value)
        elif kind == "whole":
            given[keyword] = whole(keyword, value)
        elif graph is not None and kind == "vertex":
            given[keyword] = str(graph._place(value, keyword))
        elif graph is not None and kind == "vertices":
            given[keyword] = list(map(str, graph._all_places(value, keyword)))
        else:
            if option.choices:
                choice(keyword, value, option.choices)
            given[keyword] = value
    return given


def _answer(
    name: str,
    source: _core.Instance | _core.MatrixGame | list[int],
    given: Given,
    call: Mapping[str, Any],
    provenance: _core.Provenance | None = None,
) -> _core.Answer:
    jobs = (os.cpu_count() or 1) if call.get("jobs") is None else threads(call["jobs"])
    with Limits(call["time_limit"], call["memory_limit"], call["progress"]) as limits:
        answer = _core.solve(name, source, provenance, given, jobs, limits)
    if given.get("certificate") and answer.fields.get("proof") == "search":
        note("the answer is by search, so it has no certificate")
    return answer


def solve_graph(result: type[SolvedGraph], name: str, call: Mapping[str, Any]) -> SolvedGraph:
    convert = with_declared_sides if call.get("structure") else as_graph
    graph = convert(call["graph"], **call["reading"])
    given = _given(name, call, graph)
    solved = result(_answer(name, graph._instance, given, call, graph._provenance), graph)
    if graph._is_weighted or name == "cover":
        said = {key: value for key, value in call["reading"].items() if value is not None}
        names = {key: said[key] for key in said.keys() & {"weight", "cost", "format"}}
        solved._reading = {**names, "costs": "costs" in said}
    if "start" in given:
        solved._start = int(str(given["start"]))
    return solved


def solve_payoffs(result: type[Solved], name: str, call: Mapping[str, Any]) -> Solved:
    game = as_game(call["payoffs"], **call["reading"])._game
    return result(_answer(name, game, _given(name, call, None), call))


def solve_numbers(result: type[Solved], name: str, call: Mapping[str, Any]) -> Solved:
    keywords = dict(call)
    numbers: list[int] = []
    for number in PROBLEMS[name].numbers:
        value = keywords.pop(number.name)
        numbers += map(operator.index, value) if number.repeated else [whole(number.name, value)]
    return result(_answer(name, numbers, _given(name, keywords, None), call))


def solve_without_input(result: type[Solved], name: str, call: Mapping[str, Any]) -> Solved:
    return result(_answer(name, [], _given(name, call, None), call))
