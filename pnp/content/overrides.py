"""`--set PATH=VALUE`: one value changed for one run."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from pnp.content.diagnostic import Fault, Source, suggest
from pnp.content.scalars import as_typed, scalar
from pnp.content.values import Fields, Values

Steps = tuple[str, ...]
OptionalKeys = Callable[[Steps], Collection[str]]
"""The keys that may be set at a path though they are not written there."""


class OverrideError(ValueError):
    """An override is malformed, or no game has its path: the command line is at fault."""


@dataclass
class Override:
    text: str
    steps: Steps
    value: Any
    source: Source
    uses: int = 0
    misses: list[tuple[int, str]] = field(default_factory=list)  # how far it got, and a remedy

    @classmethod
    def parse(cls, text: str) -> "Override":
        path, equals, typed = (part.strip() for part in text.partition("="))
        steps = tuple(path.split("."))
        if not equals or not all(steps):
            raise OverrideError(f"Write '{text}' as PATH=VALUE, such as players.max=5.")
        source = Source(f"--set {path}")
        if not typed.startswith(("[", "{", '"', "'")):
            return cls(text, steps, scalar(typed), source)

        from pnp.content.readers.yaml_reader import parse_yaml

        try:
            return cls(text, steps, parse_yaml(f"value: {typed}", source.file)["value"], source)
        except Fault as fault:
            problem = fault.diagnostics[0]
            raise OverrideError(f"{text}: {problem.message} {problem.hint}") from None

    def apply(self, node: Any, optional: OptionalKeys, depth: int = 0) -> Any:
        """A copy of `node`, which lies `depth` steps down the path, with the value changed."""
        if depth == len(self.steps):
            self.uses += 1
            return self.value
        children = _children(node)
        names = [*children, *optional(self.steps[:depth])]
        # The longest run of steps that names a child, since a key or an id may have dots in it.
        for end in range(len(self.steps), depth, -1):
            name = ".".join(self.steps[depth:end])
            last = end == len(self.steps)
            if name in children or (last and name in names and isinstance(node, Fields)):
                key = children.get(name, name)
                child = self.apply(node[key] if name in children else "", optional, end)
                return _replaced(node, key, child, self.source if last else node.source_of(key))
        where = ".".join(self.steps[:depth]) or "game.yaml"
        advice = suggest(self.steps[depth], names) if names else "It is a single value."
        if self.steps[depth] in names:  # a key that it could have
            advice = "Add it there first."
        self.misses.append((depth, f"{where} has no '{self.steps[depth]}'. {advice}"))
        return node

    def require_applied(self) -> None:
        if not self.uses:
            best = max(self.misses, key=lambda miss: (miss[0], "Did you" in miss[1]), default=None)
            raise OverrideError(
                f"No game has {'.'.join(self.steps)}" + (f": {best[1]}" if best else ".")
            )


def _children(node: Any) -> dict[str, Any]:
    """Each name that a path may use here, and the key or index it stands for."""
    if isinstance(node, Fields):
        return {key: key for key in node}
    if not isinstance(node, Values):
        return {}
    if node and all(isinstance(each, Fields) and "id" in each for each in node):
        return {as_typed(each["id"]): index for index, each in enumerate(node)}
    return {str(index): index for index in range(len(node))}


def _replaced(node: Any, key: Any, value: Any, source: Source) -> Any:
    if isinstance(node, Fields):
        sources = {name: node.source_of(name) for name in node}
        return Fields({**node, key: value}, node.source, {**sources, key: source})
    values, places = list(node), [node.source_of(index) for index in range(len(node))]
    values[key], places[key] = value, source
    return Values(values, node.source, places)
