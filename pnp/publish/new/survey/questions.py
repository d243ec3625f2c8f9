"""Tables whose rows may not be one card each, which only their designer can settle."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.content.readers.cells import Row
from pnp.publish.new.columns import Deck
from pnp.publish.new.survey.header import is_known, texts, weight
from pnp.publish.new.survey.tables import Table
from pnp.publish.new.words import means

_COUNTED = re.compile(r"^[^\d.]{3,30} (\([x×]\d+\)|\(\d+[x×]\)|[x×]\d+)$|^\d+[x×] \D{3,30}$")
_AGAIN = "and run pnp new again."


def questions(deck: Deck, table: Table, rows: Sequence[Row]) -> Iterator[str]:
    firsts = Counter(texts(row)[0] for row in rows if row.cells)
    labels = [label for label, uses in firsts.items() if uses > 1 and is_known(label)]
    if any(means(e, "name") for e in labels) and any(means(e, "text", "cost") for e in labels):
        yield (
            f"Several rows begin with '{labels[0]}', so each card seems to be a block of cells. "
            f"Give each card one row, under a row of headings, {_AGAIN}"
        )
    for column in deck.columns:
        if column.mostly(_COUNTED.search):
            yield (
                f"The cells under '{column.heading}', such as '{column.filled[0][:40]}', seem to "
                f"hold a number of copies. Move it to a column called Qty, {_AGAIN}"
            )
        backs, fronts = (sum(means(e, side) for e in column.cells) for side in ("back", "front"))
        if 0 < 2 * backs == 2 * fronts == len(column.cells):
            yield (
                f"By '{column.heading}', each card seems to have a row for its front and one for "
                f"its back. Put both in one row, under such headings as Text and Back, {_AGAIN}"
            )
    are_words = all(c.is_labels and c.distinct > 0.8 * len(c.values) for c in deck.columns)
    is_a_grid = are_words and table.body[2:] and deck.columns[2:] and not table.is_a_list
    if is_a_grid and table.header and weight(table.header + table.body, 0) == 0:
        yield (
            f"Row {table.header[0].number} ({', '.join(texts(table.header[0])[:3])}) is taken for "
            "headings, and each row below it for one card. If not, put headings such as Word "
            f"above the cards, with one card to a row, {_AGAIN}"
        )
