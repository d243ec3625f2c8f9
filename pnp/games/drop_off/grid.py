"""The board as bits: a space is one bit of an integer, and a set of spaces is their sum."""

from collections.abc import Iterator
from string import ascii_lowercase

LARGEST = len(ascii_lowercase)  # each column needs a letter


class Grid:
    """Each row is followed by one unused bit, so a shift cannot wrap round the board's edge."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._row = size + 1
        self.rows = [[1 << (y * self._row + x) for x in range(size)] for y in range(size)]
        self.names = {
            space: f"{letter}{number}"
            for number, row in enumerate(self.rows, 1)
            for letter, space in zip(ascii_lowercase, row, strict=False)
        }
        top, bottom = self.rows[0], self.rows[-1]
        self.corners = (top[0], top[-1], bottom[-1], bottom[0])  # clockwise
        self.spaces = sum(self.names)
        self.neighborhoods = self.spaces - sum(self.corners)
        ways = 1, size, size + 1, size + 2  # along a row, and to the three spaces below
        self.touching = {
            space: sum(space << way | space >> way for way in ways) & self.spaces
            for space in self.names
        }
        # Where a duel can be fought from each space: there is none to or from a Homebase.
        self.sides = {space: self.beside(space & self.neighborhoods) for space in self.names}

    def walk(self, start: int, steps: int, roads: int) -> int:
        """Where exactly `steps` steps from one space, in any of the eight directions, can lead."""
        if not steps:
            return start
        row, ends = self._row, self.touching[start] & roads
        while steps > 1 and ends:
            sideways = ends << 1 | ends >> 1
            band = sideways | ends
            ends = (sideways | band << row | band >> row) & roads
            steps -= 1
        return ends

    def beside(self, spaces: int) -> int:
        """The Neighborhoods that share a side with these spaces."""
        row = self._row
        return (spaces << 1 | spaces >> 1 | spaces << row | spaces >> row) & self.neighborhoods

    def find(self, place: str) -> int:
        return self.rows[int(place[1:]) - 1][ascii_lowercase.index(place[0])]

    def named(self, spaces: int) -> list[str]:
        return [self.names[space] for space in each(spaces)]


def each(spaces: int) -> Iterator[int]:
    """The spaces of a set, in reading order."""
    while spaces:
        yield (space := spaces & -spaces)
        spaces ^= space
