"""A mystic's gathering and sentence, told as one. Tries that come to nothing are folded."""

from math import inf

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Begin,
    Challenge,
    Harm,
    Planned,
    SpellEnd,
    TakeHold,
    TakenOut,
    Thwarted,
)
from scenesim.chronicle.snafu import Gather, SnafuCast
from scenesim.chronicle.social import Disrupt
from scenesim.rules.snafu.conditions import MINUTES
from scenesim.story.beats import SAME_SUBJECT, Beat, Weight, tells
from scenesim.story.english import listed, number, span
from scenesim.story.reading import Reading
from scenesim.story.topics.harm import state_after
from scenesim.story.topics.spells import has_run_its_course, tell_effect
from scenesim.story.topics.wells import once_refilled, rival_draws, tell_wait

_A_MOMENT, _JUST_BEFORE = 60, 120
_RICH, _POOR = 2.5, 1
"""Energy for each die that was rolled for it."""


@tells(Gather, SnafuCast)
def _working(first: Gather | SnafuCast, beat: Beat, reading: Reading) -> None:
    rolls, end = _one_try(first, reading)
    beat.events[:] = [*rolls, *filter(None, [end]), *reading.causes(first, Begin)]
    beat.t, beat.until = beat.events[-1].t, (end or rolls[-1]).t
    beat.motive = reading.plan_behind(first, first.spell)
    if rolls:
        tell_wait(rolls[0], beat, reading)
        _tell_meddling(rolls, beat, reading)
        _tell_gathering(rolls, beat, reading)
    if is_a_show := reading.scenario.spells[first.spell].effect.nature.showy:
        losses = (it for it in reading.past_deeds(first) if isinstance(it, SpellEnd))
        beat.needs += [it for it in losses if it.spell == first.spell][-1:]
    earlier = (it for it in reading.past_deeds(first) if isinstance(it, TakeHold))
    if len(beat.lines) == 1 and _landed(end) and any(it.spell == first.spell for it in earlier):
        beat.lines[0].own_only = True  # the reader has seen how it is done
    if isinstance(end, SnafuCast):
        _tell_sentence(end, beat, reading)
    elif end and (rivals := rival_draws(end, reading)):
        beat.say("finds_it_dry", end, other=[str(rivals[0].actor)]).link = "but"
        for line in (it for it in beat.lines if it.style == "once_refilled" and it.style_after):
            line.style, line.style_after = "too_late", None
    elif end:
        link = "and" if beat.lines and beat.lines[-1].style == "poorly" else "but"
        line = beat.say("too_little", end, spell=reading.names.spell(first.spell))
        line.link, plan = link, beat.motive
        if isinstance(plan, Planned) and plan.purpose == "undo":
            line.style = "to_undo"
    if not _landed(end):
        _fold_in_failures(end, first.spell, beat, reading)
    was_beaten = any(line.occasion == "finds_it_dry" for line in beat.lines)
    beat.weight = Weight.CRISIS if _landed(end) else Weight.TURN if was_beaten else Weight.STEP
    past = [it for it in reading.past_deeds(first) if isinstance(it, TakeHold)]
    made = [it for it in past if it.spell == first.spell]
    is_optional = not (is_a_show and _is_still_needed(first, reading))
    has_had_its_day = is_a_show and any(has_run_its_course(it) for it in made)
    if made and is_optional and (has_had_its_day or not _landed(end)):
        beat.weight = Weight.SUPPORT  # a renewal of a spell whose lapse goes untold
    cured = {it.target for it in past if it.effect == "heal"}
    if isinstance(end, SnafuCast) and end.target in cured and _is_a_cure(end, reading):
        beat.weight = Weight.SUPPORT  # the first dose says it all
    _backlash(beat, reading)


def _is_still_needed(work: Gather | SnafuCast, reading: Reading) -> bool:
    """It was undone, or it had to last."""
    losses = (it for it in reading.past_deeds(work) if isinstance(it, SpellEnd))
    was_undone = any(it.spell == work.spell and it.reason != "expiry" for it in losses)
    makes = reading.scenario.spells[work.spell].effect.makes
    wants = reading.scenario.cast[str(work.actor)].wants
    return was_undone or any(it.until and it.is_ in makes for it in wants)


def _is_a_cure(cast: SnafuCast, reading: Reading) -> bool:
    return reading.scenario.spells[cast.spell].effect.kind == "heal"


def _one_try(first: Gather | SnafuCast, reading: Reading) -> tuple[list[Gather], Event | None]:
    if isinstance(first, SnafuCast):
        return [], first
    rolls = [first]
    # Energy that is left over makes one try a cause of the next.
    next_try = next((it.id for it in reading.next_deeds(first) if isinstance(it, Begin)), inf)

    def is_of_it(deed: Event) -> bool:
        return deed.actor == first.actor and deed.id < next_try

    while more := [*filter(is_of_it, reading.effects(rolls[-1], Gather))]:
        rolls += more
    ends = filter(is_of_it, reading.effects(rolls[-1], Event))
    return rolls, next((it for it in ends if isinstance(it, SnafuCast | Thwarted)), None)


def _landed(end: Event | None) -> bool:
    is_cast = isinstance(end, SnafuCast) and end.outcome == "success"
    return is_cast and isinstance(end, SnafuCast) and end.reach.range >= end.meant.range


def _fold_in_failures(end: Event | None, spell: str, beat: Beat, reading: Reading) -> None:
    more: list[Event] = []
    for deed in reading.next_deeds(end) if end else ():
        if deed.kind in ("sleep", "move") or _is_upstaged(beat.events[0], deed, reading):
            break
        if deed.kind == "cast" and getattr(deed, "spell", "") != spell:
            break
        if isinstance(deed, Gather | SnafuCast) and deed.spell == spell and deed not in beat.events:
            rolls, outcome = _one_try(deed, reading)
            if not outcome or _landed(outcome) or reading.effects(outcome, TakeHold):
                break
            beat.events += [*rolls, outcome, *reading.causes(deed, Begin)]
            more.append(outcome)
    if more:
        line = beat.say("fails_on", *more, tries=number(len(more)))
        line.style = "once" * (len(more) == 1)


def _is_upstaged(first: Event, later: Event, reading: Reading) -> bool:
    """Someone else has worked magic since, and may have a place in the story."""
    since = reading.during(first.t, later.t, Gather)
    return any(it.actor != first.actor for it in since)


def _tell_meddling(rolls: list[Gather], beat: Beat, reading: Reading) -> None:
    """Tries to break in on the work that came to nothing."""
    for begin in (it for it in reading.causes(rolls[0], Begin) if it.id not in reading.told):
        lately = (it for it in reading.between(begin, rolls[-1]) if isinstance(it, Disrupt))
        shove = next(
            (it for it in lately if (it.target, it.outcome) == (begin.actor, "failure")), None
        )
        if shove and shove.id not in reading.told:
            beat.events.append(shove)
            beat.say("begins_working", begin)
            beat.say("fails_to_disrupt", shove)


def _tell_gathering(rolls: list[Gather], beat: Beat, reading: Reading) -> None:
    each = sum(roll.energy for roll in rolls) / sum(len(roll.dice) - 1 for roll in rolls)
    sources = listed([reading.names.source(id_) for id_ in rolls[0].sources[:2]])
    line = beat.say("gathers", *rolls, sources=sources)
    line.style = "richly" if each >= _RICH else "poorly" if 0 < each < _POOR else ""
    lately = reading.during(rolls[0].t - _JUST_BEFORE, rolls[0].t, Disrupt)
    if any((it.target, it.outcome) == (rolls[0].actor, "success") for it in lately):
        line.style_after = "disrupts", "afresh"
    elif beat.lines[0] is not line:
        line.style, line.style_after = "once_refilled", ("waits_for_source", "after_a_wait")
    elif once_refilled(rolls[0], reading):
        line.style = "once_refilled"


def _tell_sentence(cast: SnafuCast, beat: Beat, reading: Reading) -> None:
    aims = [it.target for it in beat.events if isinstance(it, Begin)]
    if cast.artifact:
        line = beat.say("uses_artifact", cast, thing=reading.names.thing(cast.artifact))
        # One that falls short is logged as cast on whoever holds it.
        planned = beat.motive.target if isinstance(beat.motive, Planned) else cast.target
        aim = aims[0] if aims else planned
        if aim != cast.actor and aim in reading.scenario.cast:
            line.style, line.slots["target"] = "at_someone", [aim]
    elif cast.spell == " ".join(cast.words):
        line = beat.say("speaks", cast, words=reading.names.spell(cast.spell))
        spoken = (it for it in reading.during(0, cast.t, SnafuCast)[::-1] if it.id < cast.id)
        last = next(spoken, cast)
        line.style = "anew" * (last.spell != cast.spell)  # or "the words" would be the wrong ones
        if aims and aims[0] != cast.actor and aims[0] in reading.scenario.cast:
            line.style, line.slots["target"] = "at_someone", aims[:1]
        line.link = SAME_SUBJECT
    else:
        is_a_show = reading.scenario.spells[cast.spell].effect.nature.showy
        is_a_name = reading.names.is_named_as_magic(cast.spell) or not is_a_show
        beat.say("speaks_formula" if is_a_name else "speaks_for", cast).link = SAME_SUBJECT
    if cast.outcome != "success":
        beat.say("sentence_fails", cast).link = "but"
    elif not _landed(cast):
        meant_for_another = cast.target == cast.actor and bool(cast.meant.radius)
        line = beat.say("rebounds" if meant_for_another else "falls_short", cast)
        line.link = "but"
        if aims and aims[0] in reading.scenario.places and aims[0] != cast.place:
            line.style, line.slots["goal"] = "of_a_place", reading.names.place(aims[0])
    else:
        beat.say("sentence_works", cast).own_only = True
    tell_effect(cast, beat, reading)
    if (
        _landed(cast)
        and cast.reach.duration < cast.meant.duration
        and not _tell_lapse(cast, beat, reading)
    ):
        renews = any(
            isinstance(it, SnafuCast) and it.spell == cast.spell for it in reading.next_deeds(cast)
        )
        line = beat.say("sentence_shrinks", cast)
        effect = reading.scenario.spells[cast.spell].effect
        line.own_only, line.once = not renews or effect.kind == "sleep", ("shrinks", cast.actor)
        if cast.reach.duration < MINUTES and effect.nature.lasts and effect.kind != "sleep":
            line.style, line.own_only, line.once = "to_seconds", False, ("lapses", cast.id)
    if cast.fused:
        beat.say("fuses", cast)


def _tell_lapse(cast: SnafuCast, beat: Beat, reading: Reading) -> bool:
    """A marvel that wears off before anything comes of it is told with its casting."""
    ends = [it for it in reading.effects(cast, SpellEnd) if it.reason == "expiry"]
    if not ends or reading.pov or not reading.scenario.spells[cast.spell].effect.nature.showy:
        return False
    for it in reading.between(cast, ends[0]):
        is_a_test = isinstance(it, Challenge) and it.spell == cast.spell
        if is_a_test or getattr(it, "threat", None) == cast.spell:
            return False
    beat.events.append(ends[0])
    beat.until, lasted = ends[0].t, ends[0].t - cast.t
    line = beat.say("lapses", cast, ends[0], span=span(lasted))
    line.style = "at_once" * (lasted < _A_MOMENT)
    return True


def _backlash(beat: Beat, reading: Reading) -> None:
    rolls = [it for it in beat.events if isinstance(it, Gather | SnafuCast)]
    harms = [it for roll in rolls for it in reading.effects(roll, Harm)]
    harms = [it for it in harms if it.source in ("backlash", "curse")]
    down = [out for harm in harms for out in reading.effects(harm, TakenOut)]
    beat.events += [*harms, *down]
    if down:
        beat.say("backlash_destroys", down[0], *harms)
        beat.weight = Weight.CRISIS
    elif wounds := [it for it in harms if it.consequences]:
        occasion = "backlash_curses" if wounds[0].source == "curse" else "backlash_hurts"
        beat.say(occasion, *wounds, state=state_after(wounds))
        later_tries = sorted(it.id for it in beat.events if isinstance(it, Begin))[1:]
        is_earlier = later_tries and wounds[-1].id < later_tries[0]
        if is_earlier or beat.lines[-2].occasion == "lapses":
            beat.lines[-2:] = reversed(beat.lines[-2:])  # ahead of the line that looks further on
