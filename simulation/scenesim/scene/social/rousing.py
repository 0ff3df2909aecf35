"""Onlookers try to wake someone whom a spell has put to sleep."""

from scenesim.agents.character import Character
from scenesim.agents.reactions import is_on_speaking_terms
from scenesim.chronicle.social import Rouse
from scenesim.scenario.times import MINUTE
from scenesim.scene.agenda import Due
from scenesim.scene.sleep import wake
from scenesim.scene.stage import Stage, cast_order

_BEFORE_ANYONE_DARES = 2 * MINUTE, 6 * MINUTE
_SHIFTS_TO_A_LEVEL = 3


def draw_concern(stage: Stage, sleeper: Character) -> None:
    delay = stage.dice.between(*_BEFORE_ANYONE_DARES, sleeper.id, "concern")
    stage.schedule(stage.now + delay, Due.ROUSE, sleeper)


def try_to_rouse(stage: Stage, sleeper: Character) -> None:
    """One onlooker tries. Whoever sees them fail does not try as well."""
    lull = stage.spells.get(sleeper.lulled_by or 0)
    if not (lull and sleeper.heads) or sleeper.awake or sleeper.tired or sleeper.health.taken_out:
        return
    caster = stage.world.people[lull.enchantment.caster]
    around = sorted(stage.world.occupants(sleeper.place), key=cast_order)
    willing = [it for it in around if _would_help(it, sleeper, caster)]
    untried = [it for it in willing if stage.is_first("rouse", lull.took_hold, sleeper.id, it.id)]
    if not untried:
        return
    helper = min(untried, key=lambda it: sleeper.id not in it.member.allies)
    dice = stage.dice.fudge(helper.id, "rouse", sleeper.id)
    is_woken = sum(dice) >= lull.enchantment.strength // _SHIFTS_TO_A_LEVEL - 1
    shaken = Rouse(
        actor=helper.id,
        place=helper.place,
        causes=tuple(filter(None, [sleeper.last_change])),
        witnesses=stage.witnesses(helper),
        target=sleeper.id,
        dice=dice,
        outcome="success" if is_woken else "failure",
    )
    stage.record(shaken)
    if is_woken:
        come_round(stage, sleeper, caster.id, (shaken.id,))


def come_round(stage: Stage, sleeper: Character, caster: str, causes: tuple[int, ...]) -> None:
    """To them the wrong is fresh, however long they have lain there."""
    wake(stage, sleeper, causes)
    if caster in sleeper.provoked_at:
        sleeper.provoked_at[caster] = stage.now


def _would_help(person: Character, sleeper: Character, caster: Character) -> bool:
    is_idle = person.awake and not (person.leg or person.task or person.cues or person.errand)
    is_in_on_it = person is caster or any(
        one.id in other.member.allies for one, other in ((person, caster), (caster, person))
    )
    cares = "rouses" in person.reactions and is_on_speaking_terms(person, sleeper.id)
    return is_idle and cares and not (is_in_on_it or _stands_in_the_way(sleeper, person))


def _stands_in_the_way(sleeper: Character, of: Character) -> bool:
    side = map(of.scenario.cast.__getitem__, (of.id, *of.member.allies))
    theirs = {spell for member in side for spell in member.spells}
    return any(want.prevent in theirs for want in sleeper.member.wants)
