"""What Drop-off! asks of its content, beyond being playable at all."""

from collections.abc import Iterator
from itertools import chain, pairwise

from pnp.content import Diagnostic, suggest
from pnp.games.drop_off.kit import DELIVERED, Kit, space_names
from pnp.rulesfile.runtime.grids import WIDEST


def check(kit: Kit) -> Iterator[Diagnostic]:
    for aspect in (_logos, _crews, _board, _order, _fit, _mail, _penalty):
        yield from aspect(kit)


def _logos(kit: Kit) -> Iterator[Diagnostic]:
    goal, room = kit.numbers.logos_to_win, len(kit.neighborhoods)
    for item in kit.game.components["logos"].items:
        if item.copies < goal:
            yield Diagnostic(
                "too-few-logos",
                item.fields.source_of("copies"),
                f"'{item.id}' has {item.copies} logos, but it takes {goal} to win.",
                f"Give it {goal} copies, or lower rules.logos_to_win.",
            )
    if room < goal:
        yield Diagnostic(
            "too-few-neighborhoods",
            kit.game.rules.source_of("logos_to_win"),
            f"It takes {goal} logos to win, but the board has only {room} Neighborhoods.",
            "Lower rules.logos_to_win, or make the grid larger.",
        )


def _crews(kit: Kit) -> Iterator[Diagnostic]:
    """Each organization has logos and a van, and each player a reference card."""
    components = kit.game.components
    for ours, theirs in (("logos", "vans"), ("vans", "logos")):
        partners = {item.id for item in components[theirs].items}
        for item in components[ours].items:
            if item.id not in partners:
                yield Diagnostic(
                    "organization-mismatch",
                    item.fields.source_of("id"),
                    f"'{item.id}' is among the {ours}, but not among the {theirs}.",
                    "Give each organization one item in both, under the same id.",
                )
    cards, players = components.get("reference"), kit.game.players
    if cards and players and cards.total < players.max:
        yield Diagnostic(
            "too-few-pieces",
            cards.spec.source_of("items"),
            f"There are reference cards for {cards.total} of {players.max} players.",
            "Add one for each player.",
            "warning",
        )


def _board(kit: Kit) -> Iterator[Diagnostic]:
    board, size = kit.game.components["board"], kit.numbers.grid
    wanted = [*chain(*kit.rows)]
    if missing := [name for name in wanted if name not in board.places]:
        listed = ", ".join(missing[:8]) + (", …" if len(missing) > 8 else "")
        yield Diagnostic(
            "grid-mismatch",
            kit.game.rules.source_of("grid"),
            f"The grid is {size}×{size}, but the board has no place for {listed}.",
            "Add them to the board's 'places', or change rules.grid.",
        )
    beyond = set(chain(*space_names(WIDEST))).difference(wanted)
    if extra := [name for name in board.places if name in beyond]:
        yield Diagnostic(
            "grid-mismatch",
            board.spec.source_of("places", extra[0]),
            f"The board has spaces outside the {size}×{size} grid: {', '.join(extra)}.",
            "Remove them from 'places', or change rules.grid.",
        )


def _order(kit: Kit) -> Iterator[Diagnostic]:
    """Spaces that touch in the rules must lie side by side in print."""
    board, rows = kit.game.components["board"], kit.rows
    for lines, across in ((rows, True), (zip(*rows, strict=True), False)):
        for line in lines:
            for first, second in pairwise(name for name in line if name in board.places):
                a, b = board.places[first], board.places[second]
                gap = b.x - a.x - a.width if across else b.y - a.y - a.height
                if round(gap, 2) < 0:
                    yield Diagnostic(
                        "space-out-of-place",
                        board.spec.source_of("places", second),
                        f"{second} must lie wholly {'right of' if across else 'below'} {first}.",
                        "Mend their positions: the letter is the column, the number the row.",
                    )


def _fit(kit: Kit) -> Iterator[Diagnostic]:
    components = kit.game.components
    places = components["board"].places
    for name, spaces in (("logos", kit.neighborhoods), ("vans", chain(*kit.rows))):
        width, height = components[name].size
        boxes = ((place, places[place]) for place in spaces if place in places)
        if tight := [(place, b) for place, b in boxes if width > b.width or height > b.height]:
            place, box = tight[0]
            yield Diagnostic(
                "does-not-fit",
                components[name].spec.source_of("size"),
                f"The {name} are {width:g} × {height:g} mm, too large for {len(tight)} of the "
                f"board's spaces: {place} is {box.width:g} × {box.height:g} mm.",
                f"Make the {name} smaller, or the board's places larger.",
            )


def _mail(kit: Kit) -> Iterator[Diagnostic]:
    if all(item.id != DELIVERED for item in kit.game.components["mail"].items):
        yield Diagnostic(
            "no-deliveries",
            kit.game.components["mail"].spec.source_of("items"),
            f"With no '{DELIVERED}' card, no van can stay on the board, so no logo is ever laid.",
            f"Give the item '{DELIVERED}' at least one copy.",
        )


def _penalty(kit: Kit) -> Iterator[Diagnostic]:
    numbers, ids = kit.numbers, [item.id for item in kit.game.components["logos"].items]
    if numbers.penalised not in ids:
        yield Diagnostic(
            "unknown-organization",
            kit.game.rules.source_of("penalised"),
            f"The penalty is for '{numbers.penalised}', but no organization has that id.",
            suggest(numbers.penalised, ids),
        )
    if numbers.penalty >= max(kit.faces):
        yield Diagnostic(
            "penalty-too-high",
            kit.game.rules.source_of("penalty"),
            f"A penalty of {numbers.penalty} makes every roll 0, so that van could never move.",
            f"Keep it below {max(kit.faces)}, the die's highest face.",
            "error" if numbers.usps_penalty else "warning",
        )
