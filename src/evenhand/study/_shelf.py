"""Where studies are kept, and freezing one there. A rehearsal has a folder apart."""

import re
import secrets
from pathlib import Path

from evenhand._errors import InputError
from evenhand._folders import data_folder
from evenhand._toml import load_toml
from evenhand._version import __version__
from evenhand.store._register import Frozen, register_at
from evenhand.store._rows import now
from evenhand.study._protocol import Plan
from evenhand.study._study import Study
from evenhand.study._study_file import MAX_BYTES, SHIPPED, read_study


def shelved(*, simulated: bool = False) -> dict[str, Path]:
    return {path.stem: path for path in sorted(_folder(simulated=simulated).glob("*.sqlite"))}


def summaries() -> list[dict[str, str]]:
    """Those that have been run, and then the other shipped ones."""
    found = {}
    for name, path in shelved().items():
        study = Study(path)
        with study.reading() as register:
            finished = sum(each.status == "finished" for each in register.participants())
        found[name] = study.protocol.title, f"{finished} of {study.protocol.participants} have finished"
    for name, path in SHIPPED.items():
        found.setdefault(name, (load_toml(path, MAX_BYTES)[0]["title"], "shipped"))
    return [{"name": name, "title": title, "state": state} for name, (title, state) in found.items()]


def name_of(typed: str) -> str:
    """Of a study that is given by its name or by its file."""
    name = re.sub(r"[^\w-]+", "-", re.sub(r"\.(toml|sqlite)$", "", Path(typed).name.lower())).strip("-")
    if not 0 < len(name) <= 60:
        raise InputError(f"{typed[:80]!r} cannot name a study. Use 1 to 60 letters or digits.")
    return name


def find_study(typed: str, *, simulated: bool = False) -> Study:
    """One that has been run. An archived database can be given by its path."""
    known = shelved(simulated=simulated)
    if typed.lower().endswith(".sqlite") and Path(typed).is_file():
        return Study(Path(typed))
    if name_of(typed) not in known:
        others = f"There are: {', '.join(known)}." if known else "There is none yet."
        raise InputError(
            f"No study {name_of(typed)!r} has been {'rehearsed' if simulated else 'run'} here. {others}"
        )
    return Study(known[name_of(typed)])


def plan_of(typed: str) -> tuple[Plan, str]:
    """From a file, a study that has been run, or a shipped one. With its file's text."""
    if _is_file(typed):
        return read_study(Path(typed))
    if name_of(typed) in shelved():
        study = find_study(typed)
        return study.plan, study.frozen.source
    if name_of(typed) not in SHIPPED:
        choices = ", ".join(SHIPPED | shelved())
        raise InputError(f"There is no study {typed[:40]!r}. Give a TOML file, or one of {choices}.")
    return read_study(SHIPPED[name_of(typed)])


def freeze(name: str, plan: Plan, source: str, *, simulated: bool = False) -> Study:
    """The plan can change until somebody has begun. The planned participants get their links."""
    path = _folder(simulated=simulated) / f"{name}.sqlite"
    for part in path.parent.glob(f"{path.name}*") if simulated else ():
        part.unlink()
    with register_at(path, writes=True) as register:
        before, participants = register.frozen(), register.participants()
        if not before or Plan.model_validate_json(before.protocol) != plan:
            if before and any(each.status != "invited" for each in participants):
                raise InputError(
                    f"The study {name!r} was frozen on {before.frozen_at[:10]}, participants have begun, "
                    "and the file now says something else. Go on as frozen with "
                    f"`evenhand study run {name}`, or begin another study with --name."
                )
            seed = secrets.randbits(48) if plan.protocol.seed is None else plan.protocol.seed
            register.freeze(Frozen(now(), __version__, simulated, seed, source, plan.model_dump_json()))
    study = Study(path)
    study.invite(plan.protocol.participants - len(participants))
    return study


def _is_file(typed: str) -> bool:
    return typed.lower().endswith(".toml") or Path(typed).name != typed


def _folder(*, simulated: bool) -> Path:
    return data_folder() / ("rehearsals" if simulated else "studies")
