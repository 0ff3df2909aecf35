"""`batch` and `export`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import scenesim
from scenesim.cli.many_runs import FirstSeed, Report, Runs, Scheduler, Workers, watched
from scenesim.cli.options import Overrides, Source, load, remark, show
from scenesim.lab.batch import RESUMABLE
from scenesim.lab.files import check_output, check_page, write_whole
from scenesim.lab.wording import counted


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    MD = "md"
    TXT = "txt"
    HTML = "html"


def batch(
    source: Source,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The SQLite file to keep the runs in.")],
    runs: Runs = 1000,
    seed: FirstSeed = 0,
    overrides: Overrides = None,
    report: Report = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Play many runs into a file, and say what usually happens.

    The same command again carries on where it stopped.
    """
    scenario = load(source, overrides)
    if report:
        check_page(report)
        if report.resolve() == out.resolve():
            raise scenesim.InputError("--report and --out need different files")
    with watched("runs", RESUMABLE) as progress:
        played = scenesim.batch(
            scenario, runs, out, seed=seed, workers=workers, executor=scheduler, progress=progress
        )
    if others := len(played) - runs + sum(seed <= it < seed + runs for it in played.errors):
        remark(f"The figures include {counted(others, 'run')} of other seeds, already in {out}.")
    show(played.summary())
    if report:
        write_whole(report, played.report())
        remark(f"Wrote {report}.")
    if not len(played):
        raise scenesim.StoppedError("Every run failed.")


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from 'scenesim batch'.")],
    format_: Annotated[
        Format | None,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="Logs, a row a run, stories, the summary, or a page of charts.  "
            "[default: the ending of --out, or jsonl]",
        ),
    ] = None,
    seeds: Annotated[
        list[int] | None,
        typer.Option("--seed", metavar="N", help="Only this run. May be repeated."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write this, and print nothing.")
    ] = None,
) -> None:
    """Print the runs in a batch file, in seed order, or its figures."""
    stored = scenesim.open_batch(file)
    if out is None:
        sys.stdout.writelines(stored.export(format_ or Format.JSONL, seeds or None))
        sys.stdout.flush()
        return
    ending = out.suffix.casefold().removeprefix(".")
    if not format_ and ending not in Format:
        raise scenesim.InputError(f"end {out} with one of .{', .'.join(Format)}")
    format_ = format_ or Format(ending)
    check_output(out, f"the {format_} format", f".{format_}")
    if out.resolve() == file.resolve():
        raise scenesim.InputError(f"{out} is the batch itself: give another --out")
    write_whole(out, stored.export(format_, seeds or None))
    remark(f"Wrote {out}.")
