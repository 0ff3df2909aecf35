"""Finding a story in a log. A pattern is a few events, tied by their causes and fields."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import log2
from typing import Any, NamedTuple

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Harm, TakenOut
from scenesim.rules.stress import ABSORBS
from scenesim.story.luck import chance_of
from scenesim.story.reading import Reading

_MOST_MATCHES_WEIGHED = 20
_MOST_STAKES_FROM_HARM = 3


class Same(NamedTuple):
    """A field's value in an earlier step."""

    step: int
    name: str


class On:
    """One step: a later event of this kind with these fields, and `because` of an earlier step."""

    def __init__(
        self,
        kind: str,
        because: int | None = None,
        test: Callable[[Any, Reading], bool] | None = None,
        **fields: object,
    ) -> None:
        self.kind, self.because, self.test, self.fields = kind, because, test, fields

    def fits(self, happened: Event, so_far: Sequence[Event], reading: Reading) -> bool:
        for name, wanted in self.fields.items():
            value = (
                getattr(so_far[wanted.step], wanted.name) if isinstance(wanted, Same) else wanted
            )
            if getattr(happened, name, None) != value:
                return False
        return not self.test or self.test(happened, reading)


@dataclass(frozen=True)
class Pattern:
    id: str
    """Its titles are the phrases for `title_ID` or, without any, its name."""
    name: str
    stakes: int
    steps: tuple[On, ...]
    hero: int = 0
    """The step whose actor it is about."""
    crisis: int = -1
    """The step at which things hang in the balance."""


@dataclass(frozen=True)
class Match:
    pattern: Pattern
    events: tuple[Event, ...] = field(compare=False)
    stakes: float
    chance: float
    """That the dice behind it fell as they did, or more extremely."""

    @property
    def hero(self) -> str | None:
        return self.events[self.pattern.hero].actor

    @property
    def crisis(self) -> Event:
        return self.events[self.pattern.crisis]

    @property
    def score(self) -> float:
        return self.stakes - log2(self.chance) / 2


def best_match(
    pattern: Pattern, reading: Reading, by_kind: Mapping[str, list[Event]]
) -> Match | None:
    found = islice(_extend(pattern.steps, (), reading, by_kind), _MOST_MATCHES_WEIGHED)
    return max(
        (_weigh(pattern, it, reading) for it in found), key=lambda it: it.score, default=None
    )


def _extend(
    steps: Sequence[On],
    so_far: tuple[Event, ...],
    reading: Reading,
    by_kind: Mapping[str, list[Event]],
) -> Iterator[tuple[Event, ...]]:
    if not steps:
        yield so_far
        return
    step, after = steps[0], so_far[-1].id if so_far else 0
    later = [
        it for it in by_kind.get(step.kind, ()) if it.id > after and step.fits(it, so_far, reading)
    ]
    if later and step.because is not None:
        cause = so_far[step.because]
        later = [it for it in later if _stems_from(it, cause, reading)]
    # Past the first step the nearest will do, which keeps the search short.
    for happened in later[: 2 if so_far else None]:
        yield from _extend(steps[1:], (*so_far, happened), reading, by_kind)


def _stems_from(effect: Event, cause: Event, reading: Reading, links: int = 4) -> bool:
    """Within a few links, and not by way of a plan, which nearly anything can prompt."""
    if cause.id in effect.causes:
        return True
    between = (it for it in reading.causes(effect, Event) if it.id > cause.id and it.kind != "plan")
    return links > 1 and any(_stems_from(it, cause, reading, links - 1) for it in between)


def _weigh(pattern: Pattern, events: tuple[Event, ...], reading: Reading) -> Match:
    aftermath = (reading.by_id[id_] for id_ in reading.descendants(events[pattern.crisis]))
    hurt = sum(
        8 if isinstance(it, TakenOut) else sum(ABSORBS[wound] for wound in it.consequences)
        for it in aftermath
        if isinstance(it, Harm | TakenOut)
    )
    chance = 1.0
    for happened in events:
        chance *= chance_of(happened, reading.scenario)
    return Match(pattern, events, pattern.stakes + min(_MOST_STAKES_FROM_HARM, hurt / 4), chance)
