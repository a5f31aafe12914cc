"""Expressions on one graph, listings of graphs, and hunts."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from . import _core
from ._errors import LimitError
from ._files import parse
from ._graph import Graph, GraphLike, as_graph
from ._laboratory import Question, Verification, _numbered, _run, _value
from ._limits import Limits, Listener
from ._results import Result


def value(
    graph: GraphLike,
    expression: str,
    *,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> Any:
    """The value of an expression in the `variables` on one graph.

    It is an int or a Fraction if it is rational, a float if it is irrational or infinite, and None
    if it is undefined. An expression that is per start gives a dict with a value for each node.
    Raises LimitError if the value cannot be settled.
    """
    graph = as_graph(graph)
    with Limits(time_limit, memory_limit, None) as limits:
        per_start, texts = _core.values(graph._instance, expression, limits)
    for text in texts:
        if text.startswith("?"):
            raise LimitError(f"the value is {text[1:]}")
    values = [_number(text) for text in texts]
    return dict(zip(graph.nodes, values)) if per_start else values[0]


def _number(text: str) -> Any:
    return float(text) if "." in text else _value(text)


class Listing(Result):
    """What `find` or `table` gives. It has a length, and can be indexed and iterated over."""

    _shown = ("rows",)

    @property
    def status(self) -> str:
        """It is "done"; "fails" if there was no graph to try; or "unknown" if it was cut short."""
        return super().status

    @cached_property
    def rows(self) -> list[Any]:
        """The graphs of `find`; or for `table` a dict for each row, as pandas' DataFrame takes."""
        if "lines" in self._fields:
            return [_graph_of(line) for line in self._fields["lines"].split()]
        result = self.record()["result"]
        return [
            {
                column: cell if column == "graph6" or cell == "?" else _number(cell)
                for column, cell in zip(result["columns"], row)
            }
            for row in result["rows"]
        ]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.rows)

    def __getitem__(self, index: Any) -> Any:
        return self.rows[index]


def _graph_of(line: str) -> Graph:
    form = {"&": "digraph6", ":": "sparse6"}.get(line[0], "graph6")
    return _numbered(parse(line, format=form)._instance)


def find(
    expression: str,
    *,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **cases: Any,
) -> Listing:
    """The graphs that satisfy an expression. It takes the keywords of `verify`."""
    return Listing(_run("find", [expression], cases, Limits(time_limit, memory_limit, progress)))


def table(
    *expressions: str | list[str],
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **cases: Any,
) -> Listing:
    """The values of expressions, with a row for each graph, or for each start.

    It takes the keywords of `verify`. The values are as `value` gives them, and "?" if unknown.
    """
    columns = [text for each in expressions for text in ([each] if isinstance(each, str) else each)]
    if not columns:
        raise TypeError("give at least one expression")
    return Listing(_run("table", columns, cases, Limits(time_limit, memory_limit, progress)))


class Hunt(Verification):
    """What a hunt found. It never says that a conjecture holds."""

    _shown = ("status", "value", "graph")

    @property
    def status(self) -> str:
        """It is "fails" with a counterexample, "done" with an extreme value, or else "unknown"."""
        return super().status

    @property
    def graph(self) -> Graph | None:
        """The smallest counterexample that was found, or the graph with the best value."""
        return self._counterexample

    @property
    def counterexample(self) -> Graph | None:
        """The `graph`, if it refutes the conjecture."""
        return self.graph if self.status == "fails" else None

    @property
    def value(self) -> Any:
        """The best value that `maximize` or `minimize` found."""
        return _number(self._fields["reason"]) if self.status == "done" else None

    def _repr_svg_(self) -> str | None:
        return None if self.graph is None else self._picture()


def hunt(
    question: Question,
    *,
    maximize: bool = False,
    minimize: bool = False,
    first: bool = False,
    steps: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **cases: Any,
) -> Hunt:
    """Searches large graphs for a counterexample, or for the greatest or least value.

    `question` is an expression, or a function that gives a graph's score: a number that is positive
    just on counterexamples, and greater the nearer a graph is to one. An expression is confirmed
    exactly, and a function taken at its word. With `first` the hunt stops at a counterexample;
    otherwise it goes on for smaller ones. It takes `steps` steps, with a result that depends on
    `seed` alone, or else runs until `time_limit`, by default 10 seconds.

    `graph_class`, `where`, `min_degree`, `max_degree`, `max_vertices` (300) and `jobs` are as for
    `verify`, and `graphs` are graphs to start from.
    """
    cases.update(maximize=maximize, minimize=minimize, first=first, steps=steps)
    answer = _run("hunt", question, cases, Limits(time_limit, memory_limit, progress))
    found = answer.fields.pop("counterexample", None)
    return Hunt(answer, found and _numbered(found))
