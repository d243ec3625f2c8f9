"""Pilots who play as a sensible person would, each in its own style."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from pnp.games.chocks_away.bots import race
from pnp.games.chocks_away.bots.card_values import CardValues, promise
from pnp.games.chocks_away.bots.mission_values import MissionValues
from pnp.games.chocks_away.bots.weights import CARD, CROWDING, INCOME_ROUND, PLANE_ROUND
from pnp.games.chocks_away.rules.actions import (
    PASS,
    Choice,
    Discard,
    Draw,
    Enter,
    Launch,
    Pass,
    Recall,
    Sell,
    TrackName,
)
from pnp.games.chocks_away.rules.ground import UPGRADES
from pnp.games.chocks_away.rules.pieces import Step
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS

TRIFLE = 0.05  # a gain too small to act on
RIVALRY = 0.55  # what the rivals' loss is usually worth, against one's own gain
_FLYING = Step.MOVE, Step.DROP, Step.LAUNCH
_IDLE = frozenset([Recall, Pass])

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
        values = MissionValues(state, RIVALRY if state.step in _FLYING else self.spite)
        match state.step:
            case Step.UPGRADE:
                return self._build(values, actions)
            case Step.CARDS:
                return _play_cards(CardValues(values), actions)
        return max(actions, key=lambda action: _value(values, action))

    def _build(self, values: MissionValues, actions: Sequence[Choice]) -> Choice:
        """Follow the plan, for as long as an upgrade has time to pay for itself."""
        state, worthwhile = values.state, []
        for choice in UPGRADES:
            track, step = state.marker(choice.track)
            if step < len(track.prices):
                earnings = _earnings(state, choice.track) * (values.rounds_left - 1)
                if earnings > track.prices[step] * values.prices[state.player]:
                    worthwhile.append((choice, earnings, track.prices[step]))
        for choice, earnings, price in worthwhile:
            if choice in actions and (len(worthwhile) == 1 or choice.track == self.plan(state)):
                return choice if earnings + CardValues(values).change(-price) > 0 else PASS
        return PASS


def _play_cards(cards: CardValues, actions: Sequence[Choice]) -> Choice:
    """The best play while one is worth making, then a sale, which may pay for more."""
    best: Choice = PASS
    most = TRIFLE
    for play in cards.timely(actions):
        if (gain := cards.playing(play)) > most:
            best, most = play, gain
    if best is PASS:
        for action in actions:
            if isinstance(action, Sell) and (gain := cards.selling(action)) > most:
                best, most = action, gain
    return best


def _value(values: MissionValues, action: Choice) -> float:
    cards = values.state.kit.cards
    match action:
        case Launch(index):
            return _launching(values, index)
        case Recall(index, space):
            return inf if _futile(values, index, space) else -1
        case Enter(index):
            return _entering(values, index)
        case Draw(card):
            return promise(cards[card], values.spite) if card else CARD
        case Discard(card):
            return -promise(cards[card], values.spite) - cards[card].sale * values.price
    return TRIFLE / 10


def _launching(values: MissionValues, index: int) -> float:
    """What one more plane adds, for each round that it would be away."""
    state, mission = values.state, values.state.missions[index]
    if _futile(values, index, 1):
        return -1
    terms = mission.terms
    planes = [*values.planes[index], (state.player, mission.path.spaces)]
    dues = race.dues(state, planes, terms.supplies)
    gain = values.worth(index, terms, planes, dues, rent=0)
    gain -= values.worth(index, terms, planes[:-1], dues[:-1], rent=0)
    return gain / max(1, race.run(dues, state.players, terms.odds).rounds)


def _futile(values: MissionValues, index: int, space: int) -> bool:
    """Whether to give up a flight. A plane in a Drop Zone may as well wait for its roll."""
    state, mission = values.state, values.state.missions[index]
    terms, paid = mission.terms, space > mission.path.spaces
    if paid and state.step is not Step.DROP:
        return False
    if mission.tier == TIERS[-1]:
        hope = 0 if paid else terms.reputation // 4  # of closing the gap on the way
        return not race.would_win(state, state.player, terms.reputation + hope)
    fee = terms.supplies * values.prices[state.player]
    return mission.completed and not paid and terms.reputation < fee


def _entering(values: MissionValues, index: int) -> float:
    """Paying now, against waiting a round."""
    state, mission = values.state, values.state.missions[index]
    terms = mission.terms
    if mission.tier == TIERS[-1]:
        return inf if race.would_win(state, state.player, terms.reputation) else -1
    if _saving_for_the_legend(state, terms.supplies):
        return -1
    entering, _, _ = values.stake(index, terms, values.planes[index])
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
