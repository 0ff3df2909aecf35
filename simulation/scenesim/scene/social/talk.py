"""Passing news on, to those at hand or over a radio or telephone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from scenesim.agents.asking import MOST_LIES
from scenesim.agents.character import Character
from scenesim.agents.habits import NEVER
from scenesim.agents.knowledge import Belief, Report
from scenesim.agents.reactions import is_on_speaking_terms, is_skeptic, worth_telling
from scenesim.chronicle.social import Source, Tell
from scenesim.scene.agenda import Due
from scenesim.scene.social.learning import get_talking, learn
from scenesim.scene.stage import Causes, Stage, cast_order, ids

type Bend = Literal["place", "culprit"] | None
_PLAIN_FACTS = "sensor", "lie", "theft"


def circles_of(stage: Stage, person: Character) -> Iterator[tuple[str | None, list[Character]]]:
    """Who is awake to hear them: those present, and then those on each channel."""
    world, channels = stage.world, stage.world.atlas.channels_of

    def able(people: list[Character]) -> list[Character]:
        others = (it for it in people if it is not person and it.awake and "hearing" in it.senses)
        return sorted(set(others), key=cast_order)

    def within(place: str) -> list[Character]:
        return [it for it in world.occupants(place) if not it.is_down_the_road(stage.now)]

    here = None if person.is_down_the_road(stage.now) else person.place
    if here and not world.conditions.is_veiled(person.id):
        yield None, able([it for it in within(here) if not world.conditions.is_veiled(it.id)])
    for id_ in dict.fromkeys((*channels.get(person.id, ()), *channels.get(here or "", ()))):
        ends = stage.scenario.channels[id_].joins
        on_it = [
            it
            for end in ends
            for it in ([world.people[end]] if end in world.people else within(end))
        ]
        yield id_, able(on_it)


def know_from_the_start(stage: Stage, person: Character) -> None:
    """They will warn their allies of any sensor that they know of."""
    for id_ in sorted(person.known_sensors) if person.member.allies else ():
        for place in stage.scenario.sensors[id_].watches[:1]:
            person.knowledge.add(Belief(Report("sensor", id_, place, None, 0), "seen", None, 0))
            stage.news_until = NEVER
            stage.schedule(0, Due.TALK, person)


def talk(stage: Stage, person: Character) -> None:
    """One piece of news, the freshest that someone has yet to hear."""
    if not person.awake or not (news := person.knowledge.news(stage.now)):
        return
    circles = list(circles_of(stage, person))
    for belief in news:
        for channel, circle in circles:
            listeners = [
                each
                for each in circle
                if is_news_to(each, belief, stage.now)
                and worth_telling(person, belief, each.id, stage.now)
                and _would_chat(person, each, belief.report)
            ]
            if listeners:
                fellows = (it for it in circle if _is_one_crowd(person, it))
                listeners += [it for it in fellows if is_news_to(it, belief, stage.now)]
                report, bent = _retold(stage, person, belief, listeners)
                causes = tuple(filter(None, [belief.event]))
                tell(stage, person, listeners, report, belief.source, causes, channel, bent)
                get_talking(stage, person)
                return


def is_news_to(person: Character, belief: Belief, now: int) -> bool:
    report = belief.report
    if report.topic == "sensor":
        knows = report.subject in person.known_sensors
    elif report.topic == "theft":
        knows = person.beliefs.conditions.holder(report.subject) in (report.by, person.id)
        knows = knows and bool(person.deliberation)  # only planners keep track of things
    elif report.enchantment and report.topic == "spell":
        knows = report.enchantment.casting in person.seen_spells
    else:
        knows = report.topic == "spell" and person.knowledge.has_heard_of(report.subject)
    listens = bool(person.reactions or person.deliberation)
    return listens and not knows and person.knowledge.would_be_news(report, now)


def _would_chat(person: Character, other: Character, report: Report) -> bool:
    listens = report.topic == "theft" or is_on_speaking_terms(other, person.id)
    friendly = listens and is_on_speaking_terms(person, other.id)
    return friendly and not (
        _is_one_crowd(person, other) or (person.visit_is_flight and person.leg)
    )


def _is_one_crowd(one: Character, other: Character) -> bool:
    return (one.member.part_of or one.id) == (other.member.part_of or other.id)


def tell(
    stage: Stage,
    teller: Character,
    listeners: list[Character],
    report: Report,
    source: Source,
    causes: Causes,
    channel: str | None = None,
    bent: Bend = None,
) -> Tell:
    may_overhear = report.topic == "lie" and not channel
    at_hand = dict(circles_of(stage, teller)).get(None, []) if may_overhear else []
    liars = [it for it in at_hand if it.id == report.by]
    for liar in liars:
        liar.note_try("lure", stage.now, MOST_LIES)
    told = Tell(
        actor=teller.id,
        place=teller.place,
        causes=causes,
        witnesses=ids([teller, *listeners, *liars]),
        listeners=ids(listeners),
        channel=channel,
        topic=report.topic,
        subject=report.subject,
        where=report.place,
        by=report.by,
        source=source,
        bent=bent,
        true=report.true,
    )
    stage.record(told)
    for listener in listeners:
        learn(stage, listener, report, "told", told.id, teller.id)
    return told


def _retold(
    stage: Stage, teller: Character, belief: Belief, listeners: list[Character]
) -> tuple[Report, Bend]:
    report, dice = belief.report, stage.dice
    shaky = report.topic not in _PLAIN_FACTS and report.true and not belief.is_first_hand
    if not shaky or dice.between(1, 100, teller.id, "bend") > stage.scenario.rules.rumours_bend:
        return report, None
    # Nobody is blamed to their face, and no tale is moved to where it can be seen to be false.
    nearby = () if report.topic == "trick" else stage.world.atlas.graph[report.place]
    around = {teller.place, *(each.place for each in listeners)}
    present = {report.by, *(it.id for place in around for it in stage.world.occupants(place))}
    regulars = teller.beliefs.habits.regulars[report.place]
    suspects = [it for it in regulars if it not in present and _is_suspect(stage.world.people[it])]
    is_at_hand = report.by in stage.witnesses(teller)
    options: list[tuple[Bend, str]] = [
        *(("place", it) for it in nearby if it not in around | teller.habit.haunts),
        *(("culprit", who) for who in suspects if report.by and not is_at_hand),
    ]
    if not options:
        return report, None
    bent, instead = dice.pick(options, teller.id, "bend to")
    spell = report.enchantment
    if bent == "culprit":
        return report._replace(
            by=instead, true=False, enchantment=spell and replace(spell, caster=instead)
        ), bent
    moved = (
        replace(spell, target=instead, hosts=(instead,)) if spell and spell.aim == "place" else None
    )
    return report._replace(place=instead, true=False, enchantment=moved), bent


def _is_suspect(person: Character) -> bool:
    return person.member.kind != "crowd" and not (person.heads and is_skeptic(person))
