"""What a card is worth to the player to move. Cards count only by their effects."""

from functools import lru_cache
from math import sqrt

from pnp.games.chocks_away.bots import race
from pnp.games.chocks_away.bots.mission_values import MissionValues, spare
from pnp.games.chocks_away.bots.race import Approach, Dues
from pnp.games.chocks_away.bots.weights import Weights
from pnp.games.chocks_away.rules import effects
from pnp.games.chocks_away.rules.actions import Attach, Resolve, Rival, Target, Tucked
from pnp.games.chocks_away.rules.cards import Card, Deed
from pnp.games.chocks_away.rules.conditions import TRIGGERS
from pnp.games.chocks_away.rules.pieces import Plane
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import LEGEND
from pnp.games.chocks_away.rules.verbs import VERBS

HARM = 0.7  # what hindering a rival usually brings, against helping oneself as much
IFFY = 0.5  # what is left of an effect that must wait for its condition


@lru_cache(maxsize=1024)
def promise(card: Card, spite: float) -> float:
    """What a card might bring some day, less its cost. A lasting card brings most at once."""
    worth = sum(
        VERBS[verb].worth * amount * (IFFY if condition else 1)
        for verb, amount, _, _, condition in card.effects
    )
    return max(0, max(worth, -worth * HARM * spite) - card.cost * VERBS["gain"].worth)


def income_from(card: Card, players: int) -> float:
    """What a lasting card brings in a round."""
    total = 0.0
    for verb, amount, _, name, condition in card.effects:
        if trigger := TRIGGERS.get(name):
            rate = trigger.rate * (players - 1 if trigger.rivals else 1)
            total += VERBS[verb].worth * amount * rate * (IFFY if condition else 1)
    return total


class Purse:
    """What it means to the mover to have more or fewer supplies, with drops to pay for."""

    def __init__(self, values: MissionValues) -> None:
        state, weights = values.state, values.weights
        self._wealth, self._funds = values.wealth, state.pilot.supplies
        self._spare = spare(state, state.player)
        self._entries: list[tuple[float, int]] = []  # what paying this turn brings, and the fee
        for index, space in dict.fromkeys(state.pilot.flights):
            tier, path, _, _, terms, _, _ = state.missions[index]
            if space == path.spaces:
                prize = float(terms.reputation)
                if tier == LEGEND:
                    prize += weights.glory
                    prize *= race.would_win(state, race.within_reach(state))
                self._entries.append((prize * terms.odds * weights.haste, terms.supplies))
        self._entries.sort(reverse=True)
        self._present = 0.0
        self._present = self.change(0)

    def change(self, supplies: int) -> float:
        gain, funds = self._wealth(self._spare + supplies) - self._present, self._funds + supplies
        for worth, fee in self._entries:
            if fee <= funds:
                gain, funds = gain + worth, funds - fee
        return gain


def keeping(card: Card, state: Position, weights: Weights, spite: float) -> float:
    """What a card is worth in the hand, when it has no use just now."""
    crowded = len(state.pilot.hand) > state.kit.rules.hand_limit
    return promise(card, spite) * weights.patience / (100 if crowded else 1)


class CardValues:
    """For one decision. What is dear to work out waits until a card needs it, and is then kept."""

    def __init__(self, values: MissionValues, rollers: dict[int, list[Approach]]) -> None:
        self.values, self.state, self._rollers = values, values.state, rollers
        self._purse: Purse | None = None
        self._planes: list[list[Approach]] = []
        self._soon: dict[int, float] = {}
        self._races: dict[int, tuple[Dues, float]] = {}
        self._deeds: dict[tuple[Deed, Target | None], tuple[float, int]] = {}

    def selling(self, card: Card) -> float:
        loss = keeping(card, self.state, self.values.weights, self.values.spite)
        return self._supplies(card.sale) - loss

    def playing(self, card: Card, choice: Attach | Resolve, to_beat: float) -> float:
        """The gain. One that is no more than `to_beat` may be overstated."""
        state, values = self.state, self.values
        if type(choice) is Attach:
            stack = (*state.missions[choice.mission].cards, card)
            gain, supplies = self._restacked(choice.mission, stack, card.cost), -card.cost
        elif type(choice) is Resolve:
            gain, supplies = self._resolving(card, choice.targets)
        if supplies <= 0 and gain <= to_beat:
            return gain
        hand = len(state.pilot.hand)
        if not choice.from_store and hand <= state.kit.rules.hand_limit:
            sale = card.sale * values.price * values.weights.selling / sqrt(hand)  # one a turn
            gain -= max(sale, keeping(card, state, values.weights, values.spite))
        if not supplies or (supplies < 0 and gain <= to_beat):
            return gain
        return gain + self._supplies(supplies)

    def _supplies(self, more: int) -> float:
        self._purse = self._purse or Purse(self.values)
        return self._purse.change(more)

    def _resolving(self, card: Card, aim: effects.Aim) -> tuple[float, int]:
        """The gain, and apart from it the change in the mover's supplies."""
        gain, supplies, targets, known = 0.0, -card.cost, iter(aim), self._deeds
        for deed in card.deeds:
            key = deed, next(targets) if deed.aimed else None
            if (part := known.get(key)) is None:
                part = known[key] = self._doing(*key, card.cost)
            gain, supplies = gain + part[0], supplies + part[1]
        if card.kind == "lasting":
            rounds = (self.values.rounds_left - 1) * self.values.weights.lasting
            gain += income_from(card, self.state.players) * rounds
        return gain, supplies

    def _doing(self, deed: Deed, target: Target | None, spent: int) -> tuple[float, int]:
        state, values, verb = self.state, self.values, deed.verb
        amount = effects.amount(state, deed, target) if deed.iffy else deed.sure
        if not amount or (deed.aimed and not target):
            return 0, 0
        if type(target) is Plane and verb in ("advance", "delay"):
            return self._pushed(target, amount if verb == "advance" else -amount), 0
        if verb == "gain":
            return 0, amount
        if verb == "draw":
            room = state.kit.rules.hand_limit + 1 - len(state.pilot.hand)
            return VERBS[verb].worth * min(amount, room), 0
        if type(target) is Rival and verb == "steal":
            loot, left = min(amount, state.pilots[target.seat].supplies), spare(state, target.seat)
            loss = values.wealth(left - loot) - values.wealth(left)
            return values.stances[target.seat] * loss, loot
        if type(target) is Tucked and verb == "remove":
            cards, at = state.missions[target.mission].cards, target.position
            return self._restacked(target.mission, cards[:at] + cards[at + 1 :], spent), 0
        return abs(VERBS[verb].worth) * amount, 0

    def _restacked(self, index: int, cards: tuple[Card, ...], spent: int) -> float:
        if not (rollers := self._rollers.get(index)):
            return 0
        mission = self.state.missions[index]
        terms = self.state.terms(mission.path, mission.zone, cards)
        if terms == mission.terms:
            return 0
        if index not in self._soon:
            self._soon[index] = self.values.soon(mission, mission.terms, rollers, 0)
        return self.values.soon(mission, terms, rollers, spent) - self._soon[index]

    def _pushed(self, plane: Plane, spaces: int) -> float:
        state, values, (seat, index, space) = self.state, self.values, plane
        self._planes = self._planes or race.approaches(state)
        mission, planes, rent = state.missions[index], self._planes[index], values.weights.rent
        terms, last = mission.terms, mission.path.spaces
        if index not in self._races:
            dues = race.dues(state, planes, terms.supplies)
            self._races[index] = dues, values.worth(index, terms, planes, dues, rent)
        (dues, before), to_go = self._races[index], last + 1 - space
        at = planes.index((seat, to_go))
        due = race.dues(state, [(seat, max(1, min(last, to_go - spaces)))], terms.supplies)
        if due[0] == dues[at]:
            return 0
        after = values.worth(index, terms, planes, dues[:at] + due + dues[at + 1 :], rent)
        return (after - before) * values.weights.hurry
