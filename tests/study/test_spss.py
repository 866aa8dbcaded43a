"""The SPSS files that we write, as ReadStat reads them."""

import math

import numpy as np
import pyreadstat
import pytest

from evenhand.study.spss import SpssVariable, sav_file


def read_back(tmp_path, *variables, label="A study"):
    (path := tmp_path / "data.sav").write_bytes(sav_file(label, variables))
    return pyreadstat.read_sav(path, output_format="dict")


def test_numbers_are_exact_and_missing_ones_stay_missing(tmp_path):
    values = [1, 0.1 + 0.2, -1e300, True, np.int64(7), 0, None, math.nan]
    data, about = read_back(tmp_path, SpssVariable("score", "", False, values, {}))
    assert list(data["score"]) == [1, 0.1 + 0.2, -1e300, 1, 7, 0, None, None]
    assert about.original_variable_types == {"score": "F8.2"}
    assert about.number_rows == 8


def test_long_names_and_labels_in_japanese_and_chinese(tmp_path):
    first, second = "a" * 63 + "1", "a" * 63 + "2"
    choices = {1: "まったく思わない", 2: "同意", 3: "1234567"}
    data, about = read_back(
        tmp_path,
        SpssVariable(first, "感想", True, ["楽しかった。", "很有趣", None], {}),
        SpssVariable(second, "退屈で、\n長く感じた。", False, [2, None, 1], choices),
        SpssVariable("v1", "Nobody wrote here", True, [None, "", None], {}),
        label="左右の研究",
    )
    assert list(data[first]) == ["楽しかった。", "很有趣", ""]
    assert list(data["v1"]) == ["", "", ""]
    assert about.column_names == [first, second, "v1"]
    assert about.column_labels == ["感想", "退屈で、 長く感じた。", "Nobody wrote here"]
    assert about.variable_value_labels == {second: choices}
    assert (about.file_label, about.file_encoding) == ("左右の研究", "UTF-8")


@pytest.mark.parametrize("width", [8, 9, 252, 255, 256, 504, 505, 510, 511, 757, 6000, 32767])
def test_text_of_any_width_leaves_the_next_variable_in_place(tmp_path, width):
    text = "a" + "".join(chr(0x4E00 + place) for place in range((width - 1) // 3)) + "z" * ((width - 1) % 3)
    data, about = read_back(
        tmp_path,
        SpssVariable("remark", "A remark", True, [text, "short"], {}),
        SpssVariable("again", "Another", True, ["", text], {}),
        SpssVariable("after", "A choice", False, [1, 2], {1: "Yes"}),
    )
    assert {name: list(values) for name, values in data.items()} == {
        "remark": [text, "short"],
        "again": ["", text],
        "after": [1, 2],
    }
    assert about.variable_value_labels == {"after": {1: "Yes"}}


def test_what_is_too_long_is_cut_between_characters(tmp_path):
    long = "字" * 11000
    data, about = read_back(
        tmp_path,
        SpssVariable("choice", "a" + long, False, [1], {1: "a" + long}),
        SpssVariable("remark", "", True, [long], {}),
        label=long,
    )
    assert about.file_label == "字" * 21
    assert about.column_labels[0] == "a" + "字" * 84
    assert about.variable_value_labels["choice"][1] == "a" + "字" * 39
    assert data["remark"][0] == "字" * 10922
