"""The steps of a countdown, in words: the likeliest course, and then the other ways it can end."""

from collections.abc import Callable
from typing import NamedTuple

from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Step
from scenesim.adventure.milestones import Key
from scenesim.adventure.ordering import in_order
from scenesim.adventure.picking import Outline
from scenesim.adventure.relevance import is_a_desertion, is_aside
from scenesim.adventure.verdicts import UNDOINGS
from scenesim.adventure.words import Words
from scenesim.story.english import capitalised

_NOT_ALWAYS, _ALL_BUT_A_FEW = 0.9, 0.98
_WELL_BEFORE = 1800
_MEETINGS = "strikes", "seizes", "sleep_other", "lulled"


class Line(NamedTuple):
    key: Key
    t: int
    text: str
    probability: float
    instead_of: int | None
    """For another ending, the number of the step that it takes the place of."""
    span: tuple[int, int] | None = None
    """Its earliest and latest usual times, if they are far apart."""


def countdown(
    forecast: Forecast, outline: Outline, words: Words, why: Callable[[Key], str] = lambda _: ""
) -> list[Line]:
    located: set[str | None] = set()

    def line(step: Step, entry: str, instead_of: int | None = None) -> Line:
        plain = step.worded(words, _use(forecast, step))
        joint = "line.sequel" if step.sort in ("recasts", "never", *UNDOINGS) else "line.because"
        reasoned = words.say(joint, step=step.worded(words, "lead") or plain, why=why(step.key))
        told = reasoned or plain
        if step.sort in _MEETINGS and step.place not in located:
            located.add(step.place)
            told = words.say("line.where", step=told, place=step.place) or told
        text = capitalised(words.say(entry, step=told))
        span = step.span and (max(forecast.t, min(step.span[0], step.t)), max(step.span[1], step.t))
        return Line(step.key, step.t, text, step.probability, instead_of, span)

    course = in_order(forecast, outline.course)
    keys = [it.key for it in course]
    crisis = keys.index(forecast.crisis.key)
    ending = next((at for at, it in enumerate(keys) if it in forecast.endings), len(keys) - 1)
    lines: list[Line] = []
    for at, step in enumerate(course):
        lines.append(line(step, _frame(forecast, step)))
        for other in outline.other_endings:
            if other.key not in forecast.endings:
                lines += [line(other, "line.instead", at + 1)] if at == crisis else []
            elif at == _place_for(other, course, forecast, ending):
                entry = "line.early" if at < ending else "line.or"
                lines.append(line(other, entry, ending + 1))
    return lines


def _place_for(other: Step, course: list[Step], forecast: Forecast, ending: int) -> int:
    """The step that it follows: the ending, unless it usually comes well before that."""
    if other.t >= min(forecast.crisis.t, course[ending].t) - _WELL_BEFORE:
        return ending
    return max(0, sum(it.t <= other.t for it in course) - 1)


def _use(forecast: Forecast, step: Step) -> str:
    if step.sort == "holds" and not forecast.is_cast:
        return "raised"
    is_a_restart = step.sort == "begins" and forecast.is_begun
    return "anew" if is_a_restart and step.milestone.spell == forecast.focus else "step"


def _frame(forecast: Forecast, step: Step) -> str:
    crisis = forecast.crisis
    if is_a_desertion(forecast, step):
        return "line.desertion"
    if is_aside(forecast, step):
        return "line.aside"
    is_regardless = crisis.probability <= _NOT_ALWAYS and step.probability >= _ALL_BUT_A_FEW
    is_later = step.t > crisis.t and step.key not in forecast.endings
    return "line.anyway" if is_regardless and is_later else "line.plain"
