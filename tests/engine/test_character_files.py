import shutil

import pytest

import evenhand
from tests.support.project import PROJECT


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(PROJECT / "src/evenhand/engine/builtin", tmp_path / "EVEN")


def rewrite(path, change):
    path.write_bytes(change(path.read_text()).encode())


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace(",", ";"),
        lambda text: text.replace(",", "\t"),
        lambda text: text.replace(",", ", "),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.lower(),
        lambda text: "My fighter\n\n" + text.replace("\n", "\n,,,\n"),
        lambda text: text.partition("\n")[2],
    ],
)
def test_a_table_as_a_spreadsheet_saves_it_is_the_same_character(folder, change):
    rewrite(folder / "Motion.csv", change)
    (folder / "gSetting.txt").rename(folder / "GSETTING.TXT")
    assert evenhand.load_character(folder) == evenhand.load_character()


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        (
            "Motion.csv",
            lambda text: text.replace("DASH,24", "DASH,soon"),
            r"line 5, column 2 \(length\).*'soon'",
        ),
        (
            "Motion.csv",
            lambda text: text.replace("305,AIR", "305,SKY", 1),
            "line 8.*STAND, CROUCH, AIR or DOWN",
        ),
        ("Motion.csv", lambda text: text[: len(text) // 2], "line 29: has"),
        ("Motion.csv", lambda text: "\n".join(text.splitlines()[:-1]), "has 55 actions.*exactly 56"),
        ("Motion.csv", lambda text: "", "no table"),
        ("gSetting.txt", lambda text: "400,320\n", "line 2: expected four numbers"),
    ],
)
def test_a_broken_file_is_refused_with_its_place_and_cause(folder, name, change, message):
    rewrite(folder / name, change)
    with pytest.raises(evenhand.InputError, match=f"{name}.*{message}"):
        evenhand.load_character(folder)


def test_a_missing_file_or_folder_is_named(folder):
    (folder / "Motion.csv").unlink()
    with pytest.raises(evenhand.InputError, match=r"there is no Motion\.csv"):
        evenhand.load_character(folder)
    with pytest.raises(evenhand.InputError, match="nowhere: no such folder"):
        evenhand.load_character(folder / "nowhere")
