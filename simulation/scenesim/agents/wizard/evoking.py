"""How much power to put into an evocation, and what to do with any that gets loose."""

from functools import lru_cache
from typing import NamedTuple

from scenesim.agents.actions import Aimed
from scenesim.agents.mind import Mind
from scenesim.agents.temperament import Temperament, maims, pain
from scenesim.rules.dfrpg import evocation
from scenesim.rules.dfrpg.evocation import Use
from scenesim.rules.odds import fudge_dice
from scenesim.rules.stress import Health, Track, take_hit
from scenesim.scenario.things import Edge
from scenesim.world.conditions import Conditions

_USES: dict[str, Use] = {"harm": "attack", "protect": "block", "dispel": "counterspell"}
_TO_HURT, _TO_FINISH, _GOOD_BLOCK, _UNKNOWN_SPELL = 5, 14, 7, 5
_MOST_OVERDRAWN = 8
_FALLOUT = 0.6
"""What a shift of it troubles them, beside a shift of consequence."""
_URGENT = 3
TRACKS: tuple[Track, Track] = "physical", "mental"


class Venture(NamedTuple):
    """One evocation, as the wizard sees it."""

    use: Use
    conviction: int
    discipline: int
    rote: int | None
    overhead: int
    """The shifts that go on covering a place or crossing a ward."""
    need: int
    defence: int
    stakes: int
    health: Health
    temperament: Temperament

    def worth(self, aim: int, power: int) -> float:
        net = power - self.overhead
        if net <= 0:
            return 0
        if self.use == "attack":
            hits = (
                (evocation.damage(aim, self.defence + roll, net), p)
                for roll, p in fudge_dice().items()
            )
            return sum(float(p) * min(1, 0.3 + 0.7 * hit / self.need) for hit, p in hits if hit)
        return min(1, net / self.need) if self.use == "block" else net >= self.need


def edge_for(mind: Mind, conditions: Conditions, spell: str) -> Edge:
    """Their specialisation, and the best focus item that they hold."""
    element, things = mind.scenario.spells[spell].element, mind.scenario.things
    foci = [things[id_].focus for id_ in conditions.things_of(mind.id)]
    fitting = [focus for focus in foci if focus and focus.element in (None, element)]
    own = mind.member.dfrpg.specialisations.get(element or "", Edge.model_construct())
    return Edge.model_construct(
        power=own.power + max((focus.power for focus in fitting), default=0),
        control=own.control + max((focus.control for focus in fitting), default=0),
    )


def resistance(mind: Mind, aimed: Aimed) -> int:
    skill = mind.scenario.spells[aimed.spell].effect.nature.resisted_by
    target = mind.scenario.cast.get(str(aimed.target))
    return target.fate_skill(skill) if target and skill and aimed.target != mind.id else 0


def venture(mind: Mind, conditions: Conditions, aimed: Aimed, places: tuple[str, str]) -> Venture:
    scenario, member, target = mind.scenario, mind.member, str(aimed.target)
    effect = scenario.spells[aimed.spell].effect
    use, edge = _USES.get(effect.kind, "maneuver"), edge_for(mind, conditions, aimed.spell)
    aim = scenario.aim_of(effect, mind.id, target)
    wide = aim == "place" or (aim == "other" and scenario.cast[target].headcount > 1)
    needs = {
        "attack": _TO_FINISH if aimed.to_finish else _TO_HURT,
        "block": _GOOD_BLOCK,
        "counterspell": mind.art.assessed.get(aimed.against or 0) or _UNKNOWN_SPELL,
        "maneuver": evocation.maneuver_cost(resistance(mind, aimed)),
    }
    ward = conditions.wards_of(places[1]) if places[0] != places[1] else 0
    return Venture(
        use,
        member.fate_skill("conviction") + edge.power,
        member.fate_skill("discipline") + edge.control + evocation.TAG * (target in mind.art.tags),
        member.dfrpg.rotes.get(aimed.spell),
        ward + evocation.WHOLE_PLACE * (wide and use in ("attack", "block")),
        needs[use],
        resistance(mind, aimed),
        _URGENT if aimed.by else 1,
        mind.health,
        mind.temperament,
    )


class Prospect(NamedTuple):
    value: float
    chance: float
    power: int


@lru_cache(maxsize=4096)
def best_power(venture: Venture, fixed: int | None = None) -> Prospect:
    most = max(1, venture.conviction) + _MOST_OVERDRAWN
    powers = [fixed] if fixed else sorted({*range(1, most + 1), venture.rote or 1})
    return max((_prospect(venture, power) for power in powers), key=lambda each: each.value)


def _prospect(venture: Venture, power: int) -> Prospect:
    strain = evocation.stress(power, venture.conviction)
    after = take_hit(venture.health, "mental", strain).health
    value, chance = -pain(venture.temperament, venture.health, "mental", strain), 0.0
    can_wait = venture.stakes < _URGENT and venture.use not in ("attack", "block")
    is_too_dear = after.taken_out or (can_wait and maims(venture.health, "mental", strain))
    for roll, likelihood in () if is_too_dear else fudge_dice().items():
        aim = venture.discipline + roll
        loose = evocation.uncontrolled(power, venture.discipline if power == venture.rote else aim)
        worth, backlash, _ = split(venture._replace(health=after), power, loose, aim)
        value += float(likelihood) * worth
        chance += float(likelihood) * venture.worth(aim, power - loose + backlash)
    return Prospect(value / venture.stakes, chance, power)


def split(venture: Venture, power: int, loose: int, aim: int) -> tuple[float, int, Track]:
    """The best share of the uncontrolled power to take as backlash, and on which track."""
    temperament = venture.temperament
    return max(
        (
            venture.stakes * venture.worth(aim, power - loose + backlash)
            - pain(temperament, venture.health, track, backlash)
            - _FALLOUT * temperament.price * (loose - backlash),
            backlash,
            track,
        )
        for backlash in range(loose + 1)
        for track in TRACKS
    )
