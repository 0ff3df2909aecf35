"""From a want to the best plan for it."""

from collections.abc import Callable

from scenesim.agents.actions import Aimed, Go
from scenesim.agents.means import by_spell, of_kind, spells_at_hand
from scenesim.agents.mind import Mind, is_in_force
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Plan, best_of
from scenesim.agents.pursuits import guarding, helping, opposing, places, states, things
from scenesim.chronicle.events import Form, Goal
from scenesim.scenario.effects import ASLEEP, HURT, TAKEN_OUT
from scenesim.scenario.times import MINUTE

_WHILE_THE_BLOOD_IS_UP = 15 * MINUTE
_CLOSE_AT_HAND = 120 * MINUTE
_WASTED_BLOWS = 2
STANDING: tuple[Form, ...] = "protect", "help", "expose", "prevent"
"""These are never done with. They call for something whenever a threat or a chance appears."""


def is_met(mind: Mind, goal: Goal, now: int) -> bool:
    match goal.form:
        case "is" if mind.member.kind == "mystic" and _is_only_fleeting(mind, goal, now):
            return False
        case "is" | "is_not":
            return (goal.what in mind.state_of(goal.target, now)) == (goal.form == "is")
        case "at" if goal.target == mind.id:  # passing through is not being there
            return mind.place == goal.what and mind.bound_for in (None, goal.what)
        case "at":
            return mind.whereabouts(goal.target, now) == goal.what
        case "have":
            return mind.beliefs.conditions.holder(goal.target) == mind.id
        case "avenge":
            return goal.target in mind.struck or TAKEN_OUT in mind.state_of(goal.target, now)
    return False


def _is_only_fleeting(mind: Mind, goal: Goal, now: int) -> bool:
    """A sentence that came out lasting seconds is not what they wanted."""
    spells = (it for it in mind.beliefs.conditions.standing() if it.target == goal.target)
    meeting = [it for it in spells if goal.what in it.effect.makes]
    return bool(meeting) and all(it.is_fleeting(now) for it in meeting)


def _at(outlook: Outlook, goal: Goal) -> Plan | None:
    if goal.target == outlook.mind.id:
        return places.reach(outlook, str(goal.what))
    return places.bring(outlook, goal.target, str(goal.what))


def _protect(outlook: Outlook, goal: Goal) -> Plan | None:
    scenario = outlook.mind.scenario
    if goal.target in scenario.cast or goal.target in scenario.places:
        return guarding.protect(outlook, goal.target)
    return things.guard(outlook, goal.target)


def _is_racing(mind: Mind, now: int) -> bool:
    """With a deadline close at hand, they have no strength to spare for a grudge."""
    return any(
        it.by and now < it.by < now + _CLOSE_AT_HAND and not is_met(mind, it.goal, now)
        for rank, it in enumerate(mind.wishes)
        if rank not in mind.despair
    )


def _has_work_to_do(mind: Mind, now: int) -> bool:
    """Once the blood has cooled, a want of their own comes before spite."""
    return any(
        it.goal.form == "is" and is_in_force(it, now)
        for it in mind.wishes
        if not is_met(mind, it.goal, now)
    )


def _avenge(outlook: Outlook, goal: Goal) -> Plan | None:
    mind, need, blow = outlook.mind, Aimed("", goal.target), None
    cools = mind.provoked_at[goal.target] + _WHILE_THE_BLOOD_IS_UP
    state = mind.state_of(goal.target, outlook.now)
    is_helpless = ASLEEP in state or (HURT in state and goal.target in mind.beliefs.leaving)
    tries = sum(mind.tries_at((id_, goal.target), outlook.now) for id_ in spells_at_hand(mind))
    is_a_waste = tries >= _WASTED_BLOWS or _is_racing(mind, outlook.now)
    can_wait = is_a_waste and not mind.knowledge.blames(goal.target, "attack")
    holds_back = mind.member.temperament == "cautious" or can_wait
    if outlook.now < cools and not (is_helpless or holds_back):
        blow = states.strike(outlook, need, "want") or by_spell(outlook, of_kind("sleep"), need)
    is_a_chase = blow and isinstance(blow.step, Go) and goal.target not in mind.beliefs.in_view
    if blow and (blow.done > cools or is_a_chase):
        blow = None
    if plan := guarding.defend_self(outlook) or blow:
        return plan
    spite = opposing.expose(outlook, goal.target)
    has_better_to_do = is_helpless or _has_work_to_do(mind, outlook.now)
    if spite and spite.done > cools + _CLOSE_AT_HAND * (not has_better_to_do):
        outlook.obstacle = None
        return None
    return spite


_PURSUITS: dict[Form, Callable[[Outlook, Goal], Plan | None]] = {
    "is": lambda outlook, goal: states.bring_about(outlook, goal.target, str(goal.what)),
    "is_not": lambda outlook, goal: states.take_away(outlook, goal.target, str(goal.what)),
    "at": _at,
    "have": lambda outlook, goal: things.obtain(outlook, goal.target),
    "protect": _protect,
    "help": lambda outlook, goal: helping.help_ally(outlook, goal.target),
    "expose": lambda outlook, goal: opposing.expose(outlook, goal.target),
    "prevent": lambda outlook, goal: opposing.prevent(outlook, goal.target),
    "avenge": _avenge,
}


def plan_for(outlook: Outlook, goal: Goal) -> Plan | None:
    """None if they see no way, and then `outlook.obstacle` says why."""
    outlook.obstacle = "no_means"
    return _PURSUITS[goal.form](outlook, goal)


def plan_keeping(outlook: Outlook, goal: Goal) -> Plan | None:
    """For a want that a spell has met: whatever would keep that spell from doubting eyes."""
    spells = outlook.mind.beliefs.conditions.on(goal.target)
    meeting = (each for each in spells if goal.what in each.effect.makes)
    return best_of(
        guarding.keep_unseen(outlook, each) or guarding.back_to_it(outlook, each)
        for each in meeting
    )
