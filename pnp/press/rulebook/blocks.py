"""Markdown's blocks as a galley: one long run of flowables, not yet divided into pages."""

from collections import deque
from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from pnp.content import Box
from pnp.drawing.elements import draw
from pnp.drawing.parts import place
from pnp.press.rulebook import contents
from pnp.press.rulebook.flowables import Break, Flowable, Hotspot, abreast, extent, spaced, stack
from pnp.press.rulebook.setter import GUTTER, Illustration, Setter
from pnp.press.rulebook.tables import needs_room, set_table
from pnp.typesetting.markup import Span, parse

GAP = 2.4
INDENT = 6.5
PAD = 3.0
ABOVE_HEADING = 8, 7.5, 4.5  # mm, by level
_NARROWEST = 42.0  # mm of text beside a picture, in a column


class Galley:
    def __init__(self, setter: Setter) -> None:
        self._setter, self._design = setter, setter.design

    def flow(self) -> list[Flowable | Break]:
        setter, form = self._setter, self._design.format
        flow: list[Flowable | Break] = []
        waiting = deque(setter.tree.children)
        chapter = next((node for node in waiting if node.tag == "h2"), None)
        while waiting:
            node = waiting.popleft()
            with setter.at(node):
                if node is chapter and self._design.contents:
                    flow += self._contents([node, *waiting])
                figures = setter.figures(node, form.measure) if node.type == "paragraph" else []
                if node.type == "hr":
                    flow.append(Break())
                elif [figure.position for figure in figures] == ["page"] and not setter.spans(node):
                    cover = place(figures[0].part, Box(0, 0, *form.cover))
                    flow.append(Break(Flowable(cover, form.cover.height)))
                else:
                    wide = self._spans_columns(node, figures)
                    block = self._block(
                        node, waiting, form.measure if wide else self._design.column
                    )
                    flow += (each._replace(wide=wide) for each in self._fitting(block))
        return flow

    def _spans_columns(self, node: SyntaxTreeNode, figures: list[Illustration]) -> bool:
        column = self._design.column
        if self._design.columns == 1:
            return False
        if node.type == "table":
            return needs_room(self._setter, node, column)
        pictures = sum(figure.width + GUTTER for figure in figures)
        if figures and figures[0].position in ("left", "right"):
            return column - pictures < _NARROWEST
        return node.tag == "h1" or pictures > 1.25 * column

    def _fitting(self, flowables: list[Flowable]) -> list[Flowable]:
        if any(each.height > self._design.format.depth for each in flowables):
            message = "This is taller than a page, and cannot be divided."
            self._setter.refuse("text-overflow", message, "Split it, or shrink its picture.")
        return flowables

    def _contents(self, nodes: list[SyntaxTreeNode]) -> list[Flowable]:
        setter, width = self._setter, self._design.column
        headings = (setter.links.headings[node] for node in nodes if node.tag in ("h1", "h2"))
        title = self._title(parse(setter.phrases("rules_contents")), 2, width)
        return [title, *contents.entries(setter, headings, width)]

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
                    rule = draw.path(f"M0 1H{width}").stroke("#999", 0.2).tostring()
                    return [Flowable(rule, 2, GAP)]
                case _:  # a code block keeps its lines
                    text = Span(node.content.rstrip().expandtabs(4))
                    return spaced(self._setter.text([text], width, self._design.body), GAP)
        return []

    def _heading(self, node: SyntaxTreeNode, width: float) -> list[Flowable]:
        heading = self._setter.links.headings[node]
        title = self._title(self._setter.spans(node), heading.level, width)
        here = Hotspot(Box(0, 0, width, title.height), heading)
        return [title._replace(hotspots=(here, *title.hotspots)), *self._pictures(node, width)]

    def _title(self, spans: list[Span], level: int, width: float) -> Flowable:
        lines = self._setter.text(spans, width, self._design.headings[level - 1])
        if level < 3:
            rule = draw.path(f"M0 .6H{width}").stroke(self._design.rule, 0.4).tostring()
            lines.append(Flowable(rule, 1.4))
        return stack(lines)._replace(gap=ABOVE_HEADING[level - 1], keep=True)

    def _pictures(self, node: SyntaxTreeNode, width: float) -> list[Flowable]:
        figures = self._setter.figures(node, width)
        return [self._setter.row(figures, width)._replace(gap=GAP * 1.4)] if figures else []

    def _paragraph(
        self, node: SyntaxTreeNode, following: deque[SyntaxTreeNode], width: float
    ) -> list[Flowable]:
        figures, spans = self._setter.figures(node, width), self._setter.spans(node)
        if figures and figures[0].position in ("left", "right"):
            return self._beside(figures, spans, following, width)
        text = self._setter.text(spans, width, self._design.body)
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
        text = self._setter.text(spans, narrow, self._design.body)
        while following and extent(text) < picture.height - GAP and not _clears(following[0]):
            text += self._block(following.popleft(), following, narrow)
        # A long list goes on below the picture, where it can be divided between pages.
        count = next((n for n in range(len(text)) if extent(text[:n]) > picture.height), len(text))
        picture_x, text_x = (
            (0, wide + GUTTER) if figures[0].position == "left" else (width - wide, 0)
        )
        both = abreast([(text_x, stack(text[:count])), (picture_x, picture)])
        rest = [each.moved(text_x, 0) for each in text[count:]]
        return [both._replace(gap=GAP * 1.2, keep=bool(rest) and text[count - 1].keep), *rest]

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Flowable]:
        flowables: list[Flowable] = []
        design = self._design
        style = design.body._replace(fill=design.accent, align="left" if design.rtl else "right")
        indent, mark_x = (0, width - INDENT + 1.6) if design.rtl else (INDENT, INDENT - 21.6)
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            label = "\u200f" * design.rtl + (f"{number}." if node.type == "ordered_list" else "•")
            mark = stack(self._setter.text([Span(label, bold=True)], 20, style))
            lines = self._blocks(item.children, width - INDENT) or [Flowable("", mark.height)]
            first, *rest = (each.moved(indent, 0) for each in lines)
            flowables += [first.over(mark.moved(mark_x, 0))._replace(gap=GAP / 2), *rest]
        return flowables

    def _callout(self, node: SyntaxTreeNode, width: float) -> list[Flowable]:
        """`>` is tinted with a bar down its side; `> >` is framed."""
        framed = [child.type for child in node.children] == ["blockquote"]
        inside = self._blocks((node.children[0] if framed else node).children, width - 2 * PAD - 1)
        boxes: list[list[Flowable]] = [[]]
        for each in inside:  # a very long one is boxed a page at a time
            if boxes[-1] and extent([*boxes[-1], each]) > self._design.tallest:
                boxes.append([])
            boxes[-1].append(each)
        return [self._box(stack(box), width, framed) for box in boxes]

    def _box(self, inside: Flowable, width: float, framed: bool) -> Flowable:
        design, pad = self._design, PAD if framed else PAD * 0.6
        height = inside.height + 2 * pad
        size = f"{width:.2f}", f"{height:.2f}"
        if framed:
            shapes = [draw.rect(size=size, rx=2, fill="none").stroke(design.rule, 0.35)]
        else:
            bar = draw.rect((f"{(width - 1) * design.rtl:.2f}", 0), (1, size[1]), fill=design.rule)
            shapes = [draw.rect(size=size, fill=design.tint), bar]
        ground = "".join(shape.tostring() for shape in shapes)
        box = inside.moved(PAD + (not design.rtl), pad).over(Flowable(ground, height))
        return box._replace(height=height, gap=GAP, keep=False)


def _clears(node: SyntaxTreeNode) -> bool:
    """Whether a block starts below a picture, rather than beside it."""
    return node.type in ("heading", "hr") or any(each.type == "image" for each in node.walk())
