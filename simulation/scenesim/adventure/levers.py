"""Trying out what the players might do, and keeping what matters."""

from dataclasses import replace
from functools import cache
from itertools import islice
from math import sqrt
from typing import NamedTuple

from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Moment
from scenesim.adventure.interventions import Intervention, Interventions, with_stand_ins
from scenesim.adventure.reasons import Reasons
from scenesim.adventure.removals import STAND_OFFS, keeping_away, way_to_stop
from scenesim.adventure.standing import Standing
from scenesim.adventure.verdicts import Future, Question
from scenesim.adventure.words import Words
from scenesim.rules.ladders import FAIR
from scenesim.scenario.times import TICK_SECONDS

_MOST_TRIED, _MOST_MEASURED, _MOST_KEPT, _FEWEST_WANTED = 18, 5, 4, 3
_FIRST_TRIAL = 1_000_000
"""Levers are picked on futures of their own, so that luck in the picking is not in the figures."""
_PROBES = 4
"""Each option is tried on this many futures that were won, and as many that were lost."""
_A_REAL_SHIFT, _A_REAL_SETBACK = 0.12, 0.2
_OBVIOUS = "hides", "stalls", "locks"
_OBVIOUS_AGAINST_DOUBT = "brings", "watches", "watches_fair", "blinds"
_RIDDANCES = "removes", "clears"
_RUSES = "stalls", "decoys"
_WIN_PLAINLY = "forces", "locks", "mugs", "smuggles", "spirits", "hides", "blinds", "rouses"
_SPEAK_FOR_THEMSELVES = "shows", "forestalls"
_GOOD_ENOUGH = 0.7
_EASIER = {
    "clears": _RIDDANCES,
    "removes": _RUSES,
    "spirits": ("snatches",),
    "watches_poor": ("watches_fair",),
}


class Lever(NamedTuple):
    tried: Intervention
    before: float
    after: float
    note: str = ""
    """Why it is listed, if it changes nothing."""
    why: str = ""
    """What happens in its futures, where that is not plain."""
    how: str = ""
    """What the party has to work with."""

    @property
    def text(self) -> str:
        return self.tried.text

    @property
    def remark(self) -> str:
        return self.note or self.why

    @property
    def helps(self) -> bool:
        return self.after > self.before and not self.note


def error(futures: int) -> int:
    """The points within which a rate is right, 19 times in 20, at the worst.

    >>> error(80), error(40)
    (11, 15)
    """
    return round(98 / sqrt(futures))


def meddled(moment: Moment, tried: Intervention) -> Moment:
    scenario = moment.scenario
    if any(cue.who and cue.who not in scenario.cast for cue in tried.cues):
        scenario = with_stand_ins(scenario)
    return replace(moment, scenario=scenario, cues=moment.cues + tried.cues)


def measure(
    moment: Moment, standing: Standing, forecast: Forecast, options: Interventions, words: Words
) -> list[Lever]:
    """Those that help most, then those that hinder, and half a measure that is not enough."""
    question, before, futures = forecast.question, forecast.chance, len(forecast.verdicts) // 2
    tried = [*{it.text: it for it in options}.values()][:_MOST_TRIED]
    # Levers are measured on the first half of the countdown's futures, whose luck they share.
    unmoved = sum(it.won for it in forecast.verdicts[:futures]) / futures
    reasons = Reasons(standing, forecast, Words(with_stand_ins(moment.scenario)))

    def measured(option: Intervention) -> Lever:
        played = _played(question, meddled(moment, option), futures)
        lever = Lever(option, before, sum(it.verdict.won for it in played) / len(played))
        if matters(lever):
            return lever._replace(why=_why(reasons, option, played, lever.helps))
        return lever._replace(note=reasons.for_nothing(played, _arrival(standing, option)))

    def matters(lever: Lever) -> bool:
        backfires = lever.after < before and not lever.tried.hostile
        least = _A_REAL_SETBACK if backfires else _A_REAL_SHIFT
        return min(abs(lever.after - before), abs(lever.after - unmoved)) >= least

    def is_a_stand_off(it: Intervention) -> bool:
        return it.sort == "removes" and way_to_stop(standing, forecast, it.people) in STAND_OFFS

    promising = _varied(_shifts(moment, forecast, tried))
    levers = [*filter(matters, map(measured, promising))]
    # To face someone down is another scene than to trick them, and suits another party.
    levers = [
        it
        for it in levers
        if is_a_stand_off(it.tried) or not any(_outdone(it, other) for other in levers)
    ]
    # Two ruses on one person are the same scene.
    ruses = sorted((it for it in levers if it.tried.sort in _RUSES), key=lambda it: -it.after)
    levers = [it for it in levers if it not in ruses[1:]]
    # A surprise that the futures cannot account for is of no use at the table.
    levers = [it for it in levers if it.why or (it.helps and not it.tried.hostile)]
    levers = [it for it in levers if not _is_a_mere_slip(it)][:_MOST_KEPT]
    for joint in map(measured, _joint(levers, tried, words)):
        if joint.after >= max(it.after for it in levers) + _A_REAL_SHIFT:
            levers = [joint, *levers[: _MOST_KEPT - 1]]
    for joint in map(measured, _second_way(levers, tried, words)):
        if matters(joint) and joint.helps:
            levers.append(joint)
    kept = {it.tried.sort for it in levers}
    foils = [it for it in tried if it.foil_of in kept and it.sort not in kept]
    for foil in map(measured, foils[:1]):
        if not matters(foil):
            text = keeping_away(standing, forecast, words, foil.tried.people, only=True)
            levers.append(foil._replace(tried=foil.tried._replace(text=text)))
    # With little that works, it is worth knowing that the obvious plan does not.
    by_doubt = any(it.collapsed and it.key == forecast.crisis.key for it in forecast.verdicts)
    sorts = (*_OBVIOUS, *_OBVIOUS_AGAINST_DOUBT * by_doubt)
    obvious = [it for sort in sorts for it in tried if it.sort == sort and it not in promising]
    if 0 < len(levers) < _FEWEST_WANTED and not any(it.note for it in levers):
        levers += (it for it in map(measured, obvious[:1]) if it.note and it.after < _GOOD_ENOUGH)
    return sorted(levers, key=lambda it: -it.after)


def _is_a_mere_slip(lever: Lever) -> bool:
    """Whether it is a removal that does harm, which no party would have thought of."""
    return lever.tried.sort in _RIDDANCES and not lever.helps


def _arrival(standing: Standing, option: Intervention) -> int:
    """When those whom it fetches are there, or 0 if it fetches nobody."""
    return option.walks * (standing.t + max(it.after for it in option.cues) * TICK_SECONDS)


def _why(reasons: Reasons, option: Intervention, played: list[Future], helps: bool) -> str:
    if helps:
        late = reasons.for_lateness(played, _arrival(reasons.standing, option))
        put_off = option.people if option.sort in _RUSES else ()
        gone = [who for it in (option, *option.parts) if it.sort in _RIDDANCES for who in it.people]
        gain = late or reasons.for_gain(played, bool(gone) or option.sort in _WIN_PLAINLY, put_off)
        return gain or (reasons.for_the_rest(played, gone) if gone else "")
    if option.sort == "watches_fair" and reasons.standing.limit_there < FAIR:
        return reasons.words.say("why.too_sensible")
    if not option.hostile:
        return reasons.words.say("why.backfires", step=reasons.for_backfire(played))
    why = option.sort not in _SPEAK_FOR_THEMSELVES and reasons.for_loss(played)
    return reasons.words.say("why.ruins", step=why) or reasons.words.say("why.ruinous")


def _both(first: Intervention, second: Intervention, words: Words) -> Intervention:
    text = words.say("lever.both", first=first.text, second=second.text)
    return Intervention("both", text, first.cues + second.cues, parts=(first, second))


def _second_way(levers: list[Lever], tried: list[Intervention], words: Words) -> list[Intervention]:
    """If the only cure is to be rid of every doubter: be rid of one, and outvote the rest."""
    if [it.tried.sort for it in levers if it.helps] != ["clears"]:
        return []
    removals = (it for it in tried if it.sort == "removes")
    audiences = (it for it in tried if it.sort in ("brings", "watches", "watches_fair"))
    return [_both(*pair, words) for pair in zip(audiences, removals, strict=False)][:1]


def _joint(levers: list[Lever], tried: list[Intervention], words: Words) -> list[Intervention]:
    """Two at once, if no one lever is enough."""
    best = sorted((it for it in levers if it.helps), key=lambda it: -it.after)
    if not best or best[0].after >= _GOOD_ENOUGH:
        return []
    first = best[0].tried
    # A vigil is of no use until the spell can last to bedtime, so alone it may show nothing.
    # Nor may help with a ritual that is going to be wrecked.
    seconds = (
        *(it for it in tried if it.sort in ("rouses", "supplies")),
        *(it.tried for it in best),
    )
    busy = {cue.who for cue in first.cues} - {None}
    for it in seconds:
        if it is not first and not busy & {cue.who for cue in it.cues}:
            return [_both(first, it, words)]
    return []


def _played(question: Question, moment: Moment, futures: int) -> list[Future]:
    played: list[Future] = []
    for number in range(futures):
        # When twenty futures all agree, the rate is already known to within the stated error.
        if number == futures // 2 >= 20 and len({it.verdict.won for it in played}) == 1:
            break
        played.append(question.course(moment, moment.future(number, question.by)))
    return played


def _shifts(
    moment: Moment, forecast: Forecast, options: list[Intervention]
) -> list[tuple[Intervention, float]]:
    """A rough guess at each one's effect. On the same dice, one that does nothing shows none."""
    question, probes = forecast.question, list[tuple[int, bool, float]]()
    trials = range(_FIRST_TRIAL, _FIRST_TRIAL + max(12, len(forecast.verdicts) // 4))
    usual = cache(lambda number: question.wins(moment, number))
    for won, share in ((True, forecast.chance), (False, 1 - forecast.chance)):
        alike = [*islice((it for it in trials if usual(it) == won), _PROBES if share else 0)]
        probes += [(number, won, share / len(alike)) for number in alike]

    def shift(at: Moment) -> float:
        return sum((question.wins(at, number) - won) * share for number, won, share in probes)

    return [(it, shifted) for it in options if (shifted := shift(meddled(moment, it)))]


def _varied(shifts: list[tuple[Intervention, float]]) -> list[Intervention]:
    """The strongest, but some in each direction, and of different sorts."""
    picked: list[tuple[Intervention, float]] = []

    def appeal(option: tuple[Intervention, float]) -> float:
        same_way = [it for it, shift in picked if shift * option[1] > 0]
        alike = sum(it.sort.split("_")[0] == option[0].sort.split("_")[0] for it in same_way)
        # That it takes two removals where one looks enough is worth knowing.
        joint = option[0].sort == "clears" and not any(it.sort == "removes" for it, _ in shifts)
        return abs(option[1]) * (1 + joint) / (1 + 3 * bool(same_way)) / (1 + 3 * alike)

    def is_wanted(option: tuple[Intervention, float]) -> bool:
        """One way to ruin it is enough."""
        ruins = [it for it in (*picked, option) if it[0].hostile and it[1] < 0]
        return option not in picked and len(ruins) <= 1

    while len(picked) < _MOST_MEASURED and (left := [*filter(is_wanted, shifts)]):
        picked.append(max(left, key=appeal))
    return [it for it, _ in picked]


def _outdone(lever: Lever, other: Lever) -> bool:
    """Whether something easier does as much."""
    mine, theirs = lever.tried, other.tried
    easier = theirs.sort in _EASIER.get(mine.sort, ()) and set(theirs.people) <= set(mine.people)
    return easier and lever is not other and abs(lever.after - other.after) < _A_REAL_SHIFT
