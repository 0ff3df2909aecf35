"""A character as their own plans see them."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from mesa import Model

from scenesim.agents.actions import Go
from scenesim.agents.beliefs import Beliefs
from scenesim.agents.habits import NEVER, Habits
from scenesim.agents.knowledge import Knowledge
from scenesim.agents.magician.confiding import Prospects
from scenesim.agents.magician.craft import Craft
from scenesim.agents.mystic.soul import Soul
from scenesim.agents.temperament import TEMPERAMENTS
from scenesim.agents.wizard.art import Art
from scenesim.chronicle.events import Goal
from scenesim.rules.stress import lightest_wound
from scenesim.scenario.magic import CASTERS
from scenesim.scenario.model import Scenario
from scenesim.scenario.repertoire import reactions_of
from scenesim.scenario.times import HOUR
from scenesim.scenario.wants import Want
from scenesim.world.atlas import Atlas
from scenesim.world.glimpse import Sighting, states_of
from scenesim.world.person import Person

MOST_TRIES = 4
FETCHING_SKEPTICS = "a journey to fetch skeptics"
_OUTMATCHED = 2
_TOO_SOON = HOUR // 6
SECOND_WIND = 8 * HOUR
"""How long after their last try they are ready to try something afresh."""


class Wish(NamedTuple):
    """A want, whether it was written for them or they came by it."""

    goal: Goal
    from_: int = 0
    by: int | None = None
    until: int | None = None
    is_grievance: bool = False
    """A wrong to be put right, which comes before all that was written for them."""


def is_in_force(want: Want | Wish, now: int) -> bool:
    return want.from_ <= now < (want.until or want.by or NEVER)


class Mind(Person):
    """A person with beliefs, a temperament and whatever magic they know."""

    def __init__(
        self, model: Model[Any, Any], id_: str, order: int, atlas: Atlas, habits: Habits
    ) -> None:
        member = atlas.scenario.cast[id_]
        super().__init__(model, id_, member, order)
        self.atlas = atlas
        self.habit = habits.of[id_]
        self.beliefs = Beliefs(id_, atlas, habits)
        self.knowledge = Knowledge()
        self.temperament = TEMPERAMENTS[member.temperament]
        self.reactions = reactions_of(atlas.scenario, member)
        self.wishes = [
            *(Wish(want.goal, want.from_, want.by, want.until) for want in member.wants),
            *(
                Wish(Goal("help", ally))
                for ally in member.allies
                if member.wants or member.kind in CASTERS.values()
            ),
            *(Wish(Goal("expose", rival)) for rival in member.rivals),
        ]
        self.despair: dict[int, tuple[int, str]] = {}
        """For each wish that they have given up: when, and where."""
        self.heading: tuple[Go, tuple[int, ...]] | None = None
        """The journey that they are on, and the events behind it."""
        self.idle_trips: list[str] = []
        """Where they have chosen to go since they last did anything but walk."""
        self.last_chosen: dict[str, int] = {}
        """When they last set out for each place by choice."""
        self.countered: Counter[tuple[str, str]] = Counter()
        """How often they have seen each person undo each spell of theirs, or of an ally's."""
        self.burnt_in: set[str] = set()
        """Places where a spell that they wore was disbelieved."""
        self.fled_from: set[str] = set()
        """Places whose danger has driven them out, and which they will not brave again."""
        self.driven_from: set[str] = set()
        """Places from which they have run with a wound."""
        self.avoiding: dict[str, int] = {}
        """Those whom they have fought and could not beat, and since when."""
        self.feels_watched_in: set[str] = set()
        self.provoked_at: dict[str, int] = {}
        self.struck: set[str] = set()
        """Those whom they have hurt or undone since they last had cause to."""
        self.bested: set[str] = set()
        """Those whom they have beaten, and have not been beaten by since."""
        self.seen_spells: set[int] = set()
        """The castings that they have observed for themselves."""
        self.seen_seeing: set[tuple[str, int]] = set()
        """Who else they know to have observed which casting."""
        self.shown_up_at: dict[str, int] = {}
        """When each spell of theirs last collapsed before people who knew whose it was."""
        self.courting: list[str] = []
        """Those whom they have meant to fetch as believers, since they last asked anyone."""
        self.lied_to: set[str] = set()
        """Those whom they have lured away."""
        self.declined_at: dict[str, int] = {}
        """When they last refused to go to each place."""
        self.confided: dict[str, Prospects] = {}
        """What each magician who is an ally last told them."""
        self._tries: dict[Hashable, tuple[int, int]] = {}

    @cached_property
    def scenario(self) -> Scenario:
        return self.atlas.scenario

    @cached_property
    def craft(self) -> Craft:
        return Craft(self.member, self.scenario)

    @cached_property
    def soul(self) -> Soul:
        return Soul(self.member.snafu.stored)

    @cached_property
    def art(self) -> Art:
        return Art()

    @cached_property
    def known_sensors(self) -> frozenset[str]:
        haunts, sensors = self.habit.haunts, self.scenario.sensors
        at_work = [id_ for id_, sensor in sensors.items() if sensor.shown_in in haunts]
        return frozenset((*self.member.knows_of, *at_work))

    @property
    def bound_for(self) -> str | None:
        return self.heading[0].to if self.heading else None

    def sick_of(self, now: int) -> list[str]:
        """Where they fear to go, have only just been, or have twice gone for nothing."""
        trips = self.idle_trips
        fruitless = (it for at, it in enumerate(trips) if it in trips[:at])
        return [*self._feared(now), *fruitless, *self.just_been(now)]

    def fears(self, place: str, now: int) -> bool:
        return place in self._feared(now)

    def _feared(self, now: int) -> Iterator[str]:
        if self.driven_from and not self._sees_their_foes:
            yield from self.driven_from
        for who, since in self.avoiding.items():
            if now < since + SECOND_WIND:
                until = now + HOUR // 2
                stretches = self.beliefs.expect(who, now, now, until)
                yield from (it.place for it in stretches if it.place and it.awake)

    @property
    def _sees_their_foes(self) -> bool:
        """And so knows that they are not lying in wait."""
        seen = [self.beliefs.in_view.get(who) for who in self.provoked_at]
        return bool(seen) and all(it and it.place not in self.driven_from for it in seen)

    def just_been(self, now: int) -> dict[str, int]:
        """Places that they chose a moment ago and have left, with when they might go again."""
        return {
            place: since + _TOO_SOON
            for place, since in self.last_chosen.items()
            if now < since + _TOO_SOON and place not in (self.place, self.bound_for)
        }

    def spoilers(self, spell: str) -> list[str]:
        """Those in view who have undone a spell so often that they are sure to do it again."""
        in_view = self.beliefs.in_view
        return [
            who
            for (who, undone), times in self.countered.items()
            if undone == spell and times >= _OUTMATCHED and who in in_view and in_view[who].awake
        ]

    def is_after(self, who: str) -> bool:
        anyone_matters = "prevent", "have", "expose"
        return any(it.goal.target == who or it.goal.form in anyone_matters for it in self.wishes)

    def miss(self, thing: str) -> None:
        """They find it gone. With no taker in sight, they suspect whoever last wronged them."""
        known, goal = self.beliefs.conditions, Goal("have", thing)
        if not known.holder(thing) and self.provoked_at and self.scenario.things[thing].at:
            known.moved_things[thing] = max(self.provoked_at, key=self.provoked_at.__getitem__)
        taker = known.holder(thing)
        stolen = taker in self.scenario.cast and taker not in self.member.allies
        if stolen and all(wish.goal != goal for wish in self.wishes):
            self.wishes.append(Wish(goal, is_grievance=True))

    def take_heart(self) -> None:
        """With their wounds mended, they are ready to face whoever beat them."""
        self.avoiding.clear()
        self.driven_from.clear()
        for wish in self.wishes:
            if wish.goal.form == "have":
                self.forget_tries(("take", wish.goal.target))

    def has_tired_of(self, act: Hashable, now: int, most: int = MOST_TRIES) -> bool:
        return self.tries_at(act, now) >= most

    def tries_at(self, act: Hashable, now: int) -> int:
        tries, last = self._tries.get(act, (0, 0))
        return tries if now - last < SECOND_WIND else 0

    def last_tried(self, act: Hashable) -> int:
        return self._tries.get(act, (0, -SECOND_WIND))[1]

    def note_try(self, act: Hashable, now: int, counts_as: int = 1) -> None:
        self._tries[act] = self.tries_at(act, now) + counts_as, now

    def forget_tries(self, act: Hashable) -> None:
        self._tries.pop(act, None)

    def whereabouts(self, subject: str, now: int) -> str | None:
        return self.place if subject == self.id else self.beliefs.place_of(subject, now)

    def state_of(self, subject: str, now: int) -> frozenset[str]:
        """The traits and states that they take something to have."""
        body = None
        if subject == self.id:
            body = Sighting(self.place, True, self.heads, hurt=lightest_wound(self.health))
        elif subject in self.scenario.cast:
            awake = next(self.beliefs.expect(subject, now, now, now + 1)).awake
            body = self.beliefs.looks.get(subject, Sighting("", True, ()))._replace(awake=awake)
        return states_of(self.beliefs.conditions, subject, body)
