"""The reasons that an agent gives. Each is true of the public record, whatever the agent's motive."""

from collections.abc import Iterator
from dataclasses import replace

from evenhand.werewolf.agents.agent import Agent
from evenhand.werewolf.rules import Role, Speech

_Reason = tuple[str, int | None]  # its key, and the third party in it
_EXPOSED = 0.8
_REPEAT_PENALTY = 1.6  # places down the list that a reason drops each time that it is given


def against(agent: Agent, speech: Speech) -> Speech:
    return _with_reason(agent, speech, list(_against(agent, speech.target or 0)) or [("hunch", None)])


def in_favour(agent: Agent, speech: Speech) -> Speech:
    return _with_reason(agent, speech, list(_in_favour(agent, speech.target or 0)) or [("no_case", None)])


def _with_reason(agent: Agent, speech: Speech, reasons: list[_Reason]) -> Speech:
    """Add the strongest reason to the speech, preferring one that has not been given much today."""
    given = agent.board.today.reasons
    _, (reason, about) = min(
        enumerate(reasons), key=lambda each: each[0] + _REPEAT_PENALTY * given[each[1][0], speech.target]
    )
    return replace(speech, reason=reason, about=about)


def _against(agent: Agent, target: int) -> Iterator[_Reason]:
    yield from _from_claims(agent, target)
    yield from _from_yesterday(agent, target)
    yield from _from_today(agent, target)


def _from_claims(agent: Agent, target: int) -> Iterator[_Reason]:
    board, me = agent.board, agent.seat
    victims = [day.victim for day in board.days]
    for seat, _, checked, wolf in board.reports:
        if wolf and (seat, checked) == (me, target):
            yield "seen", None
        elif wolf and seat == target and (checked == me or checked in victims):
            yield ("called_me", None) if checked == me else ("caught", checked)
    claimed = board.claims.get(target)
    rivals = [seat for seat in board.claimants(claimed) if seat != target] if claimed else []
    if rivals and claimed is not Role.VILLAGER:
        yield ("my_rival", None) if me in rivals else ("rival", rivals[0])
    for seat, _, checked, wolf in board.reports:
        if checked == target and seat != me and wolf:
            yield "accused", seat
        elif checked == target and seat != me and not _is_believed(agent, seat):
            yield "vouched", seat


def _from_yesterday(agent: Agent, target: int) -> Iterator[_Reason]:
    day = agent.board.yesterday
    if not day.ballots:
        return
    cast, promised = day.ballots[0].get(target), day.stances.get(target)
    if promised and cast != promised and promised != agent.seat:
        yield "broke_word", promised
    if day.victim and day.ballots[0].get(day.victim) == target:
        yield "feared", day.victim
    if cast and cast == day.victim:
        yield "voted_victim", cast
    if cast == agent.seat:
        yield "voted_me", None
    if cast and cast == day.executed != day.ballots[0].get(agent.seat):
        yield "pushed", cast


def _from_today(agent: Agent, target: int) -> Iterator[_Reason]:
    board, today, me = agent.board, agent.board.today, agent.seat
    cleared = [
        report.target
        for report in board.reports
        if not report.wolf and report.target in board.alive and _is_believed(agent, report.seat)
    ]
    stance = today.stances.get(target)
    if stance == me:
        yield "against_me", None
    elif stance in cleared:
        yield "against_cleared", stance
    first = next((seat for seat, each in today.stances.items() if each == stance), target)
    if first not in (target, me) and today.stances.get(me) != stance:
        yield "echo", first
    if today.said[target, "switch"]:
        yield "wavers", None
    if today.spoken[target] < 2 and today.spoken.total() >= len(board.alive):
        yield "quiet", None
    if target not in cleared and (others := [seat for seat in cleared if seat != me]):
        yield "uncleared", others[0]


def _is_believed(agent: Agent, seat: int) -> bool:
    return agent.public_odds()[seat] <= 0.5


def _in_favour(agent: Agent, target: int) -> Iterator[_Reason]:
    board = agent.board
    if agent.public_odds()[target] > _EXPOSED:  # It is steered away from one whom it has called a liar.
        yield "can_wait", None
        return
    for seat, _, checked, wolf in board.reports:
        if checked == target and not wolf and _is_believed(agent, seat):
            yield ("seen_human", None) if seat == agent.seat else ("cleared", seat)
        elif checked == target and seat != agent.seat and len(board.claimants(board.claims[seat])) > 1:
            yield "doubtful_accuser", seat
    claimed = board.claims.get(target, Role.VILLAGER)
    if claimed in (Role.SEER, Role.MEDIUM, Role.BODYGUARD) and claimed is not board.claims.get(agent.seat):
        yield ("sole" if len(board.claimants(claimed)) == 1 else "may_be_real"), None
    if (ballots := board.yesterday.ballots) and ballots[0].get(target) == ballots[0].get(agent.seat):
        yield "voted_alike", None
