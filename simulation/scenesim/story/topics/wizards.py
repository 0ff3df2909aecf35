"""Evocations and fallout."""

from scenesim.chronicle.dfrpg import Assess, Evocation, Fallout
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Begin, Harm, SetOut, SpellEnd, TakeHold, TakenOut
from scenesim.chronicle.social import Grudge, Split, Uproar
from scenesim.story.beats import Beat, Weight, tells
from scenesim.story.reading import Reading
from scenesim.story.topics.fights import blows_after, tell_fight
from scenesim.story.topics.harm import state_after, tell_wound
from scenesim.story.topics.spells import tell_effect

_AT_ONCE, _JUST_BEFORE = 60, 300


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
    threat = next((it.spell for it in ends), getattr(beat.motive, "threat", None))
    if cast.use == "counterspell" and threat in reading.scenario.spells:
        line.style, line.slots["threat"] = "named", reading.names.marvel(str(threat))
    if (
        cast.use == "maneuver"
        and cast.target != cast.actor
        and cast.target in reading.scenario.cast
    ):
        line.style = "at_someone" * (reading.scenario.spells[cast.spell].effect.kind != "sleep")
    if cast.use == "attack" and _answers_a_blow(cast, beat, reading):
        line.style, beat.motive = "in_return", None
    worked = cast.outcome == "success"
    beat.weight = Weight.CRISIS if worked and cast.use != "block" else Weight.TURN
    if len(blows := blows_after(cast, reading)) > 1:
        line.style = line.style or "first"
        tell_fight(cast, blows, beat, reading)
        return
    if not worked:
        beat.say("fizzles").link = "but"
    tell_effect(cast, beat, reading)
    tell_cost([cast], beat, reading)


def _answers_a_blow(blow: Evocation, beat: Beat, reading: Reading) -> bool:
    """Nobody needs a grudge explained when it is seconds old."""
    wounds = (it for it in _wrongs(beat, reading) if isinstance(it, Harm))
    return any(it.actor == blow.actor and blow.t - it.t < _AT_ONCE for it in wounds)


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


def tell_cost(rolls: list[Event], beat: Beat, reading: Reading) -> None:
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
        beat.say("contains", *harms, state=state_after(harms)).style = "mental" * (not is_bodily)
    elif any(harm.consequences for harm in harms):
        beat.say("strained", *harms, state=state_after(harms))


@tells(Assess)
def _assess(study: Assess, beat: Beat, reading: Reading) -> None:
    if reading.pov:
        beat.say("assesses" if study.strength else "assesses_in_vain")
        beat.weight = Weight.COLOUR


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
    if fallout.wrecks == "door":
        beat.weight = Weight.CRISIS  # it may be the very thing that the ritual was for


@tells(Uproar)
def _uproar(noise: Uproar, beat: Beat, reading: Reading) -> None:
    causes: list[Event] = [noise, *reading.effects(noise, Split)]
    every_start = (it for cause in causes for it in reading.effects(cause, SetOut))
    if starts := [it for it in every_start if it.to == noise.place]:
        beat.events += starts
        line = beat.say("uproar", others=[str(start.actor) for start in starts])
        line.style = "unexplained" * (not reading.causes(noise, Event))
        beat.weight, beat.remarks_on = Weight.COLOUR, next(iter(reading.causes(noise, Event)), None)
