"""A whole game for VirtualTabletop: one file that holds its pictures and lays them out."""

import io
import json
import math
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from PIL import Image

from pnp.content import Component, Diagnostic, Fault, Game, Size
from pnp.drawing.parts import Drawing
from pnp.press.export.artwork import Artwork, File
from pnp.press.export.pictures import cut_out, dots, photograph, png, thumbnail
from pnp.press.export.tabletop import LONGEST, compact, on_a_table
from pnp.press.painter import Painter
from pnp.press.phrases import Phrasebook

Json = dict[str, Any]

WIDTH, HEIGHT = 1600, 1000  # of the table, in its own units
LARGEST_ASSET, LARGEST_STATE = 10 * 2**20, 20 * 2**20  # bytes that a server takes
_VERSION = 16  # of its format. A server refuses a newer one than its own
_LIFE_SIZE = 1.7  # units a millimetre, at which a card is as large as the table's own
_SMALLEST = 0.2
_GAP, _RIM, _BUTTON, _SEAT = 10, 4, 26, 40
_ACTIONS = "deal", "shuffle", "recall"
_SEATS, _MOST_SEATS = 4, 20  # the first is for a game that does not say
_HAND = 40  # cards. A hand steps the same distance for each, and never wraps
_LIBRARY_PICTURE = 600  # pixels a side
_ORDER = "board", "sheet", "card", "die", "standee", "token"


class Stack(NamedTuple):
    """What lies on one spot: a deck, a board, a die, or the copies of a token."""

    id: str
    component: Component
    pieces: Sequence[tuple[str, int, list[str]]]  # an id, its copies, and a picture of each side

    def room(self, scale: float) -> Size:
        width, height = (side * scale for side in self.component.size)
        if self.component.kind == "card":
            return Size(width + 2 * _RIM, height + 2 * _RIM + _BUTTON * len(_ACTIONS))
        return Size(width, height)


def vtt_file(
    game: Game,
    pieces: Iterable[Artwork],
    cover: Drawing,
    painter: Painter,
    phrases: Phrasebook,
    dpi: int,
) -> File:
    assets = _Assets(painter, dpi)
    stacks = sorted(_stacks(pieces, assets), key=lambda stack: _ORDER.index(stack.component.kind))
    decks = [stack for stack in stacks if stack.component.kind == "card"]
    scale = _LIFE_SIZE
    while True:
        hand = _hand(decks, scale)
        seats = hand[0]["y"] - _GAP - _SEAT if hand else HEIGHT - _GAP - _SEAT
        corners = _pack([stack.room(scale) for stack in stacks], seats)
        if corners is not None:
            break
        if (scale := scale * 0.97) < _SMALLEST:
            raise _too_many(game)
    widgets = [*hand, *_seats(game, seats)]
    for stack, corner in zip(stacks, corners, strict=True):
        widgets += _widgets(stack, corner, scale)
        if stack in decks:
            widgets += _buttons(stack, corner, scale, game, phrases)
    picture = compact(thumbnail(painter, cover, _LIBRARY_PICTURE), [cover])
    info = {"name": game.title, "image": assets.add(picture.data)}
    if game.players:
        info["players"] = "-".join(map(str, dict.fromkeys(game.players)))
    state = {widget["id"]: widget for widget in widgets}
    state["_meta"] = {"version": _VERSION, "info": info}
    text = json.dumps(state, ensure_ascii=False).encode()
    if len(text) >= LARGEST_STATE:
        raise _too_many(game)

    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("0.json"), text, ZIP_DEFLATED)
        for name, data in assets.files.items():
            archive.writestr(ZipInfo(name), data)
    return File(f"{game.file_stem()}.vtt", buffer.getvalue())


def _too_many(game: Game) -> Fault:
    message = "There are more pieces than a table of VirtualTabletop can hold."
    hint = "Leave some out with --only."
    return Fault(Diagnostic("limit", game.spec.source_of("components"), message, hint))


class _Assets:
    def __init__(self, painter: Painter, dpi: int) -> None:
        self.files: dict[str, bytes] = {}
        self._painter, self._dpi = painter, dpi
        self._addresses: dict[tuple[str | None, Component], str] = {}

    def address(self, drawing: Drawing | None, component: Component) -> str:
        """Store a piece's picture, which is white if there is no drawing."""
        if (key := (drawing.key if drawing else None, component)) not in self._addresses:
            data = self._encode(drawing, component)
            if len(data) >= LARGEST_ASSET:
                message = f"A picture of '{component.id}' passes the 10 MiB that a server takes."
                raise Fault(Diagnostic("limit", component.source, message, "Give a lower --dpi."))
            self._addresses[key] = self.add(data)
        return self._addresses[key]

    def add(self, data: bytes) -> str:
        """Store a file, and return its address."""
        checksum = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
        self.files[name := f"assets/{checksum}_{len(data)}"] = data
        return f"/{name}"

    def _encode(self, drawing: Drawing | None, component: Component) -> bytes:
        dpi = min(self._dpi, 25.4 * LONGEST / max(component.size))
        size = dots(component.size.width, dpi), dots(component.size.height, dpi)
        if drawing:
            picture = photograph(self._painter, drawing, size)
        else:
            picture = Image.new("RGB", size, "white")
        if component.shape == "rect":
            return compact(picture, [drawing] if drawing else []).data
        return png(cut_out(picture, component.outline))


def _stacks(pieces: Iterable[Artwork], assets: _Assets) -> Iterator[Stack]:
    for component, own in groupby(on_a_table(pieces), lambda piece: piece.component):
        deck = []
        for _, item, stem, sides in own:
            faces = [assets.address(side, component) for side in sides.values()]
            if component.kind == "card":
                back = assets.address(sides.get("back"), component)
                deck.append((stem, item.copies, [faces[0], back]))
            elif component.kind in ("board", "die"):
                ids = (f"{stem}:{number}" for number in range(1, item.copies + 1))
                yield from (Stack(id, component, [(id, 1, faces)]) for id in ids)
            else:
                yield Stack(stem, component, [(stem, item.copies, faces)])
        if deck:
            yield Stack(f"{deck[0][0]}:holder", component, deck)


def _pack(sizes: Sequence[Size], room: float) -> list[tuple[float, float]] | None:
    """Place each size as high and then as far left as it fits. None if one does not."""
    corners: list[tuple[float, float]] = []
    skyline = [_GAP] * (WIDTH // _GAP - 1)  # where the free table begins, in narrow columns
    for width, height in sizes:
        span = math.ceil(width / _GAP) + 1
        starts = range(len(skyline) - span + 1)
        y, start = min(((max(skyline[at : at + span]), at) for at in starts), default=(HEIGHT, 0))
        if y + height + _GAP > room:
            return None
        corners.append(((start + 1) * _GAP, y))
        skyline[start : start + span] = [y + math.ceil(height) + _GAP] * span
    return corners


def _widgets(stack: Stack, corner: tuple[float, float], scale: float) -> Iterator[Json]:
    kind = stack.component.kind
    size = {key: round(side * scale, 1) for key, side in stack.component.size._asdict().items()}
    at = {"x": corner[0], "y": corner[1]}
    if kind == "card":
        yield from _deck(stack, at, size)
        return
    ((id, copies, pictures),) = stack.pieces
    looks: Json = {"faces": [{"image": picture} for picture in pictures]}
    if kind == "die":
        looks |= {"type": "dice", "movable": True, "imageScale": 1}
    elif len(pictures) == 1:
        looks = {"image": pictures[0]}
    if kind == "board":
        looks |= {"movable": False, "layer": -4}
    elif kind != "die":
        looks["layer"] = 3 if kind != "sheet" else -2  # tokens stand on cards
    for number in range(1, copies + 1):
        yield {"id": f"{id}:{number}", **at, **size, **looks}


def _deck(stack: Stack, at: Json, size: Json) -> Iterator[Json]:
    holder, deck, pile = stack.id, f"{stack.id}:deck", f"{stack.id}:pile"
    width, height = size["width"] + 2 * _RIM, size["height"] + 2 * _RIM
    yield {"id": holder, "type": "holder", **at, "width": width, "height": height}
    yield {
        "id": deck,
        "type": "deck",
        "parent": holder,
        "cardDefaults": size | {"enlarge": round(max(1, 420 / size["height"]), 1)},
        "cardTypes": {id: {"face": face, "back": back} for id, _, (face, back) in stack.pieces},
        "faceTemplates": [
            {"objects": [_image(size) | {"dynamicProperties": {"value": side}}]}
            for side in ("back", "face")
        ],
    }
    cards = [(id, number) for id, copies, _ in stack.pieces for number in range(1, copies + 1)]
    inside = {"parent": holder, "x": _RIM, "y": _RIM}
    if len(cards) > 1:
        yield {"id": pile, "type": "pile", **inside, **size}
        inside = {"parent": pile, "x": 0, "y": 0}
    for depth, (id, number) in enumerate(cards):
        card = {"id": f"{id}:{number}", "type": "card", "deck": deck, "cardType": id}
        yield card | inside | {"z": len(cards) - depth, "activeFace": 0}


def _image(size: Json) -> Json:
    return {"type": "image", "x": 0, "y": 0, **size, "color": "transparent"}


def _buttons(
    deck: Stack, corner: tuple[float, float], scale: float, game: Game, phrases: Phrasebook
) -> Iterator[Json]:
    """Under a deck: to deal a card to each seat that is taken, to shuffle, and to gather it all."""
    holder, (width, height) = deck.id, deck.room(scale)
    shuffle = [{"func": "FLIP", "holder": holder, "face": 0}, {"func": "SHUFFLE", "holder": holder}]
    routines = {
        "deal": [{"func": "MOVE", "from": holder, "to": _seat_ids(game), "count": 1}],
        "shuffle": shuffle,
        "recall": [{"func": "RECALL", "holder": holder}, *shuffle],
    }
    for below, action in enumerate(_ACTIONS, -len(_ACTIONS)):
        yield {
            "id": f"{holder}:{action}",
            "type": "button",
            "text": phrases(action),
            "x": corner[0],
            "y": round(corner[1] + height + below * _BUTTON + 2, 1),
            "width": round(width, 1),
            "height": _BUTTON - 2,
            "css": "font-size: 14px; border-radius: 4px",
            "clickRoutine": routines[action],
        }


def _seat_ids(game: Game) -> list[str]:
    seats = min(game.players.max if game.players else _SEATS, _MOST_SEATS)
    return [f"seat{number}" for number in range(1, seats + 1)]


def _seats(game: Game, y: float) -> Iterator[Json]:
    ids = _seat_ids(game)
    step = min(160, (WIDTH - _GAP) // len(ids))
    for index, id in enumerate(ids):
        box = {"x": _GAP + index * step, "y": y, "width": step - _GAP, "height": _SEAT}
        yield {"id": id, "type": "seat", "index": index + 1, "hand": "hand", **box}


def _hand(decks: Sequence[Stack], scale: float) -> list[Json]:
    """One place on the table, in which each player sees only their own cards, if any."""
    if not decks:
        return []
    width, height = (
        max(sides) * scale for sides in zip(*(d.component.size for d in decks), strict=True)
    )
    cards = min(sum(copies for deck in decks for _, copies, _ in deck.pieces), _HAND)
    room, depth = WIDTH - 2 * _GAP, round(height + 2 * _RIM)
    step = min(width + _RIM, (room - 2 * _RIM - width) / max(cards - 1, 1))
    box = {"x": _GAP, "y": HEIGHT - _GAP - depth, "width": room, "height": depth}
    turning = {"onEnter": {"activeFace": 1}, "onLeave": {"activeFace": 0}}
    hand = {"id": "hand", "type": "holder", "childrenPerOwner": True, "stackOffsetX": int(step)}
    return [hand | box | turning]
