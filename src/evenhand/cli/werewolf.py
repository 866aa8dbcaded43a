"""`evenhand werewolf`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evenhand.cli.options import AsJson, NoBrowser, Port
from evenhand.cli.terminal import notify
from evenhand.common import (
    LANGUAGES,
    InputError,
    choose_language,
    format_table,
    prepare_folder,
    printable,
    tr,
    translate,
    writing,
)

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from evenhand.werewolf.agents import MatchSettings
    from evenhand.werewolf.rules import GameHistory

werewolf = typer.Typer(
    help="Werewolf, with agents who let your intentions prevail at a set rate. With no command, it plays.",
    rich_markup_mode=None,
)

_RATE = "The player dominance rate: 0 to 1, dominance or non-dominance."
_Rate = Annotated[str | None, typer.Option(metavar="RATE", help=_RATE)]
_Seats = Annotated[int | None, typer.Option(metavar="N", help="5, 7, 9, 13 or 15.")]
_Role = Annotated[
    str | None, typer.Option(metavar="NAME", help="The role of seat 1. Without it, it is drawn.")
]
_Seed = Annotated[int | None, typer.Option(min=0, max=2**53, metavar="N", help="Deals the roles.")]
_Language = Annotated[str, typer.Option("--language", metavar="CODE", help=f"{', '.join(LANGUAGES)}.")]
_Timeout = Annotated[float, typer.Option(min=0.1, max=600, metavar="SECONDS", help="For a guest's answer.")]
_SIMULATED = "Simulated players, not people"


@werewolf.command()
def play(
    pdr: _Rate = None,
    seats: _Seats = None,
    role: _Role = None,
    seed: _Seed = None,
    timeout: _Timeout = 60,
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    """Open the chat room in the browser. A setting that is given here is hidden from the page."""
    from evenhand.cli.serving import serve_until_stopped
    from evenhand.store import Store
    from evenhand.web.server import HOST, listen
    from evenhand.web.werewolf import WerewolfServer, werewolf_site
    from evenhand.werewolf.rooms import RoomManager

    setting = _setting(pdr, seats, role, seed)
    given = {"rate": pdr, "seats": seats or role, "role": role, "seed": seed}
    fixed = {name: getattr(setting, name) for name, typed in given.items() if typed is not None}
    werewolf_server = WerewolfServer(RoomManager(Store(), notify), fixed, timeout)
    werewolf_server.rooms.store.players()  # Records that cannot be used are better refused now.
    with listen(port) as listener:
        host = f"{HOST}:{listener.getsockname()[1]}"
        print(f"Werewolf is ready at http://{host}/ (Ctrl+C stops it)")
        print(f"The experimenter's console is at http://{host}/#console={werewolf_server.console_key}")
        print(f"AIWolf agents can join at ws://{host}/ws", flush=True)
        serve_until_stopped(
            werewolf_site(werewolf_server), listener, None if no_browser else f"http://{host}/", pings=False
        )


@werewolf.command()
def simulate(
    pdr: _Rate = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many.")] = 1000,
    seed: _Seed = 1,
    logs: Annotated[
        Path | None,
        typer.Option("--logs", "--out", metavar="DIR", help="Write an AIWolf log of each game here."),
    ] = None,
    seats: _Seats = 7,
    role: _Role = None,
    show: Annotated[bool, typer.Option("--show", help="Print each game's transcript, on stderr.")] = False,
    spoken: _Language = "en",
    guests: Annotated[
        int, typer.Option(min=0, metavar="N", help="AIWolf agents to wait for, each game.")
    ] = 0,
    timeout: _Timeout = 60,
    port: Port = None,
    as_json: AsJson = False,
) -> None:
    """Play games with a stand-in for the person in seat 1. Without --pdr, nothing is adjusted."""
    from evenhand.cli.progress import progress
    from evenhand.werewolf.agents import SimulationSummary, WerewolfMatch, names_at, played_out, settings_of
    from evenhand.werewolf.aiwolf import log_of
    from evenhand.werewolf.talk import load_vocabulary

    first, summary, words = _setting(pdr, seats, role, seed), SimulationSummary(), load_vocabulary(spoken)
    if logs:
        prepare_folder(logs)
    played: Iterator[tuple[WerewolfMatch, Mapping[int, str]]]
    if guests:
        from evenhand.web.werewolf import hosted

        played = hosted(settings_of(first, games), min(guests, first.seats), words, timeout, port, notify)
    else:
        played = (
            (played_out(WerewolfMatch(each)), names_at(first.seats)) for each in settings_of(first, games)
        )
    with progress("Playing", every_tenth=True) as set_progress:
        for number, (match, names) in enumerate(played, 1):
            summary.add(match)
            if logs:
                with writing(logs):
                    (logs / f"{number:0{len(str(games))}}.log").write_bytes(
                        log_of(match.game, names).encode()
                    )
            if show:
                notify(_transcript(match.game, spoken))
            set_progress(number / games)
    figures = {"pdr": first.rate, "seats": first.seats, "seed": first.seed, **summary.figures()}
    table = format_table(
        (name.replace("_", " "), "-" if value is None else value) for name, value in figures.items()
    )
    print(json.dumps({"players": _SIMULATED, **figures}, indent=1) if as_json else f"{_SIMULATED}\n{table}")


@werewolf.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE.log", help="An AIWolf log.")],
    spoken: _Language = "en",
    as_json: AsJson = False,
) -> None:
    """Tell an AIWolf log's game, and check that each line follows from those before it."""
    from evenhand.werewolf.aiwolf import faults, read_log

    log = read_log(file)
    text, found = _transcript(log, spoken, log.shown_names), list(faults(log))
    summary = {"roles": log.roles, "winner": log.winner, "days": log.events[-1].day, "faults": found}
    typer.echo(
        (json.dumps(summary | {"transcript": text.split("\n")}, indent=1) if as_json else text).encode()
    )
    for fault in found:
        notify(f"{file}, {fault}")


def _setting(pdr: str | None, seats: int | None, role: str | None, seed: int | None) -> "MatchSettings":
    from evenhand.werewolf.agents import MatchSettings, rate_of
    from evenhand.werewolf.rules import Role, check_village

    if role is not None and role.upper() not in Role.__members__:
        raise InputError(f"There is no role {role[:40]!r}. Choose one of {', '.join(Role).lower()}.")
    rate, chosen = None if pdr is None else rate_of(pdr), Role(role.upper()) if role else None
    setting = MatchSettings(7 if seats is None else seats, rate, chosen, seed or 0)
    check_village(setting.seats, setting.role)
    return setting


def _transcript(game: "GameHistory", spoken: str, names: "Sequence[str]" = ()) -> str:
    from evenhand.werewolf.talk import load_vocabulary, transcript

    words = load_vocabulary(spoken)
    names, wolves_only = names or words.names, translate(tr("wolves only"), choose_language([spoken]))
    lines = [
        ", ".join(f"{names[seat - 1]}: {words.roles[role]}" for seat, role in sorted(game.roles.items()))
    ]
    for line in transcript(game, words, None, names):
        whispered = f" ({wolves_only})" * (line.kind == "whisper")
        lines.append(f"{names[line.seat - 1]}{whispered}: {line.text}" if line.seat else f"* {line.text}")
    return "\n".join(map(printable, lines))
