"""Expanding a place that has `columns` and `rows` into a grid of places."""

import re

from pnp.content.ranges import letters

Cell = tuple[float, float, float, float]  # x, y, width, height

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def cells(
    name: str, first: Cell, columns: int, rows: int, gap: tuple[float, float]
) -> list[tuple[str, Cell]]:
    """Row by row, each named by filling in the placeholders of `name`."""
    x, y, width, height = first
    found = {}
    for row in range(rows):
        for column in range(columns):
            n = row * columns + column + 1
            values = {
                "letter": letters(column).lower(),
                "column": column + 1,
                "row": row + 1,
                "n": n,
            }
            left, top = x + column * (width + gap[0]), y + row * (height + gap[1])
            if (filled := _fill(name, values)) in found:
                raise ValueError(
                    f"Two cells of this grid would be called '{filled}'. "
                    'Name it "{letter}{row}", "{column}-{row}" or "cell-{n}", in quotes.'
                )
            found[filled] = round(left, 6), round(top, 6), width, height
    return list(found.items())


def _fill(name: str, values: dict[str, object]) -> str:
    try:
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), name)
    except KeyError as error:
        hint = "Use {letter} or {column} with {row}, or {n}."
        raise ValueError(f"A grid's name has no {{{error.args[0]}}}. {hint}") from None
