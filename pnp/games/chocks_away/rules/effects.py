"""The vocabulary of Tactical effects, read from short strings such as `wind -1` or `steal 2`."""

import re
from typing import NamedTuple

from pnp.content import suggest

NUMBERS = ("wind", "supplies", "reputation")  # of a Mission, named as on its cards
DICE = ("wind", "accuracy")
ATTACHED = (*NUMBERS, "accuracy", "waive", "reroll")
TARGETED = ("steal", "advance", "delay", "remove")

_SIGNED = r"(?P<sign>[+-]) ?"
_AMOUNT = r"(?P<amount>[1-9][0-9]{0,2})"
_DIE = f"(?P<subject>{'|'.join(DICE)})"
_GRAMMAR = {  # each verb: what follows it, and an example
    "wind": (_SIGNED + _AMOUNT, "wind -1"),
    "supplies": (_SIGNED + _AMOUNT, "supplies +2"),
    "reputation": (_SIGNED + _AMOUNT, "reputation +2"),
    "accuracy": (_SIGNED + r"(?P<subject>[a-z][a-z0-9-]*)", "accuracy +red"),
    "waive": (_DIE, "waive wind' or 'waive accuracy"),
    "reroll": (_DIE, "reroll wind' or 'reroll accuracy"),
    "gain": (_AMOUNT, "gain 3"),
    "steal": (_AMOUNT, "steal 2"),
    "draw": (_AMOUNT, "draw 2"),
    "advance": (_AMOUNT, "advance 1"),
    "delay": (_AMOUNT, "delay 1"),
    "remove": ("", "remove"),
}


class Effect(NamedTuple):
    """`subject` is a colour or a die. A colour's `amount` is 1 to add it and -1 to take it away."""

    verb: str
    amount: int = 1
    subject: str = ""

    @property
    def benefit(self) -> int:
        """The amount, made positive if it favours the pilot whom it affects."""
        return -self.amount if self.verb in ("wind", "supplies", "delay") else self.amount


def read_effect(text: object) -> Effect:
    """Raises `ValueError` with the cause and the remedy."""
    typed = " ".join(str(text).casefold().replace("−", "-").replace("–", "-").split())
    verb, rest = re.findall(r"([a-z]*) ?(.*)", typed)[0]
    if verb not in _GRAMMAR:
        raise ValueError(f"'{text}' is not an effect. {suggest(verb, _GRAMMAR)}")
    pattern, example = _GRAMMAR[verb]
    if not (match := re.fullmatch(pattern, rest)):
        raise ValueError(f"The effect '{text}' cannot be read. Write it like '{example}'.")
    parts = match.groupdict()
    amount = int(parts.get("sign", "") + parts.get("amount", "1"))
    return Effect(verb, amount, parts.get("subject", ""))


def check_combination(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """A card is of one kind, and says each thing once."""
    if not effects:
        raise ValueError("This card does nothing. Give it an effect, such as 'wind -1'.")
    if len({effect.verb in ATTACHED for effect in effects}) > 1:
        raise ValueError(
            "These effects mix a change to a Mission with an action. "
            "A card is either attached or resolved, so put them on separate cards."
        )
    said = [f"{effect.verb} {effect.subject}".strip() for effect in effects]
    if twice := [each for each in said if said.count(each) > 1]:
        raise ValueError(f"'{twice[0]}' is on this card twice. Write it once, with the total.")
    return effects
