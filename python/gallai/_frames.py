"""A DataFrame goes to the reader of tables as text, and its vertices come back as its values."""

import json
import sys
from collections.abc import Hashable
from typing import Any

import numpy as np

from . import _core
from ._errors import InputError


def is_frame(source: object) -> bool:
    """Whether it is pandas' DataFrame, or another library's that can become one."""
    pandas = sys.modules.get("pandas")
    is_other = hasattr(source, "to_pandas") and hasattr(source, "columns")
    return is_other or (pandas is not None and isinstance(source, pandas.DataFrame))


def read_frame(
    frame: Any, reading: dict[str, Any]
) -> tuple[_core.Instance, _core.Provenance, list[Hashable]]:
    frame = frame.to_pandas() if hasattr(frame, "to_pandas") else frame
    if any(frame.index.names) and not any(frame.columns.names):
        frame = (
            frame.reset_index()
        )  # A named index is a column, except in a table that was pivoted.
    headers = _Column(frame.columns.to_flat_index())
    columns = [_Column(frame.iloc[:, j]) for j in range(frame.shape[1])]
    table = [(name, column.texts, column.is_text) for name, column in zip(headers.texts, columns)]
    # Only a matrix has a use for the index.
    if reading.get("columns") is None:
        index = _Column(frame.index.to_flat_index())
        if matrix := _read_matrix([("", index.texts, index.is_text), *table], reading):
            return *matrix, _labels(matrix[0], [headers, index])
    instance, provenance = _core.read_frame(table, reading)
    # Where two values are spelt alike, as 1 and "1" are, the one in a column of ends is the vertex.
    ends = json.loads(provenance.saved()[0]).get("columns", [])
    names = headers.texts if set(ends) <= set(headers.texts) else range(1, len(columns) + 1)
    columns += [column for name, column in zip(names, columns) if str(name) in ends]
    return instance, provenance, _labels(instance, columns)


def _read_matrix(
    table: list[tuple[str, list[str], bool]], reading: dict[str, Any]
) -> tuple[_core.Instance, _core.Provenance] | None:
    """Nothing if the table is one of edges, where the index would shift the columns' numbers."""
    try:
        instance, provenance = _core.read_frame(table, reading)
    except InputError as error:
        if "columns=" in str(error):
            return None
        raise
    is_matrix = json.loads(provenance.saved()[0])["format"] != "csv"
    return (instance, provenance) if is_matrix else None


class _Column:
    def __init__(self, series: Any) -> None:
        kind = getattr(series.dtype, "categories", series).dtype
        self.is_text = kind.kind not in "biuf"
        self.values = series.astype(object).tolist()
        if kind.kind == "f":
            exact = 2 ** (24 if kind.itemsize == 4 else 53)
            self.values = [_whole_if_exact(value, exact) for value in self.values]
        missing = series.isna().tolist()
        shown = self.values
        if kind.kind == "f" and kind.itemsize == 4:  # As a double, 0.1 would gain digits.
            shown = [np.float32(value) if type(value) is float else value for value in shown]
        self.texts = ["" if gone else str(value) for value, gone in zip(shown, missing)]


def _whole_if_exact(value: Any, exact: int) -> Any:
    """A missing entry makes pandas hold a column of integers as floats."""
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < exact
    return int(value) if is_whole else value


def _labels(instance: _core.Instance, columns: list[_Column]) -> list[Hashable]:
    values = {text: value for column in columns for text, value in zip(column.texts, column.values)}
    names = list(map(str, instance.labels()))
    left = instance.shape()[2]
    if left is None or all(name in values for name in names):
        return [_value(name, values) for name in names]
    # The sides share a value, and the reader has marked it as L7 or R:x.
    first, second = instance.side_titles() or ("", "")
    titles = (first, second) if first != second else ("left", "right")
    plain = (name if name in values else name[1:].removeprefix(":") for name in names)
    return [(titles[v >= left], _value(name, values)) for v, name in enumerate(plain)]


def _value(name: str, values: dict[str, Hashable]) -> Hashable:
    value = values.get(name, name)
    if isinstance(value, float) and value.is_integer():
        raise InputError(f"the end {value!r} is a float too large to name one vertex; use integers")
    return value
