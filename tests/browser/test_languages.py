"""What a player sees, in each language."""

import re

import pytest

from evenhand.play.fight import GameRecord
from evenhand.player import Profile
from evenhand.store import Store
from tests.support.browser import browsing, start_game, wait_for_phase, wait_for_screen
from tests.support.games import punched_round
from tests.support.servers import serving

# Names, units, what is typed in a terminal, and the Japanese term for claiming a role.
_UNTRANSLATED = re.compile(
    r"Even\s*hand|Sensei|[A-Z]+-AI|DDA|MctsAi|HpDiff|Bal|HP|MAP|CSV|JSON|PDF|METs|kcal|kg|Ctrl|English|Language|Guest|CO"
    r"|2024 Adult Compendium of Physical Activities|evenhand [a-z. -]+|fightingice|platformer|slides"
)


def english_in(page, part="body"):
    """Of hidden parts too, and of what a screen reader says."""
    texts = page.locator(part).evaluate(
        """(part) => [part.textContent, ...[...part.querySelectorAll("*")].flatMap(
            (each) => ["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name)),
        )].filter(Boolean)"""
    )
    return re.findall("[A-Za-z]{2,}", _UNTRANSLATED.sub("", " ".join(texts)))


@pytest.mark.parametrize(("locale", "code"), [("ja-JP", "ja"), ("zh-CN", "zh")])
def test_a_players_pages_are_in_the_browsers_language(locale, code):
    game = punched_round(Profile(aim={"left_percent": 40, "rested": ["left_leg"]}))
    Store().save(GameRecord("一", game.settings, game.records))
    with serving(opponent="sensei", speed=4) as address, browsing(address, locale=locale) as page:
        wait_for_screen(page, "home")
        assert (page.get_attribute("html", "lang"), english_in(page)) == (code, [])
        start_game(page, "一", "idle", 1, 5, "keyboard")
        wait_for_phase(page, "results")
        page.wait_for_selector("#next:not(:empty)")
        assert english_in(page) == []
        for path in ("progress", "progress?player=一", "_record/report?player=一", "controller"):
            page.goto(f"http://{address}/{path}")
            assert english_in(page) == [], path
        page.goto(f"http://{address}/_replay/1/1")
        page.wait_for_selector("#bal-note:not(:empty)")
        assert english_in(page) == []
        page.goto(f"http://{address}/werewolf")
        wait_for_phase(page, "setup")
        assert english_in(page) == []


def test_a_chosen_language_holds_for_every_page_and_for_the_servers_messages():
    with (
        serving(opponent="sensei") as address,
        browsing(address, locale="de-DE", expected=("Failed to load",)) as page,
    ):
        assert page.inner_text("#who h2") == "Who is playing?"
        page.fill("#player", "小明")
        page.select_option("#language", "zh")
        page.wait_for_selector("html[lang=zh] [data-screen=who]", state="attached")
        assert page.input_value("#player") == "小明"
        page.fill("#player", "\x7f")
        page.press("#player", "Enter")
        page.get_by_text("名字不能包含控制字符").wait_for()
        page.goto(f"http://{address}/progress?player=Nobody")
        assert page.inner_text("[role=status]") == "没有名为 'Nobody' 的玩家的记录。"
        page.select_option("#language", "en")
        page.get_by_text("There is no record of a player named 'Nobody'.").wait_for()
        page.goto(f"http://{address}/progres")
        assert page.inner_text("[role=status]") == "There is no such page. Check the address."
        page.select_option("#language", "ja")
        page.get_by_text("そのページはありません").wait_for()
        page.go_back()
        page.get_by_text("というプレイヤーの記録はありません").wait_for()
