"""A card's printed text, made from its effects with the phrases in the content."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from string import Template
from typing import Literal

from pnp.content import Diagnostic, Diagnostics, Fault, Game, suggest, validate
from pnp.games.chocks_away.rules import grammar
from pnp.games.chocks_away.rules.cards import TIER_NAMES, Card, Effect
from pnp.games.chocks_away.rules.conditions import STANDINGS, TRIGGERS
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.schema import TIERS, Data
from pnp.games.chocks_away.rules.verbs import VERBS, rivals

Form = Literal["text", "edge"]

# What comes before an effect, in English, for content that has no phrase of its own for it.
LEAD_INS: dict[Form, dict[str, str]] = {
    "text": {
        "lead-in": "*$when:* $effect",
        "for-you": "for your planes",
        "each-turn": "each turn",
        "when-you-launch": "when you launch a plane",
        "when-you-drop": "when you complete a Mission",
        "when-you-miss": "when your drop misses",
        "when-a-rival-drops": "when a rival completes a Mission",
        "when-a-rival-misses": "when a rival's drop misses",
        **{f"if-{standing}": f"if you are {standing}" for standing in STANDINGS},
        **{f"if-{tier}": f"on a {name} Mission" for tier, name in TIER_NAMES.items()},
        **{f"if-{tier}-open": f"if {TIER_NAMES[tier]} is the top open tier" for tier in TIERS},
    },
    "edge": {
        "lead-in": "$when:$effect",
        **{f"if-{standing}": standing for standing in STANDINGS},
        **{f"if-{tier}": name for tier, name in TIER_NAMES.items()},
    },
}


class Wording:
    """`text` and `edge` by card id. Only attached cards have an edge to show."""

    def __init__(self, game: Game, kit: Kit) -> None:
        self._data = game.data
        given = validate(Data, game.data).phrases
        self._phrases = {form: known | getattr(given, form) for form, known in LEAD_INS.items()}
        self.text = {id: str(card.item.fields["text"]) for id, card in kit.drafts.items()}
        self.edge = dict.fromkeys(kit.cards | kit.drafts, "")
        problems = Diagnostics()
        for card in kit.cards.values():
            with problems.gather():
                self.text[card.id] = "\n".join(self._say("text", card))
            if card.kind == "attach":
                with problems.gather():
                    self.edge[card.id] = " ".join(self._say("edge", card))
        problems.raise_errors()

    def _say(self, form: Form, card: Card) -> Iterator[str]:
        """A lead-in covers the rest of its line, so on an edge the plain effects come first."""
        effects = sorted(card.effects, key=lambda each: form == "edge" and bool(each.condition))
        earlier: set[str] = set()
        for keys, group in groupby(effects, _lead_in):
            said = []
            for key, (amount, colours) in _clauses(group).items():
                more = (
                    key in earlier
                    and card.kind != "lasting"
                    and f"{key}-more" in self._phrases[form]
                )
                said.append(
                    self._phrase(form, card, key + "-more" * more, n=amount, colours=colours)
                )
                earlier.add(key)
            if not keys:
                yield from said
                continue
            when = ", ".join(self._phrase(form, card, key) for key in keys)
            when = when[:1].upper() + when[1:]
            yield self._phrase(form, card, "lead-in", when=when, effect=" ".join(said))

    def _phrase(self, form: Form, card: Card, key: str, **values: object) -> str:
        phrases = self._phrases[form]
        if values.get("n") == 1 and f"{key}-one" in phrases:
            key += "-one"
        source = self._data.source_of("phrases", form, key)
        if key not in phrases:
            message = f"The card '{card.name}' needs the phrase '{key}', and there is none."
            hint = f"Add '{key}' under data.phrases.{form}."
            raise Fault(Diagnostic("missing-key", source, message, hint))
        phrase = Template(phrases[key])
        if unknown := [name for name in phrase.get_identifiers() if name not in values]:
            message = f"The phrase '{key}' has ${unknown[0]}, which stands for nothing."
            known = [f"${name}" for name in values]
            hint = suggest(f"${unknown[0]}", known) if known else "Take it out."
            raise Fault(Diagnostic("bad-value", source, message, hint))
        return phrase.safe_substitute(values)


def _lead_in(effect: Effect) -> list[str]:
    """The keys of the phrases for an effect's trigger and condition."""
    keys = [effect.trigger.replace(" ", "-")] if effect.trigger else []
    if effect.condition:
        verb = VERBS[effect.verb]
        if effect.trigger:
            on_a_mission = TRIGGERS[effect.trigger].deed != "turn"
        else:
            on_a_mission = verb.attached or verb.targets not in (None, rivals)
        plain = on_a_mission or effect.condition in STANDINGS
        keys.append(f"if-{effect.condition}{'' if plain else '-open'}")
    return keys


def _clauses(effects: Iterable[Effect]) -> dict[str, tuple[int, str]]:
    """Each phrase's key, amount and colour icons. Colours that go the same way share a phrase."""
    clauses: dict[str, tuple[int, str]] = {}
    for verb, amount, subject, _, _ in effects:
        if signed := "sign" in grammar.form(verb).groupindex:
            key = f"{verb}-{'up' if amount > 0 else 'down'}"
        else:
            key = f"{verb}-{subject}" if subject else verb
        total, colours = clauses.get(key, (0, ""))
        clauses[key] = total + abs(amount), colours + (f"{{{subject}}}" * bool(signed and subject))
    return clauses
