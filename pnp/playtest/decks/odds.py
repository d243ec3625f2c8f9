"""The exact chance of drawing the cards that are wanted."""

import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import Any, NamedTuple

from pnp.content import Component, Values, as_typed, number, suggest
from pnp.playtest.formatting import counted, figure

_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_WANT = re.compile(r"\s*(.+?)\s*(<=|>=|!=|==?|<|>)\s*(.*?)\s*", re.DOTALL)
_NAMES_SHOWN = 12


class QuestionError(ValueError):
    """The question does not suit the deck. `option` says which part."""

    def __init__(self, message: str, option: str) -> None:
        super().__init__(message)
        self.option = option


class Want(NamedTuple):
    field: str
    sign: str
    value: str

    @classmethod
    def parse(cls, text: str, fields: Sequence[str]) -> "Want":
        if not (match := _WANT.fullmatch(text)):
            message = f"Write '{text}' as FIELD=VALUE, or in quotes as 'FIELD>=NUMBER'."
            raise QuestionError(message, "--want")
        want = cls(match[1], match[2].replace("==", "="), match[3])
        if want.field not in fields:
            message = f"There is no field '{want.field}'. {suggest(want.field, fields)}"
            raise QuestionError(message, "--want")
        if want.sign in _ORDERS and number(want.value) is None:
            raise QuestionError(f"{want.sign} needs a number, not '{want.value}'.", "--want")
        return want

    def __str__(self) -> str:
        return "".join(self)

    def is_met(self, fields: Mapping[str, Any]) -> bool:
        written, wanted = fields[self.field], number(self.value)
        if self.sign in _ORDERS:
            have = number(written)
            return have is not None and wanted is not None and _ORDERS[self.sign](have, wanted)
        equal = any(
            as_typed(each).strip().casefold() == self.value.casefold()
            or (wanted is not None and number(each) == wanted)
            for each in (written, *parts(written))
        )
        return equal == (self.sign == "=")


def parts(value: Any) -> Sequence[Any]:
    """A list's entries, also when a cell has them between commas."""
    if isinstance(value, str) and number(value) is None:
        return [each.strip() for each in value.split(",")]
    return value if isinstance(value, Values) else [value]


def chance(total: int, wanted: int, draw: int, at_least: int = 1) -> Fraction:
    """Of at least so many `wanted` cards among `draw` from a shuffled deck."""
    others = total - wanted
    fewest = max(at_least, draw - others)
    if fewest > min(wanted, draw):
        return Fraction(0)
    hands, ways = 0, comb(wanted, fewest) * comb(others, draw - fewest)
    for hits in range(fewest, min(wanted, draw) + 1):
        hands += ways
        ways = ways * (wanted - hits) * (draw - hits) // ((hits + 1) * (others - draw + hits + 1))
    return Fraction(hands, comb(total, draw))


class Kind(NamedTuple):
    """Alike cards, or one face of a die."""

    name: str
    copies: int
    fields: Mapping[str, Any]


class Odds:
    """One question and its answer. A die is rolled `draw` times, and has the field `face`."""

    def __init__(self, deck: Component, draw: int, wants: Sequence[str], at_least: int) -> None:
        self.deck, self.draw, self.at_least = deck, draw, at_least
        self.kinds = _kinds(deck)
        self.wants = [Want.parse(text, list(self.kinds[0].fields)) for text in wants]
        self.hits = [k for k in self.kinds if all(want.is_met(k.fields) for want in self.wants)]
        self.total = sum(kind.copies for kind in self.kinds)
        self.wanted = wanted = sum(kind.copies for kind in self.hits)
        if deck.kind == "die":
            others = self.total - wanted
            hits = range(at_least, draw + 1)
            rolls = sum(comb(draw, n) * wanted**n * others ** (draw - n) for n in hits)
            self.chance = Fraction(rolls, self.total**draw)
        elif draw > self.total:
            raise QuestionError(f"'{deck.id}' has only {self.total:,} to draw.", "--draw")
        else:
            self.chance = chance(self.total, wanted, draw, at_least)

    def doubts(self) -> Iterator[str]:
        """Where the question may not mean what was intended."""
        for want in self.wants:
            values = [kind.fields[want.field] for kind in self.kinds]
            if want.sign in _ORDERS:
                if odd := [each for each in values if each != "" and number(each) is None]:
                    yield f"A {want.field} of '{odd[0]}' is no number, so it does not meet {want}."
            elif not any(want._replace(sign="=").is_met(kind.fields) for kind in self.kinds):
                known = (as_typed(part) for each in values for part in parts(each) if part != "")
                yield f"Nothing has the {want.field} '{want.value}'. {suggest(want.value, known)}"

    def as_json(self) -> dict[str, Any]:
        return {"probability": float(self.chance), "wanted": self.wanted, "total": self.total}

    def as_text(self) -> str:
        rolled = self.deck.kind == "die"
        noun = "face" if rolled else self.deck.kind
        tries = counted(self.draw, "roll") if rolled else f"{self.draw:,} drawn"
        exactly = f" (exactly {self.chance})" if 1 < self.chance.denominator < 10**6 else ""
        names = [f"{kind.name}{f' × {kind.copies}' * (kind.copies > 1)}" for kind in self.hits]
        shown = ", ".join(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
        return (
            f"{figure(float(self.chance))}{exactly} for at least {self.at_least:,} with "
            f"{' and '.join(map(str, self.wants))} in {tries}.\n"
            f"Wanted: {self.wanted:,} of {counted(self.total, noun)}{f': {shown}' * bool(names)}"
        )


def _kinds(deck: Component) -> list[Kind]:
    if not deck.items:
        raise QuestionError(f"'{deck.id}' has no copies of anything.", "COMPONENT")
    if deck.kind != "die":
        return [Kind(name_of(each.fields), each.copies, each.fields) for each in deck.items]
    if len({tuple(each.fields["faces"]) for each in deck.items}) > 1:
        raise QuestionError(f"The dice of '{deck.id}' differ, so no roll is typical.", "COMPONENT")
    return [Kind(as_typed(face), 1, {"face": face}) for face in deck.items[0].fields["faces"]]


def name_of(fields: Mapping[str, Any]) -> str:
    return as_typed(fields.get("name") or fields["id"])
