"""Graphs from files and texts, in the formats of docs/reference/formats.md."""

from collections.abc import Iterator
from typing import Any

from . import _core
from ._costs import take_costs
from ._errors import AnyPath, existing
from ._graph import Graph


def read(path: AnyPath, **reading: Any) -> Graph:
    """The one graph of a file, which may be compressed with gzip.

    Vertices are integers where the format numbers them, and otherwise strings. A file that no rule
    reads is refused, with the keywords for each likely reading:
    """
    costs = take_costs(reading, True)
    return Graph._read(*_core.read(existing(path), True, reading))._add_costs(path, costs)


read.__doc__ = (read.__doc__ or "").rstrip() + "\n"
for _option in _core.graph_reading_options():
    _values = f" ({', '.join(_option.choices)})" if _option.choices else ""
    read.__doc__ += f"\n    - `{_option.name}`: {_option.help}{_values}"


def read_all(path: AnyPath, **reading: Any) -> Iterator[Graph]:
    """The graphs of a file, one at a time. It takes the keywords of `read`."""
    costs = take_costs(reading, True)
    file = _core.OpenFile(existing(path), reading)
    return (Graph._read(*it)._add_costs(path, costs) for it in iter(file.next, None) if it)


def parse(text: str | bytes, **reading: Any) -> Graph:
    """The one graph of a text. It takes the keywords of `read`."""
    costs = take_costs(reading, True)
    return Graph._read(*_core.read(text, False, reading))._add_costs(text, costs)
