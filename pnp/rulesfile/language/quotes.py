"""Text that remembers which stretches of it came from something secret.

A `Quote` is a `str` with the whole truth in it, so the rules compute with it as with any other.
Whoever shows it to a person goes by its `parts` instead.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, SupportsIndex

VEIL = "(hidden)"


class Secret(NamedTuple):
    """A stretch of text, which reads as `veil` to whoever does not know all of its `origins`."""

    text: str
    origins: frozenset[Any]
    veil: str = VEIL


class Quote(str):
    parts: tuple[str | Secret, ...]

    @property
    def origins(self) -> frozenset[Any]:
        return frozenset().union(*(part.origins for part in self.parts if type(part) is Secret))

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
    made.parts = parts
    return made


def joined(texts: Iterable[str], glue: str = "") -> str:
    """Like `glue.join(texts)`, but what was secret stays so."""
    texts = list(texts)
    if type(glue) is not Quote and Quote not in map(type, texts):
        return glue.join(texts)
    spaced = filter(None, [each for text in texts for each in (glue, text)][1:])
    return quote(*(part for each in spaced for part in getattr(each, "parts", (each,))))


def derived(made: Any, *sources: Any) -> Any:
    """Text, or a list of texts, that was made from `sources`: as secret as all of them."""
    origins = frozenset().union(*(each.origins for each in sources if type(each) is Quote))
    if origins and type(made) is list:
        return [quote(Secret(each, origins)) for each in made]
    return quote(Secret(str(made), origins)) if origins and isinstance(made, str) else made
