"""What is noted about a simulated game of Chocks Away, for the playtest report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.views import report
from pnp.playtest.findings import Section
from pnp.playtest.lab import Lab
from pnp.playtest.measures import Measure, win_share
from pnp.playtest.tally import Notes


class Observer:
    def __init__(self) -> None:
        self.round = 0
        self.prospects: Sequence[float] = ()
        self.draws: list[tuple[int, Card, float | None]] = []  # with the seat's prospects till then
        self.held: dict[Card, None] = {}
        self.played: set[Card] = set()
        self.sold: set[Card] = set()
        self.deeds: Counter[tuple[int, str]] = Counter()
        self.unlocked: dict[str, int] = {}

    def hear(self, event: Any) -> None:
        match event:
            case events.TurnBegan():
                self.round = event.round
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
        self.prospects = state.prospects()

    def finish(self, state: Position, bots: Sequence[str], notes: Notes) -> None:
        for seat, card, prospects in self.draws:
            expected = 1 / state.players if prospects is None else prospects
            surprise = win_share(state.result, seat) - expected
            notes.add(("drawn", card.id), surprise)
            notes.add("drawn", surprise)
        for card in self.held:
            notes.add(("played", card.id), card in self.played)
            notes.add(("sold", card.id), card in self.sold)
        for seat, bot in enumerate(bots):
            for deed in report.DEEDS:
                notes.add((bot, deed), self.deeds[seat, deed])
                notes.add(deed, self.deeds[seat, deed] / state.players)
        for tier, round in self.unlocked.items():
            notes.count(("unlocked", tier), round)
        notes.add("best score", best := max(state.scores()))
        notes.count("best score", best)


def _hostile(card: Card) -> bool:
    return any(effect.verb in ("steal", "delay") or effect.benefit < 0 for effect in card.effects)


class ChocksMeasures:
    observer = Observer

    def __init__(self, kit: Kit) -> None:
        self.kit = kit

    def figures(self, players: int) -> Iterator[Measure]:
        yield Measure("best score", "best reputation", rate=False)
        for deed, label in report.DEEDS.items():
            yield Measure(deed, f"{label.lower()}, a player", rate=False)

    def sections(self, lab: Lab) -> list[Section]:
        kit = self.kit
        return [
            report.cards(kit, lab),
            *([report.styles(lab)] if lab.players > 1 else []),
            report.tiers(kit, lab),
            report.missions(kit),
        ]
