"""Pilots who play as a sensible person would. They differ in what they build, and in spite."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from pnp.games.chocks_away import race
from pnp.games.chocks_away.actions import (
    PASS,
    Attach,
    Choice,
    Discard,
    Draw,
    Enter,
    Launch,
    Recall,
    Resolve,
    Sell,
    TrackName,
    Upgrade,
)
from pnp.games.chocks_away.judge import Judge, promise, swapped
from pnp.games.chocks_away.outlook import (
    CARD,
    CROWDING,
    INCOME_ROUND,
    PLANE_ROUND,
    SUPPLY,
    rounds_left,
    would_win,
)
from pnp.games.chocks_away.pieces import Step
from pnp.games.chocks_away.schema import TIERS
from pnp.games.chocks_away.state import Position

Plan = Callable[[Position], TrackName]
"""The Airbase track to climb next, while both have steps left."""


def _yield(state: Position, name: TrackName) -> float:
    """What the next step on a track earns in a round."""
    (gives, _), step = state.marker(name)
    if name == "income":
        return INCOME_ROUND * (gives[step + 1] - gives[step])
    return PLANE_ROUND * sum(CROWDING**n for n in range(gives[step], gives[step + 1]))


def best_value(state: Position) -> TrackName:
    def value(name: TrackName) -> float:
        track, step = state.marker(name)
        return _yield(state, name) / (track.prices[step] + 1)

    return "income" if value("income") > value("planes") else "planes"


def by_turns(state: Position) -> TrackName:
    return "income" if state.pilot.income <= state.pilot.fleet else "planes"


@dataclass(frozen=True)
class Heuristic:
    plan: Plan = best_value
    spite: float = 1.0

    def __call__(
        self, actions: Sequence[Choice], look: Callable[[], Position], random: Random
    ) -> Choice:
        state = look()
        judge = Judge(state, self.spite)
        if state.step is Step.UPGRADE:
            return self._build(judge, actions)
        values = [self._value(judge, action) for action in actions]
        return actions[values.index(max(values))]

    def _build(self, judge: Judge, actions: Sequence[Choice]) -> Choice:
        """Follow the plan, for as long as an upgrade has time to pay for itself."""
        state, worthwhile = judge.state, []
        for choice in (Upgrade("income"), Upgrade("planes")):
            track, step = state.marker(choice.track)
            if step < len(track.prices):
                earnings = _yield(state, choice.track) * (rounds_left(state) - 1)
                if earnings > track.prices[step] * SUPPLY:
                    worthwhile.append((choice, earnings + judge.wealth(-track.prices[step])))
        for choice, gain in worthwhile:
            if len(worthwhile) == 1 or choice.track == self.plan(state):
                return choice if gain > 0 and choice in actions else PASS
        return PASS

    def _value(self, judge: Judge, action: Choice) -> float:
        """Against 0 for passing."""
        cards = judge.state.kit.cards
        match action:
            case Attach():
                return judge.attaching(action)
            case Resolve():
                return judge.resolving(action)
            case Sell(card):
                # Scaled down so that it comes after the plays, with the card least missed.
                return (judge.wealth(cards[card].sale) - promise(cards[card], self.spite)) / 100
            case Launch(index):
                return _launching(judge, index)
            case Recall(index, space):
                return _recalling(judge, index, space)
            case Enter(index):
                return _entering(judge, index)
            case Draw(card):
                return promise(cards[card], self.spite) if card else CARD
            case Discard(card):
                return -promise(cards[card], self.spite) - cards[card].sale * SUPPLY
        return 0


def _launching(judge: Judge, index: int) -> float:
    """What one more plane adds, for each round that it would be away."""
    state, mission = judge.state, judge.state.missions[index]
    terms = mission.terms
    field = race.entrants(state, index, terms.supplies)
    joined = [*field, race.entrant(state, state.player, mission.path.spaces, terms.supplies)]
    gain = judge.worth(index, terms, joined, 0) - judge.worth(index, terms, field, 0)
    return gain / max(1, race.run(state, joined, terms.odds).rounds) - 0.01


def _recalling(judge: Judge, index: int, space: int) -> float:
    state, mission = judge.state, judge.state.missions[index]
    terms = mission.terms
    if mission.tier == TIERS[-1]:
        if space > mission.path.spaces:
            return -1 if would_win(state, state.player, terms.reputation) else 1
        hopeless = not would_win(state, state.player, terms.reputation * 5 // 4)
        return 1 if hopeless and state.step is Step.LAUNCH else -1
    unpaid = space <= mission.path.spaces
    if state.step is Step.LAUNCH and unpaid and mission.completed:
        return terms.supplies * SUPPLY - terms.reputation - 0.01
    return -1


def _entering(judge: Judge, index: int) -> float:
    """Paying now, against waiting a round."""
    state, mission = judge.state, judge.state.missions[index]
    terms = mission.terms
    if mission.tier == TIERS[-1]:
        return 100 if would_win(state, state.player, terms.reputation) else -1
    if _saving_for_the_legend(state, terms.supplies):
        return -1
    field = race.entrants(state, index, terms.supplies)
    now = race.entrant(state, state.player, 1, terms.supplies)
    later = now._replace(due=state.players)
    return judge.worth(index, terms, field) - judge.worth(index, terms, swapped(field, now, later))


def _saving_for_the_legend(state: Position, expense: int) -> bool:
    pilot = state.pilot
    for index, space in reversed(pilot.flights):
        mission = state.missions[index]
        if mission.tier != TIERS[-1] or space > mission.path.spaces:
            return False
        funds = pilot.supplies + state.kit.income.gives[pilot.income] * max(
            1, mission.path.spaces - space
        )
        winning = would_win(state, state.player, mission.terms.reputation)
        return winning and funds - expense < mission.terms.supplies
    return False


BOTS = {
    "heuristic": Heuristic(),
    "income": Heuristic(plan=lambda _: "income"),
    "planes": Heuristic(plan=lambda _: "planes"),
    "mixed": Heuristic(plan=by_turns),
    "hostile": Heuristic(spite=2.5),
}
