"""Following the author's positions, outlines and walls, enlarged until the cards have room."""

from collections.abc import Iterable
from itertools import combinations, count
from math import cos, sin, sqrt
from statistics import fmean

from scenesim.mapping.boxes import Box, Node, Point, bounds
from scenesim.scenario.model import Scenario
from scenesim.scenario.setting import Place

type Link = tuple[Node, Node]


def has_floor_plan(scenario: Scenario) -> bool:
    """Walls mean nothing unless some place is positioned among them."""
    return any(map(_given_centre, scenario.places.values()))


class FloorPlan:
    def __init__(self, scenario: Scenario, boxes: dict[Node, Box]) -> None:
        places, self._boxes = scenario.places, boxes
        self._given = {id_: at for id_, place in places.items() if (at := _given_centre(place))}
        outlines = [place.outline for place in places.values() if place.outline]
        corners = [point for line in (*outlines, *scenario.walls) for point in line]
        left, top, right, bottom = bounds([*self._given.values(), *corners])
        self._origin, self._scale = (left, top), self._enlargement(max(right - left, bottom - top))
        self.rooms = [list(map(self._drawn, outline)) for outline in outlines]
        self.walls = [list(map(self._drawn, wall)) for wall in scenario.walls]

    def _enlargement(self, extent: float) -> float:
        needs, extent = [], max(extent, 1e-9)
        for (first, a), (second, b) in combinations(self._given.items(), 2):
            room = self._boxes["place", first].clearance(self._boxes["place", second], 0.75)
            apart = abs(a[0] - b[0]), abs(a[1] - b[1])
            if max(apart) > 1e-9:
                needs.append(min(it / max(by, 1e-12) for it, by in zip(room, apart, strict=True)))
        # Two places very close together must not blow up the whole map. One of them gives way.
        return min(max([*needs, 480 / extent]), 600 * sqrt(len(self._given) + 1) / extent)

    def _drawn(self, given: Point) -> Point:
        """From the author's units to the map's."""
        (left, top), scale = self._origin, self._scale
        return (given[0] - left) * scale, (given[1] - top) * scale

    def arrange(self, links: list[Link]) -> None:
        """Put each box where its author did or, failing that, near those that it is linked to."""
        settled: dict[Node, Box] = {}
        neighbours: dict[Node, list[Node]] = {node: [] for node in self._boxes}
        for one, other in links:
            neighbours[one].append(other)
            neighbours[other].append(one)
        for id_, at in self._given.items():
            self._settle(("place", id_), self._drawn(at), settled)
        rooms = [
            Box(right - left, bottom - top, x=(left + right) / 2, y=(top + bottom) / 2)
            for left, top, right, bottom in map(bounds, self.rooms)
        ]
        while waiting := [node for node in self._boxes if node not in settled]:
            node = max(waiting, key=lambda it: sum(each in settled for each in neighbours[it]))
            near = [settled[it] for it in neighbours[node] if it in settled] or settled.values()
            middle = fmean(it.x for it in near), fmean(it.y for it in near)
            # A sensor may well be inside a room, but a place is not.
            avoided = [*_middles(links, settled), *(rooms if node[0] == "place" else ())]
            self._settle(node, middle, settled, avoided)

    def _settle(
        self, node: Node, near: Point, settled: dict[Node, Box], avoided: Iterable[Box] = ()
    ) -> None:
        box, others = self._boxes[node], [*settled.values(), *avoided]
        for turn in count():
            reach, angle = 24 * sqrt(turn), turn * 2.4  # a sunflower's spiral leaves no gaps
            box.x, box.y = near[0] + 1.3 * reach * cos(angle), near[1] + reach * sin(angle)
            if not any(map(box.crowds, others)):
                break
        settled[node] = box


def _middles(links: list[Link], settled: dict[Node, Box]) -> list[Box]:
    ends = [(settled[a], settled[b]) for a, b in links if a in settled and b in settled]
    return [Box(0, 0, x=(a.x + b.x) / 2, y=(a.y + b.y) / 2) for a, b in ends]


def _given_centre(place: Place) -> Point | None:
    if place.position or not place.outline:
        return place.position
    left, top, right, bottom = bounds(place.outline)
    return (left + right) / 2, (top + bottom) / 2
