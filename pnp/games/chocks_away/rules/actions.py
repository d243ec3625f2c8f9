"""The choices of a turn. Cards are given by id, and Missions by place, from 0 on the left."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pnp.games.chocks_away.rules.pieces import Plane

TrackName = Literal["income", "planes"]


class Rival(NamedTuple):
    seat: int


class Tucked(NamedTuple):
    """The card at `position` in the stack under a Mission."""

    mission: int
    position: int


Target = Rival | Plane | Tucked


class _Choice:
    __slots__ = ()

    def describe(self, state: Any) -> str:
        """The rules have no words of their own: a `Play` finds them."""
        return str(state.describe(self))


@dataclass(frozen=True, slots=True)
class Draw(_Choice):
    """From the Store if it names a card, else from the pile."""

    card: str | None = None

    @property
    def name(self) -> str:
        return f"draw {self.card}" if self.card else "draw"


@dataclass(frozen=True, slots=True)
class Upgrade(_Choice):
    track: TrackName

    @property
    def name(self) -> str:
        return f"upgrade {self.track}"


@dataclass(frozen=True, slots=True)
class Sell(_Choice):
    card: str

    @property
    def name(self) -> str:
        return f"sell {self.card}"


@dataclass(frozen=True, slots=True)
class Attach(_Choice):
    card: str
    from_store: bool
    mission: int

    @property
    def name(self) -> str:
        return f"attach {_source(self)} {self.card} {self.mission}"


@dataclass(frozen=True, slots=True)
class Resolve(_Choice):
    """An action or a lasting card, with a target for each verb that needs one."""

    card: str
    from_store: bool
    targets: tuple[Target | None, ...] = ()

    @property
    def name(self) -> str:
        targets = (".".join(map(str, target or "-")) for target in self.targets)
        return " ".join(("resolve", _source(self), self.card, *targets))


@dataclass(frozen=True, slots=True)
class Enter(_Choice):
    mission: int

    @property
    def name(self) -> str:
        return f"enter {self.mission}"


@dataclass(frozen=True, slots=True)
class Roll(_Choice):
    mission: int

    @property
    def name(self) -> str:
        return f"roll {self.mission}"


@dataclass(frozen=True, slots=True)
class Launch(_Choice):
    mission: int

    @property
    def name(self) -> str:
        return f"launch {self.mission}"


@dataclass(frozen=True, slots=True)
class Recall(_Choice):
    mission: int
    space: int

    @property
    def name(self) -> str:
        return f"recall {self.mission}.{self.space}"


@dataclass(frozen=True, slots=True)
class Discard(_Choice):
    card: str

    @property
    def name(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Pass(_Choice):
    """Go on to the next step of the turn."""

    @property
    def name(self) -> str:
        return "pass"


PASS = Pass()

Choice = Draw | Upgrade | Sell | Attach | Resolve | Enter | Roll | Launch | Recall | Discard | Pass


def _source(play: Attach | Resolve) -> str:
    return "store" if play.from_store else "hand"
