"""Read-only mappings and lists that remember where each value was written.

A scalar is a `str`, `int`, `float` or `bool`; an empty value is `""`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Self

from pnp.content.diagnostic import Source
from pnp.content.typed import untyped

_NOWHERE = Source("")


class Fields(Mapping[str, Any]):
    __slots__ = ("_sources", "_values", "source")

    def __init__(
        self, values: Mapping[str, Any], source: Source, sources: Mapping[str, Source] | None = None
    ) -> None:
        self._values = values
        self._sources = sources or {}
        self.source = source

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __contains__(self, key: object) -> bool:
        return (key if type(key) is str else _as_key(key)) in self._values

    def get(self, key: str, default: Any = None) -> Any:
        return self._values.get(key if type(key) is str else _as_key(key), default)

    def __repr__(self) -> str:
        return repr(self._values)

    def as_dict(self) -> dict[str, Any]:
        """A shallow copy, many times faster than `dict(fields)`."""
        return dict(self._values)

    def sources(self) -> dict[str, Source]:
        """The keys that have a line of their own."""
        return dict(self._sources)

    def source_of(self, *path: str | int) -> Source:
        """Where the value at `path` was written, or the nearest value around it that was."""
        if not path:
            return self.source
        key = str(path[0])
        return _deeper(self._values.get(key), path[1:]) or self._sources.get(key, self.source)


class Values(tuple[Any, ...]):
    source: Source
    _sources: tuple[Source, ...]

    def __new__(
        cls, values: Iterable[Any], source: Source = _NOWHERE, sources: Iterable[Source] = ()
    ) -> Self:
        self = super().__new__(cls, values)
        self.source = source
        self._sources = tuple(sources)
        return self

    def source_of(self, *path: str | int) -> Source:
        if not path or not isinstance(path[0], int) or path[0] >= len(self._sources):
            return self.source
        return _deeper(self[path[0]], path[1:]) or self._sources[path[0]]


def _as_key(key: Any) -> Any:
    """Keys are text as it was typed, and the number 2 finds `2:`."""
    return str(key) if isinstance(key, int | float) else key


def _deeper(value: object, path: tuple[str | int, ...]) -> Source | None:
    return value.source_of(*path) if path and isinstance(value, Fields | Values) else None


def plain(value: Any, scalar: Callable[[Any], Any] = untyped) -> Any:
    """The same data as ordinary dicts and lists, ready for JSON. `scalar` converts the rest."""
    if isinstance(value, Mapping):
        return {key: plain(each, scalar) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [plain(each, scalar) for each in value]
    return scalar(value)
