"""The cast at a moment: what each can do, what each wants, and what each does not know."""

from collections.abc import Iterator
from typing import NamedTuple

from scenesim.adventure.blind_spots import blind_spots
from scenesim.adventure.desires import desires
from scenesim.adventure.study import Study
from scenesim.chronicle.events import Take
from scenesim.rules.ladders import FAIR, FATE, FUDGE
from scenesim.rules.snafu.circles import SENTENCES
from scenesim.scenario.magic import CASTERS
from scenesim.scenario.repertoire import known_words, reactions_of
from scenesim.story.english import listed
from scenesim.story.names import spaced

_MOST_ROWS, _MOST_WANTS, _MOST_SPELLS, _MOST_WORDS = 8, 2, 3, 6


class Role(NamedTuple):
    id: str
    name: str
    kind: str
    at: str
    skepticism: str
    wants: str
    blind_spot: str
    can: str
    """A caster's spells, and the figures to roll against."""
    heading: str
    """Where their daily round takes them next, and when."""
    others: tuple[str, ...] = ()
    """Those who share the row, being alike in everything but name."""


def roles(study: Study) -> list[Role]:
    """The one whose stake it is, then those who threaten it, then its audience."""
    standing, names, cast = study.standing, study.words.names, study.standing.scenario.cast
    casters = (who for who in cast if cast[who].kind in CASTERS.values())
    levered = (who for it in study.levers for who in it.tried.people)
    principals = standing.stake.who, *study.forecast.culprits, *study.foes
    billing = (*principals, *standing.onlookers, *levered, *casters, *cast)
    rows: dict[object, list[str]] = {}
    for who in (it for it in dict.fromkeys(billing) if it in standing.place):
        member = cast[who]
        plain = member.kind in ("scientist", "bystander") and not desires(
            standing, study.words, who
        )
        alike = member.kind, standing.place[who], standing.doubt[who], member.routine
        rows.setdefault(repr(alike) if plain and who != standing.stake.who else who, []).append(who)
    found, said = [], set[str]()

    def fresh(options: Iterator[str]) -> str:
        said.add(text := next((it for it in options if it and it not in said), ""))
        return text

    for people in [*rows.values()][:_MOST_ROWS]:
        who, member = people[0], cast[people[0]]
        wants = "; ".join(desires(standing, study.words, who)[:_MOST_WANTS])
        found.append(
            Role(
                who,
                names.people(people),
                f"{member.headcount:,} people" if member.kind == "crowd" else member.kind,
                names.place(standing.place[who]),
                FUDGE.name(standing.doubt[who]),
                study.say("want.down")
                if who in standing.down
                else wants
                or fresh(_idle(study, people))
                or study.say("idle.stays", place=standing.place[who]),
                fresh(blind_spots(study, people)) or study.say("blind.nothing"),
                _powers(study, who),
                _heading(study, who),
                tuple(people[1:]),
            )
        )
    return found


def _powers(study: Study, who: str) -> str:
    scenario = study.standing.scenario
    member = scenario.cast[who]
    spells = [_spell(study, it) for it in member.spells[:_MOST_SPELLS]]
    if member.kind == "magician":
        usual = scenario.rules.casting_threshold
        level = FUDGE.name(usual if member.threshold is None else member.threshold)
        figures = study.say("can.magician", level=level)
    elif member.kind == "wizard":
        skills = {it: FATE.name(member.fate_skill(it)) for it in ("conviction", "discipline")}
        figures = study.say("can.wizard", **skills)
    elif member.kind == "mystic":
        figures = study.say("can.mystic", circle=str(member.snafu.circle), die=member.snafu.agency)
        if member.snafu.circle >= SENTENCES and not spells:
            known = sorted(spaced(scenario.words[it].name) for it in known_words(scenario, member))
            spells = [study.say("can.speak", vocabulary=listed(known, _MOST_WORDS))]
    else:
        return ""
    return f"{figures} {study.say('can.casts', spells=listed(spells))}".strip()


def _spell(study: Study, id_: str) -> str:
    spell = study.standing.scenario.spells[id_]
    if spell.system == "observer":
        return study.say("can.believe", spell=id_, level=FUDGE.name(spell.plausibility))
    kind = "ritual" if spell.complexity else spell.effect.kind
    plain, glossed = study.say("can.other", spell=id_), study.say(f"can.{kind}", spell=id_)
    gloss = glossed.removeprefix(plain).strip(" ()").rpartition(" ")[2]
    return plain if gloss in plain.casefold() else glossed


def _heading(study: Study, who: str) -> str:
    if who in study.standing.bound:
        return study.say("idle.bound", place=study.standing.bound[who])
    for step in study.forecast.steps:
        it = step.milestone
        if (
            it.sort == "rounds"
            and it.who == who
            and step.t <= study.forecast.question.t
            and step.probability >= 0.5
            and it.place != study.standing.place[who]
        ):
            return study.say("idle.rounds", place=it.place, time=study.when(step.t))
    return ""


def _idle(study: Study, people: list[str]) -> Iterator[str]:
    """For those with no wants, whatever their habits show."""
    standing, scenario, who = study.standing, study.standing.scenario, people[0]
    member, here = scenario.cast[who], standing.place[who]
    if who == standing.stake.who:
        yield study.say("idle.target")
    if any(it.at and it.target == who for each in scenario.cast.values() for it in each.wants):
        yield study.say("idle.awaits")
    for id_ in standing.sensors:
        if scenario.sensors[id_].shown_in == here and member.kind != "crowd":
            yield study.say("idle.watches", sensor=id_)
    if standing.holder.get(str(standing.stake.thing)) == who:
        yield study.say("want.keep")
    if any(it.holder == who and it.thing == standing.stake.thing for it in standing.of_kind(Take)):
        yield study.say("idle.robbed")
    if any(it.milestone.who == who for it in study.forecast.likely("tells", least=0.5)):
        if standing.doubt[who] <= FAIR:
            yield study.say("idle.gossips")
    curious = reactions_of(scenario, member) & {"investigates", "gathers", "explains"}
    mood = (
        "doubts"
        if standing.doubt[who] > FAIR
        else "believes"
        if standing.doubt[who] < FAIR
        else "neither"
    )
    if member.kind == "scientist" and mood == "doubts":
        yield study.say("idle.studies")
    habit = "idle.busy" if member.routine else "idle.stays"
    entry = f"idle.{mood}" if curious or mood != "neither" else habit
    yield from (study.say(entry, place=here) for _ in range(2))
