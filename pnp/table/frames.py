"""Frames: a position as one viewer may see it, as JSON for the page.

A frame never has a piece's id or its name in the scene. Of a face-down piece it has only the
picture of its back, and where it lies.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from pnp.content import Component, Diagnostics, Fault, Item, as_typed
from pnp.content.faces import faces
from pnp.content.scene import Area, Arrow, Label, Mark, Piece, Ring, Spot, Tint
from pnp.drawing.parts import Drawing
from pnp.engine import Action, Engine, Seat, State
from pnp.press.painter import for_screen
from pnp.press.paper import PAPERS, Paper
from pnp.press.rulebook import rulebook_pages
from pnp.render import Renderer
from pnp.render.scenes import Footprint, Surface, bounds, staging
from pnp.render.templates.views import find_piece
from pnp.web.messages import Json

_PHONE = Paper("phone", 210, 260)  # folds into a booklet's pages with next to no side margins


class Art:
    """Draws the game's pictures, and keeps them by their keys."""

    def __init__(self, engine: Engine) -> None:
        self.game = engine.game.as_shown
        self._renderer = Renderer(self.game, engine, bleed=0)
        self._drawings: dict[str, Drawing] = {}

    def draw_all(self) -> None:
        """Draw every face, so that a broken template is found before the game begins."""
        faults = Diagnostics()
        for component in self.game.components.values():
            for item in component.items if component.kind not in ("box", "sheet") else ():
                for face in faces(component, item):
                    with faults.gather():
                        self._renderer.face(*face)
        faults.raise_errors()

    def face(self, piece: Piece) -> str | None:
        component, item = find_piece(self.game.components, piece.component, piece.item)
        if piece.back and not component.back:
            return None
        number = piece.face if component.kind == "die" else None
        side = "back" if piece.back else "front"
        return self._keep(self._renderer.face(component, item, side, number))

    def rulebook(self) -> list[str]:
        try:
            pages = rulebook_pages(self._renderer, _PHONE, booklet=True)
        except Fault:  # something in it needs a whole sheet
            pages = rulebook_pages(self._renderer, PAPERS["a4"])
        return [self._keep(page.drawing) for page in pages]

    def svg(self, key: str) -> str:
        return for_screen(self._drawings[key], self._renderer.fonts)

    def _keep(self, drawing: Drawing) -> str:
        self._drawings[drawing.key] = drawing
        return drawing.key


class Framer:
    """Makes frames, as text if there is no `art`. `shown` gathers the keys of their pictures."""

    def __init__(self, engine: Engine, art: Art | None, names: Sequence[str]) -> None:
        self._engine, self._art, self._names = engine, art, names
        self.shown: set[str] = set()

    def frame(self, state: State[Any], viewer: int | None, actions: Sequence[Action] = ()) -> Json:
        """The position for `viewer`, and what there is to click for each of `actions`."""
        with staging(self._engine.game):
            seats = self._engine.seating(state)
            frame: Json = {
                "turn": state.turn,
                "player": None if state.result else state.player,
                "winners": list(state.result.winners) if state.result else [],
                "seats": [
                    self._seat(*each)
                    for each in zip(seats, self._names, state.scores(), strict=True)
                ],
            }
            scene = self._art and self._engine.scene_for(state, viewer)
            if not (scene and (scene.pieces or scene.hand)):
                return frame | {
                    "text": self._engine.draw(state, viewer),
                    "clicks": [[] for _ in actions],
                }

            table, things, room = Surface(), [], [] if scene.pieces else [Footprint(0, 0, 1, 1)]
            targets: dict[str | None, Json] = {}
            for index, piece in enumerate(scene.pieces):
                if isinstance(piece, Area):
                    at, thing = table.mark_out(piece), _area(piece, seats)
                    room.append(at.heading if piece.title else at)
                else:
                    at, thing = table.lay(piece, self._find(piece)[0]), self._piece(piece)
                    targets[piece.name] = {"thing": index}
                things.append(thing | {"at": _numbers(at)})
                room.append(at)
            hand = [self._piece(piece) for piece in scene.hand]
            targets |= {piece.name: {"hand": index} for index, piece in enumerate(scene.hand)}

            def target(step: Spot | frozenset[Spot]) -> Json:
                spot = step if isinstance(step, Spot) else min(step)
                whole = spot.on and not spot.place and targets.get(spot.on)
                return whole or {"at": _numbers(table.find(spot))}

            return frame | {
                "scene": {
                    "bounds": bounds(room),
                    "things": things,
                    "marks": [_mark(mark, table) for mark in scene.marks],
                    "hand": hand,
                },
                "clicks": [list(map(target, self._engine.clicks(state, a))) for a in actions],
            }

    def _find(self, piece: Piece) -> tuple[Component, Item]:
        return find_piece(self._engine.game.as_shown.components, piece.component, piece.item)

    def _piece(self, piece: Piece) -> Json:
        component, item = self._find(piece)
        picture = self._art and self._art.face(piece)
        if picture:
            self.shown.add(picture)
        return {
            "kind": component.kind,
            "shape": component.shape,
            "size": component.size,
            "picture": picture,
            "name": None if piece.back else _name(component, item, piece),
        }

    def _seat(self, seat: Seat, played_by: str, score: float) -> Json:
        return {
            "name": seat.name,
            "colour": seat.colour,
            "piece": self._piece(seat.piece) if seat.piece and self._art else None,
            "status": seat.status,
            "score": f"{score:g}",
            "played_by": played_by,
        }


def _name(component: Component, item: Item, piece: Piece) -> str:
    name = as_typed(item.fields.get("name", "")) or component.id.replace("-", " ").capitalize()
    if component.kind == "die":
        return f"{name}: {as_typed(item.fields['faces'][piece.face])}"
    return name


def _area(area: Area, seats: Sequence[Seat]) -> Json:
    colour = None if area.seat is None else seats[area.seat].colour
    return {"kind": "area", "title": area.title, "text": area.text, "colour": colour}


def _mark(mark: Mark, table: Surface) -> Json:
    match mark:
        case Arrow(through):
            return {"kind": "arrow", "through": [_numbers(table.find(at)[:2]) for at in through]}
        case Label(at, text):
            return {"kind": "label", "at": _numbers(table.find(at)), "text": text}
        case Ring(at, barred):
            return {"kind": "barred" if barred else "ring", "at": _numbers(table.find(at))}
        case Tint(at, strength, text):
            at_ = _numbers(table.find(at))
            return {"kind": "tint", "at": at_, "text": text, "strength": strength}


def _numbers(values: Iterable[float]) -> list[float]:
    return [round(value, 1) for value in values]
