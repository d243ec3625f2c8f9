"""Characters to glyphs, by HarfBuzz: kerning, ligatures, marks and joining.

Each word is shaped once, and so is its kerning against the spaces around it.
"""

from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from fontTools import unicodedata

from pnp.typesetting.font import Font

_LAST_CYRILLIC = "\u052f"
_SHARED = "Zyyy", "Zinh"  # the Common and Inherited scripts


class Setting(NamedTuple):
    rtl: bool = False
    spacing: float = 0  # ems after each letter
    kerning: bool = True
    ligatures: bool = True


class Glyph(NamedTuple):
    """A glyph with its advance and offset, in ems, with y upwards."""

    id: int
    advance: float
    dx: float
    dy: float


class Cluster(NamedTuple):
    """Characters and the glyphs that they became, which cannot be divided."""

    text: str
    glyphs: tuple[Glyph, ...]


class ShapedWord(NamedTuple):
    clusters: tuple[Cluster, ...]  # from left to right
    advances: tuple[float, ...]  # a share of the width for each character, as they are typed
    width: float
    left: float  # its kerning against a space on that side
    right: float


class Shaper(dict[str, ShapedWord]):
    """Shapes words in one font and setting, and remembers them."""

    def __init__(self, font: Font, setting: Setting) -> None:
        self.font, self.setting, self._kerning = font, setting, cache(self._kern)
        joined = setting.ligatures and not setting.spacing
        off = [] if setting.kerning else ["kern"]
        self._features = dict.fromkeys(off if joined else [*off, "liga", "clig", "calt"], False)

    def __missing__(self, text: str) -> ShapedWord:
        typed = self._shape(text)
        advances: list[float] = []
        for characters, glyphs in typed:
            advances += [sum(each.advance for each in glyphs) / len(characters)] * len(characters)
        clusters = tuple(reversed(typed) if self.setting.rtl else typed)
        # A Latin letter keeps its shape out of its word, and there are fewer letters than words.
        first, last = (text[:1], text[-1:]) if text.isascii() else (text, text)
        before, after = self._kerning(" ", first), self._kerning(last, " ")
        kerning = (after, before) if self.setting.rtl else (before, after)
        word = self[text] = ShapedWord(clusters, tuple(advances), sum(advances), *kerning)
        return word

    def _kern(self, first: str, second: str) -> float:
        both, *apart = (
            sum(glyph.advance for _, glyphs in self._shape(text) for glyph in glyphs)
            for text in (first + second, first, second)
        )
        return round(both - sum(apart), 6)

    def _shape(self, text: str) -> list[Cluster]:
        """The clusters of `text`, in logical order."""
        return [cluster for part in _by_script(text) for cluster in self._shape_script(part)]

    def _shape_script(self, text: str) -> list[Cluster]:
        buffer, units = hb.Buffer(), self.font.units
        # Some fonts give the space that does not break another width, or none.
        buffer.add_codepoints(list(map(ord, text.replace("\u00a0", " "))))
        buffer.direction = "rtl" if self.setting.rtl else "ltr"
        buffer.language = self.font.language or "en"  # or HarfBuzz would ask the machine
        buffer.guess_segment_properties()
        hb.shape(self.font.harfbuzz, buffer, self._features)
        found: dict[int, list[Glyph]] = {0: []}
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            sizes = at.x_advance / units, at.x_offset / units, at.y_offset / units
            found.setdefault(info.cluster, []).append(Glyph(info.codepoint, *sizes))
        if self.setting.spacing and buffer.script != "Arab":  # whose letters must stay joined
            for glyphs in found.values():
                if any(glyph.advance for glyph in glyphs):
                    last = glyphs[-1]
                    glyphs[-1] = last._replace(advance=last.advance + self.setting.spacing)
        starts = sorted(found)
        ends = [*starts[1:], len(text)]
        return [Cluster(text[a:b], tuple(found[a])) for a, b in zip(starts, ends, strict=True)]

    def advances(self, text: str) -> list[float]:
        first, *rest = map(self.__getitem__, text.split(" "))
        advances, space, rtl = list(first.advances), self[" "].width, self.setting.rtl
        for word in rest:
            advances.append(space + (word.right + first.left if rtl else first.right + word.left))
            advances += word.advances
            first = word
        return advances

    def words(self, text: str) -> list[str]:
        """The words of `text`, from left to right."""
        return text.split(" ")[:: -1 if self.setting.rtl else 1]

    def width(self, text: str) -> float:
        words = [self[word] for word in self.words(text)]
        inner = sum([word.left + word.width + word.right for word in words])
        return inner - words[0].left - words[-1].right + (len(words) - 1) * self[" "].width

    def glyphs(self, text: str, stretch: float = 0) -> list[tuple[int, float, float]]:
        """Each glyph and where it stands. `stretch` is added to every space."""
        words = [self[word] for word in self.words(text)]
        placed, x = [], -words[0].left
        for word in words:
            x += word.left
            for cluster in word.clusters:
                for glyph in cluster.glyphs:
                    placed.append((glyph.id, x + glyph.dx, glyph.dy))
                    x += glyph.advance
            x += word.right + self[" "].width + stretch
        return placed


@lru_cache(256)
def shaper(font: Font, setting: Setting) -> Shaper:
    return Shaper(font, setting)


def _by_script(word: str) -> list[str]:
    """Split a word by script, as HarfBuzz needs. Digits and marks join the letter before."""
    if max(word, default="") <= _LAST_CYRILLIC:
        return [word] if word else []
    current = None

    def script(character: str) -> object:
        nonlocal current
        code = unicodedata.script(character).replace("Kana", "Hira")  # fonts have one tag for both
        current = current if code in _SHARED else code
        return current

    return ["".join(part) for _, part in groupby(word, script)]
