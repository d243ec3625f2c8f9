"""What Drop-off! asks of its content, beyond being playable at all."""

from collections.abc import Iterator
from itertools import pairwise

from pnp.content import Diagnostic, suggest
from pnp.games.drop_off.grid import LARGEST, Grid
from pnp.games.drop_off.kit import DELIVERED, Kit


def check(rules: Kit) -> Iterator[Diagnostic]:
    for aspect in (_logos, _crews, _board, _order, _fit, _mail, _penalty):
        yield from aspect(rules)


def _logos(rules: Kit) -> Iterator[Diagnostic]:
    goal, room = rules.numbers.logos_to_win, rules.grid.neighborhoods.bit_count()
    for item in rules.game.components["logos"].items:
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
            rules.game.rules.source_of("logos_to_win"),
            f"It takes {goal} logos to win, but the board has only {room} Neighborhoods.",
            "Lower rules.logos_to_win, or make the grid larger.",
        )


def _crews(rules: Kit) -> Iterator[Diagnostic]:
    """Each organization has logos and a van, and each player a reference card."""
    components = rules.game.components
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
    cards, players = components.get("reference"), rules.game.players
    if cards and players and cards.total < players.max:
        yield Diagnostic(
            "too-few-pieces",
            cards.spec.source_of("items"),
            f"There are reference cards for {cards.total} of {players.max} players.",
            "Add one for each player.",
            "warning",
        )


def _board(rules: Kit) -> Iterator[Diagnostic]:
    board, size = rules.game.components["board"], rules.grid.size
    wanted = rules.grid.names.values()
    if missing := [name for name in wanted if name not in board.places]:
        listed = ", ".join(missing[:8]) + (", …" if len(missing) > 8 else "")
        yield Diagnostic(
            "grid-mismatch",
            rules.game.rules.source_of("grid"),
            f"The grid is {size}×{size}, but the board has no place for {listed}.",
            "Add them to the board's 'places', or change rules.grid.",
        )
    beyond = set(Grid(LARGEST).names.values()).difference(wanted)
    if extra := [name for name in board.places if name in beyond]:
        yield Diagnostic(
            "grid-mismatch",
            board.spec.source_of("places", extra[0]),
            f"The board has spaces outside the {size}×{size} grid: {', '.join(extra)}.",
            "Remove them from 'places', or change rules.grid.",
        )


def _order(rules: Kit) -> Iterator[Diagnostic]:
    """Spaces that touch in the rules must lie side by side in print."""
    board, grid = rules.game.components["board"], rules.grid
    rows = [[grid.names[space] for space in row] for row in grid.rows]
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


def _fit(rules: Kit) -> Iterator[Diagnostic]:
    components, grid = rules.game.components, rules.grid
    places = components["board"].places
    for name, spaces in (("logos", grid.neighborhoods), ("vans", grid.spaces)):
        width, height = components[name].size
        boxes = ((place, places[place]) for place in grid.named(spaces) if place in places)
        if tight := [(place, b) for place, b in boxes if width > b.width or height > b.height]:
            place, box = tight[0]
            yield Diagnostic(
                "does-not-fit",
                components[name].spec.source_of("size"),
                f"The {name} are {width:g} × {height:g} mm, too large for {len(tight)} of the "
                f"board's spaces: {place} is {box.width:g} × {box.height:g} mm.",
                f"Make the {name} smaller, or the board's places larger.",
            )


def _mail(rules: Kit) -> Iterator[Diagnostic]:
    if DELIVERED not in rules.mail:
        yield Diagnostic(
            "no-deliveries",
            rules.game.components["mail"].spec.source_of("items"),
            f"With no '{DELIVERED}' card, no van can stay on the board, so no logo is ever laid.",
            f"Give the item '{DELIVERED}' at least one copy.",
        )


def _penalty(rules: Kit) -> Iterator[Diagnostic]:
    numbers, ids = rules.numbers, [organization.id for organization in rules.organizations]
    if numbers.penalised not in ids:
        yield Diagnostic(
            "unknown-organization",
            rules.game.rules.source_of("penalised"),
            f"The penalty is for '{numbers.penalised}', but no organization has that id.",
            suggest(numbers.penalised, ids),
        )
    if numbers.penalty >= max(rules.faces):
        yield Diagnostic(
            "penalty-too-high",
            rules.game.rules.source_of("penalty"),
            f"A penalty of {numbers.penalty} makes every roll 0, so that van could never move.",
            f"Keep it below {max(rules.faces)}, the die's highest face.",
            "error" if numbers.usps_penalty else "warning",
        )
