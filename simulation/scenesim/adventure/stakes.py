"""What a story is about (a spell, a thing, a life or a way out), and how much that matters."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from scenesim.adventure.loyalties import is_against
from scenesim.adventure.milestones import Milestone
from scenesim.chronicle import events as e
from scenesim.chronicle.event import Event
from scenesim.scenario.effects import TAKEN_OUT
from scenesim.scenario.model import Scenario
from scenesim.scenario.outcomes import AnyEvent, InOrder, Question

type Story = list[tuple[Event, Milestone]]
"""The milestones of a whole run."""

CENTRAL = 4
"""The importance of what a scenario's first outcome asks about."""
_SOUGHT = 2
"""That of a hunted life, or of a place to be reached by a deadline."""
_MARVELS = "transform", "conjure"
_TOLD_BY_WHAT_THEY_DO = "harm", "dispel"
_AIMS = "want", "make_safe"
_OF_LIVES = "harm", "taken_out", "move"
_OF_SPELLS = "cast", "challenge", "spell_end", "want_met", "effect"


class Stake(NamedTuple):
    sort: Literal["keeps", "works", "has", "hurt", "falls", "reaches"]
    """A spell lasts, or is cast; a thing is had; a wound is escaped, or worse; a place is won."""
    who: str
    spell: str | None = None
    thing: str | None = None
    due: int | None = None
    """The tick by which they want it, or until which."""
    place: str | None = None

    @property
    def is_a_life(self) -> bool:
        return self.sort in ("hurt", "falls")


def stakes(scenario: Scenario, events: list[Event], story: Story) -> dict[Stake, float]:
    """Those of one run, each with its importance."""
    found = (*_spells(scenario, events), *_things(scenario, events), *_lives(scenario, story))
    ways = (it for it in _ways(scenario, events) if it.due or not found)
    return {stake: _importance(scenario, stake) for stake in (*found, *ways)}


def _ways(scenario: Scenario, events: list[Event]) -> Iterator[Stake]:
    """Getting somewhere that it takes a spell to get to."""
    for it in events:
        if isinstance(it, e.Planned) and it.goal[:2] == ("at", it.actor):
            due = scenario.cast[str(it.actor)].wants[it.want].by
            yield Stake("reaches", str(it.actor), due=due, place=it.goal.what)


def _spells(scenario: Scenario, events: list[Event]) -> Iterator[Stake]:
    undone = {
        it.spell
        for it in events
        if isinstance(it, e.SpellEnd) and it.reason in ("challenge", "counterspell")
    }
    seen = set()
    for it in events:
        if not isinstance(it, e.Planned | e.Begin | e.Cast) or (it.actor, it.spell) in seen:
            continue
        seen.add((it.actor, it.spell))
        spell, who = scenario.spells[it.spell], str(it.actor)
        wants = scenario.cast[who].wants[it.want : it.want + 1] if isinstance(it, e.Planned) else ()
        until, by = (wants[0].until, wants[0].by) if wants else (None, None)
        if getattr(it, "purpose", "want") not in _AIMS:
            continue
        if not spell.effect.nature.lasts:
            if spell.complexity and spell.effect.kind not in _TOLD_BY_WHAT_THEY_DO:
                yield Stake("works", who, it.spell, due=by)
        elif spell.effect.kind in _MARVELS or spell.complexity:
            # A spell that is only a means has to last as long as whatever it is for.
            ends = (it.until for it in scenario.cast[who].wants if it.until and not it.prevent)
            until = until or max(ends, default=None)
            doubted = spell.answers_to_belief(scenario.rules.consensus)
            if doubted or until or it.spell in undone:
                yield Stake("keeps", who, it.spell, due=until)
            else:
                yield Stake("works", who, it.spell, due=by)


def _things(scenario: Scenario, events: list[Event]) -> Iterator[Stake]:
    for thing in dict.fromkeys(it.thing for it in events if isinstance(it, e.Take)):
        claims = [
            (want.from_, order, who)
            for order, (who, member) in enumerate(scenario.cast.items())
            for want in member.wants
            if want.have == thing
        ]
        if claims:
            yield Stake("has", min(claims)[-1], thing=thing)


def _lives(scenario: Scenario, story: Story) -> Iterator[Stake]:
    """Those whom a spell or a place threatens. Backlash is only the price of some other stake."""
    hazards = {it.hazard.kind for it in scenario.places.values() if it.hazard}
    fallen = {it.who for _, it in story if it.sort.startswith("falls")}
    fallen |= _hunted(scenario)
    for _, it in story:
        if it.sort.startswith(("hurt", "falls")) and (it.spell or it.cause in hazards):
            # Someone who goes into danger under a spell of their own has that spell at stake.
            who = str(it.who)
            if (it.spell or not scenario.cast[who].spells) and not _asked_for_it(scenario, it):
                yield Stake("falls" if who in fallen else "hurt", who)


def _asked_for_it(scenario: Scenario, wound: Milestone) -> bool:
    """Whether they were only being fought off. Nobody hires a party to spare them that."""
    who = str(wound.who)
    return who not in _hunted(scenario) and any(
        is_against(scenario, who, it, None) and not is_against(scenario, it, who, None)
        for it in wound.others
    )


def _importance(scenario: Scenario, stake: Stake) -> float:
    """The author's outcomes say what matters, the first most. Failing those, a marvel does."""
    asked = (
        CENTRAL / rank
        for rank, question in enumerate(scenario.outcomes.values(), 1)
        if any(_asks_about(it, stake) for it in _parts(question))
    )
    marvel = bool(stake.spell) and scenario.spells[str(stake.spell)].effect.kind in _MARVELS
    member = scenario.cast[stake.who]
    billing = [*scenario.cast].index(stake.who) + (
        member.spells.index(stake.spell) if stake.spell in member.spells else 0
    )
    is_sought = stake.who in _hunted(scenario) if stake.is_a_life else stake.place and stake.due
    return max([*asked, _SOUGHT if is_sought else 0]) + marvel / 2 + 1 / (1 + billing)


def _hunted(scenario: Scenario) -> set[str | None]:
    """Those whom someone has been written to take out."""
    wants = (want for member in scenario.cast.values() for want in member.wants)
    return {want.target for want in wants if want.is_ == TAKEN_OUT}


def _parts(question: Question) -> tuple[AnyEvent, ...]:
    if isinstance(question, AnyEvent):
        return (question,)
    return question.steps if isinstance(question, InOrder) else _parts(question.question)


def _asks_about(asked: AnyEvent, stake: Stake) -> bool:
    fields = dict(asked.fields)

    def allows(key: str, id_: str) -> bool:
        wanted = fields.get(key, id_)
        return id_ in wanted if isinstance(wanted, frozenset) else wanted == id_

    if stake.thing:
        return asked.kind == "take" and allows("thing", stake.thing)
    if stake.spell:
        return (
            asked.kind in _OF_SPELLS and allows("actor", stake.who) and allows("spell", stake.spell)
        )
    return asked.kind in _OF_LIVES and "actor" in fields and allows("actor", stake.who)
