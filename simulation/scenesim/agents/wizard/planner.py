"""A wizard's best way to get one spell onto one target."""

from scenesim.agents.actions import Action, Aimed, Assess, CastSpell, Work
from scenesim.agents.outlook import Outlook, Spot
from scenesim.agents.plan import FAINTEST_HOPE, Intent, Plan, best_of
from scenesim.agents.wizard import evoking, ritualism
from scenesim.rules.stress import ABSORBS
from scenesim.scenario.effects import Aim
from scenesim.world.ways import Way


def plan_wizardry(outlook: Outlook, aimed: Aimed) -> Plan | None:
    mind, target = outlook.mind, str(aimed.target)
    spell = mind.scenario.spells[aimed.spell]
    aim = mind.scenario.aim_of(spell.effect, mind.id, target)
    if spell.complexity:
        return best_of(_ritual(outlook, aimed, spot) for spot in _circles(outlook, aimed, aim))
    if aim == "self":  # where they stand, even on the road
        return _evocation(outlook, aimed, Spot(Way(mind.place), False, mind.place))
    spots = next(outlook.spots(aim, target, outlook.now))
    return best_of(_evocation(outlook, aimed, spot) for spot in spots)


def _evocation(outlook: Outlook, aimed: Aimed, spot: Spot) -> Plan | None:
    is_a_blow = outlook.mind.scenario.spells[aimed.spell].effect.kind == "harm"
    if is_a_blow and (lapses := _when_the_shield_drops(outlook, str(aimed.target))):
        spot = spot._replace(since=max(spot.since, lapses))
    mind, venue, done = outlook.mind, spot.way.to, outlook.arrival(spot) + 1
    venture = evoking.venture(mind, mind.beliefs.conditions, aimed, (venue, spot.target_place))
    odds = evoking.best_power(venture, mind.scenario.spells[aimed.spell].power)
    outlook.obstacle = "no_chance"
    if odds.value < FAINTEST_HOPE or done > spot.until:
        return None
    then: Action = CastSpell(aimed)
    if aimed.against and aimed.against not in mind.art.assessed:
        then = Assess(aimed.against)
    value = odds.value * mind.temperament.discount(done - outlook.now)
    intent = Intent(aimed.spell, str(aimed.target), venue, ())
    return Plan(outlook.step_toward(spot, then), done, value, odds.chance, intent)


def _when_the_shield_drops(outlook: Outlook, target: str) -> int | None:
    """If it is a passing one, and would probably stop the blow."""
    mind = outlook.mind
    shields = mind.beliefs.conditions.of_kind("protect", target)
    passing = (it for it in shields if it.is_block and it.is_fleeting(outlook.now))
    strong = (it for it in passing if it.strength > mind.member.fate_skill("discipline"))
    return max((it.until for it in strong if it.until and it.until > outlook.now), default=None)


def _circles(outlook: Outlook, aimed: Aimed, aim: Aim) -> list[Spot]:
    """Within sight of the target or, with a link to it, wherever suits."""
    mind, target = outlook.mind, str(aimed.target)
    scenario, only = mind.scenario, mind.scenario.spells[aimed.spell].at
    if aim == "self" or ritualism.link_to(mind, mind.beliefs.conditions, target):
        ley_lines = [
            source.at for source in scenario.sources.values() if source.shifts and source.at
        ]
        ways = map(outlook.way_to, [only] if only else dict.fromkeys((mind.place, *ley_lines)))
        spots = [Spot(way, outlook.is_exposed(way.to), way.to) for way in ways if way]
    else:
        spots = next(outlook.spots(aim, target, outlook.now))
    return [spot for spot in spots if not spot.exposed and only in (None, spot.way.to)]


def _ritual(outlook: Outlook, aimed: Aimed, spot: Spot) -> Plan | None:
    mind, venue, starts = outlook.mind, spot.way.to, outlook.arrival(spot)
    known, sources = mind.beliefs.conditions, mind.scenario.sources
    short = ritualism.deficit(mind, aimed.spell)
    if wound := ritualism.sacrifice_needed(mind, aimed, starts):
        short -= ABSORBS[wound.severity]
    ready = starts + ritualism.time_to_prepare(mind, aimed.spell, short)
    complexity = mind.scenario.spells[aimed.spell].complexity or 0
    free = sum(sources[id_].shifts for id_ in ritualism.outside_power(mind, known, venue, ready))
    left, venture = max(1, complexity - free), ritualism.venture(mind, known, aimed)
    turns = ritualism.turns_left(venture, aimed, ready, left)
    pace = ritualism.best_pace(venture, complexity - left, left, turns)
    done = ready + -(-left // pace.draw) * venture.turn
    late = aimed.by is not None and done > aimed.by
    outlook.obstacle = "no_time" if late or turns < left else "no_chance"
    if pace.value < FAINTEST_HOPE or late or done > spot.until:
        return None
    value = pace.value * mind.temperament.discount(ready - outlook.now)
    intent = Intent(aimed.spell, str(aimed.target), venue, ())
    return Plan(outlook.step_toward(spot, Work(aimed)), done, value, pace.chance, intent)
