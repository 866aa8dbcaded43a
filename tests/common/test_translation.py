"""The catalogues against the source, and what a translatable text does."""

import copy
import pickle
import re
from string import Formatter

import pytest

from evenhand.body import ALL_MOTIONS, title
from evenhand.common import (
    LANGUAGES,
    InputError,
    catalogue,
    choose_language,
    message_of,
    tr,
    tr_plural,
    translate,
)
from evenhand.play.coach import ROUTINES
from evenhand.player import Profile
from tools.translations import source_messages, untranslated

FOREIGN = LANGUAGES[1:]


@pytest.fixture(scope="module")
def source():
    return source_messages()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", FOREIGN)
def test_no_message_is_missing_or_left_over(language, source):
    """`./run translations` lists new messages in the catalogues, and drops old ones."""
    assert [message.id for message in untranslated(catalogue(language), source)] == []
    assert [each.id for each in list(catalogue(language))[1:] if not source.get(each.id, each.context)] == []


def test_messages_are_found_in_python_scripts_templates_and_werewolf(source):
    kinds = {file.rpartition(".")[2] for message in source for file, _ in message.locations}
    assert kinds == {"py", "js", "html", "toml"}


@pytest.mark.parametrize("language", FOREIGN)
def test_a_translation_has_the_blanks_of_its_message(language):
    """Werewolf's lines may leave a name out, and have a test of their own."""
    messages = [each for each in list(catalogue(language))[1:] if not (each.context or "").startswith("were")]
    assert [
        (message.id, form)
        for message in messages
        for form in forms(message.string)
        if blanks(form) != blanks(forms(message.id)[-1])
    ] == []


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_all_that_the_coach_says_keeps_its_translation(language):
    """Joining a translatable text to another would leave it English."""
    profiles = Profile(motions="full"), Profile(calibration={"seated": True})
    steps = [step for profile in profiles for routine in ROUTINES.values() for step in routine.steps(profile)]
    texts = [
        *map(title, ALL_MOTIONS.values()),
        *(text for step in steps for text in (step.title, step.instruction)),
    ]
    assert [text for text in texts if re.search("[A-Za-z]", translate(text, language))] == []


def test_values_are_translated_too_and_only_a_first_letter_becomes_a_capital():
    advice = tr_plural(
        "{motion} {count} time in a row. Mix it up.",
        "{motion} {count} times in a row. Mix it up.",
        motion=title(ALL_MOTIONS["knee_left"]).capitalize(),
        count=12,
    )
    assert advice == "Left knee strike 12 times in a row. Mix it up."
    assert translate(advice, "ja") == "左ひざ蹴りが 12 回続いています。ほかの動きも混ぜましょう。"


@pytest.mark.parametrize(
    ("count", "english", "chinese"),
    [(1, "Rest for 1 more second.", "再休息 1 秒。"), (2, "Rest for 2 more seconds.", "再休息 2 秒。")],
)
def test_plurals(count, english, chinese):
    text = tr_plural("Rest for {count} more second.", "Rest for {count} more seconds.", count=count)
    assert (text, translate(text, "zh")) == (english, chinese)


def test_a_users_text_stays_as_it_is():
    text = tr("Progress of {player}", player="{0} left %s")
    assert translate(text, "ja") == "{0} left %s の記録"
    assert translate("left", "ja") == "left"


def test_english_stands_in_for_a_missing_message():
    assert translate(tr("No catalogue has {this}.", this=tr("left")), "ja") == "No catalogue has 左."


def test_an_error_keeps_its_translation_and_a_copy_is_plain_text():
    text = tr("Choose a player.")
    assert translate(message_of(InputError(text)), "zh") == "请选择一位玩家。"
    assert {type(copy.deepcopy(text)), type(pickle.loads(pickle.dumps(text)))} == {str}


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [(["xx", "ja-JP", "zh"], "ja"), (["ZH-tw"], "zh"), (["", "../ja", "*"], "en"), ([], "en")],
)
def test_choosing_a_language(wanted, chosen):
    assert choose_language(wanted) == chosen
