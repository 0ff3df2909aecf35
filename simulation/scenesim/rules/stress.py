"""Stress and consequences, from DFRPG. Everyone in a scene is hurt this way."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from scenesim.rules.ladders import Fate

type Track = Literal["physical", "mental"]
type Severity = Literal["mild", "moderate", "severe", "extreme"]

ABSORBS: dict[Severity, int] = {"mild": 2, "moderate": 4, "severe": 6, "extreme": 8}


class Consequence(NamedTuple):
    severity: Severity
    track: Track
    extra: bool = False  # a further mild one, earned by a high skill, for its own track alone


@dataclass(frozen=True)
class Health:
    endurance: Fate
    conviction: Fate
    marked: frozenset[tuple[Track, int]] = frozenset()
    consequences: tuple[Consequence, ...] = ()
    taken_out: bool = False

    def skill(self, track: Track) -> Fate:
        return self.endurance if track == "physical" else self.conviction


class Hit(NamedTuple):
    """How a hit was met, and the health that it leaves."""

    health: Health
    box: int | None
    consequences: tuple[Consequence, ...]


def boxes(skill: Fate) -> int:
    return 2 if skill <= 0 else 3 if skill <= 2 else 4


def extra_milds(skill: Fate) -> int:
    """One at 5, two at 7, and so on."""
    return max(0, (skill - 3) // 2)


def free_consequences(health: Health, track: Track) -> list[Consequence]:
    shared = {taken.severity for taken in health.consequences if not taken.extra}
    extra = Consequence("mild", track, extra=True)
    spare = extra_milds(health.skill(track)) - health.consequences.count(extra)
    return [extra] * spare + [Consequence(size, track) for size in ABSORBS if size not in shared]


@lru_cache(maxsize=4096)
def take_hit(health: Health, track: Track, amount: int) -> Hit:
    """Meet a hit with the lightest consequences that leave a free box for the rest.

    >>> hit = take_hit(Health(Fate(0), Fate(0)), "physical", 3)
    >>> hit.box, [taken.severity for taken in hit.consequences]
    (1, ['mild'])
    """
    every_box = range(1, boxes(health.skill(track)) + 1)
    free_boxes = [box for box in every_box if (track, box) not in health.marked]
    for taken in _lightest_first(free_consequences(health, track)):
        rest = amount - _absorbed(taken)
        box = next((box for box in free_boxes if box >= rest), None) if rest > 0 else None
        if rest <= 0 or box:
            marked = health.marked | {(track, box)} if box else health.marked
            after = replace(health, marked=marked, consequences=health.consequences + taken)
            return Hit(after, box, taken)
    return Hit(replace(health, taken_out=True), None, ())


def clear_stress(health: Health) -> Health:
    return replace(health, marked=frozenset())


def heal(health: Health, consequence: Consequence) -> Health:
    left = list(health.consequences)
    left.remove(consequence)
    return replace(health, consequences=tuple(left))


def mend(health: Health, shifts: int) -> Health:
    """Magical healing: all stress, and the worst consequences that `shifts` can pay for."""
    for wound in sorted(health.consequences, key=lambda each: -ABSORBS[each.severity]):
        if ABSORBS[wound.severity] <= shifts:
            health, shifts = heal(health, wound), shifts - ABSORBS[wound.severity]
    return clear_stress(health)


def wounds(health: Health) -> int:
    return _absorbed(health.consequences)


def lightest_wound(health: Health) -> int:
    """The fewest shifts of healing that would do any good, or 0 with no consequence."""
    return min((ABSORBS[it.severity] for it in health.consequences), default=0)


def _absorbed(taken: tuple[Consequence, ...]) -> int:
    return sum(ABSORBS[consequence.severity] for consequence in taken)


def _lightest_first(free: list[Consequence]) -> list[tuple[Consequence, ...]]:
    extras = [consequence for consequence in free if consequence.extra]
    shared = free[len(extras) :]
    choices = [
        (*extras[:spent], *chosen)
        for spent in range(len(extras), -1, -1)
        for size in range(len(shared) + 1)
        for chosen in combinations(shared, size)
    ]
    # Of equal totals, prefer the one whose worst wound heals soonest.
    return sorted(choices, key=lambda taken: (_absorbed(taken), _absorbed(taken[-1:])))
