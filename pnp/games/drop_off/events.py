"""What happens in a game, for narration and statistics. Spaces go by name, players by seat."""

from typing import NamedTuple

from pnp.engine import Result


class Roll(NamedTuple):
    face: int
    value: int  # the face, less any penalty


class Seated(NamedTuple):
    organizations: tuple[str, ...]  # ids, by seat
    homes: tuple[str, ...]
    contest: tuple[dict[int, Roll], ...]  # each round of rolling to start


class Rolled(NamedTuple):
    turn: int
    seat: int
    roll: Roll
    walled_in: bool  # no roll at all could move this van
    detour: bool  # so it may cross rival logos


class Moved(NamedTuple):
    seat: int
    start: str
    end: str


class Stayed(NamedTuple):
    seat: int
    space: str


class Rested(NamedTuple):
    """A van stopped on its own logo, with nobody to duel."""

    seat: int


class Reshuffled(NamedTuple):
    cards: int


class Drew(NamedTuple):
    seat: int
    space: str
    card: str
    logos: int  # the player's, afterwards


class Duelled(NamedTuple):
    mover: int
    rival: int
    spaces: tuple[str, str]  # the mover's, then the rival's; likewise each pair of rolls
    rolls: tuple[tuple[Roll, Roll], ...]
    winner: int
    claimed: tuple[str, ...]  # where the winner laid a logo
    returned: int  # logos that went back to the loser
    scores: tuple[int, ...]

    @property
    def loser(self) -> int:
        return self.rival if self.winner == self.mover else self.mover


class Ended(NamedTuple):
    result: Result
    scores: tuple[int, ...]


Event = Seated | Rolled | Moved | Stayed | Rested | Reshuffled | Drew | Duelled | Ended
