"""Rewrites a checked file so that every attribute is one of ours, and every cost is metered."""

import ast
from collections.abc import Collection
from copy import deepcopy
from itertools import count
from typing import Any

from pnp.rulesfile.language.nodes import assign, call, load, pack, store
from pnp.rulesfile.language.syntax import Comprehension, Vocabulary, bound_in, declared, locals_of
from pnp.rulesfile.language.values import FIXED, SLOT

_OPERATORS = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.Mod: "remainder",
    ast.Pow: "power",
    ast.BitOr: "union",
    ast.BitAnd: "intersection",
}
_FEW = 40
_LAZY = "any", "all", "next"  # they stop at the first that settles it


class Waiting(ast.Call):
    """A call that may pause."""


def pausing_functions(module: ast.Module, verbs: Collection[str]) -> tuple[set[str], bool]:
    """Those that may pause; and whether any is passed around, so that any call might be of one."""
    functions = [each for each in module.body if isinstance(each, ast.FunctionDef)]
    nodes = list(ast.walk(module))
    called = {id(each.func) for each in nodes if isinstance(each, ast.Call)}
    passed = {each.id for each in nodes if isinstance(each, ast.Name) and id(each) not in called}
    assigned = bound_in(each for each in module.body if each not in functions)
    callers = [
        (
            function,
            assigned | locals_of(function),
            [each for each in ast.walk(function) if isinstance(each, ast.Call)],
        )
        for function in functions
    ]
    pausing = set(verbs) - {each.name for each in functions}
    for _ in range(len(functions) + 1):
        loose, before = bool(pausing & passed), len(pausing)
        for function, variables, calls in callers:
            for node in calls:
                match node:
                    case ast.Call(ast.Name(name)) if name not in variables:
                        pausing |= {function.name} if name in pausing else set()
                    case ast.Call(callee) if loose and not isinstance(callee, ast.Attribute):
                        pausing.add(function.name)
        if len(pausing) == before:
            break
    return pausing, loose


class Guards(ast.NodeTransformer):
    """With `traced`, each run of lines also notes that it was reached."""

    def __init__(self, module: ast.Module, vocabulary: Vocabulary, traced: bool) -> None:
        self.vocabulary = vocabulary
        self.traced = traced
        self.pausing, self.loose = pausing_functions(module, vocabulary.pausing)
        self.globals = bound_in(module.body)
        self.variables = bound_in(s for s in module.body if not isinstance(s, ast.FunctionDef))
        self.scope: set[str] = set()
        self.in_function = self.may_pause = False
        self.numbers = count()

    def visit(self, node: ast.AST) -> Any:
        made = super().visit(node)
        for each in made if isinstance(made, list) else [made]:
            if hasattr(node, "lineno") and not hasattr(each, "lineno"):
                each.lineno = node.lineno
        return made

    def _ours(self, name: str) -> bool:
        return name not in self.scope and name not in self.globals

    def _block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        made: list[ast.stmt] = []
        for statement in body:
            if self.traced and self.in_function:
                made.append(ast.Expr(call("reach", statement.lineno), lineno=statement.lineno))
            new = self.visit(statement)
            made += new if isinstance(new, list) else [new]
        return made

    def _metered(self, body: list[ast.stmt], *more: ast.AST) -> list[ast.stmt]:
        def fuel(context: ast.expr_context) -> ast.Attribute:
            return ast.Attribute(load("$meter"), "fuel", context)

        empty = ast.Compare(fuel(ast.Load()), [ast.Lt()], [ast.Constant(0)])
        return [
            ast.AugAssign(fuel(ast.Store()), ast.Sub(), ast.Constant(_steps(*body, *more))),
            ast.If(empty, [ast.Expr(call("refill"))], []),
            *self._block(body),
        ]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        return ast.Pass()

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        self.scope, self.in_function, self.may_pause = locals_of(node), True, True
        node.body = self._metered(node.body)
        self.scope, self.in_function, self.may_pause = set(), False, False
        return node

    def visit_If(self, node: ast.If) -> ast.stmt:
        return ast.If(self.visit(node.test), self._block(node.body), self._block(node.orelse))

    def visit_While(self, node: ast.While) -> ast.stmt:
        body = self._metered(node.body, node.test)
        return ast.While(self.visit(node.test), body, self._block(node.orelse))

    def visit_For(self, node: ast.For) -> ast.stmt:
        values = call("over", self.visit(node.iter), 0)
        return ast.For(node.target, values, self._metered(node.body), self._block(node.orelse))

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        said = self.visit(node.msg) if node.msg else f"'{ast.unparse(node.test)[:200]}' is not so."
        return ast.If(self.visit(node.test), [ast.Pass()], [ast.Expr(call("fail", said))])

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        match node.value:
            case ast.Call(ast.Name("say"), [ast.JoinedStr(parts), *_]) if self._ours("say"):
                # In parts, so that a card in it can be kept from those who have not seen it.
                acts = any(isinstance(each, ast.Call) for part in parts for each in ast.walk(part))
                told = call("parts", *map(self._told, parts))
                node.value.args[0] = ast.Constant("")
                node.value = self.visit(node.value)
                node.value.args[0] = told
                return node if acts else ast.If(load("$heard"), [node], [])
        return ast.Expr(self.visit(node.value))

    def _told(self, part: ast.expr) -> ast.expr:
        match part:
            case ast.FormattedValue(ast.Attribute(owner, name), _, None) if not (
                isinstance(owner, ast.Name) and owner.id in self.vocabulary.members
            ):
                return call("detail", self.visit(owner), name)
        return self.visit(part)  # type: ignore[no-any-return]

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        entries: list[Any] = node.targets
        return [ast.Expr(call("delete", *map(self.visit, (e.value, e.slice)))) for e in entries]

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        if not self.in_function and (name := declared(node, "each")):
            self.scope = {"each"}
            line = ast.Expr(call("declare", load("each"), name, self.visit(node.value)))
            self.scope = set()
            return [ast.For(store("each"), call("each"), [line], [])]
        value = self.visit(node.value)
        if not self.in_function and (name := declared(node, "table")):
            return [ast.Expr(call("declare", load("table"), name, value))]
        if len(node.targets) == 1:
            return self._store(node.targets[0], value)
        held = self._temporary()
        stores = (line for target in node.targets for line in self._store(target, load(held)))
        return [assign(held, value), *stores]

    def _temporary(self) -> str:
        return f"$g{next(self.numbers)}"

    def _store(self, target: ast.expr, value: ast.expr) -> list[ast.stmt]:
        match target:
            case ast.Attribute(owner, name):
                return [ast.Assign([_slot(self.visit(owner), name, ast.Store())], value)]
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
        value = self.visit(ast.BinOp(target, node.op, node.value))
        if isinstance(value, ast.Call):
            value.func = load("$add_to") if isinstance(node.op, ast.Add) else value.func
            if isinstance(node.op, ast.BitOr | ast.BitAnd | ast.Sub | ast.Mult):
                value = call("update", value.func, *value.args)
        return first + self._store(node.target if isinstance(target, ast.Name) else target, value)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        left, right = self.visit(node.left), self.visit(node.right)
        # Adding a constant cannot make a number much longer within the steps that a game has.
        creeps = isinstance(node.op, ast.Add | ast.Sub) and any(map(_is_number, (left, right)))
        if creeps or type(node.op) not in _OPERATORS:
            return ast.BinOp(left, node.op, right)
        return call(_OPERATORS[type(node.op)], left, right)

    def _is_scalar(self, node: ast.expr) -> bool:
        """Of an expression that is rewritten already."""
        match node:
            case ast.Constant() | ast.Compare() | ast.UnaryOp() | ast.BinOp():
                return True
            case ast.Call(ast.Name("len")):
                return self._ours("len")
            case ast.Attribute(_, name):
                return name.removeprefix(FIXED) in self.vocabulary.scalars
        return False

    def _flat(self, node: ast.expr) -> ast.expr:
        if self._is_scalar(node):
            return node
        if not isinstance(node, ast.Name):
            return call("flat", node)
        nested = ast.Compare(call("type", load(node.id)), [ast.In()], [load("$nested")])
        return ast.IfExp(nested, call("flat", load(node.id)), node)

    def _within(self, value: ast.expr, values: ast.expr) -> ast.expr:
        """Looking for a plain value among a few is too cheap to be worth a call to the meter."""
        metered = call("within", value, values)
        if not (_is_path(value) and _is_path(values)):
            return metered
        tests = [ast.Compare(call("len", deepcopy(values)), [ast.Lt()], [ast.Constant(_FEW)])]
        tests.append(ast.Compare(call("type", deepcopy(value)), [ast.NotIn()], [load("$nested")]))
        plain = deepcopy(ast.Compare(value, [ast.In()], [values]))
        return ast.IfExp(ast.BoolOp(ast.And(), [*tests]), plain, metered)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        sides = [self.visit(each) for each in (node.left, *node.comparators)]
        match node.ops, sides:
            case [ast.In() | ast.NotIn()], [value, ast.Tuple(few) | ast.List(few)] if not any(
                isinstance(each, ast.Starred) for each in few
            ):
                if not self._is_scalar(value):
                    few = list(map(self._flat, few))
                return ast.Compare(value, node.ops, [pack(*few)])
            case [ast.In()], _:
                return self._within(*sides)
            case [ast.NotIn()], _:
                return ast.UnaryOp(ast.Not(), self._within(*sides))
        for index, test in enumerate(node.ops):  # a comparison costs no more than its lighter side
            pair = sides[index : index + 2]
            if not isinstance(test, ast.Is | ast.IsNot) and not any(map(self._is_scalar, pair)):
                side = index + isinstance(pair[1], ast.Name)
                sides[side] = self._flat(sides[side])
        return ast.Compare(sides[0], node.ops, sides[1:])

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        words, name = self.vocabulary, node.attr
        if isinstance(node.value, ast.Name) and self._ours(node.value.id):
            value = words.members.get(node.value.id, {}).get(name)
            if type(value) in (int, float, bool, str):
                return ast.Constant(value)
            if node.value.id in ("rules", "components"):
                return ast.Attribute(node.value, FIXED + name, ast.Load())
        owner = self.visit(node.value)
        fixed = ast.Attribute(owner, FIXED + name, ast.Load())
        if name not in words.slots:
            return fixed
        if name not in words.fixed:
            return _slot(owner, name, ast.Load())
        if not isinstance(owner, ast.Name):
            return call("get", owner, name)
        changes = call("has", load(owner.id), SLOT + name)
        return ast.IfExp(changes, _slot(load(owner.id), name, ast.Load()), fixed)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        owner, key = self.visit(node.value), node.slice
        if isinstance(key, ast.Slice):
            bounds = (each and self.visit(each) for each in (key.lower, key.upper, key.step))
            return call("part", owner, *bounds)
        return ast.Subscript(owner, self._flat(self.visit(key)), ast.Load())

    def visit_Starred(self, node: ast.Starred) -> ast.expr:
        return ast.Starred(call("list", self.visit(node.value)), ast.Load())

    def visit_List(self, node: ast.List | ast.Tuple) -> ast.expr:
        made = type(node)([self.visit(each) for each in node.elts], ast.Load())
        spread = any(isinstance(each, ast.Starred) for each in node.elts)
        return call("sized", made) if spread else made

    def visit_Tuple(self, node: ast.Tuple) -> ast.expr:
        return self.visit_List(node)

    def visit_Set(self, node: ast.Set) -> ast.expr:
        return call("set", self.visit(ast.List(node.elts, ast.Load())))

    def visit_Dict(self, node: ast.Dict) -> ast.expr:
        pairs = [pack(*map(self.visit, pair)) for pair in zip(node.keys, node.values, strict=True)]  # type: ignore[arg-type]
        return call("dict", pack(*pairs)) if pairs else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        return call("text", *map(self.visit, node.values))

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.expr:
        value: ast.expr = self.visit(node.value)
        spec: Any = node.format_spec
        return call("formatted", value, spec.values[0]) if spec else value

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        outer = self.scope, self.may_pause
        self.scope, self.may_pause = self.scope | locals_of(node), False
        paid = ast.BoolOp(ast.Or(), [call("pay", _steps(node.body)), self.visit(node.body)])
        self.scope, self.may_pause = outer
        return ast.Lambda(node.args, paid)

    def _comprehension(self, node: Comprehension, lazy: bool = False) -> ast.expr:
        outer, steps = (self.scope, self.may_pause), _steps(node)
        loops = []
        for each in node.generators:
            values = call("over", self.visit(each.iter), steps)
            self.scope, self.may_pause = self.scope | locals_of(node), self.may_pause and not lazy
            loops.append(ast.comprehension(each.target, values, [*map(self.visit, each.ifs)], 0))
        if isinstance(node, ast.DictComp):
            element: ast.expr = pack(self.visit(node.key), self.visit(node.value))
        else:
            element = self.visit(node.elt)
        self.scope, self.may_pause = outer
        if lazy:
            return ast.GeneratorExp(element, loops)
        maker = {ast.DictComp: "dict", ast.SetComp: "set"}.get(type(node), "sized")
        return call(maker, ast.ListComp(element, loops))

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension

    def visit_keyword(self, node: ast.keyword) -> ast.keyword:
        value = self.visit(node.value)
        if node.arg == "key" and self.loose and not isinstance(value, ast.Lambda):
            value = call("hurried", value)
        return ast.keyword(node.arg, value)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        callee = node.func
        name = callee.id if isinstance(callee, ast.Name) else ""
        match node.args:
            case [ast.GeneratorExp() as first, *rest] if name in _LAZY and self._ours(name):
                given = [self._comprehension(first, lazy=True), *map(self.visit, rest)]
            case _:
                given = [self.visit(each) for each in node.args]
        named = [self.visit(each) for each in node.keywords]
        if isinstance(callee, ast.Attribute):
            owner = [self.visit(callee.value), ast.Constant(callee.attr)]
            return ast.Call(load("$method"), owner + given, named)
        direct = name and name not in self.scope and name not in self.variables
        if not (name in self.pausing if direct else self.loose):
            return ast.Call(self.visit(callee), given, named)
        if self.may_pause:
            return Waiting(self.visit(callee), given, named)
        return call("hurry", ast.Call(self.visit(callee), given, named))


def _slot(owner: ast.expr, name: str, context: ast.expr_context) -> ast.expr:
    return ast.Subscript(load("$values"), ast.Attribute(owner, SLOT + name, ast.Load()), context)


def _is_path(node: ast.expr) -> bool:
    """Of an expression that is rewritten already: whether it only reads, and briefly."""
    parts = list(ast.walk(node))
    calls = (getattr(each.func, "id", "") for each in parts if isinstance(each, ast.Call))
    return len(parts) < 50 and all(name in ("$get", "$has") for name in calls)


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float)


def _steps(*nodes: ast.AST) -> int:
    """The charge for running these once. It grows with their length, and so bounds memory too."""
    parts = sum(isinstance(each, ast.expr) for node in nodes for each in ast.walk(node))
    return 1 + parts // 4
