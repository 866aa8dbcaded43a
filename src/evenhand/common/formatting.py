"""Numbers and tables as text, for the terminal and for reports."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len


def figure(number: float | None, form: str = ".0f") -> str:
    return "–" if number is None else format(number, form)


def p_text(p: float | None) -> str:
    """An exact p such as .0625 is rounded up, as by hand."""
    return "–" if p is None else "< .001" if p < 0.0005 else f"{p + 1e-12:.3f}".removeprefix("0")


def printable(text: str) -> str:
    """Text from a user's file must not be able to drive the terminal."""
    return "".join(each if each.isprintable() else " " for each in text)


def format_table(rows: Iterable[Sequence[object]]) -> str:
    """Each column is as wide as its widest cell."""
    lines = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)
        ).rstrip()
        for line in lines
    )
