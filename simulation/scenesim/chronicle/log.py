"""The log of one run, and its JSON Lines form."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from typing import Any

from scenesim.chronicle.event import Event
from scenesim.errors import InputError

FORMAT = 1
MOST_EVENTS = 100_000
_encode = json.JSONEncoder(check_circular=False).encode


@cache
def program_version() -> str:
    return version("scenesim")


@dataclass
class Log:
    title: str
    seed: int
    events: list[Event] = field(default_factory=list)
    future: tuple[int, int] | None = None
    """For a run that was carried on with fresh dice: from which `t`, and as which future."""
    changes: list[int] = field(default_factory=list)
    """The cues that were added in carrying it on, by their events."""

    def record[Kind: Event](self, happened: Kind, t: int) -> Kind:
        if len(self.events) >= MOST_EVENTS:
            raise InputError(
                f"the run is past the limit of {MOST_EVENTS:,} events. "
                "Shorten the scene, or make what repeats in it less frequent."
            )
        self.events.append(happened)
        happened.id, happened.t = len(self.events), t
        if len(happened.causes) > 1:
            happened.causes = tuple(sorted(set(happened.causes)))
        return happened

    def __getitem__(self, event_id: int) -> Event:
        if not 1 <= event_id <= len(self.events):
            raise InputError(f"no event {event_id}: this run has {len(self.events)} events")
        return self.events[event_id - 1]

    def causes_of(self, effect: Event) -> list[Event]:
        return [self[cause] for cause in effect.causes]

    def lines(self, records: Iterable[dict[str, Any]] | None = None) -> Iterator[str]:
        """`records` are those of the events, if they have been made already."""
        header = {"kind": "run", "format": FORMAT, "scenario": self.title, "seed": self.seed}
        fork = {"from": self.future[0], "future": self.future[1]} if self.future else {}
        yield json.dumps(header | {"version": program_version()} | fork)
        yield from map(_encode, map(Event.as_record, self.events) if records is None else records)
