"""Refuses all syntax that is not listed, and every name and attribute that does not exist."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from inspect import Parameter, Signature
from typing import Any, NamedTuple

from pnp.content import suggest
from pnp.rulesfile.language.meter import LARGEST
from pnp.rulesfile.language.methods import NAMES, is_fromkeys
from pnp.rulesfile.language.nodes import pack
from pnp.rulesfile.language.values import LONGEST

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

_ALLOWED = (
    *(ast.Module, ast.FunctionDef, ast.arguments, ast.arg, ast.Return, ast.Assign, ast.AugAssign),
    *(ast.For, ast.While, ast.If, ast.Assert, ast.Expr, ast.Pass, ast.Break, ast.Continue),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Lambda, ast.IfExp, ast.Dict, ast.Set, ast.Compare),
    *(ast.Call, ast.keyword, ast.JoinedStr, ast.FormattedValue, ast.Constant, ast.Attribute),
    *(ast.Subscript, ast.Starred, ast.Name, ast.List, ast.Tuple, ast.Slice, ast.comprehension),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.BitOr, ast.BitAnd),
    *(ast.Not, ast.USub, ast.UAdd, ast.boolop, ast.cmpop, ast.expr_context, ast.Delete),
    *Comprehension.__args__,
)
_SHARED = "Declare table.NAME = … at the top of the file, and change that."
_INSTEAD: dict[type, tuple[str, str]] = {
    ast.Import: ("import", "All that a game needs is there already; for chance, roll and shuffle."),
    ast.Global: ("global", _SHARED),
    ast.Nonlocal: ("nonlocal", _SHARED),
    ast.ClassDef: ("class", "Give cards fields in the content, and players each.NAME = …."),
    ast.Try: ("try", "Test with 'if' first."),
    ast.Raise: ("raise", "Use end(reason) to end the game, or 'assert' for what cannot happen."),
    ast.With: ("with", "Write the steps out."),
    ast.Match: ("match", "Use 'if' and 'elif'."),
    ast.NamedExpr: (":=", "Assign on a line of its own."),
    ast.AnnAssign: ("type annotations", "Write NAME = VALUE."),
    ast.Yield: ("yield", "Build a list, and return it."),
    ast.BitXor: ("^", "For a power, write **."),
}
_INSTEAD[ast.ImportFrom] = _INSTEAD[ast.Import]
_HABITS = {
    "print": "Use say(text).",
    "input": "Use choose(player, options).",
    "random": "Use roll(sides) or shuffle(pile).",
    "map": "Use a comprehension: [f(x) for x in things].",
    "filter": "Use a comprehension: [x for x in things if …].",
    "each": "'each' declares, at the top of the file. Here, write player.NAME for one player.",
    "player": "Say which: 'for player in players:', or 'player = players[0]'.",
}
_SPEC = re.compile(r"(.?[<>^])?[-+ ]?\d{0,2},?(\.\d)?[dfs%]?")


class Problem(NamedTuple):
    line: int
    message: str
    hint: str
    code: str = "rules-syntax"


@dataclass(frozen=True)
class Vocabulary:
    """What a rules file may name, besides what it defines."""

    names: Mapping[str, Signature | None]  # with the parameters of those that are functions
    pausing: Collection[str]  # the functions that wait for an answer
    members: Mapping[str, Mapping[str, Any]]  # of names whose attributes are all known
    fixed: Collection[str]  # attributes that never change
    scalars: Collection[str]  # those of them that never hold a list
    slots: Collection[str]  # attributes that a position keeps
    methods: Collection[str]
    verbs: Collection[str]  # the functions that change the game
    secret_fields: Collection[str]  # fixed attributes that may be hidden, and are read by $read
    secret_slots: Collection[str]  # likewise those that a position keeps, by $get
    loose: Collection[type]  # the kinds of thing that may equal each other
    eager: bool  # iterators are lists, as they were in pnp 0.1


def bound_in(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that these statements give a value, in their own scope."""
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif not isinstance(node, Comprehension | ast.Lambda):
            names |= bound_in(ast.iter_child_nodes(node))
    return names


def locals_of(node: ast.FunctionDef | ast.Lambda | Comprehension) -> set[str]:
    if isinstance(node, Comprehension):
        return bound_in(each.target for each in node.generators)
    body = node.body if isinstance(node, ast.FunctionDef) else []
    return {each.arg for each in node.args.args} | bound_in(body)


def free_names(node: ast.AST) -> set[str]:
    """The names that this reads from the scope around it."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    names = set[str]().union(*map(free_names, ast.iter_child_nodes(node)))
    if isinstance(node, Comprehension):
        return names - locals_of(node) | free_names(node.generators[0].iter)
    return names - locals_of(node) if isinstance(node, ast.Lambda) else names


def declared(node: ast.AST, owner: str) -> str | None:
    """The NAME of a line `owner.NAME = …`."""
    match node:
        case ast.Assign([ast.Attribute(ast.Name(name), attribute)]) if name == owner:
            return attribute
    return None


def problems(module: ast.Module, vocabulary: Vocabulary) -> list[Problem]:
    return sorted(set(_Checker(module, vocabulary).check(module, module, set(), 1)))


class _Checker:
    def __init__(self, module: ast.Module, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.module = module
        self.globals = bound_in(module.body)
        self.functions = {f.name: f for f in module.body if isinstance(f, ast.FunctionDef)}
        self.methods = {*vocabulary.methods, *NAMES}
        self.function: ast.FunctionDef | None = None

    def check(
        self, node: ast.AST, parent: ast.AST, scope: set[str], line: int
    ) -> Iterator[Problem]:
        line = getattr(node, "lineno", line)
        match node:
            case ast.ImportFrom("pnp.play", names, 0) if parent is self.module:
                if any(each.asname for each in names):
                    yield Problem(line, "Names cannot be changed by 'as'.", "Import *.")
                return
            case _ if not isinstance(node, _ALLOWED):
                what, hint = _INSTEAD.get(type(node), ("", "docs/rules-files.md lists what is."))
                said = f"A rules file has no {what}." if what else "This is not in the language."
                yield Problem(line, said, hint)
                return
        if fault := self._form(node, parent, scope):
            yield Problem(line, *fault)
        elif fault := self._meaning(node, parent, scope):
            yield Problem(line, *fault, "unknown-name")
        inner = scope
        if isinstance(node, ast.FunctionDef | ast.Lambda | Comprehension):
            inner = scope | locals_of(node)
        elif not self.function and declared(node, "each"):
            inner = scope | {"each"}
        if isinstance(node, ast.FunctionDef) and parent is self.module:
            self.function = node
        for child in ast.iter_child_nodes(node):
            yield from self.check(child, node, inner, line)
        if node is self.function:
            self.function = None

    def _form(self, node: ast.AST, parent: ast.AST, scope: set[str]) -> tuple[str, str] | None:
        match node:
            case ast.FunctionDef() if parent is not self.module:
                return "A function cannot be defined in here.", "Move it out, to the left margin."
            case ast.FunctionDef(name) if self.functions[name] is not node:
                again = self.functions[name].lineno
                return f"'{name}' is defined again on line {again}.", "Rename one of them."
            case ast.FunctionDef() if node.decorator_list or getattr(node, "type_params", None):
                return "A rules file has no decorators.", "Remove it."
            case ast.arguments() if (
                node.vararg or node.kwarg or node.kwonlyargs or node.posonlyargs
            ):
                return "A function takes only plain, named values.", "Pass a list instead."
            case ast.arguments() if not all(map(_is_literal, node.defaults)):
                hint = "Use None, and fill it in inside the function."
                return "A default must be a number, text, True, False or None.", hint
            case ast.arg(annotation=ast.expr()) | ast.FunctionDef(returns=ast.expr()):
                return "A rules file has no type annotations.", "Remove it."
            case ast.Lambda() if (self.function or scope) and getattr(parent, "arg", "") != "key":
                return "Here a lambda can only be a key=.", "Write a function with 'def'."
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) if name.startswith("__"):
                return f"'{name}' is Python's own.", "Choose a name without the two underscores."
            case ast.Constant(value) if not _is_modest(value):
                hint = f"Use text of up to {LONGEST:,} letters, or a number of up to 18 digits."
                return "A rules file cannot hold this value.", hint
            case ast.FormattedValue(_, conversion, spec) if conversion != -1 or not _is_spec(spec):
                return "This format is not in the language.", "Write {x}, {x:3} or {x:.1f}."
            case ast.keyword(None) | ast.comprehension(is_async=1):
                return "This is not in the language.", "Write the values out."
            case ast.GeneratorExp() if self._outlives_its_loop(node, parent):
                message = "This generator would run only after the loop around it has moved on."
                return message, "Make it a list: write [ ] in place of ( )."
            case ast.For(target) | ast.comprehension(target) if not _is_names(target):
                return "A loop's variable must be a plain name.", "Assign inside the loop."
            case ast.Delete(targets) if not all(isinstance(t, ast.Subscript) for t in targets):
                return "Only an entry of a list or a dictionary can be deleted.", "Assign None."
            case ast.Subscript(_, ast.Slice(), ast.Store() | ast.Del()):
                return "A slice cannot be changed.", "Build a new list with +."
            case ast.Slice() if not isinstance(parent, ast.Subscript):
                return "A slice cannot be part of a tuple.", "Take one slice at a time."
            case ast.Expr(ast.Compare(ops=[ast.Eq()])):
                return "This compares, and changes nothing.", "To assign, write one =."
            case ast.Expr(ast.Name(name) | ast.Attribute(attr=name)):
                return "This line does nothing.", f"To call a function, write {name}()."
            case ast.Compare(_, ops) if len(ops) > 1 and {ast.In, ast.NotIn} & {*map(type, ops)}:
                return "'in' cannot be chained with another test.", "Join the two with 'and'."
            case ast.Compare(_, [ast.Is() | ast.IsNot()], [ast.Constant(value)]) if type(value) in (
                int,
                float,
                str,
            ):
                return "'is' does not compare numbers or text.", "Write == or !=."
            case ast.Call(ast.Name("next"), [first, *_]) if self._is_shared(first, scope):
                message = f"'{ast.unparse(first)}' holds a list at most, which next cannot use up."
                return message, "Keep the iterator in a local, or take from the list with pop(0)."
            case ast.Call(ast.Name(name)) if name not in scope:
                return self._arguments(name, node)
            case ast.Assign(targets) if self.function:
                return self._hiding(targets, node.value)
            case ast.AugAssign(ast.Name(name) as target) if self.function:
                return self._hiding([target], ast.Name(name, ast.Load()))
        return None

    def _is_shared(self, node: ast.expr, scope: set[str]) -> bool:
        """Whether it is a constant or a declared value, in which an iterator becomes a list."""
        if self.vocabulary.eager or "next" in scope | self.globals:
            return False
        if isinstance(node, ast.Attribute):
            return node.attr in self.vocabulary.slots
        return bool(self.function) and getattr(node, "id", "") in self.globals - scope

    def _outlives_its_loop(self, node: ast.GeneratorExp, parent: ast.AST) -> bool:
        """Whether it reads a loop's variable too late, as in `[(x * k for x in a) for k in b]`."""
        if self.vocabulary.eager or not isinstance(parent, Comprehension):
            return False
        first, *rest = node.generators
        later = ast.GeneratorExp(
            node.elt, [ast.comprehension(first.target, pack(), first.ifs, 0), *rest]
        )
        return bool(free_names(later) & locals_of(parent))

    def _hiding(self, targets: list[ast.expr], value: ast.expr) -> tuple[str, str] | None:
        """Refuse `total += 1` in a function, where `total` is set at the top of the file."""
        assert self.function
        read = {each.id for each in ast.walk(value) if isinstance(each, ast.Name)}
        given = {each.arg for each in self.function.args.args}
        for name in sorted(bound_in(targets) & read & self.globals - given):
            stores = (
                n for n in ast.walk(self.function) if isinstance(n, ast.Name) and n.id == name
            )
            if all(n.lineno >= targets[0].lineno for n in stores):
                hint = f"Declare it as table.{name} = …, and write table.{name} everywhere."
                return f"'{name}' is set at the top of the file, so play cannot change it.", hint
        return None

    def _arguments(self, name: str, call: ast.Call) -> tuple[str, str] | None:
        signature = None if name in self.globals else self.vocabulary.names.get(name)
        if function := self.functions.get(name):
            signature = _signature(function.args)
        if not signature or any(isinstance(each, ast.Starred) for each in call.args):
            return None
        try:
            signature.bind(*call.args, **{str(each.arg): each for each in call.keywords})
        except TypeError as error:
            cause = str(error).replace("positional arguments", "values").replace("got an", "has an")
            return f"This call of {name} does not fit: {cause}.", f"It is {name}{signature}."
        return None

    def _meaning(self, node: ast.AST, parent: ast.AST, scope: set[str]) -> tuple[str, str] | None:
        words = self.vocabulary
        match node:
            case ast.Name(name, ast.Load()):
                known = {*scope, *self.globals, *words.names}
                if name not in known:
                    hint = _HABITS.get(name) or suggest(name, sorted(known), most=0)
                    for owner, members in words.members.items():
                        if name in members:
                            hint = f"Did you mean '{owner}.{name}'?"
                    hint = "Give it a value first." if hint.startswith("Choose") else hint
                    return f"Nothing is called '{name}'.", hint
            case ast.Attribute(_, name) if getattr(parent, "arg", "") == "key" and name in NAMES:
                pass
            case ast.Attribute(_, name) if isinstance(parent, ast.Call) and parent.func is node:
                if name not in self.methods and not is_fromkeys(node):
                    if name in words.fixed or name in words.slots:
                        return f"'{name}' is a value, not a function.", "Leave out the ()."
                    return f"Nothing can '{name}'.", suggest(name, sorted(self.methods))
            case ast.Attribute(ast.Name(owner), name, context) if (
                owner in words.members and owner not in scope | self.globals
            ):
                if name not in words.members[owner]:
                    hint = suggest(name, words.members[owner])
                    if not hint.startswith("Did"):
                        table = f"Declare it at the top of the file: table.{name} = …."
                        hint = table if owner == "table" else f"Add it to game.yaml. {hint}"
                    return f"'{owner}' has no '{name}'.", hint
                if isinstance(context, ast.Store) and name not in words.slots:
                    return self._unchangeable(name, parent)
            case ast.Attribute(_, name, context):
                if name not in words.fixed and name not in words.slots:
                    hint = suggest(name, sorted({*words.fixed, *words.slots}), most=0)
                    if name in self.methods:
                        hint = f"To call it, write {name}(…)."
                    elif not hint.startswith("Did"):
                        hint = f"Give the cards that field, or declare each.{name} = … at the top."
                    return f"No card, player or space has '{name}'.", hint
                if isinstance(context, ast.Store) and name not in words.slots:
                    return self._unchangeable(name, parent)
        return None

    def _unchangeable(self, name: str, parent: ast.AST) -> tuple[str, str] | None:
        if not self.function and (declared(parent, "each") or declared(parent, "table")):
            return None
        hint = (
            "Cards change piles by draw, move and move_all. What else changes is declared at the "
            "top, as table.NAME or each.NAME, which may be a dictionary from card to number."
        )
        return f"'{name}' is printed or is a pile, so it cannot be assigned.", hint


def _signature(arguments: ast.arguments) -> Signature | None:
    defaults = [ast.literal_eval(each) if _is_literal(each) else ... for each in arguments.defaults]
    defaults = [Parameter.empty] * (len(arguments.args) - len(defaults)) + defaults
    try:
        return Signature(
            [
                Parameter(each.arg, Parameter.POSITIONAL_OR_KEYWORD, default=default)
                for each, default in zip(arguments.args, defaults, strict=True)
            ]
        )
    except ValueError:  # refused where it is defined
        return None


def _is_literal(node: ast.expr) -> bool:
    match node:
        case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant(int() | float())):
            return True
    return False


def _is_modest(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= LONGEST and not re.search("[\ud800-\udfff]", value)
    return value is None or (isinstance(value, int | float) and value <= LARGEST)


def _is_spec(spec: ast.expr | None) -> bool:
    match spec:
        case ast.JoinedStr([ast.Constant(str(text))]):
            return bool(_SPEC.fullmatch(text))
    return spec is None


def _is_names(target: ast.expr) -> bool:
    return not any(isinstance(each, ast.Attribute | ast.Subscript) for each in ast.walk(target))
