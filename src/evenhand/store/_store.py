"""Saving and reading players, sessions and rounds."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from evenhand._folders import data_folder
from evenhand._version import __version__
from evenhand.engine._character import Character
from evenhand.health._balance import Segments, bal_so_far
from evenhand.health._momentum import Moved
from evenhand.match._records import RoundRecord, Settings
from evenhand.opponents._history import KEPT_ROUNDS, Counts
from evenhand.store._database import transaction
from evenhand.store._players import name_key, player_name

_MOMENTUM_COLUMNS = (*Segments._fields, *(f"unfiltered_{limb}" for limb in Segments._fields))


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass
class Session:
    """One game of one player. It enters the database with its first finished round."""

    player: str
    settings: Settings
    rounds: list[RoundRecord]
    started_at: str = field(default_factory=_now)
    id: int | None = None


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "evenhand.sqlite"

    def save(self, session: Session) -> None:
        """Add the rounds that are not yet stored, so that saving again makes up for a failure."""
        with transaction(self.path, writes=True) as database:
            session_id = session.id or _add_session(database, session)
            stored = database.execute("SELECT count(*) FROM rounds WHERE session_id = ?", [session_id])
            for record in session.rounds[stored.fetchone()[0] :]:
                _insert(database, "rounds", {"session_id": session_id, **_round_row(record)})
        session.id = session_id

    def players(self) -> list[str]:
        """Names, with the one who played last first."""
        with transaction(self.path) as database:
            rows = database.execute(
                "SELECT name FROM players "
                "ORDER BY (SELECT max(id) FROM sessions WHERE player_id = players.id) DESC"
            )
            return [name for (name,) in rows]

    def counteractions(self, player: str) -> list[Counts]:
        """Of the latest rounds that the player fought by body, oldest first: their Action History."""
        with transaction(self.path) as database:
            rows = database.execute(
                "SELECT counteractions FROM rounds JOIN sessions ON sessions.id = session_id "
                "JOIN players ON players.id = player_id WHERE name_key = ? AND control = 'body' "
                "ORDER BY session_id DESC, number DESC LIMIT ?",
                [name_key(player), KEPT_ROUNDS],
            )
            return [json.loads(counts) for (counts,) in reversed(rows.fetchall())]

    def sessions(self, player: str, limit: int) -> list[Session]:
        """The player's latest sessions, newest first."""
        with transaction(self.path) as database:
            rows = database.execute(
                "SELECT sessions.*, players.name AS player, characters.name AS character, numbers "
                "FROM sessions JOIN players ON players.id = player_id "
                "JOIN characters ON characters.id = character_id "
                "WHERE name_key = ? ORDER BY sessions.id DESC LIMIT ?",
                [name_key(player), limit],
            )
            return [_session(database, row) for row in rows.fetchall()]


def _insert(database: sqlite3.Connection, table: str, row: Mapping[str, object]) -> int:
    marks = ", ".join("?" * len(row))
    cursor = database.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])
    return cursor.lastrowid or 0


def _find_or_insert(
    database: sqlite3.Connection, table: str, key: Mapping[str, object], **others: object
) -> int:
    matches = " AND ".join(f"{column} = ?" for column in key)
    found = database.execute(f"SELECT id FROM {table} WHERE {matches}", [*key.values()]).fetchone()
    return int(found["id"]) if found else _insert(database, table, {**key, **others})


def _add_session(database: sqlite3.Connection, session: Session) -> int:
    name, settings = player_name(session.player), session.settings
    character = {"name": settings.character.name, "numbers": json.dumps(settings.character._numbers)}
    row = {
        "player_id": _find_or_insert(
            database, "players", {"name_key": name_key(name)}, name=name, created_at=session.started_at
        ),
        "started_at": session.started_at,
        "program_version": __version__,
        "character_id": _find_or_insert(database, "characters", character),
        "opponent": settings.opponent,
        "control": settings.control,
        "seed": settings.seed,
        "planned_rounds": settings.rounds,
        "round_seconds": settings.seconds,
        "hp": settings.hp,
        "rules": settings.rules,
        "motion_database": json.dumps(settings.motion_database),
    }
    return _insert(database, "sessions", row)


def _round_row(record: RoundRecord) -> dict[str, object]:
    row: dict[str, object] = {
        "number": record.number,
        "ended_at": _now(),
        "frames": record.frames,
        "player_hp": record.player_hp,
        "opponent_hp": record.opponent_hp,
        "motions": json.dumps(record.motions),
        "timeline": json.dumps(record.timeline),
        "counteractions": json.dumps(record.counteractions),
        "inputs": record.inputs,
    }
    if record.moved:
        row["bal"] = bal_so_far(record.moved.filtered)
        row |= zip(_MOMENTUM_COLUMNS, (*record.moved.filtered, *record.moved.unfiltered), strict=True)
    return row


def _session(database: sqlite3.Connection, row: sqlite3.Row) -> Session:
    settings = Settings(
        character=Character(row["character"], tuple(json.loads(row["numbers"]))),
        opponent=row["opponent"],
        control=row["control"],
        seed=row["seed"],
        rounds=row["planned_rounds"],
        seconds=row["round_seconds"],
        hp=row["hp"],
        rules=row["rules"],
        motion_database={move: Segments(*four) for move, four in json.loads(row["motion_database"]).items()},
    )
    rounds = database.execute("SELECT * FROM rounds WHERE session_id = ? ORDER BY number", [row["id"]])
    return Session(row["player"], settings, [_round(each) for each in rounds], row["started_at"], row["id"])


def _round(row: sqlite3.Row) -> RoundRecord:
    momentum = [row[column] for column in _MOMENTUM_COLUMNS]
    return RoundRecord(
        number=row["number"],
        player_hp=row["player_hp"],
        opponent_hp=row["opponent_hp"],
        inputs=row["inputs"],
        motions=[(frame, name) for frame, name in json.loads(row["motions"])],
        moved=None if None in momentum else Moved(Segments(*momentum[:4]), Segments(*momentum[4:])),
        timeline=[Segments(*second) for second in json.loads(row["timeline"])],
        counteractions=json.loads(row["counteractions"]),
    )
