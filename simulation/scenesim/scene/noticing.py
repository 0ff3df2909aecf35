"""Bringing each planner's beliefs up to date with what they sense."""

from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.agents.travel import terrain_of, way_to
from scenesim.chronicle.events import Move
from scenesim.scenario.times import MINUTE, TICK_SECONDS
from scenesim.scene.magician.challenges import wonder
from scenesim.scene.social.learning import learn
from scenesim.scene.stage import Stage
from scenesim.world.glimpse import Glimpse
from scenesim.world.perception import glimpse
from scenesim.world.ways import way_between


def notice(stage: Stage, changed: set[str]) -> None:
    world = stage.world
    vantages = {view.origin for place in changed for view in world.atlas.views_onto[place]}
    for place in changed.intersection(world.scried):
        vantages.update(
            world.people[it.caster].place for it in world.conditions.of_kind("scry", place)
        )
    for place in sorted(vantages):
        for person in world.occupants(place):
            if person.deliberation and person.awake:
                _look_around(stage, person)


def _look_around(stage: Stage, person: Character) -> None:
    world = stage.world
    held = person.beliefs.conditions.things_of(person.id) if stage.scenario.things else ()
    seen = glimpse(world, person)
    news = person.beliefs.take_in(seen, stage.now)
    if not any(news):
        return
    _note_onlookers(person, seen)
    changes = [
        *(world.people[who].last_change for who in news.people),
        *(each.casting for each in news.begun),
        *(world.last_change.get(each.casting) for each in news.ended),
        *(world.last_change.get(route) for route in news.doors),
        *(world.last_change.get(("thing", id_)) for id_ in news.things),
        *(world.last_change.get(("source", id_)) for id_ in news.sources),
    ]
    for thing in news.things:
        if thing in held:
            person.miss(thing)
        _raise_alarm(stage, person, thing)
        if person.leg and any(wish.goal[:2] == ("have", thing) for wish in person.wishes):
            person.rethink = stage.now  # that is worth turning round for
    friends = (seen.people.get(who) for who in news.people if who in person.member.allies)
    if person.leg and any(it and it.hurt for it in friends):
        person.rethink = stage.now
    for spell in news.ended:
        wonder(stage, person, spell)
    since = (stage.now - 1) * TICK_SECONDS
    events = [stage.log[change] for change in changes if change]
    sensed = [each for each in events if each.t >= since and person.id in each.witnesses]
    for move in sensed:
        who = str(move.actor)
        if isinstance(move, Move) and who != person.id and _is_gone_or_going(person, move):
            _see_go(person, who, move.from_, str(move.place), stage.now)
        elif isinstance(move, Move) and _is_at_their_heels(
            person, who, (move.from_, str(move.place)), stage.now
        ):
            person.beliefs.tails[who] = stage.now
    stage.prompt(person, *(each.id for each in sensed))


def _raise_alarm(stage: Stage, person: Character, thing: str) -> None:
    """They have come for a thing and it is gone from where it is kept, or now see who has it."""
    holder = person.beliefs.conditions.holder(thing)
    is_wanted = any(it.goal[:2] in (("have", thing), ("protect", thing)) for it in person.wishes)
    came = person.last_change
    if not (is_wanted and came):
        return
    loss = person.knowledge.about("theft", thing)
    if not holder and stage.scenario.things[thing].at == person.place:
        learn(stage, person, Report("theft", thing, person.place, None, came), "found", came)
    elif loss and not loss.report.by and holder in person.beliefs.in_view and holder != person.id:
        learn(stage, person, loss.report._replace(by=holder, origin=came), "found", came)


def _is_gone_or_going(person: Character, move: Move) -> bool:
    """Out of sight, or on the way home from a visit that was seen."""
    who, beliefs = str(move.actor), person.beliefs
    haunts = beliefs.habits.of[who].haunts
    is_leaving_here = move.from_ == person.place and {move.from_, move.place}.isdisjoint(haunts)
    return who not in beliefs.in_view or is_leaving_here


def _is_at_their_heels(person: Character, who: str, road: tuple[str, str], arrives: int) -> bool:
    came = person.left_at.get(road[0])
    is_invited = who in person.beliefs.promised or who == person.id
    is_close = came is not None and arrives - came <= MINUTE
    return is_close and road[1] == person.place and not is_invited


def _see_go(person: Character, who: str, origin: str, to: str, arrives: int) -> None:
    """Someone who takes the road for home is expected there, and not at the first corner."""
    if to == person.place:
        person.beliefs.see_go(who, to, arrives)
        return
    habit = person.beliefs.habits.of[who]
    home = habit.stay_at(arrives).place
    way = home and way_between(person.atlas, terrain_of(person), origin, home)
    is_passing = origin not in habit.haunts
    if way and len(way.steps) > (0 if is_passing else 1) and way.steps[0].to == to:
        person.beliefs.see_go(who, way.to, arrives + way.takes - way.steps[0].takes)
    elif person.is_after(who):
        person.beliefs.see_go(who, to, arrives)


def _note_onlookers(person: Character, seen: Glimpse) -> None:
    """Whoever is seen in sight of another's spell is known to have had their look at it."""
    for spell in seen.enchantments:
        host = seen.people.get(spell.hosts[0])
        place = host.place if host else spell.hosts[0]
        if spell.caster != person.id and place in person.scenario.places:
            stands = person.beliefs.conditions.stands_for(place, spell.senses)
            beside = (who for who, it in seen.people.items() if it.place in stands and it.awake)
            person.seen_seeing.update((who, spell.casting) for who in beside)


def see_who_is_leaving(stage: Stage, person: Character) -> None:
    """It bears on a choice without being a reason to make one, so it is looked for only then."""
    beliefs = person.beliefs
    beliefs.leaving = {}
    for who, seen in beliefs.in_view.items():
        other = stage.world.people[who]
        if other.place == seen.place and (onward := _walking_on(other, stage.now)):
            to, arrives = onward
            beliefs.leaving[who] = arrives
            _see_go(person, who, seen.place, to, arrives)
            if _is_at_their_heels(person, who, (seen.place, to), arrives):
                beliefs.tails[who] = stage.now
        elif person.idle_trips and any(it.goal.target == who != person.id for it in person.wishes):
            person.idle_trips.clear()  # to have caught up with them is something to show


def _walking_on(person: Character, now: int) -> tuple[str, int] | None:
    """The next place that they will reach, and when. Passing through looks like leaving."""
    if leg := person.leg:
        return (leg.to, leg.ends) if leg.direction > 0 and leg.ends else None
    to = person.bound_for if person.errand or person.cues else None
    way = to and way_to(person, terrain_of(person), to, now)
    return (way.steps[0].to, now + way.steps[0].takes) if way and way.steps else None
