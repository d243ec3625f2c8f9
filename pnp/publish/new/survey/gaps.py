"""What the empty cells of a column mean, where they do not mean nothing."""

from collections.abc import Iterator, Sequence

from pnp.content.readers.cells import Row
from pnp.content.readers.table import words_of
from pnp.publish.new.columns import shape
from pnp.publish.new.words import means


def gaps(cards: Sequence[Row], headings: dict[int, str]) -> Iterator[tuple[str, int]]:
    """The columns whose empty cells mean `the same again`, each with the key that says how.

    Under `fill_down` the row is a card of its own, and under `run_on` it is more of the one above.
    """
    cards = [row for row in cards if words_of(row) and not row.struck]
    for place, (at, heading) in enumerate(headings.items()):
        heads = [row for row in cards if at in row.cells and at not in row.merged_down]
        rest = [row for row in cards if at not in row.cells or at in row.merged_down]
        if not rest or not heads[1:] or not heads[0].number < rest[0].number < heads[-1].number:
            continue
        values = [row.cells[at] for row in heads]
        if len({*values}) < len(values) or "sentence" in map(shape, values):
            continue
        is_a_kind = means(heading, "type", "suit")
        is_first = place < 2 and shape(values[0]) == "label" and not is_a_kind
        if (is_first or means(heading, "name")) and _run_on(at, heads, rest, headings):
            yield "run_on", at
            return
        is_first_filled = all(
            other >= at or means(headings[other], "credit") for other in rest[0].cells
        )
        may_repeat = is_a_kind or (is_first_filled and not means(heading, "credit"))
        if may_repeat and 3 * len(rest) > len(cards) and at not in rest[0].cells:
            yield "fill_down", at


def _run_on(at: int, heads: list[Row], rest: list[Row], headings: dict[int, str]) -> bool:
    """Whether the rows with no name of their own lack something else that each card has."""
    own = {
        (other, shape(cell))
        for row in rest
        for other, cell in row.cells.items()
        if other not in row.merged_down and other not in row.formulas
    }
    filled = {other for other, _ in own}
    if any(means(headings[other], "name", "copies") for other in filled):
        return False
    always = set.intersection(*({*row.cells} - {*row.formulas} for row in heads))
    is_only_text = means(headings[at], "name") and {kind for _, kind in own} == {"sentence"}
    return is_only_text or any(
        shape(heads[0].cells[other]) == "figure" for other in always - filled - {at}
    )
