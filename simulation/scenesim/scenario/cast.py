"""The people of a scene: who they are, what they want, and their habits."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    PrivateAttr,
    ValidationInfo,
    model_validator,
)

from scenesim.errors import InputError, unknown
from scenesim.rules.ladders import FAIR, GREAT, Fate, Fudge
from scenesim.rules.observer.elicitation import UNTRAINED
from scenesim.rules.observer.skepticism import Heads, headcount, parse_skepticism
from scenesim.rules.snafu.circles import FORMULAE
from scenesim.scenario.house_rules import Recovery
from scenesim.scenario.index import Index
from scenesim.scenario.magic import CASTERS
from scenesim.scenario.phrases import Phrases
from scenesim.scenario.section import Section, keyword, refuse
from scenesim.scenario.sheets import MysticSheet, WizardSheet
from scenesim.scenario.times import HOUR
from scenesim.scenario.values import (
    CastId,
    Count,
    Duration,
    FateLevel,
    FudgeLevel,
    Label,
    Many,
    PlaceId,
    PropId,
    Sense,
    SensorId,
    Skepticism,
    SpellId,
    Text,
    TimeOfDay,
    as_text,
    one_of,
)
from scenesim.scenario.wants import Want

LARGEST_CROWD = 10**9

Kind = Literal["magician", "mystic", "wizard", "scientist", "bystander", "crowd"]
Pronouns = Literal["they", "she", "he", "it"]
Temperament = Literal["cautious", "steady", "reckless"]
Reaction = Literal[
    "talks", "explains", "investigates", "learns", "gathers", "flees", "follows", "rouses"
]
Headcount = Annotated[int, Field(ge=0, le=LARGEST_CROWD)]


def _names_a_level(text: str) -> str:
    parse_skepticism(text)
    return text


# Kept as text, since two words for one level (farmer, sailor) must add up and not collide.
Level = Annotated[Text, AfterValidator(_names_a_level)]


def _first_pronoun(given: object) -> str:
    first = as_text(given).partition("/")[0]
    return {"her": "she", "him": "he", "them": "they"}.get(keyword(first), first)


class Outing(Section):
    at: TimeOfDay
    go: PlaceId
    give_or_take: Duration = 0


class Sleeps(Section):
    from_: TimeOfDay = Field(default=23 * HOUR, alias="from")
    until: TimeOfDay = 7 * HOUR

    @model_validator(mode="after")
    def _has_length(self) -> Self:
        if self.from_ == self.until:
            raise InputError("'from' and 'until' are the same time. For no sleep, write 'never'.")
        return self


def _never_or_hours(given: object) -> Sleeps | str:
    if not isinstance(given, str):
        return Sleeps.model_validate(given)
    if keyword(given) != "never":
        raise InputError(unknown("word", given, ["never"]) + " Hours are {from: ..., until: ...}.")
    return "never"


Hours = Annotated[
    Sleeps | Literal["never"],
    PlainValidator(_never_or_hours, json_schema_input_type=Sleeps | Literal["never"]),
]


class Member(Section):
    kind: Annotated[Kind, one_of("kind", Kind)]
    name: Text = ""
    pronouns: Annotated[
        Pronouns,
        one_of("pronouns", Pronouns),
        BeforeValidator(_first_pronoun),
    ] = "they"
    note: Text = ""
    """A line to play them by. An adventure seed prints it, and it changes nothing in a run."""
    at: PlaceId
    offstage: bool = False
    """They are not in the scene until a cue puts them there."""
    skepticism: Skepticism | None = None
    """Great for a scientist, and otherwise Fair, unless given."""
    size: Annotated[Headcount, Field(ge=1)] | None = None
    members: dict[Level, Headcount] | None = None
    """A crowd's count at each level of Skepticism."""
    senses: Many[Sense] = ("sight", "hearing")
    traits: Many[Label] = ()
    cultures: Many[Label] = ()
    skills: dict[Label, FudgeLevel] = Field(default_factory=dict)
    """On the Fudge ladder. An untrained skill is Poor."""
    fate_skills: dict[Label, FateLevel] = Field(default_factory=dict)
    """On the Fate ladder. Endurance and Conviction set the stress tracks."""
    spells: Many[SpellId] = ()
    props: Many[PropId] = ()
    threshold: FudgeLevel | None = None
    threshold_recovery: Recovery | None = None
    temperament: Annotated[Temperament, one_of("temperament", Temperament)] = "steady"
    willing: bool = False
    """Whether they agree to be hypnotised."""
    knows_of: Many[SensorId] = ()
    snafu: MysticSheet = MysticSheet.model_construct()
    dfrpg: WizardSheet = WizardSheet.model_construct()
    armour: Count = 0
    allies: Many[CastId] = ()
    """Those whom they help, do favours for and keep secrets for."""
    rivals: Many[CastId] = ()
    """Those whom they would expose, and will do no favour."""
    reactions: Many[Annotated[Reaction, one_of("reaction", Reaction)]] | None = None
    """What they do of their own accord. Without this, `rules.reactions` and their kind decide."""
    wants: Many[Want] = ()
    """The most pressing first."""
    routine: Many[Outing] = ()
    sleeps: Hours | None = None
    """23:00 to 07:00 in a scene longer than a day, and otherwise never, unless given."""
    phrases: Phrases = Field(default_factory=dict)

    _part_of: str | None = PrivateAttr(default=None)

    @cached_property
    def part_of(self) -> str | None:
        """The crowd that this breaks away from. Such a part is off the map until it does."""
        return self._part_of

    @property
    def starts_offstage(self) -> bool:
        return self.offstage or self.part_of is not None

    @cached_property
    def heads(self) -> tuple[Heads, ...]:
        """How many people this is, at each level of Skepticism."""
        if self.members is None:
            usual = GREAT if self.kind == "scientist" else FAIR
            return ((usual if self.skepticism is None else self.skepticism, self.size or 1),)
        counts: Counter[Fudge] = Counter()
        for level, count in self.members.items():
            counts[parse_skepticism(level)] += count
        return tuple(sorted((+counts).items()))

    @cached_property
    def headcount(self) -> int:
        return headcount(self.heads)

    @cached_property
    def all_senses(self) -> tuple[str, ...]:
        """A mystic of any circle senses magic."""
        return self.senses + ("magic",) * bool(self.snafu.circle)

    def skill(self, name: str | None) -> Fudge:
        return self.skills.get(name or "", UNTRAINED)

    def fate_skill(self, name: str) -> Fate:
        return self.fate_skills.get(name, Fate(0))

    @model_validator(mode="after")
    def _fits_kind(self, info: ValidationInfo) -> Self:
        problems = {}
        if self.kind != "crowd":
            given = [key for key in ("size", "members") if getattr(self, key) is not None]
            problems = {
                key: f"only a crowd has {key!r}, and this is a {self.kind}" for key in given
            }
        elif (self.size is None) == (self.members is None):
            problems["kind"] = "a crowd needs either 'size' or 'members', and not both"
        elif self.members is not None and self.skepticism is not None:
            problems["skepticism"] = "'members' already gives this crowd's Skepticism"
        elif not self.headcount:
            problems["members"] = "a crowd needs at least one member"
        for system, caster in CASTERS.items():
            if system in self.model_fields_set and self.kind != caster:
                problems[system] = f"only a {caster} has this sheet, and this is a {self.kind}"
        index = Index.of(info)
        for spell in self.spells:
            caster = CASTERS.get(
                index.word("spells", spell, "system", default="observer"), self.kind
            )
            if index.is_sentence(spell) and not index.has("spells", spell):
                problems["spells"] = f"{spell!r} is a sentence. List its words under 'snafu.words'."
            elif caster != self.kind:
                problems["spells"] = f"only a {caster} casts {spell!r}, and this is a {self.kind}"
        if self.spells and self.kind == "mystic" and self.snafu.circle < FORMULAE:
            problems["spells"] = "a formula needs the Second Circle: Connection 2 and Conduit 1"
        if fault := self.dfrpg.rote_fault(self.spells, self.fate_skill("lore"), index):
            problems["dfrpg"] = fault
        refuse(problems)
        return self
