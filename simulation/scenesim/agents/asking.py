"""Getting someone else to go somewhere."""

from collections.abc import Iterator

from scenesim.agents.actions import Action, AskAlong
from scenesim.agents.mind import Mind
from scenesim.agents.outlook import NEARBY, Outlook, Spot
from scenesim.agents.plan import FAINTEST_HOPE, Plan, Ploy
from scenesim.chronicle.events import Tactic
from scenesim.chronicle.social import Motive
from scenesim.rules.ladders import MEDIOCRE, Fudge
from scenesim.rules.observer.skepticism import median
from scenesim.rules.odds import chance, fudge_dice
from scenesim.scenario.repertoire import reactions_of
from scenesim.scenario.times import HOUR, MINUTE
from scenesim.world.ways import nearest_ways, way_between

ASKING_TAKES = MINUTE
LONGEST_FAVOUR = 3 * HOUR
"""The longest walk that anyone will make for being asked."""
MOST_LIES = 3
_HAD_ENOUGH_FOR = 3 * HOUR
_TACTICS: dict[Motive, Tactic] = {
    "believe": "recruit",
    "doubt": "bring_skeptic",
    "lure": "lure",
    "come": "fetch",
}


def persuasion(mind: Mind, who: str, motive: Motive) -> tuple[Fudge, Fudge] | bool:
    """The skill and the difficulty of the roll, or the answer where there is no roll."""
    member = mind.scenario.cast[who]
    if mind.id in member.rivals or "follows" not in reactions_of(mind.scenario, member):
        return False
    if mind.id in member.allies:
        return True
    if motive == "lure":
        return mind.member.skill("deceit"), Fudge(median(mind.beliefs.heads(who)) - 2)
    return mind.member.skill("persuasion"), MEDIOCRE


def channel_between(mind: Mind, who: str, their_place: str | None) -> str | None:
    channels = mind.atlas.channels_of
    theirs = (*channels.get(who, ()), *channels.get(their_place or "", ()))
    return next(
        (it for end in (mind.id, mind.place) for it in channels.get(end, ()) if it in theirs), None
    )


def plan_asking(outlook: Outlook, ask: AskAlong) -> Plan | None:
    """`done` is when the other should get there."""
    mind, now = outlook.mind, outlook.now
    roll = persuasion(mind, ask.who, ask.motive)
    if roll is False or mind.has_tired_of(("ask", ask.who), now, most=1):
        return None
    if ask.motive == "lure" and mind.has_tired_of(ask.motive, now, most=MOST_LIES):
        return None
    odds = (
        1.0 if roll is True else float(chance(lambda dice: roll[0] + dice >= roll[1], fudge_dice()))
    )
    place, awake, _, _ = next(mind.beliefs.expect(ask.who, now, now, now + 1))
    afar = place != mind.place and ask.who not in mind.beliefs.leaving
    if awake and place and afar and channel_between(mind, ask.who, place):
        step: Action = ask
        asked = now
    elif meeting := outlook.meeting(ask.who):
        spot, place = _where_to_ask(outlook, ask.who, meeting), meeting.way.to
        step, asked = outlook.step_toward(spot, ask), outlook.arrival(spot)
    else:
        return None
    way = way_between(mind.atlas, outlook.terrain, place, ask.to)
    if not way or not way.steps or way.exposure or way.takes > LONGEST_FAVOUR:
        return None
    done = asked + ASKING_TAKES + way.takes + 2
    if odds < FAINTEST_HOPE or outlook.is_exposed(ask.to):
        return None
    value = odds * mind.temperament.discount(done - now)
    return Plan(step, done, value, odds, Ploy(_TACTICS[ask.motive], ask.who, ask.to), ask)


def _where_to_ask(outlook: Outlook, who: str, meeting: Spot) -> Spot:
    """Face to face, unless a radio or a telephone is nearer."""
    mind = outlook.mind
    channels = mind.atlas.channels_of
    theirs = (*channels.get(who, ()), *channels.get(meeting.way.to, ()))
    ends = (end for id_ in theirs for end in mind.scenario.channels[id_].joins)
    places = [mind.place if end == mind.id else end for end in ends]
    calls = (outlook.spot_at(place) for place in places if place in mind.scenario.places)
    ways = (meeting.way, *(call.way for call in calls if call))
    return meeting._replace(way=min(ways, key=lambda way: way.takes))


def people_near(outlook: Outlook, place: str) -> Iterator[str]:
    """Those who might be found around a place, nearest first."""
    mind = outlook.mind
    ways = nearest_ways(mind.atlas, outlook.terrain, place, NEARBY)
    near = (who for way in ways for who in sorted(mind.beliefs.likely_in((way.to,))))
    return iter(dict.fromkeys(who for who in near if not mind.scenario.cast[who].part_of))


def could_be_fetched(outlook: Outlook, place: str) -> Iterator[str]:
    """Those near a place, apart from any whom they have lately let walk away from it."""
    beliefs = outlook.mind.beliefs
    for who in people_near(outlook, place):
        left, when = beliefs.walked_off.get(who, (None, 0))
        if who in beliefs.leaving:
            left, when = beliefs.looks[who].place, outlook.now
        if left != place or outlook.now >= when + _HAD_ENOUGH_FOR:
            yield who
