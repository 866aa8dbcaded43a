"""Printing a benchmark's figures as Markdown."""


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))
