"""Tables: columns as wide as their contents need, and a flowable a row."""

from markdown_it.tree import SyntaxTreeNode

from pnp.drawing.elements import draw
from pnp.press.rulebook.flowables import Flowable, abreast, overlaid, spaced, stack
from pnp.press.rulebook.setter import Setter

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


def needs_room(setter: Setter, table: SyntaxTreeNode, width: float) -> bool:
    """Whether a table would be cramped in a column of that width."""
    least, most = _needs(setter, [row for part in table.children for row in part.children], width)
    return sum(most) > width and (sum(least) > 0.6 * width or sum(most) > 1.7 * width)


def _needs(
    setter: Setter, rows: list[SyntaxTreeNode], width: float
) -> tuple[list[float], list[float]]:
    """For each column, the width of its longest word and of its longest text."""
    style, line = setter.design.cell, setter.design.format.measure
    least, most = ([2 * PAD] * len(rows[0].children) for _ in range(2))
    for row in rows:
        for index, cell in enumerate(row.children):
            with setter.at(row):
                spans = setter.spans(cell, row is rows[0])
                pictures = sum(figure.width + PAD for figure in setter.figures(cell, width))
                for needs, measure in (least, 0), (most, line):
                    text = setter.widest(spans, measure, style)
                    needs[index] = max(needs[index], max(text, pictures) + 2 * PAD + 0.1)
    return least, most


def _columns(setter: Setter, rows: list[SyntaxTreeNode], width: float) -> list[float]:
    """Each column gets its longest word, and a share of the rest by how much text it has."""
    least, most = _needs(setter, rows, width)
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
    design, cells, x = setter.design, [(0.0, Flowable("", 0))], 0.0
    start = "right" if design.rtl else "left"
    for cell, width in zip(row.children, widths, strict=True):
        align = str(cell.attrs.get("style", start)).removeprefix("text-align:")
        style = design.cell._replace(align=align, fill=design.accent if bold else design.cell.fill)
        with setter.at(row):
            figures, inner = setter.figures(cell, sum(widths)), width - 2 * PAD
            pictures = [setter.row(figures, inner)] if figures else []
            text = setter.text(setter.spans(cell, bold), inner, style)
            left = sum(widths) - x - width if design.rtl else x
            cells.append((left + PAD, stack(pictures + spaced(text, 1))))
        x += width
    inside = abreast(cells, valign=0.5)
    height = inside.height + 2 * PAD
    colour, weight = (design.rule, 0.4) if bold else ("#aaaaaa", 0.15)
    rule = draw.path(f"M0 {height:.2f}H{x:.2f}").stroke(colour, weight).tostring()
    return overlaid([inside.moved(0, PAD), Flowable(rule, 0)], height)
