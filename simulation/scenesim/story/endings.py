"""How a story closes: on what came of its want, and on what is still open."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice

from scenesim.chronicle import events as e
from scenesim.chronicle import social
from scenesim.scenario.repertoire import reactions_of
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story import loose_ends
from scenesim.story.beats import Backdrop, Beat, Line, Slots
from scenesim.story.english import span, times
from scenesim.story.reading import Reading
from scenesim.story.told import Told
from scenesim.story.topics.props import shortfall
from scenesim.story.topics.votes import sides, was_undone_unawares
from scenesim.story.verdicts import successes, verdicts_on

FULLEST = 6
_MOST_VERDICTS, _USUAL_LINES = 2, 2
_NOT_LONG, _OVERNIGHT = 3600, 12 * 3600
_HOW_LONG = "not_for_long", "for_a_time", "for_long"


def ending(reading: Reading, beats: list[Beat], fullness: int) -> list[Line]:
    """What the reader is owed comes first, and what is left open comes last."""
    told = Told(reading, beats)
    if fullness:
        told.lately = []  # a short story can bear being told how it stands
    owed = [*islice(chain(_outvoted_later(told), _encores(told)), 1), *islice(_elsewhere(told), 1)]
    owed += islice(verdicts_on(told), _MOST_VERDICTS)
    # Once a race has been won, nobody asks how long the spell will last.
    winners = {it.event.actor for it in owed if it.occasion == "ends_in_time"}
    owed += (it for it in _marvels_left(told) if it.event.actor not in winners)
    owed += islice(loose_ends.absentees(told), 1)
    room = max(1, _USUAL_LINES - len(owed)) + fullness
    lines = [*owed, *islice(_first_of_each(_OPEN_ENDS, told), room)]
    if fullness or not (lines or any(it.kept for it in told.of_kind(e.WantMet))):
        lines = [*islice(_first_of_each(_AFTERTHOUGHTS, told), max(1, fullness - 1)), *lines]
    if not lines and not (beats and beats[-1].events[0].kind in ("want_met", "give_up")):
        lines = [*islice(successes(told), 1)]
    left = span(told.ends - told.reached)
    nobody = Backdrop(actor=reading.pov, place=None)
    if reading.pov:
        return lines + [Line("never_learns", nobody, {})] * (not beats)
    quiet = Line("nothing_happens", nobody, {"span": left}, style="more" * bool(beats))
    return lines + [quiet] * (not beats or fullness == FULLEST)


def _first_of_each(closers: "tuple[_Closer, ...]", told: Told) -> Iterator[Line]:
    return chain.from_iterable(islice(it(told), 1) for it in closers)


def _encores(told: Told) -> Iterator[Line]:
    """Own up to the castings that came after the last one in the story."""
    in_order = sorted(told.of_kind(e.ObserverCast), key=lambda it: it.id)
    shows = {(it.actor, it.spell): it for it in in_order}
    for (actor, spell), last in shows.items():
        casts = told.in_the_log(e.ObserverCast, actor)
        made = [it for it in casts if (it.spell, it.outcome) == (spell, "success")]
        if later := [it for it in made if it.id > last.id]:
            is_lost = bool(told.reading.effects(later[-1], e.SpellEnd))
            slots: Slots = {"times": times(len(made)), "more": times(len(later))}
            style = "lost_earlier" if later[-1].t < told.reached else "lost"
            yield Line("ends_tally", later[-1], slots, (*later,), style=style * is_lost or "named")


def _outvoted_later(told: Told) -> Iterator[Line]:
    """Those who undid a spell in the story were outvoted when they next saw it."""
    falls = [it for it in told.of_kind(e.Challenge) if it.outcome == "collapses"]
    for fall in [] if told.reading.pov else falls:
        for test in told.in_the_log(e.Challenge, fall.actor):
            doubters, believers = sides(test)
            same = [who for who in doubters if who in test.newcomers and who in fall.newcomers]
            is_untold = test.spell == fall.spell and test.t > told.reached
            if test.outcome == "stands" and is_untold and same and believers:
                slots: Slots = {"doubters": same, "believers": believers}
                is_back = any(it not in told.events for it in told.reading.castings(test, e.Cast))
                style = "once_back" if is_back else "later"
                casts = told.reading.castings(test, e.Cast)
                is_lost = any(told.reading.effects(it, e.SpellEnd) for it in casts)
                yield Line("ends_outvoted", test, slots, style=style + "_for_a_time" * is_lost)


def _unaware(told: Told) -> Iterator[Line]:
    for challenge in [] if told.reading.pov else told.of_kind(e.Challenge):
        if was_undone_unawares(challenge):
            guesses = told.in_the_log(social.Guess, challenge.actor)
            has_guessed = any(it.target in challenge.newcomers for it in guesses)
            if not (has_guessed or _meet_later(challenge, told)):
                line = Line(
                    "ends_unaware", challenge, {"others": told.names.people(challenge.newcomers)}
                )
                if prop := _prop_left(challenge, told):
                    line.style, line.slots["prop"] = "with_prop", told.names.prop(prop)
                yield line


def _meet_later(challenge: e.Challenge, told: Told) -> bool:
    later = (it for it in told.reading.events if it.id > challenge.id)
    theirs = (it for it in later if challenge.actor in it.witnesses and it.kind != "uproar")
    return any(not set(challenge.newcomers).isdisjoint(it.witnesses) for it in theirs)


def _prop_left(challenge: e.Challenge, told: Told) -> str | None:
    """One that runs out and has not, if they have yet to give up."""
    if told.in_the_log(e.GaveUp, challenge.actor):
        return None
    used = Counter(it.prop for it in told.in_the_log(e.Elicit, challenge.actor))
    props = told.scenario.props
    left = (id_ for id_, times_used in used.items() if times_used < (props[id_].uses or 0))
    return next((id_ for id_ in left if props[id_].leaves_trace), None)


def _marvels_left(told: Told) -> Iterator[Line]:
    """The chief of them, and a rival's if the premise promised both."""
    standing = _still_standing(told)
    if first := next(standing, None):
        yield first
        rivals = (it for it in standing if it.event.actor != first.event.actor)
        for line in islice((it for it in rivals if it.event.actor in told.reading.billed), 1):
            is_alike = "by_trait" not in line.style and "until" not in line.slots
            yield replace(line, style="as_well") if is_alike else line


def _still_standing(told: Told) -> Iterator[Line]:
    """And what it still has to fear."""
    reading, kept = told.reading, {it.actor for it in told.of_kind(e.WantMet) if it.kept}
    shown = dict.fromkeys((it.actor, it.spell) for it in told.of_kind(e.TakeHold))
    wanted = [getattr(it, "spell", "") for it in told.motives]
    ranks = {spell: rank for rank, spell in reversed([*enumerate(wanted)])}
    for actor, spell in sorted(shown, key=lambda it: -ranks.get(it[1], len(wanted)))[::-1]:
        change = [it for it in told.in_the_log(e.TakeHold, actor) if it.spell == spell][-1]
        casts = reading.causes(change, e.Cast)
        is_a_show = told.scenario.spells[spell].effect.nature.showy and actor not in kept
        ended = any(reading.effects(it, e.SpellEnd) for it in casts)
        thing = told.scenario.spells[spell].effect.thing
        is_a_show &= not any(it.thing == thing for it in told.of_kind(e.Take))
        is_a_show &= not any(_is_an_aside(it, told) for it in casts)
        if is_a_show and casts and not ended and reading.knows_mind_of(actor):
            yield _standing(change, casts[0], told)


def _is_an_aside(cast: e.Cast, told: Told) -> bool:
    """It was cast on a cue, by someone whose heart was set on another spell."""
    wanted = {getattr(it, "spell", "") for it in told.motives if it.actor == cast.actor}
    is_unplanned = not told.reading.plan_behind(cast, cast.spell)
    return bool(wanted) and cast.spell not in wanted and is_unplanned


def _standing(change: e.TakeHold, cast: e.Cast, told: Told) -> Line:
    slots: Slots = {"when": told.names.moment(told.ends // TICK_SECONDS, change.t)}
    effect = told.scenario.spells[change.spell].effect
    style = "" if told.names.is_on_show(change.spell, change.target) else "by_trait"
    if effect.takes and not effect.gives:
        style = "" if isinstance(cast, e.ObserverCast) else "as_a_cure"
    if change.until and style != "as_a_cure" and not isinstance(cast, e.ObserverCast):
        how_long = _HOW_LONG[bisect((_NOT_LONG, _OVERNIGHT), change.until - change.t)]
        slots["span"], style = span(change.until - change.t), f"{style}_{how_long}".lstrip("_")
        slots["until"] = told.names.moment(change.until // TICK_SECONDS, change.t)
    if isinstance(cast, e.ObserverCast):
        slots["others"] = doubter = _yet_to_see(cast, told)
        style = f"{style}_{'at_risk' if doubter else 'till_sleep'}".removeprefix("_")
    just_back = ("returns", "just_back") if style.endswith("till_sleep") else None
    return Line("ends_standing", change, slots, style=style, style_after=just_back)


def _yet_to_see(cast: e.ObserverCast, told: Told) -> list[str]:
    """Someone whom the reader has met, and who doubts enough to end it."""
    scenario = told.scenario
    met = [it for it in told.in_the_log(e.Challenge, cast.actor) if it.spell == cast.spell]
    shows = [it for it in told.in_the_log(e.Cast, cast.actor) if it.spell == cast.spell]
    saw = {who for it in (*shows, *met) for who in (*it.witnesses, *getattr(it, "newcomers", ()))}
    saw |= {str(it.actor) for it in told.reading.events if it.kind in ("taken_out", "exit")}
    bears = max(cast.plausibility, scenario.spells[cast.spell].apparent, 0)
    strangers = (it for it in scenario.cast.items() if it[0] not in saw and not told.reading.pov)
    doubters = [who for who, it in strangers if not it.starts_offstage and it.heads[0][0] > bears]
    doubters = [who for who in doubters if who in (*told.people, *told.reading.billed)]
    return sorted(doubters, key=lambda who: -scenario.cast[who].heads[0][0])[:1]


def _meanwhile(told: Told) -> Iterator[Line]:
    """What someone who is in the story for another reason came away with, or lost."""
    people, wanted = told.people, {it.goal.target for it in told.motives}
    last = {it.thing: it for it in told.reading.events if isinstance(it, e.Take)}
    for thing, take in last.items():
        if (
            not {take.actor, take.holder} <= people | {None}
            or thing in wanted
            or take in told.events
        ):
            continue
        wants, name = told.scenario.cast[str(take.actor)].wants, told.names.thing(thing, True)
        is_news = take.holder or not any(getattr(it, "artifact", "") == thing for it in told.events)
        if is_news and any(it.have == thing for it in wants):
            slots: Slots = {"thing": name, "holder": [str(take.holder)]}
            slots["when"] = told.names.moment(take.t // TICK_SECONDS, told.reached)
            yield Line("ends_meanwhile", take, slots, style="from" * bool(take.holder))
        elif take.holder and any(it.protect == thing for it in wants):
            yield Line("ends_meanwhile", take, {"thing": name}, style="guarded")


def _elsewhere(told: Told) -> Iterator[Line]:
    """A marvel by someone whom the premise names, and the story has left out."""
    reading, people = told.reading, told.people
    for who in reading.billed:
        aims = {(it.target, it.is_) for it in told.scenario.cast[who].wants}
        for change in [] if who in people else told.in_the_log(e.TakeHold, who)[::-1]:
            effect = told.scenario.spells[change.spell].effect
            if effect.nature.showy and any((change.target, it) in aims for it in effect.makes):
                casts = reading.causes(change, e.Cast)
                is_lost = any(reading.effects(it, e.SpellEnd) for it in casts)
                by_trait = told.names.is_named_as_magic(change.spell)
                style = "_".join(filter(None, ("by_trait" * by_trait, "lost" * is_lost)))
                yield Line("ends_elsewhere", change, {}, style=style)


def _unfinished(told: Told) -> Iterator[Line]:
    for motive in told.motives:
        last = told.last_intent(motive.actor)
        if isinstance(last, e.Prepare):
            yield Line("ends_at_work", last, {})
        elif isinstance(last, e.Planned) and (last.purpose, last.want) == ("want", motive.want):
            yield Line("ends_waiting", last, {})


def _all_to_do_again(told: Told) -> Iterator[Line]:
    for ended in told.of_kind(e.SpellEnd)[-1:]:
        later = (it for it in told.reading.next_deeds(ended) if it.kind in ("plan", "give_up"))
        if ended.reason == "sleep" and told.reading.knows_mind_of(ended.actor) and not any(later):
            yield Line("ends_overnight", ended, {})


def _near_miss(told: Told) -> Iterator[Line]:
    for use in told.of_kind(e.Elicit)[-1:]:
        never_cast = not any(it.spell == use.spell for it in told.in_the_log(e.Cast, use.actor))
        if never_cast and not told.reading.pov and shortfall(use, told.reading) == 1:
            yield Line("ends_so_close", use, {})


def _unseen_eye(told: Told) -> Iterator[Line]:
    """A sensor that was never given anything to show."""
    cast = {it.spell for it in told.reading.events if isinstance(it, e.TakeHold)}
    for plan in [] if told.reading.pov else told.motives:
        for id_, sensor in told.scenario.sensors.items() if not cast else ():
            if plan.goal.target in sensor.watches:
                watched = told.names.place(plan.goal.target)
                yield Line(
                    "ends_unwatched", plan, {"sensor": told.names.sensor(id_), "goal": watched}
                )


def _never_caught(told: Told) -> Iterator[Line]:
    """A sensor whose rounds all fell while the spell was down."""
    reading = told.reading
    pictured = {it.sensor for it in reading.events if isinstance(it, e.Picture | e.Disable)}
    for made in [] if reading.pov else told.of_kind(e.TakeHold)[:1]:
        for id_, sensor in told.scenario.sensors.items():
            made_rounds = sensor.every and sensor.every * TICK_SECONDS * 2 < told.ends
            if made_rounds and made.target in sensor.watches and id_ not in pictured:
                slots: Slots = {"sensor": told.names.sensor(id_)}
                yield Line("ends_never_caught", made, slots)


def _the_audience(told: Told) -> Iterator[Line]:
    for use in told.of_kind(e.Elicit)[-1:]:
        cast = told.scenario.cast
        came = [it for it in use.witnesses if it != use.actor]
        came = [it for it in came if reactions_of(told.scenario, cast[it])]
        came = [it for it in came if it in (*told.people, *told.reading.billed)]
        saw_any = any(isinstance(it, e.TakeHold | e.Challenge) for it in told.events)
        if came and not saw_any and not told.in_the_log(e.TakeHold, use.actor):
            yield Line("ends_unrewarded", use, {"others": came})


type _Closer = Callable[[Told], Iterator[Line]]
_OPEN_ENDS: tuple[_Closer, ...] = (
    *(_unaware, _never_caught, loose_ends.last_word, loose_ends.quarrels),
    *(loose_ends.brief_owners, _meanwhile, loose_ends.scars, _unfinished),
    *(loose_ends.gossip, loose_ends.curses, loose_ends.clues, loose_ends.relics),
)
_AFTERTHOUGHTS: tuple[_Closer, ...] = (
    _all_to_do_again,
    _near_miss,
    _the_audience,
    _unseen_eye,
)
