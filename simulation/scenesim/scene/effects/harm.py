"""A spell hurts someone, or everyone in a place."""

from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.chronicle.dfrpg import Defence
from scenesim.rules.dfrpg import evocation
from scenesim.scene.harm import hurt
from scenesim.scene.hooks import Working, on_hold, people_under
from scenesim.scene.social.grudges import is_beaten, wronged
from scenesim.scene.social.learning import learn
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.workings import past_block


@on_hold("harm")
def _strike(stage: Stage, working: Working, causes: Causes) -> None:
    caster = working.caster
    for victim in people_under(stage, working):
        amount, why = _damage(stage, working, victim, causes)
        if amount:
            caster.struck.add(victim.id)
            why = (hurt(stage, victim, amount, "physical", working.cast.spell, why),)
            if is_beaten(victim):
                caster.bested.add(victim.id)
                victim.bested.discard(caster.id)
            if victim.id not in caster.beliefs.in_view:
                caster.beliefs.take_to_be_hurt(victim.id, victim.place)
            if victim.awake and victim.id not in working.cast.witnesses:
                _feel_it(stage, working, victim, why[0])
        if victim is not caster:
            wronged(stage, victim, caster, working.cast, why)


def _feel_it(stage: Stage, working: Working, victim: Character, harm: int) -> None:
    """A blow in the dark is still news, and so is its dealer if they could be heard."""
    by = working.caster.id if victim.id in stage.witnesses(working.caster) else None
    report = Report("attack", working.cast.spell, victim.place, by, working.cast.id)
    learn(stage, victim, report, "heard", harm)


def _damage(
    stage: Stage, working: Working, victim: Character, causes: Causes
) -> tuple[int, Causes]:
    block = past_block(stage, working, victim)
    if block is None:
        return 0, causes
    worn = (it for it in stage.world.conditions.of_kind("protect", victim.id) if it.effect.armour)
    armour = max([victim.member.armour, *(evocation.armour(it.strength) for it in worn)])
    if working.aim_roll is None:
        return max(0, working.amount - armour), causes
    dice = stage.dice.fudge(victim.id, "defend") if victim.awake else ()
    defence = max(victim.member.fate_skill("athletics") + sum(dice) if dice else 0, block or -99)
    damage = evocation.damage(working.aim_roll, defence, working.amount, armour)
    dodge = Defence(
        actor=victim.id,
        place=victim.place,
        causes=causes,
        witnesses=stage.witnesses(victim),
        spell=working.cast.spell,
        dice=dice,
        defence=defence,
        aim=working.aim_roll,
        outcome="miss" if damage is None else "hit",
    )
    return damage or 0, (*causes, stage.record(dodge).id)
