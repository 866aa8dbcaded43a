"""The routes of a player's record."""

from urllib.parse import urlencode

from evenhand.store import Store
from tests.support.records import NAME, save_two_weeks
from tests.support.servers import get, serving

WHOSE = urlencode({"player": NAME})


def test_what_is_not_there_is_explained():
    save_two_weeks()
    with serving() as address:
        for path in ("/progress?player=B", "/_record/csv?player=B", "/_replay/1/2", "/_replay/4/1/skeletons"):
            assert get(address, path).status == 404
        assert get(address, f"/_replay/{2**70}/1").status == 422
        assert get(address, f"/_record/delete?{WHOSE}").status == 405
        assert get(address, f"/progress?{WHOSE}&page=99").status == 200
        assert (
            get(address, f"/_record/delete?{WHOSE}", "POST", Origin="http://elsewhere.example").status == 403
        )
    assert Store().players() == [NAME]
