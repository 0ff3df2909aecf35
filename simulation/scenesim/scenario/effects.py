"""What a spell does. Every system casts through these."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, WithJsonSchema, model_validator

from scenesim.errors import InputError, unknown
from scenesim.scenario.section import Section, keyword, refuse
from scenesim.scenario.values import Label, Many, Modifier, PlaceId, Text, ThingId, one_of

Aim = Literal["self", "place", "other", "route", "sensor"]

HURT, TAKEN_OUT, ASLEEP, DARK = "hurt", "taken out", "asleep", "dark"


class EffectKind(NamedTuple):
    aims: tuple[Aim, ...]
    """What it can be cast on. The first is the default."""
    lasts: bool = True
    makes: tuple[str, ...] = ()
    """The states that it brings about, in the words that a want uses."""
    unmakes: tuple[str, ...] = ()
    resisted_by: str | None = None
    """The Fate skill of someone who does not want it."""
    amount: int = 1
    visible: bool = True
    """Whether it can be sensed, and so challenged, once it is cast."""
    showy: bool = False
    """Whether people talk of it, and come to see."""


_ANYWHERE: tuple[Aim, ...] = "self", "place", "other"

# One that does more than change traits and conditions has a module under scene/effects.
EFFECTS = {
    "transform": EffectKind(_ANYWHERE, showy=True),
    "conjure": EffectKind(_ANYWHERE, showy=True),
    "harm": EffectKind(("other", "place"), False, (HURT, TAKEN_OUT), (), "athletics", amount=2),
    "heal": EffectKind(("other", "self"), False, unmakes=(HURT,), amount=4),
    "protect": EffectKind(_ANYWHERE, makes=("protected",)),
    "veil": EffectKind(_ANYWHERE, makes=("veiled",), visible=False),
    "sway": EffectKind(
        ("other", "place"), makes=("swayed",), resisted_by="discipline", visible=False
    ),
    "sleep": EffectKind(("other", "place"), makes=(ASLEEP,), resisted_by="discipline"),
    "light": EffectKind(("place",), makes=("lit",), unmakes=(DARK,), showy=True),
    "darken": EffectKind(("place",), makes=(DARK,), unmakes=("lit",), showy=True),
    "open": EffectKind(("route",), makes=("open",), unmakes=("barred", "locked")),
    "bar": EffectKind(("route",), makes=("barred",), unmakes=("open",)),
    "teleport": EffectKind(("self", "other"), False, resisted_by="discipline"),
    "scry": EffectKind(("place",), makes=("scried",), visible=False),
    "hex": EffectKind(("sensor",), makes=("hexed",)),
    "dispel": EffectKind(("place", "other", "self"), False),
}


def _a_kind(word: str) -> str:
    if keyword(word) not in EFFECTS:
        raise InputError(unknown("effect", word, EFFECTS))
    return keyword(word)


class Effect(Section):
    kind: Annotated[Text, AfterValidator(_a_kind), WithJsonSchema({"enum": list(EFFECTS)})]
    target: Many[Annotated[Aim, one_of("target", Aim)]] = ()
    gives: Many[Label] = ()
    """The traits that the target has while the spell lasts."""
    takes: Many[Label] = ()
    """The traits that it lacks for that time."""
    amount: Modifier | None = None
    """Shifts of harm or healing, or the levels of Skepticism that a sway takes off."""
    thing: ThingId | None = None
    """What is conjured."""
    to: PlaceId | None = None
    """The only place that a teleport leads to."""
    armour: bool = False
    """Whether protection takes half its strength off every hit, in place of blocking."""

    @cached_property
    def nature(self) -> EffectKind:
        return EFFECTS[self.kind]

    @cached_property
    def aims(self) -> tuple[Aim, ...]:
        return self.target or self.nature.aims[:1]

    @cached_property
    def makes(self) -> frozenset[str]:
        return frozenset((*self.gives, *self.nature.makes))

    @cached_property
    def unmakes(self) -> frozenset[str]:
        return frozenset((*self.takes, *self.nature.unmakes))

    @property
    def size(self) -> int:
        return self.nature.amount if self.amount is None else self.amount

    @model_validator(mode="after")
    def _fits_kind(self) -> Self:
        problems = {
            key: f"{key!r} goes only with 'kind: {kind}'"
            for key, kind in (("thing", "conjure"), ("to", "teleport"), ("armour", "protect"))
            if getattr(self, key) and self.kind != kind
        }
        if not set(self.target) <= set(self.nature.aims):
            problems["target"] = f"{self.kind} can target: {', '.join(self.nature.aims)}"
        if self.kind == "conjure" and not self.thing:
            problems["kind"] = "conjure needs 'thing', an id from 'things'"
        if self.size < 0 and self.kind != "sway":
            problems["amount"] = "only a sway can have a negative amount"
        for key in ("gives", "takes") if not self.nature.lasts else ():
            if getattr(self, key):
                problems[key] = f"{self.kind} is over in an instant, so it changes no traits"
        refuse(problems)
        return self
