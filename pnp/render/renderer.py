"""Draws a game's faces in one ink and bleed. This is the entry point of `render`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from types import SimpleNamespace
from typing import Any, Protocol, cast

from pnp.content import Component, Diagnostic, Fault, Game, Item
from pnp.content.faces import Face
from pnp.content.scene import Scene
from pnp.drawing import svg
from pnp.drawing.parts import Drawing
from pnp.render.helpers import Helpers
from pnp.render.pictures.files import set_size
from pnp.render.pictures.library import Library
from pnp.render.pictures.tidy import paint_background
from pnp.render.scenes import Examples, Scenes
from pnp.render.templates.loader import Templates
from pnp.render.templates.runner import Runner
from pnp.render.templates.sandbox import Sandbox
from pnp.render.templates.views import Models, game_view, item_view
from pnp.typesetting.fonts import Fonts


class GameEngine(Protocol):
    """What a game's engine offers its templates."""

    @property
    def models(self) -> Models: ...

    def helpers(self) -> Mapping[str, Callable[..., Any]]: ...

    def examples(self) -> Mapping[str, Callable[[], Scene]]: ...


def _staged_once(engine: GameEngine | None) -> Examples:
    """The engine's examples, cached: one may take many games to find, and suits any ink."""
    examples = engine.examples if engine else dict
    return cache(lambda: {name: cache(stage) for name, stage in examples().items()})


class Renderer:
    library_type = Library

    def __init__(
        self,
        game: Game,
        engine: GameEngine | None = None,
        ink: str = "colour",
        bleed: float = 2.0,
        like: "Renderer | None" = None,
        fonts: Fonts | None = None,
        draft: bool = False,
    ) -> None:
        """A `draft` is drawn in spite of a long text or a missing picture, listed in `faults`."""
        self.game, self.engine, self.ink, self.bleed = game, engine, ink, bleed
        self.fonts: Fonts = fonts or (like.fonts if like else Fonts(game))
        self.templates: Templates = like.templates if like else Templates(game)
        self._models = engine.models if engine else {}
        self.view = game_view(game, self._models)
        self.runner = Runner(self.templates, self._equip, draft)
        self.library: Library = self.library_type(game, self.runner, like.library if like else None)
        self.examples: Examples = like.examples if like else _staged_once(engine)
        self.scenes = Scenes(self.library, self.fonts, ink, self.face, self.examples)
        self.faults: dict[Face, list[Diagnostic]] = {}
        self.drawn: dict[Face, Drawing] = {}

    def variant(self, ink: str, bleed: float) -> "Renderer":
        """Another renderer of the same game, which shares what no ink or bleed can change."""
        return Renderer(self.game, self.engine, ink, bleed, like=self, draft=self.runner.draft)

    @property
    def reads_ink(self) -> bool:
        """Whether any template that has been used so far can tell the inks apart."""
        return self.templates.mention("ink", "scene")

    def draws_like(self, other: "Renderer") -> bool:
        """Whether `other` is sure to draw the same faces as this one has drawn so far."""
        same_ink = self.ink == other.ink or not self.reads_ink
        return same_ink and (self.bleed == other.bleed or not self.templates.mention("bleed"))

    def face(
        self, component: Component, item: Item, side: str = "front", face: int | None = None
    ) -> Drawing:
        """One side of a piece, or one `face` of a die or a box. Backgrounds overrun the viewBox."""
        if (key := Face(component, item, cast(Any, side), face)) not in self.drawn:
            self.drawn[key] = self.library.share(self._draw_face(key))
        return self.drawn[key]

    def scene(self, scene: Scene) -> Drawing:
        return self.scenes.draw(scene)

    def _equip(self, sandbox: Sandbox) -> Sandbox:
        engine = SimpleNamespace(**(self.engine.helpers() if self.engine else {}))
        sandbox.globals.update(game=self.view, ink=self.ink, bleed=self.bleed, engine=engine)
        return Helpers(self.runner, self.library, self.fonts, self.scenes, self.face).equip(sandbox)

    def _draw_face(self, face: Face) -> Drawing:
        component, item, side, _ = face
        name = component.front if side == "front" else component.back
        if name is None:
            raise ValueError(f"'{component.id}' has no back")
        width, height = (int(side) if side == int(side) else side for side in face.size)
        names = {
            "item": item_view(component, item, self._models.get(component.id)),
            "component": self.view["components"][component.id],
            "width": width,
            "height": height,
        }
        if component.kind in ("die", "box"):
            names["face"] = face.value
        text, source = self.runner.expand(name, component.spec.source_of(side), names, item)
        trace = self.templates.tracer(source.file)
        if not svg.is_finished(text, width, height):
            locate = Drawing(text, width, height, source, trace=trace).source_of
            root = svg.parse(text, locate)
            self._require_millimetres(root, face, locate)
            set_size(root, width, height)
            paint_background(root)
            text = self.library.seal(root, "", locate, item=item)
        drawing = self.library.drawing(text, width, height, source, trace)
        notes = self.runner.take_notes()
        if faults := [each for each in notes if each.severity == "error"]:
            self.faults[face], notes = faults, tuple(n for n in notes if n not in faults)
        return replace(drawing, notes=notes) if notes else drawing

    def _require_millimetres(self, root: svg.Element, face: Face, locate: svg.Locate) -> None:
        component = face.component
        box, width = svg.numbers(root.get("viewBox", "")), face.size.width
        if box and not (len(box) == 4 and 0.8 * width < box[2] < 1.25 * width + 2 * self.bleed):
            message = f"This viewBox is not in millimetres: '{component.id}' is {width:g} mm wide."
            hint = 'Write viewBox="0 0 {{ width }} {{ height }}", and draw in mm.'
            raise Fault(Diagnostic("bad-svg", locate(svg.line(root)), message, hint))
