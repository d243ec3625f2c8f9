"""A game written down whole: its content, every choice and every outcome of chance.

A record needs no seed, bot or project, so it outlives retuned content and a rewritten engine.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple

from pydantic import BaseModel, ValidationError

from pnp.content import Diagnostic, Fault, Source, snapshot
from pnp.engine.chance import Seeded, T
from pnp.engine.protocol import Bot
from pnp.engine.runner import Outcome, run
from pnp.engine.seating import Seating
from pnp.engine.story import Storyteller

VERSION: Final = 1
OPENING = b'{\n "record":'
LARGEST = 30_000_000  # bytes: room for the largest content and a very long game


class Finish(BaseModel, strict=True):
    """How the game stood when it stopped. An unfinished one has no ending."""

    ending: str | None
    winners: list[int]
    turns: int
    scores: list[int | float]

    @classmethod
    def of(cls, outcome: Outcome) -> "Finish":
        winners, ending = outcome.result or ((), None)
        scores = list(outcome.state.scores())
        return cls(ending=ending, winners=list(winners), turns=outcome.turns, scores=scores)


class Record(BaseModel, strict=True):
    record: int
    game: str
    bots: list[str]  # one for each seat
    seed: int
    finish: Finish
    actions: list[str]  # by name; only where there was a choice
    chance: list[int | list[str]]  # each roll, and each pile as it lay after a shuffle
    content: dict[str, Any]

    def dump(self) -> bytes:
        """JSON with one key to a line, so that the top of the file says what it is."""
        entries = (
            f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
            for key, value in self.model_dump().items()
        )
        return ("{\n" + ",\n".join(entries) + "\n}\n").encode()


class Played(NamedTuple):
    outcome: Outcome
    record: Record


def play_on_record(seating: Seating, seed: int, teller: Storyteller) -> Played:
    """The same game as `seating.play(seed)`, told as it goes and written down."""
    chance, actions = NotedChance(seed), []

    def noted(bot: Bot) -> Bot:
        def choose(choices: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
            action = bot(choices, look, random)
            actions.append(action.name)
            return action

        return choose

    outcome = run(
        seating.engine,
        [noted(bot) for bot in seating.bots],
        seed,
        chance=chance,
        listener=teller.hear,
        on_position=teller.see,
        check=True,
    )
    record = Record(
        record=VERSION,
        game=seating.engine.game.id,
        bots=list(seating.names),
        seed=seed,
        finish=Finish.of(outcome),
        actions=actions,
        chance=chance.outcomes,
        content=snapshot(seating.engine.game),
    )
    return Played(outcome, record)


class NotedChance:
    """The same as `Seeded(seed)`, with every outcome written down."""

    def __init__(self, seed: int) -> None:
        self._source = Seeded(seed)
        self.outcomes: list[int | list[str]] = []

    def roll(self, sides: int) -> int:
        self.outcomes.append(face := self._source.roll(sides))
        return face

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        self._source.shuffle(pile)
        self.outcomes.append([name(card) for card in pile])

    def copy(self) -> Seeded:
        return self._source.copy()


def read_record(path: Path) -> Record:
    def refusal(code: str, message: str, hint: str, line: int | None = None) -> Fault:
        return Fault(Diagnostic(code, Source(str(path), line), message, hint))

    remedy = "Use a file saved by 'pnp play --record FILE', as it was written."
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise refusal("cannot-read", f"Cannot read this file: {error.strerror}.", remedy) from None
    if len(data) > LARGEST:
        raise refusal("bad-record", "This file is too large to be a game record.", remedy)
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError) as error:
        message, line = (
            "This is not a game record, or it is damaged.",
            getattr(error, "lineno", None),
        )
        raise refusal("bad-record", message, remedy, line) from None
    if not isinstance(fields, dict) or "record" not in fields:
        raise refusal("bad-record", "This JSON file is not a game record.", remedy)
    if fields["record"] != VERSION:
        message = f"This record is in format {fields['record']!r}; this pnp reads format {VERSION}."
        raise refusal("record-version", message, "Update pnp.")
    if isinstance(content := fields.get("content"), dict) and "rules_file" in content:
        content.setdefault("rules_version", 1)  # pnp 0.1 gave none
    try:
        return Record.model_validate(fields)
    except ValidationError as error:
        keys = ", ".join(dict.fromkeys(f"'{problem['loc'][0]}'" for problem in error.errors()))
        raise refusal("bad-record", f"Missing or damaged in this record: {keys}.", remedy) from None
