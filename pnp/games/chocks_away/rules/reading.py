"""From the content to a `Kit`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, Field

from pnp.content import Diagnostic, Diagnostics, Fault, Game, Item, validate
from pnp.games.chocks_away.rules import schema
from pnp.games.chocks_away.rules.cards import (
    Card,
    Deed,
    DropZone,
    Effect,
    FlightPath,
    Kind,
    Printed,
)
from pnp.games.chocks_away.rules.conditions import STANDINGS
from pnp.games.chocks_away.rules.effects import reckon
from pnp.games.chocks_away.rules.grammar import attaches, check_combination, read_effect
from pnp.games.chocks_away.rules.kit import Kit, Track
from pnp.games.chocks_away.rules.schema import TIERS, Rules
from pnp.games.chocks_away.rules.terms import Dice
from pnp.games.chocks_away.rules.verbs import VERBS, benefit

Row = TypeVar("Row", bound=BaseModel)
P = TypeVar("P", bound=Printed)


def _effect(text: str) -> str:
    read_effect(text)
    return text


def _effects(texts: tuple[str, ...]) -> tuple[str, ...]:
    check_combination(tuple(map(read_effect, texts)))
    return texts


EffectText = Annotated[str, AfterValidator(_effect)]


class TacticalRow(BaseModel):
    name: str
    cost: int = Field(description="Supplies paid to play it.")
    sale: int = Field(description="Supplies gained by selling it.")
    effects: Annotated[tuple[EffectText, ...], AfterValidator(_effects)] = Field(
        (), description="Such as 'wind -1', 'gain 3 if last' or 'draw 1 each turn', with commas."
    )
    text: Any = Field("", description="With no effects, a draft: printed, but not simulated.")


def read_kit(game: Game) -> Kit:
    problems = Diagnostics()
    with problems.gather():
        rules = validate(Rules, game.rules)
    cards = []
    for item, row in rows(game, "tactical", TacticalRow, problems):
        with problems.gather():
            cards.append(_card(item, row))
    paths = rows(game, "flight-paths", schema.PathRow, problems)
    zones = rows(game, "drop-zones", schema.ZoneRow, problems)
    airbases = rows(game, "airbase", schema.AirbaseRow, problems)
    wind = rows(game, "wind-die", schema.WindDieRow, problems)
    accuracy = rows(game, "accuracy-die", schema.AccuracyDieRow, problems)
    problems.raise_errors()

    played = [card for card in cards if card.effects]
    all_paths = _copies(FlightPath(item.id, item=item, **dict(row)) for item, row in paths)
    all_zones = _copies(DropZone(item.id, item=item, **dict(row)) for item, row in zones)
    airbase = _shared_airbase(airbases)
    dice = Dice(wind[0][1].faces, accuracy[0][1].faces)
    return Kit(
        game,
        rules,
        cards={card.id: card for card in played},
        drafts={card.id: card for card in cards if not card.effects},
        deck=_copies(played),
        paths={tier: [each for each in all_paths if each.tier == tier] for tier in TIERS},
        zones={tier: [each for each in all_zones if each.tier == tier] for tier in TIERS},
        income=Track(airbase.income, airbase.income_prices),
        fleet=Track(airbase.planes, airbase.plane_prices),
        dice=dice,
        seats=_seats(game),
        terms=lru_cache(maxsize=1 << 15)(partial(reckon, dice, rules.supply_limit)),
        personal=any(_personal(effect) for card in played for effect in card.effects),
    )


def items(game: Game, component: str) -> tuple[Item, ...]:
    """The items of a component that the game cannot do without."""
    if component in game.components and game.components[component].items:
        return game.components[component].items
    message = f"This game's engine needs the component '{component}', and there is none."
    hint = f"Give 'components' an entry '{component}' with at least one copy of an item."
    source = game.spec.source_of("components", component)
    raise Fault(Diagnostic("missing-component", source, message, hint))


def rows(
    game: Game, component: str, model: type[Row], problems: Diagnostics
) -> list[tuple[Item, Row]]:
    """The sound items of a component, typed. What is wrong with the others goes to `problems`."""
    found = []
    with problems.gather():
        for item in items(game, component):
            with problems.gather():
                found.append((item, validate(model, item.fields)))
    return found


def _card(item: Item, row: TacticalRow) -> Card:
    effects = tuple(map(read_effect, row.effects))
    if not effects and not row.text:
        message = f"'{row.name}' does nothing."
        hint = "Give it 'effects', such as 'wind -1', or a 'text' to print it as a draft."
        raise Fault(Diagnostic("missing-key", item.fields.source_of("effects"), message, hint))
    kind: Kind = "draft"
    if any(effect.trigger for effect in effects):
        kind = "lasting"
    elif effects:
        kind = "attach" if attaches(effects[0]) else "action"
    return Card(
        item.id,
        row.name,
        item,
        row.cost,
        row.sale,
        effects,
        kind,
        deeds=tuple(_deeds([effect for effect in effects if not effect.trigger])),
        hostile=kind != "lasting" and all(benefit(effect) < 0 for effect in effects),
    )


def _deeds(effects: list[Effect]) -> Iterator[Deed]:
    for verb in dict.fromkeys(effect.verb for effect in effects):
        own = [effect for effect in effects if effect.verb == verb]
        sure = sum(effect.amount for effect in own if not effect.condition)
        iffy = tuple(effect for effect in own if effect.condition)
        yield Deed(verb, sure, iffy, aimed=VERBS[verb].targets is not None)


def _personal(effect: Effect) -> bool:
    return VERBS[effect.verb].attached and bool(effect.trigger or effect.condition in STANDINGS)


def _seats(game: Game) -> tuple[str, ...]:
    """A player goes by their plane, as in the rulebook."""
    planes = game.components["planes"].items if "planes" in game.components else ()
    names = [str(item.fields.get("name") or item.id) for item in planes]
    players = game.players.max if game.players else 0
    return (*names, *(f"Player {seat + 1}" for seat in range(len(names), players)))


def _copies(cards: Iterable[P]) -> list[P]:
    return [card for card in cards for _ in range(card.item.copies)]


def _shared_airbase(airbases: list[tuple[Item, schema.AirbaseRow]]) -> schema.AirbaseRow:
    (item, first), *others = airbases
    if missing := [key for key, _ in first if key not in first.model_fields_set]:
        message = f"The first Airbase, '{item.id}', has no '{missing[0]}'."
        raise Fault(Diagnostic("missing-key", item.source, message, "Add it, as a list."))
    for item, row in others:
        if any(getattr(row, key) != getattr(first, key) for key in row.model_fields_set):
            message = f"The tracks of the Airbase '{item.id}' differ from the first one's."
            hint = "Every player builds on the same tracks: give them on the first alone."
            raise Fault(Diagnostic("upgrade-track", item.source, message, hint))
    return first
