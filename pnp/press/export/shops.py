"""The pictures that print shops ask for."""

import csv
import io
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pnp.content import Component, Diagnostic
from pnp.content.diagnostic import Severity
from pnp.content.spec import SIZES
from pnp.press.export.artwork import Artwork, File

DPI = 300


class Shop(NamedTuple):
    name: str
    bleed: float  # mm
    sizes: Mapping[str, tuple[int, int]]  # upright, bleed included; the shop's own rounding

    def pixels(self, component: Component) -> tuple[int, int] | None:
        """The size of the shop's picture for a card, or None if it has no such product."""
        for name, pixels in self.sizes.items():
            sides = zip(sorted(component.size), SIZES[name], strict=True)
            if _is_plain_card(component) and all(abs(a - b) < 0.05 for a, b in sides):
                return pixels
        return None

    def bleed_for(self, components: Iterable[Component]) -> float:
        """The bleed that fills every card's picture. A card smaller than the shop's needs more."""
        spare = (
            (pixels * 25.4 / DPI - side) / 2
            for component in components
            for pixels, side in zip(
                self.pixels(component) or (), sorted(component.size), strict=False
            )
        )
        return max([self.bleed, *(round(mm, 3) for mm in spare)])

    def refusal(self, component: Component, severity: Severity) -> Diagnostic:
        width, height = component.size
        if component.shape != "rect":
            key, cause = "shape", f"is for rectangles, and '{component.id}' is a {component.shape}"
            hint = "Export it with --dpi and --bleed."
        elif component.kind == "card":
            key = "size"
            named = next((f"{n}, " for n, size in SIZES.items() if size == component.size), "")
            cause = f"has no such size as '{component.id}' ({named}{width:g} × {height:g} mm)"
            hint = f"Use one of {', '.join(self.sizes)}, or export it with --dpi and --bleed."
        else:
            key, cause = "kind", f"is for cards, and '{component.id}' is a {component.kind}"
            hint = "Export it with --dpi and --bleed."
        outcome = "" if severity == "error" else ", so it is left out"
        message = f"The preset for {self.name} {cause}{outcome}."
        return Diagnostic("preset-size", component.spec.source_of(key), message, hint, severity)


def quantities(pieces: Iterable[Artwork]) -> File:
    """The list to order from: a shop takes each picture once, and asks how many to print."""
    rows = csv.writer(text := io.StringIO())
    rows.writerow(["front", "back", "copies", "size_mm"])
    for component, item, stem, sides in pieces:
        files = (f"{stem}-{side}.png" * (side in sides) for side in ("front", "back"))
        rows.writerow([*files, item.copies, "{:g} x {:g}".format(*sorted(component.size))])
    return File("quantities.csv", text.getvalue().encode("utf-8-sig"))  # Excel needs the mark


def _is_plain_card(component: Component) -> bool:
    return component.kind == "card" and component.shape == "rect"


SHOPS = {
    "tgc": Shop(
        "The Game Crafter",
        25.4 / 8,
        {
            "poker": (825, 1125),
            "standard": (825, 1125),  # its Euro Poker, with a wider bleed
            "bridge": (750, 1125),
            "tarot": (900, 1500),
            "mini": (600, 825),
        },
    ),
    "mpc": Shop(
        "MakePlayingCards",
        36 * 25.4 / DPI,
        {
            "poker": (822, 1122),
            "standard": (816, 1110),
            "bridge": (747, 1122),
            "tarot": (897, 1497),
            "mini": (597, 822),
        },
    ),
}
