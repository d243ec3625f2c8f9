"""Markdown's blocks as a galley: one long column of flowables, not yet divided into pages."""

from collections import deque
from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from pnp.content import Box
from pnp.drawing.parts import place
from pnp.press.rulebook import inline
from pnp.press.rulebook.flowables import (
    Bookmark,
    Break,
    Flowable,
    abreast,
    extent,
    moved,
    spaced,
    stack,
)
from pnp.press.rulebook.setter import BODY, GUTTER, MEASURE, TALLEST, Illustration, Setter
from pnp.press.rulebook.tables import set_table
from pnp.typesetting.markup import ICON, Span
from pnp.typesetting.styles import TextStyle

COVER = Box(0, 0, 190, 255)
PAGE_HEIGHT = 240.0  # of text, on the shorter paper
GAP = 2.4
INDENT = 6.5
PAD = 3.0
HEADINGS = {1: (26, 8), 2: (17, 7.5), 3: (12.5, 4.5)}  # points, and mm above


class Galley:
    def __init__(self, setter: Setter) -> None:
        self._setter = setter

    def flow(self) -> list[Flowable | Break]:
        flow: list[Flowable | Break] = []
        waiting = deque(self._setter.tree.children)
        while waiting:
            node = waiting.popleft()
            with self._setter.at(node):
                figures = self._setter.figures(node, MEASURE) if node.type == "paragraph" else []
                if node.type == "hr":
                    flow.append(Break())
                elif [figure.position for figure in figures] == ["page"] and not inline.spans(node):
                    flow.append(Break(Flowable(place(figures[0].part, COVER), COVER.height)))
                else:
                    flow += self._fitting(self._block(node, waiting, MEASURE))
        return flow

    def _fitting(self, flowables: list[Flowable]) -> list[Flowable]:
        if any(each.height > PAGE_HEIGHT for each in flowables):
            message = "This is taller than a page, and cannot be divided."
            self._setter.refuse("text-overflow", message, "Split it, or shrink its picture.")
        return flowables

    def _blocks(self, nodes: Sequence[SyntaxTreeNode], width: float) -> list[Flowable]:
        flowables, waiting = [], deque(nodes)
        while waiting:
            flowables += self._block(waiting.popleft(), waiting, width)
        return flowables

    def _block(
        self, node: SyntaxTreeNode, following: deque[SyntaxTreeNode], width: float
    ) -> list[Flowable]:
        with self._setter.at(node):
            match node.type:
                case "heading":
                    return self._heading(node, width)
                case "paragraph":
                    return self._paragraph(node, following, width)
                case "bullet_list" | "ordered_list":
                    return spaced(self._list(node, width), GAP * 0.7)
                case "blockquote":
                    return spaced(self._callout(node, width), GAP * 1.2)
                case "table":
                    return spaced(set_table(self._setter, node, width), GAP)
                case "hr":
                    return [
                        Flowable(
                            f'<path d="M0 1H{width}" stroke="#999" stroke-width=".2"/>', 2, GAP
                        )
                    ]
                case _:  # a code block keeps its lines
                    text = Span(node.content.rstrip().expandtabs(4))
                    return spaced(self._setter.text([text], width, BODY), GAP)
        return []

    def _heading(self, node: SyntaxTreeNode, width: float) -> list[Flowable]:
        setter, level = self._setter, min(int(node.tag[1]), 3)
        size, gap = HEADINGS[level]
        spans = inline.spans(node, bold=True)
        font = setter.heading_font if level < 3 else BODY.font
        lines = setter.text(spans, width, TextStyle(size, font=font, fill=setter.accent))
        if level < 3:
            lines.append(
                Flowable(
                    f'<path d="M0 .6H{width}" stroke="{setter.accent}" stroke-width=".4"/>', 1.4
                )
            )
        title = " ".join("".join(span.text for span in spans).replace(ICON, "").split())
        heading = stack(lines)._replace(gap=gap, keep=True, bookmarks=(Bookmark(level, title),))
        return [heading, *self._pictures(node, width)]

    def _pictures(self, node: SyntaxTreeNode, width: float) -> list[Flowable]:
        figures = self._setter.figures(node, width)
        return [self._setter.row(figures, width)._replace(gap=GAP * 1.4)] if figures else []

    def _paragraph(
        self, node: SyntaxTreeNode, following: deque[SyntaxTreeNode], width: float
    ) -> list[Flowable]:
        figures = self._setter.figures(node, width)
        if figures and figures[0].position in ("left", "right"):
            return self._beside(figures, inline.spans(node), following, width)
        text = self._setter.text(inline.spans(node), width, BODY)
        if text and following and following[0].type.endswith(("_list", "table")):
            text[-1] = text[-1]._replace(keep=True)  # it introduces them
        return self._pictures(node, width) + spaced(text, GAP)

    def _beside(
        self,
        figures: list[Illustration],
        spans: list[Span],
        following: deque[SyntaxTreeNode],
        width: float,
    ) -> list[Flowable]:
        """Pictures to one side, and the blocks that follow beside them until they are passed."""
        wide = min(sum(figure.width + GUTTER for figure in figures) - GUTTER, 0.65 * width)
        picture, narrow = self._setter.row(figures, wide), width - wide - GUTTER
        text = self._setter.text(spans, narrow, BODY)
        while following and extent(text) < picture.height - GAP and not _clears(following[0]):
            text += self._block(following.popleft(), following, narrow)
        # A long list goes on below the picture, where it can be divided between pages.
        count = next((n for n in range(len(text)) if extent(text[:n]) > picture.height), len(text))
        picture_x, text_x = (
            (0, wide + GUTTER) if figures[0].position == "left" else (width - wide, 0)
        )
        both = abreast([(text_x, stack(text[:count])), (picture_x, picture)])
        rest = [each._replace(svg=moved(each.svg, text_x, 0), header=None) for each in text[count:]]
        return [both._replace(gap=GAP * 1.2, keep=bool(rest) and text[count - 1].keep), *rest]

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Flowable]:
        flowables: list[Flowable] = []
        style = BODY._replace(fill=self._setter.accent, align="right")
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            label = Span(f"{number}." if node.type == "ordered_list" else "•", bold=True)
            mark = stack(self._setter.text([label], 20, style))
            lines = self._blocks(item.children, width - INDENT) or [Flowable("", mark.height)]
            first, *rest = (s._replace(svg=moved(s.svg, INDENT, 0), header=None) for s in lines)
            svg = moved(mark.svg, INDENT - 21.6, 0) + first.svg
            flowables += [first._replace(svg=svg, gap=GAP / 2), *rest]
        return flowables

    def _callout(self, node: SyntaxTreeNode, width: float) -> list[Flowable]:
        """`>` is tinted with a bar down its side; `> >` is framed."""
        framed = [child.type for child in node.children] == ["blockquote"]
        inside = self._blocks((node.children[0] if framed else node).children, width - 2 * PAD - 1)
        boxes: list[list[Flowable]] = [[]]
        for each in inside:  # a very long one is boxed a page at a time
            if boxes[-1] and extent([*boxes[-1], each]) > TALLEST:
                boxes.append([])
            boxes[-1].append(each)
        return [self._box(stack(box), width, framed) for box in boxes]

    def _box(self, inside: Flowable, width: float, framed: bool) -> Flowable:
        accent, pad = self._setter.accent, PAD if framed else PAD * 0.6
        height = inside.height + 2 * pad
        size = f'width="{width:.2f}" height="{height:.2f}"'
        if framed:
            ground = f'<rect {size} rx="2" fill="none" stroke="{accent}" stroke-width=".35"/>'
        else:
            ground = f'<rect {size} fill="{self._setter.tint}"/>'
            ground += f'<rect width="1" height="{height:.2f}" fill="{accent}"/>'
        return Flowable(
            ground + moved(inside.svg, PAD + 1, pad), height, GAP, False, inside.bookmarks
        )


def _clears(node: SyntaxTreeNode) -> bool:
    """Whether a block starts below a picture, rather than beside it."""
    return node.type in ("heading", "hr") or any(each.type == "image" for each in node.walk())
