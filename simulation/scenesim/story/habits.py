"""A spell that is raised and lost over and over, told in a sentence."""

from collections.abc import Iterator
from itertools import takewhile

from scenesim.chronicle.events import Elicit, ObserverCast, SpellEnd
from scenesim.story.beats import Beat, Weight
from scenesim.story.english import span, times
from scenesim.story.reading import Reading

_FEWEST_NIGHTS = 2
"""After the first, which is told in full."""


def with_habits_folded(beats: list[Beat]) -> list[Beat]:
    folded: dict[Beat, Beat | None] = {}
    for at, beat in enumerate(beats):
        if beat in folded or not (loss := _lost_to_sleep(beat)):
            continue
        stretch = [*_more_of_the_same(loss, beats[at + 1 :])]
        nights = [it for it in stretch if _lost_to_sleep(it)]
        if len(nights) >= _FEWEST_NIGHTS:
            del stretch[stretch.index(nights[-1]) + 1 :]
            folded |= dict.fromkeys(stretch)
            folded[stretch[0]] = _habit(loss, stretch, len(nights))
    return [kept for it in beats if (kept := folded.get(it, it))]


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
            # One round that is left out between a loss and a recovery misleads nobody.
            is_slight = len(skipped) == 1 and beat.likeness[-1] == "success"
            if skipped and not is_slight and (first.actor, first.spell) in begun:
                covered.update(it.id for it in skipped)
                filled.append(gap := Beat([*skipped], t=beat.t))
                gap.say("had_it_back", *skipped, times=times(len(skipped))).untimed = True
            begun.add((first.actor, first.spell))
        filled.append(beat)
    return filled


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
