"""Pilots who play as a sensible person would, each in its own style."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from pnp.games.chocks_away.bots import race
from pnp.games.chocks_away.bots.card_values import CardValues, Purse, keeping, promise
from pnp.games.chocks_away.bots.mission_values import COMFORT, MissionValues, supply_price
from pnp.games.chocks_away.bots.race import Approach
from pnp.games.chocks_away.bots.weights import Weights
from pnp.games.chocks_away.rules.actions import (
    PASS,
    Attach,
    Choice,
    Discard,
    Draw,
    Enter,
    Launch,
    Pass,
    Recall,
    Resolve,
    Sell,
    TrackName,
)
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.ground import UPGRADES
from pnp.games.chocks_away.rules.pieces import Step
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import LEGEND, TIERS
from pnp.games.chocks_away.rules.verbs import VERBS

TRIFLE = 0.05  # a gain too small to act on
_IDLE = frozenset([Recall, Pass])

Plan = Callable[[Position], TrackName]
"""The Airbase track to climb next, while a step on either would pay."""


def by_turns(state: Position) -> TrackName:
    return "income" if state.pilot.income <= state.pilot.fleet else "planes"


@dataclass(frozen=True)
class Heuristic:
    weights: Weights
    plan: Plan | None = None  # by default, whichever step earns most for its price
    spite: float | None = None  # in place of `weights.hindrance`
    grounded: bool = False  # it launches nothing until the Hot Shot opens
    spoiler: bool = False  # it flies the Legend even to lose

    def __call__(
        self, actions: Sequence[Choice], look: Callable[[], Position], random: Random
    ) -> Choice:
        if _IDLE.issuperset(map(type, actions)):
            return PASS  # flights are reviewed when there is a plane to launch or to pay for
        state, spite = look(), self.spite or self.weights.hindrance
        step, cards = state.step, state.kit.cards
        if step is Step.CARDS:
            return self._play_cards(state, actions, spite)
        if step is Step.UPGRADE:
            return self._build(state, actions)
        if step is Step.DRAW or step is Step.DISCARD:
            return max(actions, key=lambda each: self._holding(cards, each, spite))
        for action in actions:
            if type(action) is Recall and self._futile(state, action.mission, action.space):
                return action
        if step is Step.DROP:
            return actions[0]
        if self.grounded and state.missions[state.unlocked - 1].tier == TIERS[0]:
            return PASS
        # Spite is for cards. In the air it makes stand-offs: each waits, to keep the rest waiting.
        values = MissionValues(state, self.weights, self.weights.rivalry)
        planes = race.approaches(state)
        best: Choice = PASS
        most = TRIFLE / 10
        for action in actions:
            if type(action) is Launch:
                gain = self._launching(values, action.mission, planes[action.mission])
            elif type(action) is Enter:
                gain = self._entering(values, action.mission, planes[action.mission])
            else:
                continue
            if gain > most:
                best, most = action, gain
        return best

    def _holding(self, cards: dict[str, Card], action: Choice, spite: float) -> float:
        if not isinstance(action, Draw | Discard) or action.card is None:
            return VERBS["draw"].worth
        card = cards[action.card]
        worth = promise(card, spite) * self.weights.patience
        return worth if isinstance(action, Draw) else -worth - card.sale * self.weights.supply

    def _build(self, state: Position, actions: Sequence[Choice]) -> Choice:
        """Follow the plan, for as long as an upgrade has time to pay for itself."""
        weights, rounds = self.weights, race.rounds_left(state)
        dearness = supply_price(weights, rounds) * COMFORT / max(COMFORT, state.pilot.supplies)
        worthwhile = []
        for choice in UPGRADES:
            (gives, prices), step = state.marker(choice.track)
            if step == len(prices):
                continue
            if choice.track == "income":
                earnings = weights.income_round * (gives[step + 1] - gives[step])
            else:
                planes = range(gives[step], gives[step + 1])
                earnings = weights.plane_round * sum([weights.crowding**n for n in planes])
            if (earnings := earnings * (rounds - 1)) > prices[step] * dearness:
                worthwhile.append((choice, earnings, prices[step]))
        if not worthwhile:
            return PASS
        planned = self.plan and self.plan(state)
        choice, earnings, price = max(
            worthwhile, key=lambda each: (each[0].track == planned, each[1] / (each[2] + 1))
        )
        if choice not in actions:
            return PASS
        purse = Purse(MissionValues(state, weights, weights.rivalry))
        return choice if earnings + purse.change(-price) > 0 else PASS

    def _play_cards(self, state: Position, actions: Sequence[Choice], spite: float) -> Choice:
        """The best play while one is worth making, then a sale, which may pay for more."""
        cards, weights, rollers = state.kit.cards, self.weights, race.rollers(state)
        plays: list[Attach | Resolve] = []
        sales: list[Sell] = []
        for action in actions:
            if type(action) is Attach:
                # It waits until a roll is due, or the others would have time to answer it.
                if due := rollers.get(action.mission):
                    hostile = cards[action.card].hostile
                    if (due[-1 if hostile else 0][0] == state.player) != hostile:
                        plays.append(action)
            elif type(action) is Resolve:
                plays.append(action)
            elif type(action) is Sell:
                sales.append(action)
        best: Choice = PASS
        most = TRIFLE
        for sale in sales:
            card = cards[sale.card]
            if (gain := card.sale * weights.supply - keeping(card, state, weights, spite)) > most:
                best, most = sale, gain
        if type(best) is Sell and best.card not in [play.card for play in plays]:
            return best  # it has no other use, and its price may pay for another
        if plays or sales:
            values, most = CardValues(MissionValues(state, weights, spite), rollers), TRIFLE
            for play in plays:
                if (gain := values.playing(cards[play.card], play, most)) > most:
                    best, most = play, gain
            if best is PASS and sales:  # even a good card may have to go, to pay for a drop
                sale = max(sales, key=lambda sale: values.selling(cards[sale.card]))
                return sale if values.selling(cards[sale.card]) > TRIFLE else PASS
        return best

    def _launching(self, values: MissionValues, index: int, others: list[Approach]) -> float:
        """What one more plane adds, for each round that it would be away."""
        state = values.state
        mission = state.missions[index]
        terms = mission.terms
        if mission.tier == LEGEND and self.spoiler:
            return -1 if any(seat == state.player for seat, _ in others) else inf
        if self._futile(state, index, 1):
            return -1
        if mission.tier == LEGEND:  # or one buried under cards would never be flown, nor cleared
            bare = state.terms(mission.path, mission.zone, ())
            terms = max(terms, bare, key=lambda each: each.odds)
        planes = [*others, (state.player, mission.path.spaces)]
        dues = race.dues(state, planes, terms.supplies)
        gain = values.worth(index, terms, planes, dues)
        if others:
            gain -= values.worth(index, terms, others, dues[:-1])
        return gain / (self.weights.turnaround + race.run(dues, state.players, terms.odds).rounds)

    def _futile(self, state: Position, index: int, space: int) -> bool:
        """Whether to give up a flight. A plane in a Drop Zone may as well wait for its roll."""
        mission = state.missions[index]
        terms, paid = mission.terms, space > mission.path.spaces
        if paid and state.step is not Step.DROP:
            return False
        if mission.tier == LEGEND:
            hope = 0 if paid else terms.reputation * self.weights.hope
            return not (self.spoiler or race.would_win(state, terms.reputation + hope))
        fee = terms.supplies * self.weights.supply * COMFORT / max(COMFORT, state.pilot.supplies)
        return mission.completed and not paid and terms.reputation < fee

    def _entering(self, values: MissionValues, index: int, planes: list[Approach]) -> float:
        """Paying now, against waiting a round."""
        state = values.state
        mission, ready = state.missions[index], (state.player, 1)
        terms, rent = mission.terms, self.weights.rent
        if mission.tier == LEGEND:
            return inf if self.spoiler or race.would_win(state, race.within_reach(state)) else -1
        if self._saving_for_the_legend(state, terms.supplies):
            return -1
        held = [(state.player, 2) if plane == ready else plane for plane in planes]
        dues, first = race.dues(state, held, terms.supplies), planes.index(ready)
        entering = values.worth(index, terms, held, (*dues[:first], 0, *dues[first + 1 :]), rent)
        return entering - values.worth(index, terms, held, dues, rent)

    def _saving_for_the_legend(self, state: Position, expense: int) -> bool:
        pilot = state.pilot
        index, space = pilot.flights[-1]  # on the Mission furthest right, the plane furthest on
        mission = state.missions[index]
        if mission.tier != LEGEND or space > mission.path.spaces:
            return False
        income = state.kit.income.gives[pilot.income] * max(1, mission.path.spaces - space)
        short = pilot.supplies + income - expense < mission.terms.supplies
        return short and (self.spoiler or not self._futile(state, index, space))
