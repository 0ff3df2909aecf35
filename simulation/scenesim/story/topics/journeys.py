"""Going places, waking, and doors."""

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Cast,
    Challenge,
    Cued,
    Disable,
    Door,
    Enter,
    Exit,
    Move,
    Planned,
    Scheme,
    SetOut,
    Take,
    TurnBack,
    Wake,
    WantMet,
)
from scenesim.chronicle.social import Split
from scenesim.rules.ladders import FAIR
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import Beat, Weight, tells
from scenesim.story.reading import Reading

_DRAWN = {"look": "goes_to_look", "spectacle": "drawn_to", "fright": "flees"}
_SOON, _A_STROLL = 3600, 900
_DOOR_VERBS = {"open": "opens", "closed": "closes", "locked": "locks"}


@tells(Move)
def _arrival(move: Move, beat: Beat, reading: Reading) -> None:
    """A journey is told once, at its end or where it puts someone in front of a spell."""
    start = next(iter(reading.causes(move, SetOut)), None)
    goal = reading.names.place(str(move.place))
    if (
        not start
        or start.reason in ("routine", "return", "asked")
        or start.id in reading.told
        or start.to != move.place
    ):
        comes_to_them = (
            reading.pov
            and move.place == reading.place_of(reading.pov, move)
            and move.actor != reading.pov
        )
        if reading.pov and not reading.is_new("move", move.actor, move.place):
            return
        if comes_to_them and not reading.effects(move, Challenge):
            is_home = move.place == reading.scenario.cast[str(move.actor)].at
            beat.say("arrives").style = "back" * (is_home and bool(start))
            beat.weight = Weight.COLOUR
        elif move.actor == reading.pov and reading.effects(move, Challenge):
            return  # it is told with what they find there
        elif reading.pov and move.actor == reading.pov and start and start.to == move.place:
            beat.say("goes", goal=goal)
            beat.weight = Weight.COLOUR
        elif reading.causes(move, Cued) and not reading.effects(move, Challenge):
            beat.say("arrives")
        return
    beat.events.append(start)
    if not reading.knows_mind_of(move.actor):
        beat.say("goes", goal=goal)
        beat.weight = Weight.COLOUR
    elif start.reason == "shelter":
        beat.say("takes_shelter", goal=goal)
        beat.t, beat.weight = start.t, Weight.COLOUR
    elif start.reason in _DRAWN:
        beat.say(_DRAWN[start.reason], goal=goal)
        beat.remarks_on = next(iter(reading.causes(start, Event)), None)
        beat.events += reading.causes(start, Split)
        beat.t, beat.until, beat.weight = start.t, move.t, Weight.COLOUR
    elif chases := [it for it in reading.causes(start, Scheme) if it.tactic in ("shadow", "look")]:
        beat.say(
            "shadows" if chases[0].tactic == "shadow" else "goes_to_look",
            goal=goal,
            subject=[chases[0].subject],
        )
        beat.t, beat.until, beat.weight, beat.motive = start.t, move.t, Weight.SUPPORT, chases[0]
        # The arrival of someone who comes to make trouble is said with the trouble.
        beat.lines[0].own_only = chases[0].goal.form == "prevent" and not reading.pov
    elif any(cast.target == move.place for cast in reading.causes(start, Cast)):
        beat.say("goes_into_spell")
        beat.t = start.t
    elif (met := _want_met_by(move, reading)) and not reading.effects(move, Challenge):
        _tell_attainment(move, met, beat, reading)
    else:
        # Where they went for a purpose is said with what they did there.
        beat.say("goes", goal=goal).own_only = start.reason == "want" and not reading.pov
        beat.weight = Weight.COLOUR if start.reason == "cue" or reading.pov else Weight.SUPPORT
        plans = (it for it in reading.causes(start, Planned) if it.purpose == "want")
        beat.motive = next(plans, None) if reading.pov else None
        if start.t == max((each.t for each in reading.causes(start, Event)), default=-1):
            beat.t, beat.until = start.t, move.t


def _want_met_by(move: Move, reading: Reading) -> WantMet | None:
    """Unless they came for something else."""
    start = reading.causes(move, SetOut)[0]
    aims = {it.want for it in reading.causes(start, Event) if isinstance(it, Planned | Scheme)}
    mets = reading.during(move.t, move.t + TICK_SECONDS, WantMet)
    here = (it for it in mets if it.goal == ("at", move.actor, move.place))
    return next((it for it in here if aims <= {it.want}), None)


def _tell_attainment(move: Move, met: WantMet, beat: Beat, reading: Reading) -> None:
    goal = reading.names.place(str(move.place))
    if not reading.is_new("reached", move.actor, move.place):
        beat.say("goes_back", goal=goal)
        beat.weight = Weight.SUPPORT
        return
    beat.events.append(met)
    beat.weight, beat.motive = Weight.TURN, met
    line = beat.say("reaches", move, met, goal=goal)
    takings = (it for it in reading.during(0, move.t, Take) if it.id < move.id)
    last_taken = {it.thing: it for it in takings}.values()
    for prize in [it for it in last_taken if it.actor == move.actor][-1:]:
        is_loot = prize.holder or prize.place != reading.scenario.cast[str(move.actor)].at
        thefts = (it for it in reading.during(0, prize.t, Take) if it.thing == prize.thing)
        is_recovered = any(it.actor == prize.holder for it in thefts)
        line.style = "with_loot" if is_loot and not is_recovered else "with"
        line.style_after = ("takes", "with_it") if line.style == "with_loot" else None
        line.slots["thing"] = reading.names.thing(prize.thing)
        beat.needs.append(prize)
    is_a_feat = any(isinstance(it, Cast | Take) for it in reading.past_deeds(move))
    is_a_stroll = not is_a_feat and move.t - reading.causes(move, SetOut)[0].t < _A_STROLL
    is_home = move.place == reading.scenario.cast[str(move.actor)].at and not line.style
    if is_a_stroll or is_home:
        beat.weight = Weight.SUPPORT


@tells(TurnBack)
def _turn_back(turn: TurnBack, beat: Beat, reading: Reading) -> None:
    beat.say("turns_back", goal=reading.names.place(turn.toward))
    beat.weight = Weight.COLOUR if reading.pov else Weight.SUPPORT


@tells(Wake)
def _wake(wake: Wake, beat: Beat, reading: Reading) -> None:
    if reading.effects(wake, Challenge):
        beat.say("wakes").once = "wakes", wake.id
        beat.weight = Weight.SUPPORT


@tells(Door)
def _door(door: Door, beat: Beat, reading: Reading) -> None:
    if any(cause.kind == "fallout" for cause in reading.causes(door, Event)):
        return
    ends = reading.scenario.routes_by_id[door.route].between
    far_side = next(end for end in ends if end != door.place)
    beyond = reading.names.place(far_side)
    verb = _DOOR_VERBS[door.state]
    beat.motive = next(iter(reading.causes(door, Scheme)), None)
    shut_out = [it for it in door.witnesses if reading.place_of(it, door) == far_side]
    allies = reading.scenario.cast[door.actor].allies if door.actor else ()
    cast = reading.scenario.cast
    shut_out = [who for who in shut_out if who not in allies and cast[who].heads[-1][0] >= FAIR]
    occasion, name = (
        f"{verb}_door" if door.actor else f"door_{verb}",
        reading.names.route(door.route),
    )
    line = beat.say(occasion, door=name, beyond=beyond, others=shut_out)
    line.style = "on_them" * bool(beat.motive and shut_out)
    beat.weight = Weight.STEP if beat.motive else Weight.COLOUR
    later = reading.during(door.t, door.t + _SOON, Door) if line.style else []
    for undoing in [it for it in later if it.route == door.route and it.id > door.id][:1]:
        if undoing.actor in shut_out:
            beat.events.append(undoing)
            beat.say("opens_it_again", undoing).link = "but"


@tells(Enter, Exit, Disable)
def _entrance(happened: Event, beat: Beat, reading: Reading) -> None:
    if source := getattr(happened, "source", None):
        beat.say("runs_dry", source=reading.names.source(source))
    else:
        returns = any(isinstance(it, Enter) for it in reading.next_deeds(happened))
        beat.say(f"{happened.kind}s").style = "for_a_time" * returns
        beat.weight = Weight.SUPPORT if isinstance(happened, Disable) else Weight.STEP
