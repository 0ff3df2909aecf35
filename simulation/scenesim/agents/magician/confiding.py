"""What a magician tells an ally of their prospects."""

from typing import NamedTuple

from scenesim.agents.magician.craft import Craft
from scenesim.rules.observer.casting import chance_before_rest
from scenesim.scenario.model import Scenario

_A_FAIR_SHOT = 0.3
_LONGEST_ODDS = 3
"""The most that Plausibility could ever have to spare, before it makes no difference."""


class Prospects(NamedTuple):
    could_beat: dict[str, int]
    """For each spell that they have a fair shot at, the most Skepticism that would allow it."""
    needs_help: bool
    """False while they are about to cast, and like their chances."""


def could_beat(scenario: Scenario, craft: Craft, spell: str, now: int) -> int | None:
    """They count on one level from each technique that they have a prop left for."""
    made = craft.elicitations.get(spell, {}).items()
    bonuses = {technique: it.bonus for technique, it in made if now < it.fades}
    for id_ in craft.props_for(spell):
        technique = scenario.props[id_].technique
        bonuses[technique] = max(1, bonuses.get(technique, 0))
    edges = range(_LONGEST_ODDS + 1)
    needed = (it for it in edges if chance_before_rest(it, craft.threshold) >= _A_FAIR_SHOT)
    if (edge := next(needed, None)) is None:
        return None
    return (scenario.spells[spell].plausibility or 0) + sum(bonuses.values()) - edge
