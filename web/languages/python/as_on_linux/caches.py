"""The core of `lru_cache`. Each call through the one in C takes some of the browser's own stack,
which a few hundred of them fill. Calls from Python to Python take none.
"""
from __future__ import annotations

from collections import OrderedDict
from typing import Any, Callable

MISSING = object()


def key_of(values: tuple[Any, ...], named: dict[str, Any], typed: bool) -> tuple[Any, ...]:
    types = map(type, (*values, *named.values())) if typed else ()
    return (*values, MISSING, *named.items(), *types)


def cached(function: Callable[..., Any], maxsize: int | None, typed: bool,
           info: Callable[..., Any]) -> Callable[..., Any]:
    known: Any = {} if maxsize is None else OrderedDict()
    look_up = known.get
    hits = misses = 0

    def wrapper(*values: Any, **named: Any) -> Any:
        nonlocal hits, misses
        key = key_of(values, named, typed) if named or typed else values
        result = look_up(key, MISSING)
        if result is not MISSING:
            hits += 1
            if maxsize:
                known.move_to_end(key)
            return result
        misses += 1
        result = known[key] = function(*values, **named) if named else function(*values)
        if maxsize is not None and len(known) > maxsize:
            known.popitem(last=False)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        known.clear()
        hits = misses = 0

    vars(wrapper).update(cache_clear=cache_clear,
                         cache_info=lambda: info(hits, misses, maxsize, len(known)))
    return wrapper
