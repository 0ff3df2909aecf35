"""How a temperament weighs chance against time and harm."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from scenesim.rules.stress import Health, Track, take_hit, wounds
from scenesim.scenario.times import DAY, HOUR


class Temperament(NamedTuple):
    good_enough: float
    """The chance past which better odds are not worth any trouble."""
    patience: int
    """The wait that makes a result worth 1/e of having it now."""
    bearable: int
    """The shifts of consequences that they would accept to get where they want to be."""
    price: float
    """What a shift of consequence costs them, where getting what they want is worth 1."""

    def worth(self, chance: float) -> float:
        return min(chance, self.good_enough)

    def discount(self, wait: float) -> float:
        return exp(-wait / self.patience)

    def bears(self, before: Health, after: Health) -> bool:
        if after == before:
            return True
        unwounded = self.bearable > 0 and after.consequences == before.consequences
        return not after.taken_out and (unwounded or 0 < wounds(after) <= self.bearable)


TEMPERAMENTS = {
    "cautious": Temperament(good_enough=0.97, patience=8 * DAY, bearable=0, price=0.15),
    "steady": Temperament(good_enough=0.8, patience=2 * DAY, bearable=6, price=0.06),
    "reckless": Temperament(good_enough=0.5, patience=3 * HOUR, bearable=12, price=0.02),
}

_STRESS, _TAKEN_OUT = 0.25, 100
_LASTING = {"severe": 12, "extreme": 45}
"""As so many shifts of consequence. Even the reckless get maimed only against a deadline."""


@lru_cache(maxsize=16384)
def pain(temperament: Temperament, health: Health, track: Track, amount: int) -> float:
    """What a hit would cost them."""
    if amount <= 0:
        return 0
    after = take_hit(health, track, amount).health
    shifts = _TAKEN_OUT if after.taken_out else _burden(after) - _burden(health) + _STRESS
    return shifts * temperament.price


def maims(health: Health, track: Track, amount: int) -> bool:
    after = take_hit(health, track, amount).health
    fresh = (it for it in after.consequences if it not in health.consequences)
    return any(it.severity in _LASTING for it in fresh)


def _burden(health: Health) -> float:
    """Each wound weighs more than the last, or someone would maim themselves over a chore."""
    lasting = sum(_LASTING.get(it.severity, 0) for it in health.consequences)
    return wounds(health) * (1 + wounds(health) / 12) + lasting
