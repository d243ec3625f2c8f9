"""What a rules file computes with, and how it is copied."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Self

# A rules file's `x.cost` is compiled to one of these, so it can name nothing of Python's own.
FIXED, SLOT = "f_", "s_"
LONGEST = 10_000  # a list, or text
END: Any = object()  # what an iterator gives when it has no more


class Mistake(Exception):
    """An error in the rules file. If it has no line, the traceback gives one."""

    def __init__(self, message: str, hint: str, code: str = "rules-fault", line: int = 0) -> None:
        super().__init__(message, hint, code, line)
        self.message, self.hint, self.code, self.line = message, hint, code, line


def limit(message: str, hint: str) -> Mistake:
    return Mistake(message, hint, "rules-limit")


def leak(code: str, message: str, hint: str, line: int = 0) -> Mistake:
    return Mistake(message, hint, code, line)


def too_long() -> Mistake:
    message = f"This would make a list or text of more than {LONGEST:,} parts."
    return limit(message, "Look for something that grows and is never emptied.")


class Thing:
    """Something of the game's, such as a card. It never changes, so every position shares it."""

    noun: ClassVar[str]
    methods: ClassVar[tuple[str, ...]] = ()
    faceless = False  # it is no copy of what it was picked by, as a name or a number may be
    loose = False  # it may equal a thing with another hash, as a card does its item

    def spoken(self) -> str:
        """Its name, when the rules put it into text."""
        return str(self)

    def sought(self, among: Any) -> None:
        """Called when it is looked up in a list, a set or a dictionary."""

    def fix(self, **attributes: Any) -> None:
        for name, value in attributes.items():
            setattr(self, FIXED + attribute_for(name), value)


class Several(Thing):
    """A thing that reads like a list."""

    def listed(self) -> tuple[Any, ...]:
        raise NotImplementedError

    def __iter__(self) -> Iterator[Any]:
        return iter(self.listed())

    def __len__(self) -> int:
        return len(self.listed())

    def __getitem__(self, index: Any) -> Any:
        return self.listed()[index]


class FixedList(list[Any]):
    """A list from the content or the top of the file, which play may not change."""


class FixedDict(dict[Any, Any]):
    """A dictionary that play may not change. Its keys are attributes too."""


class NumberKey(int):
    """A key of the content that was typed as a number. It also serves as an id or a name."""

    loose = True
    __hash__ = int.__hash__

    def __eq__(self, other: object) -> bool:
        return str(self) == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class ContentDict(dict[Any, Any]):
    """A mapping of the content, before it is frozen."""


class NumberedDict(FixedDict):
    """A mapping of the content with keys that are not text. Their text finds them too."""

    def __missing__(self, key: Any) -> Any:
        if (number := number_key(key)) is key:
            raise KeyError(key)
        return self[number]

    def __contains__(self, key: object) -> bool:
        return super().__contains__(number_key(key))

    def get(self, key: Any, default: Any = None, /) -> Any:
        return super().get(number_key(key), default)


def as_name(index: Any) -> Any:
    """A `NumberKey` as text, since it names an item or a space and is not a place in a list."""
    return str(index) if type(index) is NumberKey else index


def number_key(key: Any) -> Any:
    """A key of the content as it was meant: 2, 0.5 and true are not text."""
    if not isinstance(key, str):
        return key
    if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", key):
        return NumberKey(key)
    if re.fullmatch(r"-?[0-9]{1,15}\.[0-9]+", key) and str(float(key)) == key:
        return float(key)
    return {"true": True, "false": False}.get(key.lower(), key)


class Set:
    """A set that keeps the order in which things were added, so that a seed repeats its game."""

    __slots__ = ("members",)

    def __init__(self, members: Iterable[Any] = ()) -> None:
        self.members = dict.fromkeys(members)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.members)

    def __len__(self) -> int:
        return len(self.members)

    def __contains__(self, member: object) -> bool:
        return member in self.members

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) == len(other) and self <= other and other <= self

    def __le__(self, other: object) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        rest = (each for each in self if each not in other)
        return all(_is_loose(each) and each in list(other) for each in rest)

    def __lt__(self, other: object) -> bool:
        return self <= other and self != other if isinstance(other, Set) else NotImplemented

    def add(self, member: Any, /) -> None:
        self.members[member] = None

    def discard(self, member: Any, /) -> None:
        self.members.pop(member, None)

    def remove(self, member: Any, /) -> None:
        del self.members[member]

    def clear(self) -> None:
        self.members.clear()


def _is_loose(key: Any) -> bool:
    return any(map(_is_loose, key)) if type(key) is tuple else getattr(key, "loose", False)


class FixedSet(Set):
    __slots__ = ()


class Compound:
    """A value that is `how` it behaves and the `parts` that it holds, and so can be copied."""

    __slots__ = ("how", "parts")

    def __init__(self, how: Any, parts: Iterable[Any]) -> None:
        self.how, self.parts = how, list(parts)


class Closure(Compound):
    """A function, with the first of its arguments."""

    __slots__ = ()

    def __call__(self, *given: Any, **named: Any) -> Any:
        return self.how(*self.parts, *given, **named)


class View(Compound):
    """A dictionary's keys, values or items, as they are whenever it is read."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        entries: Iterable[Any] = getattr(self.parts[0], self.how)()
        return iter(entries)

    def __len__(self) -> int:
        return len(self.parts[0])

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def _is_like(self, other: Any) -> bool:
        """Whether both compare as sets."""
        return self.how != "values" and isinstance(as_set(other), Set)

    def __eq__(self, other: object) -> Any:
        if type(other) is View and self.how == other.how == "items":  # its values may be lists
            return self.parts == other.parts
        return as_set(self) == as_set(other) if self._is_like(other) else NotImplemented

    def __le__(self, other: object) -> Any:
        return as_set(self) <= as_set(other) if self._is_like(other) else NotImplemented

    def __lt__(self, other: object) -> Any:
        return as_set(self) < as_set(other) if self._is_like(other) else NotImplemented

    def __ge__(self, other: object) -> Any:
        return other <= as_set(self) if self._is_like(other) else NotImplemented

    def __gt__(self, other: object) -> Any:
        return other < as_set(self) if self._is_like(other) else NotImplemented


def as_set(value: Any) -> Any:
    """A view of keys or items as a set, for an operator. Anything else is left as it is."""
    return Set(value) if type(value) is View and value.how != "values" else value


class Lazy(Compound):
    """An iterator. `how` gives the next value from its state, or `END`.

    Its parts are that state, the values worked out ahead, how many it has given, and whether it
    has ended. Unlike Python's, it has a length and an index, for files that take it for a list.
    """

    __slots__ = ()

    @classmethod
    def of(cls, how: Callable[[list[Any]], Any], *state: Any) -> Self:
        return cls(how, (list(state), [], 0, False))

    def __iter__(self) -> Self:
        if self.parts[2] and self.parts[3] and not self.parts[1]:
            raise Mistake(
                "This has been gone through already, so there is nothing left in it.",
                "To go through it twice, make it a list first: list(…).",
            )
        return self

    def __next__(self) -> Any:
        if (value := self.parts[1].pop(0) if self.parts[1] else self._more()) is END:
            raise StopIteration
        self.parts[2] += 1
        return value

    def _more(self) -> Any:
        value = END if self.parts[3] else self.how(self.parts[0])
        self.parts[3] = value is END
        return value

    def ahead(self, most: int = LONGEST + 1) -> list[Any]:
        """The values to come, or the first so many, without using them up."""
        values: list[Any] = iter(self).parts[1]
        while len(values) < most and (value := self._more()) is not END:
            values.append(value)
        if len(values) > LONGEST:
            raise too_long()
        return values

    def __len__(self) -> int:
        return len(self.ahead())

    def __getitem__(self, index: Any) -> Any:
        return self.ahead()[index]

    def __bool__(self) -> bool:
        if self.ahead(1):
            return True
        message = "This is an empty iterator, which Python would count as true."
        raise Mistake(message, "Make it a list first: list(…).")


class Call(tuple[Any, ...]):
    """The first frame of a function that may pause: its site, then its arguments."""

    __slots__ = ()


class Pause(tuple[Any, ...]):
    """What a function gives to stop the game until there is an answer."""

    __slots__ = ()


COMPOUND = frozenset({Closure, Lazy, View})
NESTED = frozenset({list, tuple, dict, Set, View, FixedList, FixedDict, FixedSet, NumberedDict})
CHANGEABLE = frozenset({list, tuple, dict, Set, *COMPOUND})  # or may hold something that is


def attribute_for(key: str) -> str:
    return key.replace("-", "_").replace(" ", "_")


def freeze(value: Any) -> Any:
    """A copy that cannot be changed, so that every game can share it."""
    if isinstance(value, FixedList | FixedDict):
        return value
    if isinstance(value, Lazy | View):
        value = value[:]
    if isinstance(value, Mapping):
        meant = {NumberKey, float, bool} if type(value) is ContentDict else {NumberKey}
        kind = FixedDict if meant.isdisjoint(map(type, value)) else NumberedDict
        fixed = kind({key: freeze(each) for key, each in value.items()})
        names = (key for key in fixed if isinstance(key, str))
        vars(fixed).update({FIXED + attribute_for(key): fixed[key] for key in names})
        return fixed
    if type(value) is tuple:
        return tuple(map(freeze, value))
    if isinstance(value, list | tuple):
        return FixedList(map(freeze, value))
    return FixedSet(value) if isinstance(value, Set) else value


class Copier:
    """Copies values, putting one thing for another as `swap` says. What was shared stays so."""

    __slots__ = ("_kinds", "_made", "_swap")

    def __init__(self, swap: Mapping[Any, Any]) -> None:
        self._swap = swap
        self._kinds = CHANGEABLE | {type(next(iter(swap)))} if swap else CHANGEABLE
        self._made: dict[int, Any] = {}

    def each(self, values: Iterable[Any]) -> list[Any]:
        kinds, one = self._kinds, self._one
        return [one(value) if type(value) in kinds else value for value in values]

    def frames(self, frames: Iterable[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
        plain = self._kinds.isdisjoint
        return [each if plain(map(type, each)) else tuple(self.each(each)) for each in frames]

    def _one(self, value: Any) -> Any:
        kind, plain = type(value), self._kinds.isdisjoint
        if kind not in CHANGEABLE:
            return self._swap.get(value, value)
        if kind is tuple and plain(map(type, value)):
            return value
        if (twin := self._made.get(id(value))) is None:
            if kind in COMPOUND:
                twin = kind(value.how, self.each(value.parts))
            elif kind is not dict:
                twin = kind(self.each(value))
            elif plain(map(type, value)) and plain(map(type, value.values())):
                twin = value.copy()
            else:
                twin = dict(zip(self.each(value), self.each(value.values()), strict=True))
            self._made[id(value)] = twin
        return twin


def unfolded(value: Any, leaf: Callable[[Any], Any] = lambda value: value) -> Any:
    """Nested lists that are equal whenever two games hold the same, with `leaf` for each value."""
    if isinstance(value, Compound):
        return [type(value), unfolded(value.parts, leaf)]
    if type(value) in NESTED:
        return [unfolded(e, leaf) for e in (value.items() if isinstance(value, dict) else value)]
    return leaf(value)


_NOUNS = {
    "NoneType": "None",
    "bool": "True or False",
    "int": "a number",
    "float": "a number with a fraction",
    "str": "text",
    "list": "a list",
    "FixedList": "a list",
    "tuple": "a tuple",
    "range": "a range",
    "dict": "a dictionary",
    "FixedDict": "a dictionary",
    "Set": "a set",
    "FixedSet": "a set",
    "NumberedDict": "a dictionary",
    "NumberKey": "a number",
    "TypedInt": "a number",
    "TypedFloat": "a number with a fraction",
    "Quote": "text",
    "YesNo": "text",
    "View": "a dictionary's keys, values or items",
    "Lazy": "an iterator",
}


def noun(kind: type | str) -> str:
    """What a designer would call a value of this type, or of the type of this name."""
    name = kind if isinstance(kind, str) else kind.__name__
    kinds = [Thing]
    for each in kinds:
        kinds += each.__subclasses__()
        if each.__name__ == name:
            return each.noun
    return _NOUNS.get(name, "a function")
