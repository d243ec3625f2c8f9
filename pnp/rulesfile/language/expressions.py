"""Rewrites a checked file's expressions, so that each attribute is ours and each cost metered."""

import ast
from collections.abc import Iterator
from copy import deepcopy
from typing import Any, TypeGuard

from pnp.rulesfile.language.branches import Branches
from pnp.rulesfile.language.closures import box
from pnp.rulesfile.language.effects import callers
from pnp.rulesfile.language.methods import NAMES, is_fromkeys
from pnp.rulesfile.language.nodes import call, helper_of, load, pack, parameters
from pnp.rulesfile.language.notes import FUNCTION_KEY, LAMBDA_KEY, TRUTH, note_for, note_on, noted
from pnp.rulesfile.language.syntax import Comprehension, Vocabulary, bound_in, free_names, locals_of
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
_STOPPING = "any", "all", "next"  # they take from a generator only until they have their answer
_KEEPING = "enumerate", "zip"  # they take from it later
_GROWING = "extend", "update"  # they change what it may be reading
_ORDERING = "sorted", "min", "max"
_READS = "$read", "$peek"


class Waiting(ast.Call):
    """A call that may pause."""


class Expressions(ast.NodeTransformer):
    def __init__(self, module: ast.Module, vocabulary: Vocabulary) -> None:
        functions = {each.name for each in module.body if isinstance(each, ast.FunctionDef)}
        self.vocabulary = vocabulary
        self.pausing, self._loose = callers(module, {*vocabulary.pausing} - functions)
        self.scope: set[str] = set()
        self.may_pause = False
        self._globals = bound_in(module.body)
        self._variables = bound_in(s for s in module.body if not isinstance(s, ast.FunctionDef))
        self.branches = Branches(module, vocabulary)
        self._escaping: set[ast.AST] = set()
        self._keys: set[ast.Lambda] = set()

    def visit(self, node: ast.AST) -> Any:
        note = note_on(node) or note_for(node, self.branches)
        made = noted(super().visit(node), note)
        for each in made if isinstance(made, list) else [made]:
            if hasattr(node, "lineno") and not hasattr(each, "lineno"):
                each.lineno = node.lineno
        return made

    def is_ours(self, name: str) -> bool:
        return name not in self.scope and name not in self._globals

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        left, right = self.visit(node.left), self.visit(node.right)
        # Adding a constant cannot make a number much longer within the steps that a game has.
        creeps = isinstance(node.op, ast.Add | ast.Sub) and any(map(_is_number, (left, right)))
        if creeps or type(node.op) not in _OPERATORS:
            return ast.BinOp(left, node.op, right)
        return call(_OPERATORS[type(node.op)], left, right)

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        return ast.IfExp(self.test(node.test), self.visit(node.body), self.visit(node.orelse))

    def test(self, node: ast.expr) -> ast.expr:
        """An expression of which only the truth is wanted."""
        made: ast.expr = self.visit(node)
        return made if node in self.branches.switches else noted(made, TRUTH)

    # Comparing and looking up. These take expressions that are rewritten already.

    def _is_scalar(self, node: ast.expr) -> bool:
        """Whether it can hold neither a list nor a card."""
        match node:
            case ast.Constant() | ast.Compare() | ast.UnaryOp() | ast.BinOp():
                return True
            case ast.Call(ast.Name("len")):
                return self.is_ours("len")
            case ast.Call(ast.Name("$read" | "$peek"), [_, ast.Constant(str(name))]):
                return name.removeprefix(FIXED) in self.vocabulary.scalars
            case ast.Attribute(_, name):
                return name.removeprefix(FIXED) in self.vocabulary.scalars
        return False

    def _comparable(self, node: ast.expr) -> ast.expr:
        if self._is_scalar(node):
            return node
        if not isinstance(node, ast.Name):
            return call("comparable", node)
        nested = ast.Compare(call("type", load(node.id)), [ast.In()], [load("$nested")])
        return ast.IfExp(nested, call("comparable", load(node.id)), node)

    def _within(self, value: ast.expr, values: ast.expr) -> ast.expr:
        """Looking for a plain value among a few is too cheap to be worth a call to the meter."""
        metered = call("within", value, values)
        if not (_is_path(value) and _is_path(values)):
            return metered
        tests = [
            _is_plain(value),
            ast.Compare(call("type", deepcopy(values)), [ast.NotIn()], [load("$lazy")]),
            ast.Compare(call("len", deepcopy(values)), [ast.Lt()], [ast.Constant(_FEW)]),
        ]
        plain = deepcopy(ast.Compare(value, [ast.In()], [values]))
        return ast.IfExp(ast.BoolOp(ast.And(), tests), plain, metered)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        sides = [_unquoted(self.visit(each)) for each in (node.left, *node.comparators)]
        match node.ops, sides:
            case [ast.In() | ast.NotIn()], [value, ast.Tuple(few) | ast.List(few)] if not any(
                isinstance(each, ast.Starred) for each in few
            ):
                if not self._is_scalar(value):
                    few = list(map(self._comparable, few))
                return ast.Compare(value, node.ops, [pack(*few)])
            case [ast.In()], _:
                return self._within(*sides)
            case [ast.NotIn()], _:
                return ast.UnaryOp(ast.Not(), self._within(*sides))
        for index, test in enumerate(node.ops):  # a comparison costs no more than its lighter side
            pair = sides[index : index + 2]
            if not isinstance(test, ast.Is | ast.IsNot) and not any(map(self._is_scalar, pair)):
                side = index + isinstance(pair[1], ast.Name)
                sides[side] = self._comparable(sides[side])
        return ast.Compare(sides[0], node.ops, sides[1:])

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        words, name = self.vocabulary, node.attr
        if self._is_member(node):
            assert isinstance(node.value, ast.Name)
            value = words.members[node.value.id].get(name)
            if type(value) in (int, float, bool, str):
                return ast.Constant(value)
            if node.value.id != "table":
                return ast.Attribute(node.value, FIXED + name, ast.Load())
        owner = self.visit(node.value)
        if name in words.secret_slots:
            return call("get", owner, name)
        fixed: ast.expr = ast.Attribute(owner, FIXED + name, ast.Load())
        if name in words.secret_fields:
            fixed = call("read", owner, FIXED + name)
        if name not in words.slots:
            return fixed
        if name not in words.fixed:
            return slot(owner, name, ast.Load())
        if not isinstance(owner, ast.Name):
            return call("get", owner, name)
        changes = call("has", load(owner.id), SLOT + name)
        return ast.IfExp(changes, slot(load(owner.id), name, ast.Load()), fixed)

    def _is_member(self, node: ast.Attribute) -> bool:
        name = getattr(node.value, "id", "")
        return name in self.vocabulary.members and self.is_ours(name)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        owner, key = self.visit(node.value), node.slice
        if isinstance(key, ast.Slice):
            bounds = (each and self.visit(each) for each in (key.lower, key.upper, key.step))
            return call("part", owner, *bounds)
        if _is_read(key := self.visit(key)):
            return call("entry", owner, key)
        if self._is_scalar(key):
            return ast.Subscript(owner, key, ast.Load())
        if not (_is_path(owner) and _is_path(key)):
            return call("entry", owner, key)
        plain = deepcopy(ast.Subscript(owner, key, ast.Load()))
        return ast.IfExp(_is_plain(key), plain, call("entry", owner, key))

    # Lists, sets, dictionaries and text.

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
        pairs = [
            pack(self.visit(key), self.visit(value))
            if key
            else ast.Starred(call("pairs", self.visit(value)), ast.Load())
            for key, value in zip(node.keys, node.values, strict=True)
        ]
        return call("dict", pack(*pairs)) if pairs else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        return call("text", *map(self.visit, node.values))

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.expr:
        return self._written(node.value, _spec(node))

    def _written(self, node: ast.expr, spec: str, said: bool = False) -> ast.expr:
        """A value that goes straight into text, where even a number from a card is its secret."""
        words = self.vocabulary
        match node:
            case ast.IfExp(test, body, orelse):
                sides = self._written(body, spec, said), self._written(orelse, spec, said)
                return ast.IfExp(self.test(test), *sides)
            case ast.Attribute(owner, name) if not self._is_member(node) and (
                name in words.secret_fields or name in words.secret_slots
            ):
                return call("written", self.visit(owner), name, spec, said)
            case ast.Subscript(owner, key) if not isinstance(key, ast.Slice):
                return call("written_entry", self.visit(owner), self.visit(key), spec, said)
        value: ast.expr = self.visit(node)
        return call("formatted", value, spec) if spec else value

    def _said(self, node: ast.expr) -> ast.expr:
        """What is given to `say`: in parts, so that each can be put into a viewer's words."""
        parts = (
            self._written(each.value, _spec(each), True)
            if isinstance(each, ast.FormattedValue)
            else self._written(each, "", True)
            for each in (node.values if isinstance(node, ast.JoinedStr) else [node])
        )
        return call("parts", *parts)

    # Lambdas, comprehensions and generators.

    def find_escaping(self, function: ast.FunctionDef) -> set[ast.AST]:
        """The generators and lambdas that are not used up where they stand."""
        nodes = list(ast.walk(function))
        kinds = ast.Lambda if self.vocabulary.eager else ast.Lambda | ast.GeneratorExp
        found: set[ast.AST] = {each for each in nodes if isinstance(each, kinds)}
        self._escaping = found.difference(*map(self._used_up, nodes))
        return self._escaping

    def _used_up(self, node: ast.AST) -> Iterator[ast.AST]:
        match node:
            case ast.Call(ast.Attribute(_, name), given, named):
                yield from (each.value for each in named if name == "sort")
                yield from (each for each in given if name not in _GROWING or self._asks(each))
            case ast.Call(ast.Name(name), given, named) if self.is_ours(name):
                if name not in _KEEPING:
                    yield from [*given, *(each.value for each in named)]
            case ast.Starred(value) | ast.Assign([ast.Tuple() | ast.List()], value):
                yield value
            case ast.AugAssign(value=value) if self._asks(value):
                yield value

    def _asks(self, node: ast.AST) -> bool:
        calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
        return any(self._may_wait(each.func) for each in calls)

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        outer = self.scope, self.may_pause
        self.scope, self.may_pause = self.scope | locals_of(node), False
        captured = [box(name) for name in sorted(free_names(node) & outer[0])]
        paid = ast.BoolOp(ast.Or(), [call("pay", steps_in(node.body)), self.visit(node.body)])
        noted(paid, LAMBDA_KEY if node in self._keys else None)
        self.scope, self.may_pause = outer
        if node not in self._escaping:
            return ast.Lambda(node.args, paid)
        node.args.args[:0] = map(ast.arg, captured)
        return call("closure", ast.Lambda(node.args, paid), pack(*map(load, captured)))

    def _comprehension(self, node: Comprehension, stopping: bool = False) -> ast.expr:
        if node in self._escaping:
            return self._generator(node)  # type: ignore[arg-type]
        outer, steps = (self.scope, self.may_pause), steps_in(node)
        loops = []
        for each in node.generators:
            values = call("paced", self.visit(each.iter), steps)
            self.scope = self.scope | locals_of(node)
            self.may_pause = self.may_pause and not stopping
            loops.append(ast.comprehension(each.target, values, [*map(self.test, each.ifs)], 0))
        if isinstance(node, ast.DictComp):
            element: ast.expr = pack(self.visit(node.key), self.visit(node.value))
        else:
            element = self.visit(node.elt)
        self.scope, self.may_pause = outer
        if stopping:
            return ast.GeneratorExp(element, loops)
        maker = {ast.DictComp: "dict", ast.SetComp: "set"}.get(type(node), "sized")
        return call(maker, ast.ListComp(element, loops))

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension

    def _generator(self, node: ast.GeneratorExp) -> ast.expr:
        """`(e for x in a if c …)` takes each `$item` of `a` to a list of `e`, or of the rest."""
        first, *rest = node.generators
        inner = ast.GeneratorExp(node.elt, rest) if rest else node.elt
        one = ast.comprehension(first.target, pack(load("$item")), first.ifs, 0)
        made: ast.expr = ast.ListComp(inner, [one])
        if rest:
            made = call("first", made, pack())
            self._escaping.add(inner)
        self._escaping.add(expand := ast.Lambda(parameters("$item"), made))
        return call("generated", self.visit(expand), self.visit(first.iter))

    # Calls.

    def visit_keyword(self, node: ast.keyword) -> ast.keyword:
        match node:
            case ast.keyword("key", ast.Attribute(owner, name)) if name in NAMES:
                if getattr(owner, "id", "") == "str" and self.is_ours("str"):
                    return ast.keyword("key", call("closure", load("$unbound"), pack(name)))
                bound = call("closure", load("$method"), pack(self.visit(owner), name))
                return ast.keyword("key", bound)
            case ast.keyword("key", ast.Lambda() as key):
                self._keys.add(key)
            case ast.keyword("key", value) if self._loose:
                return ast.keyword("key", call("hurried", self.visit(value)))
        return ast.keyword(node.arg, self.visit(node.value))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        callee = node.func
        ours = callee.id if isinstance(callee, ast.Name) and self.is_ours(callee.id) else ""
        match ours, node.args:
            case _, [ast.GeneratorExp() as first, *rest] if ours in _STOPPING:
                given = [self._comprehension(first, stopping=True), *map(self.visit, rest)]
            case "say" | "str", [first, *rest] if not isinstance(first, ast.Starred):
                text = self._said(first) if ours == "say" else self._written(first, "")
                given = [text, *map(self.visit, rest)]
            case _:
                given = [self.visit(each) for each in node.args]
        named = [
            ast.keyword("text", self._said(each.value))
            if (ours, each.arg) == ("say", "text")
            else self.visit(each)
            for each in node.keywords
        ]
        if ours in _ORDERING or getattr(callee, "attr", "") == "sort":
            for each in named:
                if each.arg == "key" and not isinstance(each.value, ast.Lambda):
                    noted(each.value, FUNCTION_KEY)
        if is_fromkeys(callee) and self.is_ours("dict"):
            return ast.Call(load("$fromkeys"), given, named)
        if isinstance(callee, ast.Attribute):
            owner = [self.visit(callee.value), ast.Constant(callee.attr)]
            return ast.Call(load("$method"), owner + given, named)
        if not self._may_wait(callee):
            return ast.Call(self.visit(callee), given, named)
        if self.may_pause:
            return Waiting(self.visit(callee), given, named)
        return call("hurry", ast.Call(self.visit(callee), given, named))

    def _may_wait(self, callee: ast.expr) -> bool:
        match callee:
            case ast.Name(name) if name not in self.scope and name not in self._variables:
                return name in self.pausing
        return self._loose and not isinstance(callee, ast.Attribute)


def slot(owner: ast.expr, name: str, context: ast.expr_context) -> ast.expr:
    return ast.Subscript(load("$values"), ast.Attribute(owner, SLOT + name, ast.Load()), context)


def steps_in(*nodes: ast.AST) -> int:
    """The charge for running these once. It grows with their length, and so bounds memory too."""
    kinds = ast.expr | ast.Pass
    return 1 + sum(isinstance(each, kinds) for node in nodes for each in ast.walk(node)) // 4


def _unquoted(node: ast.expr) -> ast.expr:
    """A value that cannot end up in text may be read from a card more quickly."""
    return ast.Call(load("$peek"), node.args, []) if _is_read(node) else node


def _is_read(node: ast.expr) -> TypeGuard[ast.Call]:
    return helper_of(node) == "$read"


def _is_plain(key: ast.expr) -> ast.expr:
    """A test that Python alone can look this key up."""
    return ast.Compare(call("type", deepcopy(key)), [ast.NotIn()], [load("$special")])


def _is_path(node: ast.expr) -> bool:
    """Whether a rewritten expression is short and only reads, so that it may be run twice."""
    parts = list(ast.walk(node))
    calls = (getattr(each.func, "id", "") for each in parts if isinstance(each, ast.Call))
    return len(parts) < 50 and all(name in ("$get", "$has", *_READS) for name in calls)


def _spec(node: ast.FormattedValue) -> str:
    spec: Any = node.format_spec
    return spec.values[0].value if spec else ""


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float)
