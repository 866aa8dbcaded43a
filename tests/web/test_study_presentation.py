"""A study shows none of the game's own art or signals, unless its file asks for them."""

import pytest
from websockets.sync.client import connect

from evenhand.web.play import all_looks, plain_look
from evenhand.web.server import as_json
from tests.support.sockets import receive
from tests.support.studies import CONSENT, create_study, serving_study, skip_to


@pytest.mark.parametrize(
    ("setting", "opponent", "look"),
    [
        ("", "sensei:rival=heron", None),
        ('presentation = "full"', "dda", "sensei"),
        ('presentation = "full"', "sensei:rival=heron", "heron"),
    ],
)
def test_only_a_file_that_asks_has_the_games_own_presentation(tmp_path, setting, opponent, look):
    text = f"""
        title = "Looks"
        {setting}
        conditions = {{ only = {{ opponent = "{opponent}" }} }}
        {CONSENT}
        [[stages]]
        kind = "fight"
    """
    study = create_study(tmp_path, text)
    token = skip_to(study, "P001", 1).token
    with serving_study(study) as (address, _), connect(f"ws://{address}/p/{token}/_socket?page=play") as page:
        game = receive(page, "game")
    assert game["look"] == as_json(all_looks()[look] if look else plain_look(), "en")
    assert (game["isPlain"], game["hasHandSignals"]) == (not look, bool(look))
    assert (game["opponent"], game["isDaily"], game["belt"]) == ("Opponent", False, "white")
