"""A beat is one step of a story: some events, and the sentences that would tell them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    GaveUp,
    Planned,
    Scheme,
    WantMet,
)
from scenesim.story.reading import Reading

type Motive = Planned | Scheme | GaveUp | WantMet


class Weight(IntEnum):
    SUPPORT = 0
    """Told only if it leads to something that is."""
    FILLER = 1
    """Told only to eke out a short story."""
    COLOUR = 2
    STEP = 4
    TURN = 7
    CRISIS = 10


type Slots = dict[str, str | Sequence[str]]
"""Text, or the ids of some people."""


SAME_SUBJECT = "and then"
"""A link that joins with "and", but only what one subject did next."""


@dataclass
class Line:
    """A sentence yet to be worded. Slots that are not given are filled from the event."""

    occasion: str
    event: Event
    slots: Slots
    also: tuple[Event, ...] = ()
    """The other events that it sums up."""
    link: str = ""
    """A conjunction that can join it to the sentence before, or SAME_SUBJECT."""
    style: str = ""
    """Built-in phrases come from OCCASION_STYLE, and a scenario's from either."""
    style_after: tuple[str, str] | None = None
    """An occasion, and the style to take instead when it comes straight after that."""
    own_only: bool = False
    """It goes without saying, unless the scenario has words for it."""
    once: Hashable = None
    """It is left out if a line with the same key has been said."""
    after: Hashable = None
    """It is left out unless a line with this for its `once` has been said."""
    is_a_rider: bool = False
    """It is left out unless the line before it has just been said."""
    opening: str = ""
    """Words to go before it, if it takes no lead-in of time."""
    t: int | None = None
    until: int = 0
    """Its times, where a beat runs long."""
    by_name: bool = False
    """It opens with a name where a pronoun might have done."""
    untimed: bool = False
    """It takes no lead-in of time."""
    is_preamble: bool = False
    """It only prepares the way, and leaves any lead-in of time to the next line."""
    setting: Literal["", "needed", "known", "afar"] = ""
    """Whether the reader has yet to be told where it happens."""


class Backdrop(Event):
    """For a line that tells of no event in the log."""

    kind = "backdrop"


@dataclass(eq=False)
class Beat:
    events: list[Event]
    weight: Weight = Weight.STEP
    lines: list[Line] = field(default_factory=list)
    t: int = 0
    until: int = 0
    """When it is over, if it takes time."""
    motive: Motive | None = None
    """The want that it serves, which is stated before the first beat to serve it."""
    needs: list[Event] = field(default_factory=list)
    """What it cannot be told without, beyond its causes."""
    remarks_on: Event | None = None
    """It makes sense only straight after the telling of this."""
    reprise: list[Line] = field(default_factory=list)
    """A shorter telling, for when one like it has been told."""

    @property
    def likeness(self) -> tuple[object, ...]:
        first = self.events[0]
        is_a_warm_up = first.kind == "warm_up"
        work = next((it for it in self.events if is_a_warm_up and it.kind == "elicit"), first)
        deed = next((it for it in reversed(self.events) if it.kind == "cast"), work)
        return first.actor, deed.kind, getattr(deed, "spell", None), getattr(deed, "outcome", None)

    def say(
        self, occasion: str, about: Event | None = None, *also: Event, **slots: str | Sequence[str]
    ) -> Line:
        self.lines.append(Line(occasion, about or self.events[0], slots, also))
        return self.lines[-1]


type Teller[Kind] = Callable[[Kind, Beat, Reading], None]
_TELLERS: dict[type[Event], Teller[Any]] = {}


def tells[Told: Teller[Any]](*kinds: type[Event]) -> Callable[[Told], Told]:
    """Register the function that fills in the beat for an event. It may take in later ones."""

    def register(teller: Told) -> Told:
        _TELLERS.update(dict.fromkeys(kinds, teller))
        return teller

    return register


def beats_of(reading: Reading) -> list[Beat]:
    beats = []
    for happened in reading.events:
        if happened.id not in reading.told and (teller := _TELLERS.get(type(happened))):
            beat = Beat([happened], t=happened.t)
            teller(happened, beat, reading)
            if beat.lines:
                reading.told.update(each.id for each in beat.events)
                beats.append(beat)
    return sorted(beats, key=_climax)


def _climax(beat: Beat) -> tuple[int, int]:
    """A short piece of work is told when it comes to a head, and a long one when it begins."""
    casts = [it for it in beat.events if it.kind == "cast" and it.t - beat.t < 3600]
    return (casts[0].t, casts[0].id) if casts else (beat.t, beat.events[0].id)
