"""`<clipPath>` as a PDF clip, or as a soft mask where one path cannot hold its shapes."""

from collections.abc import Iterator
from typing import NamedTuple

from fontTools.misc.transform import Transform
from lxml.etree import _Element as Element

from pnp.press.painter import values
from pnp.press.painter.bounds import Bounds, union
from pnp.press.painter.objects import Code, soft_mask
from pnp.press.painter.refusal import NeedsPixels, unsupported
from pnp.press.painter.shapes import GEOMETRY, Outline, outline, shape_of
from pnp.press.painter.style import Style, inherited
from pnp.press.painter.tree import PASSIVE, Tree, name, target


class Clip(NamedTuple):
    code: Code
    bounds: Bounds
    soft: bool = False  # what it clips must be painted as one group


class _Window(NamedTuple):
    outline: Outline
    rule: str
    clockwise: bool  # such outlines add up, where others might cancel out


def read(tree: Tree, element: Element, root: Style) -> Clip | None:
    """Compile a clip path. None if it lets nothing through."""
    style = inherited(element, root)
    if element.get("clipPathUnits") == "objectBoundingBox":
        raise NeedsPixels("A clip path in its object's units")
    windows = list(_windows(tree, element, style))
    if not (bounds := union([window.outline.bounds for window in windows])):
        return None
    if len(windows) == 1:
        return Clip([f"{windows[0].outline.code}W{windows[0].rule} n "], bounds)
    if all(window.clockwise for window in windows):
        return Clip([*(window.outline.code for window in windows), "W n "], bounds)
    white: Code = ["1 1 1 rg ", *(f"{each.outline.code}f{each.rule} " for each in windows)]
    return Clip([soft_mask(white, bounds), " gs "], bounds, soft=True)


def _windows(tree: Tree, element: Element, around: Style) -> Iterator[_Window]:
    for child in element:
        if name(child) in PASSIVE:
            continue
        matrix = _transform(element).transform(_transform(child))
        styles = [around, around.of(child)]
        if name(child) == "use":
            matrix = matrix.translate(*styles[-1].point(child, "x", "y"))
            child = tree.find(target(child))
            matrix = matrix.transform(_transform(child))
            styles.append(styles[-1].of(child))
        tag, style = name(child), styles[-1]
        if tag == "text" or any(each.clip for each in styles):
            raise NeedsPixels("A clip path with text or a clip of its own")
        if tag not in GEOMETRY:
            raise unsupported(f"<{tag}> in a clip path", "Ungroup it, so that only shapes remain.")
        shown = style.visible and all(each.displayed for each in styles[1:])
        if shown and (found := outline(shape_of(tag, child, style), matrix)):
            mirrored = matrix.xx * matrix.yy < matrix.xy * matrix.yx
            clockwise = tag in ("rect", "circle", "ellipse") and not mirrored
            yield _Window(found, style.clip_rule, clockwise)


def _transform(element: Element) -> Transform:
    return values.transform(element.get("transform", ""))
