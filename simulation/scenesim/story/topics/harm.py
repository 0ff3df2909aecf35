"""Being caught in a hazard, told from its first moment to its last."""

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Exposed, Harm, Move, SetOut, SpellEnd, TakenOut
from scenesim.story.beats import Beat, Weight, tells
from scenesim.story.english import FATES, span
from scenesim.story.names import definite, spaced
from scenesim.story.reading import Reading

_STATES = {
    "extreme": "maimed for life",
    "severe": "gravely hurt",
    "moderate": "badly hurt",
    "mild": "hurt",
}
_STATES_OF_MIND = {
    "extreme": "broken in mind",
    "severe": "half mad",
    "moderate": "badly shaken",
    "mild": "dazed",
}


def state_after(harms: list[Harm]) -> str:
    wounds = {(harm.track, wound) for harm in harms for wound in harm.consequences}
    for wound, words in _STATES.items():
        if ("physical", wound) in wounds:
            return words
        if ("mental", wound) in wounds:
            return _STATES_OF_MIND[wound]
    return "shaken"


def is_maiming(harm: Harm) -> bool:
    return not {"severe", "extreme"}.isdisjoint(harm.consequences)


def tell_wound(harm: Harm, beat: Beat, reading: Reading, about: Event) -> None:
    down = reading.effects(harm, TakenOut)
    beat.events += [harm, *down]
    if harm.actor == about.actor and not (down or harm.consequences):
        return
    occasion, state = "fells" if down else "wounds", state_after([harm])
    beat.say(occasion, about, harm, victim=[str(harm.actor)], state=state).link = "and"


@tells(Exposed)
def _exposure(exposed: Exposed, beat: Beat, reading: Reading) -> None:
    harms = reading.effects(exposed, Harm)
    flights = [each for each in reading.effects(exposed, SetOut) if each.reason == "danger"]
    moves = reading.effects(flights[0], Move) if flights else []
    if not harms:
        moves = [it for it in reading.next_deeds(exposed) if isinstance(it, Move)]
        for move in moves[:1] if reading.causes(exposed, SpellEnd) else ():
            beat.events.append(move)
            beat.say("gets_out_unhurt", exposed, move)
        return
    down = reading.effects(harms[-1], TakenOut)
    beat.events += [*harms, *down, *flights[:1], *moves]
    is_slight = not flights and not any(it.consequences for it in harms)
    beat.weight = (
        Weight.CRISIS if down else Weight.SUPPORT if is_slight and not reading.pov else Weight.TURN
    )
    if not reading.causes(exposed, Move):
        beat.needs += [it for it in reading.past_deeds(exposed) if isinstance(it, Move)][:1]
    hazard = spaced(exposed.hazard)
    is_a_fate = hazard in FATES
    slots = {"hazard": hazard if is_a_fate else definite(hazard), "state": state_after(harms)}
    if moves and moves[-1].place == flights[0].to and not down:
        way = span(moves[-1].t - flights[0].t)
        beat.say(
            "caught_out", None, *harms, span=way, goal=reading.names.place(flights[0].to), **slots
        )
        beat.t, beat.until = flights[0].t, moves[-1].t
    elif flights and down:
        beat.say("overcome_on_the_way", None, goal=reading.names.place(flights[0].to), **slots)
        beat.t, beat.until = flights[0].t, down[0].t
    else:
        beat.say("overcome" if down else "hurt", harms[-1], **slots)
        beat.t = harms[-1].t
    beat.lines[-1].style = "by_it" * is_a_fate


@tells(Harm)
def _out_of_nowhere(harm: Harm, beat: Beat, reading: Reading) -> None:
    """For someone who saw a hurt, and not what dealt it."""
    if reading.pov and harm.consequences and reading.is_new("hurt", harm.actor, harm.t // 3600):
        beat.say("is_hurt", state=state_after([harm]))
