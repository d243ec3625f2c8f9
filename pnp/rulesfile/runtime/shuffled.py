"""Finds the cards that the rules held on to while they were shuffled.

A view puts another card in each hidden place, and wherever the rules hold the one that lay there.
That is right for `card = deck.top`. But for `table.wounds[card]`, set before a shuffle, it would
show a bot where that card went. So such a card is left as it is in that value.
"""

from collections.abc import Collection, Mapping, Sequence
from inspect import currentframe
from typing import Any

from pnp.rulesfile.language.flow import Flow
from pnp.rulesfile.language.mistakes import FILE
from pnp.rulesfile.language.program import Machine
from pnp.rulesfile.language.taints import COPY, FACT, Taint
from pnp.rulesfile.language.values import CHANGEABLE
from pnp.rulesfile.runtime.pieces import Card
from pnp.rulesfile.runtime.reading import Held, Reader

_HOLDING = CHANGEABLE | {Card}


class Shuffled:
    def __init__(self, machine: Machine, flow: Flow, reader: Reader) -> None:
        self._machine, self._flow, self._reader = machine, flow, reader

    def resume(self, held: Mapping[Any, Collection[Card]]) -> None:
        self._reader.shuffled = {card: set() for cards in held.values() for card in cards}

    def note(self, mixed: Collection[Card]) -> None:
        """Mark each value that holds one of these, which are about to be shuffled."""
        flow, state, frames = self._flow, self._reader.state, self._frames()
        self._machine.meter.pay(len(state.values) // 16)
        for depth, pairs in enumerate([enumerate(state.values), *map(dict.items, frames)]):
            for key, value in [pair for pair in pairs if type(pair[1]) in _HOLDING]:
                inside = (each for _, each in flow.within(value) if type(each) is Card)
                cards = {card: state.cards.known[card.index] for card in inside if card in mixed}
                if cards and key != "$frame":
                    marks = flow.calls(len(frames))[depth - 1] if depth else flow.slots
                    flow.mark(marks, key, self.mark_for(cards))
                    self._reader.shuffled |= {card: set() for card in cards}

    def mark_for(self, cards: Mapping[Card, int]) -> Taint:
        return Taint([Held(card, known) for card, known in cards.items()])

    def _frames(self) -> list[dict[Any, Any]]:
        """The locals of each call, paused or running, the innermost last."""
        sites, stack = self._machine.program.sites, self._reader.state.stack
        paused = [dict(zip(sites[f[0]].names, f[1:], strict=True)) for f in stack if f[0] >= 0]
        running, frame = list[dict[Any, Any]](), currentframe()
        while frame := frame and frame.f_back:
            if frame.f_code.co_filename == FILE and frame.f_code.co_name[0] != "<":
                running.insert(0, dict(frame.f_locals))
        return paused + running

    def putting(self, owner: Any, values: Sequence[Any]) -> None:
        """Note each shuffled card that goes into a container, which holds it only from now on."""
        for each in values if self._reader.shuffled else ():
            if type(each) is Card and each in self._reader.shuffled:
                self._reader.shuffled[each].add(id(owner))

    def compared(self, taints: Sequence[Taint]) -> None:
        """Comparing a held card with another shows where it went, so that counts as a look."""
        for each in taints if self._reader.shuffled else ():
            if type(each.value) is Card and each.value in self.held(each.value, each):
                self._reader.look(each.value, FACT)

    def held(self, value: Any, mark: Taint) -> dict[Card, int]:
        """The cards that this value has held since before a shuffle, and who knew each then."""
        if not (renewed := self._reader.shuffled):
            return {}
        leaves = self._flow.taints.leaves([mark], skip_told=False)
        found = [leaf for leaf, route, _ in leaves if type(leaf) is Held and route == COPY]
        inside = {
            each
            for holder, each in (self._flow.within(value) if found else ())
            if type(each) is Card and each in renewed and id(holder) not in renewed[each]
        }
        cards: dict[Card, int] = {}
        for leaf in found:
            if leaf.card in inside:
                cards[leaf.card] = cards.get(leaf.card, 0) | leaf.known
        return cards
