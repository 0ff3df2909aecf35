"""What only a game master can do: put someone somewhere, take them off, or break something."""

from scenesim.agents.character import Character, Visit
from scenesim.agents.habits import NEVER
from scenesim.chronicle.events import Disable, Enter, Exit
from scenesim.scene.agenda import Due
from scenesim.scene.exposure import refresh_exposure
from scenesim.scene.sleep import black_out, wake
from scenesim.scene.spells import end_spell, held_by
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.travel import whisk


def put(stage: Stage, person: Character, place: str, stay: int, causes: Causes) -> None:
    home = person.place
    if person.heads:
        if not person.awake:
            wake(stage, person, causes)
        if place != home or person.leg:
            whisk(stage, person, place, causes)
    else:
        _enter(stage, person, place, causes)
    person.errand = person.visit = None
    if stay:
        person.visit = Visit(place, home, since=stage.now, told_by=person.id)
        person.up_until = stage.now + stay
        stage.schedule(stage.now + stay, Due.VISIT_ENDS, person, person.visit)


def _enter(stage: Stage, person: Character, place: str, causes: Causes) -> None:
    person.heads, person.awake = person.member.heads, True
    person.enter(stage.world.cells[place], place)
    entered = Enter(actor=person.id, place=place, causes=causes, witnesses=stage.witnesses(person))
    person.last_change = stage.record(entered).id
    stage.world.stirred.add(place)
    stage.prompt(person, entered.id)
    stage.settle_in(person)
    refresh_exposure(stage, person, (entered.id,))


def take_off(stage: Stage, person: Character, causes: Causes) -> None:
    if not person.heads:
        return
    left = Exit(
        actor=person.id, place=person.place, causes=causes, witnesses=stage.witnesses(person)
    )
    black_out(stage, person, stage.record(left).id)
    for spell in held_by(stage, person):
        if person.member.kind == "magician" or person.id in spell.hosts:
            end_spell(stage, spell, "dismissed", (left.id,))
    person.leg = person.errand = person.visit = None
    person.cues.clear()
    person.leave()


def disable(stage: Stage, id_: str, causes: Causes) -> None:
    """A source runs dry for good. A sensor's unopened pictures go with it."""
    world, sensor = stage.world, stage.scenario.sensors.get(id_)
    if sensor:
        stage.record(
            Disable(actor=None, place=sensor.shown_in, causes=causes, sensor=id_, source=None)
        )
        world.conditions.wreck("sensor", id_)
        world.stirred.update(sensor.watches, sensor.sites)
        stage.disabled.add(id_)
        return
    source = stage.scenario.sources[id_]
    holder = source.at or world.conditions.holder(str(source.thing))
    place = holder and world.place_of(holder)
    stage.record(Disable(actor=None, place=place, causes=causes, sensor=None, source=id_))
    world.conditions.dry_until[id_] = NEVER
    world.stirred.update(filter(None, [place]))
    for person in world.people.values():
        if person.underway and id_ in person.underway.sources and person.member.kind == "mystic":
            person.underway.sources.remove(id_)
