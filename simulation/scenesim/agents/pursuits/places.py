"""Wanting oneself, or someone else, to be somewhere."""

from scenesim.agents.actions import Aimed, AskAlong, Go, Wait
from scenesim.agents.asking import plan_asking
from scenesim.agents.means import by_spell
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Plan, best_of
from scenesim.agents.pursuits.states import bring_about
from scenesim.agents.travel import terrain_of, way_to
from scenesim.scenario.times import HOUR
from scenesim.world.ways import is_exposed

_WORTH_A_SPELL = HOUR
"""A shorter walk is simply walked, if there is time."""


def reach(outlook: Outlook, place: str) -> Plan | None:
    mind, now = outlook.mind, outlook.now
    outlook.obstacle = "unsafe" if outlook.is_exposed(place) or mind.fears(place, now) else "no_way"
    if not outlook.is_exposed(place) and (way := outlook.way_to(place)):
        asleep, bedtime = mind.habit.sleep_at(now)
        too_late = asleep or now + way.takes >= bedtime
        if too_late and is_exposed(mind.atlas, terrain_of(mind, overnight=True), place):
            return Plan(Wait(mind.habit.next_morning(now)), mind.habit.next_morning(now))
        walk = Plan(Go(place, "want"), now + way.takes)
        in_time = outlook.by is None or walk.done <= outlook.by
        if mind.leg or (in_time and way.takes < _WORTH_A_SPELL):
            return walk
        leap = _teleport(outlook, mind.id, place)
        outlook.obstacle = "no_time"
        return leap if leap and leap.done < walk.done else walk if in_time else None
    obstacle, plans = outlook.obstacle, []
    if not outlook.pinned:
        plans = [_make_safe(outlook, place) if obstacle == "unsafe" else _unbar(outlook, place)]
        is_feared = outlook.is_exposed(place) or place in (*mind.driven_from, *mind.sick_of(now))
        plans += [] if is_feared else [_teleport(outlook, mind.id, place)]
    outlook.obstacle = obstacle
    return best_of(plans)


def bring(outlook: Outlook, who: str, place: str) -> Plan | None:
    stay = max(HOUR, (outlook.until or outlook.by or 0) - outlook.now)
    asking = plan_asking(outlook, AskAlong(who, place, "come", stay=stay))
    promise = outlook.mind.beliefs.promised.get(who)
    if promise and promise.place == place and outlook.now < promise.since:
        return Plan(Wait(promise.since), promise.since)
    return best_of((asking, _teleport(outlook, who, place)))


def _teleport(outlook: Outlook, who: str, place: str) -> Plan | None:
    need = Aimed("", who, to=place, by=outlook.by)
    return by_spell(outlook, lambda it: it.kind == "teleport" and it.to in (None, place), need)


def _make_safe(outlook: Outlook, place: str) -> Plan | None:
    """Cast away the first hazard between here and `place`."""
    mind = outlook.mind
    way = way_to(mind, outlook.terrain, place, outlook.now)
    for there in [*(step.origin for step in way.steps), place] if way else ():
        hazard = mind.scenario.places[there].hazard
        if hazard and hazard.unless and outlook.is_exposed(there):
            return best_of(
                bring_about(outlook, target, hazard.unless, "make_safe", there)
                for target in (mind.id, there)
            )
    return None


def _unbar(outlook: Outlook, place: str) -> Plan | None:
    """Open the first locked door on what would otherwise be the way."""
    mind, known = outlook.mind, outlook.mind.beliefs.conditions
    if not any(spell.effect.kind in ("open", "dispel") for spell in mind.scenario.spells.values()):
        return None
    all_open = frozenset((route, True) for route in mind.scenario.routes_by_id)
    way = way_to(mind, outlook.terrain._replace(passable=all_open), place, outlook.now)
    routes = [step.route for step in way.steps if step.route] if way else []
    if not (shut := next((route for route in routes if known.door(route) == "locked"), None)):
        return None
    need = Aimed("", shut, by=outlook.by, until=None if outlook.by else outlook.now + HOUR // 4)
    plans = [by_spell(outlook, lambda it: it.kind == "open", need, "clear_way", place)]
    for bar in known.on_fixtures.get(("route", shut), ()):
        for end in bar.hosts:
            lift = Aimed("", end, against=bar.casting)
            plans.append(
                by_spell(outlook, lambda it: it.kind == "dispel", lift, "clear_way", place)
            )
    return best_of(plans)
