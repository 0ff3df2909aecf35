"""Lines for mystics and wizards, and for what any spell does."""

from scenesim.chronicle import dfrpg, snafu
from scenesim.chronicle import events as e
from scenesim.rules.snafu.conditions import DURATIONS, RADII, RANGES, Reach
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.english import listed
from scenesim.story.entries.common import actor, doing, entry, fudge_roll
from scenesim.story.names import Names


def _on(cast: e.Cast | e.Begin, names: Names) -> str:
    spell = names.spell(cast.spell)
    return (
        spell
        if cast.target == cast.actor
        else f"{spell} on {names.target_of(cast.spell, cast.target)}"
    )


def _reach(reach: Reach) -> str:
    parts = [
        DURATIONS[reach.duration],
        f"range {RANGES[reach.range]}",
        f"radius {RADII[reach.radius]}",
    ]
    return ", ".join(parts + [f"extra traits {reach.traits}"] * bool(reach.traits))


@entry.register
def _(begin: e.Begin, names: Names) -> str:
    return f"{doing(begin, names, 'begin')} {_on(begin, names)}."


@entry.register
def _(change: e.TakeHold, names: Names) -> str:
    amount = f", amount {change.amount}" if change.effect in ("harm", "heal", "sway") else ""
    lasts = change.until is not None and names.scenario.spells[change.spell].effect.nature.lasts
    until = (
        f", until {names.scenario.clock.stamp((change.until or 0) // TICK_SECONDS)}"
        if lasts
        else ""
    )
    return (
        f"{names.spell(change.spell)} takes effect on "
        f"{names.target_of(change.spell, change.target)}: "
        f"{change.effect}, strength {change.strength}{amount}{until}."
    )


@entry.register
def _(ward: e.Warded, names: Names) -> str:
    result = "It breaks through" if ward.outcome == "broken" else f"It is {ward.outcome}"
    return f"{names.spell(ward.spell)} meets a {ward.by} of strength {ward.strength}. {result}."


@entry.register
def _(notice: e.Notice, names: Names) -> str:
    return f"{names.spell(notice.spell)} is noticed by {names.people(notice.newcomers)}."


@entry.register
def _(roll: snafu.Gather, names: Names) -> str:
    backlash = (
        f", sacrifice {roll.sacrifice} for backlash {roll.backlash}" if roll.sacrifice else ""
    )
    return (
        f"{doing(roll, names, 'gather')} from {listed([names.source(it) for it in roll.sources])}. "
        f"Dice {list(roll.dice)}: {roll.energy} energy, {roll.total} in all{backlash}."
    )


@entry.register
def _(leak: snafu.Leak, names: Names) -> str:
    return f"{leak.lost} energy leaks from {actor(leak, names)}, leaving {leak.kept}."


@entry.register
def _(cast: snafu.SnafuCast, names: Names) -> str:
    through = f" through {names.thing(cast.artifact)}" if cast.artifact else ""
    how = (
        "It falls short of its target, with"
        if cast.reach.range < cast.meant.range
        else "It reaches"
    )
    got = f" {how} {_reach(cast.reach)}" if cast.outcome == "success" else ""
    meant = f" (meant: {_reach(cast.meant)})" if got and cast.reach != cast.meant else ""
    backlash = f" Sacrifice {cast.sacrifice}: backlash {cast.backlash}." if cast.sacrifice else ""
    return (
        f"{doing(cast, names, 'cast')} {_on(cast, names)}{through} with {cast.energy} energy. "
        f"Dice {list(cast.dice)}{', swapped' * cast.swapped}, difficulty {cast.difficulty}, "
        f"margin {cast.margin:+}: {cast.outcome}.{got}{meant}{'.' * bool(got)}{backlash}"
    )


@entry.register
def _(cast: dfrpg.Evocation, names: Names) -> str:
    loose = (
        f" Backlash {cast.backlash}, fallout {cast.fallout}."
        if cast.backlash or cast.fallout
        else ""
    )
    return (
        f"{doing(cast, names, 'evoke')} {_on(cast, names)} ({cast.use}{', a rote' * cast.rote}). "
        f"Power {cast.power}, stress {cast.stress}, dice {fudge_roll(cast.dice)}"
        f"{', aspect tagged' * cast.tagged}, control {cast.control}, aim {cast.aim}: "
        f"{cast.outcome}.{loose}"
    )


@entry.register
def _(dodge: dfrpg.Defence, names: Names) -> str:
    roll = f"Dice {fudge_roll(dodge.dice)}" if dodge.dice else "No roll"
    return (
        f"{doing(dodge, names, 'defend')}. {roll}, defence {dodge.defence} against aim "
        f"{dodge.aim}: a {dodge.outcome}."
    )


@entry.register
def _(study: dfrpg.Assess, names: Names) -> str:
    found = f"strength {study.strength}" if study.strength else "no telling"
    return (
        f"{doing(study, names, 'size up')} {names.spell(study.spell)}. Dice "
        f"{fudge_roll(study.dice)}: {found}."
    )


@entry.register
def _(step: dfrpg.Groundwork, names: Names) -> str:
    how = {"aspect": f"with {step.aspect}", "scene": "for a scene"}.get(step.by)
    roll = f" Dice {fudge_roll(step.dice)}." if step.dice else ""
    return (
        f"{doing(step, names, 'prepare')} {names.spell(step.spell)} "
        f"{how or f'by taking a {step.aspect} consequence'}.{roll} Gain {step.gain}, "
        f"{step.deficit} to go."
    )


@entry.register
def _(draw: dfrpg.Draw, names: Names) -> str:
    start = f"{doing(draw, names, 'draw')} {draw.power} for {names.spell(draw.spell)}"
    if draw.source or not draw.dice:
        return f"{start} from {names.source(str(draw.source))}, {draw.total} in all."
    return (
        f"{start}, {draw.total} in all. Dice {fudge_roll(draw.dice)}, control {draw.control}: "
        f"{draw.outcome}."
    )


@entry.register
def _(cast: dfrpg.RitualCast, names: Names) -> str:
    link = f", linked by {names.thing(cast.link)}" if cast.link else ""
    return (
        f"{doing(cast, names, 'end')} the ritual of {_on(cast, names)}{link}. Power {cast.power} "
        "of "
        f"{cast.complexity}{', interrupted' * cast.interrupted}: {cast.outcome}."
    )


@entry.register
def _(fallout: dfrpg.Fallout, names: Names) -> str:
    name_of = {"sensor": names.sensor, "door": names.route, "thing": names.thing}
    return (
        f"fallout of {fallout.amount} strikes "
        f"{name_of.get(fallout.wrecks, names.target)(fallout.subject)}."
    )
