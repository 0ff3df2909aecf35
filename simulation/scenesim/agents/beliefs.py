"""What one character takes to be so. It comes from habit and from their own senses alone."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from scenesim.agents.habits import NEVER, Habits, Stay
from scenesim.chronicle.events import DoorState
from scenesim.rules.ladders import FAIR
from scenesim.rules.observer.skepticism import Heads, median
from scenesim.rules.stress import ABSORBS
from scenesim.scenario.setting import Hazard
from scenesim.scenario.times import HOUR
from scenesim.world.atlas import Atlas
from scenesim.world.conditions import Conditions, Enchantment
from scenesim.world.glimpse import Glimpse, Sighting

_A_NAP = HOUR
"""How long a sleeper is expected to lie there, wherever else they are due."""


class News(NamedTuple):
    """What a glimpse changed."""

    people: list[str]
    begun: list[Enchantment]
    ended: list[Enchantment]
    doors: list[str]
    things: list[str]
    sources: list[str]
    sensors: list[str]


class Stretch(NamedTuple):
    """A time for which someone is expected to be in one place, awake or not."""

    place: str | None
    awake: bool
    since: int
    until: int


class Beliefs:
    def __init__(self, who: str, atlas: Atlas, habits: Habits) -> None:
        self.who = who
        self.habits = habits
        self.conditions = Conditions(atlas)
        self._in_view: dict[str, Sighting] = {}
        self._last_seen: dict[str, tuple[Sighting, int]] = {}
        self._watching: set[str] = set()
        self._last_watched: dict[str, int] = {}
        self.looks: dict[str, Sighting] = {}
        """How each person was when last sensed, however long ago and wherever they are now."""
        self.promised: dict[str, Stay] = {}
        """Where people have agreed to be."""
        self.leaving: dict[str, int] = {}
        """When each of those in view who are walking away will be gone."""
        self.seen_going: dict[str, Stay] = {}
        """Where those whom they saw walk off should turn up."""
        self.walked_off: dict[str, tuple[str, int]] = {}
        """Where and when they last saw each person leave."""
        self.worked_in: dict[str, str] = {}
        """Where they last saw someone at work on each spell."""
        self.tails: dict[str, int] = {}
        """Who has just followed them from one place to the next, and when."""
        self._visiting: dict[str, tuple[str, int]] = {}
        """Where those in view are, if that is no haunt of theirs, and since when."""
        self._visits_end = atlas.scenario.rules.reactions == "all"

    @property
    def scene(self) -> Hashable:
        """Who is in view or has promised to come, and what they believe of doors and spells."""
        known = self.conditions
        spells = [(it.spell, it.target) for its in known.enchantments.values() for it in its]
        stays = tuple(self.promised.items()), tuple(self.seen_going.items()), tuple(self.tails)
        people = frozenset(self._in_view.items()), *stays
        doors = known.changed_doors() if known.moved_doors or known.on_fixtures else None
        return *people, doors, *[frozenset(it) if it else None for it in (spells, known.wrecked)]

    @property
    def in_view(self) -> Mapping[str, Sighting]:
        return self._in_view

    def heads(self, who: str) -> tuple[Heads, ...]:
        seen = self.looks.get(who)
        return seen.heads if seen else self.conditions.atlas.scenario.cast[who].heads

    def is_rival(self, who: str) -> bool:
        """A rival makes no secret of it, and is not going to lose interest."""
        return self.who in self.conditions.atlas.scenario.cast[who].rivals

    def place_of(self, subject: str, now: int) -> str | None:
        if subject not in self.habits.of:
            return subject
        return next(self.expect(subject, now, now, now + 1)).place

    def take_to_be_hurt(self, who: str, place: str) -> None:
        seen = self.looks.get(who) or Sighting(place, True, self.heads(who))
        self.looks[who] = seen._replace(hurt=seen.hurt or ABSORBS["mild"])

    def take_to_be_mended(self, who: str) -> None:
        """For a healing of their own that has taken hold out of their sight."""
        if who not in self._in_view and (seen := self.looks.get(who)):
            self.looks[who] = seen._replace(hurt=0)

    def take_to_be_asleep(self, who: str, now: int) -> None:
        """For a spell of their own that has taken hold out of their sight."""
        if who not in self._in_view and (place := self.place_of(who, now)):
            seen = self.looks.get(who) or Sighting(place, True, self.heads(who))
            self._last_seen[who] = seen._replace(place=place, awake=False), now

    def see_go(self, who: str, to: str, arrives: int) -> None:
        if self._visits_end:
            self.seen_going[who] = Stay(to, arrives, arrives + HOUR // 2)

    def hear_of(self, who: str, place: str, working: str | None, now: int) -> None:
        """Take someone's word for where a person is."""
        if who != self.who and who not in self._in_view and place not in self._watching:
            seen = self.looks.get(who) or Sighting(place, True, self.heads(who))
            self.looks[who] = seen._replace(place=place, awake=True, working=working)
            self._last_seen[who] = self.looks[who], now

    @property
    def memories(self) -> Hashable:
        """All that they believe beyond `scene`."""
        unwatched = [each for each in self._last_watched.items() if each[0] not in self._watching]
        heads = [(who, seen.heads) for who, seen in self.looks.items()]
        comings = self.leaving.items(), self._visiting.items()
        seen = self._last_seen.items(), self._watching, unwatched, heads, *comings
        return tuple([frozenset(it) if it else None for it in seen])

    @contextmanager
    def supposing(self, stays: Mapping[str, Stay]) -> Iterator[None]:
        before, self.promised = self.promised, {**self.promised, **stays}
        yield
        self.promised = before

    @contextmanager
    def supposing_shut(self, route: str, here: str, now: int) -> Iterator[None]:
        known, before = self.conditions, dict(self.conditions.moved_doors)
        known.set_door(route, "closed")
        with self.supposing(self._intruders(route, here, now) if self._visits_end else {}):
            yield
        known.moved_doors = before
        known.forget_views()

    def _intruders(self, route: str, here: str, now: int) -> dict[str, Stay]:
        """A doubter who is visiting the other side of a door has come to look, and will open it."""
        door = self.conditions.atlas.scenario.routes_by_id[route]
        return {
            who: Stay(here, now + door.takes, now + door.takes + HOUR)
            for who, (place, _) in self._visiting.items()
            if place in door.between and place != here and median(self.heads(who)) > FAIR
            if who not in self.leaving and who not in self.promised
        }

    def take_in(self, glimpse: Glimpse, now: int) -> News:
        """Taking in the same glimpse again changes nothing, however often and whenever."""
        watching = {
            place for place, by in glimpse.places.items() if "sight" in by or "hearing" in by
        }
        people = []
        if watching != self._watching or glimpse.people != self._in_view:
            people = self._note_people(glimpse.people, watching, now)
        known = self.conditions
        begun = [each for each in glimpse.enchantments if each not in known.on(each.hosts[0])]
        ended = [
            each
            for host, on_one_host in known.enchantments.items()
            for each in on_one_host
            if each not in glimpse.enchantments and self._would_sense(each, host, glimpse)
        ]
        for enchantment in begun:
            known.add(enchantment)
        for enchantment in ended:
            known.remove(enchantment)
        dry = [id_ for id_, until in glimpse.dry_until.items() if known.dry_until.get(id_) != until]
        known.dry_until |= glimpse.dry_until
        things = self._note_things(glimpse.things) if glimpse.things else []
        dead = [id_ for id_ in glimpse.dead_sensors if ("sensor", id_) not in known.wrecked]
        for sensor in dead:
            known.wreck("sensor", sensor)
        return News(people, begun, ended, self.note_doors(glimpse.doors), things, dry, dead)

    def _note_things(self, held: dict[str, list[str]]) -> list[str]:
        known = self.conditions
        where: dict[str, str | None] = {it: None for by in held for it in known.things_of(by)}
        where |= {thing: holder for holder, things in held.items() for thing in things}
        moved = [thing for thing, holder in where.items() if known.holder(thing) != holder]
        known.moved_things |= {thing: where[thing] for thing in moved}
        return moved

    def note_doors(self, doors: dict[str, DoorState]) -> list[str]:
        known = self.conditions
        moved = [route for route, state in doors.items() if (known.door(route) or "open") != state]
        for route in moved:
            for enchantment in known.on_fixtures.get(("route", route), [])[:]:
                known.remove(enchantment)
            self.conditions.set_door(route, doors[route])
        return moved

    def feel(self, hazard: Hazard, place: str) -> None:
        """Whatever they thought would keep this off must have ended."""
        for enchantment in (*self.conditions.on(place), *self.conditions.on(self.who)):
            if hazard.unless in enchantment.effect.gives:
                self.conditions.remove(enchantment)

    def look_away(self, now: int) -> None:
        self._note_people({}, set(), now)

    def _note_people(self, people: dict[str, Sighting], watching: set[str], now: int) -> list[str]:
        changed = [
            who for who in self._in_view | people if self._in_view.get(who) != people.get(who)
        ]
        for who, sighting in self._in_view.items():
            self._last_seen[who] = sighting, now
            has_left = who not in people or people[who].place != sighting.place
            if has_left and sighting.place in watching:
                self.walked_off[who] = sighting.place, now
        self._last_seen = {
            who: seen
            for who, seen in self._last_seen.items()
            if who not in people and seen[0].place not in watching
        }
        if self.seen_going:
            going = self.seen_going.items()
            self.seen_going = {
                who: stay
                for who, stay in going
                if now < stay.until
                and (now < stay.since or not (who in people or stay.place in watching))
            }
        if self.promised:
            self._forget_broken_promises(now)
        self._last_watched.update(dict.fromkeys(self._watching - watching, now))
        self._in_view, self._watching = people, watching
        self.looks |= people
        self.worked_in |= {it.working: it.place for it in people.values() if it.working}
        self._note_visitors(people, now)
        return changed

    def _note_visitors(self, people: dict[str, Sighting], now: int) -> None:
        before, self._visiting = self._visiting, {}
        for who, seen in people.items():
            if seen.place not in self.habits.of[who].haunts:
                place, since = before.get(who, (None, now))
                self._visiting[who] = seen.place, since if place == seen.place else now
        if self.tails:
            lost = {who: when for who, (_, when) in self._last_seen.items()}
            self.tails = {
                who: t
                for who, t in self.tails.items()
                if who in people or lost.get(who, t) + HOUR // 4 > now
            }

    def _forget_broken_promises(self, now: int) -> None:
        """Someone who was seen not to be there is not expected back when the place is left."""
        self.promised = {
            who: stay
            for who, stay in self.promised.items()
            if stay.since >= now or stay.place not in self._watching or who in self._in_view
        }

    def _would_sense(self, enchantment: Enchantment, host: str, glimpse: Glimpse) -> bool:
        sighting = glimpse.people.get(host)
        senses = glimpse.places.get(sighting.place if sighting else host)
        return senses is not None and not senses.isdisjoint(enchantment.senses)

    def likely_in(self, places: Iterable[str]) -> set[str]:
        """Everyone else who might turn up in one of `places`."""
        wanted = set(places)
        found = {who for place in wanted for who in self.habits.regulars[place]}
        found.update([who for who, seen in self._in_view.items() if seen.place in wanted])
        found.update([who for who, (seen, _) in self._last_seen.items() if seen.place in wanted])
        for stays in filter(None, (self.promised, self.seen_going)):
            found.update(who for who, stay in stays.items() if stay.place in wanted)
        found.discard(self.who)
        return found

    def expect(self, who: str, now: int, since: int, until: int) -> Iterator[Stretch]:
        """Where someone should be from `since` to `until`.

        What was last sensed of them holds until their habit would next move them, or wake them.
        """
        habit = self.habits.of[who]
        seen, when = self._last_seen.get(who) or (self._in_view.get(who), now)
        stays_until = rests_until = -1
        if seen:
            due = habit.stay_at(when)
            is_late = seen.place != due.place and when < due.since + due.give_or_take
            moves_on = due.since + due.give_or_take if is_late else due.until
            stays_until = NEVER if seen.taken_out else moves_on
            rests_until = NEVER if seen.taken_out else habit.sleep_at(when)[1]
            is_a_visit = seen.place not in habit.haunts and not self.is_rival(who)
            if self._visits_end and not seen.taken_out and is_a_visit:
                # A visit lasts an hour. One that has outstayed that is not expected to end.
                goes = self._visiting.get(who, (None, when))[1] + HOUR
                stays_until = min(stays_until, goes if goes > when else NEVER)
            if not seen.awake:
                stays_until = max(stays_until, min(rests_until, when + _A_NAP))
            stays_until = self.leaving.get(who, stays_until)
        promise = self.promised.get(who)
        if self.seen_going and not (promise and now < promise.until):
            has_stayed = who in self._in_view and who not in self.leaving
            promise = None if has_stayed else self.seen_going.get(who)
        if promise and seen and when > promise.since and seen.place != promise.place:
            promise = None
        if promise and promise.since <= now and promise.place in self._watching:
            promise = promise if seen and seen.place == promise.place else None
        while since < until:
            place: str | None
            if promise and since < promise.since:
                gone = self.leaving.get(who, promise.since) if who in self._in_view else 0
                place, moves = (
                    (seen and seen.place, gone) if since < gone else (None, promise.since)
                )
            elif promise and since < promise.until:
                place, moves = promise.place, promise.until
            elif seen and since < stays_until:
                place, moves = seen.place, stays_until
            else:
                place, moves = self._by_habit(who, now, since)
            if seen and since < rests_until:
                asleep, stirs = not seen.awake, rests_until
            else:
                asleep, stirs = habit.sleep_at(since)
            ends = min(moves, stirs, until)
            yield Stretch(place, not asleep, since, ends)
            since = ends

    def _by_habit(self, who: str, now: int, tick: int) -> tuple[str | None, int]:
        habit = self.habits.of[who]
        stay = habit.stay_at(tick)
        if not stay.place:
            return None, stay.until
        watched = now if stay.place in self._watching else self._last_watched.get(stay.place, -1)
        if watched < stay.since:
            return stay.place, stay.until
        if self._visits_end and stay.until == NEVER and stay.place not in self._watching:
            # Someone with nowhere else to be is soon home again.
            back = watched + HOUR // 3
            return (None, back) if tick < back else (stay.place, NEVER)
        # They were looked for there and not found. They may only be late, or asleep in the dark.
        asleep, stirs = habit.sleep_at(watched)
        latest = stirs if asleep else stay.since + stay.give_or_take
        if watched >= latest:
            return None, stay.until
        return (None, min(latest, stay.until)) if tick < latest else (stay.place, stay.until)
