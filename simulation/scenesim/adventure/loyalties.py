"""Who has been written to be for or against whom."""

from scenesim.scenario.effects import ASLEEP, HURT, TAKEN_OUT
from scenesim.scenario.model import Scenario
from scenesim.scenario.wants import Want


def is_against(scenario: Scenario, who: str, whom: str, prize: str | None) -> bool:
    """To want the `prize` too, or to guard it, is to be against anyone who wants it."""
    theirs = scenario.cast[whom]
    sought = {(want.target, want.is_) for want in theirs.wants if want.is_}
    is_contested = prize and any(it.have == prize for it in theirs.wants)

    def opposes(want: Want) -> bool:
        return bool(
            (want.target == whom and want.is_ in (HURT, TAKEN_OUT, ASLEEP))
            or (is_contested and prize in (want.have, want.protect))
            or (want.prevent in scenario.spells and want.prevent in theirs.spells)
            or want.expose == whom
            or (want.target, want.is_not) in sought
        )

    return whom in scenario.cast[who].rivals or any(map(opposes, scenario.cast[who].wants))


def is_for(scenario: Scenario, who: str, whom: str) -> bool:
    def serves(want: Want) -> bool:
        shields = want.target == whom and want.is_ == "protected"
        return shields or whom in (want.help, want.protect)

    return whom in scenario.cast[who].allies or any(map(serves, scenario.cast[who].wants))
