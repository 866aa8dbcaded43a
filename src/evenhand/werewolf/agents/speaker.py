"""What an agent says next. It remembers nothing itself, so it can take over any seat at any time."""

from dataclasses import replace

from evenhand.werewolf.agents.agent import Agent, Steering
from evenhand.werewolf.agents.reasons import against, in_favour
from evenhand.werewolf.agents.role_claims import disclosures
from evenhand.werewolf.rules import PERSON, QUESTIONS, Role, Speech, Talk

_RESERVED = 3  # utterances that are kept for a change of vote
_DAILY_LIMITS = {
    "greet": 3,
    "mourn": 1,
    "ask_why": 2,
    "trust": 2,
}  # how often all agents together say each in a day
_REPLIES = 2  # the most agents who take sides on one remark
_TRUSTED = 0.6  # A seat is trusted below this share of the average suspicion.


class Speaker:
    def __init__(self, agent: Agent, steer: Steering, turn: int, left: int) -> None:
        self._agent, self._steer, self._turn, self._left = agent, steer, turn, left
        self._me, self._board, self._today = agent.seat, agent.board, agent.board.today

    def speak(self) -> list[Speech]:
        """Say the most urgent thing that there is to say, or nothing."""
        if disclosed := disclosures(self._agent, self._turn, self._steer):
            return disclosed
        if self._left <= _RESERVED:
            return self._answer() if self._left > 1 and self._me in self._today.questions else self._stance()
        for wanted in (self._answer, self._excuse, self._reply, self._defend, self._open, self._ask_person):
            if speeches := wanted():
                return speeches
        return self._stance() or self._small_talk()

    def _eager(self) -> bool:
        return self._agent.rng.random() < self._agent.persona.eagerness

    def _may_say(self, act: str) -> bool:
        return self._today.said[None, act] < _DAILY_LIMITS[act] and not self._today.said[self._me, act]

    def _answer(self) -> list[Speech]:
        if self._me not in self._today.questions:
            return []
        asker, question = self._today.questions[self._me]
        if question.act == "ask_role":
            return [Speech("claim", role=self._board.claims.get(self._me, Role.VILLAGER), to=asker)]
        if question.act == "ask_about" and question.target == self._me:
            return [Speech("deny", to=asker)]
        if question.act == "ask_about" and question.target:
            return [self._opinion(question.target, asker)]
        if (choice := self._agent.preferred_vote(self._steer)) != self._today.stances.get(self._me):
            return [replace(self._vote(choice), to=asker)]
        return [
            against(self._agent, Speech("explain" if question.act == "ask_why" else "vote", choice, asker))
        ]

    def _excuse(self) -> list[Speech]:
        day = self._board.yesterday
        cast, promised = day.ballots[-1].get(self._me) if day.ballots else None, day.stances.get(self._me)
        if not (cast and promised) or cast == promised or self._today.said[self._me, "excuse"]:
            return []
        kept_at_first = day.ballots[0].get(self._me) == promised
        return [Speech("excuse", cast, reason="tie" if kept_at_first else "late", about=promised)]

    def _reply(self) -> list[Speech]:
        """React to the latest remark, so that whatever the person says gets an answer."""
        remark, replied = self._today.remark, self._today.replied
        if remark is None or remark.seat == self._me or self._me in replied:
            return []
        speech = remark.says[-1] if remark.says else Speech("puzzled")
        if speech.to in self._board.alive - {remark.seat} and speech.act in QUESTIONS:
            return []
        named = self._today.intention(remark.seat) if speech.act not in QUESTIONS else None
        if named == self._me == speech.target and not self._today.said[self._me, "deny"]:
            return [Speech("deny", to=remark.seat), *self._stance()]
        if named and named == speech.target:
            others = self._board.alive - {remark.seat, named}
            if undecided := [seat for seat in others if not self._has_sided(seat, named)]:
                takes_sides = self._me in undecided and len(replied) < _REPLIES
                return self._take_sides(remark, named) if takes_sides else []
        return [] if replied else [self._acknowledge(remark.seat, speech)]

    def _has_sided(self, seat: int, target: int) -> bool:
        return any((seat, act, target) in self._today.aimed for act in ("agree", "object", "switch"))

    def _take_sides(self, remark: Talk, target: int) -> list[Speech]:
        choice = self._agent.preferred_vote(self._steer)
        if choice == target:
            changes = self._today.stances.get(self._me, target) != target
            return [against(self._agent, Speech("switch" if changes else "agree", target, remark.seat))]
        objection = in_favour(self._agent, Speech("object", target, remark.seat))
        return [objection, *([self._vote(choice)] if choice != self._today.stances.get(self._me) else [])]

    def _acknowledge(self, seat: int, speech: Speech) -> Speech:
        if speech.act in ("greet", "puzzled"):
            return Speech(speech.act, to=seat)
        if speech.act in ("trust", "ask_about") and speech.target and speech.target in self._agent.others():
            return self._opinion(speech.target, seat)
        if speech.act in ("ask_who", "ask_why"):
            return against(self._agent, Speech("vote", self._agent.preferred_vote(self._steer), seat))
        return Speech("noted", to=seat)

    def _opinion(self, target: int, to: int) -> Speech:
        is_suspect = (
            self._agent.public_odds()[target] > self._average_odds() and target not in self._steer.spared
        )
        if is_suspect or target == self._agent.preferred_vote(self._steer):
            return against(self._agent, Speech("suspect", target, to))
        return in_favour(self._agent, Speech("trust", target, to))

    def _average_odds(self) -> float:
        odds, others = self._agent.public_odds(), self._agent.others()
        return sum(odds[seat] for seat in others) / len(others)

    def _defend(self) -> list[Speech]:
        today = self._today
        accusers = [seat for seat in self._board.alive if today.intention(seat) == self._me]
        reported = [
            seat for seat in accusers if today.suspects.get(seat) == self._me and seat in self._board.claims
        ]
        if today.said[self._me, "deny"] or not (reported or len(accusers) > 1):
            return []
        if self._board.claims.get(self._me, Role.VILLAGER) is not Role.VILLAGER:
            return []
        return [Speech("deny", to=min(reported or accusers)), *self._stance()]

    def _open(self) -> list[Speech]:
        if self._turn or self._today.stances:
            return []
        if self._today.number == 1:
            return [Speech("greet")] if self._may_say("greet") and not self._board.claims else []
        return [Speech("mourn", self._board.yesterday.victim)] if self._may_say("mourn") else []

    def _ask_person(self) -> list[Speech]:
        today = self._today
        silent = PERSON in self._board.alive and today.intention(PERSON) is None
        if not silent or self._me == PERSON or ("ask_who", PERSON) in today.asked:
            return []
        in_time = self._turn > 1 or self._board.alive - {PERSON} <= today.stances.keys()
        return [Speech("ask_who", to=PERSON)] * in_time

    def _stance(self) -> list[Speech]:
        said, today = self._today.stances.get(self._me), self._today
        waits = self._turn < 1 + (today.number == 1) and not (self._turn and self._eager())
        if said is None and waits and not today.said[None, "report"]:
            return []
        if said is None and self._turn < 3 and not self._eager():
            return []
        choice = self._agent.preferred_vote(self._steer)
        return [] if choice == said else [self._vote(choice)]

    def _vote(self, choice: int) -> Speech:
        stances = self._today.stances
        backers = [seat for seat, target in stances.items() if target == choice and seat != self._me]
        if self._today.intention(PERSON) == choice and self._me != PERSON:
            backers.insert(0, PERSON)
        if self._me in stances:
            return against(self._agent, Speech("switch", choice, PERSON if PERSON in backers else None))
        if backers and (backers[0] == PERSON or len(backers) % 2):
            return against(self._agent, Speech("agree", choice, backers[0]))
        sure = not backers and self._agent.public_odds()[choice] > 0.9
        return against(self._agent, Speech("request" if sure else "vote", choice))

    def _small_talk(self) -> list[Speech]:
        """When nothing else is due, perhaps question an odd vote or name a trusted seat."""
        today, agent = self._today, self._agent
        if not 0 < self._turn < 5 or today.spoken[self._me] > 2 or not self._eager():
            return []
        odds, usual, own_vote = agent.public_odds(), self._average_odds(), today.stances.get(self._me)
        for seat, target in today.stances.items():
            is_odd = seat != self._me and own_vote not in (seat, target) and odds[target] < usual
            if is_odd and self._may_say("ask_why") and ("ask_why", seat) not in today.asked:
                return [Speech("ask_why", target, seat)]
        best = min(agent.others(), key=odds.__getitem__)
        if self._may_say("trust") and odds[best] < _TRUSTED * usual and best not in today.trusts.values():
            return [in_favour(agent, Speech("trust", best))] if best != own_vote else []
        return []
