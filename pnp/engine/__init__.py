"""What a playable game is; the runner, records, and the bots that fit any game."""

from pnp.engine.chance import Chance, Seeded
from pnp.engine.protocol import Action, Bot, Engine, IllegalAction, Listener, Result, State
from pnp.engine.registry import load_engine

__all__ = [
    "Action",
    "Bot",
    "Chance",
    "Engine",
    "IllegalAction",
    "Listener",
    "Result",
    "Seeded",
    "State",
    "load_engine",
]
