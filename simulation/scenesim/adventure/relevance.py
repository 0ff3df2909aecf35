"""Whether a step has anything to do with the stake."""

from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Step
from scenesim.adventure.milestones import JOURNEYS
from scenesim.adventure.verdicts import UNDOINGS

AFTERMATH = 3600
_OF_A_MARVEL = *UNDOINGS, "appears", "becomes", "prepares", "recasts", "stands", "tells"
_GROUNDWORK = "gathers", "draws", "fizzles"
_CHORES = "casts", "begins", "completes", "bar_route", "veil_self", "teleport_self", "ends_expiry"
_A_TURN = 8


def is_a_desertion(forecast: Forecast, step: Step) -> bool:
    leaves = step.sort in JOURNEYS and step.milestone.who in forecast.deserters
    return leaves and step.t <= forecast.crisis.t


def is_aside(forecast: Forecast, step: Step) -> bool:
    """Whether it belongs to some other story. Such a step only makes up the number."""
    it, stake = step.milestone, forecast.question.stake
    if step.key in (*forecast.endings, forecast.crisis.key) or is_a_desertion(forecast, step):
        return False
    if it.sort == "unbinds":
        return it.who not in forecast.sides or step.t > forecast.question.t
    if _is_other_magic(forecast, step) or _comes_after_the_prize(forecast, step):
        return True
    if it.sort == "fallout" and it.place not in forecast.scenes and not forecast.leads_to(step):
        return True
    if it.sort == "hostile" and it.whom != stake.who:
        return True
    takes_part = not it.who or it.who in (*forecast.sides, *forecast.harmers)
    if forecast.spreads_it(step) or (takes_part and forecast.leads_to(step)):
        return False
    if not it.who:
        return it.sort == "fallout" and abs(step.t - forecast.crisis.t) > AFTERMATH // 2
    if not takes_part and step.t >= forecast.crisis.t and it.whom:
        return True
    leads = stake.who, forecast.champion, *forecast.harmers[:2]
    principal = {it.who, it.whom, *it.others} & {*filter(None, leads)}
    is_a_clash = it.whom and {it.who, it.whom} <= set(forecast.sides)
    return (
        not (principal or is_a_clash)
        or step.t > forecast.question.t + AFTERMATH
        or (step.t > forecast.question.t and it.who != stake.who)
        or it.thing not in (None, stake.thing)
    )


def _is_other_magic(forecast: Forecast, step: Step) -> bool:
    it, stake = step.milestone, forecast.question.stake
    if it.sort == "drains":
        return stake.sort != "works" or stake.who not in (it.who, it.whom)
    if it.cause == "backlash":
        return it.who not in (stake.who, forecast.champion)
    if it.spell in (stake.spell, forecast.focus):
        return False
    if it.sort in _OF_A_MARVEL and stake.spell:
        # The talk that it starts may lead to the verdict, but it is another story.
        return not (it.who in forecast.sides and it.weight >= _A_TURN and forecast.leads_to(step))
    if it.sort == "completes" and it.who in forecast.harmers[:1] and step.t < forecast.crisis.t:
        return False
    return it.sort in _GROUNDWORK or (it.sort in _CHORES and not forecast.leads_to(step))


def _comes_after_the_prize(forecast: Forecast, step: Step) -> bool:
    """Once a thing has changed hands for the last time, nothing else settles who has it."""
    prize = forecast.question.stake.thing
    moves = (it for it in forecast.likely("takes", "seizes", "secures", least=0.2) if prize)
    last = max((it.t for it in moves if it.milestone.thing == prize), default=None)
    return last is not None and step.t > last
