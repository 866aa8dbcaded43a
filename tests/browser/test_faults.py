"""A tab that sleeps, and a camera that is unplugged."""

from evenhand.lab.speed.drawn_person import LimbAngles, draw_person
from tests.support.browser import browsing, start_game, wait_for_phase
from tests.support.camera_files import write_camera
from tests.support.servers import serving


def test_a_tab_that_sleeps_has_its_fight_paused():
    with serving(speed=2) as address, browsing(address) as page:
        start_game(page, "A", "mcts", 1, 60, "keyboard")
        wait_for_phase(page, "fight")
        page.evaluate("for (const until = Date.now() + 4000; Date.now() < until; );")
        wait_for_phase(page, "paused")
        page.keyboard.press("p")
        wait_for_phase(page, "fight")


def test_an_unplugged_camera_pauses_the_fight_and_can_come_back(models, tmp_path, camera_speed):
    camera = write_camera(tmp_path / "camera.y4m", [draw_person(LimbAngles())] * 2, 5)
    with serving(speed=camera_speed) as address, browsing(address, camera) as page:
        page.evaluate("""() => {
            const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
            navigator.mediaDevices.getUserMedia = async (wish) => (window.stream = await open(wish));
        }""")
        start_game(page, "A", "idle", 1, 60, "body")
        for button in ("#notice .primary", "#skip-all", "#begin"):
            page.click(button)
        wait_for_phase(page, "fight")
        page.evaluate("stream.getVideoTracks()[0].dispatchEvent(new Event('ended'))")
        wait_for_phase(page, "away")
        assert "Plug it in again" in page.inner_text("#trouble")
        page.click("#trouble .primary")
        wait_for_phase(page, "fight")
