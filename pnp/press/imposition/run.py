"""A run: the blanks of one PDF and the pages that they fall on."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pnp.content import Component, Diagnostic, Diagnostics, Fault, Item, limits
from pnp.press.imposition.blanks import Blank, blanks
from pnp.press.imposition.layout import Footprint, Page, Setup, lay_out_cards, lay_out_flat
from pnp.press.reprint.manifest import Part


class PrintOrder(NamedTuple):
    component: Component
    item: Item
    copies: int


class PrintRun(NamedTuple):
    part: Part
    setup: Setup
    orders: list[PrintOrder]
    blanks: list[Blank]  # what the placements count
    pages: list[Page]

    @property
    def sheets(self) -> int:
        return self.pages[-1].sheet

    @property
    def duplex(self) -> bool:
        return self.pages[-1].is_reverse

    @property
    def folds(self) -> bool:
        return any(page.fold for page in self.pages)


def part_of(component: Component) -> Part:
    return "cards" if component.kind == "card" else "boards"


def plan(part: Part, orders: Iterable[PrintOrder], setup: Setup) -> PrintRun:
    """Lay out some orders, all of one part. Raises a Fault with every piece that cannot fit."""
    orders = list(orders)
    grouped: dict[Component, list[PrintOrder]] = defaultdict(list)
    for order in orders:
        grouped[order.component].append(order)
    cut: list[Blank] = []
    found = Diagnostics()
    for component, group in grouped.items():
        with found.gather():
            made = blanks(component, (order.item for order in group), setup)
            for order, one_copy in zip(group, made, strict=True):
                if len(cut) + len(one_copy) * order.copies > limits.PIECES:
                    message = f"Counting tiles, there are over {limits.PIECES:,} pieces to cut."
                    source = order.item.fields.source_of("copies")
                    raise Fault(Diagnostic("limit", source, message, "Use fewer copies."))
                cut += one_copy * order.copies
    found.raise_errors()
    if part == "cards":
        pages = lay_out_cards([Footprint(b.net.size, b.reverse is not None) for b in cut], setup)
    else:
        boards = (index for index, blank in enumerate(cut) if blank.component.kind == "board")
        pages = lay_out_flat([blank.net.size for blank in cut], setup, apart=boards)
    return PrintRun(part, setup, orders, cut, pages)
