"""Watches content/ and templates/ for saves, however an editor makes them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from pathlib import Path

from watchfiles import Change, awatch

_QUIET = 15  # ms without a change before a save counts as finished
_LONGEST = 300  # ms for which changes are gathered, and between looks at the folders themselves


async def saves(root: Path, stop: asyncio.Event) -> AsyncIterator[None]:
    """Yield after each save. The rest of the project is not watched: it may hold a .venv."""
    while not stop.is_set():
        if folders := _folders(root):
            with suppress(FileNotFoundError):
                async for _ in _watch(root, folders, stop):
                    yield
        else:
            await asyncio.sleep(_LONGEST / 1000)
        if not stop.is_set() and (folders or _folders(root)):
            yield


async def _watch(root: Path, folders: dict[Path, int], stop: asyncio.Event) -> AsyncIterator[None]:
    """Yield after each save, until a folder comes, goes or is replaced."""
    watcher = awatch(
        *folders,
        watch_filter=_matters,
        step=_QUIET,
        debounce=_LONGEST,
        stop_event=stop,
        rust_timeout=_LONGEST,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    async with aclosing(watcher):
        async for changes in watcher:
            if changes:
                yield
            # A folder made anew may get the inode of the old one.
            gone = any((Change.deleted, str(folder)) in changes for folder in folders)
            if gone or _folders(root) != folders:
                break


def _folders(root: Path) -> dict[Path, int]:
    found = {}
    for folder in root / "content", root / "templates":
        with suppress(OSError):
            found[folder] = folder.stat().st_ino
    return found


def _matters(change: Change, path: str) -> bool:
    """False for the locks and drafts that editors and spreadsheets keep beside a file."""
    name = Path(path).name
    return not (name.startswith((".", "~$", "#")) or name.endswith(("~", ".swp", ".tmp")))
