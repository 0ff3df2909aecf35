"""What people tell each other, and what they make of it."""

from typing import Literal

from scenesim.chronicle.event import Event, event
from scenesim.chronicle.events import Goal
from scenesim.rules.ladders import Fudge

type Topic = Literal["spell", "working", "trick", "lie", "attack", "theft", "sensor"]
type Source = Literal["seen", "heard", "recorded", "told", "found"]
type Sign = Literal["prop", "scorch", "circle", "remains", "picture"]
type Motive = Literal["believe", "doubt", "lure", "come"]


@event
class Tell(Event):
    """`subject`, `where` and `by` are the story as the listeners get it."""

    kind = "tell"
    listeners: tuple[str, ...]
    channel: str | None
    topic: Topic
    subject: str
    where: str
    by: str | None
    source: Source
    bent: Literal["place", "culprit"] | None
    true: bool


@event
class Ask(Event):
    kind = "ask"
    target: str
    to: str
    motive: Motive
    spell: str | None
    channel: str | None
    dice: tuple[int, ...] | None
    outcome: Literal["agrees", "refuses"]


@event
class Trace(Event):
    kind = "trace"
    sign: Sign
    spell: str
    prop: str | None


@event
class Find(Event):
    kind = "find"
    sign: Sign
    spell: str
    prop: str | None


@event
class FindNothing(Event):
    kind = "find_nothing"
    spell: str
    lied_to_by: str | None


@event
class Explain(Event):
    kind = "explain"
    spell: str
    source: Source
    sensor: str | None


@event
class Retake(Event):
    kind = "retake"
    sensor: str


@event
class ChangeOfMind(Event):
    kind = "change_of_mind"
    spell: str
    shift: int
    skepticism: Fudge


@event
class CrowdTurns(Event):
    kind = "crowd_turns"
    toward: str
    mood: Literal["warm", "hostile"]


@event
class Split(Event):
    kind = "split"
    part: str
    count: int
    left: int


@event
class Merge(Event):
    kind = "merge"
    part: str
    count: int
    total: int


@event
class Guess(Event):
    kind = "guess"
    spell: str
    blames: Literal["self", "watcher", "person"]
    target: str | None


@event
class Grudge(Event):
    kind = "grudge"
    target: str
    want: int
    goal: Goal


@event
class Vigil(Event):
    kind = "vigil"
    spell: str
    dice: tuple[int, ...]


@event
class Disrupt(Event):
    kind = "disrupt"
    target: str
    spell: str
    dice: tuple[int, ...]
    outcome: Literal["success", "failure"]


@event
class Rouse(Event):
    kind = "rouse"
    target: str
    dice: tuple[int, ...]
    outcome: Literal["success", "failure"]


@event
class Uproar(Event):
    kind = "uproar"
