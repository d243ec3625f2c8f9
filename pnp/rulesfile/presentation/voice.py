"""Names things for one viewer, leaving out every card that they have not seen."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pnp.content.english import plural
from pnp.rulesfile.language.quotes import words
from pnp.rulesfile.language.values import Thing
from pnp.rulesfile.presentation.grammar import is_participle, label, listed, singular
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Holder, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.reading import hidden, veiled
from pnp.rulesfile.runtime.setup import Setup

HIDDEN = "a hidden card"


class Voice:
    """Speaks to one viewer: of the position, or of an event with its own `seen`."""

    def __init__(self, state: PositionData, viewer: int | None, seen: events.Seen | None = None):
        self.state, self.viewer, self.seen = state, viewer, seen

    def hearing(self, *heard: Any) -> "Voice":
        """The same, going by what the viewer knew at the time of these events."""
        seen: events.Seen = {}
        for event in heard:
            for card, viewers in getattr(event, "seen", {}).items():
                seen[card] = seen.get(card, 0) | viewers
        return Voice(self.state, self.viewer, seen)

    def knows(self, card: Card) -> bool:
        if self.seen is None or self.viewer is None:
            return self.state.knows(self.viewer, card)
        return bool(self.seen[card] & bit(self.viewer))

    def name(self, thing: Thing) -> str:
        if isinstance(thing, Player):
            return self._player(thing)
        if isinstance(thing, Pile):
            return self._pile(thing)
        if isinstance(thing, Space):
            return _space(thing)
        if not isinstance(thing, Card):
            return thing.label if isinstance(thing, Design) else str(thing)
        if not self.knows(thing):
            return hidden(thing)
        if thing.slots and self.seen is None:
            return f"{thing.design.label} showing {words(self.state.get(thing, 'face'))}"
        return thing.design.label

    def _player(self, player: Player) -> str:
        """One who is named after their piece goes by its name in the edition's language."""
        name = player.called(self.state.values)
        piece = self.state.get(player, "piece") if "piece" in player.slots else None
        design = piece.design if isinstance(piece, Card) else piece
        return design.label if isinstance(design, Design) and design.name == name else name

    def _pile(self, pile: Pile) -> str:
        name, owner = pile_label(pile), pile.owner
        if isinstance(owner, Player):
            return f"{self.name(owner)}'s {name}"
        if owner:
            return f"the {name} on {self.name(owner)}"
        return name if name[-1].isdigit() and " " in name else f"the {name}"

    def veiled(self, value: Any) -> Any:
        """The rules' own text, or a tuple with some, less what this viewer may not know."""
        return veiled(value, self.knows, self.viewer)

    def value(self, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, float):
            return f"{value:g}"
        if is_tally(value) and all(type(key) is str for key in value):
            return ", ".join(f"{count:g} {key}" for key, count in value.items() if count) or "none"
        return "none" if value is None else self.veiled(words(value, self.name)) or "none"

    def cards(self, cards: Sequence[Card]) -> str:
        """Those known by name, and the rest by number."""
        names = Counter(self.name(card) for card in cards if self.knows(card))
        parts = [f"{name} ×{times}" if times > 1 else name for name, times in names.items()]
        if unknown := len(cards) - names.total():
            kind = plural(unknown, "die", "dice") if cards[0].slots else plural(unknown, "card")
            parts.append(f"{unknown} {'more' if parts else kind}")
        return listed(parts)


def pile_label(pile: Pile, bare: bool = False) -> str:
    """Its name as a noun: "deck 1" for the first of `decks`, and "played pile" for `played`."""
    name, _, key = pile.name.partition(" ")
    if key:
        name = singular(label(name))
        return f"{name} {key}" if key[-1].isdigit() else f"{key} {name}"
    return f"{label(name)} pile" if is_participle(name) and not bare else label(name)


def _space(space: Space) -> str:
    """By its printed name. "The Forge" has an article, and a town on a map does not."""
    title = space.title
    own = space.grid.shape == "map" or "'s" in title or title.lower().startswith("the ")
    return title if own or title == space.name else f"the {title}"


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def is_tally(value: Any) -> bool:
    """Whether it is a dictionary of numbers, such as a player's resources."""
    return isinstance(value, dict) and all(map(is_number, value.values()))


def is_told(holder: Holder, name: str) -> bool:
    """Not bookkeeping, nor one of the values that say how a player is shown."""
    return name[0] != "_" and not (isinstance(holder, Player) and name in ("name", "piece"))


def told_values(values: Sequence[Any], holder: Holder) -> dict[str, Any]:
    """Those of its values that are shown as values: not a player's own grid or row of piles."""

    def lies_on_table(value: Any) -> bool:
        parts = value.values() if isinstance(value, dict) else value if type(value) is list else []
        return isinstance(value, Grid) or any(isinstance(part, Pile | Grid) for part in parts)

    named = ((name, values[slot]) for name, slot in holder.slots.items() if is_told(holder, name))
    return {name: value for name, value in named if not lies_on_table(value)}


def is_idle(setup: Setup, state: PositionData, pile: Pile) -> bool:
    """It only keeps the pieces that stand for the players."""
    pieces = [state.get(each, "piece") for each in setup.players if "piece" in each.slots]
    cards = state.piles[pile.index]
    return bool(cards) and pile.viewers == EVERYONE and all(card in pieces for card in cards)


def part_of(voice: Voice, part: Any) -> str:
    """One part of a line that the rules say."""
    return str(voice.veiled(words(part, voice.name)))
