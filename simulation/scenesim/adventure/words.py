"""Filling in the sentences of `wordbook/`, so that names, verbs and pronouns agree."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from scenesim.adventure.short_names import head_of, short_names
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import DAY, TICK_SECONDS
from scenesim.story.english import FATES, capitalised, is_adjective, is_plural_noun, listed, span
from scenesim.story.names import Names, definite, spaced

_SLOT = re.compile(r"\{(\w+)")
_PLACE_TWICE = re.compile(r"\b(the [\w' ]{1,40}) (?:in|on|at) \1\b")
"""As in "the warding of the gate at the gate"."""
_PEOPLE = "who", "whom", "hero", "foe", "others"
_SINGULAR = {"be": "is", "have": "has"}
_PLURAL_PRONOUNS = {"they": "they", "them": "them", "their": "their", "themselves": "themselves"}


@cache
def wordbook() -> dict[str, Any]:
    """Every entry, under `TABLE.KEY`."""
    pages = files(__package__).joinpath("wordbook").iterdir()
    return {
        f"{table}.{key}": value
        for page in pages
        for table, entries in tomllib.loads(page.read_text(encoding="utf-8")).items()
        for key, value in entries.items()
    }


@dataclass(frozen=True)
class Noun:
    """A name in a slot. After a colon comes one of its `forms`, or else a verb to agree with it.

    >>> joe, crew = Noun("Joe", forms={"them": "him"}), Noun("the sailors", plural=True)
    >>> f"{joe:try}, {crew:be} near {joe:them}, and {joe:-watch} {crew:'s} boat"
    "Joe tries, the sailors are near him, and watches the sailors' boat"
    """

    name: str
    plural: bool = False
    forms: Mapping[str, str] = field(default_factory=dict)

    def __format__(self, spec: str) -> str:
        if not spec or spec in self.forms:
            return self.forms.get(spec, self.name)
        if spec == "'s":
            return self.name + ("'" if self.plural and self.name.endswith("s") else "'s")
        verb = self._agreeing(spec.removeprefix("-"))
        return verb if spec.startswith("-") else f"{self.name} {verb}"

    def _agreeing(self, verb: str) -> str:
        if self.plural:
            return "are" if verb == "be" else verb
        if re.search("[^aeiou]y$", verb):
            return f"{verb[:-1]}ies"
        return _SINGULAR.get(verb) or verb + ("es" if re.search("([cs]h|[sox])$", verb) else "s")


class Words:
    """A slot's name says what it holds: `spell` takes a spell's id, and `who` one id or several."""

    def __init__(self, scenario: Scenario, key: str = "", used: Counter[str] | None = None) -> None:
        """`key` varies the choice of wording. What is `used` is avoided, and can be shared."""
        self.scenario, self.names, self.short = scenario, Names(scenario), short_names(scenario)
        self._random, self._used = Random(key), Counter() if used is None else used

    def say(self, entry: str, **slots: object) -> str:
        """The least used wording whose slots can all be filled, or nothing.

        With the slots of a `change`, `ENTRY_worn` or `ENTRY_changed` stands in for the entry.
        """
        options = self._usable(entry, slots)
        if not options:
            return ""
        self._used[picked := options[0]] += 1
        return self._fill(picked, slots)

    def every_way(self, entry: str, **slots: object) -> list[str]:
        return [self._fill(it, slots) for it in self._usable(entry, slots)]

    def change(self, spell: str | None, who: str | None) -> dict[str, object]:
        """Slots for a transformation that is no thing in itself, but a way that something is.

        `sight` is what an onlooker sees, and either `worn` or `changed` is what it is made.
        """
        if not spell or not who:
            return {}
        known, wants = self.scenario.spells[spell], self.scenario.cast[who].wants
        if known.effect.kind != "transform" or not known.effect.gives:
            return {}
        trait = self.names.trait(known.effect.gives[0])
        # A bare word may be a noun, which could not follow "is".
        if " " not in trait and not is_adjective(trait):
            trait = f"under {self.spell(spell)}"
        targets = {it.target for it in wants if it.is_ in known.effect.gives}
        if known.effect.aims == ("self",) or targets == {who}:
            return {"sight": self.people([who]), "worn": trait}
        is_unnamed = self.names.is_named_as_magic(spell) if known.words else known.name == spell
        if is_unnamed and len(targets) == 1 and (place := targets.pop()) in self.scenario.places:
            return {"sight": self._value("place", place), "changed": trait}
        return {}

    def _usable(self, entry: str, slots: Mapping[str, object]) -> list[str]:
        special = (f"{entry}_{it}" for it in ("worn", "changed") if slots.get(it))
        written = wordbook().get(next((it for it in special if it in wordbook()), entry), [])
        options = [written] if isinstance(written, str) else written
        usable = [it for it in options if all(slots.get(slot) for slot in _SLOT.findall(it))]
        return sorted(usable, key=lambda it: (self._used[it], self._random.random()))

    def _fill(self, wording: str, slots: Mapping[str, object]) -> str:
        values = {it: self._value(it, slots[it]) for it in _SLOT.findall(wording)}
        first, *rest = (it.format(**values) for it in wording.split(". "))
        return _PLACE_TWICE.sub(r"\1", ". ".join((first, *map(capitalised, rest))))

    def _value(self, slot: str, given: Any) -> object:
        names = self.names
        if isinstance(given, Noun):
            return given
        if slot in _PEOPLE:
            return self.people([given] if isinstance(given, str) else given)
        match slot:
            case "place" | "site":
                return self._noun(names.place(given), **{"in": names.in_place(given)})
            case "spell" | "weapon":
                return self.spell(given)
            case "cause":
                return FATES.get(given, given)
            case "thing":
                return self._noun(names.thing(given), a=names.thing(given, indefinite=True))
            case "sensor" | "source" | "route" | "prop" | "channel" | "target":
                return self._noun(getattr(names, slot)(given))
        return given

    def spell(self, id_: str) -> Noun:
        """A marvel goes by what it makes, if its own name is only a trick's or a sentence's."""
        names, spell = self.names, self.scenario.spells[id_]
        if spell.effect.thing:
            return self._noun(
                names.thing(spell.effect.thing), a=names.thing(spell.effect.thing, indefinite=True)
            )
        words = (self.scenario.words[it] for it in spell.words if id_ == " ".join(spell.words))
        if made := next((it.name for it in words if it.noun and it.gives), None):
            return self._noun(name := definite(spaced(made)), a=name)
        if id_ == " ".join(spell.words) and (plain := self.say(f"sentence.{spell.effect.kind}")):
            return self._noun(f"the {plain}", a=f"a {plain}")
        return self._noun(names.spell(id_), a=names.spell(id_, indefinite=True))

    def _noun(self, name: str, **forms: str) -> Noun:
        short = self.short.get(name, name)
        head = name.partition(" between ")[0]
        plural = is_plural_noun(head_of(head)) or " and " in head
        forms |= {"short": short, "bare": short.removeprefix("the ")}
        forms |= {"it": "them", "they": "they"} if plural else {"it": "it", "they": "it"}
        return Noun(name, plural, forms)

    def people(self, ids: Sequence[str], either: bool = False) -> Noun:
        if either:  # the verb follows the last, and sounds right only if that is the plural one
            ids = sorted(ids, key=self.names.is_plural)
        names = [re.sub("^The ", "the ", it) for it in dict.fromkeys(map(self.names.person, ids))]

        def join(each: list[str]) -> str:
            return " or ".join(each) if either else listed(each)

        several = len(names) > 1 or self.scenario.cast[ids[0]].headcount > 1
        pronouns = _PLURAL_PRONOUNS if several else self.names.pronouns(ids[0])._asdict()
        plural = (len(names) > 1 and not either) or self.names.is_plural(ids[-1])
        short = join([self.short.get(it, it) for it in names])
        return Noun(join(names), plural, {**pronouns, "short": short})

    def when(self, t: int, now: int | None = None) -> str:
        """The day is given in a long scene, unless it is the same as at `now`."""
        clock, tick = self.scenario.clock, t // TICK_SECONDS
        same_day = now is not None and clock.day(now // TICK_SECONDS) == clock.day(tick)
        if same_day or self.scenario.lasts <= DAY:
            return clock.face(tick).replace("00:00", "midnight")
        return clock.stamp(tick)


def roughly(seconds: int) -> str:
    """
    >>> [roughly(minutes * 60) for minutes in (7, 38, 85, 170)]
    ['seven minutes', 'forty minutes', 'an hour and a half', 'three hours']
    """
    minutes = max(1, round(seconds / 60))
    if minutes < 53:
        return span(60 * (minutes if minutes < 10 else round(minutes / 5) * 5))
    if 75 <= minutes < 105:
        return "an hour and a half"
    return span(round(minutes / 60) * 3600)


def each(seconds: int) -> str:
    """What follows "every"."""
    return span(seconds).removeprefix("an ").removeprefix("a ")
