"""Plays a stretch of a game again, with what one player did not see of its first step changed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from random import Random
from typing import Any, NamedTuple, Self

from pnp.content import Fault
from pnp.engine import Chance
from pnp.rulesfile.language.values import unfolded
from pnp.rulesfile.presentation import narration
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import Card, bit
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice
from pnp.rulesfile.runtime.steps import Step

MOST = 120  # kinds of card to try in a place, and rolls or shuffles of a step to change
KINDS = 12  # to try in the place of one card

Swap = dict[Card, Card]
Outcome = int | list[int]  # a face; or for each place in a shuffled pile, where its card had been


class Logged:
    """Chance that keeps its outcomes."""

    def __init__(self, source: Chance) -> None:
        self.source = source
        self.outcomes: list[Outcome] = []

    def roll(self, sides: int) -> int:
        self.outcomes.append(face := self.source.roll(sides))
        return face

    def shuffle(self, pile: list[Any], name: Callable[[Any], str] = str) -> None:
        places = dict(zip(pile, range(len(pile)), strict=True))
        self.source.shuffle(pile, name)
        self.outcomes.append([places[card] for card in pile])

    def copy(self) -> Chance:
        return self.source.copy()


class Repeated:
    """Chance that gives logged outcomes again, but for the one that `varied` has changed."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self._outcomes, self._next = outcomes, 0
        self._varied: tuple[int, Any] = -1, None
        self.asked: list[list[Card] | None] = []  # each pile as shuffled, and None for each roll

    def varied(self, number: int, by: Swap | int) -> Self:
        """A copy, in which so many outcomes from now, cards are swapped or a face is moved on."""
        twin = self.copy()
        twin._varied = self._next + number, by
        return twin

    def _take(self) -> tuple[Outcome | None, Any]:
        number, self._next = self._next, self._next + 1
        outcome = self._outcomes[number] if number < len(self._outcomes) else None
        return outcome, self._varied[1] if number == self._varied[0] else None

    def roll(self, sides: int) -> int:
        face, by = self._take()
        self.asked.append(None)
        return (face - 1 + (by if type(by) is int else 0)) % sides + 1 if type(face) is int else 1

    def shuffle(self, pile: list[Any], name: Callable[[Any], str] = str) -> None:
        order, swap = self._take()
        if type(order) is list and len(order) == len(pile):
            pile[:] = [pile[place] for place in order]
        if type(swap) is dict and swap.keys() <= {*pile}:
            pile[:] = map(swap.get, pile, pile)
        self.asked.append(pile[:])

    def copy(self) -> Self:
        twin = copy(self)
        twin.asked = []
        return twin


class Game(NamedTuple):
    state: Position
    heard: list[events.Event]
    latest: list[events.Event]  # those of the last step

    def advance(self, action: Choice | None) -> None:
        earlier = len(self.heard)
        self.state.advance(action)
        self.latest[:] = self.heard[earlier:]

    def sight(self, seat: int) -> list[Any]:
        """All that this player has seen happen and can now see, apart from the rules' own words."""
        state, setup = self.state, self.state.setup

        def shown(value: Any) -> Any:
            if type(value) is Card:
                return id(value.design) if state.knows(seat, value) else Card
            return value

        values = [
            value
            for (holder, name), value in zip(setup.verbs.labels, state.values, strict=False)
            if name[0] != "_" and (type(holder) is not Card or state.knows(seat, holder))
        ]
        heard = [each for each in self.heard if type(each) not in (events.Said, events.Ended)]
        story = narration.story(setup, events.gathered(heard), state, seat)
        outcome = state.result and (state.result.winners, state.points())
        return [story, unfolded([values, state.piles], shown), outcome]

    def fields(self, card: Card) -> Mapping[str, Any]:
        """What is printed on a card, or what a die shows."""
        return {"face": self.state.get(card, "face")} if card.slots else card.design.fields


class OtherDeals:
    """`actions` led from `before`, whose chance is `Repeated`, to `now`. The first took `step`."""

    def __init__(
        self, before: Position, step: Step, actions: Sequence[Choice | None], now: Position
    ) -> None:
        assert isinstance(before.chance, Repeated)
        self._before, self._chance, self._step, self._now = before, before.chance, step, now
        self._random = Random(len(step.lines))
        self._answers: list[Any] = []
        self._drawn: list[Any] = []  # each pile that the step shuffled, and each die that it rolled
        self._actions = actions
        self.real = self._replay()

    def _replay(self) -> Game | None:
        game = _listened(self._before.copy(), chance := self._chance.copy())
        for action in self._actions:
            if action is not None and action not in game.state.offer:
                return None
            self._answers.append(action and game.state.offer[action])
            game.advance(action)
            if len(self._answers) == 1:
                dice = (each.die for each in game.heard if type(each) is events.Rolled)
                self._drawn = [next(dice) if pile is None else pile for pile in chance.asked[:MOST]]
        return game

    def games(self, deals: int, every_kind: bool) -> Iterator[Game]:
        """Those in which the same choices can be made, and bring the same player to choose.

        There are so many `deals` of each thing that is changed; or with `every_kind`, enough for
        each kind of card to be among those that the step reads.
        """
        return filter(None, self._games(deals, every_kind))

    def _games(self, deals: int, every_kind: bool) -> Iterator[Game | None]:
        before, now, seat, chance = self._before, self._now, self._now.player, self._chance
        unknown = {card for card in now.setup.cards if not now.knows(seat, card)}

        # The cards and dice that lay hidden already.
        lying = {card for card in unknown if not before.knows(seat, card)}
        if not lying.isdisjoint(self._step.looked):
            for swap in self._swaps(lying, before, deals, every_kind):
                state = before.exchanged(swap, chance)
                for die in (card for card in swap if card.slots and self._random.random() < 0.5):
                    state.values[die.slots["face"]] = self._random.choice(die.design.faces)
                yield self._play(state, chance.copy(), swap)

        # Each shuffle and each hidden roll.
        for number, drawn in enumerate(self._drawn):
            if type(drawn) is list:
                for swap in self._swaps(unknown.intersection(drawn), now, deals, every_kind):
                    yield self._play(before.copy(), chance.varied(number, swap), swap, since=1)
            elif type(drawn) is Card and drawn in unknown:
                for by in range(1, min(deals + 1, len(drawn.design.faces))):
                    yield self._play(before.copy(), chance.varied(number, by), {})

        # The pick of a card that was known until it was laid face down.
        hidden = [card for card in before.seen(before.options) if card in unknown - lying]
        for picked in (card for card in before.seen(self._answers[0]) if card in hidden):
            for other in [card for card in hidden if card is not picked][:deals]:
                yield self._play(before.copy(), chance.copy(), {picked: other, other: picked})

    def instead(
        self, card: Card, seat: int, staying: Card | None = None
    ) -> Iterator[tuple[Mapping[str, Any], Game]]:
        """For each other kind or face that this card may be, to that seat: its fields and game."""
        if card.slots:
            yield from ((game.fields(card), game) for game in self._other_faces(card) if game)
            return
        before, chance = self._before, self._chance
        piles = (n for n, pile in enumerate(self._drawn) if type(pile) is list and card in pile)
        shuffle = None
        if lay_hidden := not before.knows(seat, card):
            group = next(pool for pool in before.cards.unknown(bit(seat)) if card in pool)
        elif (shuffle := next(piles, None)) is not None:
            group = self._drawn[shuffle]
        else:  # it was picked, to be laid face down
            group = [*before.seen(before.options)]
        for other in self._partners(card, [each for each in group if each is not staying], seat):
            swap = {card: other, other: card}
            if shuffle is None:
                state = before.exchanged(swap if lay_hidden else {}, chance)
                game = self._play(state, chance.copy(), swap)
            else:
                game = self._play(before.copy(), chance.varied(shuffle, swap), swap, since=1)
            if game:
                yield other.design.fields, game

    def _partners(self, card: Card, group: list[Card], seat: int) -> list[Card]:
        """A card of each other kind to change places with: if there is one, that was not read."""
        now, looked, kinds = self._now, self._step.looked, dict[int, Card]()
        for each in sorted(self._random.sample(group, len(group)), key=looked.__contains__):
            # Two that were read from one pile would only be read in another order.
            together = each in looked and now.cards.where[each.index] is now.cards.where[card.index]
            if not (together or each.design is card.design or now.knows(seat, each)):
                kinds.setdefault(id(each.design), each)
        return [*kinds.values()][:KINDS]

    def _other_faces(self, die: Card) -> Iterator[Game | None]:
        faces, rolls = die.design.faces, [n for n, each in enumerate(self._drawn) if each is die]
        for by in range(1, min(len(faces), KINDS)):
            state, chance = self._before.copy(), self._chance.copy()
            if rolls:
                chance = chance.varied(rolls[-1], by)
            else:
                side = faces.index(state.get(die, "face")) + by
                state.values[die.slots["face"]] = faces[side % len(faces)]
            yield self._play(state, chance, {})

    def other_guesses(self, card: Card) -> Iterator[Game]:
        """The same deal with a few other answers to the last choice, if they too read this card."""
        asked = self._before.copy()
        for action in self._actions[:-1]:
            asked.advance(action)
        actions = [action for action in asked.offer if action != self._actions[-1]]
        for action in actions[:: len(actions) // KINDS + 1]:
            game = _listened(asked.copy(), asked.chance.copy())
            with suppress(Fault):
                game.advance(action)
                if card in asked.setup.reader.looked:
                    yield game

    def _swaps(
        self, cards: set[Card], state: Position, deals: int, every_kind: bool
    ) -> Iterator[Swap]:
        """Ways to change these cards round within their pools: by turns only two, and all."""
        random, pools = self._random, state.cards.pools
        listed = sorted(cards, key=lambda card: card.index)
        read = [card for card in listed if card in self._step.looked]
        touched = sorted({pools[card.index] for card in read or listed})
        groups = [[card for card in listed if pools[card.index] == pool] for pool in touched]
        kinds = list({id(card.design): card for group in groups for card in group}.values())
        random.shuffle(kinds)
        if read and every_kind:
            deals = max(deals, min(len(kinds), MOST))
        for number in range(deals if kinds else 0):
            swap = {card: card for group in groups for card in group}
            for group in groups if number % 2 or not read else ():
                swap.update(zip(group, random.sample(group, len(group)), strict=True))
            wanted = kinds[number % len(kinds)]
            if places := [card for card in read if pools[card.index] == pools[wanted.index]]:
                place, holder = random.choice(places), next(c for c in swap if swap[c] is wanted)
                swap[place], swap[holder] = wanted, swap[place]
            yield swap

    def _play(self, state: Position, chance: Chance, swap: Swap, since: int = 0) -> Game | None:
        """Make the same choices: from the one numbered `since`, of the cards in the same places."""
        game = _listened(state, chance)
        for number, (action, answer) in enumerate(zip(self._actions, self._answers, strict=True)):
            if action is not None:
                action = _action_for(state, answer, swap if number >= since else {})
                if action is None:
                    return None
            try:
                game.advance(action)
            except Fault:  # a deal that the rules have ruled out in some way of their own
                return None
        alike = state.player == self._now.player and bool(state.stack) == bool(self._now.stack)
        return game if alike else None


def _listened(state: Position, chance: Chance) -> Game:
    game = Game(state, [], [])
    state.chance = chance
    state.listen(game.heard.append)
    return game


def _action_for(state: Position, answer: Any, swap: Swap) -> Choice | None:
    """The action for that very option, or else for one like it, as equal cards count once."""

    def kind(part: Any) -> Any:
        return id(part.design) if type(part) is Card else part

    wanted = unfolded(answer, lambda part: swap.get(part, part))
    for leaf in (lambda part: part), kind:
        like = unfolded(wanted, leaf)
        for action, option in state.offer.items():
            if unfolded(option, leaf) == like:
                return action
    return None
