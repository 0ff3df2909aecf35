"""`import`."""

import sys
from typing import Annotated

import typer

import scenesim
from scenesim.cli.options import NewFile, remark, show_or_save


def import_map(
    map_file: Annotated[
        str,
        typer.Argument(metavar="MAPFILE", help="Universal VTT, One Page Dungeon JSON, or GraphML."),
    ],
    cast: Annotated[
        str | None, typer.Option(metavar="CSVFILE", help="Characters, one to a row.")
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The cast list's, like cp1251, if its names look wrong."),
    ] = None,
    out: NewFile = None,
) -> None:
    """Make a scenario from a map and a cast list."""
    imported = scenesim.import_map(map_file, cast=cast, encoding=encoding)
    if out or not sys.stdout.isatty():  # on a terminal they are about to be shown, as comments
        for note in imported.notes:
            remark(note)
    show_or_save(imported.yaml, out)
