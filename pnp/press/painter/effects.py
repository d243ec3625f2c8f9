"""Effects that only resvg can draw become pictures, while the rest of a drawing stays vectors."""

from collections.abc import Callable

from fontTools.misc.transform import Transform
from lxml.etree import _Element as Element

from pnp.content import Diagnostic
from pnp.press.painter import fragments, raster, shadows, values
from pnp.press.painter.bounds import Bounds, grown, is_flat, moved, overlap, stretch, union
from pnp.press.painter.compiler import FIXED, Compiler, PlateMaker
from pnp.press.painter.fragments import Fragment
from pnp.press.painter.objects import Code, blended, concat, is_translucent
from pnp.press.painter.plate import Inset, Placement, bitmap_plate
from pnp.press.painter.raster import Raster
from pnp.press.painter.refusal import NeedsPixels
from pnp.press.painter.style import Style, inherited
from pnp.press.painter.tree import Tree, name


class Validator(Compiler):
    """Finds the faults in a fragment before resvg draws it, as resvg would skip them."""

    validating = True
    empty_filters = 0  # elements that have a filter and no ink, which editors leave behind

    def validate(self, element: Element, around: Style, matrix: Transform) -> Bounds | None:
        bounds = self.draw(element, around, matrix, [])
        marked = len(self.marks)
        for each in fragments.linked(self._tree, element, around):
            if name(each) == "filter":
                fragments.check_filter(each)
            elif name(each) in ("mask", "pattern", "marker", "clipPath"):
                self._children(each, inherited(each, self.root), matrix, [])
        self.marks[marked:] = [
            mark._replace(indirect=True)
            for mark in self.marks[marked:]
            if isinstance(mark, Placement)
        ]
        return bounds

    def _layer(
        self, tag: str, element: Element, style: Style, matrix: Transform, code: Code
    ) -> Bounds | None:
        for link, kind in (style.clip, "clipPath"), (style.mask, "mask"):
            if link:
                self._tree.find(link, kind)
        bounds = self._content(tag, element, style, matrix, [], 1.0)
        if style.filter:
            self.empty_filters += bounds is None
            return fragments.reach(self._tree, style, bounds) or self._everywhere(matrix)
        return bounds


class MixedCompiler(Compiler):
    def __init__(
        self, tree: Tree, maker: PlateMaker, scale: float, rasterise: Callable[[Fragment], Raster]
    ) -> None:
        super().__init__(tree, maker, scale)
        self._rasterise = rasterise
        self.regions: list[Bounds] = []
        self._casting = False

    def _transformed(
        self, tag: str, element: Element, style: Style, matrix: Transform, code: Code
    ) -> Bounds | None:
        # An effect within a shadow makes one picture of both. A symbol's size is its <use>'s,
        # which must go with it.
        if self._casting or (tag in ("symbol", "svg") and self._user(1) is not None):
            return super()._transformed(tag, element, style, matrix, code)
        start, marked = len(code), len(self.marks)
        around = style.parent or self.root
        try:
            if (shadow := shadows.shadow_of(self._tree, style)) is None:
                return super()._transformed(tag, element, style, matrix, code)
            caster, over = self._caster(tag, element, style, matrix)
            if is_translucent(caster):  # SVG mixes it with its shadow in linear light, unlike PDF
                raise NeedsPixels(style.effect)
            under = self.rasterise(element, around, matrix, code, "A shadow", shadow)
            code += caster
            return union([each for each in (under, over) if each])
        except NeedsPixels as effect:
            del code[start:], self.marks[marked:]
            return self.rasterise(element, around, matrix, code, str(effect))

    def _caster(
        self, tag: str, element: Element, style: Style, matrix: Transform
    ) -> tuple[Code, Bounds | None]:
        """An element without its shadow."""
        code: Code = []
        plain, self._casting = style.but(effect="", filter="", isolated=True), True
        try:
            return code, self._transformed(tag, element, plain, matrix, code)
        finally:
            self._casting = False

    def rasterise(
        self,
        element: Element,
        around: Style,
        matrix: Transform,
        code: Code,
        effect: str,
        shadow: Element | None = None,
    ) -> Bounds | None:
        """Draw an element as pixels. With a `shadow`, draw only that shadow."""
        validator = Validator(self._tree, self._maker, self._scale)
        validator.weight = self.weight
        bounds = validator.validate(element, around, matrix)
        self.weight = validator.weight
        self.diagnostics += validator.diagnostics
        self.marks += [*(validator.marks if shadow is None else ()), Inset(FIXED, matrix)]
        region = bounds and overlap(moved(bounds, matrix), self.visible)
        if not region or is_flat(matrix):
            return None

        soft = shadows.blur_of(self._tree, around.of(element)) if shadow is None else shadow
        blur = 0.0
        if soft is not None:
            own = matrix.transform(values.transform(element.get("transform", "")))
            blur = shadows.softness(soft) * stretch(own)
        dpi = raster.resolution(region, self._scale, blur)
        message = f"{effect} has no vector form here, so it prints as a picture at {dpi:.0f} dpi."
        hint = "That is fine for print. `allow: [rasterised]` on the component hides this note."
        source = self._tree.source(element)
        self.diagnostics.append(Diagnostic("rasterised", source, message, hint, "note"))
        self.regions.append(region)
        bitmaps = [mark for mark in validator.marks if isinstance(mark, Placement)]
        fragment = Fragment(element, around, matrix, region, bitmaps, dpi, shadow)
        picture, warnings = self._rasterise(fragment)
        flat = [each for each in warnings if "zero-sized" in each]
        others = [each for each in warnings if each not in flat]
        for warning in others + flat[validator.empty_filters :]:
            message = f"Part of this effect cannot be printed. resvg says: {warning}"
            hint = "Simplify it, or export the picture as a PNG."
            self.diagnostics.append(Diagnostic("left-out", source, message, hint, "warning"))
        if picture and (form := bitmap_plate(picture.bitmap).form):
            self.marks.append(picture)
            ink: Code = [form, " Do "]
            if (blend := around.of(element).blend) != "Normal":
                ink = blended(ink, (0, 0, picture.bitmap.width, picture.bitmap.height), 1, blend)
            code += ["q ", concat(matrix.inverse().transform(picture.matrix)), *ink, "Q\n"]
        return moved(grown(region, 0.2 / self._scale), matrix.inverse())
