"""The cast at a moment: what each can do, what each wants, and what each does not know."""

from collections.abc import Iterator
from typing import NamedTuple

from scenesim.adventure.blind_spots import blind_spots
from scenesim.adventure.desires import desires, is_at_stake, live_wants
from scenesim.adventure.head_count import counts_as
from scenesim.adventure.milestones import JOURNEYS
from scenesim.adventure.study import Study
from scenesim.chronicle.events import Take
from scenesim.rules.ladders import FAIR, FATE, FUDGE, Fudge
from scenesim.rules.observer.skepticism import median
from scenesim.scenario.effects import EFFECTS
from scenesim.scenario.repertoire import reactions_of, repertoire
from scenesim.story.english import capitalised, listed

_MOST_ROWS, _MOST_EXTRAS, _MOST_WANTS, _MOST_SPELLS = 7, 5, 2, 3
_USUALLY = 0.7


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
    counts_as: str = ""
    """A believer or a doubter, if the stake hangs on belief."""
    note: str = ""
    """The author's line to play them by."""

    @property
    def sketch(self) -> str:
        return f"{self.note} {self.can}".strip()


def roles(study: Study) -> list[Role]:
    """The one whose stake it is, then those who threaten it, then those who can tip it."""
    standing, names, cast = study.standing, study.words.names, study.standing.scenario.cast
    rows: dict[object, list[str]] = {}
    for who in study.principals:
        member = cast[who]
        plain = member.kind in ("scientist", "bystander") and not desires(
            standing, study.words, who
        )
        alike = member.kind, standing.place[who], standing.doubt[who], member.routine, member.note
        rows.setdefault(repr(alike) if plain and who != standing.stake.who else who, []).append(who)
    found, said = [], set[str]()

    def fresh(options: Iterator[str]) -> str:
        said.add(text := next((it for it in options if it and it not in said), ""))
        return text

    for people in [*rows.values()][:_MOST_ROWS]:
        who, member = people[0], cast[people[0]]
        wants = "; ".join(_wants(study, who))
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
                fresh(blind_spots(study, people)),
                _powers(study, who),
                _heading(study, who),
                tuple(people[1:]),
                counts_as(study, who),
                _note(member.note),
            )
        )
    return found


def extras(study: Study) -> str:
    """Everyone else in a line, onlookers first. They may be witnesses, votes or hands."""
    standing, cast = study.standing, study.standing.scenario.cast
    rest = [it for it in standing.place if it not in (*study.principals, *standing.down)]
    levered = {who for it in study.levers for who in it.tried.people}
    rest.sort(key=lambda it: (it not in standing.onlookers, it not in levered, -cast[it].headcount))
    groups: dict[str, list[str]] = {}
    for who in rest[:_MOST_EXTRAS]:
        size = f"{cast[who].headcount:,}" * (cast[who].kind == "crowd")
        kind = cast[who].kind * bool(repertoire(standing.scenario, who))
        level = FUDGE.name(standing.doubt[who]) * standing.hangs_on_belief
        notes = ", ".join(filter(None, (size, kind, level)))
        name = study.words.people([who]).name + f" ({notes})" * bool(notes)
        groups.setdefault(standing.place[who], []).append(name)
    names = study.words.names
    where = "; ".join(f"{listed(it)} {names.in_place(place)}" for place, it in groups.items())
    return ". ".join(filter(None, (where, capitalised(_side_plot(study, rest[:_MOST_EXTRAS])))))


def _side_plot(study: Study, people: list[str]) -> str:
    """A theft by one of them is there for a game master who wants a second thread."""
    for theft in study.standing.of_kind(Take):
        if theft.actor in people and study.standing.holder[theft.thing] == theft.actor:
            return study.say("side.took", who=theft.actor, thing=theft.thing)
    for step in study.forecast.likely("takes", "seizes", least=_USUALLY):
        if step.milestone.who in people and step.t <= study.forecast.question.t:
            return study.say("side.takes", when=study.about(step), step=step.worded(study.words))
    return ""


def _note(written: str) -> str:
    text = capitalised(" ".join(written.split()))
    return f"{text}." if text[-1:].isalnum() else text


def _wants(study: Study, who: str) -> list[str]:
    """What bears on the stake comes first, and to stay put goes without saying."""
    standing, hero = study.standing, study.standing.champion
    wants = desires(standing, study.words, who)
    staying = study.say("want.stay", place=standing.place[who])
    name = study.words.people([hero]).name
    if who in standing.friends_of(hero) and not any(name in it for it in wants):
        mine = [it for it in wants if not any(name in it for name in _strangers(study))]
        wants = [study.say("want.help", target=hero), *mine[:1]]
    keeps = standing.stake.sort == "keeps" and standing.is_cast and who == standing.stake.who
    if keeps and not any(is_at_stake(standing, who, it) for it in live_wants(standing, who)):
        wants = [*wants[:1], study.say("want.keep_up")]
    for id_ in standing.scenario.places:  # one journey is not two wants
        going, there = study.say("want.reach", place=id_), study.words.names.place(id_)
        if going in wants and any(f"to {there}" in it for it in wants if it != going):
            wants.remove(going)
    return ([it for it in wants if it != staying] or wants)[:_MOST_WANTS]


def _strangers(study: Study) -> list[str]:
    others = (
        it
        for it in study.standing.place
        if it not in (*study.principals, *study.standing.onlookers)
    )
    return [study.words.names.person(it) for it in others]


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
    else:
        shift = study.standing.doubt[who] - median(member.heads)
        levels = [f"{count:,} {FUDGE.name(Fudge(it + shift))}" for it, count in member.heads]
        figures = study.say("can.mixed", levels=len(levels) > 1 and listed(levels, len(levels)))
    casts = study.say("can.casts", spells=listed(spells))
    held = study.standing.artifacts_of(who).items()
    lent = (study.say("can.artifact", thing=id_, spells=_spell(study, it)) for id_, it in held)
    told = figures, _defences(study, who), casts, *lent, _improvised(study, who)
    return " ".join(filter(None, told))


def _improvised(study: Study, who: str) -> str:
    """What a mystic's sentences come to, since their words tell a game master little."""
    scenario = study.standing.scenario
    kinds = {scenario.spells[it].effect.kind for it in repertoire(scenario, who)}
    kinds -= {scenario.spells[it].effect.kind for it in scenario.cast[who].spells}
    feats = [it for kind in EFFECTS if kind in kinds and (it := study.say(f"feat.{kind}"))]
    return study.say("can.speak", feats=listed(feats, len(EFFECTS)))


def _defences(study: Study, who: str) -> str:
    """For someone who is likely to be attacked."""
    if not any(it.milestone.whom == who for it in study.forecast.likely("strikes")):
        return ""
    member = study.standing.scenario.cast[who]
    skills = {it: FATE.name(member.fate_skill(it)) for it in ("athletics", "endurance")}
    return study.say("can.defend", **skills)


def _spell(study: Study, id_: str) -> str:
    spell = study.standing.scenario.spells[id_]
    if spell.system == "observer":
        return study.say("can.believe", spell=id_, level=FUDGE.name(spell.plausibility))
    kind = "ritual" if spell.complexity else spell.effect.kind
    if kind == "harm" and spell.power:
        return study.say("can.blast", spell=id_, power=spell.power)
    plain = study.say("can.other", spell=id_)
    glossed = study.say(f"can.{kind}", spell=id_) or plain
    gloss = glossed.removeprefix(plain).strip(" ()").rpartition(" ")[2]
    return plain if gloss in plain.casefold() else glossed


def _heading(study: Study, who: str) -> str:
    if who in study.standing.bound:
        return study.say("idle.bound", place=study.standing.bound[who])
    trips = (it for it in study.forecast.likely(*JOURNEYS, least=0.5) if it.milestone.who == who)
    first = min(trips, key=lambda it: it.t, default=None)
    if not first or first.sort != "rounds" or first.t > study.forecast.question.t:
        return ""
    place = first.milestone.place
    is_a_move = place != study.standing.place[who]
    return study.say("idle.rounds", place=is_a_move and place, when=study.about(first))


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
