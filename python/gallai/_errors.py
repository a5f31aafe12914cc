"""The exceptions and the warning, which the extension raises too, and checks of arguments."""

import operator
import os
import sys
import warnings
from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias

AnyPath: TypeAlias = str | os.PathLike[str]


class Error(Exception):
    """A failure that the caller can mend. The message names the place and the cause."""


class InputError(Error, ValueError):
    """A graph, file, name or option that cannot be used as given."""


class OutputError(Error, OSError):
    """A result that could not be written."""


class LimitError(Error):
    """A part of a result was asked for that the time or memory limit left unknown."""


class Note(UserWarning):
    """Something that a reader or a writer had to leave out."""


def note(remark: str) -> None:
    """Warns in the name of the first caller outside the package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(remark, Note, stacklevel=level)


def whole(name: str, value: SupportsIndex, bits: int = 64) -> int:
    """The value of an argument that must fit an unsigned integer of so many bits."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"`{name}` needs a whole number, not {value!r}") from None
    if not 0 <= number < 1 << bits:
        raise InputError(f"`{name}` needs a number from 0 to {(1 << bits) - 1}, not {number}")
    return number


def choice(name: str, value: str, choices: Sequence[str]) -> int:
    """The place of an argument's value among those that it may have."""
    if value not in choices:
        raise InputError(f"`{name}` takes {', '.join(map(repr, choices))}, not {value!r}")
    return choices.index(value)


def path_bytes(path: AnyPath) -> bytes:
    """The path as the system takes it."""
    encoded = os.fsencode(path)
    if not encoded or b"\0" in encoded:
        raise InputError(f"{path!r} is not the name of a file")
    return encoded


def existing(path: AnyPath) -> bytes:
    """The same for a file to read. Raises FileNotFoundError if it is not there."""
    if path != "-":
        os.stat(path)
    return path_bytes(path)


for _public in (Error, InputError, OutputError, LimitError, Note):
    _public.__module__ = "gallai"  # As tracebacks should name them.
