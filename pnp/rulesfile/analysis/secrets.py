"""Refuses a game in which the rules keep a secret where a bot's view cannot deal it afresh.

A view changes the hidden cards, even those in a paused function's locals. It cannot change a number
that was worked out from one. So every real game is watched for a step that reads or mixes hidden
cards. When each player is next to choose, `other_deals` plays again from that step with other cards
in their places. If the player then sees just the same, the rules must have kept just the same.
"""

import ast
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, NamedTuple

from pnp.content import Diagnostic, Fault, Source
from pnp.rulesfile.analysis.naming import Naming, texts, words_in
from pnp.rulesfile.analysis.other_deals import MOST, Game, Logged, OtherDeals, Repeated
from pnp.rulesfile.language.values import CHANGEABLE, NESTED, Compound, unfolded
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, bit
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice
from pnp.rulesfile.runtime.steps import Step
from pnp.rulesfile.runtime.verbs import TOGETHER

# The other deals to try for a step, by how often the newest thing about it has been examined.
DEALS = 16, 8, 4, 2, 2, 1, 1, 1, 1, 1, 1, 1
VALUE_DEALS = 4, 2  # and by how often the newest value that is kept has been
DEPTH_DEALS = (2,)  # and for the first game to come so far
TEXT_TRIALS = 1, 1, 1  # of the same text, after the same line has read a hidden card
REMEMBERED = 100_000  # lines and values; past that, all are new again
SPOT_CHECKS = 2_000  # of the steps with nothing that new, one in so many gets a deal
LONGEST = 200  # choices to play again
SAID_WITHIN = 12  # choices from reading a card to a text that may name it


@dataclass
class Watch:
    """What has been examined so far, in all games for one number of players.

    That is each line and branch that a suspect step ran, each line that read a hidden card
    together with the line of a choice that came after it, and each value that was then kept.
    """

    times: Counter[Hashable] = field(default_factory=Counter)
    worn: set[Hashable] = field(default_factory=set)
    steps: int = 0

    def deals_for(self, step: Step, asking: int) -> int:
        self.steps += 1
        reads = [(line, asking) for line in step.reading]
        return self.wear({*step.lines, *reads}, DEALS) or self.steps % SPOT_CHECKS == 0

    def wear(self, met: Set[Hashable], deals: Sequence[int]) -> int:
        """Count these as examined once more, and give the deals that the newest of them is due."""
        if not (new := met - self.worn):
            return 0
        if len(self.times) > REMEMBERED:
            self.forget()
        due = deals[min(self.times[each] for each in new)]
        self.times.update(new)
        self.worn.update(each for each in new if self.times[each] == len(deals))
        return due

    def forget(self) -> None:
        self.times.clear()
        self.worn.clear()


class Audit:
    """Follows one game from before it begins, and raises a `Fault` for a kept or named secret."""

    def __init__(self, watch: Watch, position: Position) -> None:
        position.audit, position.chance = self, (logged := Logged(position.chance))
        self._watch = watch
        self._actions: list[Choice | None] = []  # the set-up is None
        # For each seat, the suspect steps since its last choice, each with its number.
        self._suspects: list[list[tuple[int, Step]]] = [[] for _ in range(position.players)]
        # The same game, which is played on only when it is needed, and how far it has come.
        self._behind = Position(position.setup, Repeated(logged.outcomes), None, begin=False)
        self._played = 0
        self._offer: dict[Choice, Any] = {}  # of the last choice
        self._asked: set[str] = set()  # the words of the options that were chosen in the open

    def __call__(self, state: Position, action: Choice | None, step: Step | None) -> None:
        if step:
            suspect, hidden_from = (len(self._actions), step), step.ignorant | -step.mixed
            for seat, suspects in enumerate(self._suspects):
                if hidden_from & bit(seat):
                    suspects.append(suspect)
                    del suspects[:-LONGEST]
        self._actions.append(action)
        if state.stack and self._suspects[state.player]:
            self._look_for_kept_secrets(state)
        if events.Said in state.wanted:  # or nobody reads the text
            if action and {*state.seen(self._offer.get(action)).values()} <= {EVERYONE}:
                self._asked.update(words_in(action))
            with state.setup.lock, state.setup.machine.meter.aside():
                self._look_for_names(state)
        self._offer = state.offer
        if state.stack:
            self._suspects[state.player].clear()

    def _look_for_kept_secrets(self, state: Position) -> None:
        suspects, asking, for_values = self._suspects[state.player], state.site, 0
        if any(step.looked for _, step in suspects):
            kept = {*_private(state)}
            for_values = self._watch.wear({(asking, *each) for each in kept}, VALUE_DEALS)
            # A secret may be a number that the same name has harmlessly had, earlier in a game.
            if any(name.isidentifier() and isinstance(value, int | str) for name, value in kept):
                for_values += self._watch.wear({("choice", len(self._actions))}, DEPTH_DEALS)
        for number, step in reversed(suspects):  # the latest has the best line to blame
            deals = max(self._watch.deals_for(step, asking), for_values if step.looked else 0)
            if deals and len(self._actions) - number <= LONGEST:
                with state.setup.lock, state.setup.machine.meter.aside():
                    self._examine(number, step, deals, state)

    def _look_for_names(self, now: Position) -> None:
        for seat, suspects in enumerate(self._suspects):
            if not (suspects and (told := texts(now.pending, now, seat))):
                continue
            recent = [each for each in suspects if len(self._actions) - each[0] <= SAID_WITHIN]
            read = [_unseen(step, now, seat) for _, step in recent]
            alone = len({card for cards in read for card in cards}) == 1
            for (number, step), cards in zip(recent, read, strict=True):
                met = {(text, line) for line in {*step.reading} for text in told}
                if not (cards and self._watch.wear(met, TEXT_TRIALS)):
                    continue
                others = self._others(number, step, now)
                if refusal := others and Naming(others, cards, seat, self._asked, alone).refusal():
                    self._watch.forget()
                    raise Fault(refusal)

    def _before(self, number: int) -> Position | None:
        """The position before that step; or none, if something besides play changed the game."""
        recent = len(self._actions) - LONGEST
        oldest = max(min(each[0][0] for each in self._suspects if each), recent, self._played)
        if not _replayed(self._behind, self._actions[self._played : oldest]):
            return None
        self._played, before = oldest, self._behind.copy()
        return before if _replayed(before, self._actions[oldest:number]) else None

    def _others(self, number: int, step: Step, now: Position) -> OtherDeals | None:
        before = self._before(number)
        others = before and OtherDeals(before, step, self._actions[number:], now)
        return others if others and others.real else None

    def _examine(self, number: int, step: Step, deals: int, now: Position) -> None:
        others, kept, seen = self._others(number, step, now), list(_kept(now, step)), None
        if not (others and others.real) or list(_kept(others.real.state, step)) != kept:
            return
        for other in others.games(deals, every_kind=deals == DEALS[0]):
            pairs = zip_longest(kept, _kept(other.state, step), fillvalue=("", None))
            if differing := next((ours for ours, theirs in pairs if ours != theirs), None):
                seen = seen or _seen(others.real, now.player)
                if seen == _seen(other, now.player):
                    self._watch.forget()  # or a caller that plays on would wear these lines out
                    raise Fault(_refusal(differing[0], step, now))


def _replayed(state: Position, actions: Iterable[Choice | None]) -> bool:
    for action in actions:
        if action is not None and action not in state.offer:
            return False
        state.advance(action)
    return True


def _unseen(step: Step, now: Position, seat: int) -> list[Card]:
    """The cards that the step read, which this player did not know then and does not now."""
    unknown = (card for card, known in step.looked.items() if not known & bit(seat))
    return [card for card in unknown if not now.knows(seat, card)][-MOST:]


class _Held(NamedTuple):
    """A hidden card that the rules hold. A view puts there whichever card takes its place."""

    place: Any
    card: Card | None  # if it is harmless to have held on to this card wherever it went

    def __eq__(self, other: Any) -> bool:
        return type(other) is _Held and (
            self.place == other.place or (self.card is not None and self.card is other.card)
        )


def _kept(state: Position, step: Step) -> Iterator[tuple[str, Any]]:
    """Each value, paused line and local, with its name if it has one."""
    cards, setup = state.cards, state.setup

    def entry(name: str, value: Any, private: bool = True) -> tuple[str, Any]:
        keys = value if private and type(value) is dict else ()

        def held(card: Any) -> Any:
            if type(card) is not Card:
                return card
            if state.knows(state.player, card):
                return id(card.design)
            pile = cards.where[card.index]  # a hand has no order that anyone could use
            place = pile, 0 if pile.viewers else cards.piles[pile.index].index(card)
            telling = card in step.unshuffled or card in keys or name in setup.compiled.compared
            return _Held(place, None if telling else card)

        return name, unfolded(value, held)

    setup.machine.meter.restart()
    try:
        setup.machine.meter.weigh([state.values, state.stack])
    except Exception as error:
        raise state.fault(error) from None
    for (holder, name), value in zip(setup.verbs.labels, state.values, strict=False):
        if type(holder) is not Card:
            yield entry(name, value, name[0] == "_")
    for number, *values in state.stack:
        if number >= 0:
            yield "", number
            for name, value in zip(setup.machine.program.sites[number].names, values, strict=True):
                yield entry(name.partition("$")[0], value)
        elif number == TOGETHER:  # which of their own cards the others may pick is let pass
            yield "", [[o for o in options if not state.seen(o)] for _, options in values[0]]


def _seen(game: Game, seat: int) -> list[Any]:
    """All that this player has been told, and can now see."""
    told = [each.text for each in texts(game.heard, game.state, seat)]
    return [game.sight(seat), told, game.state.actions()]


def _private(state: Position) -> Iterator[tuple[str, Any]]:
    """Each number, text and the like that is within a local or a value named with `_`."""
    setup, opened = state.setup, set()
    labelled = zip(setup.verbs.labels, state.values, strict=False)
    rest = [(name, value) for (_, name), value in labelled if name[0] == "_"]
    for number, *values in state.stack:
        if number >= 0:
            rest += zip(setup.machine.program.sites[number].names, values, strict=True)
    for name, value in rest:
        if type(value) not in CHANGEABLE:
            if type(value) is not Card and type(value) not in NESTED:
                yield name, value
        elif id(value) not in opened:
            opened.add(id(value))
            parts = value.parts if isinstance(value, Compound) else value
            yield f"len({name})", len(parts)
            rest += ((name, each) for each in parts)
            rest += ((name, each) for each in parts.values()) if type(parts) is dict else ()


def _refusal(name: str, step: Step, now: Position) -> Diagnostic:
    compiled = now.setup.compiled
    if not name:
        message = "A hidden card or die decides how play comes to this choice, and nobody is told."
        hint = "Bots would learn from it. Ask first and look at the card afterwards, or say why."
        return Diagnostic("kept-secret", Source(compiled.file, now.site), message, hint)
    mentions = {
        node.lineno
        for node in ast.walk(compiled.module)
        if isinstance(node, ast.Name | ast.Attribute)
        and name == (node.id if isinstance(node, ast.Name) else node.attr)
    }
    line = next((n for n in (*step.reading, *step.lines[::-1]) if n in mentions), now.site)
    message = (
        f"'{name}' is worked out from a hidden card or die, "
        f"and kept past the choice on line {now.site}."
    )
    hint = (
        "Bots would read it. Keep the card itself, and work this out after the choice; "
        "or, if everyone is told, show the card or put the value in table.NAME, with no _."
    )
    if not step.looked:
        hint += " To find a card again after a shuffle, keep its id."
    return Diagnostic("kept-secret", Source(compiled.file, line), message, hint)
