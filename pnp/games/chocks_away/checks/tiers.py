"""Missions that can be flown, in tiers that rise."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from statistics import fmean
from typing import NamedTuple

from pnp.content import Diagnostic, suggest
from pnp.games.chocks_away.rules.cards import TIER_NAMES, DropZone, FlightPath, Printed
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.schema import TIERS, Tier


def colours(kit: Kit) -> Iterator[Diagnostic]:
    zones = dict.fromkeys(zone for tier in kit.zones.values() for zone in tier)
    named: list[tuple[Printed, str, int, str]] = [
        (zone, "accuracy", place, colour)
        for zone in zones
        for place, colour in enumerate(zone.accuracy)
    ]
    for card in kit.cards.values():
        for place, (verb, _, colour, _, _) in enumerate(card.effects):
            if verb == "accuracy":
                named.append((card, "effects", place, colour))
    for printed, field, place, colour in named:
        if colour not in kit.dice.accuracy:
            source = printed.item.fields.source_of(field, place)
            message = f"'{printed.name}' names '{colour}', which is not on the Accuracy die."
            yield Diagnostic("unknown-colour", source, message, suggest(colour, kit.dice.accuracy))


def winds(kit: Kit) -> Iterator[Diagnostic]:
    calm, gale = min(kit.dice.wind), max(kit.dice.wind)
    for path in dict.fromkeys(path for tier in kit.paths.values() for path in tier):
        if not calm <= path.wind <= gale:
            yield Diagnostic(
                "impossible-mission" if path.wind > gale else "bad-value",
                path.item.fields.source_of("wind"),
                f"'{path.name}' needs a wind of {path.wind}, which is not on the die.",
                f"Make it {calm} to {gale}.",
            )


class Measure(NamedTuple):
    """`sign` is 1 if it should rise with the tier. The fields are those that feed it."""

    higher: str
    unit: str
    sign: int
    path_field: str | None
    zone_field: str | None
    of: Callable[[Kit, FlightPath, DropZone], float]


MEASURES = (
    Measure("longer", "{:.3g} spaces", 1, "spaces", None, lambda _, path, zone: path.spaces),
    Measure("dearer", "{:.3g} supplies", 1, None, "supplies", lambda _, path, zone: zone.supplies),
    Measure(
        "harder",
        "{:.1%} to succeed",
        -1,
        "wind",
        "accuracy",
        lambda kit, path, zone: kit.terms(path, zone, ()).odds,
    ),
    Measure(
        "better paid",
        "{:.3g} reputation",
        1,
        "reputation",
        "reputation",
        lambda _, path, zone: path.reputation + zone.reputation,
    ),
)


def progression(kit: Kit) -> Iterator[Diagnostic]:
    """Each card's Missions are held against the average of the next tier, up and down.

    One stray card drags its tier's average past others, so only the worst is named.
    """
    for (low, high), measure in product(pairwise(TIERS), MEASURES):
        if not all(cards[tier] for cards in (kit.paths, kit.zones) for tier in (low, high)):
            continue
        averages = {tier: _averages(kit, tier, measure) for tier in (low, high)}
        shortfall, value, norm, card, field, tier = max(
            (
                (sign * (averages[other][0] - value), value, averages[other][0], *blamed, tier)
                for tier, other, sign in ((high, low, measure.sign), (low, high, -measure.sign))
                for blamed, value in averages[tier][1].items()
            ),
            key=lambda found: round(found[0], 9),
        )
        if round(shortfall, 9) >= 0:
            yield Diagnostic(
                "tier-order",
                card.item.fields.source_of(field),
                f"{TIER_NAMES[high]} Missions should be {measure.higher} than {TIER_NAMES[low]} "
                f"ones, but those with '{card.name}' average {measure.unit.format(value)}, against "
                f"{measure.unit.format(norm)} for {TIER_NAMES[low if tier == high else high]}.",
                f"Change its '{field}', or move it to another tier.",
                "warning",
            )


def _averages(
    kit: Kit, tier: Tier, measure: Measure
) -> tuple[float, dict[tuple[Printed, str], float]]:
    """Over every pairing in a tier: the average of all, and of those that have each card."""
    everything = []
    by_card: dict[tuple[Printed, str], list[float]] = defaultdict(list)
    for path, zone in product(kit.paths[tier], kit.zones[tier]):
        everything.append(value := measure.of(kit, path, zone))
        for card, field in ((path, measure.path_field), (zone, measure.zone_field)):
            if field:
                by_card[card, field].append(value)
    return fmean(everything), {blamed: fmean(values) for blamed, values in by_card.items()}
