"""The choices of a turn. Cards are given by id, and Missions by place, from 0 on the left."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from pnp.games.chocks_away import words
from pnp.games.chocks_away.pieces import Plane, Step

if TYPE_CHECKING:
    from pnp.games.chocks_away.state import Position

TrackName = Literal["income", "planes"]


class Rival(NamedTuple):
    seat: int


class Tucked(NamedTuple):
    """The card at `position` in the stack under a Mission."""

    mission: int
    position: int


Target = Rival | Plane | Tucked


@dataclass(frozen=True, slots=True)
class Draw:
    """From the Store if it names a card, else from the pile."""

    card: str | None = None

    @property
    def name(self) -> str:
        return f"draw {self.card}" if self.card else "draw"

    def describe(self, state: "Position") -> str:
        if self.card is None:
            return "Draw from the pile"
        return f"Take {words.card(state.kit.cards[self.card])} from the Store"


@dataclass(frozen=True, slots=True)
class Upgrade:
    track: TrackName

    @property
    def name(self) -> str:
        return f"upgrade {self.track}"

    def describe(self, state: "Position") -> str:
        track, step = state.marker(self.track)
        price = words.supplies(track.prices[step])
        return f"Raise your {self.track} to {track.gives[step + 1]}, for {price}"


@dataclass(frozen=True, slots=True)
class Sell:
    card: str

    @property
    def name(self) -> str:
        return f"sell {self.card}"

    def describe(self, state: "Position") -> str:
        card = state.kit.cards[self.card]
        return f"Sell {card.name} for {words.supplies(card.sale)}"


@dataclass(frozen=True, slots=True)
class Attach:
    card: str
    from_store: bool
    mission: int

    @property
    def name(self) -> str:
        return f"attach {_source(self)} {self.card} {self.mission}"

    def describe(self, state: "Position") -> str:
        return f"{_playing(self, state)} under {words.mission(state, self.mission)}"


@dataclass(frozen=True, slots=True)
class Resolve:
    """An action card, with a target for each effect that needs one."""

    card: str
    from_store: bool
    targets: tuple[Target, ...] = ()

    @property
    def name(self) -> str:
        targets = (".".join(map(str, target)) for target in self.targets)
        return " ".join(("resolve", _source(self), self.card, *targets))

    def describe(self, state: "Position") -> str:
        targets = " and ".join(_target(target, state) for target in self.targets)
        return _playing(self, state) + (f" on {targets}" if targets else "")


@dataclass(frozen=True, slots=True)
class Enter:
    mission: int

    @property
    def name(self) -> str:
        return f"enter {self.mission}"

    def describe(self, state: "Position") -> str:
        terms = state.missions[self.mission].terms
        where = words.mission(state, self.mission)
        return f"Pay {words.supplies(terms.supplies)} to enter {where} and roll ({terms.odds:.0%})"


@dataclass(frozen=True, slots=True)
class Roll:
    mission: int

    @property
    def name(self) -> str:
        return f"roll {self.mission}"

    def describe(self, state: "Position") -> str:
        odds = state.missions[self.mission].terms.odds
        return f"Roll again at {words.mission(state, self.mission)} ({odds:.0%})"


@dataclass(frozen=True, slots=True)
class Launch:
    mission: int

    @property
    def name(self) -> str:
        return f"launch {self.mission}"

    def describe(self, state: "Position") -> str:
        return f"Launch a plane for {words.mission(state, self.mission)}"


@dataclass(frozen=True, slots=True)
class Recall:
    mission: int
    space: int

    @property
    def name(self) -> str:
        return f"recall {self.mission}.{self.space}"

    def describe(self, state: "Position") -> str:
        return f"Call home your plane {words.place(state, self.mission, self.space)}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: str

    @property
    def name(self) -> str:
        return f"discard {self.card}"

    def describe(self, state: "Position") -> str:
        return f"Discard {state.kit.cards[self.card].name}"


@dataclass(frozen=True, slots=True)
class Pass:
    """Go on to the next step of the turn."""

    @property
    def name(self) -> str:
        return "pass"

    def describe(self, state: "Position") -> str:
        return {
            Step.UPGRADE: "Leave the Airbase as it is",
            Step.CARDS: "Go on to the Air Phase",
            Step.MOVE: "Fly on (a plane on a last space waits there)",
        }.get(state.step, "End your turn")


PASS = Pass()

Choice = Draw | Upgrade | Sell | Attach | Resolve | Enter | Roll | Launch | Recall | Discard | Pass


def _source(play: Attach | Resolve) -> str:
    return "store" if play.from_store else "hand"


def _playing(play: Attach | Resolve, state: "Position") -> str:
    card = state.kit.cards[play.card]
    source = " from the Store" if play.from_store else ""
    return f"Pay {card.cost} to play {card.name}{source}"


def _target(target: Target, state: "Position") -> str:
    if isinstance(target, Rival):
        return words.player(target.seat)
    if isinstance(target, Tucked):
        card = state.missions[target.mission].cards[target.position]
        where = words.mission(state, target.mission)
        return f"{card.name}, card {target.position + 1} under {where}"
    owner = "your" if target.seat == state.player else f"{words.player(target.seat)}'s"
    return f"{owner} plane {words.place(state, target.mission, target.space)}"
