"""What a magician knows of their own magic: their Threshold, props and preparations."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from typing import NamedTuple

from scenesim.agents.habits import NEVER, Habit
from scenesim.agents.plan import Plan
from scenesim.chronicle.events import Despair
from scenesim.rules.observer.elicitation import Technique, is_majority
from scenesim.rules.observer.warming import Warmth
from scenesim.scenario.cast import Member
from scenesim.scenario.model import Scenario

TRIES_FORESEEN, TRIES_A_DAY = 4, 12
FEW_TRIES = TRIES_A_DAY - TRIES_FORESEEN


class Elicitation(NamedTuple):
    event: int
    prop: str
    bonus: int
    fades: int
    witnesses: frozenset[str]
    supposed: tuple[int, frozenset[str]] | None = None
    """The bonus and the witnesses as the caster takes them to be, where they are mistaken."""

    def as_supposed(self) -> "Elicitation":
        bonus, witnesses = self.supposed or (self.bonus, self.witnesses)
        return self._replace(bonus=bonus, witnesses=witnesses)


class Craft:
    def __init__(self, member: Member, scenario: Scenario) -> None:
        rules = scenario.rules
        self._scenario = scenario
        self._props = member.props
        self.rested = rules.casting_threshold if member.threshold is None else member.threshold
        self.threshold = self.rested
        self.recovery = member.threshold_recovery or rules.threshold_recovery
        self.failures: list[int] = []
        """The failed castings that have raised the Threshold."""
        self.elicitations: dict[str, dict[Technique, Elicitation]] = {}
        self.used: Counter[str] = Counter()
        self.progress: Counter[tuple[str, str]] = Counter()
        """Ticks of work done toward using a prop for a spell."""
        self.begun: dict[tuple[str, str], int] = {}
        """The event with which each long preparation began."""
        self.tried_today: Counter[tuple[str, str]] = Counter()
        self.warmth: dict[str, tuple[Warmth, int, int]] = {}
        """For each of an audience: how they took the warm-up, until when, and its event."""
        self.shortfall: dict[tuple[str, str], int] = {}
        """For a spell and where it is to appear: how much harder than it looked it proved."""
        self.verdicts: dict[Hashable, tuple[Plan | None, Despair | None]] = {}
        """What they concluded in circumstances that they have met before."""

    def circumstances(self) -> Hashable:
        """Equal for as long as nothing changes in what they have to work with."""
        return (
            self.threshold,
            *[(spell, it[1:]) for spell, made in self.elicitations.items() for it in made.values()],
            tuple(self.used.items()),
            # Only the nearness of a daily limit bears on a plan.
            tuple(
                [
                    it
                    for it in self.tried_today.items()
                    if it[1] > FEW_TRIES or it[0][1] not in self._scenario.spells
                ]
            ),
            bool(self.tried_today) and isinstance(self.recovery, int),
            tuple(self.warmth.items()),
            tuple(self.shortfall.items()),
        )

    def uses_left(self, prop: str) -> int:
        uses = self._scenario.props[prop].uses
        return NEVER if uses is None else uses - self.used[prop]

    def props_for(self, spell: str) -> list[str]:
        props = self._scenario.props
        return [id_ for id_ in self._props if spell in props[id_].suits and self.uses_left(id_)]

    def work_left(self, prop: str, spell: str) -> int:
        return self._scenario.props[prop].takes - self.progress[prop, spell]

    def counting(
        self, spell: str, onlookers: Collection[tuple[str, int]], tick: int, in_truth: bool = False
    ) -> Iterator[tuple[Technique, Elicitation]]:
        """The results that have not faded and that most observers, the caster too, witnessed."""
        for technique, made in self.elicitations.get(spell, {}).items():
            result = made.as_supposed() if made.supposed and not in_truth else made
            everyone = sum(count for _, count in onlookers)
            saw = sum(count for who, count in onlookers if who in result.witnesses)
            if tick < result.fades and is_majority(1 + saw, 1 + everyone):
                yield technique, result

    def count_as(self, part: str, crowd: str) -> None:
        """A part of a crowd has witnessed what the crowd has, and feels as it does."""
        for results in self.elicitations.values():
            for technique, result in results.items():
                others = result.witnesses - {part}
                results[technique] = result._replace(
                    witnesses=others | {part} if crowd in others else others
                )
        self.warmth.pop(part, None)
        if crowd in self.warmth:
            self.warmth[part] = self.warmth[crowd]

    def warmth_of(self, who: str, tick: int) -> Warmth:
        warmth, until, _ = self.warmth.get(who, ("cold", 0, 0))
        return warmth if tick < until else "cold"

    def next_rest(self, habit: Habit, now: int) -> int:
        """When the Threshold will next be reset."""
        if isinstance(self.recovery, int):
            return (now // self.recovery + 1) * self.recovery
        return habit.next_morning(now) if self.recovery == "sleep" else NEVER
