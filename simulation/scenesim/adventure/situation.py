"""How things stand, and what has happened so far."""

from collections.abc import Iterator

from more_itertools import last

from scenesim.adventure.desires import aim, live_wants
from scenesim.adventure.head_count import is_by_heads
from scenesim.adventure.milestones import cause_of
from scenesim.adventure.study import Study
from scenesim.adventure.words import roughly
from scenesim.chronicle import dfrpg, social
from scenesim.chronicle import events as e
from scenesim.chronicle.event import Event
from scenesim.scenario.times import HOUR, MINUTE, TICK_SECONDS
from scenesim.story.english import times

_FRESH = 8 * HOUR * TICK_SECONDS


def facts(study: Study) -> Iterator[str]:
    standing, scenario = study.standing, study.standing.scenario
    yield study.say("fact.now", time=study.words.when(standing.t))
    yield from _of_the_spell(study)
    yield from _of_the_thing(study)
    yield from (text for _, text in sorted(_so_far(study), key=lambda it: it[0].id))
    if scenario.places[standing.site].hazard:
        yield _why_they_stay(study)
    for id_, state in standing.door.items():
        opened = any(it.target == id_ for it in standing.spells.values())
        if state == "locked" and not opened and standing.site in scenario.routes_by_id[id_].between:
            yield study.say("fact.locked", route=id_)
    yield from _of_the_quarrel(study)
    yield _distance(study)
    yield from _of_the_party(study)


def _so_far(study: Study) -> Iterator[tuple[Event, str]]:
    """What has happened and still matters, each with its event."""
    standing = study.standing
    for spell in [*filter(study.bears, standing.spells.values())][-2:]:
        told = study.at_work(spell)
        ends = spell.until and spell.until <= study.forecast.question.t and study.when(spell.until)
        yield spell, study.say("fact.lapses", step=told.rstrip("."), time=ends) or told
    if wreck := last((it for it in standing.meddlings if it.outcome == "success"), None):
        yield wreck, study.say("fact.wrecked", who=wreck.actor)
    elif shove := last(standing.meddlings, None):
        tries = times(sum(it.actor == shove.actor for it in standing.meddlings))
        yield shove, study.say("fact.jostled", who=shove.actor, times=tries)
    grudge = last(standing.of_kind(social.Grudge), None)
    if grudge and {grudge.actor, grudge.target} <= set(study.principals):
        yield grudge, study.say("fact.grudge", who=grudge.actor, whom=grudge.target)
    yield from _wounds(study)


def _wounds(study: Study) -> Iterator[tuple[Event, str]]:
    standing, scenario = study.standing, study.standing.scenario
    healed = standing.of_kind(e.Recover)
    hurt = [
        blow
        for blow in standing.of_kind(e.Harm)
        if standing.t - blow.t < _FRESH
        and blow.actor in study.principals
        and {*blow.consequences}
        - {it.what for it in healed if it.actor == blow.actor and it.id > blow.id}
    ]
    for who, blow in [*{it.actor: it for it in hurt}.items()][:2]:
        slots = {"who": who, "wound": blow.consequences[-1]}
        if blow.source in scenario.spells:
            yield blow, study.say("fact.hurt_by", spell=blow.source, **slots)
        else:
            yield blow, study.say("fact.hurt", cause=cause_of(scenario, blow), **slots)


def _why_they_stay(study: Study) -> str:
    """For someone who is in a deadly place by choice."""
    standing, who = study.standing, study.standing.stake.who
    for want in live_wants(standing, who):
        if want.goal == ("at", who, standing.site) and want.until:
            until = study.when(want.until * TICK_SECONDS)
            return study.say("fact.stays", want=aim(standing, who, want), time=until)
    return ""


def _of_the_party(study: Study) -> Iterator[str]:
    standing, cast = study.standing, study.standing.scenario.cast
    for place in dict.fromkeys(cast[who].at for who in study.party):
        there = [who for who in study.party if cast[who].at == place]
        yield study.say("fact.party", others=there, place=place)
    if is_by_heads(standing) and study.party:
        doubters = [who for who in study.party if standing.doubts(who)]
        yield study.say("fact.party_doubts", others=doubters) or study.say("fact.party_believes")


def _of_the_spell(study: Study) -> Iterator[str]:
    standing, focus = study.standing, study.standing.focus
    if not focus or (standing.stake.thing and not standing.is_cast):
        return
    spell = standing.scenario.spells[focus.spell]
    if isinstance(focus, e.TakeHold) and standing.is_cast:
        yield study.say(
            "fact.worn" if standing.is_worn else "fact.held",
            who=focus.actor,
            time=study.when(focus.t),
            place=focus.place,
        )
    elif standing.is_begun and spell.complexity:
        yield study.say("fact.begun", who=focus.actor, place=focus.place, time=study.when(focus.t))
        laid = standing.of_kind(dfrpg.Groundwork, focus.actor)
        if price := last((it for it in laid if it.by == "consequence"), None):
            yield study.say("fact.paid", who=price.actor, wound=price.aspect)
    elif standing.stake.spell:
        yield _earlier_try(study) or study.say("fact.uncast", who=focus.actor)
    lost = [it for it in standing.of_kind(e.SpellEnd) if it.spell == focus.spell]
    if standing.is_cast and any(it.reason in ("challenge", "counterspell") for it in lost):
        yield study.say("fact.lost", who=focus.actor)


def _earlier_try(study: Study) -> str:
    """For a spell that is not in effect, and has been."""
    standing, stake = study.standing, study.standing.stake
    for end in reversed(standing.of_kind(e.SpellEnd, stake.who)):
        if end.spell == stake.spell:
            fate = study.say(f"fate.{end.reason}") or study.say("fate.other")
            return study.say("fact.again", fate=fate, time=study.when(end.t))
    return ""


def _of_the_thing(study: Study) -> Iterator[str]:
    standing = study.standing
    if holder := standing.holder.get(str(standing.stake.thing)):
        lies = holder in standing.scenario.places
        takes = [it for it in standing.of_kind(e.Take) if it.thing == standing.stake.thing]
        if lies:
            yield study.say("fact.lies", place=holder)
        elif not takes:
            yield study.say("fact.has", whom=holder)
        else:
            theft = takes[-1]
            slots = {"who": holder, "time": study.when(theft.t), "place": theft.place}
            yield study.say("fact.robbed", whom=theft.holder, **slots) or study.say(
                "fact.took", **slots
            )


def _of_the_quarrel(study: Study) -> Iterator[str]:
    hero = study.standing.champion
    attacks = study.forecast.likely("strikes", least=0.5)
    pairs = {(it.milestone.who, it.milestone.whom) for it in attacks}
    if study.foes and {(hero, study.foes[0]), (study.foes[0], hero)} <= pairs:
        first = min(attacks, key=lambda it: it.t)
        yield study.say("fact.duel", time=study.when(first.t), place=first.place)


def _distance(study: Study) -> str:
    """How far off the worst threat is, unless it works through a sensor."""
    standing, forecast = study.standing, study.forecast
    for who in forecast.culprits[:1] if not forecast.crisis.milestone.sensor else ():
        if who in standing.bound:
            return study.say("fact.bound", who=who, place=standing.bound[who])
        scene = forecast.crisis.place or standing.site
        ticks = standing.walk(scene, standing.place.get(who, "")) or 0
        at_hand = standing.place.get(who) == standing.place[standing.stake.who]
        if ticks >= 2 * MINUTE and not at_hand and who not in standing.onlookers:
            away = roughly(ticks * TICK_SECONDS)
            return study.say("fact.distance", who=who, span=away, site=scene)
    return ""
