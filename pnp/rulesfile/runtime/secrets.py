"""Keeps what the rules work out from hidden cards away from those who do not know them.

A bot's view deals the hidden cards afresh, even those that a local holds. It cannot change a number
that was worked out from one. So keeping that past a choice is refused, unless the chooser has seen
those cards or been told that value.
"""

from collections.abc import Iterable, Mapping, Sequence
from inspect import signature
from typing import Any, NamedTuple

from pnp.engine import ONLOOKER
from pnp.rulesfile.language.flow import Flow, Given, Marks, Visible
from pnp.rulesfile.language.program import Machine
from pnp.rulesfile.language.taints import COPY, FACT, Route, Taint
from pnp.rulesfile.language.values import NESTED, Mistake, Set, leak
from pnp.rulesfile.runtime.cards import Cards
from pnp.rulesfile.runtime.pieces import Card, Holder, Now, Player, bit
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.reading import Key, Look, Reader
from pnp.rulesfile.runtime.shuffled import Shuffled
from pnp.rulesfile.runtime.wording import Suspect, Wording, has_word

Place = int | tuple[int, int]  # a slot; or a frame's place in the stack, and a local's in that
_MOST_TOLD = 1_000  # before what no longer matters is forgotten


class Kept(NamedTuple):
    """All that is known of a paused game's secrets. Copies share it, so it is never changed."""

    calls: Sequence[Marks] = ()
    slots: dict[int, Taint] = {}  # noqa: RUF012
    told: dict[Taint, int] = {}  # noqa: RUF012
    looks: dict[Key, Look] = {}  # noqa: RUF012
    suspects: Sequence[Suspect] = ()
    shuffled: Mapping[Place, Mapping[Card, int]] = {}  # see `shuffled`


NOTHING = Kept()


class Secrets:
    state: PositionData

    def __init__(self, machine: Machine, now: Now, cards: Cards) -> None:
        self._machine = machine
        self.labels: list[tuple[Holder, str]] = []  # of each slot
        self.flow = flow = Flow(machine.meter, self)
        self.reader = reader = Reader(machine, now, cards, flow)
        self.wording, self.shuffled = (
            Wording(machine, flow, reader),
            Shuffled(machine, flow, reader),
        )
        self.compared, self.putting = self.shuffled.compared, self.shuffled.putting

    def watch(self, verbs: Mapping[str, Any]) -> None:
        """Have `flow` report the arguments of each call of these verbs."""
        asking = {"choose": self._ask, "choose_some": self._ask, "choose_together": self._ask_all}
        sinks = {**asking, "say": self.wording.say, "end": self._end}
        for name, verb in verbs.items():
            self.flow.sinks[verb] = (
                tuple(signature(verb).parameters),
                sinks.get(name, self._tell_all),
            )

    # The course of a step.

    def resume(self, state: PositionData, kept: Kept, answer: Any = None) -> None:
        reader, flow = self.reader, self.flow
        self.state = state
        reader.resume(state, None if kept is NOTHING else kept.looks, answer)
        if kept is not NOTHING or flow.is_busy() or reader.shuffled or self.wording.is_busy():
            flow.resume(kept.calls, kept.slots, kept.told)
            self.wording.resume(kept.suspects)
            self.shuffled.resume(kept.shuffled)

    def mixing(self, cards: Iterable[Card], moved: bool = True) -> None:
        """These are about to be shuffled, or rolled: seeing them later tells nothing of now."""
        if self.reader.tracking:
            self.wording.catch_up(mixed := {*cards})
            self.reader.forget(mixed)
            if moved:
                self.shuffled.note(mixed)

    def pause(self, asked: int | None) -> Kept:
        """End a step: refuse a secret that would reach the seat `asked`, and return the marks.

        At the end of the game, `asked` is None and only what has been said is checked.
        """
        flow, state = self.flow, self.state
        if not (flow.any_marks or self.wording.is_busy()):
            return NOTHING
        slots = range(len(state.values)) if flow.filled else flow.slots
        for slot in (each for each in slots if self.labels[each][1][0] != "_"):
            for taint in flow.contents(state.values[slot]):
                self.published(state.values[slot], taint)
        suspects = self.wording.settle(asked)
        if asked is None:
            return NOTHING
        held: dict[Place, Mapping[Card, int]] = {}
        values = [(slot, slot, self.labels[slot][1], state.values[slot]) for slot in slots]
        marks = [self._kept(flow.slots, values, asked, held)]
        frames = [frame for frame in state.stack if frame[0] >= 0]
        for depth, (frame, own) in enumerate(zip(frames, flow.calls(len(frames)), strict=True)):
            names = enumerate(self._machine.program.sites[frame[0]].names, 1)
            local = [((depth, place), name, name, frame[place]) for place, name in names]
            branches = [((depth, 0), key, "", None) for key in own if type(key) is int]
            marks.append(self._kept(own, [*local, *branches], asked, held))
        if not (suspects or any(marks)):
            return NOTHING
        if len(flow.taints.told) > _MOST_TOLD:
            taints = (mark for each in marks for mark in each.values())
            flow.taints.keep_only([*taints, *(each.look for each in suspects)])
        return Kept(marks[1:], marks[0], flow.taints.told, {**self.reader.looks}, suspects, held)

    def _kept(
        self,
        marks: Mapping[Any, Taint],
        values: Iterable[tuple[Place, Any, str, Any]],
        asked: int,
        held: dict[Place, Mapping[Card, int]],
    ) -> dict[Any, Taint]:
        """The marks that still matter. Each of `values` is (place, key in `marks`, name, value).

        Adds to `held` the cards that each value has held through a shuffle.
        """
        kept = {}
        for place, key, name, value in values:
            if not (mark := self.flow.marked(value, marks.get(key))):
                continue
            if cards := self.shuffled.held(value, mark):
                held[place], kept[key] = cards, self.shuffled.mark_for(cards)
            if type(mark) is Visible or self._is_secret(name, value, mark, asked):
                kept[key] = mark
        return kept

    def _is_secret(self, name: str, value: Any, mark: Taint, asked: int) -> bool:
        """Whether someone does not know it. It is refused if the seat that is `asked` does not."""
        hidden = [*self.reader.hidden([mark], bit(self.state.players) - 1)]
        unknown = [look.card for look, _, viewers in hidden if viewers & bit(asked)]
        if unknown and self.state.strict and not self._is_only_one_of(value, unknown):
            raise self._refusal(name, mark, asked)
        return bool(hidden)

    def _is_only_one_of(self, value: Any, cards: Sequence[Card]) -> bool:
        """Whether it is a card picked from the hand that holds `cards`. A hand has no order."""
        if type(value) is not Card:
            return False
        where = self.state.cards.where
        return {where[value.index]} == {where[c.index] for c in cards} and bool(
            where[value.index].viewers
        )

    def _refusal(self, name: str, mark: Taint, asked: int) -> Mistake:
        while mark.size and not mark.line:  # down to the line that gave it this mark
            mark = next(e for e in mark.sources if any(self.reader.hidden([e], bit(asked))))
        if not name:
            return leak(
                "kept-secret",
                "A hidden card or die decides how play comes to this choice, and nobody is told.",
                "Bots would learn from it. Ask first and look at the card afterwards, or say why.",
            )
        named = name.partition("$")[0]  # a loop's list and a half-done expression have no name
        subject = f"'{named}'" if named else "A value on this line"
        return leak(
            "kept-secret",
            f"{subject} is worked out from a hidden card or die, "
            f"and kept past the choice on line {self.state.site}.",
            "Bots would read it. Keep the card itself, and work this out after the choice; "
            "or, if everyone is told, show the card or put the value in table.NAME, with no _.",
            mark.line,
        )

    # What is announced.

    def _tell_all(self, values: dict[str, Any], given: Given, line: int) -> None:
        """The arguments of any other verb are told to all, who see it done."""
        for taint in given.values():
            self.flow.taints.tell(taint)

    def _end(self, values: dict[str, Any], given: Given, line: int) -> None:
        if "reason" in given and isinstance(values["reason"], str):
            values["reason"] = self.wording.veil(values["reason"], given["reason"])

    def _ask(self, values: dict[str, Any], given: Given, line: int) -> None:
        if "player" in given:
            self.flow.taints.tell(given.pop("player"))
        if type(player := values.get("player")) is Player:
            self.wording.ask([player], values, given, line)

    def _ask_all(self, values: dict[str, Any], given: Given, line: int) -> None:
        """Check `choose_together`. A view has everyone's options, and redeals only their cards."""
        options, taint = values.get("options"), given.pop("options", None)
        if not (isinstance(options, dict) and all(type(each) is Player for each in options)):
            return
        self.wording.ask([*options], values, given, line)
        if not (taint and self.state.strict):
            return
        lists = [self._machine.meter.over(each) for each in options.values()]
        hearers = sum(bit(player.seat) for player in options)
        routes = [route for _, route, _ in self.reader.hidden([taint], hearers)]
        cardless = [[*each] for each in lists if not self.state.seen(*each)]
        copied = any(route < FACT for route in routes) and self.wording.has_words(options)
        if copied or (routes and any(each != cardless[0] for each in cardless)):
            raise leak(
                "kept-secret",
                "These options rest on hidden cards, and all who choose could read them.",
                "Offer cards, or the same options to all. Or ask each player in turn, with choose.",
                line,
            )

    def published(self, value: Any, taint: Taint, slot: int | None = None) -> None:
        """Tell everyone a value that has been put where all can see it."""
        self.wording.publish(value, taint)
        owner = slot is not None and self.labels[slot][0]
        # People see "a hidden card" there, but a view would show where it lies.
        told = [] if type(value) is Card and not self.state.knows(ONLOOKER, value) else [taint]
        for each in *told, *(each for each in taint.sources if each.value is owner):
            self.flow.taints.tell(each)

    def slots_named(self, names: Sequence[str]) -> list[int]:
        self._machine.meter.pay(len(self.labels) // 8)
        return [slot for slot, (_, name) in enumerate(self.labels) if name in names]

    def counted(self, value: Any) -> bool:
        """Whether watching a loop over it tells all that there is to know of it."""
        return type(value) is range or _are(Player, value) or self._are_in_hands(value)

    def _is_written(self, value: Any, text: str) -> bool:
        """Whether the text spells out this value, or each entry of this list."""
        parts = value if type(value) in (list, tuple, Set) else [value]
        self._machine.meter.pay(len(parts) * (1 + len(text) // 64))
        return all(type(each) in (int, str, Player) and has_word(text, str(each)) for each in parts)

    def _is_order(self, value: Any) -> bool:
        return type(value) is list and len(value) == self.state.players and _are(Player, value)

    def _are_in_hands(self, value: Any) -> bool:
        where = self.state.cards.where
        return _are(Card, value) and all(where[card.index].viewers for card in value)

    def shows(self, value: Any, source: Any, route: Route) -> bool:
        """Whether whoever hears `value` knows `source`, from which it was worked out.

        A match by chance lets a secret pass in this game, but it is refused in another.
        """
        kind = type(source)
        if value is source or (
            kind is type(value) and kind in (int, float, str) and value == source
        ):
            return True
        if type(value) is bool:  # the outcome of a test, which may leave only one thing possible
            return source is None or ((kind is int or kind in NESTED) and not source)
        if kind is bool:  # it picked between two values
            return route == COPY
        if kind is Player:
            return route == COPY
        if type(value) is str:
            return self._is_written(source, value)
        if type(value) is Player and kind is list and source == [value]:
            return True
        first = value[0] if self._is_order(value) else value
        if type(first) is Player:  # as when a hidden card decides who starts
            return self._is_order(source) or (kind is int and source == first.seat)
        if type(value) is int:
            return self._are_in_hands(source) and value == len(source)
        return kind is int and type(value) is range


def _are(kind: type, values: Any) -> bool:
    return type(values) in (list, tuple, Set) and all(type(each) is kind for each in values)
