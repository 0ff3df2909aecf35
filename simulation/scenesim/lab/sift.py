"""The stories in a batch most worth reading."""

from collections import Counter
from math import log2
from pathlib import Path
from typing import NamedTuple

from scenesim.lab.engine import Progress
from scenesim.lab.reader import stored_runs
from scenesim.story.choosing import matches
from scenesim.story.english import capitalised
from scenesim.story.narration import compose
from scenesim.story.reading import Reading
from scenesim.story.sifting import Match

_KEPT_OF_EACH_SHAPE = 8
_UNLIKELY = 0.35


class Pick(NamedTuple):
    seed: int
    pattern: str
    why: str
    story: str


def sift(path: Path, count: int, runs: int, progress: Progress) -> list[Pick]:
    """No two share a pattern, or a run."""
    found: Counter[str] = Counter()
    best: dict[str, list[tuple[float, int, Match]]] = {}
    for done, (scenario, log) in enumerate(stored_runs(path)):
        progress(done, runs)
        for match in matches(Reading(scenario, log)):
            found[match.pattern.id] += 1
            kept = [*best.get(match.pattern.id, []), (match.score, log.seed, match)]
            best[match.pattern.id] = sorted(kept, key=lambda it: -it[0])[:_KEPT_OF_EACH_SHAPE]
    progress(runs, runs)
    rarity = {id_: log2(runs / times) for id_, times in found.items()}
    ranked = sorted(
        (it for its in best.values() for it in its),
        key=lambda it: -it[0] - rarity[it[2].pattern.id],
    )
    chosen: dict[int, Match] = {}
    for _, seed, match in ranked:
        if len(chosen) < count and all(it.pattern is not match.pattern for it in chosen.values()):
            chosen.setdefault(seed, match)
    return [
        _pick(path, seed, match, found[match.pattern.id], runs) for seed, match in chosen.items()
    ]


def _pick(path: Path, seed: int, match: Match, times: int, runs: int) -> Pick:
    ((scenario, log),) = stored_runs(path, [seed])
    reasons = [f"{capitalised(match.pattern.name)}, which {times:,} of {runs:,} runs hold."]
    if match.chance <= _UNLIKELY:
        reasons.append(f"The dice behind it had about 1 chance in {round(1 / match.chance):,}.")
    if match.stakes > match.pattern.stakes:
        reasons.append("Someone is hurt by it.")
    return Pick(
        seed,
        match.pattern.name,
        " ".join(reasons),
        compose(scenario, log, around=match.pattern).text(),
    )
