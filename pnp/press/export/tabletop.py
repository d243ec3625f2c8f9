"""A whole game for Tabletop Simulator: its pictures, and a saved object that lays it out."""

import io
import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple
from urllib.parse import quote, unquote

from fontTools.misc.transform import Transform
from PIL import Image, ImageOps

from pnp.content import Box, Component, Game, Size, as_typed
from pnp.content.outline import Outline
from pnp.drawing.parts import Drawing, Part, digest
from pnp.output import FileNames
from pnp.press.export.artwork import Artwork, File
from pnp.press.export.pictures import dots, photograph, png
from pnp.press.export.table import MM, THICKNESS, Json, Pile, lay_out, thing
from pnp.press.painter import Painter
from pnp.press.pen import Pen
from pnp.press.phrases import Phrasebook

COLUMNS, ROWS = 10, 7  # the most that a deck sheet may have
LONGEST = 4096  # pixels a side
_STACK = 10  # tokens
_DIE = Size(30, 30)
_KEY_FACE = 24  # mm
_THUMBNAIL = 256, 256
_TILE_TYPES = {"rect": 0, "hex": 1, "circle": 2}
_CARD_TYPES = {"rect": 0, "hex": 3, "circle": 4}


class Encoded(NamedTuple):
    suffix: str
    data: bytes


def compact(picture: Image.Image, drawings: Sequence[Drawing]) -> Encoded:
    """A JPEG if it shows photographs or paintings, which are many times as large in a PNG."""

    def has_bitmap(part: Part) -> bool:
        return not isinstance(part, Drawing) or any(map(has_bitmap, part.parts.values()))

    if not any(map(has_bitmap, drawings)):
        return Encoded("png", png(picture))
    picture.save(buffer := io.BytesIO(), "JPEG", quality=88, subsampling=0)  # for coloured text
    return Encoded("jpg", buffer.getvalue())


def on_a_table(pieces: Iterable[Artwork]) -> Iterator[Artwork]:
    return (piece for piece in pieces if piece.component.kind != "box")


class Tabletop:
    """Builds the saved object. Each picture goes to `save` at once, since sheets are large."""

    def __init__(
        self,
        game: Game,
        painter: Painter,
        phrases: Phrasebook,
        dpi: int,
        base_url: str,
        save: Callable[[File], None],
    ) -> None:
        self._game, self._painter, self._phrases, self._dpi = game, painter, phrases, dpi
        self._base_url, self._save = base_url.removesuffix("/"), save
        self._names = FileNames()
        self._urls: dict[tuple[str, ...], str] = {}
        self._sheet_keys = count(1)
        self._cover: Drawing | None = None

    def export(self, pieces: Iterable[Artwork]) -> None:
        groups: dict[str, list[Pile]] = {"board": [], "card": [], "token": [], "die": []}
        for component, own in groupby(on_a_table(pieces), lambda piece: piece.component):
            if component.kind == "card":
                groups["card"].append(self._deck(component, list(own)))
            elif component.kind == "die":
                groups["die"] += (pile for piece in own for pile in self._dice(piece))
            else:
                row = groups["board" if component.kind == "board" else "token"]
                row += (pile for piece in own for pile in self._tiles(piece))
        if self._cover:
            self._save(File(f"{self._game.id}.png", png(self._thumbnail(self._cover))))
        saved = {"SaveName": self._game.title, "ObjectStates": lay_out(list(groups.values()))}
        text = json.dumps(saved, ensure_ascii=False, indent=1)
        self._save(File(f"{self._game.id}.json", f"{text}\n".encode()))

    def _thumbnail(self, drawing: Drawing) -> Image.Image:
        dpi = 25.4 * _THUMBNAIL[0] / max(drawing.width, drawing.height)
        size = dots(drawing.width, dpi), dots(drawing.height, dpi)
        return ImageOps.pad(photograph(self._painter, drawing, size), _THUMBNAIL, color="white")

    def _deck(self, component: Component, pieces: Sequence[Artwork]) -> Pile:
        scale, full = component.size.height / 88.9, COLUMNS * ROWS
        alone = sum(piece.item.copies for piece in pieces) == 1
        handling: Json = {"HideWhenFaceDown": True, "SidewaysCard": False}
        sheets: Json = {}
        cards: list[Json] = []
        for start in range(0, len(pieces), full):
            batch, key = pieces[start : start + full], next(self._sheet_keys)
            grid = (1, 1) if alone else _grid(len(batch), component.size)
            sheet = {str(key): self._sheet(f"{component.id}-{start // full + 1}", batch, grid)}
            sheets |= sheet
            cards += (
                thing(
                    "Card",
                    _name(piece),
                    scale,
                    face_down=True,
                    CardID=key * 100 + slot,
                    CustomDeck=sheet,
                    Hands=True,
                    **handling,
                )
                for slot, piece in enumerate(batch)
                for _ in range(piece.item.copies)
            )
        if alone:
            return Pile([cards[0] | {"Name": "CardCustom"}], component.size)
        deck = thing("DeckCustom", self._phrases.name(component), scale, face_down=True)
        deck |= {"Hands": False, **handling}
        deck |= {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets}
        return Pile([deck | {"ContainedObjects": cards}], component.size)

    def _sheet(self, name: str, pieces: Sequence[Artwork], grid: tuple[int, int]) -> Json:
        size = pieces[0].component.size
        fronts = [piece.sides["front"] for piece in pieces]
        blank = Pen(*size, self._phrases).drawing()
        backs = [piece.sides.get("back", blank) for piece in pieces]
        unique = len({back.key for back in backs}) > 1
        return {
            "FaceURL": self._url(f"{name}-front", fronts, grid),
            "BackURL": self._url(f"{name}-back", *((backs, grid) if unique else (backs[:1],))),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": True,  # or the last slot would be taken for it
            "UniqueBack": unique,
            "Type": _CARD_TYPES[pieces[0].component.shape],
        }

    def _tiles(self, piece: Artwork) -> Iterator[Pile]:
        component, copies = piece.component, piece.item.copies
        front = self._url(f"{piece.stem}-front", [piece.sides["front"]])
        back = self._url(f"{piece.stem}-back", [piece.sides.get("back", piece.sides["front"])])
        board = component.kind == "board"
        name = _name(piece) or self._phrases.name(component)
        height = 1 if board else _STACK
        for start in range(0, copies, height):
            stack = range(min(height, copies - start))
            tiles = [_tile(name, component.outline, front, back, locked=board) for _ in stack]
            yield Pile(tiles, component.size)

    def _dice(self, piece: Artwork) -> Iterator[Pile]:
        """Plain dice, and a key to the face that each number stands for."""
        name = _name(piece) or self._phrases.name(piece.component)
        faces = [as_typed(face) for face in piece.item.fields["faces"]]
        legend = "\n".join(f"{number}: {face}" for number, face in enumerate(faces, 1))
        for _ in range(piece.item.copies):
            yield Pile([thing("Die_6", name, 1, Description=legend)], _DIE)
        if faces != list("123456"):
            key = self._key(piece)
            size, url = Size(key.width, key.height), self._url(f"{piece.stem}-key", [key])
            yield Pile([_tile(name, Outline("rect", *size), url, url, locked=False)], size)

    def _key(self, piece: Artwork) -> Drawing:
        pitch, scale = _KEY_FACE + 4, _KEY_FACE / max(piece.component.size)
        pen = Pen(6 * pitch, pitch + 10, self._phrases)
        for index, face in enumerate(piece.sides.values()):
            pen.label(str(index + 1), Box(index * pitch, 2, pitch, 9), 20, align="center")
            pen.use(face, Transform(scale, 0, 0, scale, index * pitch + 2, 12))
        return pen.drawing()

    def _url(self, name: str, drawings: Sequence[Drawing], grid: tuple[int, int] = (1, 1)) -> str:
        """Save `drawings` as a gapless sheet, and return its URL. Equal sheets are one file."""
        key = (str(grid), *(drawing.key for drawing in drawings))
        if key not in self._urls:
            (columns, rows), first = grid, drawings[0]
            self._cover = self._cover or first
            dpi = min(self._dpi, 25.4 * LONGEST / max(columns * first.width, rows * first.height))
            width = min(dots(first.width, dpi), LONGEST // columns)
            height = min(dots(first.height, dpi), LONGEST // rows)
            sheet = Image.new("RGB", (columns * width, rows * height), "white")
            for slot, drawing in enumerate(drawings):
                corner = slot % columns * width, slot // columns * height
                sheet.paste(photograph(self._painter, drawing, (width, height)), corner)
            suffix, data = compact(sheet, drawings)
            # Named for the game, so that several can share one base URL, and for its pixels, since
            # Tabletop Simulator keeps a picture by its address.
            stem = self._names.claim(f"{self._game.id}-{name}")
            self._save(file := File(f"{stem}-{digest(data)[1:9]}.{suffix}", data))
            url = f"{self._base_url}/{quote(file.name)}"
            # Its own saves have a local path as it is, spaces and all.
            self._urls[key] = unquote(url) if url.startswith("file:") else url
        return self._urls[key]


def _grid(cards: int, size: Size) -> tuple[int, int]:
    """The columns and rows that leave each card the most pixels. A deck needs two of each."""
    grids = [(columns, max(2, math.ceil(cards / columns))) for columns in range(2, COLUMNS + 1)]
    return min(
        (grid for grid in grids if grid[1] <= ROWS),
        key=lambda grid: max(grid[0] * size.width, grid[1] * size.height),
    )


def _tile(name: str, outline: Outline, front: str, back: str, *, locked: bool) -> Json:
    shape = {
        "Type": _TILE_TYPES[outline.shape],
        "Thickness": THICKNESS,
        "Stackable": False,
        "Stretch": True,
    }
    image = {"ImageURL": front, "ImageSecondaryURL": back, "WidthScale": 0, "CustomTile": shape}
    scale = outline.height * MM / 2  # a tile is two units deep
    return thing("Custom_Tile", name, scale, Locked=locked, CustomImage=image)


def _name(piece: Artwork) -> str:
    return " ".join(as_typed(piece.item.fields.get("name", "")).split())
