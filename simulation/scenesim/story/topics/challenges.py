"""A lasting spell meets new eyes."""

from scenesim.chronicle.events import (
    Cast,
    Challenge,
    Elicit,
    Look,
    Move,
    ObserverCast,
    Scheme,
    SetOut,
    SpellEnd,
)
from scenesim.chronicle.social import Ask, ChangeOfMind, Split, Tell
from scenesim.rules.ladders import FAIR
from scenesim.story.beats import Beat, Line, Weight, tells
from scenesim.story.english import number
from scenesim.story.reading import Reading
from scenesim.story.topics.props import tell_result
from scenesim.story.topics.spells import sight_of, tell_ending

_COMES = {"look": "curious", "spectacle": "curious", "asked": "fetched", "want": "on_purpose"}


@tells(Challenge)
def _challenge(challenge: Challenge, beat: Beat, reading: Reading) -> None:
    if challenge.outcome == "stands" and (fall := _fall_beside_it(challenge, reading)):
        beat.say("survives")
        beat.weight, beat.remarks_on = Weight.COLOUR, fall
        return
    if not reading.causes(challenge, Look):
        _first_sight(challenge, beat, reading)
        for at, line in enumerate(reversed(beat.lines)):
            line.once = "first sight", challenge.t, challenge.place, at
        if _follows_another(challenge, reading):
            beat.lines[-1].style = "as_well"
    for defence in reading.causes(challenge, Elicit):
        beat.events.append(defence)
        beat.say("uses_in_a_hurry", defence)
        tell_result([defence], beat, reading)
        if defence.bonus > 0 and challenge.outcome == "collapses":
            beat.lines[-1] = Line("too_little_too_late", defence, {}, link="but")
        beat.lines[-1].once = "defence", challenge.t, challenge.place
    knows_why = reading.knows_mind_of(challenge.actor)
    if challenge.outcome == "stands":
        beat.weight = _survival(challenge, beat, reading) if knows_why else Weight.TURN
        for line in beat.lines[-1:] if knows_why else ():
            line.once = "stands", challenge.t, challenge.place
        return
    beat.weight = Weight.CRISIS
    if knows_why:
        _reckoning(challenge, beat, reading)
    if was_undone_unawares(challenge) and not reading.pov:
        newcomers = (it for it in challenge.observers if it.who in challenge.newcomers)
        afar = all(it.via in reading.scenario.sensors for it in newcomers)
        line = beat.say("unaware" if afar else "unaware_of_them", others=challenge.newcomers)
        in_company = any(it.who not in challenge.newcomers for it in challenge.observers[1:])
        line.style = "in_company" * (afar and in_company)
    for line in beat.lines:  # spells that fall together need one explanation
        line.once = line.once or ("falls", challenge.t, challenge.place, line.occasion)
    for ended in reading.effects(challenge, SpellEnd):
        tell_ending(ended, "challenge", beat, reading)


def _fall_beside_it(challenge: Challenge, reading: Reading) -> Challenge | None:
    """Another spell's collapse before the same eyes at the same moment."""
    nearby = reading.during(challenge.t, challenge.t, Challenge)
    return next(
        (it for it in nearby if (it.outcome, it.place) == ("collapses", challenge.place)), None
    )


def _follows_another(challenge: Challenge, reading: Reading) -> bool:
    """The same people came upon another caster's spell in the same moment."""
    at_once = reading.during(challenge.t, challenge.t, Challenge)
    earlier = (it for it in at_once if it.id < challenge.id and it.outcome == "collapses")
    return any(it.newcomers == challenge.newcomers for it in earlier)


def _first_sight(challenge: Challenge, beat: Beat, reading: Reading) -> None:
    names, others = reading.names, challenge.newcomers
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
        errands = (it for start in starts for it in reading.causes(start, Scheme))
        line = beat.say("runs_into", arrival, challenge, others=others, in_place=in_place)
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
    if arrival.place != challenge.place and style != "on_the_way" and not reading.pov:
        line.style, line.slots["venue"] = "from_afar", names.place(str(arrival.place))
    if style == "on_purpose":
        beat.motive = next(iter(reading.causes(starts[0], Scheme)), None)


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


def sides(challenge: Challenge) -> tuple[list[str], list[str]]:
    """Those who doubt it, and those who do not. A crowd goes with the greater part of it."""
    lean: dict[str, int] = {}
    for it in challenge.observers[1:]:
        doubts = it.skepticism > challenge.plausibility
        lean[it.who] = lean.get(it.who, 0) + (it.count if doubts else -it.count)
    return [who for who in lean if lean[who] > 0], [who for who in lean if lean[who] <= 0]


def was_undone_unawares(challenge: Challenge) -> bool:
    """By newcomers whom its caster did not see."""
    unseen = challenge.outcome == "collapses" and challenge.actor not in challenge.witnesses
    return unseen and not set(sides(challenge)[0]).isdisjoint(challenge.newcomers)


def _reckoning(challenge: Challenge, beat: Beat, reading: Reading) -> None:
    count, (doubters, believers) = sum(it.count for it in challenge.observers), sides(challenge)
    cast, here = reading.scenario.cast, {it.who for it in challenge.observers}
    castings = reading.castings(challenge, ObserverCast)
    at_first = (it for casting in castings for it in casting.observers if it.skepticism < FAIR)
    if gone := [*dict.fromkeys(it.who for it in at_first if it.who not in here)]:
        is_elsewhere = (
            castings[0].place != challenge.place and castings[0].target == challenge.actor
        )
        stayed = all(
            reading.place_of(who, castings[0]) == reading.place_of(who, challenge) for who in gone
        )
        style = "left_behind" if is_elsewhere else "from_view" * stayed
        beat.say("believers_gone", believers=gone).style = style
    if soured := _soured(challenge, doubters, reading):
        beat.say("believers_soured", believers=soured)
    experts = [who for who in doubters if cast[who].kind == "scientist"]
    if challenge.dice:
        beat.say("slips")
    elif count <= 2:
        beat.say("outvoted_by_one")
    elif doubters and set(doubters).isdisjoint(challenge.newcomers):
        beat.say("outvoted", doubters=doubters).style = "at_last"
    elif doubters and (believers := _well_wishers(believers, challenge, reading)):
        beat.say("outvoted", believers=believers, doubters=doubters).style = "despite"
    else:
        line = beat.say("outvoted", count=number(count), experts=number(len(experts)))
        line.style = "by_scientists" * (len(experts) > 1)


def _well_wishers(believers: list[str], challenge: Challenge, reading: Reading) -> list[str]:
    """An enemy's belief counts too, but naming them among its believers would only puzzle."""
    makes = reading.scenario.spells[challenge.spell].effect.makes

    def is_against_it(who: str) -> bool:
        member = reading.scenario.cast[who]
        opposes = (it.is_not in makes or it.expose == challenge.actor for it in member.wants)
        return challenge.actor in member.rivals or any(opposes)

    return [*dict.fromkeys(who for who in believers if not is_against_it(who))]


def _soured(challenge: Challenge, doubters: list[str], reading: Reading) -> list[str]:
    """Those who once believed in this spell, and have been hardened since."""
    shows = (it for it in reading.past_deeds(challenge) if isinstance(it, ObserverCast))
    won = (it for it in shows if (it.spell, it.outcome) == (challenge.spell, "success"))
    believed = {each.who for it in won for each in it.observers if each.skepticism < FAIR}
    hardened = {it.actor for it in reading.during(0, challenge.t, ChangeOfMind) if it.shift > 0}
    return [who for who in doubters if who in believed & hardened]


def _survival(challenge: Challenge, beat: Beat, reading: Reading) -> Weight:
    doubters, believers = sides(challenge)
    cast = next(iter(reading.castings(challenge, Cast)), None)
    cast_with = cast.plausibility if isinstance(cast, ObserverCast) else challenge.plausibility
    defended = bool(reading.causes(challenge, Elicit))
    if believers and (new := [who for who in doubters if who in challenge.newcomers]):
        latecomers = [
            who for who in believers if cast and who not in (*cast.witnesses, *challenge.newcomers)
        ]
        for who in latecomers[:1]:
            in_venue = reading.names.in_place(str(reading.place_of(who, challenge)))
            beat.say("happens_to_be_there", others=[who], in_venue=in_venue).once = "there", who
        credulous = [
            it for it in challenge.observers[1:] if it.who in believers and it.skepticism <= FAIR
        ]
        against = sum(it.count for it in challenge.observers if it.who in doubters)
        believers = _well_wishers([it.who for it in credulous], challenge, reading)
        if believers and sum(it.count for it in credulous) >= against:
            asks = (it for it in reading.past_deeds(challenge) if isinstance(it, Ask))
            fetched = (it for it in asks if (it.motive, it.outcome) == ("believe", "agrees"))
            beat.needs += [it for it in fetched if it.target in believers][:1]
            beat.say("stands_thanks_to", doubters=new, believers=believers)
        else:
            beat.say("stands_in_spite_of", doubters=new)
        return Weight.TURN
    by_looks = cast_with < challenge.skepticism and not defended
    is_unnamed = any(line.occasion == "runs_into" for line in beat.lines)
    beat.say("stands_by_looks" if by_looks else "stands").style = "named" * is_unnamed
    was_a_test = defended or reading.pov or reading.causes(challenge, Look)
    return Weight.TURN if was_a_test else Weight.COLOUR
