"""A person, or a crowd, as a body on the map."""

from dataclasses import dataclass
from typing import Any

from mesa import Model
from mesa.discrete_space import Cell, CellAgent

from scenesim.rules.observer.skepticism import Heads, headcount
from scenesim.rules.stress import Health
from scenesim.scenario.cast import Member
from scenesim.scenario.setting import Hazard
from scenesim.scenario.times import MINUTE

_EARSHOT = MINUTE


@dataclass
class Leg:
    """A route that someone is partway along. They count as in the place that they are leaving."""

    route: str
    to: str
    takes: int
    departed: int
    walked: int = 0
    since: int = 0
    direction: int = 0
    """1 onward, -1 back, 0 while they stop to do something else."""

    def walked_by(self, now: int) -> int:
        return self.walked + self.direction * (now - self.since)

    @property
    def ends(self) -> int | None:
        """When they reach one end or the other."""
        if not self.direction:
            return None
        return self.since + (self.takes - self.walked if self.direction > 0 else self.walked)

    def face(self, direction: int, now: int) -> None:
        self.walked, self.since, self.direction = self.walked_by(now), now, direction


@dataclass
class Exposure:
    hazard: Hazard
    began: int
    """The id of the event that it began with."""
    sudden: bool
    """Whether it came to them, and not they to it."""
    since: int
    """The tick of the last hit, or of the beginning."""
    hits: int = 0

    @property
    def next_hit(self) -> int:
        return self.since + self.hazard.every


class Person(CellAgent):
    def __init__(self, model: Model[Any, Any], id_: str, member: Member, order: int) -> None:
        super().__init__(model)
        self.id = id_
        self.member = member
        self.order = order
        self.senses: tuple[str, ...] = member.all_senses
        self.heads: tuple[Heads, ...] = () if member.starts_offstage else member.heads
        """None at all while they are off the map."""
        self.place = member.at
        self.awake = not member.starts_offstage
        self.health = Health(member.fate_skill("endurance"), member.fate_skill("conviction"))
        self.entranced_by: int | None = None
        """The event in which they were hypnotised."""
        self.working: str | None = None
        """The spell that they can be seen to be busy with."""
        self.leg: Leg | None = None
        self.exposure: Exposure | None = None
        self.last_change: int | None = None
        """The event that brought them where they are, or last woke them or put them under."""

    @property
    def headcount(self) -> int:
        return headcount(self.heads)

    def is_down_the_road(self, now: int) -> bool:
        """Still counted in the place that they are leaving, but too far off to speak to."""
        return self.leg is not None and self.leg.walked_by(now) > _EARSHOT

    def enter(self, cell: Cell, place: str) -> None:
        self.cell, self.place = cell, place
