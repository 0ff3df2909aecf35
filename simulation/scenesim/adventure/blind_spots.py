"""What someone has not seen or been told, and would act on if they had."""

from collections.abc import Iterator, Mapping

from scenesim.adventure.study import Study
from scenesim.chronicle import events as e
from scenesim.chronicle import social

type Spot = tuple[str, Mapping[str, object]]
"""An entry of the wordbook's `blind` table, and its slots."""

_WEAPONS = "harm", "sleep", "dispel"
_TELLTALE = "cast", "disrupt", "take", "ask", "begin"


def blind_spots(study: Study, people: list[str]) -> Iterator[str]:
    """The most telling first. The `people` are alike, so the first stands for all."""
    sources = _of_lies, _of_threats, _of_their_own_part, _of_what_has_passed, _of_resistance
    for source in (*sources, _of_the_plot):
        for entry, slots in source(study, people[0]):
            yield study.say(f"blind.{entry}", who=people, **slots)


def _is_hidden(study: Study, whom: str | None, who: str) -> bool:
    """Whether `who` has seen nothing of what `whom` is up to."""
    deeds = (it for it in study.standing.past if it.actor == whom and it.kind in _TELLTALE)
    return whom != who and not any(who in it.witnesses for it in deeds)


def _is_outmatched(study: Study, who: str, foe: str) -> bool:
    """Whether they are spoiling for a fight that they usually lose."""
    falls = study.forecast.likely("falls_by_spell", least=0.6)
    beaten = any(it.milestone.who == who and foe in it.milestone.others for it in falls)
    return beaten and who in study.standing.opponents_of(foe) and _is_hidden(study, foe, who)


def _of_lies(study: Study, who: str) -> Iterator[Spot]:
    heard = [it for it in study.standing.of_kind(social.Tell) if who in it.listeners]
    checked = {it.spell for it in study.standing.of_kind(social.FindNothing, who)}
    checked |= {it.subject for it in heard if it.topic == "lie"}
    for tale in heard:
        if not tale.true and tale.subject not in checked:
            about = tale.subject if tale.subject in study.standing.scenario.spells else None
            yield "lie", {"whom": tale.actor, "spell": about, "place": tale.where}


def _of_threats(study: Study, who: str) -> Iterator[Spot]:
    standing, forecast = study.standing, study.forecast
    opponents = study.active(standing.opponents_of(who))
    sensor = forecast.crisis.milestone.sensor
    if who == standing.champion and sensor and not standing.knows_of_sensor(who, sensor):
        yield "sensor", {"sensor": sensor}
    for step in forecast.likely("lulled"):
        if step.milestone.who == who and not step.either:
            yield "foe", {"whom": step.milestone.others}
    for foe in sorted(opponents, key=lambda it: it not in forecast.culprits):
        if _is_hidden(study, foe, who) and who not in standing.opponents_of(foe):
            yield "foe", {"whom": foe}
    if who == standing.champion and standing.hangs_on_belief:
        for step in forecast.likely("tells", least=0.5):
            if forecast.spreads_it(step) and step.milestone.who in study.principals:
                yield "gossip", {"whom": step.milestone.who}
        yield from (("coming", {"whom": it}) for it in forecast.culprits[:1] if it not in opponents)
    wounds = (step.milestone for step in forecast.likely("hurt", "falls"))
    if any(it.who == who and it.cause == "backlash" for it in wounds):
        yield "price", {}
    for foe in opponents:
        if _is_outmatched(study, who, foe):
            yield "outmatched", {"whom": foe}
        yield from _weapons(study, who, foe)
    hazard = standing.scenario.places[standing.site].hazard
    if hazard and who == standing.champion != standing.stake.who:
        yield "little_time", {"cause": hazard.kind}


def _of_their_own_part(study: Study, who: str) -> Iterator[Spot]:
    standing = study.standing
    if not standing.hangs_on_belief or who in (standing.champion, *study.foes):
        return
    if who in study.forecast.doubters:
        yield from [("looking", {})] * 2  # it has two wordings, and two people may need them
    if (lever := study.lever("brings", "detains", helps=True)) and who in lever.tried.people:
        yield "saviour", {}
    if (lever := study.lever("distracts", helps=False)) and who in lever.tried.people:
        yield "needed", {}
    if who in standing.onlookers and not standing.doubts(who):
        yield "vote", {}
    for step in study.forecast.likely("asks_doubt", "asks_lure", "asks_believe"):
        if step.milestone.whom == who:
            yield "pawn", {"whom": step.milestone.who}


def _of_resistance(study: Study, who: str) -> Iterator[Spot]:
    standing, hero = study.standing, study.standing.champion
    if who not in study.foes:
        return
    for step in study.forecast.likely("strikes", "sleep_other", least=0.5):
        is_unexpected = step.milestone.who not in standing.opponents_of(who)
        if step.milestone.whom == who and is_unexpected and step.milestone.who in study.principals:
            yield "fights", {"whom": step.milestone.who}
    yield from (
        ("guard", {"whom": it, "hero": hero})
        for it in standing.friends_of(hero)
        if _is_hidden(study, it, who)
    )
    if (
        standing.focus
        and standing.is_cast
        and not standing.knows_of_spell(who, standing.focus.spell)
    ):
        yield "too_late", {"whom": standing.focus.actor}
    if any(step.milestone.who == hero for step in study.forecast.likely("recasts")):
        yield "again", {}
    if any(who in step.milestone.others for step in study.forecast.likely("stands", least=0.6)):
        yield "outvoted", {}


def _of_the_plot(study: Study, who: str) -> Iterator[Spot]:
    standing, hero, focus = study.standing, study.standing.champion, study.standing.focus
    involved = who in (hero, standing.stake.who, *study.foes, *standing.friends_of(hero))
    in_the_dark = not involved and not (focus and standing.knows_of_spell(who, focus.spell))
    is_at_hand = focus and standing.place[who] == standing.place.get(str(focus.actor))
    if focus and in_the_dark and not is_at_hand:
        yield "marvel" if standing.is_cast else "plan", {"whom": focus.actor}
    for step in study.forecast.likely("takes", "seizes", least=0.5):
        thief = str(step.milestone.who)
        is_in_on_it = who in standing.friends_of(thief)
        thing = str(step.milestone.thing)
        matters = thing == standing.stake.thing or standing.holder[thing] == who
        is_news = not is_in_on_it and _is_hidden(study, thief, who)
        if matters and is_news and thief in study.principals:
            yield "thief", {"whom": thief, "thing": thing}
    on_guard = who in standing.friends_of(hero) and standing.scenario.cast[who].wants
    is_a_party = who in (hero, standing.stake.who, *study.foes)
    for foe in study.foes if involved and not (on_guard or is_a_party) else ():
        if _is_hidden(study, foe, who):
            yield "feud", {"whom": foe, "hero": hero}
    sensor = study.forecast.crisis.milestone.sensor
    if sensor and involved and not standing.knows_of_sensor(who, sensor):
        yield "sensor", {"sensor": sensor}
    for foe in study.foes if who in standing.friends_of(hero) else ():
        yield from _weapons(study, who, foe)
    innocents = [it for it in study.forecast.doubters[:1] if it not in (who, *study.foes)]
    if innocents and involved and who not in (*study.foes, *study.forecast.culprits):
        yield "doubter", {"whom": innocents}
    if who in study.foes and any(study.forecast.likely("disrupts")):
        yield from (("fallout", {}) for _ in study.forecast.likely("fallout")[:1])


def _of_what_has_passed(study: Study, who: str) -> Iterator[Spot]:
    """What was done out of their sight, and changes their position."""
    standing, stake = study.standing, study.standing.stake
    for take in [it for it in standing.of_kind(e.Take) if it.thing == stake.thing][-1:]:
        is_in_on_it = who in (take.actor, *take.witnesses, standing.patron)
        if not is_in_on_it or who in standing.lulled:
            yield "holder", {"whom": take.actor}
    for shield in (it for it in standing.spells.values() if it.effect == "protect"):
        if who in study.foes and who not in shield.witnesses and shield.target in standing.sides:
            yield "shielded", {"whom": shield.target}
        broken = (it.milestone for it in study.forecast.likely("pierced", least=0.5))
        if shield.actor == who and any(it.spell == shield.spell for it in broken):
            yield "shield_fails", {}
        shoved = (it.milestone.whom for it in study.forecast.likely("disrupts"))
        if shield.actor == who and shield.target in shoved:
            yield "shoved", {"whom": shield.target}
    for hex_ in (it for it in standing.spells.values() if it.effect == "hex"):
        sensor = standing.scenario.sensors.get(hex_.target)
        if sensor and sensor.shown_in == standing.place[who] and who not in hex_.witnesses:
            yield "hexed", {"whom": hex_.actor, "sensor": hex_.target}
    if (lever := study.lever("mugs", helps=True)) and who in standing.friends_of(stake.who):
        yield "link", {"thing": lever.tried.about["thing"]}


def _weapons(study: Study, who: str, foe: str) -> Iterator[Spot]:
    standing = study.standing
    for id_ in standing.scenario.cast[foe].spells:
        armed = standing.scenario.spells[id_].effect.kind in _WEAPONS
        if armed and not standing.knows_of_spell(who, id_):
            yield "weapon", {"whom": foe, "spell": id_}
