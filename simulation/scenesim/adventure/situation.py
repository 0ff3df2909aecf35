"""The facts that a game master needs to hand, and those that the players may have."""

import re
from collections.abc import Iterator

from scenesim.adventure.study import Study
from scenesim.adventure.words import each, roughly
from scenesim.chronicle import dfrpg, social
from scenesim.chronicle import events as e
from scenesim.rules.ladders import FAIR, FUDGE
from scenesim.scenario.times import HOUR, MINUTE, TICK_SECONDS
from scenesim.story.english import capitalised

_FRESH = 8 * HOUR * TICK_SECONDS


def facts(study: Study) -> Iterator[str]:
    standing, scenario = study.standing, study.standing.scenario
    yield study.say("fact.now", time=study.words.when(standing.t))
    yield from _of_the_spell(study)
    yield from _of_the_thing(study)
    yield from map(
        study.at_work, [it for it in standing.spells.values() if it is not standing.focus][-2:]
    )
    healed = standing.of_kind(e.Recover)
    hurt = [
        blow.actor
        for blow in standing.of_kind(e.Harm)
        if standing.t - blow.t < _FRESH
        and {*blow.consequences}
        - {it.what for it in healed if it.actor == blow.actor and it.id > blow.id}
    ]
    yield study.say("fact.hurt", others=[*dict.fromkeys(hurt)])
    if hazard := scenario.places[standing.site].hazard:
        yield study.say("fact.hazard", cause=hazard.kind, every=each(hazard.every * TICK_SECONDS))
    for id_, state in standing.door.items():
        opened = any(it.target == id_ for it in standing.spells.values())
        if state == "locked" and not opened and standing.site in scenario.routes_by_id[id_].between:
            yield study.say("fact.locked", route=id_)
    yield _distance(study)
    for place in dict.fromkeys(scenario.cast[who].at for who in study.party):
        there = [who for who in study.party if scenario.cast[who].at == place]
        yield study.say("fact.party", others=there, place=place)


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
            cast = standing.cut.log[focus.causes[0]]
            level = max(getattr(cast, "plausibility", spell.apparent), spell.apparent)
            yield study.say("fact.margin", level=FUDGE.name(level))
            yield study.say("fact.onlookers", others=standing.onlookers)
    elif standing.is_begun and spell.complexity:
        drawn = [it.total for it in standing.of_kind(dfrpg.Draw, focus.actor) if it.id > focus.id]
        slots = {"who": focus.actor, "place": focus.place, "time": study.when(focus.t)}
        yield study.say("fact.begun", **slots)
        entry = "fact.drawn" if drawn else "fact.undrawn"
        yield study.say(
            entry, power=str(drawn[-1] if drawn else 0), complexity=spell.complexity, **slots
        )
    elif standing.stake.spell:
        yield study.say("fact.uncast", who=focus.actor)
        if standing.hangs_on_belief:
            yield study.say("fact.needs", level=FUDGE.name(spell.plausibility))
    for it in standing.of_kind(social.Disrupt)[::-1]:
        if it.spell == focus.spell and it.outcome == "success":
            yield study.say("fact.wrecked", who=it.actor, time=study.when(it.t))
            break
    lost = [it for it in standing.of_kind(e.SpellEnd) if it.spell == focus.spell]
    if any(it.reason in ("challenge", "counterspell") for it in lost):
        yield study.say("fact.lost", who=focus.actor)


def _of_the_thing(study: Study) -> Iterator[str]:
    standing = study.standing
    if holder := standing.holder.get(str(standing.stake.thing)):
        lies = holder in standing.scenario.places
        yield study.say("fact.lies", place=holder) if lies else study.say("fact.has", whom=holder)


def _distance(study: Study) -> str:
    """How far off the worst threat is, unless it works through a sensor."""
    standing, forecast = study.standing, study.forecast
    for who in forecast.culprits[:1] if not forecast.crisis.milestone.sensor else ():
        if who in standing.bound:
            return study.say("fact.bound", who=who, place=standing.bound[who])
        if (ticks := standing.distances.get(standing.place.get(who, ""), 0)) >= MINUTE:
            return study.say("fact.distance", who=who, span=roughly(ticks * TICK_SECONDS))
    return ""


def way_in(study: Study, at_stake: str) -> Iterator[str]:
    """A suggestion: where the party starts, and who on each side would turn to it."""
    standing, hero = study.standing, study.standing.champion
    if not study.party:
        yield study.say("way_in.start", place=standing.start)
    is_up = {*standing.place} - standing.down - standing.lulled
    patron = next((it for it in (*standing.friends_of(hero), hero) if it in is_up), None)
    entry = "way_in.hero" if patron == hero else "way_in.friend"
    if patron == hero and (asker := study.words.people([hero])).forms["they"] in ("he", "she"):
        at_stake = re.sub(f"^{re.escape(asker.name)} ", f"{asker:they} ", at_stake)
    yield study.say(entry, who=patron, hero=hero, aim=at_stake)
    foes = [it for it in study.foes if it in is_up]
    doubters = [it for it in study.forecast.culprits if standing.doubt[it] > FAIR and it in is_up]
    if foes:
        yield study.say("way_in.foe", who=foes[:1], hero=hero)
    elif standing.hangs_on_belief:
        yield study.say("way_in.doubter", who=doubters[:1])


def common_knowledge(study: Study) -> list[str]:
    """For the players: only what is plain to see or is being said, with no culprit."""
    standing, scenario, say = study.standing, study.standing.scenario, study.words.say
    start = scenario.cast[study.party[0]].at if study.party else standing.start
    said = [say("handout.now", time=study.words.when(standing.t), place=start)]
    lines = (pair for it in scenario.sightlines if not it.through for pair in it.directions())
    in_view = {start, *(onto for at, onto in lines if at == start)}
    # Someone in disguise is not to be named.
    changed = {it.target for it in standing.spells.values() if it.effect in ("transform", "veil")}
    company = [
        who for who, place in standing.place.items() if place == start and who not in changed
    ]
    said.append(say("handout.company", others=company))
    # Everyone knows who is usually where, but a prisoner in a deadly place is not there usually.
    homes: dict[str, list[str]] = {}
    for who in standing.place:
        if who not in company and not scenario.places[home := scenario.cast[who].at].hazard:
            homes.setdefault(home, []).append(who)
    said += [capitalised(say("handout.usual", others=it, place=home)) for home, it in homes.items()]
    for spell in standing.spells.values():
        if spell.target in in_view and spell.effect in ("transform", "conjure", "light", "darken"):
            own = scenario.spells[spell.spell].phrases.get("sight")
            sight = own[0] if own else f"{study.words.spell(spell.spell):a}"
            said.append(say("handout.marvel", sight=sight, place=spell.target))
    if standing.is_cast and standing.site not in in_view:
        said.append(say("handout.rumour", place=standing.site))
    for tale in standing.of_kind(social.Tell):
        if tale.topic in ("spell", "attack") and tale.by != tale.actor:
            said.append(say("handout.rumour", place=tale.where))
    hazards = ((id_, it.hazard) for id_, it in scenario.places.items() if it.hazard)
    said += [say("handout.hazard", cause=it.kind, place=id_) for id_, it in hazards]
    return [*dict.fromkeys(filter(None, said))]
