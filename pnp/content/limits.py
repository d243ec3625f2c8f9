"""Past these sizes pnp refuses, rather than run out of time or memory."""

from pnp.content.diagnostic import Diagnostic, Fault, Source

FILE_BYTES = 10_000_000  # one content file
WORKBOOK_BYTES = 100_000_000  # zipped or not, with its pictures
NESTING = 50
VALUES = 500_000  # in one file, with aliases expanded
PIECES = 100_000  # in one game, counting copies
SIDE_MM = 2_000
SVG_BYTES = 5_000_000  # from one template
LOOP_STEPS = 1_000_000  # in one template
PIXELS = 100_000_000  # in one image, read or written


def too_deep(source: Source) -> Diagnostic:
    message = f"Values are nested more than {NESTING} levels deep."
    return Diagnostic("limit", source, message, "Flatten the structure.")


def too_many_cells(source: Source) -> Fault:
    message = f"This file has more than {VALUES:,} values."
    return Fault(Diagnostic("limit", source, message, "Use fewer rows or columns."))
