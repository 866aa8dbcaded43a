"""What a player has done, in plain words."""

from collections.abc import Iterator, Sequence

from evenhand.body import ALL_MOTIONS, LIMB_WORDS, STRIKES
from evenhand.common import tr, tr_plural
from evenhand.health import PAIRS, UNHEALTHY_POSTURES, Health, Measurement, health_of, total_tally
from evenhand.opponents import opponent_title
from evenhand.play.fight import GameRecord, PadWork, session_measurement
from evenhand.progression.belts import STARS_A_WEEK
from evenhand.progression.days import evenness_change
from evenhand.progression.ladder import WINS_TO_PASS, rivals_in_turn
from evenhand.progression.standing import Standing

_CHANGE_WORDS = {
    "more": tr("You were more even than last week."),
    "same": tr("You were about as even as last week."),
    "less": tr("You were less even than last week. One day says little."),
    None: tr("There are no fights of last week to compare with yet."),
}
_MOSTLY = 0.9
_EVEN_WITHIN = 0.05  # of a half share, as the page's own verdict has it


def fights_measurement(games: Sequence[GameRecord]) -> Measurement:
    """Pad work is left out, since the coach chooses its sides."""
    return session_measurement([each for game in games for each in game.rounds if not each.pad_work])


def activities(games: Sequence[GameRecord]) -> Iterator[str]:
    """A sentence on the pad work, one for each opponent, and one on the effort."""
    if works := _pad_works(games):
        yield tr("You hit {hits} of {calls} pads, and {run} in a row at best.").format(
            hits=sum(work.hits for work in works),
            calls=sum(len(work.calls) for work in works),
            run=max(work.best_run for work in works),
        )
    for label in dict.fromkeys(game.settings.opponent for game in games if not game.settings.pad_plan):
        rounds = [each for game in games if game.settings.opponent == label for each in game.rounds]
        yield tr_plural(
            "You won {wins} of {count} round against {opponent}.",
            "You won {wins} of {count} rounds against {opponent}.",
            count=len(rounds),
            wins=sum(each.hp_diff > 0 for each in rounds),
            opponent=opponent_title(label),
        )
    if (health := _health(games)).seconds:
        yield tr_plural(
            "You threw {count} strike in {minutes:.1f} min, for about {kcal:.0f} kcal (an estimate).",
            "You threw {count} strikes in {minutes:.1f} min, for about {kcal:.0f} kcal (an estimate).",
            count=sum(_strikes(health, pair) for pair in PAIRS),
            minutes=health.seconds / 60,
            kcal=health.kcal,
        )


def against_last_week(games: Sequence[GameRecord], standing: Standing) -> str:
    aim = standing.profile.aim
    now = fights_measurement(games).against(aim)
    if not any(map(aim.counts, PAIRS)):
        return tr("Left and right are not compared while you rest an arm and a leg.")
    if now.bal is None:
        return tr("I saw too little fighting to compare left and right.")
    return _CHANGE_WORDS[evenness_change(now, standing.past_week.measurement.against(aim))]


def thing_to_try(games: Sequence[GameRecord], standing: Standing) -> str:
    """The first that applies: a posture's warning, a limb that lagged, a missing strike, the next rival."""
    profile, health = standing.profile, _health(games)
    if strained := [*health.postures_held, *health.postures_repeated]:
        return tr("Go easy on this posture: {posture}.", posture=UNHEALTHY_POSTURES[strained[0]].title)
    usable = {f"{strike.side}_{strike.limb}" for strike in STRIKES if profile.allows(strike)}
    fought = fights_measurement(games)
    aimed = fought.against(profile.aim)
    for limb in aimed.weaker_limbs:
        if limb in usable and abs((aimed.left_share(limb.partition("_")[2]) or 0) - 0.5) > _EVEN_WITHIN:
            return tr(
                "Open each attack with your {limb}. Those strikes land more often.", limb=LIMB_WORDS[limb]
            )
    in_fights = _health(games, fights_only=True)
    punches, kicks = (_strikes(in_fights, pair) for pair in PAIRS)
    sees_legs = "leg" in fought.moving_pairs
    if punches > _MOSTLY * (punches + kicks) and sees_legs and {"left_leg", "right_leg"} <= usable:
        return tr("Mix in a kick with each leg. A kick reaches farther than a punch.")
    rival = rivals_in_turn(standing.ladder)[0]
    return tr("Next comes {rival}. {tip}", rival=rival.title, tip=rival.tip)


def rewards(before: Standing, after: Standing) -> Iterator[str]:
    """What has been earned between the two."""
    if after.stars.belt.stars > before.stars.belt.stars:
        yield tr("You have earned a new belt: {belt}!", belt=after.stars.belt.title)
    for was, now in zip(before.ladder, after.ladder, strict=True):
        if now.is_open and not was.is_open:
            yield tr("A new rival awaits: {rival}!", rival=now.rival.title)
        elif now.wins > was.wins and not now.is_passed:
            yield tr_plural(
                "{count} more win to pass {rival}",
                "{count} more wins to pass {rival}",
                count=WINS_TO_PASS - now.wins,
                rival=now.rival.title,
            )
    reasons = (
        tr("★ for playing today"),
        tr("★ for being even"),
        tr("★ for winning a round"),
        tr("{stars} for reaching your weekly goal", stars="★" * STARS_A_WEEK),
    )
    yield from (
        words for words, was, now in zip(reasons, before.stars, after.stars, strict=True) if now > was
    )


def _pad_works(games: Sequence[GameRecord]) -> list[PadWork]:
    return [each.pad_work for game in games for each in game.rounds if each.pad_work]


def _health(games: Sequence[GameRecord], *, fights_only: bool = False) -> Health:
    rounds = (each for game in games for each in game.rounds if not (fights_only and each.pad_work))
    return health_of(total_tally(each.tally for each in rounds))


def _strikes(health: Health, pair: str) -> int:
    return sum(count for name, count in health.motions.items() if ALL_MOTIONS[name].limb == pair)
