"""The events that a game master would put on a countdown. `wordbook/steps.toml` words each sort."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from scenesim.adventure.words import Noun, Words, wordbook
from scenesim.chronicle import dfrpg, snafu, social
from scenesim.chronicle import events as e
from scenesim.chronicle.event import Event
from scenesim.chronicle.log import Log
from scenesim.scenario.model import Scenario
from scenesim.scenario.repertoire import mastery

type Key = tuple[str | None, ...]

JOURNEYS = "heads", "rounds", "looks"
_A_BLINK = 60
_GOING = {"look": "looks", "spectacle": "looks", "routine": "rounds", "cue": "rounds"}


class Milestone(NamedTuple):
    sort: str
    who: str | None = None
    spell: str | None = None
    whom: str | None = None
    place: str | None = None
    thing: str | None = None
    sensor: str | None = None
    route: str | None = None
    prop: str | None = None
    cause: str | None = None
    source: str | None = None
    others: tuple[str, ...] = ()
    """Those who bring it about. It is the same thing happening, whoever they are."""

    @property
    def key(self) -> Key:
        return self[:-1]

    @property
    def weight(self) -> int:
        return int(wordbook()[f"{self.sort}.weight"])

    def worded(self, words: Words, use: str, others: Noun | None = None, **more: object) -> str:
        slots = self._asdict() | {"others": others or self.others}
        slots |= words.change(self.spell, self.who) | more
        return words.say(f"{self.sort}.{use}", **slots)


def milestones(scenario: Scenario, log: Log) -> Iterator[tuple[Event, Milestone]]:
    """Part of a crowd counts as the crowd."""
    whole = partial(_whole, scenario)
    lost: set[tuple[str | None, str]] = set()
    shields: set[Key] = set()
    for it in log.events:
        if isinstance(it, e.SpellEnd):
            lost.add((it.actor, it.spell))
        found = _of_magic(it, scenario, log) or _of_strife(it, scenario, log) or _of_talk(it)
        if not found or (it.actor and whole(it.actor) != it.actor):
            continue
        if found.sort in ("appears", "becomes", "completes") and (it.actor, found.spell) in lost:
            found = Milestone("recasts", it.actor, found.spell)
        if found.key in shields:
            found = found._replace(sort="renews")
        elif found.sort == "protect_other":
            shields.add(found.key)
        yield it, found._replace(others=tuple(dict.fromkeys(map(whole, found.others))))


def _whole(scenario: Scenario, who: str) -> str:
    return scenario.cast[who].part_of or who


def _of_magic(it: Event, scenario: Scenario, log: Log) -> Milestone | None:
    who = it.actor
    match it:
        case e.TakeHold():
            return _effect(it, scenario)
        case dfrpg.RitualCast(outcome="failure", interrupted=False):
            return Milestone("slips", who, it.spell)
        case e.Challenge(outcome="collapses"):
            # A believer who only came in with the doubters is not to blame.
            blamed = new_doubters(it) or it.newcomers
            via = {each.via for each in it.observers if each.who in blamed}
            if len(via) != 1 or not (sensor := scenario.sensors.get(id_ := via.pop())):
                return Milestone("seen", who, it.spell, others=blamed)
            sort = "pictured" if sensor.every else "screened"
            return Milestone(sort, who, it.spell, sensor=id_, others=blamed)
        case e.Challenge():
            # To survive a few of a crowd is not to survive the crowd.
            new = tuple(each for each in new_doubters(it) if not scenario.cast[each].part_of)
            return Milestone("stands", who, it.spell, new[0], others=new) if new else None
        case e.SpellEnd(reason="counterspell"):
            spell = scenario.spells[it.spell]
            is_a_shield = spell.effect.kind == "protect" and not spell.complexity
            sort = "pierced" if is_a_shield else "countered"
            return Milestone(sort, who, it.spell, others=_behind(it, log, it.causes[1:]))
        case e.SpellEnd(reason="sleep") if by := _sandman(it, log):
            return Milestone("lulled", who, it.spell, others=by)
        case e.SpellEnd() if it.reason != "challenge":
            return Milestone(f"ends_{it.reason}", who, it.spell)
        case e.Picture() if it.shows or it.missed:
            sort = "photographs" if it.shows else "misses"
            return Milestone(sort, spell=(it.shows or it.missed)[0], sensor=it.sensor)
        case e.Begin():
            sort = "begins" if scenario.spells[it.spell].complexity else "gathers"
            return Milestone(sort, who, it.spell, place=it.place)
        case e.Thwarted(reason="no_energy") if _drew_for_it(it, log):
            return Milestone("fizzles", who, it.subject)
        case snafu.SnafuCast() if it.outcome != "success" or it.reach.range < it.meant.range:
            return Milestone("fizzles", who, it.spell)
        case snafu.Gather():
            return _draining(it, scenario)
        case e.Prepare() | e.Elicit():
            return Milestone("prepares", who, it.spell, prop=it.prop)
        case dfrpg.Draw() if it.total == it.power:
            return Milestone("draws", who, it.spell)
        case dfrpg.Fallout():
            return Milestone("fallout", place=it.place)
    return None


def _drew_for_it(foiled: e.Thwarted, log: Log) -> bool:
    draws = (it for it in log.causes_of(foiled) if isinstance(it, snafu.Gather))
    return any(it.actor == foiled.actor and foiled.t - it.t <= _A_BLINK for it in draws)


def _draining(it: snafu.Gather, scenario: Scenario) -> Milestone | None:
    """Of a source that is slow to fill, and that someone else depends on."""
    others = [who for who, member in scenario.cast.items() if member.wants and who != it.actor]
    for source in (id_ for id_ in it.sources if scenario.sources[id_].recharges):
        for who in others:
            if source in mastery(scenario, scenario.cast[who]):
                return Milestone("drains", it.actor, whom=who, source=source)
    return None


def new_doubters(it: e.Challenge) -> tuple[str, ...]:
    doubters = {each.who for each in it.observers if each.skepticism > it.plausibility}
    return tuple(who for who in it.newcomers if who in doubters)


def _effect(it: e.TakeHold, scenario: Scenario) -> Milestone | None:
    spell = scenario.spells[it.spell]
    aim = scenario.aim_of(spell.effect, str(it.actor), it.target)
    if it.effect in ("harm", "dispel"):
        return None  # they are told by what they do
    if it.effect == "sleep" and it.until and it.until - it.t < _A_BLINK:
        return None
    sort = f"{it.effect}_{aim}"
    if spell.complexity and it.effect != "open":
        sort = "completes"
    elif it.effect in ("transform", "conjure") and aim != "other":
        sort = "becomes" if aim == "self" and it.effect == "transform" else "appears"
    elif f"{sort}.step" not in wordbook():
        return Milestone("casts", it.actor, it.spell)
    return Milestone(
        sort,
        it.actor,
        it.spell,
        whom=it.target if aim == "other" else None,
        place=it.place if aim == "place" or sort == "appears" else None,
        sensor=it.target if aim == "sensor" else None,
        route=it.target if aim == "route" else None,
    )


def _behind(it: Event, log: Log, causes: tuple[int, ...]) -> tuple[str, ...]:
    """Whose deeds caused it, other than its own actor's."""
    actors = (log[cause].actor for cause in causes)
    return tuple(who for who in actors if who and who != it.actor)[:1]


def _sandman(it: e.SpellEnd, log: Log) -> tuple[str, ...]:
    """Whoever put its caster to sleep, if anyone did."""
    causes = (
        each
        for sleep in log.causes_of(it)
        if sleep.kind == "sleep"
        for each in log.causes_of(sleep)
    )
    return _behind(
        it, log, tuple(each.id for each in causes if isinstance(each, e.TakeHold | e.Cast))
    )


def _of_strife(it: Event, scenario: Scenario, log: Log) -> Milestone | None:
    who = it.actor
    match it:
        case e.Cast(outcome="success") if scenario.spells[it.spell].effect.kind == "harm":
            if it.target in scenario.cast:
                sort = "curses" if scenario.spells[it.spell].complexity else "strikes"
                return Milestone(sort, who, it.spell, whom=it.target)
        case e.Cast() if scenario.spells[it.spell].effect.kind == "dispel":
            return Milestone("unbinds", who, it.spell)
        case e.Harm() if any(wound != "mild" for wound in it.consequences):
            return _injury("hurt", it, scenario, log)
        case e.TakenOut():
            blows = [each for each in log.causes_of(it) if isinstance(each, e.Harm)]
            return _injury("falls", blows[0], scenario, log)
        case e.Take(holder=None) if any(
            want.protect == it.thing for want in scenario.cast[str(who)].wants
        ):
            return Milestone("secures", who, thing=it.thing)
        case e.Take():
            return Milestone(
                "seizes" if it.holder else "takes", who, None, it.holder, thing=it.thing
            )
        case e.GaveUp() if it.want == 0 and it.goal.form in ("is", "have"):
            return Milestone("gives_up", who)
        case e.WantMet(kept=False) if it.goal[:2] == ("at", who):
            return Milestone("arrives", who, place=it.goal.what)
        case social.Disrupt():
            sort = "disrupts" if it.outcome == "success" else "jostles"
            return Milestone(sort, who, it.spell, it.target)
        case social.Grudge():
            return Milestone("grudge", who, whom=it.target)
        case e.Warded(outcome="stopped") if it.target in scenario.cast:
            return Milestone("warded", who, it.spell, it.target)
    return None


def _injury(sort: str, blow: e.Harm, scenario: Scenario, log: Log) -> Milestone:
    if blow.source in scenario.spells:
        by = _behind(blow, log, blow.causes)
        return Milestone(f"{sort}_by_spell", blow.actor, blow.source, others=by)
    return Milestone(sort, blow.actor, cause=cause_of(scenario, blow))


def cause_of(scenario: Scenario, blow: e.Harm) -> str:
    """A mystic's backlash may be logged by its form, which means nothing to a reader."""
    is_their_own = scenario.cast[str(blow.actor)].kind == "mystic" and blow.source == "curse"
    return "backlash" if is_their_own else blow.source


def _of_talk(it: Event) -> Milestone | None:
    who = it.actor
    match it:
        case social.Ask(outcome="agrees"):
            return Milestone(f"asks_{it.motive}", who, None, it.target, it.to)
        case social.Tell(topic="spell" | "working", true=True):
            return Milestone("tells", who, it.subject, others=it.listeners)
        case social.Explain():
            return Milestone("explains", who, it.spell)
        case social.Retake():
            return Milestone("retake", who, sensor=it.sensor)
        case social.ChangeOfMind(shift=-1):
            return Milestone("converts", who)
        case social.Guess():
            accused = it.target if it.blames == "person" else None
            return Milestone(f"blames_{it.blames}", who, whom=accused)
        case social.CrowdTurns(mood="hostile"):
            return Milestone("hostile", who, whom=it.toward)
        case social.Vigil():
            return Milestone("vigil", who, it.spell)
        case social.Find(prop=str(prop)):
            return Milestone("finds", who, prop=prop)
        case e.SetOut() if it.reason in ("want", *_GOING):
            return Milestone(_GOING.get(it.reason, "heads"), who, place=it.to)
    return None
