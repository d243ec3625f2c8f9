"""Which column of a designer's own sheet plays which part on a card."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median

from pnp.check.fields import counts_copies
from pnp.content import Values, as_typed, number
from pnp.content.items import slug

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
HEX_COLOUR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)

_HEADINGS = {  # for each part, the likeliest first
    "name": "name title nom nombre nome naam namn titre titel titulo nazwa "
    "название 名前 名称 word term",
    "cost": "cost price mana energy cout kosten coste costo custo prix preis precio цена",
    "type": "type types typeline category kind typ tipo categorie kategorie тип",
    "suit": "suit faction colour color element class tribe school couleur farbe",
    "flavour": "flavour flavor flavourtext flavortext quote lore fluff ambiance",
    "text": "text rules rulestext effect effects ability abilities description desc body action "
    "power texte effet effekt beschreibung texto efecto descripcion descricao testo текст описание",
    "picture": "picture art image artwork img illustration pic photo icon bild imagen imagem file",
}
_FILLER = {"card", "main"}
_HOUSEKEEPING = re.compile(  # columns that are for the designer, and not for the players
    r"(^|-)(id|no|number|index|version|date|notes?|comments?|status|skip|url|copies|size|x|y)(-|$)"
)
_MOST_STATS = 4  # in a row under the text
_MOST_ROWS = 7  # on a card that has no text


@dataclass
class Columns:
    """`parts` and `more_text` and `stats` name columns as they are read before any renaming."""

    cells: dict[str, list[str]]
    parts: dict[str, str] = field(default_factory=dict)
    more_text: list[str] = field(default_factory=list)
    stats: list[str] = field(default_factory=list)

    def of(self, part: str) -> list[str]:
        return self.cells[self.parts[part]] if part in self.parts else []

    def filled(self, name: str) -> list[str]:
        return [cell for cell in self.cells[name] if cell]

    @property
    def unused(self) -> list[str]:
        used = {"id", *self.parts.values(), *self.more_text, *self.stats}
        return [name for name in self.cells if name not in used and self.filled(name)]

    @property
    def renamed(self) -> dict[str, str]:
        """Columns take the names of their parts. One that is in the way makes room."""
        names = {name: part for part, name in self.parts.items() if name != part}
        ids = self.filled("id") if "id" in self.cells else []
        reserved = {*self.parts, "copies", "allow", *["id"] * (len(set(ids)) < len(ids))}
        for name in self.cells:
            if name in reserved and name not in self.parts.values():
                names[name] = f"own_{name}"
        return names


def choose_columns(rows: Values) -> Columns:
    """By heading first, and then by what the cells are like."""
    names = dict.fromkeys(name for row in rows for name in row)
    columns = Columns({name: [_text(row.get(name, "")) for row in rows] for name in names})

    def take(part: str, candidates: list[str], fits: Callable[[list[str]], bool] = any) -> None:
        for name in candidates:
            if part not in columns.parts and name in columns.unused and fits(columns.filled(name)):
                columns.parts[part] = name

    counts = [name for name in names if counts_copies(name, [*columns.cells[name]])]
    take("copies", sorted(counts, key=lambda name: name != "copies"), _are_counts)
    take("picture", [*_headed("picture", columns), *names], _are_pictures)
    for match in _headed, _mentioned:
        take("name", match("name", columns), lambda cells: _length(cells) <= 60)
        take("cost", match("cost", columns), lambda cells: max(map(len, cells)) <= 24)
        take("type", match("type", columns), _are_labels)
        take("suit", match("suit", columns), _are_labels)
        take("flavour", match("flavour", columns), _are_words)
        take("text", match("text", columns), _are_words)
    take("picture", _headed("picture", columns), _are_labels)  # names of files, with no suffix
    take("colour", _mentioned("suit", columns), _are_colours)

    texts = _headed("text", columns)
    columns.more_text = [n for n in texts if n in columns.unused and _are_words(columns.filled(n))]
    spare = [name for name in columns.unused if not _HOUSEKEEPING.search(slug(name))]
    longest = sorted(spare, key=lambda name: -_length(columns.filled(name)))
    take("text", longest, lambda cells: _are_words(cells) and _length(cells) > 30)
    take("name", spare, lambda cells: _are_labels(cells) and 2 * len(set(cells)) > len(rows))
    take(
        "type", spare, lambda cells: _are_labels(cells) and len(set(cells)) <= min(8, len(rows) / 2)
    )
    if not {"name", "text", "flavour"} & columns.parts.keys() and len(spare) < 2:
        take("name", [*spare, *columns.unused])

    settings = tuple(f"{name}_" for name in columns.parts.values())  # as in `title_font`
    spare = [name for name in spare if name in columns.unused and not name.startswith(settings)]
    widths = {name: max(map(len, columns.filled(name))) for name in spare}
    if "text" in columns.parts:
        figures = [
            name for name in spare if widths[name] <= 6 and _are_figures(columns.filled(name))
        ]
        columns.stats = figures[:_MOST_STATS]
    else:
        columns.stats = [name for name in spare if widths[name] <= 24][:_MOST_ROWS]
    return columns


def _text(value: object) -> str:
    return ", ".join(map(_text, value)) if isinstance(value, tuple) else as_typed(value)


def _words(heading: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|\d", " ", heading)
    return [word for word in slug(spaced).split("-") if word not in _FILLER]


def _headed(part: str, columns: Columns) -> list[str]:
    """The columns whose whole heading is a word for this part."""
    words = _HEADINGS[part].split()
    return [name for word in words for name in columns.cells if "".join(_words(name)) == word]


def _mentioned(part: str, columns: Columns) -> list[str]:
    """Those with such a word in their heading, as `Gold cost` has."""
    words, names = (
        _HEADINGS[part].split(),
        sorted(columns.cells, key=lambda name: len(_words(name))),
    )
    return [name for name in names if set(words) & set(_words(name))]


def _length(cells: list[str]) -> float:
    return median(map(len, cells))


def _are_counts(cells: list[str]) -> bool:
    return all(isinstance(count := number(cell), int) and count >= 0 for cell in cells)


def _are_pictures(cells: list[str]) -> bool:
    return 2 * sum(cell.lower().endswith(PICTURES) for cell in cells) > len(cells)


def _are_colours(cells: list[str]) -> bool:
    return all(map(HEX_COLOUR.fullmatch, cells))


def _are_figures(cells: list[str]) -> bool:
    return 2 * sum(number(cell) is not None for cell in cells) > len(cells)


def _are_words(cells: list[str]) -> bool:
    flags = {cell.lower() for cell in cells} <= {"true", "false", "yes", "no", "x"}
    return not (flags or _are_figures(cells) or _are_pictures(cells) or _are_colours(cells))


def _are_labels(cells: list[str]) -> bool:
    return _are_words(cells) and max(map(len, cells)) <= 60
