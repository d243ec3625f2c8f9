"""From the options that the rules give to actions with names that a record can keep."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from pnp.rulesfile.grids import Space
from pnp.rulesfile.language.meter import Meter
from pnp.rulesfile.language.values import Mistake, noun
from pnp.rulesfile.pieces import Card, Design, Pile, Player, bit
from pnp.rulesfile.standing import Choice, Standing

_OPEN = frozenset({str, int, Space, Player, Design, Pile, type(None)})
_KEPT = 50_000  # names


class Names(dict[Any, Choice]):
    """The name of each option that has come up with one verb, of which it has the first word."""

    def __init__(self, verb: str) -> None:
        self.verb = "".join(f"{word} " for word in verb.split()[:1])

    def __missing__(self, option: Any) -> Choice:
        if len(self) > _KEPT:
            self.clear()
        self[option] = name = Choice(self.verb + _name(option, {}))
        return name


def offer(state: Standing, names: Names, meter: Meter) -> dict[Choice, Any]:
    options = state.options
    parts: Sequence[Any] = options
    kinds = {*map(type, options)}
    if tuple in kinds:
        tuples = [option for option in options if type(option) is tuple]
        meter.pay(sum(map(len, tuples)) // 4)
        inner = [*chain.from_iterable(tuples)]
        parts, kinds = [*options, *inner], kinds - {tuple} | {*map(type, inner)}
    if Card in kinds:
        known, viewer = state.cards.known, bit(state.player)
        if all(known[part.index] & viewer for part in parts if type(part) is Card):
            kinds.remove(Card)
    if kinds <= _OPEN:
        named = {names[option]: option for option in options}
        if len(named) == len(options):
            return named
    return _with_care(state, names.verb, meter)


def _with_care(state: Standing, verb: str, meter: Meter) -> dict[Choice, Any]:
    """Some options are equal, or share a name, or are cards that the chooser has not seen."""
    options, where = state.options, state.cards.where
    unseen = [
        card for card in state.seen(meter.flat(options)) if not state.knows(state.player, card)
    ]
    veils = {card: f"hidden-{number}" for number, card in enumerate(unseen, 1)}

    def essence(option: Any) -> Any:
        if type(option) is tuple:
            return tuple(map(essence, option))
        if type(option) is Card and option not in veils:
            face = state.get(option, "face") if option.slots else None
            return id(option.design), where[option.index], str(face)
        return option

    named: dict[Choice, Any] = {}
    met, times = set(), dict[str, int]()
    for option in options:
        name = verb + _name(option, veils)
        if (key := essence(option)) not in met:
            met.add(key)
            while name in named:
                times[name] = times.get(name, 1) + 1
                name = f"{name}#{times[name]}"
            named[Choice(name)] = option
    return named


def _name(option: Any, veils: dict[Card, str]) -> str:
    match option:
        case Card():
            return veils.get(option) or option.key
        case str():
            return option if option.strip() else "blank"
        case bool():
            return "yes" if option else "no"
        case int() | float() | Space():
            return str(option)
        case None:
            return "none"
        case tuple():
            return " ".join(_name(part, veils) for part in option) or "nothing"
        case Player():
            return f"player-{option.seat + 1}"
        case Design():
            return option.id
        case Pile():
            owner = f"{_name(option.owner, veils)} " if option.owner else ""
            return owner + option.name
    raise Mistake(
        f"One of the options is {noun(type(option))}, which cannot be chosen.",
        "Offer cards, spaces, players, piles, numbers or text, or tuples of them in ( ).",
    )
