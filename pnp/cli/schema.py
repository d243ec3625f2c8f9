import json
from pathlib import Path
from typing import Annotated

import typer

from pnp.cli.console import say
from pnp.cli.options import find_project, output_folder


def command(
    context: typer.Context,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write. Default: the project's content/schema/."),
    ] = None,
) -> None:
    """Write JSON Schema for game.yaml and item files."""
    from pnp.check.schema import installed_schemas
    from pnp.output import replacing

    if out is None:
        project = find_project(context)
        out = (
            output_folder(project, None) if project.bundled else project.root / "content"
        ) / "schema"
    schemas = installed_schemas()
    with replacing() as write:
        for name, schema in schemas.items():
            write(out / name, f"{json.dumps(schema, indent=1)}\n".encode())
    for name in schemas:
        say(str(out / name))
