"""Tells what happened as a person would: a choice with what it did, and like events together."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from pnp.content.english import plural
from pnp.rulesfile.language.quotes import words
from pnp.rulesfile.presentation.changes import gains, tell_changes
from pnp.rulesfile.presentation.grammar import SPENDING, capital, listed, third_person
from pnp.rulesfile.presentation.moves import destination, tell_moves, tell_shuffles, verb_for
from pnp.rulesfile.presentation.options import parts_of, phrase, split
from pnp.rulesfile.presentation.voice import Voice, is_tally, is_told, part_of
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Card, Player
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.setup import Setup


def story(
    setup: Setup, heard: Sequence[events.Event], state: PositionData, viewer: int | None
) -> list[str]:
    """The lines for a run of events. Headings begin with a newline, and the rest are indented."""
    lines = _Teller(setup, Voice(state, viewer)).tell(heard)
    return [line if line.startswith("\n") else f"  {line}" for line in lines if line]


class _Teller:
    def __init__(self, setup: Setup, voice: Voice) -> None:
        self.setup, self.voice = setup, voice
        self._buyer: Player | None = None  # who has just chosen something that has a price

    def who(self, seat: int) -> str:
        return self.voice.name(self.setup.players[seat])

    def tell(self, heard: Sequence[events.Event]) -> Iterator[str]:
        told: list[Any] = []  # events, with each choice already in words
        left = [event for event in heard if not _is_silent(event)][::-1]
        while left:
            event = left.pop()
            told.append(self._choice(event, left) if type(event) is events.Chose else event)
            if type(event) is events.Turn and left and type(left[-1]) is events.Turn:
                told.append(f"{self.who(event.seat)} has nothing to do this turn.")
        for kind, run in groupby(told, type):
            yield from self._run(kind, list(run))

    def _run(self, kind: type, run: list[Any]) -> Iterator[str]:
        if kind is str:
            yield from run
        elif kind is events.Moved:
            yield from tell_moves(self.setup, self.voice, run)
        elif kind is events.Shuffled:
            yield from tell_shuffles(self.setup, self.voice, run)
        elif kind is events.Changed:
            yield from tell_changes(self.voice, run, self._buyer)
        elif kind is events.Rolled:
            yield from (self._rolls(list(rolls)) for _, rolls in groupby(run, lambda r: r.by))
        elif kind is events.Rotated:
            yield from (self._turns(list(alike)) for _, alike in groupby(run, lambda r: r.degrees))
        else:
            yield from map(self._single, run)

    def _single(self, event: Any) -> str:
        voice = self.voice.hearing(event)
        match event:
            case events.Round(number):
                return f"\nRound {number}"
            case events.Turn(number, seat):
                self._buyer = None
                return f"\nTurn {number}: {self.who(seat)}"
            case events.Ended():
                return self._ending(event)
            case events.Said(parts, seat) if seat is None or voice.viewer in (seat, None):
                return "".join(part_of(voice, part) for part in parts)
            case events.Shown(cards, piles, faces, seat):
                names = [
                    voice.name(card) if face is None or not voice.knows(card) else words(face)
                    for card, face in zip(cards, faces, strict=True)
                ]
                places = listed([voice.name(pile) for pile in dict.fromkeys(piles)])
                viewer = "Everyone" if seat is None else self.who(seat)
                return f"{viewer} sees {listed(names)} in {places}."
        return ""

    def _turns(self, turns: list[events.Rotated]) -> str:
        cards, degrees = [each.card for each in turns], turns[0].degrees
        way = {0: "upright", 90: "sideways", 180: "upside down"}.get(degrees, f"{degrees}°")
        names = capital(self.voice.hearing(*turns).cards(cards))
        return f"{names} {plural(len(cards), 'is', 'are')} turned {way}."

    def _rolls(self, rolls: list[events.Rolled]) -> str:
        voice, by = self.voice.hearing(*rolls), rolls[0].by
        faces = [words(r.face) for r in rolls if not isinstance(r.die, Card) or voice.knows(r.die)]
        if hidden := len(rolls) - len(faces):
            faces.append(f"{hidden} {plural(hidden, 'die', 'dice')} in secret")
        return f"{voice.name(by)} rolls {listed(faces)}." if by else f"Rolled: {listed(faces)}."

    def _ending(self, event: events.Ended) -> str:
        (winners, ending), scores, by_tie_break = event
        why = f"The game ends by {ending}" if ending.isalpha() else capital(ending).rstrip(".!")
        if self.setup.compiled.cooperative and len(winners) in (0, len(scores)):
            return f"\n{why}. Everybody {'wins' if winners else 'loses'}."
        names = listed([self.who(seat) for seat in winners]) or "Nobody"
        verdict = f"{names} {'share the win' if len(winners) > 1 else 'wins'}"
        if len(winners) == len(scores) > 1:
            verdict = "It is a draw"
        points = ", ".join(f"{self.who(seat)} {score:g}" for seat, score in enumerate(scores))
        return f"\n{why}. {verdict}{' on the tie-break' * by_tie_break}.\nScores: {points}."

    def _choice(self, event: events.Chose, left: list[events.Event]) -> str:
        """Its sentence. What that tells is taken out of `left`: the events to come, reversed."""
        if event.picked == ():
            return ""
        veiled = self.voice.hearing(event).veiled
        option, verb, picked = veiled((event.option, event.verb, event.picked))
        event = event._replace(option=option, verb=verb, picked=picked)
        actor, who = self.setup.players[event.seat], self.who(event.seat)
        verb, parts = split(event.option, event.verb, event.options)
        if event.picked:
            verb, parts = event.verb, event.picked
        self._buyer = actor if verb in SPENDING else None
        effects = _effects(event.seat, left)
        move = _take_move(parts, effects, left)
        voice = self.voice.hearing(event, *filter(None, [move]))
        turning = self.setup.compiled.rotates
        if move and not any(type(part) is Card for part in parts):  # the tile in hand is laid
            parts = (move.cards[0], *parts)
        what = voice.cards(parts) if _are_cards(parts) else phrase(voice, verb, parts, turning)
        if move and not verb:
            verb = verb_for(self.setup, move, actor)
            what += destination(voice, move, verb, actor) if _are_cards(parts) else ""
        if move and turning and "°" in what:
            _drop(left, [e for e in effects if type(e) is events.Rotated and e.card in move.cards])
        changes = [each for each in effects if type(each) is events.Changed]
        if not move and _are_told_by(actor, parts, changes):
            return ""
        echoes = [each for each in changes if _repeats(actor, parts, each)]
        forced = len(event.options) == 1
        if verb:
            _drop(left, echoes)
            if forced and not parts:
                return f"{who} has no choice but to {verb}."
            return f"{who} {third_person(verb)} {what}".strip() + "."
        if echoes or (forced and type(event.option) is not Player):
            return ""
        return f"{who} {'can only choose' if forced else 'chooses'} {what}."


def _is_silent(event: events.Event) -> bool:
    match event:
        case events.Turn(announced=False) | events.Counted():
            return True
        case events.Changed(holder, name):
            return not is_told(holder, name)
    return False


def _are_cards(parts: Sequence[Any]) -> bool:
    return bool(parts) and all(type(part) is Card for part in parts)


def _effects(seat: int, left: list[events.Event]) -> list[events.Event]:
    """What happens after a choice, until the turn ends or that player chooses again."""
    found = []
    for event in reversed(left[-200:]):
        if type(event) is events.Turn or (type(event) is events.Chose and event.seat == seat):
            break
        found.append(event)
    return found


def _drop(left: list[events.Event], told: Sequence[events.Event]) -> None:
    if told:
        left[:] = [event for event in left if not any(event is each for each in told)]


def _take_move(
    parts: Sequence[Any], effects: Sequence[events.Event], left: list[events.Event]
) -> events.Moved | None:
    """The move of the chosen cards, or of one card to the chosen space."""
    cards = {each for part in parts for each in parts_of(part) if type(each) is Card}
    for move in effects:
        if type(move) is not events.Moved:
            continue
        laid = isinstance(move.target.owner, Space) and move.target.owner in parts
        if {*move.cards} == cards or (not cards and laid and len(move.cards) == 1):
            _drop(left, [move])
            return move
    return None


def _are_told_by(actor: Player, parts: Sequence[Any], changes: Sequence[events.Changed]) -> bool:
    """Whether the parts only name the resources that the player then gains or loses."""
    own = (each for each in changes if each.holder is actor and is_tally(each.after))
    names = bool(parts) and all(type(part) is str for part in parts)
    return names and any({*parts} == {*gains(each)} for each in own)


def _repeats(actor: Player, parts: Sequence[Any], change: events.Changed) -> bool:
    """Whether it only puts the player's piece on the space that they chose."""
    spaces = [part for part in parts if isinstance(part, Space)]
    goes = change.holder is actor and isinstance(change.after, Space) and change.after in spaces
    return goes or (change.after is actor and change.holder in spaces)
