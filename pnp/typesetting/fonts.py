"""The families that a game may use, and which of them prints each character."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import fontpkg_black_ops_one
import fontpkg_fira_sans
import fontpkg_inter
import fontpkg_source_sans_3

from pnp.content import Diagnostic, Diagnostics, Fault, Game, project_file, suggest
from pnp.drawing.parts import digest
from pnp.typesetting import emoji
from pnp.typesetting.errors import TextError, excerpt
from pnp.typesetting.font import Font, load, read
from pnp.typesetting.line_breaking import opportunities
from pnp.typesetting.shaping import Setting, shaper

__all__ = ["INVISIBLE", "TEXT_FONT", "Font", "Fonts", "TextError"]

TEXT_FONT = "Fira Sans"
INVISIBLE = "\n\u00ad\u200b\u2060\ufe0e\ufe0f\ufeff"  # never printed; some control line breaks
STYLES = {
    (False, False): "regular",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold_italic",
}

_FIRA = fontpkg_fira_sans.ROOT / "files"
_BUNDLED: dict[str, dict[str, Path]] = {
    TEXT_FONT: {
        "regular": _FIRA / "FiraSans-Regular.ttf",
        "bold": _FIRA / "FiraSans-Bold.ttf",
        "italic": _FIRA / "FiraSans-Italic.ttf",
        "bold_italic": _FIRA / "FiraSans-BoldItalic.ttf",
    },
    "Fira Sans Black": {
        "regular": _FIRA / "FiraSans-Black.ttf",
        "italic": _FIRA / "FiraSans-BlackItalic.ttf",
    },
    "Black Ops One": {"regular": fontpkg_black_ops_one.ROOT / "files/BlackOpsOne-Regular.ttf"},
}
# Tried last: for suits and ticks, for stars, and for emoji. Templates cannot name them.
_SYMBOLS: dict[str, dict[str, Path]] = {
    "Symbols from Source Sans": {
        "regular": fontpkg_source_sans_3.ROOT / "files/SourceSans3[wght].ttf"
    },
    "Symbols from Inter": {"regular": fontpkg_inter.ROOT / "files/Inter[opsz,wght].ttf"},
    emoji.FAMILY: {"regular": emoji.FILE},
}
# Joiners and marks of direction need no glyph.
_CONTROLS = "\u061c\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# What HarfBuzz prints in place of a character that a font lacks.
_SUBSTITUTES = {"\u2011": "\u2010"} | dict.fromkeys(
    [*map(chr, range(0x2000, 0x200B)), "\u202f", "\u205f"], " "
)


class Fonts:
    """A game's fonts, and how text in its language is measured and broken."""

    tints_icons = True  # an icon drawn in `currentColor` takes the colour of its text

    def __init__(self, game: Game | None = None) -> None:
        self.language = game.language if game else "en"
        self._paths = _BUNDLED | _SYMBOLS
        self._fonts: dict[tuple[str, bool, bool], Font] = {}
        self._own = list(game.fonts) if game else []
        faults = Diagnostics()
        if game:
            for family in game.fonts:
                with faults.gather():
                    self._add(game, family)
        faults.raise_errors()
        self.families = tuple(self._paths)
        self.offered = [family for family in self._paths if family not in _SYMBOLS]

    @property
    def key(self) -> str:
        """Changes with the language, and with the name or the file of any of the game's fonts."""
        own = [(name, self._paths[name]) for name in self._own]
        files = [(name, style, read(paths[style]).digest) for name, paths in own for style in paths]
        return digest(f"{self.language} {files}".encode())

    def advances(self, font: Font, setting: Setting, text: str) -> list[float]:
        """How far each character moves the pen, in ems."""
        advances, *rest = map(shaper(font, setting).advances, text.split("\n"))
        for line in rest:
            advances += 0.0, *line
        return advances

    def breaks(self, text: str) -> list[int]:
        """The places where a line may end."""
        return opportunities(text, self.language)

    def _axes(self, path: Path, bold: bool, italic: bool) -> tuple[tuple[str, float], ...]:
        return read(path).instance(bold, italic)

    def _add(self, game: Game, family: str) -> None:
        paths = self._paths[family] = {}
        for style, name in game.fonts[family].items():
            if name:
                source = game.spec.source_of("fonts", family, style)
                paths[style] = project_file(game.root, game.templates, name, source)
                if flaw := _flaw(paths[style], paths[style].stat().st_mtime_ns):
                    message = f"'{name}' cannot be printed with: {flaw[0]}."
                    raise Fault(Diagnostic("bad-font", source, message, flaw[1]))

    def get(self, family: str, bold: bool = False, italic: bool = False) -> Font:
        """The nearest style that the family has."""
        key = family, bold, italic
        if key not in self._fonts:
            choices = (bold, italic), (bold, False), (False, italic), *STYLES
            self._fonts[key] = next(filter(None, (self._face(family, *each) for each in choices)))
        return self._fonts[key]

    def _face(self, family: str, bold: bool, italic: bool) -> Font | None:
        """A style from its own file, or else from a variable font whose axes give it."""
        for heavy, slanted in (bold, italic), (False, italic), (bold, False), (False, False):
            if path := self._paths[family].get(STYLES[heavy, slanted]):
                axes = self._axes(path, bold, italic)
                tags = dict(axes).keys()
                if (heavy == bold or "wght" in tags) and (slanted == italic or tags - {"wght"}):
                    return load(path, family, bold, italic, axes, self.language)
        return None

    def require(self, family: str, bold: bool = False, italic: bool = False) -> Font:
        if family not in self._paths:
            hint = f"{suggest(family, self.offered)} Add your own under `fonts` in game.yaml."
            raise TextError("unknown-font", f"There is no font '{family}'.", hint)
        return self.get(family, bold, italic)

    def runs(
        self, text: str, family: str, bold: bool = False, italic: bool = False
    ) -> list[tuple[Font, str]]:
        """`text` in runs of one font: the one asked for, or the next that has the glyph."""
        font = self.require(family, bold, italic)
        if font.has_ascii and text.isascii() and text.isprintable():
            return [(font, text)]
        if all(each in INVISIBLE or font.has(each) for each in set(text)):
            return [(font, text)]
        # A display font is heavy, so its fallback is bold.
        heavy = bold or (family in _BUNDLED and family != TEXT_FONT)
        others = [font, *(self.get(other, heavy, italic) for other in self.offered)]
        chosen: list[tuple[Font, str]] = []
        for cluster in emoji.clusters(text):
            for character in cluster:
                before = chosen[-1][0] if chosen else font
                found = _choose(character, before, others) or self._symbol(character, heavy, text)
                chosen.append((found, character))
            # An emoji of several characters has to be shaped in one font.
            if any(_is_emoji(*each) for each in chosen[-len(cluster) :]):
                chosen[-len(cluster) :] = [(self.get(emoji.FAMILY, heavy), cluster)]
        runs = groupby(chosen, itemgetter(0))
        return [(font, "".join(each for _, each in run)) for font, run in runs]

    def _symbol(self, character: str, bold: bool, text: str) -> Font:
        for family in _SYMBOLS:
            if (font := self.get(family, bold)).has(character):
                return font
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        raise TextError(
            "missing-glyph",
            f"No font has the character '{character}' ({name}) in “{excerpt(text)}”.",
            "Use an icon instead, or add a font that has it under `fonts` in game.yaml.",
        )

    def faces(self, family: str) -> Iterator[Font]:
        return iter(dict.fromkeys(self.get(family, *style) for style in STYLES))

    def files(self) -> list[Path]:
        return [path for paths in self._paths.values() for path in paths.values()]


def _is_emoji(font: Font, character: str) -> bool:
    return font.family == emoji.FAMILY or (character == emoji.KEYCAP and font.family in _SYMBOLS)


def _choose(character: str, before: Font, fonts: list[Font]) -> Font | None:
    if character in INVISIBLE:
        return fonts[0]
    is_mark = unicodedata.category(character)[0] == "M"
    if character in _CONTROLS or (is_mark and before.has(character)):
        return before
    choices = character, _SUBSTITUTES.get(character, character)
    return next((font for each in choices for font in fonts if font.has(each)), None)


@lru_cache(64)
def _flaw(path: Path, modified: int) -> tuple[str, str] | None:
    """Why a font file cannot be used, and the remedy; or None if it can."""
    damaged = "it is damaged, or is no TTF, OTF, WOFF or WOFF2 font", "Download it again."
    try:
        font = load(path, "", False, False, (), "")
        tables = font.file.tables
        ends = (each.offset + each.length for each in tables.reader.tables.values())
        if path.read_bytes()[:3] != b"wOF" and max(ends) > path.stat().st_size:
            return damaged
        if not any(tag in tables for tag in ("glyf", "CFF ", "CFF2")):
            return "its letters are bitmaps, not outlines", "Use another font, or icons."
        rights = tables["OS/2"].fsType if "OS/2" in tables else 0
        if rights == 0x2 or rights & 0x300:
            return "its licence forbids embedding it in a PDF", "Ask its maker for one that may be."
        if not len(font.file.face.unicodes) or not font.for_glyphs([1]).glyph_count:
            return damaged
    except Exception:  # fontTools raises anything at all for a damaged file
        return damaged
    return None
