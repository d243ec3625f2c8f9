"""Enough of everything for a full table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pnp.content import Diagnostic, Diagnostics, Game, Source
from pnp.games.chocks_away.rules.cards import TIER_NAMES
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.reading import items, rows
from pnp.games.chocks_away.rules.schema import TIERS, SupplyRow, TierTokenRow

TRACKS = 2  # on an Airbase, each with a marker


def mission_cards(game: Game, kit: Kit) -> Iterator[Diagnostic]:
    decks = (("flight-paths", "Flight Paths", kit.paths), ("drop-zones", "Drop Zones", kit.zones))
    for component, name, cards in decks:
        for tier, dealt in kit.rules.missions.items():
            source = game.components[component].spec.source_of("items")
            message = f"Set-up deals {dealt} of the {TIER_NAMES[tier]} {name}, but there are"
            hint = f"Add cards with 'tier: {tier}' to '{component}'."
            if not cards[tier]:
                yield Diagnostic("missing-tier", source, f"{message} none.", hint)
            elif len(cards[tier]) < dealt:
                yield Diagnostic("too-few-cards", source, f"{message} {len(cards[tier])}.", hint)


def tactical_cards(game: Game, kit: Kit, players: int) -> Iterator[Diagnostic]:
    dealt = kit.rules.store_size + players * kit.rules.start_cards
    if len(kit.deck) < dealt:
        yield Diagnostic(
            "too-few-cards",
            game.components["tactical"].spec.source_of("items"),
            f"Set-up for {players} players deals {dealt} Tactical cards, "
            f"but there are {len(kit.deck)}.",
            "Add cards, or lower rules.store_size or rules.start_cards.",
        )


def drafts(kit: Kit) -> Iterator[Diagnostic]:
    for card in kit.drafts.values():
        message = f"'{card.name}' is a draft: it is printed, but left out of simulated games."
        hint = "To have the bots play it, give it 'effects' in place of its 'text'."
        yield Diagnostic("draft-card", card.item.fields.source_of("text"), message, hint, "note")
    for card in kit.cards.values():
        if card.item.fields.get("text"):
            message = f"'{card.name}' is worded from its 'effects', and not from its 'text'."
            hint = "Take out the 'text', or take out the 'effects' to print it as a draft."
            source = card.item.fields.source_of("text")
            yield Diagnostic("draft-card", source, message, hint, "note")


def fair_start(game: Game, kit: Kit, players: range) -> Iterator[Diagnostic]:
    for count in players:
        if len(kit.rules.fair_start_supplies.get(count, ())) != count:
            yield Diagnostic(
                "fair-start-table",
                game.rules.source_of("fair_start_supplies", str(count)),
                f"The fair start does not give each of {count} players a number of supplies.",
                f"Write one for each seat, like '{count}: {list(range(count))}'.",
                "error" if kit.rules.fair_start else "warning",
            )


def pieces(game: Game, kit: Kit, players: int) -> Diagnostics:
    problems = Diagnostics()
    for component, each in (("airbase", 1), ("markers", TRACKS)):
        with problems.gather():
            last = items(game, component)[-1]
            have, what = game.components[component].total, f"pieces of '{component}'"
            problems += _short(last.fields.source_of("copies"), what, have, players * each)
    if aids := game.components.get("reference"):
        short = _short(aids.spec.source_of("items"), "reference cards", aids.total, players)
        problems += (replace(each, severity="warning") for each in short)
    with problems.gather():
        problems += _planes(game, kit, players)
    _tier_tokens(game, kit, problems)
    _supplies(game, kit, players, problems)
    return problems


def _planes(game: Game, kit: Kit, players: int) -> Iterator[Diagnostic]:
    """One more than can fly, to mark reputation."""
    fleets, source = items(game, "planes"), game.components["planes"].spec.source_of("items")
    yield from _short(source, "kinds of plane", len(fleets), players)
    for item in fleets:
        source = item.fields.source_of("copies")
        yield from _short(source, f"planes '{item.id}'", item.copies, kit.rules.max_planes + 1)


def _tier_tokens(game: Game, kit: Kit, problems: Diagnostics) -> None:
    tokens = rows(game, "tier-tokens", TierTokenRow, problems)
    for tier in TIERS[:-1] if tokens else ():
        ours = [item for item, row in tokens if row.tier == tier]
        spec = game.components["tier-tokens"].spec
        source = ours[0].fields.source_of("copies") if ours else spec.source_of("items")
        have, what = sum(item.copies for item in ours), f"{TIER_NAMES[tier]} tokens"
        problems += _short(source, what, have, kit.rules.missions[tier])


def _supplies(game: Game, kit: Kit, players: int, problems: Diagnostics) -> None:
    """Every player must be able to hold any amount up to the limit, in the fewest tokens."""
    tokens = rows(game, "supplies", SupplyRow, problems)
    have: Counter[int] = Counter()
    for item, row in tokens:
        have[row.value] += item.copies
    sources = {row.value: item.fields.source_of("copies") for item, row in tokens}
    most = kit.rules.supply_limit
    for value in sorted({*have, 1}, reverse=True) if tokens else ():
        source = sources.get(value) or game.components["supplies"].spec.source_of("items")
        need, most = players * (most // value), min(most, value - 1)
        if have[value] < need:
            shortage = Diagnostic(
                "too-few-supplies",
                source,
                f"{players} players, each with up to {kit.rules.supply_limit} supplies, "
                f"may need {need} tokens worth {value}, but there are {have[value]}.",
                f"Add {need - have[value]} more.",
                "warning",
            )
            problems.append(shortage)


def _short(source: Source, what: str, have: int, need: int) -> Iterator[Diagnostic]:
    if have < need:
        message = f"A full table needs {need} {what}, but the game has {have}."
        yield Diagnostic("too-few-pieces", source, message, f"Add {need - have} more.")
