"""The stages, the sounds and the voice, in Chromium. Sound is rendered off line. Voices are stand-ins."""

from base64 import b64decode

import cv2
import numpy as np

from evenhand.web.play.looks import all_looks
from tests.support.browser import browsing, wait_for_phase
from tests.support.servers import serving

# Chromium here has no voices. These arrive late, as real ones do, and a sentence ends when the test says so.
VOICES = """{
    window.said = [];
    window.voices = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => said.push(utterance);
    window.addVoice = (voice) => {
        voices.push(voice);
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    };
    window.load = async (...names) =>
        Object.assign({}, ...await Promise.all(names.map((name) => import(`/_web/play/static/${name}.js`))));
}"""

DRAW_STAGES = """async () => {
    const { drawStage, STAGE_NAMES } = await load("stages/stages");
    return Object.fromEntries(STAGE_NAMES.map((name) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 100, height: 74 });
        const pen = canvas.getContext("2d");
        pen.setTransform(0.1, 0, 0, 0.1, 2, 68);
        drawStage(pen, name, 680, 60);
        return [name, canvas.toDataURL().split(",")[1]];
    }));
}"""

RENDER_PEAKS = """async () => {
    const { Mixer, EFFECTS, THEMES, PAD_CLICK, PAD_RHYTHM, playTones, tonesOfBeat, volumes } = await load(
        "audio/mixer", "audio/sound-effects", "audio/themes", "audio/synthesiser", "audio/notation",
        "audio/volumes");
    const peak = async (tones, channel) => {
        volumes.setLevel(channel, 5);
        const audio = new OfflineAudioContext(1, 24000, 24000);
        playTones(tones, new Mixer(audio)[channel]);
        const samples = (await audio.startRendering()).getChannelData(0);
        return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    };
    const peaks = { "all effects at once": await peak(Object.values(EFFECTS).flat(), "effects") };
    for (const [name, tones] of Object.entries(EFFECTS)) peaks[name] = await peak(tones, "effects");
    for (const [name, { parts }] of Object.entries(THEMES))
        peaks[name] = await peak(tonesOfBeat(parts, 0, 0.5), "music");
    peaks["count-in"] = await peak(tonesOfBeat([...PAD_CLICK, ...PAD_RHYTHM], -3, 0.5), "music");
    const beats = Object.values(THEMES)
        .flatMap(({ parts }) => parts.map((part) => part.steps.length / part.stepsPerBeat));
    return [peaks, beats];
}"""

# What a sequence of frames asks of a Sound, and which theme it leaves playing.
PLAY_FRAMES = """async ([isPlain, changes]) => {
    const { playFrameEffects } = await load("session/frame-effects");
    (await load("audio/volumes")).volumes.isPlain = isPlain;
    const game = { isPlain, study: null, look: { stage: "beach" }, moves: {} };
    const fighters = [9, 5].map((hp) => ({ action: "STAND", age: 0, hp }));
    let [before, music] = [null, null];
    return changes.map((change) => {
        const frame = { round: 1, countdown: 3, lesson: null, pads: null, impacts: [], fighters, ...change };
        const played = [];
        const sound = {
            play: (name) => played.push(name),
            playMusic: (name) => (music = name),
            stopMusic: () => (music = null),
        };
        playFrameEffects(game, before, frame, sound, null);
        before = frame;
        return [music, ...played];
    });
}"""


def test_stages_sounds_volumes_and_the_voice():
    with serving() as address, browsing(address, size=(640, 360)) as page:
        page.add_init_script(VOICES)
        check_volumes_are_remembered(page)
        check_only_a_local_voice_speaks(page)
        check_frames_choose_the_music(page)
        check_every_stage_draws(page)
        check_everything_sounds_without_clipping(page)
        check_a_plain_study_has_a_switch_and_no_voice(page)


def check_volumes_are_remembered(page):
    page.dispatch_event("#sound", "click")
    assert page.evaluate("document.activeElement.id") == "sound-done"
    assert page.eval_on_selector("#sound-settings", "(dialog) => dialog.scrollHeight <= dialog.clientHeight")
    page.click("#effects-louder", click_count=2)
    page.click("#music-quieter", click_count=4)
    page.click("#voice-quieter")
    page.reload()
    wait_for_phase(page, "menu")
    assert page.locator("#sound-settings output").all_text_contents() == ["5/5", "Off", "4/5"]


def speak(page, text):
    page.evaluate("async (text) => (await load('audio/speech')).speak(text)", text)


def said(page):
    return page.evaluate("said.map(({ text }) => text)")


def check_only_a_local_voice_speaks(page):
    page.dispatch_event("#sound", "click")
    page.click("#music-louder")
    music_gain = "async () => (await load('audio/volumes')).volumes.gain('music')"
    unducked = page.evaluate(music_gain)
    page.evaluate("addVoice({ name: 'online', lang: 'en-GB', localService: false, default: true })")
    page.evaluate("addVoice({ name: 'Japanese', lang: 'ja-JP', localService: true })")
    speak(page, "First")
    assert said(page) == []
    assert page.is_visible("#no-voice")

    speak(page, "First")  # again, so that it is not stale on a slow machine
    page.evaluate("addVoice({ name: 'local', lang: 'en_US', localService: true })")
    assert page.evaluate("said.map(({ voice, volume }) => [voice.name, volume < 1])") == [["local", True]]
    assert not page.is_visible("#no-voice")
    assert page.evaluate(music_gain) < unducked

    for text in ("Overtaken", "Newest", "First"):
        speak(page, text)
    page.evaluate("said[0].onend(); said[1].onend()")
    assert said(page) == ["First", "Newest"]
    assert page.evaluate(music_gain) == unducked
    page.click("#sound-done")


def check_frames_choose_the_music(page):
    lesson = {"instruction": "Reach up.", "correction": None, "progress": 0}
    changes_and_sounds = [
        ({"phase": "lesson", "lesson": lesson}, ["calm"]),
        ({"phase": "lesson", "lesson": lesson | {"progress": 1}}, ["calm", "done"]),
        ({"phase": "countdown"}, ["beach", "beep"]),
        ({"phase": "paused"}, [None]),
        ({"phase": "fight", "pads": {}}, [None, "bell"]),
        ({"phase": "finish"}, [None, "bell", "win"]),
    ]
    changes, sounds = map(list, zip(*changes_and_sounds, strict=True))
    assert page.evaluate(PLAY_FRAMES, [False, changes]) == sounds
    page.wait_for_function("() => said.length === 4")
    assert said(page)[2:] == ["Reach up.", "You win!"]


def check_every_stage_draws(page):
    pictures = page.evaluate(DRAW_STAGES)
    assert {look.stage for look in all_looks().values()} <= pictures.keys()
    assert len({*pictures.values()}) == len(pictures)
    for name, png in pictures.items():
        picture = cv2.imdecode(np.frombuffer(b64decode(png), np.uint8), cv2.IMREAD_UNCHANGED)
        grey = cv2.cvtColor(picture, cv2.COLOR_BGRA2GRAY)
        assert np.median(picture[..., 3], axis=1).min() == 255, name
        assert grey.std() > 10, name
        assert np.median(grey[:12]) < 80, f"White text would not stand out at the top of {name}."
        assert np.median(grey[44:]) < 90, f"Fighters would not stand out in {name}."


def check_everything_sounds_without_clipping(page):
    peaks, beats_of_parts = page.evaluate(RENDER_PEAKS)
    assert {look.stage for look in all_looks().values()} <= peaks.keys()
    assert {name: peak for name, peak in peaks.items() if not 0.05 < peak < 1} == {}
    assert all(48 % beats == 0 for beats in beats_of_parts), "A part would drift against its melody."


def check_a_plain_study_has_a_switch_and_no_voice(page):
    page.evaluate(PLAY_FRAMES, [True, [{"phase": "away"}]])
    assert page.text_content("#sound") == "Sound on"
    page.dispatch_event("#sound", "click")
    assert page.text_content("#sound") == "Sound off"
    assert not page.is_visible("#sound-settings")
    assert page.evaluate("async () => (await load('audio/volumes')).volumes.gain('music')") == 0
    page.wait_for_timeout(100)  # A sentence would follow the cancelled one by now.
    assert len(said(page)) == 4
