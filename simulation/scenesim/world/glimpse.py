"""What one person senses at one moment."""

from typing import NamedTuple

from scenesim.chronicle.events import DoorState
from scenesim.rules.observer.skepticism import Heads
from scenesim.scenario.effects import ASLEEP, HURT, TAKEN_OUT
from scenesim.world.conditions import Conditions, Enchantment


class Sighting(NamedTuple):
    place: str
    awake: bool
    heads: tuple[Heads, ...]
    """Anyone can read a room."""
    taken_out: bool = False
    hurt: int = 0
    """The shifts of their lightest consequence."""
    working: str | None = None
    """The spell that they are busy with."""


class Glimpse(NamedTuple):
    places: dict[str, set[str]]
    """The senses that reach each place."""
    people: dict[str, Sighting]
    enchantments: list[Enchantment]
    doors: dict[str, DoorState]
    things: dict[str, list[str]]
    """For each place and person in sight, what they hold."""
    dry_until: dict[str, int]
    dead_sensors: list[str]


def states_of(conditions: Conditions, subject: str, body: Sighting | None) -> frozenset[str]:
    """The traits and states of a place, a sensor, a route, or a person who is as `body` shows."""
    scenario = conditions.atlas.scenario
    if body:
        states = {HURT: body.taken_out or body.hurt, TAKEN_OUT: body.taken_out}
        held = [state for state, holds in (states | {ASLEEP: not body.awake}).items() if holds]
        return (conditions.traits(subject) - {ASLEEP}).union(held)
    if subject in scenario.places:
        return conditions.traits(subject)
    if subject in scenario.sensors:
        return frozenset(["hexed"] * conditions.is_hexed(subject))
    door = conditions.door(subject) or "open"
    return frozenset((door, "barred") if door == "locked" else (door,))
