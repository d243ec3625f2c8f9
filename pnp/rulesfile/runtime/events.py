"""What happens in a game, for narration and statistics.

`seen` says who knew each card that an event mentions, at the time.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, get_args

from pnp.engine import Result
from pnp.rulesfile.language.values import Thing
from pnp.rulesfile.runtime.pieces import Card, Design, Holder, Pile

Seen = dict[Card, int]
T = TypeVar("T")


class Round(NamedTuple):
    number: int


class Turn(NamedTuple):
    number: int
    seat: int
    announced: bool  # by begin_turn


class Chose(NamedTuple):
    seat: int
    site: int  # the line that asked
    option: Any
    options: tuple[Any, ...]
    seen: Seen
    verb: str = ""
    picked: tuple[Any, ...] | None = None  # of several: all of them at the last pick, else ()


class Moved(NamedTuple):
    cards: tuple[Card, ...]
    source: Pile
    target: Pile
    drawn: bool  # from the top
    seen: Seen
    by: int | None = None  # whose turn it is, if the rules say


class Rotated(NamedTuple):
    card: Card
    degrees: int
    seen: Seen


class Shuffled(NamedTuple):
    pile: Pile
    refill: Pile | None = None


class Rolled(NamedTuple):
    face: Any
    die: Card | Design | int  # or its number of sides
    seen: Seen
    by: Thing | None = None


class Shown(NamedTuple):
    cards: tuple[Card, ...]
    piles: tuple[Pile, ...]  # where each lies
    faces: tuple[Any, ...]  # what each shows, if it is a die
    seat: int | None  # or everyone
    seen: Seen


class Changed(NamedTuple):
    holder: Holder
    name: str
    before: Any
    after: Any
    seen: Seen


class Said(NamedTuple):
    parts: tuple[Any, ...]
    seat: int | None  # or everyone
    seen: Seen


class Counted(NamedTuple):
    name: str
    amount: float


class Ended(NamedTuple):
    result: Result
    scores: tuple[float, ...]
    by_tie_break: bool = False


Happening = Moved | Rotated | Shuffled | Rolled | Shown | Changed
Event = Round | Turn | Chose | Happening | Said | Counted | Ended
ALL = frozenset(get_args(Event))


def only(*kinds: type) -> Callable[[T], T]:
    """Marks a listener that needs no other events. Making them all costs as much as the game."""

    def mark(listener: T) -> T:
        vars(listener)["wanted"] = frozenset(kinds)
        return listener

    return mark


def gathered(heard: list[Event]) -> list[Event]:
    """Merge a run of moves from one pile, as in a deal, into one event for each target."""
    if len(heard) < 2:
        return heard
    kept: list[Event] = []
    run: dict[tuple[Pile, Pile, bool], int] = {}
    for event in heard:
        if type(event) is not Moved or any(event.source is not key[0] for key in run):
            run = {}
        if type(event) is Moved:
            place = run.setdefault((event.source, event.target, event.drawn), len(kept))
            if place < len(kept):
                first: Any = kept[place]
                first.seen.update(event.seen)
                kept[place] = first._replace(cards=first.cards + event.cards)
                continue
        kept.append(event)
    return kept
