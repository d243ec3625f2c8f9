"""English that every layer's messages need."""


def plural(number: int, one: str, many: str = "") -> str:
    """The noun that goes with `number`."""
    return one if number == 1 else many or f"{one}s"
