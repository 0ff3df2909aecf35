"""What someone wants, as a game master would jot it down."""

import re
from collections.abc import Iterator

from scenesim.adventure.standing import Standing
from scenesim.adventure.words import Words
from scenesim.chronicle import social
from scenesim.scenario.repertoire import repertoire
from scenesim.scenario.times import TICK_SECONDS
from scenesim.scenario.wants import Want

_MARVELS = "transform", "conjure"
_OCCASIONS = {
    "is": ("wants_changed", "wants_to_be"),
    "is_not": ("wants_unchanged", "wants_not_to_be"),
    "at": ("wants_brought", "wants_to_reach"),
}
# "To see that" would go on in the past tense.
_STATED = re.compile(
    r"\{who\} (?:wanted (?!to )|(?:meant|wanted|hoped|longed|needed|intended|had sworn|had promised"
    r"|had been paid|was paid|needed some way) (?=to (?!see that )))([^.{}]+)\."
)


def desires(standing: Standing, words: Words, who: str) -> list[str]:
    """The most pressing first. It is empty for someone with no purpose of their own."""
    return [*dict.fromkeys(filter(None, _desires(standing, words, who)))]


def desire(standing: Standing, words: Words, who: str, want: Want) -> str:
    return (
        _kept(standing, words, who, want)
        or aim(standing, who, want)
        or _plain(standing, words, who, want)
    )


def live_wants(standing: Standing, who: str) -> list[Want]:
    scenario, tick = standing.scenario, standing.cut.tick
    member = scenario.cast[who]
    live = [it for it in member.wants if (it.until or it.by or scenario.lasts) > tick]
    live = live or [*member.wants[:1]]
    chores = {it.spell for it in standing.spells.values() if it.effect not in _MARVELS}
    live = [it for it in live if not (it.is_ and spell_for(standing, who, it) in chores)] or live
    # What it is all about comes before the chores that serve it.
    return sorted(live, key=lambda it: not is_at_stake(standing, who, it))


def _desires(standing: Standing, words: Words, who: str) -> Iterator[str]:
    scenario, live = standing.scenario, live_wants(standing, who)
    member = scenario.cast[who]
    yield from (desire(standing, words, who, want) for want in live)
    yield from (
        words.say("want.avenge", whom=it.target) for it in standing.of_kind(social.Grudge, who)
    )
    yield from (words.say("want.expose", whom=it) for it in member.rivals)
    for cue in scenario.cues:
        if cue.who == who and cue.take:
            held = standing.holder[cue.take] == who
            yield words.say("want.keep" if held else "want.pilfer", thing=cue.take)
    yield from (words.say("want.help", target=it) for it in member.allies if not live)


def is_at_stake(standing: Standing, who: str, want: Want) -> bool:
    stake = standing.stake
    if stake.spell:
        return spell_for(standing, who, want) == stake.spell
    return bool(want.have) and want.have == stake.thing


def spell_for(standing: Standing, who: str, want: Want) -> str | None:
    """The spell that would meet a want or, for `is_not`, that offends against it."""
    spells = standing.scenario.spells
    if want.is_not:
        in_play = (*(it.spell for it in standing.spells.values()), standing.stake.spell, *spells)
        return next((it for it in in_play if it and want.is_not in spells[it].effect.makes), None)
    own = ((id_, spells[id_].effect) for id_ in repertoire(standing.scenario, who))
    return next(
        (id_ for id_, it in own if want.is_ in it.makes or (want.have and it.thing == want.have)),
        None,
    )


def aim(standing: Standing, who: str, want: Want) -> str:
    """The author's own words for it, from a phrase like "{who} meant to raise the dead."."""
    scenario, (form, target, _) = standing.scenario, want.goal
    occasion = _OCCASIONS[form][target == who] if form in _OCCASIONS else f"wants_to_{form}"
    spell = spell_for(standing, who, want) if form == "is" else None
    owners = (want, *([scenario.spells[spell]] if spell else ()), scenario.cast[who])
    phrases = (phrase for it in owners for phrase in it.phrases.get(occasion, ()))
    return next((match[1] for it in phrases if (match := _STATED.fullmatch(it))), "")


def _kept(standing: Standing, words: Words, who: str, want: Want) -> str:
    """For what they have already."""
    if want.have and standing.holder[want.have] == who:
        return words.say("want.keep", thing=want.have)
    spell = spell_for(standing, who, want) if want.is_ or want.have else None
    cast = standing.in_effect(spell)
    if not cast or cast.actor != who or cast.effect not in _MARVELS:
        return ""
    until = want.until and words.when(want.until * TICK_SECONDS, standing.t)
    entry = "want.keep_until" if until else "want.keep_up"
    return words.say(entry, spell=spell, until=until, **words.change(spell, who))


def _plain(standing: Standing, words: Words, who: str, want: Want) -> str:
    scenario, (form, target, what) = standing.scenario, want.goal
    spell = spell_for(standing, who, want)
    # A mystic's sentence is named for its words, which say less than its effect does.
    named = spell if spell and spell != " ".join(scenario.spells[spell].words) else None
    if form == "have":
        holder = standing.holder[target]
        conjures = spell and not holder
        entry = (
            "want.wrest" if holder in scenario.cast else "want.conjure" if conjures else "want.have"
        )
        return words.say(entry, thing=target, whom=holder)
    if form == "at":
        there = standing.place.get(who) == what
        entry = "want.fetch" if target != who else "want.stay" if there else "want.reach"
        if target == who and any(
            it.have and standing.holder[it.have] != who for it in scenario.cast[who].wants
        ):
            return ""  # the way home can wait
        if target == who and there and scenario.places[str(what)].hazard and not standing.spells:
            return ""
        here = standing.place.get(who)
        if entry == "want.reach" and here and scenario.places[here].hazard:
            return words.say("want.escape", place=here)
        return words.say(entry, whom=target, place=what)
    if form in ("prevent", "expose"):
        return words.say(f"want.{form}", spell=target, whom=target)
    if not what:
        return words.say(f"want.{form}", target=target)
    slots = {"target": target, "trait": words.names.trait(what), "spell": named}
    if form == "is_not":
        return words.say("want.end", **slots) or words.say("want.is_not", **slots)
    sort = "self" if target == who else "place" if target in scenario.places else "other"
    return (
        words.say(f"want_{sort}.{what}", **slots)
        or words.say(f"want_state.{what}", **slots)
        or words.say("want.bring_about", **words.change(spell, who))
        or (sort == "place" and words.say("want.marvel", spell=named, place=target))
        or words.say("want.be" if sort == "self" else "want.see", **slots)
    )
