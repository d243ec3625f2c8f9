"""Works out from the syntax what each test of a function gives away, and how far its effect lasts.

If the two ways out of a test differ in what the players see, taking one announces the outcome.
If they do not, whatever is assigned on either way rests on what was tested.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, groupby
from typing import NamedTuple

from pnp.rulesfile.language.closures import box
from pnp.rulesfile.language.effects import callers, changes
from pnp.rulesfile.language.methods import CHANGING
from pnp.rulesfile.language.syntax import Comprehension, Vocabulary, bound_in, free_names, locals_of

WORDINGS = 3  # tests that pick among so many texts give the value away; two are yes and no
_AHEAD = 20  # how many effects of each way are compared
_EXITS = ast.Return, ast.Break, ast.Continue

Loop = ast.For | ast.While


class Branch(NamedTuple):
    """An `if` or a loop."""

    number: int
    line: int
    seen: bool  # the players can tell which way it goes
    switch: bool  # it is one of a run of tests that only look a value up
    changes: tuple[str, ...]  # the locals that it may assign or change
    private: tuple[str, ...]  # likewise the declared values that are not shown


class _Effect(NamedTuple):
    """Something that the players see, by its syntax."""

    syntax: str
    verb: str = ""


class _Around(NamedTuple):
    """What the players would see after a `break`, and after a `continue`."""

    loop: Loop | None = None
    after: Sequence[_Effect] = ()
    again: Sequence[_Effect] = ()


class Branches:
    def __init__(self, module: ast.Module, vocabulary: Vocabulary) -> None:
        self.of: dict[ast.stmt, Branch] = {}
        # The numbers of the branches whose effect ends with a statement, or with a loop's body.
        self.ending = defaultdict[ast.stmt, list[int]](list)
        self.ending_round = defaultdict[ast.stmt, list[int]](list)
        self.switches: set[ast.expr] = set()  # their tests, and those of `a if x == 1 else …`
        self._vocabulary, self._numbers = vocabulary, count(1)
        self._locals: set[str] = set()
        self._public: set[str] = set()  # locals that may hold a value which all can see
        self._effects = cache(lambda node: [*self._effects_in(node)][:_AHEAD])
        functions = [each for each in module.body if isinstance(each, ast.FunctionDef)]
        own = {each.name for each in functions}
        showing = {each.name for each in functions if any(map(self._is_shown, ast.walk(each)))}
        self._acting, self._loose = callers(module, {*vocabulary.verbs} - own | showing)
        self._variables = bound_in(module.body) - own

    def read(self, function: ast.FunctionDef) -> None:
        """Work out the branches of this function."""
        nodes = list(ast.walk(function))
        scopes = (each for each in nodes if isinstance(each, Comprehension | ast.Lambda))
        self._locals, self._public = locals_of(function).union(*map(locals_of, scopes)), set()
        for node in nodes:
            match node:
                case ast.Assign(targets, value) if self._is_public(value):
                    self._public |= bound_in(targets)
                case ast.IfExp():
                    self._find_switch([node])
                case ast.For(ast.Name(name), _, [ast.If(test, body)]) if not self._actions(body):
                    self._find_search(name, test, ast.Module(body, []))
                case ast.ListComp(made, [loop]) | ast.GeneratorExp(made, [loop]) if loop.ifs:
                    self._find_search(getattr(loop.target, "id", ""), loop.ifs[0], made)
        self._block(function.body, [], _Around())

    def is_fixed(self, node: ast.expr) -> bool:
        """Whether it is the same all game."""
        names = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
        moving = {"top", *self._vocabulary.slots}
        return self._locals.isdisjoint(free_names(node)) and moving.isdisjoint(names)

    def is_field(self, node: ast.expr) -> bool:
        """Whether it is sure to be a number or text, and so no card."""
        return (
            isinstance(node, ast.Constant) or getattr(node, "attr", "") in self._vocabulary.scalars
        )

    def _block(self, body: list[ast.stmt], rest: Sequence[_Effect], around: _Around) -> None:
        for _, run in groupby(body, lambda each: isinstance(each, ast.If) and self._subject(each)):
            self._find_switch([each for each in run if isinstance(each, ast.If)])
        for node in reversed(body):
            if isinstance(node, ast.If):
                after = rest if _exits(node) else []
                ways = [self._ahead(each, after, around) for each in (node.body, node.orelse)]
                self._add(node, self._until_asked(ways[0]) != self._until_asked(ways[1]), around)
                self._block(node.body, rest, around)
                self._block(node.orelse, rest, around)
            elif isinstance(node, Loop):
                acts = bool(self._effects(node))
                self._add(node, acts or bool(rest and _exits(node)), around)
                again = [_Effect("again")] if acts else rest
                self._block(node.body, again, _Around(node, rest, again))
                self._block(node.orelse, rest, around)
            rest = self._ahead([node], rest, around)

    def _add(self, node: ast.If | Loop, seen: bool, around: _Around) -> None:
        exits, number, loop = _exits(node), next(self._numbers), around.loop
        changed = set() if seen else _changed(loop if loop and ast.Break in exits else node)
        private = tuple(sorted(name[1:] for name in changed if name.startswith("._")))
        switch = isinstance(node, ast.If) and node.test in self.switches
        names = tuple(sorted(map(box, self._locals.intersection(changed))))
        self.of[node] = Branch(number, node.lineno, seen, switch, names, private)
        if not exits:
            self.ending[node].append(number)
        elif loop and (seen or ast.Return not in exits):
            self.ending[loop].append(number)
            if seen or ast.Break not in exits:
                self.ending_round[loop].append(number)

    def _ahead(
        self, body: list[ast.stmt], rest: Sequence[_Effect], around: _Around
    ) -> list[_Effect]:
        """What the players may see from the start of these statements on."""
        for node in reversed(body):
            if isinstance(node, _EXITS):
                jumps = {ast.Break: around.after, ast.Continue: around.again}
                rest = jumps.get(type(node), [])
            elif _exits(node) and (rest or around.again):
                rest = [_Effect("may leave"), *rest]
            rest = [*self._effects(node), *rest][:_AHEAD]
        return [*rest]

    def _until_asked(self, effects: list[_Effect]) -> list[_Effect]:
        """The effects up to the first choice. Later ones cannot inform its chooser."""
        asking = (n for n, each in enumerate(effects, 1) if each.verb in self._vocabulary.pausing)
        return effects[: next(asking, None)]

    def _effects_in(self, node: ast.AST) -> Iterator[_Effect]:
        for child in ast.iter_child_nodes(node):
            yield from (
                self._effects(child) if isinstance(child, ast.stmt) else self._effects_in(child)
            )
        match node:
            case ast.Call(ast.Name("say"), given, named) if given[1:] or any(
                each.arg == "to" for each in named
            ):
                pass
            case ast.Call(ast.Name(name)) if name not in self._locals | self._variables:
                if name in self._acting:
                    yield _Effect(ast.dump(node), name)
            case ast.Call(callee):
                if self._is_shown(callee) if isinstance(callee, ast.Attribute) else self._loose:
                    yield _Effect(ast.dump(node))
            case ast.Assign() | ast.AugAssign() | ast.Delete():
                if any(map(self._is_shown, ast.walk(node))):
                    yield _Effect(ast.dump(node))

    def _is_shown(self, node: ast.AST) -> bool:
        """Whether it changes a value that all can see."""
        return changes(node) and self._is_public(node)

    def _is_public(self, node: ast.AST) -> bool:
        while isinstance(node, ast.Attribute | ast.Subscript):
            if isinstance(node, ast.Attribute) and node.attr in self._vocabulary.slots:
                return node.attr[0] != "_"
            node = node.value
        return getattr(node, "id", "") in self._public

    def _subject(self, node: ast.If | ast.IfExp) -> str:
        """The `x` of a test `x == 1`."""
        match node.test:
            case ast.Compare(left, [ast.Eq()], [right]) if self.is_fixed(right):
                return ast.dump(left)
        return ""

    def _find_switch(self, run: Sequence[ast.If | ast.IfExp]) -> None:
        """Note tests of one value, in a row or a chain, whose ways differ in nothing but words."""
        tests: list[ast.expr] = []
        ways: list[Sequence[ast.AST]] = []
        rest = [*run]
        for node in rest if run and self._subject(run[0]) else ():
            body, other = ([*p] if isinstance(p, list) else [p] for p in (node.body, node.orelse))
            tests, ways = [*tests, node.test], [*ways, body]
            match other:
                case [ast.If() | ast.IfExp() as on] if self._subject(on) == self._subject(node):
                    rest.append(on)
                case [_, *_]:
                    ways.append(other)
        if ways and isinstance(run[-1], ast.If) and _exits(run[-1]):  # what follows is its `else`
            ways.append([])
        if len(ways) >= WORDINGS and len({*map(self._actions, ways)}) == 1:
            self.switches.update(tests)

    def _find_search(self, name: str, test: ast.expr, found: ast.AST) -> None:
        """Note a loop that tries each value in turn, to find the one that a field has."""
        match test:
            case ast.Compare(left, [ast.Eq()], [right]) if name in free_names(found):
                tried, field = (left, right) if getattr(left, "id", "") == name else (right, left)
                if getattr(tried, "id", "") == name and isinstance(field, ast.Attribute):
                    self.switches.add(test)

    def _actions(self, way: Sequence[ast.AST]) -> tuple[_Effect, ...]:
        return tuple(each for node in way for each in self._effects(node) if each.verb != "say")


def _exits(node: ast.AST) -> set[type]:
    """The kinds of jump that lead out of it."""
    if isinstance(node, _EXITS):
        return {type(node)}
    if not isinstance(node, ast.If | Loop):
        return set()
    body, orelse = (set[type]().union(*map(_exits, part)) for part in (node.body, node.orelse))
    return (body & {ast.Return} if isinstance(node, Loop) else body) | orelse


def _changed(node: ast.AST) -> set[str]:
    """The names that it assigns or whose contents it changes, with a dot before an attribute."""
    names = bound_in([node])
    for each in filter(changes, ast.walk(node)):
        while isinstance(each, ast.Subscript) or getattr(each, "attr", "") in CHANGING:
            each = each.value  # type: ignore[attr-defined]
        names.add(getattr(each, "id", "") or "." + getattr(each, "attr", ""))
    return names
