"""Cards that move or are shuffled, in words. A deal or a round of passing takes one line."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pnp.content.english import plural
from pnp.rulesfile.presentation.grammar import capital, is_participle, is_plural, listed
from pnp.rulesfile.presentation.voice import Voice, pile_label
from pnp.rulesfile.runtime.events import Moved, Shuffled
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Pile, Player
from pnp.rulesfile.runtime.setup import Setup

_MOST_NAMED = 13  # different cards in one move


def is_discard(setup: Setup, pile: Pile) -> bool:
    return "discard" in pile.name or pile in setup.refills


def place(voice: Voice, pile: Pile, actor: Player | None = None) -> str:
    """A pile as it follows "to" or "from". A space's only pile is that space."""
    if isinstance(pile.owner, Space) and len(pile.owner.piles) == 1:
        return voice.name(pile.owner)
    return f"their {pile_label(pile)}" if actor and pile.owner is actor else voice.name(pile)


def verb_for(setup: Setup, move: Moved, actor: Player) -> str:
    """What a player who chose a card does with it, to judge by where it goes."""
    source, target = move.source, move.target
    if isinstance(target.owner, Space):
        return "lay"
    if source.owner is not actor:
        return "take" if target.owner is actor else "move"
    if is_discard(setup, target):
        return "discard"
    if isinstance(target.owner, Player) and target.owner is not actor:
        return "give"
    if target.owner is actor and target.viewers != EVERYONE and is_participle(target.name):
        return "set aside"
    return "play" if target.viewers == EVERYONE != source.viewers else "move"


def destination(voice: Voice, move: Moved, verb: str, actor: Player) -> str:
    """The words after the cards, where the verb leaves something to say."""
    if verb == "take":
        return f" from {place(voice, move.source)}"
    if verb == "lay":
        return f" on {place(voice, move.target)}"
    if verb == "give" and move.target.owner:
        return f" to {voice.name(move.target.owner)}"
    return f" to {place(voice, move.target, actor)}" if verb == "move" else ""


def tell_moves(setup: Setup, voice: Voice, moves: Sequence[Moved]) -> Iterator[str]:
    """A run of moves, with one line for each stretch of like ones."""
    for (kind, *_), group in groupby(_shortened(moves), _likeness):
        run = list(group)
        seats = [_seat(move.source if kind == "collect" else move.target) for move in run]
        if len(run) == 1 or len({*seats}) < len(run) or not kind:
            yield from (_tell_move(setup, voice.hearing(move), move) for move in run)
        elif kind == "deal":
            yield _tell_deal(setup, voice, run)
        elif kind == "pass":
            yield _tell_passing(setup, voice, run)
        else:
            target, piles = voice.name(run[0].target), _piles(setup, voice, [m.source for m in run])
            yield f"The {_kind(run[0].cards, 2)} in {piles} go to {target}."


def _shortened(moves: Sequence[Moved]) -> list[Moved]:
    """Without the stops that cards make out of sight, on their way from one player to another."""
    kept: list[Moved] = []
    for move in moves:
        for index, earlier in enumerate(kept if move.source.viewers != EVERYONE else ()):
            stops = earlier.target is move.source and earlier.source.owner is move.source.owner
            if stops and {*earlier.cards} == {*move.cards} and not move.drawn:
                move = move._replace(source=kept.pop(index).source)
                break
        kept.append(move)
    return kept


def _likeness(move: Moved) -> tuple[object, ...]:
    giver, taker = (isinstance(pile.owner, Player) for pile in (move.source, move.target))
    if taker and move.drawn and (not giver or move.source.owner is move.target.owner):
        return "deal", move.source.name, move.target.name
    if giver and taker and move.source.owner is not move.target.owner:
        return "pass", move.source.name, move.target.name
    return ("collect", move.source.name, move.target) if giver and not taker else ("",)


def _seat(pile: Pile) -> int:
    return pile.owner.seat if isinstance(pile.owner, Player) else -1


def _kind(cards: Sequence[Card], many: int) -> str:
    return plural(many, "die", "dice") if cards[0].slots else plural(many, "card")


def _counted(cards: Sequence[Card]) -> str:
    return f"{len(cards)} {_kind(cards, len(cards))}"


def _cards(voice: Voice, cards: Sequence[Card]) -> str:
    known = {card.design for card in cards if voice.knows(card)}
    return _counted(cards) if len(known) > _MOST_NAMED else voice.cards(cards)


def _players(setup: Setup, voice: Voice, seats: Sequence[int]) -> str:
    if len(seats) == len(setup.players) > 1:
        return "each player"
    return listed([voice.name(setup.players[seat]) for seat in seats])


def _piles(setup: Setup, voice: Voice, piles: Sequence[Pile]) -> str:
    """Several piles, with the same one of every player's as one."""
    names = []
    for _, group in groupby(piles, lambda pile: (pile.name, _seat(pile) < 0)):
        alike = list(group)
        if len({*map(_seat, alike)}) == len(setup.players) > 1:
            names.append(f"each player's {pile_label(alike[0])}")
        else:
            names += dict.fromkeys(map(voice.name, alike))
    return listed(names)


def _drawing(voice: Voice, move: Moved) -> str:
    """Where cards are drawn from and to, unless that is the deck and the hand."""
    source, target = move.source, move.target
    plain = source.owner is target.owner or source.name in ("deck", "bag", "stock")
    start = "" if plain else f" from {place(voice, source)}"
    return start + ("" if target.name == "hand" else f" to their {pile_label(target)}")


def _tell_deal(setup: Setup, voice: Voice, run: Sequence[Moved]) -> str:
    clauses = []
    for what, group in groupby(run, lambda move: _cards(voice.hearing(move), move.cards)):
        seats = [_seat(move.target) for move in group]
        draws = "draws" if len(seats) in (1, len(setup.players)) else "each draw"
        clauses.append(f"{_players(setup, voice, seats)} {draws} {what}")
    clauses[0] += _drawing(voice, run[0])
    return f"{capital('; '.join(clauses))}."


def _tell_passing(setup: Setup, voice: Voice, run: Sequence[Moved]) -> str:
    count = len(setup.players)
    ways = {((_seat(m.target) - _seat(m.source)) % count, len(m.cards)) for m in run}
    if len(run) < count or len(ways) > 1:
        return " ".join(_tell_move(setup, voice.hearing(move), move) for move in run)
    ((seats, _),) = ways
    whom = {count - 1: "the player before", 1: "the next player"}.get(seats)
    line = (
        f"Each player passes {_counted(run[0].cards)} to {whom or f'the player {seats} seats on'}."
    )
    for move in run:
        if _seat(move.target) == voice.viewer and move.target.owner:
            line += (
                f" {voice.name(move.target.owner)} gets {_cards(voice.hearing(move), move.cards)}."
            )
    return line


def _tell_move(setup: Setup, voice: Voice, move: Moved) -> str:
    source, target, what = move.source, move.target, _cards(voice, move.cards)
    giver, taker = (p.owner if isinstance(p.owner, Player) else None for p in (source, target))
    mover = None if move.by is None else setup.players[move.by]
    if taker and move.drawn and giver in (None, taker):
        return f"{voice.name(taker)} draws {what}{_drawing(voice, move)}."
    if taker and giver is not taker and (not giver or mover is taker):
        return f"{voice.name(taker)} takes {what} from {place(voice, source)}."
    if giver and taker and giver is not taker:
        return f"{voice.name(giver)} passes {what} to {voice.name(taker)}."
    if giver and not isinstance(target.owner, Space):
        if is_discard(setup, target):
            return f"{voice.name(giver)} discards {what}."
        start, end = (place(voice, pile, giver) for pile in (source, target))
        return f"{voice.name(giver)} moves {what} from {start} to {end}."
    laid = isinstance(target.owner, Space) and not isinstance(source.owner, Space)
    if laid and (actor := giver or mover):
        return f"{voice.name(actor)} lays {what} on {place(voice, target)}."
    if mover and move.drawn and not source.viewers:
        plain = is_discard(setup, target) or is_participle(target.name)
        end = "" if plain else f" for {place(voice, target)}"
        return f"{voice.name(mover)} draws {what}{end}."
    verb = "goes" if len(move.cards) == 1 else "go"
    return f"{capital(what)} {verb} from {place(voice, source)} to {place(voice, target)}."


def tell_shuffles(setup: Setup, voice: Voice, run: Sequence[Shuffled]) -> Iterator[str]:
    if piles := [each.pile for each in run if each.refill is None]:
        names = _piles(setup, voice, piles)
        several = " and " in names or is_plural(pile_label(piles[0]))
        yield f"{capital(names)} {'are' if several else 'is'} shuffled."
    for pile, refill in run:
        if refill is not None:
            owner = pile.owner if isinstance(pile.owner, Player) else None
            old, new = place(voice, refill, owner), place(voice, pile, owner)
            if owner:
                yield f"{voice.name(owner)} shuffles {old} to refill {new}."
            else:
                verb = "are" if is_plural(pile_label(refill)) else "is"
                yield f"{capital(old)} {verb} shuffled to refill {new}."
