"""Finding seeds that differ from one another, in one scenario or across many."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import PurePath
from typing import NamedTuple

from scenesim.adventure.cuts import Cut, cuts
from scenesim.adventure.milestones import Key
from scenesim.adventure.picking import Outline
from scenesim.adventure.seed import Seed, Style, write
from scenesim.adventure.stakes import CENTRAL, Stake
from scenesim.adventure.standards import Standard, study
from scenesim.adventure.words import Words
from scenesim.lab.recipe import Recipe
from scenesim.scenario.model import Scenario

_RUNS_A_SEED, _FEWEST_RUNS = 8, 120
_RUNS_OF_EACH_OF_MANY, _SCENARIOS_A_SEED = 6, 5
_TRIES_A_SEED, _FEWEST_TRIES = 3, 20
_TIRING = 3
"""What a crisis loses in appeal each time that it is used."""
_A_FALSE_START = 0.1
"""The share of that which it loses for a cut that will not do, since another of it may."""


class Field(NamedTuple):
    """A scenario to look in, with any party added offstage."""

    recipe: Recipe
    scenario: Scenario
    party: Sequence[str] = ()


class Harvest:
    def __init__(self, futures: int) -> None:
        self._futures, self._style = futures, Style()
        self._shapes: set[Hashable] = set()
        self._crises: defaultdict[Hashable, float] = defaultdict(float)

    def from_one(self, field: Field, count: int, first_seed: int) -> Iterator[Seed]:
        seeds = range(first_seed, first_seed + max(_FEWEST_RUNS, _RUNS_A_SEED * count))
        found = self._cuts(field, seeds)
        tries = max(_FEWEST_TRIES, _TRIES_A_SEED * (count + 2))
        # Different pasts can lead to the same countdown. Such a cut waits for the others.
        repeats: list[Cut] = []
        novel = self._reap(field, found, tries, Standard.GRIPPING, repeats, count)
        rest = self._reap(field, repeats, tries, Standard.GRIPPING)
        yield from islice(chain(novel, rest), count)
        # A scenario with no better moment still deserves a seed, but a set is not padded.
        for standard in (Standard.PLAYABLE, Standard.LEVERS, Standard.ANY):
            if not self._shapes:
                self._crises.clear()
                yield from islice(self._reap(field, found, _FEWEST_TRIES // 2, standard), 1)

    def from_many(self, fields: Iterable[Field], count: int) -> Iterator[Seed]:
        """At most one from each, so that no two share a cast, and on its central question."""
        self._style.one_each = True

        def best(field: Field) -> Seed | None:
            found = self._cuts(field, range(_RUNS_OF_EACH_OF_MANY))
            top = max((it.importance for it in found), default=0)
            central = [it for it in found if it.importance >= max(top, CENTRAL)]
            return next(self._reap(field, central, _TRIES_A_SEED, Standard.FULL), None)

        return islice(filter(None, map(best, islice(fields, _SCENARIOS_A_SEED * count))), count)

    def _cuts(self, field: Field, seeds: range) -> list[Cut]:
        from scenesim.scene.model import play  # Mesa takes a second to import.

        return [cut for seed in seeds for cut in cuts(field.scenario, play(field.scenario, seed))]

    def _reap(
        self,
        field: Field,
        found: list[Cut],
        most_tries: int,
        standard: Standard,
        repeats: list[Cut] | None = None,
        most_repeats: int = 1,
    ) -> Iterator[Seed]:
        """If there is a list of `repeats`, a cut whose countdown has been given goes onto it."""

        def crisis(cut: Cut) -> Hashable:
            decides = cut.crisis and (cut.crisis.kind, getattr(cut.crisis, "newcomers", ()))
            return field.recipe.source, cut.stake, decides

        def appeal(cut: Cut) -> float:
            return cut.appeal - _TIRING * (self._crises[crisis(cut)] + barren[cut.stake])

        def admits(cut: Cut, ahead: Outline) -> bool:
            if repeats is None or {it.key for it in ahead.steps} not in countdowns:
                return True
            repeats.append(cut)
            return False

        countdowns: list[set[Key]] = []
        tried, barren = set[Hashable](), Counter[Stake]()
        for _ in range(most_tries):
            fresh = (it for it in found if it.shape not in tried and it.shape not in self._shapes)
            cut = max(fresh, key=appeal, default=None)
            if not cut or len(repeats or ()) >= most_repeats:
                return
            tried.add(cut.shape)
            is_new = partial(admits, cut)
            if grown := seed_of(field, cut, self._futures, self._style, standard, is_new):
                countdowns.append({it.key for it in grown.countdown})
                self._shapes.add(cut.shape)
                self._crises[crisis(cut)] += 1
                barren[cut.stake] = 0
                yield grown
            else:
                self._crises[crisis(cut)] += _A_FALSE_START
                barren[cut.stake] += 1


def seed_of(
    field: Field,
    cut: Cut,
    futures: int,
    style: Style,
    standard: Standard = Standard.ANY,
    admits: Callable[[Outline], bool] = lambda _: True,
) -> Seed | None:
    recipe, number = field.recipe, cut.log.seed
    id_ = f"{PurePath(recipe.source).stem}-{number}-{cut.crisis.id if cut.crisis else 0}"
    words = Words(field.scenario, f"{field.scenario.title} {number} {cut.tick}", style.wordings)
    studied = study(field.scenario, cut, field.party, futures, words, standard, admits)
    return write(*studied, id_, recipe, style) if studied else None
