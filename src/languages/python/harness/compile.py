"""`FILE` writes a Python solution's bytecode beside it.

It prints `site` if the file needs exit(), quit() or a package, and then any remarks.
"""
from __future__ import annotations

import ast
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER

import harness


def write_bytecode(tree: ast.Module, path: str) -> None:
    code = compile(tree, path, "exec", dont_inherit=True)
    with open(path + "c", "wb") as file:
        file.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def needs_site(node: ast.AST) -> bool:
    modules = []
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        modules = [node.module or ""]
    packages = [module.split(".")[0] for module in modules]
    standard = getattr(sys, "stdlib_module_names", ())
    return (isinstance(node, ast.Name) and node.id in ("exit", "quit", "__import__")
            or any(name not in standard or name == "importlib" for name in packages))


def returns(scope: ast.AST) -> bool:
    return any(isinstance(node, ast.Return) and node.value is not None
               or not isinstance(node, ast.FunctionDef) and returns(node)
               for node in ast.iter_child_nodes(scope))


def repeated_items(node: ast.AST) -> list[ast.expr]:
    """The a and b of [a, b] * n."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        return node.left.elts if isinstance(node.left, ast.List) else []
    return []


def names_in(scope: ast.AST) -> Iterator[str]:
    """Those that its own code uses, and not that of the functions inside it."""
    for node in ast.iter_child_nodes(scope):
        if not isinstance(node, ast.FunctionDef):
            yield getattr(node, "id", getattr(node, "attr", ""))
            yield from names_in(node)


def recursions(tree: ast.Module) -> list[int]:
    """The lines of the functions that are in use and lead back to themselves."""
    functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}

    def reached(names: Iterable[str]) -> set[str]:
        found: set[str] = set()
        while new := set(names) & functions.keys() - found:
            found |= new
            names = [name for one in new for name in names_in(functions[one])]
        return found

    return sorted(functions[name].lineno for name in reached(["solution", *names_in(tree)])
                  if name in reached(names_in(functions[name])))


def remarks(tree: ast.Module) -> Iterator[tuple[int, str]]:
    # A program's helper may well print its result.
    reads_input = any(getattr(node, "id", getattr(node, "attr", "")) in ("input", "stdin", "open")
                      for node in ast.walk(tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == "solution":
            if not reads_input and not returns(node):
                yield node.lineno, "no-return"
        elif isinstance(node, ast.BinOp) and any(map(repeated_items, repeated_items(node))):
            yield node.lineno, "shared-rows"
    for line in recursions(tree)[:1]:
        yield line, "recursion"


def build(path: str) -> None:
    tree = harness.parse(path)
    write_bytecode(tree, path)
    if any(map(needs_site, ast.walk(tree))):
        print("site")
    for line, kind in remarks(tree):
        print(kind, line)


if __name__ == "__main__":
    harness.report_errors(sys.argv[1], build)
