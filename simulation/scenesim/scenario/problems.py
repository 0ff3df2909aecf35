"""What is wrong with a scenario, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from scenesim.errors import InputError

_MOST_LISTED = 100


class Problem(NamedTuple):
    file: str
    line: int | None
    path: tuple[str, ...]
    message: str

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, (where, ".".join(self.path), self.message)))


class ScenarioError(InputError):
    """A scenario cannot be used. The message has one line for each problem."""

    def __init__(self, problems: Iterable[Problem], unexplained: int = 0) -> None:
        self.unexplained = unexplained
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)
        super().__init__(self.problems, unexplained)

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:_MOST_LISTED]]
        if more := len(self.problems) + self.unexplained - len(lines):
            lines.append(f"... and {more:,} more.")
        return "\n".join(lines)
