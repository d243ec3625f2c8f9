"""Rewrites a checked file's statements, so that each is charged to the meter and leaves a trail."""

import ast
from itertools import count
from typing import Any

from pnp.rulesfile.language.closures import BOXED, box_shared, with_boxes
from pnp.rulesfile.language.expressions import Expressions, slot, steps_in
from pnp.rulesfile.language.nodes import assign, call, load, store
from pnp.rulesfile.language.notes import Note, is_plain, noted, running_note
from pnp.rulesfile.language.syntax import Vocabulary, declared, locals_of


class Statements(Expressions):
    def __init__(self, module: ast.Module, vocabulary: Vocabulary) -> None:
        super().__init__(module, vocabulary)
        self._in_function = False
        self._numbers = count()

    def _block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        made: list[ast.stmt] = []
        for statement in body:
            if self._in_function:
                made.append(ast.Expr(call("reach", statement.lineno), lineno=statement.lineno))
            new = self.visit(statement)
            made += new if isinstance(new, list) else [new]
            made += _ending(self.branches.ending.get(statement))
        return made

    def _branch(self, node: ast.If | ast.While) -> ast.expr:
        branch, test = self.branches.of.get(node), self.test(node.test)
        return call("branch", tuple(branch), test) if branch else test

    def _metered(self, body: list[ast.stmt], *more: ast.AST) -> list[ast.stmt]:
        def fuel(context: ast.expr_context) -> ast.Attribute:
            return ast.Attribute(load("$meter"), "fuel", context)

        empty = ast.Compare(fuel(ast.Load()), [ast.Lt()], [ast.Constant(0)])
        return [
            ast.AugAssign(fuel(ast.Store()), ast.Sub(), ast.Constant(steps_in(*body, *more))),
            ast.If(empty, [ast.Expr(call("refill"))], []),
            *self._block(body),
        ]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        return ast.Pass()

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        self.scope, self._in_function, self.may_pause = locals_of(node), True, True
        shared = box_shared(node, self.find_escaping(node))
        self.scope |= locals_of(node)
        self.branches.read(node)
        node.body = self._metered(node.body)
        if shared:
            node.body = with_boxes(node, shared)
        self.scope, self._in_function, self.may_pause = set(), False, False
        return node

    def visit_If(self, node: ast.If) -> ast.stmt:
        return ast.If(self._branch(node), self._block(node.body), self._block(node.orelse))

    def visit_While(self, node: ast.While) -> ast.stmt:
        body = _ending(self.branches.ending_round.get(node)) + self._metered(node.body, node.test)
        return ast.While(self._branch(node), body, self._block(node.orelse))

    def visit_For(self, node: ast.For) -> ast.stmt:
        values = self.visit(node.iter)
        if branch := self.branches.of.get(node):
            values = call("looping", tuple(branch), values)
        body = _ending(self.branches.ending_round.get(node)) + self._metered(node.body)
        return ast.For(node.target, call("paced", values, 0), body, self._block(node.orelse))

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        test = ast.unparse(node.test).replace(BOXED, "")[:200]
        said = self.visit(node.msg) if node.msg else f"'{test}' is not so."
        passed = ast.Expr(ast.Constant(None))  # unlike `pass`, it drops what the test has read
        return ast.If(self.visit(node.test), [passed], [ast.Expr(call("fail", said))])

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        match node.value:
            case ast.Call(ast.Name("say")) if self.is_ours("say") and self._in_function:
                # Most games are never narrated, and need not put their lines together.
                if sum(isinstance(each, ast.Call) for each in ast.walk(node)) == 1:
                    return ast.If(load("$heard"), [ast.Expr(self.visit(node.value))], [])
        return ast.Expr(self.visit(node.value))

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        entries: list[Any] = node.targets
        return [ast.Expr(call("delete", *map(self.visit, (e.value, e.slice)))) for e in entries]

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        if not self._in_function and (name := declared(node, "each")):
            self.scope = {"each"}
            line = ast.Expr(call("declare", load("each"), name, self.visit(node.value)))
            self.scope = set()
            return [ast.For(store("each"), call("each"), [line], [])]
        value = self.visit(noted(node.value, running_note(node, self.branches)))
        if not self._in_function and (name := declared(node, "table")):
            return [ast.Expr(call("declare", load("table"), name, value))]
        if len(node.targets) == 1:
            return self._store(node.targets[0], value)
        held = self._temporary()
        stores = (line for target in node.targets for line in self._store(target, load(held)))
        return [assign(held, value), *stores]

    def _temporary(self) -> str:
        return f"$g{next(self._numbers)}"

    def _store(self, target: ast.expr, value: ast.expr) -> list[ast.stmt]:
        match target:
            case ast.Attribute(owner, name):
                if not isinstance(value, ast.Constant | ast.BinOp | ast.Compare | ast.UnaryOp):
                    value = call("stored", value, name[0] != "_")
                return [ast.Assign([slot(self.visit(owner), name, ast.Store())], value)]
            case ast.Subscript(owner, key):
                return [ast.Expr(call("put", value, self.visit(owner), self.visit(key)))]
            case ast.Tuple(parts) | ast.List(parts):
                names: list[ast.expr] = []
                stores: list[ast.stmt] = []
                for part in parts:
                    inner = part.value if isinstance(part, ast.Starred) else part
                    name = self._temporary()
                    stores += self._store(inner, load(name))
                    starred = ast.Starred(store(name), ast.Store())
                    names.append(store(name) if inner is part else starred)
                if any(isinstance(part, ast.Starred) for part in parts):
                    value = call("sized", call("over", value))
                return [ast.Assign([ast.Tuple(names, ast.Store())], value), *stores]
        return [ast.Assign([target], value)]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        first: list[ast.stmt] = []

        def once(part: ast.expr) -> ast.expr:
            if isinstance(part, ast.Name | ast.Constant):
                return part
            first.append(assign(name := self._temporary(), self.visit(part)))
            return load(name)

        target: Any = node.target
        if isinstance(target, ast.Attribute):
            target = ast.Attribute(once(target.value), target.attr, ast.Load())
        elif isinstance(target, ast.Subscript):
            target = ast.Subscript(once(target.value), once(target.slice), ast.Load())
        else:
            target = load(target.id)
        adding = isinstance(node.op, ast.Add | ast.Sub)
        running = adding and not self.branches.is_fixed(node.value)
        note = Note("accumulated", (adding and is_plain(node.value), running, node.lineno))
        value = self.visit_BinOp(ast.BinOp(target, node.op, node.value))
        if isinstance(value, ast.Call):
            value.func = load("$add_to") if isinstance(node.op, ast.Add) else value.func
            if isinstance(node.op, ast.BitOr | ast.BitAnd | ast.Sub | ast.Mult):
                value = call("update", value.func, *value.args)
        target = node.target if isinstance(target, ast.Name) else target
        return first + self._store(target, noted(value, note))


def _ending(numbers: list[int] | None) -> list[ast.stmt]:
    return [ast.Expr(call("end_branches", *numbers))] if numbers else []
