"""The cells of an xlsx workbook, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from evenhand.common.errors import InputError

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_MAX_UNPACKED_BYTES = 100_000_000
_MAX_COLUMNS = 200  # Those that lie further right are not looked at.
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_NumberedRow = tuple[int, list[str]]


def read_workbook(path: Path, content: bytes, max_rows: int) -> dict[str, list[_NumberedRow]] | None:
    """Each sheet's filled rows, to one past `max_rows`. None for a file that is no workbook."""
    if content.startswith(_OLD_EXCEL):
        raise InputError(
            f"{path}: an old or encrypted workbook. Save it as xlsx, with no password, or as CSV."
        )
    if not content.startswith(_ZIP):
        return None
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise InputError(f"{path}: over the limit of {_MAX_UNPACKED_BYTES:,} bytes, when unpacked.")
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            return {page.title: list(islice(_filled_rows(page), max_rows + 1)) for page in book.worksheets}
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise.
        raise InputError(f"{path}: a damaged workbook, or not xlsx. Save it again as xlsx or CSV.") from None


def _filled_rows(page: "Worksheet") -> Iterator[_NumberedRow]:
    page.reset_dimensions()  # Some programs state the size wrongly.
    rows = islice(page.iter_rows(max_col=_MAX_COLUMNS, values_only=True), 2**20)  # Excel has no more.
    for line, row in enumerate(rows, 1):
        cells = (
            ["" if cell is None else str(cell).strip() for cell in row] if row.count(None) < len(row) else []
        )
        if any(cells):
            yield line, cells
