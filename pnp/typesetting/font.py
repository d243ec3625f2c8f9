"""One face of a family: a TTF, OTF or WOFF file, or one instance of a variable font."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any
from unicodedata import normalize

import uharfbuzz as hb
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from pnp.drawing.parts import digest

Axes = tuple[tuple[str, float], ...]


class FontFile:
    """A parsed font file. For a damaged one, fontTools may raise any exception."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        self.digest = digest(data)
        self.tables = TTFont(BytesIO(data), fontNumber=0, lazy=True)
        if self.tables.flavor:  # HarfBuzz reads no WOFF
            self.tables.flavor = None
            self.tables.save(unpacked := BytesIO())
            data = unpacked.getvalue()
        self.face = hb.Face(data)
        self.coloured = any(tag in self.tables for tag in ("COLR", "SVG ", "CBDT", "sbix"))
        self.axes = {axis.tag: axis for axis in self.face.axis_infos}

    def instance(self, bold: bool, italic: bool) -> Axes:
        """The values of a variable font's axes that give this style."""
        wanted = {"wght": 700 if bold else 400, "ital": int(italic), "slnt": -12 * italic}
        return tuple(
            (tag, min(max(wanted[tag], axis.min_value), axis.max_value))
            for tag, axis in self.axes.items()
            if tag == "wght" or (italic and tag in wanted)
        )


class Font:
    """One face, with its metrics in ems. `language` chooses among a font's regional forms."""

    def __init__(
        self, path: Path, family: str, bold: bool, italic: bool, axes: Axes, language: str
    ) -> None:
        self.path, self.family, self.bold, self.italic = path, family, bold, italic
        self.axes, self.language, self.file = axes, language, read(path)
        self.name = digest(f"{self.file.digest} {axes}".encode())
        self.units: int = self.file.face.upem
        self.harfbuzz = hb.Font(self.file.face)
        self.harfbuzz.set_variations(dict(axes))
        head, os2 = self.file.tables["head"], self.file.tables.get("OS/2")
        self.ascent: float = (os2.sTypoAscender if os2 else head.yMax) / self.units
        self.descent: float = abs(os2.sTypoDescender if os2 else head.yMin) / self.units
        capitals = os2.sCapHeight / self.units if os2 and os2.version > 1 else self.ascent
        self.cap_height: float = min(capitals, 0.75) or 0.7

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.path, self.family, self.bold, self.italic, self.axes, self.language)

    def has(self, character: str) -> bool:
        code = ord(" " if character == "\u00a0" else character)
        glyph = code >= 32 and self.harfbuzz.get_nominal_glyph(code)
        if glyph and self.file.coloured and code > 0xFF and not character.isspace():
            return bool(self.outline(glyph))  # an emoji may have colours and nothing else
        return bool(glyph)

    @cached_property
    def has_ascii(self) -> bool:
        return all(self.has(chr(code)) for code in range(32, 127))

    @cached_property
    def line_box(self) -> tuple[float, float]:
        """How far a browser takes a line to reach above the baseline, and below it."""
        extents = self.harfbuzz.get_font_extents("ltr")
        return extents.ascender / self.units, -extents.descender / self.units

    def advance(self, glyph: int) -> float:
        return int(self.harfbuzz.get_glyph_h_advance(glyph)) / self.units

    def extent(self, glyph: int) -> tuple[float, float]:
        """The bottom and the top of a glyph's ink, above the baseline."""
        ink = self.harfbuzz.get_glyph_extents(glyph)
        top, height = (ink.y_bearing, ink.height) if ink else (0, 0)
        return (top + height) / self.units, top / self.units

    @lru_cache(4096)  # noqa: B019 (fonts are shared and kept anyway)
    def outline(self, glyph: int) -> str:
        """SVG path data in the font's `units`, with y upwards."""
        pen = SVGPathPen(None, ntos=lambda number: f"{number:.0f}")
        self.harfbuzz.draw_glyph_with_pen(glyph, pen)
        return str(pen.getCommands())

    def for_glyphs(self, glyphs: Iterable[int]) -> Any:
        """A static `hb.Face` with only those glyphs, which keep their ids."""
        plan = hb.SubsetInput()
        plan.glyph_set.update(hb.Set(glyphs))
        plan.drop_table_tag_set.update(
            hb.Set(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"STAT"))
        )
        return self._subset(plan, hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.CFF_IDENTITY_CHARSET)

    def for_text(self, text: str) -> bytes:
        """A static font file with what another program needs to shape `text`."""
        parts = normalize("NFKD", text) + normalize("NFC", text)  # a shaper may take it apart
        plan = hb.SubsetInput()
        plan.unicode_set.update(hb.Set(map(ord, f"{text}{parts} \u2010")))
        return bytes(self._subset(plan, hb.SubsetFlags(0)).blob.data)

    def _subset(self, plan: Any, flags: int) -> Any:
        face = self.file.face
        plan.flags = flags | hb.SubsetFlags.DOWNGRADE_CFF2 | hb.SubsetFlags.NOTDEF_OUTLINE
        if self.file.axes:
            plan.pin_all_axes_to_default(face)
        for tag, value in self.axes:
            plan.pin_axis_location(face, tag, value)
        return hb.subset(face, plan)


def read(path: Path) -> FontFile:
    return _read(path, path.stat().st_mtime_ns)


def load(path: Path, family: str, bold: bool, italic: bool, axes: Axes, language: str) -> Font:
    """A face, cached until its file changes."""
    return _load(path.stat().st_mtime_ns, path, family, bold, italic, axes, language)


@lru_cache(64)
def _read(path: Path, modified: int) -> FontFile:
    return FontFile(path)


@lru_cache(128)
def _load(modified: int, *arguments: Any) -> Font:
    return Font(*arguments)
