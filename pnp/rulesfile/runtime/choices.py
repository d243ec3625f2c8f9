"""From the options that the rules give to actions with names that a record can keep."""

from collections.abc import Callable, Container
from typing import Any

from pnp.rulesfile.language.meter import Meter
from pnp.rulesfile.language.values import LONGEST, Mistake, noun
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Card, Design, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import Choice, PositionData

_OPEN = frozenset({str, int, Space, Player, Design, Pile, type(None)})
# Names outlive a game, so few are kept: for so many verbs, and only short ones.
_VERBS, _NAMES, _OFFERS, _LETTERS = 30, 3_000, 600, 100


class Names(dict[Any, Choice]):
    """The name of each option that has come up with one verb, of which it has the first word."""

    def __init__(self, verb: str) -> None:
        self.verb = "".join(f"{word} " for word in verb.split()[:1])
        self.offers: dict[tuple[Any, ...], dict[Choice, Any]] = {}  # the first few, whole

    def __missing__(self, option: Any) -> Choice:
        name = Choice(self.verb + _name(option, {}))
        if len(self) < _NAMES and len(name) < _LETTERS:
            self[option] = name
        return name


class NamesByVerb(dict[str, Names]):
    def __missing__(self, verb: str) -> Names:
        if len(self) > _VERBS:
            self.clear()
        self[verb] = names = Names(verb)
        return names


def offer(state: PositionData, names: Names, meter: Meter) -> dict[Choice, Any]:
    options = state.options
    if not _OPEN.issuperset(map(type, options)) and not _are_open(state, meter):
        cards = state.seen(meter.flat(options))
        unseen = [card for card in cards if not state.knows(state.player, card)]
        veils = {card: f"hidden-{number}" for number, card in enumerate(unseen, 1)}
        return _told_apart(state, lambda option: names.verb + _name(option, veils), veils)
    if named := names.offers.get(options):
        return named
    named = {names[option]: option for option in options}
    if len(named) < len(options):
        return _told_apart(state, names.__getitem__, ())
    if len(names.offers) < _OFFERS and sum(map(len, named)) < _LETTERS:
        names.offers[options] = named
    return named


def _are_open(state: PositionData, meter: Meter) -> bool:
    """Whether each is plain, or a card that the chooser knows, or a tuple of those."""
    known, viewer = state.cards.known, bit(state.player)
    size = 0
    for option in state.options:
        for part in option if type(option) is tuple else (option,):
            if not (known[part.index] & viewer if type(part) is Card else type(part) in _OPEN):
                return False
            size += 1
        if size > LONGEST:
            return False
    meter.pay(size // 4)
    return True


def _told_apart(
    state: PositionData, name_of: Callable[[Any], str], unseen: Container[Card]
) -> dict[Choice, Any]:
    """Equal options count once, and others that share a name are numbered."""
    named: dict[Choice, Any] = {}
    met, times = set(), dict[str, int]()
    for option in state.options:
        name = name_of(option)
        if (key := essence(state, option, unseen)) not in met:
            met.add(key)
            while name in named:
                times[name] = times.get(name, 1) + 1
                name = f"{name}#{times[name]}"
            named[Choice(name)] = option
    return named


def essence(state: PositionData, option: Any, unseen: Container[Card] = ()) -> Any:
    """The same for options that count as one: equal cards that lie alike in one pile."""
    if type(option) is tuple:
        return tuple(essence(state, part, unseen) for part in option)
    if type(option) is Card and option not in unseen:
        face, cards = str(state.get(option, "face")) if option.slots else None, state.cards
        return id(option.design), cards.where[option.index], face, cards.turned.get(option)
    return option


def _name(option: Any, veils: dict[Card, str]) -> str:
    match option:
        case Card():
            return veils.get(option) or option.key
        case str():
            return str(option) if option.strip() else "blank"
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
