"""Making records again."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

from . import _core
from ._limits import Limits, Listener, threads
from ._results import RecordLike, Result, record_text


@dataclass(frozen=True)
class Rerun:
    """What came of making a record again. It is true only if the result is the same."""

    status: str
    """One of "same", "differs", and "unknown" if it was not made again."""

    reason: str
    """The first field that differs, or why the record was not made again."""

    def __bool__(self) -> bool:
        return self.status == "same"


def rerun(
    record: RecordLike,
    *,
    jobs: int | None = None,
    run_programs: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    progress: Listener = None,
) -> Rerun:
    """Makes a result, a record or a file of records again, as `gallai rerun` does.

    Of several records, it tells of the first that differs, or else the first that is unknown. The
    program of a stress test is run only with `run_programs`.
    """
    folder = b"" if isinstance(record, (Result, Mapping)) else os.path.dirname(os.fsencode(record))
    with Limits(time_limit, memory_limit, progress) as limits:
        count = None if jobs is None else threads(jobs)
        outcomes = _core.rerun(record_text(record), folder, count, run_programs, limits)
    found = [Rerun(("same", "differs", "unknown")[status], reason) for status, reason in outcomes]
    return min(found, key=lambda each: ("differs", "unknown", "same").index(each.status))
