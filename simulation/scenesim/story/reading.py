"""A log, indexed for telling."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from operator import attrgetter

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Cast,
    Challenge,
    Cued,
    Enter,
    Harm,
    Move,
    Notice,
    Planned,
    Recover,
    SetOut,
    TakeHold,
    WantMet,
)
from scenesim.chronicle.log import Log
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.names import Names
from scenesim.story.viewpoint import perceived_by

_TIME = attrgetter("t")
_PROMPTED = (
    *("plan", "scheme", "give_up", "want_met", "change_of_mind"),
    *("set_out", "begin", "prepare", "elicit", "cast"),
)
"""Nearly anything can prompt these, so someone else's are no part of a thread."""


class Reading:
    """A log, or one person's share of it, with the look-ups that telling it needs."""

    def __init__(self, scenario: Scenario, log: Log, pov: str | None = None) -> None:
        self.scenario, self.seed, self.names, self.pov = scenario, log.seed, Names(scenario), pov
        self.events = perceived_by(scenario, log, pov) if pov else log.events
        self.by_id = {happened.id: happened for happened in self.events}
        self.lead = next((who for who, member in scenario.cast.items() if member.wants), None)
        """Whom the scene is about."""
        self.changes = [self.by_id[id_] for id_ in log.changes if id_ in self.by_id]
        self.told: set[int] = set()
        """The events that some beat already covers."""
        self._noted: set[object] = set()
        self._effects: defaultdict[int, list[Event]] = defaultdict(list)
        self._deeds: defaultdict[str | None, list[Event]] = defaultdict(list)
        self._position: dict[int, int] = {}
        for happened in self.events:
            self._position[happened.id] = len(self._deeds[happened.actor])
            self._deeds[happened.actor].append(happened)
            for cause in happened.causes:
                self._effects[cause].append(happened)

    def effects[Kind: Event](self, cause: Event, kind: type[Kind]) -> list[Kind]:
        return [each for each in self._effects[cause.id] if isinstance(each, kind)]

    def causes[Kind: Event](self, effect: Event, kind: type[Kind]) -> list[Kind]:
        return [it for id_ in effect.causes if isinstance(it := self.by_id.get(id_), kind)]

    def castings[Kind: Cast](self, met: Challenge | Notice, kind: type[Kind]) -> list[Kind]:
        """Of the spell that was met, and not of those that led to the meeting."""
        return [it for it in self.causes(met, kind) if it.spell == met.spell]

    def thread(self, *events: Event) -> set[int]:
        """What led to them and what came of them, short of other people's plans."""
        leads = {each.actor for each in events}

        def keeps(linked: list[Event]) -> list[Event]:
            return [it for it in linked if it.kind not in _PROMPTED or it.actor in leads]

        before = self._spread(events, lambda it: keeps(self.causes(it, Event)))
        return before | self._spread(events, lambda it: keeps(self._effects[it.id]))

    def descendants(self, *causes: Event) -> set[int]:
        return self._spread(causes, lambda it: self._effects[it.id])

    def _spread(self, start: Iterable[Event], onward: Callable[[Event], list[Event]]) -> set[int]:
        waiting = list(start)
        found = {each.id for each in waiting}
        while waiting:
            fresh = [each for each in onward(waiting.pop()) if each.id not in found]
            found.update(each.id for each in fresh)
            waiting += fresh
        return found

    def place_of(self, who: str, at: Event) -> str | None:
        move = self.last_move(who, at)
        return move.place if move else self.scenario.cast[who].at

    def place_after(self, who: str, at: Event) -> str:
        is_their_move = isinstance(at, Move | Enter)
        moves = self.effects(at, Move) if isinstance(at, TakeHold) else [at] * is_their_move
        return str(next((it.place for it in moves if it.actor == who), self.place_of(who, at)))

    def last_move(self, who: str, before: Event) -> Event | None:
        deeds = (it for it in reversed(self._deeds[who]) if it.id < before.id)
        return next((it for it in deeds if it.kind in ("move", "enter")), None)

    @cached_property
    def billed(self) -> list[str]:
        """Those whom the premise names, and so promises to tell of."""
        names, premise = self.names, "" if self.pov else self.scenario.premise.casefold()
        forms = ((who, names.short(names.person(who)).casefold()) for who in self.scenario.cast)
        return [who for who, name in forms if re.search(rf"\b{re.escape(name)}\b", premise)]

    def is_being_sent_off(self, who: str, at: Event) -> bool:
        """They are still there to see, though the story has said that they went."""
        steps = (it for it in reversed(self._deeds[who]) if it.t <= at.t + TICK_SECONDS)
        last = next((it for it in steps if it.kind in ("set_out", "move")), None)
        return isinstance(last, SetOut) and last.reason == "asked" and last.to != at.place

    def is_on_the_road(self, who: str, at: Event) -> bool:
        steps = (it for it in reversed(self._deeds[who]) if it.id < at.id)
        return next((it.kind for it in steps if it.kind in ("set_out", "move")), "") == "set_out"

    def knows_mind_of(self, who: str | None) -> bool:
        return self.pov in (None, who)

    def next_deeds(self, after: Event) -> Iterator[Event]:
        deeds = self._deeds[after.actor]
        return (deeds[at] for at in range(self._position[after.id] + 1, len(deeds)))

    def past_deeds(self, before: Event) -> Iterator[Event]:
        """The latest first."""
        deeds = self._deeds[before.actor]
        return (deeds[at] for at in range(self._position[before.id] - 1, -1, -1))

    def is_new(self, *fact: object) -> bool:
        new = fact not in self._noted
        self._noted.add(fact)
        return new

    def between(self, first: Event, last: Event) -> Iterator[Event]:
        return filter(None, map(self.by_id.get, range(first.id + 1, last.id)))

    def during[Kind: Event](self, first: int, last: int, kind: type[Kind]) -> list[Kind]:
        """Between two times, both included."""
        start, end = (
            bisect_left(self.events, first, key=_TIME),
            bisect_right(self.events, last, key=_TIME),
        )
        return [it for it in self.events[start:end] if isinstance(it, kind)]

    def cure_for(self, harm: Harm) -> list[TakeHold]:
        """The first spell to heal one of the wounds that it left."""
        later = (it for it in self.next_deeds(harm) if isinstance(it, Recover))
        mended = (it for it in later if it.what in harm.consequences) if harm.consequences else ()
        return [cure for it in mended for cure in self.causes(it, TakeHold)][:1]

    def when_done(self, met: WantMet) -> int:
        """A want is logged as met once its owner takes stock, which may be well after the spell."""
        form, target, trait = met.goal
        changes = (it for it in self.during(0, met.t, TakeHold) if it.target == target)
        done = [it.t for it in changes if trait in self.scenario.spells[it.spell].effect.makes]
        return done[-1] if done and form == "is" else met.t

    def plan_behind(self, deed: Event, spell: str) -> Planned | None:
        """None for a casting that was made on cue."""
        for earlier in self.past_deeds(deed):
            if isinstance(earlier, Planned) and earlier.spell == spell:
                return earlier
            if isinstance(earlier, Cued) and earlier.does in ("cast", "elicit"):
                break
        return None
