"""One deck's design: its size and colours, and what its templates put where."""

import json
from collections.abc import Iterable, Iterator
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass, field, replace
from itertools import cycle, groupby, zip_longest
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL.ImageColor import getrgb

from pnp.content.scalars import as_typed, field_name
from pnp.publish.new.columns import HEX_COLOUR, Column
from pnp.publish.new.finished import Shape, usual_shape
from pnp.publish.new.parts import Parts, choose_parts, name_fields
from pnp.publish.new.pictures import Gallery, are_cut_outs
from pnp.publish.new.survey import Deck
from pnp.publish.new.words import YES, marks_a_cut, mentions, words_in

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
    "white": "#70747c",
}
_ALSO = {  # words that call a colour to mind
    "red": "fire hearts attack",
    "blue": "water ice frost",
    "green": "nature forest",
    "brown": "earth",
    "teal": "air wind",
    "yellow": "light gold",
    "black": "dark shadow spades",
}
_ONLY_TEXT = "text", "rules", "description", "desc", "line", "word", "taboo", "taboo word"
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
        found = (self.parts.single.get(part) for part in ("colour", "suit", "type"))
        return None if self.is_finished else next(filter(None, found), None)

    @property
    def has_back(self) -> str:
        """Jinja for whether a card has any text for its own back."""
        return " or ".join(f'{_field(column)} != ""' for column in self.parts.back)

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
            if not column.is_empty or column.field.startswith("own_") or column.is_embedded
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
        design.front = dict(_front(design, are_cut_outs(files)))
    if parts.back:
        design.back = dict(_back(design))
    return design


def _fillers(deck: Deck, parts: Parts) -> tuple[list[int], set[int]]:
    """The columns of which a card needs one, and the rows with only what was filled down."""
    main = [parts.single[p] for p in ("name", "text", "picture") if p in parts.single]
    rows = range(len(deck.columns[0].values))
    bare = [row for row in rows if all(column.values[row] == "" for column in main)]
    if not main or not bare or len(bare) == len(rows) or "header" not in deck.reading:
        return [], set()
    shown = [column for column in parts.printed if column not in parts.credits]
    varied = [c for c in shown if len({c.cells[row] for row in bare}) > 2 and not c.is_series]
    worded = [c for c in parts.rules + parts.back if c.is_words and c.length > 20]
    needed = [*main, *varied, *worded]
    fillers = {row for row in bare if all(column.values[row] == "" for column in needed)}
    return [at for at, column in enumerate(deck.columns) if column in needed and fillers], fillers


def _cuts(deck: Deck, parts: Parts) -> dict[int, dict[int, str]]:
    """For each column such as Status, the rows that it cuts from the game, and by what word."""
    found = {}
    for column in parts.left_off:
        cells = [as_typed(value).casefold() for value in column.values]
        marked = {row: cell for row, cell in enumerate(cells) if marks_a_cut(column.own, cell)}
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
    for columns in parts.kinds, parts.rules, parts.figures, parts.flags, parts.credits:
        parts.left_off += columns
        columns.clear()


def _size(parts: Parts, is_pictured: bool) -> str:
    """Poker, unless a card needs tarot. One that would not fit that either is not counted."""
    front = [*filter(None, map(parts.single.get, ("text", "flavour"))), *parts.rules]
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


def _front(design: Design, cut_outs: bool) -> Iterator[tuple[str, str | list[str]]]:
    """Each argument of the layout, as Jinja."""
    parts, single = design.parts, design.parts.single
    for argument, part in ("title", "name"), ("subtitle", "subtitle"), ("cost", "cost"):
        if part in single:
            yield argument, _field(single[part])
    kinds = [
        *map(_field, filter(None, map(single.get, ("type", "suit")))),
        *map(_field, parts.kinds),
    ]
    if kinds:
        yield "kinds", f"[{', '.join(kinds)}]"
    if "picture" in design.art:
        yield "picture", "picture"
        yield from [("whole", "true")] * cut_outs
    paragraphs = sorted(
        [*filter(None, [single.get("text")]), *parts.rules], key=design.deck.columns.index
    )
    grouped = [column for column in parts.figures if column.label != column.own and paragraphs]
    figures = [column for column in parts.figures if column not in grouped]
    rules = [
        *_amounts(grouped),
        *map(_flag, parts.flags),
        *_paragraphs(paragraphs, single.get("text")),
    ]
    if rules:
        yield "rules", rules
    if "flavour" in single:
        yield "flavour", _field(single["flavour"])
    if figures:
        yield "figures", [figure for column in figures for figure in _figures(column)]
    if parts.credits:
        yield "small_print", f"[{', '.join(map(_field, parts.credits))}]"
    if design.tint:
        yield "colour", f"game.data.colours.get({_field(design.tint)} | string, deck.colour)"
    else:
        yield "colour", "deck.colour"


def _back(design: Design) -> Iterator[tuple[str, str | list[str]]]:
    columns = design.parts.back
    titles = [column for column in columns if mentions(column.own, "name") and columns[1:]][:1]
    rest = [column for column in columns if column not in titles]
    yield from (("title", _field(column)) for column in titles)
    if (
        not mentions(rest[0].own, "text")
        and "back" not in words_in(rest[0].own)
        and len(rest[0].own) > 1
    ):
        yield "kinds", f"[{quoted(rest[0].label)}]"
    yield "rules", list(_paragraphs(rest, rest[0]))
    yield "colour", "game.data.colour"


def _paragraphs(columns: list[Column], main: Column | None) -> Iterator[str]:
    """Each with its heading as a label, unless that only says that it is text."""
    lead = ""
    for column, following in zip_longest(columns, columns[1:]):
        words = words_in(column.own)
        goes_on = following and words_in(following.own)[0] == words[0]
        if goes_on and words[1:] and words[-1] == "name":
            lead = _field(column)  # Ability name, and then Ability text
            continue
        is_more_text = (main and words_in(main.own) == words) or " ".join(words) in _ONLY_TEXT
        is_plain = is_more_text or not column.label or column.groups
        label = "" if is_plain and not _is_one_of_several(column, columns) else column.label
        yield f"({lead or quoted(label)}, {_field(column)})"
        lead = ""


def _is_one_of_several(column: Column, columns: list[Column]) -> bool:
    """Whether it takes a label to tell it from another, as with Effect (day) and Effect (night)."""
    alike = (each for each in columns if words_in(each.own) == words_in(column.own))
    return len({each.label.rstrip("0123456789 ").casefold() for each in alike}) > 1


def _amounts(columns: list[Column]) -> Iterator[str]:
    """A paragraph for each heading that spans some figures, as in “Cost: 2 Wood, 1 Stone”."""
    for group, spanned in groupby(columns, lambda c: c.label.removesuffix(c.own).strip()):
        pairs = ", ".join(f"({quoted(column.own)}, {_field(column)})" for column in spanned)
        yield f"({quoted(group)}, amounts([{pairs}]))"


def _flag(column: Column) -> str:
    """Its heading, on the cards that have it ticked."""
    ticks = {cell for cell in column.filled if cell.lower() in YES}
    is_worded = any(isinstance(value, str) and value for value in column.values)
    test = f" | string in [{', '.join(map(quoted, sorted(ticks)))}]" if is_worded else ""
    return f'("", {quoted(f"<b>{column.label}</b>")} if {_field(column)}{test} else "")'


def _figures(column: Column) -> Iterable[str]:
    if not column.groups:
        return [f"({quoted(column.label)}, {_field(column)})"]
    group = (
        "" if words_in(column.own)[0] in ("stats", "attributes", "values") else f"{column.label} "
    )
    keys = dict.fromkeys(key for each in column.groups for key in each)
    return (
        f'({quoted(group + key)}, ({_field(column)} or {{}}).get({quoted(key)}, ""))'
        for key in keys
    )


def _art(column: Column, gallery: Gallery, is_stated: bool) -> str:
    """Jinja for the name of a card's picture, which is empty if it has none.

    One that `is_stated` in a column of its own must exist, but not one named after its card.
    """
    name = _field(column)
    if gallery.elsewhere.keys().isdisjoint(column.filled):
        return name
    return f"game.data.pictures.get({name} | string, {name if is_stated else quoted('')})"


def _field(column: Column) -> str:
    return f"item.{column.field}" if column.field.isascii() else f"item[{quoted(column.field)}]"


def quoted(text: str) -> str:
    """As a string in YAML or in Jinja."""
    return json.dumps(text, ensure_ascii=not text.isprintable())


def colours_for(cells: Iterable[str]) -> dict[str, str]:
    """A value that is a colour, or calls one to mind, gets that. The others take turns."""
    values = list(dict.fromkeys(filter(None, cells)))[:_MOST_COLOURS]
    known = PALETTE | {
        word: PALETTE[name] for name, words in _ALSO.items() for word in words.split()
    }
    named = {known.get(value.lower()) for value in values}
    turns = cycle([colour for colour in PALETTE.values() if colour not in named] or ["#555"])
    return {
        value: _deepened(value)
        if HEX_COLOUR.fullmatch(value)
        else known.get(value.lower()) or next(turns)
        for value in values
    }


def _deepened(colour: str) -> str:
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in getrgb(colour)))
    parts = hls_to_rgb(hue, min(lightness, 0.36), min(saturation, 0.7))
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)
