"""Choosing which beats to tell: one thread of cause and effect, with no end left loose."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from itertools import chain

from more_itertools import last

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Begin,
    Cast,
    Challenge,
    Exposed,
    Harm,
    Planned,
    SpellEnd,
    Take,
    TakeHold,
)
from scenesim.chronicle.snafu import Gather, SnafuCast
from scenesim.chronicle.social import Disrupt
from scenesim.scenario.magic import CASTERS
from scenesim.story.beats import Beat, Weight
from scenesim.story.motives import accidents_for, wrongs_behind
from scenesim.story.reading import Reading
from scenesim.story.sifting import Match
from scenesim.story.topics.harm import is_maiming

_AT_THE_HEART, _ON_THE_SUBJECT, _ON_THE_THREAD, _OFF_THE_THREAD = 4, 1.5, 0.9, 0.25
_MOST_WEIGHED = 60
_MOST_FOR_ONE_PLOT = 3
"""With more casters than this, a scene holds several stories and has no one hero."""
_MERE_PROMPTS = "spell_end", "tell", "move", "exposed", "notice"
_PROMPTED = "plan", "scheme", "give_up", "want_met"


def _aim(beat: Beat) -> Hashable:
    return beat.motive and (beat.motive.actor, beat.motive.want)


def _maims(happened: Event, people: set[str | None]) -> bool:
    return isinstance(happened, Harm) and happened.actor in people and is_maiming(happened)


def _strikes_a_principal(beat: Beat, reading: Reading) -> bool:
    """Fallout that wounds someone whom the premise names is no mere repeat of the last."""
    wounds = (it for it in beat.events if isinstance(it, Harm) and it.consequences)
    return beat.events[0].kind == "fallout" and any(it.actor in reading.billed for it in wounds)


def _is_incidental(cause: Event, effect: Event) -> bool:
    """Power left over from another spell, or magic seen on the way to demand a thing."""
    if isinstance(effect, Gather | SnafuCast) and isinstance(cause, Gather | SnafuCast):
        return cause.spell != effect.spell
    is_magic = cause.kind in ("begin", "gather") or (
        cause.kind == "cast" and cause.actor != effect.actor
    )
    return getattr(effect, "tried", "") == "take" and is_magic


class Thread:
    def __init__(self, reading: Reading, beats: list[Beat], match: Match | None) -> None:
        self._reading, self._beats = reading, beats
        self._covering = {happened.id: beat for beat in beats for happened in beat.events}
        self._position = {beat: at for at, beat in enumerate(beats)}
        self._heart = match.events if match else ()
        standing = (it for it in beats if it.weight and self._still_stands(it))
        self._last_casting = {it.likeness[:3]: it for it in standing}
        self._last_taking = {it.thing: it for it in reading.events if isinstance(it, Take)}
        self._first_change: dict[Hashable, Beat] = {}
        for beat in beats:
            for change in self._lasting_changes(beat):
                self._first_change.setdefault(change, beat)
        self._last_word: dict[Hashable, Beat] = {}
        for beat in beats:
            is_a_repeat = beat.reprise and _aim(beat) in self._last_word
            if beat.motive and beat.weight >= Weight.TURN and not is_a_repeat:
                self._last_word[_aim(beat)] = beat

    @cached_property
    def ranked(self) -> list[tuple[float, set[Beat]]]:
        """Each beat worth telling, with those that it cannot be told without. Best first."""
        worth = dict(self._worths())
        ranked = sorted((it for it in self._beats if worth[it]), key=lambda it: -worth[it])
        heart = {self._covering[it.id] for it in self._heart if it.id in self._covering}
        best = [it for it in ranked if it not in heart][:_MOST_WEIGHED]
        groups = [(worth[it], self._with_needs({it})) for it in best]
        return [(Weight.CRISIS * _AT_THE_HEART, self._with_needs(heart))] * bool(heart) + groups

    @cached_property
    def sideshows(self) -> set[Beat]:
        heroes = {it.actor for it in self._heart}
        return {it for it in self._beats if heroes and self._is_a_sideshow(it, heroes)}

    def people_in(self, beats: Iterable[Beat]) -> set[str]:
        """Crowds are left out, since one crowd may see several stories."""
        cast, found = self._reading.scenario.cast, set()
        for it in (happened for beat in beats for happened in beat.events):
            found |= {it.actor, getattr(it, "target", None), getattr(it, "holder", None)}
            found.update(getattr(it, "newcomers", ()))
        return {who for who in found if who and who in cast and cast[who].kind != "crowd"}

    def is_apart(self, group: set[Beat], told: set[Beat]) -> bool:
        """It shares nobody with the story so far, and the premise has not promised it."""
        people = self.people_in(group - told)
        if not (self._heart and told and people):
            return False
        return people.isdisjoint({*self.people_in(told), *self._reading.billed})

    def of_the_leads(self) -> list[set[Beat]]:
        """What came of the wants of each character whom the scene is about."""
        reading, lead = self._reading, self._reading.lead
        cast = reading.scenario.cast
        casters = [who for who, it in cast.items() if it.wants and it.kind in CASTERS.values()]
        has_a_hero = len(casters) <= _MOST_FOR_ONE_PLOT or not self._heart
        leads = [lead] if lead and (has_a_hero or self._heart[0].actor == lead) else []
        leads += [who for who in reading.billed if cast[who].wants and who not in leads]
        return [self._outcomes_for(who) for who in leads]

    def _outcomes_for(self, lead: str) -> set[Beat]:
        wants = self._reading.scenario.cast[lead].wants
        ends = filter(None, (self._last_word.get((lead, rank)) for rank in range(len(wants))))
        aims = {it.have for it in wants}
        won = (it for it in self._last_taking.values() if it.actor == lead and it.thing in aims)
        prizes = (self._covering[it.id] for it in won if it.id in self._covering)
        return self._with_needs({*ends, *prizes})

    def of_the_changes(self) -> set[Beat]:
        """What came straight of the changes that were made in carrying a run on."""
        reading = self._reading
        effects = (it for cued in reading.changes for it in reading.effects(cued, Event))
        return self._with_needs({beat for it in effects if (beat := self._covering.get(it.id))})

    def in_order(self, chosen: set[Beat]) -> list[Beat]:
        """A remark goes straight after what it is about, and there is one to a beat."""
        remarks: dict[Beat | None, Beat] = {}
        in_time = sorted(chosen, key=self._position.__getitem__)
        for beat in sorted(in_time, key=lambda it: -it.weight):
            if beat.remarks_on:
                remarks.setdefault(self._covering.get(beat.remarks_on.id), beat)
        ordered = []
        for beat in in_time:
            follower = None if beat.remarks_on else beat
            while follower:
                ordered.append(follower)
                follower = remarks.pop(follower, None)
        return ordered

    def _worths(self) -> Iterator[tuple[Beat, float]]:
        spell = next((it.spell for it in self._heart if hasattr(it, "spell")), None)
        told_with = (self._covering[it.id].events for it in self._heart if it.id in self._covering)
        thread = self._reading.thread(*self._heart, *chain(*told_with))
        castings = (it for it in self._beats if it.likeness[1:3] == ("cast", spell))
        aims = {_aim(it) for it in castings} - {None}
        heroes = {it.actor for it in self._heart}
        seen: Counter[Hashable] = Counter()
        for beat in self._beats:
            seen[beat.likeness] += 1
            is_about_it = any(getattr(it, "spell", "") == spell for it in beat.events)
            is_about_it |= any(_maims(it, heroes) for it in beat.events)
            is_a_blow = _strikes_a_principal(beat, self._reading)
            if is_about_it or is_a_blow or _aim(beat) in aims or not self._heart:
                bearing = _ON_THE_SUBJECT
            elif beat.events[0].kind in _PROMPTED or self._is_a_sideshow(beat, heroes):
                bearing = _OFF_THE_THREAD
            elif any(it.id in thread for it in beat.events):
                bearing = _ON_THE_THREAD
            else:
                bearing = _OFF_THE_THREAD
            repeats = 1 if is_a_blow else seen[beat.likeness]
            yield beat, beat.weight * bearing / repeats**1.5

    def _is_a_sideshow(self, beat: Beat, heroes: set[str | None]) -> bool:
        """Someone else's marvel, raised for reasons of their own."""
        reading, plan, first = self._reading, beat.motive, beat.events[0]
        if isinstance(first, Challenge):
            return first.actor not in (*heroes, *reading.billed)
        if not isinstance(plan, Planned) or plan.actor in (*heroes, *reading.billed):
            return False
        is_a_show = reading.scenario.spells[plan.spell].effect.nature.showy
        return plan.purpose == "want" and (is_a_show or plan.target not in reading.scenario.cast)

    def _still_stands(self, beat: Beat) -> bool:
        cast = next((it for it in reversed(beat.events) if isinstance(it, Cast)), None)
        if not cast or not self._reading.scenario.spells[cast.spell].effect.nature.showy:
            return False
        return cast.outcome == "success" and not self._reading.effects(cast, SpellEnd)

    def _lasting_changes(self, beat: Beat) -> Iterator[Hashable]:
        """Of mystics and wizards, whose renewals would otherwise read as their first success."""
        for it in beat.events:
            if isinstance(it, TakeHold):
                spell = self._reading.scenario.spells[it.spell]
                if spell.system != "observer" and spell.effect.kind == "transform":
                    yield it.actor, it.spell, it.target

    def _work_spoiled_by(self, wrong: Event) -> Beat | None:
        if not isinstance(wrong, Disrupt):
            return None
        starts = (it for it in self._reading.during(0, wrong.t, Begin) if it.actor == wrong.target)
        return self._covering.get(last(starts, wrong).id)

    def _with_needs(self, beats: set[Beat]) -> set[Beat]:
        found, waiting = set(beats), list(beats)
        while waiting:
            fresh = set(filter(None, self._needs_of(waiting.pop()))) - found
            found |= fresh
            waiting += fresh
        return found

    def _needs_of(self, beat: Beat) -> Iterator[Beat | None]:
        """Its causes, and how what it starts comes out."""
        reading, covering = self._reading, self._covering
        if beat.remarks_on:
            yield from (covering.get(it.id) for it in (beat.remarks_on, *beat.needs))
            return
        yield from (covering.get(it.id) for it in beat.needs)
        for happened in beat.events:
            # Nearly anything can prompt a plan, and following that would pull in the whole log.
            causes = () if happened.kind in _PROMPTED else reading.causes(happened, Event)
            earlier = (covering.get(it.id) for it in causes if not _is_incidental(it, happened))
            is_a_start = happened.kind in ("begin", "cast", "set_out", "take", "thwarted")
            for it in filter(None, earlier):
                merely_prompted = is_a_start and it.events[0].kind in _MERE_PROMPTS
                yield None if it.remarks_on or merely_prompted else it
            endings = reading.effects(happened, SpellEnd) if isinstance(happened, Cast) else ()
            later = (covering.get(it.id) for it in endings)
            yield from (it for it in later if it and it.weight >= Weight.TURN)
            if isinstance(happened, SpellEnd):
                yield from (covering.get(it.id) for it in reading.effects(happened, Exposed))
            if isinstance(happened, Harm) and {*happened.consequences} - {"mild"}:
                yield from (covering.get(it.id) for it in reading.cure_for(happened))
            if isinstance(happened, Take):
                yield covering.get(self._last_taking[happened.thing].id)
        yield from map(self._first_change.get, self._lasting_changes(beat))
        yield self._last_casting.get(beat.likeness[:3])
        if motive := beat.motive:
            # A helper's deeds make sense only beside the outcome for whomever they help.
            wants = reading.scenario.cast[str(motive.actor)].wants
            helped = (it.help for it in wants[motive.want : motive.want + 1])
            yield from (self._last_word.get((who, 0)) for who in helped)
            yield from (covering.get(it.id) for it in accidents_for(motive, reading))
            if motive.goal.form == "avenge":
                yield from (covering.get(it.id) for it in wrongs_behind(motive, reading))
                yield from map(self._work_spoiled_by, wrongs_behind(motive, reading))
            if motive.goal.form in ("is", "at", "have"):
                yield self._last_word.get(_aim(beat))
