"""A way of meeting a want, scored."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from scenesim.agents.actions import Action, AskAlong
from scenesim.chronicle.events import Purpose, Tactic

_VALUE = attrgetter("value")
FAINTEST_HOPE = 0.05
"""Below this, a plan is not worth starting on."""


class Intent(NamedTuple):
    """Which spell, from which place, before whom, after which preparations."""

    spell: str
    target: str
    venue: str
    audience: tuple[str, ...]
    purpose: Purpose = "want"
    threat: str | None = None
    """Who or what makes it needful, where it is a means to something else."""
    props: tuple[str, ...] = ()

    def is_part_of(self, earlier: "Intent | Ploy") -> bool:
        same = isinstance(earlier, Intent) and self[:-1] == earlier[:-1]
        return same and all(prop in getattr(earlier, "props", ()) for prop in self.props)


class Ploy(NamedTuple):
    """A way that needs no spell."""

    tactic: Tactic
    subject: str
    to: str | None = None

    def is_part_of(self, earlier: "Intent | Ploy") -> bool:
        is_one_chase = self.tactic == "shadow" and self[:2] == earlier[:2]
        return is_one_chase or self == earlier


class Plan(NamedTuple):
    step: Action
    """What to do first."""
    done: int
    """The tick by which it should have paid off."""
    value: float = 1
    chance: float = 1
    intent: Intent | Ploy | None = None
    favour: AskAlong | None = None
    """What they are on their way to ask."""
    chance_after: float = 1
    """Where it only prepares the ground, the chance of the casting that would follow."""


def best_of(plans: Iterable[Plan | None]) -> Plan | None:
    return max(filter(None, plans), key=_VALUE, default=None)
