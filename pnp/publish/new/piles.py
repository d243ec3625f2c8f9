"""Which decks have backs of their own. One that marks cards in a shuffled pile spoils a game."""

import re

from pnp.publish.new.design import PALETTE, Design, colours_for
from pnp.publish.new.words import mentions


def shuffled_together(designs: dict[str, Design]) -> list[str]:
    """The decks that seem to end in one hand: those with a cost, and starting or extra cards."""
    fronts = {id: each for id, each in designs.items() if not each.is_finished}
    mixed = [id for id in fronts if mentions(fronts[id].deck.title, "mixed-in")]
    headings = [{column.own for column in fronts[id].parts.printed} for id in mixed]

    def is_mixed(design: Design) -> bool:
        own = {column.own for column in design.parts.printed}
        is_alike = any(2 * len(own & each) >= len(own | each) for each in headings)
        is_apart = mentions(design.deck.title, "pile-name", "stage")
        return is_alike or ("cost" in design.parts.single and not is_apart)

    together = [id for id in fronts if is_mixed(fronts[id])]
    return together if together[1:] else []


def deck_data(designs: dict[str, Design], together: list[str]) -> dict[str, dict[str, str]]:
    """The title on each one's back, and its colour."""
    if len(designs) == 1:
        return {id: {"title": "", "colour": PALETTE["blue"]} for id in designs}
    titles = {id: design.deck.title.replace("_", " ") or id for id, design in designs.items()}
    colours = colours_for(titles.values())
    return {
        id: {
            "title": ""
            if id in together
            else re.sub(r"(?<=\S) \(\D*\)$", "", title[:1].upper() + title[1:]),
            "colour": colours.get(title, PALETTE["blue"]),
        }
        for id, title in titles.items()
    }
