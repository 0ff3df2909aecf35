"""A wizard's ritual: its preparation, the drawing of its power, and its end."""

from dataclasses import replace
from typing import Literal

from scenesim.agents.actions import Aimed, Work
from scenesim.agents.character import Character, Underway
from scenesim.agents.means import lifetime
from scenesim.agents.wizard import ritualism
from scenesim.chronicle.dfrpg import Draw, Groundwork, RitualCast
from scenesim.rules.dfrpg import thaumaturgy
from scenesim.rules.stress import ABSORBS
from scenesim.scene.harm import await_healing, hurt
from scenesim.scene.hooks import Working
from scenesim.scene.recoil import recoil
from scenesim.scene.social.traces import leave_trace
from scenesim.scene.stage import Causes, Stage, ids
from scenesim.scene.tasks import set_working, start_task, stop_task
from scenesim.scene.things import draw_on
from scenesim.scene.wizard.fallout import loose
from scenesim.scene.workings import begin_work, release, take_aim


def start(stage: Stage, wizard: Character, action: Work, causes: Causes) -> None:
    aimed, art = action.aimed, wizard.art
    if stage.scenario.spells[aimed.spell].at not in (None, wizard.place):
        stage.thwart(wizard, "cast", aimed.spell, "wrong_place", causes)
        return
    linked = ritualism.link_to(wizard, stage.world.conditions, str(aimed.target))
    if not (mark := take_aim(stage, wizard, aimed, causes, unseen=linked is not None)):
        return
    if aimed.spell not in art.groundwork:
        art.groundwork[aimed.spell] = [begin_work(stage, wizard, aimed.spell, mark.target, causes)]
        leave_trace(stage, stage.log[art.groundwork[aimed.spell][0]], "circle", aimed.spell)
    set_working(stage, wizard, aimed.spell)
    if aimed.spell in art.supplied:
        _lay_supplies(stage, wizard, aimed.spell, art.supplied.pop(aimed.spell))
    if wound := ritualism.sacrifice_needed(wizard, aimed, stage.now):
        wizard.health = replace(wizard.health, consequences=(*wizard.health.consequences, wound))
        made = _lay(
            stage,
            wizard,
            aimed.spell,
            ABSORBS[wound.severity],
            by="consequence",
            aspect=wound.severity,
        )
        await_healing(stage, wizard, (wound,), made)
    if ritualism.deficit(wizard, aimed.spell):
        aspect = ritualism.next_aspect(wizard, aimed.spell)
        start_task(
            stage,
            wizard,
            action,
            causes,
            aspect.takes if aspect else stage.scenario.rules.dfrpg.scene,
        )
        return
    wizard.underway = Underway(aimed._replace(target=mark.target), art.groundwork[aimed.spell])
    art.forget(aimed.spell)
    start_task(stage, wizard, action, causes, stage.scenario.rules.dfrpg.ritual_turn)


def finish(stage: Stage, wizard: Character, action: Work, causes: Causes) -> None:
    if wizard.underway:
        _draw(stage, wizard, wizard.underway)
        if wizard.underway:
            start_task(stage, wizard, action, causes, stage.scenario.rules.dfrpg.ritual_turn)
        return
    spell = action.aimed.spell
    if aspect := ritualism.next_aspect(wizard, spell):
        wizard.art.aspects_tried.add((spell, aspect.aspect))
        dice = stage.dice.fudge(wizard.id, "aspect", spell, aspect.aspect)
        made = wizard.member.fate_skill(aspect.skill) + sum(dice) >= aspect.difficulty
        _lay(stage, wizard, spell, thaumaturgy.ASPECT * made, "aspect", aspect.aspect, dice)
    else:
        _lay(stage, wizard, spell, thaumaturgy.SCENE, "scene")
    if action.aimed.on_cue:
        start(stage, wizard, action, causes)


def supply(stage: Stage, wizard: Character, spell: str, called: int) -> None:
    """What is supplied once the power is being drawn is kept for another attempt."""
    wizard.art.supplied[spell] = called
    if wizard.working == spell and not wizard.underway:
        stop_task(stage, wizard)
        stage.prompt(wizard, called)


def _lay_supplies(stage: Stage, wizard: Character, spell: str, called: int) -> None:
    laid = (stage.log[it] for it in wizard.art.groundwork[spell])
    made = {it.aspect for it in laid if isinstance(it, Groundwork) and it.gain}
    for each in stage.scenario.spells[spell].preparations:
        if each.aspect not in made and ritualism.deficit(wizard, spell):
            wizard.art.aspects_tried.add((spell, each.aspect))
            _lay(stage, wizard, spell, thaumaturgy.ASPECT, "aspect", each.aspect, causes=(called,))


def _lay(
    stage: Stage,
    wizard: Character,
    spell: str,
    gain: int,
    by: Literal["aspect", "scene", "consequence"],
    aspect: str | None = None,
    dice: tuple[int, ...] | None = None,
    causes: Causes = (),
) -> int:
    wizard.art.prepared[spell] += gain
    laid = Groundwork(
        actor=wizard.id,
        place=wizard.place,
        causes=(wizard.art.groundwork[spell][0], *causes),
        witnesses=stage.witnesses(wizard),
        spell=spell,
        by=by,
        aspect=aspect,
        dice=dice,
        gain=gain,
        deficit=ritualism.deficit(wizard, spell),
    )
    wizard.art.groundwork[spell].append(stage.record(laid).id)
    stage.world.stirred.add(wizard.place)
    return laid.id


def _draw(stage: Stage, wizard: Character, underway: Underway) -> None:
    aimed, conditions = underway.aimed, stage.world.conditions
    complexity = stage.scenario.spells[aimed.spell].complexity or 0
    for id_ in ritualism.outside_power(wizard, conditions, wizard.place, stage.now):
        if id_ not in underway.sources and underway.power < complexity:
            underway.sources.append(id_)
            shifts = min(stage.scenario.sources[id_].shifts, complexity - underway.power)
            draw_on(stage, wizard, [id_], _log_draw(stage, wizard, underway, shifts, source=id_).id)
    if left := complexity - underway.power:
        venture = ritualism.venture(wizard, conditions, aimed)
        turns = ritualism.turns_left(venture, aimed, stage.now - venture.turn, left)
        size = min(
            left, aimed.power or ritualism.best_pace(venture, underway.power, left, turns).draw
        )
        drawn = _log_draw(stage, wizard, underway, size)
        drawn.dice = stage.dice.fudge(wizard.id, "draw", aimed.spell)
        drawn.control = venture.discipline + sum(drawn.dice)
        drawn.stress = thaumaturgy.stress(size, venture.conviction)
        if drawn.stress:
            hurt(stage, wizard, drawn.stress, "mental", "strain", (drawn.id,), own=True)
        if not thaumaturgy.is_controlled(size, drawn.control):
            _slip(stage, wizard, underway, drawn, venture._replace(health=wizard.health))
    if wizard.underway and underway.power == complexity:
        _conclude(stage, wizard, underway, completed=True)


def _slip(
    stage: Stage, wizard: Character, underway: Underway, drawn: Draw, venture: ritualism.Venture
) -> None:
    track = wizard.underway and ritualism.would_contain(venture, underway.power)
    drawn.outcome = "backlash" if track else "fallout"
    if track:
        recoil(stage, wizard, underway.power, track, "backlash", drawn.id)
    elif wizard.underway:
        _conclude(stage, wizard, underway, completed=False)


def _log_draw(
    stage: Stage, wizard: Character, underway: Underway, power: int, source: str | None = None
) -> Draw:
    underway.power += power
    drawn = Draw(
        actor=wizard.id,
        place=wizard.place,
        causes=(underway.causes[-1],),
        witnesses=stage.witnesses(wizard),
        spell=underway.aimed.spell,
        source=source,
        power=power,
        total=underway.power,
        stress=0,
        dice=None,
        control=None,
        outcome="controlled",
    )
    underway.causes.append(stage.record(drawn).id)
    return drawn


def interrupted(stage: Stage, wizard: Character, underway: Underway, causes: Causes) -> None:
    underway.causes += causes
    _log_cast(stage, wizard, underway, completed=False, broken_off=True)


def _conclude(stage: Stage, wizard: Character, underway: Underway, completed: bool) -> None:
    wizard.underway = None
    set_working(stage, wizard, None)
    _log_cast(stage, wizard, underway, completed)


def _log_cast(
    stage: Stage, wizard: Character, underway: Underway, completed: bool, broken_off: bool = False
) -> None:
    aimed, causes = underway.aimed, tuple(underway.causes)
    spell, target = stage.scenario.spells[aimed.spell], str(aimed.target)
    link = ritualism.link_to(wizard, stage.world.conditions, target)
    mark = take_aim(stage, wizard, aimed, causes, unseen=link is not None) if completed else None
    subjects = (wizard.id, mark.site) if mark else (wizard.id,)
    cast = RitualCast(
        actor=wizard.id,
        place=wizard.place,
        causes=causes,
        witnesses=ids([wizard, *stage.onlookers(wizard, subjects, spell.shows_to)]),
        spell=aimed.spell,
        system="dfrpg",
        target=target,
        outcome="success" if mark else "failure",
        complexity=spell.complexity or 0,
        power=underway.power,
        link=link,
        interrupted=broken_off,
    )
    stage.prompt(wizard, stage.record(cast).id)
    wizard.note_try((aimed.spell, target), stage.now)
    if mark:
        release(stage, _working(stage, wizard, aimed, cast, mark.site))
    elif not completed:
        loose(stage, wizard, underway.power, aimed.spell, (cast.id,))


def _working(stage: Stage, wizard: Character, aimed: Aimed, cast: RitualCast, site: str) -> Working:
    effect, strength = stage.scenario.spells[cast.spell].effect, cast.complexity
    in_shifts = effect.amount is None and effect.kind in ("harm", "heal")
    amount = strength if in_shifts else effect.size
    in_sight = stage.world.conditions.can_aim(wizard.place, site, wizard.senses)
    if cast.link and stage.scenario.things[cast.link].weak and not in_sight:
        strength = thaumaturgy.through_weak_link(strength)
        amount = (
            thaumaturgy.through_weak_link(amount) if effect.kind in ("harm", "heal") else amount
        )
    until = stage.now + lifetime(wizard, cast.spell) * strength // cast.complexity
    return Working(
        cast, wizard, aimed, effect, site, max(1, strength), amount, max(until, stage.now + 1)
    )
