"""What a rules file can do in play. `pnp.play` documents each of these."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from pnp.rulesfile.language.meter import Meter
from pnp.rulesfile.language.program import Frame, Machine
from pnp.rulesfile.language.values import (
    CHANGEABLE,
    Call,
    Copier,
    Lazy,
    Mistake,
    Pause,
    Set,
    Several,
    View,
    noun,
    unfolded,
)
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Designs, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.secrets import Secrets

ASKING = "choose", "choose_some", "choose_together"
NAMES = (
    *ASKING,
    *(
        "after",
        "begin_round",
        "begin_turn",
        "count",
        "draw",
        "end",
        "knows",
        "move",
        "move_all",
        "roll",
    ),
    *("rotate", "say", "show", "shuffle"),
)
SOME, TOGETHER = -1, -2  # the sites of the frames that are written by hand, below
DONE = "done"
MOST_SIDES = 1_000_000
_MANY = Pile, list, tuple, Lazy, View

T = TypeVar("T")


class Ending(Exception):
    """Unwinds the rules. With no reason, the game has passed its limit of turns."""

    def __init__(self, reason: str | None, winners: tuple[int, ...] | None = None) -> None:
        self.reason, self.winners = reason, winners


class Unstarted:
    """Stands for the position while the top of the file runs."""

    def __getattr__(self, name: str) -> Any:
        hint = "Move this line into play(): the top of the file only says what there is."
        raise Mistake("Nothing can be done before the game starts.", hint)


class Watched(list[Any]):
    """A position's values while it is narrated, so that changes are told in their order."""

    def __init__(self, values: Iterable[Any]) -> None:
        # By slot, as the listener last heard them: the values that have been set since, and a
        # copy of every list and dictionary, since those change without being set.
        self.earlier: dict[int, Any] = {}
        self.extend(values)

    def extend(self, values: Iterable[Any]) -> None:
        for value in values:
            if type(value) in CHANGEABLE:
                (self.earlier[len(self)],) = Copier({}).each([value])
            self.append(value)

    def __setitem__(self, slot: Any, value: Any) -> None:
        self.earlier.setdefault(slot, self[slot])
        super().__setitem__(slot, value)


def need(value: Any, kind: type[T], verb: str) -> T:
    if isinstance(value, kind):
        return value
    hint = f"docs/rules-files.md shows what {verb} takes, and in which order."
    if value is None:
        hint = "draw gives None when a pile is empty, and so does .top. Test for it first."
    elif isinstance(value, Design | Designs):
        hint = "Only cards in a pile take part: declare Pile(components.ID), and take from that."
    elif kind is Card and isinstance(value, Pile | list):
        hint = "For the top card use draw, and for all of them move_all."
    elif kind is Pile and isinstance(value, Player):
        hint = "Name one of the player's piles, such as player.hand."
    elif kind is Pile and isinstance(value, list):
        hint = "Declare it with Pile() at the top of the file."
    elif kind is Player and isinstance(value, int):
        hint = "For the player in a seat, write players[seat]."
    raise Mistake(f"{verb} needs {noun(kind)} here, and was given {noun(type(value))}.", hint)


def all_picked(frame: Frame, answer: Any) -> tuple[Any, ...]:
    """The picks of a `choose_some`, if this answer is its last; and otherwise none."""
    _, _, left, taken, _, most, *_ = frame
    if answer is DONE:
        return tuple(taken)
    return (*taken, answer) if len(left) == 1 or len(taken) + 1 >= most else ()


class Verbs:
    state: PositionData
    players: Sequence[Player]

    def __init__(self, machine: Machine, secrets: Secrets, turn_limit: int) -> None:
        self.machine, self.secrets, self.turn_limit = machine, secrets, turn_limit
        self.reader, self.labels = secrets.reader, secrets.labels
        self.meter: Meter = machine.meter
        self.state = Unstarted()  # type: ignore[assignment]
        self.shown: dict[Card, int] = {}  # since the last choice, and to whom

    def note(self, event: events.Event) -> None:
        """Emit an event, after the changes of value that came before it."""
        if type(event) in self.state.wanted:
            self.note_changes()
            self.state.emit(event)

    def note_changes(self) -> None:
        state = self.state
        if type(values := state.values) is not Watched:
            return
        earlier, values.earlier = values.earlier, {}
        for slot, before in earlier.items():
            after, (holder, name) = values[slot], self.labels[slot]
            changed = type(holder) is not Card and before != self.meter.flat(after)
            if type(after) in CHANGEABLE:
                after = values.earlier[slot] = Copier({}).each([after])[0] if changed else before
            if changed:
                state.emit(events.Changed(holder, name, before, after, state.seen(before, after)))

    def after(self, player: Any, steps: int = 1) -> Player:
        if type(player) is not Player:
            need(player, Player, "after")
        return self.players[(player.seat + steps) % len(self.players)]  # type: ignore[no-any-return]

    def begin_round(self) -> None:
        self.state.round += 1
        self.state.mover = None
        self.note(events.Round(self.state.round))

    def begin_turn(self, player: Any) -> None:
        state = self.state
        if type(player) is not Player:
            need(player, Player, "begin_turn")
        state.turn += 1
        state.mover = player.seat
        if state.turn > self.turn_limit:
            raise Ending(None)
        if events.Turn in state.wanted:
            self.note(events.Turn(state.turn, player.seat, True))

    def end(self, reason: Any = "the end", winners: Any = None) -> None:
        self.state.turn  # noqa: B018 (refuses the top of the file)
        if winners is not None:
            listed = [winners] if type(winners) is Player else self.meter.over(winners)
            winners = tuple(sorted({need(each, Player, "end").seat for each in listed}))
        raise Ending(need(reason, str, "end"), winners)

    def say(self, text: Any, to: Any = None) -> None:
        seat = None if to is None else need(to, Player, "say").seat
        if events.Said in self.state.wanted:
            parts = text if type(text) is Call else self.parts(text)
            self.secrets.wording.hear(seen := self.state.seen(*parts))
            self.note(events.Said(tuple(parts), seat, seen))

    def parts(self, *parts: Any) -> Call:
        """Copy the parts of an f-string, so that each viewer can be told them later."""
        listed = [p[:] if type(p) is Pile or type(p) is Lazy else p for p in parts]
        self.meter.text(*(unfolded(self.meter.flat(each), str) for each in listed))  # not too long
        return Call(Copier({}).each(listed))

    def count(self, name: Any, amount: Any = 1) -> None:
        if not isinstance(name, str) or not isinstance(amount, int | float):
            raise Mistake("count takes a name, and then a number.", 'Write count("bids", 2).')
        if events.Counted in self.state.wanted:
            self.state.emit(events.Counted(str(name)[:80], self.meter.number(amount) + 0))

    def shuffle(self, pile: Any) -> None:
        state = self.state
        self.meter.pay(len(need(pile, Pile, "shuffle")) + len(state.cards.pools) // 8)
        self._shuffle(pile)
        if events.Shuffled in state.wanted:
            self.note(events.Shuffled(pile))

    def _shuffle(self, pile: Pile) -> None:
        if pile.viewers != EVERYONE and len(pile) > 1:
            self.secrets.mixing(pile.listed())
        self.state.cards.shuffle(pile, self.state.chance)
        self.shown.clear()

    def draw(self, source: Any, to: Any, count: Any = None) -> Any:
        if type(source) is not Pile or type(to) is not Pile:
            need(source, Pile, "draw")
            need(to, Pile, "draw")
        if count is not None:
            self.meter.room(need(count, int, "draw"))
            return [card for _ in range(count) if (card := self.draw(source, to)) is not None]
        state = self.state
        cards = state.cards
        if not cards.piles[source.index] and not self._refill(source):
            return None
        self.meter.pay(2 + (len(cards.piles[source.index]) + len(cards.piles[to.index])) // 32)
        card = cards.draw(source, to)
        if events.Moved in state.wanted:
            self.note(events.Moved((card,), source, to, True, state.seen(card), state.mover))
        return card

    def _refill(self, pile: Pile) -> bool:
        cards = self.state.cards
        if pile.refill is None or not cards.piles[pile.refill.index]:
            return False
        self.meter.pay(len(pile.refill) + len(cards.pools) // 8)
        cards.move_all(pile.refill, pile, False)
        cards.piles[pile.index] = cards.piles[pile.index][::-1]  # turned face down
        self._shuffle(pile)
        self.note(events.Shuffled(pile, pile.refill))
        return True

    def move(self, card: Any, to: Any, bottom: bool = False) -> None:
        if type(card) is not Card or type(to) is not Pile:
            need(card, Card, "move")
            need(to, Pile, "move")
        state = self.state
        cards = state.cards
        source = cards.where[card.index]
        self.meter.pay(2 + (len(cards.piles[source.index]) + len(cards.piles[to.index])) // 8)
        # In a pile that nobody sees, whoever has just chosen is the one who knows what they did.
        watching = self.shown.get(card, 0) | (0 if source.viewers else bit(state.player))
        cards.move(card, to, bool(bottom), watching)
        if events.Moved in state.wanted:
            self.note(events.Moved((card,), source, to, False, state.seen(card), state.mover))

    def move_all(self, source: Any, to: Any, bottom: bool = False) -> None:
        state = self.state
        need(to, Pile, "move_all")
        if type(source) is not Pile:
            cards = tuple(self.meter.over(source))
            for card in cards if bottom else reversed(cards):
                self.move(need(card, Card, "move_all"), to, bottom)
        elif cards := state.cards.piles[source.index]:
            self.meter.pay(len(cards) + len(to) // 32)
            state.cards.move_all(source, to, bool(bottom))
            if events.Moved in state.wanted:
                self.note(events.Moved(cards, source, to, False, state.seen(cards), state.mover))

    def rotate(self, card: Any, degrees: Any) -> None:
        state = self.state
        if "rotation" in need(card, Card, "rotate").design.fields:
            message = "This card has a field called 'rotation', which would hide how it is turned."
            raise Mistake(message, "Give that field another name.")
        degrees, turned = need(degrees, int, "rotate") % 360, state.cards.turned
        before = turned.pop(card, 0)
        if degrees:
            turned[card] = degrees
        if degrees != before:
            self.note(events.Rotated(card, degrees, state.seen(card)))

    def show(self, card: Any, player: Any = None) -> None:
        state = self.state
        seat = None if player is None else need(player, Player, "show").seat
        viewers = EVERYONE if seat is None else bit(seat)
        several = isinstance(card, Several | list | tuple | Set | Lazy | View)
        cards = tuple(need(c, Card, "show") for c in (self.meter.over(card) if several else [card]))
        for each in cards:
            state.cards.show(each, viewers)
            self.shown[each] = self.shown.get(each, 0) | viewers
        if cards and events.Shown in state.wanted:
            piles = tuple(state.cards.where[each.index] for each in cards)
            faces = tuple(state.get(each, "face") if each.slots else None for each in cards)
            self.note(events.Shown(cards, piles, faces, seat, state.seen(cards)))

    def knows(self, player: Any, card: Any) -> bool:
        return self.state.knows(need(player, Player, "knows").seat, need(card, Card, "knows"))

    def roll(self, sides: Any, by: Any = None) -> Any:
        state = self.state
        die: Any = sides
        if isinstance(die, int):
            if not 1 <= die <= MOST_SIDES:
                raise Mistake(f"No die has {die} sides.", f"Give it from 1 to {MOST_SIDES:,}.")
            face, state.cards.learnt = state.chance.roll(die), EVERYONE
        elif type(die) in _MANY:
            return [self.roll(need(each, Card, "roll"), by) for each in self.meter.over(die, 4)]
        else:
            die = die.first if type(die) is Designs else die
            design = die.design if type(die) is Card else die
            if type(design) is not Design or not design.faces:
                message = f"Only a die can be rolled, and this is {noun(type(die))}."
                raise Mistake(message, "Write roll(6), or name a component of 'kind: die'.")
            side = state.chance.roll(len(design.faces)) - 1
            face = design.faces[side]
            if type(die) is not Card:
                state.rolled, state.cards.learnt = (design, side), EVERYONE
            else:
                self.secrets.mixing([die], moved=False)
                state.values[die.slots["face"]] = face
                state.cards.hide(die)
        if events.Rolled in state.wanted:
            by = by if by is None or isinstance(by, Card | Design) else need(by, Player, "roll")
            if by is None and type(die) is Card:
                owner = state.cards.where[die.index].owner
                by = owner if type(owner) is Player else None
            self.note(events.Rolled(face, die, state.seen(die, by), by))
        return self.reader.field(die, "face", face) if type(die) is Card else face

    def choose(self, player: Any, options: Any, prompt: Any = "", verb: Any = "") -> Pause:
        if type(player) is not Player or type(prompt) is not str or type(verb) is not str:
            need(player, Player, "choose")
            need(prompt, str, "choose")
            need(verb, str, "choose")
        # The offer is paid for later, with the choice.
        if not (options := tuple(options) if type(options) is list else self._options(options)):
            raise Mistake(
                f"{player} has nothing to choose from.",
                "Test for that first with 'if', or add an option such as \"pass\".",
            )
        if self.state.cards.quoted:
            verb, *options = self._offered((verb, *options))
        return Pause((player, tuple(options), prompt, verb))

    def _offered(self, options: tuple[Any, ...]) -> tuple[Any, ...]:
        if self.machine.program.vocabulary.eager:  # a stored game goes on as it began
            return options
        return tuple(map(self.reader.offered, options))

    def _options(self, options: Any) -> tuple[Any, ...]:
        if isinstance(options, str):
            raise Mistake("The options are one piece of text.", 'List them: ["yes", "no"].')
        return tuple(self.meter.sized(self.meter.over(options)))

    def choose_some(
        self,
        player: Any,
        options: Any,
        least: int = 0,
        most: Any = None,
        prompt: Any = "",
        verb: Any = "",
    ) -> Call:
        options = self._offered(self._options(options))
        most = len(options) if most is None else need(most, int, "choose_some")
        least = min(need(least, int, "choose_some"), len(options))
        return Call((SOME, player, options, (), least, most, (prompt, verb), False))

    def resume_some(self, frame: Frame, answer: Any) -> tuple[Frame | None, Any]:
        """Ask for the next of several picks, with `DONE` on offer once there are enough."""
        _, player, left, taken, least, most, words, asked = frame
        if asked and answer is not DONE:
            place = next(i for i, each in enumerate(left) if each is answer or each == answer)
            left, taken = left[:place] + left[place + 1 :], (*taken, left[place])
        if (asked and answer is DONE) or not left or len(taken) >= most:
            return None, list(taken)
        options = left if len(taken) < least else (*left, DONE)
        frame = SOME, player, left, taken, least, most, words, True
        return frame, self.choose(player, options, *words)

    def choose_together(self, options: Any, prompt: Any = "", verb: Any = "") -> Call:
        if not isinstance(options, dict):
            hint = "Write choose_together({player: player.hand for player in players})."
            raise Mistake("choose_together needs a dictionary from player to options.", hint)
        asked = (self.choose(player, each, prompt, verb)[:2] for player, each in options.items())
        return Call((TOGETHER, tuple(asked), None, (prompt, verb)))

    def resume_together(self, frame: Frame, answer: Any) -> tuple[Frame | None, Any]:
        """Ask the next player. The answers so far stay in the frame, where a view redraws them."""
        _, asked, answers, words = frame
        answers = () if answers is None else (*answers, answer)
        if len(answers) < len(asked):
            return (TOGETHER, asked, answers, words), Pause((*asked[len(answers)], *words))
        return None, {player: each for (player, _), each in zip(asked, answers, strict=True)}
