"""Speech and desktop notifications, for a player who is looking at another program."""

import math
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable

from evenhand.body import LIMB_WORDS
from evenhand.common import DeviceError, tr
from evenhand.health import THESIS_TABLE, Aim, Measurement, recommend

_QUIET_SECONDS = 45
_Commands = dict[str, list[tuple[str, ...]]]  # by system, the preferred one first

# The system's own programs. `{}` is only ever one of our fixed sentences.
_SAY_ON_WINDOWS = "(New-Object -ComObject SAPI.SpVoice).Speak('{}')"
_SHOW_ON_WINDOWS = (
    "Add-Type -AssemblyName System.Windows.Forms; $icon = New-Object Windows.Forms.NotifyIcon; "
    "$icon.Icon = [Drawing.SystemIcons]::Information; $icon.Visible = $true; "
    "$icon.ShowBalloonTip(4000, 'Evenhand', '{}', 'None'); Start-Sleep 5; $icon.Dispose()"
)
_POWERSHELL = "powershell", "-NoProfile", "-Command"
_VOICES: _Commands = {
    "linux": [("spd-say", "{}"), ("espeak-ng", "{}"), ("espeak", "{}")],
    "darwin": [("say", "{}")],
    "win32": [(*_POWERSHELL, _SAY_ON_WINDOWS)],
}
_NOTIFIERS: _Commands = {
    "linux": [("notify-send", "--expire-time=4000", "Evenhand", "{}")],
    "darwin": [("osascript", "-e", 'display notification "{}" with title "Evenhand"')],
    "win32": [(*_POWERSHELL, _SHOW_ON_WINDOWS)],
}


def neglected(measurement: Measurement, aim: Aim) -> str | None:
    strike = recommend(measurement.momentum, THESIS_TABLE, aim, measurement.uncertainty)
    if strike and strike.limb in measurement.moving_pairs:
        return tr("Use your {limb} more.", limb=LIMB_WORDS[f"{strike.side}_{strike.limb}"])
    return None


class Announcer:
    def __init__(self, notify: Callable[[str], None], *, shows: bool = False, speaks: bool = False) -> None:
        self.advises = shows or speaks
        self._notify = notify
        voice, notifier = _installed(_VOICES) if speaks else None, _installed(_NOTIFIERS) if shows else None
        if speaks and not voice:
            raise DeviceError(
                "--speak needs a voice. Install speech-dispatcher or espeak-ng, or use --advise."
            )
        if shows and not notifier:
            notify("Advice shows in this window only. Install notify-send to see it over other programs.")
        self._commands = list(filter(None, (voice, notifier)))
        self._advised_at = -math.inf

    def advise(self, now: float, advice: str | None) -> None:
        if advice and self.advises and now - self._advised_at >= _QUIET_SECONDS:
            self._advised_at = now
            self.announce(advice)

    def announce(self, sentence: str) -> None:
        self._notify(sentence)
        for command in self._commands:
            arguments, nowhere = [part.format(sentence) for part in command], subprocess.DEVNULL
            process = subprocess.Popen(arguments, stdin=nowhere, stdout=nowhere, stderr=nowhere)
            threading.Thread(target=process.wait, daemon=True).start()  # or it would stay as a zombie


def _installed(commands: _Commands) -> tuple[str, ...] | None:
    candidates = commands.get(sys.platform, commands["linux"])
    return next((each for each in candidates if shutil.which(each[0])), None)
