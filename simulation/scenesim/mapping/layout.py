"""Where each place and sensor goes. A place is a card with a seat for everyone who comes to it."""

from collections.abc import Mapping
from itertools import product
from math import ceil, hypot, sqrt

from scenesim.mapping.boxes import GAP_X, GAP_Y, Box, Node, Point, bounds
from scenesim.mapping.floor_plan import FloorPlan, has_floor_plan
from scenesim.mapping.grid import arrange
from scenesim.mapping.labels import label, person_label, width
from scenesim.scenario.model import Scenario
from scenesim.scenario.setting import Place
from scenesim.story.names import Names

TITLE_SIZE, NAME_SIZE = 14, 13
HEADING, SEAT_HEIGHT, PADDING, POUCH_WIDTH = 30, 27, 8, 16
_MARGIN = 18
_LONGEST_COLUMNS = 5, 7, 10
_PAGE_SHAPE = 2.1


class Layout:
    def __init__(self, scenario: Scenario, seats: Mapping[str, int]) -> None:
        self.scenario, self.names = scenario, Names(scenario)
        self.seat_width = min(max([140, *map(self._room_for, scenario.cast)]), 180)
        self.boxes: dict[Node, Box] = {}
        self._deal(seats, _LONGEST_COLUMNS[0])
        for id_ in scenario.sensors:
            text = width(label(self.names.sensor(id_)), NAME_SIZE)
            self.boxes["sensor", id_] = Box(min(text, 160) + 48, 30)
        self.rooms: list[list[Point]] = []
        self.walls: list[list[Point]] = []
        if has_floor_plan(scenario):
            plan = FloorPlan(scenario, self.boxes)
            plan.arrange(self._links())
            self.rooms, self.walls = plan.rooms, plan.walls
        else:
            ways = product(_LONGEST_COLUMNS, (False, True))
            self._on_a_grid(seats, *min(ways, key=lambda way: self._on_a_grid(seats, *way)))

    def _room_for(self, who: str) -> float:
        member = self.scenario.cast[who]
        number = width(f" {member.headcount:,}", NAME_SIZE) if member.kind == "crowd" else 0
        pouch = POUCH_WIDTH * bool(self.scenario.things)
        return width(person_label(self.names, who), NAME_SIZE) + number + pouch + 38

    def _deal(self, seats: Mapping[str, int], longest_column: int) -> None:
        for id_ in self.scenario.places:
            self.boxes["place", id_] = self._card(id_, seats.get(id_, 0), longest_column)

    def _card(self, id_: str, seats: int, longest_column: int) -> Box:
        columns = 1 if seats <= longest_column else max(2, round(sqrt(seats / 5)))
        title = min(width(label(self.names.place(id_)), TITLE_SIZE) * 1.06 + 8, 220)
        place = self.scenario.places[id_]
        title += width(place_note(place, place.dark), 11)
        inside = max(title, columns * self.seat_width if seats else 90)
        height = HEADING + ceil(max(seats, 1) / columns) * SEAT_HEIGHT + PADDING - 2
        return Box(inside + 2 * PADDING, height, columns)

    def _links(self) -> list[tuple[Node, Node]]:
        scenario = self.scenario
        pairs = [(route.between[0], route.between[1]) for route in scenario.routes]
        pairs += [line.directions()[0] for line in scenario.sightlines]
        return [(("place", a), ("place", b)) for a, b in pairs if a != b] + [
            (("sensor", id_), ("place", place))
            for id_, sensor in scenario.sensors.items()
            for place in (*sensor.watches, sensor.shown_in)
        ]

    def _on_a_grid(self, seats: Mapping[str, int], longest_column: int, turned: bool) -> float:
        """Gives the height of the smallest page that holds the result."""
        self._deal(seats, longest_column)
        number = {node: index for index, node in enumerate(self.boxes)}
        ends = ((number[a], number[b]) for a, b in self._links())
        cells = arrange(len(number), tuple(sorted({(min(it), max(it)) for it in ends})))
        cells = tuple((row, column) for column, row in cells) if turned else cells
        boxes = list(self.boxes.values())
        xs = _tracks([cell[0] for cell in cells], [box.width for box in boxes], GAP_X)
        ys = _tracks([cell[1] for cell in cells], [box.height for box in boxes], GAP_Y)
        for box, (column, row) in zip(boxes, cells, strict=True):
            box.x, box.y = xs[column], ys[row]
        _, _, wide, high = self.frame
        return max(wide / _PAGE_SHAPE, high)

    @property
    def frame(self) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        points = [point for line in (*self.rooms, *self.walls) for point in line]
        for box in self.boxes.values():
            points += [(box.x + s * box.width / 2, box.y + s * box.height / 2) for s in (-1, 1)]
        left, top, right, bottom = map(round, bounds(points))
        return left - _MARGIN, top - _MARGIN, right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN

    def seat(self, place: str, number: int) -> Point:
        """The middle of the symbol of whatever has that seat."""
        box = self.boxes["place", place]
        row, column = divmod(number, box.columns)
        return (
            box.x - box.width / 2 + PADDING + 13 + column * self.seat_width,
            box.y - box.height / 2 + HEADING + (row + 0.5) * SEAT_HEIGHT,
        )

    def line(self, first: Node, second: Node, lane: int = 0) -> tuple[Point, Point]:
        """From the edge of one box to the edge of another. Lanes run side by side."""
        a, b = self.boxes[first], self.boxes[second]
        length = hypot(b.x - a.x, b.y - a.y)
        dx, dy = (b.x - a.x) / length, (b.y - a.y) / length
        shift = (
            (lane + 1) // 2 * (22 + 20 * abs(dy)) * (1 if (lane % 2) == (first < second) else -1)
        )

        def end(box: Box, sign: int) -> Point:
            across = max(4 - box.width / 2, min(box.width / 2 - 4, -dy * shift))
            down = max(4 - box.height / 2, min(box.height / 2 - 4, dx * shift))
            return box.exit((box.x + across, box.y + down), (sign * dx, sign * dy))

        return end(a, 1), end(b, -1)


def place_note(place: Place, dark: bool) -> str:
    return ", ".join(["dark"] * dark + ([place.hazard.kind[:14]] if place.hazard else []))


def _tracks(indices: list[int], sizes: list[float], gap: float) -> dict[int, float]:
    """The centre of each column, or row, when it is as large as the largest thing in it."""
    centres, edge = {}, 0.0
    for track in sorted(set(indices)):
        size = max(it for index, it in zip(indices, sizes, strict=True) if index == track)
        centres[track], edge = edge + size / 2, edge + size + gap
    return centres
