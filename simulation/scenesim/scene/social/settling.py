"""What follows on arriving somewhere, or waking there: company, traces, and disappointment."""

from scenesim.agents.actions import Go
from scenesim.agents.character import Character, Order, Visit
from scenesim.agents.knowledge import Report
from scenesim.chronicle.social import FindNothing
from scenesim.scene.social.crowds import rejoin
from scenesim.scene.social.learning import get_talking, learn
from scenesim.scene.social.talk import circles_of
from scenesim.scene.social.traces import search
from scenesim.scene.social.visits import base_of
from scenesim.scene.stage import Stage


def settle(stage: Stage, person: Character) -> None:
    if not person.awake:
        return
    search(stage, person)
    visit = person.visit
    if (
        visit
        and visit.report
        and visit.to == person.place
        and stage.is_first("visit", person.id, visit.since)
    ):
        _compare_with_the_tale(stage, person, visit, visit.report)
    if person.member.kind == "crowd":
        rejoin(stage, person)
        _catch_up(stage, person)
    if stage.now <= stage.news_until and person.awake:
        get_talking(stage, person)
        for _, circle in circles_of(stage, person):
            for other in circle:
                get_talking(stage, other)


def _catch_up(stage: Stage, part: Character) -> None:
    """A part that finds the rest gone makes for where they will end up."""
    crowd = stage.world.people.get(part.member.part_of or "")
    if crowd and part.awake and not (part.visit or part.errand or part.leg or part.tired):
        if base_of(crowd) != part.place and part.thwarted_at is None:
            part.errand = Order(Go(base_of(crowd), "return"), ())
            stage.prompt(part)


def _compare_with_the_tale(stage: Stage, person: Character, visit: Visit, tale: Report) -> None:
    world = stage.world
    there = any(it.spell == tale.subject for it in world.enchantments_in(tale.place))
    at_work = any(it.working == tale.subject for it in world.occupants(tale.place))
    since = person.knowledge.about("spell", tale.subject)
    saw_something = since and since.is_first_hand and since.since > visit.since
    traces = stage.traces.get(tale.place, ())
    was_there = tale.true and any((it.sign, it.spell) == ("remains", tale.subject) for it in traces)
    if there or was_there or at_work or saw_something or tale.topic == "attack":
        return
    liar = visit.told_by if visit.was_lured else None
    nothing = FindNothing(
        actor=person.id,
        place=tale.place,
        causes=tuple(filter(None, [person.last_change])),
        witnesses=(person.id,),
        spell=tale.subject,
        lied_to_by=liar,
    )
    stage.record(nothing)
    person.knowledge.discount(tale)
    if liar:
        lie = Report("lie", tale.subject, person.place, liar, nothing.id)
        learn(stage, person, lie, "seen", nothing.id)
