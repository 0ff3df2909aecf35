"""A lasting spell meets new eyes."""

from collections import Counter

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Cast,
    Challenge,
    Elicit,
    Look,
    Move,
    Scheme,
    SetOut,
    SpellEnd,
)
from scenesim.chronicle.social import Split, Tell
from scenesim.story.beats import Beat, Line, Weight, tells
from scenesim.story.reading import Reading
from scenesim.story.topics.props import tell_result
from scenesim.story.topics.spells import sight_of, tell_ending
from scenesim.story.topics.votes import sides, tell_collapse, tell_survival, was_undone_unawares

_A_GREAT_CROWD = 50
_LATELY = 1200
_COMES = {"look": "curious", "spectacle": "curious", "asked": "fetched", "want": "on_purpose"}


@tells(Challenge)
def _challenge(challenge: Challenge, beat: Beat, reading: Reading) -> None:
    if challenge.outcome == "stands" and (fall := _fall_beside_it(challenge, reading)):
        beat.say("survives")
        beat.needs += reading.castings(challenge, Cast)
        beat.weight, beat.remarks_on = Weight.TURN, fall
        return
    if not reading.causes(challenge, Look):
        _first_sight(challenge, beat, reading)
        _share_the_sighting(challenge, beat, reading)
    for defence in reading.causes(challenge, Elicit):
        beat.events.append(defence)
        beat.say("uses_in_a_hurry", defence)
        tell_result([defence], beat, reading)
        if defence.bonus > 0 and challenge.outcome == "collapses":
            beat.lines[-1] = Line("too_little_too_late", defence, {}, link="but")
        beat.lines[-1].once = "defence", challenge.t, challenge.place
    knows_why = reading.knows_mind_of(challenge.actor)
    if challenge.outcome == "stands":
        beat.weight = tell_survival(challenge, beat, reading) if knows_why else Weight.TURN
        if not knows_why and reading.pov in sides(challenge)[0]:
            beat.say("stays_put").once = "stays put"
        for line in beat.lines[-1:] if knows_why else ():
            line.once = "stands", challenge.t, challenge.place
        return
    beat.weight = Weight.CRISIS
    if knows_why:
        tell_collapse(challenge, beat, reading)
        beat.lines[-1].style_after = "sees_too", "likewise"
    if was_undone_unawares(challenge) and not (reading.pov or _was_warned(challenge, reading)):
        newcomers = (it for it in challenge.observers if it.who in challenge.newcomers)
        afar = all(it.via in reading.scenario.sensors for it in newcomers)
        afar |= len(challenge.newcomers) > 1  # too many to name again
        afar |= any(reading.scenario.cast[who].part_of for who in challenge.newcomers)
        line = beat.say("unaware" if afar else "unaware_of_them", others=challenge.newcomers)
        in_company = any(it.who not in challenge.newcomers for it in challenge.observers[1:])
        line.style = "in_company" * (afar and in_company)
    for line in beat.lines:  # spells that fall together need one explanation
        line.once = line.once or ("falls", challenge.t, challenge.place, line.occasion)
    for ended in reading.effects(challenge, SpellEnd):
        tell_ending(ended, "challenge", beat, reading)


def _was_warned(challenge: Challenge, reading: Reading) -> bool:
    """The caster has lately seen the newcomers about, and so may well have known."""
    lately = reading.during(challenge.t - _LATELY, challenge.t + 60, Event)
    seen = (it for it in lately if challenge.actor in it.witnesses)
    cast = reading.scenario.cast
    people = {who for it in seen for who in (it.actor, getattr(it, "target", None)) if who in cast}
    return not {*people, *(cast[str(who)].part_of for who in people)}.isdisjoint(
        challenge.newcomers
    )


def _fall_beside_it(challenge: Challenge, reading: Reading) -> Challenge | None:
    """Another spell's collapse before the same eyes at the same moment."""
    nearby = reading.during(challenge.t, challenge.t, Challenge)
    return next(
        (it for it in nearby if (it.outcome, it.place) == ("collapses", challenge.place)), None
    )


def _share_the_sighting(challenge: Challenge, beat: Beat, reading: Reading) -> None:
    """People who come upon two spells in one moment arrive once."""
    at_once = reading.during(challenge.t, challenge.t, Challenge)
    shared = [it for it in at_once if not set(it.newcomers).isdisjoint(challenge.newcomers)]
    for at, line in enumerate(reversed(beat.lines)):
        line.once = "first sight", shared[0].id, at
    earlier = [(it.actor, it.newcomers) for it in shared if it.id < challenge.id]
    if any(it != (challenge.actor, challenge.newcomers) or reading.pov for it in earlier):
        slots = {"others": challenge.newcomers, "sight": sight_of(challenge, reading)}
        beat.lines.insert(0, Line("sees_too", challenge, {**slots}, after=beat.lines[-1].once))


def _first_sight(challenge: Challenge, beat: Beat, reading: Reading) -> None:
    names, others = reading.names, challenge.newcomers
    others = (reading.pov,) if reading.pov and reading.pov in others else others
    via = next(it.via for it in challenge.observers if it.who in others)
    arrival = next(iter(reading.causes(challenge, Move)), None)
    sight = sight_of(challenge, reading)
    sensors = reading.scenario.sensors
    is_on_screen = all(it.via in sensors for it in challenge.observers if it.who in others)
    is_on_screen &= not arrival or arrival.actor not in others
    if not arrival or is_on_screen or (reading.pov in others and arrival.actor not in others):
        visible = "sight" in reading.scenario.spells[challenge.spell].senses
        occasion = "notices" if visible and via != "hearing" else "notices_by_ear"
        if via in reading.scenario.sensors:
            beat.say("notices_on_screen", others=others, sight=sight, sensor=names.sensor(via))
        else:
            line = beat.say(occasion, others=others, sight=sight)
            there = {reading.place_of(who, challenge) for who in others}
            if len(there) == 1 and challenge.place not in there and not reading.pov:
                line.style, line.slots["venue"] = "from_afar", names.place(str(there.pop()))
            line.style = "scried" if via == "scrying" else line.style
        return
    starts, in_place = reading.causes(arrival, SetOut), names.in_place(str(arrival.place))
    beat.events += [arrival, *starts]
    if sight.startswith(here := f"{names.place(str(arrival.place))} "):
        sight = f"the place {sight.removeprefix(here)}"
    if arrival.actor not in others:
        afar = {it.who for it in challenge.observers if it.via in reading.scenario.sensors}
        others = tuple(who for who in others if who not in afar) or others
        others = _those_who_matter(others, challenge)
        errands = (it for start in starts for it in reading.causes(start, Scheme))
        line = beat.say("runs_into", arrival, challenge, others=others, in_place=in_place)
        is_worn = names.is_worn(challenge.spell, str(arrival.actor))
        if is_worn and arrival.actor == challenge.actor:  # or "it" would have nothing to refer to
            gives = reading.scenario.spells[challenge.spell].effect.gives
            line.style, line.slots["trait"] = "changed", names.trait(gives[0])
            line.style_after = "returns", ""
        if errand := next((it for it in errands if it.subject in others), None):
            line.style, beat.motive = "on_an_errand", errand
        return
    others = (
        tuple(it for it in others if reading.place_of(it, challenge) == arrival.place) or others
    )
    style = _COMES.get(starts[0].reason, "") if starts and not reading.pov else ""
    if style == "fetched" and starts[0].to != arrival.place:
        style = "on_the_way"
    if style == "curious":
        style = "told" if _word_spreads(starts[0], challenge.spell, beat, reading) else style
    line = beat.say(
        "walks_in_on", challenge, arrival, others=others, in_place=in_place, sight=sight
    )
    line.style, line.t = style, challenge.t
    if arrival.place != challenge.place and not reading.pov:
        line.style, line.slots["venue"] = "from_afar", names.place(str(arrival.place))
    if style == "on_purpose":
        beat.motive = next(iter(reading.causes(starts[0], Scheme)), None)
        _how_they_heard(starts[0], challenge, beat, reading)


def _those_who_matter(newcomers: tuple[str, ...], challenge: Challenge) -> tuple[str, ...]:
    """Nobody need be named who is lost in a great crowd."""
    heads = Counter[str]()
    for it in challenge.observers:
        heads[it.who] += it.count
    most = max(heads[who] for who in newcomers)
    return tuple(who for who in newcomers if heads[who] * _A_GREAT_CROWD > most)


def _how_they_heard(start: SetOut, found: Challenge, beat: Beat, reading: Reading) -> None:
    news = (it for it in reading.during(0, start.t, Tell) if it.subject == found.spell)
    for told in [it for it in news if start.actor in it.listeners and it.topic == "spell"][:1]:
        beat.needs.append(told)


def _word_spreads(start: SetOut, found: str, beat: Beat, reading: Reading) -> bool:
    splits = reading.causes(start, Split)
    rumours = [it for effect in (start, *splits) for it in reading.causes(effect, Tell)]
    beat.events += [*splits, *rumours]
    for told in rumours[:1]:
        channel = f" over {reading.names.channel(told.channel)}" if told.channel else ""
        line = beat.say("word_spreads", told, start, others=[str(start.actor)], by_channel=channel)
        line.is_preamble = True
        if told.subject != found and told.subject in reading.scenario.spells:
            line.style, line.slots["marvel"] = "of_another", reading.names.marvel(told.subject)
    return bool(rumours)
