"""Filling a batch file with the runs that it lacks."""

from concurrent.futures import Executor
from pathlib import Path

from scenesim.errors import StoppedError
from scenesim.lab.batch_file import check_target, writing
from scenesim.lab.engine import Progress, start_engine
from scenesim.lab.recipe import Recipe

RESUMABLE = "The finished runs are saved, and the same command plays the rest."


def fill(
    path: Path,
    recipe: Recipe,
    seeds: range,
    workers: int | None,
    executor: Executor | str | None,
    progress: Progress,
) -> None:
    check_target(path, recipe)  # before the wait for a cluster
    try:
        with start_engine(workers, executor) as engine, writing(path, recipe) as store:
            done = store.finished_among(seeds)
            progress(done, len(seeds))
            missing = (seed for seed in seeds if not store.is_finished(seed))
            for _, results in engine.play([(recipe, missing)], logs=True):
                store.add(results)
                done += len(results)
                progress(done, len(seeds))
    except StoppedError as error:
        raise StoppedError(f"{error} {RESUMABLE}") from error
