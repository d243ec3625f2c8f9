"""What Chocks Away asks of its content."""

from collections.abc import Iterator

from pnp.content import Diagnostic, Game
from pnp.games.chocks_away.checks import costs, counts, tiers
from pnp.games.chocks_away.rules.kit import Kit


def of_play(game: Game, kit: Kit, players: range) -> Iterator[Diagnostic]:
    """With an error here, a game could not be set up, or played as its rulebook says."""
    yield from counts.mission_cards(game, kit)
    yield from counts.tactical_cards(game, kit, players[-1])
    yield from counts.fair_start(game, kit, players)
    yield from costs.negative(game, kit)
    yield from costs.tracks(game, kit)
    yield from costs.endless(kit)
    yield from tiers.colours(kit)


def of_design(game: Game, kit: Kit, players: range) -> Iterator[Diagnostic]:
    """Faults that a designer may still want to simulate."""
    yield from counts.pieces(game, kit, players[-1])
    yield from counts.drafts(kit)
    yield from costs.above_the_limit(game, kit)
    yield from costs.strictly_worse(kit)
    yield from tiers.winds(kit)
    yield from tiers.progression(kit)
