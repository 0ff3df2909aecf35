"""`compare` and `whatif`."""

import re
from enum import StrEnum
from typing import Annotated

import typer

import scenesim
from scenesim.cli.many_runs import FirstSeed, Report, Runs, Scheduler, Workers, watched
from scenesim.cli.options import AsJson, Overrides, Source, load, remark, show
from scenesim.lab.files import check_page, write_whole
from scenesim.lab.summary import NO_OUTCOMES

# A quote opens text only where a value begins, so that an apostrophe does not.
_PIECE = re.compile(r"""(?<!\w)"[^"]*"|(?<!\w)'[^']*'|.""", re.DOTALL)


class Answer(StrEnum):
    YES = "yes"
    NO = "no"


def _split(text: str) -> list[str]:
    """At each comma that is not in brackets or quotes.

    >>> _split("[a, b], 'c, d',Jo's")
    ['[a, b]', "'c, d'", "Jo's"]
    """
    values, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += (piece in "[{") - (piece in "]}")
        if piece == "," and depth <= 0:
            values.append("")
        else:
            values[-1] += piece
    return [value.strip() for value in values]


def _varied(given: list[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for each in given:
        path, _, text = each.partition("=")
        if not path.strip() or not all(values := _split(text)):
            raise scenesim.InputError(f"--vary {each}: write it as PATH=X,Y, like lasts=1h,2h")
        found.setdefault(path.strip(), []).extend(values)
    return found


def compare(
    source: Source,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="PATH=X,Y",
            help="A key and its values. 'as-written' leaves it alone. May be repeated.",
        ),
    ],
    runs: Runs = 500,
    seed: FirstSeed = 0,
    overrides: Overrides = None,
    as_json: AsJson = False,
    report: Report = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Play variants on the same seeds, and say what differs."""
    scenario, varied = load(source, overrides), _varied(vary)
    if report:
        check_page(report)
    with watched("runs") as progress:
        compared = scenesim.compare(
            scenario,
            varied,
            runs,
            seed=seed,
            workers=workers,
            executor=scheduler,
            progress=progress,
        )
    show(compared.json() if as_json else compared.summary())
    if report:
        write_whole(report, compared.report())
        remark(f"Wrote {report}.")


def whatif(
    source: Source,
    outcome: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="One of the scenario's outcomes. Leave out to see them."),
    ] = None,
    to: Annotated[
        Answer | None,
        typer.Option(case_sensitive=False, help="The answer you want.  [default: the rarer one]"),
    ] = None,
    most: Annotated[int, typer.Option(metavar="N", help="The most changes at once.")] = 3,
    tries: Annotated[int, typer.Option(metavar="N", help="Sets of several changes to try.")] = 200,
    runs: Annotated[int, typer.Option(metavar="N", help="Fresh seeds to confirm on.")] = 100,
    seed: FirstSeed = 0,
    overrides: Overrides = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Find the smallest changes that turn an outcome."""
    scenario = load(source, overrides)
    if outcome is None:
        names = ", ".join(scenario._content.outcomes)
        asked = f"say which outcome to turn, with --outcome. Choose from: {names}."
        raise scenesim.InputError(asked if names else NO_OUTCOMES)
    with watched("sets of changes") as progress:
        found = scenesim.whatif(
            scenario,
            outcome,
            to=None if to is None else to is Answer.YES,
            most=most,
            tries=tries,
            runs=runs,
            seed=seed,
            workers=workers,
            executor=scheduler,
            progress=progress,
        )
    show(found.summary())
