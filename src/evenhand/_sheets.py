"""A small table with known columns, from a workbook or from text, however a spreadsheet saved it."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

from evenhand._errors import InputError
from evenhand._files import read_bytes
from evenhand._tables import MAX_TITLE_LINES, SEPARATORS, Row, cells_at, find_columns, plain

MAX_BYTES = 20_000_000
MAX_ROWS = 200_000
_MAX_UNPACKED_BYTES = 100_000_000
_MAX_COLUMNS = 200  # Those of a workbook that lie further right are not looked at.
_ENCODINGS = ["utf_8", "utf_16", "cp932", "gb18030", "cp1252"]  # what Excel writes, for our three languages
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Record(NamedTuple):
    line: int
    cells: dict[str, str]  # by column


def read_sheet(
    path: Path, needed: Sequence[str], optional: Sequence[str] = (), sheet: str | None = None
) -> list[Record]:
    """The rows below the header. They have those of the optional columns that the header has."""
    content = read_bytes(path, MAX_BYTES)
    if content.startswith(_OLD_EXCEL):
        raise InputError(
            f"{path}: an old or encrypted workbook. Save it as xlsx, with no password, or as CSV."
        )
    if content.startswith(_ZIP):
        rows = _best_sheet(path, _worksheets(path, content), needed, sheet)
    else:
        rows = _text_rows(path, content, needed)
    if not rows:
        raise InputError(f"{path}: there is nothing in it.")
    header = _header(rows, needed)
    columns = [*needed, *(name for name in optional if plain(name) in map(plain, header.cells))]
    places = find_columns(path, header, columns, f"It needs the columns {', '.join(needed)}.")
    return [
        Record(row.line, dict(zip(columns, cells_at(path, row, header, places), strict=True)))
        for row in rows[rows.index(header) + 1 :]
        if row.cells != header.cells  # as where two tables were pasted together
    ]


def _header(rows: Sequence[Row], needed: Sequence[str]) -> Row:
    return max(rows[:MAX_TITLE_LINES], key=lambda row: _found(row.cells, needed))


def _found(cells: Iterable[str], needed: Sequence[str]) -> int:
    return len({*map(plain, cells)} & {*map(plain, needed)})


def _filled(path: Path, rows: Iterable[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if any(row.cells)), MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise InputError(f"{path}: over the limit of {MAX_ROWS:,} rows.")
    return kept


def _text_rows(path: Path, content: bytes, needed: Sequence[str]) -> list[Row]:
    text = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None:
        raise InputError(f"{path}: neither a workbook nor text. Save it as xlsx or as 'CSV UTF-8'.")
    lines = io.StringIO(str(text).removeprefix("\ufeff"), newline=None).readlines()
    top = list(islice(filter(str.strip, lines), MAX_TITLE_LINES)) or [""]
    separator = max(SEPARATORS, key=lambda each: max(_found(line.split(each), needed) for line in top))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        return _filled(path, (Row(reader.line_num, [cell.strip() for cell in row]) for row in reader))
    except csv.Error as error:
        raise InputError(f"{path}: not a CSV table ({error}). Look for an unclosed quote.") from None


def _worksheets(path: Path, content: bytes) -> dict[str, list[Row]]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise InputError(f"{path}: over the limit of {_MAX_UNPACKED_BYTES:,} bytes, when unpacked.")
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            for page in book.worksheets:
                page.reset_dimensions()  # Some programs state the size wrongly.
            return {
                page.title: _filled(path, _cells(page.iter_rows(max_col=_MAX_COLUMNS, values_only=True)))
                for page in book.worksheets
            }
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise.
        raise InputError(f"{path}: a damaged workbook, or not xlsx. Save it again as xlsx or CSV.") from None


def _cells(rows: Iterable[Sequence[object]]) -> Iterator[Row]:
    for line, row in enumerate(islice(rows, 2**20), 1):  # Excel has no more.
        if row.count(None) < len(row):
            yield Row(line, ["" if cell is None else str(cell).strip() for cell in row])


def _best_sheet(
    path: Path, sheets: dict[str, list[Row]], needed: Sequence[str], name: str | None
) -> list[Row]:
    if name is not None:
        for title, rows in sheets.items():
            if title.casefold() == name.casefold():
                return rows
        raise InputError(f"{path}: there is no sheet {name[:40]!r}. It has {', '.join(sheets)}.")
    found = {title: _found(_header(rows, needed).cells, needed) for title, rows in sheets.items() if rows}
    if len(whole := [title for title, count in found.items() if count == len(needed)]) > 1:
        raise InputError(f"{path}: the sheets {' and '.join(whole)} each hold such a table. Choose one.")
    return sheets[max(found, key=found.__getitem__)] if found else []
