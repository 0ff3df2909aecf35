"""The magic that a caster gets when a cast list says nothing of it."""

from collections.abc import Container
from copy import deepcopy
from typing import NamedTuple

from scenesim.importing.draft import Draft, Entry
from scenesim.importing.wording import fresh_id


class Starter(NamedTuple):
    spell: str
    gives: str
    rules: Entry
    """The keys of a spell in this kind's system."""
    sheet: Entry
    """The keys that a caster of this kind needs."""


_CHARM, _FOCUS, _SOURCE = "lucky_charm", "talisman", "inner_fire"
_WORDS: dict[str, Entry] = {
    "awaken": {"verb": "create"},
    "wonder": {"noun": "matter", "gives": ["wondrous"]},
}

STARTERS = {
    "magician": Starter(
        "a shimmering enchantment",
        "enchanted",
        {"plausibility": "fair"},
        {"skills": {"showmanship": "fair"}},
    ),
    "mystic": Starter(
        "a sudden blossoming",
        "in blossom",
        {"system": "snafu", "plausibility": "fair", "conditions": {"duration": 3, "radius": 2}},
        {
            "snafu": {
                "connection": 5,
                "conduit": 4,
                "capacity": 3,
                "agency": "d12",
                "attribute": "d12",
                "health": 3,
            }
        },
    ),
    "wizard": Starter(
        "a ring of witchfire",
        "aglow",
        {"system": "dfrpg", "plausibility": "fair", "complexity": 3},
        {"fate_skills": {"conviction": "good", "discipline": "good", "lore": "good"}},
    ),
}


class Outfitter:
    """Adds spells, and what they need, under ids that are not `taken`."""

    def __init__(self, draft: Draft, taken: Container[str]) -> None:
        self.draft, self.taken = draft, taken
        self._ids: dict[tuple[str, ...], str] = {}

    def __contains__(self, id_: object) -> bool:
        return id_ in self.taken or any(id_ in each for each in self.draft.sections.values())

    def _once(self, section: str, name: str, entry: Entry, comment: str, *key: str) -> str:
        if (section, name, *key) not in self._ids:
            id_ = self._ids[section, name, *key] = fresh_id(name, self, section[:-1])
            self.draft.put(section, id_, deepcopy(entry), comment)
        return self._ids[section, name, *key]

    def place_thing(self, name: str, at: str | None, otherwise: str) -> str:
        """The id of a thing that is wanted. Those who name the same one want the same one."""
        stem = name.casefold().partition(" ")[2]
        why = "default: where it is"
        id_ = self._once("things", stem, {"name": name, "at": otherwise}, why)
        if at:
            self.draft.sections["things"][id_]["at"] = at
            self.draft.comments.pop(("things", id_), None)
        return id_

    def fill_sheet(self, who: str) -> None:
        member = self.draft.sections["cast"][who]
        for key, usual in STARTERS[member["kind"]].sheet.items():
            given = member.get(key, {})
            if filled := [name for name in usual if name not in given]:
                member[key] = usual | given
                detail = f" {', '.join(filled)}" if given else ""
                self.draft.comments["cast", who, key] = f"default{detail}"

    def teach(self, who: str, name: str | None, gives: str | None) -> str:
        """Give a caster a spell that changes a place or a person, and say which trait it gives."""
        member = self.draft.sections["cast"][who]
        kind = member["kind"]
        starter = STARTERS[kind]
        gives = gives or starter.gives
        effect = {"kind": "transform", "target": ["place", "self", "other"], "gives": [gives]}
        spell = {"name": name or starter.spell, **starter.rules, "effect": effect}
        if kind == "mystic":
            spell["words"] = self._empower(who)
        comment = (
            "default: only its name is from the cast list" if name else f"default for a {kind}"
        )
        stem = (name or starter.spell.split()[-1]).casefold()
        id_ = self._once("spells", stem, spell, comment, kind, gives)
        if id_ not in member.setdefault("spells", []):
            member["spells"].append(id_)
        if kind == "magician":
            self._give_charm(who, id_)
        return gives

    def _give_charm(self, who: str, spell: str) -> None:
        charm = {"name": "a lucky charm", "technique": "bluff", "suits": [], "skill": "showmanship"}
        why = "default: something to make a spell easier to believe"
        id_ = self._once("props", _CHARM, charm | {"uses": 3}, why)
        if spell not in (suits := self.draft.sections["props"][id_]["suits"]):
            suits.append(spell)
        self.draft.sections["cast"][who]["props"] = [id_]
        self.draft.comments["cast", who, "props"] = "default"

    def _empower(self, who: str) -> list[str]:
        """A mystic needs words, and a source of energy to carry. Gives the words."""
        words = [self._once("words", id_, word, "default") for id_, word in _WORDS.items()]
        thing = self._once("things", _FOCUS, {"name": "a talisman", "at": who}, "default", who)
        source = self._once("sources", _SOURCE, {"thing": thing}, "default", who)
        self.draft.sections["cast"][who]["snafu"] |= {"words": words, "mastery": {source: "d12"}}
        return words
