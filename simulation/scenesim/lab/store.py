"""The runs in an open batch file. docs/batch-file.md describes its tables."""

import json
import sqlite3
from collections.abc import Iterator

from scenesim.errors import InputError
from scenesim.lab.digest import Digest
from scenesim.lab.recipe import Recipe
from scenesim.lab.worker import Failed, Played, Result


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        row = connection.execute(
            "SELECT version, scenario, source, overrides FROM batch"
        ).fetchone()
        if row is None:
            raise sqlite3.DatabaseError("its scenario is missing")
        self.version: str = row[0]
        self.recipe = Recipe(row[1], row[2], tuple(map(tuple, json.loads(row[3]))))

    def finished_among(self, seeds: range) -> int:
        query = "SELECT count(*) FROM runs WHERE seed >= ? AND seed < ? AND error IS NULL"
        return int(self._db.execute(query, (seeds.start, seeds.stop)).fetchone()[0])

    def is_finished(self, seed: int) -> bool:
        return bool(self.finished_among(range(seed, seed + 1)))

    def add(self, results: list[Result]) -> None:
        """All of them or none, so that a run is never half there."""
        with self._db as db:
            for run in results:
                if isinstance(run, Failed):
                    db.execute("INSERT OR IGNORE INTO runs VALUES (?, NULL, ?)", run)
                    continue
                db.execute(
                    "REPLACE INTO runs VALUES (?, ?, NULL)", (run.seed, run.digest.as_json())
                )
                db.execute("REPLACE INTO logs VALUES (?, ?)", (run.seed, run.log))
                answers = [(run.seed, *answer) for answer in run.outcomes.items()]
                db.executemany("REPLACE INTO outcomes VALUES (?, ?, ?)", answers)

    def results(self, seeds: list[int] | None = None) -> Iterator[Result]:
        """Every run in seed order, or just these, without their logs."""
        chosen = None if seeds is None else set(self._checked(seeds))
        return (run for run in self._results() if chosen is None or run.seed in chosen)

    def _results(self) -> Iterator[Result]:
        answers = "SELECT outcome, holds FROM outcomes WHERE seed = ?"
        for seed, digest, error in self._db.execute("SELECT * FROM runs ORDER BY seed"):
            if error is not None:
                yield Failed(seed, error)
            else:
                outcomes = {name: bool(holds) for name, holds in self._db.execute(answers, (seed,))}
                yield Played(seed, outcomes, Digest.from_json(digest))

    def errors(self) -> dict[int, str]:
        query = "SELECT seed, error FROM runs WHERE error IS NOT NULL ORDER BY seed"
        return dict(self._db.execute(query))

    def logs(self, seeds: list[int] | None = None) -> Iterator[str]:
        """The JSON Lines of each finished run in seed order, or of just these."""
        if seeds is None:
            yield from (log for (log,) in self._db.execute("SELECT log FROM logs ORDER BY seed"))
            return
        for seed in self._checked(seeds):
            yield self._db.execute("SELECT log FROM logs WHERE seed = ?", (seed,)).fetchone()[0]

    def _checked(self, seeds: list[int]) -> list[int]:
        for seed in seeds:
            if not (0 <= seed < 2**62 and self.is_finished(seed)):
                raise InputError(f"this batch has no finished run with seed {seed}")
        return sorted(set(seeds))
