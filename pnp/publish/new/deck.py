"""A designer's own cards, made into the files of a game."""

import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pnp.content import Diagnostic, Fault, Source, as_typed
from pnp.content.diagnostic import split_part
from pnp.content.items import slug
from pnp.content.rows import RECORDS, files_in
from pnp.output import FileNames
from pnp.publish.new.columns import PICTURES, Survey
from pnp.publish.new.design import PALETTE, Design, colours_for, design_deck
from pnp.publish.new.faces import quoted
from pnp.publish.new.finished import survey_pictures
from pnp.publish.new.pictures import Gallery, Surroundings, read_picture
from pnp.publish.new.piles import deck_data, shuffled_together
from pnp.publish.new.summary import deck_choices, listed
from pnp.publish.new.survey import survey_file
from pnp.publish.new.survey.records import survey_folder
from pnp.typesetting.fonts import TEXT_FONT, Fonts

_LAYOUT = Path(__file__).with_name("layout")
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
    tints = [each.tint.cells for each in designs.values() if each.tint]
    piles = [pile for each in designs.values() if (pile := each.parts.pile)]
    tints += [[f"{pile.own} " * pile.is_figures + cell for cell in pile.filled] for pile in piles]
    together = shuffled_together(designs)
    for id in together:
        designs[id].name_on_front()
    plan = {
        "game": name,
        "title": title,
        "designs": designs,
        "stems": {id: "card" if is_one else id for id in designs},
        "decks": deck_data(designs, together),
        "language": language,
        "languages": languages,
        "icons": {icon: f"{name}/icons/{file}" for icon, (file, _) in icons.items()},
        "colours": colours_for(cell for tint in tints for cell in tint),
        "elsewhere": gallery.elsewhere,
        "is_drawn": any(design.front or design.back for design in designs.values()),
    }
    files[Path("content", name, "game.yaml")] = _fill("game.yaml", **plan)
    for id, design in designs.items():
        stem = "card" if is_one else id
        files[templates / f"{stem}.svg.j2"] = _fill("front.svg.j2", design=design, **plan)
        if design.has_own_back:
            files[templates / f"{stem}-back.svg.j2"] = _fill(
                "own-back.svg.j2", design=design, **plan
            )
    for shared in "back.svg.j2", "rays.svg", *["layout.svg.j2"] * bool(plan["is_drawn"]):
        files[templates / shared] = _fill(shared, **plan)

    choices = [line for id, design in designs.items() for line in deck_choices(id, design)]
    if not is_one:
        alike = f"the same for {listed(together)}, to be shuffled together" if together else ""
        own = listed([id for id in designs if id not in together])
        choices.append(("backs", "; ".join(filter(None, [alike, own and f"their own for {own}"]))))
        choices.append(
            ("", "(in game.yaml, a deck with no title under data.decks has the common back)")
        )
    others = {
        "left out": survey.left_out,
        "languages": [language or "en", *languages] if languages else [],
        "not found": gallery.lost,
    }
    choices += [(label, listed(names)) for label, names in others.items() if names]
    if gallery.files:
        choices.append(("pictures", f"{len(gallery.files)} copied to {templates.as_posix()}/art/"))
    if icons:
        choices.append(("icons", f"{listed([*icons])}, in {templates.as_posix()}/icons/"))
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
