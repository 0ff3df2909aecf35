"""What a character wants."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator

from scenesim.chronicle.events import Form, Goal
from scenesim.errors import InputError
from scenesim.scenario.index import Index
from scenesim.scenario.phrases import Phrases
from scenesim.scenario.section import Section, refuse
from scenesim.scenario.values import (
    CastId,
    Duration,
    Label,
    Moment,
    PlaceId,
    SpellId,
    SubjectId,
    Text,
    ThingId,
    refers_to,
)

_KEYS: dict[str, Form] = {
    "is_": "is",
    "is_not": "is_not",
    "at": "at",
    "have": "have",
    "protect": "protect",
    "help": "help",
    "expose": "expose",
    "prevent": "prevent",
}
_WITH_TARGET = "is", "is_not", "at"


class Want(Section):
    target: SubjectId | None = None
    is_: Label | None = Field(default=None, alias="is")
    """A trait or a state that the target should have."""
    is_not: Label | None = None
    at: PlaceId | None = None
    """Where the target should be."""
    have: ThingId | None = None
    protect: Annotated[Text, refers_to("cast", "places", "things")] | None = None
    help: CastId | None = None
    expose: CastId | None = None
    """A caster whose spells they would see disbelieved or undone."""
    prevent: SpellId | None = None
    from_: Moment = Field(default=0, alias="from")
    """They do nothing about it before this."""
    give_or_take: Duration = 0
    """Shifts `from` by chance, either way."""
    by: Moment | None = None
    """After this it is too late."""
    until: Moment | None = None
    """They keep it so up to this, staying awake if they must."""
    phrases: Phrases = Field(default_factory=dict)

    @cached_property
    def goal(self) -> Goal:
        form, value = next((form, it) for key, form in _KEYS.items() if (it := getattr(self, key)))
        return Goal(form, self.target, value) if self.target else Goal(form, value)

    @model_validator(mode="after")
    def _one_form(self, info: ValidationInfo) -> Self:
        forms = [form for key, form in _KEYS.items() if getattr(self, key)]
        if len(forms) != 1:
            raise InputError(f"a want needs exactly one of: {', '.join(_KEYS.values())}")
        if forms[0] in _WITH_TARGET and not self.target:
            raise InputError(
                f"a want with {forms[0]!r} needs a 'target', which may be their own id"
            )
        if forms[0] not in _WITH_TARGET and self.target:
            refuse({"target": f"a want with {forms[0]!r} has no 'target'"})
        if self.at and not Index.of(info).has("cast", str(self.target)):
            refuse(
                {"target": f"only a character can be 'at' a place, and {self.target!r} is not one"}
            )
        late = [key for key in ("by", "until") if (getattr(self, key) or 1e99) <= self.from_]
        refuse(dict.fromkeys(late, "this is no later than 'from'"))
        if self.give_or_take > self.from_:
            refuse({"give_or_take": "this needs a 'from' at least that long after the start"})
        if self.from_ + self.give_or_take >= (self.by or self.until or 1e99):
            refuse({"give_or_take": "this could put 'from' past the want's own end"})
        return self
