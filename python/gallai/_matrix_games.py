"""Two-player zero-sum games, in exact arithmetic."""

import os
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np

from . import _core, _sources
from ._errors import AnyPath, InputError, choice, existing, path_bytes
from ._results import Result


class MatrixGame:
    """What the column player pays the row player, with a name for each strategy if you like.

    `payoffs` is a list of rows or an array. An entry is an integer, a Fraction, a Decimal, a text
    such as "1/3", or a float, which counts as the decimal that it prints as: 0.1 is one tenth.
    """

    def __init__(
        self, payoffs: Any, row_labels: Iterable[str] = (), column_labels: Iterable[str] = ()
    ) -> None:
        if _sources.is_sparse(payoffs):
            _require_shape(payoffs.shape)
            payoffs = payoffs.toarray()
        # Of a list, each entry keeps its own type: a common one could round large integers.
        table = np.asarray(payoffs, None if isinstance(payoffs, np.ndarray) else object)
        _require_shape(table.shape)
        labels = list(map(str, row_labels)), list(map(str, column_labels))
        for side, names, count in zip(("row", "column"), labels, table.shape):
            if names and len(names) != count:
                raise InputError(f"`{side}_labels` has {len(names)} names, and needs {count}")
        entries = table.ravel()
        texts = map(str, entries.astype(int) if table.dtype == bool else entries)
        self._game = _core.MatrixGame(table.shape[1], list(texts), *labels)

    @classmethod
    def _of(cls, game: _core.MatrixGame) -> Self:
        made = cls.__new__(cls)
        made._game = game
        return made

    @cached_property
    def payoffs(self) -> list[list[Fraction]]:
        """Row by row."""
        return self._game.payoffs()

    @property
    def row_labels(self) -> list[str]:
        """One for each row, or none."""
        return self._game.labels()[0]

    @property
    def column_labels(self) -> list[str]:
        """One for each column, or none."""
        return self._game.labels()[1]

    def write(self, path: AnyPath, format: Literal["csv", "tsv", "nfg"] | None = None) -> None:
        """Writes a file, whole or not at all. By default its name chooses the format, or "csv"."""
        suffix = Path(path).suffix[1:].lower()
        name = format or (suffix if suffix in _core.matrix_formats else "csv")
        text = self._game.text(choice("format", name, _core.matrix_formats))
        _core.write_file(path_bytes(path), text)

    def __reduce__(self) -> tuple[Any, ...]:
        return MatrixGame, (self.payoffs, self.row_labels, self.column_labels)


def _require_shape(shape: tuple[int, ...]) -> None:
    if len(shape) != 2 or 0 in shape:
        raise InputError("the payoffs must be rows of one length, with at least one entry")
    if shape[0] * shape[1] > _core.max_payoffs:
        raise InputError(f"a game may have at most {_core.max_payoffs:,} payoffs")


def read_matrix_game(path: AnyPath, **reading: str | bool | None) -> MatrixGame:
    """The game in a table or a Gambit file.

    The keywords are the flags with which `gallai solve matrix` reads, such as `labels="both"`.
    """
    return MatrixGame._of(_core.read_matrix_game(existing(path), reading))


def as_game(source: Any, **reading: str | bool | None) -> MatrixGame:
    if isinstance(source, (str, os.PathLike)):
        return read_matrix_game(source, **reading)
    if reading:
        raise TypeError(f"unexpected keyword `{min(reading)}`: only a file has options for reading")
    return source if isinstance(source, MatrixGame) else MatrixGame(source)


class Equilibrium(Result):
    """The solution of a zero-sum game. What a limit left open raises LimitError."""

    _shown = ("value",)

    @property
    def value(self) -> Fraction:
        """What the row player wins on average when both play well."""
        return Fraction(self._known("value"))

    @property
    def row_strategy(self) -> list[Fraction]:
        """A probability for each row, which wins at least the value against every column."""
        return list(self._known("row_strategy"))

    @property
    def column_strategy(self) -> list[Fraction]:
        """A probability for each column, which loses at most the value against every row."""
        return list(self._known("column_strategy"))

    @property
    def maximin(self) -> Fraction:
        """What the row player can secure without mixing."""
        return Fraction(self._fields["maximin"])

    @property
    def minimax(self) -> Fraction:
        """What the column player can hold the payoff to without mixing."""
        return Fraction(self._fields["minimax"])

    @property
    def extreme_row_strategies(self) -> list[list[Fraction]] | None:
        """With `all`, the strategies whose mixtures are the row player's optimal ones."""
        return self._fields.get("extreme_row_strategies")

    @property
    def extreme_column_strategies(self) -> list[list[Fraction]] | None:
        """The same for the column player."""
        return self._fields.get("extreme_column_strategies")
