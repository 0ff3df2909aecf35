"""Keeping to a course once it is taken.

Each plan is made afresh, from what is best this minute. Left at that, people would dither.
"""

from collections import Counter
from dataclasses import replace

from scenesim.agents.actions import AskAlong, Go, Wait
from scenesim.agents.mind import SECOND_WIND, Mind
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Intent, Plan, Ploy
from scenesim.agents.wants import plan_for
from scenesim.chronicle.events import Goal
from scenesim.scenario.times import HOUR

SECOND_THOUGHTS = HOUR // 2
_GOOD_ENOUGH = 0.6
_WORTH_STIRRING_FOR = 0.4, 0.7
"""The chance that it takes to send them off again, after despairing once, and more than once."""


class Commitment:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._in_hand: tuple[int, int] | None = None
        """The want for which they last set about a spell, and when that should be done."""
        self._invited: dict[int, str] = {}
        """For each want, whom they last meant to bring as a believer or a skeptic."""
        self._despairs: Counter[int] = Counter()

    def note_despair(self, rank: int) -> None:
        self._despairs[rank] += 1

    def note_choice(self, rank: int, plan: Plan | None) -> None:
        self._in_hand = (rank, plan.done) if plan and isinstance(plan.intent, Intent) else None
        if plan and plan.favour and plan.favour.motive in ("believe", "doubt"):
            self._invited[rank] = plan.favour.who

    def hosting(self, rank: int, plan: Plan | None, outlook: Outlook) -> Plan | None:
        """Whoever has sent for someone is there to meet them, before any despair or new errand."""
        stay = self._mind.beliefs.promised.get(self._invited.get(rank, ""))
        is_expected = stay and outlook.now < stay.since
        if not (stay and stay.place and is_expected) or (plan and not _is_an_errand(plan)):
            return plan
        way = None if outlook.is_exposed(stay.place) else outlook.way_to(stay.place)
        return Plan(Go(stay.place, "want") if way and way.steps else Wait(stay.since), stay.since)

    def making_do(self, plan: Plan, meant: Intent | Ploy, outlook: Outlook, goal: Goal) -> Plan:
        """Having walked somewhere to cast, they do not walk off again for slightly better odds."""
        mind = self._mind
        has_come = getattr(meant, "venue", None) == mind.place and mind.place in mind.idle_trips
        if not has_come or not isinstance(plan.step, Go) or not isinstance(plan.intent, Intent):
            return plan
        here = plan_for(replace(outlook.afresh(), pinned=True), goal)
        return here if here and here.value >= plan.value * _GOOD_ENOUGH else plan

    def resigned_until(self, rank: int, plan: Plan) -> int:
        """A want that was given up is taken up again on the spot, but elsewhere only in hope."""
        mind = self._mind
        if rank not in mind.despair:
            return 0
        since, place = mind.despair[rank]
        is_elsewhere = getattr(plan.intent, "venue", mind.place) != mind.place or plan.favour
        bar = _WORTH_STIRRING_FOR[self._despairs[rank] > 1]
        if is_elsewhere and plan.chance * plan.chance_after < bar:
            return since + SECOND_WIND
        goes_back = isinstance(plan.step, Go) and plan.step.to == place
        return since + SECOND_THOUGHTS if goes_back and mind.member.kind == "magician" else 0

    def is_busy(self, rank: int, plan: Plan, met: set[int], now: int) -> bool:
        """Whether to go would leave a lesser want's spell when it is nearly cast."""
        if not self._in_hand or not isinstance(plan.step, Go):
            return False
        other, done = self._in_hand
        return other > rank and other not in met and done <= now + SECOND_THOUGHTS


def _is_an_errand(plan: Plan) -> bool:
    if isinstance(plan.step, AskAlong):
        return plan.step.motive == "doubt"
    return isinstance(plan.intent, Ploy) and isinstance(plan.step, Go | Wait)
