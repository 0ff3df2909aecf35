"""A lasting spell meets people who have not seen it before."""

from fractions import Fraction

from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.chronicle.events import Challenge
from scenesim.rules.observer.casting import succeeds
from scenesim.rules.observer.challenge import QUICK_PROP_SECONDS, defence, holds
from scenesim.rules.observer.elicitation import UNROLLED_RESONANCE, bonus_odds
from scenesim.rules.odds import certain, chance
from scenesim.scenario.times import ticks
from scenesim.scene.agenda import Due
from scenesim.scene.magician.audience import counts, roll_call, skepticism, what_swayed
from scenesim.scene.magician.elicitation import elicit, standing
from scenesim.scene.social.learning import learn
from scenesim.scene.spells import end_spell
from scenesim.scene.stage import Causes, LastingSpell, Onlookers, Stage, ids
from scenesim.world.audiences import takes_to
from scenesim.world.conditions import Enchantment
from scenesim.world.perception import sensing


def challenge(
    stage: Stage,
    spell: LastingSpell,
    onlookers: Onlookers,
    newcomers: list[Character],
    caster_senses_it: bool,
    brought: Causes,
) -> Challenge:
    world, enchantment = stage.world, spell.enchantment
    caster, place = world.people[enchantment.caster], world.place_of(enchantment.hosts[0])
    known = stage.scenario.spells[enchantment.spell]
    looks, unaided = (
        known.looks,
        known.plausibility if spell.plausibility is None else spell.plausibility,
    )
    observers = roll_call(stage, caster, onlookers)
    doubt = skepticism(stage, observers, (place,))
    causes = (enchantment.casting, *brought, *what_swayed(stage, onlookers))
    if not holds(defence(unaided, spell.bonuses.values(), looks), doubt):
        causes += _talk_fast(stage, caster, spell, newcomers, doubt - unaided, causes)
    defended = defence(unaided, spell.bonuses.values(), looks)

    stands, dice = holds(defended, doubt), None
    if stands and stage.scenario.rules.challenge == "reroll":
        dice = stage.dice.fudge(caster.id, "challenge", enchantment.spell)
        stands = succeeds(sum(dice), defended - doubt, caster.craft.threshold)
    at_hand = caster_senses_it and caster in sensing(world, {each.place for each in newcomers})
    event = Challenge(
        actor=caster.id,
        place=place,
        causes=causes,
        witnesses=ids([*onlookers, caster] if at_hand else onlookers),
        spell=enchantment.spell,
        plausibility=defended,
        skepticism=doubt,
        observers=observers,
        outcome="stands" if stands else "collapses",
        newcomers=ids(newcomers),
        dice=dice,
    )
    stage.record(event)
    if not stands:
        seen = [person for person in onlookers if onlookers[person] not in stage.scenario.sensors]
        trick = Report(
            "trick",
            enchantment.spell,
            place,
            caster.id if caster.place == place else None,
            event.id,
            enchantment,
        )
        for person in seen:
            person.struck.add(caster.id)
            learn(stage, person, trick, "seen", event.id)
        if at_hand:
            caster.shown_up_at[enchantment.spell] = stage.now
        else:
            stage.unexplained.add(enchantment.casting)
        caster.craft.elicitations.pop(enchantment.spell, None)
        if enchantment.target == caster.id:
            caster.burnt_in.add(place)
        end_spell(stage, enchantment, "challenge", (event.id,))
        if caster_senses_it:
            wonder(stage, caster, enchantment)
    return event


def wonder(stage: Stage, person: Character, spell: Enchantment) -> None:
    """A caster finds a spell gone, and did not see why."""
    if spell.caster == person.id and spell.casting in stage.unexplained and person.deliberation:
        stage.unexplained.remove(spell.casting)
        place, ended = stage.world.place_of(spell.hosts[0]), stage.world.last_change[spell.casting]
        stage.schedule(stage.now + 1, Due.GUESS, person, spell, place, ended)


def _talk_fast(
    stage: Stage,
    caster: Character,
    spell: LastingSpell,
    newcomers: list[Character],
    bonus_needed: int,
    causes: Causes,
) -> Causes:
    """One elicitation on the spot, with the quick prop likeliest to save the spell."""
    scenario, spell_id = stage.scenario, spell.enchantment.spell
    audience = stage.onlookers(caster, (caster.id,))
    quick = [
        id_
        for id_ in caster.craft.props_for(spell_id)
        if scenario.props[id_].takes <= ticks(QUICK_PROP_SECONDS)
        and takes_to(scenario, id_, caster.id, counts(audience))
    ]
    if not quick or not all(person in audience for person in newcomers):
        return ()

    def chance_of_saving(id_: str) -> Fraction:
        prop = scenario.props[id_]
        against, modifier = standing(stage, caster, id_, audience)
        edge = caster.member.skill(prop.skill) + modifier - against
        rolled = bonus_odds(edge, scenario.rules.elicitation_margins.table)
        bonuses = rolled if prop.is_rolled else certain(UNROLLED_RESONANCE)
        others = sum((spell.bonuses | {prop.technique: 0}).values())
        return chance(lambda bonus: others + bonus >= bonus_needed, bonuses)

    made = elicit(stage, caster, max(quick, key=chance_of_saving), spell_id, causes, defending=True)
    spell.bonuses[made.technique] = made.bonus
    return (made.id,)
