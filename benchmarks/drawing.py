"""The processor time that one picture of a fight takes, with no GPU. Run: ./run benchmark drawing"""

from statistics import median

from tables import header, row

from evenhand.web.play import all_looks, plain_look
from tests.support.arena import arena_page
from tests.support.browser import close_browser

FRAMES = 120
RUNS = 5
# The arena's part of a window of 1280 by 720. Reading a pixel makes the browser finish drawing.
_PREPARE = """() => {
    const { arena, pen } = newArena(973, 720);
    const actions = ["STAND_A", "STAND", "STAND_B"];
    let frame = 0;
    window.play = (shown, frames) => {
        for (const last = frame + frames; frame < last; frame++) {
            const [action, age] = [actions[Math.floor(frame / 40) % actions.length], frame % 40];
            if (age === 30) arena.strike({ frame, target: 1, damage: 5, blocked: false, y: 200 });
            arena.draw({ ...game, ...shown }, scene(190, { action, age }), frame / 60);
            pen.getImageData(0, 0, 1, 1);
        }
    };
}"""


def main() -> None:
    shown = {"a plain study": {"look": plain_look().model_dump(mode="json"), "isPlain": True}}
    shown |= {key: {"look": look.model_dump(mode="json")} for key, look in all_looks().items()}
    header("Opponent", "Milliseconds a picture")
    with arena_page() as page:
        page.evaluate(_PREPARE)
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def thread_seconds() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return next(float(each["value"]) for each in metrics if each["name"] == "ThreadTime")

        def milliseconds(fields: object) -> float:
            began = thread_seconds()
            page.evaluate("([shown, frames]) => play(shown, frames)", [fields, FRAMES])
            return 1000 * (thread_seconds() - began) / FRAMES

        for name, fields in shown.items():
            row(name, f"{median(milliseconds(fields) for _ in range(RUNS)):.1f}")
    close_browser()


if __name__ == "__main__":
    main()
