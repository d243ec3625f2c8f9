"""Whatever a library writes is read back whole, or a diagnostic names the row."""

import json
from random import Random

import pytest
import yaml

from pnp.content import Fault, as_typed
from pnp.content.scalars import field_name
from tests.content.test_tables import delimited, workbook

WORDS = [
    *["Name", "name", "ID", "Total", "Sum", "copies", "text", "Orc", "é", "屋", "0", "1", "2", "3"],
    *[",", ";", "|", "\t", "\n", '"', "'", " ", ", ", "; ", "# ", " #", "#", ": ", "- ", "1,5"],
    *["{coin}", "[", "]", "&", "*", ">", "!", "%", "true", "---", "```"],
]
ROUNDS = 200


def cell(random):
    return "".join(random.choices(WORDS, k=random.choice([0, 1, 1, 1, 2, 3]))).strip()


def table(random):
    columns = random.choice([1, 1, 2, 3, 5])
    header = [cell(random) or "word" for _ in range(columns)]
    rows = [[cell(random) for _ in header] for _ in range(random.randint(1, 5))]
    if random.random() < 0.2:
        rows.insert(random.randint(0, len(rows)), header)
    return header, rows


def with_semicolons(rows):
    """A table of one column has none to show, and there the suffix decides."""
    return delimited(rows, delimiter=";" if len(rows[0]) > 1 else ",")


def outcome(load, name, data):
    """The deck as texts by line, with the notes; or else no deck, and the errors."""
    try:
        game = load(name, data, "    defaults: {copies: 1}\n")
    except Fault as fault:
        assert all(each.source.line and each.hint for each in fault.diagnostics), data
        return None, fault.diagnostics
    items = game.components["cards"].items
    return {i.source.line: {k: as_typed(v) for k, v in i.fields.items()} for i in items}, game.notes


def is_kept(names, row, item):
    """`copies` is read as a number, and 0 leaves an item out. An empty `id` is filled in."""
    cells = {name: cell for name, cell in zip(names, row, strict=True) if cell or name != "id"}
    copies = cells.pop("copies", "") or "1"
    if item is None:
        return not copies.strip("0")
    return cells.items() <= item.items() and float(copies.replace(",", ".")) == int(item["copies"])


@pytest.mark.parametrize(
    ("name", "write", "rounds"),
    [
        ("a.csv", delimited, ROUNDS),
        ("a.csv", with_semicolons, ROUNDS),
        ("a.tsv", lambda rows: delimited(rows, delimiter="\t"), ROUNDS),
        ("a.xlsx", lambda rows: workbook(Cards=rows), ROUNDS // 5),
    ],
    ids=["comma", "semicolon", "tab", "xlsx"],
)
def test_tables(load, name, write, rounds):
    random, whole = Random(1), 0
    for _ in range(rounds):
        header, rows = table(random)
        if len({*map(field_name, header)}) < len(header):
            continue  # the second gets a number
        items, found = outcome(load, name, write([header, *rows]))
        names, named = [*map(field_name, header)], {each.source.line for each in found}
        lost = {
            number
            for number, row in enumerate(rows, 2)
            if any(row) and not is_kept(names, row, (items or {}).get(number))
        }
        whole += not lost
        # A note on the header's row says that the file was divided or headed otherwise.
        assert lost <= named or 1 in named or items is None, (header, rows)
    assert whole > rounds / 2


@pytest.mark.parametrize(
    "write",
    [
        lambda items: yaml.safe_dump(items, allow_unicode=True),
        lambda items: yaml.safe_dump(items, width=8),
        lambda items: yaml.safe_dump(items, default_flow_style=True, width=20),
        lambda items: yaml.safe_dump(items, default_style="|"),
        lambda items: json.dumps(items, indent=1),
    ],
    ids=["block", "folded", "flow", "literal", "json"],
)
def test_yaml_and_json(load, write):
    random = Random(2)
    for _ in range(ROUNDS // 2):
        keys = [key for key in table(random)[0] if key not in ("copies", "id")] or ["a"]
        written = [{key: cell(random) + cell(random) for key in keys} for _ in range(3)]
        text = write(written)
        game = load("a.json" if text.startswith("[\n") else "a.yaml", text)
        read = [
            {key: as_typed(i.fields[key]) for key in keys} for i in game.components["cards"].items
        ]
        assert read == written, text
