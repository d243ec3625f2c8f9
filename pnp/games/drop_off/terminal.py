"""The position as text."""

from string import ascii_lowercase

from pnp.games.drop_off.kit import MISDELIVERED
from pnp.games.drop_off.position import Position

KEY = "[X] van   x logo   # Homebase   . open   * the van can stop here"


def draw(town: Position) -> str:
    grid, letters = town.rules.grid, _letters(town)
    lines = ["    " + "".join(f" {column}  " for column in ascii_lowercase[: grid.size])]
    for number, row in enumerate(grid.rows, 1):
        lines.append(f"{number:>2}  " + "".join(_cell(town, space, letters) for space in row))
    lines += ["", KEY]
    width = max(len(organization.name) for organization in town.organizations)
    for seat, organization in enumerate(town.organizations):
        logos = f"{town.scores()[seat]} of {town.rules.numbers.logos_to_win} logos"
        home = grid.names[town.homes[seat]]
        lines.append(f"[{letters[seat]}] {organization.name:<{width}}  {logos}, home on {home}")
    lines.append(f"Deck: {len(town.deck)}, with {town.deck.count(MISDELIVERED)} misdelivered.")
    return "\n".join(line.rstrip() for line in lines)


def _cell(town: Position, space: int, letters: list[str]) -> str:
    star = "*" if space & town.reach else " "
    if space in town.vans:
        return f"[{letters[town.vans.index(space)]}]{star}"
    marks = (letters[seat].lower() for seat, logos in enumerate(town.logos) if space & logos)
    return f" {next(marks, '#' if space in town.rules.grid.corners else '.')}{star} "


def _letters(town: Position) -> list[str]:
    """A different capital for each seat: its organization's initial, where that is free."""
    letters: list[str] = []
    for organization in town.organizations:
        wishes = (organization.id + ascii_lowercase).lower()
        free = (wish.upper() for wish in wishes if wish in ascii_lowercase)
        letters.append(next(letter for letter in free if letter not in letters))
    return letters
