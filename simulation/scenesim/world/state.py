"""The true state of the world. No character's decision may read it."""

from collections.abc import Hashable, Iterable
from random import Random
from typing import cast

from mesa.discrete_space import Network

from scenesim.rules.observer.hypnosis import ENTRANCED
from scenesim.rules.observer.skepticism import Heads
from scenesim.world.atlas import Atlas
from scenesim.world.audiences import shifted
from scenesim.world.conditions import Conditions, Enchantment
from scenesim.world.person import Person


class World[Who: Person]:
    def __init__(self, atlas: Atlas, people: Iterable[Who], random: Random) -> None:
        self.atlas = atlas
        self.conditions = Conditions(atlas)
        self.space = Network(atlas.graph, random=random, layout=None)
        self.cells = {str(cell.coordinate): cell for cell in self.space}
        self.people = {person.id: person for person in people}
        for person in self.people.values():
            if person.heads:
                person.enter(self.cells[person.place], person.place)
        self.scried: list[str] = []
        self.stirred: set[str] = set(self.cells)
        """The places where something has changed since perception was last worked out."""
        self.last_change: dict[Hashable, int] = {}
        """The event that last moved a door or a thing, drained a source or ended a casting."""

    def occupants(self, place: str) -> list[Who]:
        return cast("list[Who]", self.cells[place].agents)

    def place_of(self, target: str) -> str:
        person = self.people.get(target)
        return person.place if person else target

    def heads_of(self, person: Who) -> tuple[Heads, ...]:
        """Their Skepticism under whatever has been done to it, before the mood of the place."""
        if person.entranced_by:
            return ((ENTRANCED, 1),)
        sways = self.sways_on(person) if self.conditions.enchantments else ()
        return shifted(person.heads, -sum(each.amount for each in sways)) if sways else person.heads

    def sways_on(self, person: Who) -> list[Enchantment]:
        on = (*self.conditions.on(person.id), *self.conditions.on(person.place))
        return [each for each in on if each.effect.kind == "sway" and each.caster != person.id]

    def move(self, person: Who, to: str) -> None:
        self.stirred.update((person.place, to))
        person.enter(self.cells[to], to)

    def enchantments_in(self, place: str) -> list[Enchantment]:
        """The lasting spells on a place and on those in it."""
        on = self.conditions.enchantments
        if not on:
            return []
        subjects = [place, *(person.id for person in self.occupants(place))]
        return [enchantment for subject in subjects for enchantment in on.get(subject, ())]
