"""From figures on what each card is worth to verdicts, and a way to test a fix for each outlier."""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean, median_low
from typing import Any, Literal, NamedTuple

from pnp.content import Component, Game, Item, number
from pnp.content.english import command_line
from pnp.content.scene import Piece
from pnp.playtest.decks.odds import name_of
from pnp.playtest.estimates import Estimate
from pnp.playtest.findings import Cell, Claim, DataTable, Gallery, Portrait, Section
from pnp.playtest.formatting import counted, listed, stated
from pnp.playtest.verdicts import NOTICEABLE, Verdict, any_of, away_from

Standing = Literal["strong", "weak", "ordinary", "undecided"]

_MOST_PICTURED = 60
_MOST_NAMED = 4  # at each end, with a finding of its own
_PRICE = re.compile("cost|price", re.IGNORECASE)
_REWARD = re.compile("points|value|vp|power|strength|attack|damage", re.IGNORECASE)


class Effect(NamedTuple):
    """A change in a player's chance of winning, with the interval that is to judge it."""

    estimate: Estimate
    sentence: str  # with {} where the figure goes

    @property
    def verdict(self) -> Verdict:
        return away_from(self.estimate, 0)


class Worth(NamedTuple):
    """All that is known of one card."""

    item: Item
    name: str
    peers: Sequence[Item]  # the cards that it is measured against, itself among them
    effects: Sequence[Effect]  # those on which its verdict rests
    figures: Mapping[str, Cell]  # for the page
    dead: str = ""  # the evidence that nobody wants it, if that is so

    @property
    def main(self) -> Effect | None:
        """The best measured of the effects that are found, or else of them all."""
        found = [effect for effect in self.effects if effect.verdict == "found"]
        return min(found or self.effects, key=lambda effect: effect.estimate.error, default=None)

    @property
    def value(self) -> float:
        return self.main.estimate.value if self.main else 0

    @property
    def standing(self) -> Standing:
        verdict = any_of(effect.verdict for effect in self.effects)
        if verdict == "found":
            return "strong" if self.value > 0 else "weak"
        return "weak" if self.dead else "ordinary" if verdict == "ruled out" else "undecided"


def names_of(game: Game, component: str) -> dict[str, str]:
    """By id, in the language of the report."""
    return {item.id: name_of(item.fields) for item in game.as_shown.components[component].items}


def add_cards(
    section: Section, game: Game, component: Component, cards: Sequence[Worth], trusted: bool = True
) -> None:
    """Give a section the findings, the exhibit and the JSON for one component's cards."""
    cards = sorted(cards, key=lambda card: -card.value)
    standings = {card.item: card.standing if trusted else "undecided" for card in cards}
    for standing, ranked in ("strong", cards), ("weak", cards[::-1]):
        outliers = [card for card in ranked if standings[card.item] == standing]
        section.claims += [_outlier(game, component, card) for card in outliers[:_MOST_NAMED]]
        if rest := [card.name for card in outliers[_MOST_NAMED:]]:
            subject = f"{listed(rest)} {'are' if rest[1:] else 'is'} {standing} too, though less so"
            section.claims.append(Claim("found", subject, worry=None))
    limit = f"{100 * NOTICEABLE:.0f} points or more"
    if ordinary := [card for card in cards if standings[card.item] == "ordinary"]:
        subject = f"{_any_of(ordinary, component)} is strong or weak by {limit}"
        section.claims.append(Claim("ruled out", subject))
    if undecided := [card for card in cards if standings[card.item] == "undecided"]:
        subject = f"{_any_of(undecided, component)} is strong or weak by {limit}"
        section.claims.append(Claim("undecided", subject, _range(undecided) * trusted))

    title = "From the strongest down"
    if len(cards) <= _MOST_PICTURED:
        portraits = [
            Portrait(
                card.name,
                Piece(component.id, card.item.id),
                {"Verdict": standings[card.item], **card.figures},
            )
            for card in cards
        ]
        section.exhibits.append(Gallery(title, portraits))
    else:
        titles = sorted({each for card in cards for each in card.figures}, reverse=True)
        rows: list[list[str | Cell]] = [
            [card.name, standings[card.item], *(card.figures.get(each, "") for each in titles)]
            for card in cards
        ]
        section.exhibits.append(DataTable(title, ["", "Verdict", *titles], rows))
    section.data["cards"] = [_as_json(component, card, standings[card.item]) for card in cards]


def _as_json(component: Component, card: Worth, standing: str) -> dict[str, Any]:
    worth = card.main.estimate.as_json() if card.main else None
    return {"component": component.id, "id": card.item.id, "verdict": standing, "worth": worth}


def _any_of(cards: Sequence[Worth], component: Component) -> str:
    if len(cards) <= 3:
        return "any of " * (len(cards) > 1) + listed(card.name for card in cards)
    others = " other" * (len(cards) < len(component.items))
    return f"any of {len(cards)}{others} items in '{component.id}'"


def _range(cards: Sequence[Worth]) -> str:
    estimates = [card.main.estimate for card in cards if card.main]
    said = []
    if estimates:
        reach = median_low((each.high - each.low) / 2 for each in estimates)
        said.append(f"A typical figure may be {100 * reach:.0f} points out; --games narrows that.")
    if missing := len(cards) - len(estimates):
        said.append(f"The games gave no figure for {counted(missing, 'item')}.")
    return " ".join(said)


def _outlier(game: Game, component: Component, card: Worth) -> Claim:
    main, evidence = card.main, card.dead
    if main and main.verdict == "found":
        evidence = main.sentence.replace("{}", stated(main.estimate, "points"))
    field, values = _fix(game, card)
    path = f"components.{component.id}.items.{card.item.id}.{field}"
    words = ["pnp", "compare", game.id, "--vary", f"{path}={','.join(f'{v:g}' for v in values)}"]
    words += game.options
    subject = f"{card.name} is {card.standing}"
    return Claim("found", subject, evidence, command=command_line(words))


def _fix(game: Game, card: Worth) -> tuple[str, list[float]]:
    """A field and values to try: its price, or its points, or its oddest number, or no copies."""
    strong = card.standing == "strong"
    numbers = {
        field: value
        for field, typed in card.item.fields.items()
        if field not in ("id", "name", "copies") and (value := number(typed)) is not None
        if game.rules_file is None or field in game.rules_file
    }
    prices = {field: numbers.pop(field) for field in list(numbers) if _PRICE.fullmatch(field)}
    for field, parts in card.item.fields.items():
        if _PRICE.fullmatch(field) and isinstance(parts, Mapping):  # as in cost: {wood: 2}
            prices |= {f"{field}.{k}": n for k, v in parts.items() if (n := number(v)) is not None}
    for field, price in sorted(prices.items(), key=lambda each: -each[1]):
        step = max(1, round(price / 4)) * (1 if strong else -1)
        if price + step >= 0:
            return field, list(dict.fromkeys(max(0, price + n * step) for n in range(3)))
    fixes: list[tuple[bool, float, str, list[float]]] = []
    for field, value in numbers.items():
        values = [n for peer in card.peers if (n := number(peer.fields.get(field))) is not None]
        if value != (usual := median_low(values)):
            explains = bool(_REWARD.fullmatch(field)) and (value > usual) == strong
            oddness = abs(value - usual) / fmean(abs(each - usual) for each in values)
            fixes.append((explains, oddness, field, [value, (value + usual) // 2, usual]))
        if _REWARD.fullmatch(field) and (value > 0 or not strong):
            fixes.append((True, 0, field, [value, value + (-1 if strong else 1)]))
    *_, field, values = max([(False, 0.0, "copies", [card.item.copies, 0.0]), *fixes])
    return field, list(dict.fromkeys(values))
