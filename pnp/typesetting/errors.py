class TextError(Exception):
    """Text that cannot be set. The caller adds the file and line that it came from."""

    def __init__(self, code: str, message: str, hint: str) -> None:
        super().__init__(code, message, hint)
        self.code, self.message, self.hint = code, message, hint
        self.text = ""  # the value at fault, where several were set together


def excerpt(text: str, most: int = 40) -> str:
    line = " ".join(text[: 4 * most].split())
    return line if len(line) <= most else line[: most - 1] + "…"
