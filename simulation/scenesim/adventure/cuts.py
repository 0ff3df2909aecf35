"""Where to stop a run, and what makes one stopping place different from another."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from scenesim.adventure.milestones import Milestone, milestones
from scenesim.adventure.stakes import Stake, Story, stakes
from scenesim.adventure.verdicts import UNDOINGS
from scenesim.chronicle.event import Event
from scenesim.chronicle.log import Log
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import HOUR, MINUTE, TICK_SECONDS

TIME_TO_ACT = 15 * MINUTE
_LEAST_WARNING, _MOST_WARNING = 30 * MINUTE, 3 * HOUR
_CRISES_A_STAKE = 3
_SHAPING = 5
"""The least weight of a milestone that counts toward a shape."""
_ATTACKS = "strikes", "curses", "sleep_other", "disrupts", "jostles"
_OPENINGS = "appears", "becomes", "completes", "recasts", "begins", "takes", "seizes"


class Cut(NamedTuple):
    log: Log
    tick: int
    stake: Stake
    crisis: Event | None
    """What decides the stake in this run."""
    importance: float = 0
    appeal: float = 0
    shape: Hashable = ()


def cuts(scenario: Scenario, log: Log) -> Iterator[Cut]:
    """Some while before each crisis of each stake."""
    story = list(milestones(scenario, log))
    for stake, importance in stakes(scenario, log.events, story).items():
        after = 0
        for crisis, turn in _crises(stake, story)[:_CRISES_A_STAKE]:
            due = crisis.t // TICK_SECONDS
            tick, under_way = _tick_before(scenario, stake, story, due, after)
            if after < tick < due:
                time_to_act = min(1, (due - tick) / TIME_TO_ACT)
                appeal = importance + 3 * time_to_act + under_way + turn.weight / 3 - bool(after)
                form = _shape(scenario, stake, story, turn, tick * TICK_SECONDS)
                yield Cut(log, tick, stake, crisis, importance, appeal, form)
            if stake.sort != "keeps":
                break
            after = due if turn.sort != "stands" else after


def cuts_at(scenario: Scenario, log: Log, tick: int) -> list[Cut]:
    """One for each stake, those that are still to be decided first."""
    story, found = list(milestones(scenario, log)), []
    for stake, importance in stakes(scenario, log.events, story).items():
        ahead = (it for it, _ in _crises(stake, story) if it.t >= tick * TICK_SECONDS)
        found.append(Cut(log, tick, stake, next(ahead, None), importance))
    return sorted(found, key=lambda cut: (not cut.crisis and not cut.stake.due, -cut.importance))


def threatens(it: Milestone, stake: Stake) -> bool:
    """Whether the stake hangs in the balance at this."""
    attacked = it.whom == stake.who and it.sort in _ATTACKS
    if stake.is_a_life:
        return attacked or (it.who == stake.who and it.sort.startswith((stake.sort, "falls")))
    if stake.place:
        return attacked or (it.who == stake.who and it.sort in UNDOINGS)
    if stake.thing:
        return attacked or it.thing == stake.thing or (it.who == stake.who and it.sort in UNDOINGS)
    attacked |= (stake.sort, it.sort, it.whom) == ("works", "drains", stake.who)
    perils = (*UNDOINGS, "stands", "ends_sleep", "slips")
    return attacked or (it.who == stake.who and it.spell == stake.spell and it.sort in perils)


def _crises(stake: Stake, story: Story) -> Story:
    """With nothing against it, a spell's crisis is its casting or its caster's despair."""
    if found := [it for it in story if threatens(it[1], stake)]:
        contested = [it for it in found if it[1].who != stake.who] if stake.thing else []
        return contested or found
    own = [(at, it) for at, it in story if it.who == stake.who and it.sort != "begins"]
    cast = [(at, it) for at, it in own if it.spell == stake.spell and it.sort in _OPENINGS]
    ends = ("gives_up", "arrives") if stake.place else ("gives_up",)
    return (cast or [(at, it) for at, it in own if it.sort in ends])[:1]


def _tick_before(
    scenario: Scenario, stake: Stake, story: Story, due: int, after: int
) -> tuple[int, bool]:
    """Once the matter is under way, if that leaves the players time to act."""
    warning = max(_LEAST_WARNING, min(_MOST_WARNING, scenario.lasts // 5))
    openings = [
        tick
        for at, it in story
        if it.sort in _OPENINGS
        and (stake.is_a_life or (it.spell, it.thing) == (stake.spell, stake.thing))
        and after < (tick := at.t // TICK_SECONDS + 1) <= due - TIME_TO_ACT
    ]
    tick = max(due - warning, after + 1, *openings[-1:])
    on_the_five = -(-tick // (5 * MINUTE)) * 5 * MINUTE
    roomy = due - on_the_five >= TIME_TO_ACT
    return on_the_five if roomy else -(-tick // MINUTE) * MINUTE, bool(openings)


def _shape(scenario: Scenario, stake: Stake, story: Story, crisis: Milestone, t: int) -> Hashable:
    """The turning points before the cut, and from it to just past the crisis, without names."""
    roles: dict[object, int] = {}
    past: list[Hashable] = []
    ahead: list[Hashable] = []
    reached = False
    for happened, it in story:
        if it.weight >= _SHAPING or it is crisis:
            parts = (roles.setdefault(each, len(roles)) for each in (it.who, it.spell, it.whom))
            turn = it.sort, it.who and scenario.cast[it.who].kind, *parts
            (past if happened.t < t else ahead).append(turn)
            if reached:
                break
            reached = it is crisis
    return stake.sort, tuple(dict.fromkeys(past)), tuple(dict.fromkeys(ahead))
