"""Sensors that take pictures, and the looking at them."""

from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.chronicle.events import Look, Picture
from scenesim.scene.agenda import Chancy, Due
from scenesim.scene.social.learning import learn
from scenesim.scene.social.traces import leave_trace
from scenesim.scene.stage import Causes, Onlookers, Stage, cast_order, ids
from scenesim.world.atlas import View
from scenesim.world.conditions import Enchantment

type Viewings = dict[int, list[tuple[Look, Onlookers]]]
"""For each casting that is being looked at in a picture: each look, and its viewers."""


def schedule_sensors(stage: Stage) -> None:
    for position, (id_, sensor) in enumerate(stage.scenario.sensors.items()):
        if sensor.every:
            stage.agenda.add(sensor.first, Due.PICTURE, position, id_, position)


def take_picture(stage: Stage, id_: str, position: int) -> None:
    every = stage.scenario.sensors[id_].every or 1
    stage.agenda.add(stage.now + every, Due.PICTURE, position, id_, position)
    _record(stage, id_, position, ())


def retake(stage: Stage, asker: Character, id_: str, order: int) -> None:
    _record(stage, id_, asker.order, (order,))


def _record(stage: Stage, id_: str, position: int, ordered: Causes) -> None:
    """A picture with no magic in it is left out of the log, unless it was asked for or spoiled."""
    world, sensor = stage.world, stage.scenario.sensors[id_]
    conditions = world.conditions
    for place in sensor.watches:
        view = View(sensor.shown_in, place, sensor.senses, sensor=id_)
        there = [
            it
            for it in world.enchantments_in(place)
            if not set(it.senses).isdisjoint(sensor.senses)
        ]
        caught = [
            each
            for each in there
            if conditions.carried(view, each.senses) and not conditions.is_veiled(each.hosts[0])
        ]
        hosts = {place, *(each.hosts[0] for each in there)}
        covers = [it for host in sorted(hosts) for it in conditions.of_kind("veil", host)]
        covers += conditions.on_fixtures.get(("sensor", id_), ())
        missed = [each for each in there if each not in caught and each not in covers]
        if caught or ordered or (covers and missed):
            picture = Picture(
                actor=None,
                place=place,
                causes=(*ordered, *(each.casting for each in caught or covers)),
                sensor=id_,
                shows=tuple(dict.fromkeys(each.spell for each in caught)),
                missed=tuple(dict.fromkeys(each.spell for each in missed)),
            )
            stage.record(picture)
            if not caught and not ordered:
                continue
            # The delay is the same for every place in one pass, whatever earlier passes caught.
            key = id_, "delay", str(stage.now)
            when = Chancy(stage.now + sensor.delay, sensor.give_or_take, stage.now, key)
            stage.agenda.add_by_chance(
                stage.dice.first(), when, Due.DELIVERY, position, picture, caught
            )


def deliver(stage: Stage, picture: Picture, caught: list[Enchantment]) -> None:
    place = stage.scenario.sensors[picture.sensor].shown_in
    stage.unopened.setdefault(place, []).append((picture, caught))
    stage.world.stirred.add(place)


def open_pictures(stage: Stage, changed: set[str]) -> Viewings:
    viewings: Viewings = {}
    for place in [place for place in stage.unopened if place in changed]:
        at_hand = (it for it in stage.world.occupants(place) if not _is_gone(stage, it))
        awake = sorted((each for each in at_hand if each.awake), key=cast_order)
        for picture, caught in stage.unopened.pop(place) if awake else ():
            shown = stage.scenario.sensors[picture.sensor].senses
            viewers = [each for each in awake if any(sense in each.senses for sense in shown)]
            if not viewers or picture.sensor in stage.disabled:
                continue
            look = _look(stage, picture, caught, place, ids(viewers))
            for spell in caught:
                senses = set(shown).intersection(spell.senses)
                able = {each: picture.sensor for each in viewers if senses & set(each.senses)}
                if spell.casting in stage.spells:
                    viewings.setdefault(spell.casting, []).append((look, able))
                leave_trace(stage, look, "picture", spell.spell)
                report = Report(
                    "spell", spell.spell, str(picture.place), None, spell.casting, spell
                )
                for viewer in able:
                    learn(stage, viewer, report, "recorded", look.id, picture.sensor)
    return viewings


def _is_gone(stage: Stage, person: Character) -> bool:
    return stage.scenario.rules.reactions == "all" and person.is_down_the_road(stage.now)


def _look(
    stage: Stage, picture: Picture, caught: list[Enchantment], place: str, viewers: tuple[str, ...]
) -> Look:
    lasting = {each.spell for each in caught if each.casting in stage.spells}
    return stage.record(
        Look(
            actor=viewers[0],
            place=place,
            causes=(picture.id,),
            witnesses=viewers,
            sensor=picture.sensor,
            taken=picture.t,
            shows=picture.shows,
            ended=tuple(spell for spell in picture.shows if spell not in lasting),
        )
    )
