"""A position as text."""

from collections.abc import Iterator

from pnp.games.chocks_away.rules.cards import TIER_NAMES, Card
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.text import names


def draw(state: Position, viewer: int | None) -> str:
    lines = [line for index in range(len(state.missions)) for line in _mission(state, index)]
    lines += ["", f"Store ({len(state.deck)} in the pile, {len(state.discards)} discarded)"]
    lines += [*map(_card, state.store), ""]
    for seat, pilot in enumerate(state.pilots):
        income, fleet = state.kit.income.gives[pilot.income], state.kit.fleet.gives[pilot.fleet]
        lines.append(
            f"{'>' if seat == state.player else ' '} {names.player(seat)}: "
            f"{pilot.reputation} reputation, {names.supplies(pilot.supplies)} (+{income} a turn), "
            f"{pilot.ready} of {names.count(fleet, 'plane')} free, "
            f"{names.count(len(pilot.hand), 'card')}"
        )
        if viewer in (None, seat):
            lines += map(_card, pilot.hand)
    return "\n".join(lines)


def _mission(state: Position, index: int) -> Iterator[str]:
    """The route shows each plane as its owner's number: [1] [2 3] => ( )."""
    mission = state.missions[index]
    tier = TIER_NAMES[mission.tier]
    if not mission.open:
        yield f"{tier}: face down"
        return
    *route, zone = (
        " ".join(f"P{plane.seat + 1}" for plane in state.planes(index) if plane.space == space)
        for space in range(1, mission.path.spaces + 2)
    )
    spaces = "-".join(f"[{planes:2}]" for planes in route)
    news = "" if mission.completed else ", not yet completed"
    yield f"{tier}: {mission.zone.name}, by {mission.path.name}{news}"
    yield f"    {spaces}->({zone:2})"
    yield f"    {names.terms(mission.terms)}"
    for card in mission.cards:
        yield f"    + {names.card(card)}"


def _card(card: Card) -> str:
    kind = "attach" if card.attaches else "action"
    return f"    {card.name}: {names.effects(card)} ({kind}, costs {card.cost}, sells {card.sale})"
