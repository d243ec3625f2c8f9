"""Cuts a function that may pause into blocks, so that a paused call is plain data.

That data is a frame: the number of a site, then the locals that will still be read. The function
becomes `resume(frame, answer)`, which gives the frame to come back to, if any, and a value.
"""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from pnp.rulesfile.language.expressions import Waiting
from pnp.rulesfile.language.nodes import assign, call, load, pack, parameters, placed, store
from pnp.rulesfile.language.syntax import bound_in, free_names, locals_of
from pnp.rulesfile.language.tracking import Forms


class Site(NamedTuple):
    """A place where a function can be paused, or its start."""

    function: str
    line: int
    names: tuple[str, ...]  # of the locals in it


@dataclass(eq=False)
class _Jump(ast.stmt):
    """A jump to a block. With `waiting`, it pauses until that call has given its value."""

    block: int
    waiting: ast.expr | None = None
    _fields = ("waiting",)


class _Loop(NamedTuple):
    again: int
    after: int


def waits(node: ast.AST) -> bool:
    return any(isinstance(each, Waiting) for each in ast.walk(node))


def resumable(function: ast.FunctionDef, sites: list[Site], forms: Forms) -> list[ast.stmt]:
    """Rewrite a function to give its first frame, make its `resume`, and add to `sites`."""
    blocks = _Cutter(function).blocks
    given = [each.arg for each in function.args.args]
    variables = bound_in(line for block in blocks for line in block) | {*given}
    live = [sorted(names & variables) for names in _Liveness(blocks).at]
    unset = set(live[0]) - set(given)  # perhaps read before they have a value
    jumps = [each for block in blocks for line in block for each in ast.walk(line)]
    lines = {0: function.lineno} | {
        each.block: each.lineno for each in jumps if isinstance(each, _Jump) and each.waiting
    }
    numbers = {block: len(sites) + index for index, block in enumerate(lines)}
    sites += [Site(function.name, line, tuple(live[block])) for block, line in lines.items()]
    lowering = _Lowering(numbers, live, unset)

    def dispatched(blocks: list[list[ast.stmt]]) -> list[ast.stmt]:
        cases: list[ast.stmt] = []
        for index, block in enumerate(blocks):
            body = lowering.visit(ast.Module(block, [])).body
            if index in numbers:
                names = ast.Tuple([store(name) for name in ("$at", *live[index])], ast.Store())
                body.insert(0, ast.Assign([names], load("$frame")))
            here = ast.Compare(load("$at"), [ast.Eq()], [ast.Constant(numbers.get(index, -index))])
            cases.append(ast.If(here, body, []))
        return [ast.While(ast.Constant(True), cases, [])]

    first = assign("$at", ast.Subscript(load("$frame"), ast.Constant(0), ast.Load()))
    resume = ast.FunctionDef(
        f"${function.name}$",
        parameters("$frame", "$answer"),
        [first, *forms.of(blocks, variables, dispatched)],
        [],
    )
    frame = pack(numbers[0], *(load("$unset" if name in unset else name) for name in live[0]))
    function.body = [ast.Return(call("call", frame))]
    resume.lineno = function.lineno
    return [function, resume]


class _Cutter:
    """Cuts a function into `blocks`. Code with no pause stays as it is, at Python's own speed."""

    def __init__(self, function: ast.FunctionDef) -> None:
        self.blocks: list[list[ast.stmt]] = [[]]
        self.here, self.line = 0, function.lineno
        self.numbers = count()
        self.run([*placed(function, self.line).body, placed(ast.Return(None), self.line)], None)

    def block(self) -> int:
        self.blocks.append([])
        return len(self.blocks) - 1

    def emit(self, statement: ast.stmt) -> None:
        self.blocks[self.here].append(placed(statement, self.line))

    def enter(self, block: int) -> None:
        self.emit(_Jump(block))
        self.here = block

    def unless(self, test: ast.expr, block: int) -> None:
        self.emit(ast.If(test, [ast.Pass()], [_Jump(block)]))

    def hold(self, value: ast.expr) -> ast.Name:
        self.emit(assign(name := f"$p{next(self.numbers)}", value))
        return load(name)

    def run(self, body: Iterable[ast.stmt], loop: _Loop | None) -> None:
        for statement in body:
            self.line = getattr(statement, "lineno", self.line)
            if waits(statement):
                self.cut(statement, loop)
            else:
                self.emit(_leaving(statement, loop) if loop else statement)

    def cut(self, statement: ast.stmt, loop: _Loop | None) -> None:
        match statement:
            case ast.If(test, body, orelse):
                otherwise, after = self.block(), self.block()
                self.unless(self.value(test), otherwise)
                self.run(body, loop)
                self.emit(_Jump(after))
                self.here = otherwise
                self.run(orelse, loop)
                self.enter(after)
            case ast.While(test, body, orelse):
                self.enter(again := self.block())
                self.repeat(again, self.value(test), body, orelse, loop)
            case ast.For(target, ast.Call(_, [values, steps]), body, orelse):
                held = self.hold(call("looped", self.value(values)))
                index = self.hold(ast.Constant(0)).id
                self.enter(again := self.block())
                taken = self.hold(_next(held, load(index), steps)).id
                more = ast.Compare(load(taken), [ast.IsNot()], [load("$end")])
                onward = assign(index, ast.BinOp(load(index), ast.Add(), ast.Constant(1)))
                body = [ast.Assign([target], load(taken)), onward, *body]
                self.repeat(again, more, body, orelse, loop)
            case ast.Assign([target], value):
                value, target = self.in_order([value, target])
                self.emit(ast.Assign([target], value))
            case ast.Expr(value) | ast.Return(ast.expr() as value):
                self.emit(type(statement)(self.value(value)))

    def repeat(
        self,
        again: int,
        test: ast.expr,
        body: list[ast.stmt],
        orelse: list[ast.stmt],
        loop: _Loop | None,
    ) -> None:
        otherwise, after = self.block(), self.block()
        self.unless(test, otherwise)
        self.run(body, _Loop(again, after))
        self.emit(_Jump(again))
        self.here = otherwise
        self.run(orelse, loop)
        self.enter(after)

    def in_order(self, parts: list[ast.expr]) -> list[ast.expr]:
        """Keep Python's order: work out the parts before a pause first, into temporaries."""
        last = max((index for index, part in enumerate(parts) if waits(part)), default=0)
        made = []
        for index, part in enumerate(parts):
            part = self.value(part)
            if index < last and isinstance(part, ast.Starred):
                part.value = self.hold(part.value)
            elif index < last and isinstance(part, ast.GeneratorExp):
                part = self.hold(ast.ListComp(part.elt, part.generators))
            elif index < last and not isinstance(part, ast.Name | ast.Constant | ast.Lambda):
                part = self.hold(part)
            made.append(part)
        return made

    def value(self, node: ast.expr) -> ast.expr:
        """Emits the pauses in an expression, and gives what is left of it."""
        if not waits(node):
            return node
        match node:
            case ast.BoolOp(operator, [first, *rest]):
                result = self.hold(self.value(first)).id
                for each in rest:
                    test: ast.expr = load(result)
                    test = ast.UnaryOp(ast.Not(), test) if isinstance(operator, ast.Or) else test
                    self.run([ast.If(test, [assign(result, each)], [])], None)
                return load(result)
            case ast.IfExp(test, body, orelse):
                result = self.hold(ast.Constant(None)).id
                self.run([ast.If(test, [assign(result, body)], [assign(result, orelse)])], None)
                return load(result)
            case ast.Compare(left, [relation, *tests], [middle, *rest]) if tests:
                left = self.hold(self.value(left))
                shared = self.hold(self.value(middle)).id
                pair = ast.Compare(left, [relation], [load(shared)])
                return self.value(
                    ast.BoolOp(ast.And(), [pair, ast.Compare(load(shared), tests, rest)])
                )
            case ast.ListComp():
                return self.comprehension(node)
            case ast.GeneratorExp(_, [outermost, *_]):
                outermost.iter = self.value(outermost.iter)
                return node
        places = _places(node)
        parts = self.in_order([holder[key] for holder, key in places])
        for (holder, key), part in zip(places, parts, strict=True):
            holder[key] = part
        if not isinstance(node, Waiting):
            return node
        line, after = getattr(node, "lineno", self.line), self.block()
        self.emit(placed(_Jump(after, ast.Call(node.func, node.args, node.keywords)), line))
        self.here = after
        return self.hold(load("$answer"))

    def comprehension(self, node: ast.ListComp) -> ast.expr:
        own, suffix = locals_of(node), f"${next(self.numbers)}"
        outside = {id(each) for each in ast.walk(node.generators[0].iter)}
        for each in ast.walk(node):
            if isinstance(each, ast.Name) and each.id in own and id(each) not in outside:
                each.id += suffix
            elif isinstance(each, ast.arg) and each.arg in own and id(each) not in outside:
                each.arg += suffix
        result = self.hold(ast.List([], ast.Load())).id
        body: ast.stmt = ast.Expr(call("method", load(result), "append", node.elt))
        for loop in reversed(node.generators):
            for test in reversed(loop.ifs):
                body = ast.If(test, [body], [])
            body = ast.For(loop.target, loop.iter, [body], [])
        self.run([body], None)
        return load(result)


def _next(values: ast.Name, index: ast.Name, steps: ast.expr) -> ast.expr:
    """`$step`, which is not called where it would only index a sequence."""
    step = call("step", values, index, steps)
    if getattr(steps, "value", None):
        return step
    lazy = ast.Compare(call("type", values), [ast.In()], [load("$lazy")])
    more = ast.Compare(index, [ast.Lt()], [call("len", values)])
    return ast.IfExp(
        lazy, step, ast.IfExp(more, ast.Subscript(values, index, ast.Load()), load("$end"))
    )


def _places(node: ast.AST) -> list[tuple[Any, Any]]:
    """Where each part of an expression is kept, in the order that Python works them out."""
    places: list[tuple[Any, Any]] = []
    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.expr):
            places.append((vars(node), field))
        for index, each in enumerate(value if isinstance(value, list) else ()):
            if isinstance(each, ast.expr):
                places.append((value, index))
            elif isinstance(each, ast.keyword):
                places.append((vars(each), "value"))
    return places


def _leaving(statement: ast.stmt, loop: _Loop) -> ast.stmt:
    """`break` and `continue` of a loop that was cut become jumps."""
    match statement:
        case ast.Break():
            return _Jump(loop.after)
        case ast.Continue():
            return _Jump(loop.again)
        case ast.If():
            statement.body = [_leaving(each, loop) for each in statement.body]
    if isinstance(statement, ast.If | ast.For | ast.While):
        statement.orelse = [_leaving(each, loop) for each in statement.orelse]
    return statement


class _Liveness:
    """`at[block]` has the names that may be read from there on before they are assigned."""

    def __init__(self, blocks: list[list[ast.stmt]]) -> None:
        self.at: list[set[str]] = [set() for _ in blocks]
        self._read, self._bound = cache(free_names), cache(lambda node: bound_in([node]))
        changed = True
        while changed:
            changed = False
            for index in reversed(range(len(blocks))):
                live = self.before(blocks[index], set(), set())
                changed |= live != self.at[index]
                self.at[index] = live

    def before(self, body: list[ast.stmt], live: set[str], looping: set[str]) -> set[str]:
        """The names live before `body`, given those `live` after it and `looping` at a break."""
        for statement in reversed(body):
            match statement:
                case _Jump(block):
                    live = self.at[block] | self._read(statement)
                case ast.Return():
                    live = self._read(statement)
                case ast.Break() | ast.Continue():
                    live = looping
                case ast.If(test, then, orelse):
                    branches = (self.before(each, live, looping) for each in (then, orelse))
                    live = self._read(test).union(*branches)
                case ast.While(head, inner, orelse) | ast.For(_, head, inner, orelse):
                    leaving = live | self.before(orelse, live, looping)
                    target = [statement.target] if isinstance(statement, ast.For) else []
                    live = self.before(inner, set(), set()) - bound_in(target)
                    live |= leaving | self._read(head)
                case _:
                    live = live - self._bound(statement) | self._read(statement)
        return live


class _Lowering(ast.NodeTransformer):
    def __init__(self, sites: dict[int, int], live: list[list[str]], unset: set[str]) -> None:
        self.sites, self.live, self.unset = sites, live, unset

    def visit__Jump(self, node: _Jump) -> list[ast.stmt]:
        if node.waiting:
            frame = pack(self.sites[node.block], *map(load, self.live[node.block]))
            return [placed(ast.Return(pack(frame, self.visit(node.waiting))), node.lineno)]
        jump = assign("$at", ast.Constant(-node.block)), ast.Continue()
        return [placed(each, node.lineno) for each in jump]

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        return placed(ast.Return(pack(None, node.value and self.visit(node.value))), node.lineno)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.unset and isinstance(node.ctx, ast.Load):
            return ast.copy_location(call("bound", node, node.id.partition("$")[0]), node)
        return node
