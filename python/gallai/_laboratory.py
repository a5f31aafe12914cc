"""Conjectures and censuses over many graphs."""

import ast
import inspect
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from . import _core
from ._checking import Verdict
from ._errors import existing, path_bytes
from ._fingerprint import helpers_digest, own_digest
from ._generators import settings_of
from ._graph import Graph, as_graph
from ._limits import Limits, Listener
from ._results import Result

Question: TypeAlias = str | Callable[[Graph], object]


def _numbered(instance: _core.Instance) -> Graph:
    return Graph._of(instance, range(instance.shape()[0]))


def _complaint(answer: object) -> str:
    """Why a predicate's answer refutes it, or nothing."""
    if not isinstance(answer, (bool, np.bool_, Verdict)):
        raise TypeError(f"the predicate gave {answer!r:.80}; it must return True or False")
    if answer:
        return ""
    return answer.reason if isinstance(answer, Verdict) and answer.reason else "it is false"


def _score(answer: object) -> str:
    if isinstance(answer, (bool, np.bool_)) or not isinstance(answer, (Real, Decimal)):
        raise TypeError(f"the score was {answer!r:.80}; it must be a number")
    return repr(float(answer))


def _spelling(value: object) -> str:
    """How a value stands in a tally. A text that would pass for something else is in quotes."""
    if isinstance(value, (int, np.bool_)):
        return str(Decimal(int(value)))  # Unlike an int, it prints at any length.
    if isinstance(value, str) and (not value or _value(value) != value):
        return repr(str(value))
    return "nan" if value is None else str(value)


def _value(spelling: str) -> Any:
    with suppress(ValueError, ArithmeticError, SyntaxError):
        if spelling.startswith(("'", '"')):
            return str(ast.literal_eval(spelling))
        numerator, slash, denominator = spelling.partition("/")
        number = Decimal(numerator)
        if slash:
            return Fraction(number) / Fraction(Decimal(denominator))
        if spelling.lstrip("-").isdigit():
            return int(number)
        if number.is_nan():
            return None
        return float(number) if Decimal(repr(float(number))) == number else number
    return spelling


class _Callback:
    """A caller's function as the extension calls it, with what its record says of it."""

    def __init__(self, function: Callable[[Graph], object], text: Callable[[object], str]) -> None:
        if not callable(function):
            raise TypeError(f"give an expression or a function of a graph, not {function!r}")
        self._function, self._text = function, text
        self.name = getattr(function, "__name__", type(function).__name__).strip("<>")
        summary = inspect.getdoc(function) if inspect.isroutine(function) else None
        self.statement = " ".join((summary or "").partition("\n\n")[0].split())
        self.statement = self.statement or f"The Python function {self.name} is true."

    def __call__(self, instance: _core.Instance) -> bytes:
        graph = _numbered(instance)
        try:
            return self._text(self._function(graph)).encode(errors="backslashreplace")
        except Exception as error:
            error.add_note(f"It was raised on {graph!r}")
            raise


def _as_options(keywords: dict[str, Any]) -> dict[str, Any]:
    """The keywords by the names and in the spelling of the program's flags."""
    options = {name: value for name, value in keywords.items() if value is not None}
    if "graph_class" in options:
        options["class"] = options.pop("graph_class")
    if "parameters" in options:
        settings = settings_of(options.pop("parameters"))
        options["set"] = [f"{name}={value}" for name, value in settings.items()]
    if "sweep" in options:
        name, values = options["sweep"]
        options["sweep"] = name.replace("_", "-") + "=" + ",".join(str(float(x)) for x in values)
    if "shard" in options:
        options["shard"] = "/".join(map(str, options["shard"]))
    if "columns" in options:
        options["columns"] = list(map(str, options["columns"]))
    if "checkpoint" in options:
        options["checkpoint"] = path_bytes(options["checkpoint"])
    if isinstance(options.get("graphs"), (str, os.PathLike)):
        options["graphs"] = [existing(options["graphs"])]
    elif "graphs" in options:
        options["held"] = [as_graph(graph)._instance for graph in options.pop("graphs")]
    return options


def _run(
    kind: str, question: Question | list[str], keywords: dict[str, Any], limits: Limits
) -> _core.Answer:
    options = _as_options(keywords)
    functions = {}
    asked: str | list[str] | _Callback
    if isinstance(question, (str, list)):
        asked = question
    else:
        asked = _Callback(question, {"census": _spelling, "hunt": _score}.get(kind, _complaint))
        functions["function"] = question
    if not isinstance(options.get("where", ""), str):
        functions["hypothesis"] = options.pop("where")
        options["hypothesis"] = _Callback(functions["hypothesis"], _complaint)
    if functions:
        options.setdefault("jobs", 1)
        options["digests"] = [(role, own_digest(each)) for role, each in functions.items()]
        if "shard" in options or "checkpoint" in options:
            options["digests"].append(("helpers", helpers_digest(functions)))
    with limits as raw_limits:
        return _core.experiment(kind, asked, options, raw_limits)


class Verification(Result):
    """Whether a claim held on the graphs that were tried. It is true only if it did."""

    _shown = ("status", "checked", "counterexample")

    def __init__(self, answer: _core.Answer, counterexample: Graph | None) -> None:
        super().__init__(answer)
        self._counterexample = counterexample

    @property
    def status(self) -> str:
        """It is "holds"; "fails", as it also is if no graph was checked; or "unknown"."""
        return super().status

    @property
    def checked(self) -> int:
        """The number of graphs that were tried and met the hypothesis."""
        return int(self._fields["checked"])

    @property
    def counterexample(self) -> Graph | None:
        """A graph on which the claim fails, with its vertices numbered from 0."""
        return self._counterexample

    @property
    def start(self) -> int | None:
        """The counterexample's vertex at which a claim about starts fails."""
        return self._fields.get("start")

    @property
    def reason(self) -> str | None:
        """What is wrong on the counterexample."""
        return self._fields.get("reason")

    def __bool__(self) -> bool:
        return self.status == "holds"

    def _repr_svg_(self) -> str | None:
        return None if self.counterexample is None else self._picture()


def verify(
    claim: Question,
    *,
    exhaustive: int | None = None,
    random: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **cases: Any,
) -> Verification:
    """Looks for a graph on which `claim` is false.

    `claim` is a function that gets a `Graph` on the vertices 0 to n - 1 and returns a bool or a
    `Verdict`; anything else raises TypeError. Or it is an expression in the `variables`, such as
    "cover <= matching", or the id of one of gallai's own claims. The graphs come from one of these
    keywords:

    - `exhaustive=N`: each graph on 1 to N vertices once. The counterexample is a least one;
    - `random=COUNT`: random graphs, from `seed`, with up to `max_vertices`. The counterexample is
      shrunk. With `family`, they come from that family of `generate`, with the mapping
      `parameters`, and for each value of a `sweep` such as `("degree", [1, 2, 3])`;
    - `graphs`: a file or a folder, with the keywords of `read`; or any iterable of graphs.

    With none of them, a function gets 1,000 random graphs, and an expression all graphs on up to 7
    vertices. `graph_class` keeps to a class such as "connected" or "bipartite,cubic",
    `min_degree` and `max_degree` bound the degrees, and `where` keeps to
    the graphs that satisfy an expression or a function. `relabellings` tries each listed graph
    in so many random orders. `jobs` is the number of threads: by default one for each core, or one
    if Python functions take part. `shard=(i, n)` does one of n parts, and `checkpoint` is a file in
    which to keep the progress, and from which to go on. Both serve only while your functions,
    and all that they refer to, stay the same. A finished checkpoint of theirs is run again.
    """
    cases.update(exhaustive=exhaustive, random=random)
    answer = _run("verify", claim, cases, Limits(time_limit, memory_limit, progress))
    found = answer.fields.pop("counterexample", None)
    return Verification(answer, found and _numbered(found))


class CensusRow(NamedTuple):
    """The graphs with one number of vertices, or at one value of a sweep."""

    vertices: int
    graphs: int
    counts: dict[Any, int]
    at: float | None


class Census(Result):
    """How often each value occurred. True counts as 1 and false as 0."""

    _shown = ("counts",)

    @property
    def status(self) -> str:
        """It is "done"; "fails" if there was no graph; or "unknown" if a limit ran out."""
        return super().status

    @cached_property
    def rows(self) -> list[CensusRow]:
        """In ascending order."""
        return [
            CensusRow(vertices, graphs, _added([counts]), at)
            for vertices, graphs, counts, at in self._fields["rows"]
        ]

    @cached_property
    def counts(self) -> dict[Any, int]:
        """All rows together."""
        return _added(counts for _, _, counts, _ in self._fields["rows"])


def _added(tallies: Iterable[dict[str, int]]) -> dict[Any, int]:
    """With numbers as numbers, which come first and in ascending order."""
    total: dict[Any, int] = {}
    for tally in tallies:
        for spelling, count in tally.items():
            value = _value(spelling)
            total[value] = total.get(value, 0) + count
    numbers = sorted(value for value in total if value is not None and not isinstance(value, str))
    others = sorted(total.keys() - numbers, key=str)
    return {value: total[value] for value in numbers + others}


def census(
    value: Question,
    *,
    exhaustive: int | None = None,
    random: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
    **cases: Any,
) -> Census:
    """Tallies an expression or a function of a graph. It takes the keywords of `verify`.

    Numbers come back exactly, and a Decimal stands for one with more digits than a float keeps.
    An undefined value or NaN comes back as None, and any other value as the text that it prints as.
    """
    cases.update(exhaustive=exhaustive, random=random)
    return Census(_run("census", value, cases, Limits(time_limit, memory_limit, progress)))


def variables() -> dict[str, str]:
    """The variables of expressions, each with its meaning."""
    return _core.variables()
