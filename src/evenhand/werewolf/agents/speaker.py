"""What an agent says next. It remembers nothing itself, so it can take over any seat at any time."""

from dataclasses import replace

from evenhand.werewolf.agents.agent import Agent, Steering
from evenhand.werewolf.agents.claims import disclosures
from evenhand.werewolf.agents.reasons import against, in_favour
from evenhand.werewolf.rules import PERSON, QUESTIONS, Role, Speech, Talk

_SPARE = 3  # utterances that are kept for a change of vote
_MOST = {"greet": 3, "mourn": 1, "ask_why": 2, "trust": 2, "suspect": 3}  # of each in a day, by all together
_REPLIES = 2  # to one remark
_TRUSTED = 0.6  # of the average suspicion


class Speaker:
    def __init__(self, agent: Agent, steer: Steering, turn: int, left: int) -> None:
        self._agent, self._steer, self._turn, self._left = agent, steer, turn, left
        self._me, self._board, self._today = agent.seat, agent.board, agent.board.today

    def speak(self) -> list[Speech]:
        """The most pressing thing first."""
        if disclosed := disclosures(self._agent, self._turn, self._steer):
            return disclosed
        if self._left <= _SPARE:
            return self._answer() if self._left > 1 and self._me in self._today.questions else self._stance()
        for wanted in (self._answer, self._excuse, self._reply, self._defend, self._open, self._ask_person):
            if speeches := wanted():
                return speeches
        return self._stance() or self._muse()

    def _eager(self) -> bool:
        return self._agent.rng.random() < self._agent.character.eagerness

    def _has_room(self, act: str) -> bool:
        return self._today.said[None, act] < _MOST[act] and not self._today.said[self._me, act]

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
        if (wish := self._agent.wish(self._steer)) != self._today.stances.get(self._me):
            return [replace(self._vote(wish), to=asker)]
        return [against(self._agent, Speech("explain" if question.act == "ask_why" else "vote", wish, asker))]

    def _excuse(self) -> list[Speech]:
        day = self._board.yesterday
        cast, promised = day.ballots[-1].get(self._me) if day.ballots else None, day.stances.get(self._me)
        if not (cast and promised) or cast == promised or self._today.said[self._me, "excuse"]:
            return []
        kept_at_first = day.ballots[0].get(self._me) == promised
        return [Speech("excuse", cast, reason="tie" if kept_at_first else "late", about=promised)]

    def _reply(self) -> list[Speech]:
        """Whatever the person says, somebody takes it up."""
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
            fresh = [
                seat for seat in self._board.alive - {remark.seat, named} if not self._has_sided(seat, named)
            ]
            if fresh:
                return (
                    self._take_sides(remark, named) if self._me in fresh and len(replied) < _REPLIES else []
                )
        return [] if replied else [self._acknowledge(remark.seat, speech)]

    def _has_sided(self, seat: int, target: int) -> bool:
        return any((seat, act, target) in self._today.aimed for act in ("agree", "object", "switch"))

    def _take_sides(self, remark: Talk, target: int) -> list[Speech]:
        wish = self._agent.wish(self._steer)
        if wish == target:
            changes = self._today.stances.get(self._me, target) != target
            return [against(self._agent, Speech("switch" if changes else "agree", target, remark.seat))]
        objection = in_favour(self._agent, Speech("object", target, remark.seat))
        return [objection, *([self._vote(wish)] if wish != self._today.stances.get(self._me) else [])]

    def _acknowledge(self, seat: int, speech: Speech) -> Speech:
        if speech.act in ("greet", "puzzled"):
            return Speech(speech.act, to=seat)
        if speech.act in ("trust", "ask_about") and speech.target and speech.target in self._agent.others():
            return self._opinion(speech.target, seat)
        if speech.act in ("ask_who", "ask_why"):
            return against(self._agent, Speech("vote", self._agent.wish(self._steer), seat))
        return Speech("noted", to=seat)

    def _opinion(self, target: int, to: int) -> Speech:
        odds = self._agent.shows()
        usual = sum(odds[seat] for seat in self._agent.others()) / len(self._agent.others())
        if target == self._agent.wish(self._steer) or (
            odds[target] > usual and target not in self._steer.spared
        ):
            return against(self._agent, Speech("suspect", target, to))
        return in_favour(self._agent, Speech("trust", target, to))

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
            return [Speech("greet")] if self._has_room("greet") and not self._board.claims else []
        return [Speech("mourn", self._board.yesterday.victim)] if self._has_room("mourn") else []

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
        wish = self._agent.wish(self._steer)
        return [] if wish == said else [self._vote(wish)]

    def _vote(self, wish: int) -> Speech:
        stances = self._today.stances
        backers = [seat for seat, target in stances.items() if target == wish and seat != self._me]
        if self._today.intention(PERSON) == wish and self._me != PERSON:
            backers.insert(0, PERSON)
        if self._me in stances:
            return against(self._agent, Speech("switch", wish, PERSON if PERSON in backers else None))
        if backers and (backers[0] == PERSON or len(backers) % 2):
            return against(self._agent, Speech("agree", wish, backers[0]))
        sure = not backers and self._agent.shows()[wish] > 0.9
        return against(self._agent, Speech("request" if sure else "vote", wish))

    def _muse(self) -> list[Speech]:
        """Nothing obliges it to speak."""
        today, agent = self._today, self._agent
        if not 0 < self._turn < 5 or today.spoken[self._me] > 2 or not self._eager():
            return []
        odds, others = agent.shows(), agent.others()
        usual = sum(odds[seat] for seat in others) / len(others)
        for seat, target in today.stances.items():
            odd = (
                seat != self._me
                and self._today.stances.get(self._me) != seat
                and target != today.stances.get(self._me)
                and odds[target] < usual
            )
            if odd and self._has_room("ask_why") and ("ask_why", seat) not in today.asked:
                return [Speech("ask_why", target, seat)]
        best = min(others, key=odds.__getitem__)
        if self._has_room("trust") and odds[best] < _TRUSTED * usual and best not in today.trusts.values():
            return [in_favour(agent, Speech("trust", best))] if best != today.stances.get(self._me) else []
        return []
