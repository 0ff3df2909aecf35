"""The few rules that this seed turns on, so that it can be run without the books."""

from collections.abc import Iterator

from scenesim.adventure.desires import live_wants
from scenesim.adventure.head_count import head_count
from scenesim.adventure.study import Study
from scenesim.adventure.words import each, roughly
from scenesim.chronicle.dfrpg import Draw
from scenesim.scenario.repertoire import mastery
from scenesim.scenario.times import TICK_SECONDS


def rulings(study: Study) -> list[list[str]]:
    """The sentences of each one."""
    topics = _belief, _recasting, _ritual, _hazard, _prize, _source, _fight
    found = ([it for it in topic(study) if it] for topic in topics)
    return [it for it in found if it]


def _belief(study: Study) -> Iterator[str]:
    if study.standing.hangs_on_belief:
        yield from head_count(study)


def _recasting(study: Study) -> Iterator[str]:
    who = study.standing.stake.who
    is_likely = any((it.sort, it.milestone.who) == ("recasts", who) for it in study.steps)
    if is_likely and study.standing.scenario.cast[who].kind == "magician":
        yield study.say("rule.recast", who=who)


def _ritual(study: Study) -> Iterator[str]:
    standing, focus = study.standing, study.standing.focus
    if not focus or standing.is_cast:
        return
    if complexity := standing.scenario.spells[focus.spell].complexity:
        every = each(standing.scenario.rules.dfrpg.ritual_turn * TICK_SECONDS)
        yield study.say("rule.ritual", complexity=complexity, every=every, who=focus.actor)
        wants = live_wants(standing, str(focus.actor))
        due = next((it.by for it in wants if it.by and it.target == focus.target), None)
        if due and focus.actor != standing.champion:
            yield study.say("rule.due", who=focus.actor, time=study.when(due * TICK_SECONDS))
        if standing.is_unready:
            yield study.say("rule.unready")
        drawn = [it.total for it in standing.of_kind(Draw, focus.actor) if it.id > focus.id]
        if standing.is_begun and drawn:
            yield study.say("rule.drawn", power=drawn[-1], who=focus.actor)


def _hazard(study: Study) -> Iterator[str]:
    if hazard := study.standing.scenario.places[study.standing.site].hazard:
        yield study.say("rule.hazard", cause=hazard.kind, every=each(hazard.every * TICK_SECONDS))


def _prize(study: Study) -> Iterator[str]:
    if study.standing.stake.thing:
        yield study.say("rule.prize")


def _source(study: Study) -> Iterator[str]:
    """One that the two sides have to share."""
    standing, scenario = study.standing, study.standing.scenario
    if not study.foes:
        return
    hero, foe = standing.champion, study.foes[0]
    shared = mastery(scenario, scenario.cast[hero]).keys() & mastery(scenario, scenario.cast[foe])
    scarce = (it for it in standing.sources_of(hero) if scenario.sources[it].recharges)
    if source := next((it for it in scarce if it in shared), None):
        dry = roughly(scenario.sources[source].recharges * TICK_SECONDS)
        yield study.say("rule.source", who=hero, whom=foe, source=source, span=dry)


def _fight(study: Study) -> Iterator[str]:
    attackers = (str(it.milestone.who) for it in study.steps if it.sort == "strikes")
    if any(study.standing.scenario.cast[it].kind == "wizard" for it in attackers):
        yield study.say("rule.evocation")
