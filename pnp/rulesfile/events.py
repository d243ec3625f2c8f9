"""What happens in a game, for narration and statistics.

`seen` says who knew each card that an event mentions, at the time.
"""

from typing import Any, NamedTuple

from pnp.engine import Result
from pnp.rulesfile.language.values import Thing
from pnp.rulesfile.pieces import Card, Design, Holder, Pile

Seen = dict[Card, int]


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


class Moved(NamedTuple):
    cards: tuple[Card, ...]
    source: Pile
    target: Pile
    drawn: bool  # from the top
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


class Detail(NamedTuple):
    """Something printed on a card, in a line that is said."""

    card: Card
    text: str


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


Event = Turn | Chose | Moved | Shuffled | Rolled | Shown | Changed | Said | Counted | Ended
