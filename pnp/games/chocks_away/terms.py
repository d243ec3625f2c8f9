"""What a Mission asks and pays once its attached cards are counted, and its exact odds."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.games.chocks_away.cards import Card, DropZone, FlightPath


class Dice(NamedTuple):
    """The faces of each die."""

    wind: tuple[int, ...]
    accuracy: tuple[str, ...]

    def wind_odds(self, needed: int, rerolls: int = 0) -> float:
        misses = sum([face < needed for face in self.wind])
        return 1 - (misses / len(self.wind)) ** (1 + rerolls)

    def accuracy_odds(self, colours: Sequence[str], rerolls: int = 0) -> float:
        misses = sum([face not in colours for face in self.accuracy])
        return 1 - (misses / len(self.accuracy)) ** (1 + rerolls)


class Terms(NamedTuple):
    """A waived die asks for what every face gives. `odds` is the chance of one attempt."""

    wind: int
    colours: tuple[str, ...]
    supplies: int
    reputation: int
    wind_rerolls: int
    accuracy_rerolls: int
    odds: float


def reckon(
    dice: Dice, supply_limit: int, path: FlightPath, zone: DropZone, cards: tuple[Card, ...]
) -> Terms:
    """C15: add up the numbers, then hold them in range; change the colours in the order played."""
    effects = [effect for card in cards for effect in card.effects]
    totals: dict[tuple[str, str], int] = {}
    for verb, amount, subject in effects:
        totals[verb, subject] = totals.get((verb, subject), 0) + amount

    def total(verb: str, subject: str = "") -> int:
        return totals.get((verb, subject), 0)

    colours = list(dict.fromkeys(zone.accuracy))
    for verb, amount, colour in effects:
        if verb == "accuracy" and amount > 0 and colour not in colours:
            colours.append(colour)
        elif verb == "accuracy" and amount < 0 and colour in colours and len(colours) > 1:
            colours.remove(colour)
    if total("waive", "accuracy"):
        colours = list(dict.fromkeys(dice.accuracy))

    calm, gale = min(dice.wind), max(dice.wind)
    wind = calm if total("waive", "wind") else max(calm, min(gale, path.wind + total("wind")))
    wind_rerolls, accuracy_rerolls = total("reroll", "wind"), total("reroll", "accuracy")
    return Terms(
        wind=wind,
        colours=tuple(colours),
        supplies=max(0, min(supply_limit, zone.supplies + total("supplies"))),
        reputation=max(0, path.reputation + zone.reputation + total("reputation")),
        wind_rerolls=wind_rerolls,
        accuracy_rerolls=accuracy_rerolls,
        odds=dice.wind_odds(wind, wind_rerolls) * dice.accuracy_odds(colours, accuracy_rerolls),
    )
