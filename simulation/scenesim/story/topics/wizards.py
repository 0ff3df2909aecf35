"""Evocations, rituals and fallout."""

from scenesim.chronicle.dfrpg import Assess, Draw, Evocation, Fallout, Groundwork, RitualCast
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Begin, Harm, SetOut, SpellEnd, TakeHold, TakenOut
from scenesim.chronicle.social import Grudge, Split, Uproar
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import Beat, Weight, tells
from scenesim.story.english import listed, span
from scenesim.story.reading import Reading
from scenesim.story.topics.fights import blows_after, tell_fight
from scenesim.story.topics.harm import state_after, tell_wound
from scenesim.story.topics.spells import tell_effect

_JUST_BEFORE = 300


@tells(Evocation)
def _evocation(cast: Evocation, beat: Beat, reading: Reading) -> None:
    beat.motive = reading.plan_behind(cast, cast.spell)
    beat.needs += [*_wrongs(beat, reading), *_provocation(cast, reading)]
    if getattr(beat.motive, "purpose", "") == "stop":
        work = (it for it in reading.during(0, cast.t, Begin) if it.actor == cast.target)
        beat.needs += [*work][-1:]
    line = beat.say(f"evokes_{cast.use}")
    ends = (
        it for made in reading.effects(cast, TakeHold) for it in reading.effects(made, SpellEnd)
    )
    if cast.use == "counterspell" and not beat.motive and (ended := next(ends, None)):
        line.style, line.slots["threat"] = "named", reading.names.marvel(ended.spell)
    worked = cast.outcome == "success"
    beat.weight = Weight.CRISIS if worked and cast.use != "block" else Weight.TURN
    if len(blows := blows_after(cast, reading)) > 1:
        beat.lines[0].style = "first"
        tell_fight(cast, blows, beat, reading)
        return
    if not worked:
        beat.say("fizzles").link = "but"
    tell_effect(cast, beat, reading)
    _cost([cast], beat, reading)


def _provocation(blow: Evocation, reading: Reading) -> list[Event]:
    """How the target came to be there, and any demand that they had just refused."""
    lately = (it for it in reading.during(blow.t - _JUST_BEFORE, blow.t, Event) if it.id < blow.id)
    lead_ups = (blow.target, "move"), (blow.actor, "thwarted")
    return [it for it in lately if (it.actor, it.kind) in lead_ups and blow.use == "attack"]


def _wrongs(beat: Beat, reading: Reading) -> list[Event]:
    """What a blow is revenge for."""
    motive = beat.motive
    grudges = (it for it in reading.past_deeds(motive) if isinstance(it, Grudge)) if motive else ()
    return [
        wrong
        for it in grudges
        if motive and it.want == motive.want
        for wrong in reading.causes(it, Event)
    ]


def _cost(rolls: list[Event], beat: Beat, reading: Reading) -> None:
    harms = [
        it
        for roll in rolls
        for it in reading.effects(roll, Harm)
        if it.source in ("strain", "backlash")
    ]
    down = [out for harm in harms for out in reading.effects(harm, TakenOut)]
    beat.events += [*harms, *down]
    if down:
        beat.say("backlash_destroys", down[0])
        beat.weight = Weight.CRISIS
    elif any(harm.source == "backlash" and harm.consequences for harm in harms):
        is_bodily = any(it.source == "backlash" and it.track == "physical" for it in harms)
        beat.say("contains", harms[0], state=state_after(harms)).style = "mental" * (not is_bodily)
    elif any(harm.consequences for harm in harms):
        beat.say("strained", harms[0], state=state_after(harms))


@tells(Assess)
def _assess(study: Assess, beat: Beat, reading: Reading) -> None:
    if reading.pov:
        beat.say("assesses" if study.strength else "assesses_in_vain")
        beat.weight = Weight.COLOUR


@tells(Begin)
def _ritual_begins(begin: Begin, beat: Beat, reading: Reading) -> None:
    if not reading.scenario.spells[begin.spell].complexity:
        return
    every_step = reading.effects(begin, Groundwork)
    hits = (it for it in reading.next_deeds(begin) if isinstance(it, Harm))
    attack = next((it for it in hits if it.source in reading.scenario.spells), None)
    steps = [it for it in every_step if not attack or it.id < attack.id]
    beat.events += steps
    beat.until = steps[-1].t if steps else begin.t
    beat.motive, beat.weight = reading.plan_behind(begin, begin.spell), Weight.TURN
    earlier = (it for it in reading.past_deeds(begin) if isinstance(it, Begin))
    beat.say("begins_ritual").style = "over" * any(it.spell == begin.spell for it in earlier)
    casts = (it for it in reading.past_deeds(begin) if isinstance(it, RitualCast))
    beat.needs += [it for it in casts if it.spell == begin.spell and it.outcome == "success"][:1]
    if aspects := [str(it.aspect) for it in steps if it.by == "aspect" and it.gain]:
        beat.say("makes_aspects", None, *steps, aspects=listed(aspects))
    if steps == every_step and (scenes := sum(it.by == "scene" for it in steps)):
        took = span(scenes * reading.scenario.rules.dfrpg.scene * TICK_SECONDS)
        beat.say("spends_scenes", span=took).style = "too" * bool(aspects)
    if any(it.by == "consequence" for it in steps):
        beat.say("pays_in_health").once = "pays", begin.actor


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
    drawing = beat.lines[:]
    _cost([*draws], beat, reading)
    wounds = (it for it in beat.events if isinstance(it, Harm) and it.consequences)
    beat.t = next((it.t for it in wounds), beat.t)
    if beat.t != first.t:  # the hour is that of the wound, and not of the drawing
        for line in drawing:
            line.untimed = True
        for line in beat.lines[len(drawing) :][:1]:
            line.t = beat.t


@tells(RitualCast)
def _ritual_ends(cast: RitualCast, beat: Beat, reading: Reading) -> None:
    beat.weight, beat.motive = Weight.CRISIS, reading.plan_behind(cast, cast.spell)
    slipped = any(draw.outcome == "fallout" for draw in reading.causes(cast, Draw))
    if cast.outcome == "success":
        beat.say("ritual_done")
        tell_effect(cast, beat, reading)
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


@tells(Fallout)
def _fallout(fallout: Fallout, beat: Beat, reading: Reading) -> None:
    names = reading.names
    name_of = {"sensor": names.sensor, "door": names.route, "thing": names.thing}
    beat.say(
        f"fallout_{fallout.wrecks}",
        subject=[fallout.subject]
        if fallout.wrecks == "person"
        else name_of.get(fallout.wrecks, names.target)(fallout.subject),
    )
    for harm in reading.effects(fallout, Harm):
        if harm.actor == fallout.subject and not reading.effects(harm, TakenOut):
            beat.events.append(harm)
            beat.lines[0].style, beat.lines[0].slots["state"] = "wounded", state_after([harm])
        else:
            tell_wound(harm, beat, reading, about=fallout)
    beat.weight, beat.remarks_on = Weight.TURN, next(iter(reading.causes(fallout, Event)), None)


@tells(Uproar)
def _uproar(noise: Uproar, beat: Beat, reading: Reading) -> None:
    causes: list[Event] = [noise, *reading.effects(noise, Split)]
    if starts := [start for cause in causes for start in reading.effects(cause, SetOut)]:
        beat.events += starts
        beat.say("uproar", others=[str(start.actor) for start in starts])
        beat.weight, beat.remarks_on = Weight.COLOUR, next(iter(reading.causes(noise, Event)), None)
