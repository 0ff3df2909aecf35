"""What statistics need from one run, read from its JSON records whatever their kinds."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple
from zlib import crc32

type Record = dict[str, Any]

_PLOT_KINDS = ("cast", "challenge", "spell_end")
_UPKEEP = ("sleep", "wake", "recover")  # these come to everyone, whether or not they matter
_NOT_IDS = frozenset(("id", "t", "kind", "outcome", "reason", "causes", "dice"))
_SEQUENCES = list, tuple


class Step(NamedTuple):
    kind: str
    actor: str | None
    spell: str | None
    result: str | None


class Digest(NamedTuple):
    plot: list[Step]
    """The distinct castings, challenges and spell ends, in order of first appearance."""
    firsts: list[int]
    """The second at which each step of the plot first came."""
    counts: list[int]
    lifetimes: list[tuple[str, int]]
    """The spell and its seconds, for each that ended."""
    harm: dict[str, int]
    named: list[str]
    """Every word in the log that could be an id."""
    venues: list[str]
    """Where the plot took place."""
    audiences: int
    """A checksum of who observed the plot, which tells near misses from irrelevant changes."""
    events: int

    def as_json(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def from_json(cls, text: str) -> "Digest":
        fields = json.loads(text)
        return cls(**fields | {"plot": [Step(*step) for step in fields["plot"]]})

    def total(self, kind: str, result: str | None = None) -> int:
        steps = zip(self.plot, self.counts, strict=True)
        return sum(n for step, n in steps if step.kind == kind and result in (None, step.result))


def digest(records: list[Record]) -> Digest:
    turns = [record for record in records if record["kind"] in _PLOT_KINDS]
    times: dict[Step, list[int]] = {}
    for turn in turns:
        result = turn.get("outcome") or turn.get("reason")
        step = Step(turn["kind"], turn["actor"], turn.get("spell"), result)
        times.setdefault(step, []).append(turn["t"])
    harm: dict[str, int] = {}
    for hurt in (record for record in records if record["kind"] == "harm"):
        harm[hurt["actor"]] = harm.get(hurt["actor"], 0) + hurt["amount"]
    named: set[str] = set()
    telling = (record for record in records if record["kind"] not in _UPKEEP)
    _gather([it[key] for it in telling for key in it if key not in _NOT_IDS], named)
    return Digest(
        plot=list(times),
        firsts=[each[0] for each in times.values()],
        counts=[len(each) for each in times.values()],
        lifetimes=_lifetimes(turns),
        harm=harm,
        named=sorted(named),
        venues=sorted({turn["place"] for turn in turns if turn["place"]}),
        audiences=crc32(repr([turn.get("observers") for turn in turns]).encode()),
        events=len(records),
    )


def _gather(values: Iterable[Any], words: set[str]) -> None:
    for value in values:
        if type(value) is str:
            words.add(value)
        elif value and isinstance(value, _SEQUENCES):
            _gather(value, words)
        elif type(value) is dict:
            _gather(value.values(), words)


def _lifetimes(turns: list[Record]) -> list[tuple[str, int]]:
    casts = {turn["id"]: turn for turn in turns if turn["kind"] == "cast"}
    found = []
    for end in (turn for turn in turns if turn["kind"] == "spell_end"):
        # A counterspell's casting is a cause too, and always the later one.
        causes = (casts[cause] for cause in sorted(end["causes"]) if cause in casts)
        if cast := next((each for each in causes if each["spell"] == end["spell"]), None):
            found.append((end["spell"], end["t"] - cast["t"]))
    return found
