"""Digests of a caller's function, which checkpoints and shards must not outlive."""

import hashlib
import importlib.util
import inspect
import random
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

# Their state differs from one process to the next, and is no part of the code.
_RANDOM = (random.Random, np.random.Generator, np.random.RandomState)


def own_digest(function: object) -> str:
    """It changes with the function's own instructions."""
    return hashlib.sha256(_instructions(function).encode()).hexdigest()[:16]


def helpers_digest(roots: object, outer: frozenset[int] = frozenset()) -> str:
    """It changes with all that the roots reach: closures, defaults, wrapped functions, globals, and
    the caller's classes and modules. Of an installed library, only names and versions count.
    """
    digest = hashlib.sha256()
    seen: dict[int, object] = {}  # It keeps them alive, so that no id is used again.
    waiting = [roots]
    while waiting:
        thing = waiting.pop()
        if type(thing) is bytes:
            digest.update(b"%d:%b" % (len(thing), thing))
        elif thing is None or type(thing) in (bool, int, float, complex, str):
            digest.update((hex(thing) if type(thing) is int else ascii(thing)).encode() + b",")
        elif id(thing) in seen or id(thing) in outer:
            digest.update(b"again")
        elif isinstance(thing, (set, frozenset)):
            waiting += sorted(helpers_digest(item, outer | {id(thing)}) for item in thing)
        else:
            seen[id(thing)] = thing
            parts = _parts(thing)
            waiting += [*parts, len(parts), type(thing).__name__]
    return digest.hexdigest()[:16]


def _instructions(function: object) -> str:
    if isinstance(function, frozenset):
        return str(sorted(map(repr, function)))
    code = getattr(function, "__code__", function)
    if inspect.iscode(code):
        return str((code.co_code, code.co_names, [*map(_instructions, code.co_consts)]))
    return type(function).__qualname__ if callable(function) else repr(function)


def _parts(thing: Any) -> list[object]:
    if type(thing) in (list, tuple):
        return list(thing)
    if type(thing) is dict:
        return list(thing.items())
    if isinstance(thing, FunctionType):
        return list(_function_parts(thing))
    if isinstance(thing, ModuleType):
        file = getattr(thing, "__file__", None)
        if not _is_callers(file):
            return [thing.__name__, str(vars(thing).get("__version__"))]
        return [_source(file), _members(thing)]
    if isinstance(thing, type):
        module = sys.modules.get(thing.__module__)
        if thing.__module__ == "__main__" or _is_callers(getattr(module, "__file__", None)):
            return [thing.__bases__, _members(thing)]
        return [thing.__module__, thing.__qualname__]
    if isinstance(thing, property):
        return [thing.fget]
    return [] if isinstance(thing, _RANDOM) else [type(thing), *_state(thing)]


def _state(thing: Any) -> list[object]:
    """What a wrapper wraps, or else what pickle would save, or else the attributes."""
    with suppress(Exception):
        return [thing.__wrapped__]
    with suppress(Exception):
        return [list(x) if isinstance(x, Iterator) else x for x in thing.__reduce_ex__(4)]
    return [getattr(thing, "__dict__", None)]


def _function_parts(function: FunctionType) -> Iterator[object]:
    yield getattr(function, "__wrapped__", None)
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # The cell is still empty.
            yield cell.cell_contents
    if not _is_callers(function.__code__.co_filename):
        yield function.__module__, function.__qualname__
        return
    yield _instructions(function), function.__defaults__, function.__kwdefaults__, vars(function)
    for name in _names(function.__code__):
        if name in function.__globals__:
            yield name, function.__globals__[name]
        else:
            yield _importable(name)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _importable(name: str) -> list[bytes]:
    """The files of the caller's module or package, which a function may import only as it runs."""
    with suppress(ImportError, ValueError):
        spec = importlib.util.find_spec(name.partition(".")[0])
        if spec and spec.origin and spec.has_location and _is_callers(spec.origin):
            folders = map(Path, spec.submodule_search_locations or ())
            files = sorted(file for folder in folders for file in folder.rglob("*.py"))
            return [_source(file) for file in files or [Path(spec.origin)]]
    return []


def _members(holder: object) -> dict[str, object]:
    """Without those that Python itself keeps there, such as the path of a module's file."""
    return {
        name: member
        for name, member in vars(holder).items()
        if not name.startswith(("__", "_abc_")) or inspect.isfunction(member)
    }


def _is_callers(file: str | None) -> bool:
    libraries = (sysconfig.get_path("stdlib"), str(Path(__file__).parent), "<frozen")
    return file is not None and not file.startswith(libraries) and "-packages/" not in file


def _source(file: str | Path | None) -> bytes:
    return Path(file).read_bytes() if file and Path(file).is_file() else b""
