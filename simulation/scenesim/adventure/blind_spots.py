"""What someone has not seen or been told, and would act on if they had."""

from collections.abc import Iterator, Mapping

from scenesim.adventure.study import Study
from scenesim.chronicle import social
from scenesim.rules.ladders import FAIR
from scenesim.scenario.times import TICK_SECONDS

type Spot = tuple[str, Mapping[str, object]]
"""An entry of the wordbook's `blind` table, and its slots."""

_WEAPONS = "harm", "sleep", "dispel"
_TELLTALE = "cast", "disrupt", "take", "ask", "begin"


def blind_spots(study: Study, people: list[str]) -> Iterator[str]:
    """The most telling first. The `people` are alike, so the first stands for all."""
    for source in (_of_lies, _of_threats, _of_their_own_part, _of_resistance, _of_the_plot):
        for entry, slots in source(study, people[0]):
            yield study.say(f"blind.{entry}", who=people, **slots)


def _is_hidden(study: Study, whom: str | None, who: str) -> bool:
    """Whether `who` has seen nothing of what `whom` is up to."""
    deeds = (it for it in study.standing.past if it.actor == whom and it.kind in _TELLTALE)
    return whom != who and not any(who in it.witnesses for it in deeds)


def _of_lies(study: Study, who: str) -> Iterator[Spot]:
    heard = [it for it in study.standing.of_kind(social.Tell) if who in it.listeners]
    checked = {it.spell for it in study.standing.of_kind(social.FindNothing, who)}
    checked |= {it.subject for it in heard if it.topic == "lie"}
    for tale in heard:
        if not tale.true and tale.subject not in checked:
            yield "lie", {"whom": tale.actor}


def _of_threats(study: Study, who: str) -> Iterator[Spot]:
    standing, forecast = study.standing, study.forecast
    opponents = standing.opponents_of(who)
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
            if forecast.leads_to_it[step.key]:
                yield "gossip", {"whom": step.milestone.who}
        yield from (("coming", {"whom": it}) for it in forecast.culprits[:1] if it not in opponents)
    wounds = (step.milestone for step in forecast.likely("hurt", "falls"))
    if any(it.who == who and it.cause == "backlash" for it in wounds):
        yield "price", {}
    for foe in opponents:
        for id_ in standing.scenario.cast[foe].spells:
            armed = standing.scenario.spells[id_].effect.kind in _WEAPONS
            if armed and not standing.knows_of_spell(who, id_):
                yield "weapon", {"whom": foe, "spell": id_}
    hazard = standing.scenario.places[standing.site].hazard
    if hazard and who == standing.champion != standing.stake.who:
        yield "little_time", {"cause": hazard.kind}


def _of_their_own_part(study: Study, who: str) -> Iterator[Spot]:
    standing = study.standing
    if not standing.hangs_on_belief or who in (standing.champion, *study.foes):
        return
    if who in study.forecast.culprits and standing.doubt[who] > FAIR:
        yield from [("looking", {})] * 2  # it has two wordings, and two people may need them
    if (lever := study.lever("brings", "detains", helps=True)) and who in lever.tried.people:
        yield "saviour", {}
    if (lever := study.lever("distracts", helps=False)) and who in lever.tried.people:
        yield "needed", {}
    for step in study.forecast.likely("asks_doubt", "asks_lure", "asks_believe"):
        if step.milestone.whom == who:
            yield "pawn", {"whom": step.milestone.who}


def _of_resistance(study: Study, who: str) -> Iterator[Spot]:
    standing, hero = study.standing, study.standing.champion
    if who not in study.foes:
        return
    for step in study.forecast.likely("strikes", "sleep_other", least=0.5):
        if step.milestone.whom == who and step.milestone.who not in standing.opponents_of(who):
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


def _of_the_plot(study: Study, who: str) -> Iterator[Spot]:
    standing, hero, focus = study.standing, study.standing.champion, study.standing.focus
    involved = who in (hero, standing.stake.who, *study.foes, *standing.friends_of(hero))
    in_the_dark = not involved and not (focus and standing.knows_of_spell(who, focus.spell))
    if focus and in_the_dark:
        yield "marvel" if standing.is_cast else "plan", {"whom": focus.actor}
    for step in study.forecast.likely("takes", "seizes", least=0.5):
        if _is_hidden(study, step.milestone.who, who):
            yield "thief", {"whom": step.milestone.who, "thing": step.milestone.thing}
    on_guard = who in standing.friends_of(hero) and standing.scenario.cast[who].wants
    for foe in study.foes if not on_guard and who not in (hero, *study.foes) else ():
        if _is_hidden(study, foe, who):
            yield "feud", {"whom": foe, "hero": hero}
    unknown = (it for it in standing.sensors if not standing.knows_of_sensor(who, it))
    yield from (("sensor", {"sensor": it}) for it in unknown)
    if in_the_dark and standing.place[who] != standing.site and not standing.stake.thing:
        yield "elsewhere", {}
    if standing.hangs_on_belief and not standing.scenario.cast[who].spells:
        yield from [("belief", {})] * 2
    is_only_the_deadline = study.forecast.crisis.t == (standing.stake.due or 0) * TICK_SECONDS
    if who not in study.forecast.culprits and not is_only_the_deadline:
        yield "crisis", {"time": study.when(study.forecast.crisis.t)}
