"""A magician's best way to get one spell onto one target."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from scenesim.agents.actions import (
    Action,
    Aimed,
    CastSpell,
    Go,
    Hypnotise,
    UseProp,
    Wait,
    WarmCrowd,
)
from scenesim.agents.magician.appraisal import (
    LONG_WORK,
    Appraisal,
    appraise,
    at_best,
    levers,
    warm_up_skill,
)
from scenesim.agents.magician.approaches import FUSS, Approach, approaches
from scenesim.agents.magician.audience import Window, forecast, possible_onlookers
from scenesim.agents.magician.craft import Craft
from scenesim.agents.outlook import Outlook, Spot
from scenesim.agents.plan import FAINTEST_HOPE, Intent, Plan
from scenesim.chronicle.events import Despair
from scenesim.rules.ladders import FAIR
from scenesim.rules.observer import hypnosis
from scenesim.rules.observer.casting import plausibility_for
from scenesim.rules.observer.skepticism import headcount, median
from scenesim.scenario.times import DAY, HOUR, MINUTE

TRANCES_A_DAY = 2
MOST_LONG_PROPS = 4
_TIME_IN_HAND, _NEARLY = 2 * HOUR, 0.8
_SITTING = hypnosis.LONGEST_MINUTES * MINUTE


def plan_casting(outlook: Outlook, spell: str, target: str, traits: frozenset[str]) -> Plan | None:
    if outlook.by is None:
        return _plan_at_leisure(outlook, spell, target, traits)
    soonest = _solve(outlook, spell, target, traits)
    if not soonest or soonest.done >= (opens := curtain_up(outlook)):
        return soonest
    later = _solve(outlook, spell, target, traits, opens)
    if later and later.done <= outlook.by and later.chance >= soonest.chance * _NEARLY:
        return later._replace(value=soonest.value * later.chance / soonest.chance)
    return soonest  # the chance would be gone by then


def curtain_up(outlook: Outlook) -> int:
    """What has to hold at one moment is not cast until shortly before it."""
    by, until = outlook.by, outlook.until
    return outlook.mind.habit.in_good_time(by, _TIME_IN_HAND) if by and until else 0


def _plan_at_leisure(
    outlook: Outlook, spell: str, target: str, traits: frozenset[str]
) -> Plan | None:
    """Long work, or despair, is not thought through again while circumstances stay the same."""
    craft = outlook.mind.craft
    circumstances = spell, target, traits, outlook.circumstances
    if circumstances in craft.verdicts:
        plan, outlook.obstacle = craft.verdicts[circumstances]
        if not plan or is_long_work(plan, craft):
            return plan
    plan = _solve(outlook, spell, target, traits)
    if not plan or is_long_work(plan, craft):
        craft.verdicts[circumstances] = plan, outlook.obstacle
    return plan


def _solve(
    outlook: Outlook, spell: str, target: str, traits: frozenset[str], opens: int = 0
) -> Plan | None:
    asked, work = (spell, target, traits, opens, outlook.by), outlook.mind.craft.progress
    solved = _solutions((asked, outlook.circumstances, outlook.particulars, tuple(work.items())))
    if not solved:
        solved.append((_Search(outlook, spell, target, traits, opens).best(), outlook.obstacle))
    plan, outlook.obstacle = solved[0]
    return plan


@lru_cache(maxsize=4096)
def _solutions(problem: Hashable) -> list[tuple[Plan | None, Despair | None]]:
    """Where the answer is kept for other runs. `problem` holds all that a search reads."""
    return []


def is_long_work(plan: Plan, craft: Craft) -> bool:
    step = plan.step
    return (
        isinstance(step, UseProp) and step.stop_short and craft.work_left(step.prop, step.spell) > 1
    )


class _Search:
    def __init__(
        self, outlook: Outlook, spell: str, target: str, traits: frozenset[str], opens: int
    ) -> None:
        self.outlook, self.spell, self.target = outlook, spell, target
        self.opens, self.closes = opens, outlook.by or outlook.mind.scenario.lasts
        self.mind, self.now, self.craft = outlook.mind, outlook.now, outlook.mind.craft
        known = self.mind.scenario.spells[spell]
        self.plausibility = plausibility_for(traits, known.plausibility, known.likelier)
        self.aim = self.mind.scenario.aim_of(known.effect, self.mind.id, target)
        self.next_rest = self.craft.next_rest(self.mind.habit, self.now)
        props = self.craft.props_for(spell)
        self.long = [id_ for id_ in props if self.mind.scenario.props[id_].takes > LONG_WORK]
        self.quick = [id_ for id_ in props if id_ not in self.long]
        self.found: Plan | None = None
        self.free_shot: Plan | None = None
        self._fixed_rings: list[list[Spot]] | None = None
        self._kindest: dict[tuple[str, str], Appraisal | None] = {}
        self._ceilings: dict[tuple[Appraisal, tuple[str, ...]], float] = {}

    def best(self) -> Plan | None:
        for groundwork in self._groundworks():
            work = sum(self.craft.work_left(id_, self.spell) - 1 for id_ in groundwork)
            ready = max(self.mind.habit.after_waking(self.now, work), self.opens)
            if self._too_late(ready, self.mind.temperament.good_enough):
                continue
            for ring in self._rings(ready):
                for spot in ring:
                    self.outlook.obstacle = "no_chance"
                    self._try_spot(spot, groundwork, work)
                if self.found:
                    break
        # A failure costs only Threshold, and rest restores that: try before waiting for it.
        if self.free_shot and self.found and self.found.done >= self.next_rest:
            return self.free_shot
        return self.found

    def _rings(self, ready: int) -> Iterable[list[Spot]]:
        if self.aim in ("self", "other"):
            return self.outlook.spots(self.aim, self.target, ready)
        if self._fixed_rings is None:  # what does not move is cast on from the same places
            self._fixed_rings = list(self.outlook.spots(self.aim, self.target, ready))
        return self._fixed_rings

    def _groundworks(self) -> Iterator[tuple[str, ...]]:
        props, long = self.mind.scenario.props, self.long[:MOST_LONG_PROPS]
        for size in range(len(long) + 1):
            for chosen in combinations(long, size):
                if len({props[id_].technique for id_ in chosen}) == size:
                    yield chosen

    def _try_spot(self, spot: Spot, groundwork: tuple[str, ...], work: int) -> None:
        mind, venue = self.mind, spot.way.to
        ready = max(
            mind.habit.after_waking(self.now, work + spot.way.takes), spot.since, self.opens
        )
        ceiling = self._ceiling(spot, groundwork)
        starts = [ready] if ceiling else []
        spent = self.craft.threshold != self.craft.rested or self.craft.tried_today
        if starts and spent and isinstance(self.craft.recovery, int) and self.next_rest > ready:
            starts.append(self.next_rest)
        for start in starts:
            if self._too_late(start, ceiling):
                return
            until = min(start + DAY + 1, spot.until)
            seen = set()
            for window in forecast(
                mind, self.spell, venue, spot.target_place, self.now, start, until
            ):
                if self._too_late(window.since, ceiling):
                    break
                likeness = window.audience, window.since >= self.next_rest
                if likeness not in seen and self._try_window(spot, window, groundwork, work):
                    seen.add(likeness)

    def _ceiling(self, spot: Spot, groundwork: tuple[str, ...]) -> float:
        """The most that a casting here could be worth, before the kindest audience possible."""
        mind, places = self.mind, (spot.way.to, spot.target_place)
        if places not in self._kindest:
            possible = possible_onlookers(mind, self.spell, *places)
            self._kindest[places] = at_best(mind, possible, places)
        if not (kindest := self._kindest[places]):
            return mind.temperament.good_enough
        if (kindest, groundwork) not in self._ceilings:
            self._ceilings[kindest, groundwork] = self._worth_before(kindest, groundwork)
        return self._ceilings[kindest, groundwork]

    def _worth_before(self, kindest: Appraisal, groundwork: tuple[str, ...]) -> float:
        mind, craft = self.mind, self.craft
        results = craft.elicitations.get(self.spell, {}).items()
        held = {technique: result for technique, result in results if result.bonus > 0}
        offered = levers(mind, self.spell, kindest, held, self.quick, groundwork, self.now, True)
        margins = mind.scenario.rules.elicitation_margins.table
        edge = self.plausibility - kindest.skepticism
        best = approaches(edge, craft.rested, offered, margins, mind.temperament)
        return best[0].value if best else 0

    def _too_late(self, tick: int, ceiling: float) -> bool:
        """Whether nothing that starts at `tick` could beat what is already found."""
        if not self.found:
            return False
        value = ceiling * self.mind.temperament.discount(tick - self.now)
        return self._rank(value, tick) <= self._found_rank

    @property
    def _found_rank(self) -> tuple[bool, float]:
        return self._rank(self.found.value, self.found.done) if self.found else (False, -1)

    def _rank(self, value: float, done: int) -> tuple[bool, float]:
        return done <= self.closes, value

    def _try_window(
        self, spot: Spot, window: Window, groundwork: tuple[str, ...], work: int
    ) -> bool:
        """False if the same audience might serve better on a longer visit."""
        mind, craft, scenario = self.mind, self.craft, self.mind.scenario
        venue, rested, roomy = spot.way.to, window.since >= self.next_rest, True
        audience = window.audience._replace(of_props=()) if spot.exposed else window.audience
        # Props for a dangerous venue are used beforehand, so they have to last the walk.
        walk = spot.way.takes if spot.exposed else 0
        for subjects, trance in self._trances(venue, window):
            appraisal = appraise(scenario, audience, (venue, spot.target_place), subjects)
            held = dict(craft.counting(self.spell, appraisal.watchers, window.since))
            in_danger = spot.exposed and venue == mind.place
            quick = [] if in_danger else [p for p in self.quick if scenario.props[p].fades > walk]
            offered = levers(
                mind, self.spell, appraisal, held, quick, groundwork, window.since, rested
            )
            edge = self.plausibility - appraisal.skepticism
            edge -= craft.shortfall.get((self.spell, spot.target_place), 0)
            threshold = craft.rested if rested else craft.threshold
            margins = scenario.rules.elicitation_margins.table
            begins = window.since + len(subjects) * _SITTING
            for approach in approaches(edge, threshold, offered, margins, mind.temperament):
                done = begins + approach.takes
                if done >= window.until:
                    roomy = False
                elif all(done < held[technique].fades for technique in approach.relies_on):
                    value = approach.value * trance * mind.temperament.discount(begins - self.now)
                    step = self._first_step(spot, window, groundwork, work, subjects, approach)
                    props = tuple(attempt.prop for attempt in approach.steps)
                    intent = Intent(self.spell, self.target, venue, appraisal.watching, props=props)
                    fuss = spot.exposed + self._leaves_guests(spot) + len(spot.way.steps) / 100
                    value *= FUSS**fuss
                    self._weigh(Plan(step, done, value, approach.chance * trance, intent))
                    break
        return roomy

    def _leaves_guests(self, spot: Spot) -> bool:
        """A show for invited guests is given among them, and not from the next room."""
        invited_to = (it.place for it in self.mind.beliefs.promised.values())
        return spot.way.to != spot.target_place and spot.target_place in invited_to

    def _weigh(self, plan: Plan) -> None:
        if plan.chance < FAINTEST_HOPE:
            return
        if isinstance(plan.step, CastSpell):
            self.free_shot = plan
        if self._rank(plan.value, plan.done) > self._found_rank:
            self.found = plan

    def _trances(self, venue: str, window: Window) -> Iterator[tuple[tuple[str, ...], float]]:
        """Whom to hypnotise first, and the chance that they all go under."""
        yield (), 1
        mind, cast = self.mind, self.mind.scenario.cast
        if hypnosis.SKILL not in mind.member.skills:
            return
        present = {who: heads for who, place, heads in window.audience.of_props if place == venue}
        people = 1 + sum(map(headcount, present.values()))
        if not hypnosis.is_quiet(mind.beliefs.conditions.traits(venue), people):
            return
        willing = [
            who
            for who in present
            if cast[who].willing
            and cast[who].kind != "crowd"
            and present[who][0][0] > hypnosis.ENTRANCED
            and self.craft.tried_today[who, hypnosis.SKILL] < TRANCES_A_DAY
        ]
        willing.sort(key=lambda who: present[who], reverse=True)
        each = float(hypnosis.trance_chance(mind.member.skill(hypnosis.SKILL)))
        for count in range(1, len(willing) + 1) if each else ():
            yield tuple(willing[:count]), each**count

    def _first_step(
        self,
        spot: Spot,
        window: Window,
        groundwork: tuple[str, ...],
        work: int,
        subjects: tuple[str, ...],
        approach: Approach,
    ) -> Action:
        if work:
            unfinished = (id_ for id_ in groundwork if self.craft.work_left(id_, self.spell) > 1)
            return UseProp(next(unfinished), self.spell, stop_short=True)
        has_guests = any(it.place == spot.way.to for it in self.mind.beliefs.promised.values())
        if has_guests and spot.way.steps and not spot.exposed:
            return Go(spot.way.to, "want")
        if window.since - spot.way.takes > self.now:
            return Wait(window.since - spot.way.takes)
        if spot.way.steps and self._is_yet_to_clear(spot.way.to, window):
            return Wait(window.since)
        if spot.way.steps and not (spot.exposed and approach.steps):
            return Go(spot.way.to, "want")
        if subjects:
            return Hypnotise(subjects[0])
        if not approach.steps:
            return CastSpell(Aimed(self.spell, self.target))
        if approach.steps[0].warm_up and (skill := warm_up_skill(self.mind)):
            return WarmCrowd(skill)
        return UseProp(approach.steps[0].prop, self.spell)

    def _is_yet_to_clear(self, venue: str, window: Window) -> bool:
        """Whether a doubter who should be gone by then can be seen there, making no move."""
        beliefs, then = self.mind.beliefs, window.since
        return then > self.now and any(
            next(beliefs.expect(who, self.now, then, then + 1)).place != venue
            for who, seen in beliefs.in_view.items()
            if seen.place == venue and seen.awake and median(seen.heads) > FAIR
            if who not in beliefs.leaving and who not in beliefs.promised
        )
