"""A card's printed text, made from its effects with the phrases in the content."""

from collections.abc import Iterable, Iterator
from string import Template
from typing import Literal

from pnp.content import Diagnostic, Diagnostics, Fault, Game, suggest, validate
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.effects import NUMBERS
from pnp.games.chocks_away.rules.schema import Data

Form = Literal["text", "edge"]


class Wording:
    """`text` and `edge` by card id. Only attached cards have an edge to show."""

    def __init__(self, game: Game, cards: Iterable[Card]) -> None:
        self._data = game.data
        self._phrases = dict(validate(Data, game.data).phrases)
        self.text: dict[str, str] = {}
        self.edge: dict[str, str] = {}
        problems = Diagnostics()
        for card in cards:
            with problems.gather():
                self.text[card.id] = "\n".join(self._say("text", card))
            with problems.gather():
                self.edge[card.id] = " ".join(self._say("edge", card)) if card.attaches else ""
        problems.raise_errors()

    def _say(self, form: Form, card: Card) -> Iterator[str]:
        phrases = self._phrases[form]
        for key, (amount, colours) in _clauses(card).items():
            if amount == 1 and f"{key}-one" in phrases:
                key += "-one"
            source = self._data.source_of("phrases", form, key)
            if key not in phrases:
                message = f"The card '{card.name}' needs the phrase '{key}', and there is none."
                hint = f"Add '{key}' under data.phrases.{form}."
                raise Fault(Diagnostic("missing-key", source, message, hint))
            phrase, values = Template(phrases[key]), {"n": amount, "colours": colours}
            if unknown := [name for name in phrase.get_identifiers() if name not in values]:
                message = f"The phrase '{key}' has ${unknown[0]}, which stands for nothing."
                hint = suggest(f"${unknown[0]}", [f"${name}" for name in values])
                raise Fault(Diagnostic("bad-value", source, message, hint))
            yield phrase.safe_substitute(values)


def _clauses(card: Card) -> dict[str, tuple[int, str]]:
    """Each phrase's key, amount and colour icons. Colours that go the same way share a phrase."""
    clauses: dict[str, tuple[int, str]] = {}
    for verb, amount, subject in card.effects:
        if verb in (*NUMBERS, "accuracy"):
            key = f"{verb}-{'up' if amount > 0 else 'down'}"
        else:
            key = f"{verb}-{subject}" if subject else verb
        total, colours = clauses.get(key, (0, ""))
        clauses[key] = total + abs(amount), colours + (f"{{{subject}}}" * (verb == "accuracy"))
    return clauses
