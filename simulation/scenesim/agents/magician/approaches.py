"""The ways to prepare one casting before one audience, best first. Pure, and remembered."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from scenesim.agents.plan import FAINTEST_HOPE
from scenesim.agents.temperament import Temperament
from scenesim.rules.ladders import Fudge
from scenesim.rules.observer.casting import chance_before_rest
from scenesim.rules.observer.elicitation import (
    BEST_BONUS,
    UNROLLED_RESONANCE,
    Margins,
    Technique,
    bonus_odds,
)
from scenesim.rules.observer.warming import BLUFF_MODIFIER, warmth_odds
from scenesim.rules.odds import Odds, certain, chance, tally, total

FUSS, SCARCITY = 0.995, 0.95
"""What is left of a plan's worth after each use of a prop, and of one that will run out."""


class Attempt(NamedTuple):
    """A prop that could be used on this audience."""

    prop: str
    edge: int | None
    """The margin before the dice, or None with no roll."""
    tries: int
    takes: int
    fades: int
    scarce: bool = False
    warm_up: tuple[int, int] | None = None
    """The edge and the time of a warm-up to do first. `edge` then leaves out the crowd's warmth."""


class Lever(NamedTuple):
    technique: Technique
    held: int
    """The bonus from an earlier attempt that would count."""
    attempts: tuple[Attempt, ...]
    committed: bool = False
    """The attempt is a long one that the plan already pays for."""


class Approach(NamedTuple):
    value: float
    chance: float
    steps: tuple[Attempt, ...]
    takes: int
    """With every attempt working at once."""
    relies_on: tuple[Technique, ...]


class _Choice(NamedTuple):
    bonus: Odds[int]
    attempt: Attempt | None = None
    uses: float = 0
    relies_on: Technique | None = None


@lru_cache(maxsize=4096)
def approaches(
    edge: int,
    threshold: Fudge,
    levers: tuple[Lever, ...],
    margins: Margins,
    temperament: Temperament,
) -> tuple[Approach, ...]:
    """`edge` is Plausibility less Skepticism, before any elicitation."""
    found = []
    for choices in product(*(_choices(lever, margins) for lever in levers)):
        steps = tuple(sorted((each.attempt for each in choices if each.attempt), key=_turn))
        if not _stay_fresh(steps):
            continue
        ends = [
            (float(likelihood), float(chance_before_rest(edge + bonus, threshold)))
            for bonus, likelihood in total(each.bonus for each in choices).items()
        ]
        success = sum(likelihood * works for likelihood, works in ends)
        if success >= FAINTEST_HOPE:
            value = sum(likelihood * temperament.worth(works) for likelihood, works in ends)
            value *= prod(_left_after(each, temperament) for each in choices)
            relies_on = tuple(each.relies_on for each in choices if each.relies_on)
            found.append(Approach(value, success, steps, sum(map(_time, steps)), relies_on))
    return tuple(sorted(found, key=lambda approach: -approach.value))


def _choices(lever: Lever, margins: Margins) -> Iterator[_Choice]:
    if not lever.committed:
        yield _Choice(certain(lever.held), relies_on=lever.technique if lever.held > 0 else None)
        if lever.held > 0:
            yield _Choice(certain(0))
    for attempt in lever.attempts:
        if attempt.edge is None:
            yield _Choice(certain(UNROLLED_RESONANCE), attempt, 1)
        else:
            for aim in range(1, BEST_BONUS + 1):
                yield _trying_for(aim, attempt, attempt.edge, margins)


def _trying_for(aim: int, attempt: Attempt, edge: int, margins: Margins) -> _Choice:
    """Try until the bonus reaches `aim` or the tries run out. The last result stands."""
    edges = certain(edge)
    if attempt.warm_up:
        moods = warmth_odds(attempt.warm_up[0]).items()
        edges = tally((edge + BLUFF_MODIFIER[warmth], likelihood) for warmth, likelihood in moods)
    results, uses = [], Fraction()
    for each, likelihood in edges.items():
        once = bonus_odds(each, margins)
        short = chance(lambda bonus: bonus < aim, once)
        reached = [likelihood * short**earlier for earlier in range(attempt.tries)]
        uses += sum(reached)
        results += [
            (bonus, p * (sum(reached) if bonus >= aim else reached[-1]))
            for bonus, p in once.items()
        ]
    return _Choice(tally(results), attempt, float(uses))


def _left_after(choice: _Choice, temperament: Temperament) -> float:
    if not choice.attempt:
        return 1
    wait = _time(choice.attempt) + (choice.uses - 1) * choice.attempt.takes
    spared: float = (SCARCITY if choice.attempt.scarce else FUSS) ** choice.uses
    return spared * temperament.discount(wait)


def _time(attempt: Attempt) -> int:
    return attempt.takes + (attempt.warm_up[1] if attempt.warm_up else 0)


def _turn(attempt: Attempt) -> tuple[int, bool]:
    """What lasts longest goes first and, of equals, what cannot run out."""
    return -(attempt.fades + attempt.takes), attempt.scarce


def _stay_fresh(steps: tuple[Attempt, ...]) -> bool:
    return all(step.fades > sum(map(_time, steps[at + 1 :])) for at, step in enumerate(steps))
