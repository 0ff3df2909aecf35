"""What becomes of a stake if nobody interferes: by when, how likely, and through whom."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median_low, pstdev

from scenesim.adventure.cuts import threatens
from scenesim.adventure.futures import Course, Moment, Occurrence, Step, steps_of
from scenesim.adventure.milestones import Key
from scenesim.adventure.standing import Standing
from scenesim.adventure.verdicts import UNDOINGS, Future, Question, Verdict
from scenesim.chronicle.log import Log
from scenesim.scenario.times import DAY, HOUR, MINUTE, TICK_SECONDS

_A_REAL_THREAT = 0.2
_NOW_AND_THEN, _MOSTLY = 0.1, 0.5
_A_FOREGONE_WIN = 0.6
_A_FIRST_LOOK, _NEARLY_ALWAYS = 20, 0.85
_LEAST_WARNING = 12 * MINUTE * TICK_SECONDS
_LINKS_BACK = 5
_A_SESSION, _A_NIGHT = 5 * HOUR, 6 * HOUR


@dataclass(frozen=True)
class Forecast:
    t: int
    question: Question
    until: int
    """The tick to which each future was played."""
    courses: list[Course]
    verdicts: list[Verdict]
    leads_to_it: Counter[Key]
    """In how many futures each milestone is among the causes of the verdict."""
    sides: tuple[str, ...] = ()
    """Those who are set for or against the stake, whatever they come to do."""
    believers: tuple[str, ...] = ()
    """Those who are watching the spell now, and are a tenth or more of those in its favour."""
    champion: str | None = None
    """Whoever is working for the stake."""
    scenes: tuple[str | None, ...] = ()
    """Where the matter comes to a head, and where its spell is worked."""
    is_cast: bool = True
    """Whether the spell that it turns on is already in effect."""
    focus: str | None = None
    """That spell."""
    is_begun: bool = False

    @cached_property
    def futures(self) -> list[Future]:
        return [*map(Future, self.courses, self.verdicts)]

    @property
    def chance(self) -> float:
        return sum(it.won for it in self.verdicts) / len(self.verdicts)

    @cached_property
    def steps(self) -> list[Step]:
        """In order of time."""
        return sorted(map(self._in_step, self._steps), key=lambda it: it.t)

    @cached_property
    def _steps(self) -> list[Step]:
        return steps_of(self.courses)

    def _in_step(self, step: Step) -> Step:
        """Whatever moves with the crisis is timed from it, so that no effect precedes its cause."""
        crisis = self.crisis
        pairs = self.pairs(crisis, step)
        if not pairs or step.key in self.endings:
            return step
        gaps, times = [b.t - a.t for a, b in pairs], [b.t for _, b in pairs]
        gap = median_low(gaps)
        # What mostly happens without the crisis is no sequel to it, and has its own time.
        if gap >= 0 and 2 * len(pairs) < self.times(step):
            return step
        if pstdev(gaps) <= pstdev(times) or gap * (step.t - crisis.t) < 0:
            # What comes before it is never put earlier than it can happen.
            earliest = self.t if gap >= 0 else step.span[0] if step.span else min(times)
            return step._replace(t=max(self.t, earliest, crisis.t + gap))
        return step

    def leads_to(self, step: Step) -> bool:
        """Whether it is among the causes of the verdict often enough to speak of."""
        return self.leads_to_it[step.key] >= _NOW_AND_THEN * len(self.courses)

    def spreads_it(self, step: Step) -> bool:
        """Whether it is talk of the spell at stake, or an errand, that brings on the verdict."""
        is_news = step.sort == "tells" and step.milestone.spell == self.question.stake.spell
        if is_news:
            return self.leads_to_it[step.key] >= _MOSTLY * len(self.courses) * (1 - self.chance) > 0
        return step.sort == "asks_doubt" and self.leads_to(step)

    def times(self, step: Step) -> float:
        """In how many of the futures it happens."""
        return step.probability * len(self.courses)

    def pairs(self, first: Step, second: Step) -> list[tuple[Occurrence, Occurrence]]:
        """From each future that has both."""
        both = (it for it in self.courses if first.key in it and second.key in it)
        return [(it[first.key], it[second.key]) for it in both]

    @cached_property
    def endings(self) -> dict[Key, bool]:
        """Each verdict, and whether it is a win."""
        return {it.how.milestone.key: it.won for it in self.verdicts}

    @cached_property
    def crisis(self) -> Step:
        """The worst that is likely, or else the commonest verdict."""
        stake = self.question.stake

        def menace(step: Step) -> float:
            decisive = step.key in self.endings or (step.sort == "seizes")
            own_doing = stake.thing and step.milestone.who == stake.who
            return (
                step.probability * step.milestone.weight * (1 + decisive) / (3 if own_doing else 1)
            )

        threats = [
            it
            for it in self._steps
            if it.probability >= _A_REAL_THREAT
            if threatens(it.milestone, stake) and not it.sort.startswith(("left", "jostles"))
            if it.t <= self.question.t
        ]
        verdicts = (it for it in self._steps if it.key in self.endings)
        return max(threats, key=menace) if threats else max(verdicts, key=lambda it: it.probability)

    @cached_property
    def culprits(self) -> list[str]:
        """Those who do the harm, and then those who put them up to it."""
        stake, blame = self.question.stake, Counter[str]()
        for step in self.likely(least=0.1):
            it = step.milestone
            if threatens(it, stake) and it.sort != "left_with":
                for who in it.others or filter(None, [it.who]):
                    blame[who] += round(
                        100 * step.probability * (1 + (step.key == self.crisis.key))
                    )
            elif it.who and self.spreads_it(step):
                blame[it.who] += round(50 * step.probability)
        ranked = (who for who, _ in blame.most_common() if who != stake.who)
        first = self.crisis.milestone.others
        return sorted(ranked, key=lambda who: first.index(who) if who in first else len(first))

    @cached_property
    def harmers(self) -> list[str]:
        """The culprits, but for those who only talk."""
        steps = (it for it in self.likely(least=0.1) if it.sort != "tells")
        doing = [it.milestone for it in steps if self._is_harmful(it)]
        guilty = {who for it in doing for who in (it.who, *it.others)}
        return [who for who in self.culprits if who in guilty]

    def _is_harmful(self, step: Step) -> bool:
        return threatens(step.milestone, self.question.stake) or self.spreads_it(step)

    @cached_property
    def deserters(self) -> list[str]:
        """The believers who have usually left by the time that it collapses."""
        return absent(self.believers, self.verdicts)

    @cached_property
    def doubters(self) -> list[str]:
        """The culprits who do their harm by looking."""
        lookers = {who for it in self.verdicts if it.collapsed for who in it.how.milestone.others}
        return [who for who in self.culprits if who in lookers]

    @property
    def is_in_danger(self) -> bool:
        """Whether it is likely to be lost, and to the crisis before anything else."""
        losses = [it for it in self.likely(least=0) if self.endings.get(it.key) is False]
        is_tangled = self.crisis.key in self.endings and losses[:1] != [self.crisis]
        fizzles = any(it.sort == "left_alone" for it in losses[:1])
        return self.chance < _A_FOREGONE_WIN and not (fizzles or (is_tangled and len(losses) > 1))

    @property
    def mends_itself(self) -> bool:
        """Whether a spell that is lost is nearly always cast again in time."""
        lost = [it for it in self.verdicts if not it.won]
        return sum(it.restored for it in lost) > _NEARLY_ALWAYS * len(lost)

    def leaves_time(self, walk: int) -> bool:
        """Whether the players can `walk` there, and do something, before it goes wrong."""
        losses = (it for it in self.likely() if self.endings.get(it.key) is False)
        soonest = min(it.t for it in (self.crisis, *losses))
        return soonest - self.t >= max(_LEAST_WARNING, walk * TICK_SECONDS)

    def likely(self, *sorts: str, least: float = 0.3) -> list[Step]:
        """The likeliest first."""
        found = (it for it in self.steps if not sorts or it.sort in sorts)
        return sorted(
            (it for it in found if it.probability >= least), key=lambda it: -it.probability
        )


def absent(people: Sequence[str], verdicts: Sequence[Verdict]) -> list[str]:
    """Those who have no vote at most of the collapses."""
    last = [it.votes[-1] for it in verdicts if it.collapsed and it.votes]
    return [
        who
        for who in people
        if 2 * sum(who not in (*it.believers, *it.doubters) for it in last) > len(last)
    ]


def forecast(
    moment: Moment, standing: Standing, futures: int, is_promising: Callable[[Forecast], bool]
) -> Forecast | None:
    """None if the first few futures do not make one that `is_promising`."""
    stake = standing.stake
    until = min(moment.scenario.lasts, max(moment.tick + DAY, stake.due or 0))
    logs = [moment.future(number, until) for number in range(min(futures, _A_FIRST_LOOK))]
    if not is_promising(_read(moment, standing, until, logs)):
        return None
    logs += (moment.future(number, until) for number in range(len(logs), futures))
    return _read(moment, standing, until, logs)


def _read(moment: Moment, standing: Standing, until: int, logs: list[Log]) -> Forecast:
    stake, audience, cast = standing.stake, standing.audience, standing.scenario.cast
    believers = tuple(
        who
        for who in (audience.believers if audience else ())
        if audience and cast[who].headcount >= _NOW_AND_THEN * audience.ayes
    )
    question = Question(stake, _deadline(moment, Question(stake, until), logs))
    courses, verdicts, leads_to_it = [], [], Counter[Key]()
    for log in logs:
        course, verdict = question.course(moment, log)
        courses.append(course)
        verdicts.append(verdict)
        causes = _causes(log, verdict.how.event)
        leads_to_it.update(key for key, it in course.items() if it.event in causes)
    return Forecast(
        moment.t,
        question,
        until,
        courses,
        verdicts,
        leads_to_it,
        standing.sides,
        believers,
        standing.champion,
        (standing.site, standing.focus.place if standing.focus else None),
        standing.is_cast,
        standing.focus.spell if standing.focus else None,
        standing.is_begun,
    )


def _causes(log: Log, event: int | None) -> set[int]:
    found = {event} if event else set()
    for _ in range(_LINKS_BACK):
        found |= {cause for id_ in found for cause in log[id_].causes}
    return found


def _deadline(moment: Moment, open_ended: Question, logs: list[Log]) -> int:
    """The hour that the want sets, a short scene's end, or when it is nearly always settled."""
    stake, last = open_ended
    if stake.due and moment.tick < stake.due <= last:
        return stake.due
    if stake.thing or last - moment.tick <= _A_SESSION:
        return last
    deeds = [it for log in logs if (it := open_ended.verdict(moment, log).how).event]
    # Every spell ends at last, in sleep if not otherwise. That is no crisis while there is another.
    undone = [it for it in deeds if it.milestone.sort in UNDOINGS]
    if len(undone) >= _A_REAL_THREAT * len(logs):
        deeds = undone
    waits = sorted(
        it.t // TICK_SECONDS - moment.tick + _A_NIGHT * (it.milestone.sort == "ends_sleep")
        for it in deeds
    )
    if not waits:
        return last
    wait = min(waits[-1], waits[len(waits) * 4 // 5] * 3 // 2)
    clock, round_to = moment.scenario.clock, HOUR if wait > 2 * HOUR else 15 * MINUTE
    tick = moment.tick + wait
    return min(last, tick + round_to - clock.time_of_day(tick) % round_to)
