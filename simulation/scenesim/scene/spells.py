"""The beginning and the end of a lasting spell."""

from scenesim.agents.actions import Dismiss
from scenesim.agents.character import Character
from scenesim.chronicle.events import EndReason, SpellEnd
from scenesim.scene.agenda import Due
from scenesim.scene.exposure import refresh_exposure
from scenesim.scene.hooks import ON_END
from scenesim.scene.social.traces import leave_trace
from scenesim.scene.stage import Causes, LastingSpell, Stage, ids
from scenesim.world.conditions import Enchantment
from scenesim.world.perception import sensing


def begin_spell(stage: Stage, spell: LastingSpell) -> None:
    world, new = stage.world, spell.enchantment
    world.conditions.add(new)
    stage.spells[new.casting], stage.ever_cast[new.casting] = spell, new
    for who in spell.seen_by:
        world.people[who].seen_spells.add(new.casting)
    spell.observing = sensing(world, new.hosts, new.senses)
    spell.observing.pop(world.people[new.caster], None)
    if not new.effect.nature.visible:
        spell.seen_by.update(person.id for person in spell.observing)
    for person in _in_the_know(stage, new):
        person.beliefs.conditions.add(new)
    for old in world.conditions.on(new.hosts[0]):
        if old is not new and (old.caster, old.spell, old.target) == (
            new.caster,
            new.spell,
            new.target,
        ):
            end_spell(stage, old, "dismissed", (new.casting,))
    if new.until is not None:
        stage.schedule(new.until, Due.EXPIRY, world.people[new.caster], new)
    _feel_the_change(stage, new, new.casting)


def _in_the_know(stage: Stage, spell: Enchantment) -> list[Character]:
    """The caster, and whoever wears it."""
    wearer = spell.target if spell.aim == "other" else spell.caster
    return [stage.world.people[who] for who in dict.fromkeys((spell.caster, wearer))]


def end_spell(stage: Stage, enchantment: Enchantment, reason: EndReason, causes: Causes) -> None:
    if enchantment.casting not in stage.spells:
        return
    world = stage.world
    caster, place = world.people[enchantment.caster], world.place_of(enchantment.hosts[0])
    # Nobody feels a spell fail at a distance, but they know of what they do or wear themselves.
    undone = reason in ("challenge", "counterspell")
    knowing = [
        it for it in _in_the_know(stage, enchantment) if not undone or it.id in enchantment.hosts
    ]
    aware = {person for person in knowing if person.awake}
    ended = SpellEnd(
        actor=caster.id,
        place=place,
        causes=(enchantment.casting, *causes),
        witnesses=ids(aware.union(sensing(world, enchantment.hosts, enchantment.senses))),
        spell=enchantment.spell,
        target=enchantment.target,
        reason=reason,
    )
    world.last_change[enchantment.casting] = stage.record(ended).id
    world.conditions.remove(enchantment)
    del stage.spells[enchantment.casting]
    for person in knowing:
        person.beliefs.conditions.remove(enchantment)
        stage.prompt(person, ended.id)
    if reason == "counterspell":
        caster.note_try((enchantment.spell, enchantment.target), stage.now)
    if enchantment.casting in caster.soul.fused:
        caster.soul.fused.remove(enchantment.casting)
    if undone and enchantment.aim == "place" and enchantment.effect.nature.visible:
        leave_trace(stage, ended, "remains", enchantment.spell)
    _feel_the_change(stage, enchantment, ended.id)
    if hook := ON_END.get(enchantment.effect.kind):
        hook(stage, enchantment, (ended.id,))


def expire(stage: Stage, caster: Character, enchantment: Enchantment) -> None:
    if spell := stage.spells.get(enchantment.casting):
        end_spell(stage, enchantment, "expiry", (spell.took_hold,))


def held_by(stage: Stage, caster: Character) -> list[Enchantment]:
    return [it.enchantment for it in stage.spells.values() if it.enchantment.caster == caster.id]


def dismiss(stage: Stage, caster: Character, action: Dismiss, causes: Causes) -> None:
    caster.note_try(("dismiss", action.spell), stage.now)
    held = [each for each in held_by(stage, caster) if each.spell == action.spell]
    for enchantment in held:
        end_spell(stage, enchantment, "dismissed", causes)
    if not held:
        known = caster.beliefs.conditions
        for each in known.standing():
            if (each.caster, each.spell) == (caster.id, action.spell):
                known.remove(each)
        stage.thwart(caster, "dismiss", action.spell, "absent", causes)


def _feel_the_change(stage: Stage, enchantment: Enchantment, cause: int) -> None:
    world = stage.world
    for host in enchantment.hosts:
        place = world.place_of(host)
        world.stirred.add(place)
        for person in world.occupants(place):
            if host in (place, person.id):
                refresh_exposure(stage, person, (cause,), sudden=True)
    if enchantment.aim == "sensor":
        world.stirred.update(stage.scenario.sensors[enchantment.target].watches)
    elif enchantment.aim == "route":
        world.last_change[enchantment.target] = cause
        world.stirred.update(
            it.onto for it in world.atlas.views_through.get(enchantment.target, ())
        )
    if enchantment.effect.kind in ("veil", "light", "darken", "hex", "scry"):
        for place in world.stirred:
            stage.revealed[place] = cause
