"""The demonstration fight."""

from collections import Counter

from evenhand.body import Joint
from evenhand.web.demonstration import demonstration_routes
from evenhand.web.demonstration.fight import demonstration_view
from evenhand.web.server import listen, new_site, serving_beside
from tests.support.servers import get


def test_the_fight_bears_out_its_captions():
    view = demonstration_view()
    strikes = [name.partition("_")[2] for _, name in view["motions"] if name.startswith(("punch", "kick"))]
    hits = {
        impact["frame"]: frame["fighters"][0]["side"]
        for frame in reversed(view["frames"])
        for impact in frame["impacts"]
        if impact["target"] == 1 and not impact["blocked"]
    }
    thrown, landed, at_first = Counter(strikes), Counter(hits.values()), Counter(strikes[:8])
    assert at_first["right"] > at_first["left"]
    assert landed["left"] / thrown["left"] > landed["right"] / thrown["right"]
    assert len(view["frames"]) > 25 * 60


def test_the_figure_kicks_with_the_leg_that_the_player_does():
    view = demonstration_view()
    kicks = [(frame, name) for frame, name in view["motions"] if name.startswith("kick")]
    assert kicks
    for frame, name in kicks[:-1]:
        joints = next(each["joints"] for each in view["skeletons"] if each["frame"] >= frame + 12)
        assert (joints[Joint.ANKLE_LEFT][1] > joints[Joint.ANKLE_RIGHT][1]) == (name == "kick_left")


def test_while_the_engine_compiles_the_page_tries_again():
    site = new_site()
    site.include_router(demonstration_routes(lambda: True))
    with listen(0) as listener, serving_beside(site, listener):
        assert get("{}:{}".format(*listener.getsockname()), "/_demonstration").getheader("Refresh") == "2"
