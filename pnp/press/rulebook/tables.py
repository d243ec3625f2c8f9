"""Tables: columns as wide as their contents need, and a flowable a row."""

from markdown_it.tree import SyntaxTreeNode

from pnp.press.rulebook import inline
from pnp.press.rulebook.flowables import Flowable, abreast, moved, spaced, stack
from pnp.press.rulebook.setter import BODY, Setter
from pnp.typesetting.text import POINT

CELL = BODY._replace(size=10, leading=1.28)
PAD = 1.6


def set_table(setter: Setter, table: SyntaxTreeNode, width: float) -> list[Flowable]:
    head, *body = (row for section in table.children for row in section.children)
    widths = _columns(setter, [head, *body], width)
    header = None
    if any(cell.children[0].content for cell in head.children):
        header = _row(setter, head, widths, bold=True)._replace(keep=True)
    rows = [_row(setter, row, widths, bold=False)._replace(header=header) for row in body]
    for index in {0, len(rows) - 2} & set(range(len(rows) - 1)):
        rows[index] = rows[index]._replace(keep=True)
    return [header, *rows] if header else rows


def _columns(setter: Setter, rows: list[SyntaxTreeNode], width: float) -> list[float]:
    """Each column gets its longest word, and a share of the rest by how much text it has."""
    least, most = ([2 * PAD] * len(rows[0].children) for _ in range(2))
    for row in rows:
        for index, cell in enumerate(row.children):
            with setter.at(row):
                paragraph = setter.paragraph(inline.spans(cell, row is rows[0]), CELL)
                pictures = sum(figure.width + PAD for figure in setter.figures(cell, width))
                for needs, measure in (least, 0), (most, width):
                    text = max(line.width for line in paragraph.lines(measure)) * CELL.size * POINT
                    needs[index] = max(needs[index], max(text, pictures) + 2 * PAD + 0.1)
    if sum(most) <= width or sum(least) >= width:
        fitting = most if sum(most) <= width else least
        return [each * width / sum(fitting) for each in fitting]
    # Short columns are served first, so that a name is not wrapped for the sake of a long text.
    widths, order = least.copy(), sorted(range(len(most)), key=lambda i: most[i] - least[i])
    for served, index in enumerate(order):
        share = (width - sum(widths)) / (len(order) - served)
        widths[index] += min(share, most[index] - least[index])
    return widths


def _row(setter: Setter, row: SyntaxTreeNode, widths: list[float], bold: bool) -> Flowable:
    cells, x = [(0.0, Flowable("", 0))], 0.0
    for cell, width in zip(row.children, widths, strict=True):
        align = str(cell.attrs.get("style", "left")).removeprefix("text-align:")
        style = CELL._replace(align=align, fill=setter.accent if bold else CELL.fill)
        with setter.at(row):
            figures, inner = setter.figures(cell, sum(widths)), width - 2 * PAD
            pictures = [setter.row(figures, inner)] if figures else []
            text = setter.text(inline.spans(cell, bold), inner, style)
            cells.append((x + PAD, stack(pictures + spaced(text, 1))))
        x += width
    inside = abreast(cells, valign=0.5)
    height = inside.height + 2 * PAD
    colour, weight = (setter.accent, 0.4) if bold else ("#aaaaaa", 0.15)
    rule = f'<path d="M0 {height:.2f}H{x:.2f}" stroke="{colour}" stroke-width="{weight}"/>'
    return Flowable(moved(inside.svg, 0, PAD) + rule, height)
