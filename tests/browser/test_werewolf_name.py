"""The name in Werewolf's setup, in Chromium."""

from evenhand.store import Store
from tests.support.browser import browsing, wait_for_phase
from tests.support.database import stored
from tests.support.servers import serving_werewolf
from tests.support.waiting import wait_until


def play_and_leave(page, player):
    page.click("#setup button")
    wait_for_phase(page, "playing")
    wait_until(
        lambda: (
            stored("SELECT name FROM werewolf_games JOIN players ON players.id = player_id") == [(player,)]
        )
    )
    page.click("#again")
    wait_for_phase(page, "setup")


def test_the_menus_player_is_offered_and_only_typing_brings_back_a_deleted_one():
    Store().add_player("A")
    with serving_werewolf(seed=5) as (address, _), browsing(address, phase="setup") as page:
        page.on("dialog", lambda dialog: dialog.accept())
        page.evaluate("sessionStorage.player = 'A'; localStorage['werewolf-taught'] = 'yes'")
        page.reload()
        wait_for_phase(page, "setup")
        for player, next_player in (("A", "B"), ("B", "B")):
            assert page.input_value("#player") == player
            play_and_leave(page, player)
            Store().delete(player)
            page.click("#setup button")
            page.wait_for_selector(f"#trouble:has-text('The player {player} has been deleted')")
            assert (Store().players(), page.input_value("#player")) == ([], "")
            page.fill("#player", next_player)
        play_and_leave(page, "B")
