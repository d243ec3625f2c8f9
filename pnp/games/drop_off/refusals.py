"""Why an action is refused."""

from pnp.games.drop_off.actions import Challenge, Move, Stay
from pnp.games.drop_off.position import Position


def objection(town: Position, action: object) -> str:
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


def _obstacle(town: Position, space: int, place: str) -> str:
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
