"""`FILE` runs a Python solution as a function. The other scripts here share its parts.

It imports only built-in modules up front, since any other would slow every run.
"""
from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, NoReturn

TAKES_ANY_COUNT = 0x04  # inspect.CO_VARARGS
prepared: dict[str, tuple[list[Any], list[Any]]] = {}  # for an interpreter that stays up


class LeftoverCall(BaseException):
    """Ends a top-level statement that calls the solution with an example."""


def silent(*values: Any, **options: Any) -> None:
    """What is thrown away should cost no time."""


def parse(path: str) -> Any:
    """The copy is UTF-8. Given as text, it is so whatever its coding comment says."""
    with open(path, encoding="utf-8") as file:
        return compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def code_of(function: Any) -> Any:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return getattr(function, "__code__", None)


def takes(function: Any, count: int) -> bool:
    code = code_of(function)
    if code is None:
        return callable(function)
    most = code.co_argcount - hasattr(function, "__self__")
    optional = len(getattr(getattr(function, "__wrapped__", function), "__defaults__", ()) or ())
    return bool(most - optional <= count and (count <= most or code.co_flags & TAKES_ANY_COUNT))


def prepare(path: str) -> tuple[list[Any], list[Any]]:
    """The file's top-level functions, and its statements compiled one by one."""
    if path not in prepared:
        tree = parse(path)
        statements = tree.body
        futures = [one for one in statements if getattr(one, "module", "") == "__future__"]
        codes = []
        for statement in statements:
            tree.body = futures + [statement]
            codes.append(compile(tree, path, "exec", dont_inherit=True))
        prepared[path] = [one for one in statements if isinstance(one, _ast.FunctionDef)], codes
    return prepared[path]


def load(path: str, codes: list[Any], count: int, shows: bool) -> Any:
    """Runs the file but for its own calls of the solution, so that its globals stay fresh."""
    module = sys.modules["solution"] = type(sys)("solution")
    names = vars(module)
    names["__file__"] = path
    if not shows:
        names["print"] = silent

    def stop_calls(frame: Any, event: str, _: Any) -> None:
        if event == "call" and frame.f_code is guarded:
            raise LeftoverCall

    skipped = False
    for code in codes:
        guarded = code_of(names.get("solution"))
        sys.setprofile(stop_calls if guarded else None)
        try:
            exec(code, names)
        except (LeftoverCall, SystemExit):
            skipped = True
        except Exception:
            # After a skipped call, what uses its result is bound to fail.
            if not skipped and ("solution" not in names or takes(names["solution"], count)):
                raise
    sys.setprofile(None)
    return names.get("solution")


def lookalikes(functions: list[Any], count: int) -> list[str]:
    """Of two with one name, the later has replaced the earlier."""
    latest = {one.name: (len(one.args.posonlyargs + one.args.args), len(one.args.defaults))
              for one in functions}
    return [name for name, (most, optional) in latest.items() if most - optional <= count <= most]


def result_of(path: str, arguments: list[Any], shows: bool) -> str:
    functions, codes = prepare(path)
    is_named = any("solution" in code.co_names for code in codes)
    solution = load(path, codes, len(arguments), shows) if is_named else None
    if not takes(solution, len(arguments)):
        return " ".join(["no function", *lookalikes(functions, len(arguments))])
    answer = solution(*arguments)
    is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
    return str(int(answer)) if is_integer else written(answer)


def written(answer: Any) -> str:
    """Programmers takes only what JSON can hold, so no set or deque."""
    import json
    from posix import environ

    try:
        is_value = b"CARDGAME_ANY_TYPE" in environ and answer is not None
        return json.dumps(answer, ensure_ascii=False) if is_value else repr(answer)
    except (TypeError, ValueError):
        return repr(answer)


def call(path: str, shows: bool = False) -> None:
    import json

    with open("arguments.txt", encoding="utf-8") as file:
        arguments = json.load(file)
    with open("answer.txt", "w", encoding="utf-8", errors="backslashreplace") as file:
        file.write(result_of(path, arguments, shows))


def bytecode(path: str) -> CodeType:
    import marshal

    with open(path, "rb") as file:
        code: CodeType = marshal.loads(file.read()[16:])
    return code


def new_main(path: str) -> dict[str, Any]:
    """The globals that `python3 PATH` would start with."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=path, __builtins__=sys.modules["builtins"])
    return vars(module)


def run_program(path: str) -> None:
    sys.argv[0] = path + "c"
    exec(bytecode(path + "c"), new_main(path + "c"))


RUNNERS = {"program": run_program, "function": call}


def report_errors(path: str, work: Any) -> None:
    """Ends the process with a traceback that starts in the user's file."""
    try:
        work(path)
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != path:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


def acts_when_freed(thing: Any) -> bool:
    """Of things with a `__del__`, only a reader or a file in memory is known not to."""
    if type(thing).__module__ != "_io":
        return True
    try:
        return type(thing).__name__ not in ("BytesIO", "StringIO") and thing.writable()
    except ValueError:  # it is closed
        return False


def needs_shutdown() -> bool:
    import gc

    things = gc.get_objects()
    kinds = {kind for kind in set(map(type, things)) if hasattr(kind, "__del__")}
    return bool(kinds) and any(acts_when_freed(one) for one in things if type(one) in kinds)


def flushes(*streams: Any) -> bool:
    try:
        for stream in streams:
            stream.flush()
        return True
    except Exception:
        return False


def leave(code: Any) -> NoReturn:
    """As sys.exit, in an interpreter that froze its own objects before the solution ran.

    Freeing every module takes longer than a small deal, so it is skipped if nothing would show it.
    """
    from posix import _exit

    flushes(sys.stdout)
    for module, hooks in ("threading", "_shutdown"), ("atexit", "_run_exitfuncs"):
        if module in sys.modules:
            getattr(sys.modules[module], hooks)()
    if (code is None or type(code) is int and 0 <= code < 256) and not needs_shutdown():
        if flushes(sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            _exit(code or 0)
    raise SystemExit(code)


def main() -> None:
    del sys.argv[0]
    report_errors(sys.argv[0], call)


if __name__ == "__main__":
    main()
