"""The fonts a game may use: the bundled ones and its own, with their metrics."""

import re
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from unicodedata import name as character_name

import fontpkg_black_ops_one
import fontpkg_fira_sans

from pnp.content import Diagnostic, Diagnostics, Fault, Game, project_file, suggest
from pnp.drawing.parts import digest

TEXT_FONT = "Fira Sans"
INVISIBLE = "\n\u00ad\u200b\u2060\ufe0e\ufe0f\ufeff"  # they steer the line breaker, or nothing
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
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


class TextError(Exception):
    """Text that cannot be set. The caller knows where it came from."""

    def __init__(self, code: str, message: str, hint: str) -> None:
        super().__init__(code, message, hint)
        self.code, self.message, self.hint = code, message, hint


class Font:
    """One face of a family. Metrics are per unit of size."""

    def __init__(self, family: str, bold: bool, italic: bool, path: Path) -> None:
        from reportlab.pdfbase import pdfmetrics, ttfonts

        self.family, self.bold, self.italic, self.path = family, bold, italic, path
        self.name = digest(path.read_bytes())
        font = ttfonts.TTFont(self.name, str(path), asciiReadable=False)
        face = font.face
        if path.parent not in (_FIRA, _BUNDLED["Black Ops One"]["regular"].parent):
            # reportlab takes two files with one PostScript name for the same font.
            face.name += b"-" + self.name[:7].encode()
        pdfmetrics.registerFont(font)
        self.ascent: float = face.ascent / 1000
        self.descent: float = abs(face.descent) / 1000
        self.cap_height: float = min(face.capHeight / 1000, 0.75) or 0.7
        self.advances: dict[str, float] = {
            chr(code): width / 1000
            for code, width in face.charWidths.items()
            if code >= 32 and face.charToGlyph.get(code)
        }
        self.advances.update(dict.fromkeys(INVISIBLE, 0.0))
        self.has_ascii = all(chr(code) in self.advances for code in range(32, 127))

    def width(self, text: str, size: float) -> float:
        return sum(map(self.advances.__getitem__, text)) * size


@lru_cache(maxsize=64)
def _load(family: str, bold: bool, italic: bool, path: Path, modified: int) -> Font:
    return Font(family, bold, italic, path)


class Fonts:
    def __init__(self, game: Game | None = None, shaped: bool = True) -> None:
        self.shaped = shaped
        self._paths = dict(_BUNDLED)
        self._fonts: dict[tuple[str, bool, bool], Font] = {}
        faults = Diagnostics()
        if game:
            for family, styles in game.fonts.items():
                with faults.gather():
                    self._add(game, family, dict(styles))
        faults.raise_errors()
        self.families = tuple(self._paths)

    @property
    def key(self) -> str:
        """Changes with any font's name or file."""
        return digest(" ".join(f"{font.family} {font.name}" for font in self.faces()).encode())

    def _add(self, game: Game, family: str, styles: dict[str, str]) -> None:
        from reportlab.pdfbase.ttfonts import TTFError

        paths = self._paths[family] = {}
        for (bold, italic), style in STYLES.items():
            if not styles.get(style):
                continue
            source = game.spec.source_of("fonts", family, style)
            paths[style] = project_file(game.root, game.templates, styles[style], source)
            try:
                self.get(family, bold, italic)
            except (TTFError, OSError, ValueError, LookupError, struct.error) as error:
                cause = str(error).replace(str(paths[style]), styles[style])
                message = f"'{styles[style]}' is not a font that can be embedded: {cause}."
                hint = "Use a static TrueType file (.ttf); most font downloads include one."
                raise Fault(Diagnostic("bad-font", source, message, hint)) from None

    def get(self, family: str, bold: bool = False, italic: bool = False) -> Font:
        """The nearest style that the family has."""
        key = family, bold, italic
        if key not in self._fonts:
            paths = self._paths[family]
            wishes = (bold, italic), (bold, False), (False, italic), *STYLES
            style = next(wish for wish in wishes if STYLES[wish] in paths)
            path = paths[STYLES[style]]
            self._fonts[key] = _load(family, *style, path, path.stat().st_mtime_ns)
        return self._fonts[key]

    def require(self, family: str, bold: bool = False, italic: bool = False) -> Font:
        if family not in self._paths:
            hint = f"{suggest(family, self._paths)} Add your own under `fonts` in game.yaml."
            raise TextError("unknown-font", f"There is no font '{family}'.", hint)
        return self.get(family, bold, italic)

    def runs(
        self, text: str, family: str, bold: bool = False, italic: bool = False
    ) -> list[tuple[Font, str]]:
        """`text` in runs of one font: the one asked for, or the next that has the glyph."""
        font = self.require(family, bold, italic)
        if font.has_ascii and text.isascii() and text.isprintable():
            return [(font, text)]
        if _RIGHT_TO_LEFT.search(text):
            message = f"Right-to-left text would print backwards: “{excerpt(text)}”."
            raise TextError("right-to-left", message, "Place it as a picture with `art` instead.")
        if font.advances.keys() >= set(text):
            return [(font, text)]
        # A display font is heavy, so its stand-in is too.
        heavy = bold or (family in _BUNDLED and family != TEXT_FONT)
        fonts = [font, *(self.get(other, heavy, italic) for other in self._paths)]
        runs = groupby(text, lambda character: _first_with(character, fonts, text))
        return [(font, "".join(characters)) for font, characters in runs]

    def faces(self) -> Iterator[Font]:
        for family, paths in self._paths.items():
            yield from (self.get(family, *key) for key, style in STYLES.items() if style in paths)

    def files(self) -> list[Path]:
        return [path for paths in self._paths.values() for path in paths.values()]


def _first_with(character: str, fonts: list[Font], text: str) -> Font:
    for font in fonts:
        if character in font.advances:
            return font
    name = f"U+{ord(character):04X} {character_name(character, '')}".strip()
    raise TextError(
        "missing-glyph",
        f"No font has the character '{character}' ({name}) in “{excerpt(text)}”.",
        "Use an icon instead, or add a font that has it under `fonts` in game.yaml.",
    )


def excerpt(text: str, most: int = 40) -> str:
    line = " ".join(text[: 4 * most].split())
    return line if len(line) <= most else line[: most - 1] + "…"
