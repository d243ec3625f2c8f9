"""One walk through a drawing's elements, which writes PDF operators as it goes."""

from dataclasses import replace
from typing import Protocol

from fontTools.misc.transform import Identity, Transform
from lxml.etree import _Element as Element

from pnp.content import Box, Diagnostic, Diagnostics, Size
from pnp.drawing.parts import BLEED_CLASS, Part
from pnp.press.painter import clips, css, hairlines, lettering, values
from pnp.press.painter.bounds import Bounds, edges, grown, is_flat, moved, overlap, stretch, union
from pnp.press.painter.brush import Brush
from pnp.press.painter.objects import Code, blended, clip_to, concat, form, grouped, length
from pnp.press.painter.plate import Inset, Mark, Placement, Plate
from pnp.press.painter.refusal import NeedsPixels, Overload, Refusal
from pnp.press.painter.shapes import GEOMETRY, outline, shape_of
from pnp.press.painter.style import Style, initial
from pnp.press.painter.tree import PASSIVE, Tree, name, target, unknown
from pnp.typesetting.fonts import Fonts

MOST_ELEMENTS = 250_000  # counting each use anew, and long paths and texts as several
DEEPEST = 100
BEYOND_MM = 15  # how far outside the viewBox a bleed may look
CHARACTERS = 200  # of code, which weigh as much as an element
_WORTH_SHARING = 400  # characters of code
FIXED = Plate(None, scalable=False)  # marks a drawing that must be compiled anew for each size


class PlateMaker(Protocol):
    fonts: Fonts

    def prepare(self, part: Part, scale: float = 1.0) -> Plate: ...


class Compiler:
    """Each drawing method appends to `code`, and returns the bounds of its ink, if it has any.

    `matrix` leads from the units in force to the drawing's, which are `scale` mm long.
    An effect that has no vector form raises `NeedsPixels`, unless this is only `validating`.
    """

    validating = False

    def __init__(self, tree: Tree, maker: PlateMaker, scale: float) -> None:
        self._tree, self._maker, self._scale = tree, maker, scale
        size = Size(tree.drawing.width, tree.drawing.height)
        self.root = initial(size)
        self.visible = grown((0, 0, *size), BEYOND_MM / scale)
        self.marks: list[Mark] = []
        self.diagnostics = Diagnostics(tree.notes)
        self.weight = 0
        self._brush = Brush(tree, self.root, self.validating)
        self._open: list[Element] = []
        self._clips: dict[tuple[str, Size], clips.Clip | None] = {}
        self._used: dict[tuple[object, ...], tuple[Code, Bounds | None, int]] = {}

    def draw(self, element: Element, around: Style, matrix: Transform, code: Code) -> Bounds | None:
        tag = name(element)
        if tag in PASSIVE and not (tag == "symbol" and self._user() is not None):
            return None
        self._open.append(element)
        try:
            self._weigh(1)
            style = around.of(element)
            return self._transformed(tag, element, style, matrix, code) if style.displayed else None
        except Overload:
            raise
        except Refusal as refusal:
            self.diagnostics.append(refusal.at(self._tree.source(element)))
            return None
        finally:
            self._open.pop()

    def _weigh(self, weight: int) -> None:
        self.weight += weight
        if self.weight > MOST_ELEMENTS or len(self._open) > DEEPEST:
            message = (
                f"This SVG is nested more than {DEEPEST} deep."
                if len(self._open) > DEEPEST
                else f"This SVG draws more than {MOST_ELEMENTS:,} elements, counting every <use>."
            )
            raise Overload("limit", message, "Simplify it, or use a PNG instead.")

    def _transformed(
        self, tag: str, element: Element, style: Style, matrix: Transform, code: Code
    ) -> Bounds | None:
        if style.effect and not self.validating:
            raise NeedsPixels(style.effect)
        if style.has_geometry:
            css.lift_geometry(element)
        if not (text := element.get("transform")):
            return self._layer(tag, element, style, matrix, code)
        own = values.transform(text)
        if is_flat(own):
            return None
        code.append(f"q {concat(own)}")
        bounds = self._layer(tag, element, style, matrix.transform(own), code)
        code.append("Q\n")
        return bounds and moved(bounds, own)

    def _layer(
        self, tag: str, element: Element, style: Style, matrix: Transform, code: Code
    ) -> Bounds | None:
        """Clipping, opacity and blending, which apply to the element as a whole."""
        one_coat = (tag in GEOMETRY or tag == "text") and not (style.fill and style.stroke)
        if not style.layered and (style.opacity == 1 or one_coat):
            return self._content(tag, element, style, matrix, code, style.opacity)
        clip = self._clip(style) if style.clip else clips.Clip([], self.visible)
        inner: Code = []
        marked = len(self.marks)
        bounds = self._content(tag, element, style, matrix, inner, 1.0)
        if style.clip:
            self._crop(marked, clip and moved(clip.bounds, matrix))
        if not bounds or not clip:
            return None
        if style.opacity < 1 or style.blend != "Normal":
            inner = blended(inner, bounds, style.opacity, style.blend)
        elif clip.soft or style.isolated:
            inner = grouped(inner, bounds)
        code += ["q ", *clip.code, *inner, "Q\n"]
        return (overlap(bounds, clip.bounds) or bounds) if style.clip else bounds

    def _crop(self, marked: int, window: Bounds | None) -> None:
        """Note that the bitmaps marked since then show only in `window`, in the drawing's units."""
        self.marks[marked:] = [
            mark.within(window) if isinstance(mark, Placement) else mark
            for mark in self.marks[marked:]
        ]

    def _clip(self, style: Style) -> clips.Clip | None:
        if (key := (style.clip, style.viewport)) not in self._clips:
            element = self._tree.find(style.clip, "clipPath")
            self._clips[key] = clips.read(self._tree, element, initial(style.viewport))
        if clip := self._clips[key]:
            self._weigh(length(clip.code) // CHARACTERS)
        return clip

    def _content(
        self, tag: str, element: Element, style: Style, matrix: Transform, code: Code, alpha: float
    ) -> Bounds | None:
        if tag in GEOMETRY:
            return self._shape(tag, element, style, matrix, code, alpha)
        if tag == "text":
            return self._text(element, style, matrix, code, alpha)
        if tag == "g" and element.get("class") == BLEED_CLASS:
            marked, bounds = len(self.marks), self._children(element, style, matrix, code)
            self.marks[marked:] = map(_without_text, self.marks[marked:])
            return bounds
        if tag in ("g", "a") or element is self._tree.root:
            return self._children(element, style, matrix, code)
        if tag == "use":
            return self._use(element, style, matrix, code)
        if tag in ("svg", "symbol"):
            return self._viewport(element, style, matrix, code)
        if tag == "switch":
            chosen = next((child for child in element if name(child) not in PASSIVE), None)
            return None if chosen is None else self.draw(chosen, style, matrix, code)
        if tag == "foreignObject" and not len(element):
            message = "This piece of HTML, such as Figma's background blur, cannot be printed."
            hint = "Export the picture as a PNG."
            source = self._tree.source(element)
            self.diagnostics.append(Diagnostic("left-out", source, message, hint, "warning"))
            return None
        raise unknown(tag)

    def _children(
        self, element: Element, style: Style, matrix: Transform, code: Code
    ) -> Bounds | None:
        return union([ink for child in element if (ink := self.draw(child, style, matrix, code))])

    def _shape(
        self, tag: str, element: Element, style: Style, matrix: Transform, code: Code, alpha: float
    ) -> Bounds | None:
        shape = shape_of(tag, element, style)
        if not (path := outline(shape)) or not style.visible:
            return None
        self._weigh(len(path.code) // CHARACTERS)
        if style.line and not is_flat(matrix):
            extent = max(self.root.viewport)
            if (on_paper := hairlines.on_paper(style, matrix, extent, self._scale)) is not None:
                self.marks.append(Inset(FIXED, matrix))
                if self.validating and style.fixed_stroke:  # resvg knows no vector-effect
                    css.put(element, "stroke-width", on_paper.stroke_width)
                style = on_paper
        bounds = self._brush.shape(shape, path, style, alpha, code)
        if style.markers and tag not in ("rect", "circle", "ellipse"):
            if not self.validating:
                raise NeedsPixels("A marker")
            for marker in style.markers:
                self._tree.find(marker, "marker")
            return self._everywhere(matrix)
        return bounds

    def _text(
        self, element: Element, style: Style, matrix: Transform, code: Code, alpha: float
    ) -> Bounds | None:
        fonts = self._maker.fonts
        run = lettering.plain_run(element, style, fonts, matrix) if alpha == 1 else None
        if run and (bounds := self._brush.run(run, style, code)):
            self.weight += 4 + len(run.text) // 20
            self.marks.append(run)
            return bounds
        words, effect, stand_ins = lettering.lay_out(element, style, fonts, matrix)
        for warning in stand_ins:
            source = self._tree.source(element)
            self.diagnostics.append(Diagnostic("font-substituted", source, *warning, "warning"))
        self._weigh(sum(4 + len(word.run.text) // 20 for word in words))
        words = [word for word in words if word.style.visible]
        if effect and not self.validating:
            raise NeedsPixels(effect)
        bounds = self._brush.words(words, alpha, code)
        if effect:  # it is not where it was laid out
            return self._everywhere(matrix)
        self.marks += [word.run for word in words]
        return bounds

    def _use(self, element: Element, style: Style, matrix: Transform, code: Code) -> Bounds | None:
        offset = Transform(1, 0, 0, 1, *style.point(element, "x", "y"))
        if shifted := offset != Identity:
            matrix = matrix.transform(offset)
        link = target(element)
        if part := self._tree.drawing.parts.get(link):
            inner, bounds = self._part(part, matrix) if style.visible else ([], None)
        else:
            inner, bounds = self._definition(self._tree.find(link), element, style, matrix)
        code += [f"q {concat(offset)}", *inner, "Q\n"] if shifted else inner
        return moved(bounds, offset) if bounds and shifted else bounds

    def _part(self, part: Part, matrix: Transform) -> tuple[Code, Bounds | None]:
        with self.diagnostics.gather():
            plate = self._maker.prepare(part, self._scale * stretch(matrix))
            self._weigh(plate.weight)
            self.diagnostics += plate.notes
            if plate.marks or not plate.scalable:
                self.marks.append(Inset(plate, matrix))
            box = 0, 0, part.width, part.height
            self.marks += (each.within(box).moved(matrix) for each in plate.bitmaps)
            if plate.form:
                return [f"q {clip_to(box)}", plate.form, " Do Q\n"], box
        return [], None

    def _definition(
        self, element: Element, use: Element, style: Style, matrix: Transform
    ) -> tuple[Code, Bounds | None]:
        """Draw a shared element, compiled once unless it depends on where it stands."""
        if element in self._open:
            raise Refusal("bad-svg", "This <use> draws itself.", "Point it at another element.")
        key = element, style, use.get("width"), use.get("height")
        if known := self._used.get(key):
            self._weigh(known[2])
            return known[:2]
        code: Code = []
        marked, weight = len(self.marks), self.weight
        bounds = self.draw(element, style, matrix, code)
        if bounds and length(code) > _WORTH_SHARING:
            code = [form(code, bounds), " Do\n"]
        if marked == len(self.marks):
            self._used[key] = code, bounds, self.weight - weight
        return code, bounds

    def _user(self, depth: int = 0) -> Element | None:
        """The `<use>` that called for an element, `depth` elements having been opened since."""
        around = self._open[-1 - depth] if len(self._open) > depth else None
        return around if around is not None and name(around) == "use" else None

    def _viewport(
        self, element: Element, style: Style, matrix: Transform, code: Code
    ) -> Bounds | None:
        use = element if (user := self._user(1)) is None else user
        width, height = (
            values.size((use.get(key) or element.get(key, "")).replace("auto", "") or "100%", whole)
            for key, whole in zip(Size._fields, style.viewport, strict=True)
        )
        if not (width and height):
            return None
        frame = Box(*style.point(element, "x", "y"), width, height)
        view = values.view_box(element.get("viewBox") or f"0 0 {width} {height}")
        inward = values.fit(view, frame, element.get("preserveAspectRatio"))
        code.append(f"q {'' if style.overflows else clip_to(frame)}{concat(inward)}")
        inside = style.within(Size(view.width, view.height))
        marked = len(self.marks)
        bounds = self._children(element, inside, matrix.transform(inward), code)
        if not style.overflows:
            self._crop(marked, moved(edges(frame), matrix))
        code.append("Q\n")
        return bounds and moved(bounds, inward)

    def _everywhere(self, matrix: Transform) -> Bounds | None:
        return None if is_flat(matrix) else moved(self.visible, matrix.inverse())


def _without_text(mark: Mark) -> Mark:
    return mark._replace(plate=replace(mark.plate, marks=())) if isinstance(mark, Inset) else mark
