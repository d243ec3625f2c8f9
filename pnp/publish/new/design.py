"""One deck's design: its size and colours, and what its templates put where."""

from collections.abc import Iterable
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass, field, replace
from itertools import cycle
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL.ImageColor import getrgb

from pnp.content.items import count
from pnp.content.scalars import field_name
from pnp.publish.new.columns import HEX_COLOUR, Column, Deck
from pnp.publish.new.faces import back_arguments, field_of, front_arguments, quoted
from pnp.publish.new.finished import Shape, usual_shape
from pnp.publish.new.parts import Parts, choose_parts, name_fields
from pnp.publish.new.pictures import Gallery, are_cut_outs
from pnp.publish.new.words import COLOURS, mentions, words_in
from pnp.publish.new.workings import cut_marks

PALETTE = {  # each dark enough for white lettering
    "blue": "#24568c",
    "red": "#a8352f",
    "green": "#2f6d48",
    "purple": "#633f8a",
    "orange": "#b35a1c",
    "teal": "#17707a",
    "pink": "#a33a6b",
    "yellow": "#94700f",
    "brown": "#6b4a32",
    "black": "#2e3138",
    "white": "#5a6270",
}
_MOST_COLOURS = 40
_ROOM = {"poker": (42, 18), "tarot": (47, 28)}  # characters and lines, at the smallest type


class Art(NamedTuple):
    name: str  # in Jinja
    is_embedded: bool  # in the workbook, and not in the game's art/ folder


@dataclass
class Design:
    deck: Deck
    parts: Parts
    shape: Shape
    is_finished: bool = False  # each picture is a whole card
    front: dict[str, str | list[str]] = field(default_factory=dict)  # the layout's arguments
    back: dict[str, str | list[str]] = field(default_factory=dict)
    art: dict[str, Art] = field(default_factory=dict)  # `picture` and `back_picture`

    @property
    def tint(self) -> Column | None:
        """The column that gives each card its colour."""
        parts = self.parts
        found = [*filter(None, map(parts.single.get, ("colour", "suit", "type"))), *parts.kinds]
        found += (
            c for c in parts.rules if c.is_labels and 2 * c.distinct <= min(len(c.filled), 16)
        )
        found += (c for c in parts.figures if c.is_labels and c.mostly(_named_colour))
        if (
            "copies" in parts.single
            and len(parts.printed) == 1
            and len(parts.printed[0].values) < 9
        ):
            found += parts.printed  # goods, such as Rice and Fish
        varied = (
            column
            for column in found
            if column.distinct > 1 or column.is_colours or column.mostly(_named_colour)
        )
        return None if self.is_finished else next(varied, None)

    def name_on_front(self) -> None:
        """A deck that shares its back says which it is, so that it can be sorted out again."""
        part = "small_print" if "kinds" in self.front else "kinds"
        others = f" + {self.front[part]}" if part in self.front else ""
        self.front[part] = f"[{quoted(self.deck.title)}]{others}"

    @property
    def has_own_back(self) -> bool:
        return bool(self.back or "back_picture" in self.art or self.parts.pile)

    @property
    def pile(self) -> str:
        """Jinja for the name of a card's pile, if its deck has several."""
        pile = self.parts.pile
        label = f"{quoted(pile.own + ' ')} ~ " if pile and pile.is_figures else ""
        return f"({label}{field_of(pile)})" if pile else ""

    @property
    def has_back(self) -> str:
        """Jinja for whether a card has any text for its own back."""
        return " or ".join(f'{field_of(column)} != ""' for column in self.parts.back)

    @property
    def renamed(self) -> dict[str, str]:
        """The component's `columns`."""
        header = self.deck.reading.get("header")

        def default(column: Column) -> str | None:
            """The field that it would have anyway. Under a header, it needs a heading for that."""
            if header is None:
                return column.heading
            return field_name(column.heading) if column.label or header == "none" else None

        return {
            column.heading: column.field
            for column in self.deck.columns
            if column.heading and column.field != default(column)
        }


def design_deck(deck: Deck, gallery: Gallery) -> Design:
    parts = choose_parts(deck.columns, gallery.near.has_pictures)
    needed, left_out = _fillers(deck, parts)
    if "name" in parts.single:
        left_out |= set(parts.single["name"].struck)
    cuts = _cuts(deck, parts)
    left_out |= {row for marked in cuts.values() for row in marked}
    if 0 < len(left_out) < len(deck.columns[0].values):  # choose again, by the cards alone
        deck.columns = [
            replace(each, values=[v for row, v in enumerate(each.values) if row not in left_out])
            for each in deck.columns
        ]
        parts = choose_parts(deck.columns, gallery.near.has_pictures)
    design = Design(deck, parts, Shape("poker"))

    pictured = {
        part: parts.single[part] for part in ("picture", "back_picture") if part in parts.single
    }
    if "picture" not in pictured and (column := _named_like_pictures(parts, gallery)):
        pictured["picture"] = column
    files = gallery.near.named_by(pictured["picture"]) if "picture" in pictured else []
    if files and "picture" in parts.single and (shape := _finished_shape(parts, files)):
        design.is_finished, design.shape = True, shape
        _leave_off_all_but_pictures(parts)
    name_fields(parts, deck.columns)
    deck.question = deck.question or parts.question
    fields = {column.key: column.field for column in deck.columns}
    for key in deck.reading.keys() & {"fill_down", "copies_by", "run_on"}:
        named = deck.reading[key]
        deck.reading[key] = fields[named] if key == "run_on" else [fields[each] for each in named]
    if needed:
        deck.reading["skip_without"] = [deck.columns[index].field for index in needed]
    if cuts:
        deck.reading["skip_where"] = {
            deck.columns[at].field: sorted({*marked.values()}) for at, marked in cuts.items()
        }
    if "pictures" in deck.reading:
        deck.reading["pictures"] = [column.field for column in deck.columns if column.is_embedded]

    for part, column in pictured.items():
        gallery.add(column, is_required=design.is_finished)
        design.art[part] = Art(_art(column, gallery, part in parts.single), column.is_embedded)
    if not design.is_finished:
        design.shape = Shape(_size(parts, "picture" in pictured))
        design.front = dict(front_arguments(parts, deck.columns))
        design.front |= {"picture": "picture"} if "picture" in pictured else {}
        design.front |= {"whole": "true"} if are_cut_outs(files) else {}
        own = (
            design.tint and f"game.data.colours.get({field_of(design.tint)} | string, deck.colour)"
        )
        design.front["colour"] = own or "deck.colour"
    if parts.back:
        design.back = dict(back_arguments(parts))
    return design


def _fillers(deck: Deck, parts: Parts) -> tuple[list[int], set[int]]:
    """The columns of which a card needs one, and the rows with only what was filled down."""
    main = [parts.single[p] for p in ("name", "text", "picture") if p in parts.single]
    rows = range(len(deck.columns[0].values))
    bare = [row for row in rows if all(column.values[row] == "" for column in main)]
    if not main or not bare or len(bare) == len(rows) or "header" not in deck.reading:
        return [], set()
    shown, is_bare = [column for column in parts.printed if column not in parts.credits], {*bare}
    varied = [
        column
        for column in shown
        if len({column.cells[row] for row in bare} - {""}) > (1 if column.is_figures else 2)
        and not (column.formula)
    ]
    copies = parts.single.get("copies")
    counted = [row for row in bare if copies and count(copies.cells[row]) and not copies.formula]
    worded = [c for c in parts.rules + parts.back if c.is_words and c.length > 20]
    for column in shown:  # a counted row with a word that no named card has
        usual = {"", *(cell for row, cell in enumerate(column.cells) if row not in is_bare)}
        worded += [column] * (
            column.is_words and any(column.cells[r] not in usual for r in counted)
        )
    needed = [*main, *varied, *worded]
    fillers = {row for row in bare if all(column.values[row] == "" for column in needed)}
    return [at for at, column in enumerate(deck.columns) if column in needed and fillers], fillers


def _cuts(deck: Deck, parts: Parts) -> dict[int, dict[int, str]]:
    """For each column such as Status, the rows that it cuts from the game, and by what word."""
    found, copies = {}, parts.single.get("copies")
    none = {row for row, cell in enumerate(copies.cells if copies else ()) if cell == "0"}
    for column in parts.left_off + parts.kinds:
        marks, cells = cut_marks(column), [cell.casefold() for cell in column.cells]
        marked = {row: cell for row, cell in enumerate(cells) if cell in marks and row not in none}
        if 0 < len(marked) < len(cells):
            found[deck.columns.index(column)] = marked
    return found


def _named_like_pictures(parts: Parts, gallery: Gallery) -> Column | None:
    """The cards' names or ids, if most of them are also the names of pictures."""
    columns = [*filter(None, map(parts.single.get, ("name", "id"))), *parts.credits]
    return next((column for column in columns if column.mostly(gallery.near.find)), None)


def _finished_shape(parts: Parts, files: list[Path]) -> Shape | None:
    """The size of the cards, if their pictures are all that there is to them."""
    picture, name = parts.single["picture"], parts.single.get("name")
    pictures = picture, parts.single.get("back_picture")
    others = [column for column in parts.printed if column not in (*pictures, *parts.credits)]
    is_called_so = {"front", "face"} & set(words_in(picture.own))
    if not is_called_so and any(column is not name for column in others):
        return None
    shape = usual_shape(files)
    has_a_cards_shape = isinstance(shape.size, str) and shape.size != "square"
    return shape if is_called_so or not others or has_a_cards_shape else None


def _leave_off_all_but_pictures(parts: Parts) -> None:
    for part in parts.single.keys() - {"picture", "back_picture", "copies", "name", "id"}:
        parts.left_off.append(parts.single.pop(part))
    parts.pile = None
    for columns in (
        parts.kinds,
        parts.rules,
        parts.choices,
        parts.figures,
        parts.flags,
        parts.credits,
    ):
        parts.left_off += columns
        columns.clear()


def _size(parts: Parts, is_pictured: bool) -> str:
    """Poker, unless a card needs tarot. One that would not fit that either is not counted."""
    front = [
        *filter(None, map(parts.single.get, ("text", "flavour"))),
        *parts.rules,
        *parts.choices,
    ]
    front += [column for column in parts.translations if column.original in front]
    taken = (
        6 * is_pictured
        + 3 * ceil(len(parts.figures) / 5)
        + len(parts.single.keys() & {"type", "subtitle"})
    )

    def fits(size: str, columns: list[Column], row: int) -> bool:
        width, height = _ROOM[size]
        lines = {column.language if column.original else "": 0.0 for column in columns}
        for column in (column for column in columns if column.cells[row]):
            text = f"{column.label}: {column.cells[row]}"
            count = sum(ceil(len(line) / width) or 1 for line in text.split("\n")) + 0.5
            lines[column.language if column.original else ""] += count
        return max(lines.values(), default=0) + taken <= height

    rows = range(len(parts.printed[0].values)) if parts.printed else ()
    cramped = (
        not fits("poker", side, row) and fits("tarot", side, row)
        for side in (front, parts.back)
        for row in rows
    )
    return "tarot" if any(cramped) else "poker"


def _art(column: Column, gallery: Gallery, is_stated: bool) -> str:
    """Jinja for the name of a card's picture, which is empty if it has none.

    One that `is_stated` in a column of its own must exist, but not one named after its card.
    """
    name = field_of(column)
    if gallery.elsewhere.keys().isdisjoint(column.filled):
        return name
    return f"game.data.pictures.get({name} | string, {name if is_stated else quoted('')})"


def colours_for(cells: Iterable[str]) -> dict[str, str]:
    """A value that is a colour, or calls one to mind, gets that. The others take turns."""
    values = list(dict.fromkeys(filter(None, cells)))[:_MOST_COLOURS]
    named = {*map(_named_colour, values)}
    turns = cycle([colour for colour in PALETTE.values() if colour not in named] or ["#555"])
    return {
        value: _deepened(value)
        if HEX_COLOUR.fullmatch(value)
        else _named_colour(value) or next(turns)
        for value in values
    }


def _named_colour(value: str) -> str | None:
    return next((PALETTE[name] for name in COLOURS if mentions(value, name)), None)


def _deepened(colour: str) -> str:
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in getrgb(colour)))
    parts = hls_to_rgb(hue, min(lightness, 0.36), min(saturation, 0.7))
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)
