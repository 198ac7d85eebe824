"""What an instrumented solution calls, as `__trace__`. docs/trace.md has the format."""
from __future__ import annotations

import builtins
import os
import sys
from _json import encode_basestring_ascii as quoted
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

SIDE = int(os.environ["CARDGAME_SIDE"])
WHOLE_ARRAY = 64
MOST_MEMBERS = 200
MOST_ACCESSES = 400  # of one line: a comprehension may make millions
DEEPEST = 4
ARRAYS = ("deque", "array", "bytearray", "ndarray")
steps_left = int(os.environ["CARDGAME_STEPS"])
accesses = 0
returned = ""
running: FrameType | None = None
collections: dict[int, Any] = {}  # kept, so that no other gets the same id


def listed(texts: list[str], is_cut: bool) -> str:
    return "[" + ",".join(texts + ['"\\u2026"'] * is_cut) + "]"


def value_of(thing: Any, depth: int = 0) -> str:
    """As JSON. Nothing for what is no data, such as a function or a file."""
    kind = type(thing)
    if kind is int:
        return str(thing) if thing.bit_length() < 200 else '"?"'
    if thing is None or isinstance(thing, (int, float, str, bytes, range)):
        return quoted(repr(thing)[:60])
    if depth == DEEPEST:
        return '"?"'

    def inner(one: Any) -> str:
        return value_of(one, depth + 1) or '"?"'

    if isinstance(thing, (list, tuple)) or kind.__name__ in ARRAYS:
        count = SIDE if len(thing) > WHOLE_ARRAY else len(thing)
        return listed(list(map(inner, islice(thing, count))), count < len(thing))
    if isinstance(thing, (set, frozenset)):
        members = list(map(inner, islice(thing, MOST_MEMBERS)))
        return '{"set":' + listed(members, len(thing) > MOST_MEMBERS) + "}"
    if isinstance(thing, dict):
        pairs = list(map(inner, islice(thing.items(), MOST_MEMBERS)))
        return '{"map":' + listed(pairs, len(thing) > MOST_MEMBERS) + "}"
    if kind.__module__ == "numpy" and kind.__name__.startswith(("int", "float", "bool")):
        return value_of(thing.item())
    if kind.__module__ in ("__main__", "solution") and hasattr(thing, "__dict__"):
        return '{"fields":' + named(values_of(vars(thing), depth + 1)) + "}"
    return ""


def values_of(names: Any, depth: int = 0) -> dict[str, str]:
    values = [(name, value_of(thing, depth)) for name, thing in list(names.items())
              if name.isidentifier() and not name.startswith("__") and name not in ("self", "_")]
    return {name: value for name, value in values if value}


def named(values: dict[str, Any]) -> str:
    return "{" + ",".join(f"{quoted(name)}:{value}" for name, value in values.items()) + "}"


def record(kind: str, *parts: object) -> None:
    os.write(2, ("\x1e[" + ",".join([f'"{kind}"', *map(str, parts)]) + "]\n").encode())


def users_frame() -> FrameType | None:
    """Nothing while a function's file is only being loaded."""
    frame = sys._getframe(2)
    is_loading = frame.f_code.co_name == "<module>" and frame.f_globals["__name__"] != "__main__"
    return None if is_loading else frame


def write_state(frame: FrameType | None) -> None:
    if not frame:
        return
    own = {} if frame.f_code.co_name == "<module>" else frame.f_locals
    around = {**frame.f_globals, **getattr(own.get("self"), "__dict__", {})}
    shown = values_of(own), values_of(around)
    things = {**around, **own}
    identities = {name: id(things[name]) for values in shown
                  for name, value in values.items() if value[0] in "[{"}
    collections.update({identity: things[name] for name, identity in identities.items()})
    record("state", *map(named, shown), named(identities))


def write_line(frame: FrameType | None, number: int, statement: int) -> None:
    global steps_left, accesses, running
    if not frame:
        return
    if steps_left == 0:
        record("cut")
        os._exit(0)
    steps_left -= 1
    accesses = 0
    running = frame
    os.write(1, b"\x1e")
    record("line", number, statement)


class Watched:
    """Stands in for a collection until `depth` indices have been applied."""

    def __init__(self, name: str, thing: Any, depth: int, path: tuple[Any, ...] = ()) -> None:
        self.name, self.thing, self.depth, self.path = name, thing, depth, path

    def places(self, key: Any) -> list[tuple[Any, ...]]:
        if isinstance(self.thing, list) and type(key) is slice:
            return [(*self.path, index) for index in range(len(self.thing))[key][:WHOLE_ARRAY]]
        if isinstance(self.thing, list) and type(key) is int and key < 0:
            key += len(self.thing)
        return [self.path + (key if type(key) is tuple else (key,))]

    def tell(self, kind: str, key: Any) -> None:
        global accesses
        accesses += 1
        for place in self.places(key) if accesses <= MOST_ACCESSES else []:
            if 0 < len(place) <= 2 and all(type(one) is int and abs(one) < 2**31 for one in place):
                record(kind, quoted(self.name), *place)

    def __getitem__(self, key: Any) -> Any:
        if self.depth == 1:
            self.tell("read", key)
            return self.thing[key]
        path = (None,) if type(key) is slice else self.places(key)[0]
        return Watched(self.name, self.thing[key], 1, path)

    def __setitem__(self, key: Any, value: Any) -> None:
        self.tell("write", key)
        self.thing[key] = value

    def __delitem__(self, key: Any) -> None:
        del self.thing[key]


class Call:
    def __init__(self, name: str, line: int) -> None:
        self.name, self.line = name, line

    def __enter__(self) -> None:
        self.caller = running
        write_state(self.caller)  # its line may have changed much by now
        frame = sys._getframe(1)
        code, own = frame.f_code, frame.f_locals
        arguments = {name: own[name] for name in code.co_varnames[:code.co_argcount]}
        record("call", quoted(self.name), self.line, named(values_of(arguments)))

    def __exit__(self, *_: object) -> None:
        global returned, running
        running = self.caller
        write_state(users_frame())
        record("return", *[returned] * bool(returned))
        returned = ""


class Hooks:
    Call, Watched = Call, Watched

    def state(self) -> None:
        write_state(users_frame())

    def line(self, number: int, statement: int) -> None:
        write_line(users_frame(), number, statement)

    def step(self, number: int, statement: int) -> None:
        write_state(users_frame())
        write_line(users_frame(), number, statement)

    def operand(self, number: int) -> bool:
        if users_frame():
            record("operand", number)
        return True

    def test(self, statement: int, truth: bool) -> None:
        if users_frame():
            record("test", statement, "true" if truth else "false")

    def result(self, thing: Any) -> Any:
        global returned
        returned = value_of(thing)
        return thing


vars(builtins)["__trace__"] = Hooks()
