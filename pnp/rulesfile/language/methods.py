"""The methods of lists, dictionaries, sets and text, as far as a rules file has them."""

import ast
from collections.abc import Callable, Mapping
from typing import Any

from pnp.content import suggest
from pnp.rulesfile.language.lookups import Lookups
from pnp.rulesfile.language.meter import Meter, changeable
from pnp.rulesfile.language.quotes import derived, found_by
from pnp.rulesfile.language.values import Lazy, Mistake, Set, Several, Thing, View, noun

METHODS: dict[type, tuple[str, ...]] = {
    list: (
        *("append", "clear", "copy", "count", "extend", "index", "insert", "pop", "remove"),
        *("reverse", "sort"),
    ),
    tuple: ("count", "index"),
    dict: ("clear", "copy", "get", "items", "keys", "pop", "setdefault", "update", "values"),
    Set: (
        *("add", "clear", "copy", "difference", "discard", "intersection", "isdisjoint"),
        *("issubset", "issuperset", "remove", "union", "update"),
    ),
    str: (
        *("capitalize", "count", "endswith", "index", "isdigit", "join", "lower", "replace"),
        *("split", "startswith", "strip", "title", "upper"),
    ),
}
NAMES = frozenset(name for names in METHODS.values() for name in names)
CHANGING = frozenset(
    {"add", "append", "clear", "discard", "extend", "insert", "pop", "remove", "reverse"}
    | {"setdefault", "sort", "update"}
)
_LISTS = Several, Lazy, View  # they read like one

Method = Callable[..., Any]


def is_fromkeys(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(ast.Name("dict"), "fromkeys"):
            return True
    return False


class Methods:
    def __init__(
        self, meter: Meter, lookups: Lookups, functions: Mapping[str, Any], eager: bool
    ) -> None:
        self._meter, self._lookups, self._functions, self._eager = meter, lookups, functions, eager
        self._found: dict[tuple[type, str], Method] = {}

    def call(self, owner: Any, name: str, /, *given: Any, **named: Any) -> Any:
        """`owner.name(…)`."""
        if not (method := self._found.get((type(owner), name))):
            method = self._found[type(owner), name] = self._find(owner, name)
        return method(owner, *given, **named)

    def unbound(self, name: str, owner: Any) -> Any:
        """`str.name(owner)`."""
        return self.call(owner, name)

    def fromkeys(self, keys: Any, value: Any = None, /) -> Any:
        return self._functions["dict"]([(key, value) for key in self._functions["list"](keys)])

    def _find(self, owner: Any, name: str) -> Method:
        """The method of this name, for any owner of the same type."""
        if isinstance(owner, Thing) and name in owner.methods:
            return getattr(type(owner), name)  # type: ignore[no-any-return]
        kinds = (kind for kind in METHODS if isinstance(owner, kind))
        kind = list if isinstance(owner, _LISTS) and name in METHODS[list] else next(kinds, None)
        if kind is None or name not in METHODS[kind]:
            known = METHODS[kind] if kind else getattr(owner, "methods", ())
            hint = suggest(name, known) if known else "Check what this holds at this point."
            raise Mistake(f"This is {noun(type(owner))}, which cannot '{name}'.", hint)
        if name in CHANGING:
            changeable(owner)
        if isinstance(owner, _LISTS):
            return lambda row, /, *given, **named: self.call(list(row[:]), name, *given, **named)
        if own := getattr(self, f"_{kind.__name__.lower()}_{name}", None):
            return own  # type: ignore[no-any-return]
        if name in ("items", "keys", "values"):
            return self._viewing(name)
        method = getattr(type(owner), name)
        if kind in (dict, Set) and name not in ("clear", "copy"):
            return self._keyed(method)
        if kind in (list, tuple) and name in ("count", "index", "remove"):
            return self._searching(method)
        return self._metered(method)

    def _list_append(self, owner: list[Any], value: Any, /) -> None:
        owner.append(value)
        self._meter.sized(owner)

    def _list_extend(self, owner: list[Any], values: Any, /) -> None:
        self._meter.extend(owner, values)

    def _list_sort(self, owner: list[Any], /, **order: Any) -> None:
        owner[:] = self._functions["sorted"](owner, **order)

    def _dict_update(self, owner: dict[Any, Any], pairs: Any = (), /, **named: Any) -> None:
        for given in pairs, named:
            for key, value in self._each(
                View("items", [given]) if isinstance(given, dict) else given
            ):
                self._lookups.put(value, owner, key)

    def _each(self, values: Any) -> Any:
        """The values to go through. A generator is left lazy, as it may read what they go into."""
        return values if type(values) is Lazy else self._meter.over(values)

    def _set_update(self, owner: Set, values: Any, /) -> None:
        for member in self._each(values):
            self.call(owner, "add", member)

    def _set_copy(self, owner: Set, /) -> Any:
        return self._functions["set"](owner)

    def _set_union(self, owner: Set, values: Any, /) -> Any:
        return self._lookups.union(owner, self._functions["set"](values))

    def _set_intersection(self, owner: Set, values: Any, /) -> Any:
        return self._lookups.intersection(owner, self._functions["set"](values))

    def _set_difference(self, owner: Set, values: Any, /) -> Any:
        return self._lookups.subtract(owner, self._functions["set"](values))

    def _set_isdisjoint(self, owner: Set, values: Any, /) -> bool:
        return not any(self._lookups.within(each, owner) for each in self._each(values))

    def _set_issubset(self, owner: Set, values: Any, /) -> bool:
        return not self._set_difference(owner, values)

    def _set_issuperset(self, owner: Set, values: Any, /) -> bool:
        return all(self._lookups.within(each, owner) for each in self._each(values))

    def _str_join(self, glue: str, parts: Any, /) -> str:
        parts = self._functions["list"](parts)
        return self._meter.text(*[each for part in parts for each in (glue, part)][1:])

    def _str_replace(self, text: str, old: Any, new: Any, /) -> Any:
        self._meter.room(len(text) + text.count(old) * max(len(new) - len(old), 0))
        return derived(text.replace(old, new), text, new)

    def _viewing(self, name: str) -> Method:
        def viewing(owner: Any, /) -> Any:
            view = View(name, [owner])
            return self._functions["list"](view) if self._eager else view

        return viewing

    def _keyed(self, method: Method) -> Method:
        """Wrap a method whose first argument is a key, to charge for hashing that."""

        def keyed(owner: Any, /, *given: Any, **named: Any) -> Any:
            keys = [self._lookups.key(key, owner) for key in given[:1]]
            result = method(owner, *keys, *given[1:], **named)
            self._meter.sized(owner)
            return found_by(result, given[0]) if given else result

        return keyed

    def _searching(self, method: Method) -> Method:
        """Wrap a method that searches a list, to charge for each comparison."""

        def searching(owner: Any, /, *given: Any, **named: Any) -> Any:
            if given:
                self._meter.search(given[0], owner)
            try:
                return method(owner, *map(self._lookups.comparable, given), **named)
            except ValueError:
                message = f"'{self._meter.text(given[0])[:40]}' is not in this list."
                raise Mistake(message, "Test for it first, with 'in'.") from None

        return searching

    def _metered(self, method: Method) -> Method:
        """Wrap a method, to charge by the length of its owner and of what it makes."""
        meter, makes = self._meter, method is not list.pop

        def metered(owner: Any, /, *given: Any, **named: Any) -> Any:
            meter.pay(len(owner) // 8)
            result = method(owner, *given, **named)
            meter.sized(owner)
            if makes and isinstance(result, str | list):
                meter.room(len(result))
            return derived(result, owner)

        return metered
