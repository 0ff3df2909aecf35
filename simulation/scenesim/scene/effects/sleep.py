"""Whoever the spell falls on sleeps until it ends, or until something wakes them."""

from scenesim.scene.hooks import Working, on_end, on_hold, people_under
from scenesim.scene.sleep import fall_asleep
from scenesim.scene.social.grudges import take_offence
from scenesim.scene.social.rousing import come_round, draw_concern
from scenesim.scene.stage import Causes, Stage
from scenesim.world.conditions import Enchantment


@on_hold("sleep")
def _lull(stage: Stage, working: Working, causes: Causes) -> None:
    for sleeper in people_under(stage, working):
        sleeper.lulled_by = working.cast.id
        if sleeper.id == working.cast.target != working.caster.id:
            working.caster.beliefs.take_to_be_asleep(sleeper.id, stage.now)
        if sleeper.awake:
            working.caster.struck.add(sleeper.id)
            take_offence(stage, sleeper, working.caster, working.cast, causes)
            if sleeper.leg:
                sleeper.leg.face(0, stage.now)
            fall_asleep(stage, sleeper, causes)
            draw_concern(stage, sleeper)


@on_end("sleep")
def _rouse(stage: Stage, spell: Enchantment, causes: Causes) -> None:
    for sleeper in stage.world.people.values():
        if sleeper.lulled_by == spell.casting:
            sleeper.lulled_by = None
            if sleeper.heads and not (sleeper.awake or sleeper.tired or sleeper.health.taken_out):
                come_round(stage, sleeper, spell.caster, causes)
