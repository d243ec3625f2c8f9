"""A new game: a copy of the starter or of another, or a deck on a ready layout."""

import json
import re
import shutil
from collections.abc import Iterator
from os.path import lexists
from pathlib import Path

from pnp.check.schema import installed_schemas
from pnp.content import Diagnostic, Fault, Project, Source
from pnp.output import replacing

STARTER = Project(Path(__file__).parent.parent / "starter", bundled=True)

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # no folder on Windows
_TEXT = (".yaml", ".md", ".j2", ".svg", ".csv", ".tsv")
_SCHEMA = re.compile(rb"\$schema=\.\./schema/(\S+)")


def objection(name: str) -> str | None:
    """Why a game cannot have this name, which becomes a folder and is written into templates."""
    if not _NAME.fullmatch(name):
        return "Use up to 40 of the letters a to z, digits and hyphens, such as dragon-market."
    if name.lower() == "schema" or _DEVICES.fullmatch(name):
        return f"'{name}' is reserved. Choose another name."
    return None


def originals() -> dict[str, Project]:
    """The games that can be copied: the bundled ones, and the examples beside them."""
    bundled = Project.bundled_games()
    projects = bundled, Project(bundled.root / "examples", bundled=True)
    return {game: project for project in projects for game in project.game_ids}


def title_of(name: str) -> str:
    title = re.sub(r"[-_]+", " ", name).strip()
    return title.title() if title.islower() else title


def copy_of(original: str | None, name: str) -> dict[Path, bytes]:
    """The files of another game, or else of the starter, under a new name."""
    if original:
        return dict(_copies(originals()[original], original, name))
    files, spec = dict(_copies(STARTER, "starter", name)), Path("content", name, "game.yaml")
    files[spec] = files[spec].replace(b"title: Starter", f"title: {title_of(name)}".encode())
    return files


def add_game(root: Path, name: str, files: dict[Path, bytes]) -> None:
    """Add all of a game, or nothing, to the project at `root`, which need not exist yet."""
    for folder in "content", "templates":
        require_free(root / folder, name)
    files = files | _schemas(root, files)
    made = {top for path in files if (top := _first_missing(root / path))}
    try:
        with replacing() as write:
            for path, data in files.items():
                write(root / path, data)
    except BaseException:
        for path in made:
            if path.is_file():
                path.unlink()
            shutil.rmtree(path, ignore_errors=True)
        raise


def require_free(folder: Path, name: str) -> None:
    """Case is ignored, as it would be if the project were taken to Windows or a Mac."""
    for path in folder.glob("*"):
        if path.name.casefold() == name.casefold():
            message = "This exists already, and pnp new never overwrites."
            hint = "Choose another name, or move this out of the way."
            raise Fault(Diagnostic("already-exists", Source(str(path)), message, hint))


def _copies(project: Project, original: str, name: str) -> Iterator[tuple[Path, bytes]]:
    """A game keeps its templates in a folder of its own name, and so does its copy."""
    own_folder = re.compile(rb"(?<![\w/.-])" + re.escape(original.encode()) + rb"/")
    for folder in "content", "templates":
        source = project.root / folder / original
        for path in sorted(source.rglob("*")):
            if path.is_file() and not path.name.startswith(".") and path.suffix != ".pyc":
                data = path.read_bytes()
                if path.suffix in _TEXT:
                    data = own_folder.sub(f"{name}/".encode(), data)
                yield Path(folder, name, path.relative_to(source)), data


def _schemas(root: Path, files: dict[Path, bytes]) -> dict[Path, bytes]:
    """Those that the files point their editor to, unless the project has them."""
    texts = (data for path, data in files.items() if path.suffix == ".yaml")
    wanted = {name.decode(errors="replace") for data in texts for name in _SCHEMA.findall(data)}
    return {
        path: f"{json.dumps(schema, indent=1)}\n".encode()
        for name, schema in installed_schemas().items()
        if name in wanted and _first_missing(root / (path := Path("content", "schema", name)))
    }


def _first_missing(path: Path) -> Path | None:
    """The outermost thing that writing `path` would create."""
    return next((each for each in reversed((path, *path.parents)) if not lexists(each)), None)
