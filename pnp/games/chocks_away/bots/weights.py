"""The bots' fitted numbers. `scripts/fit_chocks_bots.py` writes weights.json."""

import json
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    """The heuristic's rules of thumb. Worth is counted in reputation."""

    supply: float  # one that is not needed for a drop
    thrift: float  # how much dearer that is for each round that it could still be invested
    needed: float  # one that a plane will soon need, against an ordinary one
    idle: float  # one of a great pile, likewise
    haste: float  # the share of a drop's prize that is lost by paying for it a round late
    income_round: float  # what one more supply a turn earns in a round
    plane_round: float  # what a first plane earns in a round
    crowding: float  # what each further plane earns, against the one before
    rent: float  # having a plane away for a round
    turnaround: float  # rounds added to every flight, when choosing where to launch
    second_chance: float  # what a roll in the next round is worth, against one in this
    hurry: float  # moving a plane by a card, against what the race alone shows
    selling: float  # a card's sale value, as a reason not to play it
    patience: float  # a card's promise, as a reason to keep it in hand
    lasting: float  # the share of a lasting card's yield that is worth paying for now
    rivalry: float  # the rivals' loss, against one's own gain
    hindrance: float  # likewise, when it comes to playing cards
    threat: float  # the lead that makes a rival nearly three times the threat
    hope: float  # the gap that may be closed on the way to the Legend, against what it pays
    doubt: float  # how much less sure each round makes the race for the Legend
    glory: float  # winning the game, beside the Legend's reputation


_FITTED = json.loads(FILE.read_text(encoding="utf-8"))
HEURISTIC = Weights(**_FITTED["heuristic"])
PROSPECTS: dict[str, list[float]] = _FITTED["prospects"]
"""The weight of each holding at the end of a game, and at its start."""
