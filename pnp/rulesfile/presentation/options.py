"""A player's options in words: on a button, in the question, and in the story once chosen."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from pnp.content import Fault
from pnp.engine import Seeded
from pnp.rulesfile.presentation.grammar import capital, is_verb, listed
from pnp.rulesfile.presentation.moves import destination, verb_for
from pnp.rulesfile.presentation.voice import Voice
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Card, Design, Pile
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice, PositionData
from pnp.rulesfile.runtime.verbs import DONE, SOME

_MOST_TRIED = 40  # options whose effects are found by trying them


class Picking(NamedTuple):
    """How far a `choose_some` has come."""

    taken: tuple[Any, ...]
    least: int
    most: int


def picking(state: PositionData) -> Picking | None:
    if not (state.options and state.stack and state.stack[-1][0] == SOME):
        return None
    _, _, left, taken, least, most, *_ = state.stack[-1]
    return Picking(taken, least, min(most, len(taken) + len(left)))


def progress(state: PositionData) -> str:
    """For the question: what has been picked of several, and how many remain."""
    if not (picks := picking(state)) or picks.most < 2:
        return ""
    voice, count = Voice(state, state.player), len(picks.taken)
    least, most = max(picks.least - count, 0), picks.most - count
    many = str(most) if least == most else f"{least} to {most}" if least else f"up to {most}"
    if not count:
        return f"Pick {many}."
    return f"Picked: {listed([voice.value(each) for each in picks.taken])}. Pick {many} more."


def parts_of(option: Any) -> tuple[Any, ...]:
    return option if type(option) is tuple else (option,)


def split(option: Any, verb: str, options: Sequence[Any]) -> tuple[str, tuple[Any, ...]]:
    """An option's verb, if it has one, and its other parts."""
    parts = parts_of(option)
    things = any(isinstance(each, Card | Design | Space | Pile | tuple) for each in options)
    if verb and not (type(option) is str and (things or option is DONE)):
        return verb, parts  # but "end the turn", among things to buy, is not bought
    if not parts or not isinstance(parts[0], str):
        return "", parts
    # Where some tuples begin with a verb, the rest are taken to do so too.
    heads = (each[0] for each in options if type(each) is tuple and each)
    acts = is_verb(parts[0]) or (type(option) is tuple and any(map(is_verb, heads)))
    return (parts[0], parts[1:]) if acts else ("", parts)


def phrase(voice: Voice, verb: str, parts: Sequence[Any], turning: bool = False) -> str:
    """The parts of an option, after its verb. With `turning`, a number may be an angle."""
    if len(parts) > 1 and all(isinstance(part, Card) for part in parts):
        return voice.cards(parts)
    said = [voice.value(part) for part in parts]
    if verb and len(parts) > 1 and all(type(p) is str and p.isalpha() for p in parts):
        return listed(
            [f"{said.count(w)} {w}" if said.count(w) > 1 else w for w in dict.fromkeys(said)]
        )
    for index, (before, part) in enumerate(pairwise([verb, *parts])):
        laid = isinstance(before, Card | Design) or before in ("lay", "place", "play", "put")
        if isinstance(part, Space) and laid:
            said[index] = f"on {said[index]}"
        elif turning and type(part) is int and part % 30 == 0 and isinstance(before, Card | Space):
            said[index] = f"turned {part}°" if part else "upright"
    return " ".join(said) or ("" if verb else "nothing")


def foresee(state: Position, action: Choice) -> list[events.Event]:
    """What would follow an action in this turn, on a deal that the chooser imagines.

    Where it is one of several picks, or of choices made together, the rest are made up.
    """
    heard: list[events.Event] = []
    with suppress(Fault):
        trial = state.view(state.player, Seeded(0))
        trial.listen(heard.append)
        for _ in range(_MOST_TRIED if action in trial.offer else 0):
            trial.apply(action)
            if any(type(each) is events.Chose and each.picked != () for each in heard):
                break
            if not trial.offer or (trial.stack and trial.stack[-1][0] >= 0):
                break
            action = trial.actions()[-1]
    return list(takewhile(lambda e: type(e) is not events.Turn or not e.announced, heard))


def describe(state: Position, action: Choice) -> str:
    """An option as a button has it. A bare card gets a verb from where it would go."""
    if action not in state.offer:
        return action.name
    option, voice = state.offer[action], Voice(state, state.player)
    verb, parts = split(option, state.verb, state.options)
    words = phrase(voice, verb, parts, state.setup.compiled.rotates)
    if not verb and parts and type(parts[0]) is Card and len(state.offer) <= _MOST_TRIED:
        pile, heard = state.cards.where[parts[0].index], foresee(state, action)
        moves = (each for each in heard if type(each) is events.Moved and each.source is pile)
        if (move := next(moves, None)) and parts[0] in move.cards:
            chooser = state.setup.players[state.player]
            verb = verb_for(state.setup, move, chooser)
            if verb in ("move", "give") and len(parts) == 1:
                words += destination(voice, move, verb, chooser).replace(" their ", " your ")
    said = f"{verb} {words}".strip()
    if piles := _telling_piles(state, option):
        said += f" (in {listed([voice.name(pile) for pile in piles])})"
    if "#" in action or "hidden-" in action:
        said += f" [{list(state.offer).index(action) + 1}]"
    return said if isinstance(option, Space) and said == option.name else capital(said)


def _telling_piles(state: Position, option: Any) -> list[Pile]:
    """Where an option's cards lie, if their names alone do not tell them from the others."""
    where, offered = state.cards.where, state.seen(state.options)

    def look(card: Card) -> int | None:
        return id(card.design) if state.knows(state.player, card) else None

    piles = (
        where[card.index]
        for card in state.seen(option)
        if len({where[other.index] for other in offered if look(other) == look(card)}) > 1
    )
    return list(dict.fromkeys(piles))
