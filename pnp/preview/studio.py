"""The project as it was last saved, and the last good state of whatever is broken."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event
from typing import Literal, NamedTuple, TypeVar
from uuid import uuid4
from weakref import WeakValueDictionary

from pydantic import BaseModel

from pnp.check import check_content
from pnp.content import Diagnostic, Diagnostics, Fault, Game, OverrideError, Project, Source
from pnp.engine import Engine, load_engine
from pnp.press.imposition.blanks import Face, faces
from pnp.preview.balance import Balance
from pnp.preview.catalogue import RULEBOOK, Json, catalogue, face_id, piece_at, piece_id, problem
from pnp.preview.proofs import Picture, Proofs, Superseded

T = TypeVar("T")
Opened = dict[tuple[str, str], tuple[Proofs | None, Diagnostics]]  # by game and ink


class View(BaseModel):
    """What a page is looking at. For a `glance` it wants just the pieces in view."""

    game: str
    ink: Literal["colour", "low"] = "colour"
    in_view: set[str] = set()
    glance: bool = False


class Loaded(NamedTuple):
    game: Game
    engine: Engine | None


class Slot(NamedTuple):
    """A place on the page for one face, or for the rulebook."""

    id: str
    piece: str
    face: Face | None


class Shown(NamedTuple):
    face: Face | None
    pictures: list[Picture]


@dataclass
class Revision:
    """What follows from one save."""

    changed: Collection[str] = ()
    earlier: Opened = field(default_factory=dict)
    id: str = field(default_factory=lambda: uuid4().hex)
    superseded: Event = field(default_factory=Event)
    proofs: Opened = field(default_factory=dict)


class Studio:
    def __init__(self, project: Project, overrides: Sequence[str] = ()) -> None:
        self.project, self.closed = project, False
        self.pictures: WeakValueDictionary[str, Picture] = WeakValueDictionary()
        self._overrides = overrides
        self._revision = Revision()
        self._good: dict[str, Loaded] = {}
        self._shown: dict[tuple[str, str], dict[str, Shown]] = {}  # by game and ink, then slot
        self._balance = Balance(self._announce)
        self._news = asyncio.Event()
        self._worker = ThreadPoolExecutor(1)  # a renderer is for one thread

    def saved(self, files: Collection[str]) -> None:
        self._revision.superseded.set()
        self._revision = Revision(files, self._revision.proofs)
        self._announce()

    async def close(self) -> None:
        self.closed = True
        self._revision.superseded.set()
        self._announce()
        await self._balance.stop()

    def _announce(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def news(self) -> AsyncIterator[Json]:
        """How things stand: now, and after every change."""
        while not self.closed:
            more = self._news
            games, balance = self.project.game_ids, self._balance.as_json()
            yield {"revision": self._revision.id, "games": games, "balance": balance}
            await more.wait()

    def load(self, game_id: str) -> Game:
        """From its files. An override may be meant for another game, so then all are read."""
        if not self._overrides or game_id not in self.project.game_ids:
            return self.project.load(game_id)
        try:
            games, problems = self.project.load_each((), self._overrides)
        except OverrideError as error:
            hint = "Put it back, or start pnp serve again without that --set."
            raise Fault(Diagnostic("bad-value", Source("--set"), str(error), hint)) from None
        for game in games:
            if game.id == game_id:
                return game
        own = (f"content/{game_id}/", "--set")
        raise Fault(*([each for each in problems if each.source.file.startswith(own)] or problems))

    async def proof(self, view: View) -> AsyncIterator[Json]:
        """Everything the page shows of a game, the most wanted first. A save cuts it short."""
        with suppress(Superseded):
            async for message in self._proof(self._revision, view):
                yield message

    async def _proof(self, revision: Revision, view: View) -> AsyncIterator[Json]:
        async def work(job: Callable[..., T], *arguments: object) -> T:
            result = await asyncio.wrap_future(self._worker.submit(job, *arguments))
            if revision.superseded.is_set():
                raise Superseded
            return result

        game_id, ink, in_view = view.game, view.ink, view.in_view
        proofs, faults = await work(self._open, revision, game_id, ink)
        if game_id not in self._good:
            yield {"topic": "load", "problems": [problem(each) for each in faults]}
            yield {"done": True}
            return
        game, engine = self._good[game_id]
        self._balance.follow(game)
        yield {"catalogue": catalogue(game)}
        yield _about_lines("load", faults, game)

        slots = list(_slots(game))
        before = self._shown.get((game_id, ink), {})
        shown = self._shown[game_id, ink] = {s.id: before[s.id] for s in slots if s.id in before}
        if view.glance:
            slots = [slot for slot in slots if slot.piece in in_view]
        slots.sort(key=lambda s: (s.piece not in in_view, not _touched(s, shown, revision.changed)))
        for slot in slots:
            pictures, found = await work(proofs.draw, slot.face) if proofs else ([], [])
            if pictures:
                shared = [self.pictures.setdefault(each.key, each) for each in pictures]
                shown[slot.id] = Shown(slot.face, shared)
            keys = [each.key for each in shown[slot.id].pictures] if slot.id in shown else []
            report = _about_piece(f"draw {slot.id}", found, slot)
            yield {"slot": slot.id, "pictures": keys, "stale": not pictures, **report}
        if view.glance:
            return

        if proofs:
            yield _about_lines("content", await work(check_content, game, engine), game)
            for slot in slots:
                yield _about_piece(f"check {slot.id}", await work(proofs.flaws, slot.face), slot)
        yield {"done": True}

    def _open(
        self, revision: Revision, game_id: str, ink: str
    ) -> tuple[Proofs | None, Diagnostics]:
        """If the content cannot be read, the templates draw it as it last could be."""
        if (game_id, ink) in revision.proofs:
            return revision.proofs[game_id, ink]
        proofs, faults = revision.earlier.pop((game_id, ink), (None, Diagnostics()))
        if not (proofs and proofs.outlive(revision.changed, revision.superseded)):
            proofs, faults = None, Diagnostics()
            with faults.gather():
                game = self.load(game_id)
                self._good[game_id] = Loaded(game, load_engine(game))
            if good := self._good.get(game_id):
                with faults.gather():
                    proofs = Proofs(*good, ink, revision.superseded)
        revision.proofs[game_id, ink] = proofs, faults
        return proofs, faults


def _slots(game: Game) -> Iterable[Slot]:
    for component in game.components.values():
        for item in component.items:
            for face in faces(component, item):
                yield Slot(face_id(face), piece_id(component, item), face)
    if game.rulebook:
        yield Slot(RULEBOOK, RULEBOOK, None)


def _touched(slot: Slot, shown: dict[str, Shown], changed: Collection[str]) -> bool:
    """Whether the save is likely to show here. It decides the order alone: all is redrawn."""
    if slot.id not in shown:
        return True
    face, pictures = shown[slot.id]
    if face and slot.face and face.item.fields.as_dict() != slot.face.item.fields.as_dict():
        return True
    return any(not picture.files.isdisjoint(changed) for picture in pictures)


def _about_piece(topic: str, found: Iterable[Diagnostic], slot: Slot) -> Json:
    return {"topic": topic, "problems": [problem(each, slot.piece) for each in found]}


def _about_lines(topic: str, found: Iterable[Diagnostic], game: Game) -> Json:
    return {"topic": topic, "problems": [problem(d, piece_at(game, d.source)) for d in found]}
