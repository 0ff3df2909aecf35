"""How to prepare a ritual, and how fast to draw its power."""

from functools import lru_cache
from typing import NamedTuple

from scenesim.agents.actions import Aimed
from scenesim.agents.mind import Mind
from scenesim.agents.temperament import Temperament, pain
from scenesim.agents.wizard.evoking import TRACKS, edge_for
from scenesim.rules.dfrpg import thaumaturgy
from scenesim.rules.stress import ABSORBS, Consequence, Health, Track, free_consequences, take_hit
from scenesim.scenario.magic import Preparation
from scenesim.world.conditions import Conditions

_PRESSED = 3
"""What a ritual is worth with no time to start it again."""


class Venture(NamedTuple):
    conviction: int
    discipline: int
    turn: int
    health: Health
    temperament: Temperament
    stakes: int


class Pace(NamedTuple):
    value: float
    chance: float
    draw: int


def venture(mind: Mind, conditions: Conditions, aimed: Aimed) -> Venture:
    edge, skill = edge_for(mind, conditions, aimed.spell), mind.member.fate_skill
    turn, stakes = mind.scenario.rules.dfrpg.ritual_turn, _PRESSED if aimed.by else 1
    conviction, discipline = skill("conviction") + edge.power, skill("discipline") + edge.control
    return Venture(conviction, discipline, turn, mind.health, mind.temperament, stakes)


def turns_left(venture: Venture, aimed: Aimed, now: int, most: int) -> int:
    """More than `most` is as good as no limit. One is always left to try."""
    return most if aimed.by is None else min(most, max(1, (aimed.by - now - 1) // venture.turn))


@lru_cache(maxsize=4096)
def best_pace(venture: Venture, gathered: int, left: int, turns: int) -> Pace:
    """The best steady draw that finishes within `turns`. Of equals, the slowest."""
    slowest = -(-left // turns)
    paces = [
        _pace(venture, gathered, left, draw)
        for draw in range(slowest, min(left, max(slowest, venture.conviction)) + 1)
    ]
    return max(paces, key=lambda pace: round(pace.value, 2))


def _pace(venture: Venture, gathered: int, left: int, draw: int) -> Pace:
    temperament, health, going, cost = venture.temperament, venture.health, 1.0, 0.0
    draws = thaumaturgy.draws(left, draw)
    for size in draws:
        strain = thaumaturgy.stress(size, venture.conviction)
        cost += going * pain(temperament, health, "mental", strain)
        health = take_hit(health, "mental", strain).health if strain else health
        if health.taken_out:
            return Pace(-cost, 0, draw)
        gathered += size
        slips = 1 - float(thaumaturgy.control_chance(size, venture.discipline))
        if track := would_contain(venture._replace(health=health), gathered):
            cost += going * slips * pain(temperament, health, track, gathered)
        else:
            going *= 1 - slips
    worth = going * temperament.discount(len(draws) * venture.turn)
    return Pace(worth - cost / venture.stakes, going, draw)


def would_contain(venture: Venture, loose: int) -> Track | None:
    """The track on which they would take it all as backlash, or None to let the ritual go."""
    cost, track = min((pain(venture.temperament, venture.health, it, loose), it) for it in TRACKS)
    survives = not take_hit(venture.health, track, loose).health.taken_out
    # With time to spare a ritual can be begun again, so it is worth less pain.
    return track if survives and cost < venture.stakes / 2 else None


def deficit(mind: Mind, spell: str) -> int:
    complexity = mind.scenario.spells[spell].complexity or 0
    lore = mind.member.fate_skill("lore")
    return max(0, thaumaturgy.deficit(complexity, lore) - mind.art.prepared[spell])


def _aspects(mind: Mind, spell: str) -> list[tuple[float, float, Preparation]]:
    """Those untried and quicker than spending scenes: (shifts a tick, expected shifts, aspect)."""
    found = []
    for each in mind.scenario.spells[spell].preparations:
        odds = thaumaturgy.control_chance(each.difficulty, mind.member.fate_skill(each.skill))
        gain = thaumaturgy.ASPECT * float(odds)
        worthwhile = gain / each.takes >= thaumaturgy.SCENE / mind.scenario.rules.dfrpg.scene
        if worthwhile and (spell, each.aspect) not in mind.art.aspects_tried:
            found.append((gain / each.takes, gain, each))
    return sorted(found, key=lambda each: -each[0])


def time_to_prepare(mind: Mind, spell: str, shifts: float) -> int:
    ticks = 0
    for _, gain, aspect in _aspects(mind, spell):
        if shifts > 0:
            shifts, ticks = shifts - gain, ticks + aspect.takes
    return ticks + max(0, round(shifts)) * mind.scenario.rules.dfrpg.scene


def sacrifice_needed(mind: Mind, aimed: Aimed, now: int) -> Consequence | None:
    """The lightest consequence that lets them finish in time, where nothing else would."""
    spell, short = aimed.spell, deficit(mind, aimed.spell)
    complexity = mind.scenario.spells[spell].complexity or 0
    turns = -(-complexity // max(1, mind.member.fate_skill("conviction") + 2))
    spare = (aimed.by or 0) - now - turns * mind.scenario.rules.dfrpg.ritual_turn
    if aimed.by is None or time_to_prepare(mind, spell, short) <= spare:
        return None
    for wound in free_consequences(mind.health, "mental"):
        shifts = ABSORBS[wound.severity]
        bearable = shifts * mind.temperament.price < _PRESSED / 8
        if short and bearable and time_to_prepare(mind, spell, short - shifts) <= spare:
            return wound
    return None


def next_aspect(mind: Mind, spell: str) -> Preparation | None:
    """None for spending a scene."""
    return next((aspect for _, _, aspect in _aspects(mind, spell)), None)


def link_to(mind: Mind, conditions: Conditions, target: str) -> str | None:
    things = mind.scenario.things
    links = [id_ for id_ in conditions.things_of(mind.id) if things[id_].link == target]
    return min(links, key=lambda id_: things[id_].weak, default=None)


def outside_power(mind: Mind, conditions: Conditions, place: str, tick: int) -> list[str]:
    sources = mind.scenario.sources
    at_hand = conditions.sources_at_hand(mind.id, place)
    return [it for it in at_hand if sources[it].shifts and conditions.dry_until.get(it, 0) <= tick]
