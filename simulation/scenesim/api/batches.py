"""Many runs of one scenario, kept in a file."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from functools import cached_property
from operator import index
from pathlib import Path
from typing import TYPE_CHECKING

from scenesim.api.runs import LARGEST_SEED, Run
from scenesim.api.scenarios import Scenario
from scenesim.errors import InputError, unknown
from scenesim.lab import export
from scenesim.lab.batch import fill
from scenesim.lab.batch_file import reading
from scenesim.lab.engine import Progress, unwatched
from scenesim.lab.rates import Rate
from scenesim.lab.reader import stored_runs
from scenesim.lab.sift import Pick, sift
from scenesim.lab.summary import summary
from scenesim.lab.tally import Tally
from scenesim.scenario.document import Document

if TYPE_CHECKING:
    from pandas import DataFrame


class Batch:
    """A batch file, from `batch` or `open_batch`. It holds nothing open."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with reading(path) as store:
            self._recipe = store.recipe

    @cached_property
    def _tally(self) -> Tally:
        return export.tally_of(self._path)

    @property
    def scenario(self) -> Scenario:
        recipe = self._recipe
        return Scenario(recipe.scenario(), Document(recipe.source, recipe.data()), recipe.overrides)

    @property
    def outcomes(self) -> dict[str, Rate]:
        """For each outcome its `rate`, with the 95% interval from `low` to `high`."""
        return self._tally.outcomes

    @property
    def errors(self) -> dict[int, str]:
        """By seed, what each failed run raised."""
        with reading(self._path) as store:
            return store.errors()

    def runs(self, seeds: Iterable[int] | None = None) -> Iterator[Run]:
        """The finished runs in seed order, read from the file and not played again."""
        scenario = self.scenario
        return (Run(scenario, log) for _, log in stored_runs(self._path, _listed(seeds)))

    def sift(self, count: int = 5, *, progress: Progress = unwatched) -> list[Pick]:
        """The best stories, no two of one shape. Each has `seed`, `pattern`, `why` and `story`."""
        return sift(self._path, count, len(self), progress)

    def summary(self) -> str:
        return summary(self._tally)

    def report(self) -> str:
        """One offline page of charts, as HTML."""
        from scenesim.lab.report import batch_page  # Few commands need Jinja.

        return batch_page(self._tally)

    def export(self, format: str, seeds: Iterable[int] | None = None) -> Iterator[str]:
        """The text of `scenesim export`, a run at a time."""
        if format not in export.EXPORTERS:
            raise InputError(unknown("format", format, export.EXPORTERS))
        return export.EXPORTERS[format](self._path, _listed(seeds))

    def dataframe(self) -> "DataFrame":
        """One row a run, indexed by seed, with the columns of the CSV export."""
        from pandas import DataFrame  # It takes half a second to import.

        header, *rows = export.rows(self._path)
        answers = export.outcome_columns(self._recipe.scenario().outcomes)
        types = dict.fromkeys(answers, "boolean") | dict.fromkeys(export.COUNTS, "Int64")
        return DataFrame(rows, columns=header).astype(types).set_index("seed")

    def __len__(self) -> int:
        """The number of finished runs."""
        return self._tally.runs

    def __repr__(self) -> str:
        return f"<Batch in {str(self._path)!r}>"


def batch(
    scenario: Scenario,
    runs: int,
    out: str | Path,
    *,
    seed: int = 0,
    workers: int | None = 1,
    executor: Executor | str | None = None,
    progress: Progress = unwatched,
) -> Batch:
    """Play `runs` seeds from `seed` into the SQLite file `out`, skipping those that it has.

    One worker is this process, and None is a process for each core. `executor` is used instead if
    given: any `concurrent.futures.Executor`, or the address of a Dask scheduler.
    """
    fill(Path(out), scenario._recipe, seed_range(seed, runs), workers, executor, progress)
    return Batch(Path(out))


def open_batch(path: str | Path) -> Batch:
    return Batch(Path(path))


def seed_range(first: int, runs: int) -> range:
    if index(runs) < 1:
        raise InputError("the number of runs must be at least 1")
    if not 0 <= index(first) <= LARGEST_SEED - runs + 1:
        raise InputError(f"a seed is a whole number from 0 to {LARGEST_SEED:,}")
    return range(first, first + runs)


def _listed(seeds: Iterable[int] | None) -> list[int] | None:
    return None if seeds is None else [index(seed) for seed in seeds]
