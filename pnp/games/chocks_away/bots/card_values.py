"""What a card is worth to the player to move. Cards count only by their effects."""

from functools import lru_cache
from math import sqrt

from pnp.games.chocks_away.bots import race
from pnp.games.chocks_away.bots.mission_values import MissionValues, spare
from pnp.games.chocks_away.bots.race import Approach
from pnp.games.chocks_away.bots.weights import Weights
from pnp.games.chocks_away.rules import effects
from pnp.games.chocks_away.rules.actions import Attach, Resolve, Rival, Tucked
from pnp.games.chocks_away.rules.cards import Card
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
    """For one decision. What is dear to work out waits until a card needs it."""

    def __init__(self, values: MissionValues, rollers: dict[int, list[Approach]]) -> None:
        self.values, self.state, self._rollers = values, values.state, rollers
        self._purse: Purse | None = None
        self._planes: list[list[Approach]] = []
        self._soon: dict[int, float] = {}
        self._races: dict[int, float] = {}
        self._pushes: dict[tuple[Plane, int], float] = {}  # a card may pair every two planes

    def selling(self, card: Card) -> float:
        loss = keeping(card, self.state, self.values.weights, self.values.spite)
        return self._supplies(card.sale) - loss

    def playing(self, card: Card, choice: Attach | Resolve) -> float:
        state, values = self.state, self.values
        if type(choice) is Attach:
            stack = (*state.missions[choice.mission].cards, card)
            gain, supplies = self._restacked(choice.mission, stack, card.cost), -card.cost
        elif type(choice) is Resolve:
            gain, supplies = self._resolving(card, choice.targets)
        if supplies <= 0 and gain <= 0:
            return gain
        hand = len(state.pilot.hand)
        if not choice.from_store and hand <= state.kit.rules.hand_limit:
            sale = card.sale * values.price * values.weights.selling / sqrt(hand)  # one a turn
            gain -= max(sale, keeping(card, state, values.weights, values.spite))
        return gain + self._supplies(supplies) if supplies else gain

    def _supplies(self, more: int) -> float:
        self._purse = self._purse or Purse(self.values)
        return self._purse.change(more)

    def _resolving(self, card: Card, aim: effects.Aim) -> tuple[float, int]:
        """The gain, and apart from it the change in the mover's supplies."""
        state, values = self.state, self.values
        gain, supplies = 0.0, -card.cost
        for verb, amount, target in effects.steps(state, card, aim):
            if verb == "gain":
                supplies += amount
            elif verb == "draw":
                room = state.kit.rules.hand_limit + 1 - len(state.pilot.hand)
                gain += VERBS[verb].worth * min(amount, room)
            elif verb == "steal" and isinstance(target, Rival):
                loot = min(amount, state.pilots[target.seat].supplies)
                left = spare(state, target.seat)
                loss = values.wealth(left - loot) - values.wealth(left)
                gain, supplies = gain + values.stances[target.seat] * loss, supplies + loot
            elif verb in ("advance", "delay") and isinstance(target, Plane):
                push = target, amount if verb == "advance" else -amount
                if push not in self._pushes:
                    self._pushes[push] = self._pushed(*push)
                gain += self._pushes[push]
            elif verb == "remove" and isinstance(target, Tucked):
                cards, at = state.missions[target.mission].cards, target.position
                gain += self._restacked(target.mission, cards[:at] + cards[at + 1 :], card.cost)
            else:
                gain += abs(VERBS[verb].worth) * amount
        if card.kind == "lasting":
            rounds = (values.rounds_left - 1) * values.weights.lasting
            gain += income_from(card, state.players) * rounds
        return gain, supplies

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
        seat, index, space = plane
        self._planes = self._planes or race.approaches(self.state)
        last, planes = self.state.missions[index].path.spaces, self._planes[index][:]
        if index not in self._races:
            self._races[index] = self._race(index, planes)
        to_go = last + 1 - space
        planes[planes.index((seat, to_go))] = seat, max(1, min(last, to_go - spaces))
        return (self._race(index, planes) - self._races[index]) * self.values.weights.hurry

    def _race(self, index: int, planes: list[Approach]) -> float:
        terms = self.state.missions[index].terms
        dues = race.dues(self.state, planes, terms.supplies)
        return self.values.worth(index, terms, planes, dues, self.values.weights.rent)
