"""Carrying a run on from a moment, and cutting adventure seeds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count as counting
from pathlib import Path
from typing import Any

from scenesim.adventure import futures as forecasting
from scenesim.adventure.cuts import cuts_at
from scenesim.adventure.futures import Likely, Moment
from scenesim.adventure.harvest import Field, Harvest, seed_of
from scenesim.adventure.party import with_party
from scenesim.adventure.printing import PRINTERS
from scenesim.adventure.seed import FUTURES, Seed, Style
from scenesim.adventure.words import Words
from scenesim.api.batches import seed_range
from scenesim.api.runs import Run
from scenesim.api.scenarios import Scenario, as_yaml, load
from scenesim.errors import InputError, unknown
from scenesim.lab import tables, wording
from scenesim.lab.engine import Progress, unwatched
from scenesim.lab.rates import Rate
from scenesim.scenario.changes import read_changes
from scenesim.scenario.times import TICK_SECONDS, parse_moment
from scenesim.story.english import capitalised

_MOST_LISTED, _WORTH_LISTING = 8, 3
_STAKES_TRIED = 3


class Futures:
    """Many ways that one run might go on, from `futures`."""

    def __init__(self, source: Scenario, moment: Moment, runs: int, progress: Progress) -> None:
        self._source, self._moment, self._courses = source, moment, []
        self.outcomes = {name: Rate() for name in moment.scenario.outcomes}
        """For each outcome its `rate`, with the 95% interval from `low` to `high`."""
        self._failures: Counter[str] = Counter()
        for number in seed_range(0, runs):
            progress(number, runs)
            log = moment.future(number)
            self._courses.append(moment.course(log))
            self._failures.update(forecasting.failed_changes(moment.scenario, log))
            for name, question in moment.scenario.outcomes.items():
                self.outcomes[name].add(number, question.holds(log.events))
        progress(runs, runs)

    @property
    def likeliest(self) -> list[Likely]:
        """What happens next, commonest first: each has `text`, `probability` and a `future`."""
        return forecasting.likeliest(self._courses, Words(self._moment.scenario))

    def run(self, future: int) -> Run:
        return Run(self._source, self._moment.future(future))

    def summary(self) -> str:
        scenario, percent = self._moment.scenario, wording.percent
        words = Words(scenario)
        steps = [
            it
            for it in forecasting.steps_of(self._courses)
            if it.milestone.weight >= _WORTH_LISTING
        ]
        weightiest = sorted(steps, key=lambda it: -it.milestone.weight * it.probability)
        ways = [
            (percent(it.probability), str(it.future), it.text)
            for it in self.likeliest[:_MOST_LISTED]
        ]
        when = [
            (percent(it.probability), wording.moment(scenario, it.t), capitalised(it.worded(words)))
            for it in steps
            if it in weightiest[:_MOST_LISTED]
        ]
        rates = [
            (name, percent(it.rate), wording.interval(it)) for name, it in self.outcomes.items()
        ]
        failures = [(percent(n / len(self._courses)), it) for it, n in self._failures.items()]
        sections = (
            tables.Table("Changes that come to nothing", ("chance", ""), failures),
            tables.Table("What happens next", ("chance", "future", ""), ways),
            tables.Table("Sooner or later", ("chance", "usually at", ""), when),
            tables.Table("Outcomes of the whole run", ("", "rate", "95% interval"), rates),
        )
        heading = (
            f"{scenario.title}, seed {self._moment.seed}, from "
            f"{scenario.clock.stamp(self._moment.tick)}: {len(self._courses):,} futures"
        )
        return "\n\n".join((heading, *(tables.as_text(it) for it in sections if it.rows))) + "\n"


def _tick(run: Run, at: str | int) -> int:
    scenario = run._scenario
    tick = -(-at // TICK_SECONDS) if isinstance(at, int) else parse_moment(at, scenario.starts)
    ends = next(
        (it.t // TICK_SECONDS for it in run._log.events[-1:] if it.kind == "scene_end"),
        scenario.lasts,
    )
    if not 0 <= tick <= ends:
        raise InputError(
            f"this run is over by {scenario.clock.stamp(ends)}. Give an earlier moment."
        )
    return tick


def futures(
    run: Run,
    at: str | int,
    changes: Iterable[str | Mapping[str, object]] = (),
    *,
    runs: int = 200,
    progress: Progress = unwatched,
) -> Futures:
    """Keep `run` up to the moment `at` (or so many seconds in), and play on with fresh dice.

    Each change is a cue with no time, such as `{"who": "sailors", "put": "hut", "stay": "6 h"}`.
    """
    source, tick = run._source, _tick(run, at)
    cues = read_changes(source._recipe.data(), [as_yaml(each) for each in changes])
    return Futures(source, Moment(source._content, run.seed, tick, cues), runs, progress)


class AdventureSeed:
    """A situation to run at the table, from `seeds` or `seed_at`."""

    def __init__(self, seed: Seed) -> None:
        self._seed = seed

    def as_dict(self) -> dict[str, Any]:
        """As `seeds --format json` prints it."""
        return self._seed.as_record()

    def markdown(self, *, handout: bool = False) -> str:
        return format_seeds([self], "md", handout=handout)

    def __repr__(self) -> str:
        return f"<AdventureSeed {self._seed.title!r}>"


def seeds(
    scenario: Scenario | None = None,
    count: int = 1,
    *,
    seed: int = 0,
    party: str | Path | None = None,
    futures: int = FUTURES,
    progress: Progress = unwatched,
) -> list[AdventureSeed]:
    """Up to `count` seeds of different causal shapes. With no scenario, each has a generated one.

    `party` is a CSV file of player characters, who join at the moment of the seed.
    """
    seed_range(seed, count)
    if futures < 10:
        raise InputError("a seed needs at least 10 futures")
    harvest, found = Harvest(futures), []
    if scenario:
        growing = harvest.from_one(_field(scenario, party), count, seed)
    else:
        generated = (load(f"random-{number}") for number in counting(seed))
        growing = harvest.from_many((_field(it, party) for it in generated), count)
    progress(0, count)
    for grown in growing:
        found.append(AdventureSeed(grown))
        progress(len(found), count)
    return found


def seed_at(run: Run, at: str | int) -> AdventureSeed:
    """The adventure that starts at one moment of a run (or so many seconds in)."""
    for cut in cuts_at(run._scenario, run._log, _tick(run, at))[:_STAKES_TRIED]:
        if grown := seed_of(_field(run._source, None), cut, FUTURES, Style()):
            return AdventureSeed(grown)
    raise InputError("too little is likely to happen after this moment. Try an earlier one.")


def format_seeds(
    seeds: Sequence[AdventureSeed], format: str = "md", *, handout: bool = False
) -> str:
    """As `md`, `html`, `json` or `csv`. A `handout` has only what the players may know."""
    if format not in PRINTERS:
        raise InputError(unknown("format", format, PRINTERS))
    return PRINTERS[format]([each._seed for each in seeds], handout)


def _field(scenario: Scenario, party: str | Path | None) -> Field:
    if party is None:
        return Field(scenario._recipe, scenario._content)
    return with_party(scenario._recipe, scenario._content, party)
