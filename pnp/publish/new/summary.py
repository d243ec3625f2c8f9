"""What `pnp new` says that it chose."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from pnp.content.english import plural
from pnp.content.items import count
from pnp.publish.new.columns import Column
from pnp.publish.new.design import Design
from pnp.publish.new.faces import label_of

_ORDER = "name end subtitle copies cost rank type suit colour text flavour picture"
_ROWS = {  # keys that name rows or fields
    "until": "ends before",
    "sections": "sections",
    "skip": "not cards",
    "fill_down": "filled down",
    "run_on": "begins a card",
    "copies_by": "copies under",
}
_MADE = {"section": "its section", "variant": "the heading of its count", "copies": "each count"}


def deck_choices(id: str, design: Design) -> Iterator[tuple[str, str]]:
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
        yield "  above it", _quoted(design.deck.above, most=3)
    for key in "range", "encoding":
        yield from [(f"  {key}", reading[key])] if key in reading else []
    for key, label in _ROWS.items():
        if words := reading.get(key):
            words = [words] if isinstance(words, str) else words
            yield f"  {label}", _quoted(words)
    for field, marks in reading.get("skip_where", {}).items():
        yield "  cut", f"rows whose {field} is {' or '.join(marks)}"

    names = (parts.single.get("name") or design.deck.columns[0]).cells
    if none := [name for name, each in zip(names, counts, strict=True) if each == 0]:
        yield "  no copies", _quoted(none)

    chosen: dict[str, list[Column]] = {part: [] for part in _ORDER.split()}
    chosen |= {part: [column] for part, column in parts.single.items()}
    chosen["type"] = chosen["type"] + parts.kinds
    chosen["text"] = chosen["text"] + parts.rules + parts.choices + parts.flags
    chosen["back"] = chosen.pop("back_picture", []) + parts.back
    chosen["back"] += filter(None, [parts.pile])
    chosen |= {"figures": parts.figures, "small print": parts.credits}
    chosen["not printed"] = [
        c for c in parts.left_off + chosen.pop("id", []) if c.heading or c.is_embedded
    ]
    for part, columns in chosen.items():
        if names := [*map(_name, columns)]:
            yield f"  {part}", listed(names, most=60)


def _name(column: Column) -> str:
    if not column.heading:
        return _MADE.get(column.key, "the one in each row")
    return f"'{label_of(column) if column.group else column.known_as}'"


def _quoted(texts: Sequence[str], most: int = 12) -> str:
    return listed(
        [
            f"'{shorten(text, 44, placeholder='…')}'" if " " in text else f"'{text[:44]}'"
            for text in texts
        ],
        most,
    )


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")
