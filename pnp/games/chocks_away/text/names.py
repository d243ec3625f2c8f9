"""Names for things at the terminal. What is printed on cards is in `wording`."""

from collections.abc import Iterable

from pnp.content.english import plural
from pnp.games.chocks_away.rules.cards import Card, Effect
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.terms import Terms
from pnp.games.chocks_away.rules.verbs import VERBS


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


def holdings(state: Position, seat: int) -> str:
    """What anyone can see of a pilot, apart from the score."""
    pilot, kit = state.pilots[seat], state.kit
    return (
        f"{supplies(pilot.supplies)} (+{kit.income.gives[pilot.income]} a turn), "
        f"{pilot.ready}/{kit.fleet.gives[pilot.fleet]} planes free, "
        f"{count(len(pilot.hand), 'card')}"
    )


def terms(terms: Terms) -> str:
    return (
        f"costs {terms.supplies}, pays {terms.reputation} reputation, "
        f"needs wind {terms.wind}+ and {'/'.join(terms.colours)}{rerolls(terms)} ({terms.odds:.0%})"
    )


def rerolls(terms: Terms) -> str:
    """Such as ", 1 wind reroll", to follow what a Mission needs."""
    counts = {"wind": terms.wind_rerolls, "colour": terms.accuracy_rerolls}
    return "".join(f", {count(n, f'{die} reroll')}" for die, n in counts.items() if n)


def effects(card: Card) -> str:
    return ", ".join(map(effect, card.effects))


def card(card: Card) -> str:
    return f"{card.name} ({effects(card)})"


def effect(effect: Effect) -> str:
    verb, amount, subject, trigger, condition = effect
    deed = VERBS[verb].says.format(
        amount=amount,
        signed=f"{amount:+}",
        subject=subject,
        adds="adds" if amount > 0 else "removes",
        supplies=supplies(amount),
        cards=count(amount, "card"),
    )
    return " ".join(filter(None, (deed, trigger, condition and f"if {condition}")))
