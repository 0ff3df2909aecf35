"""Keeping a person, a place or a spell from whatever threatens it."""

from collections.abc import Iterator

from scenesim.agents.actions import Aimed, AskAlong, Go, ShutDoor, Wait
from scenesim.agents.asking import could_be_fetched, plan_asking
from scenesim.agents.means import among, by_spell, of_kind
from scenesim.agents.mind import Mind
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Plan, Ploy, best_of
from scenesim.agents.pursuits.opposing import shadow
from scenesim.rules.ladders import FAIR
from scenesim.rules.observer.skepticism import LARGE_CROWD, headcount, median, with_caster
from scenesim.rules.stress import lightest_wound
from scenesim.scenario.effects import HURT, TAKEN_OUT, Effect
from scenesim.scenario.magic import Spell
from scenesim.scenario.times import HOUR, MINUTE
from scenesim.world.conditions import Enchantment

_STILL_IN_DANGER = 5 * MINUTE
_KEEPING_COMPANY = 6 * HOUR
_WORTH_FETCHING = 4 * HOUR


def protect(outlook: Outlook, target: str) -> Plan | None:
    mind = outlook.mind
    plans = [keep_unseen(outlook, each) for each in mind.beliefs.conditions.on(target)]
    plans += [tend(outlook, target), shield(outlook, target, in_advance=True)]
    guards_a_person = target in mind.scenario.cast and target != mind.id
    plan = soonest(plans) or (shadow(outlook, target) if guards_a_person else None)
    outlook.obstacle = None
    return plan


def defend_self(outlook: Outlook) -> Plan | None:
    return shield(outlook, outlook.mind.id)


def soonest(plans: list[Plan | None]) -> Plan | None:
    """What can be done now comes before what has to be waited for."""
    ready = [plan for plan in plans if plan and not isinstance(plan.step, Wait)]
    waits = [(plan.step.until, plan) for plan in plans if plan and isinstance(plan.step, Wait)]
    return best_of(ready) or min(waits, key=lambda each: each[0], default=(0, None))[1]


def keep_unseen(outlook: Outlook, spell: Enchantment) -> Plan | None:
    """Guard a spell that answers to belief from the eyes that they know of, or suspect."""
    mind, host = outlook.mind, spell.hosts[0]
    known = mind.scenario.spells[spell.spell]
    place = mind.whereabouts(host, outlook.now)
    if not place or not known.effect.nature.visible:
        return None
    if not known.answers_to_belief(mind.scenario.rules.consensus):
        return None
    plans = list(_against_sensors(outlook, host, place))
    if place in mind.feels_watched_in and not mind.beliefs.conditions.is_veiled(host):
        plans.append(by_spell(outlook, of_kind("veil"), Aimed("", host), "hide"))
        plans.append(_gather_believers(outlook, spell, place))
    return soonest([*plans, _shut_out_doubters(outlook, spell, place)])


def back_to_it(outlook: Outlook, spell: Enchantment) -> Plan | None:
    """After going off to fetch believers, whatever they said."""
    mind, host = outlook.mind, spell.hosts[0]
    has_just_asked = outlook.now - mind.last_tried("believe") <= MINUTE
    if host not in mind.feels_watched_in or not (has_just_asked or mind.bound_for == host):
        return None
    in_sight = any(view.origin == mind.place for view in mind.atlas.views_onto[host])
    spot = None if in_sight else outlook.spot_at(host)
    return spot and Plan(Go(host, "want"), outlook.arrival(spot))


def _against_sensors(outlook: Outlook, host: str, place: str) -> Iterator[Plan | None]:
    mind, now, known = outlook.mind, outlook.now, outlook.mind.beliefs.conditions
    for id_ in mind.atlas.sensors_on[place]:
        if id_ not in mind.known_sensors or ("sensor", id_) in known.wrecked:
            continue
        sensor, need = mind.scenario.sensors[id_], Aimed("", host)
        passes = now
        if sensor.every:
            passes = sensor.first + max(0, (now - sensor.first) // sensor.every + 1) * sensor.every
            need = Aimed("", host, by=passes - 1, until=passes + 1)
        covers = *known.of_kind("veil", host), *known.of_kind("veil", place)
        covers += tuple(known.on_fixtures.get(("sensor", id_), ()))
        if any(each.until is None or each.until > passes for each in covers):
            continue
        yield best_of(
            (
                by_spell(outlook, of_kind("veil"), need, "hide", id_),
                by_spell(outlook, of_kind("hex"), need._replace(target=id_), "hide", id_),
            )
        )


def _shut_out_doubters(outlook: Outlook, spell: Enchantment, place: str) -> Plan | None:
    mind, beliefs = outlook.mind, outlook.mind.beliefs
    apparent = mind.scenario.spells[spell.spell].apparent
    for view, _ in beliefs.conditions.views_onto(place, spell.senses):
        if view.through and (shut := plan_shutting(outlook, view.through)):
            doubters = beliefs.likely_in((view.origin,)) - beliefs.in_view.keys()
            there = (it for it in doubters if beliefs.place_of(it, outlook.now) == view.origin)
            if with_caster(heads for who in there for heads in beliefs.heads(who)) < FAIR:
                continue  # it would shut out more belief than doubt
            if any(median(beliefs.heads(who)) > max(apparent, FAIR) for who in doubters):
                return shut
    return None


def _gather_believers(outlook: Outlook, spell: Enchantment, place: str) -> Plan | None:
    """Whoever is looking can be outvoted."""
    beliefs, now = outlook.mind.beliefs, outlook.now
    heads = {who: beliefs.heads(who) for who in could_be_fetched(outlook, place)}
    watching = sum(headcount(it.heads) for it in beliefs.in_view.values() if it.place == place)
    # One ordinary person outvotes nobody, and a handful adds little to a throng.
    believers = [
        who
        for who, it in heads.items()
        if median(it) < FAIR + (headcount(it) > 1) and _would_swallow(outlook, spell, who)
        if watching <= max(LARGE_CROWD, headcount(it))
    ]
    stands = [
        view.origin
        for view, _ in beliefs.conditions.views_onto(place, spell.senses)
        if not view.sensor
    ]
    # Those who would be there of their own accord before a round trip was over need no fetching.
    due = (it for who in believers for it in beliefs.expect(who, now, now, now + _WORTH_FETCHING))
    if any(it.place in stands and it.awake for it in due):
        return None
    asks = (
        plan_asking(outlook, AskAlong(who, stand, "believe", spell.spell, _KEEPING_COMPANY))
        for who in believers
        for stand in (stands if outlook.mind.scenario.places[place].hazard else [place])
    )
    bedtime = outlook.until or outlook.mind.habit.sleep_at(now)[1]
    return best_of(plan for plan in asks if plan and plan.done + HOUR < bedtime)


def _would_swallow(outlook: Outlook, spell: Enchantment, who: str) -> bool:
    """Their own first sight of it is a challenge too, and they may have missed the props."""
    mind, known = outlook.mind, outlook.mind.scenario.spells[spell.spell]
    if spell.caster != mind.id or is_few(mind, who):
        return True
    heads = mind.beliefs.heads(who)
    results = mind.craft.counting(spell.spell, [(who, headcount(heads))], outlook.now)
    return median(heads) <= known.apparent + sum(it.bonus for _, it in results)


def plan_shutting(outlook: Outlook, route: str) -> Plan | None:
    mind = outlook.mind
    if mind.beliefs.conditions.door(route) != "open" or not mind.scenario.routes_by_id[route].door:
        return None
    if mind.place not in mind.scenario.routes_by_id[route].between:
        return None
    if mind.has_tired_of(("shut", route), outlook.now, most=2):
        return None
    return Plan(ShutDoor(route), outlook.now + 1, intent=Ploy("shut_door", route))


def tend(outlook: Outlook, who: str) -> Plan | None:
    state = outlook.mind.state_of(who, outlook.now)
    if HURT not in state or TAKEN_OUT in state:
        return None
    mind = outlook.mind
    wound = lightest_wound(mind.health) if who == mind.id else mind.beliefs.looks[who].hurt
    strong = [it.effect for it in mind.scenario.spells.values() if _most_mended(it) >= wound]
    return by_spell(outlook, among(strong), Aimed("", who), "mend", who)


def _most_mended(spell: Spell) -> int:
    effect = spell.effect
    if effect.kind != "heal":
        return 0
    in_shifts = spell.complexity if effect.amount is None else None
    return in_shifts or effect.size * (1 + spell.conditions.traits)


def shield(outlook: Outlook, target: str, in_advance: bool = False) -> Plan | None:
    mind, now = outlook.mind, outlook.now
    attacked = _was_attacked(mind, target, now)
    if not (attacked or in_advance) or "protected" in mind.state_of(target, now):
        return None
    # A block is gone in seconds, so it is no use in advance. A ritual is no use in a fight.
    wizardry = (it for it in mind.scenario.spells.values() if it.system == "dfrpg")
    unfit = among([it.effect for it in wizardry if bool(it.complexity) == attacked])

    def fits(effect: Effect) -> bool:
        return effect.kind == "protect" and not unfit(effect)

    return by_spell(outlook, fits, Aimed("", target, until=outlook.until), "shield", target)


def _was_attacked(mind: Mind, target: str, now: int) -> bool:
    place = mind.whereabouts(target, now)
    return any(
        belief.report.topic == "attack"
        and belief.report.place == place
        and belief.report.by != mind.id
        and now - belief.since < _STILL_IN_DANGER
        and ((foe := mind.beliefs.in_view.get(str(belief.report.by))) is None or foe.awake)
        and not mind.has_tired_of(("block", belief.report.origin), now, most=1)
        for belief in mind.knowledge.news(now)
    )


def is_few(mind: Mind, who: str) -> bool:
    """Nobody fells a whole audience to help a show along."""
    return headcount(mind.beliefs.heads(who)) <= LARGE_CROWD
