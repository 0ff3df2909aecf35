"""How large a scenario may be. docs/limits.md states these."""

from collections.abc import Iterator

from scenesim.scenario.document import Document
from scenesim.scenario.model import Scenario
from scenesim.scenario.problems import Problem
from scenesim.scenario.section import keyword
from scenesim.scenario.times import DAY

LARGEST_FILE = 1_000_000
MOST_ENTRIES = {"places": 5_000, "cast": 2_000, "routes": 10_000, "sightlines": 10_000}
MOST_PICTURES = 1_000_000
MOST_HABITS = 100_000
"""Nearly every one is logged, so more would only reach the limit on events later."""


def overfull_sections(document: Document) -> Iterator[Problem]:
    """Counted before validation, which takes far longer than counting."""
    for key, entries in document.data.items():
        most = MOST_ENTRIES.get(keyword(key))
        if most and isinstance(entries, list | dict) and len(entries) > most:
            yield document.problem((key,), f"{len(entries):,} is past the limit of {most:,}")


def overwork(document: Document, scenario: Scenario) -> list[Problem]:
    """What repeats by the clock can be counted now, and not after minutes of running."""
    return [*_pictures(document, scenario), *_habits(document, scenario)]


def _habits(document: Document, scenario: Scenario) -> Iterator[Problem]:
    people = (member for member in scenario.cast.values() if not member.part_of)
    daily = sum(len(it.routine) + 2 * bool(scenario.sleep_of(it)) for it in people)
    if (total := daily * (scenario.lasts // DAY)) > MOST_HABITS:
        yield document.problem(
            ("lasts",),
            f"the cast would set out, sleep and wake {total:,} times, past the limit of "
            f"{MOST_HABITS:,}. Shorten the scene, or make a crowd of those who act alike.",
        )


def _pictures(document: Document, scenario: Scenario) -> Iterator[Problem]:
    """Most pictures are never logged, so the limit on events would not stop these."""
    pictures = {
        id_: ((scenario.lasts - sensor.first) // sensor.every + 1) * len(sensor.watches)
        for id_, sensor in scenario.sensors.items()
        if sensor.every and sensor.first <= scenario.lasts
    }
    if (total := sum(pictures.values())) > MOST_PICTURES:
        yield document.problem(
            ("sensors", max(pictures, key=pictures.__getitem__), "every"),
            f"the scene would take {total:,} pictures, past the limit of {MOST_PICTURES:,}. "
            "Take them less often, shorten the scene, or leave out 'every' for a live sensor.",
        )
