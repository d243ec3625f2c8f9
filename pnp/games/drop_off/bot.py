"""The `heuristic` bot: it weighs what this turn can win against what it can lose."""

from collections.abc import Callable, Sequence
from random import Random

from pnp.games.drop_off import odds
from pnp.games.drop_off.actions import Challenge, Choice
from pnp.games.drop_off.grid import each
from pnp.games.drop_off.position import Position

GAME = 10.0  # what winning or losing the game is worth, in logos


def heuristic(actions: Sequence[Choice], look: Callable[[], Position], random: Random) -> Choice:
    town = look()
    if town.challenges:
        return max(town.challenges, key=lambda challenge: _challenge_worth(town, challenge))

    seat, grid = town.player, town.rules.grid
    # Every quiet empty space is worth the same, as is every quiet logo: weigh them in sets.
    quiet = town.reach & ~grid.beside((sum(town.vans) - town.vans[seat]) & grid.neighborhoods)
    options = [
        (odds.delivery(town) * _gain(town, seat, 1), quiet & ~town.logos[seat]),
        (0.0, quiet & town.logos[seat]),
    ]
    for space in each(town.reach - quiet):
        worth = max(_duel_worth(town, space, rival) for rival in town.rivals_beside(space))
        options.append((worth, space))
    most = max(worth for worth, spaces in options if spaces)
    best = sum(spaces for worth, spaces in options if worth == most)
    return random.choice(town.rules.moves.to(best))


def _challenge_worth(town: Position, challenge: Challenge) -> float:
    return _duel_worth(town, town.vans[town.player], challenge.rival)


def _duel_worth(town: Position, space: int, rival: int) -> float:
    seat = town.player
    staked = 1 if space & town.logos[seat] else 0
    spite = 1 / (town.players - 1)  # a rival's loss is a gain to be shared with the others
    win = _gain(town, seat, 2 - staked) + spite
    loss = staked + spite * _gain(town, rival, 1)
    chance = odds.duel(town.organizations[seat].rolls, town.organizations[rival].rolls)
    return chance * win - (1 - chance) * loss


def _gain(town: Position, seat: int, logos: int) -> float:
    wins = town.logos[seat].bit_count() + logos >= town.rules.numbers.logos_to_win
    return GAME if wins else logos
