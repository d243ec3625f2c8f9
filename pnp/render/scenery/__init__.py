"""Procedural art, which templates call as `scenery.NAME(seed, …)`. One seed, one picture."""

from types import SimpleNamespace

from pnp.render.scenery import landscape, town

GENERATORS = SimpleNamespace(
    **{name: getattr(module, name) for module in (landscape, town) for name in module.__all__}
)
