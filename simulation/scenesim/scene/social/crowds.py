"""Crowds splitting and merging. Nobody is ever gained or lost by it."""

from collections import Counter

from scenesim.agents.actions import UseProp, WarmCrowd
from scenesim.agents.character import Character
from scenesim.agents.knowledge import Knowledge
from scenesim.chronicle.social import Merge, Split
from scenesim.rules.ladders import Fudge
from scenesim.scenario.completion import PARTS_OF_A_CROWD
from scenesim.scenario.times import MINUTE
from scenesim.scene.exposure import refresh_exposure
from scenesim.scene.stage import Causes, Stage

_A_GOOD_LOOK = 15 * MINUTE
_SHARE_THAT_GOES = 20, 70
_KEENER_BY_LEVEL = 10
"""In percent: the less skeptical are the more eager."""


def parts_of(stage: Stage, crowd: Character) -> list[Character]:
    found = (stage.world.people.get(f"{crowd.id}/{2 + n}") for n in range(PARTS_OF_A_CROWD))
    return [part for part in found if part and part.member.part_of == crowd.id]


def those_who_go(stage: Stage, crowd: Character, causes: Causes) -> tuple[Character, Causes]:
    """A part of a crowd that can split, and otherwise all of it."""
    part = next((each for each in parts_of(stage, crowd) if not each.heads), None)
    if not part:
        return crowd, causes
    share = stage.dice.between(*_SHARE_THAT_GOES, crowd.id, "split")
    going = Counter(
        {
            level: count * min(90, max(5, share - _KEENER_BY_LEVEL * level)) // 100
            for level, count in crowd.heads
        }
    )
    if not going.total():
        return crowd, causes
    part.heads, crowd.heads = _heads(going), _heads(Counter(dict(crowd.heads)) - going)
    part.enter(stage.world.cells[crowd.place], crowd.place)
    _take_after(stage, part, crowd)
    split = Split(
        actor=crowd.id,
        place=crowd.place,
        causes=causes,
        witnesses=stage.witnesses(crowd),
        part=part.id,
        count=part.headcount,
        left=crowd.headcount,
    )
    part.last_change = stage.record(split).id
    stage.world.stirred.add(crowd.place)
    refresh_exposure(stage, part, (split.id,))
    return part, (split.id,)


def _heads(counts: Counter[Fudge]) -> tuple[tuple[Fudge, int], ...]:
    return tuple(sorted((+counts).items()))


def _take_after(stage: Stage, part: Character, crowd: Character) -> None:
    """They have seen and heard all that the rest have."""
    part.awake, part.tired, part.up_until, part.health = (
        True,
        crowd.tired,
        crowd.up_until,
        crowd.health,
    )
    part.doubt_shift, part.evidence, part.changed_mind = (
        crowd.doubt_shift,
        [*crowd.evidence],
        crowd.changed_mind,
    )
    part.knowledge = Knowledge()
    part.knowledge.absorb(crowd.knowledge)
    for spell in stage.spells.values():
        (spell.seen_by.add if crowd.id in spell.seen_by else spell.seen_by.discard)(part.id)
    for magician in stage.magicians:
        magician.craft.count_as(part.id, crowd.id)


def rejoin(stage: Stage, person: Character) -> None:
    """Merge whichever parts of this crowd are idle and together again."""
    world = stage.world
    crowd = world.people.get(person.member.part_of or "", person)
    if crowd.is_down_the_road(stage.now):
        return
    for part in parts_of(stage, crowd):
        idle = not (
            part.visit or part.errand or part.leg or part.cues or world.conditions.on(part.id)
        )
        if part.heads and idle and part.awake and crowd.awake and part.place == crowd.place:
            merge = Merge(
                actor=crowd.id,
                place=crowd.place,
                causes=tuple(filter(None, [person.last_change])),
                witnesses=stage.witnesses(crowd),
                part=part.id,
                count=part.headcount,
                total=part.headcount + crowd.headcount,
            )
            stage.record(merge)
            crowd.heads = _heads(Counter(dict(crowd.heads)) + Counter(dict(part.heads)))
            crowd.knowledge.absorb(part.knowledge)
            part.leave()
            world.stirred.add(crowd.place)


def held_until(stage: Stage, crowd: Character) -> int | None:
    """A crowd that is due elsewhere sees out the turn of a show, and a marvel's first minutes."""
    if "gathers" not in crowd.reactions or not crowd.awake or crowd.leg:
        return None
    ends = [
        it.task.until + _A_GOOD_LOOK
        for it in stage.magicians
        if it.place == crowd.place and it.task and isinstance(it.task.action, UseProp | WarmCrowd)
        if it.task.until <= stage.now + _A_GOOD_LOOK
        if it.craft.warmth_of(crowd.id, stage.now) != "hostile"
    ]
    for sight in stage.world.enchantments_in(crowd.place):
        seen = crowd.knowledge.about("spell", sight.spell)
        if seen and seen.is_first_hand and sight.is_a_sight(stage.now):
            ends.append(seen.since + _A_GOOD_LOOK)
    return max((it for it in ends if it > stage.now), default=None)
