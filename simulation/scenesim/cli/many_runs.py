"""What the commands that play many runs share: their flags, and showing progress."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from scenesim.cli.options import remark
from scenesim.lab.engine import Progress
from scenesim.mapping.labels import duration

_SECONDS_BETWEEN_LINES = 5

Runs = Annotated[int, typer.Option(metavar="N", help="How many seeds to play.")]
FirstSeed = Annotated[int, typer.Option("--seed", metavar="S", help="The first seed.")]
Workers = Annotated[
    int | None, typer.Option(metavar="W", help="Processes to play in.  [default: one a core]")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Also write a page of charts.")
]


@contextmanager
def watched(noun: str, if_interrupted: str = "") -> Iterator[Progress]:
    """A bar on a terminal, and otherwise a line now and then."""
    try:
        with _bar(noun) if sys.stderr.isatty() else _lines(noun) as progress:
            yield progress
    except KeyboardInterrupt:
        remark(f"Interrupted. {if_interrupted}".strip())
        raise typer.Exit(130) from None


@contextmanager
def _bar(noun: str) -> Iterator[Progress]:
    from rich import console, progress

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), noun
    left = progress.TimeRemainingColumn(), "left"
    with progress.Progress(
        *columns, *left, console=console.Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task(noun, total=None)

        def update(done: int, total: int) -> None:
            # Runs that were already stored must not count toward the speed.
            move = bar.reset if bar.tasks[0].total is None else bar.update
            move(task, completed=done, total=total)

        yield update


@contextmanager
def _lines(noun: str) -> Iterator[Progress]:
    began = last = monotonic()
    at_start: int | None = None
    # The wait for the first result is mostly start-up, and says nothing of the speed.
    under_way: tuple[float, int] | None = None

    def update(done: int, total: int) -> None:
        nonlocal at_start, under_way, last
        now = monotonic()
        if at_start is None:
            at_start = done
            if done:
                remark(f"{done:,} of {total:,} {noun} were already done.")
        elif done == total:
            remark(f"{done:,} of {total:,} {noun}, in {duration(round(now - began))}.")
        elif under_way is None:
            under_way, last = (now, done), now
        elif now - last >= _SECONDS_BETWEEN_LINES and done > under_way[1]:
            since, done_then = under_way
            last, left = now, (now - since) / (done - done_then) * (total - done)
            remark(f"{done:,} of {total:,} {noun}, about {duration(round(left))} left.")

    yield update
