"""The preview's state: the project as last saved, and the last good picture of each face."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from threading import Event
from typing import Literal, NamedTuple, TypeVar
from uuid import uuid4

from pydantic import BaseModel

from pnp.check import check_content
from pnp.content import (
    Diagnostic,
    Diagnostics,
    Edition,
    Fault,
    Game,
    OverrideError,
    Project,
    Source,
)
from pnp.content.editions import edition_of
from pnp.content.faces import Face, faces
from pnp.engine import Engine, load_engine
from pnp.preview.balance import Balance
from pnp.preview.catalogue import (
    RULEBOOK,
    catalogue,
    face_id,
    own_items,
    piece_at,
    piece_id,
    printed_words,
)
from pnp.preview.problems import problem
from pnp.preview.proofs import Proof, Proofer, Superseded
from pnp.web.messages import Changes, Json

T = TypeVar("T")


class View(NamedTuple):
    """What a page shows: a game's base set or one expansion, in one language and one ink."""

    game: str
    expansion: str
    language: str
    ink: str


class ProofRequest(BaseModel):
    game: str
    expansion: str = ""
    language: str | None = None  # by default, that of --language
    ink: Literal["colour", "low"] = "colour"
    in_view: set[str] = set()
    only_in_view: bool = False


class Slot(NamedTuple):
    """A place on the page for one face, or for the rulebook."""

    id: str
    piece: str
    face: Face | None


@dataclass
class Revision:
    """One save, and the games that have been opened since."""

    id: str = field(default_factory=lambda: uuid4().hex)
    superseded: Event = field(default_factory=Event)
    opened: dict[View, tuple[Proofer | None, Diagnostics]] = field(default_factory=dict)


class Session:
    def __init__(self, project: Project, overrides: Sequence[str] = (), language: str = "") -> None:
        self.project, self.changes = project, Changes()
        self._overrides, self._language = overrides, language
        self._revision = Revision()
        self._loaded: dict[View, tuple[Game, Engine | None]] = {}
        self._latest: dict[View, Proofer] = {}
        self._last_good: dict[View, dict[str, list[Proof]]] = {}  # then by slot
        self._kept: set[str] = set()  # keys of proofs
        self._balance = Balance(self.changes.announce)
        self._worker = ThreadPoolExecutor(1)  # a renderer is for one thread

    def saved(self) -> None:
        self._revision.superseded.set()
        self._revision = Revision()
        self.changes.announce()

    async def close(self) -> None:
        self._revision.superseded.set()
        self.changes.close()
        await self._balance.stop()

    async def news(self) -> AsyncIterator[Json]:
        """The revision, the games and their balance: at once, and after every change."""
        async for _ in self.changes:
            games, balance = self.project.game_ids, self._balance.as_json()
            yield {"revision": self._revision.id, "games": games, "balance": balance}

    def find(self, key: str) -> Proof | None:
        shown = (proofs for slots in self._last_good.values() for proofs in slots.values())
        return next((proof for proofs in shown for proof in proofs if proof.key == key), None)

    def view(self, request: ProofRequest) -> View:
        language = self._language if request.language is None else request.language
        return View(request.game, request.expansion, language, request.ink)

    def load(self, view: View) -> Game:
        """Read an edition. The base set or the game's own language stands in for what it lacks."""
        game = self._read(view.game)
        language = next(
            (tag for tag in game.translations if tag.lower() == view.language.lower()), ""
        )
        expansions = (view.expansion,) if view.expansion in game.expansions else ()
        return edition_of(game, Edition(language, expansions, alone=bool(expansions)))

    def _read(self, game_id: str) -> Game:
        """Read a game. With overrides all games are read, as one may be meant for another."""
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

    async def proof(self, request: ProofRequest) -> AsyncIterator[Json]:
        """Stream a game's pictures and problems, those in view first, until the next save."""
        with suppress(Superseded):
            async for message in self._proof(self._revision, request):
                yield message

    async def _proof(self, revision: Revision, request: ProofRequest) -> AsyncIterator[Json]:
        async def work(job: Callable[..., T], *arguments: object) -> T:
            result = await asyncio.wrap_future(self._worker.submit(job, *arguments))
            if revision.superseded.is_set():
                raise Superseded
            return result

        view, in_view = self.view(request), request.in_view
        proofer, faults = await work(self._open, revision, view)
        if not (loaded := self._loaded.get(view._replace(ink=""))):
            yield {"topic": "load", "problems": [problem(each) for each in faults]}
            yield {"done": True}
            return
        game, engine = loaded
        self._balance.follow(game.original or game)
        yield {"catalogue": catalogue(game)}
        yield _about_lines("load", faults, game)

        slots = list(_slots(game))
        good = _carry_over(self._last_good.get(view, {}), slots)
        self._last_good[view] = good
        if request.only_in_view:
            slots = [slot for slot in slots if slot.piece in in_view]
        slots.sort(key=lambda slot: slot.piece not in in_view)
        for slot in slots:
            drawn, found = await work(proofer.draw, slot.face) if proofer else ([], [])
            if drawn:
                good[slot.id] = drawn
            keys = [each.key for each in good[slot.id]]
            report = _about_piece(f"draw {slot.id}", found, slot)
            words = " ".join(printed_words(each.drawing) for each in good[slot.id])
            yield {"slot": slot.id, "pictures": keys, "words": words, "stale": not drawn, **report}
        if request.only_in_view:
            return

        if proofer:
            yield _about_lines("content", await work(check_content, game, engine), game)
            for slot in slots:
                yield _about_piece(f"check {slot.id}", await work(proofer.flaws, slot.face), slot)
        for proof in chain(*good.values()):
            if proof.key not in self._kept:
                await work(self._keep, proof)
        yield {"done": True}

    def _keep(self, proof: Proof) -> None:
        """Put a picture in the cache while its art is there, for a piece that is out of view."""
        self._kept.add(proof.key)
        if proof.has_bitmaps:
            with suppress(Fault):
                proof.svg()

    def _open(self, revision: Revision, view: View) -> tuple[Proofer | None, Diagnostics]:
        """Load a view once a save. If its content is broken, the last good content is drawn."""
        if view in revision.opened:
            return revision.opened[view]
        proofer, faults, in_any_ink = None, Diagnostics(), view._replace(ink="")
        with faults.gather():
            game = self.load(view)
            self._loaded[in_any_ink] = game, load_engine(game)
        if good := self._loaded.get(in_any_ink):
            with faults.gather():
                proofer = Proofer(*good, view.ink, revision.superseded, self._latest.get(view))
                self._latest[view] = proofer
        revision.opened[view] = proofer, faults
        return proofer, faults


def _slots(game: Game) -> Iterable[Slot]:
    for component in game.components.values():
        for item in own_items(game, component):
            for face in faces(component, item):
                yield Slot(face_id(face), piece_id(component, item), face)
    if game.rulebook:
        yield Slot(RULEBOOK, RULEBOOK, None)


def _carry_over(before: dict[str, list[Proof]], slots: Sequence[Slot]) -> dict[str, list[Proof]]:
    """The last good proofs by today's ids. A new id in the place of a lost one is a rename."""
    ids = [slot.id for slot in slots]
    lost = before.keys() - ids
    renamed = {new: before[old] for old, new in zip(before, ids, strict=False) if old in lost}
    return {id: before.get(id, renamed.get(id, [])) for id in ids}


def _about_piece(topic: str, found: Iterable[Diagnostic], slot: Slot) -> Json:
    return {"topic": topic, "problems": [problem(each, slot.piece) for each in found]}


def _about_lines(topic: str, found: Iterable[Diagnostic], game: Game) -> Json:
    return {"topic": topic, "problems": [problem(d, piece_at(game, d.source)) for d in found]}
