"""Setting the rulebook's two raw materials, text and pictures, as flowables."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from pnp.content import Box, Diagnostic, Diagnostics, Fault, Source
from pnp.content.diagnostic import Severity
from pnp.content.scene import Piece, Scene
from pnp.drawing.elements import draw
from pnp.drawing.parts import Part, place
from pnp.press.phrases import Phrasebook
from pnp.press.rulebook import inline
from pnp.press.rulebook.design import FULL_MEASURE, BookDesign, check_options
from pnp.press.rulebook.flowables import Flowable, Hotspot, abreast, spaced, stack
from pnp.press.rulebook.links import Links
from pnp.render import Renderer
from pnp.render.templates.views import find_piece
from pnp.render.text_helpers import typesetter
from pnp.typesetting.errors import TextError
from pnp.typesetting.markup import Span, foreign_markup
from pnp.typesetting.styles import POINT, TextStyle
from pnp.typesetting.writing import Placed, place_lines, write_runs

GUTTER = 5.0

_SIZE = re.compile(r"(?:(\d+(?:\.\d+)?) ?(mm|%))? ?(left|right)?|(page)")
_PIECE = re.compile(r"piece:([^/?]+)(?:/([^?]+))?(?:\?(back)|\?face=([0-5]))?")


class Illustration(NamedTuple):
    part: Part
    caption: list[Span]
    width: float
    position: str | None  # left, right or page


class Setter:
    """Notes faults at the line in hand and carries on, so that one run reports them all."""

    def __init__(self, renderer: Renderer, design: BookDesign, name: str) -> None:
        game = renderer.game
        self.renderer, self.design, self.faults = renderer, design, Diagnostics()
        self.phrases = Phrasebook(renderer.fonts, game)
        # Page numbers take a second pass, and each paper two more, in which few texts change.
        prepare = typesetter(renderer.library, renderer.fonts).paragraph
        self._paragraph = cache(lambda spans, style: prepare(list(spans), style))
        self._lines, self._widest = cache(self._set), cache(self._measure)
        text, file = renderer.templates.text(name, game.spec.source_of("rulebook"), game.folder)
        self._markdown = renderer.runner.prose(text, file, inline.escape)
        self._trace = renderer.templates.tracer(file)
        self._line = 1
        self._parts: dict[str, Part] = {}
        self.tree = inline.read(self._markdown)
        self.links = Links(self.tree, self.phrases, design.addresses)
        self.faults += check_options(game, text, renderer.fonts)
        self.faults.raise_errors()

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

    def refuse(self, code: str, message: str, hint: str, severity: Severity = "error") -> None:
        if code == "text-overflow" and self.design.booklet:
            hint += " A booklet's page is half a sheet."
        self.faults.append(Diagnostic(code, self.source, message, hint, severity))

    def spans(self, node: SyntaxTreeNode, bold: bool = False) -> list[Span]:
        spans = inline.spans(node, self._follow, bold)
        typed = "".join(f"{{{span.icon}}}" if span.icon else span.text for span in spans)
        if found := foreign_markup(
            typed, self.renderer.game.icons, "a \\ at the end of a line", reads_tags=False
        ):
            message = f"“{found[0]}” prints just as it is typed."
            self.refuse("foreign-markup", message, found[1], "note")
        return spans

    def _follow(self, href: str) -> tuple[str | None, str]:
        try:
            return self.links.follow(href)
        except LookupError as error:
            message = f"No heading is called '{unquote(href)}', so this link leads nowhere."
            self.refuse("broken-link", message, str(error), "note")
            return None, ""

    def widest(self, spans: Sequence[Span], measure: float, style: TextStyle) -> float:
        """In mm, when the text is broken into lines of `measure` ems."""
        return self._widest(tuple(spans), style, measure)

    def _measure(self, spans: tuple[Span, ...], style: TextStyle, measure: float) -> float:
        lines = self._paragraph(spans, style).lines(measure)
        return max(line.width for line in lines) * style.size * POINT

    def text(self, spans: Sequence[Span], width: float, style: TextStyle) -> list[Flowable]:
        """A flowable a line. The first and the last line are never alone in a column."""
        flowables, too_wide = self._lines(tuple(spans), style, width)
        for words in too_wide:
            message = f"“{words}” is too wide to fit."
            self.refuse("text-overflow", message, "Shorten it, or give it more room.")
        return list(flowables)

    def _set(
        self, spans: tuple[Span, ...], style: TextStyle, width: float
    ) -> tuple[list[Flowable], list[str]]:
        paragraph, em = self._paragraph(spans, style), style.size * POINT
        lines = paragraph.lines(width / em) if paragraph.text.strip() else []
        flowables, too_wide = [], []
        for index, line in enumerate(lines):
            if line.width * em > width + 0.01:
                too_wide.append(paragraph.quote(line.start, line.end))
            height = style.leading * em * paragraph.scale(line)
            top = (height - paragraph.depth([line]) * em) / 2
            runs = list(place_lines(paragraph, [line], 0, top, width, style.size))
            links = [(run, run.look.link) for run in runs if run.look.link]
            svg = write_runs(runs) + "".join(self._underline(run) for run, _ in links)
            hotspots = tuple(Hotspot(Box(run.x, 0, run.width, height), to) for run, to in links)
            keep = index in (0, len(lines) - 2) and len(lines) > 1
            flowables.append(Flowable(svg, height, keep=keep, hotspots=hotspots))
        return flowables, too_wide

    def _underline(self, run: Placed) -> str:
        path = f"M{run.x:.2f} {run.baseline + 0.15 * run.em:.2f}h{run.width:.2f}"
        return str(draw.path(path).stroke(self.design.rule, 0.15).tostring())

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
            wish = float(size[1]) if size[1] else part.width
            wish *= width / 100 if size[2] == "%" else self.design.format.measure / FULL_MEASURE
            tallest = self.design.tallest * part.width / part.height
            wide = min(wish, width * (0.65 if size[3] else 1), tallest)
            figures.append(Illustration(part, self.spans(image), wide, size[3] or size[4]))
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
            captions.append(
                (x, stack(self.text(figure.caption, wide + spread, self.design.caption)))
            )
            x += wide + spread + gutter
        below = abreast(captions)
        return stack([abreast(pictures, valign=1), *spaced([below], 1.5 if below.height else 0)])
