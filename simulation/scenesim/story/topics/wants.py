"""Getting what one wants, being thwarted, and giving up."""

from scenesim.chronicle.dfrpg import Assess, RitualCast
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Begin,
    Cast,
    Elicit,
    GaveUp,
    Harm,
    ObserverCast,
    Planned,
    Scheme,
    SetOut,
    SpellEnd,
    Take,
    TakenOut,
    Thwarted,
    WantMet,
)
from scenesim.chronicle.snafu import SnafuCast
from scenesim.chronicle.social import Disrupt
from scenesim.scenario.effects import ASLEEP, HURT, TAKEN_OUT
from scenesim.scenario.phrases import phrasebook
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import SAME_SUBJECT, Beat, Motive, Weight, tells
from scenesim.story.reading import Reading
from scenesim.story.topics.wells import dry_until, tell_shortage

_A_STRUGGLE = 600


@tells(GaveUp)
def _give_up(despair: GaveUp, beat: Beat, reading: Reading) -> None:
    """Only for good."""
    later = (it for it in reading.next_deeds(despair) if isinstance(it, Planned | Scheme | WantMet))
    written = reading.scenario.cast[str(despair.actor)].wants[despair.want : despair.want + 1]
    has_lapsed = despair.reason == "no_time" and any(it.until for it in written)
    takings = reading.during(0, despair.t, Take)
    has_yielded = any(
        (it.thing, it.holder) == (despair.goal.target, despair.actor) for it in takings
    )
    is_felled = any(
        it.actor == despair.actor for it in reading.during(despair.t, despair.t + 60, TakenOut)
    )
    if has_lapsed or has_yielded or is_felled or any(it.want == despair.want for it in later):
        return
    if _goes_on_regardless(despair, reading) or _has_had_it(despair, reading):
        return
    opposes = despair.goal.form in ("expose", "prevent", "avenge") and despair.reason != "no_time"
    opposes |= _is_against_a_spell(despair, reading)
    spent = _what_ran_out(despair, reading) if despair.reason == "no_chance" else None
    past = [it for it in reading.past_deeds(despair) if getattr(it, "want", None) == despair.want]
    plans = [it for it in past if isinstance(it, Planned) and it.purpose == "want"]
    if isinstance(spent, Elicit):
        beat.say("runs_out", spent, despair).style = "in_vain" * (spent.bonus <= 0)
    elif (
        despair.goal.form == "is"
        and isinstance(spent, SpellEnd)
        and (foes := [it for it in reading.causes(despair, Cast) if it.actor != despair.actor])
    ):
        beat.say("outmatched", other=[str(foes[-1].actor)])
    elif despair.goal.form == "is" and despair.goal.what in (HURT, TAKEN_OUT):
        if any(isinstance(it, WantMet) for it in past):
            return  # the blow was struck, and has only been healed
        beat.say("cannot_oppose", target=[despair.goal.target]).style = "by_force"
    elif opposes and (study := _study_alone(despair, reading)):
        threat = reading.names.marvel(study.spell)
        beat.say("no_chance", despair, study, threat=threat).style = "on_study"
    elif opposes or despair.goal.what in (HURT, TAKEN_OUT):
        beat.say("cannot_oppose")
    elif despair.reason == "no_chance" and not past:
        is_a_spell = despair.goal.form in ("is", "is_not")
        kind = reading.scenario.cast[str(despair.actor)].kind
        has_words = is_a_spell and f"no_chance_untried_{kind}" in phrasebook()
        beat.say("no_chance").style = f"untried_{kind}" if has_words else "untried"
    elif plans and despair.reason == "no_chance" and despair.goal.form != "have":
        if not spent and any(isinstance(it, WantMet) for it in past):
            return  # the loss has been told, and the ending can say that it was for good
        casts = (it for it in reading.past_deeds(despair) if isinstance(it, ObserverCast))
        failures = sum((it.spell, it.outcome) == (plans[0].spell, "failure") for it in casts)
        occasion = "too_tired" if isinstance(spent, Cast) and failures > 1 else "no_chance"
        line = beat.say(occasion, marvel=reading.names.marvel(plans[0].spell))
        line.style = "named" * (not reading.names.is_named_as_magic(plans[0].spell))
    elif despair.reason == "no_time" and despair.goal[:2] == ("at", despair.actor):
        beat.say("no_time", goal=reading.names.place(str(despair.goal.what))).style = "to_reach"
    elif despair.reason == "no_time" and plans and despair.goal.form == "is":
        line = beat.say("no_time", marvel=reading.names.marvel(plans[0].spell))
        lately = reading.during(despair.t - 60, despair.t, Event)
        is_lost = any(_breaks_the_work(it, despair.actor) for it in lately)
        has_tried = any(
            it.kind in ("cast", "elicit", "gather") for it in reading.past_deeds(despair)
        )
        line.style = "to_start_over" if is_lost else "to_try_again" if has_tried else "named"
        for due in (it.by for it in written if it.by and line.style == "to_try_again"):
            line.style, line.slots["when"] = "to_try_before", reading.names.moment(due, despair.t)
            if source := dry_until(due, despair, reading):
                line.style, line.slots["source"] = "to_refill", reading.names.source(source)
        line.style_after = "no_time", "as_well"
    else:
        line = beat.say(despair.reason)
        line.style = {"have": "lost", "at": "there"}.get(despair.goal.form, "")
        if despair.goal.form == "have":
            line.slots["thing"] = reading.names.thing(despair.goal.target)
    beat.lines[0].once, beat.lines[0].untimed = ("gives up", despair.actor), True
    beat.motive = despair
    tries = [it for it in reading.past_deeds(despair) if isinstance(it, Begin | Cast | Elicit)]
    means = [it.spell for it in plans[:1] or past if isinstance(it, Planned)]
    beat.needs += [it for it in tries if it.spell in means][:1]
    beat.needs += [it for it in tries if it.spell in means and isinstance(it, Cast)][:1]
    beat.needs += _flight_from(tries[0], despair, reading) if tries else []
    is_an_aside = (despair.actor, despair.want) != (reading.lead, 0)
    is_slight = despair.goal.what in (HURT, TAKEN_OUT) and any(it.kind == "cast" for it in tries)
    is_slight |= despair.goal.what == ASLEEP  # that is only ever a step on the way
    is_slight |= opposes or not written or (is_an_aside and (despair.goal.form == "at" or not past))
    is_slight &= beat.lines[0].style != "on_study"
    beat.weight = Weight.SUPPORT if is_slight else Weight.TURN


def _has_had_it(despair: GaveUp, reading: Reading) -> bool:
    """They brought it off, and it has only worn off since. It never had to last."""
    wants = reading.scenario.cast[str(despair.actor)].wants[despair.want : despair.want + 1]
    past = [*reading.past_deeds(despair)]
    was_met = any(isinstance(it, WantMet) and it.want == despair.want for it in past)
    loss = next((it for it in past if isinstance(it, SpellEnd)), None)
    return was_met and bool(loss and loss.reason == "expiry") and not any(it.until for it in wants)


def _is_against_a_spell(despair: GaveUp, reading: Reading) -> bool:
    form, target, trait = despair.goal
    made = (it for it in reading.during(0, despair.t, Cast) if it.target == target)
    spells = reading.scenario.spells
    return form == "is_not" and any(trait in spells[it.spell].effect.makes for it in made)


def _study_alone(despair: GaveUp, reading: Reading) -> Assess | None:
    """The sizing up of a spell, if that was as far as they went."""
    deeds = (it for it in reading.past_deeds(despair) if isinstance(it, Assess | Cast))
    last = next(deeds, None)
    return last if isinstance(last, Assess) and last.strength and not any(deeds) else None


def _flight_from(work: Event, despair: GaveUp, reading: Reading) -> list[Event]:
    """Being driven off from work that was never finished."""
    since = (it for it in reading.between(work, despair) if it.actor == despair.actor)
    flights = [it for it in since if isinstance(it, SetOut) and it.reason in ("fright", "danger")]
    return [*flights[:1]] if isinstance(work, Begin) else []


def _goes_on_regardless(despair: GaveUp, reading: Reading) -> bool:
    """They try the same spell again, for the sake of another want."""
    earlier = (it for it in reading.past_deeds(despair) if isinstance(it, Planned))
    means = {it.spell for it in earlier if (it.want, it.purpose) == (despair.want, "want")}
    tries = (it for it in reading.next_deeds(despair) if isinstance(it, Elicit | ObserverCast))
    return any(it.spell in means for it in tries)


def _breaks_the_work(happened: Event, of: str | None) -> bool:
    if isinstance(happened, Disrupt):
        return (happened.target, happened.outcome) == (of, "success")
    return isinstance(happened, RitualCast) and (happened.actor, happened.outcome) == (
        of,
        "failure",
    )


def _what_ran_out(despair: GaveUp, reading: Reading) -> Event | None:
    """A prop's last use, a failed casting or a counterspell, if that is what prompted it."""
    for use in reading.causes(despair, Elicit):
        earlier = (it for it in reading.past_deeds(use) if isinstance(it, Elicit))
        if 1 + sum(it.prop == use.prop for it in earlier) == reading.scenario.props[use.prop].uses:
            return use
    failed = [it for it in reading.causes(despair, ObserverCast) if it.outcome == "failure"]
    ended = (it for it in reading.causes(despair, SpellEnd) if it.actor == despair.actor)
    undone = [it for it in ended if it.reason == "counterspell"]
    return next(iter((*failed, *undone)), None)


@tells(WantMet)
def _met(met: WantMet, beat: Beat, reading: Reading) -> None:
    written = reading.scenario.cast[str(met.actor)].wants[met.want : met.want + 1]
    if met.kept and met.goal.form == "is" and written:
        names, (_, target, trait) = reading.names, met.goal
        subject = [target] if target in reading.scenario.cast else names.target(target)
        when = names.moment(written[0].until or 0, met.t)
        line = beat.say("kept_it", when=when, target=subject, trait=names.trait(str(trait)))
        line.once, line.untimed = ("kept", met.actor), True
        beat.weight, beat.motive = Weight.TURN, met
        spells = reading.scenario.spells
        ends = (it for it in reading.past_deeds(met) if isinstance(it, SpellEnd))
        undone = (it for it in ends if it.reason in ("challenge", "counterspell"))
        line.style = "with_a_gap" * any(trait in spells[it.spell].effect.makes for it in undone)
        line.style = "in_part" if _lost_another(met, reading) else line.style
        made = (it for it in reading.past_deeds(met) if isinstance(it, Cast))
        for cast in [it for it in made if trait in spells[it.spell].effect.makes][:1]:
            beat.needs.append(cast)
            if names.is_on_show(cast.spell, target) and target in reading.scenario.places:
                line.slots |= {"target": names.marvel(cast.spell), "trait": "there"}


def _lost_another(met: WantMet, reading: Reading) -> bool:
    """Something else that they had to keep up until then, and did not."""
    wants = reading.scenario.cast[str(met.actor)].wants
    mets = (it for it in reading.during(0, met.t, WantMet) if it.actor == met.actor)
    kept = {it.want for it in mets if it.kept}
    due = (at for at, it in enumerate(wants) if it.until and it.until * TICK_SECONDS <= met.t)
    return not kept.issuperset(due)


def _want_to_have(thing: str, who: str | None, reading: Reading) -> Motive | None:
    thoughts = (it for it in reading.events if isinstance(it, Planned | GaveUp | WantMet))
    return next(
        (
            it
            for it in thoughts
            if (it.actor, it.goal.target) == (who, thing) and it.goal.form in ("have", "protect")
        ),
        None,
    )


def _last_taking(thing: str, before: Event, reading: Reading) -> list[Take]:
    takings = (it for it in reading.events if isinstance(it, Take) and it.id < before.id)
    return [it for it in takings if it.thing == thing][-1:]


def _cleared_the_way(cast: Cast, take: Take, reading: Reading) -> bool:
    plan = reading.plan_behind(cast, cast.spell)
    is_for_it = plan and (plan.purpose, plan.goal.target) == ("clear_way", take.thing)
    return bool(is_for_it and cast.outcome == "success" and not take.holder)


def _what_loosed_it(take: Take, reading: Reading) -> list[Event]:
    """Whatever left its holder unable to refuse, at anyone's hand."""
    theirs = [it for it in reading.during(0, take.t, Event) if it.actor == take.holder]
    states = [it for it in theirs if it.kind in ("sleep", "wake", "taken_out") and it.id < take.id]
    wounds = [it for it in theirs if it.kind == "harm" and 0 < take.t - it.t < _A_STRUGGLE]
    return ([it for it in states[-1:] if it.kind != "wake"] or wounds[-1:]) if take.holder else []


@tells(Take)
def _take(take: Take, beat: Beat, reading: Reading) -> None:
    cast = reading.scenario.cast
    given = take.holder in take.witnesses and take.actor in cast[str(take.holder)].allies
    occasion = "is_given" if given else "takes_from" if take.holder else "takes"
    line = beat.say(occasion, thing=reading.names.thing(take.thing), holder=[str(take.holder)])
    line.link = SAME_SUBJECT
    demands = (it for it in reading.past_deeds(take) if isinstance(it, Thwarted))
    casts = [it for it in reading.past_deeds(take) if isinstance(it, Cast)]
    blows = [it for it in casts if it.target == take.holder and reading.effects(it, Harm)]
    was_refused = any(it.subject == take.thing and take.t - it.t < _A_STRUGGLE for it in demands)
    line.style = "at_last" * was_refused
    beat.weight, want = Weight.TURN, _want_to_have(take.thing, take.actor, reading)
    rivals = (it for who, it in reading.scenario.cast.items() if who != take.actor)
    is_contested = any(it.have == take.thing for rival in rivals for it in rival.wants)
    beat.motive = None if isinstance(want, WantMet) and not is_contested else want
    uses = (it for it in reading.next_deeds(take) if isinstance(it, SnafuCast))
    use = next((it for it in uses if it.artifact == take.thing), None)
    if use and not (take.holder or beat.motive):
        line.style, beat.motive = "to_use", reading.plan_behind(use, use.spell)
        line.slots["place"] = reading.names.place(str(take.place))
    for foiled in reading.effects(take, Thwarted)[:1] if not take.holder else ():
        if foiled.t == take.t and foiled.reason == "unwilling":
            line.style, line.slots["other"] = "first", [str(foiled.actor)]
            beat.events.append(foiled)
            beat.motive = _want_to_have(take.thing, foiled.actor, reading)
    beat.needs += [*_last_taking(take.thing, take, reading), *_what_loosed_it(take, reading)]
    beat.needs += [it for it in casts if _cleared_the_way(it, take, reading)][:1]
    beat.needs += [*(it for it in casts[:1] if take.t - it.t < 60), *blows[:1]]


def _has_met(who: str, at: Event, reading: Reading) -> bool:
    """Going by what is seen of them there, just before or after."""
    lately = reading.during(at.t - 60, at.t + 60, Event)
    return any((it.actor, it.place) == (who, at.place) for it in lately)


@tells(Thwarted)
def _thwarted(thwarted: Thwarted, beat: Beat, reading: Reading) -> None:
    reason, subject = thwarted.reason, reading.names.tried(thwarted)
    refused = reason == "unwilling" and thwarted.tried == "take"
    line = beat.say("thwarted_refused" if refused else f"thwarted_{reason}", subject=subject)
    beat.weight = Weight.COLOUR if reason == "absent" else Weight.STEP
    if reason == "no_energy":
        tell_shortage(thwarted, beat, reading)
    if refused:
        thing = str(thwarted.subject)
        beat.motive = _want_to_have(thing, thwarted.actor, reading)
        beat.needs += _last_taking(thing, thwarted, reading)
        holder = beat.needs[0].actor if beat.needs else reading.scenario.things[thing].at
        is_known = holder in reading.scenario.cast and (
            not reading.pov or _has_met(str(holder), thwarted, reading)
        )
        line.style, line.slots["holder"] = "by" * is_known, [str(holder)]
        line.link = SAME_SUBJECT
        line.once = "purpose", thwarted.actor, "seize", thing
