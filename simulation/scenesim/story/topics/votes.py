"""Why a spell stood or fell: who believed in it, and who did not."""

from more_itertools import last

from scenesim.chronicle.event import Event, Observer
from scenesim.chronicle.events import Cast, Challenge, Elicit, Look, ObserverCast
from scenesim.chronicle.social import Ask, ChangeOfMind
from scenesim.rules.ladders import FAIR
from scenesim.rules.observer.skepticism import median
from scenesim.story.beats import Beat, Weight
from scenesim.story.english import number
from scenesim.story.reading import Reading

_PAST_COUNTING = 100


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


def tell_collapse(challenge: Challenge, beat: Beat, reading: Reading) -> None:
    count, (doubters, believers) = sum(it.count for it in challenge.observers), sides(challenge)
    new = [who for who in doubters if who in challenge.newcomers]
    is_alone = len(reading.during(challenge.t, challenge.t, Challenge)) == 1
    # Of two spells that are tested at once, someone may believe one and doubt the other.
    if is_alone and (soured := _soured(challenge, doubters, reading)):
        beat.say("believers_soured", believers=soured)
    experts = [who for who in doubters if reading.scenario.cast[who].kind == "scientist"]
    believers = _well_wishers(_of_its_audience(believers, challenge, reading), challenge, reading)
    beat.needs += fetching(doubters, "doubt", challenge, reading)
    if challenge.dice:
        beat.say("slips")
    elif doubters and (gone := _missed_believers(challenge, reading)):
        line = beat.say("believers_gone", believers=gone, doubters=new or doubters)
        line.style = _how_they_went(gone, challenge, reading)
    elif count <= 2:
        beat.say("outvoted_by_one")
    elif doubters and not new:
        beat.say("outvoted", doubters=doubters).style = "at_last"
    elif believers and new:
        line = beat.say("outvoted", believers=believers, doubters=new)
        others = {reading.scenario.cast[who].part_of or who for who in doubters} - {*new}
        line.style = "by_one_more" if others else "despite"
        beat.needs += fetching(believers, "believe", challenge, reading)
    else:
        gone = [it.who for it in _absent_believers(challenge, reading)]
        if gone and not _how_they_went(gone, challenge, reading):
            beat.say("believers_left", believers=gone)
        line = beat.say("outvoted", count=number(count), experts=number(len(experts)))
        line.slots["doubters"] = [who for who in doubters if who in reading.billed]  # to be met
        line.style = "by_scientists" if len(experts) > 1 else "now" * bool(gone)
        line.style = "by_a_throng" if count >= _PAST_COUNTING else line.style


def _absent_believers(challenge: Challenge, reading: Reading) -> list[Observer]:
    """Those who saw it cast, or saw it through its last test, and are not here now."""
    here, casts = {it.who for it in challenge.observers}, reading.castings(challenge, ObserverCast)
    tests = (it for cast in casts for it in reading.effects(cast, Challenge))
    passed = [it for it in tests if it.id < challenge.id and it.spell == challenge.spell]
    at_first = [it for cast in casts for it in cast.observers]
    known = {it.who for it in at_first}
    at_first += [it for test in passed[-1:] for it in test.observers if it.who not in known]
    return [it for it in at_first if it.skepticism < FAIR and it.who not in here]


def _missed_believers(challenge: Challenge, reading: Reading) -> list[str]:
    """Nobody, unless they would have been enough to save it."""
    gone = _absent_believers(challenge, reading)
    with_them = median((it.skepticism, it.count) for it in (*challenge.observers, *gone))
    return [*dict.fromkeys(it.who for it in gone)] if with_them <= challenge.plausibility else []


def _how_they_went(gone: list[str], challenge: Challenge, reading: Reading) -> str:
    cast = reading.castings(challenge, ObserverCast)[0]
    if cast.place != challenge.place and cast.target == challenge.actor:
        return "left_behind"
    stayed = all(reading.place_of(who, cast) == reading.place_of(who, challenge) for who in gone)
    return "from_view" * (stayed and set(gone) <= set(cast.witnesses))


def _well_wishers(believers: list[str], challenge: Challenge, reading: Reading) -> list[str]:
    """An enemy's belief counts too, but naming them among its believers would only puzzle."""
    makes = reading.scenario.spells[challenge.spell].effect.makes

    def is_against_it(who: str) -> bool:
        member = reading.scenario.cast[who]
        opposes = (it.is_not in makes or it.expose == challenge.actor for it in member.wants)
        return challenge.actor in member.rivals or any(opposes)

    return [*dict.fromkeys(who for who in believers if not is_against_it(who))]


def _of_its_audience(people: list[str], challenge: Challenge, reading: Reading) -> list[str]:
    """Those who saw it cast or were sent for, and not just anyone who is about."""
    saw = {who for it in reading.castings(challenge, Cast) for who in it.witnesses}
    return [who for who in people if who in saw or fetching([who], "believe", challenge, reading)]


def fetching(people: list[str], motive: str, before: Event, reading: Reading) -> list[Ask]:
    """How they came to be there, if they were last asked along to believe, or to doubt."""
    asks = (it for it in reading.during(0, before.t, Ask) if it.outcome == "agrees")
    latest = {it.target: it for it in asks if it.target in people and it.id < before.id}
    spell = getattr(before, "spell", None)
    theirs = (it for it in latest.values() if it.actor == before.actor or it.spell == spell)
    return [it for it in theirs if it.motive == motive][-1:]


def _soured(challenge: Challenge, doubters: list[str], reading: Reading) -> list[str]:
    """Those who once believed in this spell, and have been hardened since."""
    shows = (it for it in reading.past_deeds(challenge) if isinstance(it, ObserverCast))
    won = (it for it in shows if (it.spell, it.outcome) == (challenge.spell, "success"))
    believed = {each.who for it in won for each in it.observers if each.skepticism < FAIR}
    hardened = {it.actor for it in reading.during(0, challenge.t, ChangeOfMind) if it.shift > 0}
    return [who for who in doubters if who in believed & hardened]


def has_lost_faith(who: str, by: Event, reading: Reading) -> bool:
    """They were a believer at the last collapse that they saw, and have been hardened since."""
    falls = (it for it in reading.during(0, by.t, Challenge) if it.outcome == "collapses")
    fall = last((it for it in falls if who in it.witnesses and it.id < by.id), None)
    if reading.pov or not fall or who not in sides(fall)[1]:
        return False
    return any(
        it.actor == who and it.shift > 0 for it in reading.during(fall.t, by.t, ChangeOfMind)
    )


def saviours(challenge: Challenge, reading: Reading) -> list[str]:
    """Its believers, if they were at least as many as its doubters."""
    doubters, believers = sides(challenge)
    credulous = [
        it for it in challenge.observers[1:] if it.who in believers and it.skepticism <= FAIR
    ]
    against = sum(it.count for it in challenge.observers if it.who in doubters)
    if sum(it.count for it in credulous) < against:
        return []
    return _well_wishers([it.who for it in credulous], challenge, reading)


def tell_survival(challenge: Challenge, beat: Beat, reading: Reading) -> Weight:
    doubters, believers = sides(challenge)
    cast = next(iter(reading.castings(challenge, Cast)), None)
    cast_with = cast.plausibility if isinstance(cast, ObserverCast) else challenge.plausibility
    defended = bool(reading.causes(challenge, Elicit))
    if (believers or not reading.pov) and (
        new := [who for who in doubters if who in challenge.newcomers]
    ):
        latecomers = [
            who for who in believers if cast and who not in (*cast.witnesses, *challenge.newcomers)
        ]
        for who in latecomers[:1]:
            in_venue = reading.names.in_place(str(reading.place_of(who, challenge)))
            beat.say("happens_to_be_there", others=[who], in_venue=in_venue).once = "there", who
        if believers := saviours(challenge, reading):
            beat.needs += fetching(believers, "believe", challenge, reading)
            beat.say("stands_thanks_to", doubters=new, believers=believers)
        else:
            beat.say("stands_in_spite_of", doubters=new)
        return Weight.TURN
    by_looks = cast_with < challenge.skepticism and not defended
    is_unnamed = any(line.occasion == "runs_into" for line in beat.lines)
    beat.say("stands_by_looks" if by_looks else "stands").style = "named" * is_unnamed
    was_a_test = defended or reading.pov or reading.causes(challenge, Look)
    return Weight.TURN if was_a_test else Weight.COLOUR
