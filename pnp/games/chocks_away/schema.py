"""What the engine needs of the content, as it is written."""

from typing import Annotated, Literal, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationInfo,
    field_validator,
)

from pnp.games.chocks_away.effects import check_combination, read_effect

Tier = Literal["rookie", "hot-shot", "legend"]
TIERS: tuple[Tier, ...] = get_args(Tier)


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    missions: dict[Tier, PositiveInt]
    store_size: NonNegativeInt
    start_cards: NonNegativeInt
    start_supplies: NonNegativeInt
    start_income: NonNegativeInt
    max_income: NonNegativeInt
    start_planes: PositiveInt
    max_planes: PositiveInt
    cards_per_turn: NonNegativeInt
    upgrades_per_turn: NonNegativeInt
    sales_per_turn: NonNegativeInt
    hand_limit: NonNegativeInt
    supply_limit: PositiveInt
    reputation_track: PositiveInt  # its last space; only the board has an end
    draw_from_store: bool = False
    fair_start: bool = False
    fair_start_supplies: dict[int, tuple[NonNegativeInt, ...]]
    turn_limit: PositiveInt

    @field_validator("missions")
    @classmethod
    def _every_tier(cls, missions: dict[Tier, int]) -> dict[Tier, int]:
        if missing := [tier for tier in TIERS if tier not in missions]:
            raise ValueError(f"There is no {missing[0]} Mission. Add '{missing[0]}: 1'.")
        return missions


def _effects(texts: tuple[str, ...]) -> tuple[str, ...]:
    check_combination(tuple(map(read_effect, texts)))
    return texts


class TacticalRow(BaseModel):
    name: str
    cost: int
    sale: int
    effects: Annotated[tuple[str, ...], AfterValidator(_effects)]


class PathRow(BaseModel):
    name: str
    tier: Tier
    spaces: PositiveInt
    wind: int
    reputation: NonNegativeInt


class ZoneRow(BaseModel):
    name: str
    tier: Tier
    supplies: int
    accuracy: tuple[str, ...] = Field(min_length=1)
    reputation: NonNegativeInt


class AirbaseRow(BaseModel):
    income: tuple[NonNegativeInt, ...] = Field(min_length=1)
    income_prices: tuple[int, ...]
    planes: tuple[PositiveInt, ...] = Field(min_length=1)
    plane_prices: tuple[int, ...]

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
