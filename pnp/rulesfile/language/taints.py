"""What a value was worked out from, as a graph whose leaves are things that not everyone knows.

A set of viewers is a bit mask. Once a value has been told to a viewer, the search for what is
hidden from that viewer stops at its node.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from pnp.rulesfile.language.meter import Meter

ALL = -1
UNSET: Any = object()  # a value that was not noted
_EVERY_SOURCE: Any = object()  # as `tells`: the value gives away every one of its sources
_MOST_SOURCES, _LARGEST = 40, 400  # a larger graph is replaced by its leaves


# How a value comes from its sources. A path has the greatest route of its nodes.
Route = int
COPY = 0  # in other words or numbers: `card.value * 10`, `LABELS[card.value]`
QUOTE = 1  # as a `Quote`: text that is hidden from whoever does not know the card
VEILED = 2  # put into words, and veiled there if need be
FACT = 3  # by a test or a total
MATCH = 4  # by a test of one of them that came out true: `card.id == "bomb"`
SEARCH = 5  # likewise, but against something that varies: `card == item`
TALLY = 6  # by a fact about several, which singles none of them out


class Taint:
    """A node of the graph: `value` was worked out from `sources`, by `route`, on `line`."""

    __slots__ = ("copied", "line", "matched", "route", "size", "sources", "tells", "value")

    def __init__(
        self, sources: Sequence["Taint"], route: Route = COPY, value: Any = UNSET, line: int = 0
    ) -> None:
        size, copied, matched = 1, False, route >= MATCH
        for each in sources:
            size += each.size
            copied |= each.copied
            matched |= each.matched
        self.sources, self.route, self.value, self.line = sources, route, value, line
        self.size: int = size  # in nodes, leaves apart
        self.copied: bool = copied and route < FACT  # some path to a leaf has no fact on it
        self.matched: bool = matched and route < TALLY  # some path has a match
        self.tells: Any = UNSET  # what its value gives away of its sources: see `Taints.tell`


class Leaf(Taint):
    """A node with no sources."""

    sources, value, tells, line, size, matched = (), UNSET, UNSET, 0, 0, False


class Taints:
    """Makes taints, and keeps who has been told each."""

    def __init__(self, meter: Meter, shows: Callable[[Any, Any, Route], bool]) -> None:
        """`shows` says whether a value gives away one that it came from, by that route."""
        self._meter, self._shows = meter, shows
        self.told: dict[Taint, int] = {}

    def of(
        self, sources: Sequence[Taint], route: Route = COPY, value: Any = UNSET, line: int = 0
    ) -> Taint:
        made = Taint(sources, route, value, line)
        if made.size <= (_MOST_SOURCES if len(sources) > _MOST_SOURCES else _LARGEST):
            return made
        routes: dict[Route, dict[Taint, None]] = {}
        for leaf, by, _ in self.leaves(sources):
            routes.setdefault(by, {})[leaf] = None
        return Taint([Taint([*leaves], by) for by, leaves in routes.items()], route, value, line)

    def readable(self, sources: Sequence[Taint], value: Any = UNSET, route: Route = COPY) -> Taint:
        """The taint of a value from which each source can be read back, as from a sentence."""
        made = self.of(sources, route, value)
        made.tells = _EVERY_SOURCE
        return made

    def leaves(
        self, taints: Iterable[Taint], viewers: int = ALL, skip_told: bool = True
    ) -> Iterator[tuple[Any, Route, int]]:
        """Each leaf, its route, and those of `viewers` who were told no value on the path to it.

        Without `skip_told`, what has been told is ignored.
        """
        told = self.told if skip_told else {}
        rest = [(each, COPY, viewers) for each in taints]
        for taint, route, untold in rest:
            if not (untold := untold & ~told.get(taint, 0)):
                continue
            route = max(route, taint.route)
            if taint.size:
                rest += [(each, route, untold) for each in taint.sources]
            else:
                yield taint, route, untold
        self._meter.pay(len(rest) // 8)

    def tell(self, taint: Taint, viewers: int = ALL, copies: bool = True) -> None:
        """Announce its value, and so each source that can be read back from that.

        Without `copies`, a value that is a copy of a leaf is not announced, as it will be veiled.
        """
        rest = [(taint, taint.value, True)]
        for taint, value, whole in rest:
            if whole and (copies or not taint.copied):
                self.told[taint] = self.told.get(taint, 0) | viewers
            if whole and taint.tells is not UNSET:
                value = taint.tells
            for each in taint.sources:
                if not each.size or (each.value is UNSET and value is not _EVERY_SOURCE):
                    continue
                if value is _EVERY_SOURCE:
                    rest.append((each, each.value, True))
                elif self._shows(value, each.value, taint.route if whole else FACT):
                    rest.append((each, each.value if type(each.value) is bool else value, True))
                elif _has_entries(each.value) and type(value) is not bool:
                    rest.append((each, value, False))  # it may be one of its entries
        self._meter.pay(2 + len(rest) // 4)

    def keep_only(self, taints: Iterable[Taint]) -> None:
        """Forget what was told of all but these and their sources."""
        rest = list(taints)
        for taint in rest:
            rest += taint.sources
        self.told = {each: self.told[each] for each in rest if each in self.told}


def _has_entries(value: Any) -> bool:
    return hasattr(value, "__iter__") and not isinstance(value, str)
