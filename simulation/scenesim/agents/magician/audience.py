"""Who a magician expects to be watching, and when."""

from collections.abc import Iterator
from typing import NamedTuple

from scenesim.agents.mind import Mind
from scenesim.rules.observer.skepticism import Heads
from scenesim.world.atlas import SIGHT_AND_SOUND

type Onlookers = tuple[tuple[str, str, tuple[Heads, ...]], ...]
"""Each onlooker, where they stand, and their Skepticism."""


class Audience(NamedTuple):
    of_casting: Onlookers
    of_props: Onlookers


class Window(NamedTuple):
    audience: Audience
    since: int
    until: int


def forecast(
    mind: Mind, spell: str, venue: str, target_place: str, now: int, since: int, until: int
) -> Iterator[Window]:
    """The audiences that should come and go while the magician is awake."""
    senses = mind.scenario.spells[spell].shows_to
    casting = _vantages(mind, {venue, target_place}, senses)
    props = _vantages(mind, {venue}, SIGHT_AND_SOUND)
    changes: list[tuple[int, str, str | None]] = []
    # A tail is only a step behind, unless both are standing here and they can see for themselves.
    beliefs = mind.beliefs
    staying = (
        who for who, it in beliefs.in_view.items() if it.awake and who not in beliefs.leaving
    )
    tails = {*beliefs.tails, *filter(beliefs.is_rival, staying)}
    if tails and venue == mind.place and not mind.leg:
        tails -= beliefs.in_view.keys() - beliefs.leaving.keys()
    changes += [(since, who, venue) for who in tails]
    for who in mind.beliefs.likely_in(casting.keys() | props.keys()) - tails:
        was = None
        for place, awake, begins, _ in mind.beliefs.expect(who, now, since, until):
            place = place if awake and (place in casting or place in props) else None
            if place != was:
                changes.append((begins, who, place))
                was = place
    changes.sort(reverse=True)

    cast, standing = mind.scenario.cast, {}
    while since < until:
        while changes and changes[-1][0] <= since:
            _, who, place = changes.pop()
            standing[who] = place
        asleep, stirs = mind.habit.sleep_at(since)
        ends = min(changes[-1][0] if changes else until, stirs)
        if not asleep or since == now:
            present = sorted((who, place) for who, place in standing.items() if place)
            watching, listening = (
                tuple(
                    (who, place, mind.beliefs.heads(who))
                    for who, place in present
                    if place in reach and not reach[place].isdisjoint(cast[who].all_senses)
                )
                for reach in (casting, props)
            )
            yield Window(Audience(watching, listening), since, ends)
        since = ends


def possible_onlookers(mind: Mind, spell: str, venue: str, target_place: str) -> Onlookers:
    """Everyone who might ever be watching, each paired with every place they might watch from."""
    senses = (*mind.scenario.spells[spell].shows_to, *SIGHT_AND_SOUND)
    return tuple(
        (who, place, mind.beliefs.heads(who))
        for place in _vantages(mind, {venue, target_place}, senses)
        for who in mind.beliefs.likely_in((place,))
    )


def _vantages(mind: Mind, places: set[str], senses: tuple[str, ...]) -> dict[str, set[str]]:
    reach: dict[str, set[str]] = {}
    for place in places:
        for view, carried in mind.beliefs.conditions.views_onto(place, senses):
            if not view.sensor or view.sensor in mind.known_sensors:
                reach.setdefault(view.origin, set()).update(carried)
    return reach
