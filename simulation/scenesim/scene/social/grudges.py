"""Wrongs done, guessed at and resented."""

from scenesim.agents.actions import Interfere
from scenesim.agents.character import Character
from scenesim.agents.mind import MOST_TRIES, Wish
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import GaveUp, Goal
from scenesim.chronicle.social import Disrupt, Grudge, Guess
from scenesim.rules.observer.skepticism import median
from scenesim.rules.stress import ABSORBS, wounds
from scenesim.scenario.repertoire import repertoire
from scenesim.scenario.times import MINUTE
from scenesim.scene.social.reacting import flee
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.tasks import stop_task
from scenesim.world.conditions import Enchantment

_LONGEST_FEUD = 2
_STILL_HOT = 5 * MINUTE


def take_offence(
    stage: Stage, victim: Character, by: Character, deed: Event, causes: Causes
) -> None:
    """Whoever saw it done to them, or to an ally, holds it against the doer."""
    if by.id in victim.bested and victim.awake and not victim.health.consequences:
        return  # a wild swing from someone who is already beaten
    for who in deed.witnesses:
        person = stage.world.people[who]
        if person is victim or victim.id in person.member.allies:
            if by.id in person.beliefs.in_view:
                resent(stage, person, by.id, causes)


def wronged(stage: Stage, victim: Character, by: Character, deed: Event, causes: Causes) -> None:
    """The victim of violence fights or flees."""
    take_offence(stage, victim, by, deed, causes)
    if victim.reactions and not _fights_back(victim):
        flee(stage, victim, causes)


def _fights_back(person: Character) -> bool:
    spells = (person.scenario.spells[id_] for id_ in repertoire(person.scenario, person.id))
    armed = any(spell.effect.kind == "harm" and not spell.complexity for spell in spells)
    return bool(person.deliberation) and armed and person.member.temperament != "cautious"


def is_beaten(person: Character) -> bool:
    """Any wound does it, but a fighter shrugs off a mild one."""
    return wounds(person.health) > (ABSORBS["mild"] if _fights_back(person) else 0)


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
        if other.underway and other.member.kind == "mystic":  # it says nothing of their chances
            other.note_try((spell, other.underway.aimed.target), stage.now, counts_as=-1)
        stop_task(stage, other, (broke_in.id,))
        other.art.forget(spell)
        for work in [each for each in other.craft.progress if each[1] == spell]:
            other.craft.progress[work] //= 2
        stage.prompt(other, broke_in.id)
    if other.id in broke_in.witnesses:
        resent(stage, other, person.id, (broke_in.id,))


def quit_the_field(stage: Stage, person: Character, gave_up: GaveUp) -> None:
    """Out of means in a fight and with no friend at hand, they keep away. The beaten run."""
    at_hand = [stage.world.people[who] for who, it in person.beliefs.in_view.items() if it.awake]
    foes = [it for it in at_hand if _are_fighting(person, it, stage.now)]
    if not foes or any(person.id in it.member.allies for it in at_hand):
        return
    if gave_up.goal.form == "have":
        person.note_try(("take", gave_up.goal.target), stage.now, MOST_TRIES)
        person.avoiding |= {it.id: stage.now for it in foes}
    if "flees" in person.reactions and any(person.id in it.bested for it in foes):
        flee(stage, person, (gave_up.id,))


def _are_fighting(one: Character, other: Character, now: int) -> bool:
    wrongs = one.provoked_at.get(other.id), other.provoked_at.get(one.id)
    return any(it is not None and now - it <= _STILL_HOT for it in wrongs)
