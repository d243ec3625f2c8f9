"""Problems as JSON for the page."""

from typing import Any

from pnp.content import Diagnostic


def problem(diagnostic: Diagnostic, piece: str | None = None) -> dict[str, Any]:
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "source": str(diagnostic.source),
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "piece": piece,
    }
