"""Puts events and choices into words."""

from typing import Any

from pnp.rulesfile.language.values import words
from pnp.rulesfile.presentation.voice import Voice, capital, is_told, label, listed, part_of
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Pile, Player
from pnp.rulesfile.runtime.position_data import Choice, PositionData
from pnp.rulesfile.runtime.setup import Setup


def tell(setup: Setup, event: events.Event, state: PositionData, viewer: int | None) -> str | None:
    voice = Voice(state, viewer, getattr(event, "seen", {}))

    def who(seat: int) -> str:
        return voice.name(setup.players[seat])

    match event:
        case events.Round(number):
            return f"\nRound {number}"
        case events.Turn(number, seat, announced):
            return f"\nTurn {number}: {who(seat)}" if announced else None
        case events.Ended((winners, ending), scores):
            names = listed([who(seat) for seat in winners]) or "Nobody"
            verdict = f"{names} {'share the win' if len(winners) > 1 else 'wins'}"
            if len(winners) == len(scores) > 1:
                verdict = "Everybody wins" if setup.compiled.cooperative else "It is a draw"
            points = ", ".join(f"{who(seat)} {score:g}" for seat, score in enumerate(scores))
            why = f"The game ends by {ending}" if ending.isalpha() else capital(ending).rstrip(".!")
            return f"\n{why}. {verdict}.\nScores: {points}."
        case events.Chose(seat, _, option, options, seen, verb):
            # A card from a hand is told of when it moves.
            if type(option) is Card and seen[option] != EVERYONE:
                return None
            if len(options) == 1 and type(option) is not Player:
                return None
            chooses = "chooses" if len(options) > 1 else "can only choose"
            line = f"{who(seat)} {chooses}: {voice.option(option, verb)}."
        case events.Said(parts, seat):
            if seat is not None and viewer not in (seat, None):
                return None
            line = "".join(part_of(voice, part) for part in parts)
        case events.Counted():
            return None
        case _:
            line = _happening(voice, event, who)
    return line and f"  {line}"


def _place(voice: Voice, pile: Pile) -> str:
    """A space's only pile is that space."""
    space = pile.owner
    if isinstance(space, Space) and sum(type(each) is Pile for each in vars(space).values()) == 1:
        return space.name
    return voice.name(pile)


def _happening(voice: Voice, event: events.Event, who: Any) -> str:
    match event:
        case events.Moved(cards, source, target, drawn):
            what, owner = voice.cards(cards), target.owner
            own_deck = source.owner is owner and not source.viewers
            if drawn and isinstance(owner, Player) and (source.owner is None or own_deck):
                return f"{voice.name(owner)} draws {what} to their {label(target.name)}."
            if isinstance(mover := source.owner, Player) and (
                owner is mover or not isinstance(owner, Player)
            ):
                to = f"their {label(target.name)}" if owner is mover else _place(voice, target)
                return f"{voice.name(mover)} moves {what} from their {label(source.name)} to {to}."
            verb = "goes" if len(cards) == 1 else "go"
            start, end = (_place(voice, pile) for pile in (source, target))
            return f"{capital(what)} {verb} from {start} to {end}."
        case events.Shuffled(pile, refill):
            if refill is None:
                name = capital(voice.name(pile))
                return f"{name} {'are' if name.endswith('s') else 'is'} shuffled."
            return f"With {voice.name(pile)} empty, it is shuffled anew from {voice.name(refill)}."
        case events.Rolled(face, die, _, by):
            if isinstance(die, Card) and not voice.knows(die):
                return ""
            return f"{voice.name(by)} rolls {words(face)}." if by else f"Rolled: {words(face)}."
        case events.Shown(cards, piles, faces, seat):
            names = [
                voice.name(card) if face is None or not voice.knows(card) else words(face)
                for card, face in zip(cards, faces, strict=True)
            ]
            places = listed([voice.name(pile) for pile in dict.fromkeys(piles)])
            viewer = "Everyone" if seat is None else who(seat)
            return f"{viewer} sees, in {places}: {listed(names)}."
        case events.Changed(holder, name, before, after):
            if not is_told(holder, name):
                return ""
            what = capital(label(name))
            if isinstance(holder, Player):
                if type(after) is bool:
                    return f"{voice.name(holder)}: {'' if after else 'no longer '}{label(name)}."
                what = f"{voice.name(holder)}'s {label(name)}"
            elif isinstance(holder, Space):
                what += f" on {holder}"
            if isinstance(after, Space):
                return f"{what} {'goes to' if isinstance(before, Space) else 'is on'} {after}."
            was = f"{before:g} → " if {type(before), type(after)} <= {int, float} else ""
            return f"{what}: {was}{voice.value(after)}."
    return ""


def describe(state: PositionData, action: Choice) -> str:
    if action not in state.offer:
        return action.name
    option, voice = state.offer[action], Voice(state, state.player)
    said = voice.option(option, state.verb)
    if state.options and len({state.cards.where[c.index] for c in state.seen(state.options)}) > 1:
        piles = dict.fromkeys(state.cards.where[card.index] for card in state.seen(option))
        said += f" (in {listed([voice.name(pile) for pile in piles])})" if piles else ""
    if "#" in action or "hidden-" in action:
        said += f" [{list(state.offer).index(action) + 1}]"
    return said if isinstance(option, Space) and not state.verb else capital(said)
