"""Pilots who play as a sensible person would, each in its own style; and one who does not."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from pnp.engine import Bot
from pnp.games.chocks_away import race
from pnp.games.chocks_away.actions import (
    PASS,
    Choice,
    Discard,
    Draw,
    Enter,
    Launch,
    Pass,
    Recall,
    Roll,
    Sell,
    TrackName,
    Upgrade,
)
from pnp.games.chocks_away.ground import UPGRADES
from pnp.games.chocks_away.judge import Judge
from pnp.games.chocks_away.outlook import CARD, CROWDING, INCOME_ROUND, PLANE_ROUND
from pnp.games.chocks_away.pieces import Step
from pnp.games.chocks_away.schema import TIERS
from pnp.games.chocks_away.state import Position
from pnp.games.chocks_away.tactics import Tactics, promise

TRIFLE = 0.05  # a gain too small to act on
RIVALRY = 0.55  # what the rivals' loss is usually worth, against one's own gain
WHIM = 0.2  # the share of a reckless pilot's choices that are left to chance
_FLYING = Step.MOVE, Step.DROP, Step.LAUNCH
_IDLE = frozenset([Recall, Pass])
_ONWARD = frozenset([Draw, Upgrade, Sell, Launch, Enter, Roll, Discard])

Plan = Callable[[Position], TrackName]
"""The Airbase track to climb next, while a step on either would pay."""


def _earnings(state: Position, name: TrackName) -> float:
    """What the next step on a track brings in a round."""
    (gives, _), step = state.marker(name)
    if name == "income":
        return INCOME_ROUND * (gives[step + 1] - gives[step])
    return PLANE_ROUND * sum(CROWDING**n for n in range(gives[step], gives[step + 1]))


def best_value(state: Position) -> TrackName:
    def value(name: TrackName) -> float:
        track, step = state.marker(name)
        return _earnings(state, name) / (track.prices[step] + 1)

    return "income" if value("income") > value("planes") else "planes"


def by_turns(state: Position) -> TrackName:
    return "income" if state.pilot.income <= state.pilot.fleet else "planes"


@dataclass(frozen=True)
class Heuristic:
    plan: Plan = best_value
    spite: float = RIVALRY

    def __call__(
        self, actions: Sequence[Choice], look: Callable[[], Position], random: Random
    ) -> Choice:
        if _IDLE.issuperset(map(type, actions)):
            return PASS  # flights are reviewed when there is a plane to launch or to pay for
        state = look()
        # Spite is for cards. In the air it makes stand-offs: each waits, to keep the rest waiting.
        judge = Judge(state, RIVALRY if state.step in _FLYING else self.spite)
        match state.step:
            case Step.UPGRADE:
                return self._build(judge, actions)
            case Step.CARDS:
                return _play_cards(Tactics(judge), actions)
        return max(actions, key=lambda action: _value(judge, action))

    def _build(self, judge: Judge, actions: Sequence[Choice]) -> Choice:
        """Follow the plan, for as long as an upgrade has time to pay for itself."""
        state, worthwhile = judge.state, []
        for choice in UPGRADES:
            track, step = state.marker(choice.track)
            if step < len(track.prices):
                earnings = _earnings(state, choice.track) * (judge.rounds_left - 1)
                if earnings > track.prices[step] * judge.prices[state.player]:
                    worthwhile.append((choice, earnings, track.prices[step]))
        for choice, earnings, price in worthwhile:
            if choice in actions and (len(worthwhile) == 1 or choice.track == self.plan(state)):
                return choice if earnings + Tactics(judge).change(-price) > 0 else PASS
        return PASS


def _play_cards(tactics: Tactics, actions: Sequence[Choice]) -> Choice:
    """The best play while one is worth making, then a sale, which may pay for more."""
    best: Choice = PASS
    most = TRIFLE
    for play in tactics.timely(actions):
        if (gain := tactics.playing(play)) > most:
            best, most = play, gain
    if best is PASS:
        for action in actions:
            if isinstance(action, Sell) and (gain := tactics.selling(action)) > most:
                best, most = action, gain
    return best


def _value(judge: Judge, action: Choice) -> float:
    cards = judge.state.kit.cards
    match action:
        case Launch(index):
            return _launching(judge, index)
        case Recall(index, space):
            return inf if _futile(judge, index, space) else -1
        case Enter(index):
            return _entering(judge, index)
        case Draw(card):
            return promise(cards[card], judge.spite) if card else CARD
        case Discard(card):
            return -promise(cards[card], judge.spite) - cards[card].sale * judge.price
    return TRIFLE / 10


def _launching(judge: Judge, index: int) -> float:
    """What one more plane adds, for each round that it would be away."""
    state, mission = judge.state, judge.state.missions[index]
    if _futile(judge, index, 1):
        return -1
    terms = mission.terms
    planes = [*judge.planes[index], (state.player, mission.path.spaces)]
    dues = race.dues(state, planes, terms.supplies)
    gain = judge.worth(index, terms, planes, dues, rent=0)
    gain -= judge.worth(index, terms, planes[:-1], dues[:-1], rent=0)
    return gain / max(1, race.run(dues, state.players, terms.odds).rounds)


def _futile(judge: Judge, index: int, space: int) -> bool:
    """Whether to give up a flight. A plane in a Drop Zone may as well wait for its roll."""
    state, mission = judge.state, judge.state.missions[index]
    terms, paid = mission.terms, space > mission.path.spaces
    if paid and state.step is not Step.DROP:
        return False
    if mission.tier == TIERS[-1]:
        hope = 0 if paid else terms.reputation // 4  # of closing the gap on the way
        return not race.would_win(state, state.player, terms.reputation + hope)
    fee = terms.supplies * judge.prices[state.player]
    return mission.completed and not paid and terms.reputation < fee


def _entering(judge: Judge, index: int) -> float:
    """Paying now, against waiting a round."""
    state, mission = judge.state, judge.state.missions[index]
    terms = mission.terms
    if mission.tier == TIERS[-1]:
        return inf if race.would_win(state, state.player, terms.reputation) else -1
    if _saving_for_the_legend(state, terms.supplies):
        return -1
    entering, _, _ = judge.stake(index, terms, judge.planes[index])
    return entering


def _saving_for_the_legend(state: Position, expense: int) -> bool:
    pilot = state.pilot
    index, space = pilot.flights[-1]  # on the Mission furthest right, the plane furthest on
    mission = state.missions[index]
    if mission.tier != TIERS[-1] or space > mission.path.spaces:
        return False
    income = state.kit.income.gives[pilot.income] * max(1, mission.path.spaces - space)
    short = pilot.supplies + income - expense < mission.terms.supplies
    return short and race.would_win(state, state.player, mission.terms.reputation)


def reckless(actions: Sequence[Choice], look: Callable[[], Position], random: Random) -> Choice:
    """Presses on without a look, and now and then does anything at all, as no good pilot would."""
    if random.random() < WHIM:
        return random.choice(actions)
    return random.choice([action for action in actions if type(action) in _ONWARD] or [PASS])


BOTS: dict[str, Bot] = {
    "heuristic": Heuristic(),
    "income": Heuristic(plan=lambda _: "income"),
    "planes": Heuristic(plan=lambda _: "planes"),
    "mixed": Heuristic(plan=by_turns),
    "hostile": Heuristic(spite=2.0),
    "reckless": reckless,
}
