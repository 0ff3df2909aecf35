"""Creating and opening a batch file, and refusing any file that is not the one meant."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from scenesim.chronicle.log import program_version
from scenesim.errors import InputError, StoppedError
from scenesim.lab.recipe import Recipe, flags
from scenesim.lab.store import Store

FORMAT = 1
_APPLICATION_ID = b"scen"
_SCHEMA = f"""
BEGIN IMMEDIATE;
PRAGMA application_id = {int.from_bytes(_APPLICATION_ID)};
PRAGMA user_version = {FORMAT};
CREATE TABLE IF NOT EXISTS batch (
    title TEXT NOT NULL, version TEXT NOT NULL, scenario TEXT NOT NULL,
    source TEXT NOT NULL, overrides TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS runs (seed INTEGER PRIMARY KEY, digest TEXT, error TEXT);
CREATE TABLE IF NOT EXISTS logs (seed INTEGER PRIMARY KEY REFERENCES runs, log TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS outcomes (
    seed INTEGER REFERENCES runs, outcome TEXT, holds INTEGER NOT NULL, PRIMARY KEY (seed, outcome)
) WITHOUT ROWID;
CREATE VIEW IF NOT EXISTS events AS
SELECT seed,
    json_extract(value, '$.id') AS id,
    json_extract(value, '$.t') AS t,
    json_extract(value, '$.kind') AS kind,
    json_extract(value, '$.actor') AS actor,
    json_extract(value, '$.place') AS place,
    json_extract(value, '$.spell') AS spell,
    json_extract(value, '$.outcome') AS outcome,
    json_extract(value, '$.reason') AS reason,
    value AS record
FROM logs, json_each('[' || replace(rtrim(log, char(10)), char(10), ',') || ']')
WHERE key > 0;
"""


def _check_header(path: Path) -> None:
    """Read as plain bytes, since merely opening someone else's database can change it."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file")
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if not header.startswith(b"SQLite format 3\0") or header[68:72] != _APPLICATION_ID:
        raise InputError(f"{path} is not a scenesim batch file. It was left as it is.")
    if (version := int.from_bytes(header[60:64])) > FORMAT:
        raise InputError(
            f"{path} is in batch format {version}, which needs a newer scenesim. "
            f"This one reads up to {FORMAT}."
        )


@contextmanager
def reading(path: Path) -> Iterator[Store]:
    _check_header(path)
    # A journal left by a crash has to be rolled back, which takes the right to write.
    mode = "rw" if Path(f"{path}-journal").exists() else "ro"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)) as db:
            yield Store(db)
    except (sqlite3.Error, json.JSONDecodeError) as error:
        raise InputError(f"cannot read the batch in {path}: {error}") from None


def check_target(path: Path, recipe: Recipe) -> bool:
    """Whether `path` already holds a batch of `recipe`. Anything else there is refused."""
    try:
        if not path.parent.is_dir():
            raise InputError(f"cannot write {path}: there is no folder {path.parent}")
        if not path.exists() or (path.is_file() and not path.stat().st_size):
            return False
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    with reading(path) as store:
        if store.recipe.text != recipe.text:
            differs = _unlike(store.recipe, recipe)
        elif store.version != program_version():
            differs = f"scenesim {store.version}, and this is {program_version()}"
        else:
            return True
    raise InputError(f"{path} holds runs of {differs}. It was left as it is: give another --out.")


def _unlike(stored: Recipe, asked: Recipe) -> str:
    if stored.overrides == asked.overrides:
        return f"another scenario, or of this one before an edit ({stored.source}, as it was then)"
    was, now = (flags(it.overrides) or "no --set" for it in (stored, asked))
    return f"{stored.source} with {was}, and this is {asked.source} with {now}"


@contextmanager
def writing(path: Path, recipe: Recipe) -> Iterator[Store]:
    begun = check_target(path, recipe)
    try:
        with closing(sqlite3.connect(path.resolve(), timeout=30)) as db:
            if not begun:
                _begin(db, recipe)
            # With a write-ahead log, someone querying the file does not hold the batch up.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            try:
                yield Store(db)
            finally:
                with suppress(sqlite3.Error):  # A reader or a full disk only puts this off.
                    db.execute("PRAGMA busy_timeout = 0")
                    db.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY")):
            hint = "" if "BUSY" in error.sqlite_errorname else " Is the disk full?"
            raise StoppedError(f"Cannot write {path}: {error}.{hint}") from error
        raise InputError(f"cannot write {path}: {error}") from None


def _begin(db: sqlite3.Connection, recipe: Recipe) -> None:
    with db:
        db.executescript(_SCHEMA)
        if not db.execute("SELECT 1 FROM batch").fetchone():
            # A file name need not be valid Unicode, and SQLite's text must be.
            source = recipe.source.encode(errors="replace").decode()
            about = recipe.scenario().title, program_version(), recipe.text, source
            row = *about, json.dumps(recipe.overrides)
            db.execute("INSERT INTO batch VALUES (?, ?, ?, ?, ?)", row)
    if Store(db).recipe.text != recipe.text:
        raise InputError("another batch began to write to this file at the same moment")
