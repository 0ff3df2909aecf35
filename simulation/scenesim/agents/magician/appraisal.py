"""Sizing up one expected audience: its Skepticism, and what each prop could do with it."""

from functools import lru_cache
from typing import NamedTuple

from scenesim.agents.magician.approaches import Attempt, Lever
from scenesim.agents.magician.audience import Audience, Onlookers
from scenesim.agents.magician.craft import TRIES_A_DAY, TRIES_FORESEEN, Elicitation
from scenesim.agents.mind import Mind
from scenesim.rules.ladders import FAIR, Fudge
from scenesim.rules.observer.elicitation import Technique, is_majority
from scenesim.rules.observer.hypnosis import ENTRANCED, SKILL
from scenesim.rules.observer.skepticism import LARGE_CROWD, headcount
from scenesim.rules.observer.warming import bluff_modifier, crowd_warmth
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import MINUTE
from scenesim.world.audiences import in_the_mood, skepticism_of, takes_to

LONG_WORK = 30 * MINUTE
"""A preparation longer than this is made ahead, and only finished before the audience."""
WARM_UPS_A_DAY = 3
WARM_UP = ("", "warm up")
MOST_PROPS_WEIGHED = 2


type Counts = tuple[tuple[str, int], ...]


class Appraisal(NamedTuple):
    watching: tuple[str, ...]
    watchers: Counts
    listeners: Counts
    skepticism: Fudge
    skepticism_of_props: Fudge
    props_would_count: bool
    is_large: bool
    is_empty: bool = False


@lru_cache(maxsize=4096)
def appraise(
    scenario: Scenario, audience: Audience, places: tuple[str, str], entranced: tuple[str, ...] = ()
) -> Appraisal:
    """`places` are the caster's and the target's."""

    def doubt(onlookers: Onlookers, where: tuple[str, ...]) -> Fudge:
        everyone = [
            each
            for who, place, heads in onlookers
            for each in in_the_mood(
                scenario, [(ENTRANCED, 1)] if who in entranced else heads, place
            )
        ]
        return skepticism_of(scenario, everyone, where)[0]

    watchers, listeners = ({who: headcount(heads) for who, _, heads in it} for it in audience)
    both = sum(count for who, count in watchers.items() if who in listeners)
    return Appraisal(
        tuple(watchers),
        tuple(watchers.items()),
        tuple(listeners.items()),
        doubt(audience.of_casting, places),
        doubt(audience.of_props, places[:1]),
        is_majority(1 + both, 1 + sum(watchers.values())),
        sum(listeners.values()) > LARGE_CROWD,
        not listeners,
    )


def is_plain_audience(mind: Mind, people: int) -> bool:
    """Whether only its Skepticism matters, and not its warmth, its culture or any trance."""
    cultural = any(mind.scenario.props[id_].culture for id_ in mind.member.props)
    return people <= LARGE_CROWD and not cultural and SKILL not in mind.member.skills


def at_best(mind: Mind, possible: Onlookers, places: tuple[str, str]) -> Appraisal | None:
    """An audience as kind as any drawn from `possible`. None where more than doubt is at play."""
    scenario = mind.scenario
    if not is_plain_audience(mind, sum(headcount(heads) for _, _, heads in possible)):
        return None
    levels = [heads[0][0] + scenario.places[place].mood for _, place, heads in possible]
    fixed = [scenario.places[place].skepticism for place in places]
    lowest = Fudge(min([FAIR, *levels, *(level for level in fixed if level is not None)]))
    return Appraisal((), (), (), lowest, lowest, props_would_count=True, is_large=False)


def warm_up_skill(mind: Mind) -> str | None:
    trained = [name for name in mind.scenario.rules.warming.skills if name in mind.member.skills]
    return max(trained, key=mind.member.skill, default=None)


def levers(
    mind: Mind,
    spell: str,
    appraisal: Appraisal,
    held: dict[Technique, Elicitation],
    props: list[str],
    groundwork: tuple[str, ...],
    tick: int,
    rested: bool,
) -> tuple[Lever, ...]:
    """What each technique offers, from `props` that are quick and the long `groundwork`."""
    scenario = mind.scenario
    attempts: dict[Technique, list[Attempt]] = {technique: [] for technique in held}
    committed = [scenario.props[id_].technique for id_ in groundwork]
    for id_ in (*groundwork, *props) if appraisal.props_would_count else ():
        technique = scenario.props[id_].technique
        if (id_ in groundwork or technique not in committed) and takes_to(
            scenario, id_, mind.id, dict(appraisal.listeners)
        ):
            options = _attempts(mind, id_, spell, appraisal, id_ in groundwork, tick, rested)
            attempts.setdefault(technique, []).extend(options)
    for technique in committed:
        attempts.setdefault(technique, [])
    return tuple(
        Lever(
            technique,
            held[technique].bonus if technique in held else 0,
            _most_promising(options),
            technique in committed,
        )
        for technique, options in attempts.items()
    )


def _most_promising(attempts: list[Attempt]) -> tuple[Attempt, ...]:
    """A bag of many props must not multiply the plans to weigh: keep the surest and quickest."""
    if len(attempts) <= MOST_PROPS_WEIGHED:
        return tuple(attempts)
    rolled = [each for each in attempts if each.edge is not None]
    kept = [
        *sorted(rolled, key=lambda each: -(each.edge or 0))[:MOST_PROPS_WEIGHED],
        *[each for each in attempts if each.edge is None][:1],
        min(attempts, key=lambda each: each.takes),
    ]
    return tuple(dict.fromkeys(kept))


def _attempts(
    mind: Mind, id_: str, spell: str, appraisal: Appraisal, long: bool, tick: int, rested: bool
) -> list[Attempt]:
    craft, scenario, prop = mind.craft, mind.scenario, mind.scenario.props[id_]
    left_today = TRIES_A_DAY - (0 if rested else craft.tried_today[id_, spell])
    tries = min(1 if long else TRIES_FORESEEN, craft.uses_left(id_), left_today)
    is_a_speech = prop.technique == "bluff" and not prop.leaves_trace
    if tries <= 0 or (is_a_speech and appraisal.is_empty and not long):
        return []
    edge = mind.member.skill(prop.skill) + prop.bonus - appraisal.skepticism_of_props
    plain = Attempt(
        id_,
        edge if prop.is_rolled else None,
        tries,
        1 if long else prop.takes,
        prop.fades,
        prop.uses is not None,
    )
    if prop.technique != "bluff" or not appraisal.is_large:
        return [plain]
    warmth = crowd_warmth((craft.warmth_of(who, tick), count) for who, count in appraisal.listeners)
    attempts = [plain._replace(edge=edge + bluff_modifier(warmth))]
    skill = warm_up_skill(mind)
    if skill and warmth != "warm" and (rested or craft.tried_today[WARM_UP] < WARM_UPS_A_DAY):
        act = mind.member.skill(skill) - appraisal.skepticism_of_props
        attempts.append(plain._replace(warm_up=(act, scenario.rules.warming.takes)))
    return attempts
