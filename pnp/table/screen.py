"""The news for one open page, with only what its seat may know."""

from collections.abc import AsyncIterator, Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from pnp.engine import ONLOOKER, Engine, Seeded, State
from pnp.engine.protocol import Still
from pnp.table.frames import Framer
from pnp.table.knowledge import know_alike, narration, undo_point
from pnp.table.match import Match, Move
from pnp.table.room import Earlier, Room
from pnp.web.messages import Json

_FAILED = "The game cannot go on: its rules have a fault. The host's terminal says where."


class Link(NamedTuple):
    """A secret address, and the seats that are played from it."""

    secret: str
    seats: tuple[int, ...]
    is_host: bool
    framer: Framer


def ending(engine: Engine, state: State[Any], violations: Sequence[str] = ()) -> str:
    if violations:
        return f"The game stopped in turn {state.turn}, having broken its own rules."
    if not state.result:
        return f"The game stopped unfinished in turn {min(state.turn, engine.turn_limit)}."
    seats = engine.seating(state)
    names = [seats[seat].name for seat in state.result.winners]
    if engine.cooperative or not names:
        lost = "Everybody loses" if engine.cooperative else "Nobody wins"
        who = "Everybody wins" if names else lost
        why = state.result.ending.rstrip(".")
        return f"{who}." if why in ("", "the end") else f"{who}: {why}."
    if len(names) == 1:
        return f"{names[0]} wins."
    return f"{', '.join(names[:-1])} and {names[-1]} share the win."


class Screen:
    """One open page. People who share it take turns as its viewer, starting with `seat`."""

    def __init__(self, room: Room, link: Link, seat: int | None) -> None:
        self._room, self._link, self._game = room, link, room.game
        self._viewer = self._first_viewer() if seat is None else seat
        self._match: Match | None = None  # the one that the page has the story of
        self._told = 0  # moves of that match
        self._last_alike: Move | None = None  # up to which all here have heard the same story

    async def news(self) -> AsyncIterator[Json]:
        async for _ in self._room.changes:
            messages: list[Json] = [{"steps": [], "over": _FAILED}]
            with self._room.guarding():
                messages = list(self._messages())
            for message in messages:
                yield message

    def _first_viewer(self) -> int | None:
        if len(self._link.seats) == 1:
            return self._link.seats[0]
        return ONLOOKER if self._room.match.people else None

    def _messages(self) -> Iterator[Json]:
        room, link, match = self._room, self._link, self._room.match
        if self._game != room.game:  # nobody has taken the screen for this one yet
            self._game, self._viewer = room.game, self._first_viewer()
        chooser = room.chooser(link.seats)
        if chooser not in (None, self._viewer):
            if self._all_know_alike():
                self._viewer = chooser
            elif self._viewer != ONLOOKER:  # the last player sees what came of it, then no more
                if self._match is match:
                    yield self._story()
                self._viewer, self._match = ONLOOKER, None
        message = self._story()
        message |= {"moment": room.moment, "unsaved": room.unsaved, "notice": room.bots.notice}
        if room.failed:
            message["over"] = _FAILED
        elif not match.options:
            message["over"] = ending(match.engine, match.state, match.violations)
        elif not match.awaits_bot:
            message["undo"] = undo_point(match, link.seats) is not None
            if chooser is not None:
                message |= self._question() if chooser == self._viewer else {"hand_to": chooser}
        yield message

    def _all_know_alike(self) -> bool:
        """Whether the people here have no secrets from each other, in the position or the story."""
        match, seats = self._room.match, self._link.seats
        if not know_alike(match.state, seats):
            return False
        for move in takewhile(lambda move: move is not self._last_alike, reversed(match.moves)):
            for still in move.stills:
                if len({tuple(narration(match.engine, still, seat)) for seat in seats}) > 1:
                    return False
        self._last_alike = match.moves[-1]
        return True

    def _story(self) -> Json:
        """The moves since the last message, or from the start if the page has to begin again."""
        match, link = self._room.match, self._link
        fresh = match is not self._match
        moves = match.moves[0 if fresh else self._told :]
        self._match, self._told = match, len(match.moves)
        # A game is watched from its start, but picked up at its latest position.
        begun = any(move.chooser in match.people for move in match.moves)
        stills = [still for move in moves for still in move.stills]
        steps = [self._step(still, fresh and begun, still is stills[-1]) for still in stills]
        if fresh and self._room.earlier:
            steps.insert(0, {"lines": [self._recall(self._room.earlier)], "frame": None})
        return {
            "title": match.engine.game.as_shown.title,
            "rulebook": bool(match.engine.game.rulebook),
            "seats": link.seats,
            "host": link.is_host,
            "game": self._game,
            "fresh": fresh,
            "steps": [step for step in steps if step["lines"] or step["frame"]],
        }

    def _recall(self, earlier: Earlier) -> str:
        """How the last game ended, for a page that was away, and for the host where it is kept."""
        match, path = earlier
        line = f"Last game: {ending(match.engine, match.state, match.violations)}"
        if path and self._link.is_host:
            line += f" It is kept as {path.name}, and the terminal says how to resume or replay it."
        return line

    def _step(self, still: Still, is_past: bool, is_last: bool) -> Json:
        lines = narration(self._room.match.engine, still, self._viewer)
        shown = is_last or (lines and not is_past)
        frame = self._link.framer.frame(still.state, self._viewer) if shown else None
        return {"lines": lines, "frame": frame}

    def _question(self) -> Json:
        """Options go by number, since an action's name may be that of a hidden card."""
        match, state = self._room.match, self._room.match.state
        view = state.view(state.player, Seeded(0))
        frame, options = self._link.framer.question(state, match.options)
        for option, action in zip(options, match.options, strict=True):
            option["label"] = match.engine.describe(view, action)
        prompt = match.engine.prompt(state)
        return {"question": {"frame": frame, "prompt": prompt, "options": options}}
