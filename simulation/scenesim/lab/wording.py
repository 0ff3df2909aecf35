"""Numbers and plots in a game master's words."""

from collections.abc import Iterable
from fractions import Fraction

from scenesim.lab.digest import Step
from scenesim.lab.rates import Difference, Rate
from scenesim.mapping.labels import duration
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import DAY, TICK_SECONDS
from scenesim.story.english import capitalised

_STEPS = {
    ("cast", "success"): "{who} casts {spell}",
    ("cast", "failure"): "{who} fails to cast {spell}",
    ("cast", "blocked"): "{who} is blocked from casting {spell}",
    ("challenge", "stands"): "{spell} survives a challenge",
    ("challenge", "collapses"): "{spell} is disbelieved",
    ("spell_end", "challenge"): "{spell} collapses",
    ("spell_end", "sleep"): "{spell} ends when {who} sleeps",
    ("spell_end", "expiry"): "{spell} runs out",
    ("spell_end", "counterspell"): "{spell} is countered",
    ("spell_end", "dismissed"): "{who} dismisses {spell}",
    ("spell_end", "taken_out"): "{spell} ends when {who} is taken out",
}


def name_of(scenario: Scenario, section: str, id_: str | None) -> str:
    entry = getattr(scenario, section, {}).get(id_)
    return getattr(entry, "name", "") or id_ or "nobody"


def step_text(scenario: Scenario, step: Step) -> str:
    who, spell = name_of(scenario, "cast", step.actor), name_of(scenario, "spells", step.spell)
    template = _STEPS.get((step.kind, step.result or ""), "{spell}, by {who}: {result}")
    if "{who}" not in template and sum(bool(it.spells) for it in scenario.cast.values()) > 1:
        template += " ({who})"
    return template.format(who=who, spell=spell, result=step.result)


def is_echo(step: Step) -> bool:
    """A lost challenge and the end that it brings are one moment to a reader."""
    return (step.kind, step.result) == ("spell_end", "challenge")


def plot_text(scenario: Scenario, plot: Iterable[Step]) -> str:
    told = [step_text(scenario, step) for step in plot if not is_echo(step)]
    return capitalised("; ".join(told)) or "Nobody casts anything"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def percent(share: float | Fraction) -> str:
    """Never rounded to a certainty that it is not.

    >>> percent(0.8222), percent(0.0001), percent(1)
    ('82.2%', '<0.1%', '100%')
    """
    if share in (0, 1):
        return f"{share:.0%}"
    return "<0.1%" if share < 0.0005 else ">99.9%" if share >= 0.9995 else f"{share:.1%}"


def interval(rate: Rate) -> str:
    return f"{percent(rate.low)} to {percent(rate.high)}"


def points(difference: Difference) -> str:
    change, low, high = (100 * it for it in (difference.change, difference.low, difference.high))
    return f"{change:+.1f} ({low:+.1f} to {high:+.1f})"


def verdict(difference: Difference) -> str:
    if difference.seed is None:
        return "same in every run"
    if difference.is_noise:
        return "could be noise"
    return "more often" if difference.change > 0 else "less often"


def moment(scenario: Scenario, seconds: int) -> str:
    clock, tick = scenario.clock, seconds // TICK_SECONDS
    if scenario.lasts * TICK_SECONDS <= 600:
        return duration(seconds)
    return clock.stamp(tick) if scenario.starts + scenario.lasts > DAY else clock.face(tick)
