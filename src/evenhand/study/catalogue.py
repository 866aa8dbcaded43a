"""Where studies are kept, and freezing one there. A rehearsal has a folder apart."""

import re
import secrets
from pathlib import Path

from evenhand.common import InputError, __version__, data_folder, load_toml
from evenhand.play.fight import timestamp
from evenhand.store import FrozenStudy, study_records_at
from evenhand.study.protocol import StudyPlan
from evenhand.study.study import Study
from evenhand.study.study_file import MAX_BYTES, SHIPPED, read_study


def stored_studies(*, simulated: bool = False) -> dict[str, Path]:
    return {path.stem: path for path in sorted(_folder(simulated=simulated).glob("*.sqlite"))}


def summaries() -> list[dict[str, str]]:
    """Those that have been run, and then the other shipped ones."""
    found = {}
    for name, path in stored_studies().items():
        study = Study(path)
        with study.reading() as records:
            finished = sum(each.status == "finished" for each in records.participants())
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
    known = stored_studies(simulated=simulated)
    if typed.lower().endswith(".sqlite") and Path(typed).is_file():
        return Study(Path(typed))
    if name_of(typed) not in known:
        others = f"There are: {', '.join(known)}." if known else "There is none yet."
        raise InputError(
            f"No study {name_of(typed)!r} has been {'rehearsed' if simulated else 'run'} here. {others}"
        )
    return Study(known[name_of(typed)])


def plan_of(typed: str) -> tuple[StudyPlan, str]:
    """From a file, a study that has been run, or a shipped one. With its file's text."""
    if _is_file(typed):
        return read_study(Path(typed))
    if name_of(typed) in stored_studies():
        study = find_study(typed)
        return study.plan, study.frozen.source
    if name_of(typed) not in SHIPPED:
        choices = ", ".join(SHIPPED | stored_studies())
        raise InputError(f"There is no study {typed[:40]!r}. Give a TOML file, or one of {choices}.")
    return read_study(SHIPPED[name_of(typed)])


def freeze(name: str, plan: StudyPlan, source: str, *, simulated: bool = False) -> Study:
    """The plan can change until somebody has begun. The planned participants get their links."""
    path = _folder(simulated=simulated) / f"{name}.sqlite"
    for part in path.parent.glob(f"{path.name}*") if simulated else ():
        part.unlink()
    with study_records_at(path, writes=True) as records:
        before, participants = records.frozen(), records.participants()
        if not before or StudyPlan.model_validate_json(before.protocol) != plan:
            if before and any(each.status != "invited" for each in participants):
                raise InputError(
                    f"The study {name!r} was frozen on {before.frozen_at[:10]}, participants have begun, "
                    "and the file now says something else. Go on as frozen with "
                    f"`evenhand study run {name}`, or begin another study with --name."
                )
            seed = secrets.randbits(48) if plan.protocol.seed is None else plan.protocol.seed
            records.freeze(
                FrozenStudy(timestamp(), __version__, simulated, seed, source, plan.model_dump_json())
            )
    study = Study(path)
    study.invite(plan.protocol.participants - len(participants))
    return study


def _is_file(typed: str) -> bool:
    return typed.lower().endswith(".toml") or Path(typed).name != typed


def _folder(*, simulated: bool) -> Path:
    return data_folder() / ("rehearsals" if simulated else "studies")
