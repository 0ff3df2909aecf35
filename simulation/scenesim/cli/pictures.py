"""`view`, `map` and `studio`."""

from pathlib import Path
from typing import Annotated

import typer

import scenesim
from scenesim.cli.options import Overrides, Source, assignments, load, remark, show
from scenesim.lab.files import check_output, check_page, write_whole

Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same run.")]


def view(
    source: Source,
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The page to write.")],
    seed: Seed = None,
    overrides: Overrides = None,
) -> None:
    """Write a replay of one run, as a web page that works offline."""
    check_page(out)
    played = scenesim.run(load(source, overrides), seed)
    write_whole(out, scenesim.view(played))
    remark(f"Seed {played.seed}. Open {out} in a web browser.")


def draw_map(
    source: Source,
    seed: Seed = None,
    at: Annotated[
        str | None,
        typer.Option(metavar="MOMENT", help="Like '10 min' or 'day 3 15:40'.  [default: the end]"),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.svg", help="Write this, and print nothing.")
    ] = None,
    overrides: Overrides = None,
) -> None:
    """Draw the map as SVG: as the scene opens or, with --seed, at a moment of that run."""
    if at is not None and seed is None:
        raise scenesim.InputError("--at is a moment of one run. Say which with --seed.")
    if out:
        check_output(out, "an SVG picture", ".svg")
    scenario = load(source, overrides)
    picture = scenesim.map_svg(scenario if seed is None else scenesim.run(scenario, seed), at)
    if out:
        write_whole(out, picture)
    else:
        show(picture)


def studio(
    source: Annotated[
        str | None, typer.Argument(metavar="[SCENARIO]", help="A file or a bundled name to open.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(help="Where it may read and save.  [default: the file's folder, or this one]"),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed to start with.")] = 1,
    port: Annotated[int, typer.Option(help="0 takes any that is free.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open it in your web browser.")] = True,
    overrides: Overrides = None,
) -> None:
    """Edit a scenario and watch it play, in your web browser."""

    def announce(address: str) -> None:
        show(f"The studio is at {address}")
        remark("Leave this running while you work. Ctrl+C stops it.")

    scenesim.open_studio(
        source,
        folder=folder,
        seed=seed,
        port=port,
        browser=browser,
        on_ready=announce,
        set=assignments(overrides),
    )
