"""Routines, cues and the start of wants: what happens because the scenario says when."""

from scenesim.agents.actions import (
    Action,
    Aimed,
    Dismiss,
    Go,
    Hypnotise,
    TakeThing,
    UseProp,
    WarmCrowd,
    casting,
)
from scenesim.agents.character import Character, Order
from scenesim.chronicle.events import Cued, DoorState
from scenesim.scenario.cast import Outing
from scenesim.scenario.cues import Cue
from scenesim.scenario.times import DAY, TICK_SECONDS
from scenesim.scene import entrances
from scenesim.scene.agenda import Chancy, Due
from scenesim.scene.doors import move_door
from scenesim.scene.sleep import wake
from scenesim.scene.social.crowds import held_until
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.tasks import stop_task
from scenesim.scene.wizard.ritual import supply

_DOOR_STATES: dict[str, DoorState] = {"open": "open", "close": "closed", "lock": "locked"}


def schedule_outing(stage: Stage, person: Character, outing: Outing, usual: int) -> None:
    key = person.id, "routine", str(outing.at), outing.go
    when = Chancy(usual, outing.give_or_take, stage.now, key)
    stage.agenda.add_by_chance(stage.dice, when, Due.ROUTINE, person.order, person, outing, usual)


def routine_calls(stage: Stage, person: Character, outing: Outing, usual: int) -> None:
    schedule_outing(stage, person, outing, usual + DAY)
    if held := held_until(stage, person):
        stage.schedule(held, Due.LINGERING_ENDS, person, outing)
    else:
        set_out_as_usual(stage, person, outing)


def set_out_as_usual(stage: Stage, person: Character, outing: Outing) -> None:
    if not person.heads:
        return
    if person.visit and person.visit.told_by:
        person.visit = person.visit._replace(home=outing.go)  # a promise is kept first
        return
    person.errand, person.visit = Order(Go(outing.go, "routine"), ()), None
    stage.prompt(person)


def time_wants(stage: Stage, person: Character) -> None:
    """Wants that are timed alike shift together, so that one can follow on from another."""
    shifts: dict[tuple[int, int], int] = {}
    for rank, want in enumerate(person.member.wants):
        if leeway := want.give_or_take:
            drawn = stage.dice.between(-leeway, leeway, person.id, "want", str(rank))
            shift = shifts.setdefault((want.from_, leeway), drawn)
            person.wishes[rank] = person.wishes[rank]._replace(from_=want.from_ + shift)


def schedule_cues(stage: Stage) -> None:
    for position, cue in enumerate(stage.scenario.cues):
        if cue.at is not None:
            stage.schedule_cue(position, cue, cue.at)


def door_cue(stage: Stage, cue: Cue, causes: Causes) -> None:
    by = stage.world.people[cue.who] if cue.who else None
    called = (_call(stage, cue, by, causes),)
    if cue.disable:
        entrances.disable(stage, cue.disable, called)
    else:
        move_door(stage, cue.subject, _DOOR_STATES[cue.verb], by, called)


def character_cue(stage: Stage, cue: Cue, causes: Causes) -> None:
    person = stage.world.people[str(cue.who)]
    if person.health.taken_out or not (person.heads or (cue.put and not person.member.part_of)):
        return
    called = _call(stage, cue, person, causes)
    if cue.put or cue.exit:
        if cue.put:
            entrances.put(stage, person, cue.put, cue.stay, (called,))
        else:
            entrances.take_off(stage, person, (called,))
        return
    if cue.supply:
        supply(stage, person, cue.supply, called)
        return
    if not person.awake:
        wake(stage, person, (called,))
    action = _action(stage, cue)
    # Cues of one moment are carried out in turn. Anything older is interrupted.
    fresh = [each for each in person.cues if _is_of_this_tick(stage, each)]
    older = [each for each in person.cues[len(fresh) :] if _outlasts(each, action)]
    person.cues = [*fresh, Order(action, (called,)), *older]
    if isinstance(action, Go):
        person.errand = person.visit = None
    stop_task(stage, person, (called,))
    stage.prompt(person)


def _is_of_this_tick(stage: Stage, order: Order) -> bool:
    return stage.log[order.causes[0]].t == stage.now * TICK_SECONDS


def _outlasts(order: Order, interruption: Action) -> bool:
    """A journey goes on afterwards, unless another replaces it. Other things are dropped."""
    if isinstance(order.action, Go):
        return not isinstance(interruption, Go)
    return not order.begun


def _call(stage: Stage, cue: Cue, person: Character | None, causes: Causes) -> int:
    place = person.place if person else None
    called = stage.record(Cued(actor=cue.who, place=place, causes=causes, does=cue.verb)).id
    if stage.log.future and not any(cue is written for written in stage.scenario.cues):
        stage.log.changes.append(called)
    return called


def _action(stage: Stage, cue: Cue) -> Action:
    match cue.verb:
        case "go":
            return Go(cue.subject, "cue")
        case "cast":
            return casting(
                stage.scenario, Aimed(cue.subject, cue.target, cue.to, power=cue.power, on_cue=True)
            )
        case "take":
            return TakeThing(cue.subject)
        case "elicit":
            return UseProp(cue.subject, str(cue.for_))
        case "dismiss":
            return Dismiss(cue.subject)
        case "warm_up":
            return WarmCrowd(cue.subject)
        case _:
            return Hypnotise(cue.subject)
