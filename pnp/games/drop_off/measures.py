"""What the playtest report says about Drop-off! in particular."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pnp.content import Fields
from pnp.content.scene import Piece, Scene, Spot, Tint
from pnp.engine import win_share
from pnp.games.drop_off.kit import Kit
from pnp.games.drop_off.town import Town, is_familiar
from pnp.playtest.compare import changes, comparable
from pnp.playtest.findings import Bars, Cell, Claim, DataTable, Diagram, Section, Spread, summarised
from pnp.playtest.formatting import figure, stated
from pnp.playtest.lab import USUAL_GAMES, Lab
from pnp.playtest.measures import Measure, Measures, Observer, snake
from pnp.playtest.tally import Notes
from pnp.playtest.trials import Trial
from pnp.playtest.verdicts import away_from, jointly
from pnp.rulesfile.engine import RulesFile
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.position import Position

OPTIONS = "usps_penalty", "detour"


class DropOffObserver(Observer):
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.duels: list[bool] = []  # whether the mover won each
        self.duelling = False  # in this turn
        self.walled: Counter[int] = Counter()  # turns in a row, by seat
        self.spells: list[int] = []

    @events.only(events.Counted)
    def hear(self, event: events.Event) -> None:
        if type(event) is events.Counted and event.name == "duels won by the mover":
            self.duels.append(bool(event.amount))
            self.duelling = True

    def see(self, state: Position) -> None:
        self.duelling, seat = False, state.player
        if not state.verb and is_familiar(state.setup) and Town(self.kit, state).walled_in():
            self.walled[seat] += not self.kit.numbers.detour
        elif spell := self.walled.pop(seat, 0):
            self.spells.append(spell)

    def finish(self, state: Position, bots: Sequence[str], notes: Notes) -> None:
        if not is_familiar(state.setup):
            return
        town, result = Town(self.kit, state), state.result
        for seat, organization in enumerate(town.organizations):
            notes.add(("organization", organization), win_share(result, seat))
        claimed = {space.name for held in town.logos for space in held}
        for name in self.kit.neighborhoods:
            notes.add(("claimed", name), name in claimed)
        notes.add("gridlock", result is not None and result.ending == "gridlock")
        notes.add("duels", len(self.duels))
        notes.count("duels", len(self.duels))
        for won in self.duels:
            notes.add("mover wins", won)
        if result:
            notes.add("won by duel", self.duelling)
        spells = [*self.spells, *filter(None, self.walled.values())]
        notes.add("walled in", bool(spells))
        notes.add("turns walled in", sum(spells))
        for spell in spells:
            notes.add("spell", spell)
            notes.count("spell", spell)


class DropOffMeasures(Measures):
    def __init__(self, engine: RulesFile, kit: Kit) -> None:
        self.kit = kit
        self.familiar = is_familiar(engine.setup(engine.player_counts[-1]))

    def observer(self) -> DropOffObserver:
        return DropOffObserver(self.kit)

    def _names(self, players: int) -> dict[str, str]:
        playing = self.kit.game.components["logos"].items[:players]
        return {item.id: str(item.fields.get("name") or item.id) for item in playing}

    def named(self, players: int) -> Iterator[Measure]:
        def measure(key: Any, label: str, rate: bool = True) -> Measure:
            return Measure(snake(str(key)), label, rate, key, each_game=True)

        if not self.familiar:
            return
        for id, name in self._names(players).items():
            yield measure(("organization", id), f"wins of {name}")
        yield measure("duels", "duels", rate=False)
        yield measure("walled in", "games with a van walled in")
        yield measure("turns walled in", "turns spent walled in", rate=False)
        yield measure("gridlock", "games ended by gridlock")

    def sections(self, lab: Lab) -> list[Section]:
        if not self.familiar:
            return []
        return [self._organizations(lab), self._town(lab), _duels(lab), _walls(lab), _options(lab)]

    def _organizations(self, lab: Lab) -> Section:
        section = Section(
            "Organizations", "Corners are dealt at random, and the highest roll starts."
        )
        claims, figures = [], sum(lab.by_players)
        for players, tally in lab.by_players.items():
            wins = {
                name: jointly(tally.rate(("organization", id)), figures)
                for id, name in self._names(players).items()
            }
            section.exhibits.append(Bars(f"Wins with {players} players", wins, 1 / players))
            claims += [
                Claim(
                    away_from(rate, 1 / players),
                    f"{name} does not win an even share with {players} players",
                    f"It wins {stated(rate)}.",
                )
                for name, rate in wins.items()
            ]
        section.claims = summarised(claims, "an organization is 5 points from an even share")
        return section

    def _town(self, lab: Lab) -> Section:
        names, tally = self.kit.neighborhoods, lab.by_players[lab.players]
        rates = {name: tally.rate(("claimed", name)) for name in names}
        least, most = min(rates.values()), max(rates.values())
        span, noise = most.value - least.value or 1, max(r.high - r.low for r in rates.values()) / 2
        tints = tuple(
            Tint(Spot("board", name), (rate.value - least.value) / span, f"{rate.value:.0%}")
            for name, rate in rates.items()
        )
        heat = Scene((Piece("board", name="board"),), tints)
        return Section(
            "The town",
            "How often each Neighborhood holds a logo when the game ends. "
            f"Each figure is good to {100 * noise:.1f} points either way.",
            [Diagram(f"Claimed at the end, with {lab.players} players", heat)],
            [
                f"With {lab.players} players a Neighborhood ends up claimed in between "
                f"{figure(least.value)} and {figure(most.value)} of games."
            ],
        )


def _duels(lab: Lab) -> Section:
    full = lab.by_players[lab.players]
    rows: list[list[str | Cell]] = [
        [
            str(players),
            Cell(tally.mean("duels"), "number"),
            Cell(tally.rate("mover wins")),
            Cell(tally.rate("won by duel")),
        ]
        for players, tally in lab.by_players.items()
    ]
    head = ["Players", "Duels a game", "The mover wins", "A duel lays the last logo"]
    return Section(
        "Duels",
        "A tied roll is rolled again, and counts as the same duel.",
        [
            Spread(f"Duels with {lab.players} players", full.histograms["duels"]),
            DataTable("Averages", head, rows),
        ],
        [
            f"A game of {lab.players} has {full.mean('duels').value:.1f} duels, and a duel lays "
            f"the last logo in {stated(full.rate('won by duel'))}."
        ],
    )


def _walls(lab: Lab) -> Section:
    full = lab.by_players[lab.players]
    spells = full.histograms["spell"]
    rows: list[list[str | Cell]] = [
        [
            str(players),
            Cell(tally.rate("walled in")),
            Cell(tally.mean("spell"), "number") if tally.total("spell") else "none",
            str(max(tally.histograms["spell"], default=0)),
            Cell(tally.rate("gridlock")),
        ]
        for players, tally in lab.by_players.items()
    ]
    head = ["Players", "A van is walled in", "For this many turns", "Longest", "Ends in gridlock"]
    lasting = f", for {spells.mean():.1f} of its turns on average" if spells else ""
    return Section(
        "Walls and gridlock",
        "A van is walled in when no roll at all could move it.",
        [
            Spread(f"Turns in a row walled in, with {lab.players} players", spells),
            DataTable("Averages", head, rows),
        ],
        [
            f"With {lab.players} players a van is walled in during "
            f"{stated(full.rate('walled in'))} of games{lasting}. "
            f"Gridlock ends {stated(full.rate('gridlock'))}."
        ],
    )


def _options(lab: Lab) -> Section:
    base = lab.arm(lab.tables[-1])
    labels, arms, rules = ["as written"], [base], base.game.rules
    for option in OPTIONS:
        flipped = Fields({**rules, option: not rules[option]}, rules.source)
        labels.append(f"{option} {'on' if flipped[option] else 'off'}")
        arms.append(base._replace(game=replace(base.game, rules=flipped)))
    games = lab.allowance(base.bots, 0.9 / len(arms), USUAL_GAMES)
    (tallies,) = lab.run("options", [Trial(tuple(arms), games)])
    section = Section(
        "Options", f"The same seeds at {lab.players} players, with one option switched."
    )
    claims = []
    rows: dict[str, list[list[str | Cell]]] = {label: [] for label in labels[1:]}
    for change in changes(labels, tallies, comparable(base)):
        before, after = (Cell(each, change.unit) for each in (change.before, change.after))
        rows[change.variant].append([change.measure.label, before, after, change.stated()])
        old, new = change.values()
        subject = f"switching {change.variant} changes {change.measure.label}"
        evidence = f"The figure goes from {old} to {new}: {change.stated()}."
        claims.append(Claim(change.verdict, subject, evidence, worry=None))
    section.claims = summarised(claims, "either option changes the game")
    section.exhibits += [
        DataTable(label, ["", labels[0], label, "Change"], rows[label]) for label in rows
    ]
    return section
