"""Everything that one run holds. The rest of this package is functions over it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter

from scenesim.agents.character import Character
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Obstacle, Picture, Thwarted
from scenesim.chronicle.log import Log
from scenesim.chronicle.social import Trace
from scenesim.rules.dice import Dice
from scenesim.rules.ladders import Fudge
from scenesim.rules.observer.elicitation import Technique
from scenesim.scenario.cues import Cue
from scenesim.scenario.times import MINUTE, TICK_SECONDS
from scenesim.scene.agenda import Agenda, Chancy, Due
from scenesim.scene.triggers import Triggers
from scenesim.world.atlas import SIGHT_AND_SOUND
from scenesim.world.conditions import Enchantment
from scenesim.world.perception import sensing
from scenesim.world.state import World

type Causes = tuple[int, ...]
type Onlookers = dict[Character, str]
"""People who sense something, and how."""

cast_order = attrgetter("order")


@dataclass
class LastingSpell:
    enchantment: Enchantment
    took_hold: int
    plausibility: Fudge | None
    """A magician's, before the bonuses."""
    bonuses: dict[Technique, int]
    seen_by: set[str]
    observing: Onlookers = field(default_factory=dict)


class Stage:
    def __init__(self, world: World[Character], seed: int) -> None:
        self.world = world
        self.scenario = world.atlas.scenario
        self.dice = Dice(seed)
        self.log = Log(self.scenario.title, seed)
        self.agenda = Agenda()
        self.now = 0
        self.prompted: set[Character] = set()
        """Those with a reason to choose what to do."""
        self.spells: dict[int, LastingSpell] = {}
        """By the id of the casting."""
        self.unopened: dict[str, list[tuple[Picture, list[Enchantment]]]] = {}
        """The pictures that wait in each place for someone to look."""
        self.crowd_rolls: dict[tuple[str, ...], int] = {}
        self.ever_cast: dict[int, Enchantment] = {}
        self.revealed: dict[str, int] = {}
        """For each place, the last spell to change what can be seen of it."""
        self.unexplained: set[int] = set()
        """The castings that have collapsed out of their casters' sight of the doubters."""
        self.traces: dict[str, list[Trace]] = {}
        self.disabled: set[str] = set()
        self.news_until = 0
        """Up to when anyone could have something to pass on."""
        self.triggers = Triggers(self.scenario)
        self.magicians = [it for it in world.people.values() if it.member.kind == "magician"]
        self._done: set[tuple[object, ...]] = set()

    def record[Kind: Event](self, happened: Kind) -> Kind:
        self.log.record(happened, self.now * TICK_SECONDS)
        for position, cue in self.triggers.set_off_by(happened) if self.triggers.are_set else ():
            self.schedule_cue(position, cue, self.now + max(1, cue.after), happened.id)
        return happened

    def schedule_cue(self, position: int, cue: Cue, tick: int, *causes: int) -> None:
        key = cue.who or "", "cue", str(cue.at), cue.verb, cue.subject
        when = Chancy(tick, cue.give_or_take, self.now + bool(causes), key)
        due = Due.DOOR if cue.moves_a_door or cue.disable else Due.CUE
        self.agenda.add_by_chance(self.dice, when, due, position, cue, causes)

    def is_first(self, *what: object) -> bool:
        """True the first time that it is asked of the same things."""
        first = what not in self._done
        self._done.add(what)
        return first

    def settle_in(self, person: Character) -> None:
        """After an arrival or a waking, if there is anything that could come of it."""
        may_merge = "gathers" in person.reactions or person.member.part_of
        may_find = person.place in self.traces and (
            person.deliberation or "investigates" in person.reactions
        )
        if self.now < self.news_until or person.visit or may_find or may_merge:
            self.schedule(self.now + 1, Due.SETTLE, person)
        for sleeper in self.world.occupants(person.place) if self.spells else ():
            if sleeper.lulled_by:
                self.schedule(self.now + MINUTE, Due.ROUSE, sleeper)

    def schedule(self, tick: int, due: Due, person: Character, *about: object) -> None:
        self.agenda.add(tick, due, person.order, person, *about)

    def prompt(self, person: Character, *causes: int) -> None:
        person.prompts += causes
        self.prompted.add(person)

    def onlookers(
        self, actor: Character, subjects: Iterable[str], senses: tuple[str, ...] = SIGHT_AND_SOUND
    ) -> Onlookers:
        """Everyone but `actor` who senses any of some places or people."""
        found = sensing(self.world, subjects, senses)
        found.pop(actor, None)
        return found

    def witnesses(self, actor: Character, *also_in: str) -> tuple[str, ...]:
        """Who senses what someone does, themselves included."""
        found = sensing(self.world, (actor.id, *also_in))
        found[actor] = "self"
        return ids(found) if len(found) > 1 else (actor.id,)

    def thwart(
        self, person: Character, tried: str, subject: str | None, reason: Obstacle, causes: Causes
    ) -> None:
        self.record(
            Thwarted(
                actor=person.id,
                place=person.place,
                causes=causes,
                witnesses=(person.id,),
                tried=tried,
                subject=subject,
                reason=reason,
            )
        )
        person.thwarted_at = self.now


def ids(people: Iterable[Character]) -> tuple[str, ...]:
    return tuple([person.id for person in sorted(people, key=cast_order)])
