"""`FILE TRACER` prints a solution that traces itself, with the text of the tracer inside.

Calls are inserted because sys.settrace sees no access to a cell, and would crawl through a loop
that clears millions of them.
"""
from __future__ import annotations

import ast
import json
import sys
from itertools import count
from typing import Any, Iterator

import harness

UNSEEN = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.AsyncFunctionDef)
KINDS = {ast.If: "if", ast.For: "for", ast.While: "while", ast.Break: "break", ast.Return: "return"}
READERS = ("input", "readline", "readlines", "read")
EXITS = ("exit", "quit", "sys.exit", "os._exit")
DEEPEST_TEST = 4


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


def marked(test: ast.expr, numbers: Iterator[int], depth: int = 0) -> ast.expr:
    """Tells of each operand before it is computed. Its truth is still asked only once."""
    if isinstance(test, ast.BoolOp) and depth < DEEPEST_TEST:
        return ast.BoolOp(test.op, [marked(one, numbers, depth + 1) for one in test.values])
    number = next(numbers)
    return ast.BoolOp(ast.And(), [hook("operand", number), test]) if number else test


class Outline:
    """The statements that have steps, and the functions."""

    def __init__(self, tree: ast.Module, source: str) -> None:
        self.lines = source.encode().split(b"\n")
        self.statements: list[dict[str, Any]] = []
        self.functions = {one.name for one in ast.walk(tree) if isinstance(one, ast.FunctionDef)}
        # In a state, a field hides a global of its name.
        self.hidden = {name_of(one) for one in ast.walk(tree) if isinstance(one, ast.Attribute)}
        self.asides = {inner for one in ast.walk(tree)
                       if isinstance(one, (ast.ExceptHandler, ast.Pass, ast.Raise))
                       for inner in ast.walk(one)}

    def text_of(self, node: ast.expr) -> str:
        if node.lineno != node.end_lineno:
            return ast.unparse(node)
        return self.lines[node.lineno - 1][node.col_offset:node.end_col_offset].decode(
            errors="replace")

    def names_in(self, node: ast.AST) -> list[str]:
        """The variables that it uses whole."""
        if isinstance(node, ast.Name):
            return [] if node.id in self.hidden else [node.id]
        if isinstance(node, ast.Lambda) or hasattr(node, "generators"):
            return []
        if isinstance(node, ast.Subscript) and name_of(node.value):
            return self.names_in(node.slice)
        return [name for one in ast.iter_child_nodes(node) for name in self.names_in(one)]

    def condition(self, node: ast.expr, depth: int = 0) -> dict[str, Any]:
        if isinstance(node, ast.BoolOp) and depth < DEEPEST_TEST:
            parts = [self.condition(one, depth + 1) for one in node.values]
            return {"text": self.text_of(node), type(node.op).__name__.lower(): parts}
        return {"text": self.text_of(node), "names": self.names_in(node)}

    def add(self, node: Any, parent: int | None, is_one_step: bool = False) -> int:
        """Call it before the node is changed."""
        is_compound = hasattr(node, "body") or hasattr(node, "cases")
        is_whole = is_one_step or not is_compound
        heads = [one for one in ast.iter_child_nodes(node)
                 if isinstance(one, (ast.expr, ast.withitem))]
        own = [one for head in ([node] if is_whole else heads) for one in ast.walk(head)]
        callees = [one.func for one in own if isinstance(one, ast.Call)]
        words = [getattr(one, "id", "") or getattr(one, "attr", "") for one in callees]
        entry = {"kind": "" if is_one_step else KINDS.get(type(node)),
                 "last": node.end_lineno if is_whole else 0,
                 "calls": sorted(set(map(name_of, callees)) & self.functions),
                 "input": any(word in READERS for word in words)
                 or any(getattr(one, "attr", "") == "stdin" for one in own),
                 "aside": node in self.asides}
        if isinstance(node, ast.Expr) and callees and ast.unparse(callees[0]) in EXITS:
            entry["kind"] = "exit"
        if isinstance(node, ast.FunctionDef):
            entry = {"kind": "function", "name": node.name, "last": node.end_lineno}
        if isinstance(node, (ast.If, ast.While)) and not isinstance(node.test, ast.Constant):
            entry["test"] = self.condition(node.test)
            entry["pure"] = not any(isinstance(one, (ast.Call, ast.NamedExpr)) for one in own)
        self.statements.append({"line": node.lineno, **({} if parent is None else {"in": parent}),
                                **{key: value for key, value in entry.items() if value}})
        return len(self.statements) - 1


class Steps:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.functions = outline.functions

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

    def block(self, statements: list[ast.stmt], parent: int | None) -> list[ast.stmt]:
        return [traced for one in statements for traced in self.statement(one, parent)]

    def define(self, node: ast.stmt, parent: int | None) -> None:
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                self.define(member, parent)
        # A generator's frame comes and goes out of turn.
        elif isinstance(node, ast.FunctionDef) and not any(
                isinstance(one, (ast.Yield, ast.YieldFrom)) for one in ast.walk(node)):
            call = ast.withitem(hook("Call", node.name, node.lineno), None)
            node.body = [ast.With([call], self.block(node.body, self.outline.add(node, parent)))]

    def tell_truth(self, node: ast.If | ast.While | ast.For, number: int) -> None:
        """The branch that is taken tells it. A loop's `else` runs unless the loop is left."""
        entry = self.outline.statements[number]
        may_change = "test" in entry and "pure" not in entry
        for block, truth in (node.body, True), (node.orelse, False):
            block[:0] = map(ast.Expr, [hook("state")] * may_change + [hook("test", number, truth)])
        if not isinstance(node, ast.For):
            node.test = marked(node.test, count())

    def statement(self, node: Any, parent: int | None) -> list[ast.stmt]:
        is_remark = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_remark or isinstance(node, (*UNSEEN, ast.FunctionDef, ast.ClassDef)):
            self.define(node, parent)
            return [node]
        is_one_step = isinstance(node, ast.For) and self.only_fills(node)
        number = self.outline.add(node, parent, is_one_step)
        step = hook("step", node.lineno, number)
        if is_one_step:
            return [ast.Expr(step), node]
        is_loop = isinstance(node, (ast.For, ast.While))
        for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for field, value in ast.iter_fields(part):
                if field in ("body", "orelse", "finalbody"):
                    is_after = is_loop and field == "orelse"
                    setattr(part, field, self.block(value, parent if is_after else number))
                elif field == "targets":
                    part.targets = list(map(Accesses().visit, value))
                elif isinstance(value, ast.expr) and field != "annotation":
                    setattr(part, field, Accesses().visit(value))
        if isinstance(node, (ast.If, ast.While, ast.For)):
            self.tell_truth(node, number)
        if isinstance(node, ast.While):
            node.test = ast.BoolOp(ast.Or(), [step, node.test])
            return [node]
        if isinstance(node, ast.For):  # the head's step shows the loop's new value
            node.body = [ast.Expr(hook("line", node.lineno, number)), *node.body,
                         ast.Expr(hook("state"))]
        if isinstance(node, ast.Return) and node.value:
            node.value = hook("result", node.value)
        return [ast.Expr(step), node]


def main(path: str, tracer: str) -> None:
    tree = harness.parse(path)
    with open(path, encoding="utf-8") as file:
        outline = Outline(tree, file.read())
    futures = [one for one in tree.body if getattr(one, "module", "") == "__future__"]
    rest = Steps(outline).block([one for one in tree.body if one not in futures], None)
    with open(tracer, encoding="utf-8") as file:
        runtime = f"{file.read()}record('outline', {json.dumps(outline.statements)!r})"
    start = ast.parse(f"exec({runtime!r}, {{}})").body
    tree.body = [*futures, *start, *rest, ast.Expr(hook("state"))]
    sys.stdout.buffer.write(ast.unparse(ast.fix_missing_locations(tree)).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
