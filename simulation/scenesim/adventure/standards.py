"""Studying a cut, for only as long as it may still make a seed worth running."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum

from scenesim.adventure import levers
from scenesim.adventure.cuts import Cut
from scenesim.adventure.forecast import Forecast, forecast
from scenesim.adventure.futures import Moment
from scenesim.adventure.interventions import Interventions
from scenesim.adventure.picking import FEWEST_STEPS, Outline, builds_up, outline
from scenesim.adventure.standing import Standing
from scenesim.adventure.study import Study
from scenesim.adventure.words import Words
from scenesim.chronicle.events import Take
from scenesim.scenario.cues import Cue
from scenesim.scenario.model import Scenario

_A_TURNING = 0.3
"""What the best lever of a gripping seed adds to the chance."""
_NO_CONTEST = 0.85
_FEWEST_PEOPLE, _FEWEST_PLANS = 3, 2


class Standard(IntEnum):
    """What a cut must offer, beyond three likely steps."""

    ANY = 0
    LEVERS = 1
    """The players can change something."""
    PLAYABLE = 2
    """Besides that, it builds up, and they have time to help."""
    GRIPPING = 3
    """Besides that, it is likely to go wrong, and they can turn it."""
    FULL = 4
    """Besides that, it has the people and the choice of plans to fill an evening."""


def study(
    scenario: Scenario,
    cut: Cut,
    party: Sequence[str],
    futures: int,
    words: Words,
    standard: Standard,
    admits: Callable[[Outline], bool],
) -> tuple[Study, Moment] | None:
    """None if it falls short of the `standard`. The `party` is offstage until the cut."""
    arrivals = tuple(Cue.model_construct(who=who, put=scenario.cast[who].at) for who in party)
    moment, standing = Moment(scenario, cut.log.seed, cut.tick, arrivals), Standing(scenario, cut)
    if cut.stake.who not in standing.place or cut.stake.who in standing.down:
        return None
    if cut.stake.sort == "works" and standing.in_effect(cut.stake.spell):
        return None
    if standard >= Standard.GRIPPING and _is_in_plain_sight(standing):
        return None

    def sketch(ahead: Forecast) -> Study:
        return Study(standing, ahead, outline(ahead), [], words, party)

    ahead = forecast(moment, standing, futures, lambda it: _is_promising(sketch(it), standard))
    if not ahead or not _is_worth_levers(found := sketch(ahead), standard):
        return None
    if not admits(found.outline):
        return None
    options = Interventions(standing, ahead, words, party)
    found = replace(found, levers=levers.measure(moment, standing, ahead, options, words))
    return (found, moment) if _can_be_turned(found, standard) else None


def _is_promising(study: Study, standard: Standard) -> bool:
    """What even a few futures can tell."""
    standing, ahead = study.standing, study.forecast
    walk = standing.walk(standing.start, standing.vantage) or 0
    if standard >= Standard.PLAYABLE and (
        ahead.chance >= _NO_CONTEST or not ahead.leaves_time(walk)
    ):
        return False
    is_as_billed = _follows_the_count(standing, ahead) and _keeps_the_promise(study)
    if standard >= Standard.GRIPPING and not is_as_billed:
        return False
    is_slight = ahead.mends_itself or len(study.principals) < _FEWEST_PEOPLE
    return standard < Standard.FULL or not is_slight


def _is_worth_levers(study: Study, standard: Standard) -> bool:
    ahead = study.forecast
    return (
        len(study.steps) >= FEWEST_STEPS
        and not _wears_off_first(study.standing, ahead)
        and _is_promising(study, standard)
        and (standard < Standard.PLAYABLE or builds_up(ahead, study.outline.course))
        and (standard < Standard.GRIPPING or ahead.is_in_danger)
    )


def _can_be_turned(study: Study, standard: Standard) -> bool:
    gains = [it.after - it.before for it in study.levers if it.helps]
    return (
        (standard < Standard.LEVERS or bool(study.levers))
        and (standard < Standard.PLAYABLE or bool(gains))
        and (standard < Standard.GRIPPING or max(gains) >= _A_TURNING)
        and (standard < Standard.FULL or len(gains) >= _FEWEST_PLANS)
    )


def _wears_off_first(standing: Standing, ahead: Forecast) -> bool:
    """Whether the spell to be kept will not last until the deadline, whatever anyone does."""
    if standing.stake.sort != "keeps":
        return False
    ours = standing.stake.who, standing.stake.spell
    ends = [it.until for it in standing.spells.values() if (it.actor, it.spell) == ours]
    is_due = bool(ends) and all(it is not None and it <= ahead.question.t for it in ends)
    return is_due or any(it.key in ahead.endings for it in ahead.likely("ends_expiry", least=0.1))


def _keeps_the_promise(study: Study) -> bool:
    """Whether any sensor or hazard that the premise names has a part in the countdown."""
    scenario, names = study.standing.scenario, study.words.names
    sensors = (it for it in scenario.sensors if names.sensor(it) in scenario.premise)
    hazards = (it.hazard.kind for it in scenario.places.values() if it.hazard)
    named = {*sensors, *(it for it in hazards if f"the {it}" in scenario.premise)}
    return named <= {
        each for it in study.steps for each in (it.milestone.sensor, it.milestone.cause)
    }


def _follows_the_count(standing: Standing, ahead: Forecast) -> bool:
    """Whether the page's count of heads explains both that it stands and that it will fall."""
    if standing.audience and standing.audience.noes > standing.audience.ayes:
        return False
    if not (who := next(iter(ahead.doubters), None)):
        return True
    is_a_doubter = standing.doubt[who] > standing.limit or standing.doubts(who)
    return is_a_doubter and who not in standing.onlookers


def _is_in_plain_sight(standing: Standing) -> bool:
    """Whether someone stands by as they are cursed or robbed, which no table would swallow."""
    focus, who = standing.focus, standing.stake.who
    for theft in standing.of_kind(Take, who):
        onlookers = {*theft.witnesses} - {theft.holder}
        if theft.thing == standing.stake.thing and onlookers & {*standing.opponents_of(who)}:
            return True
    is_a_curse = standing.is_begun and focus and focus.target == who != focus.actor
    return bool(is_a_curse and focus and focus.place == standing.place[who])
