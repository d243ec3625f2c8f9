"""What the engine needs of the content, as it is written."""

from typing import Literal, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationInfo,
    field_validator,
)

Tier = Literal["rookie", "hot-shot", "legend"]
TIERS: tuple[Tier, ...] = get_args(Tier)
LEGEND = TIERS[-1]


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    missions: dict[Tier, PositiveInt] = Field(description="Missions dealt in each tier.")
    store_size: NonNegativeInt = Field(description="Face-up cards in the Tactical Store.")
    start_cards: NonNegativeInt = Field(description="Cards dealt to each player.")
    start_supplies: NonNegativeInt = Field(description="Supplies that each player starts with.")
    start_income: NonNegativeInt = Field(description="Where the Airbase's income track starts.")
    max_income: NonNegativeInt = Field(description="Where the Airbase's income track ends.")
    start_planes: PositiveInt = Field(description="Where the Airbase's planes track starts.")
    max_planes: PositiveInt = Field(description="Where the Airbase's planes track ends.")
    cards_per_turn: NonNegativeInt = Field(description="Cards drawn in a turn.")
    upgrades_per_turn: NonNegativeInt = Field(description="Airbase steps allowed in a turn.")
    sales_per_turn: NonNegativeInt = Field(description="Cards that may be sold in a turn.")
    hand_limit: NonNegativeInt = Field(description="Cards kept at the end of a turn.")
    supply_limit: PositiveInt = Field(description="Supplies kept at the end of a turn.")
    reputation_track: PositiveInt = Field(description="The track's last space. Scores may pass it.")
    draw_from_store: bool = Field(False, description="The turn's card may come from the Store.")
    fair_start: bool = Field(False, description="Later seats begin with more supplies.")
    fair_start_supplies: dict[int, tuple[NonNegativeInt, ...]] = Field(
        description="For each number of players, the extra supplies of each seat."
    )
    turn_limit: PositiveInt = Field(description="Turns after which a simulated game is given up.")

    @field_validator("missions")
    @classmethod
    def _every_tier(cls, missions: dict[Tier, int]) -> dict[Tier, int]:
        if missing := [tier for tier in TIERS if tier not in missions]:
            raise ValueError(f"There is no {missing[0]} Mission. Add '{missing[0]}: 1'.")
        return missions


class PathRow(BaseModel):
    name: str
    tier: Tier
    spaces: PositiveInt = Field(description="Not counting the Drop Zone.")
    wind: int = Field(description="The lowest Wind Speed roll that succeeds.")
    reputation: NonNegativeInt


class ZoneRow(BaseModel):
    name: str
    tier: Tier
    supplies: int = Field(description="The Supply Requirement, paid on entering.")
    accuracy: tuple[str, ...] = Field(min_length=1, description="The colours that succeed.")
    reputation: NonNegativeInt


class AirbaseRow(BaseModel):
    """The first Airbase gives the tracks. The others may leave them out."""

    income: tuple[NonNegativeInt, ...] = Field((), min_length=1)
    income_prices: tuple[int, ...] = ()
    planes: tuple[PositiveInt, ...] = Field((), min_length=1)
    plane_prices: tuple[int, ...] = ()

    @field_validator("income", "planes")
    @classmethod
    def _rising(cls, track: tuple[int, ...]) -> tuple[int, ...]:
        if list(track) != sorted(set(track)):
            raise ValueError("A step on this track gives no more. Make each number the larger.")
        return track

    @field_validator("income_prices", "plane_prices")
    @classmethod
    def _one_a_step(cls, prices: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        track = info.data.get("income" if info.field_name == "income_prices" else "planes")
        if track and len(prices) != len(track) - 1:
            raise ValueError(
                f"The track has {len(track) - 1} steps but {len(prices)} prices. "
                "Give a price for each space after the first."
            )
        return prices


class WindDieRow(BaseModel):
    faces: tuple[int, ...] = Field(min_length=1)


class AccuracyDieRow(BaseModel):
    faces: tuple[str, ...] = Field(min_length=1)


class SupplyRow(BaseModel):
    value: PositiveInt


class TierTokenRow(BaseModel):
    tier: Tier


class Phrases(BaseModel):
    text: dict[str, str]
    edge: dict[str, str]


class Data(BaseModel):
    phrases: Phrases
