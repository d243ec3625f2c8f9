"""Numbers, booleans and text that remember how they were typed."""

from typing import Any, Self


class Typed:
    """A value that Python would print in another way, with the `text` that it was typed as."""

    text: str

    def __new__(cls, value: float, text: str) -> Self:
        self = super().__new__(cls, value)  # type: ignore[call-arg]
        self.text = text
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.real, self.text)  # type: ignore[attr-defined]

    def __repr__(self) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        """Whoever sees TRUE in a sheet may well compare it with "TRUE"."""
        return self.text == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()


class TypedInt(Typed, int):
    """Such as +1."""


class TypedFloat(Typed, float):
    """Such as 2.50, or 1,5 in a file that writes decimals with a comma."""


class TypedBool(Typed, int):
    """Such as a spreadsheet's FALSE. Python allows no subclass of `bool`."""


class Styled(str):
    """A cell's text, with its bold and italics as `markup`. Only typesetting looks at that."""

    markup: str
    throughout: object = None  # its one style, if it has only one

    def __repr__(self) -> str:
        return repr(self.markup)


class BadCell(str):
    """A cell that has no value, such as #REF!. It is an error only if it is printed or played."""

    cause: str
    remedy: str


def bad_cell(shown: str, cause: str, remedy: str) -> BadCell:
    cell = BadCell(shown)
    cell.cause, cell.remedy = cause, remedy
    return cell


def untyped(value: Any) -> Any:
    """A `Typed` value as Python's own. Any other is left as it is."""
    if not isinstance(value, Typed):
        return value
    return bool(value) if isinstance(value, TypedBool) else value.real  # type: ignore[attr-defined]
