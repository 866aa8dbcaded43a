"""The command, run as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys
import urllib.request

import pytest
from rooms_footage import write_video
from support import CLIP, COMMAND, need, refusal, run, shared

from evenhand.lab.speed.drawn_person import draw_person
from evenhand.web.server import listen


def test_help_and_import_load_nothing_heavy():
    assert re.search(r"play.*analyze.*bench", run("--help").stdout, re.DOTALL)
    probe = "import sys, evenhand.cli.app; print({'numba', 'fastapi', 'cv2', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


def test_with_no_command_it_plays_until_interrupted():
    need(os.name == "posix", "needs POSIX signals")
    with subprocess.Popen(
        [*COMMAND, "--port", "0", "--no-browser", "--opponent", "MCTS"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as game:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", game.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<title>Evenhand" in direct.open(address, timeout=30).read()
        finally:
            game.send_signal(signal.SIGINT)
        assert "Traceback" not in game.communicate(timeout=30)[1]
    assert game.returncode == 0


def test_a_port_in_use_is_refused():
    with listen(0) as taken:
        port = taken.getsockname()[1]
        assert re.search(f"Port {port} is in use.*--port", refusal("play", "--no-browser", "--port", port))


def test_an_unknown_opponent_or_a_broken_character_is_refused(tmp_path):
    assert "pdahp" in refusal("--opponent", "hal")
    (tmp_path / "Motion.csv").write_text("nothing")
    assert re.search(r"Motion\.csv.*leave out --character", refusal("--character", tmp_path))


def test_analyze_prints_the_report():
    report = json.loads(run("analyze", shared(CLIP), "--json").stdout)
    assert set(report["events"][0]) == {"t", "motion", "side"}
    assert list(report["momentum"]) == ["right_arm", "left_arm", "right_leg", "left_leg"]
    text = run("analyze", shared(CLIP)).stdout
    assert "right punch" in text
    assert f"Bal          {report['bal']:.2f}" in text


def test_analyze_refuses_a_bad_file_in_one_message(models, tmp_path):
    (tmp_path / "bad.mp4").write_bytes(bytes(range(256)) * 99)
    assert "bad.mp4: not a video" in refusal("analyze", tmp_path / "bad.mp4")
    assert "gone.mp4: no such file" in refusal("analyze", tmp_path / "gone.mp4")
    assert "nobody" in refusal("analyze", write_video(tmp_path / "room.avi", [draw_person(None)] * 3, 15))


@pytest.mark.usefixtures("models")
def test_bench_gives_both_figures(home):
    figures = json.loads(run("bench", "--json", "--seconds", "4").stdout)
    assert figures["rollouts_per_16_5_ms"]["median"] >= figures["rollouts_per_16_5_ms"]["p5"] > 0
    assert figures["picture_to_action"]["p95_ms"] >= figures["picture_to_action"]["median_ms"] > 0
    assert not home.exists()
