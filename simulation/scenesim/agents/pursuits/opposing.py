"""Wanting another's magic undone, or stopped before it is cast."""

from scenesim.agents.actions import Aimed, AskAlong, Dismiss, Go, Interfere, Wait
from scenesim.agents.asking import people_near, plan_asking
from scenesim.agents.means import by_spell, of_kind
from scenesim.agents.mind import FETCHING_SKEPTICS, MOST_TRIES
from scenesim.agents.outlook import Outlook
from scenesim.agents.plan import Plan, Ploy, best_of
from scenesim.rules.observer.skepticism import headcount, with_caster
from scenesim.scenario.repertoire import repertoire
from scenesim.scenario.times import HOUR, MINUTE
from scenesim.world.conditions import Enchantment

_SKEPTICS_WEIGHED = 3
_MOST_INTERRUPTIONS = 3
_GLOATING = HOUR
"""For how long someone who has seen a magician shown up lets them slink off."""


def undo(outlook: Outlook, spell: Enchantment) -> Plan | None:
    mind = outlook.mind
    if spell.caster == mind.id:
        torn = mind.has_tired_of(("dismiss", spell.spell), outlook.now, most=1)
        return (
            None
            if torn
            else Plan(Dismiss(spell.spell), outlook.now + 1, intent=Ploy("let_go", spell.spell))
        )
    need = Aimed("", spell.hosts[0], against=spell.casting, by=outlook.by)
    plans = [by_spell(outlook, of_kind("dispel"), need, "undo", spell.spell)]
    known = mind.scenario.spells[spell.spell]
    place = mind.whereabouts(spell.hosts[0], outlook.now)
    if (
        place
        and known.answers_to_belief(mind.scenario.rules.consensus)
        and known.effect.nature.visible
    ):
        on_the_move = spell.hosts[0] in mind.beliefs.leaving
        plans.append(
            None
            if on_the_move
            else _look(outlook, spell, place) or _bring_skeptic(outlook, spell, place)
        )
    return best_of(plans)


def _has_gone_often(outlook: Outlook, place: str, most: int) -> bool:
    mind = outlook.mind
    return place != mind.bound_for and mind.has_tired_of(("go", place), outlook.now, most)


def _look(outlook: Outlook, spell: Enchantment, place: str) -> Plan | None:
    """Their own first sight of it is a challenge."""
    mind = outlook.mind
    if spell.casting in mind.seen_spells or _has_gone_often(outlook, place, 2):
        return None
    spots = [spot for spot in next(outlook.spots("place", place, outlook.now)) if spot.way.steps]
    spot = min(spots, key=lambda each: (each.exposed, each.way.takes), default=None)
    if not spot:
        return None
    ploy = Ploy("look", spell.spell, spot.way.to)
    return Plan(Go(spot.way.to, "want"), outlook.arrival(spot), 0.5, intent=ploy)


def _bring_skeptic(outlook: Outlook, spell: Enchantment, place: str) -> Plan | None:
    mind, beliefs = outlook.mind, outlook.mind.beliefs
    habit = beliefs.habits.of.get(spell.hosts[0])
    if habit and place not in habit.haunts:
        return None  # whoever wears it would have moved on by then
    there = [seen.heads for seen in beliefs.in_view.values() if seen.place == place and seen.awake]
    apparent = mind.scenario.spells[spell.spell].apparent

    def doubt(who: str) -> tuple[int, int, int]:
        heads = beliefs.heads(who)
        return (
            with_caster([*heads, *mind.heads, *(it for each in there for it in each)]),
            heads[-1][0],
            headcount(heads),
        )

    others = [
        who
        for who in people_near(outlook, place)
        if who != spell.caster and (who, spell.casting) not in mind.seen_seeing
    ]
    skeptics = [
        who for who in others if doubt(who)[1] > max(apparent, 0) and doubt(who)[0] > apparent
    ]
    asks = (
        AskAlong(who, place, "doubt", spell.spell)
        for who in sorted(skeptics, key=doubt, reverse=True)
    )
    plans = [plan for ask in asks if (plan := plan_asking(outlook, ask))]
    plans = [plan for plan in plans if not isinstance(plan.step, Wait)]
    if mind.has_tired_of(FETCHING_SKEPTICS, outlook.now, most=1):  # the last came to nothing
        plans = [it for it in plans if not isinstance(it.step, Go) or it.step.to == mind.bound_for]
    if not plans and outlook.obstacle == "no_means":
        outlook.obstacle = "no_chance"
    return best_of(plans[:_SKEPTICS_WEIGHED])


def expose(outlook: Outlook, caster: str) -> Plan | None:
    spells = [each for each in outlook.mind.beliefs.conditions.standing() if each.caster == caster]
    if plan := best_of(undo(outlook, each) for each in spells):
        return plan
    outlook.obstacle = None  # they bide their time
    mind = outlook.mind
    if mind.scenario.cast[caster].kind != "magician":
        return None
    triumphs = (mind.knowledge.about("trick", id_) for id_ in mind.scenario.cast[caster].spells)
    ends = (it.since + _GLOATING for it in triumphs if it and it.source in ("seen", "heard"))
    if (content_until := max(ends, default=0)) > outlook.now:
        usual = mind.beliefs.habits.of[caster].stay_at(outlook.now).place
        spot = outlook.spot_at(usual) if usual else None
        outlook.obstacle = None
        if spot and spot.way.steps:
            return Plan(Go(spot.way.to, "want"), outlook.arrival(spot))
        return Plan(Wait(content_until), content_until)
    return shadow(outlook, caster)


def prevent(outlook: Outlook, spell: str) -> Plan | None:
    mind, scenario = outlook.mind, outlook.mind.scenario
    if standing := [each for each in mind.beliefs.conditions.standing() if each.spell == spell]:
        return best_of(undo(outlook, each) for each in standing)
    busy = [who for who, seen in mind.beliefs.looks.items() if seen.working == spell]
    if at_work := [
        who for who in busy if mind.whereabouts(who, outlook.now) == mind.beliefs.looks[who].place
    ]:
        return best_of(_stop(outlook, who, spell) for who in at_work)
    outlook.obstacle = None
    casters = [
        who for who in scenario.cast if who != mind.id and spell in repertoire(scenario, who)
    ]
    haunt = scenario.spells[spell].at or mind.beliefs.worked_in.get(spell)
    return best_of(shadow(outlook, who, haunt) for who in casters)


def _stop(outlook: Outlook, who: str, spell: str) -> Plan | None:
    mind, need = outlook.mind, Aimed("", who)
    plans = [by_spell(outlook, of_kind("sleep", "harm"), need, "stop", spell)]
    outlook.obstacle = "no_chance"
    spot = outlook.spot_at(mind.beliefs.looks[who].place)
    if spot and not mind.has_tired_of(("disrupt", who), outlook.now, _MOST_INTERRUPTIONS):
        ready = max(outlook.arrival(spot), mind.last_tried(("disrupt", who)) + 5 * MINUTE)
        step = outlook.step_toward(spot._replace(since=ready), Interfere(who))
        plans.append(Plan(step, ready, 0.4, 0.5, Ploy("disrupt", who, spot.way.to)))
    return best_of(plans)


def shadow(outlook: Outlook, caster: str, haunt: str | None = None) -> Plan | None:
    """Keep someone in view, or watch the place where they would cast their spell.

    They give up the chase before it becomes a farce, and go home.
    """
    mind = outlook.mind
    seen = mind.beliefs.looks.get(caster)
    at_hand = caster in mind.beliefs.in_view and caster not in mind.beliefs.leaving
    if (seen and seen.taken_out) or at_hand:
        return None
    spot = outlook.spot_at(haunt) if haunt else outlook.meeting(caster)
    outlook.obstacle = None
    if spot and not spot.way.steps:
        return None
    if not spot and (usual := mind.beliefs.habits.of[caster].stay_at(outlook.now).place):
        if usual == mind.place or mind.beliefs.conditions.can_aim(mind.place, usual, mind.senses):
            return None  # they have only missed them, and wait for them to come back
    if not spot or (spot.way.takes > MINUTE and _has_gone_often(outlook, spot.way.to, MOST_TRIES)):
        home = outlook.spot_at(mind.member.at) if mind.idle_trips else None
        return (
            Plan(Go(home.way.to, "return"), outlook.arrival(home))
            if home and home.way.steps
            else None
        )
    step = outlook.step_toward(spot, Wait(outlook.now + HOUR))
    return Plan(step, outlook.arrival(spot), 0.3, intent=Ploy("shadow", caster, spot.way.to))
