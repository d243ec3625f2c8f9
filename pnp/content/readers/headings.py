"""Finding a table's header, and giving each column a heading of its own."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pnp.content.ranges import letters
from pnp.content.readers.cells import Row
from pnp.content.scalars import as_typed, field_name

TITLE_ROWS = 20  # how far down a header is looked for


class Heading(NamedTuple):
    own: str  # empty for a column that has none
    group: str = ""  # from the upper of two rows
    repeat: int = 1  # 2 for the second column with this heading

    @property
    def label(self) -> str:
        return f"{self.group} {self.own}".strip()

    def text(self, column: int) -> str:
        """What `columns` calls it: `Needs Wood`, `Text 2` or `column C`."""
        label = self.label or f"column {letters(column)}"
        return f"{label} {self.repeat}" if self.repeat > 1 else label


def has_usual_heading(row: Row) -> bool:
    return not {"id", "name", "copies"}.isdisjoint(map(field_name, row.cells.values()))


def find_header(rows: Sequence[Row], stated: int | None = None) -> Row:
    """The row that names the columns. A title above it fills fewer cells."""
    if stated:
        return next((row for row in rows if row.number == stated), Row(stated, {}))
    top = [row for row in rows if row.cells][:TITLE_ROWS] or [Row(1, {})]
    widths = [len(row.cells) for row in top]
    set_off = [row.number > top[index - 1].number + 1 for index, row in enumerate(top)]
    for index, row in enumerate(top):
        alone = max(widths) == 1 and (index == 1 or set_off[index])
        if has_usual_heading(row) and (alone or widths[index] > max(widths[:index], default=0)):
            return row
    index = next((index for index, width in enumerate(widths) if 2 * width > max(widths)), 0)
    fuller = [width > max(widths[:index], default=0) for width in widths[index + 1 :]]
    return top[index if any(fuller) and (set_off[index] or 2 * sum(fuller) >= len(fuller)) else 0]


def headings_in(header: Sequence[Row]) -> dict[int, Heading]:
    """By column, from one row or two."""
    upper, lower = (
        {at: " ".join(as_typed(cell).split()) for at, cell in row.cells.items()}
        for row in [Row(0, {}), Row(0, {}), *header][-2:]
    )
    uses = Counter(map(field_name, lower.values()))
    repeated = [at for at, text in lower.items() if uses[field_name(text)] > 1]
    # A group runs on to the next one, or to the end of its merged cell. The last ends with the
    # headings that it tells apart.
    merge_ends = {right for row in header[:-1] for _, right in row.spans}
    end = max([*repeated, *upper]) if repeated else max(lower, default=0)
    headings, group = {}, ""
    for at in sorted(upper.keys() | lower.keys()):
        runs_on = at <= end and at - 1 in lower and at - 1 not in merge_ends
        group = upper.get(at, group if runs_on else "")
        if lower.get(at, group) == group:  # one heading, across both rows
            headings[at], group = Heading(group), ""
        else:
            headings[at] = Heading(lower[at], group)

    typed = {field_name(heading.label) for heading in headings.values()}
    seen: Counter[str] = Counter()
    for at, heading in headings.items():
        seen[name := field_name(heading.label)] += 1
        while seen[name] > 1 and f"{name}_{seen[name]}" in typed:
            seen[name] += 1
        headings[at] = heading._replace(repeat=seen[name])
    return headings
