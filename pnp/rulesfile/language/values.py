"""What a rules file computes with, and how it is copied and put into words."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar

# A rules file's `x.cost` is compiled to one of these, so it can name nothing of Python's own.
FIXED, SLOT = "f_", "s_"


class Mistake(Exception):
    """The rules file is at fault. Whoever catches this knows the line."""

    def __init__(self, message: str, hint: str, code: str = "rules-fault") -> None:
        super().__init__(message, hint, code)
        self.message, self.hint, self.code = message, hint, code


class Thing:
    """Something of the game's, such as a card. It never changes, so every position shares it."""

    noun: ClassVar[str]
    methods: ClassVar[tuple[str, ...]] = ()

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
    """A list from the content or the top of the file. The meter changes only plain ones."""


class FixedDict(dict[Any, Any]):
    """Likewise a dictionary. Its keys are attributes too."""


class Set:
    """Keeps the order in which things were added, so that a seed repeats its game."""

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
        return isinstance(other, Set) and self.members.keys() == other.members.keys()

    def __le__(self, other: object) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        return self.members.keys() <= other.members.keys()

    def __lt__(self, other: object) -> bool:
        return self <= other and self != other

    def add(self, member: Any, /) -> None:
        self.members[member] = None

    def discard(self, member: Any, /) -> None:
        self.members.pop(member, None)

    def remove(self, member: Any, /) -> None:
        del self.members[member]

    def clear(self) -> None:
        self.members.clear()


class FixedSet(Set):
    __slots__ = ()


class Call(tuple[Any, ...]):
    """The first frame of a function that may pause: its site, then its arguments."""

    __slots__ = ()


class Pause(tuple[Any, ...]):
    """What a function gives to stop the game until there is an answer."""

    __slots__ = ()


NESTED = frozenset({list, tuple, dict, Set, FixedList, FixedDict, FixedSet})
CHANGEABLE = frozenset({list, tuple, dict, Set})  # or may hold something that is


def attribute_for(key: str) -> str:
    return key.replace("-", "_").replace(" ", "_")


def freeze(value: Any) -> Any:
    """The same, for sharing between games."""
    if isinstance(value, FixedList | FixedDict):
        return value
    if isinstance(value, Mapping):
        fixed = FixedDict({key: freeze(each) for key, each in value.items()})
        names = (key for key in fixed if isinstance(key, str))
        vars(fixed).update({FIXED + attribute_for(key): fixed[key] for key in names})
        return fixed
    if type(value) is tuple:
        return tuple(map(freeze, value))
    if isinstance(value, list | tuple):
        return FixedList(map(freeze, value))
    if isinstance(value, float):
        return float(value)
    return FixedSet(value) if isinstance(value, Set) else value


class Copier:
    """Copies values, putting one thing for another as `swap` says. What was shared stays so."""

    def __init__(self, swap: Mapping[Any, Any]) -> None:
        self._swap = swap
        self._kinds = CHANGEABLE | {type(next(iter(swap)))} if swap else CHANGEABLE
        self._made: dict[int, Any] = {}

    def each(self, values: Iterable[Any]) -> list[Any]:
        kinds = self._kinds
        return [self._one(value) if type(value) in kinds else value for value in values]

    def _one(self, value: Any) -> Any:
        kind = type(value)
        if kind not in CHANGEABLE:
            return self._swap.get(value, value)
        if kind is tuple and self._kinds.isdisjoint(map(type, value)):
            return value
        if id(value) not in self._made:
            if kind is dict:
                twin = dict(zip(self.each(value), self.each(value.values()), strict=True))
            else:
                twin = kind(self.each(value))
            self._made[id(value)] = twin
        return self._made[id(value)]


def words(value: Any, name: Callable[[Thing], str] = str) -> str:
    """A value as a player would say it."""
    if type(value) is int:
        return str(value)
    if isinstance(value, Thing):
        return name(value)
    if isinstance(value, dict):
        return ", ".join(f"{words(key, name)}: {words(each, name)}" for key, each in value.items())
    if isinstance(value, list | tuple | Set):
        parts = (f"({words(v, name)})" if type(v) in NESTED else words(v, name) for v in value)
        return ", ".join(parts)
    return "a function" if callable(value) else str(value)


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
