"""Whole numbers of any length, in decimal."""

# Python refuses to print an int of more digits than a limit, which can be set as low as 640.
SAFE_DIGITS = 600
LONG = 10**SAFE_DIGITS


def digits(number: int) -> str:
    """An int in decimal, however long it is."""
    if number < 0:
        return "-" + digits(-number)
    chunks = []
    while number >= LONG:
        number, chunk = divmod(number, LONG)
        chunks.append(f"{chunk:0{SAFE_DIGITS}}")
    return str(number) + "".join(reversed(chunks))
