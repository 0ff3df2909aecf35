"""The Mesa model, and the order of a tick."""

import gc
from collections.abc import Callable
from typing import Any

from mesa import Model

from scenesim.agents.character import Character
from scenesim.agents.habits import habits_of
from scenesim.chronicle.events import SceneEnd
from scenesim.chronicle.log import Log
from scenesim.errors import InputError
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import DAY
from scenesim.scene import casting, harm, sensors, sleep, spells, timetable, travel, turns
from scenesim.scene import effects as effects  # importing them registers their hooks
from scenesim.scene.agenda import Due
from scenesim.scene.exposure import refresh_exposure
from scenesim.scene.forks import Fork, branch
from scenesim.scene.magician import elicitation
from scenesim.scene.magician.casting import second_guess
from scenesim.scene.noticing import notice
from scenesim.scene.observation import observe
from scenesim.scene.social import grudges, reacting, rousing, settling, talk, visits
from scenesim.scene.stage import Stage
from scenesim.world.atlas import atlas_of
from scenesim.world.state import World

MOST_WORK = 2_000_000
"""Agenda entries and choices in one run, whether or not anything comes of them."""
MOST_DAYS_TICK_BY_TICK = 100

_WHEN_DUE: dict[Due, Callable[..., None]] = {
    Due.ARRIVAL: travel.arrive,
    Due.PASSING: travel.pass_on_the_road,
    Due.DOOR: timetable.door_cue,
    Due.EXPIRY: spells.expire,
    Due.FINISH: turns.finish_task,
    Due.LAPSE: casting.lapse,
    Due.VISIT_ENDS: visits.visit_ends,
    Due.NOD_OFF: sleep.nod_off,
    Due.RETAKE: sensors.retake,
    Due.SETTLE: settling.settle,
    Due.ROUSE: rousing.try_to_rouse,
    Due.REACT: reacting.react,
    Due.TALK: talk.talk,
    Due.GUESS: grudges.guess,
    Due.SECOND_GUESS: second_guess,
    Due.ROUTINE: timetable.routine_calls,
    Due.LINGERING_ENDS: timetable.set_out_as_usual,
    Due.CUE: timetable.character_cue,
    Due.FADE: elicitation.fade,
    Due.STRESS_CLEARS: harm.stress_clears,
    Due.WOUND_HEALS: harm.wound_heals,
    Due.THRESHOLD: sleep.threshold_recovers,
    Due.BEDTIME: sleep.bedtime,
    Due.BACK_TO_BED: sleep.back_to_bed,
    Due.MORNING: sleep.morning,
    Due.PICTURE: sensors.take_picture,
    Due.DELIVERY: sensors.deliver,
    Due.HAZARD: harm.hazard_strikes,
    Due.RETHINK: turns.alarm_rings,
}


class Scene(Model[Character, Any]):
    """One run. A step is the next tick on which anything can happen or, if asked, the very next."""

    def __init__(
        self, scenario: Scenario, seed: int, every_tick: bool = False, fork: Fork | None = None
    ) -> None:
        super().__init__(rng=0)  # Nothing draws on Mesa's generators: every roll is keyed.
        if every_tick and scenario.lasts > MOST_DAYS_TICK_BY_TICK * DAY:
            raise InputError(
                f"this scene is past the limit of {MOST_DAYS_TICK_BY_TICK} days for --every-tick"
            )
        atlas = atlas_of(scenario)
        people = [
            Character(self, id_, order, atlas, habits_of(atlas))
            for order, id_ in enumerate(scenario.cast)
        ]
        self.every_tick, self.fork = every_tick, fork
        self.last_tick = (
            min(scenario.lasts, fork.until or scenario.lasts) if fork else scenario.lasts
        )
        self.work = 0
        self.stage = stage = Stage(World(atlas, people, self.random), seed)
        timetable.schedule_cues(stage)
        sensors.schedule_sensors(stage)
        for person in people:
            sleep.schedule_nights(stage, person)
            timetable.time_wants(stage, person)
            for outing in person.member.routine:
                timetable.schedule_outing(
                    stage, person, outing, scenario.clock.next_at(outing.at, 0)
                )
            if person.heads:
                refresh_exposure(stage, person, ())
            talk.know_from_the_start(stage, person)
            if person.deliberation:
                stage.prompt(person)

    def step(self) -> None:
        self._tick()

    def run_model(self) -> None:
        # Mesa's own loop schedules each step as an event, which costs a tenth of a run.
        while self.running:
            self._tick()

    def _tick(self) -> None:
        stage, world = self.stage, self.stage.world
        if self.fork and stage.now >= self.fork.tick:
            branch(stage, self.fork)
            self.fork = None
        for due, about in stage.agenda.take(stage.now):
            _WHEN_DUE[due](stage, *about)
            self.work += 1
        self.work += len(stage.prompted)
        if self.work > MOST_WORK:
            raise InputError(
                f"the run is past the limit of {MOST_WORK:,} steps of work, on "
                f"{stage.scenario.clock.stamp(stage.now)}. "
                "Shorten the scene, or make what repeats in it less frequent."
            )
        changed, world.stirred = world.stirred, set()
        if self.every_tick:
            world.conditions.forget_views()
            changed = set(stage.scenario.places)
        if changed:
            observe(stage, changed)
            notice(stage, changed | world.stirred)
        if stage.prompted:
            turns.take_turns(stage)
        if settled := stage.triggers.settled:
            stage.record(SceneEnd(actor=None, place=None, causes=settled[1:], outcome=settled[0]))
        idle = not (self.every_tick or world.stirred or stage.prompted)
        due_next = (
            min(stage.agenda.next_tick, self.fork.tick) if self.fork else stage.agenda.next_tick
        )
        stage.now = max(stage.now + 1, due_next if idle else 0)
        self.running = not settled and stage.now <= self.last_tick


def play(scenario: Scenario, seed: int, every_tick: bool = False, fork: Fork | None = None) -> Log:
    # A run makes next to no garbage until it is over, and looking for some costs a seventh of it.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        scene = Scene(scenario, seed, every_tick, fork)
        scene.run_model()
        log = scene.stage.log
        _strike(scene)
    finally:
        if was_collecting:
            gc.enable()
    return log


def _strike(scene: Scene) -> None:
    """Cut the scene's cycles of references, so that it is freed without a search."""
    for part in (*scene.stage.world.people.values(), scene.stage, scene):
        vars(part).clear()
