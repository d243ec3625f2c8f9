"""What would print wrongly, which stops a build, or only badly, which `pnp check` warns of."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from pnp.check.allow import is_waivable
from pnp.content import Diagnostic, Game, Item, Size, Source, read_text
from pnp.content.faces import Face
from pnp.content.files import line_at
from pnp.content.outline import Outline

if TYPE_CHECKING:
    from pnp.drawing.parts import Drawing
    from pnp.press.painter import Painter, Plate, Text
    from pnp.press.painter.collisions import Collision
    from pnp.press.rulebook import RulebookPage
    from pnp.render import Renderer

SMALLEST_PT = 7
SMALLEST_FOOTER_PT = 6
FOOTER = 0.15  # of a piece's height
LEAST_DPI = 150
_SHAVED = 0.3  # mm that a text may lose to the knife and still be read
_SLACK = 0.05  # mm or pt, for the rounding in SVG


def unless_allowed(allowed: Collection[str], found: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """What is left once `allowed` is waived. Marks printed raw and art left out become errors."""
    for each in found:
        if each.code in allowed and is_waivable(each):
            continue
        if each.code in ("foreign-markup", "left-out"):
            each = replace(each, severity="error")
        if each.severity == "error" and is_waivable(each):
            each = replace(each, hint=f"{each.hint} To print it as it is: `allow: [{each.code}]`.")
        yield each


def safe_margin(size: Size) -> float:
    """How far inside the cut text must stay, in mm."""
    return 3 if min(size) >= 40 else 1


def rulebook_flaws(renderer: "Renderer", painter: "Painter") -> Iterator[Diagnostic]:
    from pnp.press.paper import PAPERS
    from pnp.press.rulebook import rulebook_pages

    yield from page_flaws(rulebook_pages(renderer, PAPERS["letter"]), painter)  # the harder fit
    yield from renderer.runner.take_notes()


def page_flaws(pages: Iterable["RulebookPage"], painter: "Painter") -> Iterator[Diagnostic]:
    for page in pages:
        plate = painter.prepare(page.drawing)
        yield from plate.notes
        yield from _coarse_pictures(plate, "in the rulebook", None)


def once_a_line(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Keep one warning of a kind for each line: a template's flaw shows on every piece."""
    first: dict[object, Diagnostic] = {}
    for each in found:
        first.setdefault((each.code, each.source, each.severity == "error" and each.message), each)
    return list(first.values())


def misprints(game: Game, face: Face, drawing: "Drawing", plate: "Plate") -> Iterator[Diagnostic]:
    """The painter's notes, any text that another makes illegible, and a field that is cut off."""
    from pnp.press.painter.collisions import collisions
    from pnp.render.templates.views import origin

    yield from plate.notes
    if collision := next((each for each in collisions(plate) if each.illegible), None):
        yield _overlap(game, face, drawing, collision)
    for run in _one_a_passage(plate.texts, lambda run: _is_cut(run, face.outline)):
        if source := origin(run.text, face.item.fields):  # other text may be a pattern
            message = f"“{run.text.strip()[:40]}” runs over the cut of {_name(face)}."
            hint = f"Shorten it, or move it in {drawing.source}."
            yield Diagnostic("outside-safe-area", source, message, hint)


def _is_cut(run: "Text", outline: Outline) -> bool:
    """Judged by the middle of each side of its box, whose corners may hold no ink."""
    (left, top, width, height), (x, y) = run.box, run.box.centre
    if outline.shape == "rect":
        gap = min(left, top, outline.width - left - width, outline.height - top - height)
    else:
        gap = min(outline.clearance(left, y, width), outline.clearance(x, top, 0, height))
    return gap < -_SHAVED


def _overlap(game: Game, face: Face, drawing: "Drawing", collision: "Collision") -> Diagnostic:
    first, second, illegible = collision
    return Diagnostic(
        "text-overlap",
        _written_at(first, game, face.item, drawing),
        f"“{first[:40]}” and “{second[:40]}” print over each other on {_name(face)}.",
        f"Move their boxes apart in {drawing.source}, or stack them with `flow`.",
        "error" if illegible else "note",
    )


def _name(face: Face) -> str:
    return f"{face.component.id}/{face.item.id}"


def face_flaws(game: Game, face: Face, drawing: "Drawing", plate: "Plate") -> Iterator[Diagnostic]:
    """Its misprints, and small type, text near the cut, slight overlaps and coarse pictures."""
    from pnp.press.painter.collisions import collisions

    item, height, outline = face.item, face.size.height, face.outline
    margin, piece = safe_margin(face.size), _name(face)

    def least(run: "Text") -> int:
        return SMALLEST_FOOTER_PT if run.box.y >= (1 - FOOTER) * height else SMALLEST_PT

    def gap(run: "Text") -> float:
        return outline.clearance(*run.box)

    yield from (wrong := list(misprints(game, face, drawing, plate)))
    runs, named = plate.texts, {each.code for each in wrong}
    for run in _one_a_passage(runs, lambda run: run.size < least(run) - _SLACK):
        yield Diagnostic(
            "type-too-small",
            _written_at(run.text, game, item, drawing),
            f"“{run.text.strip()[:40]}” prints at {run.size:.1f} pt on {piece}.",
            f"Keep it at {least(run)} pt or more: shorten it, or enlarge it in {drawing.source}.",
            "warning",
        )
    near = [] if "outside-safe-area" in named else runs
    for run in _one_a_passage(near, lambda run: gap(run) < margin - _SLACK):
        where = f"is {gap(run):.1f} mm from" if gap(run) > 0 else "runs over"
        yield Diagnostic(
            "outside-safe-area",
            _written_at(run.text, game, item, drawing),
            f"“{run.text.strip()[:40]}” {where} the cut of {piece}.",
            f"Keep text {margin} mm inside: shorten it, or move it in {drawing.source}.",
            "warning",
        )
    if "text-overlap" not in named and (collision := next(collisions(plate), None)):
        yield _overlap(game, face, drawing, collision)
    yield from _coarse_pictures(plate, f"on {piece}", item)


def _one_a_passage(runs: list["Text"], flawed: Callable[["Text"], bool]) -> Iterator["Text"]:
    """One flawed run of each wrapped text: the longest, which is the easiest to trace."""
    for _, passage in groupby(filter(flawed, runs), lambda run: round(run.size, 2)):
        yield max(passage, key=lambda run: len(run.text))


def _coarse_pictures(plate: "Plate", where: str, item: Item | None) -> Iterator[Diagnostic]:
    from pnp.render.templates.views import origin

    for picture, dpi in plate.images:
        if round(dpi) < LEAST_DPI:
            yield Diagnostic(
                "low-resolution",
                (item and origin(picture.file.removeprefix("templates/"), item.fields)) or picture,
                f"{picture.file} prints at {dpi:.0f} dpi {where}.",
                f"Use a picture with at least {LEAST_DPI} dpi at that size; 300 is best.",
                "warning",
            )


def _written_at(text: str, game: Game, item: Item, drawing: "Drawing") -> Source:
    """The value that a printed text came from, or else the template and the line that spells it."""
    from pnp.render.templates.views import origin

    if source := origin(text, item.fields) or origin(text, game.data):
        return source
    file = drawing.source.file
    template = read_text(game.root, game.root / file)
    spelt = re.search(rf"""["'>] *{re.escape(text.strip())}""", template)
    return line_at(file, template, spelt.start()) if spelt else drawing.source
