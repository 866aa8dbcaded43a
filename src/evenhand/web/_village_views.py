"""A game of Werewolf as its page needs it. static/village/protocol.js declares the same shapes.

`seat_view` is all that the person's page ever gets of a game, so it must hold nothing that they may not know.
"""

from collections.abc import Collection
from dataclasses import asdict

from evenhand.web._outbox import View
from evenhand.werewolf._events import PERSON, VILLAGES, Talk
from evenhand.werewolf._hall import Booking, Hall
from evenhand.werewolf._room import Room
from evenhand.werewolf._talk._languages import CODES, Language, language
from evenhand.werewolf._talk._wording import phrase
from evenhand.werewolf._transcript import Line, transcript


def setup_view(spoken: Language, fixed: Collection[str]) -> View:
    return {
        "words": spoken.page,
        "roles": spoken.roles,
        "languages": {code: language(code).name for code in CODES},
        "villages": {seats: list(roles) for seats, roles in VILLAGES.items()},
        "fixed": list(fixed),
        "game": None,
        "console": None,
        "study": None,
    }


def seat_view(booking: Booking, spoken: Language) -> View:
    game = booking.room.table.game
    known = game.roles if game.winner else game.wolves if PERSON in game.wolves else {PERSON}
    return {"game": _game(booking, spoken, PERSON, known, [PERSON])}


def console_view(hall: Hall, booking: Booking | None, spoken: Language) -> View:
    games = [
        {"id": each.id, "player": each.player, "startedAt": each.started_at}
        for each in hall.bookings.values()
    ]
    if not booking:
        return {"console": {"games": games, "rate": None, "intentions": []}}
    table = booking.room.table
    intentions = [asdict(each) | {"prevailed": each.prevailed} for each in table.intentions]
    return {
        "game": _game(booking, spoken, None, table.game.roles, sorted(booking.room.manual - {PERSON})),
        "console": {"games": games, "rate": table.setting.rate, "intentions": intentions},
    }


def _game(
    booking: Booking, spoken: Language, viewer: int | None, known: Collection[int], own: list[int]
) -> View:
    room = booking.room
    game, board = room.table.game, room.table.board
    ask = game.ask
    is_public = ask is not None and ask.phase in ("talk", "vote")
    hears = is_public or viewer is None or (viewer in game.wolves and viewer in game.alive)
    return {
        "id": booking.id,
        "winner": game.winner,
        "won": game.winner is game.roles[PERSON].side,
        "night": bool(ask) and not is_public,
        "fast": room.fast,
        "typing": room.typing if hears else None,
        "seats": [
            {
                "seat": seat,
                "name": spoken.name_of(seat),
                "alive": seat in game.alive,
                "role": role if seat in known else None,
                "claim": board.claims.get(seat),
                "vote": board.today.stances.get(seat) if is_public else None,
            }
            for seat, role in game.roles.items()
        ],
        "lines": [_line(room, line, spoken, own) for line in transcript(game, spoken, viewer)],
        "own": [_own(room, seat) for seat in own],
    }


def _own(room: Room, seat: int) -> View:
    """What the page may do for a seat now."""
    game, ask = room.table.game, room.table.game.ask
    takes_part = ask is not None and seat in (game.left if ask.is_talk else ask.seats)
    return {
        "seat": seat,
        "phase": ask.phase if ask and takes_part else None,
        "canSpeak": room.can_speak(seat),
        "left": game.left[seat] if ask and ask.is_talk and takes_part else 0,
        "ready": seat in room.ready,
        "targets": game.targets(ask.phase, seat) if ask and takes_part and not ask.is_talk else [],
    }


def _line(room: Room, line: Line, spoken: Language, own: list[int]) -> View:
    game, view = room.table.game, {"kind": line.kind, "seat": line.seat, "text": line.text}
    talk = game.events[line.event]
    if not (isinstance(talk, Talk) and talk.text is not None and talk.seat in own):
        return view
    return view | {
        "understood": spoken.space.join(filter(None, (phrase(spoken, speech) for speech in talk.says))),
        "correctable": bool(game.ask and game.ask.is_talk and line.event >= game.talk_began),
    }
