"""Fingerprints: names for what a piece looks like, which printed PDFs keep for good.

A change here that alters any fingerprint needs a new VERSION, with the old one kept working.
They are taken from a canonical form of the SVG, so that they ignore spacing, comments, ids, the
order of attributes, the spelling of numbers and differences too small to print.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import Any

from lxml import etree

from pnp.content import Component, Game
from pnp.drawing.parts import Bitmap, Drawing, Part
from pnp.drawing.svg import bare_tree

VERSION = 1
INK, BLEED = "colour", 2.0  # faces are fingerprinted as drawn with these, however they print

_UNSEEN = frozenset({"title", "desc", "metadata", "namedview"})
_MOST_OPENINGS = 20_000
_WRAPPERS = frozenset({"g", "defs"})
_WORDED = frozenset({"text", "tspan", "textPath", "style"})
_MEASURES = re.compile(
    r"[cfrd]?[xy][12]?|r|d|points|width|height|viewBox|offset|font-size"
    r"|.*[tT]ransform|.*opacity|stroke-(width|dash.*|miterlimit)"
)
_NUMBER_OR_WORD = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[a-zA-Z%]+")
_LINK = re.compile(r"(?<=url\(#)[^)]+")
_HREF = re.compile(r"""href=["']#([^"']+)""")


class Fingerprints:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._parts: dict[str, str] = {}
        self._fonts: dict[str, str] = {}
        self._openings: dict[object, tuple[str, str]] = {}

    def piece(self, component: Component, faces: Iterable[Drawing]) -> str:
        return _digest([component.kind, *map(_number, component.size), *map(self._part, faces)])

    def _part(self, part: Part) -> str:
        if part.key not in self._parts:
            if isinstance(part, Bitmap):
                self._parts[part.key] = sha256(part.data).hexdigest()
            else:
                self._parts[part.key] = _digest(self._drawing(part))
        return self._parts[part.key]

    def _drawing(self, drawing: Drawing) -> list[str]:
        svg = drawing.svg
        root = bare_tree(svg)
        names = {key: self._part(part) for key, part in drawing.parts.items()}
        if "id=" in svg:
            linked = {*_LINK.findall(svg), *_HREF.findall(svg)}
            ids = (name for each in root.iter() if (name := each.get("id")) and name in linked)
            names |= {name: str(number) for number, name in enumerate(ids)}
        tokens: list[str] = []
        self._spell(root, names, tokens)
        return tokens

    def _spell(self, element: etree._Element, names: dict[str, str], tokens: list[str]) -> None:
        written: tuple[Any, ...] = element.tag, *element.items()
        tag, opening = self._openings.get(written) or self._open(written, names)
        if tag in _UNSEEN:
            return
        if opening:
            tokens.append(opening)
        if worded := tag in _WORDED:
            tokens.append(f">{element.text or ''}")
        if len(element):
            for child in element:
                self._spell(child, names, tokens)
                if worded and child.tail:
                    tokens.append(f">{child.tail}")
        if opening:
            tokens.append("/")

    def _open(self, written: tuple[Any, ...], names: dict[str, str]) -> tuple[str, str]:
        """An element's name, and its tokens up to its content; a bare wrapper has none."""
        tag, pairs = written[0].rpartition("}")[2], written[1:]
        spelt = [_attribute(pair) or self._reference(pair, names) for pair in pairs]
        attributes = sorted(filter(None, spelt))
        opening = "\0".join([f"<{tag}", *attributes]) if attributes or tag not in _WRAPPERS else ""
        # The same elements recur from card to card, but an id holds for one drawing only.
        if not any(map(self._is_local, pairs)) and len(self._openings) < _MOST_OPENINGS:
            self._openings[written] = tag, opening
        return tag, opening

    def _is_local(self, pair: tuple[str, str]) -> bool:
        name, value = pair
        if name.endswith("href"):
            return value[1:] not in self._parts
        return name == "id" or "url(#" in value

    def _reference(self, pair: tuple[str, str], names: dict[str, str]) -> str | None:
        """An attribute that names something, spelt by what it names. Editors' notes are dropped."""
        name, value = pair
        if name == "font-family":
            return f"{name}={self._font(value)}"
        if name.endswith("href"):
            return f"href={names.get(value[1:], value)}"
        if name == "id":
            return f"id={names[value]}" if value in names else None
        if "url(#" in value:
            return f"{name}={_LINK.sub(lambda link: names.get(link[0], link[0]), value)}"
        return None

    def _font(self, family: str) -> str:
        """A game's own font is known by its files, which can change under the same name."""
        if family not in self._fonts:
            files = sorted(self._game.fonts.get(family, {}).values())
            data = ((self._game.templates / file).read_bytes() for file in files if file)
            self._fonts[family] = _digest(sha256(d).hexdigest() for d in data) if files else family
        return self._fonts[family]


@lru_cache(maxsize=4096)
def _attribute(pair: tuple[str, str]) -> str | None:
    """The plainest spelling of an attribute, if it means the same in any drawing."""
    name, value = pair
    if name in ("id", "href", "font-family") or name.startswith(("{", "data-")) or "url(#" in value:
        return None
    if _MEASURES.fullmatch(name):
        value = " ".join(map(_token, _NUMBER_OR_WORD.findall(value)))
    return f"{name}={value.strip()}"


@lru_cache(maxsize=32768)
def _token(text: str) -> str:
    return text if text[0].isalpha() or text[0] == "%" else _number(text)


@lru_cache(maxsize=256)
def _number(value: str | float) -> str:
    """To a hundredth; numbers under one are often scales, and keep two more places."""
    number = float(value)
    return repr(round(number, 2 if abs(number) >= 1 else 4) + 0.0)


def _digest(tokens: Iterable[str]) -> str:
    return sha256("\0".join(tokens).encode()).hexdigest()[:16]
