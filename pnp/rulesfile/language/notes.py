"""Picks the method of `Flow` that is to follow each expression, and notes it on the compiled node.

An expression with no note counts as a copy of its parts, as `card.value % 10` does.
"""

import ast
from typing import Any, NamedTuple, TypeVar

from pnp.rulesfile.language.branches import Branches
from pnp.rulesfile.language.nodes import helper_of
from pnp.rulesfile.language.taints import MATCH, SEARCH, TALLY

N = TypeVar("N", bound=ast.AST)

_TALLIES = "len", "sum", "any", "all", "count"
_TESTS = "bool", "startswith", "endswith", "isdigit", "issubset", "issuperset", "isdisjoint"


class Note(NamedTuple):
    helper: str  # the name of the method
    given: tuple[Any, ...] = ()  # its arguments after the value
    covers_parts: bool = False  # the notes on the expression's parts may be skipped


TRUTH = Note("tested", (True, MATCH))
LAMBDA_KEY = Note("fact", covers_parts=True)
FUNCTION_KEY = Note("keyed")
_TALLY = Note("fact", (TALLY,), covers_parts=True)


def noted(node: N, note: Note | None) -> N:
    """Attach a note, unless there is one."""
    if note:
        vars(node).setdefault("note", note)
    return node


def note_on(node: ast.AST) -> Note | None:
    return getattr(node, "note", None)


def note_for(node: ast.AST, branches: Branches) -> Note | None:
    match node:
        case ast.Compare() if node in branches.switches:
            return None
        case ast.Compare(_, [ast.Is() | ast.Eq()], [ast.Constant(None)]) | ast.UnaryOp(ast.Not()):
            return Note("negated")
        case ast.Compare(left, [ast.In() | ast.NotIn()]) if branches.is_fixed(left):
            return _TALLY
        case ast.Compare(left, [test, *_], [right, *_]):
            fixed = branches.is_fixed(left) or branches.is_fixed(right)
            if isinstance(test, ast.Lt | ast.LtE | ast.Gt | ast.GtE):
                return TRUTH if fixed else Note("fact")
            matching = not isinstance(test, ast.NotEq | ast.NotIn | ast.IsNot)
            given = matching, MATCH if fixed else SEARCH
            if isinstance(test, ast.Eq | ast.NotEq) and isinstance(right, ast.Constant):
                return Note("tested", (*given, right.value))
            fields = branches.is_field(left) or branches.is_field(right)
            return Note("tested" if fields else "compared", given)
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            scaled = any(isinstance(getattr(each, "op", 0), ast.Mult) for each in (left, right))
            return None if scaled else Note("combined", (is_plain(node),))
        case ast.BinOp(_, ast.Mult()) if is_plain(node):
            return Note("combined", (True,))
        case ast.ListComp(ast.Name(name), [ast.comprehension(ast.Name(each), _, [test, *_])]):
            owners = (part.value for part in ast.walk(test) if isinstance(part, ast.Attribute))
            filters = name == each and any(getattr(owner, "id", "") == name for owner in owners)
            return Note("filtered", covers_parts=True) if filters else None
        case ast.Subscript(owner, key) | ast.Call(ast.Attribute(owner, "get"), [key, *_]):
            return (
                Note("looked_up")
                if branches.is_fixed(owner) and not branches.is_fixed(key)
                else None
            )
        case ast.Call(ast.Name("sum" | "len"), [ast.ListComp() | ast.GeneratorExp() as each]) if (
            _goes_one_by_one(each)
        ):
            adding = isinstance(each.elt, ast.Attribute) and not each.generators[0].ifs
            return Note("tallied", (adding and helper_of(node) == "sum",), covers_parts=True)
        case ast.Call(ast.Name("abs"), [ast.BinOp(_, ast.Sub())]):  # a distance
            return Note("fact")
        case ast.Call(ast.Name(name) | ast.Attribute(_, name), given):
            if name in _TALLIES or name in _TESTS:
                return _TALLY if name in _TALLIES else TRUTH
            if name in ("max", "min"):
                return Note("fact") if len(given) == 1 else Note("combined", (False,))
    return None


def running_note(node: ast.Assign, branches: Branches) -> Note | None:
    """For `total = total + …` and `best = max(best, …)`, which gather as `+=` does."""
    match node.targets, node.value:
        case [ast.Name(name)], (
            ast.BinOp(ast.Name(same), ast.Add() | ast.Sub(), more)
            | ast.Call(ast.Name("max" | "min"), [ast.Name(same), more])
        ) if name == same and not branches.is_fixed(more):
            return Note("combined", (is_plain(node.value), True))
    return None


def _goes_one_by_one(node: ast.ListComp | ast.GeneratorExp) -> bool:
    """Whether it reads nothing but each thing in turn, so that their order cannot matter."""
    first, *more = node.generators
    parts = [part for each in (node.elt, *first.ifs) for part in ast.walk(each)]
    name = getattr(first.target, "id", None)
    owners = {
        getattr(e.value, "id", "") for e in parts if isinstance(e, ast.Attribute | ast.Subscript)
    }
    placing = any(isinstance(each, ast.In | ast.NotIn | ast.Call) for each in parts)
    return not (more or placing) and owners == {name}


def is_plain(node: ast.expr) -> bool:
    """Whether it only adds, subtracts, joins or scales values, and so can be worked backwards."""
    if isinstance(node, ast.BinOp):
        sides = node.left, node.right
        scaling = isinstance(node.op, ast.Mult) and any(map(_is_factor, sides))
        return (scaling or isinstance(node.op, ast.Add | ast.Sub)) and all(map(is_plain, sides))
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Constant | ast.JoinedStr)


def _is_factor(node: ast.expr) -> bool:
    match node:
        case ast.Constant(value):
            return bool(value)
        case ast.Attribute(ast.Name("rules")):
            return True
    return False
