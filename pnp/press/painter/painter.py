"""Drawings to plates, each compiled once."""

import math
from contextlib import suppress
from functools import partial

from fontTools.misc.transform import Identity

from pnp.content import Diagnostic, Fault
from pnp.drawing.parts import Bitmap, Drawing, Part
from pnp.drawing.resampling import DPI
from pnp.press.painter.bounds import Bounds, box_of
from pnp.press.painter.compiler import Compiler
from pnp.press.painter.effects import MixedCompiler
from pnp.press.painter.lowering import lower
from pnp.press.painter.objects import Code, Resource, form
from pnp.press.painter.plate import Inset, Placement, Plate, bitmap_plate
from pnp.press.painter.raster import Raster, Rasteriser
from pnp.press.painter.refusal import NeedsPixels, Refusal
from pnp.press.painter.tree import Tree
from pnp.typesetting.fonts import Fonts

_MOST_FRAGMENTS = 60
_MOST_LAYERS = 6  # how many times over the fragments may cover the drawing


class Painter:
    def __init__(self, fonts: Fonts, dpi: float = DPI, jobs: int | None = None) -> None:
        """Documents made with this painter reduce bitmaps to `dpi`, on `jobs` cores."""
        self.fonts, self.dpi, self.jobs = fonts, dpi, jobs
        self._rasteriser = Rasteriser(fonts)
        self._plates: dict[str | tuple[str, int], Plate] = {}
        self._faults: dict[tuple[str, int], tuple[Diagnostic, ...]] = {}

    def prepare(self, part: Part, scale: float = 1.0) -> Plate:
        """Compile a drawing or a bitmap, once. `scale`, in mm a unit, is for rasterising."""
        if plate := self._plates.get(part.key):
            return plate
        # Sizes within a step of √2 share their pixels.
        step = math.ceil(2 * math.log2(min(max(scale, 1e-9), 1e9)) - 0.02)
        key = part.key, step
        if key not in self._plates and key not in self._faults:
            scale = 2 ** (step / 2)
            try:
                plate = (
                    bitmap_plate(part) if isinstance(part, Bitmap) else self._compile(part, scale)
                )
            except Fault as fault:
                self._faults[key] = fault.diagnostics
            else:
                self._plates[part.key if plate.scalable else key] = plate
        if key in self._faults:
            raise Fault(*self._faults[key])
        return plate or self._plates[key]

    def adopt(self, drawing: Drawing, plate: Plate) -> None:
        """Take what another painter made of `drawing` at its own size."""
        self._plates.setdefault(drawing.key if plate.scalable else (drawing.key, 0), plate)

    def _compile(self, drawing: Drawing, scale: float) -> Plate:
        tree = Tree(drawing)
        try:
            tree.apply_css()
            tree.notes += [*drawing.notes, *lower(tree)]
            with suppress(NeedsPixels):
                return self._vectors(tree, scale)
            return self._mixed(tree, scale)
        except Refusal as refusal:
            raise Fault(refusal.at(tree.source(tree.root))) from None
        except RecursionError:
            message, hint = "This SVG is nested too deeply.", "Ungroup some of its layers."
            raise Fault(Diagnostic("limit", drawing.source, message, hint)) from None

    def _vectors(self, tree: Tree, scale: float) -> Plate:
        code: Code = []
        compiler = Compiler(tree, self, scale)
        bounds = compiler.draw(tree.root, compiler.root, Identity, code)
        return _plate(compiler, bounds and form(code, bounds))

    def _mixed(self, tree: Tree, scale: float) -> Plate:
        """Compile a drawing with effects. A dry run finds its faults, and counts the effects."""
        survey = MixedCompiler(tree, self, scale, lambda fragment: Raster())
        survey.draw(tree.root, survey.root, Identity, [])
        survey.diagnostics.raise_errors()
        layers = sum(map(_area, survey.regions)) / _area(survey.visible)

        code: Code = []
        compiler = MixedCompiler(
            tree, self, scale, partial(self._rasteriser.rasterise, tree, scale)
        )
        if len(survey.regions) > _MOST_FRAGMENTS or layers > _MOST_LAYERS:
            effect = f"A drawing with {len(survey.regions)} effects"
            bounds = compiler.rasterise(tree.root, compiler.root, Identity, code, effect)
        else:
            bounds = compiler.draw(tree.root, compiler.root, Identity, code)
        return _plate(compiler, bounds and form(code, bounds))


def _plate(compiler: Compiler, ink: Resource | None) -> Plate:
    compiler.diagnostics.raise_errors()
    return Plate(
        ink,
        tuple(mark for mark in compiler.marks if not isinstance(mark, Placement)),
        tuple(dict.fromkeys(compiler.diagnostics)),
        compiler.weight,
        all(mark.plate.scalable for mark in compiler.marks if isinstance(mark, Inset)),
        tuple(mark for mark in compiler.marks if isinstance(mark, Placement)),
    )


def _area(bounds: Bounds) -> float:
    box = box_of(bounds)
    return box.width * box.height
