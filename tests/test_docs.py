"""The manual stays true: its examples run, and its links lead somewhere."""

import doctest
import re

import gymnasium
import pytest
from support import PROJECT

from evenhand.opponents._roster import ROSTER, choose_opponent
from evenhand.store._database import transaction
from evenhand.store._store import Store

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
OPPONENTS = (PROJECT / "docs/opponents.md").read_text("utf-8")
RECORDS = (PROJECT / "docs/records.md").read_text("utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_the_opponents_page_has_every_parameter():
    names = {name for opponent in ROSTER for name in choose_opponent(opponent).settable}
    assert {name for name in names if f"`{name}`" not in OPPONENTS} == set()


def test_the_opponents_pages_files_work(tmp_path):
    for name, language in (("kicker.py", "python"), ("motions.csv", "csv")):
        (tmp_path / name).write_text(re.search(f"```{language}\n(.*?)```", OPPONENTS, re.DOTALL)[1], "utf-8")
    env = gymnasium.make(
        "evenhand/Spar-v0",
        opponent=f"{tmp_path / 'kicker.py'}:chance=0.5",
        motion_database=str(tmp_path / "motions.csv"),
    )
    env.reset(seed=1)
    assert sum(env.step(0)[1] for _ in range(900)) < 0


def test_the_records_page_has_every_column_and_its_query_runs():
    with transaction(Store().path) as database:
        assert database.execute(re.search(r"```sql(.*?)```", RECORDS, re.DOTALL)[1]).fetchall() == []
        columns = database.execute(
            "SELECT c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        )
        names = {name.removeprefix("unfiltered_") for (name,) in columns} - {"id"}
    assert {name for name in names if f"`{name}`" not in RECORDS} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, _, anchor in re.findall(r"\]\(([^)#]*)(#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
