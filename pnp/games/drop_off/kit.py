"""The numbers and pieces that the rules need, read from the content."""

import ast
from dataclasses import dataclass
from string import ascii_lowercase

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, field_validator

from pnp.content import Component, Diagnostic, Diagnostics, Fields, Game, suggest, validate
from pnp.rulesfile.language.program import parse
from pnp.rulesfile.runtime.compiled import file_of
from pnp.rulesfile.runtime.grids import WIDEST

COMPONENTS = ("board", "mail", "logos", "vans", "die")
DELIVERED, MISDELIVERED = "delivered", "misdelivered"
FEWEST, MOST = 2, 4  # players


class Numbers(BaseModel):
    """`rules` in game.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    grid: int = Field(ge=3, le=WIDEST, description="Spaces along each side of the board.")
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


@dataclass(frozen=True, eq=False)
class Kit:
    game: Game
    numbers: Numbers
    faces: tuple[int, ...]

    @property
    def rules(self) -> Fields:
        """As the model reads them, which takes `yes` for true."""
        written = self.game.rules
        read = {name: getattr(self.numbers, name) for name in Numbers.model_fields}
        return Fields({**written, **read}, written.source, written.sources())

    @property
    def rows(self) -> list[list[str]]:
        return space_names(self.numbers.grid)

    @property
    def neighborhoods(self) -> list[str]:
        top, *middle, bottom = self.rows
        return [name for row in (top[1:-1], *middle, bottom[1:-1]) for name in row]


def space_names(size: int) -> list[list[str]]:
    return [[f"{letter}{row + 1}" for letter in ascii_lowercase[:size]] for row in range(size)]


def read_kit(game: Game) -> Kit:
    """Raises a `Fault` for content that cannot be played at all; `checks` finds the rest."""
    numbers_read, texts = _mentions(game)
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
        numbers = validate(Numbers, _without(game, numbers_read - {*Numbers.model_fields}))
    if (dice := game.components.get("die")) and dice.items:
        with faults.gather():
            die = validate(Die, dice.items[0].fields)
    if cards := game.components.get("mail"):
        faults.extend(_unknown_mail(cards, texts))
    if logos := game.components.get("logos"):
        faults.extend(_seating_faults(game, logos))
    faults.raise_errors()

    return Kit(game, numbers, die.faces)


def _mentions(game: Game) -> tuple[set[str], set[str]]:
    """The names that the rules file reads from `rules`, and every text that it quotes."""
    names, texts = set[str](), set[str]()
    for node in ast.walk(parse(game.rules_file or "", file_of(game))):
        match node:
            case ast.Attribute(ast.Name("rules"), name):
                names.add(name)
            case ast.Subscript(ast.Name("rules"), ast.Constant(str(name))):
                names.add(name.replace("-", "_"))
            case ast.Call(ast.Attribute(ast.Name("rules"), "get"), [ast.Constant(str(name)), *_]):
                names.add(name.replace("-", "_"))
            case ast.Constant(str(text)):
                texts.add(text)
    return names, texts


def _without(game: Game, added: set[str]) -> Fields:
    """`rules`, less the numbers that a changed play.py has brought in."""
    kept = {key: value for key, value in game.rules.items() if key.replace("-", "_") not in added}
    return Fields(kept, game.rules.source, game.rules.sources())


def _unknown_mail(cards: Component, quoted: set[str]) -> list[Diagnostic]:
    """Cards whose id the rules never mention, so long as the rules go by ids at all."""
    return [
        Diagnostic(
            "unknown-card",
            item.fields.source_of("id"),
            f"The rules do not say what a '{item.id}' card does.",
            f"{suggest(item.id, (DELIVERED, MISDELIVERED))} Or add its rule to deliver in play.py.",
        )
        for item in cards.items
        if DELIVERED in quoted and item.id not in quoted
    ]


def _seating_faults(game: Game, logos: Component) -> list[Diagnostic]:
    assert game.players  # `Engine` insists
    if game.players.min < FEWEST or game.players.max > MOST:
        message = f"A board with {MOST} Homebases seats {FEWEST} to {MOST} players."
        hint = "Keep 'min' and 'max' within that."
        return [Diagnostic("player-count", game.spec.source_of("players"), message, hint)]
    if len(logos.items) < game.players.max:
        message = f"There are logos for {len(logos.items)} of {game.players.max} players."
        hint = "Add an organization to 'logos' and 'vans', or lower 'players.max'."
        return [Diagnostic("too-few-pieces", logos.spec.source_of("items"), message, hint)]
    return []
