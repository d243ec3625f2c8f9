"""The fonts that resvg needs for the text in a fragment."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from string import printable
from tempfile import TemporaryDirectory

from fontTools.ttLib import TTFont
from lxml import etree

from pnp.content import Size
from pnp.press.painter import lettering
from pnp.press.painter.style import inherited, initial
from pnp.press.painter.tree import name
from pnp.typesetting.fonts import TEXT_FONT, Font, Fonts

_FAMILY, _POSTSCRIPT = 1, 6  # numbers in a font's table of names


@contextmanager
def with_font_files(svg: str, fonts: Fonts) -> Iterator[tuple[str, list[str]]]:
    """The SVG, and static files of the very faces that the painter would use, each named apart."""
    if "<text" not in svg and ":text" not in svg:
        yield svg, []
        return
    parser = etree.XMLParser(huge_tree=True, remove_comments=True, remove_pis=True)
    top = etree.fromstring(svg, parser)
    texts: dict[Font, str] = {}
    choices = {}
    for element in top.iter():
        if name(element) in ("text", "tspan", "textPath", "a"):
            style = inherited(element, initial(Size(1, 1)))
            own = "".join(filter(None, [element.text, *(child.tail for child in element)]))
            family = lettering.family(style.family, fonts) or TEXT_FONT
            runs = fonts.runs(" ".join(own.split()), family, style.bold, style.italic)
            faces = dict.fromkeys([fonts.get(family, style.bold, style.italic), *dict(runs)])
            texts |= {font: texts.get(font, "") + own for font in faces}
            choices[element] = ",".join(font.name for font in faces)
    for element, families in choices.items():
        rules = element.get("style", "").rstrip("; ")
        element.set("style", f"{rules};font-family:{families}".lstrip(";"))
    with TemporaryDirectory() as folder:
        files = {
            Path(folder, font.name): _renamed(font, printable if text.isascii() else text)
            for font, text in texts.items()
        }
        for path, data in files.items():
            path.write_bytes(data)
        yield etree.tostring(top, encoding="unicode"), list(map(str, files))


@lru_cache(16)  # all the cards that are in ASCII share one subset
def _renamed(font: Font, text: str) -> bytes:
    file = TTFont(BytesIO(font.for_text(text)))
    file["name"].names = []
    for number in _FAMILY, _POSTSCRIPT:
        file["name"].setName(font.name, number, 3, 1, 0x409)
    file.save(data := BytesIO())
    return data.getvalue()
