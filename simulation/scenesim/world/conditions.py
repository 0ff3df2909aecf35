"""How things stand: doors, things, lasting spells, and all that follows from them.

The world holds the true conditions. Each character holds their own, which may be out of date.
"""

from dataclasses import dataclass

from scenesim.chronicle.events import DoorState
from scenesim.scenario.effects import DARK, Aim, Effect
from scenesim.scenario.setting import Hazard
from scenesim.scenario.times import HOUR, MINUTE
from scenesim.world.atlas import Atlas, View

type OpenView = tuple[View, tuple[str, ...]]
"""A view, and the senses that it carries now."""


@dataclass(frozen=True, eq=False)
class Enchantment:
    """A lasting spell on its target. `casting` is the id of the event that made it."""

    casting: int
    caster: str
    spell: str
    effect: Effect
    senses: tuple[str, ...]
    aim: Aim
    target: str
    hosts: tuple[str, ...]
    """The people or places that it sits on. For a route or a sensor, where that can be seen."""
    strength: int
    amount: int
    until: int | None = None
    is_block: bool = False

    @property
    def is_on_hosts(self) -> bool:
        return self.aim not in ("route", "sensor")

    def is_fleeting(self, now: int) -> bool:
        return self.until is not None and self.until <= now + MINUTE

    def is_a_sight(self, now: int) -> bool:
        """Whether it is worth crossing town for: showy, and not about to end."""
        return self.effect.nature.showy and (self.until is None or self.until > now + HOUR // 2)


class Conditions:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.moved_doors: dict[str, DoorState] = {}
        self.moved_things: dict[str, str | None] = {}
        self.dry_until: dict[str, int] = {}
        """For each source that has been drawn on."""
        self.wrecked: set[tuple[Aim, str]] = set()
        self.enchantments: dict[str, tuple[Enchantment, ...]] = {}
        self.on_fixtures: dict[tuple[Aim, str], list[Enchantment]] = {}
        """The spells on routes and sensors."""
        self._open_views: dict[tuple[str, tuple[str, ...]], list[OpenView]] = {}

    def door(self, route: str) -> DoorState | None:
        if spells := self.on_fixtures.get(("route", route)):
            return "open" if spells[-1].effect.kind == "open" else "locked"
        return self.moved_doors.get(route) or self.atlas.scenario.routes_by_id[route].door

    def changed_doors(self) -> frozenset[tuple[str, DoorState | None]]:
        enchanted = (route for aim, route in self.on_fixtures if aim == "route")
        return frozenset([(route, self.door(route)) for route in (*self.moved_doors, *enchanted)])

    def set_door(self, route: str, state: DoorState) -> None:
        self.moved_doors[route] = state
        self.forget_views()

    def holder(self, thing: str) -> str | None:
        """The place where it lies, or who has it. None if it does not exist."""
        return self.moved_things.get(thing, self.atlas.scenario.things[thing].at)

    def things_of(self, holder: str) -> list[str]:
        at_first = self.atlas.things_at.get(holder, ())
        return [
            it for it in dict.fromkeys((*at_first, *self.moved_things)) if self.holder(it) == holder
        ]

    def sources_at_hand(self, who: str, place: str) -> list[str]:
        sources = self.atlas.scenario.sources
        return [
            id_
            for id_, source in sources.items()
            if source.at == place or (source.thing and self.holder(source.thing) in (who, place))
        ]

    def on(self, host: str) -> tuple[Enchantment, ...]:
        return self.enchantments.get(host, ())

    def of_kind(self, kind: str, host: str) -> list[Enchantment]:
        return [each for each in self.enchantments.get(host, ()) if each.effect.kind == kind]

    def add(self, enchantment: Enchantment) -> None:
        if enchantment in self.on(enchantment.hosts[0]):
            return
        for host in enchantment.hosts:
            self.enchantments[host] = (*self.on(host), enchantment)
        if not enchantment.is_on_hosts:
            self.on_fixtures.setdefault((enchantment.aim, enchantment.target), []).append(
                enchantment
            )
        self._after_change(enchantment)

    def remove(self, enchantment: Enchantment) -> None:
        if enchantment not in self.on(enchantment.hosts[0]):
            return
        for host in enchantment.hosts:
            if left := tuple(it for it in self.enchantments.pop(host) if it is not enchantment):
                self.enchantments[host] = left
        if not enchantment.is_on_hosts:
            fixture = enchantment.aim, enchantment.target
            if others := [it for it in self.on_fixtures.pop(fixture) if it is not enchantment]:
                self.on_fixtures[fixture] = others
        self._after_change(enchantment)

    def forget(self, casting: int) -> None:
        """Remove a casting in whatever form rumour has given it."""
        for each in self.standing():
            if each.casting == casting:
                self.remove(each)

    def standing(self) -> list[Enchantment]:
        """Every lasting spell, the oldest first."""
        every = dict.fromkeys(it for on_one in self.enchantments.values() for it in on_one)
        return sorted(every, key=lambda it: it.casting)

    def _after_change(self, enchantment: Enchantment) -> None:
        if enchantment.effect.kind != "transform":
            self.forget_views()

    def wreck(self, aim: Aim, target: str) -> None:
        self.wrecked.add((aim, target))
        self.forget_views()

    def traits(self, subject: str, without_caster: str | None = None) -> frozenset[str]:
        """Those of a person or a place: their own, as spells have changed them."""
        traits = self.atlas.traits[subject]
        if self.wrecked and ("place", subject) in self.wrecked:
            traits |= {"wrecked"}
        for each in self.enchantments.get(subject, ()):
            if each.caster != without_caster and each.is_on_hosts:
                traits = (traits - each.effect.unmakes) | each.effect.makes
        return traits

    def is_hexed(self, sensor: str) -> bool:
        return ("sensor", sensor) in self.on_fixtures or ("sensor", sensor) in self.wrecked

    def is_veiled(self, host: str) -> bool:
        return host in self.enchantments and bool(self.of_kind("veil", host))

    def is_dark(self, place: str) -> bool:
        for each in reversed(self.on(place)):
            if each.effect.kind in ("light", "darken"):
                return DARK in each.effect.makes
        return self.atlas.scenario.places[place].dark

    def hazard_to(self, who: str, place: str, without_caster: str | None = None) -> Hazard | None:
        hazard = self.atlas.scenario.places[place].hazard
        if hazard and any(hazard.unless in self.traits(it, without_caster) for it in (who, place)):
            return None
        return hazard

    def carried(self, view: View, senses: tuple[str, ...]) -> tuple[str, ...]:
        """Which of `senses` get along a view."""
        if view.through and self.door(view.through) not in (None, "open"):
            return ()
        veiled = self.is_veiled(view.onto)
        if view.sensor and (veiled or self.is_hexed(view.sensor)):
            return ()
        unseen = self.is_dark(view.onto) or (veiled and view.origin != view.onto)
        return tuple(
            sense for sense in senses if sense in view.senses and not (unseen and sense == "sight")
        )

    def stands_for(self, place: str, senses: tuple[str, ...]) -> set[str]:
        """The place, and wherever it can be sensed from in person."""
        views = self.views_onto(place, senses)
        return {place, *(view.origin for view, _ in views if not view.sensor)}

    def views_onto(self, place: str, senses: tuple[str, ...]) -> list[OpenView]:
        views = self._open_views.get((place, senses))
        if views is None:
            views = self._open_views[place, senses] = [
                (view, carried)
                for view in self.atlas.views_onto[place]
                if (carried := self.carried(view, senses))
            ]
        return views

    def forget_views(self) -> None:
        self._open_views.clear()

    def can_aim(self, origin: str, place: str, senses: tuple[str, ...]) -> bool:
        """A target has to be where the caster is, or in sight of their own eyes."""
        return origin == place or (
            "sight" in senses
            and any(
                view.origin == origin and not view.sensor
                for view, _ in self.views_onto(place, ("sight",))
            )
        )

    def wards_of(self, place: str) -> int:
        """What is taken from a spell that comes in from outside."""
        wards = [each.strength for each in self.of_kind("protect", place) if not each.is_block]
        return self.atlas.scenario.places[place].threshold + max(wards, default=0)
