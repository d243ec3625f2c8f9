"""Names things for one viewer, leaving out every card that they have not seen."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pnp.content.english import plural
from pnp.rulesfile.language.values import Thing, words
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Holder, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import PositionData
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
            return thing.label if isinstance(thing, Design) else str(thing)
        if not self.knows(thing):
            return "a hidden die" if thing.slots else HIDDEN
        if thing.slots and self.seen is None:
            return f"{thing.design.label} showing {words(self.state.get(thing, 'face'))}"
        return thing.design.label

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


def part_of(voice: Voice, part: Any) -> str:
    """One part of a line that the rules say."""
    if isinstance(part, events.Detail):
        return part.text if voice.knows(part.card) else "(hidden)"
    return words(part, voice.name)
