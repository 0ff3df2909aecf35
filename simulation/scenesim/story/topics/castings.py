"""A magician's attempt at a spell: the props, the failures and the casting are one beat."""

from itertools import islice, takewhile

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Cast, Elicit, ObserverCast, Prepare, SetOut, SpellEnd, WarmUp
from scenesim.chronicle.social import Ask, Disrupt
from scenesim.rules.ladders import FAIR
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import SAME_SUBJECT, Beat, Weight, tells
from scenesim.story.english import listed, number, ordinal, span, times
from scenesim.story.reading import Reading
from scenesim.story.topics.props import began, tell_props
from scenesim.story.topics.spells import tell_effect

type Step = Elicit | ObserverCast | WarmUp
_BREAKS_IT_OFF = "ask", "door", "challenge", "hypnosis", "harm", "take", "spell_end"
_A_LONG_TIME = 3 * 3600
_SOON = 1800
_MOST_NAMED = 3


@tells(Elicit, ObserverCast, WarmUp)
def _attempt(first: Step, beat: Beat, reading: Reading) -> None:
    if isinstance(first, Elicit) and first.defending:
        return  # it is told with its challenge
    steps = _steps_from(first, reading)
    uses = [it for it in steps if isinstance(it, Elicit)]
    casts = [it for it in steps if isinstance(it, ObserverCast)]
    beat.events[:] = [*steps, *(it for use in uses for it in reading.causes(use, Prepare))]
    beat.t, beat.until = min([first.t, *(began(it, reading) for it in uses)]), steps[-1].t
    if not reading.knows_mind_of(first.actor):
        beat.t = first.t  # they may not have been there to see it begun
    if spell := next((it.spell for it in steps if not isinstance(it, WarmUp)), None):
        beat.motive = reading.plan_behind(steps[-1], spell)
    if casts:
        _tell_setting(casts[-1], beat, reading)
    for act in [it for it in steps if isinstance(it, WarmUp)][-1:]:
        crowd = [who for who in act.witnesses if who != act.actor]
        beat.say(f"crowd_{act.outcome}", act, others=crowd, act=act.act)
    before = [it for it in uses if not casts or it.id < casts[0].id]
    tell_props(before, beat, reading)
    if casts:
        _tell_castings(casts, before, uses[len(before) :], beat, reading)
    worked = bool(casts) and casts[-1].outcome == "success"
    beat.weight = Weight.CRISIS if worked else Weight.TURN
    if spell and not worked:
        beat.needs += _next_success(steps[-1], spell, reading)
    if spell and reading.knows_mind_of(first.actor):
        earlier = (it for it in reading.past_deeds(first) if isinstance(it, SpellEnd))
        losses = [it for it in earlier if it.spell == spell]
        beat.needs += losses[-1:]
        # Long work may have begun while the last casting still stood.
        beat.t = max([beat.t, *(it.t for it in losses[:1])])
        beat.reprise = _reprise(uses, casts, beat, reading).lines


def _next_success(after: Event, spell: str, reading: Reading) -> list[Event]:
    casts = (it for it in reading.next_deeds(after) if isinstance(it, ObserverCast))
    return [*islice((it for it in casts if (it.spell, it.outcome) == (spell, "success")), 1)]


def _works_soon_after(step: Elicit | ObserverCast, reading: Reading) -> bool:
    return any(it.t - step.t < _SOON for it in _next_success(step, step.spell, reading))


def _steps_from(first: Step, reading: Reading) -> list[Step]:
    """Up to a success, a casting that is blocked, or anything else that changes matters."""
    steps, spell = [first], getattr(first, "spell", None)
    for deed in reading.next_deeds(first):
        outcome = getattr(steps[-1], "outcome", None)
        if deed.kind in _BREAKS_IT_OFF or outcome == "success":
            break
        if not isinstance(deed, Elicit | ObserverCast | WarmUp):
            continue
        spell = spell or getattr(deed, "spell", None)
        is_other = getattr(deed, "spell", spell) != spell or getattr(deed, "defending", False)
        meddled = any(
            isinstance(it, Cast | Disrupt) and deed.actor in it.witnesses
            for it in reading.between(steps[-1], deed)
        )
        has_moved = isinstance(steps[-1], ObserverCast) and deed.place != steps[-1].place
        starts_afresh = isinstance(deed, WarmUp) and any(it.kind == "cast" for it in steps)
        if (
            is_other
            or meddled
            or has_moved
            or starts_afresh
            or (outcome == "blocked" != getattr(deed, "outcome", None))
        ):
            break
        steps.append(deed)
    return steps


def _present(cast: ObserverCast, reading: Reading) -> list[str]:
    afar = *reading.scenario.sensors, "scrying"
    return [*dict.fromkeys(it.who for it in cast.observers[1:] if it.via not in afar)]


def _tell_setting(cast: ObserverCast, beat: Beat, reading: Reading) -> None:
    """Where they took the spell, if that was a matter of finding the right audience."""
    scenario, who = reading.scenario, str(cast.actor)
    if not beat.motive:
        return
    if cast.place in (scenario.cast[who].at, cast.target):
        _tell_home_ground(cast, beat.motive, beat, reading)
        return
    audience, place = _present(cast, reading), str(cast.place)
    if audience and cast.skepticism >= FAIR:
        return
    venue = {"venue": reading.names.place(place), "in_venue": reading.names.in_place(place)}
    if audience:
        easy = [*dict.fromkeys(it.who for it in cast.observers if it.skepticism < FAIR)]
        line = beat.say("picks_audience", cast, audience=easy or audience, **venue)
        line.style = "from_doubt" * (cast.plausibility < cast.observers[0].skepticism)
        if all(reading.place_of(who, cast) != place for who in easy or audience):
            line.slots["in_venue"] = f"within sight of {venue['venue']}"
    else:
        line = beat.say("picks_solitude", cast, **venue)
    line.once, line.t = ("venue", who, place), beat.motive.t


def _tell_home_ground(cast: ObserverCast, plan: Event, beat: Beat, reading: Reading) -> None:
    """Coming back from a try elsewhere, or waiting for believers to come by."""
    earlier = (it for it in reading.past_deeds(beat.events[0]) if isinstance(it, ObserverCast))
    if (last := next(earlier, None)) and last.place != cast.place:
        line = beat.say("comes_back", cast)
        line.after, line.untimed = ("venue", cast.actor, last.place), True
    own = cast.observers[0].skepticism
    easy = [*dict.fromkeys(it.who for it in cast.observers if it.skepticism < own)]
    comings = (it for it in reading.between(plan, cast) if isinstance(it, SetOut))
    awaited = [it for it in comings if it.actor in easy and it.reason == "routine"]
    if awaited and cast.plausibility < own and reading.knows_mind_of(cast.actor):
        line = beat.say("awaits_audience", cast, awaited[0], audience=easy)
        line.once, line.untimed = ("awaits", cast.actor), True


def _tell_castings(
    casts: list[ObserverCast],
    before: list[Elicit],
    later: list[Elicit],
    beat: Beat,
    reading: Reading,
) -> None:
    first, last, present = casts[0], casts[-1], _present(casts[0], reading)
    has_named_them = any(line.occasion == "picks_audience" for line in beat.lines)
    staying = [who for who in present if not reading.is_being_sent_off(who, first)]
    staying *= not _has_the_same_house(first, reading)
    line = beat.say("casts_before" if staying else "casts", first, others=staying)
    if len(staying) > _MOST_NAMED:
        heads = sum(it.count for it in first.observers if it.who in staying)
        line.slots["others"] = f"{number(heads)} people"
    line.style = "" if has_named_them or not before else "then"
    line.t = None if has_named_them else first.t
    failures = [it for it in casts if it.outcome == "failure"]
    if last.outcome == "blocked":
        doubting = (it.who for it in last.observers[1:] if it.skepticism > last.plausibility)
        doubters = [*dict.fromkeys(doubting)]
        unseen = [who for who in doubters if who not in _present(last, reading)]
        occasion = "blocked_unseen" if unseen else "blocked" if doubters else "blocked_alone"
        occasion = occasion if reading.knows_mind_of(last.actor) else "fails"
        verdict = beat.say(occasion, last, others=unseen or doubters)
        verdict.link, sensors = "but", reading.scenario.sensors
        for via in [it.via for it in last.observers if it.who in unseen and it.via in sensors][:1]:
            verdict.style, verdict.slots["sensor"] = "on_screen", reading.names.sensor(via)
    elif later or last.outcome == "failure" or last.t - first.t > _A_LONG_TIME:
        failures = [it for it in failures if not later or it.id < later[0].id]
        occasion, count = "fails" if len(failures) <= 1 else "fails_often", len(failures)
        beat.say(occasion, first, *failures, times=times(count), tries=number(count)).link = "but"
        _tell_second_wind(before, later, casts, beat, reading)
    else:
        _tell_success(casts, beat)
    if last.outcome == "success":
        said = len(beat.lines)
        tell_effect(last, beat, reading)
        is_effortless = len(casts) == 1 and not before and last.margin and not staying
        if is_effortless and _has_the_same_house(first, reading) and last.target == last.actor:
            for effect in (it for it in beat.lines[said:] if it.occasion == "appears_on_caster"):
                line.own_only, effect.opening = True, "at the first casting,"


def _has_the_same_house(cast: ObserverCast, reading: Reading) -> bool:
    """They have just worked another spell before the very same people."""
    earlier = (it for it in reading.past_deeds(cast) if isinstance(it, ObserverCast))
    last = next(earlier, None)
    if not last or last.outcome != "success" or cast.t - last.t > _SOON:
        return False
    return _present(last, reading) == _present(cast, reading)


def _tell_second_wind(
    before: list[Elicit],
    later: list[Elicit],
    casts: list[ObserverCast],
    beat: Beat,
    reading: Reading,
) -> None:
    last = casts[-1]
    if fresh := [it for it in later if all(it.prop != used.prop for used in before)]:
        tell_props(fresh, beat, reading)
    elif later:
        beat.say("uses_again", *later, prop=_props(later, reading)).t = began(later[0], reading)
    if last.outcome == "success":
        line = beat.say("succeeds_this_time", last, manner=_manner(last))
        line.link = "and"
        if later and sum(it.id > later[-1].id for it in casts) > 1:
            line.style, line.link = "in_the_end", ""
        if last.t - (began(later[0], reading) if later else casts[0].t) > _A_LONG_TIME:
            line.style, line.t = "much_later", last.t
    elif later and last.id > later[-1].id:
        beat.say("fails_still", last, later[-1]).link = "but"


def _manner(cast: ObserverCast, is_overdue: bool = False) -> str:
    if not cast.margin:
        return "only just"
    return "easily" if cast.margin > 2 else "finally" * is_overdue


def _props(uses: list[Elicit], reading: Reading) -> str:
    return listed([*dict.fromkeys(reading.names.prop(it.prop) for it in uses)])


def _tell_success(casts: list[ObserverCast], beat: Beat) -> None:
    count, last = len(casts), casts[-1]
    if count == 1:
        line = beat.say("succeeds" if last.margin else "succeeds_barely", last)
        line.link, line.own_only = "and", bool(last.margin)
        return
    beat.say(
        "succeeds_second" if count == 2 else "succeeds_late",
        *reversed(casts),
        manner=_manner(last, is_overdue=count > 2),
        failures=number(count - 1),
        tries=number(count),
        nth=ordinal(count),
    )


def _reprise(uses: list[Elicit], casts: list[ObserverCast], full: Beat, reading: Reading) -> Beat:
    """The reader has seen how it is done."""
    beat = Beat(full.events)
    for cast in casts[-1:]:
        _tell_return(cast, beat, reading)
    unaided = [it for it in casts if uses and it.id < uses[0].id]
    if unaided:
        beat.say("will_not_return", *unaided).t = unaided[0].t
        casts = casts[len(unaided) :]
    if uses:
        props_used = reading.scenario.props
        long = [it for it in uses if props_used[it.prop].takes * TICK_SECONDS > _A_LONG_TIME]
        tried = {it.prop for it in reading.past_deeds(uses[0]) if isinstance(it, Elicit)}
        is_new = any(it.prop not in tried for it in uses)
        occasion = "begins_over" if long else "turns_to" if is_new else "uses_again"
        props = _props(long or uses, reading)
        line = beat.say(occasion, *uses, prop=props, span=span(_time_spent(long, reading)))
        line.untimed, line.link = bool(long), SAME_SUBJECT * (len(beat.lines) > 1)
        line.t, line.link = max(full.t, began(uses[0], reading)), line.link * (not unaided)
    if not casts or casts[-1].outcome != "success":
        last = casts[-1] if casts else uses[-1]
        if uses and _works_soon_after(last, reading):
            beat.lines.clear()  # it is only the run-up to the try that works
            beat.say("uses_again", *uses, prop=_props(uses, reading)).own_only = True
            return beat
        occasion = "will_not_return" if not uses else "stays_away" if casts else "still_short"
        beat.say(occasion, last, *casts).link = "but"
        return beat
    # Castings are counted only if they came in one run, after the props.
    is_one_run = casts[-1].t - casts[0].t < _SOON and all(it.id < casts[0].id for it in uses)
    line = beat.say("returns", *reversed(casts), nth=ordinal(len(casts)))
    line.t = full.until
    is_worn = reading.names.is_worn(casts[-1].spell, casts[-1].target)
    is_unseen = len(casts[-1].observers) == 1 and any(
        len(it.witnesses) > 1 and it.t == casts[-1].t for it in uses
    )
    line.link = "and"
    worn = "on_self" if casts[-1].target == casts[-1].actor else "on_person"
    line.style = (
        "unseen" * is_unseen or worn * is_worn or "at_last" * (is_one_run and len(casts) > 2)
    )
    return beat


def _time_spent(uses: list[Elicit], reading: Reading) -> int:
    return uses[-1].t - began(uses[0], reading) if uses else 0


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
