"""Wanting an ally to come to no harm, and their magic to come off."""

from collections.abc import Iterator

from scenesim.agents.actions import Aimed, Go, TakeThing
from scenesim.agents.habits import NEVER
from scenesim.agents.means import among, by_spell, of_kind
from scenesim.agents.mind import Mind, is_in_force
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Plan, best_of
from scenesim.agents.pursuits.guarding import is_few, keep_unseen, shield, soonest, tend
from scenesim.rules.observer.skepticism import Heads, with_caster
from scenesim.scenario.effects import ASLEEP, TAKEN_OUT, Effect
from scenesim.scenario.times import HOUR
from scenesim.world.audiences import in_the_mood, shifted

_WORTH_A_FAVOUR = 0.3
"""Nobody courts backlash at longer odds, only to help along the show of another."""


def help_ally(outlook: Outlook, ally: str) -> Plan | None:
    mind = outlook.mind
    theirs = [it for it in mind.beliefs.conditions.standing() if it.caster == ally]
    plans = [keep_unseen(outlook, each) for each in theirs]
    plans += [tend(outlook, ally), shield(outlook, ally), *_retrievals(outlook, ally)]
    favours = _soften(outlook, ally), *_lull_spoilers(outlook, ally)
    plans += [it for it in favours if it and it.chance >= _WORTH_A_FAVOUR]
    outlook.obstacle = None
    return soonest(plans)


def _retrievals(outlook: Outlook, ally: str) -> Iterator[Plan | None]:
    """Take what the ally is after from a sleeper at hand, and carry it to them."""
    mind, now, scenario = outlook.mind, outlook.now, outlook.mind.scenario
    seen = mind.beliefs.in_view.get(ally)
    is_here = seen and seen.awake and seen.place == mind.place and ally not in mind.beliefs.leaving
    if is_here or TAKEN_OUT in mind.state_of(ally, now):
        return
    for want in scenario.cast[ally].wants:
        is_mine_too = any(it.goal == want.goal for it in mind.wishes)
        if not (want.have and is_in_force(want, now)) or is_mine_too:
            continue
        holder = str(mind.beliefs.conditions.holder(want.have))
        sleeper = mind.beliefs.in_view.get(holder) if holder not in mind.member.allies else None
        if holder == mind.id:
            spot = outlook.meeting(ally)
            if spot and spot.way.steps and spot.since <= now + spot.way.takes:
                yield Plan(Go(spot.way.to, "want"), outlook.arrival(spot))
        elif sleeper and not sleeper.awake and sleeper.place == mind.place:
            if not mind.has_tired_of(("take", want.have), now):
                yield Plan(TakeThing(want.have), now + 1)


def _lull_spoilers(outlook: Outlook, ally: str) -> Iterator[Plan | None]:
    mind = outlook.mind
    member, told = mind.scenario.cast[ally], mind.confided.get(ally)
    ends = [it.until or it.by or NEVER for it in member.wants]
    for spell in member.spells if outlook.now < max(ends, default=NEVER) else ():
        for who in mind.spoilers(spell) if not told or spell in told.could_beat else ():
            yield by_spell(outlook, of_kind("sleep"), Aimed("", who), "soften", ally)


def _soften(outlook: Outlook, ally: str) -> Plan | None:
    """Sway a magician's doubters or put them to sleep, where that would give a fair shot."""
    mind, now = outlook.mind, outlook.now
    told, place = mind.confided.get(ally), mind.whereabouts(ally, now)
    if not told or not told.needs_help or not place or ally in mind.beliefs.leaving:
        return None
    if any(map(mind.spoilers, mind.scenario.cast[ally].spells)):
        return None  # it is not doubt that stands in the way
    return best_of(
        plan
        for spell, site in _castings_ahead(mind, ally, place, now)
        if spell in told.could_beat
        for plan in _softenings(outlook, ally, {place, site}, told.could_beat[spell])
    )


def _castings_ahead(mind: Mind, ally: str, place: str, now: int) -> Iterator[tuple[str, str]]:
    """The spells that the ally needs within the hour, and where each would show."""
    scenario, member = mind.scenario, mind.scenario.cast[ally]
    for want in member.wants:
        is_due = want.from_ <= now + HOUR and now < (want.until or want.by or NEVER)
        if want.is_ and is_due and want.is_ not in mind.state_of(str(want.target), now):
            site = str(want.target) if want.target in scenario.places else place
            fitting = (it for it in member.spells if want.is_ in scenario.spells[it].effect.makes)
            yield from ((spell, site) for spell in fitting)


def _softenings(outlook: Outlook, ally: str, stage: set[str], most: int) -> Iterator[Plan | None]:
    mind, now, scenario = outlook.mind, outlook.now, outlook.mind.scenario
    known = mind.beliefs.conditions
    stands = {it for place in stage for it in known.stands_for(place, ("sight",))}
    audience = _audience(mind, ally, stands, now)

    def doubt(instead: dict[str, tuple[Heads, ...]]) -> int:
        return with_caster(it for heads in (audience | instead).values() for it in heads)

    low_enough = min(most, doubt({}) - 1)

    def would_do(effect: Effect, who: str) -> bool:
        if effect.kind == "sleep":
            return is_few(mind, who) and doubt({who: ()}) <= low_enough
        is_a_sway = effect.kind == "sway"
        return is_a_sway and doubt({who: shifted(audience[who], -effect.size)}) <= low_enough

    for who in audience:
        is_swayed = "swayed" in mind.state_of(who, now)
        if who != mind.id and ally not in scenario.cast[who].allies and not is_swayed:
            fitting = [it.effect for it in scenario.spells.values() if would_do(it.effect, who)]
            plan = by_spell(outlook, among(fitting), Aimed("", who), "soften", ally)
            if plan and getattr(plan.intent, "venue", None) in stands:
                yield plan


def _audience(mind: Mind, ally: str, stands: set[str], now: int) -> dict[str, tuple[Heads, ...]]:
    """Who is there to watch in person, and staying."""
    beliefs = mind.beliefs
    found = {mind.id: in_the_mood(mind.scenario, mind.heads, mind.place)}
    for who in sorted(beliefs.likely_in(stands) - {ally} - beliefs.leaving.keys()):
        place, going = mind.whereabouts(who, now), beliefs.seen_going.get(who)
        is_staying = not going or going.place in stands
        if place and place in stands and is_staying and ASLEEP not in mind.state_of(who, now):
            found[who] = in_the_mood(mind.scenario, beliefs.heads(who), place)
    return found
