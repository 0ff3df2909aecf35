"""Using a prop to make a spell more plausible."""

from scenesim.agents.actions import UseProp
from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.agents.magician.appraisal import LONG_WORK
from scenesim.agents.magician.craft import Elicitation
from scenesim.agents.magician.hindsight import with_absentees
from scenesim.chronicle.events import Elicit, Fade, Prepare
from scenesim.rules.ladders import Fudge
from scenesim.rules.observer.elicitation import UNROLLED_RESONANCE, bonus_for
from scenesim.rules.observer.warming import bluff_modifier, crowd_warmth
from scenesim.scene.agenda import Due
from scenesim.scene.magician.audience import counts, roll_call, skepticism, what_swayed
from scenesim.scene.social.learning import all_learn
from scenesim.scene.social.traces import leave_trace
from scenesim.scene.stage import Causes, Onlookers, Stage, ids
from scenesim.scene.tasks import set_working, start_task
from scenesim.world.audiences import takes_to


def start(stage: Stage, caster: Character, action: UseProp, causes: Causes) -> None:
    craft, work = caster.craft, (action.prop, action.spell)
    if craft.uses_left(action.prop) <= 0:
        stage.thwart(caster, "elicit", action.prop, "used_up", causes)
        return
    if stage.scenario.props[action.prop].takes > LONG_WORK and work not in craft.begun:
        began = Prepare(
            actor=caster.id,
            place=caster.place,
            causes=causes,
            witnesses=stage.witnesses(caster),
            spell=action.spell,
            prop=action.prop,
        )
        caster.last_change = craft.begun[work] = stage.record(began).id
    if work in craft.begun:
        set_working(stage, caster, action.spell)
    start_task(stage, caster, action, causes, max(1, craft.work_left(*work) - action.stop_short))


def finish(stage: Stage, caster: Character, action: UseProp, causes: Causes) -> None:
    if not action.stop_short:
        craft, work = caster.craft, (action.prop, action.spell)
        del craft.progress[work]
        set_working(stage, caster, None)
        began = (craft.begun.pop(work),) if work in craft.begun else ()
        elicit(stage, caster, action.prop, action.spell, (*causes, *began))


def standing(
    stage: Stage, caster: Character, prop_id: str, audience: Onlookers
) -> tuple[Fudge, int]:
    """The Skepticism to beat, and what the prop and the crowd's warmth add to the roll."""
    prop = stage.scenario.props[prop_id]
    doubt = skepticism(stage, roll_call(stage, caster, audience), (caster.place,))
    if prop.technique != "bluff":
        return doubt, prop.bonus
    warmth = crowd_warmth(
        (caster.craft.warmth_of(each.id, stage.now), each.headcount) for each in audience
    )
    return doubt, prop.bonus + bluff_modifier(warmth)


def elicit(
    stage: Stage,
    caster: Character,
    prop_id: str,
    spell: str,
    causes: Causes,
    defending: bool = False,
) -> Elicit:
    craft, prop = caster.craft, stage.scenario.props[prop_id]
    audience = stage.onlookers(caster, (caster.id,))
    doubt, modifier = standing(stage, caster, prop_id, audience)
    skill = dice = margin = None
    if not takes_to(stage.scenario, prop_id, caster.id, counts(audience)):
        bonus = 0
    elif not prop.is_rolled:
        bonus = UNROLLED_RESONANCE
    else:
        skill = caster.member.skill(prop.skill)
        dice = stage.dice.fudge(caster.id, "elicit", spell, prop_id)
        margin = skill + sum(dice) + modifier - doubt
        bonus = bonus_for(margin, stage.scenario.rules.elicitation_margins.table)
    warm_ups = [
        craft.warmth[each.id][2]
        for each in audience
        if prop.technique == "bluff" and craft.warmth_of(each.id, stage.now) != "cold"
    ]
    event = Elicit(
        actor=caster.id,
        place=caster.place,
        causes=(*causes, *warm_ups, *what_swayed(stage, audience)),
        witnesses=ids([caster, *audience]),
        spell=spell,
        technique=prop.technique,
        prop=prop_id,
        dice=dice,
        margin=margin,
        bonus=bonus,
        skill=skill,
        modifier=modifier,
        skepticism=doubt,
        defending=defending,
    )
    stage.prompt(caster, stage.record(event).id)
    if prop.leaves_trace:
        leave_trace(stage, event, "prop", spell, prop_id)
    if bonus < 0 and audience:
        all_learn(stage, event, Report("trick", spell, caster.place, caster.id, event.id))
    craft.used[prop_id] += 1
    craft.tried_today[prop_id, spell] += 1
    result = Elicitation(
        event.id, prop_id, bonus, stage.now + prop.fades, frozenset(event.witnesses)
    )
    craft.elicitations.setdefault(spell, {})[prop.technique] = with_absentees(
        caster, spell, result, stage.now
    )
    if bonus:
        stage.schedule(result.fades, Due.FADE, caster, event)
    return event


def fade(stage: Stage, caster: Character, made: Elicit) -> None:
    results = caster.craft.elicitations.get(made.spell, {})
    current = results.get(made.technique)
    if current and current.event == made.id and not caster.health.taken_out:
        del results[made.technique]
        faded = Fade(
            actor=caster.id,
            place=caster.place,
            causes=(made.id,),
            witnesses=(caster.id,) if caster.awake else (),
            spell=made.spell,
            technique=made.technique,
            prop=made.prop,
        )
        stage.prompt(caster, stage.record(faded).id)
