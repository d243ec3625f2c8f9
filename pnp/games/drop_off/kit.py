"""The numbers and pieces that the rules need, read from the content."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, field_validator

from pnp.content import Component, Diagnostic, Diagnostics, Fault, Game, suggest, validate
from pnp.games.drop_off.actions import Moves
from pnp.games.drop_off.events import Roll
from pnp.games.drop_off.grid import LARGEST, Grid

COMPONENTS = ("board", "mail", "logos", "vans", "die")
DELIVERED, MISDELIVERED = "delivered", "misdelivered"
CORNERS_TAKEN = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}  # two players sit opposite


class Numbers(BaseModel):
    """`rules` in game.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    grid: int = Field(ge=3, le=LARGEST, description="Spaces along each side of the board.")
    logos_to_win: PositiveInt = Field(description="Neighborhoods to hold for the win.")
    usps_penalty: bool = Field(description="Option: one organization rolls with a penalty.")
    penalty: NonNegativeInt = Field(description="What that option takes off every roll.")
    penalised: str = Field(description="The id of the organization that has the penalty.")
    detour: bool = Field(description="Option: a walled-in van may cross rival logos.")
    gridlock_rounds: PositiveInt = Field(description="Rounds with no new logo that end the game.")
    turn_limit: PositiveInt = Field(description="Turns after which a simulated game is given up.")


class Die(BaseModel):
    faces: tuple[NonNegativeInt, ...]

    @field_validator("faces")
    @classmethod
    def playable(cls, faces: tuple[int, ...]) -> tuple[int, ...]:
        if len(set(faces)) < 2:
            raise ValueError("This die can never break a tie. Give it two different faces.")
        if max(faces) > 100:
            raise ValueError("No van drives that far in one turn. Keep each face to 100 or less.")
        return faces


@dataclass(frozen=True, slots=True)
class Organization:
    id: str
    name: str
    logos: int
    rolls: tuple[Roll, ...]  # what each face of the die is worth to it


@dataclass(frozen=True, eq=False)
class Kit:
    game: Game
    numbers: Numbers
    grid: Grid
    faces: tuple[int, ...]
    mail: tuple[str, ...]
    organizations: tuple[Organization, ...]
    moves: Moves


def read_kit(game: Game) -> Kit:
    """Raises a `Fault` for content that cannot be played at all; `checks` finds the rest."""
    faults = Diagnostics(
        Diagnostic(
            "missing-component",
            game.spec.source_of("components"),
            f"The rules need a component called '{name}', with at least one piece.",
            "Add it under 'components'.",
        )
        for name in COMPONENTS
        if name not in game.components or not game.components[name].items
    )
    with faults.gather():
        numbers = validate(Numbers, game.rules)
    if (dice := game.components.get("die")) and dice.items:
        with faults.gather():
            die = validate(Die, dice.items[0].fields)
    if cards := game.components.get("mail"):
        with faults.gather():
            mail = _read_mail(cards)
    if logos := game.components.get("logos"):
        faults.extend(_seating_faults(game, logos))
    faults.raise_errors()

    penalties = {numbers.penalised: numbers.penalty} if numbers.usps_penalty else {}
    organizations = tuple(
        Organization(
            item.id,
            str(item.fields.get("name") or item.id),
            # A longer game can be simulated before its logos are added; `checks` asks for them.
            max(item.copies, numbers.logos_to_win),
            tuple(Roll(face, max(0, face - penalties.get(item.id, 0))) for face in die.faces),
        )
        for item in game.components["logos"].items
    )
    grid = Grid(numbers.grid)
    return Kit(game, numbers, grid, die.faces, mail, organizations, Moves(grid))


def _read_mail(cards: Component) -> tuple[str, ...]:
    kinds = (DELIVERED, MISDELIVERED)
    if strangers := [item for item in cards.items if item.id not in kinds]:
        raise Fault(
            *(
                Diagnostic(
                    "unknown-card",
                    item.fields.source_of("id"),
                    f"The rules do not say what a '{item.id}' card does.",
                    suggest(item.id, kinds),
                )
                for item in strangers
            )
        )
    return tuple(item.id for item in cards.items for _ in range(item.copies))


def _seating_faults(game: Game, logos: Component) -> list[Diagnostic]:
    assert game.players  # `Engine` insists
    fewest, most = min(CORNERS_TAKEN), max(CORNERS_TAKEN)
    if game.players.min < fewest or game.players.max > most:
        message = f"A board with {most} Homebases seats {fewest} to {most} players."
        hint = "Keep 'min' and 'max' within that."
        return [Diagnostic("player-count", game.spec.source_of("players"), message, hint)]
    if len(logos.items) < game.players.max:
        message = f"There are logos for {len(logos.items)} of {game.players.max} players."
        hint = "Add an organization to 'logos' and 'vans', or lower 'players.max'."
        return [Diagnostic("too-few-pieces", logos.spec.source_of("items"), message, hint)]
    return []
