"""How long to gather, and how much to spend. Pure, and remembered."""

from functools import lru_cache
from typing import NamedTuple

from scenesim.agents.temperament import Temperament, pain
from scenesim.rules.snafu.conditions import MINUTES, Reach, afford
from scenesim.rules.snafu.dice import Faces, backlash
from scenesim.rules.snafu.gathering import haul_odds
from scenesim.rules.snafu.sentence import Spoken, resisted, spoken_odds
from scenesim.rules.stress import Health, Track


class Venture(NamedTuple):
    """One casting, as the mystic sees it."""

    gathering: tuple[int, ...]
    kept: int
    speaking: tuple[int, ...]
    difficulty: int
    meant: Reach
    least_radius: int
    least_energy: int
    """What a ward, or the spell to be countered, calls for."""
    faces: Faces
    health: Health
    track: Track
    aegis: int
    temperament: Temperament

    def worth(self, spoken: Spoken, energy: int) -> float:
        """1 for all that was meant, and less for an effect that comes out smaller."""
        if not spoken.works or energy < self.least_energy:
            return 0
        meant, got = self.meant, afford(self.meant, spoken.bonus_energy(energy), self.least_radius)
        # What was meant to last is of no use if it is over in seconds.
        if got.range < meant.range or got.duration < min(meant.duration, MINUTES):
            return 0
        return 0.5 ** (meant.duration - got.duration) * 0.8 ** (meant.traits - got.traits)

    def cost(self, hit: int) -> float:
        return pain(self.temperament, self.health, self.track, resisted(hit, self.aegis))


class Prospect(NamedTuple):
    value: float
    chance: float
    spend: int | None = None
    """What to put into the spell now. None to gather again or, with no rolls left, to let it go."""


@lru_cache(maxsize=8192)
def prospect(venture: Venture, energy: int, rolls_left: int) -> Prospect:
    # With one spare success only half the energy counts, so twice the cost is all that can help.
    plenty = max(2 * venture.meant.cost, venture.least_energy)
    spends = (_spending(venture, spend) for spend in range(min(energy, plenty) + 1))
    now = max(spends, key=lambda each: each.value)
    now = now if now.value > 0 else Prospect(0, 0)
    if not rolls_left or energy >= plenty or len(venture.gathering) < 2:
        return now
    value = chance = 0.0
    for haul, likelihood in haul_odds(venture.gathering, venture.kept, venture.faces).items():
        then = prospect(venture, min(plenty, energy + haul.energy), rolls_left - 1)
        value += float(likelihood) * (then.value - venture.cost(backlash(*haul)))
        chance += float(likelihood) * then.chance
    return Prospect(value, chance) if value > now.value else now


@lru_cache(maxsize=8192)
def _spending(venture: Venture, energy: int) -> Prospect:
    value = chance = 0.0
    for spoken, likelihood in spoken_odds(
        venture.speaking, venture.difficulty, venture.faces
    ).items():
        worth = venture.worth(spoken, energy)
        value += float(likelihood) * (worth - venture.cost(spoken.backlash(energy)))
        chance += float(likelihood) * (worth > 0)
    return Prospect(value, chance, energy)


def would_swap(venture: Venture, as_rolled: Spoken, swapped: Spoken, energy: int) -> bool:
    """Whether the better die is better spent on escaping the backlash."""

    def value(spoken: Spoken) -> float:
        return venture.worth(spoken, energy) - venture.cost(spoken.backlash(energy))

    return value(swapped) > value(as_rolled)
