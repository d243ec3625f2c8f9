"""The news for one open page, with only what its seat may know."""

from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any, NamedTuple

from pnp.engine import ONLOOKER, Engine, Seeded, State
from pnp.engine.protocol import Still
from pnp.table.frames import Framer
from pnp.table.knowledge import know_alike, narration, undo_point
from pnp.table.match import Match
from pnp.table.room import Room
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
    if len(names) < 2:
        return f"{names[0] if names else 'Nobody'} wins."
    return f"{', '.join(names[:-1])} and {names[-1]} share the win."


class Screen:
    """One open page. People who share it take turns as its viewer, starting with `seat`."""

    def __init__(self, room: Room, link: Link, seat: int | None) -> None:
        self._room, self._link = room, link
        self._match: Match | None = None
        self._told = 0  # moves of that match
        self._viewer: int | None = ONLOOKER
        if seat in link.seats or len(link.seats) == 1:
            self._viewer = seat if seat in link.seats else link.seats[0]
        elif not room.match.people:
            self._viewer = None

    async def news(self) -> AsyncIterator[Json]:
        async for _ in self._room.changes:
            messages: list[Json] = [{"steps": [], "over": _FAILED}]
            with self._room.guarding():
                messages = list(self._messages())
            for message in messages:
                yield message

    def _messages(self) -> Iterator[Json]:
        room, link, match = self._room, self._link, self._room.match
        chooser = room.chooser(link.seats)
        if chooser not in (None, self._viewer):
            if know_alike(match.state, link.seats):
                self._viewer = chooser
            elif self._viewer != ONLOOKER:  # the last player sees what came of it, then no more
                if self._match is match:
                    yield self._story()
                self._viewer, self._match = ONLOOKER, None
        message = self._story()
        message |= {"moment": room.moment, "unsaved": room.unsaved}
        if room.failed:
            message["over"] = _FAILED
        elif not match.options:
            message["over"] = ending(match.engine, match.state, match.violations)
        elif not match.awaits_bot:
            message["undo"] = undo_point(match, link.seats) is not None
            if chooser is not None:
                message |= self._question() if chooser == self._viewer else {"hand_to": chooser}
        yield message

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
        return {
            "title": match.engine.game.as_shown.title,
            "rulebook": bool(match.engine.game.rulebook),
            "seats": link.seats,
            "host": link.is_host,
            "fresh": fresh,
            "steps": [step for step in steps if step["lines"] or step["frame"]],
        }

    def _step(self, still: Still, is_past: bool, is_last: bool) -> Json:
        lines = narration(self._room.match.engine, still, self._viewer)
        shown = is_last or (lines and not is_past)
        frame = self._link.framer.frame(still.state, self._viewer) if shown else None
        return {"lines": lines, "frame": frame}

    def _question(self) -> Json:
        """Options go by number, since an action's name may be that of a hidden card."""
        match, state = self._room.match, self._room.match.state
        view = state.view(state.player, Seeded(0))
        frame = self._link.framer.frame(state, state.player, match.options)
        options = [
            {"label": match.engine.describe(view, action), "clicks": clicks}
            for action, clicks in zip(match.options, frame.pop("clicks"), strict=True)
        ]
        prompt = match.engine.prompt(state)
        return {"question": {"frame": frame, "prompt": prompt, "options": options}}
