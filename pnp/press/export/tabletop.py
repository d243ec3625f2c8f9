"""A whole game for Tabletop Simulator: its pictures, and a saved object that lays it out."""

import io
import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple
from urllib.parse import quote, unquote

from fontTools.misc.transform import Transform
from PIL import Image

from pnp.content import Component, Game, Size, as_typed
from pnp.drawing.parts import Drawing, Part, digest
from pnp.output import FileNames
from pnp.press.export.artwork import Artwork, File
from pnp.press.export.pictures import dots, photograph, png, thumbnail
from pnp.press.export.table import MM, THICKNESS, Json, Pile, lay_out, thing
from pnp.press.painter import Painter
from pnp.press.pen import Pen
from pnp.press.phrases import Phrasebook

COLUMNS, ROWS = 10, 7  # the most that a deck sheet may have
LONGEST = 4096  # pixels a side
_STACK = 10  # tokens
_DIE = Size(30, 30)
_D6 = 1
_DIE_CELLS = 0, 0, 0, 2, 4, 5, 1, 3, 6  # the face in each cell of a die's picture, row by row
_ROWS = "board", "card", "token", "standee", "die"  # from the far side of the table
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

    def export(self, pieces: Iterable[Artwork], cover: Drawing) -> None:
        groups: dict[str, list[Pile]] = {kind: [] for kind in _ROWS}
        for component, own in groupby(on_a_table(pieces), lambda piece: piece.component):
            row = groups.get(component.kind, groups["token"])
            row += self._piles(component, list(own))
        self._save(File(f"{self._game.file_stem()}.png", png(thumbnail(self._painter, cover, 256))))
        saved = {"SaveName": self._game.title, "ObjectStates": lay_out(list(groups.values()))}
        text = json.dumps(saved, ensure_ascii=False, indent=1)
        self._save(File(f"{self._game.file_stem()}.json", f"{text}\n".encode()))

    def _piles(self, component: Component, pieces: list[Artwork]) -> list[Pile]:
        if component.kind == "die":
            return [pile for piece in pieces for pile in self._dice(piece)]
        if component.kind == "standee":
            return [pile for piece in pieces for pile in self._figurines(piece)]
        # Its hexes are flat-topped. So the picture is turned, and then the object is turned back.
        pointy = component.shape == "hex" and component.size.width < component.size.height
        pieces = list(map(self._turned, pieces)) if pointy else pieces
        if component.kind == "card":
            piles = [self._deck(component, pieces)]
        else:
            piles = [pile for piece in pieces for pile in self._tiles(piece)]
        for each in (each for pile in piles if pointy for each in pile.objects):
            each["Transform"]["rotY"] += 90
        return piles

    def _turned(self, piece: Artwork) -> Artwork:
        """The piece with its front turned a quarter anticlockwise, and its back the other way."""
        (width, height), sides = piece.component.size, {}
        turns = Transform(0, -1, 1, 0, 0, width), Transform(0, 1, -1, 0, height, 0)
        for (side, drawing), turn in zip(piece.sides.items(), turns, strict=False):
            pen = Pen(height, width, self._phrases)
            pen.use(drawing, turn)
            sides[side] = pen.drawing()
        return piece._replace(sides=sides)

    def _deck(self, component: Component, pieces: Sequence[Artwork]) -> Pile:
        size = _size(pieces[0])
        scale, full = size.height / 88.9, COLUMNS * ROWS
        alone = sum(piece.item.copies for piece in pieces) == 1
        handling: Json = {"HideWhenFaceDown": True, "SidewaysCard": False}
        sheets: Json = {}
        cards: list[Json] = []
        for start in range(0, len(pieces), full):
            batch, key = pieces[start : start + full], next(self._sheet_keys)
            grid = (1, 1) if alone else _grid(len(batch), size)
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
        size = _size(pieces[0])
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

    def _sides(self, piece: Artwork) -> Json:
        """The addresses of a piece's front and back. With no back, it is the same on both sides."""
        front = piece.sides["front"]
        return {
            "ImageURL": self._url(f"{piece.stem}-front", [front]),
            "ImageSecondaryURL": self._url(f"{piece.stem}-back", [piece.sides.get("back", front)]),
            "WidthScale": 0,
        }

    def _tiles(self, piece: Artwork) -> Iterator[Pile]:
        component, copies = piece.component, piece.item.copies
        board = component.kind == "board"
        name = _name(piece) or self._phrases.name(component)
        shape = {"Type": _TILE_TYPES[component.shape], "Thickness": THICKNESS}
        image = self._sides(piece) | {"CustomTile": shape | {"Stackable": False, "Stretch": True}}
        scale = _size(piece).height * MM / 2  # a tile is two units deep
        height = 1 if board else _STACK
        for start in range(0, copies, height):
            stack = range(min(height, copies - start))
            tiles = [
                thing("Custom_Tile", name, scale, Locked=board, CustomImage=image) for _ in stack
            ]
            yield Pile(tiles, component.size)

    def _figurines(self, piece: Artwork) -> Iterator[Pile]:
        name, image = _name(piece) or self._phrases.name(piece.component), self._sides(piece)
        scale, side = piece.component.size.height * MM / 2, max(piece.component.size)
        for _ in range(piece.item.copies):
            figurine = thing("Figurine_Custom", name, scale, CustomImage=image)
            figurine["Transform"]["scaleY"] = figurine["Transform"]["scaleX"]
            yield Pile([figurine], Size(side, side))

    def _dice(self, piece: Artwork) -> Iterator[Pile]:
        """The program counts faces from 1 to 6, so the tooltip says what each stands for."""
        name, faces = (
            _name(piece) or self._phrases.name(piece.component),
            piece.item.fields["faces"],
        )
        legend = "\n".join(f"{number}: {as_typed(face)}" for number, face in enumerate(faces, 1))
        drawn, blank = (
            list(piece.sides.values()),
            Pen(*piece.component.size, self._phrases).drawing(),
        )
        cells = [drawn[number - 1] if number else blank for number in _DIE_CELLS]
        image = {"ImageURL": self._url(piece.stem, cells, (3, 3)), "CustomDice": {"Type": _D6}}
        for _ in range(piece.item.copies):
            yield Pile([thing("Custom_Dice", name, 1, Description=legend, CustomImage=image)], _DIE)

    def _url(self, name: str, drawings: Sequence[Drawing], grid: tuple[int, int] = (1, 1)) -> str:
        """Save `drawings` as a gapless sheet, and return its URL. Equal sheets are one file."""
        key = (str(grid), *(drawing.key for drawing in drawings))
        if key not in self._urls:
            (columns, rows), first = grid, drawings[0]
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
            stem = self._names.claim(f"{self._game.file_stem()}-{name}")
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


def _size(piece: Artwork) -> Size:
    """The size of its pictures, which may have been turned."""
    front = piece.sides["front"]
    return Size(front.width, front.height)


def _name(piece: Artwork) -> str:
    return " ".join(as_typed(piece.item.fields.get("name", "")).split())
