"""What to call the people and things of a scenario, whatever its author did or did not name."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from scenesim.chronicle.events import Thwarted
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import HOUR, TICK_SECONDS
from scenesim.story.english import (
    capitalised,
    is_adjective,
    is_plural_noun,
    listed,
    ordinal,
    with_article,
)
from scenesim.story.roles import is_a_role
from scenesim.story.short_forms import short_name, short_noun

_SMALL_HOURS = 6 * HOUR
_INDEFINITE = re.compile(r"(an?|some) ", re.IGNORECASE)
_OPENING_ARTICLE = re.compile(r"^(The |An? (?=[a-z]))")
_DETERMINED = re.compile(
    r"(the|an?|some|his|her|their|its|\d[\d,]*|one|two|three|four|five|six|seven|eight|nine|ten"
    r"|twelve|((last|next|this) )?\w+'s) "
)
_PLAIN = re.compile(r"the \w+")
_IS_NUMBERED = re.compile(r"[a-z]+ (\d+\w?|one|two|three|four|five|six|seven|eight|nine|ten)$")
_IS_A_DOING = re.compile(r"\w{3,}ing (the|an?|some|his|her|their|up|to|at|with) ")
_ON = re.compile(
    r"\b(plain|stage|street|road|lane|roof|rooftop|deck|bridge|hill|beach|shore|moor|green|pier"
    r"|quay|island|stairs|steps|balcony|platform|lawn|terrace|path|ridge|floor|ice|heath|causeway|porch"
    r"|wall|walls|cliff|towpath|midway|farm|ferry|barge|train|bank|common|ramparts)$"
    r"|^(platform|deck|floor) \w+$"
)
_AT = re.compile(
    r"\b(landing|gate|gates|door|station|camp|well|spring|crossroads|dock|docks|fair|market|home"
    r"|entrance|desk|ford|shrine|stall|table|summit|jetty|reception|stones|pool|falls|mill|inn)$"
)
_NAMES_THE_MAGIC = re.compile(
    r"\b(trick|spell|charm|rite|ritual|word|curse|hex|ward|warding|working|enchantment|glamour"
    r"|renewal|cantrip|incantation|illusion)$"
)
_IS_A_WORD_FOR_A_SPELL = re.compile(
    r"(spell|ball|bolt|blast|shield|cism|\b(charm|rite|ritual|curse|hex|ward|veil|lullaby))$"
)
_OPENS_WITH_A_VERB = re.compile(
    r"(animate|banish|become|bind|break|breathe|bring|call|change|charm|conjure|control|create|cure"
    r"|detect|dispel|find|fly|grow|heal|hide|hold|lift|make|mend|open|pull|raise|read|see|shrink"
    r"|speak|stop|summon|talk|turn|walk) "
)


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str
    themselves: str


_PRONOUNS = {
    "he": Pronouns("he", "him", "his", "himself"),
    "she": Pronouns("she", "her", "her", "herself"),
    "it": Pronouns("it", "it", "its", "itself"),
    "they": Pronouns("they", "them", "their", "themselves"),
}


def spaced(id_: str) -> str:
    return re.sub(r"(?<=[^\W\d_])(?=\d)", " ", id_).replace("_", " ").strip() or id_


def definite(name: str) -> str:
    """
    >>> [definite(name) for name in ("a red hat", "hut", "the lab", "Paris", "Jo's hat")]
    ['the red hat', 'the hut', 'the lab', 'Paris', "Jo's hat"]
    """
    if match := _INDEFINITE.match(name):
        return f"the {name[match.end() :]}"
    is_complete = _DETERMINED.match(name) or _IS_A_DOING.match(name) or _IS_NUMBERED.match(name)
    return name if is_complete or not name[0].islower() else f"the {name}"


class Names:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def _given(self, section: str, id_: str) -> str:
        name: str = getattr(self.scenario, section)[id_].name
        # A spreadsheet's "The pilgrims" has its capital only for starting a cell.
        return _OPENING_ARTICLE.sub(lambda it: it[0].lower(), spaced(name) if name == id_ else name)

    def person(self, id_: str, first_mention: bool = False) -> str:
        member = self.scenario.cast[id_]
        if member.part_of:
            return f"some of {self.person(member.part_of)}"
        name = self._given("cast", id_)
        if member.name == id_ and member.kind != "crowd" and not is_a_role(name):
            return " ".join(map(capitalised, name.split()))
        if _INDEFINITE.match(name):
            return name if first_mention else definite(name)
        is_proper = member.kind != "crowd" and not name.islower()
        return name if is_proper else definite(name)

    def people(self, ids: Iterable[str]) -> str:
        return listed([*dict.fromkeys(map(self.person, ids))])

    def pronouns(self, id_: str) -> Pronouns:
        return _PRONOUNS[self.scenario.cast[id_].pronouns]

    def is_plural(self, id_: str) -> bool:
        member = self.scenario.cast[id_]
        return bool(member.part_of) or (
            member.headcount > 1 and bool(re.search(r"(s|folk|people|men|children)\b", member.name))
        )

    def place(self, id_: str) -> str:
        return definite(self._given("places", id_))

    def in_place(self, id_: str) -> str:
        name = self.place(id_)
        head = name.casefold().partition(" of ")[0]
        return f"{'on' if _ON.search(head) else 'at' if _AT.search(head) else 'in'} {name}"

    def target(self, id_: str) -> str:
        scenario = self.scenario
        if id_ in scenario.cast or id_ in scenario.places:
            return self.person(id_) if id_ in scenario.cast else self.place(id_)
        if id_ in scenario.things and id_ not in (*scenario.sensors, *scenario.routes_by_id):
            return self.thing(id_)
        return self.sensor(id_) if id_ in scenario.sensors else self.route(id_)

    def target_of(self, spell: str, id_: str) -> str:
        aim = self.scenario.spells[spell].effect.aims[0]
        return {"route": self.route, "sensor": self.sensor}.get(aim, self.target)(id_)

    def route(self, id_: str) -> str:
        route = self.scenario.routes_by_id[id_]
        ends = listed([self.place(end) for end in route.between])
        return (
            definite(route.name)
            if route.name
            else f"the {'door' if route.door else 'way'} between {ends}"
        )

    def thing(self, id_: str, indefinite: bool = False) -> str:
        name = self._given("things", id_)
        return name if indefinite and _INDEFINITE.match(name) else definite(name)

    def source(self, id_: str) -> str:
        return definite(self._given("sources", id_))

    def channel(self, id_: str) -> str:
        return definite(self._given("channels", id_))

    def moment(self, tick: int, now: int) -> str:
        """As it would be said at `now`, which is in seconds."""
        clock = self.scenario.clock
        days = clock.day(tick) - clock.day(now // TICK_SECONDS)
        face = {"00:00": "midnight", "12:00": "noon"}.get(clock.face(tick), clock.face(tick))
        if not days or (days == 1 and clock.time_of_day(tick) < _SMALL_HOURS):
            return face
        return f"{face} {'the next day' if days == 1 else f'on the {ordinal(clock.day(tick))} day'}"

    def prop(self, id_: str) -> str:
        return definite(self._given("props", id_))

    def sensor(self, id_: str) -> str:
        return definite(self._given("sensors", id_))

    def spell(self, id_: str, indefinite: bool = False) -> str:
        name = self._given("spells", id_)
        if _DETERMINED.match(name) or not name[0].islower():
            return name if indefinite else definite(name)
        was_named = self.scenario.spells[id_].name != id_
        is_a_noun_phrase = was_named and " " in name and not _OPENS_WITH_A_VERB.match(name)
        stands_alone = is_a_noun_phrase or _IS_A_WORD_FOR_A_SPELL.search(name)
        return f"the {name}" if stands_alone else f"the {name} spell"

    def is_named_as_magic(self, spell: str) -> bool:
        """Whether its name is that of the casting, like a charm, and not of what it makes."""
        name = self.spell(spell)
        head, of, _ = name.partition(" of ")
        is_an_act = bool(of) and bool(re.search(r"\w{4}ing$", head))
        return name[0].isupper() or is_an_act or bool(_NAMES_THE_MAGIC.search(head))

    def is_worn(self, spell: str, target: str) -> bool:
        effect = self.scenario.spells[spell].effect
        return target in self.scenario.cast and effect.kind == "transform" and bool(effect.gives)

    def is_a_thing(self, spell: str, target: str) -> bool:
        """Whether what it brings about can be said to be there, as a dragon can."""
        if self.scenario.spells[spell].effect.thing:
            return True
        is_one_of_many = self.spell(spell, indefinite=True) != self.spell(spell)
        return is_one_of_many and not (self.is_named_as_magic(spell) or self.is_worn(spell, target))

    def is_on_show(self, spell: str, target: str) -> bool:
        """Whether it is a thing, or its author has described it as one."""
        is_pictured = "appears_on_place" in self.scenario.spells[spell].phrases
        is_pictured &= target in self.scenario.places and not self.is_named_as_magic(spell)
        return is_pictured or self.is_a_thing(spell, target)

    def marvel(self, spell: str) -> str:
        """What a spell brings about, as a noun."""
        effect = self.scenario.spells[spell].effect
        if effect.thing:
            return self.thing(effect.thing)
        nouns = [it for it in map(self.trait, effect.gives) if _INDEFINITE.match(it)]
        return definite(nouns[0]) if nouns and "place" not in effect.aims else self.spell(spell)

    def sight(self, spell: str, target: str | None) -> str:
        """What someone who comes upon a spell finds. They may not know what it was cast on."""
        known = self.scenario.spells[spell]
        if own := known.phrases.get("sight"):
            return own[0]
        traits = (*known.effect.gives, *known.effect.nature.makes)
        if spell == " ".join(known.words) and not (known.effect.thing or (traits and target)):
            return "magic at work"  # a mystic's words mean nothing to an onlooker
        if known.effect.thing or not traits or not target:
            return self.marvel(spell)
        trait = self.trait(traits[0])
        if self.is_worn(spell, target) and (_INDEFINITE.match(trait) or trait.startswith("the ")):
            return trait
        by_trait = self.is_worn(spell, target) or self.is_named_as_magic(spell)
        return f"{self.target_of(spell, target)} {trait}" if by_trait else self.spell(spell)

    def tried(self, thwarted: Thwarted) -> str:
        """What a thwarted act was done with, or to."""
        name_of = {"elicit": self.prop, "cast": self.spell, "dismiss": self.spell}
        name_of["take"] = self.thing
        subject = thwarted.subject
        return name_of.get(thwarted.tried, self.target)(subject) if subject else ""

    def continued(self, text: str) -> str:
        """A phrase as it stands in the middle of a sentence."""
        first = re.split(r"\W", text)[0]
        return (
            text
            if first in self._proper or (first.isupper() and len(first) > 1)
            else text[0].lower() + text[1:]
        )

    @cached_property
    def _proper(self) -> set[str]:
        scenario = self.scenario
        sections = (
            scenario.places,
            scenario.spells,
            scenario.props,
            scenario.things,
            scenario.sensors,
        )
        named = [it.name for section in (*sections, scenario.sources) for it in section.values()]
        named += map(self.person, scenario.cast)
        return {"I", *re.findall(r"\w+", " ".join(named))} - {"The", "A", "An", "Some"}

    def short(self, name: str) -> str:
        return self.short_forms.get(name, name)

    @cached_property
    def short_forms(self) -> dict[str, str]:
        """What each long name becomes once it has been said in full."""
        scenario = self.scenario
        objects = scenario.sources, scenario.props, scenario.things
        short = {
            definite(it.name): short_noun(definite(it.name), id_, section in objects)
            for section in (scenario.places, scenario.spells, scenario.sensors, *objects)
            for id_, it in section.items()
        }
        for id_, member in scenario.cast.items():
            if not member.part_of:
                short[self.person(id_)] = short_name(self.person(id_), id_, member.kind == "crowd")
        for id_, route in scenario.routes_by_id.items():
            if (
                route.door
                and not route.name
                and _PLAIN.fullmatch(room := self.place(route.between[0]))
            ):
                short[self.route(id_)] = f"{room} door"
        repeats = Counter(short.values())
        # A surname will not do for one of a family.
        people = [self.person(id_) for id_, it in scenario.cast.items() if it.kind != "crowd"]
        repeats.update(it.split()[-1] for it in people if short.get(it) != it.split()[-1])
        return {name: form for name, form in short.items() if repeats[form] == 1 and name != form}

    def _having(self, trait: str) -> str:
        """Nobody is gills, or wings, and no place is roses."""
        effects = (it.effect for it in self.scenario.spells.values() if trait in it.effect.gives)
        on_a_place = any("place" in it.aims for it in effects)
        return f"{'full of' if on_a_place else 'sporting'} {spaced(trait)}"

    def trait(self, trait: str) -> str:
        """With an article, if the scenario's own words show that it takes one."""
        scenario, word = self.scenario, spaced(trait)
        names = (spell.name for spell in scenario.spells.values())
        prose = ". ".join((scenario.title, scenario.premise, *names)).casefold()
        as_noun = rf"\ban? (\w+ )?{re.escape(word)}(?=$|[.,;:!?]|'s| (and|in|on|for|that|who)\b)"
        if is_plural_noun(word) and not is_adjective(word):
            return self._having(trait)
        is_a_shape = word in scenario.spells and not is_adjective(word) and " " not in word
        is_a_shape = is_a_shape and "place" not in scenario.spells[word].effect.aims
        return with_article(word) if is_a_shape or re.search(as_noun, prose) else word
