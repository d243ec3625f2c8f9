"""What the guide tells its reader to do, worked out from the real layout.

Its reader may have these PDFs and nothing else, so it names no other file or program.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.content import Component
from pnp.content.faces import PANELS
from pnp.press.imposition.blanks import Blank
from pnp.press.imposition.run import PrintRun
from pnp.press.phrases import Marked, Phrasebook, literal

MOST_BOARDS, MOST_LISTED = 3, 24


class Assembly(NamedTuple):
    text: Marked
    blank: Blank  # to picture


class Steps:
    def __init__(self, runs: Sequence[PrintRun], phrases: Phrasebook) -> None:
        self._runs, self._phrases = runs, phrases
        self._blanks: dict[Component, Blank] = {}  # the first of each
        for blank in (blank for run in runs for blank in run.blanks):
            self._blanks.setdefault(blank.component, blank)

    def stock(self, run: PrintRun) -> Marked:
        """The paper to print a file on."""
        phrases, edge = self._phrases, self._phrases(run.setup.flip)
        if run.part == "box":
            return phrases("box_stock")
        if run.part == "sheets":
            return phrases("two_sided_sheets_stock" if run.duplex else "sheets_stock", edge=edge)
        if run.part == "cards":
            if run.setup.layout == "backs":
                return phrases("backs_stock", edge=edge)
            if grid := run.setup.grid:
                stock = phrases("grid_stock", **grid._asdict() | {"gap": f"{grid.gap:g}"})
                sides = phrases("both_sides" if run.duplex else "one_side", edge=edge)
                return Marked(f"{stock} {sides}")
            one_sided = "fold_stock" if self.folds_cards else "fronts_stock"
            return phrases("duplex_stock" if run.duplex else one_sided, edge=edge)
        lines = []
        for folds, pages in groupby(run.pages, run.folds):
            first, *rest = (page.sheet for page in pages)
            line = phrases("folding_stock" if folds else "boards_stock")
            if len(rest) + 1 < run.sheets:
                key = "on_sheets" if rest else "on_sheet"
                which = phrases(key, sheet=first, first=first, last=first + len(rest))
                line = phrases("entry", name=which, text=line)
            lines.append(line)
        return Marked("\n".join(lines))

    @property
    def folds_cards(self) -> bool:
        cards = (run for run in self._runs if run.part == "cards")
        return any(run.folds(page) for run in cards for page in run.pages)

    def cutting(self) -> Iterator[Marked]:
        if any(run.setup.grid for run in self._runs):
            yield self._phrases("grid_cut")
        if all(run.setup.grid for run in self._runs):
            return
        yield self._phrases("cut")
        if any(len(page.blocks) > 1 for run in self._runs for page in run.pages):
            yield self._phrases("first_cuts")
        blanks = self._blanks.items()
        for key, components in {
            "fold_first": [c for c, blank in blanks if c.kind == "token" and blank.reverse],
            "hex_cut": [c for c, blank in blanks if blank.footprint.shape == "hex"],
            "circle_cut": [c for c, blank in blanks if blank.footprint.shape == "circle"],
        }.items():
            if components:
                yield self._phrases("entry", name=self._names(components), text=self._phrases(key))

    def count(self) -> Marked:
        """The list of pieces to count. Empty if there is only a box."""
        totals: Counter[Component] = Counter()
        for order in (order for run in self._runs if run.part != "box" for order in run.orders):
            totals[order.component] += order.copies
        name = self._phrases.name
        counts = [f"**{n}**\u00a0×\u00a0{literal(name(each))}" for each, n in totals.items()]
        return Marked(", ".join(self._capped(counts)))

    def stand_ins(self) -> list[Marked]:
        """What can be borrowed instead of made. Dice come first, as they gain the most."""
        things: dict[str, list[Component]] = {}
        for component in sorted(self._blanks, key=lambda each: each.kind != "die"):
            if thing := self._phrases.borrow(component):
                things.setdefault(thing, []).append(component)
        lines: list[str] = [
            self._phrases("entry", name=self._names(components), text=Marked(thing))
            for thing, components in things.items()
        ]
        return [Marked(line) for line in self._capped(lines)]

    def assembly(self) -> Iterator[Assembly]:
        """A step for each tiled board, and for each kind of piece that folds."""
        phrases = self._phrases
        for blank in [blank for blank in self._blanks.values() if blank.tile][:MOST_BOARDS]:
            text = [phrases("tiles_step", tiles=len(blank.board))]
            text += [phrases("trim_step")] * (blank.component.shape != "rect")
            yield self._assembly([blank.component], text)
        for kind in ("token", "standee", "die", "box"):
            if alike := [c for c, b in self._blanks.items() if c.kind == kind and b.net.folds]:
                text = [phrases(f"{kind}_step")]
                if kind == "die" and all(map(phrases.borrow, alike)):
                    text.insert(0, phrases("real_die"))
                if kind == "box" and len(self._blanks[alike[0]].net.panels) < len(PANELS):
                    text.append(phrases("box_halves"))
                yield self._assembly(alike, text)

    def _assembly(self, components: Sequence[Component], sentences: Sequence[str]) -> Assembly:
        text = Marked(f"**{self._names(components)}**\n{' '.join(sentences)}")
        return Assembly(text, self._blanks[components[0]])

    def _names(self, components: Iterable[Component]) -> Marked:
        return Marked(", ".join(self._capped([literal(self._phrases.name(c)) for c in components])))

    def _capped(self, entries: list[str]) -> list[str]:
        more = len(entries) - MOST_LISTED
        return entries if more < 2 else [*entries[:MOST_LISTED], self._phrases("more", count=more)]
