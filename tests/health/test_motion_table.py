import csv

import numpy as np
import pytest

from evenhand import InputError
from evenhand.health import THESIS_TABLE, Segments, load_motion_table, momentum_of
from tests.support.project import shared

HEADER = "motion,right_arm,left_arm,right_leg,left_leg\n"


def load(tmp_path, text):
    (tmp_path / "own.csv").write_text(text, "utf-8")
    return load_motion_table(str(tmp_path / "own.csv"))


def test_a_move_is_the_sum_of_its_motions_unless_it_was_measured_whole(tmp_path):
    assert momentum_of("crouch+punch_right", THESIS_TABLE) == pytest.approx((8.08, 2.60, 3.46, 3.42))
    assert momentum_of("rest", THESIS_TABLE) == (0, 0, 0, 0)
    assert momentum_of("crouch+guard", load(tmp_path, HEADER + "Guard + Crouch,1,2,3,4")) == (1, 2, 3, 4)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "punch_right,1.5,2,3,4\n",
        "\ufeffMy table\n\nMotion;Left Leg;Right Arm;Left Arm;Right Leg;Note\n\n"
        "Right Punch;4;1,5;2;3;mine\n;;;;;\n",
    ],
)
def test_a_file_replaces_the_rows_that_it_has(tmp_path, text):
    assert load(tmp_path, text) == {**THESIS_TABLE, "punch_right": (1.5, 2, 3, 4)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER, "no rows"),
        (HEADER + "punch,1,2,3,4", "line 2: there is no motion 'punch'. Choose from punch_left"),
        (HEADER + "jump,1,2,-3,4", "line 2, column right_leg: found '-3'"),
        (HEADER + "jump,1,2,,4", "line 2, column right_leg: found ''"),
        (HEADER + "jump,1,5,2,3,4", "line 2: has 6 cells"),
        (HEADER + "jump,1,2,3,4\nJUMP,1,2,3,4", "line 3: jump is there twice"),
        ("motion,right_arm,left_arm,right_leg\njump,1,2,3", "lacks left_leg"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text)


@pytest.mark.parametrize("kind", ["punch", "kick", "crouch", "jump", "guard"])
def test_the_measured_table_is_the_recorded_adults_mean(kind):
    """Each recording counts once as it is, and once mirrored."""
    with shared("motion/momentum.csv").open() as file:
        rows = [
            row for row in csv.DictReader(file) if (row["source"], row["label"]) == ("all_adult_30fps", kind)
        ]
    table, as_right, weights = load_motion_table("measured"), [], []
    for row in rows:
        mean = Segments(*(float(row[f"{limb}_mean"]) for limb in Segments._fields))
        views = {"right": [mean], "left": [mean.mirrored()], "": [mean, mean.mirrored()]}[row["side"]]
        as_right += views
        weights += [int(row["n"])] * len(views)
    right = table.get(kind) or table[f"{kind}_right"]
    assert right == pytest.approx(np.average(as_right, axis=0, weights=weights), abs=0.006)
    assert (table.get(kind) or table[f"{kind}_left"]) == right.mirrored()
