"""Rows of a text table, as spreadsheets save them: any usual separator, a title on top, empty rows."""

import csv
import gzip
import io
import math
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from evenhand._errors import InputError

_MAX_LINE_CHARACTERS = 100_000
MAX_TITLE_LINES = 50
_LINES_A_STEP = 200  # of a progress bar
SEPARATORS = "\t;|,"  # The comma comes last: beside another separator it is a decimal mark.

Progress = Callable[[float], None]  # It is told the share that is done.


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_rows(
    path: Path, *, min_columns: int, max_lines: int, progress: Progress | None = None
) -> Iterator[Row]:
    """Yield the non-empty rows, from the first that fills `min_columns` cells."""
    try:
        yield from _rows(path, read_lines(path, max_lines, progress), min_columns)
    except csv.Error as error:
        raise InputError(f"{path}: not a CSV table ({error}). Look for an unclosed quote.") from None


def read_lines(path: Path, max_lines: int, progress: Progress | None = None) -> Iterator[str]:
    """A `.gz` file is unpacked."""
    try:
        with path.open("rb") as stored:
            unpacked = gzip.GzipFile(fileobj=stored) if path.suffix.lower() == ".gz" else stored
            with io.TextIOWrapper(unpacked, "utf-8-sig", errors="replace") as text:
                size = path.stat().st_size
                for number, line in enumerate(iter(lambda: text.readline(_MAX_LINE_CHARACTERS + 1), ""), 1):
                    _check_line(path, number, line, max_lines)
                    if progress and size and number % _LINES_A_STEP == 0:
                        progress(stored.tell() / size)
                    yield line
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check the name and the folder.") from None
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{path}: the gzip data is damaged ({error}). Copy or pack it again.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from None


def _check_line(path: Path, number: int, line: str, max_lines: int) -> None:
    if "\0" in line:
        raise InputError(f"{path}, line {number}: this is not UTF-8 text. Save it as 'CSV UTF-8'.")
    if len(line) > _MAX_LINE_CHARACTERS:
        raise InputError(f"{path}, line {number}: over the limit of {_MAX_LINE_CHARACTERS:,} characters.")
    if number > max_lines:
        raise InputError(f"{path}: over the limit of {max_lines:,} lines.")


def _rows(path: Path, lines: Iterator[str], min_columns: int) -> Iterator[Row]:
    for skipped, line in enumerate(islice(lines, MAX_TITLE_LINES)):
        for separator in SEPARATORS:
            if sum(bool(cell.strip(' "\n')) for cell in line.split(separator)) < min_columns:
                continue
            reader = csv.reader(chain([line], lines), delimiter=separator, skipinitialspace=True)
            for raw in reader:
                cells = [cell.strip() for cell in raw]
                if any(cells):
                    yield Row(skipped + reader.line_num, cells)
            return
    raise InputError(
        f"{path}: no table of at least {min_columns} columns starts in the first {MAX_TITLE_LINES} lines. "
        "Separate the columns by commas, semicolons or tabs."
    )


def plain(name: str) -> str:
    """Letter case, spaces and punctuation in a header make no difference."""
    return re.sub(r"[\W_]", "", name).lower()


def find_columns(path: Path, header: Row, wanted: Sequence[str], advice: str) -> list[int]:
    """Where each wanted column is."""
    names = [plain(cell) for cell in header.cells]
    if missing := [column for column in wanted if plain(column) not in names]:
        listed = ", ".join(missing[:6]) + (f" and {len(missing) - 6} more" if len(missing) > 6 else "")
        raise InputError(f"{path}, line {header.line}: the header lacks {listed}. {advice}")
    for column in wanted:
        if names.count(plain(column)) > 1:
            raise InputError(f"{path}, line {header.line}: the header has {column} twice. Remove one.")
    return [names.index(plain(column)) for column in wanted]


def cells_at(path: Path, row: Row, header: Row, places: list[int]) -> list[str]:
    if len(row.cells) <= max(places) or any(row.cells[len(header.cells) :]):
        raise InputError(
            f"{path}, line {row.line}: has {len(row.cells)} cells, and the header has {len(header.cells)}. "
            "Mend or remove the row."
        )
    return [row.cells[place] for place in places]


def to_number(text: str) -> float:
    """NaN for what is no number. A comma is a decimal mark."""
    try:
        return float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan
