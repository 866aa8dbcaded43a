"""The controller's devices, as far as they can be tried without hardware."""

import os

import pytest

from evenhand.body.sources import Feed
from evenhand.common import DeviceError
from evenhand.controller import Announcer, ControllerRunner
from evenhand.controller.maps import KEYS, find_map
from evenhand.controller.output import InputSender, open_desktop
from tests.support.maps import build_map, rule
from tests.support.skeletons import STANDING, animate, punching
from tests.support.waiting import wait_until

evdev = pytest.importorskip("evdev", reason="needs Linux")


def test_x11_knows_the_keys_and_names_one_that_its_keyboard_lacks(monkeypatch, display):
    monkeypatch.setenv("DISPLAY", display)
    desktop = open_desktop("x11")
    assert {name for name, key in KEYS.items() if not desktop.has(key)} == {f"F{n}" for n in range(13, 25)}
    with InputSender(desktop) as hands, pytest.raises(DeviceError, match="no key f13"):
        hands.check(build_map([rule([], "send f13 for A")]))


def test_wayland_writes_the_kernels_events(monkeypatch):
    """The kernel's device is replaced by a list."""
    written = []

    class Device:
        def __init__(self, events, name):
            self.able = {
                (kind, code[0] if isinstance(code, tuple) else code)
                for kind in events
                for code in events[kind]
            }

        def write(self, kind, code, value):
            assert (kind, code) in self.able
            written.append((kind, code, value))

        def syn(self):
            written.append("syn")

    monkeypatch.setattr(evdev, "UInput", Device)
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    desktop = open_desktop()
    desktop.set(KEYS["Z"], down=True)
    desktop.set(KEYS["MouseLeft"], down=False)
    desktop.point(0, 1)
    assert written == [(1, 44, 1), "syn", (1, 0x110, 0), "syn", (3, 0, 0), (3, 1, 32767), "syn"]


def test_wayland_without_permission_says_how_to_grant_it(monkeypatch, tmp_path):
    real = evdev.UInput
    monkeypatch.setattr(evdev, "UInput", lambda *given: real(*given, devnode=str(tmp_path / "uinput")))
    with pytest.raises(DeviceError, match="udev"):
        open_desktop("uinput")


def test_the_neglected_limb_is_spoken_and_shown(monkeypatch, tmp_path):
    for name in ("spd-say", "notify-send"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/{name}.txt\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    told = []
    runner = ControllerRunner(find_map("platformer"), None, told.append, editing=False)
    runner.announcer = Announcer(runner.notify, shows=True, speaks=True)
    punches = animate(STANDING, *[(0.15, punching(STANDING, "right")), (0.2, STANDING)] * 5)
    runner.run(Feed(iter(punches[25:]), recorded=True))
    assert told.count("Use your left arm more.") == 1
    for name in ("spd-say", "notify-send"):
        wait_until(
            lambda said=tmp_path / f"{name}.txt": (
                said.exists() and said.read_text().endswith("left arm more.\n")
            )
        )
