"""A designer's own cards, made into the files of a game."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pnp.content import Diagnostic, Fault, Source, as_typed
from pnp.content.diagnostic import split_part
from pnp.content.english import plural
from pnp.content.items import count, slug
from pnp.content.rows import RECORDS, files_in
from pnp.output import FileNames
from pnp.publish.new.columns import PICTURES, Column, Survey
from pnp.publish.new.design import PALETTE, Design, colours_for, design_deck
from pnp.publish.new.faces import quoted
from pnp.publish.new.finished import survey_pictures
from pnp.publish.new.pictures import Gallery, Surroundings, read_picture
from pnp.publish.new.survey import survey_file
from pnp.publish.new.survey.records import survey_folder
from pnp.typesetting.fonts import TEXT_FONT, Fonts

_LAYOUT = Path(__file__).with_name("layout")
_ORDER = "name end subtitle copies cost type suit colour text flavour picture"
_ROWS = {  # keys that name rows or fields
    "until": "ends before",
    "sections": "sections",
    "skip": "not cards",
    "fill_down": "filled down",
    "run_on": "begins a card",
    "copies_by": "copies under",
}
_MADE = {"section": "its section", "variant": "the heading of its count", "copies": "each count"}
_ICON = re.compile(r"(?<!\\)\{([a-z][a-z0-9-]*)\}")


class NewGame(NamedTuple):
    files: dict[Path, bytes]  # from the project's folder
    choices: list[tuple[str, str]]  # for the designer to read


def game_from_cards(name: str, title: str, cards: str) -> NewGame:
    """`cards` is the path of a folder or a file, which may end in a tab or a key."""
    file, part = split_part(cards)
    path = Path(file).resolve()
    survey = _survey(path, part, Source(file))
    gallery = Gallery(Surroundings(path if path.is_dir() else path.parent))
    stems, is_one = FileNames(), len(survey.decks) == 1
    for taken in "back", "layout":
        stems.claim(taken)
    designs = {
        stems.claim("cards" if is_one else slug(deck.title) or "cards"): design_deck(deck, gallery)
        for deck in survey.decks
    }

    templates = Path("templates", name)
    files = {Path("content", name, file): data for file, data in survey.files.items()}
    files |= {templates / "art" / copy: read_picture(file) for copy, file in gallery.files.items()}
    icons = dict(_icons(list(designs.values()), gallery.near))
    files |= {templates / "icons" / file: data for file, data in icons.values()}
    columns = [column for design in designs.values() for column in design.deck.columns]
    language = next((each.language for each in columns if each.language and not each.original), "")
    languages = list(dict.fromkeys(each.language for each in columns if each.original))
    tints = (design.tint for design in designs.values())
    plan = {
        "game": name,
        "title": title,
        "designs": designs,
        "stems": {id: "card" if is_one else id for id in designs},
        "decks": _deck_data(designs),
        "language": language,
        "languages": languages,
        "icons": {icon: f"{name}/icons/{file}" for icon, (file, _) in icons.items()},
        "colours": colours_for(cell for tint in tints if tint for cell in tint.cells),
        "elsewhere": gallery.elsewhere,
        "is_drawn": any(design.front or design.back for design in designs.values()),
    }
    files[Path("content", name, "game.yaml")] = _fill("game.yaml", **plan)
    for id, design in designs.items():
        stem = "card" if is_one else id
        files[templates / f"{stem}.svg.j2"] = _fill("front.svg.j2", design=design, **plan)
        if design.back or "back_picture" in design.art:
            files[templates / f"{stem}-back.svg.j2"] = _fill(
                "own-back.svg.j2", design=design, **plan
            )
    for shared in "back.svg.j2", "rays.svg", *["layout.svg.j2"] * bool(plan["is_drawn"]):
        files[templates / shared] = _fill(shared, **plan)

    choices = [line for id, design in designs.items() for line in _choices(id, design)]
    others = {
        "left out": survey.left_out,
        "languages": [language or "en", *languages] if languages else [],
        "not found": gallery.lost,
    }
    choices += [(label, _listed(names)) for label, names in others.items() if names]
    if gallery.files:
        choices.append(("pictures", f"{len(gallery.files)} copied to {templates.as_posix()}/art/"))
    if icons:
        choices.append(("icons", f"{_listed([*icons])}, in {templates.as_posix()}/icons/"))
    return NewGame(files, choices)


def _survey(path: Path, part: str | None, source: Source) -> Survey:
    if path.is_file():
        return survey_file(path, part)
    if not path.is_dir():
        hint = "Give the path of a spreadsheet, a YAML or JSON file, or a folder of cards."
        raise Fault(Diagnostic("missing-file", source, "There is no such file or folder.", hint))
    records, pictures = files_in(path, RECORDS), files_in(path, PICTURES)
    if records and (records[1:] or not pictures[1:]):  # one is likelier to describe the pictures
        return survey_folder(path, records)
    if pictures:
        return survey_pictures(path, pictures)
    message = "This folder has no PNG, JPEG, WebP or SVG picture, and no YAML or JSON file."
    hint = "Give a folder with one of those for each card, or the path of a spreadsheet itself."
    raise Fault(Diagnostic("no-items", source, message, hint))


def _deck_data(designs: dict[str, Design]) -> dict[str, dict[str, str]]:
    """Several decks are told apart by their backs."""
    if len(designs) == 1:
        return {id: {"title": "", "colour": PALETTE["blue"]} for id in designs}
    titles = {id: design.deck.title.replace("_", " ") or id for id, design in designs.items()}
    colours = colours_for(titles.values())
    return {
        id: {"title": title[:1].upper() + title[1:], "colour": colours.get(title, PALETTE["blue"])}
        for id, title in titles.items()
    }


def _icons(designs: list[Design], near: Surroundings) -> Iterator[tuple[str, tuple[str, bytes]]]:
    """For each {name} in the cards, a file's name and its data."""
    columns = (c for each in designs for c in each.parts.printed + each.parts.translations)
    called = _ICON.findall(
        " ".join(cell for column in columns for cell in (column.label, *column.cells))
    )
    for icon, colour in zip(sorted({*called}), cycle(PALETTE.values())):
        if own := near.find(icon):
            yield icon, (icon + own.suffix, read_picture(own))
        else:
            yield icon, (f"{icon}.svg", _lettered(icon[0], colour))


def _lettered(letter: str, colour: str) -> bytes:
    """A stand-in icon. Its letter is a shape, or it would count as too small to read."""
    font, size = Fonts().require(TEXT_FONT, bold=True), 6.6
    glyph = font.harfbuzz.get_nominal_glyph(ord(letter.upper()))
    x, scale = round(5 - size * font.advance(glyph) / 2, 2), round(size / font.units, 5)
    return _fill("icon.svg", colour=colour, x=x, scale=scale, d=font.outline(glyph))


def _choices(id: str, design: Design) -> Iterator[tuple[str, str]]:
    """What was chosen for one deck, as lines of a label and its text."""
    parts, reading, size = design.parts, design.deck.reading, design.shape.size
    rows, copies = len(design.deck.columns[0].values), parts.single.get("copies")
    counts = [count(cell) for cell in copies.cells] if copies else [1] * rows
    total = sum(1 if each is None else each for each in counts)
    size = size if isinstance(size, str) else "{:g} × {:g} mm".format(*size)
    cards = f"{total} {size} {plural(total, 'card')} from {rows} {plural(rows, 'row')}"
    yield "deck", f"{id}: {cards}{'' if copies else ', one of each'}"
    if design.is_finished:
        bleed = f"{design.shape.bleed:g} mm of" if design.shape.bleed else "no"
        yield "  finished", f"each picture is a whole card, with {bleed} bleed of its own"
    if isinstance(header := reading.get("header", 1), list):
        yield "  header", "rows {} and {}".format(*header)
    elif header != 1:
        yield "  header", "none: the first row is a card" if header == "none" else f"row {header}"
    if "transpose" in reading:
        yield "  transposed", "each column is a card"
    if design.deck.above:
        yield "  above it", _listed([f"'{words[:40]}'" for words in design.deck.above], most=3)
    for key in "range", "encoding":
        yield from [(f"  {key}", reading[key])] if key in reading else []
    for key, label in _ROWS.items():
        if words := reading.get(key):
            words = [words] if isinstance(words, str) else words
            yield f"  {label}", _listed([f"'{each[:40]}'" for each in words])
    for field, marks in reading.get("skip_where", {}).items():
        yield "  cut", f"rows whose {field} is {' or '.join(marks)}"

    chosen: dict[str, list[Column]] = {part: [] for part in _ORDER.split()}
    chosen |= {part: [column] for part, column in parts.single.items()}
    chosen["type"] = chosen["type"] + parts.kinds
    chosen["text"] = chosen["text"] + parts.rules + parts.choices + parts.flags
    chosen["back"] = chosen.pop("back_picture", []) + parts.back
    chosen |= {"figures": parts.figures, "small print": parts.credits}
    chosen["not printed"] = [
        c for c in parts.left_off + chosen.pop("id", []) if c.heading or c.is_embedded
    ]
    for part, columns in chosen.items():
        if names := [
            f"'{each.heading}'" if each.heading else _MADE.get(each.key, "the one in each row")
            for each in columns
        ]:
            yield f"  {part}", _listed(names, most=60)


def _listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _fill(file: str, **names: Any) -> bytes:
    """The layout's files are themselves templates, with marks that leave Jinja's own alone."""
    layout = Environment(
        "<%", "%>", "<<", ">>", "<#", "#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        loader=FileSystemLoader(_LAYOUT),
    )  # fmt: skip
    layout.filters["yaml"] = _yaml
    return layout.get_template(f"{file}.in").render(names).encode()


def _yaml(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_yaml, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_yaml(key)}: {_yaml(each)}' for key, each in value.items())}}}"
    if not isinstance(value, str):
        return as_typed(value)
    is_plain = re.fullmatch(r"[^\W\d]([\w ./-]*\w)?", value) and "  " not in value
    return value if is_plain else quoted(value)
