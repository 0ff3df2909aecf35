"""Putting steps in an order that the futures bear out."""

from itertools import combinations
from math import inf

from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Step
from scenesim.adventure.milestones import JOURNEYS

_NEARLY_ALWAYS, _NOW_AND_THEN = 0.8, 0.1
_A_WALK, _A_LOOSE_WALK = 120, 600


def in_order(forecast: Forecast, steps: list[Step]) -> list[Step]:
    """By time and, within one minute, as they usually come in the log."""

    def position(step: Step) -> tuple[int, int, float]:
        ties = (it for it in steps if it.t // 60 == step.t // 60)
        return step.t // 60, sum(_follows(forecast, step, it) for it in ties), -step.probability

    def in_time(step: Step) -> Step:
        """Two usual times can cross, when they are not from the same futures."""
        usual = (it for it in steps if 2 * len(forecast.pairs(step, it)) > forecast.times(step))
        sequels = (it.t for it in usual if _follows(forecast, it, step))
        return step if _is_fixed(forecast, step) else step._replace(t=min((step.t, *sequels)))

    steps = [*map(in_time, steps)]
    return sorted(steps, key=position)


def misplaced(forecast: Forecast, steps: list[Step]) -> Step | None:
    """The lesser of two that would be listed one way round, and happen the other.

    Or a journey, if typical times leave none for the walk.
    """
    for pair in combinations(in_order(forecast, steps), 2):
        first, second = pair
        least = _A_LOOSE_WALK if first.span else _A_WALK
        is_at_once = first.milestone.who == second.milestone.who and second.t - first.t < least
        if first.sort in JOURNEYS and is_at_once:
            return first
        do_meet = len(forecast.pairs(*pair)) >= _NOW_AND_THEN * len(forecast.courses)
        loose = [it for it in pair if not _is_fixed(forecast, it)]
        if loose and do_meet and _follows(forecast, *pair):
            return min(loose, key=lambda it: it.milestone.weight)
    return None


def _is_fixed(forecast: Forecast, step: Step) -> bool:
    return step.key in forecast.endings or step.key == forecast.crisis.key


def _follows(forecast: Forecast, step: Step, other: Step) -> bool:
    pairs = forecast.pairs(other, step)
    in_turn = sum((a.t, a.event or inf) < (b.t, b.event or inf) for a, b in pairs)
    return in_turn > _NEARLY_ALWAYS * len(pairs)
