"""Wrongs done, guessed at and resented."""

from scenesim.agents.actions import Interfere
from scenesim.agents.character import Character
from scenesim.agents.mind import Wish
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Goal
from scenesim.chronicle.social import Disrupt, Grudge, Guess
from scenesim.rules.observer.skepticism import median
from scenesim.scenario.repertoire import repertoire
from scenesim.scene.social.reacting import flee
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.tasks import stop_task
from scenesim.world.conditions import Enchantment

_LONGEST_FEUD = 2


def take_offence(
    stage: Stage, victim: Character, by: Character, deed: Event, causes: Causes
) -> None:
    """Whoever saw it done to them, or to an ally, holds it against the doer."""
    for who in deed.witnesses:
        person = stage.world.people[who]
        if person is victim or victim.id in person.member.allies:
            if by.id in person.beliefs.in_view:
                resent(stage, person, by.id, causes)


def wronged(stage: Stage, victim: Character, by: Character, deed: Event, causes: Causes) -> None:
    """The victim of violence fights or flees."""
    take_offence(stage, victim, by, deed, causes)
    spells = (stage.scenario.spells[id_] for id_ in repertoire(stage.scenario, victim.id))
    armed = any(spell.effect.kind == "harm" and not spell.complexity for spell in spells)
    fights = victim.deliberation and armed and victim.member.temperament != "cautious"
    if victim.reactions and not fights:
        flee(stage, victim, causes)


def resent(stage: Stage, person: Character, target: str, causes: Causes) -> None:
    goal = Goal("avenge", target)
    earlier = sum(wish.goal == goal for wish in person.wishes)
    forgiven = target == person.id or target in person.member.allies
    if not person.deliberation or not person.awake or forgiven or earlier >= _LONGEST_FEUD:
        return
    person.provoked_at[target] = stage.now
    if person.deliberation.is_pursuing(goal):
        return
    person.struck.discard(target)
    person.bested.discard(target)
    person.wishes.append(Wish(goal, is_grievance=True))
    grudge = Grudge(
        actor=person.id,
        place=person.place,
        causes=causes,
        witnesses=(person.id,),
        target=target,
        want=len(person.wishes) - 1,
        goal=goal,
    )
    stage.prompt(person, stage.record(grudge).id)


def guess(stage: Stage, caster: Character, spell: Enchantment, place: str, cause: int) -> None:
    """Why did it end? They go only by what they know, and the more often, the darker the guess."""
    if not caster.awake:
        return
    caster.losses[spell.spell] += 1
    doubters = [who for who, seen in caster.beliefs.in_view.items() if median(seen.heads) > 0]
    suspects = sorted({*doubters, *caster.member.rivals})
    options = [None, *[""] * caster.losses[spell.spell], *suspects, *suspects]
    blamed = stage.dice.pick(options, caster.id, "guess", spell.spell)
    guessed = Guess(
        actor=caster.id,
        place=caster.place,
        causes=(cause,),
        witnesses=(caster.id,),
        spell=spell.spell,
        blames="person" if blamed else "self" if blamed is None else "watcher",
        target=blamed or None,
    )
    stage.prompt(caster, stage.record(guessed).id)
    if guessed.blames == "watcher":
        caster.feels_watched_in.add(place)
    elif blamed and blamed in caster.member.rivals:
        resent(stage, caster, blamed, (guessed.id,))


def interfere(stage: Stage, person: Character, action: Interfere, causes: Causes) -> None:
    """Break in on someone's work: Athletics against their Discipline."""
    other = stage.world.people[action.who]
    person.note_try(("disrupt", other.id), stage.now)
    if other.place != person.place or not other.working:
        stage.thwart(person, "disrupt", other.id, "absent", causes)
        return
    dice, spell = stage.dice.fudge(person.id, "disrupt", other.id), other.working
    through = person.member.fate_skill("athletics") + sum(dice) >= other.member.fate_skill(
        "discipline"
    )
    broke_in = Disrupt(
        actor=person.id,
        place=person.place,
        causes=causes,
        witnesses=stage.witnesses(person),
        target=other.id,
        spell=spell,
        dice=dice,
        outcome="success" if through else "failure",
    )
    stage.prompt(person, stage.record(broke_in).id)
    if through:
        stop_task(stage, other, (broke_in.id,))
        other.art.forget(spell)
        for work in [each for each in other.craft.progress if each[1] == spell]:
            other.craft.progress[work] //= 2
        stage.prompt(other, broke_in.id)
    if other.id in broke_in.witnesses:
        resent(stage, other, person.id, (broke_in.id,))
