"""How a story closes: on what came of its want, and on what is still open."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice

from scenesim.chronicle import events as e
from scenesim.chronicle import social
from scenesim.chronicle.event import Event
from scenesim.scenario.repertoire import reactions_of
from scenesim.scenario.times import DAY, MINUTE, TICK_SECONDS
from scenesim.story.beats import Beat, Line, Slots
from scenesim.story.english import span, times
from scenesim.story.reading import Reading
from scenesim.story.told import Told
from scenesim.story.topics.challenges import sides, was_undone_unawares
from scenesim.story.topics.harm import is_maiming
from scenesim.story.topics.props import shortfall
from scenesim.story.verdicts import verdicts_on

FULLEST = 6
_MOST_LINES = 2


def ending(reading: Reading, beats: list[Beat], fullness: int) -> list[Line]:
    told = Told(reading, beats)
    closers = _CLOSERS + _AFTERTHOUGHTS * bool(fullness)
    verdicts = [*islice(verdicts_on(told), _MOST_LINES)]
    others = chain(*(islice(it(told), 1) for it in closers))
    lines = [*verdicts, *islice(others, max(1, _MOST_LINES - len(verdicts)) + fullness)]
    if not lines and not any(it.kept for it in told.of_kind(e.WantMet)):
        lines = list(islice(chain(*(it(told) for it in _AFTERTHOUGHTS)), 1))
    left = span(told.ends - told.reached)
    nobody = Event(actor=reading.pov, place=None)
    if reading.pov:
        return lines + [Line("never_learns", nobody, {})] * (not beats)
    quiet = Line("nothing_happens", nobody, {"span": left}, style="more" * bool(beats))
    return lines + [quiet] * (not beats or fullness == FULLEST)


def _tally(told: Told) -> Iterator[Line]:
    """Own up to the castings that the story left out."""
    shows = [it for it in told.of_kind(e.ObserverCast) if it.outcome == "success"]
    for (actor, spell), count in Counter((it.actor, it.spell) for it in shows).items():
        made = [it for it in told.in_the_log(e.TakeHold, actor) if it.spell == spell]
        if len(made) > count:
            style = "named" * any(it.spell != spell for it in shows)
            yield Line(
                "ends_tally", made[-1], {"times": times(len(made))}, tuple(made), style=style
            )


def _outvoted_once(told: Told) -> Iterator[Line]:
    """Those who undid a spell in the story were outvoted at another time."""
    falls = [it for it in told.of_kind(e.Challenge) if it.outcome == "collapses"]
    for fall in [] if told.reading.pov else falls:
        for test in told.in_the_log(e.Challenge, fall.actor):
            doubters, believers = sides(test)
            same = [who for who in doubters if who in test.newcomers and who in fall.newcomers]
            is_untold = test.spell == fall.spell and test not in told.events
            if test.outcome == "stands" and is_untold and same and believers:
                slots: Slots = {"doubters": same, "believers": believers}
                yield Line("ends_outvoted", test, slots, style="later" * (test.t > told.reached))


def _unaware(told: Told) -> Iterator[Line]:
    for challenge in [] if told.reading.pov else told.of_kind(e.Challenge):
        if was_undone_unawares(challenge):
            guesses = told.in_the_log(social.Guess, challenge.actor)
            has_guessed = any(it.target in challenge.newcomers for it in guesses)
            if not (has_guessed or _meet_later(challenge, told)):
                line = Line("ends_unaware", challenge, {"others": challenge.newcomers})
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


def _still_standing(told: Told) -> Iterator[Line]:
    """And what it still has to fear."""
    reading, kept = told.reading, {it.actor for it in told.of_kind(e.WantMet) if it.kept}
    shown = dict.fromkeys((it.actor, it.spell) for it in told.of_kind(e.TakeHold))
    wanted = {getattr(it, "spell", "") for it in told.motives}
    for actor, spell in sorted(shown, key=lambda it: it[1] in wanted)[::-1]:
        change = [it for it in told.in_the_log(e.TakeHold, actor) if it.spell == spell][-1]
        casts = reading.causes(change, e.Cast)
        is_a_show = told.scenario.spells[spell].effect.nature.showy and actor not in kept
        ended = any(reading.effects(it, e.SpellEnd) for it in casts)
        thing = told.scenario.spells[spell].effect.thing
        is_a_show &= not any(it.thing == thing for it in told.of_kind(e.Take))
        if is_a_show and casts and not ended and reading.knows_mind_of(actor):
            yield _standing(change, casts[0], told)


def _standing(change: e.TakeHold, cast: e.Cast, told: Told) -> Line:
    slots: Slots = {"when": told.names.moment(told.ends // TICK_SECONDS, change.t)}
    effect = told.scenario.spells[change.spell].effect
    style = "" if told.names.is_a_thing(change.spell, change.target) else "by_trait"
    if effect.takes and not effect.gives:
        style = "" if isinstance(cast, e.ObserverCast) else "as_a_cure"
    if isinstance(cast, e.ObserverCast):
        slots["others"] = doubter = _yet_to_see(cast, told)
        style = f"{style}_{'at_risk' if doubter else 'till_sleep'}".removeprefix("_")
    return Line("ends_standing", change, slots, style=style)


def _yet_to_see(cast: e.ObserverCast, told: Told) -> list[str]:
    """Someone who doubts enough to end it."""
    scenario = told.scenario
    met = [it for it in told.in_the_log(e.Challenge, cast.actor) if it.spell == cast.spell]
    saw = {*cast.witnesses, *(who for it in met for who in it.newcomers)}
    bears = max(cast.plausibility, scenario.spells[cast.spell].apparent, 0)
    strangers = (it for it in scenario.cast.items() if it[0] not in saw and not told.reading.pov)
    doubters = [who for who, it in strangers if not it.starts_offstage and it.heads[0][0] > bears]
    return sorted(doubters, key=lambda who: -scenario.cast[who].heads[0][0])[:1]


def _unsettled(told: Told) -> Iterator[Line]:
    people = {it.actor for it in told.events}
    for grudge in (it for it in told.reading.events if isinstance(it, social.Grudge)):
        settled = any(it.want == grudge.want for it in told.in_the_log(e.WantMet, grudge.actor))
        wrong_was_told = any(it.id in grudge.causes for it in told.events)
        down = told.in_the_log(e.TakenOut, grudge.actor)
        if wrong_was_told and {grudge.actor, grudge.target} <= people and not settled and not down:
            yield Line("ends_unsettled", grudge, {})


def _scars(told: Told) -> Iterator[Line]:
    def is_scarred(who: str) -> bool:
        wounds = [wound for it in told.in_the_log(e.Harm, who) for wound in it.consequences]
        healed = [it.what for it in told.in_the_log(e.Recover, who)]
        lasting = any(wounds.count(it) > healed.count(it) for it in ("severe", "extreme"))
        return lasting and not told.in_the_log(e.TakenOut, who)

    grave = [it for it in told.of_kind(e.Harm) if is_maiming(it)]
    if scarred := [*filter(is_scarred, dict.fromkeys(str(it.actor) for it in grave))]:
        yield Line("ends_hurt", grave[-1], {"others": scarred})


def _meanwhile(told: Told) -> Iterator[Line]:
    """What someone who is in the story for another reason came away with, or lost."""
    people, wanted = {it.actor for it in told.events}, {it.goal.target for it in told.motives}
    last = {it.thing: it for it in told.reading.events if isinstance(it, e.Take)}
    for thing, take in last.items():
        if (
            not {take.actor, take.holder} & (people - {None})
            or thing in wanted
            or take in told.events
        ):
            continue
        wants, name = told.scenario.cast[str(take.actor)].wants, told.names.thing(thing, True)
        if any(it.have == thing for it in wants):
            slots: Slots = {"thing": name, "holder": [str(take.holder)]}
            yield Line("ends_meanwhile", take, slots, style="from" * bool(take.holder))
        elif take.holder and any(it.protect == thing for it in wants):
            yield Line("ends_meanwhile", take, {"thing": name}, style="guarded")


def _elsewhere(told: Told) -> Iterator[Line]:
    """A marvel by someone whom the story has left out."""
    reading, people = told.reading, {it.actor for it in told.events}
    for who, member in () if reading.pov else told.scenario.cast.items():
        aims = {(it.target, trait) for it in member.wants if (trait := it.is_)}
        for change in [] if who in people else told.in_the_log(e.TakeHold, who)[::-1]:
            effect = told.scenario.spells[change.spell].effect
            if effect.nature.showy and any((change.target, it) in aims for it in effect.makes):
                casts = reading.causes(change, e.Cast)
                is_lost = any(reading.effects(it, e.SpellEnd) for it in casts)
                by_trait = told.names.is_named_as_magic(change.spell)
                style = "_".join(filter(None, ("by_trait" * by_trait, "lost" * is_lost)))
                yield Line("ends_elsewhere", change, {}, style=style)


def _unfinished(told: Told) -> Iterator[Line]:
    moves = "plan", "prepare", "elicit", "cast", "give_up", "taken_out", "want_met", "begin", "exit"
    for motive in told.motives:
        deeds = [it for it in told.in_the_log(Event, motive.actor) if it.kind in moves]
        if deeds and isinstance(deeds[-1], e.Prepare):
            yield Line("ends_at_work", deeds[-1], {})
        elif deeds and isinstance(deeds[-1], e.Planned) and deeds[-1].purpose == "want":
            yield Line("ends_waiting", deeds[-1], {})


def _for_good(told: Told) -> Iterator[Line]:
    for ended in told.of_kind(e.SpellEnd)[-1:]:
        made = [it for it in told.in_the_log(e.TakeHold, ended.actor) if it.spell == ended.spell]
        gave_up = any(it.actor == ended.actor for it in told.of_kind(e.GaveUp))
        spell = told.scenario.spells[ended.spell]
        was_fought_over = spell.system == "observer" or ended.reason != "expiry"
        is_a_show = was_fought_over and spell.effect.nature.showy and not told.reading.pov
        had_time = told.ends - ended.t > (DAY if ended.reason == "sleep" else MINUTE) * TICK_SECONDS
        lasting = [it for it in made if it.until is None or it.until - it.t > 60]
        if lasting and lasting[-1].id < ended.id and is_a_show and had_time and not gave_up:
            yield Line("never_again", ended, {}, style="to_last" * (made[-1].id > ended.id))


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
        saw_any = any(isinstance(it, e.TakeHold | e.Challenge) for it in told.events)
        if came and not saw_any and not told.in_the_log(e.TakeHold, use.actor):
            yield Line("ends_unrewarded", use, {"others": came})


type _Closer = Callable[[Told], Iterator[Line]]
_CLOSERS: tuple[_Closer, ...] = (
    *(_outvoted_once, _tally, _unaware, _never_caught, _still_standing),
    *(_meanwhile, _unsettled, _scars, _unfinished, _elsewhere),
)
_AFTERTHOUGHTS: tuple[_Closer, ...] = (
    _for_good,
    _all_to_do_again,
    _near_miss,
    _the_audience,
    _unseen_eye,
)
