"""`pnp pdf --draft`: a face that has faults is printed as well as it can be, and marked."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from lxml import etree

from pnp.content import Box, Diagnostic, Diagnostics
from pnp.content.faces import Face
from pnp.drawing import svg
from pnp.drawing.parts import Drawing
from pnp.press.pen import Pen
from pnp.press.phrases import Marked, Phrasebook, literal
from pnp.render import Renderer
from pnp.render.templates.sandbox import as_text
from pnp.render.text_helpers import SMALLEST_IN_A_DRAFT

_OFFER = "To print the rest now, and mark what is at fault, add --draft."
_INK = "#d0006f"
_PLAYABLE = "missing-file", "bad-picture", "text-overflow"  # the face still has all its words
_LONGEST = 2000  # characters of a field on a stand-in


def _stand_in(face: Face, renderer: Renderer, phrases: Phrasebook) -> Drawing:
    """A plain face with the fields that its template names, for one that cannot be drawn."""
    component, item, (width, height) = face.component, face.item, face.size
    template = component.front if face.side == "front" else component.back
    named = set(re.findall(r"\w+", renderer.templates.texts.get(f"templates/{template}", "")))

    def shown(value: object) -> str:
        return literal(phrases.legible(as_text(value)[:_LONGEST]))

    lines = [f"**{shown(item.fields.get('name') or item.id)}**"] if face.side == "front" else []
    for key, value in item.fields.items():
        if key in named and key not in ("id", "name") and as_text(value):
            lines.append(f"*{shown(key)}:* {shown(value)}")
    pen, inset = (
        Pen(width, height, phrases),
        min(width, height) / (12 if component.shape == "rect" else 6),
    )
    if lines:
        box = Box(inset, inset, width - 2 * inset, height - 2 * inset)
        pen.label(Marked("\n".join(lines)), box, 10, SMALLEST_IN_A_DRAFT, valign="top")
    return pen.drawing()


def marked(
    face: Face,
    drawing: Drawing | None,
    faults: Sequence[Diagnostic],
    renderer: Renderer,
    phrases: Phrasebook,
) -> Drawing:
    """What could be drawn, or a stand-in, with a line round it and its fault's code at its foot."""
    if not drawing or any(each.code not in _PLAYABLE for each in renderer.faults.get(face, ())):
        drawing = _stand_in(face, renderer, phrases)
    width, height = face.size
    pen, depth = Pen(width, height, phrases), min(3, min(width, height) / 8)
    pen.polygon(face.outline.points(), stroke="white", width=depth * 0.8)
    pen.polygon(face.outline.points(), stroke=_INK, width=depth * 0.6)
    foot = height if face.component.shape == "rect" else 0.85 * height
    tag = Box(width * 0.2, foot - depth, width * 0.6, depth)
    pen.rect(tag, _INK)
    words = Marked(f"{phrases('draft')}: {faults[0].code}")
    pen.label(words, tag, 7, 1, bold=True, fill="white", align="center")
    mark, root = pen.drawing(), svg.parse(drawing.svg, drawing.source_of)
    etree.SubElement(root, f"{{{svg.SVG}}}use", href=f"#{mark.key}")
    return replace(drawing, svg=svg.serialise(root), parts={**drawing.parts, mark.key: mark})


def offer(found: Diagnostics, printable: Collection[Diagnostic]) -> None:
    """Name `--draft` after the last error, if it would get past them all."""
    errors = [each for each in dict.fromkeys(found) if each.severity == "error"]
    if errors and all(each in printable or each.code in _PLAYABLE for each in errors):
        offered = replace(errors[-1], hint=f"{errors[-1].hint} {_OFFER}")
        found[:] = [offered if each == errors[-1] else each for each in found]


def as_warning(each: Diagnostic) -> Diagnostic:
    return replace(each, severity="warning") if each.severity == "error" else each
