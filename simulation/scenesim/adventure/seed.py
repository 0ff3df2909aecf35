"""An adventure seed: a situation, with its future measured."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from scenesim.adventure import levers, opening, pitch, situation
from scenesim.adventure.commands import carry_on
from scenesim.adventure.countdown import Line, countdown
from scenesim.adventure.cuts import Cut
from scenesim.adventure.dossier import Role, extras, roles
from scenesim.adventure.futures import Moment
from scenesim.adventure.handles import handles
from scenesim.adventure.levers import Lever
from scenesim.adventure.milestones import Key
from scenesim.adventure.questions import questions
from scenesim.adventure.reasons import Reasons
from scenesim.adventure.rulings import rulings
from scenesim.adventure.secrets import Secret, secrets
from scenesim.adventure.short_names import Page
from scenesim.adventure.study import Study
from scenesim.adventure.verdicts import Question
from scenesim.adventure.words import Words
from scenesim.lab.recipe import Recipe
from scenesim.story.english import capitalised

FUTURES = 80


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
