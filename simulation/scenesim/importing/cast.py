"""A cast list from a spreadsheet, as the entries of a scenario."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

from scenesim.errors import InputError
from scenesim.importing.columns import READERS, columns_of, is_blank, kind_of
from scenesim.importing.directory import People
from scenesim.importing.draft import Entry, check_count
from scenesim.importing.goals import GoalReader
from scenesim.importing.motives import give_motives, give_ties
from scenesim.importing.room_names import Places
from scenesim.importing.sheet import CastSheet
from scenesim.importing.starters import Outfitter
from scenesim.importing.table import Row, Table, parse_table
from scenesim.importing.wording import counted, fresh_id, slug, some_of, tidy
from scenesim.rules.observer.skepticism import PRESETS
from scenesim.scenario.problems import Problem, ScenarioError
from scenesim.scenario.text_files import read_text

LARGEST_LIST = 2_000_000
_MOST_PROBLEMS = 20
_USUAL_CROWD = 10
_OF_OTHER_GAMES = "size", "pronouns", "senses", "temperament"
"""Columns where other games have words of their own, such as a Size of Medium."""


def read_cast(
    path: str | Path,
    places: Mapping[str, str] | Iterable[str],
    *,
    default_magic: bool = True,
    start: Sequence[str] = (),
    others: Mapping[str, str] | None = None,
    taken: Collection[str] = (),
    encoding: str | None = None,
) -> CastSheet:
    """Read a CSV file of characters.

    `places` gives the name for each place's id, or is just the ids. Those with no place are dealt
    out over `start`, or else all begin in the first place. Without `default_magic`, a caster has
    only the spells and wants that the file gives. `others` gives the name for the id of each
    character already in the scenario, whom the file may then name. No new id is one of `taken`.
    """
    if Path(path).suffix.casefold() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError(f"{path} is a workbook. Save its sheet as CSV, and give that file.")
    file = read_text(path, LARGEST_LIST, encoding)
    names = dict(places) if isinstance(places, Mapping) else {id_: id_ for id_ in places}
    try:
        table = _table(file.text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    reader = _Reader(str(path), table, names, others or {}, taken)
    sheet = reader.read(start or list(names)[:1], default_magic)
    if file.encoding == "cp1252" and not encoding and not file.text.isascii():
        sheet.notes.append(
            "Guess: the cast list is in Windows-1252. If its names look wrong, save it as "
            "CSV UTF-8, or give an encoding such as cp1251."
        )
    return sheet


def _as_header(cells: list[str]) -> int:
    columns = columns_of(cells)
    return len(columns) if columns.keys() & {"name", "id"} else 0


def _table(text: str) -> Table:
    table = parse_table(text, _as_header)
    if table is None:
        raise InputError(
            "no row names the columns. Start with one like 'name,kind,at': only name is needed."
        )
    if not table.rows:
        raise InputError(f"there are no characters below the header on line {table.header.line}")
    check_count("cast", len(table.rows))
    return table


class _Reader:
    def __init__(
        self,
        origin: str,
        table: Table,
        places: dict[str, str],
        others: Mapping[str, str],
        taken: Collection[str],
    ) -> None:
        self.origin, self.table, self.others = origin, table, others
        self.columns = columns_of(table.header.cells)
        self.places = Places(places, table.column(self.columns.get("at")))
        self.sheet = CastSheet({"cast": {}}, place_names=self.places.named)
        self.outfitter = Outfitter(self.sheet, {*places, *others, *taken})
        self.problems: list[Problem] = []
        self._unread: dict[str, dict[str, None]] = {}

    def read(self, start: Sequence[str], default_magic: bool) -> CastSheet:
        sheet, spare_places = self.sheet, cycle(start)
        rows: dict[str, dict[str, str]] = {}
        for row in self.table.rows:
            if (cells := self._cells(row)) and (who := self._add(row, cells, spare_places)):
                rows[who] = cells
            if len(self.problems) >= _MOST_PROBLEMS:
                break
        if not rows and not self.problems:
            self._fault(self.table.header, None, "no row below this header has a name")
        if self.problems:
            raise ScenarioError(self.problems)
        names = {who: member["name"] for who, member in sheet.cast.items()}
        people = People({**self.others, **names})
        goals = GoalReader(self.outfitter, self.places, people, hiding_place=start[-1])
        for who, cells in rows.items():
            give_ties(sheet, who, cells, people)
            give_motives(goals, who, cells, default_magic)
        self._sum_up(people)
        return sheet

    def _fault(self, row: Row, column: str | None, message: str) -> None:
        heading = (tidy(self.table.header.cells[self.columns[column]]),) if column else ()
        self.problems.append(Problem(self.origin, row.line, heading, message))

    def _cells(self, row: Row) -> dict[str, str]:
        width = len(self.table.header.cells)
        if any(row.cells[width:]):
            message = f"this row has more cells than the header's {width}. "
            self._fault(
                row, None, message + "Put quotation marks around a cell with a comma in it."
            )
            return {}
        given = {
            column: row.cells[position]
            for column, position in self.columns.items()
            if position < len(row.cells)
        }
        # Someone may really be called Na or Null.
        cells = {
            key: it for key, it in given.items() if (it if key == "name" else not is_blank(it))
        }
        name = cells.get("name") or cells.get("id")
        if not name or (row is self.table.rows[-1] and width > 1 and _is_footer(name)):
            why = "is not a character" if name else "has no name"
            self.sheet.notes.append(f"Left out line {row.line} of the cast list, which {why}.")
            return {}
        return cells | {"name": tidy(name)}

    def _add(self, row: Row, cells: dict[str, str], spare_places: Iterator[str]) -> str:
        name = cells["name"]
        who = fresh_id(cells.get("id", name), self.outfitter, "character")
        member: Entry = {"kind": "bystander", "name": name, "at": None}
        self.sheet.put("cast", who, member, cells.get("notes", ""))
        readers: dict[str, Any] = {"at": self.places.find, **READERS}
        for column in filter(cells.__contains__, readers):
            try:
                member[column] = readers[column](cells[column])
            except InputError as error:
                if column in _OF_OTHER_GAMES and not re.search(r"^\W*\d", cells[column]):
                    self._unread.setdefault(column, {})[repr(cells[column][:60])] = None
                else:
                    self._fault(row, column, str(error))
        self._settle_kind(who, tidy(cells.get("kind", "")), row, "spells" in cells)
        if not member["at"]:
            self.sheet.default(who, "at", next(spare_places))
        if "skepticism" not in member:
            self.sheet.default(
                who, "skepticism", "great" if member["kind"] == "scientist" else "fair"
            )
        return who

    def _settle_kind(self, who: str, written: str, row: Row, has_spells: bool) -> None:
        member = self.sheet.cast[who]
        many = member.get("size", 1) > 1
        if kind := kind_of(written):
            member["kind"] = kind
            if kind != slug(written):
                self.sheet.comments["cast", who, "kind"] = f"guess, from {written!r}"
                self.sheet.notes.append(f"Guess: {member['name']} ({written}) is a {kind}.")
        elif has_spells and not many:
            member["kind"] = "magician"
            self.sheet.comments["cast", who, "kind"] = "guess, from having spells"
            self.sheet.notes.append(f"Guess: {member['name']} has spells, so is a magician.")
        else:
            why = f"{written!r} is not one of our kinds" if written else ""
            self.sheet.default(who, "kind", "crowd" if many else "bystander", why)
            if written.casefold() in PRESETS and "skepticism" not in member:
                self.sheet.default(who, "skepticism", written.casefold(), "from their kind")
        if member["kind"] == "crowd":
            if "size" not in member:
                self.sheet.default(who, "size", _USUAL_CROWD)
        elif many:
            self._fault(row, "size", f"only a crowd has a size above 1, and this is a {kind}")
        else:
            member.pop("size", None)

    def _sum_up(self, people: People) -> None:
        if short := [f"{part!r} is {whole}" for part, whole in people.shortened.items()]:
            self.sheet.notes.append(f"Guess: {some_of(short)}.")
        if named := [f"{id_} is {name}" for id_, name in self.places.named.items()]:
            self.sheet.notes.append(f"Named by the cast list: {some_of(named)}.")
        used = set(self.columns.values())
        header = enumerate(self.table.header.cells)
        if unused := [tidy(cell) for position, cell in header if cell and position not in used]:
            self.sheet.notes.append(f"Columns not used: {some_of(unused)}.")
        for column, cells in self._unread.items():
            self.sheet.notes.append(f"Not understood as {column}: {some_of(list(cells))}.")
        filled = Counter(
            path[2]
            for path, comment in self.sheet.comments.items()
            if path[0] == "cast" and path[2:] and comment.startswith("default")
        )
        if filled:
            counts = [f"'{key}' for {count:,}" for key, count in filled.items()]
            size = counted(len(self.sheet.cast), "character")
            self.sheet.notes.append(
                f"Defaults among {size}: {', '.join(counts)}. Each is marked '# default'."
            )


def _is_footer(name: str) -> bool:
    return bool(re.fullmatch(r"(grand_)?(totals?|sum)(_\d+.*)?", slug(name)))
