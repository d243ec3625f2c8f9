"""Works out from the syntax which functions may pause, and which lines may change the game."""

import ast
from collections.abc import Collection

from pnp.rulesfile.language.methods import CHANGING
from pnp.rulesfile.language.syntax import bound_in, locals_of


def callers(module: ast.Module, names: Collection[str]) -> tuple[set[str], bool]:
    """`names`, with every function that may lead to a call of one.

    Also whether any of those is passed around as a value, so that any call might be of it.
    """
    functions = _functions(module)
    nodes = list(ast.walk(module))
    called = {id(each.func) for each in nodes if isinstance(each, ast.Call)}
    passed = {each.id for each in nodes if isinstance(each, ast.Name) and id(each) not in called}
    assigned = bound_in(each for each in module.body if each not in functions)
    bodies = [
        (
            function,
            assigned | locals_of(function),
            [each for each in ast.walk(function) if isinstance(each, ast.Call)],
        )
        for function in functions
    ]
    found = set(names)
    for _ in range(len(functions) + 1):
        loose, before = bool(found & passed), len(found)
        for function, variables, calls in bodies:
            for node in calls:
                match node:
                    case ast.Call(ast.Name(name)) if name not in variables:
                        found |= {function.name} if name in found else set()
                    case ast.Call(callee) if loose and not isinstance(callee, ast.Attribute):
                        found.add(function.name)
        if len(found) == before:
            break
    return found, loose


def acting_lines(module: ast.Module, verbs: Collection[str]) -> dict[int, bool]:
    """For each line of a function that may change the game, whether that line may.

    A line that steers the function counts, and one that only works out a local does not.
    """
    functions = _functions(module)
    changing = {each.name for each in functions if any(map(changes, ast.walk(each)))}
    acting, loose = callers(module, {*verbs, *changing})

    def acts(node: ast.AST) -> bool:
        match node:
            case ast.Call(ast.Name(name)) if name in acting:
                return True
            case ast.Call(callee) if loose and not isinstance(callee, ast.Attribute):
                return True
        return changes(node) or isinstance(node, ast.Return | ast.Break | ast.Continue)

    lines: dict[int, bool] = {}
    for function in (each for each in functions if each.name in acting):
        for node in ast.walk(function):
            if isinstance(node, ast.stmt) and node is not function:
                lines[node.lineno] = lines.get(node.lineno) or any(map(acts, ast.walk(node)))
    return lines


def _functions(module: ast.Module) -> list[ast.FunctionDef]:
    return [each for each in module.body if isinstance(each, ast.FunctionDef)]


def changes(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(ctx=context) | ast.Subscript(ctx=context):
            return not isinstance(context, ast.Load) or getattr(node, "attr", "") in CHANGING
    return False
