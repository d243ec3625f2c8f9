"""Follows, while the rules run, what each value rests on. `tracking` compiles the calls to here.

Whatever is read goes onto one stack, `reads`. An expression takes what was put there since it
began, at `start`, and a statement takes the rest, to be the mark of the name that it assigns.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from types import FunctionType
from typing import Any, Protocol

from pnp.rulesfile.language.branches import Branch
from pnp.rulesfile.language.meter import Meter
from pnp.rulesfile.language.mistakes import FILE
from pnp.rulesfile.language.taints import COPY, FACT, TALLY, Route, Taint, Taints
from pnp.rulesfile.language.values import CHANGEABLE, Compound

Marks = dict[str | int, Taint]  # of one call: by a local's name, and by the number of a branch
Given = dict[str, Taint]  # by the name of a parameter
Sink = Callable[[dict[str, Any], Given, int], None]  # the arguments, their taints, and the line


class Visible(Taint):
    """The mark of a branch whose outcome all can see. It matters only to text said within it."""

    __slots__ = ()


class Watcher(Protocol):
    """The questions and reports that need the game's cards. `runtime.secrets` answers them."""

    def shows(self, value: Any, source: Any, route: Route) -> bool: ...
    def counted(self, value: Any) -> bool: ...
    def slots_named(self, names: Sequence[str]) -> list[int]: ...
    def published(self, value: Any, taint: Taint, slot: int) -> None: ...

    compared: Callable[[Sequence[Taint]], None]  # it may add to `reads`
    putting: Callable[[Any, Sequence[Any]], None]  # values go into a container


class Flow:
    """A mark is the taint that a local, a declared value or a branch has now."""

    NAMES = (  # that compiled code uses
        *("accumulated", "any_marks", "assign", "branch", "calling", "changing", "combined"),
        *("compared", "composed", "drop", "end_branches", "enter", "fact", "filtered", "keyed"),
        *("leave", "looping", "negated", "reads", "store", "tested", "use", "use_slot"),
    )

    def __init__(self, meter: Meter, watcher: Watcher) -> None:
        self._meter, self._watcher, self.taints = meter, watcher, Taints(meter, watcher.shows)
        self.sinks: dict[Any, tuple[Sequence[str], Sink]] = {}  # with each one's parameters
        self.reads: list[Taint] = []
        self.any_marks: list[None] = []  # a flag for compiled code: empty while nothing is marked
        self.marks: Marks = {}
        self._callers: list[Marks] = []  # without outer calls that began with nothing marked
        self.slots: dict[int, Taint] = {}  # the marks of the declared values
        self.filled: dict[int, Taint] = {}  # what went into each container, by its id
        self._bases = [0]  # for each call, how much of `reads` is its callers'
        self._given: Given = {}

    def resume(
        self, calls: Sequence[Marks], slots: dict[int, Taint], told: dict[Taint, int]
    ) -> None:
        """Begin a step, with the marks of the paused calls and of the declared values."""
        self.reads.clear()
        self.any_marks[:] = [None] if calls else []
        *self._callers, self.marks = [{**each} for each in calls or [{}]]
        self._bases = [0] * (len(self._callers) + 1)
        self.slots, self.filled, self._given, self.taints.told = {**slots}, {}, {}, {**told}

    def is_busy(self) -> bool:
        """Whether anything is left from the last step."""
        return bool(self.any_marks or self.reads or self.taints.told)

    def calls(self, depth: int) -> list[Marks]:
        """The marks of each of so many calls, the innermost last."""
        while len(self._callers) + 1 < depth:
            self._callers.insert(0, {})
            self._bases.insert(0, 0)
            self.any_marks[:] = [None]
        return [*self._callers, self.marks][-depth:]

    def mark(self, marks: dict[Any, Taint], key: str | int, *more: Taint) -> None:
        """Add these taints to the mark of `key`."""
        marks[key] = self.taints.of([marks[key], *more] if key in marks else more)
        self.any_marks[:] = [None]

    def branches(self, seen: bool = False) -> list[Taint]:
        """The marks of the enclosing branches that nobody can see, or with `seen` of all."""
        if not self.marks:
            return []
        marks = self.marks.items()
        return [e for key, e in marks if type(key) is int and (seen or type(e) is not Visible)]

    def within(self, value: Any) -> Iterator[tuple[Any, Any]]:
        """A value and all that it holds, each with what holds it."""
        rest: list[tuple[Any, Any]] = [(None, value)]
        opened = set()
        for holder, each in rest:
            yield holder, each
            if type(each) in CHANGEABLE and id(each) not in opened:
                opened.add(id(each))
                parts = each.parts if isinstance(each, Compound) else each
                rest += [(each, part) for part in parts]
                rest += [(each, part) for part in each.values()] if type(each) is dict else ()
        self._meter.pay(len(rest) // 8)

    def contents(self, value: Any) -> list[Taint]:
        """What has gone into this value, or into one that it holds, during this step."""
        if not (self.filled and type(value) in CHANGEABLE):
            return []
        return [self.filled[id(each)] for _, each in self.within(value) if id(each) in self.filled]

    def marked(self, value: Any, mark: Taint | None) -> Taint | None:
        """All that a value rests on, by the mark of its name and by its contents."""
        if not (contents := self.contents(value)):
            return mark
        return self.taints.readable([mark, *contents] if mark else contents, value)

    def take(self, start: int) -> list[Taint]:
        """Remove and return what has been read since `start`."""
        taken = self.reads[start:]
        del self.reads[start:]
        return taken

    # Expressions. Each gives back its value.

    def use(self, value: Any, name: str) -> Any:
        """Read a local."""
        self._use(value, self.marks.get(name))
        return value

    def use_slot(self, values: list[Any], slot: int) -> Any:
        """Read a declared value."""
        self._use(values[slot], self.slots.get(slot))
        return values[slot]

    def _use(self, value: Any, mark: Taint | None) -> None:
        if mark:
            mark.value = value
            if mark.copied and getattr(value, "faceless", False):
                mark = Taint([mark], FACT, value)
        if mark := self.marked(value, mark) if self.filled else mark:
            self.reads.append(mark)

    def fact(self, start: int, value: Any, route: Route = FACT) -> Any:
        """A value that is a fact about what was read, and no copy of it."""
        if len(self.reads) > start:
            self.reads[start:] = [self.taints.of(self.reads[start:], route, value)]
        return value

    def filtered(self, start: int, values: list[Any]) -> list[Any]:
        """A list filtered by a field. Items would give that field away, but cards do not."""
        if len(self.reads) > start and all(getattr(each, "faceless", False) for each in values):
            self.fact(start, values, TALLY)
        return values

    def tested(self, start: int, value: Any, matching: bool, match: Route, *equal: Any) -> Any:
        """A test. If it comes out as `matching`, it has matched a value, to `equal` if given."""
        if len(self.reads) > start:
            sources, outcome = self.reads[start:], bool(value)
            single = outcome is matching and len({each for each in sources if each.copied}) == 1
            self.fact(start, outcome, match if single else FACT)
            if equal and outcome is matching:
                (self.reads[-1].tells,) = equal
        return value

    def compared(self, start: int, value: Any, matching: bool, match: Route) -> Any:
        """A test of values that may be cards."""
        if len(self.reads) > start:
            self._watcher.compared(self.reads[start:])
            self.tested(start, value, matching, match)
        return value

    def keyed(self, start: int, key: Any) -> Any:
        """A `key=` function. What it reads decides an order, and is not copied into the result."""
        self.fact(start, key)
        return key and (lambda each: self.fact(len(self.reads), key(each)))

    def negated(self, start: int, value: bool) -> bool:
        """`not`, or `is None`."""
        if len(self.reads) > start:
            self.fact(start, value)
            self.reads[-1].tells = not value
        return value

    def combined(self, start: int, value: Any, plain: bool, running: bool = False) -> Any:
        """A sum, a difference or the best of some: a fact, if it is over several or `running`.

        If it is `plain`, with nothing else done to the parts, one part can be read back from it.
        """
        if sources := self.take(start):
            number, taints = isinstance(value, int | float), self.taints
            total = number and (running or len({each for each in sources if each.copied}) > 1)
            if plain and (len(sources) == 1 or isinstance(value, str)):
                self.reads.append(taints.readable(sources, value, FACT if total else COPY))
            else:
                self.reads.append(taints.of(sources, FACT if total else COPY, value))
        return value

    def accumulated(self, start: int, value: Any, plain: bool, running: bool, line: int) -> Any:
        """`+=` and its like, which change a list, a set or a dictionary in place."""
        if len(self.reads) > start or self.any_marks:
            if type(value) in CHANGEABLE and type(value) is not tuple:
                self._fill(value, self.reads[start:], value, line)
            self.combined(start, value, plain, running)
        return value

    def composed(self, start: int, text: Any) -> Any:
        """Text put together from parts, each of which it shows."""
        if len(self.reads) > start:
            self.reads.append(self.taints.readable(self.take(start), text))
        return text

    def changing(
        self, line: int, start: int, owner: int, change: Any, /, *given: Any, **named: Any
    ) -> Any:
        """Call `change(*given)`, which changes the container `given[owner]`."""
        if self.any_marks:
            self._watcher.putting(given[owner], given)
        result = change(*given, **named)
        if len(self.reads) > start or self.any_marks:
            self._fill(given[owner], self.reads[start:], given[0 if owner else -1], line)
        return result

    def _fill(self, owner: Any, sources: list[Taint], value: Any, line: int) -> None:
        if new := [each for each in sources if each.value is not owner] + self.branches():
            earlier = [self.filled[id(owner)]] if id(owner) in self.filled else []
            made = self.taints.of(new, COPY, value, line)
            self.filled[id(owner)] = self.taints.readable([made, *earlier], owner)
            self.any_marks[:] = [None]

    # Calls.

    def calling(
        self, line: int, keys: tuple[str, ...], start: int, function: Any, *rest: Any
    ) -> Any:
        """The call, ready to be made. `rest` has a `start` and a value for each of `keys`.

        A key is a keyword, or "" for an argument in its place, or "*" for several.
        """
        unmarked = len(self.reads) == start and (not self.marks or type(function) is FunctionType)
        if unmarked and not any(keys):
            return partial(function, *rest[1::2])
        names, sink = self._parameters(function)
        placed: list[Any] = []
        values, given = dict[str, Any](), Given()
        ends = (*rest[2::2], len(self.reads))
        for key, first, value, end in zip(keys, rest[::2], rest[1::2], ends, strict=False):
            for each in value if key == "*" else (value,):
                name = key
                if key in ("", "*"):
                    name = names[len(placed)] if len(placed) < len(names) else str(len(placed))
                    placed.append(name)
                elif name in values:
                    raise TypeError(f"it is given two values for {name}")
                values[name] = each
                if end > first:
                    given[name] = self.taints.of(self.reads[first:end], COPY, each, line)
        if rest and (sink or names):  # or else its result simply rests on them all
            del self.reads[rest[0] :]
        if sink:
            sink(values, given, line)
        elif names and given:
            self._given, self.any_marks[:] = given, [None]
        return partial(function, *map(values.pop, placed), **values)

    def _parameters(self, function: Any) -> tuple[Sequence[str], Sink | None]:
        code = getattr(function, "__code__", None)
        if code and code.co_filename == FILE and code.co_name != "<lambda>":
            return code.co_varnames[: code.co_argcount], None
        return self.sinks.get(function, ((), None)) if code else ((), None)

    def enter(self) -> None:
        """Begin a call, with the marks of its arguments and of the branches around it."""
        marks: Marks = {-place: each for place, each in enumerate(self.branches(True), 1)}
        marks.update(self._given.items())
        self._callers.append(self.marks)
        self._bases.append(len(self.reads))
        self.marks, self._given, self.any_marks[:] = marks, {}, [None]

    def leave(self) -> None:
        """End a call. Its result, still in `reads`, also rests on the branches that led to it."""
        own = (each for key, each in self.marks.items() if type(key) is int and key > 0)
        self.reads += [each for each in own if type(each) is not Visible]
        self.marks = {}
        if self._callers:
            self.marks = self._callers.pop()
            self._bases.pop()
        if not (self.marks or self._callers or self.slots or self.filled):
            self.any_marks.clear()

    # Statements.

    def drop(self) -> None:
        """Forget what a statement has read, as nothing keeps its value."""
        del self.reads[self._bases[-1] :]

    def assign(self, line: int, *names: str) -> None:
        sources = self.take(self._bases[-1]) + self.branches()
        for name in names:
            self.marks.pop(name, None)
            if sources:
                self.marks[name] = self.taints.of(sources, line=line)
                self.any_marks[:] = [None]

    def store(self, line: int, values: list[Any], slot: int, public: bool) -> None:
        """Assign to a declared value."""
        self.slots.pop(slot, None)
        if sources := self.take(self._bases[-1]) + ([] if public else self.branches()):
            taint = self.taints.of(sources, COPY, values[slot], line)
            if public:
                self._watcher.published(values[slot], taint, slot)
            if not (public and isinstance(values[slot], int | str)):  # which can hold no card
                self.slots[slot], self.any_marks[:] = taint, [None]

    def branch(self, branch: tuple[Any, ...], test: Any) -> bool:
        outcome = bool(test)
        if sources := self.take(self._bases[-1]):
            self._branch(Branch(*branch), sources, outcome)
        return outcome

    def looping(self, branch: tuple[Any, ...], values: Any) -> Any:
        """Begin a `for`. If the players see each round, they learn how many values it has."""
        if len(self.reads) > self._bases[-1]:
            loop, taint = Branch(*branch), self.taints.of(self.take(self._bases[-1]), value=values)
            if loop.seen:
                for each in taint, *taint.sources:
                    if self._watcher.counted(each.value):
                        self.taints.tell(each)
            else:
                self._branch(loop, [Taint([taint], FACT)], None)
            self.reads.append(taint)
        return values

    def _branch(self, branch: Branch, sources: list[Taint], outcome: bool | None) -> None:
        marks, taints = self.marks, self.taints
        taint = taints.of(sources, COPY if branch.switch else FACT, outcome, branch.line)
        if not branch.seen:
            self.mark(marks, branch.number, taint)
            if len(marks[branch.number].sources) == 1:
                marks[branch.number].value = outcome
            for name in branch.changes:  # even if this way does not assign it
                self.mark(marks, name, marks[branch.number])
            for slot in self._watcher.slots_named(branch.private) if branch.private else ():
                self.mark(self.slots, slot, marks[branch.number])
            return
        if branch.switch:
            sources = [leaf for leaf, route, _ in taints.leaves(sources) if route < FACT]
        if branch.switch or taint.matched:
            marks[branch.number] = Visible(sources, COPY if branch.switch else FACT)
            self.any_marks[:] = [None]
        taints.tell(taint)

    def end_branches(self, *numbers: int) -> None:
        """Drop the marks of branches that have ended."""
        for number in numbers:
            self.marks.pop(number, None)
