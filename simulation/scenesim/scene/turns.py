"""Step 4 of a tick: characters propose, and the scene resolves."""

from scenesim.agents.actions import Action, Go, UseProp, Work
from scenesim.agents.character import Character, Order
from scenesim.agents.habits import NEVER
from scenesim.chronicle.events import GaveUp, WantMet
from scenesim.scenario.times import HOUR
from scenesim.scene.agenda import Due
from scenesim.scene.mistakes import is_mistaken
from scenesim.scene.noticing import see_who_is_leaving
from scenesim.scene.resolvers import ON_FINISH, ON_START
from scenesim.scene.social.allies import hear_from_allies, record_thought
from scenesim.scene.social.grudges import quit_the_field
from scenesim.scene.stage import Causes, Stage, cast_order
from scenesim.scene.tasks import bank_work, stop_task

SULK = HOUR
"""How long someone who was thwarted waits before thinking again, unless something happens."""


def take_turns(stage: Stage) -> None:
    waiting, stage.prompted = sorted(stage.prompted, key=cast_order), set()
    for person in waiting:
        if not person.awake:
            person.prompts.clear()
        elif not _follow_cues(stage, person):
            _choose(stage, person)


def _follow_cues(stage: Stage, person: Character) -> bool:
    """Whether a cue takes up their turn."""
    while person.cues:
        cue = person.cues[0]
        cue.begun = True
        if _act(stage, person, cue.action, cue.causes):
            return True
        del person.cues[0]
        if cue.action.takes_a_moment or isinstance(cue.action, Work):
            stage.prompt(person)
            return True
    return False


def _choose(stage: Stage, person: Character) -> None:
    if person.errand and _is_there(person, person.errand):
        person.errand = None
    if _is_absorbed(person):
        return
    bank_work(stage, person)
    if person.deliberation and (person.beliefs.in_view or person.beliefs.leaving):
        see_who_is_leaving(stage, person)
        hear_from_allies(stage, person)
    had_an_errand, proposal = bool(person.errand), person.propose(stage.now)
    for thought in proposal.thoughts:
        if isinstance(thought, WantMet) and is_mistaken(stage, thought):
            continue
        record_thought(stage, person, thought)
        if isinstance(thought, GaveUp):
            quit_the_field(stage, person, thought)
    if person.errand and not had_an_errand:
        return  # what they had in mind is overtaken
    causes = (proposal.because.id,) if proposal.because else proposal.causes
    _set_alarm(stage, person, proposal.rethink)
    if not proposal.action:
        stop_task(stage, person)
        person.heading = None
        if person.on_watch and any(isinstance(it, GaveUp) for it in proposal.thoughts):
            _end_vigil(stage, person)
    elif _act(stage, person, proposal.action, causes):
        return
    elif person.errand:
        person.errand = None
        stage.prompt(person)
    elif person.thwarted_at == stage.now:
        _set_alarm(stage, person, min(stage.now + SULK, proposal.rethink or NEVER))
    if person.tired:
        stage.schedule(max(stage.now + 1, person.up_until), Due.BACK_TO_BED, person)


def _end_vigil(stage: Stage, person: Character) -> None:
    if person.deliberation and not person.deliberation.is_keeping(stage.now):
        person.tired, person.on_watch = True, False


def _is_there(person: Character, errand: Order) -> bool:
    return isinstance(errand.action, Go) and errand.action.to == person.place and not person.leg


def _is_absorbed(person: Character) -> bool:
    """A short task is seen through before they think again."""
    if person.underway and not person.exposure:
        return True
    if not person.task or person.errand or person.exposure or person.tired:
        return False
    return not (isinstance(person.task.action, UseProp) and person.task.action.stop_short)


def _act(stage: Stage, person: Character, action: Action, causes: Causes) -> bool:
    """Start or carry on with an action. False once there is no more of it to do."""
    if person.task and person.task.action == action:
        return True
    stop_task(stage, person, causes)
    if not isinstance(action, Go):
        person.idle_trips.clear()
    ON_START[type(action)](stage, person, action, causes)
    return person.leg is not None if isinstance(action, Go) else person.task is not None


def _set_alarm(stage: Stage, person: Character, tick: int | None) -> None:
    if tick is not None and tick != person.rethink:
        stage.schedule(tick, Due.RETHINK, person)
    person.rethink = tick


def alarm_rings(stage: Stage, person: Character) -> None:
    if person.rethink == stage.now:
        stage.prompt(person)


def finish_task(stage: Stage, person: Character) -> None:
    task = person.task
    if not task or task.until != stage.now:
        return
    bank_work(stage, person)
    person.task = None
    ON_FINISH[type(task.action)](stage, person, task.action, task.causes)
    if not person.task:
        if person.cues and person.cues[0].action is task.action:
            del person.cues[0]
        stage.prompt(person)
