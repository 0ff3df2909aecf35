"""What one casting would ask of a mystic, from one place."""

from scenesim.agents.actions import Aimed
from scenesim.agents.mind import Mind
from scenesim.agents.mystic.judgement import Venture
from scenesim.rules.snafu.circles import SENTENCES
from scenesim.rules.snafu.conditions import CLOSE, ONE_PERSON, Reach
from scenesim.rules.snafu.gathering import dice_kept
from scenesim.scenario.repertoire import mastery
from scenesim.world.conditions import Conditions
from scenesim.world.distances import range_between

_HOURS, _USUAL_STRENGTH = 3, 4


def artifact_for(mind: Mind, conditions: Conditions, spell: str) -> str | None:
    things = mind.scenario.things
    held = conditions.things_of(mind.id) if things and mind.member.snafu.circle else ()
    return next((id_ for id_ in held if (it := things[id_].artifact) and it.spell == spell), None)


def sources_for(mind: Mind, conditions: Conditions, place: str, tick: int) -> list[str]:
    """The best of the sources there that they have mastered and that are not dry."""
    dice = mastery(mind.scenario, mind.member)
    at_hand = conditions.sources_at_hand(mind.id, place)
    usable = [id_ for id_ in at_hand if id_ in dice and conditions.dry_until.get(id_, 0) <= tick]
    return sorted(usable, key=lambda id_: -dice[id_])[: mind.member.snafu.connection]


def would_fuse(mind: Mind, aimed: Aimed, now: int) -> bool:
    """A spell on themselves goes on the soul if it is made for that, or is needed past hours."""
    spell, sheet = mind.scenario.spells[aimed.spell], mind.member.snafu
    fits = aimed.target == mind.id and spell.effect.nature.lasts
    long = sheet.circle >= SENTENCES and _duration(mind, aimed, now) > _HOURS
    return fits and len(mind.soul.fused) < sheet.capacity and (spell.soul or long)


def venture(
    mind: Mind,
    conditions: Conditions,
    aimed: Aimed,
    sources: list[str],
    places: tuple[str, str],
    now: int,
) -> Venture:
    """`places` are the mystic's and the target's."""
    scenario, sheet, target = mind.scenario, mind.member.snafu, str(aimed.target)
    spell, dice = scenario.spells[aimed.spell], mastery(scenario, mind.member)
    words = [scenario.words[id_] for id_ in spell.words]
    elements = {word.element for word in words}
    cursed = any(wound.track == "mental" for wound in mind.health.consequences)
    traits = len(elements & {*sheet.affinities}) - len(elements & {*sheet.weaknesses}) - cursed

    aim = scenario.aim_of(spell.effect, mind.id, target)
    wide = aim == "place" or (aim == "other" and scenario.cast[target].headcount > 1)
    radius = 0 if aim == "self" else scenario.places[places[1]].radius if wide else ONE_PERSON
    range_ = range_between(conditions, *places, mind.senses) if radius else 0
    if destination := spell.effect.to or aimed.to:
        range_ = max(range_, CLOSE, range_between(conditions, places[1], destination, mind.senses))
    lasting = spell.effect.nature.lasts and not would_fuse(mind, aimed, now)
    meant = Reach(
        _duration(mind, aimed, now) if lasting else 0,
        range_,
        max(radius, spell.conditions.radius) if aim == "place" else radius,
        max(spell.conditions.traits, (spell.effect.kind == "harm") * (1 + 2 * aimed.to_finish)),
    )
    ward = conditions.wards_of(places[1]) if places[0] != places[1] else 0
    return Venture(
        (sheet.agency, *(dice[id_] for id_ in sources)),
        dice_kept(sheet.conduit, scenario.rules.snafu_gathering),
        sheet.speaking_dice(word.ability for word in words),
        sum(word.difficulty for word in words) - traits,
        meant,
        radius,
        ward + _strength_of(mind, conditions, aimed.against)
        if spell.effect.kind == "dispel"
        else ward + 1
        if ward
        else 0,
        scenario.rules.snafu.faces,
        mind.health,
        "physical" if sheet.backlash == "harm" else "mental",
        sheet.aegis,
        mind.temperament,
    )


def _strength_of(mind: Mind, conditions: Conditions, casting: int | None) -> int:
    """A mystic can tell what went into a sentence. At other magic they have to guess."""
    spells = mind.scenario.spells
    sentences = (it for it in conditions.standing() if spells[it.spell].system == "snafu")
    told = next((it.strength for it in sentences if it.casting == casting), None)
    return told or mind.art.assessed.get(casting or 0) or _USUAL_STRENGTH


def _duration(mind: Mind, aimed: Aimed, now: int) -> int:
    """The shortest step that covers the need. With no set need, hours or a whole scene."""
    scenario = mind.scenario
    if written := scenario.spells[aimed.spell].conditions.duration:
        return written
    lengths = scenario.rules.snafu.durations
    needed = aimed.until - now if aimed.until else scenario.lasts
    step = 1 + sum(length < needed for length in lengths)
    return step if aimed.until else min(step, _HOURS)
