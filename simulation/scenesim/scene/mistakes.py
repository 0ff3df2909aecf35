"""Outcomes are counted from the log, so it must not call a want met on a stale belief."""

from scenesim.chronicle.events import WantMet
from scenesim.scene.stage import Stage
from scenesim.world.glimpse import states_of
from scenesim.world.perception import sighting_of


def is_mistaken(stage: Stage, met: WantMet) -> bool:
    world, (form, target, what) = stage.world, met.goal
    if form == "have":
        return world.conditions.holder(target) != met.actor
    if form == "at":
        return world.place_of(target) != what
    if form in ("is", "is_not"):
        person = world.people.get(target)
        body = sighting_of(world, person) if person else None
        return (what in states_of(world.conditions, target, body)) != (form == "is")
    return False
