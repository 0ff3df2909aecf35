"""Wanting something to have a trait or a state, or to lack it."""

from scenesim.agents.actions import Aimed
from scenesim.agents.magician.planner import plan_casting
from scenesim.agents.magician.tactics import improve_audience
from scenesim.agents.means import Fits, among, by_spell, is_futile, making, of_kind, spells_at_hand
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Plan, best_of
from scenesim.agents.pursuits.opposing import undo
from scenesim.chronicle.events import Purpose
from scenesim.rules.stress import take_hit
from scenesim.scenario.effects import TAKEN_OUT

_WORTH_SETTING_UP = 0.6


def bring_about(
    outlook: Outlook, target: str, trait: str, purpose: Purpose = "want", threat: str | None = None
) -> Plan | None:
    need = Aimed("", target, by=outlook.by, until=outlook.until, to_finish=trait == TAKEN_OUT)
    if trait == TAKEN_OUT or trait == "hurt":
        return strike(outlook, need, purpose)
    return with_help(outlook, making(trait), need, purpose, threat)


def with_help(
    outlook: Outlook, fits: Fits, need: Aimed, purpose: Purpose = "want", threat: str | None = None
) -> Plan | None:
    """A spell, or whatever would first make a magician's spell easier."""
    plan = by_spell(outlook, fits, need, purpose, threat)
    mind, obstacle, plans = outlook.mind, outlook.obstacle, [plan]
    for id_ in mind.member.spells if mind.member.kind == "magician" else ():
        spell, target = mind.scenario.spells[id_], str(need.target)
        if not fits(spell.effect) or not mind.scenario.can_target(spell.effect, mind.id, target):
            continue
        if not plan and (obstacle != "no_chance" or is_futile(mind, id_, target, outlook.now)):
            continue
        if not plan or plan.value < _WORTH_SETTING_UP:
            plans.append(improve_audience(outlook, id_, target, plan.value if plan else 0))
        # A spell that is out of reach may be easy for a caster who is something else first.
        for helpful in () if plan else sorted(set(spell.likelier) - outlook.terrain.traits):
            first = by_spell(outlook, making(helpful), Aimed("", mind.id))
            then = first and plan_casting(outlook, id_, target, outlook.terrain.traits | {helpful})
            if first and then:
                plans.append(first._replace(value=first.value * then.value))
    outlook.obstacle = obstacle
    return best_of(plans)


def strike(outlook: Outlook, need: Aimed, purpose: Purpose) -> Plan | None:
    """A wizard who would probably miss sets the blow up with a maneuver first."""
    mind, target = outlook.mind, str(need.target)
    blow = by_spell(outlook, of_kind("harm"), need, purpose, target)
    if blow and blow.chance < _WORTH_SETTING_UP and mind.member.kind == "wizard":
        quick = [mind.scenario.spells[id_] for id_ in spells_at_hand(mind)]
        feints = [it.effect for it in quick if it.effect.kind == "transform" and not it.complexity]
        if target not in mind.art.tags and _could_follow_up(outlook, need):
            return by_spell(outlook, among(feints), need, "soften", target) or blow
    return blow


def _could_follow_up(outlook: Outlook, need: Aimed) -> bool:
    """Whether the blow would still be worth its strain, after that of a feint."""
    mind, health = outlook.mind, outlook.mind.health
    mind.health = take_hit(health, "mental", 1).health
    blow = by_spell(outlook.afresh(), of_kind("harm"), need)
    mind.health = health
    return blow is not None


def take_away(outlook: Outlook, target: str, trait: str) -> Plan | None:
    need = Aimed("", target, by=outlook.by, until=outlook.until)
    known = outlook.mind.beliefs.conditions
    on_it = (*known.on(target), *known.on_fixtures.get(("route", target), ()))
    on_it += tuple(known.on_fixtures.get(("sensor", target), ()))
    plans = [with_help(outlook, lambda effect: trait in effect.unmakes, need)]
    plans += [undo(outlook, each) for each in on_it if trait in each.effect.makes]
    return best_of(plans)
