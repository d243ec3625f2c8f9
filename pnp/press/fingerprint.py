"""Fingerprints: names for what a piece looks like, which printed PDFs keep for good.

A change here that alters any fingerprint needs a new VERSION, with the old one kept working.
They are taken from a canonical form of the SVG, so that they ignore spacing, comments, ids, the
order of attributes, the spelling of numbers and differences too small to print.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256

from lxml import etree

from pnp.content import Component, Game
from pnp.render.drawing import Bitmap, Drawing, Part

VERSION = 1
INK, BLEED = "colour", 2.0  # faces are fingerprinted as drawn with these, however they print

_PARSER = etree.XMLParser(remove_comments=True, remove_pis=True, resolve_entities=False)
_UNSEEN = frozenset({"title", "desc", "metadata", "namedview"})
_WRAPPERS = frozenset({"g", "defs"})
_WORDED = frozenset({"text", "tspan", "textPath", "style"})
_MEASURES = re.compile(
    r"[cfrd]?[xy][12]?|r|d|points|width|height|viewBox|offset|font-size"
    r"|.*[tT]ransform|.*opacity|stroke-(width|dash.*|miterlimit)"
)
_NUMBER_OR_WORD = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|([a-zA-Z%]+)")
_LINK = re.compile(r"(?<=url\(#)[^)]+")


class Fingerprints:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._parts: dict[str, str] = {}
        self._fonts: dict[str, str] = {}

    def piece(self, component: Component, faces: Iterable[Drawing]) -> str:
        size = (_number(length) for length in component.size)
        return _digest([component.kind, *size, *map(self._part, faces)])

    def _part(self, part: Part) -> str:
        if part.key not in self._parts:
            if isinstance(part, Bitmap):
                self._parts[part.key] = sha256(part.data).hexdigest()
            else:
                self._parts[part.key] = _digest(self._drawing(part))
        return self._parts[part.key]

    def _drawing(self, drawing: Drawing) -> Iterator[str]:
        root = etree.fromstring(drawing.svg.encode(), _PARSER)
        names = {key: self._part(part) for key, part in drawing.parts.items()}
        if "#" in drawing.svg and " id=" in drawing.svg:
            linked = {
                *_LINK.findall(drawing.svg),
                *re.findall(r'href=["\']#([^"\']+)', drawing.svg),
            }
            ids = (element.get("id") for element in root.iter())
            names |= {old: str(new) for new, old in enumerate(i for i in ids if i and i in linked)}
        return self._element(root, names)

    def _element(self, element: etree._Element, names: dict[str, str]) -> Iterator[str]:
        tag = str(element.tag).rpartition("}")[2]
        if tag in _UNSEEN:
            return
        attributes = sorted(filter(None, (self._attribute(*a, names) for a in element.items())))
        counts = bool(attributes) or tag not in _WRAPPERS
        if counts:
            yield from (f"<{tag}", *attributes)
        if tag in _WORDED:
            yield f">{element.text or ''}"
        for child in element:
            yield from self._element(child, names)
            if tag in _WORDED and child.tail:
                yield f">{child.tail}"
        if counts:
            yield "/"

    def _attribute(self, name: str, value: str, names: dict[str, str]) -> str | None:
        if name.endswith("href"):
            return f"href={names.get(value[1:], value)}"
        if name == "id":
            return f"id={names[value]}" if value in names else None
        if name == "font-family":
            return f"{name}={self._font(value)}"
        if "url(#" in value:
            value = _LINK.sub(lambda link: names.get(link[0], link[0]), value)
        return _plain_attribute(name, value)

    def _font(self, family: str) -> str:
        """A game's own font is known by its files, which can change under the same name."""
        if family not in self._fonts:
            files = sorted(self._game.fonts.get(family, {}).values())
            data = ((self._game.templates / file).read_bytes() for file in files if file)
            self._fonts[family] = _digest(sha256(d).hexdigest() for d in data) if files else family
        return self._fonts[family]


@lru_cache(maxsize=4096)
def _plain_attribute(name: str, value: str) -> str | None:
    if name.startswith(("{", "data-")):  # notes left by an editor, or by pnp
        return None
    if _MEASURES.fullmatch(name):
        tokens = _NUMBER_OR_WORD.findall(value)
        value = " ".join([word or _number(number) for number, word in tokens])
    return f"{name}={value.strip()}"


@lru_cache(maxsize=16384)
def _number(value: str | float) -> str:
    """To a hundredth; numbers under one are often scales, and keep two more places."""
    number = float(value)
    return repr(round(number, 2 if abs(number) >= 1 else 4) + 0.0)


def _digest(tokens: Iterable[str]) -> str:
    return sha256("\0".join(tokens).encode()).hexdigest()[:16]
