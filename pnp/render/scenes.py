"""Drawing a scene: the game's real pieces on a table, and a diagram's marks over them."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, NamedTuple

from pnp.content import Box, Component, Diagnostic, Fault, Game, Item, suggest
from pnp.content.outline import Outline, Shape
from pnp.content.scene import Area, Arrow, Label, Mark, Piece, Ring, Scene, Spot, Tint
from pnp.drawing.elements import around, clipped, document, draw
from pnp.drawing.parts import Drawing, Part, digest, place
from pnp.render.pictures.library import Library
from pnp.render.templates.views import find_piece
from pnp.typesetting.fonts import Fonts
from pnp.typesetting.text import POINT, typeset

DrawFace = Callable[[Component, Item, str, int | None], Drawing]
Examples = Callable[[], Mapping[str, Callable[[], Scene]]]

Style = Mapping[str, Any]  # attributes, as svgwrite takes them

_TITLE = 8  # mm


class Footprint(NamedTuple):
    """A turned rectangle on the table, by its centre."""

    x: float
    y: float
    width: float = 0
    height: float = 0
    turn: float = 0

    def point(self, dx: float, dy: float) -> tuple[float, float]:
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return self.x + dx * cos - dy * sin, self.y + dx * sin + dy * cos

    @property
    def box(self) -> Box:
        return Box(-self.width / 2, -self.height / 2, self.width, self.height)

    def corners(self) -> list[tuple[float, float]]:
        x, y = self.width / 2, self.height / 2
        return [self.point(dx, dy) for dx in (-x, x) for dy in (-y, y)]

    def rect(self, **style: Any) -> str:
        x, y, width, height = (f"{value:.2f}" for value in self.box)
        return str(draw.rect((x, y), (width, height), **style).tostring())

    @property
    def heading(self) -> "Footprint":
        """The room for an area's title."""
        return self._replace(y=self.y - (self.height + _TITLE) / 2, height=_TITLE)

    def holding(self, svg: str) -> str:
        turn = f" rotate({self.turn:g})" if self.turn else ""
        return around(draw.g(transform=f"translate({self.x:.2f} {self.y:.2f}){turn}"), svg)


class Surface:
    """Where the named pieces lie, and so where any spot is."""

    def __init__(self) -> None:
        self._named: dict[str, tuple[Footprint, Component | None]] = {}

    def lay(self, piece: Piece, component: Component) -> Footprint:
        x, y, *_ = self.find(piece.at)
        width, height = (side * piece.scale for side in component.size)
        frame = Footprint(x, y, width, height, piece.turn)
        if piece.name:
            self._named[piece.name] = frame, component
        return frame

    def mark_out(self, area: Area) -> Footprint:
        frame = Footprint(*self.find(area.at)[:2], area.width, area.height)
        self._named[area.name] = frame, None
        return frame

    def find(self, spot: Spot) -> Footprint:
        frame = Footprint(0, 0)
        if spot.on:
            frame, component = self._named[spot.on]
            if spot.place and component:
                frame = self._place(frame, component, spot.place)
        return frame._replace(x=frame.x + spot.dx, y=frame.y + spot.dy)

    def _place(self, frame: Footprint, component: Component, name: str) -> Footprint:
        if name not in component.places:
            message = f"A diagram needs a place '{name}' on '{component.id}'."
            source = component.spec.source_of("places")
            raise Fault(Diagnostic("missing-place", source, message, "Add it under `places`."))
        box, scale = component.places[name], frame.width / component.size.width
        x, y = (value * scale for value in box.centre)
        centre = frame.point(x - frame.width / 2, y - frame.height / 2)
        return Footprint(*centre, box.width * scale, box.height * scale, frame.turn)


@contextmanager
def staging(game: Game) -> Iterator[None]:
    """Engines lay out scenes on trust, and edited content may lack what they reach for."""
    try:
        yield
    except (LookupError, ValueError) as error:
        causes: dict[type, str] = {
            KeyError: f"there is no {error}.",
            IndexError: "there are too few pieces.",
        }
        message = f"A diagram cannot be drawn: {causes.get(type(error), error)}"
        hint = "Mend the other errors first: `pnp check` names each missing piece and place."
        source = game.spec.source_of("components")
        raise Fault(Diagnostic("no-example", source, message, hint)) from None


class Scenes:
    def __init__(
        self,
        library: Library,
        fonts: Fonts,
        ink: str,
        face: DrawFace,
        examples: Examples,
    ) -> None:
        self._game, self._library, self._fonts = library.game, library, fonts
        self._ink, self._face, self._examples = ink, face, examples

    def example(self, name: str) -> Scene:
        """One of the engine's positions for diagrams."""
        if name not in (examples := self._examples()):
            raise ValueError(f"there is no scene '{name}'. {suggest(name, examples)}")
        with staging(self._game):
            return examples[name]()

    def draw(self, scene: Scene) -> Drawing:
        """Its size is in millimetres of table."""
        table = Surface()
        laid: list[tuple[Footprint, Area | tuple[Part, Shape]]] = []
        for piece in scene.pieces:
            if isinstance(piece, Area):
                laid.append((table.mark_out(piece), piece))
                continue
            with staging(self._game):
                component, item = find_piece(self._game.components, piece.component, piece.item)
            side = "back" if piece.back and component.back else "front"
            number = piece.face if component.kind == "die" else None
            face = self._face(component, item, side, number)
            laid.append((table.lay(piece, component), (face, component.shape)))
        titles = [frame.heading for frame, what in laid if isinstance(what, Area) and what.title]
        labels = [
            Footprint(*table.find(mark.at)[:2]) for mark in scene.marks if isinstance(mark, Label)
        ]
        # A close-up cuts the table off round its places. A piece that it names whole lies on top.
        window = [table.find(spot) for spot in scene.crop if spot.place]
        whole = [table.find(spot) for spot in scene.crop if not spot.place]
        shown = window + whole or [frame for frame, _ in laid] + titles + labels
        unit = max(*bounds(shown)[2:], 60) / 150  # marks keep their printed size
        margin = unit * (5 if scene.marks and not window else 1)
        x, y, width, height = bounds(shown, margin)

        edge = {"fill": "none", "stroke": "#333", "stroke_width": f"{unit / 5:.2f}"}
        marker = Marker(table, self._fonts, unit, "#b3202c" if self._ink == "colour" else "black")

        def paint(things: Iterable[tuple[Footprint, Area | tuple[Part, Shape]]]) -> str:
            return "".join(
                marker.area(frame, what, edge)
                if isinstance(what, Area)
                else _piece(frame, *what, edge)
                for frame, what in things
            )

        if window:
            left, top, across, down = bounds(window)
            box = (left, top), (across, down), f"{2 * unit:.2f}"
            inside = paint(each for each in laid if each[0] not in whole)
            body = clipped(inside, draw.rect(*box), "window") + draw.rect(*box, **edge).tostring()
            body += paint(each for each in laid if each[0] in whole)
        else:
            body = paint(laid)
        marks = "".join(map(marker.draw, scene.marks))
        moved = around(draw.g(transform=f"translate({-x} {-y})"), body + marks)
        svg = document(moved, width, height)
        return self._library.drawing(svg, width, height, self._game.spec.source)


def _piece(frame: Footprint, face: Part, shape: Shape, edge: Style) -> str:
    picture = frame.rect(fill="white") + place(face, frame.box)
    if shape == "rect":
        return frame.holding(picture + frame.rect(**edge))
    corners = Outline(shape, frame.width, frame.height).points()
    points = [(f"{x + frame.box.x:.2f}", f"{y + frame.box.y:.2f}") for x, y in corners]
    cut = clipped(picture, draw.polygon(points), f"cut-{digest(repr((frame, shape)).encode())}")
    return frame.holding(cut + draw.polygon(points, **edge).tostring())


def bounds(frames: list[Footprint], margin: float = 0) -> Box:
    xs, ys = zip(*(corner for frame in frames for corner in frame.corners()), strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    sides = left, top, max(xs) + margin - left, max(ys) + margin - top
    return Box(*(round(side, 2) for side in sides))


class Marker(NamedTuple):
    table: Surface
    fonts: Fonts
    unit: float
    colour: str

    def draw(self, mark: Mark) -> str:
        match mark:
            case Arrow(through):
                return self._arrow([self.table.find(spot) for spot in through])
            case Label(at, text):
                return self._disc(self.table.find(at), text)
            case Ring(at, barred):
                return self._ring(self.table.find(at), barred)
            case Tint(at, strength, text):
                frame = self.table.find(at)
                wash = frame.rect(fill="white", fill_opacity=0.7)
                heat = frame.rect(fill="#d55e00", fill_opacity=f"{0.9 * strength:.2f}")
                return frame.holding(wash + heat + self._text(text, frame.box, "black", 0.3))

    def area(self, frame: Footprint, area: Area, edge: Style) -> str:
        title = frame.heading.holding(self._text(area.title, frame.heading.box, "black", 0.6))
        text = self._text(area.text, frame.box, "black", 0.5)
        return title + frame.holding(frame.rect(**edge) + text)

    def _stroke(self, path: str) -> str:
        """A line with a white casing, which shows on any ground."""
        style = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
        return "".join(
            draw.path(path, **style).stroke(colour, f"{width * self.unit:.2f}").tostring()
            for colour, width in (("white", 2.6), (self.colour, 1.4))
        )

    def _arrow(self, frames: list[Footprint]) -> str:
        path = "M" + "L".join(f"{frame.x:.2f} {frame.y:.2f}" for frame in frames)
        for start, end in list(pairwise(frames))[-1:]:
            tip = end._replace(turn=math.degrees(math.atan2(end.y - start.y, end.x - start.x)))
            barbs = [
                tip.point(x * self.unit, y * self.unit) for x, y in ((-4, -3), (0, 0), (-4, 3))
            ]
            path += "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in barbs)
        return self._stroke(path)

    def _ring(self, frame: Footprint, barred: bool) -> str:
        x, y, width, height = frame.box
        path = f"M{x:.2f} {y:.2f}h{width:.2f}v{height:.2f}h{-width:.2f}z"
        if barred:
            path += f"l{width:.2f} {height:.2f}m0 {-height:.2f}l{-width:.2f} {height:.2f}"
        return frame.holding(self._stroke(path))

    def _disc(self, frame: Footprint, text: str) -> str:
        side = 9 * self.unit
        disc = Footprint(frame.x, frame.y, max(side, side * 0.42 * (len(text) + 0.6)), side)
        rim = f"{0.6 * self.unit:.2f}"
        ground = disc.rect(rx=f"{side / 2:.2f}", fill=self.colour, stroke="white", stroke_width=rim)
        return disc.holding(ground + self._text(text, disc.box, "white", 0.7))

    def _text(self, text: str, box: Box, fill: str, share: float) -> str:
        size = max(box.height * share / POINT, 1)
        return typeset(
            self.fonts, text, *box, size, 0.5, fill=fill, align="center", valign="middle", bold=True
        )
