"""The press's own printed words: in the game's language, unless its `data.press` has others."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from pnp.content import Component, Diagnostic, Diagnostics, Fault, Fields, Game, Source, suggest
from pnp.typesetting.fonts import Fonts, TextError
from pnp.typesetting.text import typeset

LANGUAGES = "en", "fr", "de", "es"

_PLACEHOLDER = re.compile(r"(?<!\\)\{([a-z][a-z0-9_-]*)\}")
_BY_COMPONENT = ("names", "borrow")


class Marked(str):
    """Text in the markup of `text()`. Any other string that goes into a phrase stays literal."""


def literal(value: object) -> Marked:
    if isinstance(value, Marked):
        return value
    return Marked(re.sub(r"[\\*{<]", r"\\\g<0>", " ".join(str(value).split())))


@cache
def standard(language: str = "en") -> Mapping[str, str]:
    """Our words in a language. One that we have no words in gets English."""
    tag = re.split("[-_]", language.lower())[0]
    suffix = f".{tag}.yaml" if tag in LANGUAGES[1:] else ".yaml"
    text = Path(__file__).with_suffix(suffix).read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


class Phrasebook:
    """`phrases(key, placeholder=value, …)` is a phrase, ready for a Pen."""

    def __init__(self, fonts: Fonts, game: Game | None = None, language: str = "en") -> None:
        self.fonts = fonts
        self._ours = {**standard(), **standard(game.language if game else language)}
        self._translated = bool(game and game.original)
        self._own: Mapping[str, Any] = (game.data.get("press") or {}) if game else {}
        self.source = game.data.source_of("press") if game else Source("pnp")
        if game:
            Diagnostics(self._faults(game)).raise_errors()
        self._version = game.version if game else ""
        self._components = list(game.components.values()) if game else []

    def __call__(self, key: str, /, **values: object) -> Marked:
        phrase = str(self._own.get(key, self._ours[key]))
        return Marked(_PLACEHOLDER.sub(lambda found: literal(values[found[1]]), phrase))

    @property
    def version(self) -> str:
        """The game's, as plain text. Empty if it has none."""
        phrase = str(self._own.get("version", self._ours["version"]))
        return phrase.replace("{version}", self._version) if self._version else ""

    def part(self, part: str) -> Marked:
        """The title of one of a game's files."""
        return self("loose_sheets" if part == "sheets" else part)  # `sheets` counts paper

    def name(self, component: Component) -> str:
        """What to call a component: its id, or its kind if the id is foreign or unprintable."""
        if own := (self._own.get("names") or {}).get(component.id):
            return str(own)
        plain = re.sub(r"[-_]+", " ", component.id).capitalize()
        alike = [each.id for each in self._components if each.kind == component.kind]
        # An id is in the original's language, or is plain English such as `cards`.
        foreign = self._translated or plain == standard()[f"name_{component.kind}"]
        if self.legible(plain) == plain and not (foreign and len(alike) == 1):
            return plain
        number = f" ({alike.index(component.id) + 1})" if len(alike) > 1 else ""
        return self(f"name_{component.kind}") + number

    def legible(self, name: str) -> str:
        """An id or a file's name, with an ellipsis for each word that no font can print."""
        return re.sub(
            r"[^\0-\x7f]+",
            lambda word: "…" if any(self._unprintable(word[0], self.source)) else word[0],
            name,
        )

    def borrow(self, component: Component) -> Marked:
        """What can stand in for a component; empty if nothing can."""
        key, own = f"borrow_{component.kind}", self._own.get("borrow") or {}
        if component.id in own:
            return literal(own[component.id])
        # A tile must fit its neighbours, or lie face down among others; a counter cannot.
        hides = component.kind == "token" and component.back and len(component.items) > 1
        is_tile = component.shape == "hex" or hides
        return self(key) if key in self._ours and not is_tile else Marked()

    def _faults(self, game: Game) -> Iterator[Diagnostic]:
        yield from self._unprintable(game.title, game.spec.source_of("title"))
        if game.version:
            yield from self._unprintable(game.version, game.spec.source_of("version"))
        for index, line in enumerate(game.credits):
            yield from self._unprintable(line, game.spec.source_of("credits", index))
        if not self._own:
            return
        if not isinstance(self._own, Fields):
            message = "`data.press` holds the words that pnp prints, each under its key."
            yield Diagnostic("bad-value", self.source, message, "Write it as `key: words`.")
            return
        for key, value in self._own.items():
            source = self._own.source_of(key)
            if key in _BY_COMPONENT:
                yield from self._component_faults(key, value, source, game)
            elif key not in self._ours:
                hint = suggest(key, [*_BY_COMPONENT, *self._ours])
                yield Diagnostic("unknown-key", source, f"pnp prints no words '{key}'.", hint)
            else:
                yield from self._phrase_faults(value, _PLACEHOLDER.findall(self._ours[key]), source)

    def _component_faults(
        self, key: str, table: object, source: Source, game: Game
    ) -> Iterator[Diagnostic]:
        if isinstance(table, Fields):
            for name, value in table.items():
                if name not in (game.whole or game).components:
                    message, hint = (
                        f"No component is called '{name}'.",
                        suggest(name, game.components),
                    )
                    yield Diagnostic("unknown-key", table.source_of(name), message, hint)
                yield from self._unprintable(value, table.source_of(name))
        elif table != "":
            message = f"`{key}` holds words for each component."
            yield Diagnostic("bad-value", source, message, "Write it as `component: words`.")

    def _phrase_faults(self, value: Any, known: list[str], source: Source) -> Iterator[Diagnostic]:
        if isinstance(value, str):
            for name in _PLACEHOLDER.findall(value):
                if name not in known:
                    message = f"These words have no placeholder {{{name}}}."
                    yield Diagnostic("bad-value", source, message, suggest(name, known))
            value = Marked(_PLACEHOLDER.sub("0", value))
        yield from self._unprintable(value, source)

    def _unprintable(self, value: Any, source: Source) -> Iterator[Diagnostic]:
        if isinstance(value, Fields | tuple):
            yield Diagnostic("bad-value", source, "This must be text.", "Put it in quotes.")
            return
        try:
            typeset(self.fonts, literal(value), 0, 0, 1e4, 1e6)
        except TextError as error:
            yield Diagnostic(error.code, source, error.message, error.hint)

    def fault(self, error: TextError) -> Fault:
        return Fault(Diagnostic(error.code, self.source, error.message, error.hint))
