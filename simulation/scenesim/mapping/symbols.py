"""The map's symbols, each drawn about the origin. Shape tells them apart, and colour only helps.

Colours are attributes, which any SVG reader shows. The replay's stylesheet overrides them by class.
"""

from math import atan2, cos, degrees, log10, sin, tau

from scenesim.mapping.boxes import Point
from scenesim.mapping.svg import at, points, tag

INK, FAINT, PAPER, CARD, EDGE = "#23211d", "#66615a", "#f6f2e9", "#ffffff", "#b9b1a1"
MAGIC, MAGIC_WASH, SIGHT, FEED, DANGER = "#6d3fc0", "#efe7fd", "#1d6fa5", "#0f7a6c", "#b3261e"
SHADE, FLOOR, THING = "#d9d5cf", "#ebe4d3", "#8a5a2b"

_KINDS = {
    "magician": ("#b4500f", "M0-11 3-4 10.5-3.4 4.8 1.6 6.5 9 0 5-6.5 9-4.8 1.6-10.5-3.4-3-4Z"),
    "mystic": ("#1c7d4d", "M0-10 9 0 0 10-9 0Z"),
    "wizard": ("#a3306f", "M0-10 6 5H10V8H-10V5H-6Z"),
    "scientist": ("#1d5fb0", "M-7.5-7.5H7.5V7.5H-7.5Z"),
    "bystander": ("#6b6257", "M-8 0A8 8 0 0 0 8 0A8 8 0 0 0-8 0Z"),
}  # fmt: skip
_DOORS = {
    "open": "M-4 6V-6H4V6M-4-6 1-3.5V8L-4 6",
    "closed": "M-4-6H4V6H-4Z",
    "locked": "M-5-1H5V6H-5ZM-3-1V-3.5A3 3 0 0 1 3-3.5V-1H1.5V-3.5A1.5 1.5 0 0 0-1.5-3.5V-1Z",
}  # fmt: skip


def person(kind: str, count: int = 1) -> str:
    """A crowd is a cluster of heads: three for a handful, and two more for each tenfold."""
    if kind != "crowd":
        colour, outline = _KINDS[kind]
        return tag("path", d=outline, fill=colour, class_=f"kind-{kind}")
    heads = 2 if count <= 2 else min(3 + 2 * int(log10(count)), 11)
    ring = heads if heads < 6 else heads - 1
    reach, size = min(2.6 + ring * 0.8, 9.0), 3.6 if heads < 5 else 2.7
    spots = [(reach * sin(tau * n / ring), -reach * cos(tau * n / ring)) for n in range(ring)]
    spots += [(0.0, 0.0)] * (heads - ring)
    dots = (tag("circle", cx=x, cy=y, r=size) for x, y in spots)
    return tag("g", *dots, fill="#7a6412", class_="kind-crowd")


def spark() -> str:
    return tag("path", d="M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8Z", fill=MAGIC, class_="magic")


def thing() -> str:
    pouch = "M-3.5-7H3.5L2-3.5C8 0 8 7 0 7S-8 0-2-3.5Z"
    return tag("path", d=pouch, fill=THING, class_="thing")


def lens() -> str:
    eye = tag("path", d="M-9 0Q0-10 9 0Q0 10-9 0Z", fill="none", stroke=FEED, stroke_width=1.5)
    return tag("g", eye, tag("circle", r=2.5, fill=FEED), class_="lens")


def door(state: str) -> str:
    fill = "none" if state == "open" else INK
    return tag("path", d=_DOORS[state], fill=fill, stroke=INK, class_=f"door {state}")


def room(corners: list[Point]) -> str:
    return tag("polygon", points=points(corners), fill=FLOOR, stroke=EDGE, class_="room")


def wall(line: list[Point]) -> str:
    style = {"fill": "none", "stroke": FAINT, "stroke_width": 4}
    return tag("polyline", points=points(line), stroke_linecap="round", class_="wall", **style)


def route(start: Point, end: Point) -> str:
    line = points((start, end))
    return tag("polyline", points=line, stroke=EDGE, stroke_width=4, class_="route")


def ray(start: Point, end: Point, sort: str, both_ways: bool = False, live: bool = True) -> str:
    """A sightline is dashed and a sensor's feed is dotted. One that is cut has a cross on it."""
    colour, dashes = (SIGHT, "7 4") if sort == "sight" else (FEED, "2 4")
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    head = tag("path", d="M-8-4.5-1 0-8 4.5")
    parts = [tag("polyline", points=points((start, end)), stroke_dasharray=dashes)]
    parts += [at(*end, head, turned=angle)] + [at(*start, head, turned=angle + 180)] * both_ways
    if not live:
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        parts.append(at(*middle, tag("path", d="M-5-5 5 5M5-5-5 5", stroke_width=2.5)))
    opacity = None if live else 0.5
    return tag(
        "g", *parts, fill="none", stroke=colour, stroke_width=1.8, opacity=opacity, class_=sort
    )
