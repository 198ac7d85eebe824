"""Prints an uncaught exception as CPython would, unless the browser is to blame for it."""
from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from types import TracebackType

from . import gaps, host

MOST_FRAMES = 1000  # CPython prints no more
OUR_FOLDER = os.path.dirname(os.path.dirname(__file__)) + "/"
print_exception = sys.__excepthook__
kept_links: list[TracebackType] = []  # or the innermost frame would free all its callers


def causes_of(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def take_apart(link: TracebackType | None) -> list[TracebackType]:
    """Freeing a long traceback at once would recurse, in the browser's stack, as deep as it is."""
    links = []
    while link:
        links.append(link)
        link = link.tb_next
    for link in links:
        link.tb_next = None
    return links  # a list frees its last item first, and so the innermost frame


def drop_traceback(error: BaseException) -> None:
    take_apart(error.__traceback__)


def trim_traceback(error: BaseException) -> None:
    links = take_apart(error.__traceback__)
    kept_links.extend(links)
    theirs = [one for one in links if not one.tb_frame.f_code.co_filename.startswith(OUR_FOLDER)]
    error.__traceback__ = None
    for link in reversed(theirs[-MOST_FRAMES:]):
        error.__traceback__ = TracebackType(error.__traceback__, link.tb_frame, link.tb_lasti,
                                            link.tb_lineno)


def examine(error: BaseException) -> None:
    host.lift_memory_limit()
    for cause in causes_of(error):
        gaps.stop_if_to_blame(cause)
        trim_traceback(cause)


def report(kind: type[BaseException], error: BaseException, _: object) -> None:
    examine(error)
    print_exception(kind, error, error.__traceback__)


def report_uncaught(error: BaseException) -> None:
    examine(error)
    try:
        sys.excepthook(type(error), error, error.__traceback__)
    except Exception as second_error:
        report(type(second_error), second_error, None)
