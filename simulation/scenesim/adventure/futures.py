"""Many futures of one past, and what they have in common."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import median_low
from typing import NamedTuple

from scenesim.adventure.milestones import Key, Milestone, milestones
from scenesim.adventure.short_names import Page
from scenesim.adventure.words import Noun, Words
from scenesim.chronicle.log import Log
from scenesim.scenario.cues import Cue
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.english import capitalised
from scenesim.story.entries import entry
from scenesim.story.names import Names

_WORTH_A_PLACE_IN_A_PLOT = 6
_MOST_ALTERNATIVES = 2
_RARE = 0.1
_A_WIDE_SPAN, _ROUND_TO = 1500, 300


class Occurrence(NamedTuple):
    t: int
    milestone: Milestone
    event: int | None = None
    place: str | None = None


type Course = dict[Key, Occurrence]
"""The first time of each milestone of one future, in order."""


@dataclass(frozen=True)
class Moment:
    """A run, stopped."""

    scenario: Scenario
    seed: int
    tick: int
    cues: tuple[Cue, ...] = ()
    """What is changed at that moment."""

    @property
    def t(self) -> int:
        return self.tick * TICK_SECONDS

    def future(self, number: int, until: int | None = None) -> Log:
        from scenesim.scene.forks import Fork  # Mesa takes a second to import.
        from scenesim.scene.model import play

        return play(self.scenario, self.seed, fork=Fork(self.tick, number, self.cues, until))

    def course(self, log: Log) -> Course:
        found: Course = {}
        for happened, step in milestones(self.scenario, log):
            if happened.t >= self.t:
                found.setdefault(
                    step.key, Occurrence(happened.t, step, happened.id, happened.place)
                )
        return found


def failed_changes(scenario: Scenario, log: Log) -> list[str]:
    """In the words of the log."""
    changes = set(log.changes)
    foiled = (it for it in log.events if it.kind == "thwarted" and changes.intersection(it.causes))
    return [*dict.fromkeys(capitalised(entry(it, Names(scenario))) for it in foiled)]


class Step(NamedTuple):
    """One milestone, over many futures."""

    milestone: Milestone
    """Its `others` are the fewest people who between them account for nine times in ten."""
    either: bool
    """Whether it is now one of those and now another, or always all of them."""
    probability: float
    t: int
    """The middle one of the times at which it happens."""
    span: tuple[int, int] | None = None
    """Between which it happens four times in five, if those are far apart."""
    place: str | None = None
    """Where it happens, if that is the same nine times in ten."""

    @property
    def key(self) -> Key:
        return self.milestone.key

    @property
    def sort(self) -> str:
        return self.milestone.sort

    def worded(self, words: Words, use: str = "step", **more: object) -> str:
        others = self.milestone.others
        named = words.people(others, self.either) if others else None
        if self.either and len(others) > _MOST_ALTERNATIVES:
            named = Noun(words.say("line.or_another", others=others[:1]))
        return self.milestone.worded(words, use, named, **more)


def steps_of(courses: list[Course]) -> list[Step]:
    """In order of time."""
    seen: defaultdict[Key, list[Occurrence]] = defaultdict(list)
    for course in courses:
        for key, occurrence in course.items():
            seen[key].append(occurrence)
    steps = []
    for occurrences in seen.values():
        others, either = _accounting_for([it.milestone.others for it in occurrences])
        usual = occurrences[0].milestone._replace(others=others)
        t, span = median_low(it.t for it in occurrences), _span([it.t for it in occurrences])
        ((place, there),) = Counter(it.place for it in occurrences).most_common(1)
        place = place if there >= (1 - _RARE) * len(occurrences) else None
        steps.append(Step(usual, either, len(occurrences) / len(courses), t, span, place))
    return sorted(steps, key=lambda step: step.t)


def _span(times: list[int]) -> tuple[int, int] | None:
    """
    >>> _span([0, 60, 120]), _span([*range(0, 6000, 60)])
    (None, (600, 5400))
    """
    tail, times = len(times) // 10, sorted(times)
    early, late = times[tail], times[-1 - tail]
    if late - early < _A_WIDE_SPAN:
        return None
    return early - early % _ROUND_TO, late + -late % _ROUND_TO


def _accounting_for(groups: list[tuple[str, ...]]) -> tuple[tuple[str, ...], bool]:
    """
    >>> _accounting_for([("a", "b"), ("a",)]), _accounting_for([("a", "b"), ("c",), ("c",)])
    ((('a',), False), (('c', 'a'), True))
    """
    if always := tuple(who for who in groups[0] if all(who in it for it in groups)):
        return always, False
    named: list[str] = []
    while len(left := [it for it in groups if it and not {*it} & {*named}]) > len(groups) * _RARE:
        named.append(Counter(who for it in left for who in it).most_common(1)[0][0])
    return tuple(named), len(named) > 1


class Likely(NamedTuple):
    text: str
    probability: float
    future: int
    """The first that goes this way."""


def likeliest(courses: list[Course], words: Words, most_steps: int = 3) -> list[Likely]:
    """Futures grouped by their first few turns."""
    groups: defaultdict[tuple[Milestone, ...], list[int]] = defaultdict(list)
    for number, course in enumerate(courses):
        turns = [it.milestone for it in course.values()]
        weighty = [it for it in turns if it.weight >= _WORTH_A_PLACE_IN_A_PLOT]
        groups[tuple(weighty[:most_steps])].append(number)

    def told(turns: tuple[Milestone, ...]) -> str:
        page, steps = Page(words.scenario), (Step(it, False, 1, 0) for it in turns)
        sentences = (f"{capitalised(page.tell(it.worded(words)))}." for it in steps)
        return " ".join(sentences) or "Nothing more of note happens."

    ranked = sorted(groups.items(), key=lambda group: -len(group[1]))
    return [Likely(told(turns), len(it) / len(courses), it[0]) for turns, it in ranked]
