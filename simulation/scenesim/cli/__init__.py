"""The `scenesim` command: thin commands over the Python API."""

import io
import sys
from typing import Annotated

import typer

from scenesim import InputError, StoppedError
from scenesim.chronicle.log import program_version
from scenesim.cli import (
    adventures,
    batches,
    experiments,
    generating,
    importing,
    odds,
    pictures,
    playing,
    scenarios,
)

app = typer.Typer(
    help="Play out a scene under tabletop magic rules, and see what story comes of it.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)
app.command()(playing.run)
app.command()(playing.why)
app.command()(pictures.view)
app.command("map")(pictures.draw_map)
app.command()(pictures.studio)
app.command("list")(scenarios.list_bundled)
app.command()(scenarios.copy)
app.command()(scenarios.check)
app.command()(scenarios.schema)
app.command()(batches.batch)
app.command()(batches.export)
app.command()(experiments.compare)
app.command()(experiments.whatif)
app.command()(adventures.futures)
app.command()(adventures.sift)
app.command()(adventures.seeds)
app.command()(generating.new)
app.command("import")(importing.import_map)
app.add_typer(odds.app, name="odds")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"scenesim {program_version()}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def _complain(error: Exception) -> None:
    try:
        print(error, file=sys.stderr)
    except BrokenPipeError:
        sys.stderr = io.StringIO()  # or flushing it on the way out would change the exit status


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A log is the same bytes on every system.
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        app()
    except InputError as error:
        _complain(error)
        sys.exit(2)
    except StoppedError as error:
        _complain(error)
        sys.exit(1)
