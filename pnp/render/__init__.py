"""Items and scenes to SVG: Jinja, pictures and procedural art."""

from pnp.render.pictures.standalone import standalone
from pnp.render.renderer import Renderer
from pnp.render.templates.views import blame

__all__ = ["Renderer", "blame", "standalone"]
