"""The one reader of tables, and the one formatter."""

import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from evenhand.common import format_table, read_rows, read_table
from evenhand.health import load_motion_table

TEXT = "測定の記録\n\nname;left;right\n山田;1,5;2\n\n鈴木;3;4\n"
ROWS = [["name", "left", "right"], ["山田", "1,5", "2"], ["鈴木", "3", "4"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_both_ways_of_reading_take_what_spreadsheets_write(tmp_path, encoding, ending):
    content = TEXT.replace("\n", ending).encode(encoding)
    (plain := tmp_path / "table.csv").write_bytes(content)
    (packed := tmp_path / "table.csv.gz").write_bytes(gzip.compress(content))
    for path in (plain, packed):
        assert [(row.line, row.cells) for row in read_rows(path, min_columns=3, max_lines=9)] == [
            *zip((3, 4, 6), ROWS, strict=True)
        ]
    assert [row.cells for row in read_table(plain, ["Right", "Name"])] == [
        {"Right": "2", "Name": "山田"},
        {"Right": "4", "Name": "鈴木"},
    ]


def test_a_motion_table_may_be_excels_unicode_text(tmp_path):
    text = "motion\tright_arm\tleft_arm\tright_leg\tleft_leg\r\njump\t1\t2\t3\t4\r\n"
    (path := tmp_path / "motions.txt").write_bytes(text.encode("utf-16"))
    assert load_motion_table(str(path))["jump"] == (1, 2, 3, 4)


@given(
    st.lists(st.tuples(st.text(alphabet="ab 漢字\x1b\n", max_size=6), st.just("|")), min_size=1, max_size=5)
)
def test_columns_line_up_and_no_cell_drives_the_terminal(rows):
    lines = format_table(rows).split("\n")
    assert (len(lines), len({cell_len(line) for line in lines})) == (len(rows), 1)
    assert "\x1b" not in "".join(lines)
