"""A story's title, and its opening."""

from scenesim.chronicle.events import Challenge, Take, TakeHold
from scenesim.scenario.phrases import phrasebook
from scenesim.story.beats import Backdrop, Beat, Line
from scenesim.story.english import is_plural_noun, span, title_case
from scenesim.story.reading import Reading
from scenesim.story.sifting import Match
from scenesim.story.topics.votes import saviours
from scenesim.story.voice import Voice

_MOST_ELSEWHERE = 4


def title(reading: Reading, match: Match | None) -> str:
    if reading.pov:
        return (
            f"{reading.scenario.title}, "
            f"as {title_case(f'{reading.names.person(reading.pov)} knew it')}"
        )
    if not match:
        return reading.scenario.title
    if f"title_{match.pattern.id}" not in phrasebook():
        return title_case(match.pattern.name)
    first, last = match.events[0], match.events[-1]
    about = next((it for it in match.events if getattr(it, "spell", None)), first)
    spell = getattr(about, "spell", None)
    if match.pattern.id == "marvel" and not _is_the_one_marvel(str(spell), match, reading):
        return reading.scenario.title
    name = reading.names.short(reading.names.marvel(spell)) if spell else "magic"
    things = [it.thing for it in match.events if isinstance(it, Take)]
    made = reading.during(0, reading.events[-1].t, TakeHold)  # a span is of the only casting
    slots = {
        "spell": name,
        "bare_spell": name.removeprefix("the ").removesuffix(" spell"),
        "thing": reading.names.thing(things[0]) if things else "magic",
        "span": span(last.t - first.t) * (sum(it.spell == spell for it in made) == 1),
        "hero": reading.names.short(reading.names.person(str(match.hero))),
    }
    occasion = f"title_{match.pattern.id}"
    if spell:
        is_magic = reading.names.is_named_as_magic(spell)
        is_seized = any(isinstance(it, Take) and it.holder in it.witnesses for it in match.events)
        variants = (
            reading.scenario.spells[spell].system,
            "unaided" * (isinstance(last, Challenge) and not saviours(last, reading)),
            "of_a_charm" * is_magic,
            "in_public" * (len(getattr(first, "observers", ())) > 1),
            "by_force" * is_seized,
            "of_many" * is_plural_noun(name),
        )
        occasion = next(filter(phrasebook().get, (f"{occasion}_{it}" for it in variants)), occasion)
    return title_case(Voice(reading).any_wording(Line(occasion, about, {**slots})))


def _is_the_one_marvel(spell: str, match: Match, reading: Reading) -> bool:
    """It is worth a title, and nobody else whom the premise names has one to rival it."""
    spells, rivals = reading.scenario.spells, set(reading.billed) - {match.hero}
    theirs = (it for it in reading.events if isinstance(it, TakeHold) and it.actor in rivals)
    is_rivalled = any(spells[it.spell].effect.nature.showy for it in theirs)
    return spells[spell].effect.nature.showy and not is_rivalled


def opening(reading: Reading, beats: list[Beat], fullness: int) -> list[Line]:
    """Who is where. A story with enough in it does without."""
    scenario, beat = reading.scenario, Beat([])
    on_stage = {who: it for who, it in scenario.cast.items() if not it.starts_offstage}
    first = beats[0].events[0].actor if beats else None
    lead = reading.pov or first or next(iter(on_stage), None)
    if not lead or lead not in on_stage or not (fullness > 2 or reading.pov):
        return []
    here = on_stage[lead].at
    others: dict[str, list[str]] = {here: []}
    for who, member in on_stage.items():
        if who != lead:
            others.setdefault(member.at, []).append(who)
    when = reading.names.moment(0, 0)
    line = beat.say(
        "sets_scene", Backdrop(actor=lead, place=here), when=when, others=others.pop(here)
    )
    line.style = "in_company" * bool(line.slots["others"])
    for place in [*others][:_MOST_ELSEWHERE] if fullness > 4 and not reading.pov else ():
        beat.say("also_about", Backdrop(actor=lead, place=place), others=others[place])
    return beat.lines
