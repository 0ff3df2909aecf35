"""The rectangles that a map is made of."""

from collections.abc import Iterable
from dataclasses import dataclass

type Point = tuple[float, float]
type Node = tuple[str, str]
"""("place", id) or ("sensor", id), since the two may share an id."""

GAP_X, GAP_Y = 88, 62


@dataclass
class Box:
    width: float
    height: float
    columns: int = 1
    x: float = 0
    y: float = 0
    """`x` and `y` are its centre."""

    def clearance(self, other: "Box", share: float = 1) -> Point:
        """How far apart two centres must be, along either axis."""
        return (
            (self.width + other.width) / 2 + GAP_X * share,
            (self.height + other.height) / 2 + GAP_Y * share,
        )

    def crowds(self, other: "Box") -> bool:
        across, down = self.clearance(other, 0.7)
        return abs(self.x - other.x) < across and abs(self.y - other.y) < down

    def exit(self, start: Point, heading: Point) -> Point:
        """Where a line from a point inside leaves the box."""
        axes = zip(start, heading, (self.x, self.y), (self.width, self.height), strict=True)
        reach = min(
            (centre + (size if step > 0 else -size) / 2 - at) / step
            for at, step, centre, size in axes
            if abs(step) > 1e-9
        )
        return start[0] + heading[0] * reach, start[1] + heading[1] * reach


def bounds(points: Iterable[Point]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
