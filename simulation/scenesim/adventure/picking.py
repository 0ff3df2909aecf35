"""Picking the few steps that show how a stake is most likely lost, or won."""

from typing import NamedTuple

from scenesim.adventure.cuts import threatens
from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Step
from scenesim.adventure.milestones import JOURNEYS, Key
from scenesim.adventure.ordering import misplaced
from scenesim.adventure.relevance import AFTERMATH, is_a_desertion, is_aside
from scenesim.adventure.verdicts import UNDOINGS

FEWEST_STEPS, _MOST_STEPS, _MOST_OTHER_ENDINGS = 3, 6, 2
_LIKELY_STEP, _LIKELY_VERDICT = 0.25, 0.1
_ONE_MOMENT, _MOST_AT_ONCE = 150, 2
_TRIFLES = "arrives", "finds", "explains", "blames_self", "converts", "renews", "grudge"
_OF_A_RESCUE = "open_route", "sleep_other", "strikes", "disrupts"
_GRAVE, _HARDLY_EVER = 9, 0.1
_TELLING = 3.0
"""What a step has to score, once there are enough."""
_SHOULD_HAVE_MET = 4
"""Futures that chance would give two steps in common, before their not meeting means anything."""


class Outline(NamedTuple):
    course: list[Step]
    """The crisis, and what goes with it in the same futures."""
    other_endings: list[Step]

    @property
    def steps(self) -> list[Step]:
        return [*self.course, *self.other_endings]


def outline(forecast: Forecast) -> Outline:
    verdicts = [it for it in forecast.likely(least=0) if it.key in forecast.endings]
    ending = max(verdicts, key=lambda it: len(forecast.pairs(forecast.crisis, it)))
    others = [it for it in verdicts if it is not ending and it.probability >= _LIKELY_VERDICT]
    barred: set[Key] = set()
    while odd := misplaced(forecast, course := _course(forecast, ending, len(others), barred)):
        barred.add(odd.key)
    return Outline(course, [*_other_crises(forecast, course)[:1], *others[:_MOST_OTHER_ENDINGS]])


def _other_crises(forecast: Forecast, course: list[Step]) -> list[Step]:
    """Ways in which it goes wrong when the crisis does not come."""
    grave = (it for it in forecast.likely(least=_LIKELY_VERDICT) if it.milestone.weight >= _GRAVE)
    return [
        it
        for it in grave
        if it not in course and it.key not in (*forecast.endings, forecast.crisis.key)
        if threatens(it.milestone, forecast.question.stake)
        and len(forecast.pairs(it, forecast.crisis)) <= _HARDLY_EVER * forecast.times(it)
    ]


def builds_up(forecast: Forecast, course: list[Step]) -> bool:
    """Whether enough of the steps are about the stake itself, and they do not all come at once."""
    telling = (it for it in course if it.sort != "arrives" or it.key in forecast.endings)
    times = [it.t for it in telling if not is_aside(forecast, it)]
    return len(times) >= FEWEST_STEPS and max(times) - min(times) >= _ONE_MOMENT


def _course(forecast: Forecast, ending: Step, other_endings: int, barred: set[Key]) -> list[Step]:
    kept = [*{it.key: it for it in (forecast.crisis, ending)}.values()]
    barred = {*barred, *forecast.endings, forecast.crisis.key}
    others = [it for it in forecast.likely(least=_LIKELY_STEP) if it.key not in barred]
    kept += [it for it in others if is_a_desertion(forecast, it)][:1]
    others = [it for it in others if it.milestone.weight and it not in kept]
    # A trifle, and then another story, is taken only if nothing else will make up the number.
    others.sort(key=lambda it: -_interest(forecast, it))
    others.sort(key=lambda it: (it.sort in _TRIFLES, _is_afterthought(forecast, it)))
    others.sort(key=lambda it: is_aside(forecast, it))
    for step in others:
        enough = len(kept) + other_endings * is_aside(forecast, step) >= FEWEST_STEPS
        is_dull = _interest(forecast, step) <= _TELLING * enough
        if len(kept) == _MOST_STEPS or is_dull or not _fits(forecast, step, kept):
            continue
        if not enough or _is_needed(forecast, step) or not _is_clutter(forecast, step, kept):
            kept.append(step)
    return kept


def _fits(forecast: Forecast, step: Step, kept: list[Step]) -> bool:
    if _is_a_reprieve(forecast, step) or _is_unexplained(forecast, step):
        return False
    if any(_exclude_each_other(forecast, step, it) for it in kept):
        return False
    return _is_the_worst(forecast, step) or not any(_repeats(step, it) for it in kept)


def _exclude_each_other(forecast: Forecast, step: Step, other: Step) -> bool:
    expected = step.probability * forecast.times(other)
    return expected >= _SHOULD_HAVE_MET and 4 * len(forecast.pairs(step, other)) < expected


def _is_clutter(forecast: Forecast, step: Step, kept: list[Step]) -> bool:
    return (
        sum(abs(it.t - step.t) < _ONE_MOMENT for it in kept) >= _MOST_AT_ONCE
        or is_aside(forecast, step)
        or _is_idle(forecast, step)
        or (step.sort in JOURNEYS and _has_journey(forecast, kept))
        or _is_afterthought(forecast, step)
    )


def _is_needed(forecast: Forecast, step: Step) -> bool:
    if step.sort in ("drains", "unbinds"):  # a second danger, which the crisis does not show
        return not is_aside(forecast, step)
    tests = _is_the_prize, _is_a_riposte, _is_the_worst, Forecast.spreads_it
    return any(it(forecast, step) for it in tests)


def _is_a_reprieve(forecast: Forecast, step: Step) -> bool:
    """Whether it is only the crisis going the other way, which a verdict tells already."""
    return step.sort == "stands" and step.milestone.whom in forecast.crisis.milestone.others


def _is_idle(forecast: Forecast, step: Step) -> bool:
    """Whether it is a trifle, or a journey that does not lead to the verdict."""
    if step.sort in JOURNEYS:
        return step.t > forecast.crisis.t
    is_for_a_second_try = step.sort == "prepares" and step.t > forecast.crisis.t - _ONE_MOMENT
    return step.sort in _TRIFLES or is_for_a_second_try


def _has_journey(forecast: Forecast, steps: list[Step]) -> bool:
    return any(it.sort in JOURNEYS and not is_a_desertion(forecast, it) for it in steps)


def _is_afterthought(forecast: Forecast, step: Step) -> bool:
    """Whether it is someone else's business, long after the matter is settled."""
    verdicts = (it for it in forecast.likely(least=_LIKELY_VERDICT) if it.key in forecast.endings)
    settled = max((it.t for it in verdicts), default=forecast.question.t)
    return step.t > settled + AFTERMATH and step.milestone.who != forecast.question.stake.who


def _is_unexplained(forecast: Forecast, step: Step) -> bool:
    """Whether it is the return of a spell, with no one loss on the countdown for it to follow."""
    losses = [it for it in forecast.likely(least=_LIKELY_STEP) if it.sort in UNDOINGS]
    ours = [it for it in losses if it.key in forecast.endings]
    is_anothers = step.milestone.who != forecast.question.stake.who
    return step.sort == "recasts" and (is_anothers or len(ours) > 1)


def _is_the_prize(forecast: Forecast, step: Step) -> bool:
    """Every change of hands is needed to follow the next."""
    return (
        step.milestone.thing is not None and step.milestone.thing == forecast.question.stake.thing
    )


def _is_the_worst(forecast: Forecast, step: Step) -> bool:
    """Whether the wound that is at stake may be the end of them."""
    stake = forecast.question.stake
    return (
        stake.sort == "hurt" and step.sort.startswith("falls") and step.milestone.who == stake.who
    )


def _is_a_riposte(forecast: Forecast, step: Step) -> bool:
    """Whether it is the other half of a fight for a life."""
    it, stake = step.milestone, forecast.question.stake
    hits_back = (it.sort, it.who) == ("strikes", stake.who)
    fells = it.sort == "falls_by_spell" and stake.who in it.others
    return stake.is_a_life and (hits_back or fells)


def _interest(forecast: Forecast, step: Step) -> float:
    """What leads up to the crisis matters most, since the players can still get in its way."""
    it, crisis = step.milestone, forecast.crisis
    leads = forecast.leads_to_it[step.key] / len(forecast.courses)
    early = step.t < crisis.t - _ONE_MOMENT
    on_the_way = early and it.place and it.who in forecast.harmers[:2]
    lead_up = max(leads, step.probability * bool(on_the_way)) * (4 if early else 1)
    blow = 3 * (threatens(it, forecast.question.stake) and step.t <= forecast.question.t)
    rescue = forecast.champion != forecast.question.stake.who and it.sort in _OF_A_RESCUE
    blow += 3 * forecast.spreads_it(step)
    blow += 4 * (rescue and forecast.champion in (it.who, it.whom))
    aside = 0.3 if is_aside(forecast, step) else 1
    return it.weight * step.probability * aside + lead_up + blow


def _repeats(step: Step, kept: Step) -> bool:
    new, old = step.milestone, kept.milestone
    if (new.sort, old.sort) == ("sleep_other", "lulled"):
        return new.whom == old.who
    if {new.sort, old.sort} == {"gathers", "drains"}:
        return new.who == old.who and new.sort == "gathers"
    if new.sort == "unbinds":
        return old.sort == "countered"
    if new.sort == "grudge":
        return old.sort == "grudge" or abs(step.t - kept.t) < _ONE_MOMENT
    if new.sort == old.sort:
        is_mutual = (new.who, new.whom) == (old.whom, old.who)
        return new.who == old.who or (new.weight < 7 and not is_mutual)
    # One wound a person is enough, and so is one journey.
    kin = (("hurt", "falls"), JOURNEYS, ("disrupts", "jostles"), ("tells", "asks"))
    return new.who == old.who and any(
        new.sort.startswith(it) and old.sort.startswith(it) for it in kin
    )
