"""A designer's own file of cards, made into a game on a ready layout."""

import json
import re
from colorsys import hls_to_rgb, rgb_to_hls
from itertools import cycle
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL.ImageColor import getrgb

from pnp.content import Diagnostic, Diagnostics, Fault, Fields, Source, number
from pnp.content.english import plural
from pnp.content.files import read_bytes
from pnp.content.rows import read_rows, split_tab
from pnp.output import FileNames
from pnp.publish.new.columns import HEX_COLOUR, Columns, choose_columns
from pnp.publish.new.pictures import Surroundings, are_cut_outs, is_plain_path
from pnp.typesetting.fonts import TEXT_FONT, Fonts

_PALETTE = {  # each dark enough for white lettering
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
_ICON = re.compile(r"(?<!\\)\{([a-z][a-z0-9-]*)\}")
_LINE = 40  # characters, at the smallest size on a poker card
_MOST_LINES = 12
_FOOT = 36  # capitals, across the foot of a card
_MOST_COLOURS = 40


class Deck(NamedTuple):
    files: dict[Path, bytes]  # from the project's folder
    choices: list[tuple[str, str]]  # for the designer to read
    notes: list[Diagnostic]


def make_deck(name: str, title: str, cards: str) -> Deck:
    """`cards` is a path, to which a workbook may add its tab."""
    file, tab = split_tab(cards)
    path, notes = Path(file).resolve(), Diagnostics()
    if not path.is_file():
        hint = "Give the path of a CSV, TSV, XLSX, YAML or JSON file."
        raise Fault(Diagnostic("missing-file", Source(file), "There is no such file.", hint))
    source, on_tab = Source(path.name), f"#{tab}" if tab else ""
    component = Fields({"items": path.name + on_tab}, source)
    columns = choose_columns(
        read_rows(path.parent, path.parent, component, Fields({}, source), notes)
    )

    near, art = Surroundings(path.parent), Path("templates", name, "art")
    found = {cell: near.find(cell) for cell in columns.of("picture") if cell}
    pictures = {cell: file for cell, file in found.items() if file}
    lost = [cell for cell in found if cell not in pictures]
    if not pictures:
        columns.parts.pop("picture", None)
    stems = FileNames()
    copies = {
        cell: cell if is_plain_path(cell, file) else f"found/{stems.claim(file.stem)}{file.suffix}"
        for cell, file in pictures.items()
    }
    files = {art / copies[cell]: _read(file) for cell, file in pictures.items()}

    icons = {}
    printed = [*columns.parts.values(), *columns.more_text, *columns.stats]
    called = _ICON.findall(" ".join(cell for name in printed for cell in columns.cells[name]))
    for icon, colour in zip(sorted({*called}), cycle(_PALETTE.values())):
        own = near.find(icon)
        icons[icon] = f"{name}/icons/{icon}{own.suffix if own else '.svg'}"
        files[Path("templates", icons[icon])] = _read(own) if own else _lettered(icon[0], colour)

    items = "cards" + path.suffix.lower()
    plan = _plan(columns) | {
        "game": name,
        "title": title,
        "items": items + on_tab,
        "icons": icons,
        "cut_outs": are_cut_outs(pictures.values()),
        "elsewhere": {cell: copies.get(cell, "") for cell in found if copies.get(cell) != cell}
        if pictures
        else {},
    }
    files[Path("content", name, items)] = read_bytes(path.parent, path)
    files[Path("content", name, "game.yaml")] = _fill("game.yaml", **plan)
    for template in "card.svg.j2", "back.svg.j2", "rays.svg":
        files[Path("templates", name, template)] = _fill(template, **plan)

    choices = _choices(columns, plan)
    if pictures:
        choices.append(("pictures", f"{len(pictures)} copied to {art.as_posix()}/"))
    if lost:
        choices.append(("not found", _listed(lost)))
    if icons:
        choices.append(("icons", f"{_listed([*icons])}, in templates/{name}/icons/"))
    return Deck(files, choices, notes)


def _read(picture: Path) -> bytes:
    try:
        return picture.read_bytes()
    except OSError as error:
        message, hint = f"Cannot read this file: {error.strerror}.", "Check its permissions."
        raise Fault(Diagnostic("cannot-read", Source(str(picture)), message, hint)) from None


def _lettered(letter: str, colour: str) -> bytes:
    """A stand-in icon. Its letter is a shape, or it would count as too small to read."""
    font, size = Fonts().require(TEXT_FONT, bold=True), 6.6
    glyph = font.harfbuzz.get_nominal_glyph(ord(letter.upper()))
    x, scale = round(5 - size * font.advance(glyph) / 2, 2), round(size / font.units, 5)
    return _fill("icon.svg", colour=colour, x=x, scale=scale, d=font.outline(glyph))


def _plan(columns: Columns) -> dict[str, Any]:
    """What the layout is to have, by the names that its fields will have."""
    renamed, parts = columns.renamed, columns.parts
    prose = [parts[part] for part in ("text", "flavour") if part in parts] + columns.more_text
    lines = [
        sum(ceil(len(line) / _LINE) or 1 for cell in row if cell for line in cell.split("\n"))
        for row in zip(*(columns.cells[name] for name in prose), strict=True)
    ]
    kinds = parts.keys() & {"type", "suit"}
    room = min(16, _FOOT // len(columns.stats or [""])) if "text" in parts else _FOOT // 2 + 8
    tint = next((part for part in ("colour", "suit", "type") if part in parts), None)
    return {
        "has": parts.keys(),
        "columns": renamed,
        "more_text": [renamed.get(name, name) for name in columns.more_text],
        "stats": [(_label(name, room), renamed.get(name, name)) for name in columns.stats],
        "kind_length": sum(max(map(len, columns.of(part))) + 1 for part in kinds),
        "unused": [renamed.get(name, name) for name in columns.unused],
        "size": "tarot" if max(lines, default=0) > _MOST_LINES else "poker",
        "wordy": bool(lines) and sorted(lines)[len(lines) * 3 // 4] > 3,
        "tint": tint,
        "colours": _colours(columns.of(tint) if tint else []),
    }


def _label(name: str, room: int) -> str:
    """`victory_points`, or `vp` if that is all that fits."""
    words = name.replace("_", " ").split() or [name]
    short = "".join(word[0] for word in words) if words[1:] else f"{name[: room - 1]}."
    return " ".join(words) if len(name) <= room else short[:room]


def _colours(cells: list[str]) -> dict[str, str]:
    """A value that is a colour, or names one, gets that. The others take turns."""
    values = list(dict.fromkeys(filter(None, cells)))[:_MOST_COLOURS]
    named = {value.lower() for value in values}
    turns = cycle([colour for name, colour in _PALETTE.items() if name not in named] or ["#555"])
    return {
        value: _deepened(value)
        if HEX_COLOUR.fullmatch(value)
        else _PALETTE.get(value.lower()) or next(turns)
        for value in values
    }


def _deepened(colour: str) -> str:
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in getrgb(colour)))
    parts = hls_to_rgb(hue, min(lightness, 0.36), min(saturation, 0.7))
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)


def _choices(columns: Columns, plan: dict[str, Any]) -> list[tuple[str, str]]:
    rows = len(next(iter(columns.cells.values()), []))
    total = rows + sum(int(number(cell) or 0) - 1 for cell in columns.of("copies") if cell)
    cards = f"{total} {plan['size']} {plural(total, 'card')} from {rows} {plural(rows, 'row')}"
    order = "name", "copies", "cost", "type", "suit", "colour", "text", "flavour", "picture"
    chosen = {part: [columns.parts[part]] for part in order if part in columns.parts}
    chosen.get("text", []).extend(columns.more_text)
    chosen |= {"figures": columns.stats, "not printed": columns.unused}
    lines = [(part, _listed([f"'{n}'" for n in names])) for part, names in chosen.items() if names]
    return [("deck", cards if "copies" in chosen else f"{cards}, one of each"), *lines]


def _listed(names: list[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _fill(file: str, **names: Any) -> bytes:
    """The layout's files are themselves templates, with marks that leave Jinja's own alone."""
    layout = Environment(
        "<%", "%>", "<<", ">>", "<#", "#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        loader=FileSystemLoader(Path(__file__).with_name("layout")),
    )  # fmt: skip
    layout.filters |= {"quoted": _quoted, "yaml": _yaml, "field": _field}
    return layout.get_template(f"{file}.in").render(names).encode()


def _quoted(text: str) -> str:
    """As a string in YAML or in Jinja."""
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _yaml(text: str) -> str:
    return text if re.fullmatch(r"[^\W\d]([\w ./-]*\w)?", text) else _quoted(text)


def _field(name: str) -> str:
    return f"item.{name}" if name.isascii() and name.isidentifier() else f"item[{_quoted(name)}]"
