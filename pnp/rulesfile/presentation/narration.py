"""Events, choices and positions in words, with every card that the viewer has not seen left out."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from textwrap import fill
from typing import Any

from pnp.content.english import plural
from pnp.rulesfile.language.values import NESTED, Thing, words
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Holder, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import Choice, PositionData
from pnp.rulesfile.runtime.setup import Setup

HIDDEN = "a hidden card"


class Voice:
    """Speaks to one viewer: of the position, or of an event with its own `seen`."""

    def __init__(self, state: PositionData, viewer: int | None, seen: events.Seen | None = None):
        self.state, self.viewer, self.seen = state, viewer, seen

    def knows(self, card: Card) -> bool:
        if self.seen is None or self.viewer is None:
            return self.state.knows(self.viewer, card)
        return bool(self.seen[card] & bit(self.viewer))

    def name(self, thing: Thing) -> str:
        if isinstance(thing, Player | Pile):
            return thing.called(self.state.values)
        if not isinstance(thing, Card):
            return str(thing)
        if not self.knows(thing):
            return "a hidden die" if thing.slots else HIDDEN
        if thing.slots and self.seen is None:
            return f"{thing} showing {words(self.state.get(thing, 'face'))}"
        return str(thing)

    def value(self, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, float):
            return f"{value:g}"
        return "none" if value is None else words(value, self.name) or "none"

    def cards(self, cards: Sequence[Card]) -> str:
        """Those known by name, and the rest by number."""
        names = Counter(self.name(card) for card in cards if self.knows(card))
        parts = [f"{name} ×{times}" if times > 1 else name for name, times in names.items()]
        if unknown := len(cards) - names.total():
            kind = plural(unknown, "die", "dice") if cards[0].slots else plural(unknown, "card")
            parts.append(f"{unknown} {'more' if parts else kind}")
        return listed(parts)

    def option(self, option: Any, verb: str) -> str:
        parts = option if type(option) is tuple else (option,)
        said = [self.value(part) for part in parts]
        several = len(parts) > 1 and all(isinstance(part, Card) for part in parts)
        return f"{verb} {listed(said) if several else ' '.join(said) or 'nothing'}".strip()


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def label(name: str) -> str:
    return name.replace("_", " ")


def is_told(holder: Holder, name: str) -> bool:
    """Not bookkeeping, nor one of the values that say how a player is shown."""
    return name[0] != "_" and not (isinstance(holder, Player) and name in ("name", "piece"))


def is_idle(setup: Setup, state: PositionData, pile: Pile) -> bool:
    """It only keeps the pieces that stand for the players."""
    pieces = [state.get(each, "piece") for each in setup.players if "piece" in each.slots]
    cards = state.piles[pile.index]
    return bool(cards) and pile.viewers == EVERYONE and all(card in pieces for card in cards)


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
            line = "".join(_part(voice, part) for part in parts)
        case events.Counted():
            return None
        case _:
            line = _happening(voice, event, who)
    return line and f"  {line}"


def _part(voice: Voice, part: Any) -> str:
    if isinstance(part, events.Detail):
        return part.text if voice.knows(part.card) else "(hidden)"
    return words(part, voice.name)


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


def values_of(holder: Holder, voice: Voice) -> list[str]:
    shown = (name for name in holder.slots if is_told(holder, name))
    return [f"{label(name)} {voice.value(voice.state.get(holder, name))}" for name in shown]


def overview(setup: Setup, state: PositionData, viewer: int | None) -> str:
    voice, lines = Voice(state, viewer), []
    for grid in setup.grids:
        lines += [*_map(setup, grid, voice), ""]

    def piles(owner: Holder | None, indent: str) -> list[str]:
        made = []
        for pile in setup.piles:
            if pile.owner is owner and not is_idle(setup, state, pile):
                cards = state.piles[pile.index]
                if not pile.viewers and len(cards) > 5:  # a deck
                    peeked = viewer is not None and voice.knows(cards[0])
                    top = f", with {cards[0]} on top" if peeked else ""
                    held = f"{len(cards)} cards{top}"
                else:
                    held = voice.cards(cards) or "empty"
                line = f"{indent}{capital(label(pile.name))}: {held}"
                made.append(fill(line, 100, subsequent_indent=f"{indent}    "))
        return made

    lines += piles(None, "")
    if shared := values_of(setup.table, voice):
        lines.append(capital("; ".join(shared)))
    for player, score in zip(setup.players, state.scores(), strict=True):
        facts = "; ".join([f"score {score:g}", *values_of(player, voice)])
        lines += [f"{voice.name(player)}: {facts}", *piles(player, "  ")]
    return "\n".join(lines)


def standing_on(state: PositionData, player: Player) -> Space | None:
    """The last of the player's values that is a space."""
    values = (state.get(player, name) for name in reversed(player.slots) if is_told(player, name))
    return next((each for each in values if isinstance(each, Space)), None)


def _map(setup: Setup, grid: Grid, voice: Voice) -> list[str]:
    """A space shows its values, the top of its piles, and in brackets the players who are on it."""
    state = voice.state

    initials = [voice.name(player)[0] for player in setup.players]

    def short(value: Any) -> str:
        if isinstance(value, Player):
            return (
                initials[value.seat] if len({*initials}) == len(initials) else f"P{value.seat + 1}"
            )
        if isinstance(value, Card | Design) or type(value) in NESTED:
            return voice.value(value).replace(HIDDEN, "?")[:10]
        return "*" if value is True else voice.value(value)[:10]

    def cell(space: Space) -> str:
        held = [state.get(space, name) for name in space.slots if is_told(space, name)]
        held += [
            cards[0] for p in setup.piles if p.owner is space and (cards := state.piles[p.index])
        ]
        here = [each for each in setup.players if standing_on(state, each) is space]
        marks = "/".join(short(value) for value in held if value and value not in here)
        return (marks + "".join(f"[{short(player)}]" for player in here)) or "."

    cells = [cell(space) for space in grid.spaces]
    if grid.shape == "track":
        named = (f"{space}: {cell}" for space, cell in zip(grid, cells, strict=True) if cell != ".")
        return [fill(f"{capital(label(grid.name))}, 1 to {len(cells)}. {', '.join(named)}", 100)]
    width = max(map(len, cells)) + 1
    width += width % 2
    lines = ["    " + "".join(s.name[0].center(width) for s in grid.spaces[: grid.columns])]
    for row, spaces in groupby(grid.spaces, lambda space: space.row):
        shift = " " * (width // 2) * (grid.shape == "hex" and row % 2)
        lines.append(
            f"{row + 1:>2}  {shift}" + "".join(cells[s.index].center(width) for s in spaces)
        )
    return [line.rstrip() for line in lines]
