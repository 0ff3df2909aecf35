"""An adventure seed: a situation, with its future measured."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from typing import Any

from scenesim.adventure import levers, opening, pitch, situation
from scenesim.adventure.commands import carry_on
from scenesim.adventure.countdown import Line, countdown
from scenesim.adventure.cuts import Cut
from scenesim.adventure.dossier import Role, extras, roles
from scenesim.adventure.forecast import Forecast, forecast
from scenesim.adventure.futures import Moment
from scenesim.adventure.handles import handles
from scenesim.adventure.interventions import Interventions
from scenesim.adventure.levers import Lever
from scenesim.adventure.milestones import Key
from scenesim.adventure.picking import FEWEST_STEPS, Outline, builds_up, outline
from scenesim.adventure.questions import questions
from scenesim.adventure.reasons import Reasons
from scenesim.adventure.rulings import rulings
from scenesim.adventure.secrets import Secret, secrets
from scenesim.adventure.short_names import Page
from scenesim.adventure.standing import Standing
from scenesim.adventure.study import Study
from scenesim.adventure.verdicts import Question
from scenesim.adventure.words import Words
from scenesim.chronicle.events import Take
from scenesim.lab.recipe import Recipe
from scenesim.scenario.cues import Cue
from scenesim.scenario.model import Scenario
from scenesim.story.english import capitalised

FUTURES = 80
_A_TURNING = 0.3
"""What the best lever of a gripping seed adds to the chance."""


@dataclass
class Style:
    """What the seeds of one set share, so that they do not read alike."""

    titles: set[str] = field(default_factory=set)
    wordings: Counter[str] = field(default_factory=Counter)
    one_each: bool = False
    """Whether each has a scenario to itself, whose title and premise are then its own."""


@dataclass(frozen=True)
class Seed:
    id: str
    title: str
    hook: str
    situation: str
    way_in: str
    rulings: list[str]
    cast: list[Role]
    extras: str
    secrets: list[Secret]
    countdown: list[Line]
    crisis: Key
    futures: int
    at_stake: str
    chance: float
    mends_itself: bool
    levers: list[Lever]
    questions: list[str]
    common_knowledge: list[str]
    replay: str
    carry_on: str
    moment: Moment
    question: Question
    until: int
    cut: Cut
    words: Words

    @property
    def errors(self) -> dict[str, int]:
        return {"countdown": levers.error(self.futures), "levers": levers.error(self.futures // 2)}

    @property
    def numbered(self) -> list[tuple[int | None, Line]]:
        """Another ending has no number."""
        numbers = count(1)
        return [(None if it.instead_of else next(numbers), it) for it in self.countdown]

    def when(self, line: Line) -> str:
        return capitalised(self.words.when(line.t, self.moment.t))

    def span(self, line: Line) -> str:
        """Only for the crisis, since what goes with it moves with it."""
        ends = line.span if line.span and line.key == self.crisis else ()
        return " to ".join(self.words.when(it, line.t) for it in ends)

    def as_record(self) -> dict[str, Any]:
        return {
            "format": 1,
            "id": self.id,
            "title": self.title,
            "hook": self.hook,
            "situation": self.situation,
            "way_in": self.way_in,
            "rulings": self.rulings,
            "t": self.moment.t,
            "cast": [role._asdict() | {"others": [*role.others]} for role in self.cast],
            "extras": self.extras,
            "secrets": [secret.text for secret in self.secrets],
            "clues": [
                {"secret": position, "text": clue.text, "event": clue.event}
                for position, secret in enumerate(self.secrets)
                for clue in secret.clues
            ],
            "futures": self.futures,
            "error": {part: points / 100 for part, points in self.errors.items()},
            "countdown": [
                {
                    "text": f"{self.when(it)}. {it.text}.",
                    "probability": it.probability,
                    "t": it.t,
                    "instead_of": it.instead_of,
                    "between": it.span and [*it.span],
                }
                for it in self.countdown
            ],
            "at_stake": self.at_stake,
            "chance": self.chance,
            "levers": [
                {
                    "text": f"The party {it.text}",
                    "before": it.before,
                    "after": it.after,
                    "note": it.remark,
                    "how": it.how,
                }
                for it in self.levers
            ],
            "questions": self.questions,
            "replay": self.replay,
            "carry_on": self.carry_on,
        }


class Standard(IntEnum):
    """What a cut must offer, beyond three likely steps."""

    ANY = 0
    LEVERS = 1
    """The players can change something."""
    PLAYABLE = 2
    """Besides that, it builds up, and they have time to help."""
    GRIPPING = 3
    """Besides that, it is likely to go wrong, and they can turn it."""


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
    if standard is Standard.GRIPPING and _is_in_plain_sight(standing):
        return None
    ahead = forecast(moment, standing, futures, must_grip=standard >= Standard.PLAYABLE)
    if not ahead or _wears_off_first(standing, ahead):
        return None
    steps = outline(ahead)
    if len(steps.steps) < FEWEST_STEPS:
        return None
    walk = standing.walk(standing.start, standing.vantage) or 0
    is_playable = ahead.leaves_time(walk) and builds_up(ahead, steps.course)
    if standard >= Standard.PLAYABLE and not is_playable:
        return None
    is_as_billed = _keeps_the_promise(scenario, steps, words) and _follows_the_count(
        standing, ahead
    )
    if standard is Standard.GRIPPING and not (ahead.is_in_danger and is_as_billed):
        return None
    if not admits(steps):
        return None
    options = Interventions(standing, ahead, words, party)
    found = levers.measure(moment, standing, ahead, options, words)
    least = _A_TURNING if standard is Standard.GRIPPING else 0
    helps = any(it.helps and it.after - it.before >= least for it in found)
    if (standard >= Standard.PLAYABLE and not helps) or (standard is Standard.LEVERS and not found):
        return None
    return Study(standing, ahead, steps, found, words, party), moment


def _wears_off_first(standing: Standing, ahead: Forecast) -> bool:
    """Whether the spell to be kept will not last until the deadline, whatever anyone does."""
    if standing.stake.sort != "keeps":
        return False
    ours = standing.stake.who, standing.stake.spell
    ends = [it.until for it in standing.spells.values() if (it.actor, it.spell) == ours]
    is_due = bool(ends) and all(it is not None and it <= ahead.question.t for it in ends)
    return is_due or any(it.key in ahead.endings for it in ahead.likely("ends_expiry", least=0.1))


def _keeps_the_promise(scenario: Scenario, steps: Outline, words: Words) -> bool:
    """Whether any sensor or hazard that the premise names has a part in the countdown."""
    sensors = (it for it in scenario.sensors if words.names.sensor(it) in scenario.premise)
    hazards = (it.hazard.kind for it in scenario.places.values() if it.hazard)
    named = {*sensors, *(it for it in hazards if f"the {it}" in scenario.premise)}
    return named <= {
        each for it in steps.steps for each in (it.milestone.sensor, it.milestone.cause)
    }


def _follows_the_count(standing: Standing, ahead: Forecast) -> bool:
    """Whether whoever's look ends it doubts it already and has yet to see it, as the page says."""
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


def write(study: Study, moment: Moment, id_: str, recipe: Recipe, style: Style) -> Seed:
    """In the order of the page, since a name is given in full only the first time."""
    scenario, standing, page = moment.scenario, study.standing, Page(moment.scenario)
    style.titles.add(title := pitch.title(study, style.titles, style.one_each))
    first = not style.wordings[scenario.premise] or style.one_each
    style.wordings[scenario.premise] += 1
    hook, has_premise = pitch.hook(study, page, premise=first)
    premise = page.quote("" if has_premise else " ".join(scenario.premise.split()))
    facts = page.paragraph(situation.facts(study))
    at_stake = _at_stake(study)
    way_in = page.paragraph(opening.way_in(study))
    cast = roles(study)
    page.quote(" ".join(it.name for it in cast))
    cast = [
        it._replace(wants=page.tell(it.wants), blind_spot=page.tell(it.blind_spot)) for it in cast
    ]
    others = page.tell(extras(study))
    rules = [*map(page.paragraph, rulings(study))]
    reasons = Reasons(standing, study.forecast, study.words)
    lines = countdown(study.forecast, study.outline, study.words, reasons.for_line)
    lines = [it._replace(text=page.tell(it.text)) for it in lines]
    return Seed(
        id=id_,
        title=title,
        hook=hook,
        situation=" ".join(filter(None, (premise, facts))),
        way_in=way_in,
        rulings=rules,
        cast=cast,
        extras=others,
        countdown=lines,
        crisis=study.forecast.crisis.key,
        futures=len(study.forecast.verdicts),
        at_stake=page.tell(at_stake),
        chance=study.forecast.chance,
        mends_itself=study.forecast.mends_itself,
        levers=[
            it._replace(
                tried=it.tried._replace(text=page.tell(it.text)),
                note=page.tell(it.note),
                why=page.tell(it.why),
                how=capitalised(page.tell(how)),
            )
            for it, how in zip(study.levers, handles(study), strict=True)
        ],
        secrets=[
            Secret(
                capitalised(page.tell(text)), [it._replace(text=page.tell(it.text)) for it in clues]
            )
            for text, clues in secrets(study)
        ],
        questions=[capitalised(page.tell(it)) for it in questions(study)],
        common_knowledge=opening.common_knowledge(study),
        replay=recipe.command(moment.seed),
        carry_on=carry_on(recipe, moment, study.levers),
        moment=moment,
        question=study.forecast.question,
        until=study.forecast.until,
        cut=standing.cut,
        words=study.words,
    )


def _at_stake(study: Study) -> str:
    standing, stake = study.standing, study.standing.stake
    if stake.sort == "keeps" and not standing.is_cast:
        return study.say("stake.raises")
    recast = (it for it in study.forecast.likely("recasts") if it.milestone.spell == stake.spell)
    if stake.sort == "keeps" and any(recast):
        return study.say("stake.unbroken")
    if stake.sort == "works" and standing.scenario.spells[str(stake.spell)].complexity:
        return study.say("stake.completes")
    return study.say(f"stake.{stake.sort}")
