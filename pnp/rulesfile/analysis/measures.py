"""What any rules file's games show of each card, and of whatever it counts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from pnp.content import Component, Game
from pnp.content.scene import Piece
from pnp.playtest.decks.odds import name_of
from pnp.playtest.decks.sections import deck_sections
from pnp.playtest.findings import Bars, Cell, Claim, DataTable, Gallery, Portrait, Section
from pnp.playtest.formatting import counted, listed, stated
from pnp.playtest.lab import Lab
from pnp.playtest.measures import Measure, count, win_share
from pnp.playtest.tally import Notes, Tally
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import Card, Design, Player
from pnp.rulesfile.runtime.position import Position

# Past these a card is worth the designer's attention.
SWING, SELDOM = 0.10, 0.02
_MOST_PICTURED, _MOST_CHOICES, _MOST_OPTIONS = 60, 3, 12
_PLAIN = {str, int}

Id = tuple[str, str]  # of a component, and of an item


class Observer:
    def __init__(self) -> None:
        self.seat: int | None = None  # whose turn it is, if the rules say
        self.picks: list[events.Chose] = []  # among words and numbers
        self.offered: Counter[tuple[Design, str]] = Counter()  # by card and choice
        self.chosen: Counter[tuple[Design, str]] = Counter()
        self.draws: list[tuple[int, Design]] = []
        self.counts: dict[str, float] = defaultdict(int)

    @events.only(events.Turn, events.Counted, events.Chose, events.Moved)
    def hear(self, event: Any) -> None:
        match event:
            case events.Turn():
                self.seat = event.seat if event.announced else None
            case events.Counted():
                self.counts[event.name] += event.amount
            case events.Chose() if len(event.options) > 1:
                choice = _choice(event)
                if len(event.options) <= _MOST_OPTIONS and {*map(type, event.options)} <= _PLAIN:
                    self.picks.append(event)
                self.offered.update((each, choice) for each in _designs(event.options))
                self.chosen.update((each, choice) for each in _designs([event.option]))
            # What a player draws from their own deck is no accident, so only common piles count.
            case events.Moved(drawn=True) if not (event.source.viewers or event.source.owner):
                owner = event.target.owner
                seat = owner.seat if isinstance(owner, Player) else self.seat
                if seat is not None and (isinstance(owner, Player) or event.target.viewers):
                    self.draws += [(seat, card.design) for card in event.cards]

    def see(self, state: Position) -> None:
        """Events tell all that is needed."""

    def finish(self, state: Position, bots: Sequence[str], notes: Notes) -> None:
        for name, amount in self.counts.items():
            notes.tick(name, amount)
        for (design, choice), times in self.offered.items():
            notes.count(("choices", design.component), choice)
            for key in ("chosen", _id(design)), ("chosen", _id(design), choice):
                notes.add(key, self.chosen[design, choice], out_of=times)
        for pick in self.picks:
            for option in pick.options:
                notes.add(picked := ("picked", _choice(pick), option), option == pick.option)
                notes.count("picks", picked)
        winners = state.result.winners if state.result else ()
        together = state.setup.compiled.cooperative
        for seat, design in self.draws:
            share = seat in winners if together else win_share(state.result, seat)
            for what in _id(design), design.component:
                notes.add(("drawn", what), share - (0 if together else 1 / state.players))


def _choice(event: events.Chose) -> str:
    return f"to {event.verb}" if event.verb else f"at line {event.site}"


def _designs(options: Sequence[Any]) -> dict[Design, None]:
    parts = (part for each in options for part in (each if type(each) is tuple else (each,)))
    return dict.fromkeys(
        part.design if type(part) is Card else part
        for part in parts
        if type(part) in (Card, Design)
    )


def _id(design: Design) -> Id:
    return design.component, design.id


class FileMeasures:
    observer = Observer

    def __init__(self, game: Game, counts: Sequence[str]) -> None:
        """`counts` are the names that the file gives to `count`."""
        self.game, self.counts = game, sorted(counts)

    def named(self, players: int) -> Iterator[Measure]:
        yield from map(count, self.counts)

    def sections(self, lab: Lab) -> list[Section]:
        cards = (_cards(each, lab.pooled) for each in self.game.components.values())
        sections = [self._counts(lab), _picks(lab.pooled), *cards, *deck_sections(self.game)]
        return [each for each in sections if each.exhibits]

    def _counts(self, lab: Lab) -> Section:
        section = Section("Counts", "What the rules file counts, in an average game.")
        names = sorted({*self.counts, *lab.pooled.histograms["counted"]})
        rows: list[list[str | Cell]] = [
            [name, *(Cell(count(name).read(each), "amount") for each in lab.by_players.values())]
            for name in names
        ]
        if rows:
            head = ["", *(counted(players, "player") for players in lab.by_players)]
            section.exhibits.append(DataTable("In one game", head, rows))
            full, table = lab.by_players[lab.players], counted(lab.players, "player")
            said = [f"{count(name).read(full).value:.1f} '{name}'" for name in names[:6]]
            section.facts.append(f"An average game of {table} has {listed(said)}.")
        return section


def _picks(tally: Tally) -> Section:
    """The commonest choices among words and numbers, such as bids."""
    offered: dict[str, list[Any]] = defaultdict(list)
    for (_, choice, option), _ in tally.histograms["picks"].most_common():
        offered[choice].append(option)
    section = Section("Choices", "How often the bots take each option, of the times it is offered.")
    for choice, options in list(offered.items())[: 2 * _MOST_CHOICES]:
        shown = sorted(options[:_MOST_OPTIONS], key=lambda each: (type(each) is str, each))
        rates = {str(each): tally.rate(("picked", choice, each)) for each in shown}
        section.exhibits.append(Bars(f"Chosen {choice}", rates))
    return section


def _cards(component: Component, tally: Tally) -> Section:
    choices = [each for each, _ in tally.histograms["choices", component.id].most_common()]
    drawn, portraits = tally.mean(("drawn", component.id)), []
    section = Section(
        f"In play: {component.id}",
        "Chosen is out of the times that it was on offer, when there was a choice. "
        * bool(choices)
        + "Its effect is the change in a player's chance of winning, in percentage points, when "
        "they draw it blind, or turn it up in their turn, rather than an average card. "
        * bool(drawn.games)
        + "The figures hold for these bots alone.",
    )
    for item in component.items if choices or drawn.games else ():
        id, name, figures = (component.id, item.id), name_of(item.fields), {}
        if drawn.games:
            effect = tally.mean(("drawn", id)).less(drawn.value)
            figures["Effect on the chance of winning"] = Cell(effect, "points")
            said = f"Drawing {name} changes the chance of winning by {stated(effect, 'points')}."
            section.claims.append(Claim(min(effect.p_above(SWING), effect.p_below(-SWING)), said))
        for choice in choices[:_MOST_CHOICES]:
            figures[f"Chosen {choice}"] = Cell(tally.rate(("chosen", id, choice)))
        if choices:
            chosen = tally.rate(("chosen", id))
            said = f"The bots choose {name} only {stated(chosen)} of the time. Is that meant?"
            section.claims.append(Claim(chosen.p_below(SELDOM), said))
        portraits.append(Portrait(name, Piece(*id), figures))
    if len(portraits) < 2:
        return section
    tested = [f"to move a player's chances by over {100 * SWING:.0f} points"] * bool(drawn.games)
    tested += [f"to be chosen under {SELDOM:.0%} of the time"] * bool(choices)
    section.otherwise = f"Nothing in '{component.id}' is shown {', or '.join(tested)}."
    head = list(portraits[0].figures)
    portraits.sort(key=lambda each: -each.figures[head[0]].estimate.value)
    title = "From the highest down, by the first figure"
    if len(portraits) <= _MOST_PICTURED:
        section.exhibits.append(Gallery(title, portraits))
    else:
        rows: list[list[str | Cell]] = [[each.name, *each.figures.values()] for each in portraits]
        section.exhibits.append(DataTable(title, ["", *head], rows))
    return section
