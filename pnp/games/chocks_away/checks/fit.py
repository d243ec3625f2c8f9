"""Checks that the pieces fit the places drawn for them, and that those places exist."""

from collections.abc import Iterator
from itertools import combinations

from pnp.content import Box, Diagnostic, Game, Source
from pnp.games.chocks_away.rules.cards import TIER_NAMES
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.games.chocks_away.views import layout

Needs = dict[str, tuple[str, ...]]
"""Places by name, each with the components that stand on it."""


def checks(kit: Kit) -> Iterator[Diagnostic]:
    game, complete = kit.game, True
    for name, needs in _needs(kit).items():
        if name not in game.components:
            message, hint = f"There is no component '{name}'.", "Add it under 'components'."
            yield Diagnostic("missing-component", game.spec.source_of("components"), message, hint)
            return
        component = game.components[name]
        if missing := [place for place in needs if place not in component.places]:
            complete = False
            yield Diagnostic(
                "missing-place",
                component.spec.source_of("places"),
                f"The rules need more places on '{name}': {', '.join(missing)}.",
                "Add each under 'places', with its x, y, width and height.",
            )
        for place, box in component.places.items():
            source = component.spec.source_of("places", place)
            for piece in needs.get(place, ()):
                yield from _fit(game, piece, box, f"'{place}' on '{name}'", source, "Enlarge it")
    if complete:
        yield from _track(kit)
        yield from _routes(kit)
        yield from _store(kit)
        yield from _signs(kit)


def _needs(kit: Kit) -> dict[str, Needs]:
    def numbered(name: str, count: int, *pieces: str, first: int = 1) -> Needs:
        return {f"{name}-{first + index}": pieces for index in range(count)}

    missions, rookies = sum(kit.rules.missions.values()), kit.rules.missions[TIERS[0]]
    board = kit.game.components.get("airspace")
    drawn = board.places if board else {}
    return {
        "tactical": dict.fromkeys(("kind", "text", "sale", "edge", "cost"), ()),
        "flight-paths": dict.fromkeys(("tier", "route", "wind", "reputation"), ()),
        "drop-zones": {"drop": ("planes",), "supplies": (), "reputation": (), "accuracy": ()},
        "airspace": {
            **dict.fromkeys(("track", "deck", "discards"), ()),
            **({} if "store" in drawn else numbered("store", kit.rules.store_size)),
            **numbered("path", missions, "flight-paths"),
            **numbered("zone", missions, "drop-zones"),
            **numbered("token", missions, "tier-tokens"),
            **numbered("earned", rookies if "earned-1" in drawn else 0, "tier-tokens"),
        },
        "airbase": {
            "stock": ("supplies",),
            **numbered("hangar", max(kit.fleet.gives), "planes"),
            **numbered("income", len(kit.income.gives), "markers", first=0),
            **numbered("planes", len(kit.fleet.gives), "markers", "planes", first=0),
        },
    }


def _fit(
    game: Game, piece: str, box: Box, where: str, source: Source, remedy: str
) -> Iterator[Diagnostic]:
    if piece not in game.components:  # the count of pieces reports that
        return
    width, height = game.components[piece].size
    if width > box.width or height > box.height:
        yield Diagnostic(
            "does-not-fit",
            source,
            f"'{piece}' is {width:g} × {height:g} mm, "
            f"but {where} is only {box.width:g} × {box.height:g} mm.",
            f"{remedy}, or make '{piece}' smaller.",
        )


def _track(kit: Kit) -> Iterator[Diagnostic]:
    space = layout.track(kit.game, kit.rules.reputation_track)[0]
    source = kit.game.rules.source_of("reputation_track")
    remedy = "Shorten the track, enlarge the place 'track' on 'airspace'"
    yield from _fit(kit.game, "planes", space, "a space of the reputation track", source, remedy)


def _routes(kit: Kit) -> Iterator[Diagnostic]:
    for path in dict.fromkeys(path for tier in kit.paths.values() for path in tier):
        if any(_overlap(*pair) for pair in combinations(layout.route(kit.game, path), 2)):
            yield Diagnostic(
                "does-not-fit",
                path.item.fields.source_of("spaces"),
                f"{path.name} has no room for {path.spaces} spaces that each hold a plane.",
                "Give it fewer, or make the planes and the place 'drop' on 'drop-zones' smaller.",
            )


def _store(kit: Kit) -> Iterator[Diagnostic]:
    area, tabs = kit.game.components["airspace"].places.get("store"), layout.store(kit)
    if area and tabs and (needed := tabs[-1].x + tabs[-1].width - area.x) > area.width:
        yield Diagnostic(
            "does-not-fit",
            kit.game.rules.source_of("store_size"),
            f"The place 'store' on 'airspace' has no room for {len(tabs)} cards.",
            f"Make the Store smaller, or that place {needed:g} mm wide.",
        )


def _signs(kit: Kit) -> Iterator[Diagnostic]:
    """A sign that has a place of its own stays there when the Missions move."""
    board = kit.game.components["airspace"]
    paths = {name: box for name, box in board.places.items() if name.startswith("path-")}
    for tier in TIERS[1:]:
        first, (x, _) = f"path-{layout.column(kit, tier)}", layout.sign(kit, tier).centre
        under = [name for name, box in paths.items() if 0 < x - box.x < box.width]
        if under and first not in under:
            yield Diagnostic(
                "does-not-fit",
                board.spec.source_of("places", f"unlock-{tier}"),
                f"The {TIER_NAMES[tier]} sign is over '{under[0]}', but its tier is at '{first}'.",
                f"Move it to x: {paths[first].x:g}.",
                "warning",
            )


def _overlap(a: Box, b: Box) -> bool:
    return abs(a.x - b.x) < a.width and abs(a.y - b.y) < a.height - 0.01
