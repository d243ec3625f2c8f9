"""Says what is wrong with an action, or with a position."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pnp.games.drop_off.actions import Challenge, Move, Stay

if TYPE_CHECKING:
    from pnp.games.drop_off.state import Town


def objection(town: "Town", action: object) -> str:
    """Why an action that is not among the legal ones was refused."""
    if town.result:
        return "The game is over."
    if town.challenges:
        places = " or ".join(challenge.place for challenge in town.challenges)
        return f"The move is over. Now duel the van on {places}."
    match action:
        case Stay():
            return "A van that can move must move."
        case Challenge():
            return "A rival is picked only after a move that ends next to several."
        case Move(space, place):
            return _obstacle(town, space, place)
    return "That is not an action in this game."


def _obstacle(town: "Town", space: int, place: str) -> str:
    grid, steps = town.rules.grid, town.roll.value
    if space in grid.corners:
        return f"{place} is a Homebase: a van may cross it, but not stop there."
    if not space & grid.spaces:
        return f"{place} is not on the board."
    if not space & town.roads(town.player):
        return f"{place} has a rival's logo on it."
    if not steps:
        return "A roll of 0 leaves the van where it is."
    if space & grid.walk(town.vans[town.player], steps, grid.spaces):
        return f"Rival logos block every way to {place} with a roll of {steps}."
    return f"No route to {place} uses exactly the roll of {steps}."


def violations(town: "Town") -> Iterator[str]:
    rules, claimed = town.rules, 0
    for seat, organization in enumerate(town.organizations):
        name, logos, van = organization.name, town.logos[seat], town.vans[seat]
        if logos & claimed:
            yield f"{name} shares a Neighborhood with another logo."
        claimed |= logos
        if logos & ~rules.grid.neighborhoods:
            yield f"{name} has a logo that is not on a Neighborhood."
        if town.spare[seat] < 0 or town.spare[seat] + logos.bit_count() != organization.logos:
            yield f"The logos of {name} no longer add up to {organization.logos}."
        arriving = town.challenges and seat == town.player
        if not (van == town.homes[seat] or van & logos or arriving):
            yield f"The van of {name} is neither at home nor on its own logo."
        if logos.bit_count() >= rules.numbers.logos_to_win and not town.result:
            yield f"{name} has logos enough to win, yet the game goes on."
    if len(set(town.vans)) < town.players:
        yield "Two vans stand on one space."
    if sorted(town.deck + town.discards) != sorted(rules.mail):
        yield "The deck and the discards are no longer the cards that the game began with."
    if town.idle > rules.numbers.gridlock_rounds * town.players:
        yield "The game has gone on past gridlock."
