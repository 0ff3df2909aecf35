"""What is done over and over, told in a sentence."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import dropwhile, pairwise, takewhile

from scenesim.chronicle.events import Elicit, ObserverCast, SpellEnd
from scenesim.chronicle.social import Disrupt
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import Beat, Weight
from scenesim.story.english import span, times
from scenesim.story.reading import Reading

_A_FLASH = 300
_FEWEST_ROUNDS = 2
"""After the first, which is told in full."""


def with_habits_folded(beats: list[Beat]) -> list[Beat]:
    folded: dict[Beat, Beat | None] = {}
    for at, beat in enumerate(beats):
        if beat in folded or not (loss := _lost_to_sleep(beat)):
            continue
        stretch = [*_more_of_the_same(loss, beats[at + 1 :])]
        nights = [it for it in stretch if _lost_to_sleep(it)]
        if len(nights) >= _FEWEST_ROUNDS:
            del stretch[stretch.index(nights[-1]) + 1 :]
            folded |= dict.fromkeys(stretch)
            folded[stretch[0]] = _habit(loss, stretch, len(nights))
    return [kept for it in beats if (kept := folded.get(it, it))]


def with_sabotage_folded(beats: list[Beat]) -> list[Beat]:
    """A ritual that is begun and broken up time after time. The first time is told in full."""
    folded: dict[Beat, Beat | None] = {}
    for at, beat in enumerate(beats):
        if beat in folded or not (first := _sabotage(beat)):
            continue
        stretch = [*takewhile(partial(_is_another_round, first), _fresh_starts(first, beats[at:]))]
        breaks = [*filter(None, map(_sabotage, stretch))]
        if len(breaks) < _FEWEST_ROUNDS:
            continue
        stretch = [it for it in stretch if it.t <= breaks[-1].t or it.likeness[1] == "cast"]
        events = [*breaks, *(it for each in stretch for it in each.events if it not in breaks)]
        whole = Beat(events, Weight.CRISIS, t=stretch[0].t, until=breaks[-1].t, needs=[first])
        whole.say("keeps_disrupting", *breaks, times=times(len(breaks))).untimed = True
        folded |= dict.fromkeys(stretch) | {stretch[0]: whole}
    return [kept for it in beats if (kept := folded.get(it, it))]


def _sabotage(beat: Beat) -> Disrupt | None:
    first = beat.events[0]
    return first if isinstance(first, Disrupt) and first.outcome == "success" else None


def _fresh_starts(broken: Disrupt, later: list[Beat]) -> Iterator[Beat]:
    """What either of the two does or suffers, from when the ritual is next begun."""
    since = dropwhile(lambda it: it.likeness[:2] != (broken.target, "begin"), later)
    pair = broken.actor, broken.target
    for beat in since:
        is_theirs = any(it.actor in pair and it.kind != "recover" for it in beat.events)
        if is_theirs and (beat.weight > Weight.COLOUR or beat.likeness[2] == broken.spell):
            yield beat


def _is_another_round(first: Disrupt, beat: Beat) -> bool:
    actor, kind, spell, _ = beat.likeness
    if kind == "fallout":
        return getattr(beat.events[0], "wrecks", "") == "place"
    is_costly = any(getattr(it, "consequences", ()) for it in beat.events)
    is_finished = kind == "cast" and not any(getattr(it, "interrupted", 0) for it in beat.events)
    is_of_it = actor in (first.actor, first.target) and spell == first.spell
    return is_of_it and not (is_costly or is_finished)


def with_failures_folded(told: list[Beat]) -> list[Beat]:
    """A magician's try that fails straight after another, with nothing new in it."""
    kept = told[:1]
    for before, beat in pairwise(told):
        if (failed := _failure(beat)) and failed == _failure(before):
            brief = replace(beat, lines=[], reprise=[])
            line = brief.say("keeps_failing", *beat.events)
            line.once, line.untimed = ("keeps failing", failed), True
            kept.append(brief)
        else:
            kept.append(beat)
    return kept


def _failure(beat: Beat) -> tuple[str | None, str] | None:
    """Who failed and at what, whether in the casting or for want of belief."""
    first = next((it for it in beat.events if it.kind != "warm_up"), None)
    outcomes = {it.outcome for it in beat.events if isinstance(it, ObserverCast)}
    is_short = not outcomes and any(it.occasion == "still_short" for it in beat.reprise)
    if isinstance(first, Elicit | ObserverCast) and (outcomes == {"failure"} or is_short):
        return first.actor, first.spell
    return None


def with_gaps_filled(told: list[Beat], reading: Reading) -> list[Beat]:
    """Before a fresh try at a spell, own up to any castings of it that the story has skipped."""
    covered = {happened.id for beat in told for happened in beat.events}
    filled: list[Beat] = []
    begun = set[tuple[str | None, str]]()
    for beat in told:
        first = beat.events[0]
        if isinstance(first, Elicit | ObserverCast) and not getattr(first, "defending", False):
            casts = (it for it in reading.past_deeds(first) if isinstance(it, ObserverCast))
            won = (it for it in casts if (it.spell, it.outcome) == (first.spell, "success"))
            skipped = [*takewhile(lambda it: it.id not in covered, won)]
            ends = [it.t for cast in skipped for it in reading.effects(cast, SpellEnd)]
            # One round that was over as soon as it began misleads nobody by its absence.
            is_slight = len(skipped) == 1 and max(ends, default=beat.t) - skipped[0].t < _A_FLASH
            if skipped and not is_slight and (first.actor, first.spell) in begun:
                covered.update(it.id for it in skipped)
                _own_up_to(skipped, filled, beat.t, reading)
            begun.add((first.actor, first.spell))
        filled.append(beat)
    return filled


def _own_up_to(skipped: list[ObserverCast], told: list[Beat], now: int, reading: Reading) -> None:
    """It goes in where the last of them was lost, ahead of whatever came after."""
    ends = [it for cast in skipped for it in reading.effects(cast, SpellEnd)]
    lost = max((it.t for it in ends), default=now)
    at = next((at for at, it in enumerate(told) if at and it.t > lost and not it.remarks_on), None)
    before = told[:at][-1]
    told.insert(at or len(told), gap := Beat([*skipped, *ends], t=lost))
    when = reading.names.moment(lost // TICK_SECONDS, before.t)
    line = gap.say("had_it_back", *skipped, times=times(len(skipped)), when=when)
    line.untimed, line.style = True, "meanwhile" * (skipped[-1].t < before.t)


def _lost_to_sleep(beat: Beat) -> SpellEnd | None:
    first = beat.events[0]
    return first if isinstance(first, SpellEnd) and first.reason == "sleep" else None


def _more_of_the_same(loss: SpellEnd, later: list[Beat]) -> Iterator[Beat]:
    """The caster's own doings, until anything of note breaks the round."""
    for beat in later:
        first = beat.events[0]
        is_the_round = isinstance(first, Elicit | ObserverCast) or _lost_to_sleep(beat)
        is_theirs = first.actor == loss.actor
        if is_theirs and is_the_round and getattr(first, "spell", None) == loss.spell:
            yield beat
        elif beat.weight >= Weight.TURN:
            return
        elif is_theirs:
            yield beat


def _habit(loss: SpellEnd, stretch: list[Beat], nights: int) -> Beat:
    events = [happened for it in stretch for happened in it.events]
    beat = Beat(events, Weight.CRISIS, t=loss.t, until=events[-1].t, needs=[loss])
    beat.motive = next((it.motive for it in stretch if it.motive), None)
    summed_up = (it for it in events if isinstance(it, ObserverCast | SpellEnd))
    beat.say("makes_a_habit", loss, *summed_up, times=times(nights), span=span(beat.until - loss.t))
    return beat
