"""`--only`: which items of which games to print or export."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.content import Component, Game, Item, suggest


class SelectionError(ValueError):
    """An `--only` names nothing. The command line is at fault, not the content."""


class Selection(NamedTuple):
    """Part of a game. The game itself stays whole, because templates may count its pieces."""

    game: Game
    only: tuple[str, ...] = ()  # COMPONENT or COMPONENT/ID; none means everything

    def covers(self, component: str, item: str) -> bool:
        return not self.only or component in self.only or f"{component}/{item}" in self.only

    @property
    def items(self) -> list[tuple[Component, Item]]:
        """The selected items, in the content's order. An expansion's set has only its own."""
        _, expansions, alone = self.game.edition
        return [
            (component, item)
            for component in self.game.components.values()
            for item in component.items
            if self.covers(component.id, item.id) and (not alone or item.expansion in expansions)
        ]


def select(games: Sequence[Game], only: Iterable[str] = ()) -> list[Selection]:
    """The games that have any of `only`. Each name must be found in at least one of them."""
    only = tuple(only)
    if problems := [problem for name in only if (problem := _problem(games, name))]:
        raise SelectionError(" ".join(problems))
    selections = [Selection(game, only) for game in games]
    return [each for each in selections if each.items or not (only or _is_bare(each.game))]


def _is_bare(game: Game) -> bool:
    """Whether it is an expansion with no rulebook, which has nothing to print but pieces."""
    return game.edition.alone and not game.rulebook


def _problem(games: Sequence[Game], name: str) -> str | None:
    wanted, slash, item = name.partition("/")
    components = [game.components[wanted] for game in games if wanted in game.components]
    if not components:
        known = (component for game in games for component in game.components)
        return f"No component is called '{wanted}'. {suggest(wanted, known)}"
    ids = [each.id for component in components for each in component.items]
    if not ids:
        return f"'{wanted}' has no copies to print."
    if slash and item not in ids:
        return f"'{wanted}' has no item '{item}' with copies to print. {suggest(item, ids)}"
    return None
