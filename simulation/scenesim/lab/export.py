"""A batch as text: its runs one at a time, or its figures."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from scenesim.lab.batch_file import reading
from scenesim.lab.reader import stored_runs
from scenesim.lab.summary import summary
from scenesim.lab.tally import Tally
from scenesim.lab.wording import plot_text
from scenesim.lab.worker import Failed
from scenesim.story.narration import narrate

type Cell = str | int | bool | None

COUNTS = ("events", "casts", "successes", "challenges", "collapses", "harm")
_FORMULA = re.compile(r"\s*[=+\-@]")
_MARKUP = re.compile(r"[\\`*<\[\]|]|^[#>]", re.MULTILINE)


def outcome_columns(names: Iterable[str]) -> list[str]:
    """Each outcome's own name, unless another column has it."""
    columns, own = list(names), ("seed", *COUNTS, "plot", "error")
    for position, name in enumerate(columns):
        if name in own:
            while name in own or name in columns:
                name = f"outcome_{name}"
            columns[position] = name
    return columns


def rows(path: Path, seeds: list[int] | None = None) -> Iterator[list[Cell]]:
    """The header, and then one row a run."""
    with reading(path) as store:
        scenario = store.recipe.scenario()
        results = store.results(seeds)
        yield ["seed", *outcome_columns(scenario.outcomes), *COUNTS, "plot", "error"]
        for run in results:
            if isinstance(run, Failed):
                yield [run.seed, *[None] * (len(scenario.outcomes) + len(COUNTS) + 1), run.error]
                continue
            digest = run.digest
            yield [
                run.seed,
                *(run.outcomes[name] for name in scenario.outcomes),
                digest.events,
                digest.total("cast"),
                digest.total("cast", "success"),
                digest.total("challenge"),
                digest.total("challenge", "collapses"),
                sum(digest.harm.values()),
                plot_text(scenario, digest.plot),
                None,
            ]


def for_spreadsheet(cell: Cell) -> Cell:
    if isinstance(cell, str) and _FORMULA.match(cell):
        return f"'{cell}"
    return int(cell) if isinstance(cell, bool) else cell


def markdown_escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _csv(path: Path, seeds: list[int] | None) -> Iterator[str]:
    for row in rows(path, seeds):
        line = io.StringIO()
        csv.writer(line, lineterminator="\n").writerow(map(for_spreadsheet, row))
        yield line.getvalue()


def _jsonl(path: Path, seeds: list[int] | None) -> Iterator[str]:
    with reading(path) as store:
        yield from store.logs(seeds)


def _markdown(path: Path, seeds: list[int] | None) -> Iterator[str]:
    for scenario, log in stored_runs(path, seeds):
        title, _, story = markdown_escaped(narrate(scenario, log)).partition("\n")
        yield f"# {title}\n\n*{markdown_escaped(scenario.title)}, seed {log.seed}*\n{story}\n"


def tally_of(path: Path, seeds: list[int] | None = None) -> Tally:
    with reading(path) as store:
        return Tally(store.recipe, store.results(seeds))


def _summary(path: Path, seeds: list[int] | None) -> Iterator[str]:
    yield summary(tally_of(path, seeds))


def _page(path: Path, seeds: list[int] | None) -> Iterator[str]:
    from scenesim.lab.report import batch_page  # Few commands need Jinja.

    yield batch_page(tally_of(path, seeds))


EXPORTERS: dict[str, Callable[[Path, list[int] | None], Iterator[str]]] = {
    "jsonl": _jsonl,
    "csv": _csv,
    "md": _markdown,
    "txt": _summary,
    "html": _page,
}
