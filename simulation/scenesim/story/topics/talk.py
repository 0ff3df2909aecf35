"""News passing from mouth to mouth, and what people make of it."""

from scenesim.chronicle import social
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Cast, Challenge, Look, Move, Scheme, SetOut, Wake
from scenesim.story.beats import Beat, Weight, tells
from scenesim.story.entries.social import subject_of
from scenesim.story.reading import Reading
from scenesim.story.topics.votes import has_lost_faith

_BEFORE_IT_IS_FORGOTTEN = 5 * 3600


def _by_channel(channel: str | None, reading: Reading) -> str:
    return f" over {reading.names.channel(channel)}" if channel else ""


def _as_a_remark(beat: Beat, reading: Reading) -> None:
    causes = reading.causes(beat.events[0], Event)
    looks = [it for cause in causes[-1:] for it in reading.effects(cause, Challenge)]
    after = [it for it in looks if isinstance(causes[-1], Look)] or causes
    beat.remarks_on = after[-1] if after else None


@tells(social.Tell)
def _tell(told: social.Tell, beat: Beat, reading: Reading) -> None:
    if reading.effects(told, social.Ask) and reading.knows_mind_of(told.actor):
        return  # a lie to lure someone is told with the asking
    names = reading.names
    subject = subject_of(told, names)
    where = {"where": names.place(told.where), "in_where": names.in_place(told.where)}
    channel = _by_channel(told.channel, reading)
    beat.say(
        f"tells_{told.topic}",
        None,
        others=told.listeners,
        spell=subject,
        sensor=subject,
        thing=subject,
        culprit=[told.by or str(told.actor)],
        by_channel=channel,
        **where,
    )
    if told.topic == "theft" and not told.by:
        beat.lines[-1].style = "by_nobody"
    if reading.pov in told.listeners:
        line = beat.lines[-1]
        line.occasion, line.slots["others"] = f"hears_{told.topic}", [str(reading.pov)]
        is_a_show = (
            told.topic == "spell" and reading.scenario.spells[told.subject].effect.nature.showy
        )
        if is_a_show and names.is_a_thing(told.subject, told.where):
            line.style, line.slots["spell"] = "thing", names.spell(told.subject, indefinite=True)
        elif told.topic == "spell" and (subject[0].isupper() or not is_a_show):
            line.style = "unnamed"  # a mystic's words mean nothing to an onlooker
        beat.weight = Weight.TURN
        if told.by and told.by != told.actor and told.topic != "theft":
            beat.say("hears_culprit", culprit=[told.by]).style = "of_a_lie" * (told.topic == "lie")
        return
    if told.bent:
        beat.say(f"bent_{told.bent}", None, culprit=[str(told.by)], **where)
    is_heeded = told.topic == "sensor" and _comes_to_matter(told, reading)
    beat.weight = Weight.STEP if is_heeded else Weight.COLOUR if told.bent else Weight.SUPPORT


def _comes_to_matter(warning: social.Tell, reading: Reading) -> bool:
    """The sensor is dealt with, or someone sees a spell through it."""
    later = [it for it in reading.events if it.id > warning.id]
    eyes = (each.via for it in later for each in getattr(it, "observers", ()))
    return warning.subject in (*eyes, *(getattr(it, "threat", None) for it in later))


@tells(social.Ask)
def _ask(ask: social.Ask, beat: Beat, reading: Reading) -> None:
    names, starts = reading.names, reading.effects(ask, SetOut)
    beat.events += [*reading.causes(ask, social.Tell), *starts]
    beat.events += [
        move for start in starts for move in reading.effects(start, Move) if ask.motive == "lure"
    ]
    goal = {"goal": names.place(ask.to), "in_goal": names.in_place(ask.to)}
    if ask.motive == "lure" and has_lost_faith(ask.target, ask, reading):
        beat.say("lost_faith", ask, others=[ask.target])
    line = beat.say(f"asks_{ask.motive}", ask, by_channel=_by_channel(ask.channel, reading), **goal)
    line.style = "on_an_errand" * (not reading.causes(ask, social.Tell))
    asked_for = [it for cause in beat.events for it in reading.causes(cause, Scheme)]
    walk = reading.last_move(str(ask.actor), ask)
    went_for_it = walk and asked_for and walk.id > asked_for[0].id and ask.place != ask.to
    if went_for_it and not ask.channel and ask.motive != "lure":
        line.style = "afar"
    answer = beat.say(ask.outcome)
    answer.link, lie = ("and", "to_a_lie") if ask.outcome == "agrees" else ("but", "a_lie")
    answer.style = lie * (ask.motive == "lure")
    beat.needs += _what_comes_of(ask, reading)[:1]
    answer.own_only = ask.motive == "doubt" and bool(beat.needs)  # their coming says it
    is_news = reading.pov or (ask.outcome == "agrees" and ask.motive == "come")
    beat.weight = Weight.TURN if beat.needs or is_news else Weight.COLOUR
    if ask.motive == "doubt":
        shows = (it for it in reading.during(0, ask.t, Cast) if it.spell == ask.spell)
        beat.needs += [it for it in shows if it.outcome == "success"][-1:]
    beat.motive = next(iter(asked_for), None)


def _what_comes_of(ask: social.Ask, reading: Reading) -> list[Event]:
    if ask.outcome == "refuses" or ask.motive == "come" or reading.pov:
        return []
    later = reading.during(ask.t, ask.t + _BEFORE_IT_IS_FORGOTTEN, Event)
    if ask.motive == "doubt":
        return [it for it in later if isinstance(it, Challenge) and ask.target in it.newcomers]
    return [it for it in later if isinstance(it, Cast) and it.spell == ask.spell and it.id > ask.id]


@tells(social.Find)
def _find(found: social.Find, beat: Beat, reading: Reading) -> None:
    beat.say(f"finds_{found.sign}").once = "find", found.actor
    beat.weight = Weight.COLOUR if reading.pov else Weight.SUPPORT


@tells(social.FindNothing)
def _find_nothing(nothing: social.FindNothing, beat: Beat, reading: Reading) -> None:
    beat.say(
        "sees_through_lie" if nothing.lied_to_by else "finds_nothing",
        liar=[str(nothing.lied_to_by)],
    )
    beat.weight = Weight.COLOUR if reading.pov or nothing.lied_to_by else Weight.SUPPORT


@tells(social.Explain)
def _explain(excuse: social.Explain, beat: Beat, reading: Reading) -> None:
    is_a_show = reading.scenario.spells[excuse.spell].effect.nature.showy
    source = "found" if excuse.source == "seen" and not is_a_show else excuse.source
    line = beat.say(f"explains_{source}")
    line.once, line.by_name = ("explain", excuse.actor), not reading.pov
    if not excuse.sensor:
        _as_a_remark(beat, reading)
    weights = {"recorded": Weight.STEP, "told": Weight.COLOUR if reading.pov else Weight.SUPPORT}
    weights["found"] = Weight.COLOUR if reading.pov else Weight.FILLER
    beat.weight = weights.get(excuse.source, Weight.COLOUR)
    for order in reading.effects(excuse, social.Retake):
        beat.events.append(order)
        line = beat.say("retakes", order)
        line.link, line.once = "and", ("retake", excuse.actor)


@tells(social.ChangeOfMind)
def _change_of_mind(change: social.ChangeOfMind, beat: Beat, reading: Reading) -> None:
    beat.say("doubts_less" if change.shift < 0 else "doubts_more")
    beat.weight = Weight.STEP if change.shift < 0 <= change.skepticism else Weight.COLOUR
    if reading.causes(change, social.Find):
        beat.weight = Weight.SUPPORT if reading.pov else Weight.FILLER
    _as_a_remark(beat, reading)


@tells(social.CrowdTurns)
def _crowd_turns(turn: social.CrowdTurns, beat: Beat, reading: Reading) -> None:
    beat.say("crowd_cheers" if turn.mood == "warm" else "crowd_jeers", target=[turn.toward])
    beat.weight = Weight.SUPPORT if turn.mood == "warm" else Weight.STEP
    _as_a_remark(beat, reading)


@tells(social.Guess)
def _guess(guess: social.Guess, beat: Beat, reading: Reading) -> None:
    # The reader cannot tell one part of a crowd from another.
    if not (guess.target and reading.scenario.cast[guess.target].part_of):
        beat.say(f"blames_{guess.blames}").by_name = True


@tells(social.Vigil)
def _vigil(vigil: social.Vigil, beat: Beat, reading: Reading) -> None:
    beat.say("keeps_vigil")


@tells(social.Rouse)
def _rouse(attempt: social.Rouse, beat: Beat, reading: Reading) -> None:
    wakings = reading.effects(attempt, Wake)
    beat.events += wakings
    line = beat.say("rouses" if wakings else "cannot_rouse", None, *wakings, whom=[attempt.target])
    line.once = ("wakes", wakings[0].id) if wakings else ("cannot_rouse", attempt.target)
    # A waking that matters is told with what the sleeper does next.
    beat.weight = Weight.STEP if reading.pov else Weight.FILLER
