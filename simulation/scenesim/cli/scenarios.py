"""`list`, `copy`, `check` and `schema`."""

import json
from typing import Annotated

import typer

import scenesim
from scenesim.cli.options import NewFile, Overrides, Source, load, remark, show, show_or_save


def list_bundled() -> None:
    """List the bundled scenarios."""
    names = scenesim.bundled()
    width = max(map(len, names))
    for name in names:
        scenario = scenesim.load(name)
        show(f"{name:<{width}}  {scenario.title}")


def copy(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A name from 'scenesim list'.")],
    out: NewFile = None,
) -> None:
    """Print or save a bundled scenario, to edit as your own."""
    show_or_save(scenesim.bundled_text(name), out)


def check(source: Source, overrides: Overrides = None) -> None:
    """Report everything that is wrong with a scenario, or that can never come to anything."""
    scenario = load(source, overrides)
    warnings = scenario.warnings
    for warning in warnings:
        remark(f"warning: {warning}")
    count = f", with {len(warnings)} warning{'s' * (len(warnings) > 1)}" if warnings else ""
    show(f"{source}: {scenario.title} is a valid scenario{count}.")


def schema() -> None:
    """Print the JSON Schema of a scenario file."""
    show(json.dumps(scenesim.schema(), indent=2))
