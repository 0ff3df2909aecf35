"""How things stand, read from a log one event at a time."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from scenesim.chronicle import events as e
from scenesim.chronicle.dfrpg import Fallout
from scenesim.chronicle.event import Event
from scenesim.chronicle.social import Merge, Split
from scenesim.scenario.model import Scenario
from scenesim.world.atlas import atlas_of
from scenesim.world.conditions import Conditions, Enchantment


class Lying(NamedTuple):
    """A thing that nobody holds. It may share its id with a person."""

    thing: str


type Piece = str | int | Lying
"""A person by id, a lasting spell by the id of its casting, or a thing."""


@dataclass
class Body:
    place: str
    count: int
    awake: bool = True
    out: bool = False
    wounds: int = 0

    @property
    def state(self) -> str:
        return "taken out" if self.out else "hurt" * bool(self.wounds) if self.awake else "asleep"


def things_shown(scenario: Scenario) -> list[str]:
    """A map with its cast left off is a plan for the players, and gives no hiding place away."""
    return list(scenario.things) if scenario.cast else []


class Board:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.conditions = Conditions(atlas_of(scenario))
        self.people = {
            id_: Body(member.at, member.headcount)
            for id_, member in scenario.cast.items()
            if not member.starts_offstage
        }
        self._gone: dict[str, Body] = {}
        self.spells: dict[int, Enchantment] = {}
        self.things = things_shown(scenario)
        self.seats: dict[Piece, tuple[str, int]] = {}
        """Nobody changes seat while they stay, so that only what moves draws the eye."""
        self.most_seats: Counter[str] = Counter()
        self._seat()

    def place_of(self, spell: Enchantment) -> str:
        host = spell.hosts[0]
        body = self.people.get(host) or self._gone.get(host)
        return body.place if body else host

    def held_by(self, who: str) -> tuple[str, ...]:
        return tuple(self.conditions.things_of(who))

    def apply(self, happened: Event) -> bool:
        """Whether it is of a kind that can change the board."""
        who = happened.actor or ""
        body = self.people.get(who)
        match happened:
            case e.Enter():
                wounds = self._gone.pop(who).wounds if who in self._gone else 0
                heads = self.scenario.cast[who].headcount
                self.people[who] = Body(str(happened.place), heads, wounds=wounds)
            case e.Exit():
                self._gone[who] = self.people.pop(who)
            case e.Disable() if happened.sensor:
                self.conditions.wreck("sensor", happened.sensor)
            case e.Move() if body:
                body.place = str(happened.place)
            case e.Sleep() | e.Wake() if body:
                body.awake = isinstance(happened, e.Wake)
            case e.TakenOut() if body:
                body.awake, body.out = False, True
            case e.Harm() if body:
                body.wounds += len(happened.consequences)
            case e.Recover(what="mild" | "moderate" | "severe" | "extreme") if body:
                body.wounds = max(0, body.wounds - 1)
            case Split() if body:
                body.count = happened.left
                self.people[happened.part] = Body(body.place, happened.count, wounds=body.wounds)
            case Merge() if body:
                body.count = happened.total
                del self.people[happened.part]
            case e.Door():
                self.conditions.set_door(happened.route, happened.state)
            case Fallout(wrecks="sensor"):
                self.conditions.wreck("sensor", happened.subject)
            case Fallout(wrecks="thing"):
                self.conditions.moved_things[happened.subject] = None
            case e.Take():
                self.conditions.moved_things[happened.thing] = who
            case e.TakeHold():
                self._begin(happened)
            case e.SpellEnd():
                self._end(happened)
            case _:
                return False
        self._seat()
        return True

    def _begin(self, took: e.TakeHold) -> None:
        scenario, caster = self.scenario, str(took.actor)
        spell = scenario.spells[took.spell]
        if spell.effect.thing:
            self.conditions.moved_things[spell.effect.thing] = took.target
        if not spell.effect.nature.lasts:
            return
        aim = scenario.aim_of(spell.effect, caster, took.target)
        hosts = (str(took.place) if aim in ("route", "sensor") else took.target,)
        senses = spell.shows_to if spell.effect.nature.visible else ("magic",)
        made = Enchantment(
            *(took.causes[0], caster, took.spell, spell.effect, senses, aim, took.target),
            scenario.sites_of(aim, took.target) if aim == "route" else hosts,
            *(took.strength, took.amount),
        )
        self.spells[made.casting] = made
        self.conditions.add(made)

    def _ended_by(self, end: e.SpellEnd) -> Enchantment | None:
        """A casting that replaces or counters a spell is a cause too, and is the later one."""
        causes = (self.spells[cause] for cause in end.causes if cause in self.spells)
        ended = end.actor, end.spell, end.target
        return next((it for it in causes if (it.caster, it.spell, it.target) == ended), None)

    def _end(self, end: e.SpellEnd) -> None:
        if not (spell := self._ended_by(end)):
            return
        self.conditions.remove(self.spells.pop(spell.casting))
        # A thing that was in the world already has only been fetched, and stays.
        if (thing := spell.effect.thing) and self.scenario.things[thing].at is None:
            if all(it.effect.thing != thing for it in self.spells.values()):
                self.conditions.moved_things[thing] = None

    def _seat(self) -> None:
        places: dict[Piece, str] = {who: body.place for who, body in self.people.items()}
        worn_away = {it.casting for who in self._gone for it in self.conditions.on(who)}
        places |= {
            id_: self.place_of(it) for id_, it in self.spells.items() if id_ not in worn_away
        }
        for thing in self.things:
            if (holder := self.conditions.holder(thing)) and holder in self.scenario.places:
                places[Lying(thing)] = holder
        self.seats = {it: seat for it, seat in self.seats.items() if places.get(it) == seat[0]}
        taken: defaultdict[str, set[int]] = defaultdict(set)
        for place, number in self.seats.values():
            taken[place].add(number)
        for piece, place in places.items():
            if piece not in self.seats:
                number = next(it for it in count() if it not in taken[place])
                taken[place].add(number)
                self.seats[piece] = place, number
                self.most_seats[place] = max(self.most_seats[place], number + 1)

    def close_ranks(self) -> None:
        """Leave no seat empty, for a picture of this moment alone."""
        self.seats, self.most_seats = {}, Counter()
        self._seat()
