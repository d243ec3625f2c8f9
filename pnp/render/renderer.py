"""A game's templates and pictures, turned into drawings."""

import posixpath
import re
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any, Protocol, TypeVar, cast
from urllib.parse import unquote

from jinja2 import Template

from pnp.content import (
    Component,
    Diagnostic,
    Diagnostics,
    Fault,
    Game,
    Item,
    Source,
    limits,
    suggest,
)
from pnp.content.scene import Scene
from pnp.drawing import svg
from pnp.drawing.parts import Drawing, Part
from pnp.render.pictures import files as pictures
from pnp.render.pictures.outline import outline_tree
from pnp.render.scenes import draw_scene, staging
from pnp.render.templates.bytecode import compiled
from pnp.render.templates.helpers import Helpers
from pnp.render.templates.loader import Templates
from pnp.render.templates.sandbox import Sandbox
from pnp.render.templates.views import Models, game_view, item_view
from pnp.typesetting.fonts import Fonts, TextError

_USES = re.compile(r'href="#(p[0-9a-f]{20})"')
_P = TypeVar("_P", bound=Part)
# Steps for a template that has passed a limit once, or a deck would take seconds a card to refuse.
_PROBATION = 5000
_BITMAP_BYTES = 4 * limits.PIXELS


class Advisor(Protocol):
    """What a game's engine offers its templates."""

    @property
    def models(self) -> Models: ...

    def helpers(self) -> Mapping[str, Callable[..., Any]]: ...

    def examples(self) -> Mapping[str, Callable[[], Scene]]: ...


class Renderer:
    def __init__(
        self, game: Game, engine: Advisor | None = None, ink: str = "colour", bleed: float = 2.0
    ) -> None:
        self.game, self.engine, self.ink, self.bleed = game, engine, ink, bleed
        self.fonts = Fonts(game)
        self.templates = Templates(game)
        self._models = engine.models if engine else {}
        self.view = game_view(game, self._models)
        self._helpers = Helpers(self)
        self._parts: dict[str, Part] = {}
        self._pictures: dict[tuple[str, float], Part] = {}
        self._stills: dict[tuple[str, float], Part] = {}  # those that are the same in every variant
        self._faces: dict[tuple[Item | Component, str, int | None], Drawing] = {}
        self._examples: dict[str, Scene] = {}
        self._runaways: dict[str, Diagnostics] = {}  # by file

    @cached_property
    def _sandbox(self) -> Sandbox:
        return self._helpers.equip(Sandbox(self.templates))

    def variant(self, ink: str, bleed: float) -> "Renderer":
        """Another renderer of the same game, which shares what no ink or bleed can change."""
        other = Renderer(self.game, self.engine, ink, bleed)
        other.fonts, other.templates, other._examples = self.fonts, self.templates, self._examples
        other._parts, other._stills, other._runaways = self._parts, self._stills, self._runaways
        return other

    def draws_like(self, other: "Renderer") -> bool:
        """Whether `other` is sure to draw the same faces as this one has drawn so far."""
        asked = self._sandbox.asked
        same_ink = self.ink == other.ink or not ("ink" in asked or "scene" in asked)
        return same_ink and (self.bleed == other.bleed or "bleed" not in asked)

    def face(
        self, component: Component, item: Item, side: str = "front", face: int | None = None
    ) -> Drawing:
        """One side of a piece, or one `face` of a die. Backgrounds run out past the viewBox."""
        known = self._faces.get((component, side, None)) or self._faces.get((item, side, face))
        if known:
            return known
        asked = self._sandbox.asked
        before = asked["item"] + asked["face"]
        drawing = self.share(self._draw_face(component, item, side, face))
        # Most backs never look at their item, and one drawing does for the whole deck.
        common = asked["item"] + asked["face"] == before
        self._faces[(component, side, None) if common else (item, side, face)] = drawing
        return drawing

    def _draw_face(self, component: Component, item: Item, side: str, face: int | None) -> Drawing:
        name = component.front if side == "front" else component.back
        if name is None:
            raise ValueError(f"'{component.id}' has no back")
        width, height = (int(side) if side == int(side) else side for side in component.size)
        names = {
            "item": item_view(item, self._models.get(component.id)),
            "component": self.view["components"][component.id],
            "width": width,
            "height": height,
        }
        if component.kind == "die":
            names["face"] = item.fields["faces"][face or 0]
        text, source = self._expand(name, component.spec.source_of(side), names, item)
        trace = self.templates.tracer(source.file)
        if not svg.is_finished(text, width, height):
            locate = Drawing(text, width, height, source, trace=trace).source_of
            root = svg.parse(text, locate)
            self._require_millimetres(root, component, locate)
            pictures.set_size(root, width, height)
            text = self._seal(root, "", locate)
        return self.drawing(text, width, height, source, trace)

    def picture(self, name: str, source: Source, outline: float = 0) -> Part:
        """A file in templates/, as line art if `outline` gives the lines a width."""
        key = name, outline
        if not (part := self._stills.get(key) or self._pictures.get(key)):
            part = self.share(self._read_picture(name, source, outline))
            may_vary = name.endswith(".j2") or (isinstance(part, Drawing) and part.parts)
            (self._pictures if may_vary else self._stills)[key] = part
        return part

    def icon(self, name: str) -> Part:
        icons = self.game.icons
        if name not in icons:
            hint = rf"{suggest(name, icons)} To print the braces, write \{{{name}}}."
            raise TextError("unknown-icon", f"There is no icon '{name}'.", hint)
        return self.picture(icons[name], self.game.spec.source_of("icons", name))

    def example(self, name: str) -> Scene:
        """One of the engine's positions for diagrams."""
        if name not in self._examples:
            examples = self.engine.examples() if self.engine else {}
            if name not in examples:
                raise ValueError(f"there is no scene '{name}'. {suggest(name, examples)}")
            with staging(self.game):
                self._examples[name] = examples[name]()
        return self._examples[name]

    def scene(self, scene: Scene) -> Drawing:
        return self.drawing(*draw_scene(self, scene), self.game.spec.source)

    def prose(self, name: str, source: Source, escape: Callable[[str], str]) -> tuple[str, Source]:
        """A text file in the game's folder after Jinja, its values passed through `escape`."""
        text, file = self.templates.text(name, source, self.game.folder)
        sandbox = self._helpers.equip(Sandbox(self.templates, escape))

        def load() -> Template:
            code = compiled(text, name, file, prose=True)
            return Template.from_code(sandbox, code, sandbox.make_globals(None))

        return self._run(sandbox, load, file, {}, None)

    def share(self, part: _P) -> _P:
        """Let later drawings use `part`."""
        return cast(_P, self._parts.setdefault(part.key, part))

    def drawing(
        self,
        text: str,
        width: float,
        height: float,
        source: Source,
        trace: Callable[[str, int], Source] | None = None,
    ) -> Drawing:
        """`text`, with the shared parts that it uses."""
        parts = {key: self._parts[key] for key in _USES.findall(text) if key in self._parts}
        return Drawing(text, width, height, source, parts, trace=trace)

    def _expand(
        self, name: str, source: Source, names: dict[str, Any], item: Item | None
    ) -> tuple[str, Source]:
        self.templates.wanted_by = source
        load = partial(self._sandbox.get_template, name)
        return self._run(self._sandbox, load, f"templates/{name}", names, item)

    def _run(
        self,
        sandbox: Sandbox,
        load: Callable[[], Template],
        file: str,
        names: dict[str, Any],
        item: Item | None,
    ) -> tuple[str, Source]:
        faults = Diagnostics()
        with self._helpers.serving(item, faults) as outermost:
            if outermost:
                self._sandbox.reset()  # prose has its own, but may show faces
                sandbox.reset(_PROBATION if file in self._runaways else limits.LOOP_STEPS)
            try:
                template = load()
                text = template.render(names)
            except Fault as fault:
                faults += fault.diagnostics
            except Exception as error:  # whatever a template does wrong, its author must hear
                faults.append(self.templates.explain(error, file, item, [*names, *sandbox.globals]))
        if outermost and sandbox.steps > _PROBATION and any(map(_is_excess, faults)):
            faults = self._runaways.setdefault(file, faults)
        faults.raise_errors()
        return text, Source(template.filename or file)

    def _read_picture(self, name: str, source: Source, outline: float) -> Part:
        text: str | bytes
        if name.endswith(".j2"):
            text, source = self._expand(name, source, {}, None)
        else:
            path, source = self.templates.find(name, source)
            if path.suffix.lower() != ".svg":
                data = self.templates.read(path, source, _BITMAP_BYTES)
                return pictures.read_bitmap(data, source)
            text = self.templates.read(path, source)
        trace = self.templates.tracer(source.file) if isinstance(text, str) else None
        locate = Drawing(text if isinstance(text, str) else "", 0, 0, source, trace=trace).source_of
        root = svg.parse(text, locate)
        width, height = pictures.frame(root, locate)
        if outline:
            outline_tree(root, outline)
        sealed = self._seal(root, posixpath.dirname(name), locate)
        # Keep the lines where they were, for the painter's messages.
        padded = sealed.replace(">", "\n" * ((svg.line(root) or 1) - 1) + ">", 1)
        return self.drawing(padded, width, height, source, trace)

    def _seal(self, root: svg.Element, folder: str, locate: svg.Locate) -> str:
        """The SVG as text that needs no other file. Links are relative to `folder`."""

        def load(link: str | bytes, source: Source) -> Part:
            if isinstance(link, str):
                if not link.lower().endswith((".png", ".jpg", ".jpeg")) and folder:
                    message = f"A picture may link only to PNG and JPEG files, not '{link[:60]}'."
                    raise Fault(Diagnostic("unsupported-svg", source, message, "Import it."))
                return self.picture(posixpath.join(folder, unquote(link)), source)
            return self.share(pictures.read_bitmap(link, source))

        if not svg.needs_a_look(text := svg.serialise(root)):
            return text
        svg.refuse_active(root, locate)
        pictures.widen_masks(root)
        pictures.share_images(root, locate, load)
        return svg.serialise(root)

    def _require_millimetres(
        self, root: svg.Element, component: Component, locate: svg.Locate
    ) -> None:
        box, width = svg.numbers(root.get("viewBox", "")), component.size.width
        if box and not (len(box) == 4 and 0.8 * width < box[2] < 1.25 * width + 2 * self.bleed):
            message = f"This viewBox is not in millimetres: '{component.id}' is {width:g} mm wide."
            hint = 'Write viewBox="0 0 {{ width }} {{ height }}", and draw in mm.'
            raise Fault(Diagnostic("bad-svg", locate(svg.line(root)), message, hint))


def _is_excess(fault: Diagnostic) -> bool:
    """Whether a template passed a limit. An oversized picture has no line."""
    return fault.code == "limit" and fault.source.line is not None
