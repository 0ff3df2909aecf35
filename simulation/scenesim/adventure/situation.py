"""The facts that a game master needs to hand."""

from collections.abc import Iterator

from scenesim.adventure.desires import aim, live_wants
from scenesim.adventure.head_count import head_count, is_by_heads
from scenesim.adventure.milestones import cause_of
from scenesim.adventure.study import Study
from scenesim.adventure.words import each, roughly
from scenesim.chronicle import dfrpg, social
from scenesim.chronicle import events as e
from scenesim.scenario.repertoire import mastery
from scenesim.scenario.times import HOUR, MINUTE, TICK_SECONDS

_FRESH = 8 * HOUR * TICK_SECONDS


def facts(study: Study) -> Iterator[str]:
    standing, scenario = study.standing, study.standing.scenario
    yield study.say("fact.now", time=study.words.when(standing.t))
    yield from _of_the_spell(study)
    yield from _of_the_thing(study)
    for spell in [*filter(study.bears, standing.spells.values())][-2:]:
        told = study.at_work(spell)
        ends = spell.until and spell.until <= study.forecast.question.t and study.when(spell.until)
        yield study.say("fact.lapses", step=told.rstrip("."), time=ends) or told
    yield from _of_the_quarrel(study)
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
        source = blow.source if blow.source in scenario.spells else None
        slots = {"who": who, "wound": blow.consequences[-1], "time": study.when(blow.t)}
        yield study.say("fact.hurt_by", spell=source, **slots) or study.say(
            "fact.hurt", cause=cause_of(scenario, blow), **slots
        )
    if hazard := scenario.places[standing.site].hazard:
        yield study.say("fact.hazard", cause=hazard.kind, every=each(hazard.every * TICK_SECONDS))
        yield _why_they_stay(study)
    for id_, state in standing.door.items():
        opened = any(it.target == id_ for it in standing.spells.values())
        if state == "locked" and not opened and standing.site in scenario.routes_by_id[id_].between:
            yield study.say("fact.locked", route=id_)
    yield _distance(study)
    yield from _of_the_party(study)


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
        if standing.hangs_on_belief:
            yield from head_count(study)
    elif standing.is_begun and spell.complexity:
        drawn = [it.total for it in standing.of_kind(dfrpg.Draw, focus.actor) if it.id > focus.id]
        slots = {"who": focus.actor, "place": focus.place, "time": study.when(focus.t)}
        yield study.say("fact.begun", **slots)
        slots["power"] = str(drawn[-1] if drawn else 0)
        entry = "fact.drawn" if drawn else "fact.unready" if standing.is_unready else "fact.undrawn"
        every = each(standing.scenario.rules.dfrpg.ritual_turn * TICK_SECONDS)
        yield study.say(entry, complexity=spell.complexity, every=every, **slots)
        laid = standing.of_kind(dfrpg.Groundwork, focus.actor)
        for price in [it for it in laid if it.by == "consequence"][-1:]:
            yield study.say("fact.paid", who=price.actor, wound=price.aspect)
    elif standing.stake.spell:
        yield _earlier_try(study) or study.say("fact.uncast", who=focus.actor)
        if standing.hangs_on_belief:
            yield from head_count(study)
    for it in standing.of_kind(social.Disrupt)[::-1]:
        if it.spell == focus.spell and it.outcome == "success":
            yield study.say("fact.wrecked", who=it.actor, time=study.when(it.t))
            break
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
            last = takes[-1]
            slots = {"who": holder, "time": study.when(last.t), "place": last.place}
            yield study.say("fact.robbed", whom=last.holder, **slots) or study.say(
                "fact.took", **slots
            )
        wants = {who: standing.scenario.cast[who].wants for who in study.foes if who != holder}
        prize = standing.stake.thing
        rivals = [who for who in wants if any(prize in (it.have, it.protect) for it in wants[who])]
        yield study.say("fact.contested", others=rivals, whom=standing.stake.who)


def _of_the_quarrel(study: Study) -> Iterator[str]:
    """What sets the two sides against each other, and who would win a fight."""
    standing, cast, hero = study.standing, study.standing.scenario.cast, study.standing.champion
    for grudge in standing.of_kind(social.Grudge)[-1:]:
        if {grudge.actor, grudge.target} <= set(study.principals):
            slots = {"who": grudge.actor, "whom": grudge.target, "time": study.when(grudge.t)}
            yield study.say("fact.grudge", **slots)
    for foe in study.foes[:1]:
        shared = mastery(standing.scenario, cast[hero]).keys() & mastery(
            standing.scenario, cast[foe]
        )
        scarce = (it for it in standing.sources_of(hero) if it in shared)
        for source in [it for it in scarce if standing.scenario.sources[it].recharges][:1]:
            dry = roughly(standing.scenario.sources[source].recharges * TICK_SECONDS)
            yield study.say("fact.source", who=hero, whom=foe, source=source, span=dry)
        attacks = study.forecast.likely("strikes", least=0.5)
        attackers = [it.milestone.who for it in attacks if it.milestone.whom in (hero, foe)]
        if {hero, foe} <= set(attackers):
            yield study.say("fact.duel", time=study.when(min(it.t for it in attacks)))
        if any(cast[it].kind == "wizard" for it in (hero, foe) if it in attackers):
            yield study.say("fact.evocation")


def _distance(study: Study) -> str:
    """How far off the worst threat is, unless it works through a sensor."""
    standing, forecast = study.standing, study.forecast
    for who in forecast.culprits[:1] if not forecast.crisis.milestone.sensor else ():
        if who in standing.bound:
            return study.say("fact.bound", who=who, place=standing.bound[who])
        ticks = standing.distances.get(standing.place.get(who, ""), 0)
        at_hand = standing.place.get(who) == standing.place[standing.stake.who]
        if ticks >= 2 * MINUTE and not at_hand and who not in standing.onlookers:
            return study.say("fact.distance", who=who, span=roughly(ticks * TICK_SECONDS))
    return ""
