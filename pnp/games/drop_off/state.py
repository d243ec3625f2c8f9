"""The rules of play, in the order of a turn."""

from collections.abc import Iterator, Sequence
from typing import Self

from pnp.content.scene import Scene
from pnp.engine import Chance, IllegalAction, Listener, Result
from pnp.engine.scores import leaders
from pnp.games.drop_off import events, invariants, odds, refusals, scenes, terminal
from pnp.games.drop_off.actions import Challenge, Choice, Move, Stay
from pnp.games.drop_off.events import Roll
from pnp.games.drop_off.kit import CORNERS_TAKEN, DELIVERED, Kit, Organization
from pnp.games.drop_off.position import Position

STAY = (Stay(),)


class Town(Position):
    """Spaces are bits of the grid. `organizations`, `homes`, `vans` and `logos` go by seat.

    What runs every turn has no comprehensions: in Python 3.11 they slow it even when not reached.
    """

    def __init__(
        self, rules: Kit, players: int, chance: Chance, listener: Listener | None = None
    ) -> None:
        self.rules = rules
        self.chance = chance
        self.listener = listener
        self.players = players
        self.die_sides = len(rules.faces)  # these three are read every turn
        self.goal = rules.numbers.logos_to_win
        self.gridlock = rules.numbers.gridlock_rounds * players
        self.result = None
        self.turn = 0
        self.idle = 0  # turns begun since a logo was laid
        self.organizations, self.homes = self._take_seats()
        self.vans = list(self.homes)
        self.logos = [0] * players
        self.spare = [organization.logos for organization in self.organizations]
        self.deck = list(rules.mail)
        self.discards: list[str] = []
        chance.shuffle(self.deck)
        self.begin_turn(0)

    def _take_seats(self) -> tuple[tuple[Organization, ...], tuple[int, ...]]:
        """Deal the corners and roll to start; seats run clockwise from the winner."""
        grid, count = self.rules.grid, self.players
        dealt = list(self.rules.organizations[:count])
        self.chance.shuffle(dealt, lambda organization: organization.id)
        tied, contest = list(range(count)), []
        while len(tied) > 1:
            contest.append(rolls := {place: self._roll(dealt[place]) for place in tied})
            highest = max(roll.value for roll in rolls.values())
            tied = [place for place in tied if rolls[place].value == highest]
        order = [(tied[0] + seat) % count for seat in range(count)]
        organizations = tuple(dealt[place] for place in order)
        homes = tuple(grid.corners[CORNERS_TAKEN[count][place]] for place in order)
        if self.listener:
            self.listener(
                events.Seated(
                    tuple(organization.id for organization in organizations),
                    tuple(grid.names[home] for home in homes),
                    tuple({order.index(p): roll for p, roll in each.items()} for each in contest),
                )
            )
        return organizations, homes

    def _roll(self, organization: Organization) -> Roll:
        return organization.rolls[self.chance.roll(self.die_sides) - 1]

    def begin_turn(self, seat: int) -> None:
        """Roll, and find where the van can stop."""
        grid = self.rules.grid
        self.turn += 1
        self.idle += 1
        self.player = seat
        self.roll = roll = self._roll(self.organizations[seat])
        self.challenges: tuple[Challenge, ...] = ()
        van, steps, roads = self.vans[seat], roll.value, self.roads(seat)
        self.reach = grid.walk(van, steps, roads) & grid.neighborhoods if steps else 0
        walled_in = not self.reach and self.walled_in(seat)
        self.detour = walled_in and self.rules.numbers.detour
        if self.detour and steps:
            self.reach = grid.walk(van, steps, grid.spaces) & grid.neighborhoods & roads
        if self.listener:
            self.listener(events.Rolled(self.turn, seat, roll, walled_in, self.detour))

    def actions(self) -> Sequence[Choice]:
        if self.reach:
            return self.rules.moves.to(self.reach)
        return () if self.result else self.challenges or STAY

    def apply(self, action: Choice) -> None:
        seat, vans, names = self.player, self.vans, self.rules.grid.names
        if type(action) is Move and action.space & self.reach:
            if self.listener:
                self.listener(events.Moved(seat, names[vans[seat]], action.place))
            vans[seat] = action.space
            self.reach = 0
        elif action not in self.actions():
            raise IllegalAction(refusals.objection(self, action))
        elif isinstance(action, Challenge):
            self._duel(action.rival)
            return self._end_turn()
        elif self.listener:
            self.listener(events.Stayed(seat, names[vans[seat]]))

        if rivals := self.rivals_beside(vans[seat]):
            if len(rivals) > 1:
                self.challenges = self._challenges(rivals)
                return None
            self._duel(rivals[0])
        elif type(action) is Move:  # a van that stays draws no card
            self._deliver()
        return self._end_turn()

    def _challenges(self, rivals: list[int]) -> tuple[Challenge, ...]:
        return tuple(Challenge(rival, self.rules.grid.names[self.vans[rival]]) for rival in rivals)

    def _duel(self, rival: int) -> None:
        """Both roll; the loser goes home, and the winner claims both spaces."""
        mover, vans, names = self.player, self.vans, self.rules.grid.names
        spaces = vans[mover], vans[rival]
        rolls = []
        while True:
            ours = self._roll(self.organizations[mover])
            theirs = self._roll(self.organizations[rival])
            rolls.append((ours, theirs))
            if ours.value != theirs.value:
                break
        winner, loser = (mover, rival) if ours.value > theirs.value else (rival, mover)
        returned = self.logos[loser] & sum(spaces)
        self.logos[loser] -= returned
        self.spare[loser] += returned.bit_count()
        claimed = []
        for space in vans[winner], vans[loser]:
            if self._lay(winner, space):
                claimed.append(names[space])
        vans[loser] = self.homes[loser]
        self.challenges = ()
        if self.listener:
            self.listener(
                events.Duelled(
                    mover,
                    rival,
                    (names[spaces[0]], names[spaces[1]]),
                    tuple(rolls),
                    winner,
                    tuple(claimed),
                    returned.bit_count(),
                    self.scores(),
                )
            )

    def _deliver(self) -> None:
        """Draw a card, unless the van is on its own logo."""
        seat, space = self.player, self.vans[self.player]
        if space & self.logos[seat]:
            if self.listener:
                self.listener(events.Rested(seat))
            return
        if not self.deck:
            self.deck, self.discards = self.discards, []
            self.chance.shuffle(self.deck)
            if self.listener:
                self.listener(events.Reshuffled(len(self.deck)))
        self.discards.append(card := self.deck.pop())
        if card == DELIVERED:
            self._lay(seat, space)
        else:
            self.vans[seat] = self.homes[seat]
        if self.listener:
            place = self.rules.grid.names[space]
            self.listener(events.Drew(seat, place, card, self.logos[seat].bit_count()))

    def _lay(self, seat: int, space: int) -> bool:
        """Lay a logo, and perhaps win. A winning duel may want one more than is left."""
        if space & self.logos[seat] or not self.spare[seat]:
            return False
        self.logos[seat] = held = self.logos[seat] | space
        self.spare[seat] -= 1
        self.idle = 0
        if held.bit_count() >= self.goal:
            self.result = Result((seat,), "logos")
        return True

    def _end_turn(self) -> None:
        if self.idle >= self.gridlock:
            self.result = Result(leaders(self.scores()), "gridlock")
        if not self.result:
            self.begin_turn((self.player + 1) % self.players)
        elif self.listener:
            self.listener(events.Ended(self.result, self.scores()))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.vans, twin.logos, twin.spare = self.vans[:], self.logos[:], self.spare[:]
        twin.deck, twin.discards = self.deck[:], self.discards[:]
        twin.chance = self.chance.copy()
        twin.listener = None
        return twin

    def view(self, player: int, chance: Chance) -> Self:
        twin = self.copy()
        twin.chance = chance
        twin.deck.sort()
        chance.shuffle(twin.deck)
        return twin

    def __eq__(self, other: object) -> bool:
        aside = dict.fromkeys(("rules", "chance", "listener"))
        return isinstance(other, Town) and vars(self) | aside == vars(other) | aside

    def prospects(self) -> Sequence[float]:
        return odds.prospects(self)

    def violations(self) -> Iterator[str]:
        return invariants.violations(self)

    def draw(self, viewer: int | None) -> str:
        return terminal.draw(self)

    def scene(self) -> Scene:
        return scenes.position(self)
