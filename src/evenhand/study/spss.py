"""Writing an SPSS system file (.sav): uncompressed, little-endian and in UTF-8.

The records and their numbers are those of "System File Format" in GNU PSPP's developers' guide.
"""

import math
import struct
import sys
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, SupportsFloat

_MISSING = -sys.float_info.max
_FILE_LABEL, _LABEL, _VALUE_LABEL, _TEXT = 64, 255, 120, 32767  # the most bytes
_SEGMENT = 255  # Longer text is stored as several variables, each of which holds this many bytes,
_SEGMENT_SHARE = 252  # but counts as only this many of the whole width.
_NUMBER_FORMAT = 5 << 16 | 8 << 8 | 2  # F8.2
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class SpssVariable(NamedTuple):
    name: str  # one that SPSS allows
    label: str
    is_text: bool
    values: Sequence[object]  # one for each case, and None where it is missing
    value_labels: Mapping[int, str]


def sav_file(label: str, variables: Sequence[SpssVariable]) -> bytes:
    """Labels and text that are too long for SPSS are cut between two characters."""
    records: list[bytes] = []  # A case has eight bytes for each of these.
    value_labels, displays, names, long_texts, columns = [], [], [], [], []
    for variable in variables:
        first = len(records) + 1
        width, cells = _text_cells(variable.values) if variable.is_text else (0, _numbers(variable.values))
        columns.append(cells)
        for segment in _segment_widths(width):
            records += _variable_records(f"V{len(records) + 1}", segment, variable.label)
            displays.append(_integers(0, 8, not variable.is_text))  # no level, 8 wide, numbers to the right
        names.append(f"V{first}={variable.name}")
        if width > _SEGMENT:
            long_texts.append(f"V{first}={width:05}\0\t")
        if variable.value_labels:
            value_labels.append(_value_label_records(first, variable.value_labels))
    cases = [b"".join(cells) for cells in zip(*columns, strict=True)]
    extensions = _extension_records(displays, names, long_texts)
    dictionary = [*records, *value_labels, *extensions, _integers(999, 0)]
    return b"".join([_header(label, len(records), len(cases)), *dictionary, *cases])


def _header(label: str, elements: int, cases: int) -> bytes:
    now = datetime.now()
    return b"".join(
        [
            b"$FL2",
            b"@(#) SPSS DATA FILE Evenhand".ljust(60),
            _integers(2, elements, 0, 0, cases),  # The zeros: no compression, and no weights.
            struct.pack("<d", 100),  # the bias that compression would use
            f"{now:%d} {_MONTHS[now.month - 1]} {now:%y%H:%M:%S}".encode(),
            _label(label, _FILE_LABEL).ljust(_FILE_LABEL),
            bytes(3),
        ]
    )


def _variable_records(short_name: str, width: int, label: str) -> Iterator[bytes]:
    """A number's width is 0. Text has a further record for each eight bytes after its first."""
    text, shown = _label(label, _LABEL), 1 << 16 | width << 8 if width else _NUMBER_FORMAT
    record = _integers(2, width, bool(text), 0, shown, shown) + short_name.encode().ljust(8)
    yield record + (_integers(len(text)) + _padded(text, 4) if text else b"")
    for _ in range(8, width, 8):
        yield _integers(2, -1, 0, 0, 0, 0) + b" " * 8


def _value_label_records(index: int, labels: Mapping[int, str]) -> bytes:
    texts = {value: _label(label, _VALUE_LABEL) for value, label in labels.items()}
    entries = (_padded(struct.pack("<dB", value, len(text)) + text, 8) for value, text in texts.items())
    return _integers(3, len(labels)) + b"".join(entries) + _integers(4, 1, index)


def _extension_records(displays: list[bytes], names: list[str], long_texts: list[str]) -> Iterator[bytes]:
    for subtype, size, content in (
        (3, 4, _integers(20, 0, 0, -1, 1, 1, 2, 65001)),  # version 20.0.0, IEEE 754, little-endian, UTF-8
        (4, 8, struct.pack("<3d", _MISSING, sys.float_info.max, math.nextafter(_MISSING, 0))),
        (11, 4, b"".join(displays)),
        (13, 1, "\t".join(names).encode()),
        (14, 1, "".join(long_texts).encode()),
        (20, 1, b"UTF-8"),
    ):
        if content:
            yield _integers(7, subtype, size, len(content) // size) + content


def _numbers(values: Sequence[object]) -> list[bytes]:
    numbers = (float(value) if isinstance(value, SupportsFloat) else math.nan for value in values)
    return [struct.pack("<d", _MISSING if math.isnan(number) else number) for number in numbers]


def _text_cells(values: Sequence[object]) -> tuple[int, list[bytes]]:
    """The width of the longest, and each as it is stored."""
    texts = [_cut("" if value is None else str(value), _TEXT) for value in values]
    width = max([1, *map(len, texts)])
    segments = [(place * _SEGMENT, each) for place, each in enumerate(_segment_widths(width))]
    return width, [
        b"".join(_padded(text[start : start + each].ljust(each), 8) for start, each in segments)
        for text in texts
    ]


def _segment_widths(width: int) -> list[int]:
    full = 0 if width <= _SEGMENT else (width - 1) // _SEGMENT_SHARE
    return [_SEGMENT] * full + [width - full * _SEGMENT_SHARE]


def _integers(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def _padded(content: bytes, multiple: int) -> bytes:
    return content + b" " * (-len(content) % multiple)


def _label(text: str, most: int) -> bytes:
    return _cut(" ".join(text.split()), most)


def _cut(text: str, most: int) -> bytes:
    return text.encode()[:most].decode(errors="ignore").encode()
