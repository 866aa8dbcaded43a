"""The wide table, with a row for each participant: as rows, as its codebook, and as an SPSS file."""

import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from evenhand.study.instruments import CODES
from evenhand.study.measures import Variable, in_english
from evenhand.study.overview import group_name
from evenhand.study.results import SIMULATED, Results

_ABOUT = {
    "participant": "The pseudonym",
    "source": "People, or simulated participants",
    "status": "finished, active, lapsed or dropped_out",
    "language": "The language that they used last",
    "group": "The group that they were allocated to",
    "order": "Their conditions, in order",
    "interruptions": "Reloads, restarts of the server and returns on another day",
}
_SPSS_NAME, _SPSS_LABEL, _SPSS_VALUE_LABEL = 64, 255, 120  # bytes
_SPSS_KEYWORDS = ("all", "and", "by", "eq", "ge", "gt", "le", "lt", "ne", "not", "or", "to", "with")


class Column(NamedTuple):
    """Of the wide table."""

    name: str
    condition: str
    variable: Variable

    @property
    def label(self) -> str:
        return self.variable.label + f" [{self.condition}]" * bool(self.condition)

    @property
    def choices(self) -> dict[int, str]:
        question = self.variable.question
        return dict(enumerate(map(in_english, (question and question.choices) or []), 1))

    @property
    def is_text(self) -> bool:
        return bool(self.variable.question and self.variable.question.kind == "text")


def wide_columns(results: Results) -> Iterator[Column]:
    for variable in sorted(results.variables, key=lambda each: (each.repeated, not each.is_measure)):
        for condition in results.protocol.conditions if variable.repeated else [""]:
            name = "_".join(filter(None, (variable.name, condition))).replace("-", "_")
            yield Column(name, condition, variable)


def wide_rows(results: Results, columns: list[Column]) -> Iterator[dict[str, object]]:
    for each in results.taking_part:
        name, group = each.pseudonym, each.group_number
        order = "" if group is None else " > ".join(results.protocol.orders[group])
        about = name, results.source, results.status(each), each.language or "", group_name(group), order
        yield dict(zip(_ABOUT, (*about, results.interruptions[name]), strict=True)) | {
            column.name: results.values.get((name, column.condition, column.variable.name))
            for column in columns
        }


def codebook(columns: list[Column]) -> Iterator[Mapping[Any, object]]:
    blank = dict.fromkeys(("variable", "label", "condition", "values", "note", *CODES), "")
    for name, label in _ABOUT.items():
        yield blank | {"variable": name, "label": label}
    for column in columns:
        question = column.variable.question
        values = "; ".join(f"{number} = {text}" for number, text in column.choices.items())
        if question and question.kind != "choice":
            values = "text" if column.is_text else f"from {question.low:g} to {question.high:g}"
        row = {"variable": column.name, "label": column.variable.label, "condition": column.condition}
        yield (
            blank
            | row
            | {"values": values, "note": column.variable.note}
            | {**(question.text if question else {})}
        )


def spss_file(results: Results, wide: list[dict[str, object]], columns: list[Column]) -> bytes:
    import pandas
    import pyreadstat

    frame = pandas.DataFrame(wide)
    for column in columns:
        cells = frame[column.name]
        frame[column.name] = cells.fillna("").astype(str) if column.is_text else cells.astype(float)
    frame.columns = names = [_spss_name(name, place) for place, name in enumerate(frame.columns, 1)]
    named = dict(zip(names[len(_ABOUT) :], columns, strict=True))
    with tempfile.TemporaryDirectory() as folder:
        pyreadstat.write_sav(
            frame,
            path := Path(folder) / "wide.sav",
            file_label=_cut(
                SIMULATED if results.study.frozen.simulated else results.protocol.title, _SPSS_NAME
            ),
            column_labels=[*_ABOUT.values(), *(_cut(column.label, _SPSS_LABEL) for column in columns)],
            variable_value_labels={
                name: {number: _cut(text, _SPSS_VALUE_LABEL) for number, text in column.choices.items()}
                for name, column in named.items()
                if column.choices
            },
        )
        return path.read_bytes()


def _spss_name(name: str, place: int) -> str:
    return f"{name[: _SPSS_NAME - 8]}.{place}" if len(name) > _SPSS_NAME or name in _SPSS_KEYWORDS else name


def _cut(text: str, most: int) -> str:
    return " ".join(text.split()).encode()[:most].decode(errors="ignore")
