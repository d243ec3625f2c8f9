"""The methods of lists, dictionaries, sets and text, as far as a rules file has them."""

from collections.abc import Callable, Mapping
from typing import Any

from pnp.content import suggest
from pnp.rulesfile.language.meter import Meter, changeable
from pnp.rulesfile.language.values import Mistake, Set, Several, Thing, noun

METHODS: dict[type, tuple[str, ...]] = {
    list: (
        *("append", "clear", "copy", "count", "extend", "index", "insert", "pop", "remove"),
        *("reverse", "sort"),
    ),
    tuple: ("count", "index"),
    dict: ("clear", "copy", "get", "items", "keys", "pop", "setdefault", "update", "values"),
    Set: ("add", "clear", "copy", "discard", "remove"),
    str: (
        *("capitalize", "count", "endswith", "index", "isdigit", "join", "lower", "split"),
        *("startswith", "strip", "title", "upper"),
    ),
}
_READING = frozenset({"copy", "count", "get", "index", "items", "keys", "values"})

Method = Callable[..., Any]


class Methods:
    def __init__(self, meter: Meter, functions: Mapping[str, Any]) -> None:
        self._meter, self._functions = meter, functions
        self._found: dict[tuple[type, str], Method] = {}

    def call(self, owner: Any, name: str, /, *given: Any, **named: Any) -> Any:
        """`owner.name(…)`."""
        if not (method := self._found.get((type(owner), name))):
            method = self._found[type(owner), name] = self._find(owner, name)
        return method(owner, *given, **named)

    def _find(self, owner: Any, name: str) -> Method:
        """What it is for everything of this owner's type."""
        if isinstance(owner, Thing) and name in owner.methods:
            return getattr(type(owner), name)  # type: ignore[no-any-return]
        kinds = (kind for kind in METHODS if isinstance(owner, kind))
        kind = list if isinstance(owner, Several) and name in METHODS[list] else next(kinds, None)
        if kind is None or name not in METHODS[kind]:
            known = METHODS[kind] if kind else getattr(owner, "methods", ())
            hint = suggest(name, known) if known else "Check what this holds at this point."
            raise Mistake(f"This is {noun(type(owner))}, which cannot '{name}'.", hint)
        if kind is not str and name not in _READING:
            changeable(owner)
        if isinstance(owner, Several):
            return lambda pile, /, *given, **named: self.call(list(pile), name, *given, **named)
        if name in ("append", "extend", "sort", "update", "join"):
            return getattr(self, f"_{name}")  # type: ignore[no-any-return]
        if kind is Set and name == "copy":
            return self._copy
        method = getattr(kind, name)
        if name in ("items", "keys", "values"):
            return self._listing(method)
        if kind in (dict, Set) and name not in ("clear", "copy"):
            return self._keyed(method)
        if kind in (list, tuple) and name in ("count", "index", "remove"):
            return self._searching(method)
        return self._metered(method)

    def _append(self, owner: list[Any], value: Any, /) -> None:
        owner.append(value)
        self._meter.sized(owner)

    def _extend(self, owner: list[Any], values: Any, /) -> None:
        owner.extend(self._meter.over(values))
        self._meter.sized(owner)

    def _sort(self, owner: list[Any], /, **order: Any) -> None:
        owner[:] = self._functions["sorted"](owner, **order)

    def _update(self, owner: dict[Any, Any], /, *given: Any, **named: Any) -> None:
        owner.update(self._functions["dict"](*given, **named))
        self._meter.sized(owner)

    def _copy(self, owner: Set, /) -> Any:
        return self._functions["set"](owner)

    def _join(self, glue: str, parts: Any, /) -> str:
        parts = self._functions["list"](parts)
        return self._meter.text(*[each for part in parts for each in (glue, part)][1:])

    def _listing(self, method: Method) -> Method:
        """Gives a list and not a view, since a position must copy it."""

        def listing(owner: Any, /, *given: Any, **named: Any) -> list[Any]:
            self._meter.room(len(owner))
            return list(method(owner, *given, **named))

        return listing

    def _keyed(self, method: Method) -> Method:
        """Takes a key first, and costs what it does to hash that."""

        def keyed(owner: Any, /, *given: Any, **named: Any) -> Any:
            if given:
                self._meter.flat(given[0])
            result = method(owner, *given, **named)
            self._meter.sized(owner)
            return result

        return keyed

    def _searching(self, method: Method) -> Method:
        """Compares its first value with each in turn."""

        def searching(owner: Any, /, *given: Any, **named: Any) -> Any:
            if given:
                self._meter.search(given[0], owner)
            try:
                return method(owner, *given, **named)
            except ValueError:
                message = f"'{self._meter.text(given[0])[:40]}' is not in this list."
                raise Mistake(message, "Test for it first, with 'in'.") from None

        return searching

    def _metered(self, method: Method) -> Method:
        """Costs by the length of its owner, and of any list or text that it makes."""
        meter, makes = self._meter, method is not list.pop

        def metered(owner: Any, /, *given: Any, **named: Any) -> Any:
            meter.pay(len(owner) // 8)
            result = method(owner, *given, **named)
            meter.sized(owner)
            if makes and isinstance(result, str | list):
                meter.room(len(result))
            return result

        return metered
