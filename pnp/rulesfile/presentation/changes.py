"""Changes of value in words, entry by entry for a dictionary or a list."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from pnp.rulesfile.language.values import Set
from pnp.rulesfile.presentation.grammar import (
    UNCOUNTED,
    capital,
    is_plural,
    label,
    listed,
    singular,
)
from pnp.rulesfile.presentation.voice import Voice, is_number, is_tally
from pnp.rulesfile.runtime.events import Changed
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Player, Shared

_IN_A_LINE = 3
_OWNERS = "claimed_by", "controller", "holder", "owner", "player"  # a space's, and not a piece
_POTS = "bank", "kitty", "pool", "pot", "supply"  # numbers of the table's that players pay into


def gains(change: Changed) -> dict[Any, float]:
    """By how much each entry of a tally grew, or a number by its name. Empty for other values."""
    _, name, before, after, _ = change
    if is_number(before) and is_number(after):
        return {name: after - before}
    if not (is_tally(before) and is_tally(after)):
        return {}
    amounts = {key: after.get(key, 0) - before.get(key, 0) for key in {**after, **before}}
    return {key: amount for key, amount in amounts.items() if amount}


def tell_changes(voice: Voice, run: Sequence[Changed], buyer: Player | None) -> Iterator[str]:
    """A line for each player's gains and losses, and one for every few other changes.

    What `buyer` loses, they spend.
    """
    counted = [change for change in run if _is_counted(change)]
    banks = {id(c): next((other for other in run if _balances(c, other)), None) for c in counted}
    told = (change for change in run if not any(change is bank for bank in banks.values()))
    for player, group in groupby(told, lambda change: id(change) in banks and change.holder):
        if not player:
            said = [line for each in group for line in _tell_change(voice.hearing(each), each)]
            yield from (
                " ".join(said[at : at + _IN_A_LINE]) for at in range(0, len(said), _IN_A_LINE)
            )
            continue
        amounts = defaultdict[tuple[str, str], list[str]](list)
        for change in group:
            for verb, way, amount in _amounts(voice.hearing(change), change, banks[id(change)]):
                amounts["spends" if verb == "loses" and player is buyer else verb, way].append(
                    amount
                )
        clauses = [f"{verb} {listed(parts)}{way}" for (verb, way), parts in amounts.items()]
        yield f"{voice.name(player)} {', and '.join(clauses)}."


def _is_counted(change: Changed) -> bool:
    """Whether it is something that a player has so many of."""
    name = change.name
    countable = is_plural(name) or name.rpartition("_")[2] in UNCOUNTED or is_tally(change.after)
    return isinstance(change.holder, Player) and countable and bool(gains(change))


def _balances(change: Changed, other: Changed) -> bool:
    """Whether the table lost by `other` just what a player gained by `change`."""
    if not isinstance(other.holder, Shared) or is_tally(change.after) != is_tally(other.after):
        return False
    ours, theirs = gains(change), {key: -amount for key, amount in gains(other).items()}
    if is_tally(change.after):
        return ours == theirs
    return other.name in _POTS and [*ours.values()] == [*theirs.values()]


def _amounts(voice: Voice, change: Changed, bank: Changed | None) -> Iterator[tuple[str, str, str]]:
    """For each gain or loss: a verb, where it came from or went, and how much of what."""
    tally = is_tally(change.after)
    for key, amount in gains(change).items():
        name = voice.value(key) if tally else label(key)
        if tally and not isinstance(key, str):
            name = f"{label(change.name)} for {name}"
        words = f"{abs(amount):g} {singular(name) if abs(amount) == 1 else name}"
        if not tally and change.before:
            words += f" (now {change.after:g})"
        if bank:
            verb, way = ("takes", "from") if amount > 0 else ("pays", "to")
            yield verb, f" {way} the {label(bank.name)}", words
        else:
            yield "gains" if amount > 0 else "loses", "", words


def _tell_change(voice: Voice, change: Changed) -> Iterator[str]:
    holder, name, before, after, _ = change
    what = f"the {label(name)}"
    if isinstance(holder, Player):
        if type(after) is bool:
            yield f"{voice.name(holder)}: {'now' if after else 'no longer'} {label(name)}."
            return
        what = f"{voice.name(holder)}'s {label(name)}"
    elif isinstance(holder, Space):
        what += f" on {voice.name(holder)}"
    heading = capital(what.removeprefix("the "))
    if isinstance(after, Space):
        verb = "goes to" if isinstance(before, Space) else "is on"
        yield f"{capital(what)} {verb} {'space ' * after.title.isdigit()}{voice.name(after)}."
    elif isinstance(holder, Space) and isinstance(after, Player):
        verb = "takes" if name in _OWNERS else f"puts their {label(name)} on"
        yield f"{voice.name(after)} {verb} {voice.name(holder)}."
    elif isinstance(holder, Space) and isinstance(before, Player) and after is None:
        verb = "loses" if name in _OWNERS else f"takes their {label(name)} off"
        yield f"{voice.name(before)} {verb} {voice.name(holder)}."
    elif isinstance(before, dict) and isinstance(after, dict):
        entries = [
            f"{voice.value(key)} {_step(voice, before.get(key), after.get(key))}"
            for key in {**after, **before}
            if before.get(key) != after.get(key)
        ]
        if entries:
            yield f"{heading}: {', '.join(entries)}."
    elif isinstance(before, list | Set) and isinstance(after, list | Set):
        yield _tell_members(voice, what, list(before), list(after)) or (
            f"{heading}: {voice.value(after)}."
        )
    else:
        yield f"{heading}: {_step(voice, before, after)}."


def _step(voice: Voice, before: Any, after: Any) -> str:
    was = f"{before:g} → " if is_number(before) and is_number(after) else ""
    return was + voice.value(after)


def _tell_members(voice: Voice, what: str, before: list[Any], after: list[Any]) -> str:
    """What has joined a list, or left it. Nothing if it has changed in some other way."""
    old, new = (Counter(map(voice.value, each)) for each in (before, after))
    added, removed = list((new - old).elements()), list((old - new).elements())
    if bool(added) == bool(removed):
        return ""
    verb = "is" if len(added or removed) == 1 else "are"
    return (
        f"{capital(listed(added or removed))} {verb} {'added to' if added else 'gone from'} {what}."
    )
