"""Who senses what, in truth."""

from collections.abc import Iterable

from scenesim.chronicle.events import DoorState
from scenesim.rules.stress import lightest_wound
from scenesim.world.atlas import SIGHT_AND_SOUND
from scenesim.world.conditions import Enchantment
from scenesim.world.glimpse import Glimpse, Sighting
from scenesim.world.person import Person
from scenesim.world.state import World

SCRYING = "scrying"


def sensing[Who: Person](
    world: World[Who], subjects: Iterable[str], senses: tuple[str, ...] = SIGHT_AND_SOUND
) -> dict[Who, str]:
    """Everyone awake who senses any of some places or people, and how."""
    found: dict[Who, str] = {}
    conditions = world.conditions
    for subject in subjects:
        place = world.place_of(subject)
        veiled = place != subject and conditions.is_veiled(subject)
        open_to = tuple(sense for sense in senses if sense != "sight") if veiled else senses
        for view, carried in conditions.views_onto(place, open_to):
            for person in () if veiled and view.sensor else world.occupants(view.origin):
                if not person.awake:
                    continue
                for sense in carried:
                    if sense in person.senses:
                        if view.origin == place and not view.sensor:
                            found[person] = "present"
                        else:
                            found.setdefault(person, view.sensor or sense)
                        break
        if world.scried and "sight" in open_to:
            for person in _scryers(world, place):
                found.setdefault(person, SCRYING)
    return found


def _scryers[Who: Person](world: World[Who], place: str) -> list[Who]:
    conditions = world.conditions
    if conditions.is_veiled(place) or conditions.is_dark(place):
        return []
    casters = (world.people[each.caster] for each in conditions.of_kind("scry", place))
    return [caster for caster in casters if caster.awake]


def doors_at[Who: Person](world: World[Who], place: str) -> dict[str, DoorState]:
    return {route: world.conditions.door(route) or "open" for route in world.atlas.doors[place]}


def sighting_of[Who: Person](world: World[Who], person: Who) -> Sighting:
    health = person.health
    hurt = lightest_wound(health) if health.consequences else 0
    heads = world.heads_of(person)
    return Sighting(person.place, person.awake, heads, health.taken_out, hurt, person.working)


def glimpse[Who: Person](world: World[Who], viewer: Who) -> Glimpse:
    conditions = world.conditions
    places: dict[str, set[str]] = {}
    for view in world.atlas.views_from[viewer.place]:
        if carried := conditions.carried(view, viewer.senses):
            places.setdefault(view.onto, set()).update(carried)
    for place in world.scried:
        if viewer in _scryers(world, place):
            places.setdefault(place, set()).add("sight")
    people = {
        person.id: sighting_of(world, person)
        for place, senses in places.items()
        for person in world.occupants(place)
        if person is not viewer
        and ("sight" in senses or ("hearing" in senses and person.awake))
        and not conditions.is_veiled(person.id)
    }
    enchantments: list[Enchantment] = []
    for place, senses in places.items() if conditions.enchantments else ():
        for host in (place, *(person.id for person in world.occupants(place))):
            if host in (place, viewer.id) or not conditions.is_veiled(host):
                enchantments += (
                    it for it in conditions.on(host) if not senses.isdisjoint(it.senses)
                )
    things, dry = {}, {}
    if world.atlas.scenario.things:
        in_sight = [place for place, senses in places.items() if "sight" in senses]
        holders = viewer.id, viewer.place, *in_sight, *people
        things = {holder: conditions.things_of(holder) for holder in holders}
    if conditions.dry_until:
        at_hand = conditions.sources_at_hand(viewer.id, viewer.place)
        dry = {id_: until for id_, until in conditions.dry_until.items() if id_ in at_hand}
    dead = [
        id_
        for aim, id_ in conditions.wrecked
        if aim == "sensor" and viewer.place in world.atlas.scenario.sensors[id_].sites
    ]
    return Glimpse(places, people, enchantments, doors_at(world, viewer.place), things, dry, dead)
