"""Finds a secret that the rules keep where a view cannot deal it afresh.

A view changes the hidden cards, even those in a paused function's locals. It cannot change a number
that was copied from one. So a game is played twice, the second time with the cards and dice that
one player has not seen changed round. If that player sees the same both times, the paused
functions must be the same too.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random
from typing import Any, NamedTuple, Self

from pnp.content import Diagnostic, Fault, Source
from pnp.engine import Chance, Listener, Seeded
from pnp.rulesfile.language.values import NESTED
from pnp.rulesfile.presentation import narration
from pnp.rulesfile.presentation.overview import overview
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import Card, bit
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.verbs import TOGETHER

CHOICES = 2_500  # to make in all: about a tenth of a second
LONGEST = 150  # of them in one game

Start = Callable[[int, Chance, Listener | None], Position]


class _Logged:
    """Chance that keeps its outcomes, and repeats any that it is given."""

    def __init__(self, seed: int, given: Sequence[Any] = ()) -> None:
        self._source, self._given = Seeded(seed), given
        self.outcomes: list[Any] = []

    def _next(self) -> Any:
        return self._given[len(self.outcomes)] if len(self.outcomes) < len(self._given) else None

    def roll(self, sides: int) -> int:
        given = self._next()
        self.outcomes.append(
            given if type(given) is int and given <= sides else self._source.roll(sides)
        )
        return int(self.outcomes[-1])

    def shuffle(self, pile: list[Any], name: Callable[[Any], str] = str) -> None:
        given = self._next()
        if type(given) is list and {*given} == {*pile}:
            pile[:] = given
        else:
            self._source.shuffle(pile)
        self.outcomes.append(pile[:])

    def copy(self) -> Self:
        return self


class _Game(NamedTuple):
    state: Position
    outcomes: list[Any]
    heard: list[events.Event]
    answers: list[Any]
    known: list[tuple[int, list[int]]]  # at each choice: the outcomes so far, and who knew what


def kept_secret(start: Start, counts: Sequence[int]) -> Diagnostic | None:
    random, left, length = Random(0), CHOICES, LONGEST
    for seed in count():
        players = counts[-1 - seed % len(counts)]
        try:
            left -= 10
            stop = random.randrange(length) if seed % 4 else random.randrange(min(length, 4))
            game = _play(start, players, _Logged(seed), lambda state, _: _any(state, random), stop)
            if not game.state.setup.secretive and seed >= len(counts):
                return None
            left -= 2 * len(game.answers)
            if game.state.result:
                length = max(1, (length + len(game.answers)) // 2)
            elif leak := _leak(game, _twin(start, game, random)):
                return leak
        except Fault as fault:  # real games will meet it, and say how to repeat it
            left -= CHOICES if fault.diagnostics[0].code == "rules-limit" else LONGEST
        if left < 0:
            break
    return None


def _any(state: Position, random: Random) -> Any:
    return random.choice(list(state.offer.values()))


def _play(
    start: Start, players: int, chance: _Logged, pick: Callable[[Position, int], Any], stop: int
) -> _Game:
    heard: list[events.Event] = []
    game = _Game(state := start(players, chance, heard.append), chance.outcomes, heard, [], [])
    while True:
        game.known.append((len(chance.outcomes), state.cards.known[:]))
        if state.result or len(game.answers) == stop:
            return game
        game.answers.append(answer := pick(state, len(game.answers)))
        state.apply(
            next((a for a, each in state.offer.items() if each == answer), state.actions()[0])
        )


def _twin(start: Start, game: _Game, random: Random) -> _Game:
    """The same game, but for what its last chooser has not seen since chance last touched it."""
    viewer, outcomes = bit(game.state.player), game.outcomes[:]
    rolls = iter(event.die for event in game.heard if isinstance(event, events.Rolled))
    last: dict[Card, int] = {}
    for index, outcome in enumerate(outcomes):
        touched = outcome if type(outcome) is list else [next(rolls)]
        last |= {card: index for card in touched if type(card) is Card}
    unseen: dict[int, list[Card]] = {}
    for card, index in last.items():
        if not any(known[card.index] & viewer for drawn, known in game.known if drawn > index):
            unseen.setdefault(index, []).append(card)
    swaps: dict[int, dict[Card, Card]] = {}
    for index, cards in unseen.items():
        if type(outcomes[index]) is list:
            swap = swaps[index] = dict(zip(cards, random.sample(cards, len(cards)), strict=True))
            outcomes[index] = [swap.get(card, card) for card in outcomes[index]]
        else:
            outcomes[index] = random.randint(1, len(cards[0].design.faces))

    def same(state: Position, number: int) -> Any:
        def swapped(answer: Any) -> Any:
            if type(answer) is tuple:
                return tuple(map(swapped, answer))
            if type(answer) is Card and last.get(answer, len(outcomes)) < game.known[number][0]:
                return swaps.get(last[answer], {}).get(answer, answer)
            return answer

        return swapped(game.answers[number])

    return _play(start, game.state.players, _Logged(0, outcomes), same, len(game.answers))


def _leak(game: _Game, twin: _Game) -> Diagnostic | None:
    seat, setup = game.state.player, game.state.setup
    if twin.state.result or twin.state.player != seat:
        return None
    setup.machine.meter.restart()
    setup.machine.meter.weigh([game.state.stack, twin.state.stack])
    ours, theirs = (list(_kept(each.state)) for each in (game, twin))
    if ours == theirs or _sight(game, seat) != _sight(twin, seat):
        return None
    (line, name, _), *_ = [a for a, b in zip(ours, theirs, strict=False) if a != b] or ours[-1:]
    if name.isidentifier():
        message = f"'{name}' is worked out from a hidden card or die, and kept past this choice."
        hint = (
            "Bots would read it. Keep the card itself, and work this out after the choice; "
            "or, if everyone is told, show the card or put the value in table.NAME."
        )
    else:
        message = "A hidden card or die decides how play comes to this choice, and nobody is told."
        hint = "Bots would learn from it. Ask first and look at the card afterwards, or say why."
    return Diagnostic("kept-secret", Source(setup.compiled.file, line), message, hint)


def _sight(game: _Game, seat: int) -> list[Any]:
    state = game.state
    told = [narration.story(state.setup, [event], state, seat) for event in game.heard]
    table = overview(state.setup, state, seat)
    return [*filter(None, told), table, state.prompt, state.actions()]


def _kept(state: Position) -> Iterator[tuple[int, str, Any]]:
    """Each paused line and local, with hidden cards only as the piles that they lie in."""

    def veiled(value: Any) -> Any:
        if type(value) is Card:
            known = state.knows(state.player, value)
            return value.design if known else state.cards.where[value.index]
        if type(value) in NESTED:
            return [veiled(each) for each in (value.items() if isinstance(value, dict) else value)]
        return value

    sites = state.setup.machine.program.sites
    for number, *values in state.stack:
        if number >= 0:
            site = sites[number]
            yield site.line, "", number
            for name, value in zip(site.names, values, strict=True):
                yield site.line, name, veiled(value)
        elif number == TOGETHER:  # which of their own cards the others may pick is let pass
            plain = [[each for each in options if not state.seen(each)] for _, options in values[0]]
            yield state.site, "", plain
