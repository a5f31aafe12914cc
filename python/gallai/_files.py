"""Graphs from files and texts, in the formats of docs/reference/formats.md."""

import json
from collections.abc import Iterator
from typing import Any

from . import _core
from ._errors import AnyPath, InputError, existing
from ._graph import Graph


def reading_json(
    *,
    format: str | None = None,
    directed: bool = False,
    multigraph: bool = False,
    adjacency: bool = False,
    bipartite: bool = False,
    index_base: int | None = None,
    header: bool | None = None,
    columns: tuple[str | int, str | int] | None = None,
    encoding: str | None = None,
) -> str:
    """The keywords of `read`, in the form that records keep them in."""
    if index_base not in (None, 0, 1):
        raise InputError(f"`index_base` takes 0 or 1, not {index_base!r}")
    if header not in (None, False, True):
        raise InputError(f"`header` takes True or False, not {header!r}")
    if columns is not None and (isinstance(columns, str) or len(columns) != 2):
        raise InputError(f"`columns` takes two headers, or numbers from 1, not {columns!r}")
    return json.dumps(
        {
            "format": None if format is None else str(format),
            "directed": bool(directed),
            "multigraph": bool(multigraph),
            "adjacency": bool(adjacency),
            "bipartite": bool(bipartite),
            "index_base": None if index_base is None else int(index_base),
            "header": None if header is None else bool(header),
            "columns": columns and list(map(str, columns)),
            "encoding": None if encoding is None else str(encoding),
        }
    )


def read(path: AnyPath, **reading: Any) -> Graph:
    """The one graph of a file, which may be compressed with gzip.

    Vertices are integers where the format numbers them, and otherwise strings. The format is found
    from the content, and a `Note` tells of each guess. These keywords settle it instead:

    - `format`: a name such as "csv", "dimacs" or "graph6";
    - `directed`, `multigraph`: the edges are arcs; repeated edges count;
    - `adjacency`: a square matrix is a graph, and not rows against columns;
    - `index_base`: the number of the first vertex, 0 or 1;
    - `header`: whether a table's first row is no edge;
    - `columns`: the two columns that hold the ends, by header or by number from 1;
    - `bipartite`: the two columns are two sides;
    - `encoding`: by iconv's name.
    """
    return Graph._of(_core.read(existing(path), True, reading_json(**reading)))


def read_all(path: AnyPath, **reading: Any) -> Iterator[Graph]:
    """The graphs of a file, one at a time. It takes the keywords of `read`."""
    file = _core.OpenFile(existing(path), reading_json(**reading))
    return (Graph._of(instance) for instance in iter(file.next, None) if instance)


def parse(text: str | bytes, **reading: Any) -> Graph:
    """The one graph of a text. It takes the keywords of `read`."""
    return Graph._of(_core.read(text, False, reading_json(**reading)))
