"""Feeding seeds to an executor a few at a time, so that memory does not grow with their number."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import contextmanager
from itertools import islice

from scenesim.chronicle.log import program_version
from scenesim.errors import InputError, StoppedError
from scenesim.lab import executors
from scenesim.lab.recipe import Recipe
from scenesim.lab.worker import Lot, Result, play_seeds

type Progress = Callable[[int, int], None]
"""Told how much is done, and how much there is in all."""
type Job = tuple[Recipe, Iterable[int]]
type _Task = tuple[int, Future[Lot]]

_TASK_SECONDS = 0.15
_MOST_RUNS_A_TASK = 100
_TASKS_A_WORKER = 4
_SECONDS_BETWEEN_CHECKS = 1


def unwatched(done: int, total: int) -> None:
    """The `Progress` for when nobody is looking."""


class Engine:
    def __init__(
        self, executor: Executor, workers: int, check: Callable[[], None] | None = None
    ) -> None:
        """`check` is called while a result is slow to come, and raises if it never will."""
        self._executor, self._check = executor, check
        self._ahead = 1 if isinstance(executor, executors.InProcess) else workers * _TASKS_A_WORKER
        self._runs_a_task = 1

    def play(self, jobs: Iterable[Job], logs: bool = False) -> Iterator[tuple[int, list[Result]]]:
        """Results in the order that they were asked for, each lot with the index of its job."""
        waiting: deque[_Task] = deque()
        try:
            for index, (recipe, seeds) in enumerate(jobs):
                left = iter(seeds)
                while lot := list(islice(left, self._runs_a_task)):
                    with _failures_explained():
                        work = recipe.text, lot, logs, program_version()
                        waiting.append((index, self._executor.submit(play_seeds, *work)))
                    if len(waiting) >= self._ahead:
                        yield self._collect(waiting.popleft())
            while waiting:
                yield self._collect(waiting.popleft())
        finally:
            for _, future in waiting:
                future.cancel()

    def _collect(self, task: _Task) -> tuple[int, list[Result]]:
        index, future = task
        with _failures_explained():
            while self._check and not future.done():
                if not wait([future], _SECONDS_BETWEEN_CHECKS).done:
                    self._check()
            lot = future.result()
        fitting = int(_TASK_SECONDS / max(lot.seconds_a_run, 1e-6))
        self._runs_a_task = max(1, min(fitting, _MOST_RUNS_A_TASK))
        return index, lot.results


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except StoppedError:
        raise
    except BrokenExecutor as error:
        raise StoppedError("A worker died.") from error
    except CancelledError as error:
        raise StoppedError("The workers can no longer be reached.") from error
    except Exception as error:
        raise StoppedError(f"A worker could not play: {error}.") from error


@contextmanager
def start_engine(workers: int | None, on: Executor | str | None) -> Iterator[Engine]:
    """`on` is an executor, which is left running, or the address of a Dask scheduler."""
    if workers is not None and not 1 <= workers <= executors.MOST_WORKERS:
        raise InputError(f"the number of workers is from 1 to {executors.MOST_WORKERS}")
    if isinstance(on, str):
        with executors.dask_cluster(on) as cluster:
            yield Engine(cluster.executor, max(cluster.threads(), 1), cluster.check)
    elif on is not None:
        yield Engine(on, max(workers or 1, executors.cores()))
    elif (count := workers or executors.cores()) == 1:
        with executors.this_process() as here:
            yield Engine(here, 1)
    else:
        with executors.process_pool(count) as pool:
            yield Engine(pool, count)
