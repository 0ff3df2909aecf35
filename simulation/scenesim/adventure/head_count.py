"""Belief as a show of hands, stated only where that is how the rules settle it."""

from collections.abc import Iterator, Sequence

from scenesim.adventure.milestones import new_doubters
from scenesim.adventure.standing import Standing
from scenesim.adventure.study import Study
from scenesim.adventure.votes import Vote
from scenesim.adventure.words import Noun
from scenesim.chronicle.events import Challenge
from scenesim.rules.ladders import FAIR, FUDGE
from scenesim.rules.observer.skepticism import crowd_dice, median
from scenesim.story.english import listed, number


def is_by_heads(standing: Standing) -> bool:
    """Whether the median decides, and not the place or the dice."""
    scenario = standing.scenario
    everyone = [heads for it in scenario.cast.values() for heads in it.heads]
    rolls = scenario.rules.crowd_method == "roll" and crowd_dice(everyone) is not None
    is_fixed = scenario.places[standing.site].skepticism is not None
    return standing.hangs_on_belief and not (rolls or is_fixed)


def counts_as(study: Study, who: str) -> str:
    """Which side they would be on, wherever they might see it from."""
    standing, places = study.standing, study.standing.scenario.places
    if not is_by_heads(standing):
        return ""
    if standing.focus and who == standing.focus.actor:
        return study.say("can.doubter" if standing.limit < FAIR else "can.believer")
    heads = standing.scenario.cast[who].heads
    levels = {level + standing.doubt[who] - median(heads) for level, _ in heads}
    screens = (standing.scenario.sensors[it].shown_in for it in standing.sensors)
    views = [*places] if standing.is_a_guise else [*standing.in_sight, *filter(None, screens)]
    kind = [it for it in dict.fromkeys(views) if max(levels) + places[it].mood <= standing.limit]
    if {*kind} == {*views}:
        return study.say("can.believer")
    if kind and len(levels) > 1 and min(levels) <= standing.limit:
        return study.say("can.divided")
    if kind:
        is_odd = len(kind) == 1
        return study.say("can.believer_in", place=is_odd and kind[0]) or study.say("can.by_mood")
    if (now := standing.audience) and who in now.believers and who not in now.doubters:
        return study.say("can.won_over")
    some = [it for it in dict.fromkeys(views) if min(levels) + places[it].mood <= standing.limit]
    if some and {*some} != {*views}:
        return study.say("can.divided_in", place=some[0])
    return study.say("can.divided" if some else "can.doubter")


def head_count(study: Study) -> Iterator[str]:
    standing, audience = study.standing, study.standing.audience
    level = FUDGE.name(standing.limit)
    if (fixed := standing.scenario.places[standing.site].skepticism) is not None:
        yield study.say("fact.fixed", level=level, fixed=FUDGE.name(fixed))
    elif not is_by_heads(standing):
        yield study.say("fact.rolled", level=level)
    elif not standing.is_cast:
        yield study.say("fact.needs", level=level)
    else:
        rerolls = standing.scenario.rules.challenge == "reroll"
        yield study.say("fact.reroll" if rerolls else "fact.margin", level=level)
        yield study.say("fact.tie")
        if audience and standing.focus:
            yield from _tally(study, audience, str(standing.focus.actor))
            yield _already_faced(study)
        elif standing.site not in standing.place.values():
            yield study.say("fact.empty")
    views = [
        study.words.names.place(at) for at, onto in standing.open_views if onto == standing.site
    ]
    if not standing.is_a_guise:
        yield study.say("fact.views", views=views and listed(views))
    elif standing.focus and standing.place.get(str(standing.focus.actor)) == standing.site:
        yield study.say("fact.overlooked", views=views and listed(views))
    if mood := standing.scenario.places[standing.vantage].mood:
        entry = "fact.wary" if mood > 0 else "fact.merry"
        yield study.say(entry, place=standing.vantage, levels=number(abs(mood)))


def _tally(study: Study, audience: Vote, caster: str) -> Iterator[str]:
    if not study.standing.onlookers:
        yield study.say("fact.alone" if audience.ayes else "fact.unsure", who=caster)
        return
    slots = {"ayes": f"{audience.ayes:,}", "noes": f"{audience.noes:,}"}
    entry = "fact.onlookers" if audience.noes else "fact.unopposed"
    ayes, noes = audience.believers, audience.doubters
    yield study.say(entry, others=_side(study, ayes, noes), whom=_side(study, noes, ayes), **slots)
    standing = study.standing
    here = standing.site, standing.place.get(caster)
    cast = standing.scenario.cast
    # Part of a crowd may have come to look, while the rest stay where they are.
    whole = (it for it in standing.onlookers if cast[it].kind != "crowd")
    if who := next((it for it in whole if standing.place[it] not in here), None):
        yield study.say(
            "fact.afar", others=who, place=who not in standing.bound and standing.place[who]
        )
    if audience.ayes == audience.noes:
        yield study.say("fact.no_margin")


def _already_faced(study: Study) -> str:
    """A doubter who has come and gone is in no tally, but knows what they saw."""
    standing, focus = study.standing, study.standing.focus
    for it in reversed(standing.of_kind(Challenge)):
        if focus and it.id > focus.id and (it.actor, it.spell) == (focus.actor, focus.spell):
            gone = (who for who in new_doubters(it) if who not in standing.onlookers)
            if known := [who for who in gone if who in study.principals]:
                return study.say("fact.faced", others=known, time=study.when(it.t))
    return ""


def _side(study: Study, these: Sequence[str], those: Sequence[str]) -> Noun:
    """A crowd can be on both sides."""
    names = {who: study.words.people([who]).name for who in these}
    parts = (study.say("fact.some", others=it) if it in those else names[it] for it in these)
    return Noun(listed([*parts]) if these else "")
