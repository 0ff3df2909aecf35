"""Choosing among one's wants, the most pressing first."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

from scenesim.agents.actions import Go, Wait
from scenesim.agents.commitment import Commitment
from scenesim.agents.magician.appraisal import is_plain_audience
from scenesim.agents.magician.planner import is_long_work
from scenesim.agents.mind import Mind, Wish
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Intent, Plan, Ploy
from scenesim.agents.travel import terrain_of
from scenesim.agents.wants import STANDING, is_met, plan_for, plan_keeping
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Despair, GaveUp, Goal, Planned, Scheme, WantMet
from scenesim.rules.ladders import FAIR
from scenesim.rules.observer.skepticism import headcount
from scenesim.scenario.times import HOUR, TICK_SECONDS

_GOOD_ODDS = 0.7


@dataclass
class Decision:
    now: int
    prompts: tuple[int, ...]
    plan: Plan | None = None
    rank: int = 0
    because: Event | None = None
    """The event in which the plan was made."""
    waits_until: int | None = None
    alarms: list[int] = field(default_factory=list)
    thoughts: list[Event] = field(default_factory=list)
    """What has changed in their mind, for the log."""


class Deliberation:
    """Remembers enough of earlier choices to tell only what is new."""

    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._met = {rank for rank, wish in enumerate(mind.wishes) if is_met(mind, wish.goal, 0)}
        self._once_met: set[int] = set()
        self._over: set[int] = set()
        self._work: tuple[Hashable, Plan, int] | None = None
        self._settled: dict[Hashable, tuple[Plan | None, int]] = {}
        self._intents: dict[int, tuple[Intent | Ploy, Event]] = {}
        self._commitment = Commitment(mind)

    def is_pursuing(self, goal: Goal) -> bool:
        wishes = enumerate(self._mind.wishes)
        return any(wish.goal == goal and rank not in self._over for rank, wish in wishes)

    def is_keeping(self, now: int) -> list[Wish]:
        """The wants that are met and have yet to be kept so."""
        timed = (it for it in self._mind.wishes if now < (it.until or 0))
        return [wish for wish in timed if is_met(self._mind, wish.goal, now)]

    def is_hopeful(self, now: int) -> bool:
        """Whether they are about to cast, and like their chances."""
        plans = (made for _, made in self._intents.values() if isinstance(made, Planned))
        soon = (now + HOUR // 2) * TICK_SECONDS
        return any(it.chance >= _GOOD_ODDS and it.expected <= soon for it in plans)

    def decide(self, now: int, prompts: tuple[int, ...]) -> Decision:
        mind, decision = self._mind, Decision(now, prompts)
        outlook = Outlook(mind, now, terrain_of(mind))
        live = self._take_stock(now, decision)
        if not self._is_single_minded:
            return self._weigh(outlook, live, decision)
        if self._work and self._work[0] == self._what_work_hangs_on(outlook, live):
            _, plan, rank = self._work
            if is_long_work(plan, mind.craft):
                self._adopt(rank, plan, decision)
                decision.plan = plan
                return decision
        self._work = None
        # Long work, and despair, stand for as long as the circumstances do.
        circumstances = (
            outlook.circumstances,
            tuple(live),
            frozenset(self._met),
            frozenset(mind.despair),
        )
        if circumstances in self._settled:
            settled, rank = self._settled[circumstances]
            if not settled or is_long_work(settled, mind.craft):
                if settled:
                    self._adopt(rank, settled, decision)
                decision.plan = settled
                return decision
        self._weigh(outlook, live, decision)
        if decision.waits_until is None and (
            not decision.plan or is_long_work(decision.plan, mind.craft)
        ):
            self._settled[circumstances] = decision.plan, decision.rank
            if decision.plan and (grounds := self._what_work_hangs_on(outlook, live)):
                self._work = grounds, decision.plan, decision.rank
        return decision

    def _what_work_hangs_on(self, outlook: Outlook, live: list[tuple[int, Wish]]) -> Hashable:
        """Wounds and a few ordinary onlookers are no reason to drop long work. None with others."""
        mind, beliefs = self._mind, self._mind.beliefs
        heads = [each for seen in beliefs.in_view.values() for each in seen.heads]
        if any(level != FAIR for level, _ in heads) or not is_plain_audience(
            mind, headcount(heads)
        ):
            return None
        promises, doors = tuple(beliefs.promised.values()), beliefs.conditions.changed_doors()
        magic = mind.craft.circumstances(), outlook.terrain, mind.known_sensors
        return tuple(live), frozenset(self._met), magic, promises, doors

    @cached_property
    def _is_single_minded(self) -> bool:
        """Whether all that they might do is cast one sort of spell, and walk."""
        mind, spells = self._mind, self._mind.scenario.spells
        simple = all(
            wish.goal.form == "is" or wish.goal[:2] == ("at", mind.id) for wish in mind.wishes
        )
        plain = all(spell.effect.kind == "transform" for spell in spells.values())
        return mind.member.kind == "magician" and simple and plain

    def _weigh(
        self, outlook: Outlook, live: list[tuple[int, Wish]], decision: Decision
    ) -> Decision:
        mind, now, frustrated, put_off = self._mind, outlook.now, False, False
        commitment = self._commitment
        awaited_at: str | None = None
        for rank, wish in live:
            goal, outlook.by, outlook.until = wish.goal, wish.by, wish.until
            outlook.onward = _next_stop(mind, rank, live) if mind.burnt_in else None
            if rank in self._met:
                plan = plan_keeping(outlook, goal) if goal.form == "is" else None
                mine = goal.target == mind.id
                outlook.pinned |= mine and goal.form == "at"
                outlook.wary |= mine and goal.form == "is"
                outlook.obstacle = None
            else:
                plan = self._plan(rank, wish, outlook)
                if plan and now < (until := commitment.resigned_until(rank, plan)):
                    decision.alarms.append(until)
                    continue
                if plan and self._can_wait(rank) and commitment.is_busy(rank, plan, self._met, now):
                    put_off = True
                    continue
            if not plan:
                # What waits on a more pressing want is not yet given up.
                if outlook.obstacle and not frustrated and decision.waits_until is None:
                    self._give_up(rank, outlook.obstacle, decision)
                frustrated = frustrated or outlook.obstacle not in (None, "no_means")
            elif isinstance(plan.step, Wait):
                # A plan for hours ahead is not announced afresh whenever somebody comes or goes.
                is_far_off = wish.by and rank in self._intents and plan.step.until > now + HOUR // 2
                if decision.waits_until is None and not is_far_off:
                    self._adopt(rank, plan, decision)
                decision.waits_until = min(plan.step.until, decision.waits_until or plan.step.until)
                awaited_at = awaited_at or getattr(plan.intent, "venue", None)
            elif decision.waits_until is None or (
                _fits_a_wait(plan, now, decision.waits_until, awaited_at)
                and not _is_seeing_off(mind, now)
            ):
                self._adopt(rank, plan, decision)
                decision.plan, decision.rank = plan, rank
                break
            elif goal[:2] == ("at", mind.id):
                break  # lesser wants are for when they have got there
        commitment.note_choice(decision.rank, decision.plan)
        if put_off and not (decision.plan and isinstance(decision.plan.intent, Intent)):
            decision.alarms.append(now + 1)
        return decision

    def _plan(self, rank: int, wish: Wish, outlook: Outlook) -> Plan | None:
        plan = plan_for(outlook, wish.goal)
        if not plan and outlook.onward and not wish.by:
            outlook.onward = None  # they would sooner have this, and forgo the journey
            plan = plan_for(outlook, wish.goal)
        if plan and rank in self._intents:
            plan = self._commitment.making_do(plan, self._intents[rank][0], outlook, wish.goal)
        return self._commitment.hosting(rank, plan, outlook)

    def _can_wait(self, rank: int) -> bool:
        """It is only fresh hope, or a chore that has come undone."""
        wish = self._mind.wishes[rank]
        is_a_chore = rank in self._once_met and wish.goal.form == "is" and not wish.until
        return is_a_chore or rank in self._mind.despair

    def _take_stock(self, now: int, decision: Decision) -> list[tuple[int, Wish]]:
        """Note what has been met or has lapsed, and give the wants that are live. Grudges lead."""
        mind, live = self._mind, []
        for rank, wish in enumerate(mind.wishes):
            if rank in self._over:
                continue
            ends = wish.until or wish.by
            was_met, met = rank in self._met, is_met(mind, wish.goal, now)
            (self._met.add if met else self._met.discard)(rank)
            lapsed = ends is not None and now >= ends
            kept = lapsed and met and wish.until is not None
            if kept or (met and not was_met and now >= wish.from_):
                mind.despair.pop(rank, None)
                self._intents.pop(rank, None)
                self._once_met.add(rank)
                self._think(WantMet, rank, decision, kept=kept)
            elif lapsed and not met and wish.goal.form not in STANDING:
                self._give_up(rank, "no_time", decision)
            if lapsed or (met and wish.goal.form == "avenge"):
                self._over.add(rank)
                continue
            if wish.from_ or ends:
                decision.alarms += [tick for tick in (wish.from_, ends) if tick and tick > now]
            if now >= wish.from_:
                was_in_time = wish.until is not None and rank in self._once_met
                has_passed = wish.by is not None and (wish.by <= now or was_in_time)
                live.append((rank, wish._replace(by=None) if has_passed else wish))
        if live and live[-1][1].is_grievance:
            live.sort(key=lambda each: not each[1].is_grievance)
        return live

    def _think(self, kind: type[Event], rank: int, to: Decision, /, **fields: object) -> Event:
        mind = self._mind
        fields |= {"want": rank, "goal": mind.wishes[rank].goal}
        thought = kind(actor=mind.id, place=mind.place, causes=to.prompts, **fields)  # type: ignore[arg-type]
        to.thoughts.append(thought)
        return thought

    def _give_up(self, rank: int, why: Despair, to: Decision) -> None:
        mind = self._mind
        if rank not in mind.despair:
            mind.despair[rank] = to.now, mind.place
            self._commitment.note_despair(rank)
            self._intents.pop(rank, None)
            self._think(GaveUp, rank, to, reason=why)
            if mind.wishes[rank].by and mind.wishes[-1].is_grievance:
                to.alarms.append(to.now + 1)  # a grudge that waited on this need wait no more

    def _adopt(self, rank: int, plan: Plan, to: Decision) -> None:
        intent = plan.intent
        self._mind.despair.pop(rank, None)
        if not intent:
            to.because = None
            return
        earlier = self._intents.get(rank)
        if not earlier or not intent.is_part_of(earlier[0]) or _is_put_off(plan, earlier[1]):
            if isinstance(intent, Ploy):
                thought = self._think(Scheme, rank, to, **intent._asdict())
                self._mind.courting += [intent.subject] * (intent.tactic == "recruit")
            else:
                expected, chance = plan.done * TICK_SECONDS, round(plan.chance, 3)
                thought = self._think(
                    Planned, rank, to, expected=expected, chance=chance, **intent._asdict()
                )
            earlier = self._intents[rank] = intent, thought
        to.because = earlier[1]


def _is_put_off(plan: Plan, made: Event) -> bool:
    if not (isinstance(made, Planned) and isinstance(plan.step, Wait)):
        return False
    return plan.done > made.expected // TICK_SECONDS + HOUR // 2


def _is_seeing_off(mind: Mind, now: int) -> bool:
    """Someone whom they have lured away is given no reason to stay."""
    beliefs = mind.beliefs
    going = (who for who, stay in beliefs.promised.items() if stay.place != mind.place)
    return now - mind.last_tried("lure") < HOUR // 4 and any(it in beliefs.in_view for it in going)


def _next_stop(mind: Mind, rank: int, live: list[tuple[int, Wish]]) -> str | None:
    stops = (it.goal.what for at, it in live if at > rank and it.goal[:2] == ("at", mind.id))
    return next(stops, None)


def _fits_a_wait(plan: Plan, now: int, until: int, needed_at: str | None) -> bool:
    """Whether they would be back in time, or are going where they are needed. Else they sit."""
    if isinstance(plan.step, Go) and plan.step.to == needed_at:
        return True
    return now + 2 * (plan.done - now) + 2 * HOUR * isinstance(plan.step, Go) < until
