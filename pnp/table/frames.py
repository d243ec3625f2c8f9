"""Frames: a position as one viewer may see it, as JSON for the page.

A frame never has a piece's id or its name in the scene. Of a face-down piece it has only the
picture of its back, and where it lies. `page/messages.d.ts` gives the shapes.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from pnp.content import Component, Game, Item, as_typed
from pnp.content.scene import Area, Arrow, Contents, Label, Mark, Piece, Ring, Scene, Spot, Tint
from pnp.engine import Action, Engine, Seat, State
from pnp.engine.scores import score_text
from pnp.render.scenes import Footprint, Surface, bounds, staging
from pnp.render.templates.views import find_piece
from pnp.table.art import Art
from pnp.web.messages import Json


class Framer:
    """Makes frames, as text if there is no `art`. `shown` gathers the keys of their pictures."""

    def __init__(self, engine: Engine, art: Art | None, names: Sequence[str]) -> None:
        self._engine, self._art, self._names = engine, art, names
        self.shown: set[str] = set()

    def frame(self, state: State[Any], viewer: int | None) -> Json:
        with staging(self._engine.game):
            return self._frame(state, viewer)[0]

    def question(self, state: State[Any], actions: Sequence[Action]) -> tuple[Json, list[Json]]:
        """The chooser's frame, and for each action what to click and what it would lay."""
        engine = self._engine
        with staging(engine.game):
            frame, table = self._frame(state, state.player)
            return frame, [
                table.option(engine.clicks(state, action), engine.preview(state, action))
                if table
                else {"clicks": [], "ordered": True, "preview": []}
                for action in actions
            ]

    def _frame(self, state: State[Any], viewer: int | None) -> "tuple[Json, _Table | None]":
        seats = self._engine.seating(state)
        frame: Json = {
            "turn": state.turn,
            "player": None if state.result else state.player,
            "winners": list(state.result.winners) if state.result else [],
            "seats": [
                self._seat(*each)
                for each in zip(seats, self._names, state.scores_for(viewer), strict=True)
            ],
        }
        scene = self._art and self._engine.scene_for(state, viewer)
        if not (scene and (scene.pieces or scene.hand)):
            return frame | {"text": self._engine.draw(state, viewer)}, None
        if viewer is None and not state.result:  # the hand of the player to move is shown large
            own = self._engine.scene_for(state, state.player)
            scene = replace(scene, hand=own.hand if own else ())
        table = _Table(self._engine.game, scene, seats, self._piece)
        return frame | {"scene": table.json}, table

    def _piece(self, piece: Piece) -> Json:
        component, item = find_piece(
            self._engine.game.as_shown.components, piece.component, piece.item
        )
        picture = self._art and self._art.face(piece)
        if picture:
            self.shown.add(picture)
        return {
            "kind": component.kind,
            "shape": component.shape,
            "size": component.size,
            "picture": picture,
            "name": None if piece.back else _name(component, item, piece),
        } | ({"picked": True} if piece.picked else {})

    def _seat(self, seat: Seat, played_by: str, score: float | None) -> Json:
        return {
            "name": seat.name,
            "colour": seat.colour,
            "piece": self._piece(seat.piece) if seat.piece and self._art else None,
            "status": seat.status,
            "score": score_text(score),
            "played_by": played_by,
        }


class _Table:
    """A scene laid out, with a key for everything in it that can be clicked.

    A key says only where the page finds it: "thing 3", "hand 0", "pile 2 5", or "at" and a place.
    """

    def __init__(
        self, game: Game, scene: Scene, seats: Sequence[Seat], describe: Callable[[Piece], Json]
    ) -> None:
        self._game, self._describe, self._surface = game, describe, Surface()
        self._keys = defaultdict[str | None, list[str]](list)  # by name in the scene
        self._components: dict[str | None, str] = {}  # likewise
        things, room = [], [] if scene.pieces else [Footprint(0, 0, 1, 1)]
        for index, thing in enumerate(scene.pieces):
            self._keys[thing.name].append(f"thing {index}")
            if isinstance(thing, Area):
                at = self._surface.mark_out(thing)
                things.append(_area(thing, seats) | {"at": _numbers(at)})
                room += [at, at.heading] if thing.title else [at]
            else:
                things.append(self._lay(thing))
                room.append(Footprint(*things[-1]["at"]))
        laid = {name: keys[:] for name, keys in self._keys.items() if name}
        self.json: Json = {
            "bounds": bounds(room),
            "things": things,
            "marks": [_mark(mark, self._surface) for mark in scene.marks],
            "hand": self._listed("hand", scene.hand),
            "piles": [self._pile(index, pile, laid) for index, pile in enumerate(scene.piles)],
        }

    def option(self, steps: Sequence[Spot | frozenset[Spot]], preview: Sequence[Piece]) -> Json:
        """Each click is a list of keys, of which any one will do."""
        spots = [[step] if isinstance(step, Spot) else list(step) for step in steps]
        kinds = {None if s.place else self._components.get(s.on) for each in spots for s in each}
        return {
            "clicks": [sorted({key for spot in each for key in self._at(spot)}) for each in spots],
            # Three gems may be taken in any order, but a move goes from one space to another.
            "ordered": None in kinds or len(kinds) > 1,
            "preview": [self._lay(piece._replace(name=None)) for piece in preview],
        }

    def _lay(self, piece: Piece) -> Json:
        self._components[piece.name] = piece.component
        at = self._surface.lay(piece, self._game.components[piece.component])
        return self._describe(piece) | {"at": _numbers(at)}

    def _listed(self, where: str, pieces: Sequence[Piece]) -> list[Json]:
        for index, piece in enumerate(pieces):
            self._keys[piece.name].append(f"{where} {index}")
            self._components[piece.name] = piece.component
        return list(map(self._describe, pieces))

    def _pile(self, index: int, pile: Contents, laid: dict[str, list[str]]) -> Json:
        openers = [key for piece in pile.pieces for key in laid.get(piece.name or "", ())]
        return {
            "title": pile.title,
            "seat": pile.seat,
            "summary": pile.summary,
            "openers": openers + (self._at(pile.at) if pile.at else []),
            "pieces": self._listed(f"pile {index}", pile.pieces),
        }

    def _at(self, spot: Spot) -> list[str]:
        if spot.on and not spot.place and spot.on in self._keys:
            return self._keys[spot.on][:]
        return [" ".join(map(str, ["at", *_numbers(self._surface.find(spot))]))]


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
