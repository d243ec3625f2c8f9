"""What is noted about a simulated game of Chocks Away, for the playtest report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from pnp.content import Component, Item
from pnp.engine import win_share
from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.verbs import benefit
from pnp.games.chocks_away.views import report
from pnp.playtest.decks.odds import name_of
from pnp.playtest.findings import Section
from pnp.playtest.lab import Lab
from pnp.playtest.measures import Measure, Measures, Observer, snake
from pnp.playtest.tally import Notes

_NOTED = {events.Drew, events.Played, events.Sold, events.Upgraded, events.Unlocked}


class ChocksObserver(Observer):
    def __init__(self) -> None:
        self.round = 0
        self.prospects: Sequence[float] = ()
        self.draws: list[tuple[int, Card, float | None]] = []  # with the seat's prospects till then
        self.held: dict[Card, None] = {}
        self.played: set[Card] = set()
        self.sold: set[Card] = set()
        self.deeds: Counter[tuple[int, str]] = Counter()
        self.unlocked: dict[str, int] = {}
        self.in_store: Counter[Card] = Counter()

    def hear(self, event: Any) -> None:
        if type(event) not in _NOTED:  # most are not, and `match` is slow to find that out
            return
        match event:
            case events.Drew(seat, card, from_store):
                self.held[card] = None
                if not from_store:
                    self.draws.append(
                        (seat, card, self.prospects[seat] if self.prospects else None)
                    )
            case events.Played(seat, card, from_store):
                self.deeds[seat, "cards"] += 1
                self.deeds[seat, "hostile"] += _hostile(card)
                if not from_store:
                    self.played.add(card)
            case events.Sold(seat, card):
                self.deeds[seat, "sales"] += 1
                self.sold.add(card)
            case events.Upgraded(seat, track):
                self.deeds[seat, track] += 1
                self.deeds[seat, f"early {track}"] += self.round <= report.EARLY
            case events.Unlocked():
                self.unlocked[event.tier] = self.round

    def see(self, state: Position) -> None:
        if state.round > self.round:  # prospects only steady the estimates: once a round will do
            self.round, self.prospects = state.round, state.prospects()
            self.in_store.update(set(state.store))

    def finish(self, state: Position, bots: Sequence[str], notes: Notes) -> None:
        for seat, card, prospects in self.draws:
            expected = 1 / state.players if prospects is None else prospects
            surprise = win_share(state.result, seat) - expected
            notes.add(("drawn", card.id), surprise)
            notes.add("drawn", surprise)
        for card in self.held:
            notes.add(("played", card.id), card in self.played)
            notes.add(("sold", card.id), card in self.sold)
        for card in state.kit.cards.values():
            notes.add(("in store", card.id), self.in_store[card], out_of=self.round)
        for seat, bot in enumerate(bots):
            for deed in report.DEEDS:
                notes.add((bot, deed), self.deeds[seat, deed])
                notes.add(deed, self.deeds[seat, deed] / state.players)
        for tier, round in self.unlocked.items():
            notes.count(("unlocked", tier), round)
        notes.add("best score", best := max(state.scores()))
        notes.count("best score", best)


@lru_cache(maxsize=1024)
def _hostile(card: Card) -> bool:
    return any(effect.verb in ("steal", "delay") or benefit(effect) < 0 for effect in card.effects)


class ChocksMeasures(Measures):
    def __init__(self, kit: Kit) -> None:
        self.kit = kit

    def observer(self) -> ChocksObserver:
        return ChocksObserver()

    def named(self, players: int) -> Iterator[Measure]:
        last = self.kit.rules.reputation_track
        yield Measure("best_score", "best reputation", rate=False, key="best score")
        yield Measure(
            "on_the_track",
            "games in which no score passes the track's end",
            reading=lambda tally: tally.histograms["best score"].within(last),
        )
        for deed, label in report.DEEDS.items():
            yield Measure(snake(deed), f"{label.lower()}, a player", False, deed, each_game=True)
        for card in dict.fromkeys(self.kit.deck):
            name, label = snake(card.id), f"games in which {card.name} is played, if held"
            yield Measure(f"{name}_played", label, key=("played", card.id), detail=True)
            label = f"rounds that begin with {card.name} in the Store"
            yield Measure(f"{name}_in_store", label, key=("in store", card.id), detail=True)
        for bot, label in report.ODD_PILOTS.items() if players > 1 else ():
            lineup = report.lineup(bot, players)
            yield Measure(f"{bot}_wins", f"wins of {label}", key=("bot", bot), lineup=lineup)
        for style in report.STYLES if players == len(report.STYLES) else ():
            name, label = f"{style}_style_wins", f"wins of the {style} style"
            yield Measure(name, label, key=("bot", style), lineup=report.STYLES)

    def of_item(self, component: Component, item: Item) -> Iterator[Measure]:
        if component.id == "tactical":
            label = f"gain in the chance of winning on drawing {name_of(item.fields)}"
            yield Measure(f"card_{snake(item.id)}_gain", label, False, ("drawn", item.id))

    def sections(self, lab: Lab) -> list[Section]:
        kit = self.kit
        pilots = [report.styles(lab), report.odd_pilots(lab)] if lab.players > 1 else []
        return [report.cards(kit, lab), *pilots, report.tiers(kit, lab), report.missions(kit)]
