"""Telling windows from doors, in a map that marks both as closed portals."""

from collections import Counter

from scenesim.importing.floor_plan import FloorPlan, Link, Portal
from scenesim.importing.wording import counted

# Dungeondraft's doors fill a square, and its windows about three quarters of one.
_WIDEST_WINDOW = 0.85
_SHORTEST_ROW = 3


def guess_windows(plan: FloorPlan, notes: list[str]) -> None:
    """A narrow door is likelier a window if it looks outdoors, or is one of many in a wall."""
    narrow = [
        link
        for link in plan.links
        if link.portal.sort == "door" and link.portal.line.length < _WIDEST_WINDOW
    ]
    between = Counter(frozenset((link.first, link.second)) for link in narrow)
    windows = {
        link
        for link in narrow
        if link.first.is_outside
        or link.second.is_outside
        or between[frozenset((link.first, link.second))] >= _SHORTEST_ROW
    }
    plan.links = [_as_window(link) if link in windows else link for link in plan.links]
    if windows:
        notes.append(
            "Guess: a closed portal that is too narrow for a door is a window, where it looks "
            f"outdoors or is one of a row ({counted(len(windows), 'portal')} here). "
            "If one is a door, add a route."
        )


def _as_window(link: Link) -> Link:
    return link._replace(portal=Portal(link.portal.line, "window", "guess: a window"))
