"""Text such as `No` that stands for a boolean, to rules files and templates."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pnp.content.typed import Styled, TypedBool
from pnp.content.values import Fields

_YES = "yes y x on ja j oui sí sim sì tak ano igen evet да はい 是 ✓ ✔ ✅ ☑"
_NO = "no n off nein non não nee nej nie ne nem hayır нет いいえ 否 - – — ✗ ✘ ❌ ☐"
_TRUTHS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)


class YesNo(Styled):
    """It is still its text, and also tests and compares as true or false."""

    yes: bool

    def __bool__(self) -> bool:
        return self.yes

    def __eq__(self, other: object) -> bool:
        return self.yes == other if isinstance(other, bool) else str(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def yes_no_fields(rows: Sequence[Mapping[str, Any]]) -> frozenset[str]:
    """The fields in which most of what is filled in is a yes or a no."""
    fields = dict.fromkeys(key for row in rows for key in row if key not in ("id", "name"))
    return frozenset(key for key in fields if _is_yes_no([row.get(key, "") for row in rows]))


def _is_yes_no(cells: Sequence[Any]) -> bool:
    filled = [cell for cell in cells if cell != ""]
    answers = [cell for cell in filled if _truth(cell) is not None]
    # With no yes beside it, N may be north.
    return 2 * len(answers) > len(filled) and any(_truth(e) or len(str(e)) > 1 for e in answers)


def _truth(value: Any) -> bool | None:
    if isinstance(value, bool | TypedBool):
        return bool(value)
    return _TRUTHS.get(value.lower()) if isinstance(value, str) else None


def with_yes_no(fields: Fields, keys: Collection[str], original: Fields | None = None) -> Fields:
    """An item with those fields read as a yes or a no: as the `original` is, if it has one."""
    if not keys:
        return fields
    meant = original or fields
    read = {key: _read(fields[key], _truth(meant.get(key))) for key in keys if key in fields}
    return Fields(fields.as_dict() | read, fields.source, fields.sources())


def switches(rules: Fields) -> Fields:
    """The same for the values under `rules`, at any depth. Only a whole word counts there."""
    read = {
        key: switches(value)
        if isinstance(value, Fields)
        else _read(value, _truth(value) if isinstance(value, str) and value[1:] else None)
        for key, value in rules.items()
    }
    return Fields(read, rules.source, rules.sources())


def _read(value: Any, yes: bool | None) -> Any:
    if yes is None or not isinstance(value, str):
        return value
    word = YesNo(value)
    word.yes, word.markup = yes, getattr(value, "markup", value)
    return word
