"""How the party might pull a lever: what would move each person, and what there is to roll."""

from collections.abc import Iterator, Sequence

from scenesim.adventure.cuts import threatens
from scenesim.adventure.desires import desire, live_wants, spell_for
from scenesim.adventure.interventions import Intervention
from scenesim.adventure.removals import STAND_OFFS, way_to_stop
from scenesim.adventure.study import Study
from scenesim.adventure.words import roughly
from scenesim.rules.ladders import FAIR, FATE, FUDGE, GOOD, GREAT, MEDIOCRE, SUPERB, Fudge
from scenesim.scenario.effects import ASLEEP, HURT, TAKEN_OUT
from scenesim.scenario.repertoire import repertoire
from scenesim.scenario.times import MINUTE, TICK_SECONDS
from scenesim.story.english import capitalised, listed

_MOVES = "brings", "detains", "shows", "joins", "hurries", "hides", "distracts"
_DIVERSIONS = "removes", "clears", "stalls", "decoys"
_TO_TALK_ROUND = {"cautious": GOOD, "steady": GREAT, "reckless": SUPERB}
_A_MULTITUDE = 100
_A_WALK = 5 * MINUTE
_EASIER_TO_FOOL = 2
"""A lure is rolled against this much below Skepticism, as it is when a character tells one."""


def handles(study: Study) -> Iterator[str]:
    """One for each lever. What moves a person is said only once."""
    met: set[tuple[str, bool]] = set()
    listed = [it.tried for it in study.levers]
    for lever in study.levers:
        said = []
        for tried in [it for it in lever.tried.parts if it not in listed] or [lever.tried]:
            if _is_a_stand_off(study, tried):
                said.append(_time_left(study, tried.people))
                said += (it for who in tried.people for it in _facing(study, who))
            elif tried.sort in (*_MOVES, *_DIVERSIONS) and not lever.note:
                is_a_ruse = tried.sort in _DIVERSIONS
                new = [who for who in tried.people if (who, is_a_ruse) not in met]
                said += (
                    _moving(study, tried, new)
                    if new
                    else [study.say("how.again", who=tried.people)]
                )
                met.update((who, is_a_ruse) for who in new)
            said += _particulars(study, tried)
        if lever.tried.parts and all(it in listed for it in lever.tried.parts):
            said.append(study.say("how.both"))
        yield "" if lever.note else " ".join(_once_each(said))


def _once_each(said: list[str]) -> list[str]:
    """What goes for two people is said after the second."""
    return [capitalised(it) for at, it in enumerate(said) if it and it not in said[at + 1 :]]


def _is_a_stand_off(study: Study, tried: Intervention) -> bool:
    hostile = (who in study.foes or _is_intent(study, who) for who in tried.people)
    is_a_foe = tried.sort in ("removes", "clears") and all(hostile)
    return is_a_foe and way_to_stop(study.standing, study.forecast, tried.people) in STAND_OFFS


def _time_left(study: Study, people: Sequence[str]) -> str:
    steps = (it for it in study.steps if threatens(it.milestone, study.standing.stake))
    theirs = (it for it in steps if {*people} & {it.milestone.who, *it.milestone.others})
    if not (first := min(theirs, key=lambda it: it.t, default=None)):
        return ""
    if first.span:
        return study.say("how.hurry", time=study.when(max(first.span[0], study.standing.t)))
    return study.say("how.expect", time=study.when(first.t))


def _facing(study: Study, who: str) -> list[str]:
    """What they bring, and what would send them home."""
    standing, member = study.standing, study.standing.scenario.cast[who]
    if standing.is_begun and standing.focus and standing.focus.actor == who:
        return [_obstinacy(study, who, is_for_good=True), _price(study, who)]
    level = FATE.name(member.fate_skill("athletics"))
    return [
        study.say("how.fight", who=who, spell=_weapon(study, who))
        or study.say("how.block", who=who, level=level),
        _price(study, who),
    ]


def _moving(study: Study, tried: Intervention, people: list[str]) -> list[str]:
    standing, scenario = study.standing, study.standing.scenario
    if people == [standing.stake.who] and _is_intent(study, people[0]):
        level = FUDGE.name(max(FAIR, standing.doubt[people[0]]))
        return [study.say("how.dissuade", who=people, level=level)]
    hostile = [who for who in people if who in study.foes or _is_intent(study, who)]
    if hostile:
        who, rest = hostile[0], [it for it in people if it != hostile[0]]
        first = [_obstinacy(study, who, is_for_good=tried.sort in ("removes", "clears"))]
        if not any(_is_a_stand_off(study, it.tried) for it in study.levers):
            armed = study.say("how.armed", who=who, spell=_weapon(study, who))
            first += [_price(study, who), armed]
        return first + (_moving(study, tried, rest) if rest else [])
    who, member = people[0], scenario.cast[people[0]]
    if standing.is_mute(who) or who in standing.lulled:
        return [study.say("how.carry", who=people)]
    if who in (standing.stake.who, *standing.friends_of(standing.champion)):
        return [study.say("how.willing", who=people)]
    if member.reactions is not None and "follows" not in member.reactions:
        return [study.say("how.deaf", who=people)]
    if member.headcount >= _A_MULTITUDE:
        return [study.say("how.multitude", who=people, level=FUDGE.name(GREAT))]
    if tried.sort in _DIVERSIONS:
        level = FUDGE.name(Fudge(max(MEDIOCRE, standing.doubt[who] - _EASIER_TO_FOOL)))
        slots = {"who": people, "level": level}
        kinds = {scenario.cast[it].kind for it in people}
        kind = member.kind if len(kinds) == 1 else "crowd"
        return [study.say(f"how.divert_{kind}", **slots) or study.say("how.divert", **slots)]
    return [study.say("how.ask", who=people, level=FUDGE.name(MEDIOCRE))]


def _is_intent(study: Study, who: str) -> bool:
    """Whether they have business of their own with the stake, and will not leave it if asked."""
    standing = study.standing
    spoiling = (it.is_ in (HURT, TAKEN_OUT) for it in standing.scenario.cast[who].wants)
    is_driven = bool(standing.scenario.cast[who].wants) and who in study.forecast.culprits
    return any(spoiling) or is_driven


def _obstinacy(study: Study, who: str, is_for_good: bool) -> str:
    standing, member = study.standing, study.standing.scenario.cast[who]
    if standing.is_begun and standing.focus and standing.focus.actor == who:
        entry = "how.break_in" if is_for_good else "how.set_back"
        return study.say(entry, who=who, level=FATE.name(member.fate_skill("discipline")))
    is_committed = any(it.actor == who for it in standing.meddlings)
    level = FUDGE.name(max(GREAT if is_committed else FAIR, standing.doubt[who]))
    bait = study.say(
        f"bait.{_bait(study, who)}", whom=standing.champion, place=_far_off(study, who)
    )
    if not bait:
        return study.say("how.divert_foe", who=who, level=level)
    return study.say("how.lure", who=who, bait=bait, level=level)


def _far_off(study: Study, who: str) -> str | None:
    """Where a false trail would lead: as far as can be from the site, and from them."""
    standing = study.standing
    if decoy := study.lever("decoys", helps=True):
        return str(decoy.tried.about["place"])
    if standing.place[who] not in standing.distances:
        return None
    # A trail is not false if it leads to anyone, or anywhere, that has a part in it.
    taken = {standing.place[it] for it in (who, *study.principals)}
    taken |= {*standing.in_sight, standing.focus.target if standing.focus else standing.site}
    taken |= {it.milestone.place or standing.site for it in study.steps}
    safe = (it for it in standing.distances if not standing.scenario.places[it].hazard)
    return max(
        (it for it in safe if it not in taken), key=standing.distances.__getitem__, default=None
    )


def _bait(study: Study, who: str) -> str:
    """An entry of the wordbook's `bait` table."""
    standing, scenario = study.standing, study.standing.scenario
    for want in scenario.cast[who].wants:
        if (thing := want.have or want.protect) and thing == standing.stake.thing:
            return "moved"
        if want.expose:
            return "fraud"
        if want.is_ in (HURT, TAKEN_OUT, ASLEEP) and want.target in scenario.cast:
            return "quarry"
        if want.prevent or want.is_not:
            return "elsewhere"
    return "quarry"


def _price(study: Study, who: str) -> str:
    """Whatever else they want, or whoever they would listen to."""
    standing, member = study.standing, study.standing.scenario.cast[who]
    for want in live_wants(standing, who):
        if want.have and want.have != standing.stake.thing and standing.holder[want.have] != who:
            return study.say("how.bribe", who=who, thing=want.have)
        spell = standing.scenario.spells.get(str(spell_for(standing, who, want)))
        if want.is_ and spell and spell.effect.kind in ("transform", "conjure"):
            return study.say("how.trade", who=who, want=desire(standing, study.words, who, want))
    friends = [it for it in member.allies if it in standing.place and it not in study.foes]
    level = FUDGE.name(_TO_TALK_ROUND[member.temperament])
    return study.say("how.go_between", who=who, whom=friends[:1]) or study.say(
        "how.talk", who=who, level=level
    )


def _weapon(study: Study, who: str) -> str | None:
    scenario = study.standing.scenario
    known = *repertoire(scenario, who), *study.standing.artifacts_of(who).values()
    quick = [it for it in known if not scenario.spells[it].complexity]
    return next((it for it in quick if scenario.spells[it].effect.kind in ("harm", "sleep")), None)


def _particulars(study: Study, tried: Intervention) -> Iterator[str]:
    standing, scenario, about = study.standing, study.standing.scenario, tried.about
    who = next(iter(tried.people), standing.stake.who)
    member, slots = scenario.cast[who], dict[str, object](about) | {"others": tried.people}
    match tried.sort:
        case "watches_fair" | "watches":
            slots["level"] = FUDGE.name(limit := standing.limit_there)
            if about["place"] != standing.site and about["place"] in standing.in_sight:
                yield study.say("how.overlooks", place=about["place"])
            yield study.say("how.watch" if limit >= FAIR else "how.watch_few", **slots)
        case "watches_poor":
            yield study.say("how.recruit")
        case "blinds":
            sensor = scenario.sensors[str(about["sensor"])]
            place = sensor.at or sensor.shown_in
            is_cut_off = place and standing.walk(standing.start, place) is None
            yield study.say("how.remote" if is_cut_off else "how.reach", place=place)
        case "spoils":
            yield study.say("how.source", who=who)
        case "steals":
            yield study.say("how.pick", who=who)
        case "mugs":
            yield study.say("how.link", who=who, **about)
        case "enlists":
            yield study.say("how.enlist", level=FUDGE.name(MEDIOCRE), **about)
        case "rouses":
            yield study.say("how.rouse", level=FATE.name(member.fate_skill("endurance")))
        case "locks":
            ends = scenario.routes_by_id[str(about["route"])].between
            yield study.say("how.locks", place=ends[0], site=ends[1])
            caller = study.forecast.culprits[:1]
            yield study.say(
                "how.batters" if {*caller} & {*study.foes} else "how.knocks", who=caller
            )
        case "supplies":
            errands = (
                study.say(
                    "how.errand",
                    aspect=it.aspect,
                    skill=it.skill.title(),
                    level=FATE.name(it.difficulty),
                )
                for it in standing.wanting
            )
            yield study.say("how.supplies", errands=listed([*errands]))
        case "forces":
            yield study.say("how.forces")
            yield study.say("how.opposed", who=study.foes[:1])
        case "snatches" | "spirits":
            routes = scenario.routes_by_id
            locked = (id_ for id_, state in standing.door.items() if state == "locked")
            door = next((it for it in locked if about["place"] in routes[it].between), None)
            yield study.say("how.break", route=door) or study.say("how.snatch")
            yield study.say("how.getaway") * (tried.sort == "spirits")
        case "smuggles":
            yield study.say("how.smuggle", who=study.forecast.culprits[:1])
        case "forestalls":
            yield study.say("how.lies", place=standing.holder[str(about["thing"])])
        case "removes" | "clears" if standing.walk(standing.start, standing.place[who]) is None:
            channel = next((k for k, it in scenario.channels.items() if who in it.joins), None)
            far = study.say("how.far", place=standing.place[who])
            yield study.say("how.call", channel=channel) or far
    if (walk := max(it.after for it in tried.cues)) >= _A_WALK and tried.walks:
        yield study.say("how.walk", span=roughly(walk * TICK_SECONDS))
