"""Old links, deleting twice, and what a browser is allowed to keep."""

from datetime import datetime

from evenhand.store import Store
from tests.support.pad_records import assessed_fight, save_all
from tests.support.servers import get, serving_records


def test_links_reach_only_their_own_round_and_nothing_personal_is_cached():
    (game,) = save_all(assessed_fight("A"))
    ended = int(datetime.fromisoformat(game.rounds[0].ended_at).timestamp())
    with serving_records() as address:
        for path in ("/_replay/1/1", "/_replay/1/1/skeletons", "/_record/delete-game/1/1"):
            own, other = (get(address, f"{path}?ended={moment}") for moment in (ended, ended - 1))
            assert (own.status, other.status) == (200, 404)
            assert own.headers["Cache-Control"] == other.headers["Cache-Control"] == "no-store"
        assert get(address, "/_web/server/static/base.css").headers["Cache-Control"] == "no-cache"

        for link in (f"1/1?ended={ended - 1}", f"1/2?ended={ended}"):
            assert get(address, f"/_record/delete-game/{link}&player=A", "POST").status == 404
        assert Store().sessions("A", 9) == [game]
        for path in 2 * [f"delete-game/1/1?ended={ended}&", "delete-skeletons?", "delete?"]:
            answer = get(address, f"/_record/{path}player=A", "POST")
            assert (answer.status, answer.headers["Clear-Site-Data"]) == (303, '"cache"')
    assert Store().players() == []
