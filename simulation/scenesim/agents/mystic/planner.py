"""A mystic's best place to cast one spell from: near the target, or near their sources."""

from collections.abc import Iterator

from scenesim.agents.actions import Aimed, Work
from scenesim.agents.habits import NEVER
from scenesim.agents.mind import Mind, is_in_force
from scenesim.agents.mystic.judgement import prospect
from scenesim.agents.mystic.ventures import artifact_for, sources_for, venture
from scenesim.agents.outlook import Outlook, Spot
from scenesim.agents.plan import FAINTEST_HOPE, Intent, Plan, best_of
from scenesim.rules.snafu.gathering import rolls_allowed
from scenesim.scenario.repertoire import mastery
from scenesim.scenario.times import MINUTE

_TRUDGE = 0.9
"""What is left of a plan's worth after each route walked for it."""
_FIRST_REFUSAL = 10 * MINUTE
"""How long a source that has refilled is left for an ally."""


def plan_sentence(outlook: Outlook, aimed: Aimed) -> Plan | None:
    spared = _left_for_allies(outlook.mind, outlook.now)
    spots = _spots(outlook, aimed, spared)
    if outlook.mind.has_tired_of(("short", aimed.spell, aimed.target), outlook.now, most=2):
        outlook.obstacle = "no_chance"
        spots = (it for it in spots if it.way.to == it.target_place)
    return best_of(_plan_at(outlook, aimed, spot, spared) for spot in spots)


def _spots(outlook: Outlook, aimed: Aimed, spared: dict[str, int]) -> Iterator[Spot]:
    mind, target = outlook.mind, str(aimed.target)
    scenario, known = mind.scenario, mind.beliefs.conditions
    aim = scenario.aim_of(scenario.spells[aimed.spell].effect, mind.id, target)
    spots = [] if aim == "self" else list(next(outlook.spots(aim, target, outlook.now)))
    sources = [scenario.sources[id_] for id_ in mastery(scenario, mind.member)]
    homes = [each.at or known.holder(str(each.thing)) for each in sources]
    for venue in dict.fromkeys((mind.place, *(home for home in homes if home in scenario.places))):
        if not venue or not (way := outlook.way_to(venue)):
            continue
        arrives = outlook.now + way.takes
        if aim == "other":
            site = next(mind.beliefs.expect(target, outlook.now, arrives, arrives + 1)).place
        else:
            sites = (venue,) if aim == "self" else outlook.sites_of(aim, target)
            site = venue if venue in sites else sites[0]
        if site:
            spots.append(Spot(way, outlook.is_exposed(venue), site))
    for spot in spots:
        passed = [step.origin for step in spot.way.steps]
        is_needless = spot.target_place in passed and spot.way.to not in homes
        if not spot.exposed and not is_needless:
            yield spot
            at_hand = known.sources_at_hand(mind.id, spot.way.to)
            for refills in sorted({spared.get(it, known.dry_until.get(it, 0)) for it in at_hand}):
                if outlook.arrival(spot) < refills < NEVER:
                    yield spot._replace(since=refills)


def _left_for_allies(mind: Mind, now: int) -> dict[str, int]:
    """Until when they leave each source that runs dry to an ally who is still at work on a want."""
    scenario, dry_until = mind.scenario, mind.beliefs.conditions.dry_until
    at_work = (
        ally
        for ally in map(scenario.cast.__getitem__, mind.member.allies)
        for want in ally.wants
        if want.is_ and is_in_force(want, now)
        if want.is_ not in mind.state_of(str(want.target), now)
    )
    theirs = (id_ for ally in at_work for id_ in mastery(scenario, ally))
    return {
        id_: dry_until.get(id_, 0) + _FIRST_REFUSAL
        for id_ in theirs
        if scenario.sources[id_].recharges
    }


def _plan_at(outlook: Outlook, aimed: Aimed, spot: Spot, spared: dict[str, int]) -> Plan | None:
    mind, venue, starts = outlook.mind, spot.way.to, outlook.arrival(spot)
    known, rules = mind.beliefs.conditions, mind.scenario.rules
    energy, rolls = (
        mind.soul.energy,
        rolls_allowed(mind.member.snafu.capacity, rules.snafu_gathering),
    )
    if thing := artifact_for(mind, known, aimed.spell):
        artifact = mind.scenario.things[thing].artifact
        energy, rolls = artifact.energy if artifact else 0, 0
    sources = [it for it in sources_for(mind, known, venue, starts) if starts >= spared.get(it, 0)]
    odds = prospect(
        venture(mind, known, aimed, sources, (venue, spot.target_place), starts), energy, rolls
    )
    done = starts + max(1, rolls * rules.snafu.gathering_takes)
    outlook.obstacle = "no_chance"
    if odds.value < FAINTEST_HOPE or done > spot.until:
        return None
    value = (
        odds.value * mind.temperament.discount(done - outlook.now) * _TRUDGE ** len(spot.way.steps)
    )
    intent = Intent(aimed.spell, str(aimed.target), venue, ())
    return Plan(outlook.step_toward(spot, Work(aimed)), done, value, odds.chance, intent)
