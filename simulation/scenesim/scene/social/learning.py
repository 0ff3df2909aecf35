"""Coming to know of something."""

from collections.abc import Collection

from scenesim.agents.character import Character
from scenesim.agents.knowledge import NEWS_FOR, Belief, Report
from scenesim.chronicle.event import Event
from scenesim.chronicle.social import Source
from scenesim.scenario.times import MINUTE
from scenesim.scene.agenda import Due
from scenesim.scene.stage import Stage

_TO_TAKE_IT_IN = MINUTE
_BEFORE_IT_COMES_UP = MINUTE, 6 * MINUTE


def all_learn(
    stage: Stage,
    happened: Event,
    report: Report,
    know_who: Collection[str] | None = None,
    shows_afar: bool = True,
) -> None:
    """Everyone who witnessed it. By default they all know who did it."""
    visual = "sight" in stage.scenario.spells[report.subject].senses
    for who in happened.witnesses:
        person = stage.world.people[who]
        seen = visual and "sight" in person.senses
        is_near = know_who is None or who in know_who
        if is_near or shows_afar:
            theirs = report if is_near else report._replace(by=None)
            learn(stage, person, theirs, "seen" if seen else "heard", happened.id)


def learn(
    stage: Stage,
    person: Character,
    report: Report,
    source: Source,
    event: int,
    via: str | None = None,
) -> None:
    belief = Belief(report, source, event, stage.now, via)
    if not (person.reactions or person.deliberation) or not person.knowledge.add(belief):
        return
    if report.by != person.id or person.member.allies:
        stage.news_until = max(stage.news_until, stage.now + NEWS_FOR)
    if person.deliberation and report.by != person.id:
        _change_plans(stage, person, belief)
    if person.reactions and report.by != person.id and report.topic not in ("sensor", "theft"):
        delay = 1 if report.topic == "attack" else _TO_TAKE_IT_IN
        stage.schedule(stage.now + delay, Due.REACT, person, belief)
    get_talking(stage, person)


def _change_plans(stage: Stage, person: Character, belief: Belief) -> None:
    report, spell = belief.report, belief.report.enchantment
    if report.topic == "sensor":
        person.known_sensors |= {report.subject}
    elif report.topic == "theft" and report.by and not belief.is_first_hand:
        person.beliefs.conditions.moved_things[report.subject] = report.by
    elif report.topic == "working" and report.by and not belief.is_first_hand:
        person.beliefs.hear_of(report.by, report.place, report.subject, stage.now)
    elif spell and report.topic == "trick":
        person.beliefs.conditions.forget(spell.casting)
    elif spell and (belief.source in ("told", "recorded") or not spell.effect.nature.visible):
        if spell.casting not in person.seen_spells or belief.source != "told":
            person.beliefs.conditions.add(spell)
    stage.world.stirred.add(person.place)  # their own eyes may say otherwise
    stage.prompt(person, *filter(None, [belief.event]))


def get_talking(stage: Stage, person: Character) -> None:
    if person.awake and person.talks_at <= stage.now and person.has_news(stage.now):
        if "talks" in person.reactions or person.member.allies:
            person.talks_at = stage.now + stage.dice.between(
                *_BEFORE_IT_COMES_UP, person.id, "talk"
            )
            stage.schedule(person.talks_at, Due.TALK, person)
