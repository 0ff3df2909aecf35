"""Saying what someone wants, at the moment when they first do something about it."""

from dataclasses import replace

from scenesim.chronicle.dfrpg import Fallout
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Challenge, GaveUp, Harm, Planned, Take, TakeHold, WantMet
from scenesim.chronicle.social import Disrupt, Grudge
from scenesim.scenario.effects import ASLEEP
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import Beat, Line, Motive
from scenesim.story.reading import Reading
from scenesim.story.topics.votes import has_lost_faith
from scenesim.story.voice import Voice

_STILL_SMARTING = 120
_IMPLIED_BY_THE_DEED = "help", "protect"


def motive_lines(deed: Beat, earlier: list[Motive], reading: Reading) -> list[Line]:
    """Each is marked to be said once."""
    if not (motive := deed.motive):
        return []
    is_magic = any(it.kind in ("cast", "begin", "elicit") for it in deed.events)
    beat, stated = Beat([motive]), _best_statement(motive, reading)
    if motive.goal.form == "avenge" and getattr(motive, "threat", None) == motive.actor:
        beat.say("expects_a_blow", target=[motive.goal.target]).once = "braces", motive.actor
        return beat.lines
    # A want is stated as it stood when the deed was begun.
    start = min(deed.events, key=lambda it: it.id) if motive.goal.form == "have" else deed.events[0]
    _want(stated, start, beat, reading).once = "want", motive.actor, motive.goal
    if isinstance(motive, WantMet) and motive.goal.form == "at":
        return [replace(beat.lines[0], own_only=True)]  # the arrival says it all
    beat.lines[0].opening = _turning_to(motive, earlier, reading)
    _timing(stated, beat, reading)
    want = beat.lines[0]
    first = next(it for it in (*earlier, motive) if it.actor == motive.actor)
    if first.want == motive.want and _is_in_the_premise(want, reading):
        del beat.lines[0]
        for line in beat.lines:
            has_a_name = hasattr(stated, "spell") or line.occasion == "has_deadline"
            line.style, line.is_a_rider = line.style or "alone" * has_a_name, False
            if (line.occasion, line.style) == ("has_deadline", "alone") and _is_a_show(
                stated, reading
            ):
                line.style = "to_do_it"
    elif isinstance(stated, Planned) and _is_in_the_premise(want, reading):
        beat.lines[:] = [Line("turns_next", stated, {}, once=want.once)]
    is_a_means = isinstance(motive, Planned) and motive.purpose != "want" and is_magic
    if isinstance(motive, Planned) and is_a_means and motive.threat != motive.actor:
        _purpose(motive, beat, reading)
        if motive.goal.form in ("have", "protect") and motive.purpose == "seize":
            beat.lines[-1].own_only = True
        want.own_only = motive.goal.form in _IMPLIED_BY_THE_DEED and motive.purpose != "seize"
    return beat.lines


def _is_a_show(motive: Motive, reading: Reading) -> bool:
    """A magician may work at one for a long time before the story has cause to name it."""
    if not isinstance(motive, Planned) or motive.target not in reading.scenario.places:
        return False
    return reading.scenario.spells[motive.spell].system == "observer"


def _is_in_the_premise(want: Line, reading: Reading) -> bool:
    """In the very same words."""
    if want.event.actor not in reading.billed:
        return False
    aim = (Voice(reading).word(want) or "").partition(" to ")[2].rstrip(".")
    return " " in aim and aim in reading.scenario.premise


def _turning_to(motive: Motive, earlier: list[Motive], reading: Reading) -> str:
    """Words to lead from one want of theirs to the next, unless the first has been met."""
    written = reading.scenario.cast[str(motive.actor)].wants
    has_its_own_words = any(it.phrases for it in written[motive.want : motive.want + 1])
    if not earlier or earlier[-1].actor != motive.actor or has_its_own_words:
        return ""
    if earlier[-1].want == motive.want:
        return ""
    if isinstance(earlier[-1], GaveUp):
        return "all the same," * (motive.want < len(written))
    is_over = any(
        isinstance(it, WantMet | GaveUp) and it.want == earlier[-1].want
        for it in reading.past_deeds(motive)
    )
    return "besides that," * (not is_over and max(motive.want, earlier[-1].want) < len(written))


def _best_statement(motive: Motive, reading: Reading) -> Motive:
    """A plan names its spell, whose phrases may say the want better."""
    plans = (it for it in reading.events if isinstance(it, Planned) and it.purpose == "want")
    return next((it for it in plans if (it.actor, it.want) == (motive.actor, motive.want)), motive)


def _want(about: Motive, deed: Event, beat: Beat, reading: Reading) -> Line:
    who, names, (form, subject, what) = str(about.actor), reading.names, about.goal
    mine, is_written = subject == who, about.want < len(reading.scenario.cast[who].wants)
    if form == "have":
        takings = (it for it in reading.events if isinstance(it, Take) and it.id < deed.id)
        thefts = [it for it in takings if it.thing == subject]
        # Whoever opens the way to where it lay has not heard that it is gone.
        plan = reading.plan_behind(deed, getattr(deed, "spell", ""))
        is_unaware = plan and plan.purpose == "clear_way"
        if is_written and thefts and thefts[-1].actor != who and not is_unaware:
            thief = [str(thefts[-1].actor)]
            return beat.say("wants_recovered", about, thing=names.thing(subject), other=thief)
        thing, owner = names.thing(subject, is_written), reading.scenario.things[subject].at
        line = beat.say("wants_to_have" if is_written else "wants_back", about, thing=thing)
        if is_written and not thefts and owner in reading.scenario.cast and owner != who:
            line.style, line.slots["other"] = "held", [str(owner)]
        return line
    if form == "prevent":
        return beat.say("wants_to_prevent", about, spell=names.spell(subject))
    target = [subject] if subject in reading.scenario.cast else names.target(subject)
    if form == "at":
        goal, in_goal = names.place(str(what)), names.in_place(str(what))
        occasion = "wants_to_reach" if mine else "wants_brought"
        return beat.say(occasion, about, target=target, goal=goal, in_goal=in_goal)
    if not what:
        if form == "avenge":
            return _resentment(about, deed, beat, reading)
        return beat.say(f"wants_to_{form}", about, target=target)
    occasions = {
        "is": ("wants_changed", "wants_to_be"),
        "is_not": ("wants_unchanged", "wants_not_to_be"),
    }
    line = beat.say(occasions[form][mine], about, target=target, trait=names.trait(what))
    line.style = what.replace(
        " ", "_"
    )  # the states that effects bring about have words of their own
    return line


def accidents_for(motive: Motive, reading: Reading) -> list[Fallout]:
    """Fallout that did what they wanted, where no spell of theirs had."""
    if motive.goal.form != "is":
        return []
    mets = (it for it in reading.next_deeds(motive) if isinstance(it, WantMet))
    for met in [it for it in mets if it.want == motive.want][:1]:
        if not any(it.target == met.goal.target for it in reading.during(0, met.t, TakeHold)):
            lately = reading.during(met.t - 60, met.t, Fallout)
            return [it for it in lately if it.subject == met.goal.target]
    return []


def wrongs_behind(revenge: Motive, reading: Reading) -> list[Event]:
    grudges = (it for it in reading.past_deeds(revenge) if isinstance(it, Grudge))
    return [was for it in grudges if it.want == revenge.want for was in reading.causes(it, Event)]


def _resentment(about: Motive, deed: Event, beat: Beat, reading: Reading) -> Line:
    wrongs = wrongs_behind(about, reading)
    struck = (it.actor if isinstance(it, Harm) else getattr(it, "target", None) for it in wrongs)
    victims = [who for who in struck if who in reading.scenario.cast and who != about.actor][:1]
    line = beat.say("resents", about, target=[about.goal.target], victim=[*map(str, victims)])
    is_fresh = any(deed.t - it.t < _STILL_SMARTING for it in wrongs)
    line.style = "for_another" if victims else "at_once" * is_fresh
    if any(_is_untold_meddling(it, reading) for it in wrongs):
        line.style = "for_meddling"
    return line


def _is_untold_meddling(wrong: Event, reading: Reading) -> bool:
    return isinstance(wrong, Disrupt) and wrong.id not in reading.told


def _is_no_race(about: Motive, halfway: int, reading: Reading) -> bool:
    """The want was met with half of its time still to run."""
    mets = reading.during(0, halfway * TICK_SECONDS, WantMet)
    return any((it.actor, it.want) == (about.actor, about.want) for it in mets)


def _timing(about: Motive, beat: Beat, reading: Reading) -> None:
    wants = reading.scenario.cast[str(about.actor)].wants
    for want in [it for it in wants if it.goal == about.goal][:1]:
        if about.goal.what == ASLEEP:
            continue  # that is only ever a step on the way
        if want.by and not want.until and _is_no_race(about, (want.from_ + want.by) // 2, reading):
            continue
        if (ends := want.until or want.by) and about.goal.form in ("is", "is_not", "at", "have"):
            occasion = "must_keep" if want.until else "has_deadline"
            line = beat.say(occasion, about, when=reading.names.moment(ends, about.t))
            line.once, line.link, line.is_a_rider = (occasion, about.actor, ends), "and", True
            line.style = {"is": "", "have": "hold"}.get(about.goal.form, "away")


def _purpose(plan: Planned, beat: Beat, reading: Reading) -> None:
    names, threat = reading.names, plan.threat
    if plan.purpose == "soften" and has_lost_faith(plan.target, plan, reading):
        beat.say("lost_faith", plan, others=[plan.target]).once = "lost faith", plan.target
    name_of = {"hide": names.sensor, "undo": names.spell, "stop": names.spell, "seize": names.thing}
    tests = (it for it in reading.during(0, plan.t, Challenge) if it.spell == threat)
    looks = (it for seen in tests for it in seen.observers)
    if not threat:
        line = beat.say("for_hide_unknown", plan)
    elif plan.purpose in name_of:
        line = beat.say(f"for_{plan.purpose}", plan, threat=name_of[plan.purpose](threat))
        has_scried = any(it.who == plan.actor and it.via == "scrying" for it in looks)
        has_struck = any(
            getattr(it, "use", "") == "counterspell" for it in reading.past_deeds(plan)
        )
        line.style = "scried" if has_scried and not has_struck else ""
        goes_without_saying = plan.goal.form in ("prevent", "is_not") and plan.purpose != "hide"
        line.own_only = goes_without_saying and not line.style
        if plan.purpose == "undo" and not line.style and names.is_named_as_magic(threat):
            line.style = "by_name"
    else:
        named = [threat] if threat in reading.scenario.cast else names.target(threat)
        line = beat.say(f"for_{plan.purpose}", plan, threat=named)
        line.own_only = plan.purpose == "soften" and threat == plan.target
        if plan.purpose == "soften" and plan.target in reading.scenario.cast:
            line.style = "someone"
    whom = [plan.target] * (plan.purpose == "soften")
    line.once = "purpose", plan.actor, plan.purpose, threat, *whom
