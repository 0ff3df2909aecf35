"""Power that a wizard lets loose wrecks something nearby, loudly."""

from typing import Literal

from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.chronicle.dfrpg import Fallout
from scenesim.scene.doors import move_door
from scenesim.scene.harm import hurt
from scenesim.scene.social.learning import all_learn
from scenesim.scene.social.traces import leave_trace
from scenesim.scene.social.visits import uproar
from scenesim.scene.stage import Causes, Stage, cast_order
from scenesim.scene.things import put

type Wreck = tuple[Literal["sensor", "door", "thing", "person", "place"], str]


def loose(stage: Stage, wizard: Character, amount: int, spell: str, causes: Causes) -> None:
    if not amount:
        return
    world, place = stage.world, wizard.place
    wrecks, subject = stage.dice.pick(_within_reach(stage, wizard), wizard.id, "fallout")
    fallout = Fallout(
        actor=wizard.id,
        place=place,
        causes=causes,
        witnesses=stage.witnesses(wizard, place),
        amount=amount,
        wrecks=wrecks,
        subject=subject,
    )
    because = (stage.record(fallout).id,)
    world.stirred.add(place)
    match wrecks:
        case "sensor":
            world.conditions.wreck("sensor", subject)
            sensor = stage.scenario.sensors[subject]
            world.stirred.update(sensor.watches, sensor.sites)
        case "door":
            move_door(stage, subject, "open", None, because)
        case "thing":
            put(stage, subject, None, fallout.id)
        case "person":
            hurt(stage, world.people[subject], amount, "physical", "fallout", because)
        case "place":
            world.conditions.wreck("place", place)
    leave_trace(stage, fallout, "scorch", spell)
    all_learn(stage, fallout, Report("attack", spell, place, wizard.id, fallout.id))
    uproar(stage, wizard, fallout.id, amount)


def _within_reach(stage: Stage, wizard: Character) -> list[Wreck]:
    world, place, scenario = stage.world, wizard.place, stage.scenario
    conditions = world.conditions
    sensors = [
        id_
        for id_, it in scenario.sensors.items()
        if place in it.sites and not conditions.is_hexed(id_)
    ]
    doors = [
        id_ for id_ in world.atlas.doors[place] if conditions.door(id_) in ("closed", "locked")
    ]
    people = sorted((it for it in world.occupants(place) if it is not wizard), key=cast_order)
    return [
        ("place", place),
        *(("sensor", id_) for id_ in sensors),
        *(("door", id_) for id_ in doors if ("route", id_) not in conditions.on_fixtures),
        *(("thing", id_) for id_ in conditions.things_of(place)),
        *(("person", it.id) for it in people if not it.health.taken_out),
    ]
