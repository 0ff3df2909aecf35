"""A spell's audience as a show of hands, which is how a game master can take a median."""

from collections.abc import Sequence
from typing import NamedTuple

from scenesim.chronicle.event import Observer
from scenesim.rules.ladders import Fudge
from scenesim.scenario.model import Scenario


class Vote(NamedTuple):
    """The caster is counted with the rest, and part of a crowd goes by the crowd's id."""

    believers: tuple[str, ...]
    doubters: tuple[str, ...]
    ayes: int
    noes: int
    newcomers: tuple[str, ...] = ()
    t: int = 0


def vote(
    scenario: Scenario,
    observers: Sequence[Observer],
    limit: Fudge,
    newcomers: Sequence[str] = (),
    t: int = 0,
) -> Vote:
    """A doubter is anyone whose Skepticism is above the `limit`."""

    def whole(people: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(scenario.cast[who].part_of or who for who in people))

    ayes = [it for it in observers if it.skepticism <= limit]
    noes = [it for it in observers if it.skepticism > limit]
    return Vote(
        whole([it.who for it in ayes]),
        whole([it.who for it in noes]),
        sum(it.count for it in ayes),
        sum(it.count for it in noes),
        whole(newcomers),
        t,
    )
