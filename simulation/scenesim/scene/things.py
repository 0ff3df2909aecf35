"""Things changing hands, and sources running dry."""

from collections.abc import Iterable

from scenesim.agents.actions import TakeThing
from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.agents.mind import MOST_TRIES, is_in_force
from scenesim.chronicle.events import Take
from scenesim.scene.social.learning import learn
from scenesim.scene.social.reacting import flee
from scenesim.scene.stage import Causes, Stage


def put(stage: Stage, thing: str, holder: str | None, cause: int) -> None:
    world = stage.world
    before = world.conditions.holder(thing)
    world.stirred.update(world.place_of(each) for each in (before, holder) if each)
    world.conditions.moved_things[thing] = holder
    world.last_change["thing", thing] = cause


def take(stage: Stage, person: Character, action: TakeThing, causes: Causes) -> None:
    world, thing = stage.world, action.thing
    holder = world.conditions.holder(thing)
    owner = world.people.get(holder or "")
    person.note_try(("take", thing), stage.now)
    if not holder or world.place_of(holder) != person.place:
        stage.thwart(person, "take", thing, "absent", causes)
    elif owner and owner is not person and owner.awake and not _yields(owner, person):
        stage.thwart(person, "take", thing, "unwilling", causes)
        stage.prompt(person)
    elif not owner and (guard := _guard_against(stage, person, thing)):
        forestalled = _change_hands(stage, thing, None, guard, ())
        stage.thwart(person, "take", thing, "unwilling", (*causes, forestalled))
        stage.prompt(person)
    elif owner is not person:
        _change_hands(stage, thing, owner, person, causes)


def _guard_against(stage: Stage, thief: Character, thing: str) -> Character | None:
    """Someone who protects a thing, and sees it about to be taken, gets to it first."""
    if any(wish.goal[:2] == ("protect", thing) for wish in thief.wishes):
        return None
    for guard in map(stage.world.people.__getitem__, stage.witnesses(thief)):
        wants = (it for it in guard.wishes if it.goal[:2] == ("protect", thing))
        is_on_duty = any(is_in_force(it, stage.now) for it in wants)
        if is_on_duty and guard.place == thief.place and not _yields(guard, thief):
            return guard
    return None


def _change_hands(
    stage: Stage, thing: str, owner: Character | None, person: Character, causes: Causes
) -> int:
    taken = Take(
        actor=person.id,
        place=person.place,
        causes=causes,
        witnesses=stage.witnesses(person),
        thing=thing,
        holder=owner.id if owner else None,
    )
    put(stage, thing, person.id, stage.record(taken).id)
    if owner and person.id not in owner.member.allies:
        report = Report("theft", thing, person.place, person.id, taken.id)
        for who in taken.witnesses:
            learn(stage, stage.world.people[who], report, "seen", taken.id)
    if owner:
        owner.bested.discard(person.id)  # to get it back they must win again
        if owner.awake:  # and one who has handed it over has had enough
            owner.note_try(("take", thing), stage.now, MOST_TRIES)
            if "flees" in owner.reactions and person.id not in owner.member.allies:
                flee(stage, owner, (taken.id,))
    stage.prompt(person, taken.id)
    return taken.id


def _yields(owner: Character, to: Character) -> bool:
    beaten = owner.id in to.bested and bool(owner.health.consequences)
    return beaten or to.id in owner.member.allies


def draw_on(stage: Stage, person: Character, sources: Iterable[str], cause: int) -> None:
    world = stage.world
    for id_ in sources:
        if recharges := stage.scenario.sources[id_].recharges:
            world.conditions.dry_until[id_] = stage.now + recharges
            person.beliefs.conditions.dry_until[id_] = stage.now + recharges
            world.last_change["source", id_] = cause
            world.stirred.add(person.place)
