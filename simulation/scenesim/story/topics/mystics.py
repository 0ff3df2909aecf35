"""A mystic's gathering and sentence, told as one. Tries that come to nothing are folded."""

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Begin, Harm, TakeHold, TakenOut, Thwarted
from scenesim.chronicle.snafu import Gather, SnafuCast
from scenesim.rules.snafu.conditions import MINUTES
from scenesim.story.beats import Beat, Weight, tells
from scenesim.story.english import listed, number
from scenesim.story.reading import Reading
from scenesim.story.topics.harm import state_after
from scenesim.story.topics.spells import tell_effect
from scenesim.story.topics.wells import once_refilled, rival_draws, tell_wait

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
        _tell_gathering(rolls, beat, reading)
    earlier = (it for it in reading.past_deeds(first) if isinstance(it, TakeHold))
    if len(beat.lines) == 1 and _landed(end) and any(it.spell == first.spell for it in earlier):
        beat.lines[0].own_only = True  # the reader has seen how it is done
    if isinstance(end, SnafuCast):
        _tell_sentence(end, beat, reading)
    elif end and (rivals := rival_draws(end, reading)):
        beat.say("finds_it_dry", end, other=[str(rivals[0].actor)]).link = "but"
    elif end:
        link = "and" if beat.lines and beat.lines[-1].style == "poorly" else "but"
        beat.say("too_little", end, spell=reading.names.spell(first.spell)).link = link
    if not _landed(end):
        _fold_in_failures(end, first.spell, beat, reading)
    was_beaten = any(line.occasion == "finds_it_dry" for line in beat.lines)
    beat.weight = Weight.CRISIS if _landed(end) else Weight.TURN if was_beaten else Weight.STEP
    _backlash(beat, reading)


def _one_try(first: Gather | SnafuCast, reading: Reading) -> tuple[list[Gather], Event | None]:
    if isinstance(first, SnafuCast):
        return [], first
    rolls = [first]
    while more := [it for it in reading.effects(rolls[-1], Gather) if it.actor == first.actor]:
        rolls += more
    ends = (it for it in reading.effects(rolls[-1], Event) if it.actor == first.actor)
    return rolls, next((it for it in ends if isinstance(it, SnafuCast | Thwarted)), None)


def _landed(end: Event | None) -> bool:
    is_cast = isinstance(end, SnafuCast) and end.outcome == "success"
    return is_cast and isinstance(end, SnafuCast) and end.reach.range >= end.meant.range


def _fold_in_failures(end: Event | None, spell: str, beat: Beat, reading: Reading) -> None:
    more: list[Event] = []
    for deed in reading.next_deeds(end) if end else ():
        if deed.kind == "sleep" or (deed.kind == "cast" and getattr(deed, "spell", "") != spell):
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


def _tell_gathering(rolls: list[Gather], beat: Beat, reading: Reading) -> None:
    each = sum(roll.energy for roll in rolls) / sum(len(roll.dice) - 1 for roll in rolls)
    sources = listed([reading.names.source(id_) for id_ in rolls[0].sources[:2]])
    line = beat.say("gathers", *rolls, sources=sources)
    line.style = "richly" if each >= _RICH else "poorly" if each < _POOR else ""
    if beat.lines[0] is not line:
        line.style = "after_a_wait"
    elif once_refilled(rolls[0], reading):
        line.style = "once_refilled"


def _tell_sentence(cast: SnafuCast, beat: Beat, reading: Reading) -> None:
    if cast.artifact:
        beat.say("uses_artifact", cast, thing=reading.names.thing(cast.artifact))
    elif cast.spell == " ".join(cast.words):
        line = beat.say("speaks", cast, words=reading.names.spell(cast.spell))
        aims = [it.target for it in beat.events if isinstance(it, Begin)]
        if aims and aims[0] != cast.actor and aims[0] in reading.scenario.cast:
            line.style, line.slots["target"] = "at_someone", aims[:1]
        line.link = "and"
    else:
        is_a_show = reading.scenario.spells[cast.spell].effect.nature.showy
        is_a_name = reading.names.is_named_as_magic(cast.spell) or not is_a_show
        beat.say("speaks_formula" if is_a_name else "speaks_for", cast).link = "and"
    if cast.outcome != "success":
        beat.say("sentence_fails", cast).link = "but"
    elif not _landed(cast):
        meant_for_another = cast.target == cast.actor and bool(cast.meant.radius)
        beat.say("rebounds" if meant_for_another else "falls_short", cast).link = "but"
    else:
        beat.say("sentence_works", cast).own_only = True
    tell_effect(cast, beat, reading)
    if _landed(cast) and cast.reach.duration < cast.meant.duration:
        renews = any(
            isinstance(it, SnafuCast) and it.spell == cast.spell for it in reading.next_deeds(cast)
        )
        line = beat.say("sentence_shrinks", cast)
        effect = reading.scenario.spells[cast.spell].effect
        line.own_only, line.once = not renews or effect.kind == "sleep", ("shrinks", cast.actor)
        if cast.reach.duration < MINUTES and effect.nature.lasts and effect.kind != "sleep":
            line.style, line.own_only, line.once = "to_seconds", False, None
    if cast.fused:
        beat.say("fuses", cast)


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
        if later_tries and wounds[-1].id < later_tries[0]:
            beat.lines[-2:] = reversed(beat.lines[-2:])  # ahead of the line that folds those in
