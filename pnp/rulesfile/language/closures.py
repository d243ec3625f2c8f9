"""Lets a generator or a lambda share its function's locals, in a way that a paused game can copy.

Python keeps such a local in a cell. Here it is in a box, a list of one, which is handed to the
generator or lambda as an argument.
"""

import ast
from collections.abc import Iterable

from pnp.rulesfile.language.nodes import assign, call, load
from pnp.rulesfile.language.syntax import Comprehension, bound_in, free_names, locals_of

BOXED = "$box"  # the end of such a local's name


def box_shared(function: ast.FunctionDef, escaping: Iterable[ast.AST]) -> set[str]:
    """Rename the locals that the function assigns and one of `escaping` reads, and give them."""
    shared = bound_in(function.body) & set().union(*map(free_names, escaping))
    for statement in function.body:
        _rename(statement, shared)
    return shared


def _rename(node: ast.AST, names: set[str]) -> None:
    if isinstance(node, ast.Name) and node.id in names:
        node.id += BOXED
    elif isinstance(node, Comprehension):
        _rename(node.generators[0].iter, names)
    if isinstance(node, Comprehension | ast.Lambda):
        names = names - locals_of(node)
    for child in ast.iter_child_nodes(node):
        _rename(child, names)


def with_boxes(function: ast.FunctionDef, shared: set[str]) -> list[ast.stmt]:
    """The function's body, which now makes its boxes first and then uses what is in them."""
    given = {each.arg for each in function.args.args}
    starts = {name: load(name if name in given else "$unset") for name in sorted(shared)}
    boxes = [assign(box(name + BOXED), ast.List([starts[name]], ast.Load())) for name in starts]
    return [*boxes, *map(_Unboxing().visit, function.body)]


def box(name: str) -> str:
    """What to hand over so that `name` can be read: its box if it has one, or else itself."""
    return f"{name}$" if name.endswith(BOXED) else name


class _Unboxing(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        if not node.id.endswith(BOXED):
            return node
        held = ast.Subscript(load(box(node.id)), ast.Constant(0), node.ctx)
        return call("bound", held, node.id) if isinstance(node.ctx, ast.Load) else held
