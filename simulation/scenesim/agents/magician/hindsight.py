"""What a magician concludes from a prop or a casting, before an audience not all in view."""

from scenesim.agents.magician.appraisal import appraise
from scenesim.agents.magician.audience import forecast
from scenesim.agents.magician.craft import Elicitation
from scenesim.agents.mind import Mind
from scenesim.rules.observer.casting import is_blocked, plausibility_for
from scenesim.rules.observer.elicitation import UNROLLED_RESONANCE
from scenesim.rules.observer.skepticism import headcount
from scenesim.world.audiences import takes_to


def with_absentees(mind: Mind, spell: str, result: Elicitation, now: int) -> Elicitation:
    """They count on whoever should be watching from out of view, until a casting says otherwise."""
    audience = next(forecast(mind, spell, mind.place, mind.place, now, now, now + 1)).audience
    listeners = {who: headcount(heads) for who, _, heads in audience.of_props}
    if result.witnesses.issuperset(listeners):
        return result
    is_sure = not mind.scenario.props[result.prop].is_rolled
    should_work = is_sure and takes_to(mind.scenario, result.prop, mind.id, listeners)
    bonus = UNROLLED_RESONANCE if should_work else result.bonus
    return result._replace(supposed=(bonus, result.witnesses.union(listeners)))


def note_blocked(mind: Mind, spell: str, target_place: str, now: int) -> None:
    """Someone unseen must be watching, so this audience is harder than it looks."""
    craft, known = mind.craft, mind.scenario.spells[spell]
    audience = next(forecast(mind, spell, mind.place, target_place, now, now, now + 1)).audience
    appraisal = appraise(mind.scenario, audience, (mind.place, target_place))
    traits = mind.beliefs.conditions.traits(mind.id)
    bonuses = (result.bonus for _, result in craft.counting(spell, appraisal.watchers, now))
    plausibility = plausibility_for(traits, known.plausibility, known.likelier) + sum(bonuses)
    edge, situation = plausibility - appraisal.skepticism, (spell, target_place)
    if not is_blocked(edge - craft.shortfall.get(situation, 0)):
        craft.shortfall[situation] = edge + 1
