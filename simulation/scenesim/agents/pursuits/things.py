"""Wanting to have a thing, or to keep it from thieves."""

from scenesim.agents.actions import Aimed, TakeThing
from scenesim.agents.means import by_spell, of_kind
from scenesim.agents.mind import MOST_TRIES
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import FAINTEST_HOPE, Plan, best_of
from scenesim.agents.pursuits.opposing import shadow
from scenesim.agents.pursuits.places import reach
from scenesim.agents.pursuits.states import with_help
from scenesim.scenario.effects import HURT
from scenesim.scenario.times import DAY, HOUR


def obtain(outlook: Outlook, thing: str) -> Plan | None:
    mind, now = outlook.mind, outlook.now
    holder = mind.beliefs.conditions.holder(thing)
    if not holder:
        if mind.scenario.things[thing].at:
            outlook.obstacle = "no_way"  # it is somewhere, but they have lost track of it
        return best_of(
            with_help(outlook, lambda it: it.thing == thing, Aimed("", target, by=outlook.by))
            for target in (mind.id, mind.place)
        )
    is_helpless = holder in mind.beliefs.in_view and not mind.beliefs.in_view[holder].awake
    is_a_friend = holder in mind.scenario.cast and mind.id in mind.scenario.cast[holder].allies
    if mind.has_tired_of(("take", thing), now, MOST_TRIES * (1 + (is_helpless or is_a_friend))):
        outlook.obstacle = "no_chance"
        return None
    if holder == mind.place:
        return Plan(TakeThing(thing), now + 1)
    if holder in mind.scenario.places:
        return reach(outlook, holder)
    return _from_someone(outlook, thing, holder)


def guard(outlook: Outlook, thing: str) -> Plan | None:
    """Stay by it, and get it back from anyone who has no right to it."""
    mind = outlook.mind
    holder, owner = mind.beliefs.conditions.holder(thing), mind.scenario.things[thing].at
    if holder in mind.scenario.cast and holder not in (mind.id, owner, *mind.member.allies):
        return obtain(outlook, thing)
    plan = None
    if holder and holder not in (mind.id, mind.place):
        plan = (reach if holder in mind.scenario.places else shadow)(outlook, holder)
    outlook.obstacle = None
    return plan


def _from_someone(outlook: Outlook, thing: str, holder: str) -> Plan | None:
    """An ally hands it over, as does someone whom they have beaten. Anyone else must be asleep."""
    mind, now = outlook.mind, outlook.now
    beaten = holder in mind.bested and HURT in mind.state_of(holder, now)
    generous = beaten or mind.id in mind.scenario.cast[holder].allies
    plans: list[Plan | None] = []
    for place, awake, since, until in mind.beliefs.expect(holder, now, now, now + DAY):
        up_myself = since == now or not mind.habit.sleep_at(since)[0]
        if place and (generous or not awake) and up_myself and (spot := outlook.spot_at(place)):
            spot = spot._replace(since=since)
            if (done := outlook.arrival(spot)) < until:
                step = outlook.step_toward(spot, TakeThing(thing))
                plans.append(Plan(step, done, mind.temperament.discount(done - now)))
                break
    place, awake, *_ = next(mind.beliefs.expect(holder, now, now, now + 1))
    if place and (generous or not awake) and not outlook.way_to(place):
        return reach(outlook, place) or best_of(plans)  # it is only a door that is in the way
    if not any(it and it.done <= now + HOUR for it in plans):
        need = Aimed("", holder, by=outlook.by)
        spell = by_spell(outlook, of_kind("sleep"), need, "seize", thing)
        spell = spell or _demand(outlook, thing, holder)
        spell = spell or by_spell(outlook, of_kind("harm"), need, "seize", thing)
        plans.append(spell or _confront(outlook, thing, holder))
    return best_of(plans)


def _demand(outlook: Outlook, thing: str, holder: str) -> Plan | None:
    """Someone who is right there is asked once, before it comes to blows."""
    mind, seen = outlook.mind, outlook.mind.beliefs.in_view.get(holder)
    if not seen or seen.place != mind.place or mind.has_tired_of(("take", thing), outlook.now, 1):
        return None
    return Plan(TakeThing(thing), outlook.now + 1)


def _confront(outlook: Outlook, thing: str, thief: str) -> Plan | None:
    """An owner with no other means still goes to ask for it back, once."""
    mind = outlook.mind
    has_asked = mind.has_tired_of(("take", thing), outlook.now, 1)
    spot = mind.scenario.things[thing].at == mind.id and not has_asked and outlook.meeting(thief)
    if not spot:
        return None
    return Plan(outlook.step_toward(spot, TakeThing(thing)), outlook.arrival(spot), FAINTEST_HOPE)
