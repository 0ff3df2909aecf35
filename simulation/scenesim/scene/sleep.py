"""Falling asleep and waking, and the rest that a night brings."""

from scenesim.agents.actions import Go
from scenesim.agents.character import Character
from scenesim.agents.reactions import safe_way
from scenesim.chronicle.events import Recover, Sleep, Wake
from scenesim.chronicle.social import Vigil
from scenesim.scenario.times import DAY, HOUR
from scenesim.scene.agenda import Due
from scenesim.scene.spells import end_spell, held_by
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.tasks import stop_task

_VIGIL_HOURS = 7
UP_IN_THE_NIGHT = HOUR
"""How long someone who has been woken stays awake, at the least."""


def schedule_nights(stage: Stage, person: Character) -> None:
    if person.habit.night_length:
        asleep, changes = person.habit.sleep_at(0)
        stage.schedule(0 if asleep else changes, Due.BEDTIME, person)
    if person.member.kind == "magician" and isinstance(person.craft.recovery, int):
        stage.schedule(person.craft.recovery, Due.THRESHOLD, person)


def bedtime(stage: Stage, person: Character) -> None:
    if person.health.taken_out:
        return
    person.slept = 0
    stage.schedule(person.habit.next_morning(stage.now), Due.MORNING, person)
    person.on_watch = person.awake and _keeps_vigil(stage, person)
    if not person.on_watch:
        nod_off(stage, person)


def _keeps_vigil(stage: Stage, person: Character) -> bool:
    """A magician stays up for a spell that has to last, for as long as their Endurance allows."""
    if not person.deliberation or person.member.kind != "magician":
        return False
    for wish in person.deliberation.is_keeping(stage.now):
        for spell in person.beliefs.conditions.on(wish.goal.target):
            if spell.caster == person.id and wish.goal.what in spell.effect.makes:
                dice = stage.dice.fudge(person.id, "vigil")
                hours = max(1, _VIGIL_HOURS + 2 * (person.health.endurance + sum(dice)))
                stage.record(
                    Vigil(
                        actor=person.id,
                        place=person.place,
                        causes=(spell.casting,),
                        witnesses=(person.id,),
                        spell=spell.spell,
                        dice=dice,
                    )
                )
                gives_in = min(stage.now + hours * HOUR, wish.until or 0) + 1
                if gives_in < person.habit.next_morning(stage.now):
                    stage.schedule(gives_in, Due.NOD_OFF, person)
                return True
    return False


def nod_off(stage: Stage, person: Character) -> None:
    if person.on_watch and stage.now < person.up_until:  # a cue keeps them up
        if person.up_until < person.habit.next_morning(stage.now):
            stage.schedule(person.up_until, Due.NOD_OFF, person)
        return
    person.tired, person.on_watch = True, False
    if not person.awake:
        return
    visit = person.visit
    if visit and not visit.is_flight and safe_way(person, visit.home, stage.now, HOUR):
        stage.schedule(stage.now + 1, Due.VISIT_ENDS, person, visit)  # home to bed
        return
    cue = person.cues[0] if person.cues else None
    must_act = cue and (not cue.begun or isinstance(cue.action, Go) or not person.task)
    if must_act or not _can_lie_down(stage, person):
        stage.prompt(person)
    else:
        fall_asleep(stage, person, ())


def back_to_bed(stage: Stage, person: Character) -> None:
    if person.tired and person.awake and not person.cues and stage.now >= person.up_until:
        if _can_lie_down(stage, person):
            fall_asleep(stage, person, ())
        else:
            stage.prompt(person)


def _can_lie_down(stage: Stage, person: Character) -> bool:
    return not (person.errand or person.leg or person.underway or person.way_to_bed(stage.now))


def morning(stage: Stage, person: Character) -> None:
    if person.health.taken_out:
        return
    person.tired = person.on_watch = False
    stage.schedule(stage.now + DAY - person.habit.night_length, Due.BEDTIME, person)
    if person.awake:
        stage.prompt(person)
    elif person.heads and not person.lulled_by:
        wake(stage, person, ())


def fall_asleep(stage: Stage, person: Character, causes: Causes) -> None:
    witnesses = stage.witnesses(person)
    slept = stage.record(
        Sleep(actor=person.id, place=person.place, causes=causes, witnesses=witnesses)
    )
    person.asleep_since = stage.now
    person.idle_trips.clear()
    black_out(stage, person, slept.id)
    if stage.spells and person.member.kind == "magician":
        for enchantment in held_by(stage, person):
            end_spell(stage, enchantment, "sleep", (slept.id,))
    if person.entranced_by:
        causes = (person.entranced_by, slept.id)
        stage.record(Recover(actor=person.id, place=person.place, causes=causes, what="skepticism"))
        person.entranced_by = None


def black_out(stage: Stage, person: Character, cause: int) -> None:
    stop_task(stage, person, (cause,))
    person.awake, person.last_change = False, cause
    if person.deliberation:
        person.beliefs.look_away(stage.now)
    stage.world.stirred.add(person.place)


def wake(stage: Stage, person: Character, causes: Causes) -> None:
    person.awake, person.up_until = True, stage.now + UP_IN_THE_NIGHT * person.tired
    witnesses = stage.witnesses(person)
    woke = stage.record(
        Wake(actor=person.id, place=person.place, causes=causes, witnesses=witnesses)
    )
    lull = stage.spells.get(person.lulled_by or 0)
    person.last_change, person.lulled_by = woke.id, None
    if lull and lull.enchantment.target == person.id:
        end_spell(stage, lull.enchantment, "expiry", (lull.took_hold, woke.id))
    stage.settle_in(person)
    stage.world.stirred.add(person.place)
    has_business = person.errand or person.cues or person.leg or person.exposure or person.tired
    if has_business or person.deliberation:
        stage.prompt(person, woke.id)
    if person.exposure:
        person.beliefs.feel(person.exposure.hazard, person.place)
    person.slept += stage.now - person.asleep_since
    if person.member.kind == "magician" and 0 < person.habit.night_length <= 2 * person.slept:
        person.slept = 0
        person.craft.tried_today.clear()
        if person.craft.recovery == "sleep":
            _reset_threshold(stage, person, (woke.id,))


def threshold_recovers(stage: Stage, person: Character) -> None:
    stage.schedule(person.craft.next_rest(person.habit, stage.now), Due.THRESHOLD, person)
    if person.craft.tried_today:
        person.craft.tried_today.clear()
        stage.prompt(person)
    _reset_threshold(stage, person, ())


def _reset_threshold(stage: Stage, person: Character, causes: Causes) -> None:
    craft = person.craft
    if craft.failures and not person.health.taken_out:
        recovered = Recover(
            actor=person.id,
            place=person.place,
            causes=(*craft.failures, *causes),
            witnesses=(person.id,),
            what="threshold",
        )
        craft.threshold, craft.failures = craft.rested, []
        stage.prompt(person, stage.record(recovered).id)
