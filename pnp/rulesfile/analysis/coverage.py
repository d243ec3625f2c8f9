"""What sample games never came to: lines of the rules, and cards."""

import ast
import re
from collections.abc import Iterator

from pnp.content import Diagnostic, Game, Source
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.compiled import CompiledFile
from pnp.rulesfile.runtime.pieces import EVERYONE, Design

MOST = 10  # notes of each kind


class Coverage:
    """Play games of a traced file, with `hear` for their listener, and then ask for `notes`."""

    def __init__(self, game: Game, traced: CompiledFile) -> None:
        self._game, self._compiled = game, traced
        self._played: set[Design] = set()

    @events.only(events.Chose, events.Rolled, events.Shown, events.Moved)
    def hear(self, event: events.Event) -> None:
        """A card is played when it is chosen, rolled or shown, or goes where all can see it."""
        if isinstance(event, events.Chose | events.Rolled | events.Shown) or (
            isinstance(event, events.Moved) and event.target.viewers == EVERYONE
        ):
            self._played.update(card.design for card in event.seen)

    def notes(self, games: int) -> list[Diagnostic]:
        return [*[*self._lines(games)][:MOST], *[*self._cards(games)][:MOST]]

    def _lines(self, games: int) -> Iterator[Diagnostic]:
        compiled = self._compiled
        reached = compiled.program.reached or set()
        lines = compiled.text.split("\n")

        def missed(body: list[ast.stmt]) -> Iterator[ast.stmt]:
            """The first line of each stretch, unless a switch in `rules` shuts it off."""
            for statement in body:
                if statement.lineno not in reached:
                    yield statement
                    return
                if isinstance(statement, ast.If | ast.For | ast.While):
                    test = ast.unparse(statement.test) if isinstance(statement, ast.If) else ""
                    switches = (
                        compiled.rules.get(name) for name in re.findall(r"rules\.(\w+)", test)
                    )
                    if not any(isinstance(each, bool) for each in switches):
                        yield from missed(statement.body)
                        yield from missed(statement.orelse)

        for function in compiled.functions.values():
            for statement in missed(function.body):
                near = lines[max(statement.lineno - 2, 0) : statement.lineno]
                if not isinstance(statement, ast.Assert) and not re.search(
                    r"#.*\brare\b", "".join(near)
                ):
                    yield Diagnostic(
                        "unreached-line",
                        Source(compiled.file, statement.lineno),
                        f"None of {games} sample games reached this line.",
                        "Check the condition that leads here. If it is seldom met, add '# rare'.",
                        "note",
                    )

    def _cards(self, games: int) -> Iterator[Diagnostic]:
        in_play = {design.component for design in self._played}
        for id, component in self._game.components.items():
            designs = self._compiled.components[id]
            for item, design in zip(component.items, designs, strict=True):
                if id in in_play and design not in self._played:
                    yield Diagnostic(
                        "unplayed-card",
                        item.source,
                        f"'{design}' was not played in any of {games} sample games.",
                        "See that the rules put it in a pile, and that someone can choose it.",
                        "note",
                    )
