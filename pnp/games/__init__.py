"""The bundled games. The rest of pnp finds them only through the `pnp.games` entry point."""
