"""The circumstances of one choice, and the places from which a spell might be cast."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from scenesim.agents.actions import Action, Go, Wait
from scenesim.agents.habits import NEVER
from scenesim.agents.mind import Mind
from scenesim.agents.travel import is_bearable, way_to
from scenesim.chronicle.events import Despair
from scenesim.scenario.effects import Aim
from scenesim.scenario.times import DAY
from scenesim.world.ways import Terrain, Way, is_exposed, nearest_ways, way_between

NEARBY = 24
"""How many places count as near. Those beyond are considered only when these will not do."""


class Spot(NamedTuple):
    """A place to cast from, for as long as the target should be in `target_place`."""

    way: Way
    exposed: bool
    target_place: str
    since: int = 0
    until: int = NEVER


@dataclass
class Outlook:
    mind: Mind
    now: int
    terrain: Terrain
    pinned: bool = False
    """A more pressing want keeps them where they are."""
    wary: bool = False
    """A more pressing want hangs on a spell that they wear."""
    obstacle: Despair | None = "no_way"
    """Why the last way that they looked for would not do. None if nothing needs doing."""
    by: int | None = None
    until: int | None = None
    """The times that go with the want in hand."""
    onward: str | None = None
    """Where a lesser want will then take them, with any spell that they wear."""

    _ways: dict[str, tuple[Way | None, bool]] = field(default_factory=dict)

    @property
    def circumstances(self) -> Hashable:
        """All that bears on a magician's plan, apart from the hour."""
        return self._givens, self.pinned, self.wary, self.onward

    @cached_property
    def _givens(self) -> Hashable:
        mind = self.mind
        body = mind.place, mind.bound_for, None if mind.exposure else mind.health
        shunned = mind.burnt_in, mind.fled_from, mind.feels_watched_in, mind.sick_of(self.now)
        fears = [frozenset(it) if it else None for it in shunned]
        known = mind.known_sensors, self.terrain, mind.beliefs.scene, mind.craft.circumstances()
        # A frozenset keeps its hash, and this one is looked up many times.
        return frozenset([(*body, *fears, *known)])

    def afresh(self) -> "Outlook":
        """For when they suppose something to be otherwise."""
        return replace(self, _ways={})

    @property
    def particulars(self) -> Hashable:
        """What `circumstances` leaves out."""
        mind, leg, exposure = self.mind, self.mind.leg, self.mind.exposure
        road = leg and (leg.route, leg.walked_by(self.now))
        danger = exposure and (exposure.hits, exposure.since, mind.health)
        return mind.atlas, mind.id, self.now, self.obstacle, road, danger, mind.beliefs.memories

    def way_to(self, place: str) -> Way | None:
        """A way that they are free to take, and willing to."""
        mind = self.mind
        if place == mind.place:
            is_far = mind.is_down_the_road(self.now)
            return way_to(mind, self.terrain, place, self.now) if is_far else Way(place)
        if self.pinned or (place in mind.sick_of(self.now) and place != mind.bound_for):
            return None
        if place not in self._ways:
            way = way_to(mind, self.terrain, place, self.now)
            self._ways[place] = way, bool(way and is_bearable(mind, self.terrain, way, self.now))
        way, bearable = self._ways[place]
        if not way:
            return None
        shunned = place in mind.fled_from and self.is_exposed(place)
        if (
            shunned
            or not bearable
            or (self.wary and any(step.to in mind.burnt_in for step in way.steps))
        ):
            self.obstacle = "unsafe"
            return None
        return way

    def is_exposed(self, place: str) -> bool:
        if place == self.mind.place:
            return self.mind.exposure is not None
        return is_exposed(self.mind.atlas, self.terrain, place)

    def step_toward(self, spot: Spot, then: Action) -> Action:
        if spot.since - spot.way.takes > self.now:
            return Wait(spot.since - spot.way.takes)
        return Go(spot.way.to, "want") if spot.way.steps else then

    def arrival(self, spot: Spot) -> int:
        return max(self.now + spot.way.takes, spot.since)

    def spot_at(self, place: str) -> Spot | None:
        way = None if self.is_exposed(place) else self.way_to(place)
        return Spot(way, False, place) if way else None

    def meeting(self, who: str) -> Spot | None:
        """The first place where they could be with someone who is awake."""
        beliefs = self.mind.beliefs
        first = beliefs.leaving.get(who, self.now)
        for place, up, since, until in beliefs.expect(who, self.now, first, self.now + DAY):
            if place and up and (spot := self.spot_at(place)):
                spot = spot._replace(since=since, until=until)
                if self.arrival(spot) < until:
                    return spot
        return None

    def spots(self, aim: Aim, target: str, ready: int) -> Iterator[list[Spot]]:
        """Where they could cast on `target` from, once `ready`: rings of places, nearest first."""
        mind = self.mind
        if aim == "self":
            yield from self._anywhere()
        elif aim != "other":
            sites = self.sites_of(aim, target)
            yield [spot for site in sites for spot in self._in_sight_of(site, 0, NEVER)]
        else:
            yield [
                spot
                for place, _, since, until in mind.beliefs.expect(
                    target, self.now, ready, ready + DAY
                )
                if place
                for spot in self._in_sight_of(place, since, until)
            ]

    def sites_of(self, aim: Aim, target: str) -> tuple[str, ...]:
        """Nobody tampers with a sensor's screen in front of those who sit watching it."""
        mind, sites = self.mind, self.mind.scenario.sites_of(aim, target)
        if aim != "sensor" or len(sites) == 1:
            return sites
        desk, beliefs = mind.scenario.sensors[target].shown_in, mind.beliefs
        others = beliefs.likely_in((desk,)) - {*mind.member.allies}
        stretches = (next(beliefs.expect(who, self.now, self.now, self.now + 1)) for who in others)
        is_manned = any(it.place == desk and it.awake for it in stretches)
        return tuple(it for it in sites if not (is_manned and it == desk))

    def _anywhere(self) -> Iterator[list[Spot]]:
        mind, done, most = self.mind, 0, 1 if self.pinned else NEARBY
        while ring := nearest_ways(mind.atlas, self.terrain, mind.place, most)[done:]:
            ways = [ring_way.to for ring_way in ring if not self._is_cut_off(ring_way.to)]
            yield [Spot(way, self.is_exposed(to), to) for to in ways if (way := self.way_to(to))]
            done, most = most, 1 if self.pinned else most * 4

    def _is_cut_off(self, venue: str) -> bool:
        """Whether the way on from there leads through a place where they have come to grief."""
        way = self.onward and way_between(self.mind.atlas, self.terrain, venue, self.onward)
        return bool(way and any(step.to in self.mind.burnt_in for step in way.steps[:-1]))

    def _in_sight_of(self, place: str, since: int, until: int) -> list[Spot]:
        mind = self.mind
        origins = dict.fromkeys(view.origin for view in mind.atlas.views_onto[place])
        return [
            Spot(way, self.is_exposed(origin), place, since, until)
            for origin in origins
            if mind.beliefs.conditions.can_aim(origin, place, mind.senses)
            and (way := self.way_to(origin))
        ]
