"""A MAP and its running, as the editor needs them."""

from collections.abc import Iterator

from evenhand.controller._adviser import neglected
from evenhand.controller._conditions import holds
from evenhand.controller._controller import Controller
from evenhand.controller._desk import Desk
from evenhand.controller._map._clauses import CONDITIONS, EVENTS, Clause, Within
from evenhand.controller._map._model import Address, Map, MapError, Taught
from evenhand.controller._map._slots import SLOTS
from evenhand.controller._webcam import on_webcam, webcam_notes
from evenhand.web._body_view import body_view
from evenhand.web._outbox import View


def vocabulary_view() -> View:
    def form(kind: type[Clause]) -> View:
        return {"kind": kind.__name__, "text": kind.spelling, "words": kind.sentence, "title": kind.title}

    return {
        "conditions": list(map(form, CONDITIONS)),
        "events": list(map(form, EVENTS)),
        "slots": {
            name: {
                "noun": slot.noun,
                "choices": [*slot.choices.items()],
                "limits": slot.limits,
                "whole": slot.whole,
            }
            for name, slot in SLOTS.items()
        },
    }


def map_view(map_: Map) -> View:
    return {"map": map_.model_dump(mode="json", context={"blanks": True})}


def status_view(desk: Desk, problem: str, fault: MapError | None) -> View:
    return {
        "name": desk.draft.file.path.stem,
        "path": str(desk.draft.file.path),
        "player": desk.logbook and desk.logbook.player,
        "dry": desk.hands is None,
        "notes": webcam_notes(desk.draft.plan),
        "problem": problem,
        "fault": fault and _dotted(tuple(part for part in fault.address if part != "(listed)")),
    }


def live_view(desk: Desk) -> View:
    """For the controller's own thread."""
    controller, interpreter, moment = desk.controller, desk.controller.interpreter, desk.controller.moment
    measurement, aim = controller.measurement, controller.profile.aim
    return {
        **body_view(controller.reading if moment else None, measurement, aim),
        "state": controller.state,
        "saved": desk.draft.is_saved,
        "flat": bool(moment and not moment.has_depth),
        "lit": list(map(_dotted, _lights(controller))),
        "keys": list(interpreter.keyboard.down.values()) if interpreter else [],
        "variables": dict(interpreter.variables) if interpreter else {},
        "sign": interpreter.sign(moment) or ", ".join(moment.taught) if interpreter and moment else "",
        "lesson": controller.lesson and controller.lesson.prompt,
        "advice": neglected(measurement, aim) if desk.announcer.advises else None,
        "notice": desk.notice,
    }


def _lights(controller: Controller) -> Iterator[Address]:
    interpreter, moment, map_ = controller.interpreter, controller.moment, controller.plan.map
    if not (interpreter and moment):
        return
    yield from interpreter.lights(moment)
    for prefix, motions in (((), map_.motions), (("shared",), map_.shared.motions)):
        for name, motion in motions.items():
            if isinstance(motion, Taught):
                yield from [(*prefix, "motions", name)] * (name in moment.taught)
                continue
            for at, clause in enumerate(motion):
                tested = clause if moment.has_depth else on_webcam(clause)
                if not isinstance(clause, Within) and holds(tested, moment, interpreter.variables):
                    yield (*prefix, "motions", name, at)


def _dotted(address: Address) -> str:
    return ".".join(map(str, address))
