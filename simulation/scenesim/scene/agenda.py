"""What is due, and when. It is plain data, so that a scene can be copied and carried on."""

from collections.abc import Iterator
from enum import IntEnum, auto
from heapq import heapify, heappop, heappush
from typing import Any, NamedTuple

from scenesim.agents.habits import NEVER
from scenesim.rules.dice import Dice


class Due(IntEnum):
    """In the order that they happen within one tick."""

    ARRIVAL = auto()
    PASSING = auto()
    DOOR = auto()
    EXPIRY = auto()
    FINISH = auto()
    LAPSE = auto()
    VISIT_ENDS = auto()
    ROUTINE = auto()
    LINGERING_ENDS = auto()
    CUE = auto()
    FADE = auto()
    STRESS_CLEARS = auto()
    WOUND_HEALS = auto()
    THRESHOLD = auto()
    BEDTIME = auto()
    NOD_OFF = auto()
    BACK_TO_BED = auto()
    MORNING = auto()
    PICTURE = auto()
    RETAKE = auto()
    DELIVERY = auto()
    HAZARD = auto()
    SETTLE = auto()
    ROUSE = auto()
    REACT = auto()
    TALK = auto()
    GUESS = auto()
    SECOND_GUESS = auto()
    RETHINK = auto()


class Chancy(NamedTuple):
    usual: int
    give_or_take: int
    earliest: int
    key: tuple[str, ...]


class Agenda:
    """Nothing is ever struck out. Whoever handles an entry checks that it still stands."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, Due, int, int, tuple[Any, ...]]] = []
        self._added = 0
        self._chancy: dict[int, Chancy] = {}

    def add(self, tick: int, due: Due, order: int, *about: object) -> None:
        """`order` ranks entries of one sort on one tick, whenever they were added."""
        self._added += 1
        heappush(self._heap, (tick, due, order, self._added, about))

    def add_by_chance(self, dice: Dice, when: Chancy, due: Due, order: int, *about: object) -> None:
        """For something due at `when.usual`, give or take, and no sooner than `when.earliest`."""
        shift = dice.between(-when.give_or_take, when.give_or_take, *when.key)
        self.add(max(when.earliest, when.usual + shift), due, order, *about)
        if when.give_or_take:
            self._chancy[self._added] = when

    def roll_again(self, dice: Dice, now: int) -> None:
        """What was left to chance and has yet to happen may fall at any time left to it."""
        for position, (_, due, order, added, about) in enumerate(self._heap):
            if when := self._chancy.get(added):
                first = max(now, when.earliest, when.usual - when.give_or_take)
                tick = dice.between(first, max(first, when.usual + when.give_or_take), *when.key)
                self._heap[position] = tick, due, order, added, about
        heapify(self._heap)

    @property
    def next_tick(self) -> int:
        return self._heap[0][0] if self._heap else NEVER

    def take(self, tick: int) -> Iterator[tuple[Due, tuple[Any, ...]]]:
        heap = self._heap
        while heap and heap[0][0] <= tick:
            _, due, _, _, about = heappop(heap)
            yield due, about
