"""A wizard's ritual, from its groundwork to its close, and those who break in on it."""

from itertools import takewhile

from scenesim.chronicle.dfrpg import Draw, Groundwork, RitualCast
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Begin, Harm, Scheme
from scenesim.chronicle.snafu import Gather
from scenesim.chronicle.social import Disrupt
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import SAME_SUBJECT, Beat, Weight, tells
from scenesim.story.english import listed, ordinal, span, times
from scenesim.story.reading import Reading
from scenesim.story.topics.spells import tell_effect
from scenesim.story.topics.wells import tell_wait
from scenesim.story.topics.wizards import tell_cost

_ONE_SITTING, _STRAIGHT_AFTER = 3600, 300


@tells(Begin)
def _ritual_begins(begin: Begin, beat: Beat, reading: Reading) -> None:
    if not reading.scenario.spells[begin.spell].complexity:
        _tell_if_disturbed(begin, beat, reading)
        return
    every_step = reading.effects(begin, Groundwork)
    hits = (it for it in reading.next_deeds(begin) if isinstance(it, Harm))
    attack = next((it for it in hits if it.source in reading.scenario.spells), None)
    steps = [it for it in every_step if not attack or it.id < attack.id]
    beat.events += steps
    beat.until = steps[-1].t if steps else begin.t
    beat.motive, beat.weight = reading.plan_behind(begin, begin.spell), Weight.TURN
    earlier = (it for it in reading.past_deeds(begin) if isinstance(it, Begin))
    attempt = 1 + sum(it.spell == begin.spell for it in earlier)
    line = beat.say("begins_ritual", nth=ordinal(attempt))
    line.by_name = attempt > 1
    line.style = (
        "over" if attempt > 1 else "for" * (not reading.names.is_named_as_magic(begin.spell))
    )
    beat.needs += [
        it
        for it in reading.past_deeds(begin)
        if isinstance(it, RitualCast) and it.spell == begin.spell
    ][:1]
    if aspects := [str(it.aspect) for it in steps if it.by == "aspect" and it.gain]:
        beat.say("makes_aspects", None, *steps, aspects=listed(aspects))
    if steps == every_step and (scenes := sum(it.by == "scene" for it in steps)):
        took = span(scenes * reading.scenario.rules.dfrpg.scene * TICK_SECONDS)
        beat.say("spends_scenes", span=took).style = "too" * bool(aspects)
    if any(it.by == "consequence" for it in steps):
        beat.say("pays_in_health").once = "pays", begin.actor


def _tell_if_disturbed(begin: Begin, beat: Beat, reading: Reading) -> None:
    """A mystic's beginning is otherwise told with what comes of it."""
    ends = next((it.id for it in reading.next_deeds(begin) if it.kind in ("begin", "cast")), None)
    for meddling in reading.during(begin.t, begin.t + _ONE_SITTING, Disrupt):
        is_during_it = begin.id < meddling.id and (not ends or meddling.id < ends)
        if is_during_it and (meddling.target, meddling.outcome) == (begin.actor, "success"):
            draws = (it for it in reading.next_deeds(begin) if isinstance(it, Gather))
            if (draw := next(draws, None)) and draw.t - begin.t < _STRAIGHT_AFTER:
                tell_wait(draw, beat, reading)  # it was before the work, and so before the meddling
            beat.say("begins_working")
            beat.motive, beat.weight = reading.plan_behind(begin, begin.spell), Weight.SUPPORT
            return


@tells(Draw)
def _drawing(first: Draw, beat: Beat, reading: Reading) -> None:
    draws = [first]
    while more := reading.effects(draws[-1], Draw):
        draws += more
    beat.events[:], beat.until, beat.weight = draws, draws[-1].t, Weight.SUPPORT
    if own := [draw for draw in draws if not draw.source]:
        hard, slow = any(draw.stress for draw in own), max(draw.power for draw in own) <= 2
        beat.say("draws_recklessly" if hard else "draws_slowly" if slow else "draws_steadily")
        beat.lines[-1].own_only = not hard
    if sources := [reading.names.source(draw.source) for draw in draws if draw.source]:
        beat.say("draws_on_source", source=listed(sources))
        beat.lines[0], beat.lines[-1] = beat.lines[-1], beat.lines[0]
    drawing = beat.lines[:]
    tell_cost([*draws], beat, reading)
    if len(beat.lines) > len(drawing) and own:
        drawing[-1].own_only = False  # or the power that slips comes from nowhere
    wounds = (it for it in beat.events if isinstance(it, Harm) and it.consequences)
    beat.t = max((it.t for it in wounds), default=beat.t)
    if beat.t != first.t:  # the hour is that of the wound, and not of the drawing
        for line in drawing:
            line.untimed = True
            line.style = "already" * bool(reading.during(first.t, beat.t, Disrupt))
        for line in beat.lines[len(drawing) :][:1]:
            line.t = beat.t


@tells(RitualCast)
def _ritual_ends(cast: RitualCast, beat: Beat, reading: Reading) -> None:
    beat.weight, beat.motive = Weight.CRISIS, reading.plan_behind(cast, cast.spell)
    slipped = any(draw.outcome == "fallout" for draw in reading.causes(cast, Draw))
    if cast.outcome == "success":
        beat.say("ritual_done").style = "for" * (not reading.names.is_named_as_magic(cast.spell))
        tell_effect(cast, beat, reading)
    elif cast.interrupted and not cast.power:
        beat.say("ritual_undone")
    elif cast.interrupted or not slipped:
        beat.say("ritual_broken" if cast.interrupted else "ritual_lost")
    else:
        share = cast.power / cast.complexity
        beat.say(
            "ritual_slips",
            stage="at the very last"
            if share > 0.85
            else "partway through"
            if share > 0.3
            else "almost at once",
        )


@tells(Disrupt)
def _disrupt(first: Disrupt, beat: Beat, reading: Reading) -> None:
    """Tries that come to nothing are folded together, and into one that works."""
    tries = [first, *_further_tries(first, reading)]
    beat.events[:], last = tries, tries[-1]
    if last.outcome == "success":
        line = beat.say("disrupts", last, *tries, nth=ordinal(len(tries)))
        line.style, beat.t, beat.events[:] = "in_the_end" * (len(tries) > 1), last.t, tries[::-1]
        earlier = [it for it in reading.past_deeds(first) if isinstance(it, Disrupt)][:1]
        if earlier and earlier[0].outcome == "failure":
            line.style, beat.needs = "at_last", [*earlier]
    else:
        line = beat.say("fails_to_disrupt", *tries, times=times(len(tries)))
        line.style = "often" * (len(tries) > 1)
        if any(isinstance(it, Disrupt) for it in reading.past_deeds(first)):
            line.style = line.style or "this_time"
    beat.until, line.link = last.t, SAME_SUBJECT
    beat.weight = Weight.CRISIS if last.outcome == "success" else Weight.TURN
    beat.motive = next(iter(reading.causes(first, Scheme)), None)
    if last.outcome != "success" and not reading.scenario.spells[last.spell].complexity:
        beat.weight = Weight.COLOUR  # a mystic's work is over in a minute, and told in a line
        before = next((it for it in reading.past_deeds(first) if isinstance(it, Disrupt)), first)
        if (before.target, before.spell, before.outcome) == (last.target, last.spell, "success"):
            line.style, line.link, beat.needs = "anew", "", [before]
        elif not reading.pov:
            beat.lines.clear()  # it is told with the work that it failed to stop
    work = (it for it in reading.events if it.kind in ("begin", "prepare") and it.id < first.id)
    beat.needs += [it for it in work if it.actor == first.target][-1:]


def _further_tries(first: Disrupt, reading: Reading) -> list[Disrupt]:
    """At the same piece of work, with no spell cast by either of them in between."""
    tries, pair = [first], (first.actor, first.target)
    later = (
        it for it in reading.during(first.t, first.t + _ONE_SITTING, Event) if it.id > first.id
    )
    theirs = (it for it in later if it.actor in pair)
    for deed in takewhile(lambda it: it.kind not in ("cast", "begin", "taken_out"), theirs):
        if (
            isinstance(deed, Disrupt)
            and deed.actor == first.actor
            and tries[-1].outcome != "success"
        ):
            tries.append(deed)
    return tries[1:]
