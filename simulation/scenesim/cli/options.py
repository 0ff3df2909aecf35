"""Arguments that several commands share, and the printing of results."""

import shlex
import shutil
import sys
import textwrap
from pathlib import Path
from typing import Annotated

import typer

import scenesim
from scenesim.api.scenarios import save_new

_WIDEST_PROSE = 90

Source = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A scenario file, or a name from 'scenesim list'.")
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Override one key. May be repeated."),
]
NewFile = Annotated[
    Path | None, typer.Option("--out", metavar="FILE", help="Save it as a new file, not print it.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def assignments(given: list[str] | None, flag: str = "--set") -> dict[str, str]:
    found: dict[str, str] = {}
    for each in given or ():
        path, equals, value = each.partition("=")
        if not equals or not path.strip():
            raise scenesim.InputError(f"{flag} {each}: write it as PATH=VALUE, like lasts=2h")
        found.pop(path, None)  # the last one given is applied last
        found[path] = value
    return found


def load(source: str, overrides: list[str] | None) -> scenesim.Scenario:
    return scenesim.load(source, set=assignments(overrides))


def show(text: str) -> None:
    sys.stdout.write(text if text.endswith("\n") else f"{text}\n")
    sys.stdout.flush()


def show_prose(text: str) -> None:
    """Wrapped for a terminal, and a paragraph to a line for a file."""
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, _WIDEST_PROSE)
        text = "\n".join(textwrap.fill(line, width) for line in text.splitlines())
    show(text)


def show_or_save(scenario_text: str, out: Path | None) -> None:
    if out:
        save_new(out, scenario_text)
        remark(
            f"Saved. Edit it as you like, and play it with: scenesim run {shlex.quote(str(out))}"
        )
    else:
        show(scenario_text)


def remark(text: str) -> None:
    print(text, file=sys.stderr)
