"""A print run: the blanks of one PDF, and the pages that they fall on."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, get_args

from pnp.content import Component, Diagnostic, Diagnostics, Fault, Item, limits
from pnp.press.geometry import fitting, turn
from pnp.press.imposition.blanks import Blank, blanks
from pnp.press.imposition.blocks import n_ups
from pnp.press.imposition.layout import Grid, Page, Setup, card_fits, lay_out_cards, lay_out_mixed
from pnp.press.imposition.packing import ways_to_pack
from pnp.press.imposition.tiling import FLAP
from pnp.press.reprint.manifest import Part

PARTS: tuple[Part, ...] = get_args(Part)
_PART_OF: dict[str, Part] = {"card": "cards", "sheet": "sheets", "box": "box"}
_DECKS = "cards", "sheets"  # the parts whose backs can go overleaf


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
        """Whether it is printed on both sides of the paper."""
        return self.pages[-1].is_reverse and not self.pages[0].is_reverse

    def folds(self, page: Page) -> bool:
        """Whether a sheet, or what is on it, is to be folded. Thick board would not bend."""
        creased = any(block.crease for block in page.blocks)
        return creased or any(self.blanks[front.piece].net.folds for front in page.fronts)


def part_of(component: Component) -> Part:
    return _PART_OF.get(component.kind, "boards")


def plan(part: Part, orders: Iterable[PrintOrder], setup: Setup) -> PrintRun:
    """Lay out some orders, all of one part. Raises a Fault with every piece that cannot fit."""
    if part == "sheets":  # paper that is written on is neither glued nor sleeved
        setup = replace(setup, layout="duplex")
    if part != "cards":
        setup = replace(setup, grid=None)
    elif setup.grid:  # no card's bleed may reach the next
        setup = replace(setup, bleed=min(setup.bleed, setup.grid.gap / 2))
    orders = list(orders)
    grouped: dict[Component, list[PrintOrder]] = defaultdict(list)
    for order in orders:
        grouped[order.component].append(order)
    cut: list[Blank] = []
    found = Diagnostics()
    for component, group in grouped.items():
        with found.gather():
            made = blanks(component, [order.item for order in group], setup)
            for blank in made[0]:
                _check_fit(blank, setup)
            for order, one_copy in zip(group, made, strict=True):
                if len(cut) + len(one_copy) * order.copies > limits.PIECES:
                    message = f"Counting tiles, there are over {limits.PIECES:,} pieces to cut."
                    source = order.item.fields.source_of("copies")
                    raise Fault(Diagnostic("limit", source, message, "Use fewer copies."))
                cut += one_copy * order.copies
    found.raise_errors()
    footprints = [blank.footprint for blank in cut]
    if part in _DECKS:
        pages = lay_out_cards(footprints, setup)
    else:
        boards = (index for index, blank in enumerate(cut) if blank.component.kind == "board")
        folding = (index for index, blank in enumerate(cut) if blank.folds)
        pages = lay_out_mixed(footprints, setup, boards, folding)
    return PrintRun(part, setup, orders, cut, pages)


def _check_fit(blank: Blank, setup: Setup) -> None:
    component, footprint, room = blank.component, blank.footprint, setup.room
    if part_of(component) in _DECKS:
        fits = card_fits(footprint, setup)
    else:
        fits = bool(ways_to_pack(footprint, room, setup.gutter))
    if fits:
        return
    if setup.grid and card_fits(footprint, replace(setup, grid=None)):
        raise Fault(_grid_too_large(component, setup.grid, setup))
    key, what, hint = "size", f"'{component.id}'", "Make it smaller."
    limit = f"{setup.paper.title} has room for {room.width:g} × {room.height:g} mm"
    if component.seams is not None:
        key, hint = "seams", f"Add a seam, allowing for flaps of {FLAP:g} mm, or leave `seams` out."
        what = f"Tile {blank.tile.name} of {what}" if blank.tile else what
    elif component.holds:
        key, what, hint = "holds", f"Unfolded, half of {what}", "Remove it, or use smaller cards."
    elif n_ups(footprint, room, setup.gutter):
        limit = f"it does not fit on half of a sheet of {setup.paper.title}"
        if component.kind == "card":
            hint = "Print it with --layout duplex or --layout fronts, or make it smaller."
        else:
            hint = "Make it smaller, or give it `kind: card` to have its back printed overleaf."
    elif footprint.size != component.size:
        what = f"Unfolded, {what}"
    elif component.back is None:
        hint = "Make it smaller, or give it `kind: board` to have it tiled."
    hint += " A larger --paper may hold it."
    message = f"{what} is {footprint.size.width:g} × {footprint.size.height:g} mm, but {limit}."
    raise Fault(Diagnostic("piece-too-large", component.spec.source_of(key), message, hint))


def _grid_too_large(component: Component, grid: Grid, setup: Setup) -> Diagnostic:
    (width, height), room = grid.size(component.size), setup.room
    message = (
        f"A grid of {grid.columns}x{grid.rows} '{component.id}' is {width:g} × {height:g} mm, "
        f"but {setup.paper.title} has room for {room.width:g} × {room.height:g} mm."
    )
    grids = (
        (fitting(card.width, room.width, grid.gap), fitting(card.height, room.height, grid.gap))
        for card in (component.size, turn(component.size))
    )
    fit = " or ".join(dict.fromkeys(f"{across}x{down}" for across, down in grids if across * down))
    hint = f"The page is upright, and takes {fit} at most. Change --grid, --gap or --paper."
    return Diagnostic("piece-too-large", component.spec.source_of("size"), message, hint)
