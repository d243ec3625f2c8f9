"""The tabs and cells of a game's tables that none of its components reads."""

from collections.abc import Iterator, Mapping, Sequence

from pnp.content.diagnostic import Diagnostic, Source
from pnp.content.ranges import letters

Cells = Mapping[tuple[int, int], str]  # by row and column
_MOST = 8  # blocks of cells in one note


class Unread:
    """Each component says what it passes over. What all who read a file pass over is unread."""

    def __init__(self) -> None:
        self._tabs: dict[str, tuple[Sequence[str], Source]] = {}
        self._cells: dict[str, tuple[Cells, Source]] = {}

    def tabs(self, file: str, titles: Sequence[str], stated_at: Source) -> None:
        before, source = self._tabs.get(file, (titles, stated_at))
        self._tabs[file] = [title for title in before if title in titles], source

    def cells(self, file: str, cells: Cells, stated_at: Source) -> None:
        before, source = self._cells.get(file, (cells, stated_at))
        self._cells[file] = {at: before[at] for at in before if at in cells}, source

    def notes(self) -> Iterator[Diagnostic]:
        hint = "If that is intended, put 'allow: [skipped-cell]' on the component."
        for file, (titles, source) in self._tabs.items():
            if titles:
                listed = ", ".join(f"'{title}'" for title in titles)
                message = f"No component reads these tabs of {_name(file)}: {listed}."
                yield Diagnostic("skipped-cell", source, message, hint, "note")
        for file, (cells, source) in self._cells.items():
            if blocks := list(_blocks(cells)):
                more = f" and {len(blocks) - _MOST} more" if blocks[_MOST:] else ""
                listed = ", ".join(blocks[:_MOST]) + more
                message = f"No component reads these cells of {_name(file)}: {listed}."
                yield Diagnostic("skipped-cell", source, message, hint, "note")


def _name(file: str) -> str:
    path, mark, tab = file.partition("#")
    return path.rpartition("/")[2] + mark + tab


def _blocks(cells: Cells) -> Iterator[str]:
    """Each group of cells that touch, or nearly do in a row, as `J4:K8 (Faction)`."""
    left = set(cells)
    for first in sorted(cells):
        block = [first] if first in left else []
        left.discard(first)
        for row, at in block:
            near = {(row + down, at + across) for down in (-1, 0, 1) for across in range(-3, 4)}
            block += near & left
            left -= near
        if block:
            rows, columns = zip(*block, strict=True)
            texts = [cells[at] for at in sorted(block)]
            sample = next((text for text in texts if text[0].isalpha()), texts[0])
            corners = (f"{letters(pick(columns))}{pick(rows)}" for pick in (min, max))
            words = " ".join(sample[:30].split()) + "…" * bool(sample[30:])
            yield f"{':'.join(dict.fromkeys(corners))} ({words})"
