"""The list of a rulebook's chapters and their pages."""

from collections.abc import Iterable

from pnp.content import Box
from pnp.drawing.elements import draw
from pnp.press.rulebook.flowables import Flowable, Heading, Hotspot, abreast, stack
from pnp.press.rulebook.setter import Setter
from pnp.typesetting.markup import Span

_NUMBER = 10.0  # mm
_PAD = 0.6


def entries(setter: Setter, headings: Iterable[Heading], width: float) -> list[Flowable]:
    design, rows = setter.design, []
    start, end = ("right", "left") if design.rtl else ("left", "right")
    for level, title, anchor in headings:
        words = Span(title, bold=level == 1)
        name = setter.text([words], width - _NUMBER, design.body._replace(align=start))
        style = design.body._replace(align=end, fill=design.accent)
        number = setter.text([Span(str(setter.links.folio(anchor)), bold=True)], width, style)
        row = abreast([(_NUMBER * design.rtl, stack(name)), (0, stack(number))], valign=1)
        height = row.height + 2 * _PAD
        rule = draw.path(f"M0 {height:.2f}H{width}").stroke("#aaaaaa", 0.15).tostring()
        link = Hotspot(Box(0, 0, width, height), anchor)
        rows.append(Flowable(row.moved(0, _PAD).svg + rule, height, hotspots=(link,)))
    return rows
