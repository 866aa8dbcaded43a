"""An instrument's wording as a spreadsheet, so that a researcher can put the official items in."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from evenhand.common import InputError, NamedRow, as_csv, read_table
from evenhand.study.instruments import CODES, MAX_ITEMS, Instrument, Item, LanguageCode, LocalisedText

_YES, _NO = ("yes", "y", "true", "1", "x", "r"), ("no", "n", "false", "0", "")


def wording_csv(instrument: Instrument) -> bytes:
    rows = [("prompt", "", "", instrument.prompt)]
    rows += [(f"anchor_{point}", "", "", text) for point, text in enumerate(instrument.anchors, 1)]
    rows += [(item.id, item.factor, "yes" * item.reversed, item.text) for item in instrument.items]
    return as_csv(
        {"item": name, "factor": factor, "reversed": is_reversed} | {code: text.get(code) for code in CODES}
        for name, factor, is_reversed, text in rows
    )


def reworded(instrument: Instrument, path: Path, languages: Sequence[LanguageCode]) -> Instrument:
    """Apply a wording spreadsheet to an instrument.

    If the sheet has a `factor` column, its items replace the instrument's. Otherwise it must have the same
    items.
    """
    rows: dict[str, NamedRow] = {}
    for row in read_table(path, ["item", *languages], ["factor", "reversed"]):
        if rows.setdefault(name := _normalised(row.cells["item"]), row) is not row:
            raise InputError(f"{path}, line {row.line}: {name[:40]} is on line {rows[name].line} already.")
        if empty := [column for column in ("item", *languages) if not row.cells[column]]:
            raise InputError(f"{path}, line {row.line}: the cell under {empty[0]} is empty.")

    def text(record: NamedRow) -> dict[LanguageCode, str]:
        return {code: record.cells[code] for code in languages}

    prompt = text(rows.pop("prompt")) if "prompt" in rows else instrument.prompt
    anchors: list[LocalisedText] = []
    while record := rows.pop(f"anchor_{len(anchors) + 1}", None):
        anchors.append(text(record))
    known = {item.id: item for item in instrument.items}
    lacking = [name for name in known if name not in rows]
    if lacking and not any("factor" in record.cells for record in rows.values()):
        raise InputError(
            f"{path}: the item {lacking[0]} is not there. Add it, or a factor column for other items."
        )
    items = [_item(path, record, known.get(name), name, text(record)) for name, record in rows.items()]
    if len(items) > MAX_ITEMS or len(anchors) == 1 or len(anchors) > 11:
        raise InputError(f"{path}: an instrument has at most {MAX_ITEMS} items, and 2 to 11 anchors.")
    shipped = [each.text[code] for each in instrument.items for code in languages if code in each.text]
    has_shipped_text = instrument.stand_in and any(
        words in shipped for item in items for words in item.text.values()
    )
    source = (
        f"Wording from {path.name}." + " Some of it is Evenhand's own, and not validated." * has_shipped_text
    )
    changes = {"prompt": prompt, "anchors": anchors or instrument.anchors, "items": items}
    return instrument.model_copy(update=changes | {"source": source, "stand_in": has_shipped_text})


def _normalised(name: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", name).lower().split())


def _item(path: Path, record: NamedRow, known: Item | None, name: str, text: LocalisedText) -> Item:
    line, cells = record
    factor = _normalised(cells.get("factor", "")) or (known and known.factor)
    is_reversed = cells.get("reversed", "yes" * bool(known and known.reversed)).lower()
    if not factor:
        raise InputError(f"{path}, line {line}: {name[:40]} is a new item, so it needs a factor.")
    if is_reversed not in _YES + _NO:
        raise InputError(
            f"{path}, line {line}: reversed must be yes, no or empty, and not {is_reversed[:40]!r}."
        )
    try:
        return Item(id=name, factor=factor, text=text, reversed=is_reversed in _YES)
    except ValidationError:
        cause = "an item's and a factor's name is a letter, and then up to 27 letters, digits and underscores"
        raise InputError(f"{path}, line {line}: {cause}. A text has at most 20,000 characters.") from None
