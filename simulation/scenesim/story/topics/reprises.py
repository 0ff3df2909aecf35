"""A spell that the reader has seen worked once, told briefly when it is tried again."""

from itertools import islice, takewhile

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Cast,
    Challenge,
    Door,
    Elicit,
    ObserverCast,
    Sleep,
    TakeHold,
)
from scenesim.chronicle.social import Ask, ChangeOfMind
from scenesim.rules.ladders import FAIR
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import SAME_SUBJECT, Beat
from scenesim.story.english import listed, ordinal, span
from scenesim.story.reading import Reading
from scenesim.story.topics.props import began
from scenesim.story.topics.votes import sides

A_LONG_TIME, SOON = 3 * 3600, 1800
_STRAIGHT_AFTER = 180


def reprise(uses: list[Elicit], casts: list[ObserverCast], full: Beat, reading: Reading) -> Beat:
    """The reader has seen how it is done."""
    beat = Beat(full.events)
    for cast in casts[-1:]:
        _tell_return(cast, beat, reading)
    has_worked = bool(casts) and casts[-1].outcome == "success"
    unaided = [it for it in casts if uses and it.id < uses[0].id]
    if unaided and unaided == casts:
        beat.say("will_not_return", *unaided).t = unaided[0].t
        casts = []
    if uses:
        props_used = reading.scenario.props
        long = [it for it in uses if props_used[it.prop].takes * TICK_SECONDS > A_LONG_TIME]
        tried = {it.prop for it in reading.past_deeds(uses[0]) if isinstance(it, Elicit)}
        is_new = any(it.prop not in tried for it in uses)
        occasion = "begins_over" if long else "turns_to" if is_new else "uses_again"
        props = named_props(long or uses, reading)
        line = beat.say(occasion, *uses, prop=props, span=span(time_spent(long, reading)))
        line.untimed, line.link = bool(long), SAME_SUBJECT * (len(beat.lines) > 1)
        line.until = uses[-1].t
        line.t, line.link = max(full.t, began(uses[0], reading)), line.link * bool(casts)
        if has_worked and not long:  # it shares a sentence, and so an hour, with the casting
            line.t, line.own_only = uses[-1].t, casts[-1].t - uses[-1].t > _STRAIGHT_AFTER
    if not has_worked:
        last = casts[-1] if casts else uses[-1]
        if uses and _works_soon_after(last, reading):
            beat.lines.clear()  # it is only the run-up to the try that works
            beat.say("uses_again", *uses, prop=named_props(uses, reading)).own_only = True
            return beat
        occasion = "will_not_return" if not uses else "stays_away" if casts else "still_short"
        beat.say(occasion, last, *casts).link = "but"
        return beat
    # Castings are counted only if they came in one run, after the props.
    is_one_run = casts[-1].t - casts[0].t < SOON and all(it.id < casts[0].id for it in uses)
    line = beat.say("returns", *reversed(casts), nth=ordinal(len(casts)))
    line.t = full.until
    is_worn = reading.names.is_worn(casts[-1].spell, casts[-1].target)
    is_unseen = _is_unseen(casts[-1], reading)
    line.link = "and"
    worn = "on_self" if casts[-1].target == casts[-1].actor else "on_person"
    line.style = (
        "unseen" * is_unseen or worn * is_worn or "at_last" * (is_one_run and len(casts) > 2)
    )
    _tell_clear_coast(casts[-1], beat, reading)
    return beat


def _is_unseen(cast: ObserverCast, reading: Reading) -> bool:
    """Those who broke it are still at hand, and yet nobody sees it cast."""
    fall = _fall_before(cast, reading)
    at_hand = fall and any(reading.place_of(who, cast) == cast.place for who in sides(fall)[0])
    return bool(at_hand) and len(cast.observers) == 1


def time_spent(uses: list[Elicit], reading: Reading) -> int:
    return uses[-1].t - began(uses[0], reading) if uses else 0


def _fall_before(cast: ObserverCast, reading: Reading) -> Challenge | None:
    """The collapse that this casting makes good."""
    tests = (it for it in reading.past_deeds(cast) if isinstance(it, Challenge | ObserverCast))
    turns = (it for it in tests if it.outcome in ("collapses", "success"))
    fall = next((it for it in turns if it.spell == cast.spell), None)
    return fall if isinstance(fall, Challenge) and cast.outcome == "success" else None


def doubters_lulled(cast: ObserverCast, reading: Reading) -> list[Event]:
    """How those who broke it last time come to be asleep now, if magic did it."""
    if not (fall := _fall_before(cast, reading)):
        return []
    foes = set(sides(fall)[0]) & set(fall.newcomers) - {it.who for it in cast.observers}
    naps = {it.actor: it for it in reading.during(fall.t, cast.t, Sleep) if it.actor in foes}
    woken = {it.actor for it in reading.during(fall.t, cast.t, Event) if it.kind == "wake"}
    return [it for it in naps.values() if it.actor not in woken and reading.causes(it, TakeHold)]


def doors_shut_for(cast: ObserverCast, reading: Reading) -> list[Door]:
    """The last that its caster shut between the collapse and this casting."""
    fall = _fall_before(cast, reading)
    doors = reading.during(fall.t, cast.t, Door) if fall else []
    return [it for it in doors if it.actor == cast.actor and it.state != "open"][-1:]


def _just_rid_of(fall: Challenge, cast: ObserverCast, reading: Reading) -> list[str]:
    """Believers whom the collapse turned, and whose leaving the casting followed at once."""
    hardened = {it.actor for it in reading.during(fall.t, cast.t, ChangeOfMind) if it.shift > 0}
    lured = {it.target for it in reading.during(fall.t, cast.t, Ask) if it.motive == "lure"}
    turned = (who for who in sides(fall)[1] if who in hardened - lured)
    moves = filter(None, (reading.last_move(who, cast) for who in turned))
    here = {it.who for it in cast.observers}
    return [
        str(it.actor)
        for it in moves
        if cast.t - it.t < _STRAIGHT_AFTER
        and it.actor not in here
        and reading.place_of(str(it.actor), it) == cast.place
    ]


def _tell_clear_coast(cast: ObserverCast, beat: Beat, reading: Reading) -> None:
    """Those who broke it last time have left, or its working now would be a puzzle."""
    if not (fall := _fall_before(cast, reading)) or fall.place not in (cast.place, cast.target):
        return
    here, sensors = {it.who for it in cast.observers}, reading.scenario.sensors
    afar = {it.who for it in fall.observers if it.via in sensors}
    foes = [who for who in sides(fall)[0] if who in fall.newcomers and who not in here | afar]
    gone = [who for who in foes if reading.place_of(who, cast) != reading.place_of(who, fall)]
    gone = [who for who in gone if not reading.scenario.cast[who].part_of]
    turned = _just_rid_of(fall, cast, reading)
    if turned or gone:
        line = beat.say("doubters_leave", cast, doubters=turned or gone)
        line.style = "soured" * bool(turned)
        line.is_a_rider, line.once = True, ("doubters leave", fall.t)


def _tell_return(cast: ObserverCast, beat: Beat, reading: Reading) -> None:
    """Going back to an audience that will believe it."""

    def is_for_this(deed: Event) -> bool:
        is_other = isinstance(deed, Cast) and deed.spell != cast.spell
        return deed.kind not in ("spell_end", "ask") and not is_other

    deeds = takewhile(is_for_this, reading.past_deeds(cast))
    walks = [it for it in deeds if it.kind == "move"]
    easy = [*dict.fromkeys(it.who for it in cast.observers if it.skepticism < FAIR)]
    fetched = {it.target for it in reading.past_deeds(cast) if isinstance(it, Ask)}
    if walks and easy and fetched.isdisjoint(easy) and cast.target == cast.actor:
        where = reading.names.in_place(str(cast.place))
        earlier = (it for it in reading.past_deeds(cast) if isinstance(it, ObserverCast))
        line = beat.say("seeks_believers", walks[0], audience=easy, in_venue=where)
        line.style = "known" * any(it.place == cast.place and it.t < walks[0].t for it in earlier)


def next_success(after: Event, spell: str, reading: Reading) -> list[Event]:
    casts = (it for it in reading.next_deeds(after) if isinstance(it, ObserverCast))
    return [*islice((it for it in casts if (it.spell, it.outcome) == (spell, "success")), 1)]


def _works_soon_after(step: Elicit | ObserverCast, reading: Reading) -> bool:
    return any(it.t - step.t < SOON for it in next_success(step, step.spell, reading))


def named_props(uses: list[Elicit], reading: Reading) -> str:
    return listed([*dict.fromkeys(reading.names.prop(it.prop) for it in uses)])
