"""`FILE TRACER` prints a solution that traces itself, with the text of the tracer inside.

Calls are inserted because sys.settrace sees no access to a cell, and would crawl through a loop
that clears millions of them.
"""
from __future__ import annotations

import ast
import sys
from typing import Any

import harness

UNSEEN = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.AsyncFunctionDef)


def hook(name: str, *arguments: Any) -> ast.expr:
    values = [one if isinstance(one, ast.expr) else ast.Constant(one) for one in arguments]
    return ast.Call(ast.Attribute(ast.Name("__trace__", ast.Load()), name, ast.Load()), values, [])


def name_of(node: ast.expr) -> str:
    """Of a variable or a field of `self`, as a state lists it. Otherwise nothing."""
    if isinstance(node, ast.Attribute) and name_of(node.value) == "self":
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


class Accesses(ast.NodeTransformer):
    """Puts a stand-in that tells of each access in place of the `a` of a[i] and a[i][j]."""

    hidden: frozenset[str] = frozenset()

    def visit(self, node: Any) -> Any:
        """A lambda's or a comprehension's own `a` is not the `a` that a step shows."""
        outer = self.hidden
        if isinstance(node, ast.Lambda):
            self.hidden |= {one.arg for one in node.args.args}
        for loop in getattr(node, "generators", []):
            self.hidden |= {one.id for one in ast.walk(loop.target) if isinstance(one, ast.Name)}
        visited = super().visit(node)
        self.hidden = outer
        return visited

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        chain = [node]
        while isinstance(chain[-1].value, ast.Subscript):
            chain.append(chain[-1].value)
        for link in chain:
            link.slice = self.visit(link.slice)
        base = chain[-1].value
        if name_of(base) and name_of(base) not in self.hidden:
            chain[-1].value = hook("Watched", name_of(base), base, min(len(chain), 2))
        else:
            chain[-1].value = self.visit(base)
        return node


class Steps:
    def __init__(self, tree: ast.Module) -> None:
        self.functions = {one.name for one in ast.walk(tree) if isinstance(one, ast.FunctionDef)}

    def is_blind(self, node: ast.AST) -> bool:
        """It looks into no collection, and calls nothing of the user's."""
        return not any(isinstance(one, (ast.Subscript, ast.In, ast.NotIn))
                       or isinstance(one, ast.expr) and name_of(one) in self.functions
                       for one in ast.walk(node))

    def is_cell(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Subscript) and self.is_blind(node.slice) and (
            bool(name_of(node.value)) or self.is_cell(node.value))

    def only_fills(self, node: ast.stmt) -> bool:
        if isinstance(node, ast.For):
            return (isinstance(node.iter, ast.Call) and name_of(node.iter.func) == "range"
                    and all(map(self.only_fills, node.body + node.orelse)))
        if isinstance(node, ast.If):
            return self.is_blind(node.test) and all(map(self.only_fills, node.body + node.orelse))
        if isinstance(node, ast.Assign):
            # A new row may get a name of its own before it is added.
            is_row = isinstance(node.value, ast.List) and not node.value.elts
            return (is_row or all(map(self.is_cell, node.targets))) and self.is_blind(node.value)
        call = node.value if isinstance(node, ast.Expr) else None
        return (isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "append"
                and all(map(self.is_blind, call.args)))

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [traced for one in statements for traced in self.statement(one)]

    def define(self, node: ast.stmt) -> None:
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                self.define(member)
        # A generator's frame comes and goes out of turn.
        elif isinstance(node, ast.FunctionDef) and not any(
                isinstance(one, (ast.Yield, ast.YieldFrom)) for one in ast.walk(node)):
            call = ast.withitem(hook("Call", node.name, node.lineno), None)
            node.body = [ast.With([call], self.block(node.body))]

    def statement(self, node: Any) -> list[ast.stmt]:
        is_remark = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_remark or isinstance(node, (*UNSEEN, ast.FunctionDef, ast.ClassDef)):
            self.define(node)
            return [node]
        step = hook("step", node.lineno)
        if isinstance(node, ast.For) and self.only_fills(node):
            return [ast.Expr(step), node]
        for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for field, value in ast.iter_fields(part):
                if field in ("body", "orelse", "finalbody"):
                    setattr(part, field, self.block(value))
                elif field == "targets":
                    part.targets = list(map(Accesses().visit, value))
                elif isinstance(value, ast.expr) and field != "annotation":
                    setattr(part, field, Accesses().visit(value))
        if isinstance(node, ast.While):
            node.test = ast.BoolOp(ast.Or(), [step, node.test])
            return [node]
        if isinstance(node, ast.For):  # the head's step shows the loop's new value
            node.body = [ast.Expr(hook("line", node.lineno)), *node.body, ast.Expr(hook("state"))]
        if isinstance(node, ast.Return) and node.value:
            node.value = hook("result", node.value)
        return [ast.Expr(step), node]


def main(path: str, tracer: str) -> None:
    tree = harness.parse(path)
    futures = [one for one in tree.body if getattr(one, "module", "") == "__future__"]
    rest = Steps(tree).block([one for one in tree.body if one not in futures])
    with open(tracer, encoding="utf-8") as file:
        start = ast.parse(f"exec({file.read()!r}, {{}})").body
    tree.body = [*futures, *start, *rest, ast.Expr(hook("state"))]
    sys.stdout.buffer.write(ast.unparse(ast.fix_missing_locations(tree)).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
