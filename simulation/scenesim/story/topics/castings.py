"""A magician's attempt at a spell: the props, the failures and the casting are one beat."""

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Cast,
    Challenge,
    Elicit,
    ObserverCast,
    Prepare,
    SetOut,
    SpellEnd,
    WarmUp,
)
from scenesim.chronicle.social import Ask, Disrupt
from scenesim.rules.ladders import FAIR
from scenesim.story.beats import Beat, Weight, tells
from scenesim.story.english import number, ordinal, times
from scenesim.story.reading import Reading
from scenesim.story.topics.props import began, tell_props
from scenesim.story.topics.reprises import (
    A_LONG_TIME,
    SOON,
    doors_shut_for,
    doubters_lulled,
    named_props,
    next_success,
    reprise,
    time_spent,
)
from scenesim.story.topics.spells import tell_effect
from scenesim.story.topics.votes import fetching

type Step = Elicit | ObserverCast | WarmUp
_BREAKS_IT_OFF = "ask", "door", "challenge", "hypnosis", "harm", "take", "spell_end"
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
        crowd = [who for who in crowd if reading.place_of(who, act) == act.place] or crowd
        beat.say(f"crowd_{act.outcome}", act, others=crowd, act=act.act)
    before = [it for it in uses if not casts or it.id < casts[0].id]
    tell_props(before, beat, reading)
    if casts:
        _tell_castings(casts, before, uses[len(before) :], beat, reading)
    elif uses and _is_a_rehearsal(uses, reading):
        beat.lines.clear()
        beat.say("uses_again", *uses, prop=named_props(uses, reading)).own_only = True
    worked = bool(casts) and casts[-1].outcome == "success"
    beat.weight = Weight.CRISIS if worked else Weight.TURN if spell else Weight.SUPPORT
    if spell and not worked:
        beat.needs += next_success(steps[-1], spell, reading)
    for cast in casts[-1:]:
        beat.needs += [*doubters_lulled(cast, reading), *doors_shut_for(cast, reading)]
        beat.needs += fetching([it.who for it in cast.observers], "believe", cast, reading)
    if spell and reading.knows_mind_of(first.actor):
        earlier = (it for it in reading.past_deeds(first) if isinstance(it, SpellEnd))
        losses = [it for it in earlier if it.spell == spell]
        beat.needs += [*losses[-1:], *(it for it in losses[:1] if _was_staged(it, reading))]
        # Long work may have begun while the last casting still stood.
        beat.t = max([beat.t, *(it.t for it in losses[:1])])
        beat.reprise = reprise(uses, casts, beat, reading).lines


def _was_staged(loss: SpellEnd, reading: Reading) -> bool:
    """Someone went and fetched the doubters, which is no mere repeat of an earlier loss."""
    came = {who for it in reading.causes(loss, Challenge) for who in it.newcomers}
    asks = reading.during(0, loss.t, Ask)
    return any((it.motive, it.outcome) == ("doubt", "agrees") and it.target in came for it in asks)


def _is_a_rehearsal(uses: list[Elicit], reading: Reading) -> bool:
    """Old props are tried over, and nothing comes of it until a later casting."""
    tried = {it.prop for it in reading.past_deeds(uses[0]) if isinstance(it, Elicit)}
    casts = (it for it in reading.next_deeds(uses[-1]) if isinstance(it, ObserverCast))
    is_quick = time_spent(uses, reading) < A_LONG_TIME
    is_old = all(it.prop in tried for it in uses)
    return is_quick and is_old and any(it.spell == uses[0].spell for it in casts)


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
        casts_so_far = (it for it in steps if it.kind == "cast" == deed.kind)
        starts_afresh = isinstance(deed, WarmUp) and any(it.kind == "cast" for it in steps)
        if (
            is_other
            or meddled
            or has_moved
            or starts_afresh
            or _is_blocked(deed) != _is_blocked(next(casts_so_far, deed))
            or (outcome == "blocked" and not _is_blocked(deed))
        ):
            break
        steps.append(deed)
    return steps


def _is_blocked(step: Event) -> bool:
    return getattr(step, "outcome", None) == "blocked"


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
        cast = reading.scenario.cast
        for who in [it for it in staying if it in reading.billed and cast[it].headcount == 1][:1]:
            line.slots["others"] = f"{reading.names.person(who)} and {number(heads - 1)} others"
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
    elif later or last.outcome == "failure" or last.t - first.t > A_LONG_TIME:
        failures = [it for it in failures if not later or it.id < later[0].id]
        occasion, count = "fails" if len(failures) <= 1 else "fails_often", len(failures)
        beat.say(occasion, first, *failures, times=times(count), tries=number(count)).link = "but"
        _tell_second_wind(before, later, casts, beat, reading)
    else:
        _tell_success(casts, beat)
        if len(casts) > 1 and _follows_a_failure(first, reading):
            beat.lines[-1].style = "again"  # these are not the first and the second
    if last.outcome == "success":
        said = len(beat.lines)
        tell_effect(last, beat, reading)
        is_effortless = len(casts) == 1 and not before and last.margin and not staying
        if is_effortless and _has_the_same_house(first, reading) and last.target == last.actor:
            for effect in (it for it in beat.lines[said:] if it.occasion == "appears_on_caster"):
                line.own_only, effect.opening = True, "without a hitch,"


def _follows_a_failure(cast: ObserverCast, reading: Reading) -> bool:
    earlier = (it for it in reading.past_deeds(cast) if isinstance(it, ObserverCast))
    return any(it.spell == cast.spell and it.outcome == "failure" for it in earlier)


def _has_the_same_house(cast: ObserverCast, reading: Reading) -> bool:
    """They have just worked another spell before the very same people."""
    earlier = (it for it in reading.past_deeds(cast) if isinstance(it, ObserverCast))
    last = next(earlier, None)
    if not last or last.outcome != "success" or cast.t - last.t > SOON:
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
        beat.say("uses_again", *later, prop=named_props(later, reading)).t = began(
            later[0], reading
        )
    if last.outcome == "success":
        line = beat.say("succeeds_this_time", last, manner=_manner(last))
        line.link = "and"
        if later and all(it.bonus <= 0 for it in later):
            line.style, line.link = "regardless", ""
        elif not last.margin:
            line.style = "barely"
        if later and sum(it.id > later[0].id for it in casts) > 1:
            line.style, line.link = "in_the_end", ""
        if last.t - (began(later[0], reading) if later else casts[0].t) > A_LONG_TIME:
            line.style, line.t = "much_later", last.t
    elif later and last.id > later[-1].id:
        beat.say("fails_still", last, later[-1]).link = "but"


def _manner(cast: ObserverCast, is_overdue: bool = False) -> str:
    if not cast.margin:
        return "only just"
    return "easily" if cast.margin > 2 else "finally" * is_overdue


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
