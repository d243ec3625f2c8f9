"""What a playable game is; the runner, records, and the bots that fit any game."""

from pnp.engine.chance import Chance, Seeded
from pnp.engine.learning import BRIEF, Judgement, Learnt, Training
from pnp.engine.protocol import (
    ONLOOKER,
    Action,
    Bot,
    Effort,
    Engine,
    IllegalAction,
    Listener,
    Result,
    Seat,
    State,
    Still,
    win_share,
)
from pnp.engine.registry import load_engine, require_engine
from pnp.engine.runner import Outcome
from pnp.engine.seating import Seating, SeatingError
from pnp.engine.story import Step, Storyteller

__all__ = [
    "BRIEF",
    "ONLOOKER",
    "Action",
    "Bot",
    "Chance",
    "Effort",
    "Engine",
    "IllegalAction",
    "Judgement",
    "Learnt",
    "Listener",
    "Outcome",
    "Result",
    "Seat",
    "Seating",
    "SeatingError",
    "Seeded",
    "State",
    "Step",
    "Still",
    "Storyteller",
    "Training",
    "load_engine",
    "require_engine",
    "win_share",
]
