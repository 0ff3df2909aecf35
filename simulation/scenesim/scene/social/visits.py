"""Being drawn somewhere for a while, and going back afterwards."""

from scenesim.agents.actions import Go, Hypnotise
from scenesim.agents.character import Character, Order, Visit
from scenesim.agents.reactions import has_room, safe_way
from scenesim.agents.travel import terrain_of, way_to
from scenesim.chronicle.events import Errand
from scenesim.chronicle.social import Uproar
from scenesim.scenario.times import MINUTE
from scenesim.scene.agenda import Due
from scenesim.scene.sleep import wake
from scenesim.scene.social.crowds import those_who_go
from scenesim.scene.stage import Causes, Stage, cast_order, ids
from scenesim.world.ways import Way

GAWKING = 30 * MINUTE
_EARSHOT = 10 * MINUTE
"""The longest route along which an uproar carries."""
_CARRIES_A_SHIFT = 3 * MINUTE // 2


def is_free(stage: Stage, person: Character) -> bool:
    busy = person.cues or person.errand or person.visit or person.task or person.leg
    around = stage.world.occupants(person.place)
    sitting = any(it.task and it.task.action == Hypnotise(person.id) for it in around)
    return person.awake and not (busy or sitting or person.exposure)


def base_of(person: Character) -> str:
    """Where they will be once any journey or visit is over."""
    return person.visit.home if person.visit else person.bound_for or person.place


def send(
    stage: Stage,
    person: Character,
    way: Way,
    reason: Errand,
    stay: int,
    causes: Causes,
    visit: Visit | None = None,
) -> None:
    home = base_of(person)
    person.visit = (visit or Visit(way.to, home))._replace(
        to=way.to, home=home, since=stage.now, is_flight=reason == "fright"
    )
    person.errand = Order(Go(way.to, reason), causes)
    stage.prompt(person)
    stage.schedule(stage.now + way.takes + stay, Due.VISIT_ENDS, person, person.visit)


def visit_ends(stage: Stage, person: Character, visit: Visit) -> None:
    if not person.visit or person.visit[2:] != visit[2:] or person.visit.to != visit.to:
        return
    visit, person.visit = person.visit, None
    whole = stage.world.people.get(person.member.part_of or "")
    driven_off = visit.is_flight and person.health.consequences and person.headcount == 1
    if person.heads and not driven_off and (not person.member.wants or person.member.routine):
        person.errand = Order(_way_back(stage, person, base_of(whole) if whole else visit.home), ())
    stage.prompt(person)
    stage.schedule(stage.now + 1, Due.SETTLE, person)


def _way_back(stage: Stage, person: Character, home: str) -> Go:
    """Someone who would get home only to set out again goes straight on."""
    way = person.member.routine and way_to(person, terrain_of(person), home, stage.now)
    if way:
        due = person.habit.stay_at(stage.now + 2 * way.takes + GAWKING)
        if due.place and due.place != home and due.since + due.give_or_take > stage.now:
            return Go(due.place, "routine")
    return Go(home, "return")


def uproar(stage: Stage, caster: Character, cause: int, shifts: int) -> None:
    """Backlash and fallout are loud. They wake sleepers, and draw whoever is near and idle."""
    world, place, routes = stage.world, caster.place, stage.scenario.routes_by_id
    if not stage.is_first("uproar", place, stage.now // _EARSHOT):
        return
    near = {
        to
        for _, to, id_ in world.atlas.graph.edges(place, keys=True)
        if routes[id_].takes <= min(_EARSHOT, (1 + shifts) * _CARRIES_A_SHIFT)
    }
    near |= {
        view.origin
        for view, _ in world.conditions.views_onto(place, ("hearing",))
        if not view.sensor
    }
    around = (it for there in near for it in world.occupants(there) if "hearing" in it.senses)
    hearers = sorted(
        (it for it in around if not it.health.taken_out and not it.lulled_by), key=cast_order
    )
    noise = stage.record(
        Uproar(actor=caster.id, place=place, causes=(cause,), witnesses=ids(hearers))
    )
    for hearer in hearers:
        if not hearer.awake:
            wake(stage, hearer, (noise.id,))
        own = hearer.member.reactions
        is_nosy = hearer.reactions and (own is None or {"investigates", "gathers"} & {*own})
        curious = is_nosy and not hearer.deliberation and is_free(stage, hearer)
        curious = curious and not hearer.has_tired_of(("gawk", place), stage.now, most=1)
        if (
            curious
            and not hearer.member.part_of
            and has_room(hearer, place)
            and (way := safe_way(hearer, place, stage.now, GAWKING))
        ):
            hearer.note_try(("gawk", place), stage.now)
            goers, causes = those_who_go(stage, hearer, (noise.id,))
            send(stage, goers, way, "look", GAWKING // 2, causes)
