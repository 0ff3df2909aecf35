"""How a stake comes out in one future. Each future has exactly one verdict."""

from typing import NamedTuple

from scenesim.adventure.futures import Course, Moment, Occurrence
from scenesim.adventure.milestones import Key, Milestone, milestones
from scenesim.adventure.stakes import Stake
from scenesim.adventure.votes import Vote, vote
from scenesim.chronicle import dfrpg, social
from scenesim.chronicle import events as e
from scenesim.chronicle.event import Event
from scenesim.chronicle.log import Log
from scenesim.scenario.times import TICK_SECONDS

_COLLAPSES = "seen", "pictured", "screened"
UNDOINGS = *_COLLAPSES, "countered", "lulled"
_ENDINGS = (*UNDOINGS, "ends_sleep", "ends_dismissed", "ends_taken_out", "ends_expiry")


class Verdict(NamedTuple):
    won: bool
    how: Occurrence
    votes: tuple[Vote, ...] = ()
    """Each challenge to the spell at stake, up to the verdict."""
    snag: str = ""
    """What last stood in the way of a spell that was never cast."""
    restored: bool = False
    """Whether a spell that was lost has been cast again, and is in effect at the deadline."""
    seen_from: str | None = None
    """Where the newcomer stood whose look ended it."""

    @property
    def key(self) -> Key:
        return self.how.milestone.key

    @property
    def collapsed(self) -> bool:
        return self.how.milestone.sort in _COLLAPSES


class Future(NamedTuple):
    course: Course
    verdict: Verdict


class Question(NamedTuple):
    """Has the stake been won, at this tick?"""

    stake: Stake
    by: int

    @property
    def t(self) -> int:
        return self.by * TICK_SECONDS

    def verdict(self, moment: Moment, log: Log) -> Verdict:
        if self.stake.thing:
            return self._of_thing(moment, log)
        if self.stake.spell:
            return self._of_spell(moment, log)
        sort, who, place = self.stake.sort, self.stake.who, self.stake.place
        for happened, it in milestones(moment.scenario, log):
            if moment.t <= happened.t <= self.t and self.decides(it):
                return Verdict(bool(place), Occurrence(happened.t, it, happened.id))
        if place:
            return self._at_last(False, Milestone("stranded", who, place=place))
        return self._at_last(True, Milestone(f"spared_{sort}", who))

    def wins(self, moment: Moment, future: int) -> bool:
        return self.verdict(moment, moment.future(future, self.by)).won

    def course(self, moment: Moment, log: Log) -> Future:
        """Whatever could be the verdict is counted only when it is, so that it has one figure."""
        verdict = self.verdict(moment, log)
        rest = {key: it for key, it in moment.course(log).items() if not self.decides(it.milestone)}
        if verdict.won:  # what befalls it later is no part of a win
            rest = {key: it for key, it in rest.items() if it.t <= verdict.how.t}
        return Future(rest | {verdict.key: verdict.how}, verdict)

    def decides(self, it: Milestone) -> bool:
        stake = self.stake
        if it.who != stake.who or stake.thing:
            return False
        if stake.is_a_life:
            return it.sort.startswith(stake.sort)
        if stake.place:
            return (it.sort, it.place) == ("arrives", stake.place)
        if it.spell != stake.spell:
            return False
        if stake.sort == "keeps":
            return it.sort in _ENDINGS
        return it.sort in ("appears", "becomes", "completes", "casts", "open_route", "recasts")

    def _at_last(self, won: bool, milestone: Milestone) -> Verdict:
        return Verdict(won, Occurrence(self.t, milestone))

    def _of_thing(self, moment: Moment, log: Log) -> Verdict:
        thing, cast = str(self.stake.thing), moment.scenario.cast
        holder, last = moment.scenario.things[thing].at, None
        for it in log.events:
            if isinstance(it, e.Take) and it.thing == thing and it.t <= self.t:
                holder, last = it.actor, it.id
        left = Milestone("left_with" if holder in cast else "left_alone", thing=thing)
        how = Occurrence(self.t, left._replace(who=holder if holder in cast else None), last)
        return Verdict(holder == self.stake.who, how)

    def _is_in_effect(self, log: Log) -> bool:
        ours = self.stake.who, self.stake.spell
        changes = (it for it in reversed(log.events) if isinstance(it, e.TakeHold | e.SpellEnd))
        last = next(it for it in changes if it.t <= self.t and (it.actor, it.spell) == ours)
        return isinstance(last, e.TakeHold)

    def _of_spell(self, moment: Moment, log: Log) -> Verdict:
        _, who, spell, *_ = stake = self.stake
        worded = {it.id: step for it, step in milestones(moment.scenario, log)}
        castings: set[int] = set()
        faded, votes, snag = None, tuple[Vote, ...](), ""
        for it in log.events:
            if it.t > self.t:
                break
            snag = _snag(it, stake, snag)
            if it.actor != who or getattr(it, "spell", None) != spell:
                continue
            ahead = it.t >= moment.t
            if isinstance(it, e.Challenge) and ahead:
                new = [each for each in it.newcomers if not moment.scenario.cast[each].part_of]
                votes += (vote(moment.scenario, it.observers, it.plausibility, new, it.t),)
            elif isinstance(it, e.TakeHold):
                castings.add(it.causes[0])
                if ahead and stake.sort == "works":
                    return Verdict(True, Occurrence(it.t, worded[it.id], it.id))
            elif isinstance(it, e.SpellEnd):
                castings.discard(it.causes[0])
                if ahead and not castings and stake.sort == "keeps":
                    # A collapse is told by its challenge.
                    told = next(id_ for id_ in (it.id, *reversed(it.causes)) if id_ in worded)
                    faded = Verdict(False, Occurrence(it.t, worded[told], told), votes)
                    if it.reason != "expiry":  # what only wears off can be renewed
                        return faded._replace(
                            restored=self._is_in_effect(log), seen_from=_viewpoint(log, told)
                        )
        if castings and stake.sort == "keeps":
            return self._at_last(True, Milestone("holds", who, spell))._replace(votes=votes)
        return faded or self._at_last(False, Milestone("never", who, spell))._replace(snag=snag)


def _viewpoint(log: Log, event: int) -> str | None:
    """Only if it was to come there that brought on the challenge."""
    arrivals = (it for it in log.causes_of(log[event]) if isinstance(it, e.Move))
    return next((it.place for it in arrivals), None)


def _snag(it: Event, stake: Stake, so_far: str) -> str:
    """An entry of the wordbook's `snag` table. A mishap explains the despair that follows it."""
    if isinstance(it, social.Disrupt) and (it.target, it.outcome) == (stake.who, "success"):
        return "wrecked"
    if isinstance(it, e.SetOut) and (it.actor, it.reason) == (stake.who, "fright"):
        return "fled"
    if it.actor != stake.who or getattr(it, "spell", stake.spell) != stake.spell:
        return so_far
    match it:
        case dfrpg.RitualCast(outcome="failure"):
            return "wrecked" if it.interrupted else "slipped"
        case e.Cast() if it.outcome != "success":
            return it.outcome
        case e.Sleep() | e.TakenOut():
            return it.kind
        case e.Thwarted(reason="no_energy"):
            return it.reason
        case e.GaveUp() if so_far in ("", "unfinished"):
            return it.reason
        case e.Begin():
            return so_far or "unfinished"
    return so_far
