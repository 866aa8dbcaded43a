"""The menu and the results as the page needs them. static/protocol.js declares the same shapes."""

from evenhand.engine._names import FRAMES_PER_SECOND
from evenhand.health._aim import Aim
from evenhand.health._health import health_of
from evenhand.health._profile import Profile
from evenhand.health._tally import total_tally
from evenhand.health._wording import RANGE_MEANING, findings
from evenhand.match._records import RoundRecord, session_measurement
from evenhand.opponents._roster import opponent_title
from evenhand.store._players import MAX_NAME_LENGTH, player_name
from evenhand.store._rows import Session
from evenhand.web._balance_view import bal_view, balance_view
from evenhand.web._messages import MAX_PICTURE_SIDE, MAX_ROUNDS, MAX_SECONDS, MIN_SECONDS
from evenhand.web._outbox import View
from evenhand.web._venue import Venue


def menu_view(players: list[str], venue: Venue) -> View:
    return {
        "players": players,
        "opponent": venue.opponent.name,
        "opponents": [
            {"name": name, "title": entry.title, "blurb": entry.blurb}
            for name, entry in venue.offered.items()
        ],
        "limits": {
            "name": MAX_NAME_LENGTH,
            "rounds": MAX_ROUNDS,
            "seconds": [MIN_SECONDS, MAX_SECONDS],
            "picture": MAX_PICTURE_SIDE,
        },
    }


def results_view(session: Session, *, saved: bool) -> View:
    aim, measurement = session.settings.profile.aim, session_measurement(session.rounds)
    health = health_of(total_tally(record.tally for record in session.rounds))
    return {
        **_summary(session),
        "saved": saved,
        "aim": aim.words,
        "rangeMeaning": RANGE_MEANING,
        "findings": findings(health),
        "warnings": health.warnings,
        "caveats": health.caveats,
        **balance_view(measurement, aim),
        "momentumRanges": measurement.momentum_ranges,
        "rounds": [_round(record, aim) for record in session.rounds],
    }


def history_view(player: str, sessions: list[Session], profile: Profile) -> View:
    return {
        "player": player_name(player),
        "sessions": [_summary(session) for session in sessions],
        "profile": profile.model_dump(),
    }


def _summary(session: Session) -> View:
    diffs = [record.hp_diff for record in session.rounds]
    return {
        "startedAt": session.started_at,
        "opponent": opponent_title(session.settings.opponent),
        "control": session.settings.control,
        **bal_view(session_measurement(session.rounds), session.settings.profile.aim),
        "wins": sum(diff > 0 for diff in diffs),
        "losses": sum(diff < 0 for diff in diffs),
        "draws": diffs.count(0),
        "hpDiff": sum(diffs) / len(diffs),
    }


def _round(record: RoundRecord, aim: Aim) -> View:
    return {
        "number": record.number,
        "seconds": record.frames / FRAMES_PER_SECOND,
        "hp": [record.player_hp, record.opponent_hp],
        "hpDiff": record.hp_diff,
        **bal_view(record.measurement, aim),
        "timeline": [second._asdict() for second in record.timeline],
    }
