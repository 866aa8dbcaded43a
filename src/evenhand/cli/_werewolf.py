"""`evenhand werewolf`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evenhand._errors import InputError
from evenhand._files import prepare_folder, writing
from evenhand.cli._options import AsJson, NoBrowser, Port
from evenhand.cli._real_time import tell

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from evenhand.werewolf._events import Chronicle
    from evenhand.werewolf._table import Setting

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
_Language = Annotated[str, typer.Option("--language", metavar="CODE", help="en, ja or zh.")]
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
    from evenhand.cli._pages import serve_until_stopped
    from evenhand.store._store import Store
    from evenhand.web._listening import HOST, listen
    from evenhand.web._village import House, village_site
    from evenhand.werewolf._hall import Hall

    setting = _setting(pdr, seats, role, seed)
    given = {"rate": pdr, "seats": seats or role, "role": role, "seed": seed}
    fixed = {name: getattr(setting, name) for name, typed in given.items() if typed is not None}
    house = House(Hall(Store(), tell), fixed, timeout)
    house.hall.store.players()  # Records that cannot be used are better refused now.
    with listen(port) as listener:
        host = f"{HOST}:{listener.getsockname()[1]}"
        print(f"Werewolf is ready at http://{host}/ (Ctrl+C stops it)")
        print(f"The experimenter's console is at http://{host}/#console={house.console_key}")
        print(f"AIWolf agents can join at ws://{host}/ws", flush=True)
        serve_until_stopped(
            village_site(house), listener, None if no_browser else f"http://{host}/", pings=False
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
    from evenhand.cli._progress import progress
    from evenhand.werewolf._log import log_of
    from evenhand.werewolf._simulation import Summary, names_at, played_out, settings_of
    from evenhand.werewolf._table import Table
    from evenhand.werewolf._talk._languages import language

    first, summary, words = _setting(pdr, seats, role, seed), Summary(), language(spoken)
    if logs:
        prepare_folder(logs)
    played: Iterator[tuple[Table, Mapping[int, str]]]
    if guests:
        from evenhand.web._hosting import hosted

        played = hosted(settings_of(first, games), min(guests, first.seats), words, timeout, port, tell)
    else:
        played = ((played_out(Table(each)), names_at(first.seats)) for each in settings_of(first, games))
    with progress("Playing", every_tenth=True) as told:
        for number, (table, names) in enumerate(played, 1):
            summary.add(table)
            if logs:
                with writing(logs):
                    (logs / f"{number:0{len(str(games))}}.log").write_bytes(
                        log_of(table.game, names).encode()
                    )
            if show:
                tell(_transcript(table.game, spoken))
            told(number / games)
    figures = {"pdr": first.rate, "seats": first.seats, "seed": first.seed, **summary.figures()}
    rows = (
        f"{name.replace('_', ' '):26}{'-' if value is None else value}" for name, value in figures.items()
    )
    print(
        json.dumps({"players": _SIMULATED, **figures}, indent=1)
        if as_json
        else "\n".join([_SIMULATED, *rows])
    )


@werewolf.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE.log", help="An AIWolf log.")],
    spoken: _Language = "en",
    as_json: AsJson = False,
) -> None:
    """Tell an AIWolf log's game, and check that each line follows from those before it."""
    from evenhand.werewolf._log import faults, read_log

    log = read_log(file)
    text, found = _transcript(log, spoken, log.shown_names), list(faults(log))
    summary = {"roles": log.roles, "winner": log.winner, "days": log.events[-1].day, "faults": found}
    typer.echo(
        (json.dumps(summary | {"transcript": text.split("\n")}, indent=1) if as_json else text).encode()
    )
    for fault in found:
        tell(f"{file}, {fault}")


def _setting(pdr: str | None, seats: int | None, role: str | None, seed: int | None) -> "Setting":
    from evenhand.werewolf._dominance import rate_of
    from evenhand.werewolf._events import Role
    from evenhand.werewolf._rules import check_village
    from evenhand.werewolf._table import Setting

    if role is not None and role.upper() not in Role.__members__:
        raise InputError(f"There is no role {role[:40]!r}. Choose one of {', '.join(Role).lower()}.")
    rate, chosen = None if pdr is None else rate_of(pdr), Role(role.upper()) if role else None
    setting = Setting(7 if seats is None else seats, rate, chosen, seed or 0)
    check_village(setting.seats, setting.role)
    return setting


def _transcript(game: "Chronicle", spoken: str, names: "Sequence[str]" = ()) -> str:
    from evenhand.werewolf._talk._languages import language
    from evenhand.werewolf._transcript import transcript

    words = language(spoken)
    names = names or words.names
    lines = [
        ", ".join(f"{names[seat - 1]}: {words.roles[role]}" for seat, role in sorted(game.roles.items()))
    ]
    for line in transcript(game, words, None, names):
        whispered = f" ({words.page['wolves_only']})" * (line.kind == "whisper")
        lines.append(f"{names[line.seat - 1]}{whispered}: {line.text}" if line.seat else f"* {line.text}")
    # A log's text must not be able to drive the terminal.
    return "\n".join("".join(each if each.isprintable() else " " for each in line) for line in lines)
