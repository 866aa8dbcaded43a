"""The keys and mouse buttons that a MAP can name, and what each desktop calls them."""

from string import ascii_lowercase
from typing import NamedTuple

from evenhand.common import plain


class DesktopKey(NamedTuple):
    name: str
    x11: str  # a keysym's name, or a button's number
    uinput: str  # an event code's name
    windows: str  # pydirectinput's name
    macos: str  # pynput's name, or the character. Empty where a Mac has no such key.

    @property
    def is_button(self) -> bool:
        return self.uinput.startswith("BTN_")


# The first name is ours. The others are .NET's, which UKI uses, and the usual ones.
_NAMED = """
MouseLeft,LButton               1                     BTN_LEFT          left          left
MouseRight,RButton              3                     BTN_RIGHT         right         right
MouseMiddle,MButton             2                     BTN_MIDDLE        middle        middle
MouseBack,XButton1              8                     BTN_SIDE          x1
MouseForward,XButton2           9                     BTN_EXTRA         x2
Left,ArrowLeft                  Left                  KEY_LEFT          left          left
Right,ArrowRight                Right                 KEY_RIGHT         right         right
Up,ArrowUp                      Up                    KEY_UP            up            up
Down,ArrowDown                  Down                  KEY_DOWN          down          down
Space,Spacebar                  space                 KEY_SPACE         space         space
Enter,Return                    Return                KEY_ENTER         enter         enter
Escape,Esc                      Escape                KEY_ESC           escape        esc
Tab                             Tab                   KEY_TAB           tab           tab
Backspace,Back                  BackSpace             KEY_BACKSPACE     backspace     backspace
Delete,Del                      Delete                KEY_DELETE        delete        delete
Insert                          Insert                KEY_INSERT        insert
Home                            Home                  KEY_HOME          home          home
End                             End                   KEY_END           end           end
PageUp,Prior                    Prior                 KEY_PAGEUP        pageup        page_up
PageDown,Next                   Next                  KEY_PAGEDOWN      pagedown      page_down
Shift,ShiftKey,LShiftKey        Shift_L               KEY_LEFTSHIFT     shiftleft     shift
RightShift,RShiftKey            Shift_R               KEY_RIGHTSHIFT    shiftright    shift_r
Control,Ctrl,ControlKey,LControlKey Control_L         KEY_LEFTCTRL      ctrlleft      ctrl
RightControl,RControlKey        Control_R             KEY_RIGHTCTRL     ctrlright     ctrl_r
Alt,Option,Menu,LMenu           Alt_L                 KEY_LEFTALT       altleft       alt
RightAlt,RMenu                  Alt_R                 KEY_RIGHTALT      altright      alt_r
Super,Command,Cmd,Win,LWin      Super_L               KEY_LEFTMETA      winleft       cmd
RightSuper,RWin                 Super_R               KEY_RIGHTMETA     winright      cmd_r
ContextMenu,Apps                Menu                  KEY_COMPOSE       apps
CapsLock,Capital                Caps_Lock             KEY_CAPSLOCK      capslock      caps_lock
NumLock                         Num_Lock              KEY_NUMLOCK       numlock
ScrollLock,Scroll               Scroll_Lock           KEY_SCROLLLOCK    scrolllock
PrintScreen,Snapshot,Print      Print                 KEY_SYSRQ         printscreen
Pause                           Pause                 KEY_PAUSE         pause
Help                            Help                  KEY_HELP          help
Comma,OemComma                  comma                 KEY_COMMA         ,             ,
Period,OemPeriod                period                KEY_DOT           .             .
Minus,OemMinus                  minus                 KEY_MINUS         -             -
Equals,OemPlus                  equal                 KEY_EQUAL         =             =
Semicolon,OemSemicolon,Oem1     semicolon             KEY_SEMICOLON     ;             ;
Slash,OemQuestion,Oem2          slash                 KEY_SLASH         /             /
Backquote,OemTilde,Oem3         grave                 KEY_GRAVE         `             `
LeftBracket,OemOpenBrackets,Oem4 bracketleft          KEY_LEFTBRACE     [             [
Backslash,OemPipe,Oem5,OemBackslash,Oem102 backslash  KEY_BACKSLASH     \\            \\
RightBracket,OemCloseBrackets,Oem6 bracketright       KEY_RIGHTBRACE    ]             ]
Quote,OemQuotes,Oem7            apostrophe            KEY_APOSTROPHE    '             '
NumPadPlus,Add                  KP_Add                KEY_KPPLUS        add
NumPadMinus,Subtract            KP_Subtract           KEY_KPMINUS       subtract
NumPadTimes,Multiply            KP_Multiply           KEY_KPASTERISK    multiply
NumPadDivide,Divide             KP_Divide             KEY_KPSLASH       divide
NumPadPoint,Decimal             KP_Delete             KEY_KPDOT         decimal
PlayPause,MediaPlayPause,Play   XF86_AudioPlay        KEY_PLAYPAUSE     playpause     media_play_pause
NextTrack,MediaNextTrack        XF86_AudioNext        KEY_NEXTSONG      nexttrack     media_next
PreviousTrack,MediaPreviousTrack XF86_AudioPrev       KEY_PREVIOUSSONG  prevtrack     media_previous
MediaStop                       XF86_AudioStop        KEY_STOPCD        mediastop
VolumeUp                        XF86_AudioRaiseVolume KEY_VOLUMEUP      volumeup      media_volume_up
VolumeDown                      XF86_AudioLowerVolume KEY_VOLUMEDOWN    volumedown    media_volume_down
VolumeMute,Mute                 XF86_AudioMute        KEY_MUTE          volumemute    media_volume_mute
BrowserBack                     XF86_Back             KEY_BACK          browserback
BrowserForward                  XF86_Forward          KEY_FORWARD       browserforward
BrowserRefresh                  XF86_Reload           KEY_REFRESH       browserrefresh
BrowserHome                     XF86_HomePage         KEY_HOMEPAGE      browserhome
BrowserSearch                   XF86_Search           KEY_SEARCH        browsersearch
BrowserStop                     Cancel                KEY_STOP          browserstop
BrowserFavorites                XF86_Favorites        KEY_BOOKMARKS     browserfavorites
"""
_LAST_MAC_FUNCTION_KEY = 20

_ROWS = [
    *([*line.split(), ""][: len(DesktopKey._fields)] for line in _NAMED.strip().splitlines()),
    *([c.upper(), c, f"KEY_{c.upper()}", c, c] for c in ascii_lowercase),
    *([f"{n},D{n}", str(n), f"KEY_{n}", str(n), str(n)] for n in range(10)),
    *([f"NumPad{n}", f"KP_{n}", f"KEY_KP{n}", f"numpad{n}", ""] for n in range(10)),
    *(
        [f"F{n}", f"F{n}", f"KEY_F{n}", f"f{n}", f"f{n}" * (n <= _LAST_MAC_FUNCTION_KEY)]
        for n in range(1, 25)
    ),
]
_SPELLINGS = {
    plain(spelling): DesktopKey(names.split(",")[0], *codes)
    for names, *codes in _ROWS
    for spelling in names.split(",")
}
KEYS = {key.name: key for key in _SPELLINGS.values()}


def find_key(spelling: str) -> DesktopKey | None:
    return _SPELLINGS.get(plain(spelling))


def key_named(spelling: str) -> DesktopKey:
    """For a spelling that is known to be good."""
    return _SPELLINGS[plain(spelling)]
