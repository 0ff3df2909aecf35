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
from scenesim.adventure.standing import Standing
from scenesim.adventure.verdicts import Future, Question
from scenesim.adventure.words import Words
from scenesim.scenario.times import TICK_SECONDS

_MOST_TRIED, _MOST_MEASURED, _MOST_KEPT = 18, 5, 4
_FIRST_TRIAL = 1_000_000
"""Levers are picked on futures of their own, so that luck in the picking is not in the figures."""
_PROBES = 4
"""Each option is tried on this many futures that were won, and as many that were lost."""
_A_REAL_SHIFT = 0.12
_OBVIOUS = "hides", "stalls", "locks", "brings", "watches", "watches_fair", "blinds"
_WIN_PLAINLY = "removes", "clears", "forces", "mugs", "smuggles", "hides", "blinds", "rouses"
_SPEAK_FOR_THEMSELVES = "shows", "forestalls"
_GOOD_ENOUGH = 0.7
_EASIER = {
    "clears": ("removes", "clears"),
    "removes": ("stalls", "decoys"),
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
        after = sum(it.verdict.won for it in played) / len(played)
        return Lever(option, before, after, why=_why(reasons, option, played, after > before))

    def matters(lever: Lever) -> bool:
        return min(abs(lever.after - before), abs(lever.after - unmoved)) >= _A_REAL_SHIFT

    promising = _varied(_shifts(moment, forecast, tried))
    levers = [*filter(matters, map(measured, promising))]
    levers = [it for it in levers if not any(_outdone(it, other) for other in levers)]
    # A surprise that the futures cannot account for is of no use at the table.
    levers = [it for it in levers if it.why or it.helps != it.tried.hostile]
    levers = [it for it in levers if not _is_a_mere_slip(it)][:_MOST_KEPT]
    for joint in map(measured, _joint(levers, tried, words)):
        if joint.after >= max(it.after for it in levers) + _A_REAL_SHIFT:
            levers = [joint, *levers[: _MOST_KEPT - 1]]
    kept = {it.tried.sort for it in levers}
    foils = [it for it in tried if it.foil_of in kept and it.sort not in kept]
    for foil in map(measured, foils[:1]):
        if not matters(foil):
            text = options.keeping_away(foil.tried.people, only=True)
            note = words.say("lever.not_enough")
            levers.append(foil._replace(tried=foil.tried._replace(text=text), note=note))
    # With little that works, it is worth knowing that the obvious plan does not.
    obvious = [it for sort in _OBVIOUS for it in tried if it.sort == sort and it not in promising]
    for dud in map(measured, obvious[: len(levers) == 1]):
        if not matters(dud):
            levers.append(dud._replace(note=words.say("lever.no_use")))
    return sorted(levers, key=lambda it: -it.after)


def _is_a_mere_slip(lever: Lever) -> bool:
    """Whether it is a removal that does harm, which no party would have thought of."""
    return lever.tried.sort in ("removes", "clears") and not lever.helps


def _why(reasons: Reasons, option: Intervention, played: list[Future], helps: bool) -> str:
    if helps and option.walks:
        arrival = reasons.standing.t + max(it.after for it in option.cues) * TICK_SECONDS
        if late := reasons.for_lateness(played, arrival):
            return late
    if helps:
        return reasons.for_gain(played, option.sort in _WIN_PLAINLY)
    if option.sort in _SPEAK_FOR_THEMSELVES:
        return ""
    why = reasons.for_loss(played)
    return why if option.hostile else reasons.words.say("why.backfires", step=why)


def _joint(levers: list[Lever], tried: list[Intervention], words: Words) -> list[Intervention]:
    """Two at once, if no one lever is enough."""
    best = sorted((it for it in levers if it.helps), key=lambda it: -it.after)
    if not best or best[0].after >= _GOOD_ENOUGH:
        return []
    first = best[0].tried
    # A vigil is of no use until the spell can last to bedtime, so alone it may show nothing.
    seconds = (*(it for it in tried if it.sort == "rouses"), *(it.tried for it in best))
    busy = {cue.who for cue in first.cues} - {None}
    for it in seconds:
        if it is not first and not busy & {cue.who for cue in it.cues}:
            text = words.say("lever.both", first=first.text, second=it.text)
            return [Intervention("both", text, first.cues + it.cues, parts=(first, it))]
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
