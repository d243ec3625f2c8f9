"""What a Mission asks and pays once its attached cards are counted, and its exact odds."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pnp.games.chocks_away.rules.cards import DropZone, FlightPath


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


class Demands:
    """A Mission's terms while its cards are being counted."""

    def __init__(self, path: FlightPath, zone: DropZone) -> None:
        self.wind, self.supplies = path.wind, zone.supplies
        self.reputation = path.reputation + zone.reputation
        self.colours = list(dict.fromkeys(zone.accuracy))
        self.waived: list[str] = []  # dice, like the rerolls
        self.rerolls: list[str] = []

    def settle(self, dice: Dice, supply_limit: int) -> Terms:
        """C15: the numbers are held in range only once they have all been added up."""
        winds, accuracies = self.rerolls.count("wind"), self.rerolls.count("accuracy")
        wind, colours, odds = _to_roll(
            dice,
            None if "wind" in self.waived else self.wind,
            None if "accuracy" in self.waived else tuple(self.colours),
            winds,
            accuracies,
        )
        supplies = max(0, min(supply_limit, self.supplies))
        return Terms(wind, colours, supplies, max(0, self.reputation), winds, accuracies, odds)


@lru_cache(maxsize=1 << 14)
def _to_roll(
    dice: Dice, wind: int | None, colours: tuple[str, ...] | None, winds: int, accuracies: int
) -> tuple[int, tuple[str, ...], float]:
    """What each die must show, given `None` if it is waived, and the odds with those rerolls."""
    calm, gale = min(dice.wind), max(dice.wind)
    wind = calm if wind is None else max(calm, min(gale, wind))
    colours = tuple(dict.fromkeys(dice.accuracy)) if colours is None else colours
    return wind, colours, dice.wind_odds(wind, winds) * dice.accuracy_odds(colours, accuracies)
