"""What a worker does: play some seeds of a scenario that it is sent as plain data."""

import pickle
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from scenesim.chronicle.log import program_version
from scenesim.lab.digest import Digest, digest
from scenesim.lab.recipe import build
from scenesim.scenario.model import Scenario


class Played(NamedTuple):
    seed: int
    outcomes: dict[str, bool]
    digest: Digest
    log: str = ""
    """JSON Lines, if they were asked for."""


class Failed(NamedTuple):
    seed: int
    error: str


type Result = Played | Failed


@dataclass(frozen=True)
class Lot:
    results: list[Result]
    seconds_a_run: float

    def __reduce__(self) -> tuple[Callable[[bytes], "Lot"], tuple[bytes]]:
        # Small enough for one write to a pipe: a pool hangs if a worker dies halfway through one.
        return _unpacked, (zlib.compress(pickle.dumps((self.results, self.seconds_a_run)), 1),)


def _unpacked(packed: bytes) -> Lot:
    return Lot(*pickle.loads(zlib.decompress(packed)))


def play_seeds(text: str, seeds: Sequence[int], logs: bool, version: str) -> Lot:
    import scenesim.scene.model  # noqa: F401  # Mesa's slow import must not count as a run's time.

    if version != program_version():
        raise RuntimeError(f"it has scenesim {program_version()}, and this is {version}")
    scenario, began = build(text), perf_counter()
    results = [_play(scenario, seed, logs) for seed in seeds]
    return Lot(results, (perf_counter() - began) / len(seeds))


def _play(scenario: Scenario, seed: int, keep_log: bool) -> Result:
    from scenesim.scene.model import play

    try:
        log = play(scenario, seed)
        outcomes = {name: asked.holds(log.events) for name, asked in scenario.outcomes.items()}
        records = [happened.as_record() for happened in log.events]
        lines = "\n".join((*log.lines(records), "")) if keep_log else ""
        return Played(seed, outcomes, digest(records), lines)
    except Exception as error:  # One bad run must not cost the others.
        return Failed(seed, f"{type(error).__name__}: {error}")
