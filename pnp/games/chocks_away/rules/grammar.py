"""Reads an effect as a designer types it: `VERB [AMOUNT] [TRIGGER] [if CONDITION]`."""

import re

from pnp.content import suggest
from pnp.games.chocks_away.rules.cards import Effect
from pnp.games.chocks_away.rules.conditions import ALWAYS, CONDITIONS, TRIGGERS
from pnp.games.chocks_away.rules.verbs import VERBS, rivals

_PARTS = re.compile(
    r"(?P<verb>[a-z]*) ?(?P<rest>.*?)"
    r"(?: ?\b(?<![+-])(?P<trigger>(?:each|every|when|whenever|for|always)(?: .*?)?))?"
    r"(?: ?\b(?<![+-])if(?: (?P<condition>.*)|$))?"
)
_SIGN, _AMOUNT = r"(?P<sign>[+-]) ?", r"(?P<amount>[1-9][0-9]{0,2})"
_FORMS = (  # of what follows a verb; the first that fits the verb's example is the verb's
    "",
    _AMOUNT,
    _SIGN + _AMOUNT,
    "(?P<subject>wind|accuracy)",
    _SIGN + r"(?P<subject>[a-z][a-z0-9-]*)",
)


def form(verb: str) -> re.Pattern[str]:
    shown = VERBS[verb].example.removeprefix(verb).strip()
    return next(re.compile(each) for each in _FORMS if re.fullmatch(each, shown))


def read_effect(text: object) -> Effect:
    """Raises `ValueError` with the cause and the remedy."""
    typed = " ".join(str(text).casefold().replace("−", "-").replace("–", "-").split())
    parts = _PARTS.fullmatch(typed)
    assert parts, "each part may be empty, and one may be anything"
    verb, rest, trigger, condition = parts.groups("")
    if verb not in VERBS:
        hint = f"{suggest(verb, VERBS)} To print an idea in your own words, give the card a 'text'"
        raise ValueError(f"'{text}' is not an effect. {hint} and no 'effects'.")
    if not (match := form(verb).fullmatch(rest)) or typed.endswith(" if"):
        example = VERBS[verb].example
        raise ValueError(f"The effect '{text}' cannot be read. Write it like '{example}'.")
    if trigger and trigger not in TRIGGERS:
        raise ValueError(f"The effect '{text}' has an unknown trigger. {_one_of(*TRIGGERS)}")
    condition = condition.replace("hot shot", "hot-shot")
    if condition and condition not in CONDITIONS:
        hint = _one_of(*(f"if {each}" for each in CONDITIONS))
        raise ValueError(f"The effect '{text}' does not end in a known condition. {hint}")
    if trigger and trigger not in (fitting := _triggers_for(verb)):
        why = "changes a Mission" if VERBS[verb].attached else "does not change a Mission"
        if VERBS[verb].targets:
            why = "needs a target, and nobody is asked when a trigger fires"
        hint = _one_of(*fitting) if fitting else f"Leave out '{trigger}'."
        raise ValueError(f"The effect '{text}' cannot work: '{verb}' {why}. {hint}")
    found = match.groupdict()
    amount = int(found.get("sign", "") + found.get("amount", "1"))
    return Effect(verb, amount, found.get("subject", ""), trigger, condition)


def _triggers_for(verb: str) -> list[str]:
    if VERBS[verb].attached:
        return [ALWAYS]
    if targets := VERBS[verb].targets:  # the rival who set it off is the only target to hand
        return [name for name, each in TRIGGERS.items() if each.rivals and targets is rivals]
    return [name for name in TRIGGERS if name != ALWAYS]


def _one_of(*choices: str) -> str:
    return f"Use {' or '.join(map(repr, choices))}."


def attaches(effect: Effect) -> bool:
    return VERBS[effect.verb].attached and not effect.trigger


def check_combination(effects: tuple[Effect, ...]) -> None:
    """A card is attached or it is not, and says each thing once."""
    if len(set(map(attaches, effects))) > 1:
        raise ValueError(
            "These effects mix a change to a Mission with an action. "
            "A card is either attached or resolved, so put them on separate cards."
        )
    said = [effect._replace(amount=0) for effect in effects]
    if twice := [each for each in said if said.count(each) > 1]:
        name = f"{twice[0].verb} {twice[0].subject}".strip()
        raise ValueError(f"'{name}' is on this card twice. Write it once, with the total.")
