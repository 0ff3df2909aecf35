"""Universal VTT, as Dungeondraft and others export it. It has walls and portals, and no rooms."""

from typing import Any

import shapely
from pydantic import Field
from shapely import LineString, Polygon

from scenesim.errors import InputError
from scenesim.importing.draft import Draft
from scenesim.importing.floor_plan import GRID, Portal, lines_in
from scenesim.importing.grid import Length, Record, Spot
from scenesim.importing.rooms import find_rooms
from scenesim.importing.surveying import survey
from scenesim.importing.windows import guess_windows
from scenesim.importing.wording import counted

MOST_POINTS = 50_000


class _Size(Record):
    x: Length
    y: Length


class _Resolution(Record):
    map_origin: Spot = Spot(x=0, y=0)
    map_size: _Size


class _Portal(Record):
    bounds: tuple[Spot, Spot]
    closed: bool = True


class _File(Record):
    resolution: _Resolution
    line_of_sight: list[list[Spot]] = Field(default_factory=list)
    objects_line_of_sight: list[list[Spot]] = Field(default_factory=list)
    portals: list[_Portal] = Field(default_factory=list)


def read_uvtt(data: dict[str, Any]) -> Draft:
    file = _File.model_validate(data)
    all_lines = [*file.line_of_sight, *file.objects_line_of_sight]
    if sum(map(len, all_lines)) + 2 * len(file.portals) > MOST_POINTS:
        raise InputError(f"the walls are past the limit of {MOST_POINTS:,} points")
    origin, size = file.resolution.map_origin, file.resolution.map_size
    frame = shapely.box(origin.x, origin.y, origin.x + size.x, origin.y + size.y)
    walls = _within(frame, file.line_of_sight)
    portals = [
        Portal(line, "door") if portal.closed else Portal(line, "window", "guess: a window")
        for portal in file.portals
        for line in _within(frame, [list(portal.bounds)])
    ]

    draft = Draft()
    if walls:
        draft.notes.append(
            "This Universal VTT map has no rooms, so they were found from its walls and numbered "
            "from the top left."
        )
    else:
        draft.notes.append(
            "This Universal VTT map has no walls in its picture, so it is one open place. "
            "For rooms, draw walls in the map editor and export it again."
        )
    near = frame.buffer(0.1)
    if not all(shapely.intersects_xy(near, *spot.xy) for line in all_lines for spot in line):
        draft.notes.append(
            f"Left out the walls and doors beyond its picture of {size.x:g} by {size.y:g} squares."
        )
    if windows := sum(portal.sort == "window" for portal in portals):
        draft.notes.append(
            f"Guess: a portal that is not closed is a window, to see through and not to pass "
            f"({counted(windows, 'portal')} here). If one is an open door, add a route."
        )
    plan = find_rooms(walls, portals, frame, draft.notes)
    guess_windows(plan, draft.notes)
    plan.obstacles = _within(frame, file.objects_line_of_sight)
    survey(plan, draft)
    return draft


def _within(frame: Polygon, lines: list[list[Spot]]) -> list[LineString]:
    """A cropped export still holds the walls of the whole building."""
    drawn = [LineString([spot.xy for spot in line]) for line in lines if len(line) > 1]
    cropped = [line if frame.covers(line) else _cropped(line, frame) for line in drawn]
    return [part for each in cropped for part in lines_in(each) if part.length > 10 * GRID]


def _cropped(line: LineString, frame: Polygon) -> shapely.Geometry:
    # Clipping drops what lies on the very edge, and walls often do.
    left, top, right, bottom = frame.bounds
    slack = GRID / 4
    return shapely.clip_by_rect(line, left - slack, top - slack, right + slack, bottom + slack)
