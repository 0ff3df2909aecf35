"""The single changes that a game master could make to a scenario."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from scenesim.lab.recipe import Recipe
from scenesim.lab.wording import name_of
from scenesim.lab.written import ids_in, key_in
from scenesim.rules.ladders import FUDGE
from scenesim.rules.observer.skepticism import parse_skepticism
from scenesim.scenario.model import Scenario

type Edit = tuple[tuple[str, ...], Any]
"""A path and its new value. None removes, and a last step of '+' adds to a list."""

_REMOVABLE = ("props", "sensors", "things", "sources", "channels")
_STRANGERS = {
    "scientist": {"kind": "scientist", "name": "a visiting scientist"},
    "child": {"kind": "bystander", "name": "a child", "skepticism": "child"},
}
_DOORS = {"open": "Open", "closed": "Close", "locked": "Lock"}
_MOST_VENUES = 6


@dataclass(frozen=True, eq=False)
class Change:
    text: str
    subject: tuple[str, ...]
    """What it is done to. A set has one change at most for each subject."""
    family: tuple[str, ...]
    """Changes of one family, such as removing each person in a room, often work only together."""
    edits: tuple[Edit, ...]
    lesser: "Change | None" = None
    """The same with one head fewer, which shows whether it takes the whole crowd."""
    removes: str = ""
    """The name of whoever or whatever it takes out of the scene."""


def changes_to(recipe: Recipe, venues: set[str]) -> list[Change]:
    """The plainest first. `venues` are the places where the plot tends to happen."""
    scenario, data = recipe.scenario(), recipe.data()
    people, places = ids_in(data, "cast"), _near(scenario, venues)
    return [
        *(change for who in people for change in _fewer(scenario, who)),
        *_removals(scenario, data),
        *_doors(scenario),
        *(change for who in people for change in _moves(scenario, who, places)),
        *(change for who in people for change in _minds(scenario, who)),
        *_views(scenario, people, places),
        *_strangers(scenario, places),
    ]


def _near(scenario: Scenario, venues: set[str]) -> list[str]:
    views = [view for line in scenario.sightlines for view in line.directions()]
    views += [(it.shown_in, place) for it in scenario.sensors.values() for place in it.watches]
    viewers = {viewer for viewer, viewed in views if viewed in venues}
    ranked = sorted(scenario.places, key=lambda it: (it not in venues, it not in viewers))
    return ranked[:_MOST_VENUES]


def _resized(scenario: Scenario, who: str, by: int) -> Iterator[tuple[str, Edit]]:
    """For each level of Skepticism in a crowd: its word, and the edit that changes its count."""
    member = scenario.cast[who]
    if member.kind != "crowd" or member.headcount + by < 1:
        return
    if member.size:
        yield "", (("cast", who, "size"), str(member.size + by))
    for level, count in (member.members or {}).items():
        if count:
            word = f" ({FUDGE.name(parse_skepticism(level))} Skepticism)"
            yield word, (("cast", who, "members", level), str(count + by))


def _fewer(scenario: Scenario, who: str) -> Iterator[Change]:
    member, subject = scenario.cast[who], ("cast", who)
    family = "remove", member.at
    smaller = [
        Change(f"Remove one of {member.name}{word}", subject, family, (edit,))
        for word, edit in _resized(scenario, who, -1)
    ]
    yield from smaller
    lesser = smaller[0] if smaller else None
    yield Change(f"Remove {member.name}", subject, family, ((subject, None),), lesser, member.name)
    for word, edit in _resized(scenario, who, +1):
        yield Change(f"Add one more to {member.name}{word}", subject, ("grow",), (edit,))


def _removals(scenario: Scenario, data: Any) -> Iterator[Change]:
    for section in _REMOVABLE:
        for id_ in ids_in(data, section):
            name, subject = name_of(scenario, section, id_), (section, id_)
            if section == "sources":  # One often shares its name with the thing that holds it.
                name += " as a source of power"
            family = "remove", section
            yield Change(f"Remove {name}", subject, family, ((subject, None),), removes=name)
    for position, line in enumerate(scenario.sightlines):
        first, second = _places(scenario, line.directions()[0])
        ends = f"between {first} and {second}" if line.between else f"from {first} to {second}"
        subject = "sightlines", str(position)
        yield Change(f"Block the sightline {ends}", subject, ("block",), ((subject, None),))


def _doors(scenario: Scenario) -> Iterator[Change]:
    for position, route in enumerate(scenario.routes):
        subject = "routes", str(position)
        ends = " and ".join(_places(scenario, route.between))
        for state, verb in _DOORS.items():
            if state != route.door and (route.door or state == "locked"):
                text = f"{verb} the door" if route.door else "Put a locked door"
                edit = (*subject, "door"), state
                yield Change(f"{text} between {ends}", subject, (state,), (edit,))


def _moves(scenario: Scenario, who: str, places: list[str]) -> Iterator[Change]:
    member, subject = scenario.cast[who], ("cast", who)
    haunts = [outing.go for outing in member.routine]  # the least far-fetched, so they go first
    for place in sorted(places, key=lambda it: it not in haunts):
        if place == member.at and not member.routine:
            continue
        edits: tuple[Edit, ...] = (((*subject, "at"), place), ((*subject, "routine"), None))
        verb, where = "Keep" if member.routine else "Start", scenario.places[place].name
        family = "move", member.at, place
        lesser = None
        for _, fewer in _resized(scenario, who, -1):
            text = f"{verb} {member.name} at {where}, but one fewer of them"
            lesser = Change(text, subject, family, (*edits, fewer))
        yield Change(f"{verb} {member.name} at {where}", subject, family, edits, lesser)


def _minds(scenario: Scenario, who: str) -> Iterator[Change]:
    member, subject = scenario.cast[who], ("cast", who)
    for word in ("poor", "great") if member.members is None and not member.spells else ():
        if FUDGE.parse(word) != member.heads[0][0]:
            text = f"Give {member.name} {word.capitalize()} Skepticism"
            yield Change(text, subject, (word, member.at), (((*subject, "skepticism"), word),))


def _views(scenario: Scenario, people: list[str], places: list[str]) -> Iterator[Change]:
    seen = {view for line in scenario.sightlines for view in line.directions()}
    for route in scenario.routes:
        first, second = route.between
        if not {(first, second), (second, first)} <= seen and {first, second} & set(places):
            text = f"Add a sightline between {' and '.join(_places(scenario, route.between))}"
            edit = ("sightlines", "+"), {"between": [first, second]}
            yield Change(text, ("view", first, second), ("view",), (edit,))
    for id_, sensor in scenario.sensors.items():
        if sensor.every:
            timing = ("every", "first", "delay", "give_or_take")
            edits = tuple((("sensors", id_, key), None) for key in timing)
            yield Change(f"Make {sensor.name} a live feed", ("sensors", id_), ("live",), edits)
    doubter = max((scenario.cast[who] for who in people), key=lambda it: it.heads[-1][0])
    for place in (each for each in places if each != doubter.at):
        watched, shown = _places(scenario, (place, doubter.at))
        subject = "sensors", _new_id(scenario, f"camera_{place}")
        camera = {"name": "a camera", "watches": [place], "shown_in": doubter.at}
        text = f"Add a camera on {watched}, shown in {shown}"
        yield Change(text, subject, ("camera",), ((subject, camera),))


def _strangers(scenario: Scenario, places: list[str]) -> Iterator[Change]:
    for place in places:
        for sort, sheet in _STRANGERS.items():
            subject = "cast", _new_id(scenario, f"{sort}_{place}")
            text = f"Add {sheet['name']} at {scenario.places[place].name}"
            yield Change(text, subject, ("add", place), ((subject, sheet | {"at": place}),))


def _new_id(scenario: Scenario, wanted: str) -> str:
    id_, taken = wanted.replace(".", "_"), scenario.cast | scenario.places | scenario.sensors
    while key_in(taken, id_) in taken:
        id_ += "_2"
    return id_


def _places(scenario: Scenario, ids: Sequence[str]) -> list[str]:
    return [scenario.places[id_].name for id_ in ids]
