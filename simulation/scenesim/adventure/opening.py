"""Where the party comes in: what it sees first, who turns to it, and what it knows already."""

from collections.abc import Iterator

from scenesim.adventure.milestones import JOURNEYS
from scenesim.adventure.study import Study
from scenesim.adventure.words import Noun, roughly
from scenesim.chronicle import social
from scenesim.scenario.times import HOUR, MINUTE, TICK_SECONDS
from scenesim.story.english import capitalised

_MOST_COMPANY = 3
_ON_SHOW = "transform", "conjure", "light", "darken"


def way_in(study: Study) -> Iterator[str]:
    """A suggestion: where the party starts, what it finds, and who on each side would hire it."""
    standing, start = study.standing, study.start
    sight = next(filter(None, _first_sights(study)), "")
    unnamed = (it for it in _company(study) if study.words.people([it]).name not in sight)
    company = sorted(unnamed, key=lambda it: it not in study.principals)[:_MOST_COMPANY]
    if not study.party:
        scene = study.forecast.crisis.place or standing.site
        walk = standing.walk(scene, start) or 0
        away = walk >= 2 * MINUTE and roughly(walk * TICK_SECONDS)
        where = study.say("way_in.away", place=start, span=away, site=scene) or study.say(
            "way_in.at", place=start
        )
        yield study.say("way_in.among", where=where, others=company) or f"{where}."
    yield sight
    # With a party of the user's own there is no sentence before this for "them" to lean on.
    yield _plea(study).replace(" them ", " the party ", bool(study.party))
    if foes := [it for it in study.foes if standing.is_up(it)]:
        yield study.say("way_in.foe", who=foes[:1], hero=standing.champion)
    elif standing.hangs_on_belief:
        doubters = [it for it in study.forecast.doubters if standing.is_up(it)]
        for who in doubters[:1]:
            is_a_crowd = standing.scenario.cast[who].kind == "crowd"
            yield study.say("way_in.doubters" if is_a_crowd else "way_in.doubter", who=who)


def _company(study: Study) -> list[str]:
    standing, start = study.standing, study.start
    return [who for who, it in standing.place.items() if it == start and who not in standing.bound]


def _first_sights(study: Study) -> Iterator[str]:
    """The most striking first."""
    standing, scenario, start = study.standing, study.standing.scenario, study.start
    company, focus = _company(study), standing.focus
    if focus and standing.is_begun and focus.actor in company:
        ritual = scenario.spells[focus.spell].complexity
        yield study.say("sight.circle" if ritual else "sight.gathering", who=focus.actor)
    yield from (study.say("sight.sleeper", who=it) for it in company if it in standing.lulled)
    for it in standing.spells.values():
        if it.effect in _ON_SHOW and it.target in (start, *company) and it is not focus:
            yield study.say("sight.marvel", sight=study.words.names.sight(it.spell, it.target))
    for trace in reversed(standing.of_kind(social.Trace)):
        if trace.place == start and trace.actor in study.principals and trace.sign != "circle":
            yield study.say(f"sight.{trace.sign}", prop=trace.prop)
    soon = min(study.forecast.crisis.t, standing.t + HOUR * TICK_SECONDS)
    for step in study.forecast.steps:
        who, place = step.milestone.who, step.milestone.place
        matters = who in (*study.forecast.culprits, *study.foes, standing.stake.who)
        leaves = step.sort in JOURNEYS and who in company and place != start
        if matters and leaves and step.probability >= 0.5 and step.t < soon:
            yield study.say("sight.leaver", who=who, place=place, when=study.about(step))
    if focus and standing.is_cast:
        talkers = (it for it in company if it not in standing.sides and not standing.doubts(it))
        aware = [it for it in talkers if standing.knows_of_spell(it, focus.spell)]
        yield study.say("sight.talk", others=aware[:1])


def _plea(study: Study) -> str:
    standing, hero, patron = study.standing, study.standing.champion, study.standing.patron
    if not patron:
        return ""
    stake, whom = standing.stake, study.words.people([standing.stake.who])
    if patron == stake.who and whom.forms["they"] in ("he", "she"):
        whom = Noun(f"{whom:them}")
    job: str = stake.sort
    if job == "keeps" and not standing.is_cast:
        job = "raises"
    elif job == "works" and standing.scenario.spells[str(stake.spell)].complexity:
        job = "completes"
    elif job == "has" and standing.holder[str(stake.thing)] == stake.who:
        job = "holds"
    aim = study.say(f"job.{job}", whom=whom)
    at_hand = patron in _company(study)
    entry = "way_in.friend" if patron != hero else "way_in.hero" if at_hand else "way_in.afar"
    return study.say(entry, who=patron, hero=stake.who, aim=aim)


def common_knowledge(study: Study) -> list[str]:
    """For the players: only what is plain to see or is being said, with no culprit."""
    standing, scenario, say = study.standing, study.standing.scenario, study.words.say
    start = study.start
    said = [say("handout.now", time=study.words.when(standing.t), place=start)]
    in_view = {start, *(onto for at, onto in standing.open_views if at == start)}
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
        if spell.target in in_view and spell.effect in _ON_SHOW:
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
