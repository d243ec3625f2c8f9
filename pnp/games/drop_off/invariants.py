"""What must hold in every position."""

from collections.abc import Iterator

from pnp.games.drop_off.position import Position


def violations(town: Position) -> Iterator[str]:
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
