"""Setting the rulebook's two raw materials, text and pictures, as flowables."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from html import escape
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from pnp.content import Box, Diagnostic, Diagnostics, Fault, Source
from pnp.content.scene import Piece, Scene
from pnp.drawing.parts import Part, place
from pnp.press.rulebook import inline
from pnp.press.rulebook.flowables import Flowable, abreast, spaced, stack
from pnp.render import Renderer
from pnp.render.templates.views import find_piece, origin
from pnp.render.text_helpers import typesetter
from pnp.typesetting.errors import TextError
from pnp.typesetting.markup import Span
from pnp.typesetting.paragraph import Paragraph
from pnp.typesetting.styles import POINT, TextStyle
from pnp.typesetting.writing import place_lines, write_runs

MEASURE = 172.0  # mm of text across; the same on every paper
TALLEST = 205.0  # a picture leaves room for a heading and its caption
GUTTER = 5.0

_SIZE = re.compile(r"(?:(\d+(?:\.\d+)?) ?(mm|%))? ?(left|right)?|(page)")
_PIECE = re.compile(r"piece:([^/?]+)(?:/([^?]+))?(?:\?(back)|\?face=([0-5]))?")


BODY = TextStyle(11, fill="#1c1c1c", leading=1.33)
CAPTION = TextStyle(9, fill="#444444", align="center", leading=1.25)


class Illustration(NamedTuple):
    part: Part
    caption: list[Span]
    width: float
    position: str | None  # left, right or page


class Setter:
    """Notes faults at the line in hand and carries on, so that one run reports them all."""

    def __init__(self, renderer: Renderer, name: str) -> None:
        self.renderer = renderer
        self.typesetter = typesetter(renderer.library, renderer.fonts)
        self.faults = Diagnostics()
        source = renderer.game.spec.source_of("rulebook")
        text, file = renderer.templates.text(name, source, renderer.game.folder)
        self._markdown = renderer.runner.prose(text, file, inline.escape)
        self._trace = renderer.templates.tracer(file)
        self._line = 1
        self._parts: dict[str, Part] = {}
        self.tree = inline.read(self._markdown)

        look = renderer.game.data.get("rulebook") or {}
        colour = renderer.ink == "colour"
        self.heading_font = str(look.get("heading_font", "Fira Sans Black"))
        self.accent = escape(str(look.get("accent", "#1d2340"))) if colour else "black"
        self.tint = escape(str(look.get("tint", "#eeeeee"))) if colour else "none"

    @property
    def source(self) -> Source:
        return self._trace(self._markdown, self._line)

    @contextmanager
    def at(self, node: SyntaxTreeNode) -> Iterator[None]:
        self._line = node.map[0] + 1 if node.map else self._line
        with self.faults.gather():
            try:
                yield
            except TextError as error:
                self.refuse(error.code, error.message, error.hint)

    def refuse(self, code: str, message: str, hint: str) -> None:
        spec = self.renderer.game.spec
        written = origin(self.heading_font, spec) if code == "unknown-font" else None
        self.faults.append(Diagnostic(code, written or self.source, message, hint))

    def paragraph(self, spans: Sequence[Span], style: TextStyle) -> Paragraph:
        return self.typesetter.paragraph(list(spans), style)

    def text(self, spans: Sequence[Span], width: float, style: TextStyle) -> list[Flowable]:
        """A flowable a line. The first and the last line are never alone on a page."""
        paragraph, em = self.paragraph(spans, style), style.size * POINT
        if not paragraph.text.strip():
            return []
        lines = paragraph.lines(width / em)
        for line in lines:
            if line.width * em > width + 0.01:
                message = f"“{paragraph.quote(line.start, line.end)}” is too wide to fit."
                self.refuse("text-overflow", message, "Shorten it, or give it more room.")
        top = (style.leading - paragraph.depth(lines[:1])) * em / 2
        return [
            Flowable(
                write_runs(place_lines(paragraph, [line], 0, top, width, style.size)),
                style.leading * em,
                keep=index in (0, len(lines) - 2) and len(lines) > 1,
            )
            for index, line in enumerate(lines)
        ]

    def figures(self, node: SyntaxTreeNode, width: float) -> list[Illustration]:
        """The pictures in a paragraph or a cell, at the widths they ask for."""
        figures = []
        for image in (each for each in node.walk() if each.type == "image"):
            size = _SIZE.fullmatch(str(image.attrs.get("title", "")).strip())
            try:
                if size is None or (size[1] and not float(size[1])):
                    raise ValueError(f"its size is '{image.attrs['title']}'.")
                link = unquote(str(image.attrs["src"]))
                part = self._parts[link] = self._parts.get(link) or self._part(link)
            except ValueError as error:
                hint = 'Write ![Caption](FILE "40 mm"); see “Rulebooks” in docs/templates.md.'
                self.refuse("bad-figure", f"This picture cannot be placed: {error}", hint)
                continue
            wish = (
                float(size[1]) * (width / 100 if size[2] == "%" else 1) if size[1] else part.width
            )
            wide = min(wish, width * (0.65 if size[3] else 1), TALLEST * part.width / part.height)
            figures.append(Illustration(part, inline.spans(image), wide, size[3] or size[4]))
        return figures

    def _part(self, link: str) -> Part:
        renderer, library = self.renderer, self.renderer.library
        if link.startswith("scene:"):
            return library.share(
                renderer.scene(renderer.scenes.example(link.removeprefix("scene:")))
            )
        if piece := _PIECE.fullmatch(link):
            component, item = find_piece(renderer.game.components, piece[1], piece[2])
            shown = Piece(component.id, item.id, back=bool(piece[3]), face=int(piece[4] or 0))
            return library.share(renderer.scene(Scene((shown,))))
        with suppress(Fault):  # tracing the line is slow, and needed only to report a fault
            return library.picture(link, renderer.game.spec.source)
        return library.picture(link, self.source)

    def row(self, figures: Sequence[Illustration], width: float) -> Flowable:
        """Pictures side by side on one base line, shrunk if need be, with captions below."""
        count = len(figures)
        gutter = min(GUTTER, width / (8 * count))
        room = width - gutter * (count - 1)
        scale = min(1, room / sum(figure.width for figure in figures))
        spare = room - scale * sum(figure.width for figure in figures)
        # Captions may spread into the room that the pictures leave.
        spread = min(spare / count, 60 if count == 1 else 20) * any(f.caption for f in figures)
        pictures, captions, x = [], [], (spare - spread * count) / 2
        for figure in figures:
            wide = figure.width * scale
            box = Box(spread / 2, 0, wide, wide * figure.part.height / figure.part.width)
            pictures.append((x, Flowable(place(figure.part, box), box.height)))
            captions.append((x, stack(self.text(figure.caption, wide + spread, CAPTION))))
            x += wide + spread + gutter
        below = abreast(captions)
        return stack([abreast(pictures, valign=1), *spaced([below], 1.5 if below.height else 0)])
