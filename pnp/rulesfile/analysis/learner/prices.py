"""How near a player is to affording each card, where cards are priced in several resources.

A resource is a word that names both a number on the cards and something that players hold.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from pnp.rulesfile.analysis.learner.columns import Array, Names, Table
from pnp.rulesfile.analysis.learner.observation import Observation
from pnp.rulesfile.analysis.learner.traits import Traits
from pnp.rulesfile.runtime.pieces import Player
from pnp.rulesfile.runtime.setup import Setup

_OF_CARDS = "price", "short", "most short", "near", "near unaided"


class PriceList:
    """The cards' prices, and the resources that cards stand for."""

    def __init__(self, setup: Setup, traits: Traits, fields: dict[str, str]) -> None:
        """`fields` names the field that asks for each resource."""
        self.resources = {resource: place for place, resource in enumerate(fields)}
        self.prices = np.array([traits.numbers[key] for key in fields.values()], np.float32).T
        self.priced: Any = self.prices.any(1)
        words = [{str(value).lower() for value in each.values()} for each in traits.printed]
        self.gives = np.array([[each in said for each in fields] for said in words], np.float32)
        others = [key for key in traits.numbers if key not in fields.values()][:3]
        self.weight_names = "", *others
        self.weights = np.array([self.priced, *map(traits.numbers.get, others)], np.float32)
        self.piles = {
            player: [pile for pile in setup.piles if pile.owner is player]
            for player in setup.players
        }


def price_list(setup: Setup, traits: Traits) -> PriceList | None:
    """The longest set of like fields, such as `cost wood` and `cost stone`, that name resources."""
    held = {str(value).lower() for each in traits.printed for value in each.values()}
    scored = {
        node.attr
        for node in ast.walk(setup.compiled.functions["score"])
        if isinstance(node, ast.Attribute)
    }
    for name, slot in setup.players[0].slots.items():
        keys = setup.values[slot] if isinstance(setup.values[slot], dict) else {name} - scored
        held |= {str(key).lower() for key in keys}
    families: dict[str, dict[str, str]] = defaultdict(dict)
    for key in traits.numbers:
        for word in re.split("[ _-]", key.lower()):
            if word in held:
                families[key.lower().replace(word, "")][word] = key
    fields = max(families.values(), key=len, default={})
    return PriceList(setup, traits, fields) if len(fields) > 1 else None


class Prices:
    """What the cards in sight would cost the chooser, and the next player."""

    def __init__(self, listed: PriceList, seen: Observation) -> None:
        self._listed, perspective = listed, seen.perspective
        players = seen.view.setup.players
        rival = players[(perspective.me.seat + 1) % len(players)]
        standing, spare = np.array(
            [self._means(seen, player) for player in (perspective.me, rival)], np.float32
        ).swapaxes(0, 1)[:, :, None]
        price = np.maximum(listed.prices - standing, 0)  # by player, design and resource
        lack = np.maximum(price - spare, 0)
        self._price, self._lack = price[0], lack[0]
        total, short = price.sum(2), lack.sum(2)
        self._of_cards = np.array([total, short, lack.max(2), _near(short), _near(total)])
        self._groups: Names = perspective.groups
        # By design, then for each group and weight.
        self._at_stake = (seen.seen[:, None] * listed.weights).reshape(-1, len(price[0])).T

    def _means(self, seen: Observation, player: Player) -> tuple[Array, Array]:
        """What they have of each resource: on cards in the open, and to spend."""
        listed, view = self._listed, seen.view
        spare = [0.0] * len(listed.resources)
        for name, slot in player.slots.items():
            value = view.values[slot]
            for key, amount in value.items() if isinstance(value, dict) else [(name, value)]:
                place = listed.resources.get(str(key).lower())
                if place is not None and isinstance(amount, (int, float)):
                    spare[place] += amount
        open_cards, money, design = [], [], seen.traits.of_card
        for pile in listed.piles[player]:
            rows = [design[card.index] for card in view.piles[pile.index] if seen.knows(card)]
            if pile.viewers < 0:
                open_cards += rows
            else:
                money += [row for row in rows if not listed.priced[row]]
        return listed.gives[open_cards].sum(0), listed.gives[money].sum(0) + spare

    def put_position(self, table: Table) -> None:
        near = self._of_cards[3:].reshape(4, -1) @ self._at_stake
        for name, block in zip(("my", "next", "my bare", "next bare"), near, strict=True):
            prefix = f"{name} nearness to "
            table.put_block(0, prefix, self._groups, self._listed.weight_names, block[None])

    def put_cards(self, table: Table, row: int, prefix: str, designs: Sequence[int]) -> None:
        block = self._of_cards[:, :, designs].transpose(2, 0, 1)
        table.put_block(row, prefix, _OF_CARDS, ("for me", "for next"), block)

    def put_options(
        self, table: Table, options: Sequence[Sequence[Any]], seen: Observation
    ) -> None:
        """How much nearer each card would be with the resources that an option names."""
        listed = self._listed
        named = np.zeros((len(options), len(listed.resources)), np.float32)
        for row, parts in enumerate(options):
            for part in parts:
                if isinstance(part, str):
                    if (place := listed.resources.get(part.lower())) is not None:
                        named[row, place] += 1
                elif (design := seen.row_of(part)) is not None:
                    named[row] += listed.gives[design]
        one, two = (named > 0).astype(np.float32), (named > 1).astype(np.float32)
        for prefix, needed, sums in ("nears ", self._lack, 1), ("cheapens ", self._price, 0):
            before = self._of_cards[sums, 0]
            gains = _near(before - one @ (needed > 0).T - two @ (needed > 1).T) - _near(before)
            table.put_block(0, prefix, self._groups, listed.weight_names, gains @ self._at_stake)
            if sums:
                best = gains[:, :, None] * self._at_stake.reshape(
                    len(before), -1, len(listed.weights)
                ).sum(1)
                table.put_block(0, "best ", ("nears",), listed.weight_names, best.max(1))


def _near(short: Array) -> Array:
    """From 1, for a card that can be had now, towards 0."""
    near: Array = np.exp(short * np.float32(-0.4))
    return near
