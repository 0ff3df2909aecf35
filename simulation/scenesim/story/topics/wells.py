"""Sources that run dry, and those who are kept waiting or left with nothing."""

from itertools import takewhile

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Begin, Planned, Thwarted
from scenesim.chronicle.snafu import Gather
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import Beat, Weight
from scenesim.story.english import span
from scenesim.story.reading import Reading

_PROMPTLY, _A_LONG_WAIT = 300, 900


def rival_draws(foiled: Event, reading: Reading) -> list[Gather]:
    """Those that left nothing for someone. In a dead heat, the log may give the loser first."""
    at_once = (it for it in reading.during(foiled.t, foiled.t, Gather) if it.place == foiled.place)
    draws = (*reading.causes(foiled, Gather), *(() if _drew_any(foiled, reading) else at_once))
    return [it for it in draws if it.actor != foiled.actor and _slow_source(it, reading)]


def _drew_any(foiled: Event, reading: Reading) -> bool:
    own = (it for it in reading.causes(foiled, Gather) if it.actor == foiled.actor)
    return any(foiled.t - it.t < _PROMPTLY for it in own)


def _slow_source(draw: Gather, reading: Reading) -> str | None:
    return next((it for it in draw.sources if reading.scenario.sources[it].recharges), None)


def draining_before(draw: Gather, reading: Reading) -> Gather | None:
    """The last drawing on its source, if this one came as soon as that had filled again."""
    if not (source := _slow_source(draw, reading)) or not reading.causes(draw, Begin):
        return None
    dry_for = reading.scenario.sources[source].recharges * TICK_SECONDS
    earlier = reading.during(draw.t - dry_for - _PROMPTLY, draw.t - dry_for, Gather)
    return next((it for it in reversed(earlier) if source in it.sources), None)


def wait_for_a_rival(draw: Gather, reading: Reading) -> int:
    """In seconds, from when they were both there and ready."""
    draining = draining_before(draw, reading)
    if not draining or draining.actor == draw.actor:
        return 0
    lately = takewhile(lambda it: it.kind != "gather", reading.past_deeds(draw))
    plans = [it for it in lately if isinstance(it, Planned) and it.spell == draw.spell]
    since = (draining, reading.last_move(str(draw.actor), draw), *plans[-1:])
    waited = draw.t - max(it.t for it in since if it)
    return waited if waited >= _A_LONG_WAIT else 0


def tell_wait(draw: Gather, beat: Beat, reading: Reading) -> None:
    draining = draining_before(draw, reading)
    if draining and (waited := wait_for_a_rival(draw, reading)):
        source = reading.names.source(str(_slow_source(draw, reading)))
        slots = {"source": source, "span": span(waited)}
        line = beat.say("waits_for_source", draw, draining, other=[str(draining.actor)], **slots)
        line.is_preamble, line.once = True, "waits"
        beat.needs.append(draining)


def once_refilled(draw: Gather, reading: Reading) -> bool:
    """Whether they had to wait on a source that they had drained themselves."""
    draining = draining_before(draw, reading)
    plan = reading.plan_behind(draw, draw.spell)
    has_waited = plan and draw.t - plan.t > _PROMPTLY
    return bool(draining and draining.actor == draw.actor and has_waited)


def tell_shortage(foiled: Thwarted, beat: Beat, reading: Reading) -> None:
    """A mystic who could gather nothing at all."""
    beat.motive = reading.plan_behind(foiled, str(foiled.subject))
    for draw in rival_draws(foiled, reading)[:1]:
        source = reading.names.source(str(_slow_source(draw, reading)))
        beat.lines.clear()
        beat.say("is_beaten_to_it", foiled, draw, other=[str(draw.actor)], source=source)
        # The loser is told of once the winner has had the good of it.
        uses = (it for it in reading.next_deeds(draw) if it.kind in ("cast", "thwarted"))
        beat.t = next((it.t for it in uses if it.t - draw.t < _PROMPTLY), draw.t) + 1
        beat.weight, beat.lines[0].untimed = Weight.TURN, True
        beat.needs.append(draw)


def dry_until(due: int, despair: Event, reading: Reading) -> str | None:
    """The source that they last drew on, if it will not have filled again by that tick."""
    draw = next((it for it in reading.past_deeds(despair) if isinstance(it, Gather)), None)
    if not draw or not (source := _slow_source(draw, reading)):
        return None
    drained = max(it.t for it in reading.during(0, despair.t, Gather) if source in it.sources)
    refills = drained // TICK_SECONDS + reading.scenario.sources[source].recharges
    return source if refills >= due else None
