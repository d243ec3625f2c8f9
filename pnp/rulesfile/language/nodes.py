"""Shorthand for building Python's syntax trees.

Every name that the compiler makes begins with $, which a rules file cannot write.
"""

import ast
from typing import Any, TypeVar

N = TypeVar("N", bound=ast.AST)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def store(name: str) -> ast.Name:
    return ast.Name(name, ast.Store())


def assign(name: str, value: ast.expr) -> ast.Assign:
    return ast.Assign([store(name)], value)


def call(helper: str, *given: Any) -> ast.Call:
    """A call of `$helper`. An argument that is not a node becomes a constant."""
    return ast.Call(load(f"${helper}"), [_node(each) for each in given], [])


def helper_of(node: ast.AST) -> str:
    """The name that it calls, if it is a call of a name."""
    return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def pack(*parts: Any) -> ast.Tuple:
    return ast.Tuple([_node(each) for each in parts], ast.Load())


def parameters(*names: str) -> ast.arguments:
    return ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])


def placed(node: N, line: int) -> N:
    """Give `line` to each node that has none, so that a fault in play can name its line."""
    if node._attributes:
        line = getattr(node, "lineno", line)
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    for value in vars(node).values():
        for child in value if type(value) is list else (value,):
            if isinstance(child, ast.AST):
                placed(child, line)
    return node


def _node(value: Any) -> ast.expr:
    return value if isinstance(value, ast.expr) else ast.Constant(value)
