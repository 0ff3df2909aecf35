"""A magician's casting."""

from typing import Literal

from scenesim.agents.actions import CastSpell
from scenesim.agents.character import Character
from scenesim.agents.magician.hindsight import note_blocked
from scenesim.chronicle.events import ObserverCast
from scenesim.rules.ladders import Fudge
from scenesim.rules.observer import casting
from scenesim.rules.strength import of_magician
from scenesim.scene.agenda import Due
from scenesim.scene.hooks import Working
from scenesim.scene.magician.audience import counts, roll_call, skepticism, what_swayed
from scenesim.scene.social.visits import GAWKING
from scenesim.scene.stage import Causes, Stage, ids
from scenesim.scene.workings import release, take_aim


def cast(stage: Stage, caster: Character, action: CastSpell, causes: Causes) -> None:
    aimed = action.aimed
    world, craft, spell = stage.world, caster.craft, stage.scenario.spells[aimed.spell]
    if not (mark := take_aim(stage, caster, aimed, causes)):
        return
    target, places = mark.target, (caster.place, mark.site)
    subjects = caster.id, target if target == caster.id else mark.site
    onlookers = stage.onlookers(caster, subjects, spell.shows_to)
    observers = roll_call(stage, caster, onlookers)
    counted = dict(craft.counting(aimed.spell, counts(onlookers).items(), stage.now, in_truth=True))
    bonuses = {technique: result.bonus for technique, result in counted.items()}
    traits = world.conditions.traits(caster.id)
    unaided = casting.plausibility_for(traits, spell.plausibility, spell.likelier)
    plausibility, doubt = (
        Fudge(unaided + sum(bonuses.values())),
        skepticism(stage, observers, places),
    )

    edge, dice, margin = plausibility - doubt, None, None
    outcome: Literal["success", "failure", "blocked"] = "blocked"
    if not casting.is_blocked(edge):
        dice = stage.dice.fudge(caster.id, "cast", aimed.spell)
        margin = casting.margin(sum(dice), edge, craft.threshold)
        outcome = "success" if casting.succeeds(sum(dice), edge, craft.threshold) else "failure"
    helpful = [
        each.casting
        for each in world.conditions.on(caster.id)
        if not spell.likelier.keys().isdisjoint(each.effect.gives)
    ]
    event = ObserverCast(
        actor=caster.id,
        place=caster.place,
        causes=(
            *causes,
            *(result.event for result in counted.values()),
            *craft.failures[-1:],
            *helpful,
            *_what_cleared_the_room(stage, caster),
            *what_swayed(stage, onlookers),
        ),
        witnesses=ids([caster, *onlookers]),
        spell=aimed.spell,
        system="observer",
        target=target,
        outcome=outcome,
        plausibility=plausibility,
        skepticism=doubt,
        threshold=craft.threshold,
        observers=observers,
        dice=dice,
        margin=margin,
    )
    stage.prompt(caster, stage.record(event).id)

    if outcome == "blocked":
        note_blocked(caster, aimed.spell, places[1], stage.now)
        situation = aimed.spell, places[1]
        if stage.scenario.rules.reactions == "all" and stage.is_first(caster.id, *situation):
            stage.schedule(stage.now + GAWKING, Due.SECOND_GUESS, caster, situation)
    elif outcome == "failure":
        craft.threshold = casting.after_failure(craft.threshold)
        craft.failures.append(event.id)
    else:
        if not spell.effect.nature.lasts:
            caster.note_try((aimed.spell, target), stage.now)
        working = Working(
            event,
            caster,
            aimed,
            spell.effect,
            mark.site,
            of_magician(margin or 0),
            spell.effect.size,
        )
        working.plausibility, working.bonuses = unaided, bonuses
        release(stage, working)


def second_guess(stage: Stage, caster: Character, situation: tuple[str, str]) -> None:
    """Whoever blocked the spell from out of sight may have been a passer-by. They hope so once."""
    if caster.craft.shortfall.pop(situation, None):
        stage.prompt(caster)


def _what_cleared_the_room(stage: Stage, caster: Character) -> Causes:
    return tuple(it.lulled_by for it in stage.world.occupants(caster.place) if it.lulled_by)
