"""The words of a rules file, for an editor to complete and explain: `from pnp.play import *`.

pnp compiles a rules file itself, so nothing here ever runs. docs/rules-files.md is the manual.
"""

# mypy: disable-error-code="empty-body"

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

__all__ = [
    *("ALL", "NOBODY", "OTHERS", "OWNER", "Grid", "HexGrid", "Map", "Pile", "Track", "after"),
    *("begin_round", "begin_turn", "choose", "choose_some", "choose_together", "combinations"),
    *("components", "count", "draw", "each", "end", "knows", "move", "move_all", "players", "roll"),
    *("rotate", "rules", "say", "show", "shuffle", "table"),
]

T = TypeVar("T")


class _Word:
    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return self._name


ALL: Any = _Word("ALL")
OWNER: Any = _Word("OWNER")
OTHERS: Any = _Word("OTHERS")
NOBODY: Any = _Word("NOBODY")

rules: Any = _Word("rules")
"""The numbers and options under `rules` in game.yaml."""
components: Any = _Word("components")
"""`components.ID` is that component's items, each once."""
table: Any = _Word("table")
"""At the top of the file, `table.NAME = …` declares a value that everyone sees."""
each: Any = _Word("each")
"""At the top of the file, `each.NAME = …` gives every player a `player.NAME`."""
players: Sequence[Any] = ()
"""In playing order, from seat 0."""


class _Listed:
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: Any) -> Any: ...


class Pile(_Listed):
    """Cards, tokens or dice. It reads like a list, top first."""

    top: Any

    def __init__(
        self,
        cards: Any = (),
        seen_by: Any = ALL,
        refill: Any = None,
        copies: int | None = None,
        spread: bool = False,
        group_by: str | None = None,
    ) -> None:
        """All copies of a component or of some items, or so many `copies` of each.

        When it is empty and drawn from, its `refill` pile is shuffled to make it anew.
        On the table, `spread` shows every card whole, and `group_by` fans them by a field.
        """


class Grid(_Listed):
    """Square spaces, row by row, each with `column`, `row`, `name`, `sides` and `touching`."""

    def __init__(self, columns: int | None, rows: int | None, **fields: Any) -> None:
        """With `None` it has no edge, and a loop gives the spaces in use and their neighbours."""

    def at(self, column: int, row: int = 0) -> Any:
        """The space there, counting from 0, or None."""

    def lines(self, length: int) -> list[list[Any]]:
        """Every straight run of so many spaces, diagonals too."""

    def reach(self, start: Any, steps: int, avoid: Any = (), by: str = "touching") -> list[Any]:
        """Where exactly so many steps can end, never entering a space in `avoid`."""

    def within(self, start: Any, steps: int, avoid: Any = (), by: str = "touching") -> list[Any]:
        """Where up to so many steps can end, `start` included."""


class HexGrid(Grid):
    """Hexagons. The second row, the fourth and so on lie half a space to the right."""


class Track(Grid):
    """One row of spaces, each with a `number` from 1."""

    def __init__(self, length: int, **fields: Any) -> None: ...


class Map(Grid):
    """A space for each place of a board. `links` are pairs of names, and give each its `sides`."""

    def __init__(self, board: Any, links: Iterable[Sequence[str]], **fields: Any) -> None: ...


def choose(player: Any, options: Iterable[T], prompt: str = "", verb: str = "") -> T:
    """The player picks one. `prompt` is the question, and `verb` goes before each option."""


def choose_some(
    player: Any,
    options: Iterable[T],
    least: int = 0,
    most: int | None = None,
    prompt: str = "",
    verb: str = "",
) -> list[T]:
    """The player picks several, one at a time."""


def choose_together(
    options: Mapping[Any, Iterable[T]], prompt: str = "", verb: str = ""
) -> dict[Any, T]:
    """Each player in `options` picks one of theirs, without knowing what the others pick."""


def after(player: Any, steps: int = 1) -> Any:
    """The next player, or the one so many seats on; -1 is the one before."""


def shuffle(pile: Pile) -> None:
    """Those who cannot see the pile no longer know its order."""


def roll(sides: Any, by: Any = None) -> Any:
    """A number from 1 to `sides`; a face of `components.ID` or of one die; or a pile's faces."""


def draw(source: Pile, to: Pile, count: int | None = None) -> Any:
    """Move the top card and give it, or None. With `count`, a list of up to so many."""


def move(card: Any, to: Pile, bottom: bool = False) -> None:
    """From wherever it is."""


def move_all(source: Iterable[Any], to: Pile, bottom: bool = False) -> None:
    """A whole pile or a list of cards, in the same order."""


def rotate(card: Any, degrees: int) -> None:
    """Turn it to lie so far clockwise from upright, which `card.rotation` then gives."""


def show(card: Any, player: Any = None) -> None:
    """That player, or everyone, now knows the card, or each card of a pile or a list."""


def knows(player: Any, card: Any) -> Any:
    """Whether that player knows which card this is. In a hint, one that they do not is a guess."""


def begin_round() -> None:
    """Count a round, such as a deal. Without it, a round is one turn each."""


def begin_turn(player: Any) -> None:
    """Count a turn."""


def say(text: str, to: Any = None) -> None:
    """A line for the narration, or for one player's."""


def count(name: str, amount: float = 1) -> None:
    """Add to a measure for the reports."""


def end(reason: str = "the end", winners: Any = None) -> None:
    """End the game at once. The highest score wins, unless `winners` lists who does."""


def combinations(values: Iterable[T], size: int) -> list[tuple[T, ...]]:
    """Every way to pick so many."""
