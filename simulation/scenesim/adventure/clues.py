"""Clues: what the run left, who saw it, what people carry, and what they are about to do."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from scenesim.adventure.milestones import JOURNEYS, cause_of
from scenesim.adventure.standing import Standing
from scenesim.adventure.study import Study
from scenesim.adventure.votes import vote
from scenesim.chronicle import dfrpg, snafu, social
from scenesim.chronicle import events as e
from scenesim.chronicle.event import Event
from scenesim.rules.ladders import FAIR, FUDGE
from scenesim.scenario.repertoire import mastery

_USUALLY = 0.6
_ONE_SIGHT = 120


class Clue(NamedTuple):
    text: str
    event: int | None = None
    """None for what the scenario itself puts there, and for what is yet to happen."""


def _mixed(*sorts: Iterable[Clue]) -> list[Clue]:
    """One of each sort before a second of any, so that there are several ways to find out."""
    usable = ([it for it in sort if it.text] for sort in sorts)
    return [clue for round_ in zip_longest(*usable) for clue in round_ if clue]


def left_by(study: Study, entry: str, it: Event, **slots: object) -> Clue:
    """With who did it, where and when, and who else was there."""
    others = _onlookers(study, it)[:2]
    known = {"who": it.actor, "place": it.place, "time": study.when(it.t), "others": others}
    return Clue(study.say(f"clue.{entry}", **known | slots), it.id)


def _onlookers(study: Study, deed: Event) -> list[str]:
    cast = study.standing.scenario.cast
    others = (who for who in deed.witnesses if who != deed.actor and not cast[who].part_of)
    return [who for who in others if not study.standing.is_mute(who)]


def to_spell(study: Study, who: str, spell: str) -> list[Clue]:
    """Traces and witnesses, and then what they have about them for the purpose."""
    standing = study.standing
    deeds = [it for it in standing.past if it.actor == who and getattr(it, "spell", "") == spell]
    wounds = [
        left_by(study, "backlash", it)
        for it in standing.of_kind(e.Harm, who)
        if cause_of(standing.scenario, it) == "backlash" and it.consequences
    ]
    witnesses = [it for it in _witnesses(study, who, spell, deeds) if it.text]
    aimed = (it for it in standing.cut.log.events if isinstance(it, e.Planned | e.Begin | e.Cast))
    targets: set[str | None] = {it.target for it in aimed if (it.actor, it.spell) == (who, spell)}
    links = [*_telltales(study, who, targets)]
    confidants = [it for it in standing.friends_of(who) if standing.knows_of_spell(it, spell)]
    untold = (it for it in confidants if not any(it in deed.witnesses for deed in deeds))
    knowing = [Clue(study.say("clue.confidant", whom=it)) for it in untold][:1]
    found = _mixed(_traces(study, spell, deeds), witnesses, wounds[:1])
    kit = map(Clue, _equipment(study, who, spell, deeds))
    # A ritual's link is the way to stop it, so it is never crowded out.
    first = links[: bool(standing.scenario.spells[spell].complexity)]
    clues = [*found[:2], *first, *found[2:], *links, *kit, *knowing]
    return [*clues, *_circumstances(study, deeds), *_tells(study, who, spell)]


def _tells(study: Study, who: str, spell: str) -> Iterator[Clue]:
    """What the rules let anyone find out, where the run has left too little."""
    standing, system = study.standing, study.standing.scenario.spells[spell].system
    is_sensed_already = any(it.sources for it in standing.of_kind(snafu.Gather, who))
    if standing.in_effect(spell) and not is_sensed_already:
        yield Clue(study.say("clue.conviction" if system == "observer" else "clue.aura", who=who))


def to_manner(study: Study, who: str) -> Iterator[Clue]:
    """A foe can always be sounded out, whatever the run has left."""
    if who in study.foes:
        level = FUDGE.name(max(FAIR, study.standing.scenario.cast[who].skill("deceit")))
        slots = {"who": who, "level": level, "hero": study.standing.champion}
        yield Clue(study.say("clue.covetous", **slots) or study.say("clue.spite", **slots))


def _circumstances(study: Study, deeds: list[Event]) -> Iterator[Clue]:
    """Weaker than the rest: that it was tried before, and who had the opportunity."""
    casts = [it for it in deeds if isinstance(it, e.Cast)]
    failures = [it for it in casts if it.outcome == "failure"]
    if casts and casts[-1].outcome == "success":  # one that was put right at once proves nothing
        failures = [it for it in failures if casts[-1].t - it.t > _ONE_SIGHT]
    if watched := [it for it in failures if set(it.witnesses) - {it.actor}]:
        yield left_by(study, "flop", watched[-1])
    for it in casts[-1:]:
        if it.outcome == "success" and _is_inside_it(study.standing, it):
            hazard = study.standing.scenario.places[it.target].hazard
            yield left_by(study, "unhurt", it, cause=hazard and hazard.kind)
        trips = study.standing.of_kind(e.SetOut, it.actor)
        for trip in [each for each in trips if each.id < it.id and each.to == it.place][-1:]:
            yield left_by(study, "left", trip, site=trip.to)


def _is_inside_it(standing: Standing, cast: e.Cast) -> bool:
    return standing.is_cast and standing.place.get(str(cast.actor)) == cast.target


def _traces(study: Study, spell: str, deeds: list[Event]) -> Iterator[Clue]:
    # A prop that has been used twice is one clue, where it was last left.
    latest = {(it.sign, it.prop): it for it in deeds if isinstance(it, social.Trace)}
    for it in deeds:
        if isinstance(it, social.Trace) and latest[it.sign, it.prop] is it:
            yield left_by(study, it.sign, it, prop=it.prop, spell=spell)
        elif isinstance(it, dfrpg.Groundwork) and it.by == "aspect":
            yield left_by(study, "aspect", it, aspect=it.aspect)
    drawn, sources = _drawn_on(deeds), study.standing.scenario.sources
    one_of_each = {"drawn" if sources[it].at else "wielded": it for it in reversed(drawn)}
    yield from (left_by(study, entry, drawn[it], source=it) for entry, it in one_of_each.items())


def _drawn_on(deeds: list[Event]) -> dict[str, Event]:
    return {id_: it for it in deeds if isinstance(it, snafu.Gather) for id_ in it.sources}


def _witnesses(study: Study, who: str, spell: str, deeds: list[Event]) -> Iterator[Clue]:
    """The same people are one clue, however much they saw."""
    props, asked = study.standing.scenario.props, set[tuple[str, ...]]()
    place_of = study.standing.reading.place_of
    spoken = [it for it in deeds if isinstance(it, e.Elicit) and not props[it.prop].leaves_trace]
    cast = [it for it in deeds if isinstance(it, e.Cast | e.Begin)]
    for deed in (*spoken[:1], *cast[-1:]):
        if deed.witnesses not in asked:
            asked.add(deed.witnesses)
            prop = deed.prop if isinstance(deed, e.Elicit) else None
            # Those at the far end of a spell saw what it did, but not who worked it.
            near = [it for it in _onlookers(study, deed) if place_of(it, deed) == deed.place]
            entry = "heard" if prop else "saw_begin" if isinstance(deed, e.Begin) else "saw"
            yield left_by(study, entry, deed, prop=prop, others=near[:2])
    news = (it for it in study.standing.of_kind(social.Tell) if _is_news_of(it, spell))
    tales = [it for it in news if it.by == who]
    yield from (left_by(study, "told", it, others=it.listeners[:2]) for it in tales[:1])


def _is_news_of(tale: social.Tell, spell: str | None) -> bool:
    """A decoy names the spell too, and so does whoever exposes the decoy."""
    return tale.true and tale.topic in ("spell", "working") and tale.subject == spell


def _equipment(study: Study, who: str, spell: str, deeds: list[Event]) -> Iterator[str]:
    """Whatever has not left a trace or been heard already."""
    standing, scenario = study.standing, study.standing.scenario
    member, known = scenario.cast[who], scenario.spells[spell]
    public = (it for it in deeds if it.kind == "trace" or set(it.witnesses) - {who})
    used = {getattr(it, "prop", None) for it in public}
    for id_ in member.props:
        if spell in scenario.props[id_].suits and id_ not in used:
            entry = "clue.carries" if scenario.props[id_].leaves_trace else "clue.rehearses"
            yield study.say(entry, who=who, prop=id_)
    made = {it.aspect for it in deeds if isinstance(it, dfrpg.Groundwork)}
    wanting = (it.aspect for it in known.preparations if it.aspect not in made)
    yield from (study.say("clue.needs", who=who, aspect=it) for it in wanting)
    dice = mastery(scenario, member) if known.system == "snafu" else {}
    unused = [it for it in sorted(dice, key=lambda id_: -dice[id_]) if it not in _drawn_on(deeds)]
    for id_ in unused:
        if standing.holder.get(str(scenario.sources[id_].thing)) == who:
            yield study.say("clue.talisman", who=who, source=id_)
    for id_ in [it for it in unused if scenario.sources[it].at][:1]:
        yield study.say("clue.attuned", who=who, source=id_, place=scenario.sources[id_].at)


def to_belief(study: Study) -> list[Clue]:
    """Times when the audience made the difference, and what the caster did about audiences."""
    standing, focus, clues = study.standing, study.standing.focus, dict[str, Clue]()
    for it in reversed(standing.past):
        if not focus or it.actor != focus.actor or getattr(it, "spell", None) != focus.spell:
            continue
        match it:
            case e.ObserverCast() | e.Challenge() if it.outcome != "failure":
                count = vote(standing.scenario, it.observers, it.plausibility)
                side = count.believers if it.outcome in ("success", "stands") else count.doubters
                others = [who for who in side if who != it.actor][:2]
                doubter = [who for who in count.doubters if who in getattr(it, "newcomers", ())]
                entry, slots = f"vote_{it.outcome}", {"others": others, "whom": doubter[:1]}
            case social.Ask(motive="believe" | "lure"):
                entry, slots = f"asked_{it.motive}", {"whom": [it.target]}
            case _:
                continue
        if (clue := left_by(study, entry, it, **slots)).text:
            clues.setdefault(entry, clue)
    return [*clues.values()]


def to_doubter(study: Study, who: str) -> list[Clue]:
    """What they have undone, heard or said, and who knows their habits."""
    standing, clues = study.standing, dict[str, Clue]()
    spell = standing.focus.spell if standing.focus else None
    for it in reversed(standing.past):
        match it:
            case e.Challenge(outcome="collapses") if who in it.newcomers:
                clue = left_by(study, "undid", it, whom=who, spell=it.spell)
            case social.Tell() if who in it.listeners and _is_news_of(it, spell):
                clue = left_by(study, "tipped", it, whom=who)
            case social.Ask(motive="lure", outcome="agrees") if it.target == who:
                clue = left_by(study, "decoyed", it, whom=who, place=it.to)
            case social.Explain() if it.actor == who:
                clue = left_by(study, "scoffed", it, spell=it.spell)
            case e.Move() if (it.actor, it.place) == (who, standing.site):
                clue = left_by(study, "regular", it)
            case _:
                continue
        clues.setdefault(it.kind, clue)
    return [*clues.values(), Clue(study.say("clue.repute", who=who))]


def to_purpose(study: Study, who: str) -> list[Clue]:
    """Only what was done on purpose: a daily round is no clue."""
    standing, clues = study.standing, dict[str, Clue]()
    thefts = [it for it in standing.of_kind(e.Take, who) if it.thing == standing.stake.thing]
    goals = {it.place for it in thefts} or {standing.site}
    for it in reversed([deed for deed in standing.past if deed.actor == who]):
        match it:
            case social.Ask():
                clue = left_by(study, "pressed", it, whom=it.target, place=it.to)
            case social.Disrupt():
                clue = left_by(study, "scuffle", it, whom=it.target)
            case social.Find(prop=str(prop)):
                clue = left_by(study, "pried", it, prop=prop)
            case e.Take() if it in thefts:
                entry = "robbed" if it.holder else "gone"
                clues[entry] = left_by(study, entry, it, thing=it.thing, whom=it.holder)
                clue = left_by(study, "bulge", it, thing=it.thing)
            case e.SetOut(reason="want" | "look" | "cue") if it.to in goals:
                clue = left_by(study, "left", it, site=it.to)
            case _:
                continue
        if clue.text:
            clues.setdefault(it.kind, clue)
    return [*clues.values(), *_telltales(study, who, _marks(standing, who))]


def _marks(standing: Standing, who: str) -> set[str | None]:
    """Those whom they are against, and the places that hold what they are after."""
    scenario, member = standing.scenario, standing.scenario.cast[who]
    prizes = (
        *(it.have for it in member.wants),
        *(it.take for it in scenario.cues if it.who == who),
    )
    marks = {scenario.things[it].at for it in prizes if it}
    marks |= {it.target for it in member.wants if it.is_not}
    return marks | {other for other in scenario.cast if who in standing.opponents_of(other)}


def _telltales(study: Study, who: str, marks: set[str | None]) -> Iterator[Clue]:
    """What they carry bears on a secret only if it is a `link` to what that is about."""
    standing, scenario = study.standing, study.standing.scenario
    ritualist = any(scenario.spells[it].complexity for it in scenario.cast[who].spells)
    carried = ((id_, it) for id_, it in scenario.things.items() if standing.holder[id_] == who)
    for number, (id_, it) in enumerate(carried):
        if it.link and it.link in marks:
            # A ritual needs a link only to reach a target that is somewhere else.
            afar = ritualist and standing.place.get(it.link, it.link) != standing.place.get(who)
            plain = "clue.hidden" if number % 2 else "clue.telltale"
            entry = (
                "clue.link" if afar and study.words.names.target(it.link) not in it.name else plain
            )
            yield Clue(study.say(entry, who=who, thing=id_, target=it.link))


def to_come(study: Study, who: str) -> Iterator[Clue]:
    """What they do before the crisis in most futures, for a party that keeps an eye on them."""
    standing, forecast, sorts = study.standing, study.forecast, set[str]()
    prizes = (it.milestone.thing for it in forecast.likely("takes") if it.milestone.who == who)
    goals = {standing.site, standing.vantage, *(standing.holder[str(it)] for it in prizes)}
    # A foe who is not the crisis may come later, and still be in time to do harm.
    crisis = forecast.crisis.milestone
    is_second = who in study.foes and who not in (crisis.who, *crisis.others)
    by = forecast.question.t if is_second else forecast.crisis.t
    last = -_ONE_SIGHT
    is_a_threat = who in (*forecast.harmers[:1], *study.foes)
    for step in forecast.steps:
        it = step.milestone
        journey = it.sort in JOURNEYS
        sort = "journey" if journey else it.sort
        if it.who == who and step.probability >= _USUALLY and step.t < by:
            matters = it.place in goals or (is_a_threat and it.place != standing.place[who])
            is_a_sequel = journey and abs(step.t - last) < _ONE_SIGHT
            if sort not in sorts and (matters or not journey) and not is_a_sequel:
                sorts.add(sort)
                if text := step.worded(study.words, "clue", when=study.about(step)):
                    last = step.t
                    yield Clue(text)
