"""The pictures that print shops ask for."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.content import Component, Diagnostic
from pnp.content.diagnostic import Severity
from pnp.content.spec import SIZES

DPI = 300


class Shop(NamedTuple):
    name: str
    bleed: float  # mm
    sizes: Mapping[str, tuple[int, int]]  # upright, bleed included; the shop's own rounding

    def pixels(self, component: Component) -> tuple[int, int] | None:
        """None if this is not a card of a size that the preset has."""
        for name, pixels in self.sizes.items():
            sides = zip(sorted(component.size), SIZES[name], strict=True)
            if component.kind == "card" and all(abs(a - b) < 0.05 for a, b in sides):
                return pixels
        return None

    def refusal(self, component: Component, severity: Severity) -> Diagnostic:
        width, height = component.size
        if component.kind == "card":
            named = next((f"{n}, " for n, size in SIZES.items() if size == component.size), "")
            cause = f"has no such size as '{component.id}' ({named}{width:g} × {height:g} mm)"
            hint = f"Use size: {' or '.join(self.sizes)}, or export it with --dpi and --bleed."
        else:
            cause = f"is for cards, and '{component.id}' is a {component.kind}"
            hint = "Export it with --dpi and --bleed."
        outcome = "" if severity == "error" else ", so it is left out"
        message = f"The preset for {self.name} {cause}{outcome}."
        source = component.spec.source_of("size" if component.kind == "card" else "kind")
        return Diagnostic("preset-size", source, message, hint, severity)


SHOPS = {
    "tgc": Shop("The Game Crafter", 25.4 / 8, {"poker": (825, 1125)}),
    "mpc": Shop(
        "MakePlayingCards", 36 * 25.4 / DPI, {"poker": (822, 1122), "standard": (816, 1110)}
    ),
}
