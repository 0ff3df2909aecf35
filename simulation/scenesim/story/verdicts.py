"""What came of the wants that a story has stated."""

from collections.abc import Iterator
from itertools import chain

from scenesim.chronicle import events as e
from scenesim.chronicle.dfrpg import Fallout
from scenesim.chronicle.event import Event
from scenesim.chronicle.social import Disrupt
from scenesim.scenario.effects import HURT, TAKEN_OUT
from scenesim.scenario.times import DAY, MINUTE, TICK_SECONDS
from scenesim.story.beats import Line, Motive, Slots
from scenesim.story.english import span
from scenesim.story.motives import accidents_for
from scenesim.story.told import Told
from scenesim.story.topics.harm import is_maiming, state_after

_A_WHILE, _STILL_FRESH, _A_FLASH = 7200, 600, 60
_A_SMALL_PART = 5
_NOR = "never_again", "either"
_UNDONE = {TAKEN_OUT: "to_fell", HURT: "to_hurt", "protected": "to_protect", "open": "to_open"}


def verdicts_on(told: Told) -> Iterator[Line]:
    verdicts = _by_luck, _deadline, _rescue, _got_there, _never_got, _never_mended
    given = [
        line for it in (*verdicts, _other_wants, _billed_prize, _blood, _feud) for line in it(told)
    ]
    given.sort(key=lambda it: it.occasion != "ends_out_of_time")  # it answers the last sentence
    judged = {line.event.actor for line in given}
    return chain(given, (it for it in _left_open(told) if it.event.actor not in judged))


def _left_open(told: Told) -> Iterator[Line]:
    """A marvel that was wanted, and that the story would otherwise leave hanging."""
    principals = *told.reading.billed, *(it.actor for it in told.motives[:1])
    for plan in (it for it in told.motives if it.actor in principals):
        if not isinstance(plan, e.Planned) or (plan.purpose, plan.goal.form) != ("want", "is"):
            continue
        is_kept = any(it.kept for it in told.was_met(plan))
        if (
            is_kept
            or told.gave_up(plan)
            or not told.scenario.spells[plan.spell].effect.nature.showy
        ):
            continue
        made = [it for it in told.in_the_log(e.TakeHold, plan.actor) if it.spell == plan.spell]
        ends = [it for it in told.of_kind(e.SpellEnd) if _met_by_it(it, plan, told)]
        if isinstance(told.last_intent(plan.actor), e.Planned | e.Prepare):
            continue  # the scene ran out before they did, so it is too soon for "never"
        if not made and not told.was_met(plan):
            yield Line("ends_never_done", plan, {})
        elif ends and _had_time_after(ends[-1], told):
            later = [it for it in made if it.id > ends[-1].id]
            if all(it.until and it.until - it.t <= _A_FLASH for it in later):
                is_unnamed = told.names.is_named_as_magic(plan.spell)
                way = "on_person" if plan.target in told.scenario.cast else "by_trait"
                style = "to_last" if later else way * is_unnamed
                yield Line("never_again", ends[-1], {}, style=style, style_after=_NOR)


def _had_time_after(ended: e.SpellEnd, told: Told) -> bool:
    needed = (DAY if ended.reason == "sleep" else MINUTE) * TICK_SECONDS
    return told.ends - ended.t > needed and not (told.reading.pov or ended.reason == "expiry")


def _other_wants(told: Told) -> Iterator[Line]:
    """What someone failed to keep up, in a story that tells only of what they did keep."""
    stated = {(it.actor, it.want) for it in told.motives}
    for kept in (it for it in told.of_kind(e.WantMet) if it.kept):
        wants = told.scenario.cast[str(kept.actor)].wants
        plans = {
            it.want: it for it in told.in_the_log(e.Planned, kept.actor) if it.purpose == "want"
        }
        for rank, plan in plans.items():
            mets = told.was_met(plan)
            is_untold = (plan.actor, rank) not in stated and plan.goal.form == "is"
            if is_untold and wants[rank:] and wants[rank].until and not any(it.kept for it in mets):
                yield Line("ends_without_the_other", plan, {}, style="never" * (not mets))


def _billed_prize(told: Told) -> Iterator[Line]:
    """What the premise says that someone is after, where the story has not said so."""
    premise = told.scenario.premise.casefold()
    stated = {(it.actor, it.goal.target) for it in told.motives}
    for motive in (it for it in told.motives if it.actor in told.reading.billed):
        for prize in filter(None, (it.have for it in told.scenario.cast[str(motive.actor)].wants)):
            name = told.names.thing(prize)
            takings = [it for it in told.in_the_log(e.Take, motive.actor) if it.thing == prize]
            if (motive.actor, prize) in stated or name.casefold() not in premise:
                continue
            if not takings:
                yield Line("ends_without", motive, {"thing": name}, once=(prize, motive.actor))
            elif not any(it.thing == prize for it in _takings_from(motive.actor, told)):
                slots: Slots = {"thing": name, "when": told.last_moment}
                style = "in_hand" * (told.ends - takings[-1].t < _A_FLASH)
                yield Line("ends_with", takings[-1], slots, style=style, once=prize)


def _takings_from(holder: str | None, told: Told) -> list[e.Take]:
    return [it for it in told.reading.events if isinstance(it, e.Take) and it.holder == holder]


def _blood(told: Told) -> Iterator[Line]:
    """A want to do someone harm, which was met."""
    for motive in told.motives:
        _, victim, fate = motive.goal
        for met in told.was_met(motive)[:1] if fate in (HURT, TAKEN_OUT) else ():
            if motive.goal.form == "is" and not told.in_the_log(e.TakenOut, motive.actor):
                wounds = (it for it in told.of_kind(e.Harm) if it.actor == motive.actor)
                is_dear = fate == TAKEN_OUT and any(map(is_maiming, wounds))
                style = "in_blood" if fate == HURT else "felled_dearly" if is_dear else "felled"
                once = "scars" if is_dear else "blood", motive.actor
                yield Line("ends_content", met, {"other": [victim]}, style=style, once=once)


def _feud(told: Told) -> Iterator[Line]:
    """A fight to the death that its victim came out of."""
    for motive in (it for it in told.motives if it.goal.what == TAKEN_OUT):
        who, victim = str(motive.actor), motive.goal.target
        have_fought = any((it.actor, it.target) == (who, victim) for it in told.of_kind(e.Cast))
        has_a_deadline = any(it.by for it in told.scenario.cast[who].wants)
        if have_fought and not (told.in_the_log(e.TakenOut, victim) or has_a_deadline):
            style = "reversed" * any(it.actor == who for it in told.of_kind(e.TakenOut))
            yield Line("ends_feud", motive, {"other": [victim]}, style=style, once="feud")


def successes(told: Told) -> Iterator[Line]:
    """For a story that has nothing else to end on."""
    for motive in told.motives:
        for met in told.was_met(motive)[:1] if motive.goal.form == "is" else ():
            is_for_a_time = not any(it.until for it in told.scenario.cast[str(motive.actor)].wants)
            ends = told.in_the_log(e.SpellEnd, motive.actor)
            ends = [it for it in ends if not (it.reason == "expiry" and is_for_a_time)]
            if not any(_met_by_it(it, motive, told) for it in ends):
                yield Line("ends_content", met, {})


def _by_luck(told: Told) -> Iterator[Line]:
    """A want that was met by their own spell going wrong."""
    for motive in told.motives:
        for accident in accidents_for(motive, told.reading)[:1]:
            breaks = told.reading.during(accident.t - _A_FLASH, accident.t, Disrupt)
            others = [str(it.actor) for it in breaks if it.outcome == "success"][-1:]
            style = "by_sabotage" * bool(others)
            yield Line("ends_by_luck", motive, {"other": others}, (accident,), style=style)


def _rescue(told: Told) -> Iterator[Line]:
    """What became of someone who began the scene in danger, if the story has not said."""
    heard_of = {it.actor for it in told.events if it.kind in ("move", "taken_out")}
    for exposed in [] if told.reading.pov else told.reading.during(0, 0, e.Exposed):
        ends = (it for it in told.reading.next_deeds(exposed) if it.kind in ("move", "taken_out"))
        if exposed.actor not in heard_of and (end := next(ends, None)):
            slots: Slots = {
                "goal": told.names.place(str(exposed.place)),
                "when": told.names.moment(end.t // TICK_SECONDS, told.reached),
            }
            blows = [it for it in told.in_the_log(e.Harm, exposed.actor) if it.id < end.id]
            slots["state"] = state_after(blows)
            is_maimed = any(map(is_maiming, blows))
            style = "never" if end.kind == "taken_out" else "barely" * is_maimed
            yield Line("ends_out", end, slots, style=style)


def _deadline(told: Told) -> Iterator[Line]:
    for motive in told.motives:
        wants, met = told.scenario.cast[str(motive.actor)].wants, told.was_met(motive)
        for want in wants[motive.want : motive.want + 1] if motive.goal.form == "is" else ():
            ends = [it for it in told.of_kind(e.SpellEnd) if _met_by_it(it, motive, told)]
            has_won = any(it.actor == motive.actor and it.kept for it in told.of_kind(e.WantMet))
            is_settled = told.gave_up(motive) or _was_done(motive, told)
            due = want.by or (None if is_settled else want.until)
            if want.until and ends and not (has_won or any(it.t > ends[-1].t for it in met)):
                if (short := want.until * TICK_SECONDS - ends[-1].t) > 0:
                    yield _shortfall(ends[-1], short, want.until, told)
            elif want.by and met:
                yield from _in_time(met[0], want.by, motive, told)
            elif due and not met and told.reached - _A_WHILE <= due * TICK_SECONDS <= told.ends:
                yield from _too_late(motive, due, told)


def _in_time(met: e.WantMet, due: int, motive: Motive, told: Told) -> Iterator[Line]:
    done = told.reading.when_done(met)
    spare, is_fresh = due * TICK_SECONDS - done, told.reached - met.t < _STILL_FRESH
    if 0 < spare < done / _A_SMALL_PART and is_fresh and not accidents_for(motive, told.reading):
        yield Line("ends_in_time", met, {"span": span(spare)})


def _too_late(motive: Motive, due: int, told: Told) -> Iterator[Line]:
    """Unless it came about without their knowing."""
    _, target, trait = motive.goal
    fates = {TAKEN_OUT: "taken_out", HURT: "harm"}
    has_befallen = any(it.kind == fates.get(str(trait)) for it in told.in_the_log(Event, target))
    doors = (it for it in told.reading.events if isinstance(it, e.Door) and it.route == target)
    is_made = trait not in fates and _was_done(motive, told)
    if has_befallen or is_made or any(it.state == trait for it in doors):
        return
    slots: Slots = {
        "when": told.names.moment(due, motive.t),
        "target": told.names.target(target),
        "trait": told.names.trait(str(trait)),
    }
    style = ""
    if isinstance(motive, e.Planned) and motive.purpose == "want":
        is_a_show = told.scenario.spells[motive.spell].effect.nature.showy
        style = "for_it" if told.names.is_on_show(motive.spell, target) else "unmade" * is_a_show
    style = _UNDONE.get(str(trait), style)
    line = Line("ends_too_late", motive, slots, style=style, once=("late", due))
    line.own_only = style in ("", "for_it", "unmade") and told.gave_up(motive)
    yield line


def _shortfall(ended: e.SpellEnd, short: int, until: int, told: Told) -> Line:
    slots: Slots = {"span": span(short), "when": told.names.moment(until, ended.t)}
    style = "narrowly" * (short < ended.t / _A_SMALL_PART)
    return Line("ends_short", ended, slots, style=style, once=("short", ended.actor))


def _got_there(told: Told) -> Iterator[Line]:
    for met in told.of_kind(e.WantMet):
        for want in told.scenario.cast[str(met.actor)].wants[met.want : met.want + 1]:
            spare = (want.by or 0) * TICK_SECONDS - met.t
            if met.goal[:2] == ("at", met.actor) and spare > 0 and not want.until:
                slots: Slots = {"goal": told.names.place(str(met.goal.what)), "span": span(spare)}
                yield Line("ends_arrived", met, slots, once=met.goal)


def _met_by_it(ended: e.SpellEnd, motive: Motive, told: Told) -> bool:
    makes = told.scenario.spells[ended.spell].effect.makes
    return (ended.actor, ended.target) == (motive.actor, motive.goal.target) and (
        motive.goal.what in makes
    )


def _never_got(told: Told) -> Iterator[Line]:
    for motive in told.motives:
        form, thing, _ = motive.goal
        takings = [it for it in told.reading.events if isinstance(it, e.Take) and it.thing == thing]
        has_lost_it = takings and takings[-1].actor != motive.actor and told.was_met(motive)
        gave_up = any(it.actor == motive.actor for it in told.of_kind(e.GaveUp))
        if form != "have" or (gave_up and not has_lost_it) or _is_no_more(thing, told):
            continue
        if takings and (has_lost_it or takings[-1] not in told.events):
            last = takings[-1]
            slots: Slots = {"thing": told.names.thing(thing), "holder": [str(last.holder)]}
            style = "taken" * bool(last.holder and last not in told.events)
            despairs = (it for it in told.in_the_log(e.GaveUp, motive.actor) if it.id > last.id)
            is_late = any((it.want, it.reason) == (motive.want, "no_time") for it in despairs)
            if is_late and told.lately[0].actor == motive.actor and last in told.events:
                slots["holder"] = [str(last.actor)]
                yield Line("ends_out_of_time", motive, slots, once=thing)
            elif last not in told.lately or len({it.actor for it in takings}) > 2:
                yield Line("ends_holding", last, slots, style=style, once=thing)
        elif not (told.was_met(motive) or any(it.actor == motive.actor for it in takings)):
            was_theirs = told.scenario.things[thing].at == motive.actor
            slots = {"thing": told.names.thing(thing)}
            yield Line("ends_without", motive, slots, style="robbed" * was_theirs, once=thing)
        elif takings and takings[-1].actor == motive.actor:
            is_out = told.reading.pov and told.in_the_log(e.TakenOut, motive.actor)
            if is_out or (takings[-1].holder and takings[-1] in told.lately):
                continue
            if told.people == {motive.actor} and any(_got_there(told)):
                continue  # nobody in the story was after it, and there is more to end on
            slots = {"thing": told.names.thing(thing), "when": told.last_moment}
            has_left = any(it.kind == "move" for it in told.reading.next_deeds(takings[-1]))
            is_in_hand = told.ends - takings[-1].t < _STILL_FRESH and not has_left
            is_in_hand &= len(takings) == 1  # whoever recovers a thing is not on the run
            yield Line("ends_with", takings[-1], slots, style="in_hand" * is_in_hand, once=thing)


def _is_no_more(thing: str, told: Told) -> bool:
    """Fallout destroyed it, or it went with the spell that conjured it."""
    spells = told.scenario.spells
    return any(
        (isinstance(it, Fallout) and (it.wrecks, it.subject) == ("thing", thing))
        or (isinstance(it, e.SpellEnd) and spells[it.spell].effect.thing == thing)
        for it in told.reading.events
    )


def _was_done(motive: Motive, told: Told) -> bool:
    """Whether some spell did what they wanted, though they may never have heard of it."""
    form, target, trait = motive.goal
    changes = (it for it in told.reading.events if isinstance(it, e.TakeHold))
    effects = (told.scenario.spells[it.spell].effect for it in changes if it.target == target)
    done = (it.makes if form == "is" else it.unmakes for it in effects if it.kind != "heal")
    spells = told.scenario.spells
    turns = (it for it in told.reading.events if isinstance(it, e.TakeHold | e.SpellEnd))
    giving = [it for it in turns if it.target == target and trait in spells[it.spell].effect.makes]
    was_undone = form == "is_not" and bool(giving) and isinstance(giving[-1], e.SpellEnd)
    return was_undone or any(trait in it for it in done)


def _never_mended(told: Told) -> Iterator[Line]:
    for motive in told.motives:
        form, target, trait = motive.goal
        is_open = not (told.gave_up(motive) or told.was_met(motive) or _was_done(motive, told))
        if form == "is_not" and is_open:
            whom = [target] if target in told.scenario.cast else told.names.target(target)
            state = told.names.trait(str(trait))
            slots: Slots = {"when": told.last_moment, "target": whom, "trait": state}
            yield Line("ends_unmet", motive, slots, once=motive.goal)
