"""A position as text."""

from collections.abc import Iterator

from pnp.games.chocks_away.rules.cards import TIER_NAMES, Card
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.text import names


def draw(state: Position, viewer: int | None) -> str:
    lines = [line for index in range(state.unlocked) for line in _mission(state, index)]
    if locked := [TIER_NAMES[mission.tier] for mission in state.missions[state.unlocked :]]:
        lines.append(f"Face down: {names.listed(locked)}")
    lines += ["", f"Store ({len(state.deck)} in the pile, {len(state.discards)} discarded)"]
    lines += [*map(_card, state.store), ""]
    for seat, pilot in enumerate(state.pilots):
        name = f"{'>' if seat == state.player else ' '} {state.kit.seats[seat]}"
        lines.append(f"{name}: {pilot.reputation} reputation, {names.holdings(state, seat)}")
        lines += [f"    + {names.card(card)}" for card in pilot.lasting]
        if viewer in (None, seat):
            lines += map(_card, pilot.hand)
    return "\n".join(lines)


def _mission(state: Position, index: int) -> Iterator[str]:
    """The route shows each plane as its owner's initials: [Bi]-[Fl Tr]->(  )."""
    mission = state.missions[index]
    tier = TIER_NAMES[mission.tier]
    planes = state.planes(index)
    *route, zone = (
        " ".join(_initials(state, plane.seat) for plane in planes if plane.space == space)
        for space in range(1, mission.path.spaces + 2)
    )
    spaces = "-".join(f"[{each:2}]" for each in route)
    news = "" if mission.completed else ", not yet completed"
    yield f"{tier}: {mission.zone.name}{news}  {spaces}->({zone:2})"
    yield f"    {names.terms(mission.terms)}"
    for card in mission.cards:
        yield f"    + {names.card(card)}"


def _initials(state: Position, seat: int) -> str:
    short = [name[:2] for name in state.kit.seats]
    return short[seat] if short.count(short[seat]) == 1 else state.kit.seats[seat]


def _card(card: Card) -> str:
    terms = f"{card.kind}, costs {card.cost}, sells {card.sale}"
    return f"    {card.name}: {names.effects(card)} ({terms})"
