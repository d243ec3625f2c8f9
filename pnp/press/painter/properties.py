"""The attributes and CSS properties that the painter knows, and how each value is read."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from pnp.content import suggest
from pnp.press.painter import values
from pnp.press.painter.refusal import Refusal, bad_value, unsupported
from pnp.press.painter.values import Colour, Link

Paint = Colour | Link | None
CURRENT = Colour("currentColor")
CONTEXT = Colour("context")  # a marker's, taken from the line it is on; only resvg draws markers

_BLENDS = (
    "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light "
    "difference exclusion hue saturation color luminosity"
)
_FILTERS = (
    "url blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia"
)
_BASELINES = (
    "auto baseline alphabetic no-change reset-size use-script middle central hanging mathematical "
    "text-before-edge before-edge text-top text-after-edge after-edge text-bottom ideographic"
)


def paint(text: str) -> Paint:
    named = {"none": None, "currentcolor": CURRENT, "context-fill": CONTEXT}
    if (keyword := text.lower().replace("context-stroke", "context-fill")) in named:
        return named[keyword]
    return values.link(text) or values.colour(text)


def _one_of(choices: str, meaning: Callable[[str], Any] = str) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        if text.lower() not in choices.split():
            raise bad_value(text, "a known setting", suggest(text, choices.split()))
        return meaning(text.lower())

    return read


def _reference(text: str) -> str | None:
    if text == "none":
        return None
    if found := values.link(text):
        return found.id
    raise unsupported(f"'{text[:40]}'", "Define the effect in <defs>, and name it as url(#id).")


def _filter(text: str) -> str | None:
    if text == "none":
        return None
    for function in re.findall(r"([^(]+)(?:\((?:[^()]|\([^()]*\))*\))?", text):
        _one_of(_FILTERS)(function.strip())
    return text


def _is_bold(text: str) -> bool:
    weights = {"normal": 400, "lighter": 400, "bold": 700, "bolder": 700}
    return (weights.get(text.lower()) or values.length(text)) > 550


def _order(text: str) -> bool:
    named = [_one_of("normal fill stroke markers")(word) for word in text.split()]
    return [*(word for word in named if word in ("fill", "stroke")), "fill"][0] == "stroke"


# Property to the field of `Style` that it sets, and its reader.
Readers = dict[str, tuple[str, Callable[[str], Any]]]
INHERITED: Readers = {
    "color": ("colour", paint),
    "fill": ("fill", paint),
    "fill-opacity": ("fill_opacity", values.fraction),
    "fill-rule": ("fill_rule", _one_of("nonzero evenodd", {"nonzero": "", "evenodd": "*"}.get)),
    "clip-rule": ("clip_rule", _one_of("nonzero evenodd", {"nonzero": "", "evenodd": "*"}.get)),
    "stroke": ("stroke", paint),
    "stroke-opacity": ("stroke_opacity", values.fraction),
    "stroke-width": ("stroke_width", str),
    "stroke-linecap": ("cap", _one_of("butt round square", {"round": 1, "square": 2}.get)),
    "stroke-linejoin": (
        "join",
        _one_of("miter miter-clip arcs round bevel", {"round": 1, "bevel": 2}.get),
    ),
    "stroke-miterlimit": ("mitre", lambda text: max(values.length(text), 1)),
    "stroke-dasharray": ("dashes", lambda text: () if text == "none" else values.words(text)),
    "stroke-dashoffset": ("dash_offset", str),
    "paint-order": ("stroke_first", _order),
    "visibility": ("visible", _one_of("visible hidden collapse", "visible".__eq__)),
    "marker-start": ("marker_start", _reference),
    "marker-mid": ("marker_mid", _reference),
    "marker-end": ("marker_end", _reference),
    "font-family": ("family", str),
    "font-weight": ("bold", _is_bold),
    "font-style": ("italic", _one_of("normal italic oblique", "normal".__ne__)),
    "font-variant": ("small_caps", lambda text: "small-caps" in text),
    "font-kerning": ("kerning", "none".__ne__),
    "font-variant-ligatures": (
        "ligatures",
        lambda text: not text.startswith(("none", "no-common")),
    ),
    "direction": ("rtl", "rtl".__eq__),
    "text-anchor": ("anchor", _one_of("start middle end", {"middle": 0.5, "end": 1.0}.get)),
    "letter-spacing": ("letter_spacing", str),
    "word-spacing": ("word_spacing", str),
    "dominant-baseline": ("baseline", _one_of(_BASELINES)),
    "alignment-baseline": ("baseline", _one_of(_BASELINES)),
    "baseline-shift": ("shifted", lambda text: text not in ("baseline", "0", "0px", "0%")),
    "text-decoration": ("decorated", lambda text: "line" in text),
    "writing-mode": ("vertical", lambda text: text.startswith(("tb", "vertical"))),
    "white-space": ("keeps_spaces", lambda text: text in ("pre", "pre-wrap", "break-spaces")),
}
OWN: Readers = {
    "display": ("displayed", "none".__ne__),
    "opacity": ("opacity", values.fraction),
    "mix-blend-mode": ("blend", _one_of(_BLENDS, lambda name: name.title().replace("-", ""))),
    "isolation": ("isolated", _one_of("auto isolate", "isolate".__eq__)),
    "overflow": ("overflows", lambda text: text in ("visible", "auto")),
    "clip-path": ("clip", _reference),
    "mask": ("mask", _reference),
    "filter": ("filter", _filter),
    "stop-color": ("stop_colour", paint),
    "stop-opacity": ("stop_opacity", values.fraction),
    "flood-color": ("", paint),
    "lighting-color": ("", paint),
    "vector-effect": ("fixed_stroke", _one_of("none non-scaling-stroke", "none".__ne__)),
}
READERS = INHERITED | OWN

# Read where the element is drawn, so they are no part of its style.
_STRUCTURE = """id class d x y width height rx ry cx cy r x1 y1 x2 y2 points transform href dx dy
    viewBox preserveAspectRatio offset fx fy fr rotate textLength pathLength"""
STRUCTURE = frozenset([*_STRUCTURE.split(), "{http://www.w3.org/1999/xlink}href"])

# Sound SVG, which is spelt much like something above.
_LOOKALIKES = """font-size font-stretch font-variant-caps font-variant-numeric
    font-variant-alternates font-variant-east-asian font-variant-emoji font-variation-settings
    font-variant-position text-decoration-line text-decoration-color text-decoration-style
    image-rendering text-rendering shape-rendering color-rendering solid-color solid-opacity
    line-height line-spacing marker markerWidth stroke-align gradientTransform
    flood-opacity style font clip role"""
_KNOWN = frozenset([*READERS, *STRUCTURE, *_LOOKALIKES.split()])


def check_name(name: str) -> None:
    """Refuse a misspelt attribute. Others that SVG lacks are an editor's, and are ignored."""
    if name in _KNOWN or name.startswith(("{", "-", "data-", "aria-")):
        return
    if name.startswith("on"):
        raise unsupported(f"The script in '{name}'", "Remove the attribute.")
    if len(name) > 2 and (close := get_close_matches(name, sorted(_KNOWN), n=1, cutoff=0.8)):
        raise Refusal("bad-svg", f"SVG has no '{name}'.", f"Did you mean '{close[0]}'?")
