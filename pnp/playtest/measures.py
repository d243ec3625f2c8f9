"""The named figures of a game: those that any game has, and those that an engine adds."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from pnp.content import Component, Item
from pnp.engine import Engine
from pnp.playtest.estimates import Estimate
from pnp.playtest.formatting import Unit
from pnp.playtest.tally import Key, Notes, Tally


class Measure(NamedTuple):
    """A figure that `simulate`, `compare` and `targets` all know by `name`."""

    name: str
    label: str
    rate: bool = True
    key: Key = None  # what its notes are kept under, if not the name
    lineup: tuple[str, ...] = ()  # a bot for each seat, if it needs games of its own
    each_game: bool = False  # a game that noted nothing counts as 0, and is not left out
    detail: bool = False  # one of a long series, such as one for each card
    reading: Callable[[Tally], Estimate] | None = None  # for what is not an average

    @property
    def noted_as(self) -> Key:
        return self.name if self.key is None else self.key

    @property
    def unit(self) -> Unit:
        return "rate" if self.rate else "amount"

    def read(self, tally: Tally) -> Estimate:
        if self.reading:
            return self.reading(tally)
        if self.each_game:
            return tally.per_game(self.noted_as, self.rate)
        return tally.rate(self.noted_as) if self.rate else tally.mean(self.noted_as)


class Observer:
    """Watches one game. An engine's own overrides what it needs."""

    def hear(self, event: Any) -> None:
        """An event of the game."""

    def see(self, state: Any) -> None:
        """The first position of a turn."""

    def see_choice(self, state: Any, action: Any) -> None:
        """An action that a bot has chosen, before it is applied."""

    def finish(self, state: Any, bots: Sequence[str], notes: Notes) -> None:
        """Note what the game showed."""


class Measures:
    """An engine's own figures. They may also have `sections`, as `report.Reporter` describes."""

    def observer(self) -> Observer:
        return Observer()

    def named(self, players: int) -> Iterable[Measure]:
        return ()

    def of_item(self, component: Component, item: Item) -> Iterable[Measure]:
        """What `compare` adds when its variants differ in this item."""
        return ()


def measures_of(engine: Engine) -> Measures:
    return engine.measures() or Measures()


def all_measures(engine: Engine, players: int, *tallies: Tally) -> list[Measure]:
    """Some names, such as those of the endings, are known only from `tallies` of games."""
    found = [
        *general_measures(engine, players),
        *map(ending, sorted({name for each in tallies for name in each.histograms["ending"]})),
        *measures_of(engine).named(players),
        *map(count, sorted({name for each in tallies for name in each.histograms["counted"]})),
    ]
    return list({measure.name: measure for measure in found}.values())


def general_measures(engine: Engine, players: int) -> Iterator[Measure]:
    yield from _of_rivals(players) if has_rivals(engine, players) else _of_one_side()
    yield from _of_length()


def has_rivals(engine: Engine, players: int) -> bool:
    return players > 1 and not engine.cooperative


def _of_rivals(players: int) -> Iterator[Measure]:
    for seat in range(players):
        yield Measure(f"seat_{seat + 1}_wins", f"wins of seat {seat + 1}", key=("seat", seat))
    yield Measure("halfway_leader_wins", "wins of the halfway leader")
    yield Measure("lead_changes", "lead changes", rate=False)
    yield Measure("winning_margin", "winning margin", rate=False)
    lineup = ("heuristic", *["random"] * (players - 1))
    yield Measure("skill", "wins against random players", key=("bot", "heuristic"), lineup=lineup)


def _of_one_side() -> Iterator[Measure]:
    yield Measure("wins", "games won")
    yield Measure("score", "score", rate=False)
    yield Measure("halfway_leader_wins", "wins of the halfway leader", detail=True)


def _of_length() -> Iterator[Measure]:
    def median(tally: Tally) -> Estimate:
        return tally.histograms["rounds"].median()

    def in_good_time(tally: Tally) -> Estimate:
        return tally.histograms["rounds"].within(2 * median(tally).value)

    yield Measure("turns", "turns", rate=False)
    yield Measure("rounds", "rounds", rate=False)
    yield Measure("median_rounds", "median rounds", rate=False, reading=median)
    yield Measure("within_twice_median", "games within twice the median", reading=in_good_time)
    yield Measure("unfinished", "unfinished games")


def ending(name: str) -> Measure:
    label = f"games that end by '{name}'"
    return Measure(
        f"ending_{snake(name)}", label, key=("ending", name), each_game=True, detail=True
    )


def count(name: str) -> Measure:
    """What `Notes.tick` adds up."""
    return Measure(snake(name), f"{name}, a game", False, key=("counted", name), each_game=True)


def snake(words: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", words.lower())) or words
