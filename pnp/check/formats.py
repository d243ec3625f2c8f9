"""Diagnostics for programs to read: JSON, and the annotations of GitHub Actions."""

import json
from collections.abc import Sequence
from pathlib import Path

from pnp.content import Diagnostic

_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_IN_MESSAGES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTIES = _IN_MESSAGES | str.maketrans({":": "%3A", ",": "%2C"})


def passes(diagnostics: Sequence[Diagnostic], strict: bool) -> bool:
    failing = ("error", "warning") if strict else ("error",)
    return not any(each.severity in failing for each in diagnostics)


def as_json(diagnostics: Sequence[Diagnostic], ok: bool) -> str:
    rows = [
        {
            "severity": each.severity,
            "code": each.code,
            "message": each.message,
            "file": each.source.parts[0],
            **({"tab": tab} if (tab := each.source.parts[1]) else {}),
            "line": each.source.line,
            "hint": each.hint,
        }
        for each in diagnostics
    ]
    return json.dumps({"ok": ok, "diagnostics": rows}, indent=2)


def as_annotation(diagnostic: Diagnostic, project: Path) -> str:
    """An annotation for GitHub, which wants paths from the top of the repository."""
    top = next((each for each in (project, *project.parents) if (each / ".git").exists()), project)
    (file, tab), line = diagnostic.source.parts, diagnostic.source.line
    text = f"{f'{tab}: ' if tab else ''}{diagnostic.message} {diagnostic.hint}"
    properties = {}
    if (project / file).is_relative_to(top) and (project / file).is_file():
        properties["file"] = (project / file).relative_to(top).as_posix()
        if line:
            properties["line"] = str(line)
    else:
        text = f"{file}: {text}"
    properties["title"] = diagnostic.code
    head = ",".join(f"{key}={value.translate(_IN_PROPERTIES)}" for key, value in properties.items())
    return f"::{_LEVELS[diagnostic.severity]} {head}::{text.translate(_IN_MESSAGES)}"
