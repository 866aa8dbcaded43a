"""Reading the files that users bring, and writing those that they ask for."""

import csv
import io
import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from evenhand.common.errors import InputError
from evenhand.common.translation import tr

# Excel in Japanese and Chinese also takes the full-width signs for the start of a formula.
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InputError(tr("{path}: cannot be read ({cause}).", path=path, cause=error.strerror)) from None
    if len(content) > limit:
        raise InputError(tr("{path}: over the limit of {limit:,} bytes.", path=path, limit=limit))
    return content


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = tr(
            "{path}: cannot be written ({cause}).", path=error.filename or path, cause=error.strerror
        )
        raise InputError(message) from None


def prepare_folder(folder: Path) -> None:
    """Find out before the work, and not after it, that the results have nowhere to go."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


def prepare_file(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"{path}: this is a folder. Give the name of a file.")
    prepare_folder(path.parent)


def prepare_page(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):  # A slip must not overwrite the data.
        raise InputError(f"{path}: a report is a web page. Give a name that ends in .html.")
    prepare_file(path)


def as_csv(rows: Iterable[Mapping[str, object]]) -> bytes:
    """The first row's keys are the header. The byte order mark lets Excel read any script."""
    text = io.StringIO()
    writer = csv.writer(text)
    for index, row in enumerate(rows):
        if index == 0:
            writer.writerow(map(_as_text, row))
        writer.writerow(map(_as_text, row.values()))
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet must not run a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
