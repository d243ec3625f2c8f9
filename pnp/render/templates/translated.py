"""A translated field as templates see it: it prints as translated, and tests as the original.

So `{% if item.type == "Spell" %}` and `colours[item.type]` choose the same in every language.
"""

from typing import Any, Self

from pnp.content import Fields, Values
from pnp.content.typed import Styled
from pnp.content.yes_no import YesNo


class Translated(str):
    _original: str

    @classmethod
    def of(cls, text: str, original: str) -> Self:
        self = cls(text)
        self._original = original
        return self

    def __eq__(self, other: object) -> bool:
        return str(self) == other or self._original == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__  # of the translation, so that no cache takes it for the original

    def __contains__(self, part: Any) -> bool:
        return part in str(self) or part in self._original

    def startswith(self, *arguments: Any) -> bool:
        return str(self).startswith(*arguments) or self._original.startswith(*arguments)

    def lower(self) -> Self:
        return self.of(super().lower(), self._original.lower())

    def upper(self) -> Self:
        return self.of(super().upper(), self._original.upper())


class _TranslatedStyled(Translated, Styled):
    """The same, from a cell with bold or italics."""


class _TranslatedYesNo(Translated, YesNo):
    """The same, of a yes or a no."""


_KINDS: dict[type, type[Translated]] = {
    str: Translated,
    Styled: _TranslatedStyled,
    YesNo: _TranslatedYesNo,
}


def original(value: Any) -> Any:
    """The filter of that name: a field as it is in the game's own language."""
    return value._original if isinstance(value, Translated) else value


def with_originals(value: Any, was: Any) -> Any:
    """`value`, with each text that differs from the one at its place in `was` made Translated."""
    if isinstance(value, Fields) and isinstance(was, Fields):
        values = {key: with_originals(value[key], was.get(key)) for key in value}
        return Fields(values, value.source, value.sources())
    if isinstance(value, Values) and isinstance(was, Values) and len(value) == len(was):
        sources = map(value.source_of, range(len(value)))
        return Values(map(with_originals, value, was), value.source, sources)
    if type(value) not in _KINDS or not isinstance(was, str) or value == was:
        return value
    translated = _KINDS[type(value)].of(value, was)
    vars(translated).update(getattr(value, "__dict__", {}))
    return translated
