"""Prices that can be paid, and cards that are worth having but do not break the game."""

from collections.abc import Iterator
from itertools import permutations

from pnp.content import Diagnostic, Game, Source
from pnp.games.chocks_away.rules.cards import Card, Effect
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.verbs import VERBS, benefit


def _prices(game: Game, kit: Kit) -> Iterator[tuple[str, int, Source]]:
    for card in (kit.cards | kit.drafts).values():
        yield f"The cost of '{card.name}'", card.cost, card.item.fields.source_of("cost")
        yield f"The sale value of '{card.name}'", card.sale, card.item.fields.source_of("sale")
    for zones in kit.zones.values():
        for zone in dict.fromkeys(zones):
            source = zone.item.fields.source_of("supplies")
            yield f"The Supply Requirement of '{zone.name}'", zone.supplies, source
    airbase = game.components["airbase"].items[0].fields
    for key, track in (("income_prices", kit.income), ("plane_prices", kit.fleet)):
        for step, price in enumerate(track.prices):
            yield f"Price {step + 1} of '{key}'", price, airbase.source_of(key, step)


def negative(game: Game, kit: Kit) -> Iterator[Diagnostic]:
    for what, price, source in _prices(game, kit):
        if price < 0:
            yield Diagnostic("negative-cost", source, f"{what} is {price}.", "Make it 0 or more.")


def above_the_limit(game: Game, kit: Kit) -> Iterator[Diagnostic]:
    limit = kit.rules.supply_limit
    for what, price, source in _prices(game, kit):
        if price > limit:
            message = f"{what} is {price}, but nobody can keep more than {limit} supplies."
            hint = f"Make it {limit} or less, or raise rules.supply_limit."
            yield Diagnostic("cost-above-limit", source, message, hint)


def tracks(game: Game, kit: Kit) -> Iterator[Diagnostic]:
    airbase = game.components["airbase"].items[0].fields
    for name, track in (("income", kit.income), ("planes", kit.fleet)):
        for rule, end, space in (("start", "starts", 0), ("max", "ends", len(track.gives) - 1)):
            wanted = getattr(kit.rules, f"{rule}_{name}")
            if track.gives[space] != wanted:
                yield Diagnostic(
                    "upgrade-track",
                    airbase.source_of(name, space),
                    f"The {name} track {end} at {track.gives[space]}, "
                    f"but rules.{rule}_{name} is {wanted}.",
                    "Change one of them, so that the Airbase and the rulebook agree.",
                )


def endless(kit: Kit) -> Iterator[Diagnostic]:
    """Two such cards draw each other from the discards. What is stolen runs out, and is no risk."""
    for card in kit.cards.values():
        if card.kind == "action" and card.amount("draw") and card.amount("gain") >= card.cost >= 0:
            yield Diagnostic(
                "endless-card",
                card.item.fields.source_of("cost"),
                f"'{card.name}' pays for itself and draws a card, so a turn might never end.",
                f"Raise its cost to {card.amount('gain') + 1}, or take away its draw.",
            )


def strictly_worse(kit: Kit) -> Iterator[Diagnostic]:
    reported = set()
    for worse, better in permutations(kit.cards.values(), 2):
        if worse not in reported and _as_good(better, worse) and not _as_good(worse, better):
            reported.add(worse)
            yield Diagnostic(
                "strictly-worse-card",
                worse.item.fields.source_of("cost"),
                f"'{worse.name}' is strictly worse than '{better.name}', "
                "which does as much or more, costs no more and sells for no less.",
                "Give it a lower cost, a higher sale value or an effect of its own.",
                "warning",
            )


def _as_good(card: Card, other: Card) -> bool:
    """A card that needs one more target is harder to play, and so is not compared."""
    ours, theirs = _strengths(card), _strengths(other)
    return (
        (card.kind, card.hostile) == (other.kind, other.hostile)
        and card.cost <= other.cost
        and card.sale >= other.sale
        and set(card.aims) <= set(other.aims)
        and all(ours.get(key, 0) >= theirs.get(key, 0) for key in ours | theirs)
    )


def _strengths(card: Card) -> dict[Effect, int]:
    """Each effect's size, negative if it is a drawback to whoever plays the card."""
    sign = -1 if card.hostile else 1
    return {
        each._replace(amount=0): sign * benefit(each) if VERBS[each.verb].attached else each.amount
        for each in card.effects
    }
