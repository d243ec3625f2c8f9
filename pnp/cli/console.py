"""The terminal: results on stdout, everything else on stderr, and users' text as text."""

import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

from pnp.content import Diagnostic, Fault, Source

_SECONDS_OF_SILENCE = 30
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def say(text: str = "") -> None:
    try:
        print(printable(text), flush=True)
    except BrokenPipeError:  # the reader has seen enough, and typer leaves quietly
        raise
    except OSError as error:
        sys.stdout = io.StringIO()  # or Python would try again as it exits
        message, hint = f"Cannot write the results: {error.strerror}.", "Free some space."
        raise Fault(Diagnostic("cannot-write", Source("stdout"), message, hint)) from None


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr)


def shown(path: Path) -> str:
    """A path to show: relative to the current folder, if it is inside it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def describe(diagnostic: Diagnostic) -> str:
    head = f"{diagnostic.source}: {diagnostic.severity}: {diagnostic.message} [{diagnostic.code}]"
    return f"{head}\n  {diagnostic.hint}" if diagnostic.hint else head


def show_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in dict.fromkeys(diagnostics):
        tell(describe(diagnostic))


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `advance(done, total)`, which moves a bar, or in a log adds a line now and then."""
    if not sys.stderr.isatty():
        told = monotonic()

        def advance(done: int, total: int) -> None:
            nonlocal told
            if monotonic() > told + _SECONDS_OF_SILENCE:
                told = monotonic()
                tell(f"{label}: {done / (total or 1):.0%}")

        yield advance
        return

    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(printable(label)), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
