"""What any rules file's games show: its counts, its choices among words, and its cards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.content import Component, Item
from pnp.engine import win_share
from pnp.playtest.decks.odds import name_of
from pnp.playtest.decks.sections import deck_sections
from pnp.playtest.findings import Bars, Cell, DataTable, Section
from pnp.playtest.formatting import counted, listed
from pnp.playtest.lab import Lab
from pnp.playtest.measures import Measure, Measures, Observer, count, snake
from pnp.playtest.tally import Notes, Tally
from pnp.rulesfile.analysis.cards.usage import Usage, cards_by_name, id_of, label
from pnp.rulesfile.analysis.cards.worth import card_sections
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import Card, Design, Player
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice

_MOST_CHOICES, _MOST_OPTIONS, _MOST_NAMED = 6, 12, 6
_PLAIN = {str, int}


class FileObserver(Observer):
    def __init__(self, by_name: Mapping[str, Design]) -> None:
        self.usage = Usage(by_name)
        self.counts: dict[str, float] = defaultdict(int)
        self.holders: dict[Card | Design, int] = {}  # the last seat to get or choose each card
        self.drawn: dict[str, None] = {}  # the components from which a card has been drawn
        # For choices among words and numbers, by the question and the option:
        self.offered: Counter[tuple[str | int, Any]] = Counter()
        self.picked: Counter[tuple[str | int, Any]] = Counter()

    @events.only(events.Counted, events.Moved)
    def hear(self, event: Any) -> None:
        if type(event) is events.Counted:
            self.counts[event.name] += event.amount
            return
        owner = event.target.owner
        for card in event.cards:
            if event.drawn:
                self.drawn[card.design.component] = None
            if isinstance(owner, Player) and owner is not event.source.owner:
                self.holders[card] = owner.seat

    def see_choice(self, state: Position, action: Choice) -> None:
        options = state.offer.values()
        if chosen := self.usage.see_choice(state, action):
            self.holders[chosen.card or chosen.design] = state.player
        elif len(options) <= _MOST_OPTIONS and {*map(type, options)} <= _PLAIN:
            question = label(state.prompt or state.verb) or state.site
            self.offered.update((question, option) for option in options)
            self.picked[question, state.offer[action]] += 1

    def finish(self, state: Position, bots: Sequence[str], notes: Notes) -> None:
        self.usage.finish(state, notes)
        for name, amount in self.counts.items():
            notes.tick(name, amount)
        for component in self.drawn:
            notes.count("components drawn", component)
        for pick, times in self.offered.items():
            notes.add(("picked", *pick), self.picked[pick], out_of=times)
            notes.count("picks", pick)
        for card, seat in self.holders.items():
            won = win_share(state.result, seat, state.setup.compiled.cooperative)
            id = id_of(card.design if isinstance(card, Card) else card)
            notes.add(("holder wins", id), won)
            notes.add(("got", id), 1)


class FileMeasures(Measures):
    def __init__(self, engine: Any) -> None:
        self.engine, self.counts = engine, sorted(engine.compiled.counts)
        self._by_name = cards_by_name(engine)

    def observer(self) -> FileObserver:
        return FileObserver(self._by_name)

    def named(self, players: int) -> Iterator[Measure]:
        yield from map(count, self.counts)

    def of_item(self, component: Component, item: Item) -> Iterator[Measure]:
        id, stem, name = (component.id, item.id), f"card_{snake(item.id)}", name_of(item.fields)
        yield Measure(f"{stem}_wins", f"wins of whoever gets {name}", key=("holder wins", id))
        label = f"copies of {name} that players get"
        yield Measure(f"{stem}_got", label, rate=False, key=("got", id), each_game=True)

    def sections(self, lab: Lab) -> list[Section]:
        sections = [
            *card_sections(lab, self.engine.setup(lab.players)),
            self._counts(lab),
            _picks(lab.pooled),
            *deck_sections(self.engine.game),
        ]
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
            said = [f"{count(name).read(full).value:.1f} '{name}'" for name in names[:_MOST_NAMED]]
            section.facts.append(f"An average game of {table} has {listed(said)}.")
        return section


def _picks(tally: Tally) -> Section:
    """The commonest choices among words and numbers, such as bids."""
    offered: dict[str | int, list[Any]] = defaultdict(list)
    for (question, option), _ in tally.histograms["picks"].most_common():
        offered[question].append(option)
    section = Section("Choices", "How often the bots take each option, of the times it is offered.")
    for question, options in list(offered.items())[:_MOST_CHOICES]:
        shown = sorted(options[:_MOST_OPTIONS], key=lambda each: (type(each) is str, each))
        rates = {str(each): tally.rate(("picked", question, each)) for each in shown}
        unprompted = " or ".join(rates) if len(rates) <= 3 else f"{shown[0]} … {shown[-1]}"
        section.exhibits.append(Bars(question if type(question) is str else unprompted, rates))
    return section
