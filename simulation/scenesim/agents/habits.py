"""Who is usually where, and when they sleep. Everyone starts out knowing this."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from scenesim.rules.ladders import FAIR
from scenesim.scenario.cast import Member
from scenesim.scenario.times import DAY
from scenesim.world.atlas import Atlas
from scenesim.world.ways import Terrain, way_between

NEVER = 2**62


class Stay(NamedTuple):
    place: str | None
    since: int
    until: int
    give_or_take: int = 0


class _Arrival(NamedTuple):
    at: int
    place: str
    give_or_take: int


class Habit:
    """One person's usual day, in ticks since the start of the scene."""

    def __init__(self, atlas: Atlas, member: Member) -> None:
        self._home = None if member.starts_offstage else member.at
        hours = atlas.scenario.sleep_of(member)
        self._bedtime = atlas.scenario.clock.next_at(hours.from_, 0) if hours else 0
        self.night_length = (hours.until - hours.from_) % DAY if hours else 0
        # The first day starts from where they are, and every later one from where it ended.
        first = [] if member.offstage else self._arrivals_from(member.at, atlas, member)
        later = (
            []
            if member.offstage
            else self._arrivals_from(first[-1].place if first else member.at, atlas, member)
        )
        repeats = [each._replace(at=each.at + day * DAY) for day in (1, 2, 3) for each in later]
        self._repeats = bool(later)
        self._arrivals = sorted(first + repeats)
        self._times = [arrival.at for arrival in self._arrivals]
        self.haunts = {member.at, *(arrival.place for arrival in self._arrivals)}

    def _arrivals_from(self, place: str, atlas: Atlas, member: Member) -> list[_Arrival]:
        clock = atlas.scenario.clock
        terrain = Terrain(frozenset(member.traits), frozenset(), frozenset())
        arrivals = []
        for outing in sorted(member.routine, key=lambda outing: clock.next_at(outing.at, 0)):
            way = way_between(atlas, terrain, place, outing.go)
            if way and way.steps:
                sets_out = self.awake_from(clock.next_at(outing.at, 0))
                arrivals.append(_Arrival(sets_out + way.takes, outing.go, outing.give_or_take))
                place = outing.go
        return arrivals

    def stay_at(self, tick: int) -> Stay:
        skipped = max(0, tick // DAY - 2) * DAY if self._repeats else 0
        done = bisect_right(self._times, tick - skipped)
        until = self._times[done] + skipped if done < len(self._times) else NEVER
        if not done:
            return Stay(self._home, 0, until)
        since, place, give_or_take = self._arrivals[done - 1]
        return Stay(place, since + skipped, until, give_or_take)

    def sleep_at(self, tick: int) -> tuple[bool, int]:
        """Whether they are usually asleep then, and when that next changes."""
        length, since = self.night_length, (tick - self._bedtime) % DAY
        if not length:
            return False, NEVER
        return (True, tick + length - since) if since < length else (False, tick + DAY - since)

    def awake_from(self, tick: int) -> int:
        asleep, changes = self.sleep_at(tick)
        return changes if asleep and changes - tick < self.night_length else tick

    def in_good_time(self, deadline: int, margin: int) -> int:
        """`margin` before a deadline, or before bedtime if they would sleep through it."""
        asleep, wakes = self.sleep_at(deadline - margin)
        return (wakes - self.night_length if asleep else deadline) - margin

    def next_morning(self, tick: int) -> int:
        asleep, changes = self.sleep_at(tick)
        return changes if asleep else changes + self.night_length

    def after_waking(self, tick: int, work: int) -> int:
        """When `work` ticks of waking time, starting at `tick`, are over."""
        asleep, bedtime = self.sleep_at(tick)
        if asleep:  # they are up in the night, and may as well be at work
            bedtime = self.sleep_at(bedtime)[1]
        if tick + work <= bedtime:
            return tick + work
        nights = (tick + work - bedtime - 1) // (DAY - self.night_length) + 1
        return tick + work + nights * self.night_length


class Habits:
    def __init__(self, atlas: Atlas) -> None:
        self.of = {who: Habit(atlas, member) for who, member in atlas.scenario.cast.items()}
        self.has_believers = any(it.heads[0][0] < FAIR for it in atlas.scenario.cast.values())
        self.regulars: dict[str, list[str]] = {place: [] for place in atlas.scenario.places}
        for who, habit in self.of.items():
            for place in () if atlas.scenario.cast[who].starts_offstage else habit.haunts:
                self.regulars[place].append(who)


@lru_cache(maxsize=16)
def habits_of(atlas: Atlas) -> Habits:
    return Habits(atlas)
