"""Events in words. Each says why as well as what, so that a sample game teaches the rules."""

from collections.abc import Mapping, Sequence

from pnp.content.english import plural
from pnp.games.drop_off import events
from pnp.games.drop_off.kit import DELIVERED
from pnp.games.drop_off.position import Position


class Narrator:
    def __init__(self, town: Position) -> None:
        self.rules = town.rules
        self.goal = town.rules.numbers.logos_to_win
        self.names = [organization.name for organization in town.organizations]

    def tell(self, event: events.Event) -> str:
        match event:
            case events.Seated():
                return self._seating(event)
            case events.Rolled():
                return self._turn(event)
            case events.Moved(_, start, end) if start == end:
                return f"  The van drives a loop, back to {self._place(end)}."
            case events.Moved(_, start, end):
                return f"  The van drives from {start} to {self._place(end)}."
            case events.Stayed(_, space):
                return f"  With no legal move, the van stays on {space} and draws no card."
            case events.Rested():
                return "  Its own logo is there already, so no card is drawn."
            case events.Reshuffled(cards):
                return f"  The deck has run out: the {cards} discards are shuffled into a new one."
            case events.Drew():
                return self._card(event)
            case events.Duelled():
                return self._duel(event)
            case events.Ended():
                return self._ending(event)

    def _seating(self, event: events.Seated) -> str:
        homes = [f"{name} on {home}" for name, home in zip(self.names, event.homes, strict=True)]
        contest = ". Those tied roll again: ".join(
            ", ".join(f"{self.names[seat]} {_roll(roll)}" for seat, roll in rolls.items())
            for rolls in event.contest
        )
        return (
            f"The first to have logos on {self.goal} Neighborhoods wins.\n"
            "On a turn, roll and drive exactly that many steps, straight or diagonally, turning "
            "and doubling back at will. Never enter a rival's logo or stop on a Homebase.\n"
            f"The vans start on their Homebases: {_listed(homes)}.\n"
            f"All roll to start: {contest}. {self.names[0]} begins, and play goes clockwise."
        )

    def _turn(self, event: events.Rolled) -> str:
        line = f"\nTurn {event.turn}. {self.names[event.seat]} rolls {_roll(event.roll)}."
        if event.detour:
            return f"{line}\n  Walled in by rival logos, the van may take a detour across them."
        if event.walled_in:
            return f"{line}\n  Rival logos have walled the van in: no roll could move it."
        return line

    def _card(self, event: events.Drew) -> str:
        item = next(i for i in self.rules.game.components["mail"].items if i.id == event.card)
        drawn = (
            f"  Nobody has claimed it, so a card is drawn: {item.fields.get('name') or item.id}."
        )
        if event.card == DELIVERED:
            return f"{drawn} {self.names[event.seat]} lays a logo ({event.logos} of {self.goal})."
        return f"{drawn} No logo, and the van goes home."

    def _duel(self, event: events.Duelled) -> str:
        mover, rival = self.names[event.mover], self.names[event.rival]
        winner, loser = self.names[event.winner], self.names[event.loser]
        rolls = ". A tie is rolled again: ".join(
            f"{mover} {_roll(ours)}, {rival} {_roll(theirs)}" for ours, theirs in event.rolls
        )
        back = f" and takes back a logo ({event.scores[event.loser]} left)" * event.returned
        return (
            f"  It is side by side with {rival} on {event.spaces[1]}, so they must duel: {rolls}.\n"
            f"  {loser} goes home{back}. {winner} claims both spaces, laying a logo on "
            f"{_listed(event.claimed)} ({event.scores[event.winner]} of {self.goal})."
        )

    def _ending(self, event: events.Ended) -> str:
        winners = [self.names[seat] for seat in event.result.winners]
        verdict = f"{_listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
        scores = zip(self.names, event.scores, strict=True)
        standing = "Logos: " + ", ".join(f"{name} {score}" for name, score in scores)
        if event.result.ending == "gridlock":
            rounds = self.rules.numbers.gridlock_rounds
            return (
                f"\nGridlock: {rounds} {plural(rounds, 'round')} without a new logo. "
                f"With the most logos, {verdict}.\n{standing}."
            )
        return f"\n{verdict}, at once, on reaching {self.goal}.\n{standing}."

    def _place(self, space: str) -> str:
        """A space with the name that the board prints on it, if the content gives one."""
        name: object = self.rules.game.data
        for key in ("town", space, "name"):
            name = name.get(key) if isinstance(name, Mapping) else None
        return f"{space} ({name})" if name else space


def _roll(roll: events.Roll) -> str:
    return str(roll.face) if roll.face == roll.value else f"{roll.face} (counts as {roll.value})"


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
