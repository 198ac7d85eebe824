"""`check FILE` compiles a Python solution; `call FILE` runs it as a function.

It imports only built-in modules up front, since any other would slow every run.
"""
from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class LeftoverCall(BaseException):
    """Ends a top-level statement that calls the solution with an example."""


class Guard:
    """Stands in for the solution while its file loads, so that its globals stay fresh."""

    loading = True

    def __init__(self, solution: Callable[..., Any]) -> None:
        self.solution = solution

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        if Guard.loading:
            raise LeftoverCall
        return self.solution(*arguments, **named)


def parse(path: str) -> Any:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def check(path: str) -> None:
    """Prints `site` if the file needs exit(), quit() or a package."""
    import ast

    tree = parse(path)
    compile(tree, path, "exec", dont_inherit=True)
    standard = getattr(sys, "stdlib_module_names", ())
    for node in ast.walk(tree):
        modules = []
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules = [node.module or ""]
        exits = isinstance(node, ast.Name) and node.id in ("exit", "quit")
        if exits or any(module.split(".")[0] not in standard for module in modules):
            print("site")
            return


def load(path: str) -> Any:
    module = sys.modules["solution"] = type(sys)("solution")
    names = vars(module)
    names["__file__"] = path
    names["print"] = lambda *values, **options: None  # thrown away, so it should cost no time
    tree = parse(path)
    statements = tree.body
    futures = [one for one in statements if getattr(one, "module", "") == "__future__"]
    skipped = False
    for statement in statements:
        tree.body = futures + [statement]
        try:
            exec(compile(tree, path, "exec", dont_inherit=True), names)
        except LeftoverCall:
            skipped = True
        except (Exception, SystemExit):
            if not skipped:  # after a skipped call, what uses its result is bound to fail
                raise
        if "solution" in names and not isinstance(names["solution"], Guard):
            names["solution"] = Guard(names["solution"])
    Guard.loading = False
    if "solution" in names:
        names["solution"] = names["solution"].solution
    return module.solution


def call(path: str) -> None:
    arguments: list[Any] = []
    with open("arguments.txt") as file:
        for line in file:
            kind, *words = line.split()
            values = [int(word) for word in words]
            arguments.append(values if kind == "list" else values[0])
    answer = load(path)(*arguments)
    is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
    with open("answer.txt", "w") as file:
        file.write(str(int(answer)) if is_integer else repr(answer))


def main() -> None:
    mode, path = sys.argv[1:]
    try:
        (check if mode == "check" else call)(path)
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != path:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


main()
