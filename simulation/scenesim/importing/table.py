"""The rows of a table, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from scenesim.errors import InputError
from scenesim.importing.wording import tidy

_SEPARATORS = ",;\t|"
_ROWS_SEARCHED = 50


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    header: Row
    rows: list[Row]

    def column(self, position: int | None) -> list[str]:
        if position is None:
            return []
        return [row.cells[position] for row in self.rows if position < len(row.cells)]


def _rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    """Those that are not empty. A line break within a cell is kept."""
    if strict:  # spaces after a closing quote are harmless, and would be refused
        text = re.sub(rf'" +(?=[{separator}\n]|$)', '"', text)
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            kept = ["\n".join(filter(None, map(tidy, cell.split("\n")))) for cell in cells]
            if any(kept) and not kept[0].startswith("```"):  # as pasted from a chat
                yield Row(line, kept)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"line {line}: a quotation mark is not closed, or a cell is far too long ({error})"
        ) from None


def parse_table(text: str, score: Callable[[list[str]], int]) -> Table | None:
    """The header is the row, and the separator the one, for which `score` is highest."""
    text = re.sub(r"\r\n?", "\n", text)
    candidates = [
        (score(row.cells), separator, row)
        for separator in _SEPARATORS
        for row in islice(_rows(text, separator, strict=False), _ROWS_SEARCHED)
    ]
    if not any(points for points, _, _ in candidates):
        return None
    _, separator, header = max(candidates, key=lambda it: (it[0], len(it[2].cells), -it[2].line))
    # With one column there is no separator, and a comma is part of a name.
    separator = separator if len(header.cells) > 1 else "\t"
    # Blank lines stand in for a title, whose own quotation marks are of no concern.
    above = header.line - 1
    text = "\n" * above + text.split("\n", above)[-1]
    header, *rows = _rows(text, separator, strict=True)
    return Table(header, [row for row in rows if row.cells != header.cells])
