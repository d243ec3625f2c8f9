"""What a Mission asks and pays once its attached cards are counted, and its exact odds."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pnp.games.chocks_away.rules.cards import Card, DropZone, FlightPath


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
    totals: defaultdict[tuple[str, str], int] = defaultdict(int)
    colours = list(dict.fromkeys(zone.accuracy))
    for card in cards:
        for verb, amount, subject in card.effects:
            if verb != "accuracy":
                totals[verb, subject] += amount
            elif amount > 0 and subject not in colours:
                colours.append(subject)
            elif amount < 0 and subject in colours and len(colours) > 1:
                colours.remove(subject)
    if totals["waive", "accuracy"]:
        colours = list(dict.fromkeys(dice.accuracy))

    calm, gale = min(dice.wind), max(dice.wind)
    wind = calm if totals["waive", "wind"] else max(calm, min(gale, path.wind + totals["wind", ""]))
    wind_rerolls, accuracy_rerolls = totals["reroll", "wind"], totals["reroll", "accuracy"]
    return Terms(
        wind=wind,
        colours=tuple(colours),
        supplies=max(0, min(supply_limit, zone.supplies + totals["supplies", ""])),
        reputation=max(0, path.reputation + zone.reputation + totals["reputation", ""]),
        wind_rerolls=wind_rerolls,
        accuracy_rerolls=accuracy_rerolls,
        odds=dice.wind_odds(wind, wind_rerolls) * dice.accuracy_odds(colours, accuracy_rerolls),
    )
