"""From a casting of any system to its effect on the world."""

from typing import NamedTuple

from scenesim.agents.actions import Aimed
from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.agents.mind import MOST_TRIES
from scenesim.chronicle.events import Barrier, Begin, TakeHold, Warded
from scenesim.chronicle.social import Topic
from scenesim.rules.dfrpg.evocation import beats
from scenesim.rules.strength import past_ward
from scenesim.scenario.times import TICK_SECONDS
from scenesim.scene.hooks import ON_HOLD, Working
from scenesim.scene.social.learning import all_learn
from scenesim.scene.spells import begin_spell, end_spell
from scenesim.scene.stage import Causes, LastingSpell, Stage
from scenesim.world.conditions import Enchantment


class Mark(NamedTuple):
    target: str
    site: str


def take_aim(
    stage: Stage, caster: Character, aimed: Aimed, causes: Causes, unseen: bool = False
) -> Mark | None:
    """None, with the failure logged, if the target is out of sight and has to be in it."""
    world, effect = stage.world, stage.scenario.spells[aimed.spell].effect
    target = aimed.target or (caster.id if "self" in effect.aims else caster.place)
    aim = stage.scenario.aim_of(effect, caster.id, target)
    sites = (
        (world.place_of(target),)
        if aim in ("self", "other")
        else stage.scenario.sites_of(aim, target)
    )
    in_sight = [it for it in sites if world.conditions.can_aim(caster.place, it, caster.senses)]
    hidden = aim == "other" and world.conditions.is_veiled(target)
    if (aim != "other" or world.people[target].heads) and (unseen or (in_sight and not hidden)):
        return Mark(target, caster.place if caster.place in sites else (in_sight or sites)[0])
    stage.thwart(caster, "cast", aimed.spell, "out_of_sight", causes)
    caster.note_try((aimed.spell, target), stage.now, MOST_TRIES)
    return None


def begin_work(stage: Stage, caster: Character, spell: str, target: str, causes: Causes) -> int:
    began = Begin(
        actor=caster.id,
        place=caster.place,
        causes=causes,
        witnesses=stage.witnesses(caster),
        spell=spell,
        target=target,
    )
    caster.last_change = stage.record(began).id
    all_learn(stage, began, Report("working", spell, caster.place, caster.id, began.id))
    return began.id


def release(stage: Stage, working: Working) -> None:
    cast, effect = working.cast, working.effect
    if not _gets_through(stage, working):
        working.caster.note_try((cast.spell, cast.target), stage.now, MOST_TRIES // 2)
        return
    took_hold = TakeHold(
        actor=cast.actor,
        place=working.site,
        causes=(cast.id,),
        witnesses=cast.witnesses,
        spell=cast.spell,
        effect=effect.kind,
        target=cast.target,
        strength=working.strength,
        amount=working.amount,
        until=None if working.until is None else working.until * TICK_SECONDS,
    )
    stage.record(took_hold)
    made = _enchantment(stage, working) if effect.nature.lasts else None
    if made:
        seen_by = set(cast.witnesses)
        spell = LastingSpell(made, took_hold.id, working.plausibility, working.bonuses, seen_by)
        begin_spell(stage, spell)
    topic: Topic = "attack" if effect.kind == "harm" else "spell"
    report = Report(topic, cast.spell, working.site, cast.actor, cast.id, made)
    # Those at the far end of a spell see what it does, but not whose it is.
    all_learn(stage, cast, report, stage.witnesses(working.caster), effect.nature.visible)
    if hook := ON_HOLD.get(effect.kind):
        hook(stage, working, (cast.id, took_hold.id))


def _enchantment(stage: Stage, working: Working) -> Enchantment:
    scenario, cast, effect = stage.scenario, working.cast, working.effect
    aim = scenario.aim_of(effect, working.caster.id, cast.target)
    hosts = working.places or (cast.target,)
    if aim in ("route", "sensor"):
        hosts = scenario.sites_of(aim, cast.target) if aim == "route" else (working.site,)
    senses = scenario.spells[cast.spell].shows_to if effect.nature.visible else ("magic",)
    return Enchantment(
        *(cast.id, working.caster.id, cast.spell, effect, senses, aim, cast.target, hosts),
        *(working.strength, working.amount, working.until, working.aim_roll is not None),
    )


def _gets_through(stage: Stage, working: Working) -> bool:
    world, site = stage.world, working.site
    if working.caster.place != site and (ward := world.conditions.wards_of(site)):
        warded = ward > stage.scenario.places[site].threshold
        working.strength = past_ward(working.strength, ward)
        if working.effect.kind in ("harm", "heal"):
            working.amount = past_ward(working.amount, ward)
        stopped = working.strength < working.least_strength
        wards = [it.casting for it in world.conditions.of_kind("protect", site) if not it.is_block]
        log_ward(stage, working, "ward" if warded else "threshold", ward, stopped, tuple(wards))
        if stopped:
            return False
    victim = world.people.get(working.target)
    hostile = working.effect.nature.resisted_by and victim is not working.caster
    # Harm meets each victim's block in turn, when it lands.
    return not (victim and hostile and working.effect.kind != "harm") or (
        past_block(stage, working, victim) is not None
    )


def past_block(stage: Stage, working: Working, victim: Character) -> int | None:
    """The strength of the block that it broke, 0 if there was none, or None if it was stopped."""
    conditions = stage.world.conditions
    around = [it for it in conditions.of_kind("protect", victim.place) if it.is_block]
    blocks = [
        it for it in (*conditions.of_kind("protect", victim.id), *around) if not it.effect.armour
    ]
    if not (block := max(blocks, key=lambda it: it.strength, default=None)):
        return 0
    broken = beats(
        working.strength if working.aim_roll is None else working.aim_roll, block.strength
    )
    met = log_ward(stage, working, "block", block.strength, not broken, (block.casting,), victim.id)
    if broken:
        end_spell(stage, block, "counterspell", (met,))
    return block.strength if broken else None


def log_ward(
    stage: Stage,
    working: Working,
    by: Barrier,
    strength: int,
    stopped: bool,
    causes: Causes,
    target: str | None = None,
) -> int:
    cast = working.cast
    met = Warded(
        actor=cast.actor,
        place=working.site,
        causes=(cast.id, *causes),
        witnesses=cast.witnesses,
        spell=cast.spell,
        target=target or cast.target,
        by=by,
        strength=strength,
        outcome="stopped" if stopped else "broken" if by == "block" else "weakened",
    )
    return stage.record(met).id
