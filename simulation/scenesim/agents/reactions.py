"""What someone might do, of their own accord, about what they have learned."""

from scenesim.agents.knowledge import Belief
from scenesim.agents.mind import Mind
from scenesim.agents.travel import is_bearable, terrain_of, way_to
from scenesim.rules.ladders import GOOD, Fudge
from scenesim.rules.observer.skepticism import LARGE_CROWD, median
from scenesim.scenario.magic import CASTERS
from scenesim.scenario.times import HOUR
from scenesim.world.ways import Way, is_exposed, nearest_ways

_TALK_OF_THE_MOMENT = HOUR // 4
_FURTHEST = {"crowd": HOUR // 2, "scientist": 3 * HOUR}


def doubt_of(mind: Mind) -> Fudge:
    return median(mind.heads)


def is_skeptic(mind: Mind) -> bool:
    return doubt_of(mind) >= GOOD


def surprise(mind: Mind, belief: Belief) -> int:
    """How far past believing they find a spell. From 1 it is a marvel."""
    return doubt_of(mind) - mind.scenario.spells[belief.report.subject].apparent


def is_on_speaking_terms(mind: Mind, other: str) -> bool:
    hostile = ("avenge", "expose")
    their_side = other, *mind.scenario.cast[other].allies
    wanted = (it.goal.target for it in mind.wishes if it.goal.form == "have")
    if other not in mind.member.allies and other in map(mind.beliefs.conditions.holder, wanted):
        return False
    is_a_ruffian = mind.knowledge.blames(other, "attack") or mind.knowledge.blames(other, "theft")
    if is_a_ruffian and other not in mind.member.allies:
        return False
    return not any(it.goal.target in their_side and it.goal.form in hostile for it in mind.wishes)


def worth_telling(mind: Mind, belief: Belief, listener: str, now: int) -> bool:
    report = belief.report
    in_confidence = listener in mind.member.allies
    if report.topic == "sensor":
        return in_confidence
    if report.topic == "theft":
        is_ours = report.by == mind.id or report.by in mind.member.allies
        is_open = in_confidence if is_ours else "talks" in mind.reactions
        return is_open and listener not in (report.by, belief.via)
    theirs = report.subject in mind.scenario.cast[listener].spells and not report.by
    if listener in (report.by, belief.via) or theirs:
        return False
    ours = (mind.scenario.cast[who].spells for who in (mind.id, *mind.member.allies))
    if any(report.subject in it for it in ours) and (report.topic != "spell" or belief.via):
        return False  # nobody spreads gossip about their own side's spells
    if report.by == mind.id or report.by in mind.member.allies:
        return in_confidence and report.topic == "spell" and report.enchantment is not None
    return "talks" in mind.reactions and _is_gossip(mind, belief, now)


def _is_gossip(mind: Mind, belief: Belief, now: int) -> bool:
    report, spell = belief.report, mind.scenario.spells[belief.report.subject]
    if report.topic == "working":
        return bool(spell.complexity)  # anything shorter is over before the tale is told
    if report.topic == "trick":
        return report.enchantment is not None  # a botched prop is no news of a spell never cast
    if report.topic != "spell":
        return True
    if belief.source in ("told", "found") and report.place == mind.place:
        return False  # anyone here can see for themselves
    if CASTERS[spell.system] == mind.member.kind and not spell.effect.nature.showy:
        return False  # it is all in a day's work
    made = report.enchantment
    is_a_sight = made.is_a_sight(now) if made else spell.effect.nature.showy
    just_seen = belief.is_first_hand and now - belief.since < _TALK_OF_THE_MOMENT
    is_a_move = (spell.system == "dfrpg" and not spell.complexity) or not spell.effect.nature.showy
    is_a_detail = is_a_move and mind.knowledge.saw_a_fight(belief)
    return surprise(mind, belief) >= 0 and (is_a_sight or just_seen) and not is_a_detail


def safe_way(mind: Mind, place: str, now: int, furthest: int) -> Way | None:
    terrain = terrain_of(mind)
    way = way_to(mind, terrain, place, now)
    if not way or not way.steps or way.takes > furthest or is_exposed(mind.atlas, terrain, place):
        return None
    asleep, bedtime = mind.habit.sleep_at(now)
    in_time = asleep or now + way.takes < bedtime
    return way if in_time and is_bearable(mind, terrain, way, now) else None


def way_to_see(mind: Mind, place: str, now: int) -> Way | None:
    """To the place itself or, if that is unsafe, to somewhere with a view of it."""
    furthest = _FURTHEST.get(mind.member.kind, HOUR)
    views = mind.beliefs.conditions.views_onto(place, ("sight",))
    stands = dict.fromkeys((place, *(view.origin for view, _ in views if not view.sensor)))
    roomy = (stand for stand in stands if has_room(mind, stand))
    return next((way for stand in roomy if (way := safe_way(mind, stand, now, furthest))), None)


def has_room(mind: Mind, place: str) -> bool:
    """A throng does not squeeze into somewhere smaller than the places that it is used to."""
    if mind.headcount <= LARGE_CROWD:
        return True
    places, used_to = mind.scenario.places, (mind.member.at, *mind.habit.haunts)
    return places[place].radius >= min(places[it].radius for it in used_to)


def way_out(mind: Mind, now: int) -> Way | None:
    """To the nearest place out of sight of this one. The hurt go home, and a throng needs room."""
    in_sight = {view.origin for view in mind.atlas.views_onto[mind.place]}
    near = [way.to for way in nearest_ways(mind.atlas, terrain_of(mind), mind.place, 8)]
    places, needs_room = mind.scenario.places, mind.headcount > LARGE_CROWD
    refuges = sorted(near, key=lambda it: (needs_room * -places[it].radius, it in in_sight))
    refuges = [mind.member.at] * bool(mind.health.consequences and not needs_room) + refuges
    return next((way for to in refuges if (way := safe_way(mind, to, now, HOUR))), None)
