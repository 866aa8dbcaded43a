"""The manual stays true: its examples run, and its links lead somewhere."""

import doctest
import re

import pytest
from support import PROJECT

from evenhand.store._database import transaction
from evenhand.store._store import Store

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
RECORDS = (PROJECT / "docs/records.md").read_text("utf-8")


def test_the_library_examples():
    failed, tried = doctest.testfile(
        str(PROJECT / "docs/library.md"), module_relative=False, encoding="utf-8"
    )
    assert tried
    assert not failed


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
