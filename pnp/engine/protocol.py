"""What a playable game is. A `pnp.games` entry point names a subclass of `Engine`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from pnp.content import Diagnostic, Fault, Game
from pnp.content.scene import Piece, Scene, Spot
from pnp.engine.chance import Chance
from pnp.engine.learning import Judgement, Learnt, Training

if TYPE_CHECKING:
    from pydantic import BaseModel

ONLOOKER = -1
"""A `viewer` who has no seat, and so knows only what is public."""


class IllegalAction(Exception):
    """Says in plain words why an action was refused. The state is as it was."""


class Departure(Exception):
    """The game and its record have parted ways. Rules must let this pass through them."""


class Action(Protocol):
    """A small immutable value."""

    @property
    def name(self) -> str:
        """Unique among the legal actions, and the same in every release: records store it."""


class Result(NamedTuple):
    winners: tuple[int, ...]  # seats; several share the win, and none if the game beat them all
    ending: str


def win_share(result: Result | None, seat: int, together: bool = False) -> float:
    """Winners split the win, unless they play `together`. Nobody wins an unfinished game."""
    if not result or seat not in result.winners:
        return 0.0
    return 1.0 if together else 1 / len(result.winners)


class Seat(NamedTuple):
    """A player, as a table in the browser shows one to everybody."""

    name: str  # as the narration has it
    colour: str  # "#rrggbb"
    piece: Piece | None = None  # a pawn or an emblem
    status: str = ""  # a few public words besides the score


# Okabe and Ito's, which colour-blind players can tell apart.
COLOURS = "#d55e00", "#0072b2", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#f0e442", "#000000"

A = TypeVar("A", bound=Action)

Listener = Callable[[Any], None]
"""Hears a game's own events as they happen."""


class State(ABC, Generic[A]):
    """A game in progress, always stopped at a choice. Equal positions compare equal."""

    __slots__ = ()

    players: int
    player: int  # the seat to choose; seat 0 moves first
    turn: int  # turns begun, counting each player's
    result: Result | None

    @abstractmethod
    def actions(self) -> Sequence[A]:
        """The legal actions in a fixed order: at least one, until the game is over."""

    @abstractmethod
    def apply(self, action: A) -> None:
        """Play on to the next choice, or raise `IllegalAction`."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent state with the same future, and no listener."""

    @abstractmethod
    def view(self, player: int, chance: Chance) -> Self:
        """A copy with all that `player` cannot know dealt afresh, and future dice, by `chance`.

        Sort hidden cards before shuffling them, so that the copy owes nothing to their true order.
        """

    @abstractmethod
    def scores(self) -> Sequence[float]:
        """The public standing of each seat."""

    def scores_for(self, viewer: int | None) -> Sequence[float | None]:
        """The scores to show to `viewer`: `None` for one that rests on what they cannot know."""
        return self.scores()

    def prospects(self) -> Sequence[float]:
        """Each seat's rough share of the win, for a search that stops short of the end."""
        scores = self.scores()
        weights = [2.0 ** (score - max(scores)) for score in scores]
        return [weight / sum(weights) for weight in weights]

    @abstractmethod
    def violations(self) -> Iterable[str]:
        """The invariants that this position breaks, in plain words."""

    def scene(self) -> Scene | None:
        """The position with every hand shown, for an engine with no `scene_for` of its own."""
        return None


class Still(NamedTuple):
    """A position on the way from one choice to the next."""

    events: tuple[Any, ...]  # since the still before
    state: State[Any]  # to be looked at, and not played on from


Bot = Callable[[Sequence[Any], Callable[[], Any], Random], Any]
"""Picks from `(actions, look, random)`. Each `look()` deals a fresh `view` of the state."""


class Effort(NamedTuple):
    """How hard the `search` bot thinks about one decision, in actions. A tree gets both sums."""

    survey: int = 200  # on all the choices, each to the end of the turn
    trial: int = 2000  # on the best of them, against its guide's choice
    rounds: int = 2  # how far the trial looks before `prospects` judges


class Engine(ABC):
    """One game's rules, bound to its content. The constructor raises `Fault` for bad content."""

    turn_limit: int  # a game still going after this many turns counts as unfinished
    effort = Effort()
    cooperative = False  # the players win or lose together
    replaying = False  # it is given a record, which must not be refused for keeping a secret
    about_bots = ""  # a sentence for reports, on how the bots choose
    self_taught: Sequence[str] = ()  # the names of the bots that must learn before they play
    training = Training()  # how they learn
    sample_bots: Sequence[str] = ("heuristic",)  # each in turn plays one of the sample games
    # For schemas and templates: the model of "rules", and of the items of a component, by its id.
    models: ClassVar[Mapping[str, type["BaseModel"]]] = {}

    def __init__(self, game: Game) -> None:
        if game.players is None:
            message = "A game with an engine must say how many can play."
            hint = "Add a line such as 'players: {min: 2, max: 4}'."
            raise Fault(Diagnostic("missing-key", game.spec.source_of("engine"), message, hint))
        self.game = game
        self.player_counts = range(game.players.min, game.players.max + 1)

    @abstractmethod
    def start(self, players: int, chance: Chance, listener: Listener | None = None) -> State[Any]:
        """Set up, and play on to the first choice."""

    @abstractmethod
    def bots(self) -> Mapping[str, Bot]:
        """The game's own bots, `heuristic` among them."""

    def taught(self, training: Training) -> Self:
        """The same engine, with self-taught bots that learn in this way."""
        return self

    def learn(
        self, jobs: int | None = None, progress: Callable[[float], None] | None = None
    ) -> Learnt | None:
        """Teach those bots now, on every core. Otherwise they learn, on one, when first asked.

        `progress` hears the share that is done. Gives `None` if the engine has no such bots.
        """
        return None

    def has_learnt(self) -> bool:
        """Whether `learn` would return at once."""
        return True

    def judge(self, state: Any) -> Judgement:
        """A first impression of an unfinished position. By default it favours no action."""
        count = len(state.actions())
        return Judgement([1 / count] * count, state.prospects())

    def position_key(self, state: Any) -> Hashable:
        """Equal for equal positions, and seldom for others, so that a search can look them up."""
        return state.player, state.turn, *state.actions(), *state.scores()

    def work(self, bot: str, players: int) -> float:
        """About how many microseconds this bot takes to decide. A report's budget counts these."""
        return 150 * (self.effort.survey + self.effort.trial if bot == "search" else 1)

    def measures(self) -> Any:
        """The game's own figures and report sections. `playtest/measures.py` reads them."""
        return None

    @abstractmethod
    def narrate(self, event: Any, state: Any, viewer: int | None) -> str | None:
        """An event in words fit for `viewer`, if it needs any. `state` gives only names."""

    def story(self, events: Sequence[Any], state: Any, viewer: int | None) -> list[str]:
        """The lines that tell a run of events. By default each is narrated by itself."""
        return list(filter(None, (self.narrate(event, state, viewer) for event in events)))

    def describe(self, state: Any, action: Any) -> str:
        """A choice as it is put to a person. By default the action describes itself."""
        return str(action.describe(state))

    def draw(self, state: Any, viewer: int | None) -> str:
        """The position as text, with only what `viewer` may know. By default it draws itself."""
        return str(state.draw(viewer))

    def checks(self) -> Iterable[Diagnostic]:
        """The game's own checks of its content."""
        return ()

    def helpers(self) -> Mapping[str, Callable[..., Any]]:
        """Functions that templates and the rulebook call as `engine.NAME(…)`."""
        return {}

    def examples(self) -> Mapping[str, Callable[[], Scene]]:
        """Positions reached by legal play, for the rulebook's diagrams."""
        return {}

    def seating(self, state: Any) -> Sequence[Seat]:
        """Who sits in each seat."""
        seats = range(state.players)
        return [Seat(f"Player {seat + 1}", COLOURS[seat % len(COLOURS)]) for seat in seats]

    def scene_for(self, state: Any, viewer: int | None) -> Scene | None:
        """The position with all that `viewer` may not know face down."""
        scene: Scene | None = state.scene() if viewer is None else None
        return scene

    def stills(self, state: Any, action: Any) -> Sequence[Still]:
        """The positions that an action passes through, ending with the one that it leads to.

        `state` is left as it is. With none, the table shows only where the action leads.
        """
        return ()

    def clicks(self, state: Any, action: Any) -> Sequence[Spot | frozenset[Spot]]:
        """What the chooser would touch for this action, in their own scene: of a set, any one."""
        return ()

    def preview(self, state: Any, action: Any) -> Sequence[Piece]:
        """Pieces as they would lie after this action, to be seen in place before it is chosen."""
        return ()

    def prompt(self, state: Any) -> str:
        """The question, put to the chooser alone."""
        return ""
