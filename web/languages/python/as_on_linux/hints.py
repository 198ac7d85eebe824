"""Python before 3.14 evaluates a type annotation where it stands, and so can crash on it."""
from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from typing import Any

import harness

TRIAL = """try: ...
except Exception: __import__("as_on_linux.host").host.stop("unjudged.annotation", "{}")"""
plain_parse = harness.parse


def annotations_of(statement: ast.AST, is_local: bool) -> Iterator[ast.expr | None]:
    if isinstance(statement, ast.AnnAssign) and not is_local:
        yield statement.annotation
    elif isinstance(statement, ast.FunctionDef) and not getattr(statement, "type_params", ()):
        yield from (one.annotation for one in ast.iter_child_nodes(statement.args)
                    if isinstance(one, ast.arg))
        yield statement.returns


def trial_of(annotation: ast.expr) -> ast.stmt:
    trial = ast.parse(TRIAL.format(annotation.lineno)).body[0]
    for node in ast.walk(trial):
        ast.copy_location(node, annotation)
    vars(trial)["body"][0].value = annotation
    return trial


def add_trials(node: ast.AST, is_local: bool) -> None:
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        is_local = not isinstance(node, ast.ClassDef)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            add_trials(child, is_local)
    for block in "body", "orelse", "finalbody":
        statements: list[ast.stmt] = []
        for statement in getattr(node, block, ()):
            statements += [trial_of(one) for one in annotations_of(statement, is_local)
                           if one and not isinstance(one, (ast.Constant, ast.Starred))]
            statements.append(statement)
        if statements:
            setattr(node, block, statements)


def parse(path: str) -> Any:
    tree = plain_parse(path)
    is_lazy = any(isinstance(one, ast.ImportFrom) and one.module == "__future__"
                  and "annotations" in [alias.name for alias in one.names] for one in tree.body)
    # The steps are to show the solution's own statements alone.
    if not is_lazy and not sys.argv[0].endswith("/instrument.py"):
        add_trials(tree, False)
    return tree


def install() -> None:
    harness.parse = parse
