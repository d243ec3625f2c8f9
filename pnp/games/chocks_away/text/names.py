"""Names for things at the terminal. What is printed on cards is in `wording`."""

from collections.abc import Iterable

from pnp.content.english import plural
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.effects import Effect
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.terms import Terms


def player(seat: int) -> str:
    return f"Player {seat + 1}"


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {plural(number, one, many)}"


def supplies(number: int) -> str:
    return count(number, "supply", "supplies")


def listed(names: Iterable[str], last: str = "and") -> str:
    *others, final = names
    return f"{', '.join(others)} {last} {final}" if others else final


def mission(state: Position, index: int) -> str:
    """A face-up Mission goes by its Drop Zone, which stays all game."""
    return state.missions[index].zone.name


def place(state: Position, index: int, space: int) -> str:
    if space > state.missions[index].path.spaces:
        return f"in the Drop Zone at {mission(state, index)}"
    return f"on space {space} to {mission(state, index)}"


def terms(terms: Terms) -> str:
    rerolls = {"wind": terms.wind_rerolls, "colour": terms.accuracy_rerolls}
    extras = "".join(f", {count(n, f'{die} reroll')}" for die, n in rerolls.items() if n)
    return (
        f"costs {terms.supplies}, pays {terms.reputation} reputation, "
        f"needs wind {terms.wind}+ and {'/'.join(terms.colours)}{extras} ({terms.odds:.0%})"
    )


def effects(card: Card) -> str:
    return ", ".join(map(_effect, card.effects))


def card(card: Card) -> str:
    return f"{card.name} ({effects(card)})"


def _effect(effect: Effect) -> str:
    verb, amount, subject = effect
    return {
        "wind": f"wind needed {amount:+}",
        "supplies": f"Supply Requirement {amount:+}",
        "reputation": f"reputation {amount:+}",
        "accuracy": f"{subject} {'hits' if amount > 0 else 'misses'}",
        "waive": f"any {subject} roll succeeds",
        "reroll": f"reroll missed {subject}",
        "gain": f"gain {supplies(amount)}",
        "steal": f"steal {supplies(amount)}",
        "draw": f"draw {count(amount, 'card')}",
        "advance": f"your plane {amount} forward",
        "delay": f"a rival's plane {amount} back",
        "remove": "discard an attached card",
    }[verb]
