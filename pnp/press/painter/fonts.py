"""Shaped text as PDF operators, and the fonts that a document needs for them.

Glyphs keep the numbers that they have in their font, so the operators suit any document.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from fontTools.misc.transform import Transform

from pnp.drawing.parts import digest
from pnp.typesetting import bidi
from pnp.typesetting.font import Font
from pnp.typesetting.shaping import Cluster, Setting, shaper

Store = Callable[[str, bytes | None], int]
"""Adds an object to a PDF, given its dictionary's entries and its plain stream, and numbers it."""

_TO_UNICODE = """/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def/CMapType 2 def
1 begincodespacerange<0000><ffff>endcodespacerange
{}endcmap CMapName currentdict/CMap defineresource pop end end"""


class TextRun(NamedTuple):
    """Text in one font and one direction. `x` is its left edge."""

    text: str
    font: Font
    size: float
    x: float
    y: float
    width: float
    matrix: Transform  # to the drawing's units
    setting: Setting = Setting()
    stretch: float = 0  # ems added to each space

    @property
    def code(self) -> str:
        """The PDF operators that show the text, to go between BT and ET."""
        coded = _codes(self.font, self.setting, self.size)
        words = coded.shaper.words(self.text)
        shown = (coded.space + _move(self.stretch)).join(map(coded.__getitem__, words))
        start = _move(-coded.shaper[words[0]].left)  # no space stands before it
        array = f"[{start}{shown}]TJ ".replace("><", "").replace("[]TJ", " ")
        return f"/{self.font.name} {self.size:.5f} Tf{array}"

    @property
    def ink(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, without the spaces at either end."""
        text, size, words = self.text, self.size, shaper(self.font, self.setting)
        space = (words[" "].width + self.stretch) * size
        ends = len(text) - len(text.lstrip()), len(text) - len(text.rstrip())
        before, after = ends[::-1] if self.setting.rtl else ends
        heights = [_heights(self.font, self.setting, word) for word in text.split()] or [(0, 0)]
        low, high = min(low for low, _ in heights), max(high for _, high in heights)
        right = self.x + self.width - after * space - self.setting.spacing * size
        return self.x + before * space, self.y - high * size, right, self.y - low * size


@lru_cache(8192)
def _heights(font: Font, setting: Setting, word: str) -> tuple[float, float]:
    glyphs = shaper(font, setting).glyphs(word)
    edges = [edge + y for glyph, _, y in glyphs for edge in font.extent(glyph)]
    return min(edges, default=0), max(edges, default=0)


class _Codes(dict[str, str]):
    """Each word, kerned against spaces, as the inside of a TJ array, whose numbers move the pen."""

    def __init__(self, font: Font, setting: Setting, size: float) -> None:
        self.shaper, self._size = shaper(font, setting), size
        self.space = "".join(map(self._cluster, self.shaper[" "].clusters))

    def __missing__(self, word: str) -> str:
        clusters, _, _, left, right = self.shaper[word]
        if self.shaper.setting.rtl and any(len(each.glyphs) > 1 for each in clusters):
            # pdfium and poppler find such a word only if it is explained whole, from the left.
            glyphs = tuple(glyph for cluster in clusters for glyph in cluster.glyphs)
            clusters = (Cluster(word[::-1], glyphs),)
        code = self[word] = _move(left) + "".join(map(self._cluster, clusters)) + _move(right)
        return code

    def _cluster(self, cluster: Cluster) -> str:
        code = ""
        for id, advance, dx, dy in cluster.glyphs:
            glyph = f"{_move(dx)}<{id:04x}>{_move(advance - dx - self.shaper.font.advance(id))}"
            code += f"]TJ {dy * self._size:.4f} Ts[{glyph}]TJ 0 Ts[" if dy else glyph
        if len(cluster.glyphs) > 1:  # no table from glyphs to letters could say what they mean
            return f"]TJ/Span<</ActualText<feff{_hex(cluster.text)}> >>BDC[{code}]TJ EMC["
        return code


_codes = lru_cache(256)(_Codes)


def _move(ems: float) -> str:
    return f"{-1000 * ems:.1f} " if abs(ems) > 5e-5 else ""


def _hex(text: str) -> str:
    return text.encode("utf-16-be").hex()


class _Meaning(NamedTuple):
    """The text that a glyph stands for. Of several, as for the two spaces, the least is used."""

    guessed: bool
    length: int
    text: str


class Embedding:
    """Notes the words that a document shows, and gives it their glyphs."""

    def __init__(self) -> None:
        self._words: dict[tuple[Font, Setting], set[str]] = {}

    def add(self, runs: Iterable[TextRun]) -> None:
        for run in runs:
            self._words.setdefault((run.font, run.setting), {" "}).update(run.text.split(" "))

    def embed(self, store: Store) -> dict[str, int]:
        """Store the fonts. Returns their numbers, by the names that `TextRun.code` uses."""
        fonts = {font.name: font for font, _ in self._words}
        meanings: dict[str, dict[int, _Meaning]] = {name: {} for name in fonts}
        for (font, setting), words in self._words.items():
            shaped, known = shaper(font, setting), meanings[font.name]
            for cluster in {cluster for word in words for cluster in shaped[word].clusters}:
                for glyph, meaning in _meanings(font, cluster, setting.rtl):
                    known[glyph] = min(known.get(glyph, meaning), meaning)
        return {name: _embed(fonts[name], meanings[name], store) for name in sorted(fonts)}


def _meanings(font: Font, cluster: Cluster, rtl: bool) -> Iterator[tuple[int, _Meaning]]:
    """What each glyph stands for, to a reader that knows nothing of clusters."""
    text, glyphs = cluster
    if len(glyphs) == 1:
        text = bidi.mirrored(text) if rtl and len(text) == 1 else text
        yield glyphs[0].id, _Meaning(False, len(text), text)
        return
    ids = {glyph.id for glyph in glyphs}
    own = {font.harfbuzz.get_nominal_glyph(ord(character)): character for character in text}
    rest = "".join(character for glyph, character in own.items() if glyph not in ids)
    for glyph in sorted(glyphs, key=lambda glyph: -glyph.advance):
        if glyph.id in own:
            yield glyph.id, _Meaning(False, 1, own[glyph.id])
        else:
            yield glyph.id, _Meaning(True, len(rest), rest)
            rest = ""


def _embed(font: Font, meanings: dict[int, _Meaning], store: Store) -> int:
    glyphs = sorted(meanings)
    subset = font.for_glyphs(glyphs)
    if "glyf" in subset.table_tags:
        data = bytes(subset.blob.data)
        kind, file = "2/CIDToGIDMap/Identity", f"2 {store(f'/Length1 {len(data)}', data)}"
    else:
        outlines = bytes(subset.reference_table("CFF ").data)
        kind, file = "0", f"3 {store('/Subtype/CIDFontType0C', outlines)}"
    name = _subset_name(font, glyphs)
    head = font.file.tables["head"]
    box = (1000 * edge // font.units for edge in (head.xMin, head.yMin, head.xMax, head.yMax))
    descriptor = (
        f"/Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[{' '.join(map(str, box))}]"
        f"/ItalicAngle {-12 * font.italic}/Ascent {1000 * font.ascent:.0f}"
        f"/Descent {-1000 * font.descent:.0f}/CapHeight {1000 * font.cap_height:.0f}"
        f"/StemV {140 if font.bold else 80}/FontFile{file} 0 R"
    )
    widths = "".join(f"{glyph}[{1000 * font.advance(glyph):.6g}]" for glyph in glyphs)
    descendant = (
        f"/Type/Font/Subtype/CIDFontType{kind}/BaseFont/{name}/W[{widths}]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/FontDescriptor {store(descriptor, None)} 0 R"
    )
    return store(
        f"/Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
        f"/DescendantFonts[{store(descendant, None)} 0 R]"
        f"/ToUnicode {store('', _to_unicode(meanings))} 0 R",
        None,
    )


def _subset_name(font: Font, glyphs: list[int]) -> str:
    """A subset's name, with the six capitals by which PDF tells subsets apart."""
    code = digest(f"{font.name} {glyphs}".encode())[1:7]
    own = font.file.face.get_name(6) or "Font"
    if font.axes:  # the file is named after its default instance
        own = own.partition("-")[0] + "".join(f"-{tag}{value:.0f}" for tag, value in font.axes)
    plain = "".join(each for each in own if each.isascii() and (each.isalnum() or each == "-"))
    return "".join(chr(ord("A") + int(digit, 16)) for digit in code) + f"+{plain}"


def _to_unicode(meanings: dict[int, _Meaning]) -> bytes:
    pairs = [f"<{glyph:04x}> <{_hex(each.text)}>\n" for glyph, each in sorted(meanings.items())]
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    table = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    return _TO_UNICODE.format(table).encode()
