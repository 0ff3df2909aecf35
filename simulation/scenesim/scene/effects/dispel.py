"""Another's spell, of any system, is undone."""

from scenesim.rules.dfrpg.evocation import counters
from scenesim.scene.hooks import Working, on_hold
from scenesim.scene.spells import end_spell
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.workings import log_ward
from scenesim.world.conditions import Enchantment


@on_hold("dispel")
def _undo(stage: Stage, working: Working, causes: Causes) -> None:
    world, caster, target = stage.world, working.caster, working.target
    there = world.conditions.on(target) if target in world.people else world.enchantments_in(target)
    meant = working.aimed.against
    others = [it for it in there if (it.casting == meant if meant else it.caster != caster.id)]
    if not others:
        stage.thwart(caster, "dispel", target, "absent", causes)
    elif counters(working.strength, others[-1].strength):
        caster.struck.add(others[-1].caster)
        end_spell(stage, others[-1], "counterspell", causes)
        _mark_as_spoiler(stage, working, others[-1])
    else:
        log_ward(stage, working, "spell", others[-1].strength, True, (others[-1].casting,))
        caster.art.assessed[others[-1].casting] = working.strength + 2
        caster.note_try((working.cast.spell, target), stage.now)
        return
    for believed in caster.beliefs.conditions.on(target):
        if believed.casting == meant or believed in others[-1:]:
            caster.beliefs.conditions.remove(believed)
    world.stirred.add(caster.place)


def _mark_as_spoiler(stage: Stage, working: Working, undone: Enchantment) -> None:
    for who in working.cast.witnesses:
        person = stage.world.people[who]
        sees_who = working.caster.id in person.beliefs.in_view
        if sees_who and undone.caster in (who, *person.member.allies):
            person.countered[working.caster.id, undone.spell] += 1
