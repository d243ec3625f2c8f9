"""What templates and the rulebook may ask. A card is given as its item or by its id."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from pnp.content import suggest
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.text.wording import Wording
from pnp.games.chocks_away.views import layout

T = TypeVar("T")


def helpers(kit: Kit, wording: Wording) -> dict[str, Callable[..., Any]]:
    printed = kit.cards | kit.drafts
    paths = {path.id: path for tier in kit.paths.values() for path in tier}
    zones = {zone.id: zone for tier in kit.zones.values() for zone in tier}

    def odds(path: Any = None, zone: Any = None, cards: Iterable[Any] = ()) -> float:
        """The chance that one attempt succeeds. Given one card of a Mission, its die alone."""
        stack = tuple(_find(kit.cards, card) for card in cards)
        if path is not None and zone is not None:
            return kit.terms(_find(paths, path), _find(zones, zone), stack).odds
        if stack or (path is None and zone is None):
            raise ValueError("odds() takes a path, a zone, or both; with cards it needs both.")
        if zone is None:
            return kit.dice.wind_odds(_find(paths, path).wind)
        return kit.dice.accuracy_odds(_find(zones, zone).accuracy)

    return {
        "wording": lambda card: _find(wording.text, card),
        "edge": lambda card: _find(wording.edge, card),
        "attaches": lambda card: _find(printed, card).kind == "attach",
        "kind": lambda card: _find(printed, card).kind,
        "odds": odds,
        "route": lambda path: layout.route(kit.game, _find(paths, path)),
        "berths": lambda space: layout.berths(kit.game, space),
        "store": lambda: layout.store(kit),
        "earned": lambda: layout.earned(kit),
        "sign": lambda tier: layout.sign(kit, tier),
        "track": lambda: layout.track(kit.game, kit.rules.reputation_track),
    }


def _find(known: Mapping[str, T], card: Any) -> T:
    key = str(card if isinstance(card, str) else card["id"])
    if key not in known:
        raise ValueError(f"There is no such card as '{key}' here. {suggest(key, known)}")
    return known[key]
