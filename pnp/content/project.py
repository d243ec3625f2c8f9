"""A folder with content/<game>/game.yaml and templates/, and the games in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.content.bad_cells import bad_cells, mentions
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.files import project_file, read_text
from pnp.content.model import Edition, Game
from pnp.content.overrides import Override

# A misnamed game is still found, so that it is refused and not passed over.
_NAMES = ("game.yaml", "game.yml", "game.yaml.txt")


class UnknownGame(Fault):
    """The project has no game of that name."""


@dataclass(frozen=True)
class Project:
    root: Path
    bundled: bool = False
    edition: Edition = field(default_factory=Edition)  # of each game that it loads

    @classmethod
    def at(cls, folder: Path) -> "Project":
        project = cls(Path(folder).resolve())
        if not project.game_ids:
            message = "This folder is not a project: it has no content/<game>/game.yaml."
            hint = "Go to a project's folder, name one with -C DIR, or start one with 'pnp new'."
            raise Fault(Diagnostic("no-project", Source(str(folder)), message, hint))
        return project

    @classmethod
    def nearest(cls, folder: Path) -> "Project | None":
        folder = Path(folder).resolve()
        return next((each for each in map(cls, (folder, *folder.parents)) if each.game_ids), None)

    @classmethod
    def bundled_games(cls) -> "Project":
        """The games that come with pnp: inside the package, or beside it in a checkout."""
        package = Path(__file__).resolve().parent.parent
        packed = package / "bundled"
        return cls(packed if packed.is_dir() else package.parent, bundled=True)

    @property
    def game_ids(self) -> tuple[str, ...]:
        try:
            files = (file for name in _NAMES for file in self.root.glob(f"content/*/{name}"))
            return tuple(sorted({file.parent.name for file in files}))
        except OSError:
            return ()

    def load(self, game_id: str, overrides: Sequence[str] = ()) -> Game:
        return self.load_all([game_id], overrides)[0]

    def load_all(self, game_ids: Sequence[str] = (), overrides: Sequence[str] = ()) -> list[Game]:
        """The games named, or every game. One `Fault` has the problems of them all."""
        games, problems = self.load_each(game_ids, overrides)
        problems.raise_errors()
        return games

    def load_each(
        self, game_ids: Sequence[str] = (), overrides: Sequence[str] = ()
    ) -> tuple[list[Game], Diagnostics]:
        """The games that load, and the problems of those that do not.

        If none is named, games that lack the edition are passed over, so long as one has it.
        """
        from pnp.content.editions import edition_of

        changes = [Override.parse(text) for text in overrides]
        known = self.game_ids
        for game_id in game_ids:
            if game_id not in known:
                message, hint = f"No game is called '{game_id}'.", suggest(game_id, known)
                raise UnknownGame(Diagnostic("unknown-game", Source("content"), message, hint))
        games, problems, lacking = [], Diagnostics(), Diagnostics()
        for game_id in dict.fromkeys(game_ids or known):
            with problems.gather():
                whole = self._read(game_id, changes)
                with lacking.gather():
                    games.append(edition_of(whole, self.edition))
        absent = ("unknown-language", "unknown-expansion") if games and not game_ids else ()
        problems += (each for each in lacking if each.code not in absent)
        if not problems:
            for change in changes:
                change.require_applied()
        return games, problems

    def _read(self, game_id: str, overrides: Sequence[Override]) -> Game:
        from pnp.content.loader import make_game
        from pnp.content.readers.yaml_reader import parse_yaml

        source = Source(f"content/{game_id}/game.yaml", 1)
        folder = self.root / "content" / game_id
        name = next((each for each in _NAMES if (folder / each).exists()), _NAMES[0])
        if name != _NAMES[0]:
            source = Source(f"content/{game_id}/{name}")
            message, hint = "A game's file must be called game.yaml.", "Rename it."
            raise Fault(Diagnostic("missing-file", source, message, hint))
        path = project_file(self.root, folder, name, source)
        notes = Diagnostics()
        spec = parse_yaml(read_text(self.root, path, notes), source.file, notes)
        game = make_game(self.root, game_id, spec, source, overrides, notes)
        return self._with_rules_file(game)

    def _with_rules_file(self, game: Game) -> Game:
        """The one that `engine` names. An installed engine may use a play.py that is there."""
        if not game.engine:
            return game
        name = game.engine if game.engine.endswith(".py") else "play.py"
        if name != game.engine and not (game.folder / name).exists():
            return game
        path = project_file(self.root, game.folder, name, game.spec.source_of("engine"))
        notes = Diagnostics(game.notes)
        rules = read_text(self.root, path, notes)
        for component in game.components.values():
            notes += bad_cells(component, lambda field: field == "name" or mentions(rules, field))
        notes.raise_errors()
        return replace(game, rules_file=rules, notes=tuple(notes))
