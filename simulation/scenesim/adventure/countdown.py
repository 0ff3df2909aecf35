"""Picking the few steps that show how a stake is won or lost, and putting them in order."""

from collections.abc import Callable
from typing import NamedTuple

from scenesim.adventure.cuts import threatens
from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Step
from scenesim.adventure.milestones import JOURNEYS, Key
from scenesim.adventure.ordering import in_order, misplaced
from scenesim.adventure.verdicts import UNDOINGS
from scenesim.adventure.words import Words
from scenesim.story.english import capitalised, listed

FEWEST_STEPS, _MOST_STEPS, _MOST_VERDICTS = 3, 6, 4
_LIKELY_STEP, _LIKELY_VERDICT = 0.25, 0.1
_ONE_MOMENT, _MOST_AT_ONCE = 150, 2
_AFTERMATH = 3600
_TRIFLES = "arrives", "finds", "explains", "blames_self", "converts", "renews", "grudge"
_OF_A_MARVEL = *UNDOINGS, "appears", "becomes", "prepares", "recasts", "stands", "tells"
_OF_A_RESCUE = "open_route", "sleep_other", "strikes", "disrupts"
_A_TURN = 8
_NEARLY_ALWAYS, _ALL_BUT_A_FEW = 0.8, 0.95
_TELLING = 3.0
"""What a step has to score, once there are enough."""
_SHOULD_HAVE_MET = 4
"""Two steps exclude each other if no future has both, where chance would have given this many."""


class Line(NamedTuple):
    key: Key
    t: int
    text: str
    probability: float
    instead_of: int | None
    """The number of an earlier line that never happens in the same future."""
    span: tuple[int, int] | None = None
    """Its earliest and latest usual times, if they are far apart."""


def countdown(
    forecast: Forecast, words: Words, why: Callable[[Key], str] = lambda _: ""
) -> list[Line]:
    steps = in_order(forecast, chosen(forecast))
    lines, crisis = [], 0
    for number, step in enumerate(steps, 1):
        rival = _rival(forecast, step, steps[: number - 1])
        entry = "line.or" if rival == number - 1 else "line.instead"
        if not rival:
            entry = "line.aside" if _is_aside(forecast, step) else _joint(forecast, step, crisis)
        runs_on = step.sort in ("recasts", *UNDOINGS)
        joint = "line.sequel" if runs_on else "line.because"
        is_raised = step.sort == "holds" and not forecast.is_cast
        plain = step.worded(words, "raised") if is_raised else step.worded(words)
        lead = step.worded(words, "lead") or plain
        if _is_a_desertion(forecast, step):
            entry = "line.desertion"
        if parts := _setbacks_within(forecast, step, steps[: number - 1]):
            entry = "line.sum" if len(parts) == 1 else "line.sums"
        told = words.say(joint, step=lead, why=why(step.key))
        text = capitalised(
            words.say(
                entry,
                step=told or plain,
                number=rival or crisis,
                parts=listed(parts) if parts else "",
            )
        )
        span = step.span and (max(forecast.t, min(step.span[0], step.t)), max(step.span[1], step.t))
        lines.append(Line(step.key, step.t, text, step.probability, rival, span))
        if step.key == forecast.crisis.key:
            crisis = number
    return lines


def _setbacks_within(forecast: Forecast, step: Step, earlier: list[Step]) -> list[str]:
    """The numbers of the lines that read as endings, and that running out of time counts again."""
    return [
        str(number)
        for number, it in enumerate(earlier, 1)
        if step.sort == "never" and it.sort in ("disrupts", "slips")
        if len(forecast.pairs(it, step)) >= _ALL_BUT_A_FEW * forecast.times(it)
    ]


def _joint(forecast: Forecast, step: Step, is_past_the_crisis: int) -> str:
    """Whether a step hangs on the crisis, if that may not come."""
    crisis = forecast.crisis
    if (
        not is_past_the_crisis
        or crisis.probability > _NEARLY_ALWAYS
        or step.key in forecast.endings
    ):
        return "line.plain"
    if len(forecast.pairs(crisis, step)) >= _ALL_BUT_A_FEW * forecast.times(step):
        return "line.after"
    return "line.anyway" if step.probability >= _ALL_BUT_A_FEW else "line.plain"


def builds_up(forecast: Forecast) -> bool:
    """Whether enough of the steps are about the stake itself, and they do not all come at once."""
    telling = (it for it in chosen(forecast) if it.sort != "arrives" or it.key in forecast.endings)
    times = [it.t for it in telling if not _is_aside(forecast, it)]
    return len(times) >= FEWEST_STEPS and max(times) - min(times) >= _ONE_MOMENT


def chosen(forecast: Forecast) -> list[Step]:
    barred: set[Key] = set()
    while odd := misplaced(forecast, steps := _picked(forecast, barred)):
        barred.add(odd.key)
    return steps


def _picked(forecast: Forecast, barred: set[Key]) -> list[Step]:
    verdicts = [it for it in forecast.likely(least=_LIKELY_VERDICT) if it.key in forecast.endings]
    kept = [*dict.fromkeys((forecast.crisis, *verdicts[:_MOST_VERDICTS]))]
    others = [it for it in forecast.likely(least=_LIKELY_STEP) if it.key not in forecast.endings]
    others = [it for it in others if it.key not in barred]
    kept += [it for it in others if _is_a_desertion(forecast, it) and it not in kept][:1]
    others = [it for it in others if it.milestone.weight]
    others = [it for it in others if it not in kept and not _is_a_reprieve(forecast, it)]
    # A trifle, and then another story, is taken only if nothing else will make up the number.
    others.sort(key=lambda it: -_interest(forecast, it))
    others.sort(key=lambda it: (it.sort in _TRIFLES, _is_afterthought(forecast, it)))
    others.sort(key=lambda it: _is_aside(forecast, it))
    for step in others:
        enough = len(kept) >= FEWEST_STEPS
        if len(kept) == _MOST_STEPS or _interest(forecast, step) <= _TELLING * enough:
            continue
        at_once = sum(abs(it.t - step.t) < _ONE_MOMENT for it in kept) >= _MOST_AT_ONCE
        astray = _is_aside(forecast, step)
        is_a_stroll = _is_idle(forecast, step) or (
            step.sort in JOURNEYS and _has_journey(forecast, kept)
        )
        clutter = at_once or astray or is_a_stroll or _is_afterthought(forecast, step)
        crowded = (
            clutter
            and enough
            and not _is_the_prize(forecast, step)
            and not _is_a_riposte(forecast, step)
            and not _is_the_worst(forecast, step)
        )
        if (
            not crowded
            and not _is_unexplained(forecast, step)
            and (_is_the_worst(forecast, step) or not any(_repeats(step, it) for it in kept))
        ):
            kept.append(step)
    return kept


def _is_a_desertion(forecast: Forecast, step: Step) -> bool:
    leaves = step.sort in JOURNEYS and step.milestone.who in forecast.deserters
    return leaves and step.t <= forecast.crisis.t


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
    return any(it.sort in JOURNEYS and not _is_a_desertion(forecast, it) for it in steps)


def _is_afterthought(forecast: Forecast, step: Step) -> bool:
    """Whether it is someone else's business, long after the matter is settled."""
    verdicts = (it for it in forecast.likely(least=_LIKELY_VERDICT) if it.key in forecast.endings)
    settled = max((it.t for it in verdicts), default=forecast.question.t)
    return step.t > settled + _AFTERMATH and step.milestone.who != forecast.question.stake.who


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
    blow += 4 * (rescue and forecast.champion in (it.who, it.whom))
    aside = 0.3 if _is_aside(forecast, step) else 1
    return it.weight * step.probability * aside + lead_up + blow


def _is_aside(forecast: Forecast, step: Step) -> bool:
    """Whether it belongs to some other story. Such a step only makes up the number."""
    it, stake = step.milestone, forecast.question.stake
    if step.key in forecast.endings or _is_a_desertion(forecast, step):
        return False
    is_another_marvel = it.sort in _OF_A_MARVEL and stake.spell and it.spell != stake.spell
    if is_another_marvel and not (it.who in forecast.sides and it.weight >= _A_TURN):
        return True  # the talk that it starts may lead to the verdict, but it is another story
    if it.sort == "fallout" and it.place not in forecast.scenes and not forecast.leads_to(step):
        return True
    if it.sort == "hostile" and it.whom != stake.who:
        return True
    takes_part = not it.who or it.who in (*forecast.sides, *forecast.harmers)
    if forecast.spreads_it(step) or (takes_part and forecast.leads_to(step)):
        return False
    if not it.who:
        return it.sort == "fallout" and abs(step.t - forecast.crisis.t) > _AFTERMATH // 2
    leads = stake.who, forecast.champion, *forecast.harmers[:2]
    principal = {it.who, it.whom, *it.others} & {*filter(None, leads)}
    is_a_clash = it.whom and {it.who, it.whom} <= set(forecast.sides)
    return (
        not (principal or is_a_clash)
        or step.t > forecast.question.t + _AFTERMATH
        or (step.t > forecast.question.t and it.who != stake.who)
        or it.thing not in (None, stake.thing)
    )


def _repeats(step: Step, kept: Step) -> bool:
    new, old = step.milestone, kept.milestone
    if new.sort == "begins" and old.sort == "disrupts":
        return step.t >= kept.t  # starting over goes without saying
    if (new.sort, old.sort) == ("sleep_other", "lulled"):
        return new.whom == old.who
    if new.sort == "grudge":
        return old.sort == "grudge" or (old.whom == new.who and abs(step.t - kept.t) < _ONE_MOMENT)
    if new.sort == old.sort:
        is_mutual = (new.who, new.whom) == (old.whom, old.who)
        return new.who == old.who or (new.weight < 7 and not is_mutual)
    # One wound a person is enough, and so is one journey.
    kin = (("hurt", "falls"), JOURNEYS, ("disrupts", "jostles"), ("tells", "asks"))
    return new.who == old.who and any(
        new.sort.startswith(it) and old.sort.startswith(it) for it in kin
    )


def _rival(forecast: Forecast, step: Step, earlier: list[Step]) -> int | None:
    numbered = [*enumerate(earlier, 1)]
    if step.key in forecast.endings:
        verdicts = [number for number, it in numbered if it.key in forecast.endings]
        if verdicts:
            return verdicts[-1]
    for number, it in numbered[-1:]:
        expected = it.probability * step.probability * len(forecast.courses)
        if expected >= _SHOULD_HAVE_MET and not forecast.pairs(it, step):
            return number
    return None
