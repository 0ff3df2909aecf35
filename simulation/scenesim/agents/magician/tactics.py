"""When no audience on offer will do, a magician changes the audience.

Each change is tried out in their head: they suppose it made, and plan the casting as usual.
"""

from collections.abc import Iterator
from itertools import chain, islice

from scenesim.agents.actions import Aimed, AskAlong, Go, Wait
from scenesim.agents.asking import could_be_fetched, people_near, plan_asking
from scenesim.agents.habits import NEVER, Stay
from scenesim.agents.magician.planner import curtain_up, plan_casting
from scenesim.agents.means import by_spell, of_kind
from scenesim.agents.mind import Mind
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Plan, best_of
from scenesim.agents.pursuits.guarding import is_few, plan_shutting
from scenesim.rules.ladders import FAIR
from scenesim.rules.observer.skepticism import median
from scenesim.scenario.times import HOUR
from scenesim.world.ways import nearest_ways

_MOST_WEIGHED = 3
_PLACES_FOR_A_LURE = 8
_WORTH_THE_TROUBLE = 1.25
_LONGEST_WAIT = HOUR
_DISGRACE = HOUR // 6
"""For how long after being shown up nobody would take their word."""

type Change = tuple[Plan, str, Stay]
"""How to bring it about, whom it moves, and where they would then be."""


def improve_audience(
    outlook: Outlook, spell: str, target: str, as_things_are: float
) -> Plan | None:
    def casting() -> Plan | None:
        then = plan_casting(outlook.afresh(), spell, target, outlook.terrain.traits)
        in_time = then and then.done < (outlook.until or outlook.by or NEVER)
        return (
            then if then and in_time and then.value >= as_things_are * _WORTH_THE_TROUBLE else None
        )

    mind, beliefs, plans = outlook.mind, outlook.mind.beliefs, []
    circumstances = "audience", spell, target, outlook.circumstances
    if circumstances in mind.craft.verdicts:
        return None
    for route in mind.atlas.doors[mind.place]:
        if route in mind.atlas.views_through and (shut := plan_shutting(outlook, route)):
            with beliefs.supposing_shut(route, mind.place, outlook.now):
                then = casting()
            plans.append(then and _behind_the_door(shut, then))
    changes = chain(_removals(outlook, spell, target), _recruits(outlook, spell, target))
    for first, who, stay in changes:
        with beliefs.supposing({who: stay}):
            then = casting()
        plans.append(then and _in_good_time(first, then, outlook.now))
    if not any(plans):
        mind.craft.verdicts[circumstances] = None, None
    best, begins = best_of(plans), curtain_up(outlook)
    if best and outlook.now < begins:  # an audience does not stay changed for long
        return None if as_things_are else Plan(Wait(begins), begins, best.value)
    return best


def _in_good_time(first: Plan, then: Plan, now: int) -> Plan:
    """Guests are not fetched only to be kept waiting."""
    value, idle = first.chance * then.value, then.done - first.done
    if first.favour and first.favour.motive == "believe" and idle > _LONGEST_WAIT:
        return then._replace(step=Wait(now + idle - _LONGEST_WAIT // 2), value=value)
    return first._replace(value=value, chance_after=then.chance)


def _behind_the_door(shut: Plan, then: Plan) -> Plan:
    """The door is shut last thing: from the right side of it, and when the time has come."""
    return then if isinstance(then.step, Wait | Go) else shut._replace(value=then.value)


def _removals(outlook: Outlook, spell: str, target: str) -> Iterator[Change]:
    mind, now = outlook.mind, outlook.now
    in_view = [
        (median(seen.heads), who) for who, seen in mind.beliefs.in_view.items() if seen.awake
    ]
    doubters = [
        who
        for level, who in sorted(in_view, reverse=True)
        if level >= FAIR and who not in mind.member.allies and who not in mind.beliefs.leaving
        if not _is_being_rejoined(mind, who)
    ]
    seen = mind.beliefs.in_view.values()
    moods = mind.scenario.places
    if not doubters or all(
        level + moods[it.place].mood == FAIR for it in seen for level, _ in it.heads
    ):
        return  # the caster is Fair, so an audience that is no worse and no better cannot matter
    stage = {mind.place, target} & mind.scenario.places.keys()
    in_sight = {view.origin for place in stage for view in mind.atlas.views_onto[place]}
    ways = nearest_ways(mind.atlas, outlook.terrain, mind.place, _PLACES_FOR_A_LURE)
    away = [
        way.to for way in ways if way.to not in in_sight and not way.exposure and way.takes < HOUR
    ]
    is_in_disgrace = now < max(mind.shown_up_at.values(), default=-_DISGRACE) + _DISGRACE
    is_in_disgrace |= any(_has_had_time_to_talk(mind, who, now) for who in mind.lied_to)
    for who in doubters[:_MOST_WEIGHED]:
        # The tale is of a marvel somewhere else, as far off as they might be got to walk.
        unfamiliar = (to for to in away[::-1] if to not in mind.beliefs.habits.of[who].haunts)
        lures = (
            plan_asking(outlook, AskAlong(who, to, "lure", spell, HOUR // 2)) for to in unfamiliar
        )
        if not is_in_disgrace and (lure := next(filter(None, lures), None)):
            yield lure, who, Stay(None, now, lure.done + HOUR // 2)
        if mind.scenario.spells[spell].effect.kind != "sleep" and is_few(mind, who):
            if lull := by_spell(outlook, of_kind("sleep"), Aimed("", who), "soften", mind.id):
                yield lull, who, Stay(None, now, lull.done + HOUR)


def _has_had_time_to_talk(mind: Mind, dupe: str, now: int) -> bool:
    """Someone who is back from a fool's errand will have told the others."""
    return dupe in mind.beliefs.in_view and now > mind.last_tried(("ask", dupe)) + _DISGRACE


def _is_being_rejoined(mind: Mind, crowd: str) -> bool:
    """A lure would take away the returning part as well, which they may be counting on."""
    seen = mind.beliefs.in_view
    parts = (it for who, it in seen.items() if mind.scenario.cast[who].part_of == crowd)
    return any(part.place == seen[crowd].place for part in parts)


def _recruits(outlook: Outlook, spell: str, target: str) -> Iterator[Change]:
    mind, scenario, beliefs = outlook.mind, outlook.mind.scenario, outlook.mind.beliefs
    if scenario.rules.reactions != "all" and not any(it.reactions for it in scenario.cast.values()):
        return
    looks = mind.beliefs.looks.values()
    if not (mind.beliefs.habits.has_believers or any(median(it.heads) < FAIR for it in looks)):
        return
    if all(median(mind.beliefs.heads(who)) >= FAIR for who in people_near(outlook, mind.place)):
        return
    aim = scenario.aim_of(scenario.spells[spell].effect, mind.id, target)
    # For a spell on themselves they would simply go to the believers.
    spots = [] if aim == "self" else next(outlook.spots(aim, target, outlook.now))
    if not (venue := next((spot.way.to for spot in spots if not spot.exposed), None)):
        return
    believers = (it for it in could_be_fetched(outlook, venue) if median(beliefs.heads(it)) < FAIR)
    if len(mind.courting) > 1:  # they have changed their mind once already
        believers = (it for it in believers if it == mind.courting[-1])
    for who in islice(believers, _MOST_WEIGHED):
        if asking := plan_asking(outlook, AskAlong(who, venue, "believe", spell, 2 * HOUR)):
            yield asking, who, Stay(venue, asking.done, asking.done + 2 * HOUR)
