"""The Mesa agent: a mind, what it is busy with, and how it picks the next thing to do."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mesa import Model

from scenesim.agents.actions import Action, Aimed, AskAlong, Go
from scenesim.agents.deliberation import Decision, Deliberation
from scenesim.agents.habits import NEVER, Habits
from scenesim.agents.knowledge import Report
from scenesim.agents.mind import Mind
from scenesim.agents.plan import Ploy
from scenesim.agents.travel import shelter, terrain_of
from scenesim.chronicle.event import Event
from scenesim.rules.ladders import FAIR
from scenesim.rules.observer.skepticism import median
from scenesim.scenario.times import MINUTE
from scenesim.world.atlas import Atlas
from scenesim.world.ways import is_exposed

_A_SHORT_WAY = 15 * MINUTE


@dataclass
class Order:
    """Something that a cue or a routine has them do."""

    action: Action
    causes: tuple[int, ...]
    begun: bool = False


class Task(NamedTuple):
    """An action under way."""

    action: Action
    causes: tuple[int, ...]
    since: int
    until: int


@dataclass
class Underway:
    """Power that is held for a spell, and is lost if the work is broken off."""

    aimed: Aimed
    causes: list[int]
    power: int = 0
    rolls: int = 0
    sources: list[str] = field(default_factory=list)


class Visit(NamedTuple):
    """Somewhere that they have been drawn to, and will come back from."""

    to: str
    home: str
    report: Report | None = None
    """What they expect to find."""
    since: int = 0
    told_by: str | None = None
    was_lured: bool = False
    is_flight: bool = False


@dataclass
class Proposal:
    action: Action | None = None
    causes: tuple[int, ...] = ()
    because: Event | None = None
    rethink: int | None = None
    thoughts: list[Event] = field(default_factory=list)


class Character(Mind):
    def __init__(
        self, model: Model[Any, Any], id_: str, order: int, atlas: Atlas, habits: Habits
    ) -> None:
        super().__init__(model, id_, order, atlas, habits)
        self.deliberation = Deliberation(self) if self.wishes else None
        self.cues: list[Order] = []
        self.errand: Order | None = None
        self.task: Task | None = None
        self.prompts: list[int] = []
        """The events that they have had no chance to act on yet."""
        self.rethink: int | None = None
        self.thwarted_at: int | None = None
        self.tired = False
        self.on_watch = False
        """They are up past bedtime, to keep a spell."""
        self.up_until = 0
        self.asleep_since = 0
        self.slept = 0
        self.stress_clears = 0
        self.underway: Underway | None = None
        self.visit: Visit | None = None
        self.lulled_by: int | None = None
        """The casting that keeps them asleep."""
        self.susceptibility: tuple[int, ...] = ()
        """The secret roll that says how hard they are to hypnotise, once it has been made."""
        self.talks_at = 0
        self._favour: AskAlong | None = None
        """What they have set out to ask."""
        self._hoped_for = FAIR
        """The Skepticism that they expect of whoever they have set out to ask."""
        self._scheme: Event | None = None
        self._quarry: str | None = None
        self.left_at: dict[str, int] = {}
        self.evidence: list[int] = []
        """The events in which they have met a marvel since they last changed their mind."""
        self.doubt_shift = 0
        self.changed_mind: int | None = None
        self.losses: Counter[str] = Counter()
        """How often each of their spells has ended for no reason that they saw."""

    @property
    def visit_is_flight(self) -> bool:
        return self.visit is not None and self.visit.is_flight

    @property
    def visit_is_lure(self) -> bool:
        return self.visit is not None and self.visit.was_lured

    @property
    def is_off_for_skeptics(self) -> bool:
        return self._favour is not None and self._favour.motive == "doubt"

    def is_looking_for(self, who: str) -> bool:
        """Whom this journey is to find, and anyone whom they are out to expose."""
        is_asked = self._favour is not None and self._favour.who == who
        return (
            self._quarry == who
            or is_asked
            or (self.member.part_of == who and not self.visit)
            or any(it.goal[:2] == ("expose", who) for it in self.wishes)
        )

    def has_news(self, now: int) -> bool:
        news = self.knowledge.news(now) if self.knowledge else ()
        return any(self.member.allies or belief.report.by != self.id for belief in news)

    def leave(self) -> None:
        """Go off the map, as a part of a crowd does on merging."""
        self.cell, self.heads, self.awake = None, (), False
        self.exposure = self.heading = self.thwarted_at = None

    def propose(self, now: int) -> Proposal:
        if self.heading and self._is_set_on_it(now):
            return Proposal(*self.heading, rethink=self.rethink)
        prompts, self.prompts = tuple(self.prompts), []
        if self.errand:
            return Proposal(self.errand.action, self.errand.causes)
        if self.tired:
            return Proposal(self.way_to_bed(now))
        if favour := self._favour_in_reach():
            self._favour = None
            return Proposal(favour, prompts, self._scheme, self.rethink)
        proposal = Proposal(causes=prompts)
        if self.deliberation:
            decision = self.deliberation.decide(now, prompts)
            action = decision.plan.step if decision.plan else None
            self._note_errand(decision)
            causes = () if decision.because else prompts
            alarms = [*decision.alarms, *filter(None, [decision.waits_until])]
            if self.last_chosen and not isinstance(action, Go):
                alarms += self.just_been(now).values()
            at_bay = self.visit_is_flight and not isinstance(action, Go)
            if self.visit and not (action and (action.takes_a_moment or at_bay)):
                action = None
            rethink = min(alarms, default=None)
            proposal = Proposal(action, causes, decision.because, rethink, decision.thoughts)
        if proposal.action and (isinstance(proposal.action, Go) or proposal.action.takes_a_moment):
            return proposal
        if self.exposure and self._is_alarmed and (way := shelter(self, terrain_of(self), now)):
            flight = Go(way.to, "danger")
            return Proposal(
                flight, (self.exposure.began,), None, proposal.rethink, proposal.thoughts
            )
        if self.leg:
            return Proposal(
                self._off_the_road(), prompts, None, proposal.rethink, proposal.thoughts
            )
        return proposal

    def _note_errand(self, decision: Decision) -> None:
        plan = decision.plan
        favour = plan.favour if plan and isinstance(plan.step, Go) else None
        self._favour = favour if favour and favour.motive != "come" else None
        self._hoped_for = median(self.beliefs.heads(favour.who)) if favour else FAIR
        ploy = plan.intent if plan and isinstance(plan.intent, Ploy) else None
        self._quarry = ploy.subject if ploy and ploy.tactic == "shadow" else None
        self._scheme = decision.because

    def _is_set_on_it(self, now: int) -> bool:
        """Second thoughts wait for the end of a short road, or of an errand to ask a favour."""
        leg, is_by_choice = self.leg, self.heading and self.heading[0].reason == "want"
        is_pressed = self.errand or self.exposure or self.tired or (self.rethink or NEVER) <= now
        lately = min(now - 1, leg.departed + 1) if leg else now - 1
        upsets = *self.provoked_at.values(), self.thwarted_at or -1
        if not is_by_choice or is_pressed or max(upsets) >= max(0, lately):
            return False
        sought = self._quarry or (self._favour and self._favour.who)
        found = self.beliefs.in_view.get(sought) if sought else None
        if found and sought not in self.beliefs.leaving:
            return leg is not None and leg.direction > 0 and found.place == leg.to
        if not leg:
            return self._favour is not None
        return leg.direction > 0 and leg.takes - leg.walked_by(now) <= _A_SHORT_WAY

    def _favour_in_reach(self) -> AskAlong | None:
        """Having come all this way, they ask before they think again."""
        favour = self._favour
        seen = favour and not self.heading and self.beliefs.in_view.get(favour.who)
        is_here = seen and seen.awake and seen.place == self.place
        if not (favour and seen and is_here) or favour.who in self.beliefs.leaving:
            return None
        has_hardened = favour.motive == "believe" and median(seen.heads) > self._hoped_for
        return None if has_hardened else favour

    @property
    def _is_alarmed(self) -> bool:
        """Someone with no wants stays where they were put until it hurts, or the place turns."""
        exposure = self.exposure
        return exposure is not None and bool(self.deliberation or exposure.hits or exposure.sudden)

    def _off_the_road(self) -> Go:
        """Finish a flight from danger. Turn back from any other journey that has lost its point."""
        if self.heading and self.heading[0].reason in ("danger", "shelter"):
            return self.heading[0]
        return Go(self.place, "want")

    def way_to_bed(self, now: int) -> Go | None:
        """Where they have to get to before they sleep, if anywhere."""
        if not self.heading and not self.scenario.places[self.place].hazard:
            return None
        overnight = terrain_of(self, overnight=True)
        if self.heading and not is_exposed(self.atlas, overnight, self.heading[0].to):
            return self.heading[0]
        relies_on_magic = not self.exposure and is_exposed(self.atlas, overnight, self.place)
        if self.leg or relies_on_magic or self._is_alarmed:
            way = shelter(self, overnight, now)
            if way and way.steps:
                return Go(way.to, "danger" if self.exposure else "shelter")
        return self.heading[0] if self.heading else None
