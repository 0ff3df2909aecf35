"""A wizard's evocation, and the sizing up of a spell to be countered."""

from scenesim.agents.actions import Assess as Study
from scenesim.agents.actions import CastSpell
from scenesim.agents.character import Character
from scenesim.agents.means import lifetime
from scenesim.agents.wizard import evoking
from scenesim.chronicle.dfrpg import Assess, Evocation
from scenesim.rules.dfrpg import evocation
from scenesim.rules.stress import take_hit
from scenesim.scene.harm import hurt
from scenesim.scene.hooks import Working
from scenesim.scene.recoil import recoil
from scenesim.scene.stage import Causes, Stage, ids
from scenesim.scene.wizard.fallout import loose
from scenesim.scene.workings import release, take_aim

_SPARE_TICKS_OF_BLOCK = 2
_TO_ASSESS = 2
"""The difficulty of the Lore roll: Fair."""


def cast(stage: Stage, wizard: Character, action: CastSpell, causes: Causes) -> None:
    if not (mark := take_aim(stage, wizard, action.aimed, causes)):
        return
    aimed, spell = (
        action.aimed._replace(target=mark.target),
        stage.scenario.spells[action.aimed.spell],
    )
    places = wizard.place, mark.site
    hoped = evoking.venture(wizard, wizard.beliefs.conditions, aimed, places)
    venture = evoking.venture(wizard, stage.world.conditions, aimed, (wizard.place, wizard.place))
    tag = wizard.art.tags.pop(mark.target, None)
    power = aimed.power or evoking.best_power(hoped, spell.power).power
    dice, rote = stage.dice.fudge(wizard.id, "cast", aimed.spell), power == venture.rote
    aim, strain = venture.discipline + sum(dice), evocation.stress(power, venture.conviction)
    control = venture.discipline if rote else aim
    uncontrolled = evocation.uncontrolled(power, control)
    strained = hoped._replace(health=take_hit(wizard.health, "mental", strain).health)
    _, backlash, track = evoking.split(strained, power, uncontrolled, aim)
    kept = power - uncontrolled + backlash
    least = venture.need if venture.use == "maneuver" else 1
    event = Evocation(
        actor=wizard.id,
        place=wizard.place,
        causes=(*causes, *filter(None, [tag])),
        witnesses=ids([wizard, *stage.onlookers(wizard, (wizard.id, mark.site), spell.shows_to)]),
        spell=aimed.spell,
        system="dfrpg",
        target=mark.target,
        outcome="success" if kept - venture.overhead >= least else "failure",
        use=venture.use,
        power=power,
        stress=strain,
        rote=rote,
        dice=dice,
        control=control,
        aim=aim,
        tagged=tag is not None,
        backlash=backlash,
        fallout=uncontrolled - backlash,
    )
    stage.prompt(wizard, stage.record(event).id)
    wizard.note_try((aimed.spell, mark.target), stage.now)
    if event.outcome == "success":
        working = Working(
            event,
            wizard,
            aimed,
            spell.effect,
            mark.site,
            kept - venture.overhead,
            spell.effect.size,
        )
        working.least_strength, working.aim_roll = least, aim
        _shape(stage, working, event, kept, bool(venture.overhead))
        release(stage, working)
    hurt(stage, wizard, strain, "mental", "strain", (event.id,), own=True)
    if backlash and not wizard.health.taken_out:
        recoil(stage, wizard, backlash, track, "backlash", event.id)
    loose(stage, wizard, event.fallout, aimed.spell, (event.id,))


def _shape(stage: Stage, working: Working, cast: Evocation, power: int, whole_place: bool) -> None:
    wizard = working.caster
    if cast.use == "attack":
        working.amount = working.strength
    elif cast.use == "block":
        working.strength, ticks = evocation.block(power, _SPARE_TICKS_OF_BLOCK, whole_place)
        working.until = stage.now + 1 + ticks  # it is still up on the last of its ticks
        for belief in wizard.knowledge.news(stage.now):
            wizard.note_try(("block", belief.report.origin), stage.now)
    elif cast.use == "maneuver" and working.effect.nature.lasts:
        working.until = stage.now + lifetime(wizard, cast.spell)
        if working.effect.kind == "transform":
            wizard.art.tags[cast.target] = cast.id


def assess(stage: Stage, wizard: Character, action: Study, causes: Causes) -> None:
    spell, dice = stage.ever_cast[action.casting], stage.dice.fudge(wizard.id, "assess")
    clear = wizard.member.fate_skill("lore") + sum(dice) >= _TO_ASSESS
    strength = spell.strength if clear and action.casting in stage.spells else None
    wizard.art.assessed[action.casting] = strength
    studied = Assess(
        actor=wizard.id,
        place=wizard.place,
        causes=(*causes, action.casting),
        witnesses=(wizard.id,),
        spell=spell.spell,
        dice=dice,
        strength=strength,
    )
    stage.prompt(wizard, stage.record(studied).id)
