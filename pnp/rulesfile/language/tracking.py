"""Gives compiled code two forms: a plain one for imagined games, and one that reports to `flow`.

Both come from the same blocks, so a frame that is paused in one can be resumed in the other.
"""

import ast
from collections.abc import Callable, Collection, Iterable
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from pnp.rulesfile.language.methods import CHANGING
from pnp.rulesfile.language.nodes import assign, call, helper_of, load, store
from pnp.rulesfile.language.notes import note_on
from pnp.rulesfile.language.syntax import bound_in, locals_of
from pnp.rulesfile.language.values import SLOT

N = TypeVar("N", bound=ast.AST)
Block = list[ast.stmt]

_CHANGERS = {"$put": 1, "$delete": 0, "$method": 0}  # and which of their arguments they change
_NEEDED = "compared", "accumulated"  # notes that are never skipped
_WORDING = "$text", "$parts", "$fail"
_FIELDS = "$read", "$peek", "$written"
_READING = *_FIELDS, "$get", "$written_entry", "$hurry", *_WORDING


class Forms(NamedTuple):
    tracked: bool  # a file with nothing to hide needs only the plain form
    callees: Collection[str]  # the global names whose calls `flow` must hear of

    def of(
        self,
        blocks: list[Block],
        variables: Collection[str],
        joined: Callable[[list[Block]], Block] = itemgetter(0),
    ) -> Block:
        """The body of a function, from its blocks."""
        body = joined([_plain(ast.Module(block, [])).body for block in blocks])
        if not self.tracked:
            return body
        first, *rest = map(_Tracked(variables, self.callees).block, blocks)
        return [
            ast.If(load("$tracking"), joined([[_when_marked(call("enter")), *first], *rest]), body)
        ]

    def top(self, node: Any) -> Any:
        """A line at the top of the file, of which only the lambdas run in play."""
        if self.tracked and isinstance(node, ast.Lambda):
            return _Tracked((), self.callees).visit(node)
        return _rebuilt(node, self.top) if self.tracked else _plain(node)


def _plain(node: Any) -> Any:
    """The code without what is there only for `flow`, or for the meter's trail."""
    if type(node) is ast.Expr and helper_of(node.value) in ("$reach", "$end_branches"):
        return []
    match helper_of(node):
        case "$branch" | "$looping":
            return _plain(node.args[1])
        case "$read" | "$peek":
            read = ast.Attribute(_plain(node.args[0]), node.args[1].value, ast.Load())
            return ast.copy_location(read, node)
    return _rebuilt(node, _plain)


def _rebuilt(node: N, change: Callable[[Any], Any]) -> N:
    """A copy, with each child changed. A statement may become several, or none."""
    made = type(node).__new__(type(node))
    (fields := vars(made)).update(vars(node))
    for field in node._fields:
        if type(value := fields.get(field)) is list:
            parts: list[Any] = []
            for each in value:
                new = change(each) if isinstance(each, ast.AST) and each._fields else each
                parts += new if type(new) is list else [new]
            fields[field] = parts or [ast.Pass()] if field == "body" else parts
        elif isinstance(value, ast.AST) and value._fields:
            fields[field] = change(value)
    return made


class _Tracked:
    """Rewrites one function, whose locals are `variables`."""

    def __init__(self, variables: Collection[str], callees: Collection[str]) -> None:
        self._variables, self._callees = {*variables}, callees
        self._line, self._loops = 0, count()
        self._covered = False  # within an expression whose note covers all its parts

    def block(self, body: Iterable[ast.stmt]) -> Block:
        return _rebuilt(ast.Module([*body], []), self.visit).body

    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.stmt):
            self._line = line = getattr(node, "lineno", self._line)
            made = self._statement(node)
            for each in made:
                vars(each).setdefault("lineno", line)
            return made
        if not (note := note_on(node)) or (self._covered and note.helper not in _NEEDED):
            new = self._expression(node)
        else:
            outer, self._covered = self._covered, self._covered or note.covers_parts
            new = call(note.helper, _start(), self._expression(node), *note.given)
            self._covered = outer
        return ast.copy_location(new, node)

    def _statement(self, node: ast.stmt) -> Block:
        match node:
            case ast.Expr(value) if helper_of(value) == "$reach":
                return [node]
            case ast.Expr(value) if helper_of(value) == "$end_branches":
                return [ast.If(load("$any_marks"), [node], [])]
            case ast.Expr():
                dropping = ast.If(load("$reads"), [ast.Expr(call("drop"))], [])
                return [_rebuilt(node, self.visit), dropping]
            case ast.Return(value):
                result = assign("$result", self.visit(value or ast.Constant(None)))
                leaving = ast.If(load("$any_marks"), [ast.Expr(call("leave"))], [])
                return [result, leaving, ast.Return(load("$result"))]
            case ast.If(ast.Name("$heard"), body):  # unheard text may still be refused
                tests = any(map(note_on, ast.walk(node)))
                heard = ast.BoolOp(
                    ast.Or(), [node.test, load("$tracking" if tests else "$any_marks")]
                )
                return [ast.If(heard, self.block(body), [])]
            case ast.For(target, values, body, orelse):
                self._variables.add(held := f"$each{next(self._loops)}")
                first = self.block([assign(held, values)])
                marking = _when_marked(call("use", load(held), held), self._marking(target))
                loop = ast.For(target, load(held), [marking, *self.block(body)], self.block(orelse))
                return [*first, loop]
            case ast.Assign([target], value):
                return self._assignment(target, value)
        return [_rebuilt(node, self.visit)]

    def _assignment(self, target: ast.expr, value: ast.expr) -> Block:
        match target, value:
            case ast.Tuple(names), ast.Tuple(parts) if len(names) == len(parts) and all(
                getattr(name, "id", "").startswith("$g") for name in names
            ):  # temporaries, which may as well be assigned one by one
                return self.block(ast.Assign([n], p) for n, p in zip(names, parts, strict=True))
            case ast.Subscript(ast.Name("$values") as values, ast.Attribute(_, name) as slot), _:
                held = ast.NamedExpr(store("$slot"), self.visit(slot))
                stored = call("store", self._line, values, load("$slot"), not _is_private(name))
                target = ast.Subscript(values, held, ast.Store())
                return [ast.Assign([target], self.visit(value)), _when_marked(stored)]
            case ast.Subscript(box), _:  # see `closures`
                return self.block([ast.Expr(call("put", value, box, 0))])
        return [ast.Assign([target], self.visit(value)), _when_marked(self._marking(target))]

    def _marking(self, target: ast.expr) -> ast.expr:
        return call("assign", self._line, *sorted(bound_in([target])))

    def _expression(self, node: Any) -> Any:
        match node:
            case ast.Name(name, ast.Load()) if name in self._variables:
                return ast.IfExp(load("$any_marks"), call("use", load(name), name), load(name))
            case ast.Subscript(ast.Name("$values"), ast.Attribute(_, name)) if _is_private(name):
                return call("use_slot", node.value, self.visit(node.slice))
            case ast.Call(ast.Name(name), [ast.Subscript(ast.Name("$values"), slot), *rest]) if (
                name in _FIELDS
            ):  # a public value too may hold a card that has since been shuffled
                owner = call("use_slot", load("$values"), self.visit(slot))
                return ast.Call(node.func, [owner, *map(self.visit, rest)], [])
            case ast.Lambda():
                return self._scoped(node)
            case ast.ListComp() | ast.GeneratorExp():
                return self._unless_wary(node, self._scoped(node))
            case ast.Call(ast.Name("$branch" | "$looping") as function, [branch, value]):
                held = load("$outcome")  # the call is made only if the value rests on something
                first = ast.Compare(
                    ast.NamedExpr(store(held.id), self.visit(value)), [ast.Is()], [held]
                )
                wanted = ast.BoolOp(ast.And(), [first, load("$reads")])
                return ast.IfExp(wanted, ast.Call(function, [branch, held], []), held)
            case ast.Call() if helper_of(node) in _WORDING:
                parts = [call("worded", _start(), self.visit(each)) for each in node.args]
                return call("composed", _start(), ast.Call(node.func, [*parts], []))
            case ast.Call(function, given, named) if _is_changing(node):
                place, given = _CHANGERS[helper_of(node)], [*map(self.visit, given)]
                changing = call("changing", self._line, _start(), place, function, *given)
                return ast.Call(changing.func, changing.args, [*map(self.visit, named)])
            case ast.Call() if self._is_followed(node):
                return self._unless_wary(node, self._calling(node))
        return _rebuilt(node, self.visit)

    def _scoped(self, node: ast.Lambda | ast.ListComp | ast.GeneratorExp) -> ast.expr:
        """Its own variables need no marks, as the list that they come from is read with it."""
        outer, self._variables = self._variables, self._variables - locals_of(node)
        made: Any = _rebuilt(node, self.visit)
        inner, self._variables = self._variables, outer
        if not isinstance(node, ast.Lambda) and inner != outer:
            made.generators[0].iter = self.visit(node.generators[0].iter)
        return made  # type: ignore[no-any-return]

    def _is_followed(self, node: ast.AST) -> bool:
        """Whether it may be a call of a verb, or of one of the file's functions."""
        name = helper_of(node)
        return isinstance(node, ast.Call) and (
            not name or name in self._variables or name in self._callees
        )

    def _calling(self, node: ast.Call) -> ast.expr:
        pairs = [("*", e.value) if isinstance(e, ast.Starred) else ("", e) for e in node.args]
        pairs += [(str(each.arg), each.value) for each in node.keywords]
        values = [node.func, *(value for _, value in pairs)]
        given = [each for value in values for each in (_start(), self.visit(value))]
        return ast.Call(call("calling", self._line, tuple(key for key, _ in pairs), *given), [], [])

    def _unless_wary(self, node: ast.expr, tracked: ast.expr) -> ast.expr:
        """While nothing is marked, what reads no card may take the quicker, plain form."""
        for each in list(ast.walk(node))[1:]:
            reads = helper_of(each) in _READING or _is_private(getattr(each, "attr", ""))
            # To compare a card with an item reads it too, and a callee must be told of that.
            compares = isinstance(node, ast.Call) and _may_compare(each)
            if reads or compares or self._is_followed(each) or _is_changing(each):
                return tracked
        return ast.IfExp(load("$any_marks"), tracked, _plain(node))


def _start() -> ast.expr:
    return call("len", load("$reads"))


def _when_marked(*actions: ast.expr) -> ast.stmt:
    test = ast.BoolOp(ast.Or(), [load("$reads"), load("$any_marks")])
    return ast.If(test, [ast.Expr(each) for each in actions], [])


def _is_private(attribute: str) -> bool:
    return attribute.startswith(SLOT + "_")


def _may_compare(node: ast.AST) -> bool:
    if isinstance(node, ast.Compare):
        return not isinstance(node.comparators[0], ast.Constant)
    return isinstance(node, ast.Call) and helper_of(node) not in ("len", "range", "after", "$add")


def _is_changing(node: Any) -> bool:
    name = helper_of(node)
    return name in _CHANGERS and (name != "$method" or node.args[1].value in CHANGING)
