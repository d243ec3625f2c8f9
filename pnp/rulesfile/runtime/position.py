"""A game in progress: the rules file, paused at a choice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Self

from pnp.content import Fault
from pnp.engine import ONLOOKER, Chance, IllegalAction, Listener, Result, Seeded
from pnp.engine.protocol import Departure
from pnp.engine.scores import leaders
from pnp.rulesfile.language.mistakes import explain, line_of
from pnp.rulesfile.language.quotes import Quote
from pnp.rulesfile.language.values import CHANGEABLE, Copier, Mistake, Pause, limit, noun, unfolded
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.choices import offer
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, bit
from pnp.rulesfile.runtime.position_data import Choice, PositionData
from pnp.rulesfile.runtime.reading import veiled
from pnp.rulesfile.runtime.scoring import telling_deals
from pnp.rulesfile.runtime.secrets import NOTHING
from pnp.rulesfile.runtime.setup import Setup
from pnp.rulesfile.runtime.steps import Step
from pnp.rulesfile.runtime.verbs import SOME, TOGETHER, Ending, Watched, all_picked

STEPS_IN_A_GAME = 20_000_000
_STEPS_IN_A_CHOICE = 50
_STEPS_BETWEEN_WEIGHINGS = 200_000
_WAIT = Choice("wait")
_NOTHING = frozenset[type]()


class Position(PositionData):
    def __init__(
        self, setup: Setup, chance: Chance, listener: Listener | None, begin: bool = True
    ) -> None:
        """Unless it is to `begin` at once, the game waits for `advance(None)`."""
        self.setup, self.chance = setup, chance
        self.players, self.player, self.turn, self.round = len(setup.players), 0, 0, 0
        self.values, self.cards = Copier({}).each(setup.values), setup.dealt.copy()
        self.stack, self.options, self.offer = [], (), {}
        self.prompt = self.verb = ""
        self.result = self.rolled = self.mover = None
        self.listen(listener)
        self.imagined = False  # a view, or a copy of one
        self.tracked = self.strict = False  # see `track`
        self.kept, self.answers = NOTHING, ()
        self.learnt = 0  # who may have learnt something by the last step, if it was narrated
        self._spent = 0
        self._final: tuple[float, ...] = ()
        if setup.endless:
            setup.keep_up(self)
        if begin:
            self.advance(None)

    def track(self, strict: bool) -> None:
        """Before it begins, make this a real game, in which secrets are followed."""
        self.tracked = self.setup.compiled.program.tracked
        self.strict = strict and self.tracked

    def listen(self, listener: Listener | None) -> None:
        """Tell `listener` the events of each action, once that action is over."""
        self.listener, self.pending = listener, list[events.Event]()
        self._picks: list[events.Seen] = []  # who knew the cards just chosen from hidden piles
        self.emit = self.pending.append
        self.wanted = _NOTHING if listener is None else getattr(listener, "wanted", events.ALL)
        if events.Changed in self.wanted:
            self.values = Watched(self.values)

    def watch(self, watcher: Listener) -> None:
        """Tell `watcher` each event as it happens, while the rules are still running."""
        self.listen(watcher)
        self.emit = watcher

    def actions(self) -> Sequence[Choice]:
        return list(self.offer)

    def apply(self, action: Choice) -> None:
        if action not in self.offer:
            choices = ", ".join(list(self.offer)[:12])
            said = f"That is not one of the choices, which are: {choices}."
            raise IllegalAction("The game is over." if self.result else said)
        if self.stack:
            self.advance(action)
        else:
            self.turn += 1  # given up already

    def advance(self, action: Choice | None) -> None:
        """Run the rules from the start, or from this answer, to the next choice."""
        setup, tracking = self.setup, self.tracked and not self.imagined
        with setup.lock:
            if setup.verbs.state is not self or tracking != setup.reader.tracking:
                self._enter(tracking)
            try:
                answer = None if action is None else self.offer[action]
                if tracking:
                    setup.secrets.resume(self, self.kept, answer)
                    if type(answer) is not Card and self.strict:
                        self.answers = answer, self.answers
                try:
                    self._run(action, answer)
                except Ending as ending:
                    if tracking:
                        self.kept = setup.secrets.pause(None)
                    self._end(ending)
            except Exception as error:
                self._fail(error)
        while self._picks:  # a card that was picked only to be laid face down is not told of
            seen = self._picks.pop()
            seen.update({card: seen[card] & self.cards.known[card.index] for card in seen})
        if self.pending:
            heard = events.gathered(self.pending[:])
            self.pending.clear()
            assert self.listener
            for event in heard:
                self.listener(event)

    def _enter(self, tracking: bool) -> None:
        setup = self.setup
        names, now, reader = setup.machine.names, setup.now, setup.reader
        names["$values"] = now.values = self.values
        names["$heard"] = events.Said in self.wanted or setup.machine.meter.reached is not None
        if reader.tracking != tracking:
            names["$tracking"] = reader.tracking = tracking
            setup.secrets.resume(self, NOTHING)
        reader.cards = self.cards
        now.piles, now.turned, setup.verbs.state = self.cards.piles, self.cards.turned, self

    def _run(self, action: Choice | None, answer: Any) -> None:
        setup, machine = self.setup, self.setup.machine
        narrated = events.Said in self.wanted and not self.imagined
        step = Step(setup, self, self.site, answer) if narrated else None
        if setup.verbs.shown:
            setup.verbs.shown = {}
        if action is None:
            answer = setup.function("play")()
        elif events.Chose in self.wanted:
            self._note_choice(answer)
        asked = machine.run(self.stack, answer)
        if type(asked) is not Pause:
            raise Ending("the end")
        player, self.options, self.prompt, self.verb = asked
        if setup.reader.tracking:
            if self.cards.quoted:
                self._keep_names_secret(player.seat)
            self.kept = setup.secrets.pause(player.seat)
        if self.wanted:
            setup.verbs.note_changes()
        if not setup.compiled.counts_turns and (player.seat != self.player or not self.turn):
            self.turn += 1
            if events.Turn in self.wanted:
                self.emit(events.Turn(self.turn, player.seat, False))
        self.player = player.seat
        self.offer = offer(self, setup.names[self.verb], machine.meter)
        if step:
            self.learnt = step.learnt()
        self._charge()

    def _charge(self) -> None:
        """Count a step against the limits of the whole game."""
        meter, before = self.setup.machine.meter, self._spent
        self._spent = spent = before + meter.restart() + _STEPS_IN_A_CHOICE + len(self.options)
        if before // _STEPS_BETWEEN_WEIGHINGS != spent // _STEPS_BETWEEN_WEIGHINGS:
            meter.weigh([self.values, self.stack])
            if spent > STEPS_IN_A_GAME:
                message = f"This game has taken {STEPS_IN_A_GAME:,} steps, and is not over."
                raise limit(message, "Give it a way to end, or less to work out in each turn.")

    def _keep_names_secret(self, asked: int) -> None:
        """Veil the prompt, and refuse a value that would name a hidden card to everyone."""
        self.prompt = veiled(self.prompt, partial(self.knows, asked), asked)
        if self.strict:
            for (_, name), value in zip(self.setup.verbs.labels, self.values, strict=False):
                if name[0] != "_" and (type(value) is Quote or type(value) in CHANGEABLE):
                    self.setup.reader.publish(value, name)

    def _note_choice(self, answer: Any) -> None:
        """Choices made together are told only when the last is in."""
        made = [(self.player, tuple(self.offer.values()), answer)]
        if self.stack[-1][0] == TOGETHER:
            _, asked, answers, _ = self.stack[-1]
            if len(answers) + 1 < len(asked):
                return
            earlier = zip(asked, answers, strict=False)
            made[:0] = [(player.seat, options, each) for (player, options), each in earlier]
        picked = all_picked(self.stack[-1], answer) if self.stack[-1][0] == SOME else None
        for seat, options, option in made:
            seen = self.seen(option, picked, self.verb)
            if any(self.cards.where[card.index].viewers != EVERYONE for card in seen):
                self._picks.append(seen)
            self.emit(events.Chose(seat, self.site, option, options, seen, self.verb, picked))

    def _end(self, ending: Ending) -> None:
        self.stack, self.options, self.offer, self.prompt = [], (), {}, ""
        if ending.reason is None:  # the runner gives up on it
            self.offer = {_WAIT: _WAIT}
            self.setup.machine.meter.restart()
            return
        ranks = self._ranks()
        self._final = scores = tuple(rank[0] for rank in ranks)
        best = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
        winners = best if ending.winners is None else ending.winners
        reason = veiled(ending.reason, self._all_know, ONLOOKER)[:200]
        self.result, self._blame = Result(winners, reason), line_of(ending) or 0
        self.setup.verbs.note(events.Ended(self.result, scores, winners == best != leaders(scores)))
        self.setup.machine.meter.restart()

    def _all_know(self, card: Card) -> bool:
        """A stored game ends as it did, whatever its reason named."""
        stored = self.setup.compiled.vocabulary.eager
        return stored or all(self.knows(seat, card) for seat in range(self.players))

    def _fail(self, error: Exception) -> None:
        """Raise a `Fault`, or end a view's game: its deal may be one that could never arise."""
        self.setup.machine.meter.restart()
        if isinstance(error, Departure):
            raise error
        if self.imagined and explain(error).code != "rules-limit":
            self.stack, self.options, self.offer = [], (), {}
            self._final, self.result = (0,) * self.players, Result((), "impossible")
        else:
            raise self.fault(error) from None

    def fault(self, error: Exception, line: int | None = None) -> Fault:
        return self.setup.compiled.fault(error, line or self.site or None)

    def call(self, function: Callable[..., Any], *given: Any, tracking: bool = False) -> Any:
        """Run one of the file's functions on this position, which it may change."""
        with self.setup.lock:
            self._enter(tracking := tracking or self.setup.machine.meter.reached is not None)
            if tracking:
                self.setup.secrets.resume(self, NOTHING)
            try:
                return self.setup.machine.hurry(function(*given))
            finally:
                self.setup.machine.meter.restart()

    def _scores(self, *seats: int) -> tuple[float, ...]:
        return tuple(rank[0] for rank in self._ranks(*seats))

    def _ranks(self, *seats: int) -> list[tuple[float, ...]]:
        """Each player's score, followed by any tie-breaks."""
        setup = self.setup
        score, ranks = setup.function("score"), []
        for player in [setup.players[seat] for seat in seats] or setup.players:
            try:
                points = setup.machine.hurry(score(player))
            except Ending:
                raise Mistake("score cannot end the game.", "Call end from play.") from None
            rank = []
            for each in points if type(points) is tuple and points else (points,):
                if not isinstance(each, int | float):
                    self._blame = setup.compiled.lines["score"]
                    hint = "Return a number, or with tie-breaks a tuple: return points, coins."
                    raise Mistake(f"score gave {noun(type(each))}, not a number.", hint)
                rank.append(setup.machine.meter.number(each) + 0)
            ranks.append(tuple(rank))
        return ranks

    def points(self) -> tuple[float, ...]:
        """What `score` gives now, hidden cards and all; zeros if it cannot tell yet."""
        if self._final:
            return self._final
        return (self if self.setup.compiled.plain_score else self.copy())._scores_so_far()

    def points_of(self, seat: int) -> float:
        """The same for one seat, without the copy: `score` may change this position."""
        return self._final[seat] if self._final else self._scores_so_far(seat)[0]

    def _scores_so_far(self, *seats: int, tracking: bool = False) -> tuple[float, ...]:
        try:
            return self.call(self._scores, *seats, tracking=tracking)  # type: ignore[no-any-return]
        except Exception as error:
            if explain(error).code == "rules-limit":
                raise self.fault(error) from None
            self._blame = 0
            return (0,) * self.players

    def scores(self) -> tuple[float, ...]:
        """An onlooker's guess, from one deal that is always the same. People get `scores_for`."""
        if self._final:
            return self._final
        plain = self.setup.compiled.plain_score
        return (self if plain else self.view(ONLOOKER, Seeded(0)))._scores_so_far()

    def scores_for(self, viewer: int | None) -> Sequence[float | None]:
        if self._final or viewer is None or self.setup.compiled.plain_score:
            return self.points()
        return [self._known_score(seat, bit(viewer)) for seat in range(self.players)]

    def _known_score(self, seat: int, viewer: int) -> float | None:
        twin, reader = self.copy(), self.setup.reader
        twin.strict = False
        with self.setup.lock:
            score = twin._scores_so_far(seat, tracking=True)[0]
            read = {card for card, known in reader.looked.items() if not known & viewer}
        deals = telling_deals(self.cards, read, viewer) if read else []
        others = (self.exchanged(swap, Seeded(0)).points_of(seat) for swap in deals or ())
        return None if deals is None or any(each != score for each in others) else score

    _blame = 0

    @property
    def site(self) -> int:
        """The line that is asking, or that ended the game."""
        sites = self.setup.machine.program.sites
        lines = (sites[frame[0]].line for frame in reversed(self.stack) if frame[0] >= 0)
        return self._blame or next(lines, 0)

    def locals(self) -> dict[str, Any]:
        """The paused functions' own values that they will still read."""
        sites = self.setup.machine.program.sites
        return {
            name: value
            for frame in self.stack
            if frame[0] >= 0
            for name, value in zip(sites[frame[0]].names, frame[1:], strict=True)
            if name.isidentifier()
        }

    def copy(self) -> Self:
        return self._twin(self.chance.copy(), self.cards.copy(), Copier({}))

    def _twin(self, chance: Chance, cards: Any, copier: Copier) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.chance, twin.cards = chance, cards
        if self.listener:
            twin.listen(None)
        try:
            twin.values = copier.each(self.values)
            twin.stack = copier.frames(self.stack)
        except RecursionError:
            message = "A list that is kept here holds itself, or lists within lists without end."
            raise self.fault(limit(message, "Keep the lists apart.")) from None
        if self.setup.endless:
            self.setup.keep_up(twin)
        return twin

    def exchanged(self, swap: dict[Card, Card], chance: Chance) -> Self:
        """A copy with these cards in each other's places, wherever the rules hold them."""
        twin = self._twin(chance, self.cards.exchanged(swap), copier := Copier(swap))
        twin.tracked, twin.strict, twin.kept = False, False, NOTHING
        if swap and not swap.keys().isdisjoint(self.seen(self.options)):
            twin.options = tuple(copier.each(self.options))
            with self.setup.lock:
                twin.offer = offer(twin, self.setup.names[self.verb], self.setup.machine.meter)
        return twin

    def view(self, player: int, chance: Chance) -> Self:
        swap = self.cards.redeal(bit(player), chance) if self.setup.secretive else {}
        twin = self.exchanged(swap, chance)
        twin.imagined = True
        if self.kept.shuffled:
            self._leave_shuffled(twin, swap, bit(player), chance)
        for die in swap.values() if self.setup.dice else ():
            if faces := die.design.faces:
                twin.values[die.slots["face"]] = faces[chance.roll(len(faces)) - 1]
        if twin.stack and twin.stack[-1][0] == TOGETHER:
            _, asked, answers, words = twin.stack[-1]
            guessed = tuple(
                answer if chooser.seat == player else options[chance.roll(len(options)) - 1]
                for (chooser, options), answer in zip(asked, answers, strict=False)
            )
            twin.stack[-1] = TOGETHER, asked, guessed, words
        return twin

    def _leave_shuffled(
        self, view: Self, swap: dict[Card, Card], viewer: int, chance: Chance
    ) -> None:
        """In a view, a card that has been held through a shuffle does not show where it went."""
        other, swap = self.cards.redeal(viewer, chance), swap.copy()
        for cards in self.kept.shuffled.values():
            swap |= {
                c: c if known & viewer else other[c] for c, known in cards.items() if c in other
            }
        copier = Copier(swap)
        for place in self.kept.shuffled:
            if isinstance(place, int):
                (view.values[place],) = copier.each([self.values[place]])
            else:
                depth, index = place
                frame, own = view.stack[depth], copier.each([self.stack[depth][index]])
                view.stack[depth] = (*frame[:index], *own, *frame[index + 1 :])

    def __eq__(self, other: object) -> bool:
        parts = "player", "turn", "round", "result", "cards", "options", "prompt"
        return (
            isinstance(other, Position)
            and all(getattr(self, part) == getattr(other, part) for part in parts)
            and unfolded([*self.values, self.stack]) == unfolded([*other.values, other.stack])
        )

    def know_alike(self, seats: Iterable[int]) -> bool:
        """Whether these players know the same cards, and none has made a choice in secret."""
        viewers = sum({bit(seat) for seat in seats})
        secret = [known & viewers for known in self.cards.known]
        if self.stack and self.stack[-1][0] == TOGETHER:
            _, asked, answers, _ = self.stack[-1]
            secret += (bit(player.seat) & viewers for player, _ in asked[: len(answers)])
        return all(known in (0, viewers) for known in secret)

    def violations(self) -> Iterator[str]:
        return self.cards.violations(self.setup.piles)
