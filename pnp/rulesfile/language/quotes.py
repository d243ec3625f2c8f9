"""Values as text, and text that remembers which stretches of it came from something secret.

A `Quote` is a `str` with the whole truth in it, so the rules compute with it as with any other.
Whoever shows it to a person goes by its `parts` instead.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple, SupportsIndex

from pnp.rulesfile.language.values import NESTED, Lazy, Set, Thing, View, limit

VEIL = "(hidden)"
MOST_ORIGINS = 100  # of one stretch, since those are not charged to the meter


class Secret(NamedTuple):
    """A stretch of text, which reads as `veil` to whoever does not know all of its `origins`."""

    text: str
    origins: tuple[Any, ...]
    veil: str = VEIL


class Quote(str):
    __slots__ = ("origins", "parts")
    parts: tuple[str | Secret, ...]
    origins: tuple[Any, ...]  # of all its parts

    def __add__(self, other: Any) -> Any:
        return joined((self, other)) if isinstance(other, str) else str(self) + other

    def __radd__(self, other: Any) -> Any:
        return joined((other, self)) if isinstance(other, str) else other + str(self)

    def __mul__(self, times: SupportsIndex) -> Any:
        return derived(str(self) * times, self)

    __rmul__ = __mul__

    def __getitem__(self, index: Any) -> Any:
        return derived(str(self)[index], self)

    def __iter__(self) -> Iterator[Any]:
        yield from derived(list(str(self)), self)


def quote(*parts: str | Secret) -> Quote:
    made = Quote("".join(part if isinstance(part, str) else part.text for part in parts))
    secrets = [part.origins for part in parts if type(part) is Secret]
    made.parts, made.origins = parts, _together(secrets)
    return made


def _together(origins: list[tuple[Any, ...]]) -> tuple[Any, ...]:
    distinct = {id(each): each for each in origins}.values()
    return origins[0] if len(distinct) == 1 else tuple(dict.fromkeys(chain(*distinct)))


def joined(texts: Iterable[str], glue: str = "") -> str:
    """Like `glue.join(texts)`, but what was secret stays so."""
    texts = list(texts)
    if type(glue) is not Quote and Quote not in map(type, texts):
        return glue.join(texts)
    spaced = filter(None, [each for text in texts for each in (glue, text)][1:])
    return quote(*(part for each in spaced for part in getattr(each, "parts", (each,))))


def derived(made: Any, *sources: Any) -> Any:
    """Text, or a list of texts, that was made from `sources`: as secret as all of them."""
    origins = _together([each.origins for each in sources if type(each) is Quote])
    if len(origins) > MOST_ORIGINS:
        message = f"This reworks text that was made from more than {MOST_ORIGINS} hidden cards."
        raise limit(message, "Rework the text of each card before joining them.")
    if origins and type(made) is list:
        return [quote(Secret(each, origins)) for each in made]
    return quote(Secret(str(made), origins)) if origins and isinstance(made, str) else made


def found_by(value: Any, key: Any) -> Any:
    """An entry of a dictionary. If it is text, it is as secret as its key."""
    return derived(value, key, value) if type(key) is Quote and isinstance(value, str) else value


def words(value: Any, name: Callable[[Thing], str] = str) -> str:
    """A value as a player would say it."""
    if isinstance(value, str):
        return value or str(value)  # a `No` is said, though it is false
    if isinstance(value, Thing):
        return name(value)
    if isinstance(value, dict):
        pairs = ([words(key, name), words(each, name)] for key, each in value.items())
        return joined((joined(pair, ": ") for pair in pairs), ", ")
    if isinstance(value, list | tuple | Set | View):
        parts = ("(" + words(v, name) + ")" if type(v) in NESTED else words(v, name) for v in value)
        return joined(parts, ", ")
    return "a function" if callable(value) else "…" if type(value) is Lazy else str(value)
