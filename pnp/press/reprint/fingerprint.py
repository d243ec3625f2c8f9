"""Fingerprints: names for what a piece looks like, which printed PDFs keep for good.

A change here that alters any fingerprint needs a new VERSION, with the old one kept working.
They are taken from a canonical form of the SVG, so that they ignore spacing, comments, ids, the
order of attributes, the spelling of numbers and differences too small to print.

Version 1 is the same digest, of faces drawn as `version_1.py` describes.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from lxml import etree

from pnp.content import Component, Game
from pnp.drawing.parts import Bitmap, Drawing, Part
from pnp.drawing.svg import bare_tree
from pnp.press.reprint.version_1 import UnshapedFonts, bitmap_digest
from pnp.typesetting.fonts import Fonts

VERSION = 2
INK, BLEED = "colour", 2.0  # faces are fingerprinted as drawn with these, however they print

_UNSEEN = frozenset({"title", "desc", "metadata", "namedview"})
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
    def __init__(self, game: Game, version: int = VERSION) -> None:
        self._game, self._version = game, version
        self._parts: dict[str, str] = {}
        self._fonts: dict[str, str] = {}

    def fonts(self) -> Fonts:
        """The fonts with which to draw faces for this version."""
        return (UnshapedFonts if self._version == 1 else Fonts)(self._game)

    def piece(self, component: Component, faces: Iterable[Drawing]) -> str:
        kind = component.kind + ("" if component.shape == "rect" else f" {component.shape}")
        return _digest([kind, *map(_number, component.size), *map(self._part, faces)])

    def _part(self, part: Part) -> str:
        if part.key not in self._parts:
            if isinstance(part, Bitmap):
                digest = bitmap_digest(part) if self._version == 1 else part.digest
                self._parts[part.key] = part.recipe or digest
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
        tag = element.tag.rpartition("}")[2]
        if tag in _UNSEEN:
            return
        attributes, others = _attributes(tuple(element.items()))
        if others:
            spelt = [self._reference(pair, names) for pair in others]
            attributes = sorted([*attributes, *filter(None, spelt)])
        if counts := bool(attributes) or tag not in _WRAPPERS:
            tokens += [f"<{tag}", *attributes]
        if worded := tag in _WORDED:
            tokens.append(f">{element.text or ''}")
        for child in element:
            self._spell(child, names, tokens)
            if worded and child.tail:
                tokens.append(f">{child.tail}")
        if counts:
            tokens.append("/")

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


@lru_cache(maxsize=1024)  # most elements recur from card to card
def _attributes(pairs: tuple[tuple[str, str], ...]) -> tuple[list[str], list[tuple[str, str]]]:
    """The canonical spellings of attributes, in order, and the attributes that have none."""
    spelt = {pair: _attribute(pair) for pair in pairs}
    return sorted(filter(None, spelt.values())), [pair for pair in pairs if not spelt[pair]]


@lru_cache(maxsize=4096)
def _attribute(pair: tuple[str, str]) -> str | None:
    """The plainest spelling of an attribute, if it means the same in any drawing."""
    name, value = pair
    if name in ("id", "href", "font-family") or name.startswith(("{", "data-")) or "url(#" in value:
        return None
    if _MEASURES.fullmatch(name):
        value = " ".join(map(_token, _NUMBER_OR_WORD.findall(value)))
    return f"{name}={value.strip()}"


@lru_cache(maxsize=32768)  # this cache and the last halve the time
def _token(text: str) -> str:
    return text if text[0].isalpha() or text[0] == "%" else _number(text)


def _number(value: str | float) -> str:
    """To a hundredth; numbers under one are often scales, and keep two more places."""
    number = float(value)
    return repr(round(number, 2 if abs(number) >= 1 else 4) + 0.0)


def _digest(tokens: Iterable[str]) -> str:
    return sha256("\0".join(tokens).encode()).hexdigest()[:16]
