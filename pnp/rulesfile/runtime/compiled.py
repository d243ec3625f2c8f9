"""A rules file read against its content: the names that it may use, and what it declares."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from inspect import Signature, signature
from pathlib import PurePosixPath
from typing import Any

from pnp import play
from pnp.content import Component, Diagnostic, Fault, Game, Source, suggest
from pnp.content.typed import TypedBool
from pnp.content.yes_no import YesNo, switches, with_yes_no
from pnp.rulesfile.language import library
from pnp.rulesfile.language.mistakes import explain, line_of
from pnp.rulesfile.language.program import parse, translate
from pnp.rulesfile.language.syntax import Vocabulary, bound_in, declared
from pnp.rulesfile.language.values import (
    NESTED,
    ContentDict,
    NumberKey,
    Thing,
    attribute_for,
    freeze,
    number_key,
)
from pnp.rulesfile.runtime import grids, verbs
from pnp.rulesfile.runtime.pieces import Card, Design, Designs

MAKERS = "Pile", "Grid", "HexGrid", "Track", "Map"
TURN_LIMIT = 2_000
MOST_PLAYERS = 30

_HOOKS = {
    "play": ("",),
    "score": ("player",),
    "hint": ("player, options", "player, options, prompt"),
}


class Visibility(Thing):
    noun = "a word for seen_by"

    def __init__(self, name: str) -> None:
        self.name = name

    def __str__(self) -> str:
        return self.name


VISIBILITIES = {name: Visibility(name) for name in ("ALL", "OWNER", "OTHERS", "NOBODY")}


def file_of(game: Game) -> str:
    """The file name for diagnostics: the rules file's, or that of the record that holds it."""
    name = game.engine if game.engine and game.engine.endswith(".py") else "play.py"
    spec = PurePosixPath(game.spec.source.file)
    return str(spec.with_name(name)) if spec.name == "game.yaml" else f"{spec} ({name})"


class CompiledFile:
    def __init__(self, game: Game, text: str) -> None:
        self.file, self.text = file_of(game), text
        self.module = module = parse(text, self.file)
        self._typed = game.rules
        self._eager = game.rules_version == 1
        self.rules, self.components = (
            freeze(_as_meant(switches(game.rules), game)),
            freeze(_designs(game)),
        )
        whole = game.whole or game  # one file serves the base game and every expansion
        self._every = _designs(whole) if game.expansions else self.components
        self.places = {id: list(each.places) for id, each in whole.components.items()}
        limit = game.rules.get("turn_limit", TURN_LIMIT)
        if type(limit) is not int or limit < 1:
            source, hint = game.rules.source_of("turn_limit"), f"Write one such as {TURN_LIMIT}."
            raise Fault(Diagnostic("bad-value", source, "turn_limit must be a whole number.", hint))
        self.turn_limit: int = limit
        self.functions = {
            each.name: each for each in module.body if isinstance(each, ast.FunctionDef)
        }
        self.lines = {name: function.lineno for name, function in self.functions.items()}
        self._own = bound_in(module.body)
        self._calls = [node for node in ast.walk(module) if isinstance(node, ast.Call)]
        self.counts_turns = any(self.calls("begin_turn"))
        self.rotates = any(self.calls("rotate"))
        self.attributes = {n.attr for n in ast.walk(module) if isinstance(n, ast.Attribute)}
        self.counts = dict(self._counts())  # the name of each measure, and its line
        self.cooperative = any(map(_ends_for_all, self.calls("end")))
        declarations = list(self._declarations())
        self.piles = {name for name, start in declarations if _is_pile(start)}
        self.declared = {*self._own, *(name for name, _ in declarations)} - {*self.functions}
        self.vocabulary = self._vocabulary(declarations)
        self.program = translate(
            text, self.file, self.vocabulary, bool(self.vocabulary.secret_fields)
        )
        if faults := list(self._hook_faults()):
            raise Fault(*faults)
        self.plain_score = self._is_plain(self.functions["score"])

    def traced(self) -> "CompiledFile":
        """The same, with a program that notes each line that it reaches."""
        twin = copy(self)
        if not self.program.tracked:
            twin.program = translate(self.text, self.file, self.vocabulary, tracked=True)
        twin.program = twin.program._replace(reached=set())
        return twin

    def fault(self, error: Exception, line: int | None = None) -> Fault:
        """What the rules did wrong, at the line that they were running, or else at `line`."""
        mistake = explain(error)
        line = mistake.line or line_of(error) or line
        hint = isinstance(error, TypeError) and self._text_for_number(line)
        source = Source(self.file, line)
        return Fault(Diagnostic(mistake.code, source, mistake.message, hint or mistake.hint))

    def _text_for_number(self, line: int | None) -> str | None:
        """A remedy, if that line reads a value under `rules` that is text."""
        for node in ast.walk(self.module):
            match node:
                case ast.Attribute(ast.Name("rules"), name) if node.lineno == line:
                    if isinstance(text := self._typed.get(name), str):
                        said = f"rules.{name} is the text '{text[:40]}'"
                        return f"{said} ({self._typed.source_of(name)}). Should it be a number?"
        return None

    def calls(self, name: str) -> Iterator[ast.Call]:
        """The calls of one of our functions; none if the file has its own of that name."""
        for call in self._calls if name not in self._own else ():
            if getattr(call.func, "id", None) == name:
                yield call

    def _is_plain(self, function: ast.FunctionDef) -> bool:
        """Whether it changes nothing and reads only public values, and so needs no view."""
        public = {*self.vocabulary.slots} - {"face", *self.vocabulary.fixed}
        for node in ast.walk(function):
            match node:
                case ast.Attribute(ast.Name("rules"), _, ast.Load()):
                    pass
                case ast.Attribute(_, name, context):
                    if name not in public or not isinstance(context, ast.Load):
                        return False
                case ast.Call() | ast.Subscript() | ast.AugAssign() | ast.JoinedStr():
                    return False
                case ast.Name(name) if name in self._own:
                    return False
        return True

    def _counts(self) -> Iterator[tuple[str, int]]:
        for call in self.calls("count"):
            match call.args:
                case [ast.Constant(str(name)), *_]:
                    yield name, call.lineno

    def _top(self) -> Iterator[ast.AST]:
        top = (each for each in self.module.body if not isinstance(each, ast.FunctionDef))
        return (node for statement in top for node in ast.walk(statement))

    def _declarations(self) -> Iterator[tuple[str, ast.expr]]:
        for node in self._top():
            if name := declared(node, "each") or declared(node, "table"):
                yield name, node.value  # type: ignore[attr-defined]
        for maker in MAKERS[1:]:
            sizes = _signature(maker).parameters.keys() - {"fields"}
            for call in self.calls(maker):
                fields = (each for each in call.keywords if each.arg not in sizes)
                yield from ((str(each.arg), each.value) for each in fields)

    def _vocabulary(self, declarations: list[tuple[str, ast.expr]]) -> Vocabulary:
        fixed = {"seat", "top", "rotation", *grids.ATTRIBUTES, *self.piles}
        nested = {"sides", "touching", "top"}  # or a card
        designs = [design for component in self._every.values() for design in component]
        rest: list[Any] = [[*self.rules.values()], *(design.fields for design in designs)]
        rest += (node for node in self._top() if isinstance(node, ast.Dict))
        for value in rest:
            if isinstance(value, ast.Dict):  # its keys will be attributes too
                keys = {str(key.value) for key in value.keys if isinstance(key, ast.Constant)}
                fixed, nested = fixed | keys, nested | keys
            elif isinstance(value, dict):
                for key, each in value.items():
                    fixed.add(name := attribute_for(str(key)))
                    nested |= {name} if type(each) in NESTED else set()
            if type(value) in NESTED:
                parts = value.values() if isinstance(value, dict) else value
                rest += (each for each in parts if type(each) in NESTED)
        slots = {name for name, start in declarations if not _is_pile(start)}
        slots |= {"face"} if any(design.faces for design in designs) else set()
        nested |= (more := {*map(attribute_for, (*map(str, self.rules), *self.components))} - slots)
        fixed |= more | {attribute_for(design.id) for design in designs}
        used = {node.id for node in ast.walk(self.module) if isinstance(node, ast.Name)}
        seen_by = any(each.arg == "seen_by" for call in self._calls for each in call.keywords)
        by_place = any(call.args[1:] for call in self.calls("Pile"))
        hiding = designs if seen_by or by_place or used & {*VISIBILITIES} else []
        names = dict.fromkeys([*library.FUNCTIONS, *VISIBILITIES, "rules", "components"])
        return Vocabulary(
            names={
                **names,
                **{"table": None, "players": None},
                **{name: _signature(name) for name in (*verbs.NAMES, *MAKERS)},
            },
            pausing=verbs.ASKING,
            members={
                "rules": {attribute_for(str(key)): each for key, each in self.rules.items()},
                "components": dict.fromkeys(map(attribute_for, self.components)),
                "table": dict.fromkeys(filter(None, (declared(n, "table") for n in self._top()))),
            },
            fixed=fixed,
            scalars=fixed - nested,
            slots=slots,
            methods=grids.Grid.methods,
            verbs={*verbs.NAMES} - {"after", "count", "knows"},
            secret_fields={attribute_for(str(key)) for design in hiding for key in design.fields},
            secret_slots={"face"} if any(design.faces for design in hiding) else (),
            loose=() if self._eager else (Card, Design, NumberKey),
            eager=self._eager,
        )

    def _hook_faults(self) -> Iterator[Diagnostic]:
        for name, forms in _HOOKS.items():
            remedy = f"Write 'def {name}({forms[0]}):'."
            if function := self.functions.get(name):
                if len(function.args.args) not in (len(form.split()) for form in forms):
                    source = Source(self.file, function.lineno)
                    yield Diagnostic("rules-syntax", source, f"{name} takes other values.", remedy)
            elif name != "hint":
                near = suggest(name, set(self.functions) - set(_HOOKS))
                remedy += f" Is '{near.split(chr(39))[1]}' meant to be it?" if "Did" in near else ""
                message = f"The rules have no function called '{name}'."
                yield Diagnostic("rules-syntax", Source(self.file, 1), message, remedy)


def _designs(game: Game) -> Mapping[str, Designs]:
    """Each component's designs. One from an expansion that is not in play has none."""
    components = {id: Designs(id, []) for id in (game.whole or game).components}
    for id, component in game.components.items():
        names = zip(_names(component), _names(game.as_shown.components[id]), strict=True)
        items = (with_yes_no(item.fields, component.yes_no_fields) for item in component.items)
        designs = [
            Design(id, _as_meant(fields, game), name, label, component.kind == "die")
            for fields, (name, label) in zip(items, names, strict=True)
        ]
        for design in designs:
            design.loose = game.rules_version > 1
        components[id] = Designs(id, designs)
    return components


def _as_meant(value: Any, game: Game) -> Any:
    """A value of the content, in which FALSE and No are false, and a key such as 2 is a number."""
    if isinstance(value, Mapping):
        as_key = number_key if game.rules_version > 1 else str
        return ContentDict({as_key(key): _as_meant(each, game) for key, each in value.items()})
    if isinstance(value, list | tuple):
        return [_as_meant(each, game) for each in value]
    if isinstance(value, YesNo) and game.rules_version == 1:
        return str(value)
    return bool(value) if isinstance(value, TypedBool) else value


def _names(component: Component) -> Iterator[str]:
    names = Counter(str(item.fields.get("name", "")) for item in component.items)
    for item in component.items:
        if not (name := str(item.fields.get("name", ""))):
            yield f"{component.id} {item.id}" if item.id.isdigit() else item.id
        else:
            yield f"{name} ({item.id})" if names[name] > 1 else name


def _signature(name: str) -> Signature:
    """The signature that `pnp.play` documents, without its annotations."""
    documented = signature(getattr(play, name))
    plain = [each.replace(annotation=each.empty) for each in documented.parameters.values()]
    return Signature(plain)


def _is_pile(start: ast.expr) -> bool:
    return isinstance(start, ast.Call) and getattr(start.func, "id", None) == "Pile"


def _ends_for_all(call: ast.Call) -> bool:
    """`end(reason, winners=players)`."""
    winners = [*call.args[1:], *(each.value for each in call.keywords if each.arg == "winners")]
    return any(getattr(each, "id", None) == "players" for each in winners)
