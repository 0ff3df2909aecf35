"""Cues: what the designer makes happen."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator

from scenesim.errors import InputError
from scenesim.scenario.index import Index
from scenesim.scenario.outcomes import Trigger
from scenesim.scenario.section import Section, refuse
from scenesim.scenario.setting import DoorId
from scenesim.scenario.values import (
    CastId,
    Count,
    Duration,
    Label,
    Moment,
    PlaceId,
    PropId,
    SpellId,
    SubjectId,
    Text,
    ThingId,
    refers_to,
)

_DOOR_VERBS = ("open", "close", "lock")
_VERBS = (
    "go",
    "cast",
    "elicit",
    "dismiss",
    "warm_up",
    "hypnotise",
    "supply",
    "take",
    "put",
    "exit",
    "disable",
    *_DOOR_VERBS,
)


class Cue(Section):
    at: Moment | None = None
    when: Trigger | None = None
    """In place of `at`: the first event like this."""
    after: Duration = 0
    """How long after `when`."""
    give_or_take: Duration = 0
    who: CastId | None = None
    go: PlaceId | None = None
    cast: SpellId | None = None
    target: SubjectId | None = None
    to: PlaceId | None = None
    """Where a teleport ends."""
    power: Annotated[Count, Field(ge=1)] | None = None
    """Of an evocation, or of each draw of a ritual."""
    take: ThingId | None = None
    put: PlaceId | None = None
    """They are there at once, even if they were offstage."""
    stay: Duration = 0
    """How long they stay where they are put, whatever their routine."""
    exit: bool | None = None
    """They leave the scene."""
    disable: Annotated[Text, refers_to("sensors", "sources")] | None = None
    elicit: PropId | None = None
    for_: SpellId | None = Field(default=None, alias="for")
    dismiss: SpellId | None = None
    warm_up: Label | None = None
    """The skill with which to warm up a crowd."""
    hypnotise: CastId | None = None
    supply: SpellId | None = None
    """A ritual whose preparations are made for them."""
    open: DoorId | None = None
    close: DoorId | None = None
    lock: DoorId | None = None

    @cached_property
    def verb(self) -> str:
        return next(verb for verb in _VERBS if getattr(self, verb))

    @property
    def subject(self) -> str:
        """What the verb acts on."""
        return str(getattr(self, self.verb))

    @property
    def moves_a_door(self) -> bool:
        return self.verb in _DOOR_VERBS

    @model_validator(mode="after")
    def _can_be_carried_out(self, info: ValidationInfo) -> Self:
        if sum(bool(getattr(self, verb)) for verb in _VERBS) != 1:
            raise InputError(f"a cue needs exactly one of: {', '.join(_VERBS)}")
        if (self.at is None) == (self.when is None):
            raise InputError("a cue needs either 'at' or 'when'")
        strays = [key for key in ("target", "to", "power") if getattr(self, key) and not self.cast]
        problems = {key: f"{key!r} goes only with 'cast'" for key in strays}
        if self.stay and not self.put:
            problems["stay"] = "'stay' goes only with 'put'"
        if self.after and not self.when:
            problems["after"] = "'after' goes only with 'when'"
        if self.for_ and not self.elicit:
            problems["for"] = "'for' goes only with 'elicit'"
        if self.who:
            problems |= self._beyond(self.who, Index.of(info))
        elif not (self.moves_a_door or self.disable):
            problems[self.verb] = "this cue needs 'who'"
        refuse(problems)
        return self

    def _beyond(self, who: str, index: Index) -> dict[str, str]:
        """What the cue asks that `who` could never do."""
        # What a mystic can cast depends on their words, and is checked once those are known.
        if self.supply and not index.value("spells", self.supply, "preparations"):
            return {"supply": f"{self.supply!r} has no 'preparations' to supply"}
        is_a_mystic = index.word("cast", who, "kind", default="") == "mystic"
        if self.supply or ((self.cast or self.dismiss) and not is_a_mystic):
            if not index.lists("cast", who, "spells", self.subject):
                return {self.verb: f"{self.subject!r} is not among the spells of {who!r}"}
        if self.elicit and not index.lists("cast", who, "props", self.elicit):
            return {"elicit": f"{self.elicit!r} is not among the props of {who!r}"}
        if self.elicit and not self.for_:
            return {"elicit": "this cue needs 'for: SPELL'"}
        if self.elicit and self.for_ and not index.lists("props", self.elicit, "suits", self.for_):
            return {"for": f"{self.elicit!r} does not list {self.for_!r} under 'suits'"}
        if self.hypnotise == who:
            return {"hypnotise": "nobody can hypnotise themselves"}
        if self.hypnotise and index.word("cast", self.hypnotise, "kind", default="") == "crowd":
            return {"hypnotise": "hypnosis works on one person, not on a crowd"}
        return {}
