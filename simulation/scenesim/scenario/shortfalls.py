"""Whether a mystic could ever gather the energy that a spell asks of them."""

from typing import NamedTuple

from scenesim.rules.snafu.conditions import CITY, LINE_OF_SIGHT, MINUTES, ONE_PERSON, TOUCH
from scenesim.rules.snafu.gathering import dice_kept, haul, rolls_allowed
from scenesim.scenario.model import Scenario
from scenesim.scenario.repertoire import mastery


class Shortfall(NamedTuple):
    lacking: int
    needed: int
    venue: str


def shortfall(scenario: Scenario, who: str, spell: str, target: str) -> Shortfall | None:
    """At the best place to cast from, with every die at its best. None if that would do."""
    if any(it.artifact and it.artifact.spell == spell for it in scenario.things.values()):
        return None
    effect, member = scenario.spells[spell].effect, scenario.cast[who]
    aim = scenario.aim_of(effect, who, target)
    homes = [it for id_ in mastery(scenario, member) if (it := scenario.sources[id_].at)]
    # A person may come to wherever the sources are.
    sites = (*homes, member.at) if aim in ("self", "other") else scenario.sites_of(aim, target)
    radius = scenario.places[target].radius if aim == "place" else ONE_PERSON
    can_fuse = aim == "self" and member.snafu.capacity
    lasting = MINUTES if effect.nature.lasts and not can_fuse else 0
    lasting = min(lasting, scenario.spells[spell].conditions.duration or lasting)
    found = []
    for venue in dict.fromkeys((*sites, *homes)):
        needed = lasting + (0 if aim == "self" else radius + _least_range(scenario, venue, sites))
        found.append(Shortfall(needed - _most_energy(scenario, who, venue), needed, venue))
    least = min(found, default=None)
    return least if least and least.lacking > 0 else None


def _least_range(scenario: Scenario, venue: str, sites: tuple[str, ...]) -> int:
    seen = {to for line in scenario.sightlines for at, to in line.directions() if at == venue}
    return TOUCH if venue in sites else CITY if seen.isdisjoint(sites) else LINE_OF_SIGHT


def _most_energy(scenario: Scenario, who: str, venue: str) -> int:
    member, reading = scenario.cast[who], scenario.rules.snafu_gathering
    sheet, dice = member.snafu, mastery(scenario, member)
    at_hand = [sides for id_, sides in dice.items() if scenario.sources[id_].at in (venue, None)]
    rolled = [sheet.agency, *sorted(at_hand, reverse=True)[: sheet.connection]]
    each = haul(rolled, dice_kept(sheet.conduit, reading), scenario.rules.snafu.faces).energy
    return sheet.stored + each * rolls_allowed(sheet.capacity, reading)
