"""From a change that is wanted to the spell, of any system, that would best make it."""

from collections.abc import Callable

from scenesim.agents.actions import Aimed, CastSpell, Wait
from scenesim.agents.habits import NEVER
from scenesim.agents.magician.planner import plan_casting
from scenesim.agents.mind import MOST_TRIES, Mind
from scenesim.agents.mystic.planner import plan_sentence
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Intent, Plan, best_of
from scenesim.agents.wizard.planner import plan_wizardry
from scenesim.chronicle.events import Purpose
from scenesim.scenario.effects import Effect
from scenesim.scenario.repertoire import repertoire
from scenesim.scenario.times import HOUR, MINUTE

type Fits = Callable[[Effect], bool]

_OF_THE_MOMENT = HOUR // 2
_SPILLS_OVER = "harm", "sleep", "sway", "protect"
"""Cast on a place, these reach everyone in it."""


def _plan_belief(outlook: Outlook, aimed: Aimed) -> Plan | None:
    plan = plan_casting(outlook, aimed.spell, str(aimed.target), outlook.terrain.traits)
    is_ready = plan and isinstance(plan.step, CastSpell)
    return plan._replace(step=CastSpell(aimed)) if plan and is_ready else plan


_PLANNERS = {"observer": _plan_belief, "snafu": plan_sentence, "dfrpg": plan_wizardry}


def spells_at_hand(mind: Mind) -> tuple[str, ...]:
    own, things = repertoire(mind.scenario, mind.id), mind.scenario.things
    if not things or not mind.member.snafu.circle:
        return own
    artifacts = (things[id_].artifact for id_ in mind.beliefs.conditions.things_of(mind.id))
    return (*own, *(artifact.spell for artifact in artifacts if artifact))


def of_kind(*kinds: str) -> Fits:
    return lambda effect: effect.kind in kinds


def among(effects: list[Effect]) -> Fits:
    """Those of particular spells, although another's may be equal."""
    return lambda effect: any(effect is it for it in effects)


def making(trait: str) -> Fits:
    return lambda effect: trait in effect.makes


def by_spell(
    outlook: Outlook,
    fits: Fits,
    need: Aimed,
    purpose: Purpose = "want",
    threat: str | None = None,
) -> Plan | None:
    """The best of their spells that fit, aimed as `need` is. Its `spell` is ignored."""
    mind, plans = outlook.mind, []
    for id_ in spells_at_hand(mind):
        effect = mind.scenario.spells[id_].effect
        if not fits(effect) or not (target := _target_for(outlook, effect, str(need.target))):
            continue
        aimed = Aimed(id_, target, *need[2:])
        is_pointless = _is_in_place(mind, aimed, outlook.now) or _is_too_broken(
            mind, aimed, purpose
        )
        if is_pointless or is_futile(mind, id_, target, outlook.now):
            outlook.obstacle = "no_chance"
            continue
        outlook.obstacle = "no_way"
        plan = _PLANNERS[mind.scenario.spells[id_].system](outlook, aimed)
        if plan and isinstance(plan.intent, Intent):
            if plan.done > _latest(aimed, purpose, outlook.now):
                outlook.obstacle = "no_chance" if aimed.by is None else "no_time"
                continue
            if purpose != "want":
                plan = plan._replace(intent=plan.intent._replace(purpose=purpose, threat=threat))
            plans.append(_not_too_soon(outlook, aimed, plan))
    return best_of(plans)


def _latest(aimed: Aimed, purpose: Purpose, now: int) -> int:
    if aimed.by is not None:
        return aimed.by
    return aimed.until or (now + _OF_THE_MOMENT if purpose in ("soften", "stop") else NEVER)


def is_futile(mind: Mind, spell: str, target: str, now: int) -> bool:
    tries = sum(mind.tries_at((id_, target), now) for id_ in _synonyms(mind, spell))
    return tries >= MOST_TRIES or bool(mind.countered and mind.spoilers(spell))


def _is_too_broken(mind: Mind, aimed: Aimed, purpose: Purpose) -> bool:
    """Someone with an extreme wound risks backlash only against a deadline, or in a fight."""
    spell = mind.scenario.spells[aimed.spell]
    is_a_chore = purpose == "want" and not aimed.by and spell.effect.kind not in ("heal", "harm")
    is_maimed = any(it.severity == "extreme" for it in mind.health.consequences)
    return is_maimed and is_a_chore and spell.system != "observer"


def _synonyms(mind: Mind, spell: str) -> list[str]:
    """A mystic who fails with one sentence is no fresher for saying the same in other words."""
    spells, effect = mind.scenario.spells, mind.scenario.spells[spell].effect
    if mind.member.kind != "mystic":
        return [spell]
    alike = (effect.kind, effect.makes)
    return [id_ for id_, it in spells.items() if (it.effect.kind, it.effect.makes) == alike]


def _is_in_place(mind: Mind, aimed: Aimed, now: int) -> bool:
    """Casting again what is already there, and will last, could change nothing."""
    return any(
        (it.caster, it.spell, it.target) == (mind.id, aimed.spell, aimed.target)
        and (it.until is None or it.until > (aimed.until or now))
        and it.effect.kind != "sleep"
        and (it.is_block or not it.is_fleeting(now))
        for it in mind.beliefs.conditions.on(str(aimed.target))
    )


def _target_for(outlook: Outlook, effect: Effect, wanted: str) -> str | None:
    mind, scenario = outlook.mind, outlook.mind.scenario
    if scenario.can_target(effect, mind.id, wanted):
        return wanted
    if wanted in scenario.cast and "place" in effect.aims and effect.kind in _SPILLS_OVER:
        harms_self = wanted == mind.id and effect.nature.resisted_by
        return None if harms_self else mind.whereabouts(wanted, outlook.now)
    return None


def lifetime(mind: Mind, spell_id: str) -> int:
    """How long a wizard's spell lasts."""
    spell, times = mind.scenario.spells[spell_id], mind.scenario.rules.dfrpg
    return spell.lasts or (times.ritual_lasts if spell.complexity else times.scene)


def _not_too_soon(outlook: Outlook, aimed: Aimed, plan: Plan) -> Plan:
    """What has to hold at one moment is cast shortly before it."""
    mind, system = outlook.mind, outlook.mind.scenario.spells[aimed.spell].system
    is_timed = system == "observer" or isinstance(plan.step, Wait)  # a magician picks an audience
    if aimed.by is None or aimed.until is None or is_timed:
        return plan
    lead = 20 * MINUTE if system == "snafu" else min(lifetime(mind, aimed.spell) // 2, 2 * HOUR)
    early = mind.habit.in_good_time(aimed.by, lead) - plan.done
    return plan._replace(step=Wait(outlook.now + early)) if early > MINUTE else plan
