"""The weights of edges and the costs of vertices, on their way to the extension and back."""

import sys
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

#: The caller's numbers, or the bytes in which the extension packs them.
Values: TypeAlias = Sequence[Any] | NDArray[Any] | bytes

#: Says whose the i-th number is, for a message.
Place: TypeAlias = Callable[[int], str]

#: What the extension takes. An array is flat and contiguous, of int64, float32 or float64.
Numbers: TypeAlias = tuple[list[str] | NDArray[Any] | bytes, Place]

_PACKED_BYTES = 16  # Of each numerator, and then of their denominator.


def exact(values: Values, place: Place) -> Numbers:
    if isinstance(values, bytes):
        return values, place
    is_typed = isinstance(values, np.ndarray) and values.dtype != object
    array = np.asarray(values) if is_typed else _as_array(values)
    if array is None or (array := _native(array)) is None:
        return list(map(_text, values)), place
    return array, place


def _as_array(values: Sequence[Any] | NDArray[Any]) -> NDArray[Any] | None:
    """Only if they are all of one type, since a common one could round them."""
    kinds = set(map(type, values))
    if len(kinds) != 1 or not kinds <= {int, float, np.int64, np.float32, np.float64}:
        return None
    try:
        return np.array(values, np.int64 if kinds == {int} else kinds.pop())
    except OverflowError:
        return None


def _native(array: NDArray[Any]) -> NDArray[Any] | None:
    kind, size = array.dtype.kind, array.dtype.itemsize
    if kind in "bi" or (kind == "u" and array.max(initial=0) <= np.iinfo(np.int64).max):
        return np.require(array, np.int64, ["C", "A"])
    if kind != "f" or size not in (4, 8):
        return None
    floats: NDArray[Any] = np.require(array, np.dtype(f"=f{size}"), ["C", "A"])
    # Whole numbers need no digits. The first few mostly show that they are not all whole.
    for part in floats[:16], floats:
        if not (np.rint(part) == part).all():
            return floats
    bound = 2.0 ** np.finfo(floats.dtype).nmant
    is_small = -bound < floats.min(initial=0) and floats.max(initial=0) < bound
    return floats.astype(np.int64) if is_small else floats


def _text(value: Any) -> str:
    try:
        return str(int(value) if isinstance(value, (bool, np.bool_)) else value)
    except ValueError:  # Python prints no integer of thousands of digits, but any Decimal.
        return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}".removesuffix("/1")


def fractions(packed: bytes) -> list[Fraction]:
    *scaled, denominator = (
        int.from_bytes(packed[i : i + _PACKED_BYTES], sys.byteorder, signed=True)
        for i in range(0, len(packed), _PACKED_BYTES)
    )
    return [Fraction(each, denominator) for each in scaled]


def plainest(number: Fraction) -> int | float | Fraction:
    """The first of these types from which the number would be read back exactly."""
    if number.denominator == 1:
        return number.numerator
    return float(number) if Fraction(repr(float(number))) == number else number
