"""Bonus conditions: how long, how far, how wide and how strong."""

from typing import NamedTuple

TOUCH, CLOSE, LINE_OF_SIGHT, CITY, COUNTRY = range(1, 6)
ONE_PERSON, ROOM = 1, 2
MINUTES = 2
LAST_STEP, MOST_EXTRA_TRAITS = 10, 5

DURATIONS = (
    *("an instant", "seconds", "minutes", "hours", "weeks", "years"),
    *("centuries", "millennia", "aeons", "eras", "forever"),
)
RANGES = (
    *("self", "touch", "close", "line of sight", "city", "country"),
    *("lunar orbit", "solar orbit", "interstellar", "galactic", "universal"),
)
RADII = (
    *("self", "one person", "room", "building", "block", "suburb"),
    *("city", "state", "country", "continent", "planet"),
)


class Reach(NamedTuple):
    """A step on each table. Each costs its own number. All zeros is the base effect."""

    duration: int = 0
    range: int = 0
    radius: int = 0
    traits: int = 0
    """Beyond the one that every effect has."""

    @property
    def cost(self) -> int:
        return sum(self)


def afford(meant: Reach, energy: int, least_radius: int) -> Reach:
    """What is left of an effect when the energy does not cover it.

    Extra traits go first, then spare radius, then duration. If even the target is out of reach, the
    effect stays with the mystic.

    >>> afford(Reach(duration=3, range=3, radius=1, traits=2), 6, least_radius=1)
    Reach(duration=2, range=3, radius=1, traits=0)
    """
    reaches = meant.range + least_radius <= energy
    range_, radius = (meant.range, least_radius) if reaches else (0, 0)
    left = energy - range_ - radius
    duration = min(meant.duration, left)
    wider = min(meant.radius - radius, left - duration) if reaches else 0
    return Reach(duration, range_, radius + wider, min(meant.traits, left - duration - wider))
