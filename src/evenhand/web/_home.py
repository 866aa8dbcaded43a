"""The home page, which is the game's menu, and all that it leads to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from fastapi import FastAPI
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from evenhand._errors import InputError
from evenhand.report._templates import render
from evenhand.web._launcher import Launcher
from evenhand.web._record_routes import SEE_OTHER
from evenhand.web._site import create_site
from evenhand.web._venue import Venue
from evenhand.web._village import House, add_village
from evenhand.web._visit import Visit
from evenhand.werewolf._hall import Hall


@contextmanager
def home_site(venue: Venue, tell: Callable[[str], None]) -> Iterator[FastAPI]:
    """Whatever it has started is stopped at the end."""
    site, controller, study = (
        create_site("index.html", lambda: Visit(venue), venue.store),
        Launcher(),
        Launcher(),
    )
    add_village(site, "/werewolf", House(Hall(venue.store, tell)))
    _add_launching(site, "controller", controller, _maps, ["control", "--edit", "--port", "0"])
    _add_launching(site, "studies", study, _studies, ["study", "run"])
    try:
        yield site
    finally:
        controller.stop()
        study.stop()


def _add_launching(
    site: FastAPI,
    page: str,
    launcher: Launcher,
    choices: Callable[[], Mapping[str, str]],
    command: Sequence[str],
) -> None:
    @site.get(f"/{page}")
    def show() -> HTMLResponse:
        return shown("")

    @site.post(f"/{page}/_start")
    def start(name: str) -> Response:
        try:
            if name not in choices():
                raise InputError(f"There is no {name[:40]!r} to start.")
            return RedirectResponse(launcher.start(name, [*command, "--no-browser", "--", name]), SEE_OTHER)
        except InputError as error:
            return shown(str(error))

    @site.post(f"/{page}/_stop")
    def stop() -> RedirectResponse:
        launcher.stop()
        return RedirectResponse(f"/{page}", SEE_OTHER)

    def shown(trouble: str) -> HTMLResponse:
        return HTMLResponse(
            render(f"{page}.html", page=page, launcher=launcher, choices=choices(), trouble=trouble)
        )


# These two load slowly, and most players never open their pages.


def _maps() -> dict[str, str]:
    from evenhand.controller._map._files import SHIPPED, named_maps

    return {name: "shipped" if path.parent == SHIPPED else "your own" for name, path in named_maps().items()}


def _studies() -> dict[str, str]:
    from evenhand.study._shelf import summaries

    return {each["name"]: f"{each['title']} ({each['state']})" for each in summaries()}
